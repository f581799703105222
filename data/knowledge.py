"""The files of wording and weights that ship with smallprint."""

from pathlib import Path
from typing import Any

import yaml

from data import ROOT

WEIGHTS = ROOT / "weights"


def load_yaml(path: Path) -> Any:
    """With LibYAML, for speed. A user's own file goes through `data.playbook` instead."""
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)
