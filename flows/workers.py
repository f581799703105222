"""Spreading a stage's contracts over local processes or a Dask cluster. A crash or a hang costs one."""

import atexit
import gc
import os
import signal
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from itertools import islice

from loky.backend import get_context
from pebble import ProcessExpired, ProcessPool

from data.engine import engine_version
from data.errors import SmallprintError, UsageError
from data.playbook import read_playbook
from data.records.brief import Brief
from data.records.document import Source
from data.records.outcome import Job, Outcome, SetAside
from data.settings import Settings
from stages.heartbeat import STALLED_EXIT_CODE, watched

_WARM_UP = b"Vendor may change these terms at any time. Its liability under this Agreement is limited to $5."
_ONE_JOB_AT_A_TIME = threading.Lock()  # pdfium crashes on several threads, which Dask's workers may have


class Workers(ABC):
    count: int
    death: type[Exception]
    """What a future raises when its job took the process down."""

    def __init__(self, stall_seconds: int) -> None:
        self.stall_seconds = stall_seconds
        self._early: dict[tuple[str, str], Future[Outcome]] = {}

    @abstractmethod
    def _submit(self, job: Job) -> Future[Outcome]: ...

    def start_early(self, jobs: Iterable[Job]) -> None:
        """Begin on jobs whose outcomes `run` will be asked for."""
        self._early = {(job.review_id, job.stage): self._submit(job) for job in jobs}

    def run(self, jobs: Iterable[Job]) -> Iterator[Outcome]:
        """Outcomes as they come. Jobs are drawn a few at a time, since each may hold a large file."""
        waiting = iter(jobs)
        running: dict[Future[Outcome], str] = {}
        while True:
            for job in islice(waiting, 3 * self.count - len(running)):
                early = self._early.pop((job.review_id, job.stage), None)
                running[early or self._submit(job)] = job.review_id
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                review_id = running.pop(future)
                try:
                    yield future.result()
                except self.death as error:
                    stalled = getattr(error, "exitcode", None) == STALLED_EXIT_CODE
                    what = f"made no progress for {self.stall_seconds} seconds" if stalled else "crashed"
                    yield SetAside(review_id, f"The process working on this file {what}.")


class LocalWorkers(Workers):
    death = ProcessExpired

    def __init__(self, stall_seconds: int, count: int) -> None:
        from stages.encoder import encoder_files

        super().__init__(stall_seconds)
        encoder_files()  # download once, here, where the progress bar can be seen
        self.count = count
        # Unlike multiprocessing's contexts, loky's does not run the caller's script again in each process.
        self._pool = ProcessPool(count, initializer=_start_process, context=get_context("loky"))
        self._pool.schedule(int)  # the pool starts with its first task
        atexit.register(self._pool.join)
        atexit.register(self._pool.stop)

    def _submit(self, job: Job) -> Future[Outcome]:
        return self._pool.schedule(_work, [job, self.stall_seconds])


class ClusterWorkers(Workers):
    """Dask gives a lost worker's job to another, and gives up on a job that has killed several."""

    def __init__(self, stall_seconds: int, address: str) -> None:
        super().__init__(stall_seconds)
        try:
            from distributed import Client, KilledWorker

            client = Client(address, set_as_default=False)  # type: ignore[no-untyped-call]
        except ImportError as error:
            raise UsageError("A Dask address is set, so install smallprint with its `dask` extra.") from error
        except (OSError, ValueError) as error:
            raise SmallprintError(f"Can't reach the Dask scheduler at {address}: {error}") from error
        self.death = KilledWorker
        self.count = max(len(client.nthreads()), 1)  # type: ignore[no-untyped-call]
        self._executor = client.get_executor(pure=False)  # type: ignore[no-untyped-call]

    def _submit(self, job: Job) -> Future[Outcome]:
        future: Future[Outcome] = self._executor.submit(
            _work_remotely, job, self.stall_seconds, engine_version()
        )
        return future


_kept: dict[tuple[str | None, int], Workers] = {}
_keeping = threading.Lock()


def workers_for(settings: Settings, contracts: int) -> Workers:
    """Workers that are kept for this process's later runs. They start loading the models at once."""
    key = (settings.dask_address, settings.stall_seconds)
    count = min(contracts, settings.workers)
    with _keeping:
        if settings.dask_address and key not in _kept:
            _kept[key] = ClusterWorkers(settings.stall_seconds, settings.dask_address)
        elif not settings.dask_address and (key not in _kept or _kept[key].count < count):
            _kept[key] = LocalWorkers(settings.stall_seconds, count)
        return _kept[key]


def _start_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")  # each core has a worker already
    os.dup2(2, 1)  # whatever a library prints must stay out of `--json`
    with suppress(Exception):  # a real contract will meet the same fault, and report it
        from flows.agents import run_all_agents

        run_all_agents(Source(name="warm-up.txt", content=_WARM_UP), Brief(playbook_text=read_playbook(None)))
    gc.freeze()  # the models and patterns stay for good, so collections need not walk them


def _work(job: Job, stall_seconds: int) -> Outcome:
    from flows.agents import run_agent  # only workers pay for loading the agents

    with _ONE_JOB_AT_A_TIME, watched(stall_seconds):
        return run_agent(job)


def _work_remotely(job: Job, stall_seconds: int, engine: str) -> Outcome:
    """The engine is part of a review's identity, and another machine may have another."""
    if engine != engine_version():
        return SetAside(job.review_id, f"A worker has smallprint {engine_version()}, not {engine}.")
    return _work(job, stall_seconds)
