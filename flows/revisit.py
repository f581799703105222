"""Reviewing stored documents again, from their kept originals."""

from collections import defaultdict
from collections.abc import Sequence

from data.errors import StorageError
from data.records.document import Source
from data.warehouse import Row, Warehouse
from data.warehouse.contract_file import documents_reviewed
from data.warehouse.originals import load_original
from data.warehouse.stage_results import load_briefs
from flows.intake import Order


def orders_again(warehouse: Warehouse, review_ids: Sequence[str]) -> list[Order]:
    """An order for each brief among the reviews, so that each keeps its own playbook, party and side.

    Terms that have been corrected since are picked up when the order is taken in.
    """
    with warehouse.transaction() as db:
        rows = documents_reviewed(db, review_ids)
        briefs = load_briefs(db, [row["brief_id"] for row in rows])
    sources = defaultdict(list)
    for row in rows:
        sources[row["brief_id"]].append(_original(warehouse, row))
    return [Order(inputs, briefs[brief_id]) for brief_id, inputs in sources.items()]


def _original(warehouse: Warehouse, row: Row) -> Source:
    try:
        return load_original(warehouse, row["document_id"], row["name"])
    except OSError as error:
        raise StorageError(f"The stored copy of {row['name']} can't be read: {error.strerror}.") from error
