"""Spreading a stage's contracts over processes, so that a crash or a hang costs one contract."""

import atexit
import os
import signal
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from functools import cache
from importlib import import_module
from itertools import islice

from loky.backend import get_context
from pebble import ProcessExpired, ProcessPool

from data.records.brief import Brief
from data.records.document import Source
from data.records.outcome import Job, Outcome, SetAside
from data.settings import Settings
from stages.heartbeat import STALLED_EXIT_CODE, watched

_WARM_UP = b"Vendor may change these terms at any time. Its liability under this Agreement is limited to $5."


class Workers:
    def __init__(self, count: int, stall_seconds: int) -> None:
        self.count, self.stall_seconds = count, stall_seconds
        # Unlike multiprocessing's contexts, loky's does not run the caller's script again in each process.
        self._pool = ProcessPool(count, initializer=_start_worker, context=get_context("loky"))
        atexit.register(self.stop)

    def warm_up(self, brief: Brief) -> None:
        """Start loading the models now, while the caller gets on with its own start-up."""
        for _ in range(self.count):
            self._pool.schedule(_warm_up, [brief])

    def run(self, jobs: Iterable[Job]) -> Iterator[Outcome]:
        """Outcomes as they come. Jobs are drawn a few at a time, since each may hold a large file."""
        waiting = iter(jobs)
        running: dict[Future[Outcome], str] = {}
        while True:
            for job in islice(waiting, 3 * self.count - len(running)):
                running[self._pool.schedule(_work, [job, self.stall_seconds])] = job.review_id
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                review_id = running.pop(future)
                try:
                    yield future.result()
                except ProcessExpired as error:
                    stalled = error.exitcode == STALLED_EXIT_CODE
                    what = f"made no progress for {self.stall_seconds} seconds" if stalled else "crashed"
                    yield SetAside(review_id, f"The process working on this file {what}.")

    def stop(self) -> None:
        self._pool.stop()
        self._pool.join()


def workers_for(settings: Settings, contracts: int) -> Workers:
    """This process's workers, kept for its later runs. One contract needs only one."""
    return _workers(1 if contracts == 1 else settings.workers, settings.stall_seconds)


_workers = cache(Workers)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    os.dup2(2, 1)  # whatever a library prints must stay out of `--json`
    import_module("flows.agents")


def _warm_up(brief: Brief) -> None:
    from flows.agents import run_all_agents

    with suppress(Exception):  # a real contract will meet the same fault, and report it
        run_all_agents(Source(name="warm-up.txt", content=_WARM_UP), brief)


def _work(job: Job, stall_seconds: int) -> Outcome:
    from flows.agents import run_agent  # only workers pay for loading the agents

    with watched(stall_seconds):
        return run_agent(job)
