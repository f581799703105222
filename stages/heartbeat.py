"""Telling slow work from a hang. A long scan may take an hour, but no single page should take minutes."""

import faulthandler
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from time import monotonic
from typing import TextIO

STALLED_EXIT_CODE = 1
_SLACK_SECONDS = 1
"""Resetting the watchdog starts a thread, so it is done at most this often."""
_patience_seconds: float | None = None
_reset_due = 0.0


def beat() -> None:
    """Say that the work has moved on, such as to the next page. Does nothing outside `watched`."""
    global _reset_due
    if _patience_seconds and monotonic() >= _reset_due:
        _reset_due = monotonic() + _SLACK_SECONDS
        faulthandler.dump_traceback_later(_patience_seconds + _SLACK_SECONDS, exit=True, file=_nowhere())


@contextmanager
def watched(seconds: float) -> Iterator[None]:
    """End this process if `seconds` pass without a beat, even inside a C library."""
    global _patience_seconds, _reset_due
    _patience_seconds, _reset_due = seconds, 0
    beat()
    try:
        yield
    finally:
        _patience_seconds = None
        faulthandler.cancel_dump_traceback_later()


@cache
def _nowhere() -> TextIO:
    return os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
