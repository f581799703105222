"""The table of proper names in names.yaml."""

from functools import cache
from pathlib import Path

from data.knowledge import load_yaml


@cache
def names() -> dict[str, list[str]]:
    """The spellings of each name."""
    return dict(load_yaml(Path(__file__).with_name("names.yaml")))
