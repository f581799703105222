"""A contract gets the same review in whatever form it arrives."""

from html import escape
from io import BytesIO

import docx
import pypdfium2
import pytest

from data.playbook import read_playbook
from data.records.brief import Brief
from data.records.document import Source
from flows.agents import run_all_agents
from tests.read.pdf_files import flowed, pasted, pdf, scan

CONTRACT = [
    "SUBSCRIPTION AGREEMENT",
    'This Subscription Agreement is effective as of March 2, 2026 between Quillon Systems, Inc. ("Vendor") '
    'and Marrowby Foods LLC ("Customer").',
    "1. Fees. Customer shall pay an annual fee of $48,000. Each invoice is due within ten (10) days of its "
    "date, and late amounts bear interest at 3% per month.",
    "2. Term. The initial term is twenty-four (24) months. This Agreement renews automatically for "
    "successive terms of two (2) years unless Customer gives notice of non-renewal at least one hundred "
    "twenty (120) days before the end of the current term.",
    "3. Changes. Vendor may modify this Agreement at any time by posting a new version on its website.",
    "4. Data. Vendor may sell Customer Data to third parties and use it to train its models.",
    "5. Suspension. Vendor may suspend the Service at any time in its sole discretion without notice.",
    "6. Liability. Vendor's total liability under this Agreement shall not exceed the fees paid in the "
    "three (3) months before the claim arose.",
    "7. Governing Law. This Agreement is governed by the laws of the State of Delaware.",
]


def as_docx(paragraphs):
    document, file = docx.Document(), BytesIO()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(file)
    return file.getvalue()


def as_html(paragraphs):
    return (
        "<!doctype html><meta charset=utf-8>" + "".join(f"<p>{escape(p)}</p>" for p in paragraphs)
    ).encode()


def as_pdf(paragraphs, lines_a_page=10):
    def furniture(canvas, number):
        canvas.drawString(72, 750, "Quillon Systems | Confidential")
        canvas.drawString(290, 40, f"Page {number}")

    return flowed(paragraphs, furniture, lines_a_page)


def as_scan(paragraphs, lines_a_page=10):
    content = as_pdf(paragraphs, lines_a_page)
    return pdf(
        *(pasted(scan(content, index, skew=0.6)) for index in range(len(pypdfium2.PdfDocument(content))))
    )


def review(name, content):
    results = run_all_agents(Source(name=name, content=content), Brief(playbook_text=read_playbook(None)))
    terms = {name: term["value"] for name, term in results.extraction.terms.model_dump().items()}
    return terms, sorted((risk.rule, risk.severity) for risk in results.assessment.risks)


@pytest.fixture(scope="module")
def of_the_text():
    terms, rules = review("a.txt", "\n\n".join(CONTRACT).encode())
    assert (terms["payment_days"], terms["governing_law"]) == (10, "Delaware")
    assert len(rules) >= 3
    return terms, rules


@pytest.mark.parametrize(
    ("name", "save"), [("a.docx", as_docx), ("a.html", as_html), ("a.pdf", as_pdf), ("scan.pdf", as_scan)]
)
def test_the_same_terms_and_rules(name, save, of_the_text):
    assert review(name, save(CONTRACT)) == of_the_text
