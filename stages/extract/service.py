"""Promised uptime, and how soon a breach of security is reported."""

import re
from collections.abc import Sequence
from dataclasses import replace

from data.records.terms import Number, Party
from stages.extract.actors import find_actors
from stages.extract.findings import Cue, Finding, choose, cued, gap, measured
from stages.extract.passages import Contract
from stages.parsing import find_percentages, find_periods

_UP = r"\b(?:up-?time|up time|availab\w+|accessible|operational|reachable|online|up and running|sla|service levels?)\b"
_UPTIME_CUES = (
    Cue(
        "threshold",
        "if availability falls below 99.5%",
        before=rf"{_UP}{gap(120)}(?<!not )(?<!no )(?<!not be )(?<!not fall )(?:\b(?:below|less than|under|between)|<)",
    ),
    Cue("promised", "available 99.9% of the time", before=rf"{_UP}.{{0,160}}"),
    Cue("promised", "99.9% uptime", after=rf"{gap(50)}{_UP}|of the time"),
)
_INCIDENT = re.compile(
    r"\b(?:(?:security|data|privacy|cyber\w*|information) (?:incident|breach|event|compromise)|breach(?:es)? (?:of|in) (?:\w+ ){0,2}(?:security|data)"
    r"|(?:unauthori[sz]ed|unlawful|accidental) (?:\w+,? ){0,4}(?:access|disclosure|acquisition|loss)|hack(?:ed|s)?\b|intrusion|leak"
    rf"|(?:data|information|systems?)\b{gap(50)}\b(?:compromised|breached|exposed|stolen|accessed without)|breach notif|breach notice"
    rf"|(?:breach|incident|compromise|loss)\b{gap(40)}\b(?:affect|involv|of|expos)\w* (?:\w+'?s? ){{0,3}}(?:data|information))"
)
_TELL = r"\b(?:notif\w+|notice|inform|tell|report\w*|alert|advise|disclose|know|e-?mail|contact|hear)\b"
_WITHIN = (
    r"\b(?:within|(?:later|more) than|inside|up to|in|exceed|by|least)(?: a (?:period|maximum) of)?|[:|]"
)
_BREACH_CUES = (
    Cue("stated", "notify Customer within 48 hours", before=rf"{_TELL}.{{0,210}}(?:{_WITHIN})"),
    Cue("stated", "within 48 hours, Provider shall report", before=_WITHIN, after=rf".{{0,200}}{_TELL}"),
    Cue("stated", "has 48 hours to report", after=rf"{gap(60)}(?:to {_TELL}|breach noti)"),
)


def find_uptime(contract: Contract) -> Finding[Number]:
    """The promise, or else the level below which credits begin."""
    passages = contract.containing("%", "percent", "per cent", also=re.compile(rf"{_UP}|of the time"))
    mentions = [
        replace(mention, rank=mention.way != "promised")
        for mention in cued(passages, find_percentages, _UPTIME_CUES)
        if all(75 <= percent <= 100 for percent in mention.found.readings)
        and not re.match(
            r" (?:of (?:the |all )?(?:\w+ )?(?:fees?|calls|charges|requests|tickets|shares)|credit|refund)",
            mention.after,
        )
        and (mention.found.readings or re.search(r"up-?time|availability", mention.passage.lower))
    ]
    return choose(mentions, lambda percent: f"{percent}%")


def find_breach_notice(contract: Contract, parties: Sequence[Party]) -> Finding[Number]:
    """The vendor's deadline: not the customer's duty to report a stolen password."""
    timed = re.compile(r"hour|day|week|month|hrs")
    passages = [
        passage
        for passage in contract.containing(
            "breach",
            "incident",
            "unauthori",
            "compromis",
            "hack",
            "intrusion",
            "leak",
            "exposed",
            "security event",
            also=timed,
        )
        if _INCIDENT.search(passage.lower)
        or (
            re.search(r"incident|breach", passage.lower)
            and re.search(r"security|data|privacy|incident|breach noti", contract.heading(passage))
        )
    ]
    mentions = []
    for mention in cued(passages, find_periods, _BREACH_CUES):
        lower = mention.passage.lower
        telling = re.search(rf"\b(?:shall|will|must|agrees? to)\b{gap(60)}{_TELL}", lower)
        tellers = find_actors(lower[: telling.start()], parties) if telling else []
        if not (tellers and tellers[-1].sides == {"customer"}) and not re.search(
            r"\b(?:cure[ds]?|terminate)\b", lower
        ):
            mentions.append(mention)
    return measured(choose(mentions), "hours")
