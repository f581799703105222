"""Review queue: the contracts whose redlines wait for a decision, and the rules that are often overridden."""

from dashboard.parts.address import ROWS_A_PAGE, first_row
from dashboard.parts.markup import show
from dashboard.parts.wording import count_of, rule_title
from data.settings import load_settings
from data.warehouse import Warehouse
from data.warehouse.review_queue import overridden_rules, waiting_contracts


def page() -> None:
    settings = load_settings()
    with Warehouse(settings.home).transaction() as db:
        waiting, overridden = waiting_contracts(db), overridden_rules(db)
    redlines = count_of(sum(row["redlines"] for row in waiting), "redline")
    lead = f"{redlines} to decide in {count_of(len(waiting), 'contract')}. Only what was flagged comes here."
    show("parts.heading", title="Review queue", lead=lead)
    for name, submitted in (("submitted", True), ("flagged", False)):
        rows = [row for row in waiting if bool(row["submitted_at"]) == submitted]
        first = first_row(len(rows), name)
        show(
            "queue.contracts", name=name, rows=rows[first : first + ROWS_A_PAGE], first=first, total=len(rows)
        )
    playbook = settings.brief().playbook
    show("queue.overridden", rows=[row | {"title": rule_title(playbook, row["rule"])} for row in overridden])
