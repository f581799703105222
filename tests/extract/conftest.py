import pytest

from stages.extract.passages import Contract
from stages.extract.terms import as_terms, read_contract
from stages.read.structure import structure

AGREEMENT = """\
PLATFORM AGREEMENT

Quillon Data Ltd ("{vendor}"), which supplies the platform, and Marlow Foods plc ("{customer}") agree.

1. Scope
The platform is described in its manual.

2. General
{clause}
"""


@pytest.fixture
def terms_of():
    def read(text, **corrections):
        contract = Contract(structure(text))
        return as_terms(contract, read_contract(contract, corrections)[1])

    return read


@pytest.fixture
def terms_in(terms_of):
    """The terms of a clause, set into a short agreement under the names that it uses."""

    def read(clause, **corrections):
        is_chatty = any(word in f" {clause.lower()}" for word in (" we ", " you", " our ", " us ", " we'"))
        vendor, customer = ("we", "you") if is_chatty else ("Supplier", "Customer")
        return terms_of(AGREEMENT.format(vendor=vendor, customer=customer, clause=clause), **corrections)

    return read
