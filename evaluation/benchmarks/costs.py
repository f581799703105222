"""Taking a time and a peak of memory, and printing them as a Markdown table."""

import resource
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from typing import NamedTuple

from data.limits import MEGABYTE


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        seconds = f"{self.seconds:.2f}" if self.seconds >= 0.01 else "under 0.01"
        return f"{seconds} s, {self.megabytes:,.0f} MB"


def seconds_for(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def in_new_process(work: Callable[..., float], *arguments: object) -> Cost:
    """So that the peak memory is this work's own. It returns its seconds."""
    with ProcessPoolExecutor(1, get_context("forkserver")) as pool:
        return Cost(pool.submit(work, *arguments).result(), pool.submit(_peak_megabytes).result())


def _peak_megabytes() -> float:
    """With the largest program that this process ran, such as LibreOffice."""
    peak = sum(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return peak * (1 if sys.platform == "darwin" else 1024) / MEGABYTE


def middle(costs: Iterable[Cost]) -> Cost:
    seconds, megabytes = zip(*costs, strict=True)
    return Cost(median(seconds), max(megabytes))


def print_heading(sizes: Iterable[int], unit: str = "page") -> None:
    cells = [f"{size:,} {unit}{'s' * (size != 1)}" for size in sizes]
    print(f"\n| | {' | '.join(cells)} |\n|{' --- |' * (len(cells) + 1)}")


def print_row(name: str, costs: Iterable[Cost]) -> None:
    print(f"| {name} | {' | '.join(map(str, costs))} |", flush=True)
