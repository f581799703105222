import io
import json
from pathlib import Path

import pytest
from rich.console import Console

from data.errors import UsageError
from data.records.brief import Brief
from data.records.review import Results, Review
from evaluation.accuracy import changes, measure
from evaluation.accuracy_terms import grade_term
from evaluation.calibration import calibrate
from evaluation.labels import draft_labels, load_labels
from evaluation.report import print_accuracy, read_result, write_result
from evaluation.training.terms import train
from smallprint.cli import measure as command
from stages.extract import extract
from stages.extract.confidence import Confidences
from stages.read.structure import structure

LAW = "This Agreement is governed by the laws of the State of Ohio."
TEXT = f"""SERVICES AGREEMENT

This Agreement is made on 1 May 2026 between Quillon Data Ltd ("Supplier") and Marlow Foods plc ("Customer").

1. Payment
Invoices are payable within 30 days.

2. Governing Law
{LAW}
"""


def folder_of(folder, *labels):
    (folder / "txt").mkdir(parents=True, exist_ok=True)
    for label in labels:
        (folder / "txt" / f"{label['id']}.txt").write_text(TEXT, encoding="utf-8")
    (folder / "labels.jsonl").write_text("\n".join(map(json.dumps, labels)), encoding="utf-8-sig")
    return folder


def review(path, **corrections):
    document = structure(Path(path).read_text(encoding="utf-8"))
    extraction = extract(document, Brief(playbook_text="", corrections=corrections))
    return Review.of(str(path), Results(document=document, extraction=extraction))


def evaluate(folder, **corrections):
    labels = load_labels(folder)
    return measure(labels, [review(label.file, **corrections) for label in labels])


@pytest.mark.parametrize(
    ("name", "want", "got", "grade"),
    [
        ("payment_days", 30, 30, "exact"),
        ("payment_days", 30, 28, "partial"),
        ("payment_days", 30, None, "wrong"),
        ("payment_days", None, 0, "wrong"),
        ("uptime_percent", 99.9, 99, "wrong"),
        ("auto_renewal", None, False, "exact"),
        ("renewal_notice_days", 360, 365, "exact"),
        ("governing_law", "England", "England and Wales", "exact"),
        ("expiration_date", "2027-03-01", "2027-02-28", "exact"),
        ("effective_date", "2027-03-01", "2027-02-28", "partial"),
        ("expiration_date", "perpetual", "2027-02-28", "wrong"),
        (
            "liability_cap",
            {"kind": "fees", "months": 12},
            {"kind": "fees", "months": 12, "mutual": True},
            "exact",
        ),
        ("liability_cap", {"kind": "fees", "months": 12}, {"kind": "fees", "months": 6}, "partial"),
        ("parties", [{"name": "ACME DATA, INC"}], [{"name": "Acme Data Inc.", "role": None}], "exact"),
        ("parties", [{"name": "Acme", "role": "vendor"}], [{"name": "Acme", "role": "customer"}], "partial"),
    ],
)
def test_grades(name, want, got, grade):
    assert grade_term(name, want, got) == grade


def test_terms_and_clauses_by_quote_or_by_offsets(tmp_path):
    start = TEXT.index(LAW)
    accuracy = evaluate(
        folder_of(
            tmp_path,
            {
                "id": "a",
                "terms": {"payment_days": 30, "uptime_percent": None},
                "spans": {"governing_law": [LAW]},
            },
            {
                "id": "b",
                "terms": {"payment_days": 60},
                "spans": {"governing_law": [[start, start + len(LAW)]], "insurance": []},
            },
        )
    )
    payment = accuracy.terms["payment_days"].exact
    assert (payment.value, payment.low, payment.high) == (0.5, 0, 1)
    assert accuracy.all_terms.absent_right.value == 1
    assert accuracy.categories["governing_law"].exact.value == 1
    assert accuracy.categories["insurance"].absent_right.value == 1
    assert "aupr" not in accuracy.clause_figures
    assert accuracy == evaluate(tmp_path)


def test_a_failure_is_not_an_absence(tmp_path):
    labels = load_labels(
        folder_of(tmp_path, {"id": "a", "terms": {"uptime_percent": None}, "spans": {"insurance": []}})
    )
    accuracy = measure(labels, [Review(source=str(labels[0].file), status="failed")])
    assert accuracy.unreviewed == ["a"]
    assert [case.grade for case in accuracy.cases] == ["wrong", "wrong"]


def test_calibration_error_is_weighted_by_count():
    calibration = calibrate([(0.9, True)] * 6 + [(0.9, False)] * 2 + [(0.2, False)] * 2)
    assert [(b.count, b.accuracy) for b in calibration.bins] == [(2, 0), (8, 0.75)]
    assert calibration.error == pytest.approx(0.8 * 0.15 + 0.2 * 0.2)


def test_a_result_is_written_read_back_and_compared(tmp_path):
    folder = folder_of(tmp_path, {"id": "[red]a", "terms": {"payment_days": 30, "governing_law": "Texas"}})
    _, plot = write_result(evaluate(folder), tmp_path / "out")
    earlier, later = read_result(tmp_path / "out"), evaluate(folder, payment_days=5, governing_law="Texas")
    assert plot.read_bytes().startswith(b"\x89PNG")
    assert [[c.after.name for c in side] for side in changes(earlier, later)] == [
        ["governing_law"],
        ["payment_days"],
    ]
    screen = io.StringIO()
    print_accuracy(later, Console(file=screen, width=100), earlier)
    assert "[red]a payment_days: exact 30 → wrong 5" in screen.getvalue()
    with pytest.raises(UsageError, match="is not a result"):
        read_result(folder / "labels.jsonl")


def test_an_uncorrected_draft_agrees_with_its_reviews(tmp_path):
    (tmp_path / "deal.txt").write_text(TEXT, encoding="utf-8")
    reviews = [review(tmp_path / "deal.txt")]
    draft_labels(reviews, tmp_path / "draft")
    accuracy = evaluate(tmp_path / "draft")
    assert accuracy.all_terms.stated >= 5
    assert {case.grade for case in accuracy.cases} == {"exact"}
    with pytest.raises(UsageError, match="already holds"):
        draft_labels(reviews, tmp_path / "draft")


@pytest.mark.parametrize(
    ("label", "message"),
    [
        ({"terms": {"colour": "red"}}, 'line 1: There is no term "colour"'),
        ({"terms": {"payment_days": "soon"}}, "can't be the payment_days"),
        ({"spans": {"colour": []}}, 'no category "colour"'),
        ({"spans": {"payment": ["Words that are not there"]}}, "not in the contract's text"),
        ({"file": "gone.pdf"}, "gone.pdf is missing"),
    ],
)
def test_wrong_labels_are_refused_with_the_cause(tmp_path, label, message):
    with pytest.raises(UsageError, match=message):
        evaluate(folder_of(tmp_path, {"id": "a", **label}))


def test_training_measures_each_way_on_the_train_split(tmp_path):
    terms = {"governing_law": "Ohio", "payment_days": 60}
    labels = [{"id": str(n), "split": "train", "terms": terms} for n in range(10)]
    folder_of(tmp_path / "cuad", *labels, {"id": "dev", "split": "dev", "terms": {"title": "Other"}})
    (tmp_path / "clauses").mkdir()
    provision = {"label": "Leave", "text": "The employee has 25 days of paid leave a year."}
    (tmp_path / "clauses" / "ledgar.jsonl").write_text(json.dumps(provision))
    train(tmp_path, tmp_path / "out")
    confidences = Confidences.model_validate_json((tmp_path / "out" / "terms.json").read_text())
    assert confidences.of("governing_law", "governs", False) > 0.8
    assert confidences.of("payment_days", "invoice", False) < 0.2
    assert confidences.of("title", "line", False) == confidences.found == 0.5


def test_a_split_is_used_or_refused_but_never_ignored(tmp_path, home, capsys):
    folder = folder_of(tmp_path, {"id": "a", "split": "dev"}, {"id": "b", "split": "train"})
    command.evaluate(folder, "redlines", split="dev")
    assert "Contracts: 1;" in capsys.readouterr().out
    with pytest.raises(UsageError, match="--split"):
        command.evaluate(folder, "risk-level", split="dev")
