"""The compliance stage on whole contracts: which laws apply, and what is reported."""

from pathlib import Path

import pytest

from data.playbook import read_playbook
from data.records.brief import Brief, Organisation
from data.records.document import Source
from stages.compliance import check_compliance
from stages.extract import extract
from stages.read import read

SAMPLES = Path(__file__).parents[2] / "data" / "samples"
US = "a Texas corporation"
GERMAN = "a company incorporated in Germany"
ENGLISH = "a company registered in England and Wales"
HOSTS = "Provider will host personal data about Customer's employees."
LINK = "The Data Processing Addendum at https://example.com/dpa is incorporated into this Agreement."
DELAWARE = "This Agreement is governed by the laws of the State of Delaware."


def contract(*clauses, customer=US, title="SOFTWARE AS A SERVICE AGREEMENT"):
    opening = (
        f"{title}\n\nThis Agreement is made on 1 March 2026 between Quarry Lane Systems, Inc., {US} "
        f'("Provider"), and Hollin Freight Limited, {customer} ("Customer"). Each party agrees to its terms.'
    )
    return "\n\n".join([opening, *(f"{number}. {text}" for number, text in enumerate(clauses, 1))])


def check(text, **settings):
    brief = Brief(playbook_text=read_playbook(None), organisation=Organisation(**settings))
    document = read(Source(name="contract.txt", content=text.encode()))
    result = check_compliance(document, extract(document, brief), brief)
    assert list(result.regimes) == ["GDPR", "UK GDPR", "CCPA", "Delaware"]
    assert len({finding.duty for finding in result.findings}) == len(result.findings)
    for finding in result.findings:
        assert finding.evidence or (finding.is_gap and not finding.at_fault)
        assert all(document.text[quote.start : quote.end] == quote.text for quote in finding.evidence)
    return result


def statuses(result):
    return {finding.duty: finding.status for finding in result.findings}


def gaps(result):
    return {finding.duty: finding.status for finding in result.findings if finding.is_gap}


@pytest.mark.parametrize(
    ("sample", "expected"),
    [
        ("fair_saas", {}),
        ("mutual_nda", {}),
        ("services_agreement", {}),
        ("customer_paper", {}),
        ("harsh_saas", {"gdpr_applies": "AT_RISK", "delaware_12b_102_b": "AT_RISK"}),
        (
            "dpa_with_gaps",
            {
                **dict.fromkeys(["gdpr_28_3_b", "gdpr_28_3_e", "gdpr_28_3_h", "gdpr_44_46"], "NON_COMPLIANT"),
                "gdpr_33_2": "AT_RISK",
            },
        ),
    ],
)
def test_samples(sample, expected):
    assert gaps(check((SAMPLES / f"{sample}.txt").read_text())) == expected


@pytest.mark.parametrize(
    ("opening", "expected"),
    [
        ("1. Scope.", {"gdpr_28_3_particulars"}),
        ("2. Instructions.", {"gdpr_28_3_a", "gdpr_28_3_unlawful_instructions"}),
        ("3. Personnel.", {"gdpr_28_3_b"}),
        ("4. Security.", {"gdpr_28_3_c", "gdpr_32"}),
        ("5. Sub-processors.", {"gdpr_28_3_d", "gdpr_28_2", "gdpr_28_4"}),
        ("6. Data subjects' rights.", {"gdpr_28_3_e"}),
        ("7. Other assistance.", {"gdpr_28_3_f"}),
        ("8. Personal data breaches.", {"gdpr_33_2"}),
        ("9. Return and deletion.", {"gdpr_28_3_g"}),
        ("10. Audit.", {"gdpr_28_3_h"}),
        ("11. Location.", {"gdpr_44_46"}),
    ],
)
def test_deleting_a_clause_turns_only_its_findings(opening, expected):
    lines = (SAMPLES / "fair_saas.txt").read_text().splitlines()
    assert set(gaps(check("\n".join(line for line in lines if not line.startswith(opening))))) == expected


@pytest.mark.parametrize(
    ("text", "settings", "applying"),
    [
        (contract(HOSTS), {}, []),
        (contract(HOSTS, customer=GERMAN), {}, ["GDPR"]),
        (contract(HOSTS, customer=ENGLISH), {}, ["UK GDPR"]),
        (contract(HOSTS), {"in_eea": True, "in_california": True}, ["GDPR", "CCPA"]),
        (contract(HOSTS, "The Service is used by Customer's employees in France."), {}, ["GDPR"]),
        (contract(HOSTS, "Provider shall comply with the UK GDPR."), {}, ["UK GDPR"]),
        (contract(HOSTS, "Provider shall comply with the GDPR and the UK GDPR."), {}, ["GDPR", "UK GDPR"]),
        (
            contract(HOSTS, '"UK GDPR" means Regulation (EU) 2016/679 as it forms part of UK law.'),
            {},
            ["UK GDPR"],
        ),
        (contract(HOSTS, "The parties agree that the GDPR does not apply."), {}, []),
        (contract(HOSTS, "Customer is a business under the CCPA."), {}, ["CCPA"]),
        (contract(HOSTS, "Customer is a business under the CCPA."), {"in_california": False}, []),
        (contract(HOSTS, "This Agreement is governed by the laws of California."), {}, []),
        (contract(HOSTS, DELAWARE), {}, ["Delaware"]),
        (contract("Customer shall not upload personal data to the Service.", customer=GERMAN), {}, []),
    ],
)
def test_which_laws_apply(text, settings, applying):
    regimes = check(text, **settings).regimes
    assert [name for name, regime in regimes.items() if regime.applies == "yes"] == applying


@pytest.mark.parametrize(
    ("title", "clause"),
    [
        ("COAL SUPPLY AGREEMENT", "Provider shall deliver 40,000 tonnes of coal to Hamburg each year."),
        ("COAL SUPPLY AGREEMENT", "Each party shall comply with the laws on bribery and personal data."),
        ("MUTUAL NON-DISCLOSURE AGREEMENT", "Confidential Information includes any personal data disclosed."),
        ("REFERRAL AGREEMENT", "The parties are independent controllers of the personal data they exchange."),
    ],
)
def test_no_findings_without_a_processor(title, clause):
    assert check(contract(clause, customer=GERMAN, title=title), in_eea=True).findings == []


def test_an_unclear_link_is_one_question():
    assert statuses(check(contract(HOSTS))) == {"gdpr_applies": "AT_RISK"}
    assert check(contract(HOSTS), in_eea=False).findings == []


def test_silence_breaks_only_the_laws_that_require_a_term():
    found = statuses(check(contract(HOSTS, DELAWARE, customer=GERMAN)))
    assert {found[f"gdpr_28_3_{letter}"] for letter in "abcdefgh"} == {"NON_COMPLIANT"}
    assert {found[duty] for duty in ("gdpr_32", "gdpr_33_2", "gdpr_44_46", "delaware_12b_102_b")} == {
        "AT_RISK"
    }
    assert "delaware_12d_107_b_1" not in found


def test_a_linked_agreement_is_one_finding_but_hides_no_fault():
    assert statuses(check(contract(HOSTS, LINK, customer=GERMAN))) == {"gdpr_28_3": "NOT_SEEN"}
    shield = "Provider relies on the Privacy Shield for transfers."
    assert set(gaps(check(contract(HOSTS, LINK, shield, customer=GERMAN)))) == {"gdpr_44_46"}


@pytest.mark.parametrize("name", ["GDPR Terms", "Processor Terms", "Data Protection Regulation Addendum"])
def test_processor_terms_may_be_linked_under_another_name(name):
    link = f"Provider's {name} at https://example.com/terms also bind it."
    assert statuses(check(contract(HOSTS, link, customer=GERMAN))) == {"gdpr_28_3": "NOT_SEEN"}


def test_terms_of_its_own_do_not_hide_that_an_agreement_is_linked():
    own = [
        "Provider shall process personal data only on Customer's documented instructions.",
        "Provider shall ensure that its personnel who process personal data are bound by confidentiality.",
        "Provider shall implement appropriate technical and organisational measures to protect the data.",
        "Provider shall not engage a sub-processor without Customer's prior written authorisation.",
        "Provider shall assist Customer in responding to requests from data subjects.",
        "Provider shall notify Customer of a personal data breach without undue delay.",
        "Provider shall delete or return all personal data at the end of the services.",
    ]
    assert "gdpr_28_3_h" in gaps(check(contract(HOSTS, *own, customer=GERMAN)))
    assert statuses(check(contract(HOSTS, LINK, *own, customer=GERMAN))) == {"gdpr_28_3": "NOT_SEEN"}


def test_an_annex_that_is_not_attached_is_not_seen():
    text = (SAMPLES / "dpa_with_gaps.txt").read_text()
    assert statuses(check(text))["gdpr_28_3_particulars"] == "COMPLIANT"
    assert statuses(check(text[: text.index("ANNEX I -")]))["gdpr_28_3_particulars"] == "NOT_SEEN"


def test_the_uk_gdpr_is_named_apart_and_never_repeats_a_finding():
    alone = check(contract(HOSTS, customer=ENGLISH)).findings
    assert all(finding.regulation.startswith("UK GDPR Article") for finding in alone)
    both = {finding.duty: finding for finding in check(contract(HOSTS), in_eea=True, in_uk=True).findings}
    assert [duty for duty in both if duty.startswith("uk_")] == ["uk_gdpr_44_46"]
    assert "UK GDPR Article 28(3)(a)" in both["gdpr_28_3_a"].detail


SMALL, LARGE = "The annual fee is $20,000.", "The annual fee is $400,000."
CLAIMS = "A claim may be brought within {} years after the cause of action accrues."
RENEWS = "This Agreement renews automatically for successive one-year terms unless Customer cancels."
HOUSEHOLD = "The Service is for Customer's personal, family or household purposes."
REMINDS = "Provider will notify Customer 45 days before each renewal."


@pytest.mark.parametrize(
    ("clauses", "duty", "status"),
    [
        ([LARGE], "delaware_2708", "COMPLIANT"),
        ([SMALL], "delaware_2708", None),
        ([SMALL, "The parties rely on 6 Del. C. § 2708."], "delaware_2708", "AT_RISK"),
        ([LARGE], "delaware_8106", None),
        ([LARGE, CLAIMS.format("ten (10)")], "delaware_8106", "COMPLIANT"),
        ([LARGE, CLAIMS.format("thirty (30)")], "delaware_8106", "AT_RISK"),
        ([SMALL, CLAIMS.format("ten (10)")], "delaware_8106", "AT_RISK"),
        ([SMALL, CLAIMS.format("two (2)")], "delaware_8106", "COMPLIANT"),
        ([RENEWS], "delaware_2734", None),
        ([RENEWS, HOUSEHOLD], "delaware_2734", "AT_RISK"),
        ([RENEWS, HOUSEHOLD, REMINDS], "delaware_2734", "COMPLIANT"),
    ],
)
def test_delaware(clauses, duty, status):
    assert statuses(check(contract(*clauses, DELAWARE))).get(duty) == status


@pytest.mark.parametrize(
    "roles",
    [
        "Where a party handles personal data it alone determines the purposes, as a controller.",
        "Each party acts as a data controller of the personal data that it holds.",
        "Each party shall forward requests about personal data for which the other party is the controller.",
    ],
)
def test_separate_controllers_get_no_findings(roles):
    text = contract(roles, "Provider may process personal data to market its goods.", customer=GERMAN)
    result = check(text)
    assert result.findings == []
    assert "controller in its own right" in result.regimes["GDPR"].why


def test_a_mention_deep_in_a_long_contract_is_read():
    filler = ["Provider shall pack the goods in clean crates and deliver them to the loading bay."] * 100
    text = contract(*filler, HOSTS, *filler, customer=GERMAN)
    assert statuses(check(text))["gdpr_28_3_a"] == "NON_COMPLIANT"


@pytest.mark.parametrize("duty", [f"gdpr_28_3_{letter}" for letter in "abcdefgh"])
def test_deleting_the_quoted_passages_turns_the_finding(duty):
    text = (SAMPLES / "fair_saas.txt").read_text()
    (found,) = [finding for finding in check(text).findings if finding.duty == duty]
    for quote in found.evidence:
        text = text.replace(quote.text, "")
    assert (found.status, statuses(check(text))[duty]) == ("COMPLIANT", "NON_COMPLIANT")
