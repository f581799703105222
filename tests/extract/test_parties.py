import pytest

from data.records.brief import Brief, Organisation
from data.records.terms import Party
from stages.extract.standpoint import take_side


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            'This Agreement is between Quillon Data, Inc., a Delaware corporation ("Company"), and'
            " Marlow Foods LLC,"
            ' an Ohio company with offices at 4 Mill Road, Dayton ("Subscriber").',
            [("Quillon Data, Inc.", "vendor", {"Company"}), ("Marlow Foods LLC", "customer", {"Subscriber"})],
        ),
        (
            'Marlow Foods plc (the "Company") and Quillon Data Ltd (the "Contractor") agree as follows.',
            [("Marlow Foods plc", "customer", {"Company"}), ("Quillon Data Ltd", "vendor", {"Contractor"})],
        ),
        (
            'This is made between Quillon Data, Inc. ("we"), which supplies a hosted service, and Marlow'
            " Foods LLC"
            ' ("you"), which subscribes to it.',
            [
                ("Quillon Data, Inc.", "vendor", {"we", "us", "our"}),
                ("Marlow Foods LLC", "customer", {"you", "your"}),
            ],
        ),
        (
            "PARTIES\n\n(1) MARLOW FOODS LIMITED, incorporated in England and Wales (the 'Client'); and\n\n"
            "(2) QUILLON DATA (UK) LIMITED, whose registered office is in Leeds (the 'Agency').",
            [
                ("MARLOW FOODS LIMITED", "customer", {"Client"}),
                ("QUILLON DATA (UK) LIMITED", "vendor", {"Agency"}),
            ],
        ),
        (
            "This Agreement is between Marlow Foods LLC and Quillon Data GmbH. Quillon shall provide the"
            " platform and"
            " invoice monthly. Marlow shall pay Quillon on time.",
            [("Marlow Foods LLC", "customer", {"Marlow"}), ("Quillon Data GmbH", "vendor", {"Quillon"})],
        ),
        (
            'These terms are between Quillon Data, Inc. ("Quillon") and the entity that accepts them'
            ' ("Customer").',
            [("Quillon Data, Inc.", "vendor", {"Quillon"}), ("Customer", "customer", {"Customer"})],
        ),
        (
            'Terms of Service\n\n"We" and "us" mean Quillon Data Ltd. You must keep your password safe.',
            [("Quillon Data Ltd.", "vendor", {"We", "us", "our"}), ("You", "customer", {"you", "your"})],
        ),
        (
            "Standard Terms\n\nProvider will make the service available. Customer shall pay the fees.",
            [("Provider", "vendor", {"Provider"}), ("Customer", "customer", {"Customer"})],
        ),
        (
            "ORDER FORM\n\nCustomer: Marlow Foods LLC\n\nVendor: Quillon Data, Inc.\n\nSeats: 40",
            [("Marlow Foods LLC", "customer", {"Customer"}), ("Quillon Data, Inc.", "vendor", {"Vendor"})],
        ),
        (
            'MUTUAL NDA\n\nThis NDA is between Quillon Data Ltd ("Quillon") and Marlow Foods plc ("Marlow").',
            [("Quillon Data Ltd", None, {"Quillon"}), ("Marlow Foods plc", None, {"Marlow"})],
        ),
    ],
)
def test_parties(terms_of, text, expected):
    assert [(p.name, p.role, set(p.aliases)) for p in terms_of(text).parties.value] == expected


PARTIES = [
    Party(name="Quillon Data, Inc.", aliases=["Provider"], role="vendor"),
    Party(name="Marlow Foods LLC", role="customer"),
]


def brief(names=(), **fields):
    return Brief(playbook_text="", organisation=Organisation(names=list(names)), **fields)


@pytest.mark.parametrize(
    ("given", "side", "party", "is_sure"),
    [
        (brief(), "customer", "Marlow Foods LLC", True),
        (brief(side="vendor"), "vendor", "Quillon Data, Inc.", True),
        (brief(["Marlow Foods"], side="vendor"), "vendor", "Quillon Data, Inc.", True),
        (brief(["QUILLON DATA INC"]), "vendor", "Quillon Data, Inc.", True),
        (brief(["Marlow Foods"], party="Quillon"), "vendor", "Quillon Data, Inc.", True),
        (brief(party="provider"), "vendor", "Quillon Data, Inc.", True),
        (brief(["Quill"]), "customer", "Marlow Foods LLC", False),
        (brief(["Quillon Data", "Marlow Foods"]), "customer", "Marlow Foods LLC", False),
    ],
)
def test_standpoint(given, side, party, is_sure):
    standpoint, doubts = take_side(PARTIES, given)
    assert (standpoint.side, standpoint.party, not doubts) == (side, party, is_sure)
    assert standpoint.counterparty not in (None, party)


def test_our_unknown_role_is_a_doubt_except_in_an_nda():
    parties = [Party(name="Quillon Data Ltd"), Party(name="Marlow Foods plc")]
    assert "whether we buy or sell" in take_side(parties, brief(["Quillon Data"]))[1][0]
    assert take_side(parties, brief(["Quillon Data"]), has_sides=False)[1] == []
