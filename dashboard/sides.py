"""Picking our side for many contracts at once."""

import streamlit as st

from dashboard.parts import jobs, reviewer
from dashboard.parts.markup import show
from dashboard.parts.wording import count_of
from data.errors import Conflict
from data.records.base import Side
from data.settings import Settings
from data.warehouse import Row, Warehouse
from data.warehouse.decisions import pick_side
from data.warehouse.partial_reviews import without_side
from flows.revisit import orders_again


def picker(settings: Settings, waiting: list[Row]) -> None:
    names = {row["review_id"]: row["name"] for row in waiting}
    with st.form("sides", clear_on_submit=True):
        show("contracts.sides", count=len(names))
        with st.container(horizontal=True):
            st.multiselect(
                "Contracts",
                names,
                format_func=names.__getitem__,
                key="side_for",
                placeholder="All of them, or choose some",
                label_visibility="collapsed",
            )
            for side in ("customer", "vendor"):
                arguments = (settings, list(names), side)
                st.form_submit_button(
                    f"We are the {side}", on_click=_pick, args=arguments, disabled=jobs.busy()
                )


@reviewer.action
def _pick(settings: Settings, offered: list[str], side: Side) -> None:
    review_ids = st.session_state["side_for"] or offered
    orders = orders_again(settings, review_ids, side)
    with Warehouse(settings.home).transaction() as db:
        contract_ids = [row["contract_id"] for row in without_side(db, review_ids)]
        if len(contract_ids) < len(review_ids):
            raise Conflict("Some of these were reviewed again while you were looking at them.")
        pick_side(db, contract_ids, side, reviewer.name())
    jobs.start(settings, orders, f"Reviewing {count_of(len(review_ids), 'contract')} for the {side}")
