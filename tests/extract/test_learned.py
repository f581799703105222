import pytest

from evaluation.training import terms_model
from evaluation.training.terms_examples import Example, labelled_clauses
from stages.extract.learned import UNSURE, WAYS, threshold
from stages.extract.learned.candidates import LABELS, TERMS
from stages.extract.passages import Contract
from stages.extract.terms import checked_corrections, find_terms
from stages.read.structure import structure

FILLER = "The parties will work together in good faith.\n\n"


@pytest.mark.parametrize(
    ("clause", "term", "expected"),
    [
        ("Say nothing and you're locked in for three more years.", "auto_renewal", True),
        ("Say nothing and you're locked in for three more years.", "renewal_term_months", 36),
        (
            "Either of us can bow out, no reason needed, 40 days after saying so.",
            "termination_notice_days",
            40,
        ),
        ("Kindly square up inside 12 days of hearing what you owe.", "payment_days", 12),
        ("Your plan gets a tenth dearer at each anniversary.", "renewal_price_increase_percent", 10),
        ("We promise three nines in every month, or you get credits.", "uptime_percent", 99.9),
        ("If your files go astray, we'll give you a shout within 30 hours.", "breach_notice_hours", 30),
    ],
)
def test_the_model_reads_what_the_patterns_miss(clause, term, expected):
    contract = Example("test", "General", clause).contract()
    assert find_terms(contract, {}, second_reader=lambda *_: {})[term].value is None
    finding = find_terms(contract, {})[term]
    assert (finding.value, finding.passages[0].text[-20:]) == (expected, clause[-20:])
    assert finding.way in WAYS
    assert (UNSURE in finding.issues) == (finding.way != "learned")


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("The Supplier's accountability is pegged at half a million euros.", ("fixed", 500_000, None)),
        ("Any loss above twice the yearly charge is the Customer's to bear.", ("fees", None, 24)),
        ("We'll make good the whole of your loss, and the sky's the limit.", ("uncapped", None, None)),
    ],
)
def test_oblique_caps(terms_in, clause, expected):
    cap = terms_in(clause).liability_cap.value
    assert (cap.kind, cap.amount, cap.months) == expected


@pytest.mark.parametrize(
    "clause",
    [
        "The initial term of this Agreement is thirty (30) months from the effective date.",
        "This Agreement lasts for four years.",
        "This Agreement remains in force for five years.",
        "This Agreement starts on the Effective Date and continues for a period of 48 months.",
        "This Agreement shall continue for three (3) years unless terminated earlier under its terms.",
        "The Term is twenty-four months. It will then end.",
        "Unless ended sooner, this Agreement expires on 30 November 2029.",
    ],
)
def test_the_initial_term_is_no_renewal(terms_in, clause):
    terms = terms_in(clause)
    assert (terms.auto_renewal.value, terms.renewal_term_months.value) == (None, None)


def test_a_contradiction_is_not_guessed_away(terms_in):
    term = terms_in("Invoices are payable in thirty (60) days. Please square up within 10 days.").payment_days
    assert term.value is None
    assert "disagree" in term.issues[0]


def test_a_correction_replaces_a_guess_and_keeps_its_evidence(terms_in):
    term = terms_in("Kindly square up inside 12 days of hearing what you owe.", payment_days=20).payment_days
    assert (term.value, term.confidence, term.issues) == (20, 1, [])
    assert "12 days" in term.evidence[0].text


def test_a_longer_text_needs_a_surer_guess():
    thresholds = [threshold(Contract(structure(FILLER * count))) for count in (1, 100, 1000)]
    assert thresholds[0] < thresholds[1] < thresholds[2] < 1


def test_the_labels_of_the_examples_are_values_of_terms():
    examples = labelled_clauses()
    assert {name for example in examples for name in [*example.terms, *example.unsure]} == set(TERMS)
    assert all(checked_corrections(example.terms).keys() == example.terms.keys() for example in examples)


def test_a_label_marks_the_figure_that_gives_its_value():
    text = "Query a bill within 5 days and pay it within 20 days."
    case = terms_model.from_example(Example("test", "Fees", text, {"payment_days": 20}))
    payment = case.targets[:, list(LABELS).index("payment")]
    marks = {str(c.found.value): mark for c, mark in zip(case.candidates, payment, strict=True) if mark >= 0}
    assert marks == {"5 days": 0, "20 days": 1}
