import pytest

RENEWAL = "Term: This Agreement renews automatically each year unless a party gives {} notice of non-renewal."
BREACH = "Security: Provider will notify Customer of a personal data breach within {} of discovering it."
CLAIMS = "Claims: Customer must bring any claim within ninety days after it arises or the claim is barred."
AT_WILL = "Termination: Provider may terminate this Agreement for any reason on {}."


@pytest.mark.parametrize(
    ("clause", "rule", "ending"),
    [
        (RENEWAL.format("six months'"), "renewal_lock", "takes 6 months' notice."),
        (RENEWAL.format("120 days'"), "renewal_lock", "takes 120 days' notice."),
        (BREACH.format("fourteen days"), "slow_breach_notice", "has 14 days to tell us of a breach."),
        (BREACH.format("one month"), "slow_breach_notice", "has 1 month to tell us of a breach."),
        (CLAIMS, "short_claims_period", "within 90 days."),
        (AT_WILL.format("ten (10) days' written notice"), "vendor_termination", "notice period is 10 days."),
        (AT_WILL.format("10 days' notice, or 2 days' in a trial"), "vendor_termination", "without cause."),
    ],
)
def test_a_finding_words_its_figures_as_the_contract_does(review, clause, rule, ending):
    findings = {risk.rule: risk.finding for risk in review(clause).risks}
    assert findings[rule].endswith(ending)


def test_a_corrected_period_replaces_the_contract_s(review):
    (risk,) = review(RENEWAL.format("six months'"), corrections={"renewal_notice_days": 100}).risks
    assert "100 days' notice" in risk.finding
