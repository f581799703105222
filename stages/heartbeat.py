"""Telling slow work from a hang. A long scan may take an hour, but no single page should take minutes."""

import faulthandler
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TextIO

STALLED_EXIT_CODE = 1
_patience_seconds: float | None = None


def beat() -> None:
    """Say that the work has moved on, such as to the next page. Does nothing outside `watched`."""
    if _patience_seconds:
        faulthandler.dump_traceback_later(_patience_seconds, exit=True, file=_nowhere())


@contextmanager
def watched(seconds: float) -> Iterator[None]:
    """End this process if `seconds` pass without a beat, even inside a C library."""
    global _patience_seconds
    _patience_seconds = seconds
    beat()
    try:
        yield
    finally:
        _patience_seconds = None
        faulthandler.cancel_dump_traceback_later()


@cache
def _nowhere() -> TextIO:
    return os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
