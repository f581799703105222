"""Why reviews are partial."""

import json
from collections import defaultdict
from collections.abc import Sequence

from data.records.extraction import is_side_unknown
from data.warehouse.connection import Row, Transaction


def partial_causes(db: Transaction, review_ids: Sequence[str]) -> dict[str, list[str]]:
    """What the stages could not do, for those of the reviews that have any such thing."""
    causes: defaultdict[str, list[str]] = defaultdict(list)
    for row in db.rows(
        """SELECT review_id, output -> 'incomplete' AS causes FROM stage_results
        WHERE NOT complete AND review_id IN (SELECT unnest(?::VARCHAR[]))""",
        review_ids,
    ):
        causes[row["review_id"]] += json.loads(row["causes"])
    return {review_id: list(dict.fromkeys(found)) for review_id, found in causes.items()}


def without_side(db: Transaction, among: Sequence[str] | None = None) -> list[Row]:
    """The current reviews of the contracts that wait for someone to pick our side."""
    rows = db.rows(
        """FROM current_reviews
        WHERE status = 'partial' AND ($1::VARCHAR[] IS NULL OR review_id IN (SELECT unnest($1)))
        ORDER BY lower(name)""",
        among,
    )
    causes = partial_causes(db, [row["review_id"] for row in rows])
    return [row for row in rows if is_side_unknown(causes.get(row["review_id"], []))]
