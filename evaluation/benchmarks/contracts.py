"""Contracts of any size and number for benchmarks, made from the samples."""

import re
from pathlib import Path

from data import SAMPLES

SAMPLE_TEXTS = [path.read_text(encoding="utf-8") for path in sorted(SAMPLES.iterdir())]
CHARACTERS_A_PAGE = 3_000
PAGES = (1, 15, 150)
"""One page, a usual contract, and ten times that."""


def contract_text(pages: int, serial: int = 0) -> str:
    """About `pages` pages: one sample, then others as its schedules. Each serial gives other content."""
    parts = [f"Reference {serial}"]
    while sum(map(len, parts)) < pages * CHARACTERS_A_PAGE:
        schedule = f"SCHEDULE {len(parts) + 10}\n\n" if len(parts) > 1 else ""
        parts.append(schedule + SAMPLE_TEXTS[(serial + len(parts)) % len(SAMPLE_TEXTS)])
    return re.sub(r"\n[^\n]*\Z", "\n", "\n\n".join(parts)[: pages * CHARACTERS_A_PAGE])


def write_contracts(folder: Path, count: int, pages: int = 4, first: int = 0) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for serial in range(first, first + count):
        (folder / f"{serial:05}.txt").write_text(contract_text(pages, serial), encoding="utf-8")
