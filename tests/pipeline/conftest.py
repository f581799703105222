import pytest

from flows.services import using_prefect

AGREEMENT = """\
SUBSCRIPTION AGREEMENT

This Agreement is made on 1 March 2026 between Quillmere Software Ltd ("Vendor") and Oakhollow Foods Ltd \
("Customer").

1. Term
The initial term is 12 months from 1 March 2026. This Agreement renews automatically for successive terms of \
12 months unless either party gives {notice} written notice of non-renewal.

2. Fees
Customer will pay fees of $120,000 a year.

3. Liability
Vendor's total liability under this Agreement will not exceed {cap}.
"""


@pytest.fixture
def agreement():
    def write(path, cap="$500", notice="2 months'"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(AGREEMENT.format(cap=cap, notice=notice))
        return path

    return write


@pytest.fixture
def in_prefect(home, prefect):
    with using_prefect(home, prefect):
        yield
