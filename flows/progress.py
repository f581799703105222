"""Telling whoever started a run how far it has got."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from data.records.base import StageName


@dataclass(frozen=True)
class Progress:
    stage: StageName
    fraction: float
    """Of the whole run, from 0 to 1."""
    stage_finished: bool = False
    """The stage has validated and stored results for the current batch."""


Listener = Callable[[Progress], None]

# Not a flow parameter, since Prefect stores those.
_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Listener | None) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(progress: Progress) -> None:
    if listener := _listener.get():
        listener(progress)
