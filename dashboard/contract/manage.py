"""What is done to a contract as a whole: submitting it, its side and status, a fresh review, deletion."""

from typing import get_args

import streamlit as st

from dashboard.contract.matter import Matter
from dashboard.parts import reviewer
from dashboard.parts.address import go
from dashboard.parts.markup import show, tell
from dashboard.parts.wording import words
from data.records.base import Side
from data.records.decision import SUBMISSION, ContractStatus, open_redlines
from data.warehouse.corrections import pick_side
from data.warehouse.decisions import set_contract_status
from data.warehouse.deletion import delete_contract


def buttons(matter: Matter) -> None:
    if not matter.file.is_current:
        return
    slot = st.container(width="content")  # always there, or Manage would close when the button goes
    if _can_submit(matter):
        with slot.popover("Submit for review", type="primary"), st.form("submit", border=False, width=360):
            st.text_input("Note for the reviewer", key="submission_note")
            st.form_submit_button("Submit", type="primary", on_click=_submit, args=(matter,))
    with st.popover("Manage"):
        shown = matter.file.shown
        _choice("We act for the", "side", get_args(Side), shown["side"], matter)
        _choice(
            "The contract is", "status", ("draft", "signed", "terminated"), shown["contract_status"], matter
        )
        st.button(
            "Review again with today’s playbook", on_click=_review_afresh, args=(matter,), width="stretch"
        )
        deleting = st.button("Delete…", width="stretch")
    if deleting:
        _confirm_deletion(matter)


def _can_submit(matter: Matter) -> bool:
    """Only what was flagged, and can still be changed, reaches the queue."""
    undecided = [r for r in open_redlines(matter.review, matter.in_force) if not matter.decision_on(r)]
    unsigned = matter.file.shown["contract_status"] in ("draft", "unknown")
    return bool(undecided) and unsigned and SUBMISSION not in matter.in_force


def _choice(label: str, subject: str, options: tuple[str, ...], current: str | None, matter: Matter) -> None:
    """Buttons and not a selector, since confirming the side that was assumed is a choice too."""
    st.caption(label)
    with st.container(horizontal=True, wrap=False):
        for option in options:
            st.button(
                words(option),
                icon=":material/check:" if option == current else None,
                on_click=_pick_side if subject == "side" else _set_status,
                args=(matter, option),
            )


@reviewer.action
def _submit(matter: Matter) -> None:
    matter.record(matter.entry(SUBMISSION, "submit", note=st.session_state["submission_note"]))
    tell("Submitted. It is now in the review queue.")


@reviewer.action
def _pick_side(matter: Matter, side: Side) -> None:
    with matter.warehouse.transaction() as db:
        pick_side(db, matter.entry("side", "set", value=side), matter.seen("side"))
    matter.review_again(
        f"Reviewing again for the {side}", matter.brief_today.model_copy(update={"side": side})
    )


@reviewer.action
def _set_status(matter: Matter, status: ContractStatus) -> None:
    with matter.warehouse.transaction() as db:
        set_contract_status(db, matter.file.contract_id, status, reviewer.name())
    tell(f"Marked as {status}.")


@reviewer.action
def _review_afresh(matter: Matter) -> None:
    earlier = matter.file.brief
    matter.review_again("Reviewing again", matter.settings.brief(earlier.side, earlier.party))


@st.dialog("Delete this contract?")
def _confirm_deletion(matter: Matter) -> None:
    text = f"Every version, review and decision of {matter.file.shown['name']} is deleted for good."
    show("parts.notice", text=text, kind="problem")
    if st.button("Delete for good", type="primary"):
        _delete(matter)
        st.rerun()


@reviewer.action
def _delete(matter: Matter) -> None:
    paths = delete_contract(matter.warehouse, matter.file.contract_id)
    tell("Deleted. The file that it was read from is not touched." if paths else "Deleted.")
    go("contracts")
