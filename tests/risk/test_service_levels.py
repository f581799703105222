import pytest

PROMISE = "Availability: Provider will keep the Service available at least {}% of the time each month."
CREDITS = "Credits: If it falls short, Provider will give Customer a service credit on the next invoice."
MACHINERY = [
    "Bands: Uptime target 99.9% or above No credit Band A 99.0% to 99.8% credit of 10% of monthly fees",
    "Bands: Availability goal met (99.9% or higher): no credit.",
    "Bands: Uptime below 95% earns a credit of 40% of the monthly fees.",
    "Exit: Customer may terminate if uptime is below 96% in any two months of a quarter.",
    'Terms: "Uptime Target" means 99.9% availability, not counting agreed maintenance.',
]
UNDOING = [
    "Status: The uptime figure is a target only and Provider does not guarantee it.",
    "Status: The 99.9% availability level is only a goal, and no credit is owed if it is missed.",
    "Status: Provider makes no commitment as to the availability of the Service.",
    "Status: Service credits for missed uptime are granted in Provider's sole discretion.",
]


@pytest.mark.parametrize("clause", MACHINERY)
def test_the_machinery_of_a_fair_service_level_is_no_risk(fired, clause):
    assert "weak_sla" not in fired(PROMISE.format(99.9), CREDITS, clause)


@pytest.mark.parametrize("clause", UNDOING)
def test_wording_that_undoes_a_fair_service_level_is_a_risk(fired, clause):
    assert "weak_sla" in fired(PROMISE.format(99.9), CREDITS, clause)


def test_credits_do_not_excuse_a_low_promise(fired):
    assert "weak_sla" in fired(PROMISE.format(96), CREDITS)
