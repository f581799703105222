"""Who is deciding, and recording what they decide."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec
from urllib.parse import unquote

import streamlit as st

from dashboard.parts.markup import show, tell
from data.errors import SmallprintError, UsageError

P = ParamSpec("P")

_COOKIE = "smallprint_reviewer"
"""Set by page.js, so that a name is typed once."""


def identify() -> None:
    """Where Streamlit's OIDC login is set up, nothing is shown before it. Elsewhere the name is typed."""
    if "is_logged_in" not in st.user:
        # Streamlit forgets a widget's value when a page is switched, so the name is also kept apart.
        state = st.session_state
        kept = state.get("kept_name", unquote(st.context.cookies.get(_COOKIE, "")))
        state.setdefault("reviewer", kept)
        state["kept_name"] = st.text_input(
            "Your name",
            key="reviewer",
            placeholder="Your name",
            icon=":material/person:",
            label_visibility="collapsed",
        )
    elif st.user.is_logged_in:
        with st.container(key="reviewer", horizontal=True, vertical_alignment="center", wrap=False):
            show("parts.aside", text=name())
            st.button("Sign out", type="tertiary", on_click=st.logout)
    else:
        show("parts.heading", title="Sign in", lead="Decisions are recorded under your name.")
        st.button("Sign in", type="primary", on_click=st.login)
        st.stop()


def name() -> str:
    if st.user.get("is_logged_in"):
        return str(st.user.get("name") or st.user.get("email") or st.user["sub"])
    if typed := str(st.session_state.get("reviewer", "")).strip():
        return typed
    raise UsageError("Enter your name at the top right first. Every decision is recorded under a name.")


def action(callback: Callable[P, None]) -> Callable[P, None]:
    """A button's callback whose refusal is told to the user.

    A callback's arguments are those of the run that drew the button. So the decision that they say was in
    force is the one that the reviewer saw, which is what `record_decision` checks.
    """

    @wraps(callback)
    def guarded(*arguments: P.args, **keywords: P.kwargs) -> None:
        try:
            callback(*arguments, **keywords)
        except SmallprintError as error:
            tell(f"{error} Nothing was changed.", "problem")

    return guarded
