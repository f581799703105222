"""The log of calls to language models, and the cache of their replies."""

from collections.abc import Sequence

from data.records.base import ModelCall, StageName
from data.warehouse.connection import Row, Transaction, Warehouse, now


class StoredReplies:
    """One review's replies. Each is stored as it arrives, so even a killed run keeps what it paid for."""

    def __init__(self, warehouse: Warehouse, review_id: str) -> None:
        self._warehouse, self._review_id = warehouse, review_id
        with warehouse.transaction() as db:
            rows = db.rows("SELECT request, reply FROM model_replies WHERE review_id = ?", review_id)
        self._replies: dict[str, str] = {row["request"]: row["reply"] for row in rows}

    def get(self, request: str, /) -> str | None:
        return self._replies.get(request)

    def __setitem__(self, request: str, reply: str, /) -> None:
        self._replies[request] = reply
        with self._warehouse.transaction() as db:
            _insert(db, "model_replies", self._review_id, [{"request": request, "reply": reply}])


def record_calls(
    db: Transaction, run_id: str, review_id: str, stage: StageName, calls: Sequence[ModelCall]
) -> None:
    which = {"run_id": run_id, "stage": stage, "called_at": now()}
    sent = [call for call in calls if not call.cached]
    rows = [which | call.model_dump(exclude={"cached"}) | {"tokens": call.tokens} for call in sent]
    _insert(db, "model_calls", review_id, rows)


def _insert(db: Transaction, table: str, review_id: str, rows: Sequence[Row]) -> None:
    """A contract that was deleted while the model was answering must leave nothing behind."""
    if db.column("SELECT 1 FROM reviews WHERE review_id = ?", review_id):
        db.insert(table, [{"review_id": review_id, **row} for row in rows])
