"""A contract's versions, and the findings gained and lost from one to the next."""

from data.warehouse.connection import Row, Transaction


def contract_versions(db: Transaction, contract_id: str) -> list[Row]:
    """The newest review with results of each version, oldest version first.

    `gained` and `lost` hold the titles of the risks and compliance gaps that differ from the version before.
    """
    versions = db.rows(
        """FROM review_summaries WHERE contract_id = ? AND status IN ('reviewed', 'partial')
        QUALIFY row_number() OVER (PARTITION BY version ORDER BY requested_at DESC) = 1 ORDER BY version""",
        contract_id,
    )
    before: dict[str, str] | None = None
    for version in versions:
        rows = db.rows(
            """SELECT rule, title FROM risks WHERE review_id = $1
            UNION ALL SELECT duty, title || ' (' || regulation || ')' FROM findings
            WHERE review_id = $1 AND status IN ('NON_COMPLIANT', 'AT_RISK')""",
            version["review_id"],
        )
        found = {row["rule"]: row["title"] for row in rows}
        earlier = found if before is None else before
        version["gained"] = [title for rule, title in found.items() if rule not in earlier]
        version["lost"] = [title for rule, title in earlier.items() if rule not in found]
        before = found
    return versions
