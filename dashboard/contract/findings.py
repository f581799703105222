"""Findings beside the contract's text. Choosing one shows its passage, which page.js does in the browser."""

import re

import streamlit as st

from dashboard.contract.matter import Matter
from dashboard.contract.paper import Passage, paragraphs
from dashboard.parts import reviewer
from dashboard.parts.markup import show, tell
from data.records.assessment import Risk
from data.records.base import Quote
from data.records.compliance import Finding
from data.records.decision import subject_of
from data.records.document import Document
from data.warehouse.contract_file import document_of

_TONES = {"HIGH": "bad", "NON_COMPLIANT": "bad", "MEDIUM": "doubtful", "AT_RISK": "doubtful"}


def tab(matter: Matter) -> None:
    with matter.warehouse.transaction() as db:
        document = document_of(db, matter.file.shown["review_id"])
    by_subject = {subject_of(item): item for item in matter.findings}
    standing = {subject: item for subject, item in by_subject.items() if not matter.is_dismissed(item)}
    passages = [
        Passage(quote.start, quote.end, "plain" if matter.is_dismissed(item) else _tone(item))
        for item in matter.findings
        for quote in item.evidence
    ]
    asked = (s for s, item in by_subject.items() if _rule(item) == st.query_params.get("finding"))
    chosen = next(asked, None)
    if opening := _passage_asked_for(document):
        passages.append(Passage(opening.start, opening.end, "plain"))
    elif by_subject:
        chosen = chosen or next(iter(standing or by_subject))
        opening = next(iter(by_subject[chosen].evidence), None)
    groups = {
        "Risks": {s: item for s, item in standing.items() if isinstance(item, Risk)},
        "Compliance gaps": {s: item for s, item in standing.items() if isinstance(item, Finding)},
        "Dismissed": {s: item for s, item in by_subject.items() if s not in standing},
    }
    text = paragraphs(document, passages)
    show("findings.reader", matter=matter, groups=groups, chosen=chosen, opening=opening, paragraphs=text)
    if item := by_subject.get(st.query_params.pop("decide", "")):
        _decide(matter, item)


def _tone(item: Risk | Finding) -> str:
    return _TONES.get(item.severity if isinstance(item, Risk) else item.status, "plain")


def _rule(item: Risk | Finding) -> str:
    return item.rule if isinstance(item, Risk) else item.duty


def _passage_asked_for(document: Document) -> Quote | None:
    if offsets := re.fullmatch(r"(\d{1,9})-(\d{1,9})", st.query_params.get("at", "")):
        start, end = map(int, offsets.groups())
        if start < end <= len(document.text):
            return document.quote(start, end)
    return None


@st.dialog("Decide on this finding")
def _decide(matter: Matter, item: Risk | Finding) -> None:
    dismissed = matter.is_dismissed(item)
    show("findings.question", item=item, decision=matter.decision_on(item))
    with st.form("finding", border=False):
        note = st.text_input("Note", placeholder="Why, for the history")
        if st.form_submit_button("Reopen" if dismissed else "Dismiss", type="primary"):
            _record(matter, item, dismissed, note)
            st.rerun()


@reviewer.action
def _record(matter: Matter, item: Risk | Finding, dismissed: bool, note: str) -> None:
    matter.record(
        matter.entry(subject_of(item), "reopen" if dismissed else "dismiss", _rule(item), note=note)
    )
    tell(f"{'Reopened' if dismissed else 'Dismissed'}: {item.title}")
