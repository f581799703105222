"""What the contract costs, when it must be paid for and how the price rises."""

import re
from dataclasses import replace

from data.records.terms import Money, Number, Period, tidy
from stages.extract.defined_periods import DefinedPeriods
from stages.extract.findings import Finding, Mention, choose, cued, measured
from stages.extract.passages import Contract
from stages.extract.phrasebook import Phrasebook
from stages.parsing import find_money, find_percentages
from stages.parsing.numbers import NUMBER, found, read_number

_BOOK = Phrasebook("fees")
_NET = re.compile(rf"\bnet[ -]?(?P<days>{NUMBER})(?! ?(?:%|percent|[.,]\d))(?: days)?", re.I)
_TIMES_A_YEAR = {"yearly": 1, "quarterly": 4, "monthly": 12}
_LONGEST_CREDIT_DAYS = 300


def find_payment_days(contract: Contract) -> Finding[Number]:
    passages = contract.containing(_BOOK.keywords["payment"], _BOOK["may_set_payment"])
    periods = DefinedPeriods(contract)
    mentions = [
        replace(mention, rank=0 if mention.way == "invoice" else 2)
        for mention in cued(passages, periods.find, _BOOK.cues["payment"], _BOOK.cues["not_payment"])
        if all(period.days < _LONGEST_CREDIT_DAYS for period in mention.found.readings)
    ]
    for passage in passages:
        at_once = _BOOK["on_receipt"].search(passage.lower)
        if net := _NET.search(passage.text):
            days = tuple(Period(count=count, unit="days") for count in read_number(net["days"]))
            mentions.append(Mention(found(net, days), passage, "net"))
        elif at_once and _BOOK["about_invoices"].search(passage.lower):
            mentions.append(
                Mention(found(at_once, (Period(count=0, unit="days"),)), passage, "on_receipt", 1)
            )
    return measured(periods.with_definitions(choose(mentions)), "days")


def find_annual_value(contract: Contract) -> Finding[Money]:
    passages = contract.containing(_BOOK.keywords["value"], _BOOK["priced"])
    mentions = []
    for mention in cued(passages, find_money, _BOOK.cues["value"], _BOOK.cues["not_value"]):
        times = _TIMES_A_YEAR[mention.way]
        yearly = tuple(
            Money(amount=tidy(m.amount * times), currency=m.currency) for m in mention.found.readings
        )
        mentions.append(replace(mention, found=replace(mention.found, readings=yearly), rank=times))
    return choose(mentions, lambda money: f"{money.currency} {money.amount:,} a year")


def find_price_increase(contract: Contract) -> Finding[Number]:
    """The rise on renewal, or the most that it may be; failing that, a yearly rise."""
    passages = contract.containing(_BOOK.keywords["percent"], _BOOK["about_price"])
    mentions = []
    for mention in cued(passages, find_percentages, _BOOK.cues["rise"], _BOOK.cues["not_rise"]):
        percent = mention.found.value
        if percent and percent > 100 and mention.after.startswith(" of"):  # "110% of last year's fees"
            mention = replace(mention, found=replace(mention.found, readings=(tidy(percent - 100),)))
        elif mention.way == "share":
            continue
        context = mention.passage.lower + contract.heading(mention.passage)
        if _BOOK["not_about_price"].search(context):
            continue
        if _BOOK["on_renewal"].search(context):
            mentions.append(replace(mention, way="renewal", rank=0))
        elif _BOOK["each_year"].search(context) or (contract.is_short and mention.way == "rise"):
            mentions.append(replace(mention, way="yearly", rank=1))
    return choose(mentions, lambda percent: f"{percent}%")
