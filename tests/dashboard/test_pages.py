"""Pages whose behaviour needs no browser."""

import time
from types import SimpleNamespace

import pytest
from streamlit.testing.v1 import AppTest

from dashboard import APP
from dashboard.parts.term_wording import LABELS
from data.records.terms import Terms
from data.settings import FILE_NAME, load_settings
from data.warehouse.reviews import load_review


def press(app, label):
    next(button for button in app.button if button.label == label).click().run()
    assert not app.exception


def test_an_empty_warehouse_asks_our_name_and_reviews_the_samples(home, prefect, query, monkeypatch):
    monkeypatch.setattr(
        "streamlit.context", SimpleNamespace(cookies={}, timezone="UTC")
    )  # as a browser sends
    (home / FILE_NAME).write_text("# Ours\nworkers = 1\n")
    app = AppTest.from_file(APP, default_timeout=60).run()
    app.text_area(key="our_names").set_value('Oakhollow "Foods", Ltd\n\n Oakhollow GmbH ')
    press(app, "Review the samples")
    assert load_settings().our_names == ['Oakhollow "Foods", Ltd', "Oakhollow GmbH"]
    assert (home / FILE_NAME).read_text().startswith("# Ours\nworkers = 1\n")

    while not all(job.finished for job in app.session_state["jobs"]):
        time.sleep(0.1)
    assert query("SELECT status, count() FROM current_reviews GROUP BY ALL") == [("reviewed", 6)]
    assert any("6 contracts reviewed" in element.proto.body for element in app.run().get("html"))


def offer_term(terms):
    import streamlit as st

    from dashboard.contract.term_fields import field_for

    st.session_state["given"] = field_for(
        st.session_state["name"], getattr(terms, st.session_state["name"]).value
    )


@pytest.mark.parametrize("sample", ["harsh_saas.txt", None])
def test_every_term_has_a_field_that_gives_back_what_it_was_shown(sample, samples, warehouse):
    terms = load_review(warehouse, samples[sample]["review_id"]).terms if sample else Terms()
    assert set(LABELS) == set(Terms.model_fields)
    app = AppTest.from_function(offer_term, args=(terms,), default_timeout=60)
    for name in LABELS:
        app.session_state["name"] = name
        given = Terms.model_validate({name: {"value": app.run().session_state["given"]}})
        assert getattr(given, name).value == getattr(terms, name).value, name
