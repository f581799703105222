"""What an empty warehouse shows in place of the overview."""

import streamlit as st
import tomlkit

from dashboard.parts import jobs
from dashboard.parts.address import go
from dashboard.parts.markup import show, tell
from dashboard.parts.reviewer import action
from data import SAMPLES, SAMPLES_PARTY
from data.errors import StorageError
from data.settings import FILE_NAME, Settings, load_settings
from flows.inputs import find_inputs
from flows.intake import Order


def page(settings: Settings) -> None:
    with st.container(width=680):
        lead = (
            "A first pass on every contract, against your playbook, each point with the words that prove it."
        )
        show("parts.heading", title="Welcome to smallprint", lead=lead)
        with st.form("welcome", enter_to_submit=False):
            st.text_area(
                "What is your organisation called in its contracts?",
                "\n".join(settings.our_names),
                key="our_names",
                placeholder="One name a line, if the group has several companies",
            )
            st.caption("This tells which party you are, and so whose side a review takes.")
            with st.container(horizontal=True):
                st.form_submit_button("Review a contract", type="primary", on_click=_begin, args=(False,))
                st.form_submit_button(
                    "Review the samples", on_click=_begin, args=(True,), disabled=jobs.busy()
                )
        st.caption(f"The samples are invented contracts, and are read for {SAMPLES_PARTY}.")


@action
def _begin(with_samples: bool) -> None:
    names = [name.strip() for name in st.session_state["our_names"].splitlines() if name.strip()]
    if names != load_settings().our_names:
        _save_names(names)
        tell("Your organisation’s name is saved.")
    if with_samples:
        settings = load_settings()
        order = Order(list(find_inputs([SAMPLES])), settings.brief(party=SAMPLES_PARTY))
        jobs.start(settings, [order], "Reviewing the samples")
    else:
        go("new")


def _save_names(names: list[str]) -> None:
    """The file's other settings and its comments are kept."""
    path = load_settings().home / FILE_NAME
    try:
        document = tomlkit.parse(path.read_text(encoding="utf-8-sig") if path.exists() else "")
        document["our_names"] = names
        draft = path.with_suffix(".new")
        draft.write_text(tomlkit.dumps(document), encoding="utf-8")
        draft.replace(path)
    except (OSError, UnicodeDecodeError) as error:
        raise StorageError(f"Can't save the name in {path}: {error}.") from error
