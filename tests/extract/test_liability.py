import pytest

from data.records.facts import by_name
from data.records.terms import Party
from stages.extract.caps import read_cap
from stages.extract.cutting import cut_passages
from stages.extract.facts import read_facts
from stages.extract.masking import RoleNames
from stages.read.structure import structure

PARTIES = [Party(name="Quillon", aliases=["Company"], role="vendor"), Party(name="Marlow", role="customer")]
BOTH = {"vendor", "customer"}


def sides_with(fact, text, parties=PARTIES):
    document = structure(text)
    stated = by_name(read_facts(document, cut_passages(document), parties))
    return {side for side in BOTH if stated[f"{side}_{fact}"]}


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("Supplier's total liability shall not exceed $10,000.", ("fixed", 10_000, None)),
        ("In no event will we owe you more than you paid us in the last six months.", ("fees", None, 6)),
        ("Each party's liability is limited to two times the annual Fees.", ("fees", None, 24)),
        ("Liability is capped at 125% of the Charges payable in the year of the claim.", ("fees", None, 15)),
        ("The most you can recover from us is last month's bill.", ("fees", None, 1)),
        (
            "Supplier is not liable for any amount above the fees paid in the prior 90 days.",
            ("fees", None, 3),
        ),
        (
            "Liability shall not exceed three times the average monthly fee over the last 12 months.",
            ("fees", None, 3),
        ),
        (
            "Supplier's liability is limited to the greater of:\n(a) £50,000; and\n(b) 12 months' Charges.",
            ("greater_of", 50_000, 12),
        ),
        ("Our liability won't exceed $500 or one month of fees, whichever is lower.", ("lesser_of", 500, 1)),
        (
            'Supplier\'s liability will not exceed the General Cap. "General Cap" means 18 months of Fees.',
            ("fees", None, 18),
        ),
        ("Supplier's liability under this Agreement is unlimited.", ("uncapped", None, None)),
        ("There is no cap on what we may have to pay you in damages.", ("uncapped", None, None)),
        (
            "Customer's liability is limited to the Fees. No such limit applies to Supplier.",
            ("uncapped", None, None),
        ),
        (
            "Customer's liability is unlimited. Supplier's liability for all claims shall not exceed"
            " three months' fees, and Supplier has no liability for lost profits.",
            ("fees", None, 3),
        ),
        (
            "For free trials, our liability is limited to $50. Otherwise our liability is limited to 12"
            " months of fees.",
            ("fees", None, 12),
        ),
        (
            "Liability for a data breach is capped at $5,000,000. All other liability is capped at the"
            " annual fees.",
            ("fees", None, 12),
        ),
        ("You agree that we will never have to pay you more than $100.", ("fixed", 100, None)),
        ("Our liability for everything, data breaches included, is limited to $100.", ("fixed", 100, None)),
        ("We will repay every dollar you lose, no matter how large the total.", ("uncapped", None, None)),
        ("Customer's liability shall not exceed $1,000.", None),
        ("Nothing in this Agreement limits liability for fraud.", None),
        ("Supplier shall carry liability insurance with a limit of up to $2,000,000.", None),
        ("Service credits shall not exceed 10% of the monthly fees.", None),
        ("Neither party is liable for indirect losses, including but not limited to lost revenue.", None),
    ],
)
def test_the_vendors_general_cap(terms_in, clause, expected):
    cap = terms_in(clause).liability_cap.value
    assert (cap and (cap.kind, cap.amount, cap.months)) == expected


@pytest.mark.parametrize(
    ("clause", "mutual", "carve_outs"),
    [
        ("Supplier's liability to Customer is limited to $100.", False, []),
        ("Supplier's liability is limited to $100. Customer's liability is limited to $200.", True, []),
        (
            "Except for fraud or breach of confidentiality, neither party's liability will exceed $100.",
            True,
            ["fraud", "confidentiality"],
        ),
        (
            "Each party's liability is limited to $100. This cap does not apply to indemnities.",
            True,
            ["indemnity"],
        ),
    ],
)
def test_whom_the_cap_protects_and_what_it_leaves_out(terms_in, clause, mutual, carve_outs):
    cap = terms_in(clause).liability_cap.value
    assert (cap.amount, cap.mutual, cap.carve_outs) == (100, mutual, carve_outs)


@pytest.mark.parametrize(
    ("clause", "issue"),
    [
        ("Supplier's liability shall not exceed $[***].", "redacted"),
        ("Supplier's liability shall not exceed the General Cap Amount.", "does not give its amount"),
    ],
)
def test_an_unknown_cap_is_not_an_absent_one(terms_in, clause, issue):
    term = terms_in(clause).liability_cap
    assert term.value is None
    assert issue in term.issues[0]


@pytest.mark.parametrize(
    ("text", "protects"),
    [
        ("Company's liability to Marlow is limited to $100.", {"vendor"}),
        ("Marlow may recover no more than $100.", {"vendor"}),
        ("Marlow agrees that Quillon's liability will not exceed $100.", {"vendor"}),
        ("Neither Quillon nor Marlow is liable for more than $100.", BOTH),
    ],
)
def test_one_passage(text, protects):
    assert read_cap(text, RoleNames(PARTIES)).cap.amount == 100
    assert sides_with("cap", text) == protects


@pytest.mark.parametrize(
    "text",
    [
        "For beta features, Quillon's liability is limited to $100.",
        "Each party's liability for breach of confidentiality is limited to $100.",
    ],
)
def test_a_cap_on_the_side_is_not_the_general_one(text):
    assert read_cap(text, RoleNames(PARTIES)) is None


@pytest.mark.parametrize(
    ("text", "holders"),
    [
        ("Quillon may terminate at any time for any reason.", {"vendor"}),
        ("Either party may cancel on 30 days' notice.", BOTH),
        ("This Agreement may be terminated for convenience by Marlow.", {"customer"}),
        ("Company may terminate without cause, but Marlow may terminate only for breach.", {"vendor"}),
        ("Marlow may not terminate for convenience.", set()),
    ],
)
def test_who_may_terminate_at_will(text, holders):
    assert sides_with("terminates_at_will", text) == holders


@pytest.mark.parametrize(
    "clause",
    [
        "We cover whatever you lose, however large the sum.",
        "Each cent you lose is repaid, no matter how big the bill or how little you spent.",
    ],
)
def test_a_promise_to_cover_the_customers_loss_is_the_vendors_liability(clause):
    parties = [Party(name="Quillon", aliases=["we"], role="vendor"), Party(name="You", role="customer")]
    assert sides_with("unlimited_liability", clause, parties) == {"vendor"}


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
