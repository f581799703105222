"""Charts whose marks lead to the contracts behind them."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

Spec = dict[str, Any]
"""A Vega-Lite specification."""

LEVEL_COLOURS = {"High": "#b3372f", "Medium": "#dd9a3c", "Low": "#b9d3c0"}
"""From dark to light, so that they differ without colour too."""


def clickable(
    key: str, spec: Spec, rows: list[dict[str, Any]], fields: list[str], opens: Callable[..., None]
) -> None:
    """Draw a chart. A click on a mark calls `opens` with that mark's `fields`."""

    def clicked() -> None:
        points: list[Mapping[str, str]] = st.session_state[key]["selection"]["mark"]
        if points:
            opens(**points[0])

    selection = {"params": [{"name": "mark", "select": {"type": "point", "fields": fields}}]}
    st.vega_lite_chart(rows, spec | selection | {"background": "transparent"}, key=key, on_select=clicked)
