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


RULES = " You must keep backups." * 10


@pytest.mark.parametrize(
    ("text", "vendor", "vendor_aliases", "customer"),
    [
        (
            'THESE TERMS ARE BETWEEN QUILLON DATA, INC. ("QUILLON") AND THE BUSINESS SIGNING UP FOR OR USING'
            ' THE APP ("CLIENT"). Quillon will host the app. Client shall pay monthly.',
            "QUILLON DATA, INC.",
            {"QUILLON"},
            "Client",
        ),
        (
            'BY TICKING ("I CONSENT") YOU ACCEPT THESE TERMS. TideMark may close idle accounts. TideMark'
            " reserves all rights. You must pay on time.",
            "TideMark",
            {"TideMark"},
            "You",
        ),
        (
            'Quillon Data Ltd ("we") runs a booking tool (the "Services"). Cards are charged by Paywell, Inc.'
            ' ("Paywell"). Disputes go to Fairway Mediation Services, Inc. ("FMS").' + RULES,
            "Quillon Data Ltd",
            {"we", "us", "our"},
            "You",
        ),
        (
            "These terms are between you and Quillon, Inc. or, in Europe, Quillon Ireland Limited."
            " Quillon may add features. Quillon will give notice." + RULES,
            "Quillon, Inc.",
            {"Quillon"},
            "You",
        ),
        (
            "Orchard Holdings LLC, doing business as TideMark, offers this tool. TideMark may alter it."
            " TideMark will support it. Customer shall pay yearly.",
            "Orchard Holdings LLC",
            {"TideMark"},
            "Customer",
        ),
        (
            'This licence is between Quillon Data Ltd ("Quillon") and you ("Developer" or "you"). Quillon'
            " grants a licence to the kit. Developer shall not resell it.",
            "Quillon Data Ltd",
            {"Quillon"},
            "Developer",
        ),
        (
            'This is between Quillon Data Ltd ("Quillon") and the organisation that signs up ("Library" or'
            ' "you"). Quillon will host the catalogue. Library shall pay yearly.',
            "Quillon Data Ltd",
            {"Quillon"},
            "You",
        ),
    ],
)
def test_a_standard_form_has_its_author_and_a_placeholder(terms_of, text, vendor, vendor_aliases, customer):
    parties = terms_of(text).parties.value
    assert [(p.name, p.role) for p in parties] == [(vendor, "vendor"), (customer, "customer")]
    assert set(parties[0].aliases) == vendor_aliases


@pytest.mark.parametrize(
    "text",
    [
        'These purchase terms are between Marlow Foods plc ("Marlow") and the company named in the order'
        ' ("Supplier"). Supplier shall deliver the goods. Marlow shall pay within 60 days.',
        "ORDER FORM\n\nCustomer: Marlow Foods plc\n\nSupplier shall deliver the goods. Customer shall pay.",
    ],
)
def test_the_only_named_party_may_be_the_buyer(terms_of, text):
    roles = {p.name: p.role for p in terms_of(text).parties.value}
    assert roles == {"Marlow Foods plc": "customer", "Supplier": "vendor"}


@pytest.mark.parametrize(
    ("seller", "buyer"),
    [
        ('"Landlord"', '"Tenant"'),
        ('"Processor"', '"Marlow"'),
        ('"Quillon"', '"Licensee"'),
        ('"Manufacturer"', '"Distributor"'),
        ('"Company"', '"Reseller"'),
        ('"Reseller"', '"Customer"'),
        ('"Subcontractor"', '"Contractor"'),
        ('"Developer"', '"Company"'),
        ("supplier", "buyer"),
    ],
)
def test_roles_and_their_opposites(terms_of, seller, buyer):
    text = f"This contract is between Marlow Foods LLC ({buyer}) and Quillon Data Ltd ({seller})."
    assert [p.role for p in terms_of(text).parties.value] == ["customer", "vendor"]


@pytest.mark.parametrize(
    ("named", "unnamed", "names", "side", "is_sure"),
    [
        (("Quillon Data, Inc.", "vendor"), ("You", "customer"), ["Marlow Foods"], "customer", True),
        (("Marlow Foods plc", "customer"), ("Supplier", "vendor"), ["Quillon Data"], "vendor", True),
        (("Quillon Data, Inc.", "vendor"), ("Customer", "customer"), ["Quillon Data"], "vendor", True),
        (("Quillon Data, Inc.", "vendor"), ("You", "customer"), ["Quillon Europe"], "customer", False),
        (("Provider", "vendor"), ("Customer", "customer"), ["Marlow Foods"], "customer", False),
    ],
)
def test_we_are_the_unnamed_party_to_another_companys_form(named, unnamed, names, side, is_sure):
    parties = [Party(name=name, role=role) for name, role in (named, unnamed)]
    standpoint, doubts = take_side(parties, brief(names))
    assert (standpoint.side, not doubts) == (side, is_sure)
