"""Time and peak memory at three sizes: `python -m evaluation.benchmarks.speed PART`. Prints Markdown."""

import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import get_args

import httpx
import typer

from data.limits import MEGABYTE
from data.playbook import read_playbook
from data.records.brief import Brief
from data.records.document import Source
from data.records.review import Review
from data.warehouse import Warehouse
from data.warehouse.originals import keep_original
from evaluation.benchmarks.contracts import contract_text
from evaluation.benchmarks.files import FORMATS, saved_as
from evaluation.benchmarks.running import SMALLPRINT, environment_for, measure, megabytes_in_use, up
from flows.exports import Kind

app = typer.Typer(add_completion=False)
PAGES = (1, 15, 150)
EMPTY_FLOW = [sys.executable, "-c", "import data, prefect; prefect.flow(lambda: None, name='empty')()"]
"""Importing `data` switches the telemetry off."""

Cost = tuple[float, float]
"""Seconds and peak megabytes."""


@app.command()
def formats(pages: list[int] = typer.Option(list(PAGES))) -> None:  # noqa: B008
    """All six agents on one core, by format. Scans stop at 15 pages, since each page costs the same."""
    _heading(pages)
    for ending in FORMATS:
        sizes = [size for size in pages if ending != "scan.pdf" or size <= 15]
        files = (saved_as(contract_text(size), ending) for size in sizes)
        warm = saved_as(contract_text(1, serial=1), ending)
        _row(ending, (_in_new_process(_review_cost, ending, warm, file) for file in files))
    line = " ".join("".join(filter(lambda c: c.isalnum() or c.isspace(), contract_text(max(pages)))).split())
    cuts = (line[: len(line) * size // max(pages)].encode() for size in pages)
    warm = contract_text(1).encode()
    _row("one line, no punctuation", (_in_new_process(_review_cost, "txt", warm, cut) for cut in cuts))


@app.command()
def exports() -> None:
    """Each export of a stored review."""
    _heading(PAGES)
    for kind, ending in [("redline.docx", "docx"), *((kind, "pdf") for kind in get_args(Kind))]:
        files = (saved_as(contract_text(size), ending) for size in PAGES)
        _row(f"{kind} from {ending}", (_in_new_process(_export_cost, kind, ending, file) for file in files))


@app.command()
def interfaces() -> None:
    """The command line with and without `up`, the API, and a flow run from the Prefect UI."""
    serials = count()
    with tempfile.TemporaryDirectory() as folder:
        environment = environment_for(Path(folder, "home"))

        def new_file(pages: int) -> Path:
            path = Path(folder, f"{next(serials)}.txt")
            path.write_text(contract_text(pages, 6 * next(serials)), encoding="utf-8")
            return path

        def command(*arguments: str | Path, **variables: str) -> Cost:
            measured = measure(arguments, environment | variables)
            return measured.seconds, max(measured.megabytes)

        def reviews() -> list[Cost]:
            return [_middle(command(*SMALLPRINT, "review", new_file(n)) for _ in range(3)) for n in PAGES]

        _heading(PAGES)
        quiet = {"PREFECT_HOME": str(Path(folder, "prefect")), "PREFECT_LOGGING_LEVEL": "ERROR"}
        _row("an empty Prefect flow, no server", [min(command(*EMPTY_FLOW, **quiet) for _ in range(3))])
        _row("`review`, no server", reviews())
        for arguments in (["--help"], ["list"]):
            _row(f"`{arguments[0]}`", [_middle(command(*SMALLPRINT, *arguments) for _ in range(3))])
        with up(environment) as running, httpx.Client(timeout=600, trust_env=False) as client:

            def served(work: Callable[[Path], object], pages: int) -> Cost:
                path = new_file(pages)
                return _seconds(lambda: work(path)), megabytes_in_use(running.process.pid)

            def post(path: Path) -> None:
                client.post(f"{running.api}/api/execute", json={"text": path.read_text()}).raise_for_status()

            def run_flow(path: Path) -> None:
                _run_deployment(client, running.printed["Prefect"], path)

            _row("`review`, `up` running", reviews())
            _row("API", [_middle(served(post, size) for _ in range(5)) for size in PAGES])
            _row("on-demand deployment", [served(run_flow, size) for size in PAGES])
            floor = _in_new_process(_empty_tasks_cost, f"{running.printed['Prefect']}/api", folder)
            _row("six empty tasks and the validations", [floor])


def _review_cost(ending: str, warm: bytes, content: bytes) -> float:
    _review(f"warm.{ending}", warm)
    return min(
        _seconds(lambda: _review(f"contract.{ending}", content)) for _ in range(1 if "scan" in ending else 3)
    )


def _export_cost(kind: Kind, ending: str, content: bytes) -> float:
    from flows.exports import make_export

    with tempfile.TemporaryDirectory() as folder:
        warehouse, review = Warehouse(Path(folder)), _review(f"contract.{ending}", content)
        document_id = keep_original(warehouse, Source(name=review.source, content=content))
        audit = review.audit.model_copy(update={"document_id": document_id})
        stored = review.model_copy(update={"audit": audit})
        return min(_seconds(lambda: make_export(warehouse, stored, kind)) for _ in range(2))


def _empty_tasks_cost(api_url: str, folder: str) -> float:
    """The least that the flow could cost: Prefect's and Great Expectations' share, with no agent or store."""
    from flows.services import using_prefect

    with using_prefect(Path(folder), {"PREFECT_API_URL": api_url}):
        from prefect import flow, task

        from data.expectations.frames import frame_rows
        from data.expectations.validation import validate
        from data.records.base import STAGE_NAMES, StageName
        from data.records.outcome import Done
        from flows.agents import run_all_agents

        results = run_all_agents(Source(name="a.txt", content=contract_text(15).encode()), _brief())
        batches = {
            s: [Done("a", "", True, False, 0, {}, frame_rows(s, results, _brief()))] for s in STAGE_NAMES
        }

        @task
        def only_validate(stage: StageName) -> None:
            validate(stage, batches[stage])

        @flow
        def floor() -> None:
            for stage in STAGE_NAMES:
                only_validate(stage)

        return median(_seconds(floor) for _ in range(5))


def _run_deployment(client: httpx.Client, prefect_url: str, path: Path) -> None:
    deployment = client.get(f"{prefect_url}/api/deployments/name/review-files/on-demand").json()
    url = f"{prefect_url}/api/deployments/{deployment['id']}/create_flow_run"
    run = client.post(url, json={"parameters": {"path": str(path)}}).json()
    while run["state_type"] in ("SCHEDULED", "PENDING", "RUNNING"):
        time.sleep(0.25)
        run = client.get(f"{prefect_url}/api/flow_runs/{run['id']}").json()
    if run["state_type"] != "COMPLETED":
        sys.exit(f"The flow run ended as {run['state_type']}.")


def _brief() -> Brief:
    return Brief(playbook_text=read_playbook(None))


def _review(name: str, content: bytes) -> Review:
    from flows.agents import run_all_agents

    return Review.of(name, run_all_agents(Source(name=name, content=content), _brief()))


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _in_new_process(work: Callable[..., float], *arguments: object) -> Cost:
    """So that the peak memory is this work's own."""
    with ProcessPoolExecutor(1, get_context("forkserver")) as pool:
        return pool.submit(work, *arguments).result(), pool.submit(_peak_megabytes).result()


def _peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / MEGABYTE


def _middle(costs: Iterable[Cost]) -> Cost:
    seconds, megabytes = zip(*costs, strict=True)
    return median(seconds), max(megabytes)


def _heading(pages: Iterable[int]) -> None:
    cells = [f"{size} {'page' if size == 1 else 'pages'}" for size in pages]
    print(f"| | {' | '.join(cells)} |\n|{' --- |' * (len(cells) + 1)}")


def _row(name: str, costs: Iterable[Cost]) -> None:
    print(f"| {name} | {' | '.join(f'{s:.2f} s, {mb:,.0f} MB' for s, mb in costs)} |", flush=True)


if __name__ == "__main__":
    app()
