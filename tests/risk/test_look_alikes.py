"""Clauses that share a rule's words or figures and are no risk, and the harsh ones nearest to them."""

import pytest

VENDOR_CAP = "Liability: Provider's total liability will not exceed twelve months' fees."


@pytest.mark.parametrize(
    "clause",
    [
        "Orders: Provider will accept orders that exceed Customer's forecast quantity by up to 25%.",
        "Standing: Provider warrants that it is duly organized and in good standing in its home state.",
        "Marks: Customer shall not register any trademark of Provider, directly or indirectly.",
        "Staff: For two years after termination Customer will not solicit any employee of Provider.",
        "Renewal: Customer has the option to renew this Agreement for a further five years.",
        "Termination: Each of Customer and Provider may terminate without cause on sixty days' notice.",
        "Termination: If Customer's breach is not cured, Provider may terminate by written notice.",
        "Interest: Interest accrues daily on overdue fees at the monthly rate of 1%.",
        "Limit: Each party's total liability is limited to 125% of the annual Charges.",
        "Data: Selling Customer Data, or training any model on it, by Provider is expressly forbidden.",
    ],
)
def test_a_look_alike_is_no_risk(fired, clause):
    assert fired(clause) == set()


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        (f"{VENDOR_CAP} Both parties shall act in good faith.", {"one_sided_cap"}),
        (f"{VENDOR_CAP} The same applies to Customer.", set()),
        (
            "General: Provider may amend this Agreement at any time in its sole discretion without notice.",
            {"unilateral_change"},
        ),
        ("Payment: A sum unpaid on its due date bears interest at 4% per month.", {"harsh_payment"}),
        ("Exit: Provider may terminate for any reason on notice. Customer has the same right.", set()),
    ],
)
def test_only_the_rule_that_is_broken_fires(fired, clause, expected):
    assert fired(clause) == expected


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("and does not extend to indirect loss.", set()),
        ("but that cap does not apply to indirect loss.", {"uncapped_vendor"}),
    ],
)
def test_what_indirect_loss_is_left_out_of(fired, ending, expected):
    assert fired(f"{VENDOR_CAP.removesuffix('.')}, {ending}", side="vendor") == expected
