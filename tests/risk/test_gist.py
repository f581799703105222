import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data.records.terms import Party
from stages.risk.gist import gist_of
from stages.risk.parties import Cast

ACME = [
    Party(name="Acme Cloud, Inc.", aliases=["Acme", "the Company"], role="vendor"),
    Party(name="Birch LLC", aliases=["Member"], role="customer"),
]
BUYER_SPEAKS = [Party(name="Birch LLC", aliases=["we"], role="customer")]
GRAMMAR = ["we", "You", "n't", "'s", "not", "if", ",", "both", "and", "cannot", "shall"]


@pytest.mark.parametrize(
    ("parties", "text", "expected"),
    [
        (ACME, "The Company may bill Member.", "Vendor may bill Customer."),
        (ACME, "ACME IS NOT A member.", "Vendor IS NOT A member."),
        ([], "We can't see your US dollars.", "Vendor cannot see Customer's US dollars."),
        (BUYER_SPEAKS, "We'll pay you.", "Customer will pay Vendor."),
    ],
)
def test_parties_are_renamed(parties, text, expected):
    assert Cast(parties).recast(text) == expected


@pytest.mark.parametrize(
    ("text", "present", "absent"),
    [
        ("Customer may not assign it.", "customer:not:assign", "yes:assign"),
        ("Customer may not assign it, but Vendor may assign it.", "vendor:yes:assign", "vendor:not:assign"),
        ("In no event will Vendor be liable.", "vendor:not:liability", "yes:liability"),
        ("If Customer does not pay, Vendor may suspend.", "vendor:yes:suspend", "not:suspend"),
        ("Vendor may, if Customer defaults, terminate.", "vendor:yes:terminate", "customer:terminate"),
        ("Liability will not exceed the fees.", "yes:cap", "not"),
        ("Neither party may assign it, except in a merger.", "except:merger", "not:merger"),
        ("Vendor covers Vendor's own negligence.", "fault", "own"),
        ("Customization is included.", "work", "names:customer"),
        ("Vendor shall not sell it and shall delete it.", "vendor:yes:delete", "not:delete"),
        ("Customer pays and cannot assign it.", "not:assign", "yes:assign"),
        ("Customer shall not be precluded from buying elsewhere.", "customer:yes:may", "not:compete"),
        ("Customer shall defend Vendor and each of Vendor's agents.", "vendor's", "both"),
        ("A delay may give rise to a credit.", "credit", "increase"),
    ],
)
def test_who_acts_and_what_is_negated(text, present, absent):
    tags = gist_of(text).tags
    assert present in tags
    assert absent not in tags


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(GRAMMAR) | st.text(max_size=6)))
def test_any_text_has_a_gist(words):
    gist = gist_of(Cast().recast(" ".join(words)))
    assert set(gist.concepts) <= gist.tags
    starts = [*(start for start, _, _ in gist.turns), len(gist.stems)]
    assert starts == sorted(starts)


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("Nothing in this Agreement transfers the data.", "not:assign"),
        ("Nothing in this Agreement limits the right to transfer the data.", "yes:assign"),
        ("Selling the data is prohibited.", "not:sell"),
        ("Vendor is prohibited from selling the data.", "vendor:not:sell"),
    ],
)
def test_a_denial_may_come_long_before_or_after_its_verb(text, tag):
    assert tag in gist_of(text).tags
