"""Taking inputs into the warehouse: originals kept, versions filed, reviews requested."""

from collections.abc import Sequence
from dataclasses import dataclass

from data.limits import MAX_FILE_BYTES
from data.records.brief import Brief
from data.records.document import Source
from data.warehouse import Row, Warehouse
from data.warehouse.contracts import Arrival, file_arrivals, known_files
from data.warehouse.originals import keep_original
from data.warehouse.requests import Request, request_reviews
from flows.inputs import TOO_LARGE, File, Input, Unopened, printable


@dataclass(frozen=True)
class Order:
    """What a run is asked to review, and how."""

    inputs: Sequence[Input]
    brief: Brief
    force: bool = False
    """Review again what has been reviewed already. The earlier review is kept."""
    workflow: str | None = None
    """The label of the workflow spec that chose the models."""
    attach_to: str | None = None
    """The id of the contract whose next version the input is."""
    unattended: bool = False
    """Leave out of the run whatever an earlier run finished or refused."""


def take_in(warehouse: Warehouse, run_id: str, order: Order) -> int:
    """Record the run's inputs, and return how many reviews it has to compute."""
    with warehouse.transaction() as db:
        known = known_files(db, [i.key for i in order.inputs if isinstance(i, File)])
    opened = [_open(warehouse, given, known) for given in order.inputs]
    arrivals = [item for item in opened if isinstance(item, Arrival)]
    with warehouse.transaction() as db:
        file_arrivals(db, arrivals, order.attach_to)
        document_ids = [arrival.document_id for arrival in arrivals]
        requests = request_reviews(db, run_id, document_ids, order.brief, order.force, order.unattended)
        rows = [
            {"run_id": run_id, "position": position, **_input_row(item, requests)}
            for position, item in enumerate(opened)
        ]
        db.insert("run_inputs", [row for row in rows if not (order.unattended and row["reused"])])
    return sum(not request.reused for request in requests.values())


def _open(warehouse: Warehouse, given: Input, known: dict[str, Row]) -> Arrival | Unopened:
    if isinstance(given, Unopened):
        return given
    if isinstance(given, Source):
        if len(given.content) > MAX_FILE_BYTES:
            return Unopened(given.name, TOO_LARGE)
        return Arrival(given.name, given.name, keep_original(warehouse, given), len(given.content))

    name, path = printable(given.path.name), given.key
    if known.get(path, {}).get("fingerprint") == given.fingerprint:
        document_id = known[path]["document_id"]
    else:
        try:
            content = given.path.read_bytes()
        except OSError as error:
            return Unopened(given.source, f"It can't be opened: {error.strerror}.")
        document_id = keep_original(warehouse, Source(name=name, content=content))
    return Arrival(given.source, name, document_id, given.status.st_size, path, given.fingerprint)


def _input_row(item: Arrival | Unopened, requests: dict[str, Request]) -> Row:
    request = requests[item.document_id] if isinstance(item, Arrival) else None
    cause = item.cause if isinstance(item, Unopened) else None
    return {
        "source": item.source,
        "review_id": request and request.review_id,
        "reused": bool(request and request.reused),
        "refused": True if cause else None,
        "error_stage": cause and "read",
        "error_message": cause,
    }
