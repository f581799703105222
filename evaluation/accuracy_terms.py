"""Whether a term agrees with its label: exactly, in part or not at all."""

from datetime import date, timedelta
from typing import Any, Literal

from evaluation.clause_metrics import jaccard

Grade = Literal["exact", "partial", "wrong"]

_SAME_NAME = 0.6
_NEAR_DAYS = 31
_NEAR_SHARE = 0.1


def grade_term(name: str, want: Any, got: Any) -> Grade:
    """Both values are as JSON has them."""
    if want is None or got is None:
        # A contract that is silent on renewal does not renew.
        return _grade(want is got or (name == "auto_renewal" and not want and not got))
    if name == "parties":
        named = [next((p for p in got if _is_same_name(party["name"], p["name"])), None) for party in want]
        roles = [party.get("role") in (None, p["role"]) for party, p in zip(want, named, strict=True) if p]
        return _grade(all(named) and all(roles), any(named))
    if name == "title":
        return _grade(want.lower().split() == got.lower().split(), _is_same_name(want, got))
    if name == "governing_law":  # "England" is met by "England and Wales"
        return _grade(want.lower() in got.lower(), got.lower() in want.lower())
    if name.endswith("_date") and "perpetual" not in (want, got):
        apart = date.fromisoformat(want) - date.fromisoformat(got)
        is_anniversary = name == "expiration_date" and apart == timedelta(days=1)
        return _grade(not apart or is_anniversary, abs(apart.days) <= _NEAR_DAYS)
    if isinstance(want, dict):
        agreeing = {field: got.get(field) == value for field, value in want.items() if field != "carve_outs"}
        return _grade(all(agreeing.values()), agreeing.get("kind", agreeing.get("amount", False)))
    if isinstance(want, int | float) and not isinstance(want, bool):
        slack = want / 60 if name == "renewal_notice_days" else 0  # a year's notice is 360 or 365 days
        is_near = name != "uptime_percent" and abs(want - got) <= want * _NEAR_SHARE
        return _grade(abs(want - got) <= slack, is_near)
    return _grade(want == got)


def _grade(exact: bool, partial: bool = False) -> Grade:
    return "exact" if exact else "partial" if partial else "wrong"


def _is_same_name(first: str, second: str) -> bool:
    return jaccard(" ".join(first.split()), second) >= _SAME_NAME
