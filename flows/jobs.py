"""A run's work, cut into batches and loaded as jobs."""

from collections.abc import Iterator, Sequence

from data.limits import MEGABYTE
from data.records.base import StageName
from data.records.outcome import Job
from data.warehouse import Row, Warehouse
from data.warehouse.originals import load_original
from data.warehouse.stage_results import awaiting, load_briefs, load_outputs

BATCH_CONTRACTS = 100
BATCH_BYTES = 100 * MEGABYTE


def batches(reviews: list[Row]) -> Iterator[tuple[str, ...]]:
    """Tasks and validation cost the same for one contract as for many, but a batch is held in memory."""
    review_ids: list[str] = []
    size_bytes = 0
    for review in reviews:
        review_ids.append(review["review_id"])
        size_bytes += review["size_bytes"]
        if len(review_ids) == BATCH_CONTRACTS or size_bytes >= BATCH_BYTES:
            yield tuple(review_ids)
            review_ids, size_bytes = [], 0
    if review_ids:
        yield tuple(review_ids)


def load_jobs(warehouse: Warehouse, review_ids: Sequence[str], stage: StageName) -> tuple[int, Iterator[Job]]:
    """How many of the reviews await the stage, and their jobs. A file is loaded when its job is drawn."""
    with warehouse.transaction() as db:
        reviews = awaiting(db, review_ids, stage)
        briefs = load_briefs(db, [review["brief_id"] for review in reviews])
        outputs = load_outputs(db, [review["review_id"] for review in reviews])
    jobs = (
        Job(
            review_id=review["review_id"],
            stage=stage,
            brief=briefs[review["brief_id"]],
            outputs=outputs[review["review_id"]],
            source=load_original(warehouse, review["document_id"], review["name"])
            if stage == "read"
            else None,
        )
        for review in reviews
    )
    return len(reviews), jobs
