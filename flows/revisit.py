"""Reviewing stored documents again, from their kept originals."""

from collections import defaultdict
from collections.abc import Sequence

from data.errors import StorageError
from data.records.brief import Brief
from data.records.document import Source
from data.settings import Settings
from data.warehouse import Row, Warehouse
from data.warehouse.contract_file import documents_reviewed
from data.warehouse.originals import load_original
from data.warehouse.stage_results import load_briefs
from flows.intake import Order


def carried_over(settings: Settings, brief: Brief) -> Brief:
    """A stored brief for use today. A contract goes only to the models that the settings name now."""
    before, now = brief.language_models, settings.language_models({})
    models = before and now and now.model_copy(update={"mode": before.mode, "retrieval": before.retrieval})
    return brief.model_copy(update={"language_models": models})


def orders_again(settings: Settings, review_ids: Sequence[str]) -> list[Order]:
    """An order for each brief among the reviews, so that each keeps its own playbook, party and side.

    Terms that have been corrected since are picked up when the order is taken in.
    """
    warehouse = Warehouse(settings.home)
    with warehouse.transaction() as db:
        rows = documents_reviewed(db, review_ids)
        briefs = load_briefs(db, [row["brief_id"] for row in rows])
    sources = defaultdict(list)
    for row in rows:
        sources[row["brief_id"]].append(_original(warehouse, row))
    return [Order(inputs, carried_over(settings, briefs[brief_id])) for brief_id, inputs in sources.items()]


def _original(warehouse: Warehouse, row: Row) -> Source:
    try:
        return load_original(warehouse, row["document_id"], row["name"])
    except OSError as error:
        raise StorageError(f"The stored copy of {row['name']} can't be read: {error.strerror}.") from error
