"""Loading a stage's input and committing its output."""

from collections import defaultdict
from collections.abc import Sequence

from data.records.base import STAGE_NAMES, StageName
from data.records.brief import Brief
from data.records.outcome import Done, Outcome, SetAside
from data.table_rows import TABLES_OF
from data.warehouse.connection import Row, Transaction, now


def awaiting(db: Transaction, review_ids: Sequence[str], stage: StageName) -> list[Row]:
    """The pending reviews whose next stage this is. Largest first, so that workers finish together."""
    return db.rows(
        """SELECT review_id, brief_id, document_id, name
        FROM reviews JOIN documents USING (document_id)
        WHERE status = 'pending' AND list_contains($1, review_id)
            AND (SELECT count() FROM stage_results s WHERE s.review_id = reviews.review_id) = $2
        ORDER BY size_bytes DESC""",
        review_ids,
        STAGE_NAMES.index(stage),
    )


def load_briefs(db: Transaction, brief_ids: Sequence[str]) -> dict[str, Brief]:
    rows = db.rows("FROM briefs WHERE list_contains(?, brief_id)", brief_ids)
    return {row["brief_id"]: Brief.model_validate_json(row["brief"]) for row in rows}


def load_outputs(db: Transaction, review_ids: Sequence[str]) -> dict[str, dict[StageName, str]]:
    """Each review's finished stages, as JSON."""
    outputs: dict[str, dict[StageName, str]] = {review_id: {} for review_id in review_ids}
    if review_ids:
        marks = ", ".join("?" * len(review_ids))  # only this form of IN uses the index
        for row in db.rows(f"FROM stage_results WHERE review_id IN ({marks})", *review_ids):
            outputs[row["review_id"]][row["stage"]] = row["output"]
    return outputs


def commit_stage(db: Transaction, run_id: str, stage: StageName, outcomes: Sequence[Outcome]) -> None:
    """Store the outcomes that are still wanted: another run may have got there first."""
    wanted = {row["review_id"] for row in awaiting(db, [o.review_id for o in outcomes], stage)}
    done = [o for o in outcomes if isinstance(o, Done) and o.review_id in wanted]
    db.insert(
        "stage_results",
        [
            {
                "review_id": outcome.review_id,
                "stage": stage,
                "complete": outcome.complete,
                "provisional": outcome.provisional,
                "seconds": outcome.seconds,
                "output": outcome.output,
            }
            for outcome in done
        ],
    )
    for table in TABLES_OF[stage]:
        db.insert(table, [{"review_id": o.review_id, **row} for o in done for row in o.tables[table]])
    if stage == STAGE_NAMES[-1]:
        _finish(db, [outcome.review_id for outcome in done])
    by_cause = defaultdict(list)
    for outcome in outcomes:
        if isinstance(outcome, SetAside) and outcome.review_id in wanted:
            by_cause[outcome.message, outcome.refused].append(outcome.review_id)
    for (message, refused), review_ids in by_cause.items():
        _set_aside(db, run_id, review_ids, stage, message, refused)


def _finish(db: Transaction, review_ids: Sequence[str]) -> None:
    db.execute(
        """UPDATE reviews SET reviewed_at = ?, status = CASE
            WHEN review_id IN (SELECT review_id FROM stage_results WHERE NOT complete) THEN 'partial'
            ELSE 'reviewed' END
        WHERE list_contains(?, review_id)""",
        now(),
        review_ids,
    )


def _set_aside(
    db: Transaction, run_id: str, review_ids: Sequence[str], stage: StageName, message: str, refused: bool
) -> None:
    """The run keeps its own note of the cause, since a later run may finish the review."""
    cause = "error_stage = $1, error_message = $2 WHERE list_contains($3, review_id)"
    values = (stage, message, review_ids)
    status = "refused" if refused else "failed"
    db.execute(f"UPDATE reviews SET status = $4, reviewed_at = $5, {cause}", *values, status, now())
    db.execute(f"UPDATE run_inputs SET refused = $4, {cause} AND run_id = $5", *values, refused, run_id)
