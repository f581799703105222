from data import SAMPLES

CONTRACT = """\
SUBSCRIPTION AGREEMENT

This Agreement is made on 1 March 2026 between Quillmere Software Ltd ("Vendor") and Oakhollow Foods Ltd \
("Customer").

1. Term
The initial term is 12 months from 1 March 2026. This Agreement renews automatically for successive terms of \
24 months unless either party gives 120 days' written notice of non-renewal.

2. Fees
Customer will pay fees of $120,000 a year. Six weeks is how long our patience with each slow payer lasts.

3. Liability
Vendor's total liability under this Agreement shall not exceed $500.

4. Publicity
The spring brochure will show Oakhollow's revenue figures on its cover.

5. Law
This Agreement is governed by the laws of Delaware.
"""


def sample(name):
    return (SAMPLES / f"{name}.txt").read_text(encoding="utf-8")


def dropped(output):
    return "\n".join(what for call in output.calls for what in call.dropped)
