"""What the contract costs, when it must be paid for and how the price rises."""

import re
from dataclasses import replace

from data.records.terms import Money, Number, Period, tidy
from stages.extract.findings import Cue, Finding, Mention, choose, cued, gap, measured
from stages.extract.passages import Contract
from stages.parsing import Found, find_money, find_percentages, find_periods
from stages.parsing.numbers import NUMBER, found, read_number

_PAY = r"\b(?:pay|pays|paid|payable|payments?|due|remit\w*|settle[ds]?|clear(?:ed)?)\b"
_INVOICE = r"\b(?:invoic\w+|bill\w*|statement)\b"
_WITHIN = r"\b(?:within|in|(?:no|not) later than|by|net|inside|before|until|due|payable)(?: a period of)?"
_NET = re.compile(rf"\bnet[ -]?(?P<days>{NUMBER})(?! ?(?:%|percent|[.,]\d))(?: days)?", re.I)
_ON_RECEIPT = re.compile(
    r"\b(?:due|payable|paid|pay (?:\w+ ){1,3})(?: and payable| in full)? ?(?:immediately )?(?:(?:up)?on|at) (?:receipt|presentation|issue)",
    re.I,
)
_PAYMENT_CUES = (
    Cue(
        "invoice",
        "pay within 30 days of the invoice",
        before=rf"{_PAY}{gap(150)}{_WITHIN}",
        after=rf"{gap(70)}{_INVOICE}",
    ),
    Cue(
        "invoice",
        "invoices are due within 30 days",
        before=rf"(?:{_INVOICE}{gap(120)}{_PAY}|{_PAY}{gap(60)}{_INVOICE})(?:{gap(70)}{_WITHIN})?",
    ),
    Cue(
        "invoice",
        "Payment terms: 30 days",
        before=r"\b(?:payment (?:terms?|period|due)|terms of payment)\b(?: (?:are|is|of|shall be|will be)| ?[:|–-])?",
    ),
    Cue(
        "invoice",
        "within 30 days of the invoice, Customer shall pay",
        before=r"\bwithin",
        after=rf"(?:of|after|from|following){gap(50)}{_INVOICE}{gap(60)}{_PAY}",
    ),
    Cue(
        "invoice",
        "you have 30 days to pay",
        after=rf"(?:(?:from|after){gap(50)})?(?:in which )?to (?:pay|settle)\b|payment terms",
    ),
    Cue(
        "fees",
        "fees are payable within 30 days",
        before=rf"(?:\b(?:fees?|charges|price|amounts?|payments?)\b{gap(90)}{_PAY}|{_PAY}{gap(50)}\b(?:fees?|charges|price)\b)(?:{gap(50)}{_WITHIN})?",
        after=r"(?!before|prior|notice|of (?:the )?(?:terminat|expir))",
    ),
)
_NOT_PAYMENT = (
    Cue(
        "",
        "dispute an invoice within 10 days",
        before=r"\b(?:disputes?|disputing|object\w*|contest\w*|query|notif\w+|notice|refund\w*|credits?|audit\w*|underpay\w*|terminat\w+|suspend\w*|cure)\b(?:(?!\bpay\b|payable|\bdue\b|\bpaid\b)[^;]){0,90}",
    ),
    Cue(
        "",
        "refund prepaid fees within 30 days",
        before=rf"\b(?:refund\w*|audit|underpay\w*|upon terminat\w+)\b{gap(140)}",
    ),
    Cue(
        "",
        "more than 30 days overdue",
        after=r"(?:or more )?(?:overdue|past|late|in arrears|(?:prior |written )*notice|(?:after|of|from|following|beyond) (?:the |its |their |such )?(?:\w+ )?(?:due date|(?:written )?notice|terminat|expir))",
    ),
    Cue("", "paid in the 12 months before", after=r"(?:period )?(?:immediately )?(?:before|preceding|prior)"),
)

_FEE = (
    r"(?:fees?|charges?|price|pricing|value|spend|cost|subscription|retainer|commitment|total|amount|rates?)"
)
_IS = rf"{gap(60)}(?:\b(?:is|are|be|of|totals?|at)|[:|=–-])(?: approximately| about)?"
_PERIODS_A_YEAR = {"yearly": 1, "quarterly": 4, "monthly": 12}
_EXTRAS = r"(?:\([^()]{0,40}\) |(?:plus|excluding|exclusive of|ex\.?) (?:vat|tax\w*),? |in fees |payable )?"
_VALUE_CUES = (
    Cue(
        "yearly",
        "the annual fee is $50,000",
        before=rf"\b(?:(?:annual|yearly)(?:i[sz]ed)? (?:\w+ ){{0,2}}{_FEE}\b(?:{_IS})?|{_FEE} (?:per|for each) (?:contract )?year{_IS}|(?:acv|arr)\b(?:{_IS})?)",
    ),
    Cue(
        "yearly",
        "$50,000 a year",
        after=rf"{_EXTRAS}(?:(?:a|per|each|every|for each) (?:contract |calendar |subscription )?(?:year|annum)|/ ?(?:year|yr|annum)|annual(?:ly)?|yearly|p\.?a\b|acv|arr)\b",
    ),
    Cue(
        "quarterly",
        "$12,500 a quarter",
        after=rf"{_EXTRAS}(?:(?:a|per|each) (?:calendar )?quarter|quarterly)\b",
    ),
    Cue("monthly", "the monthly fee is $4,000", before=rf"\bmonthly (?:\w+ ){{0,2}}{_FEE}\b(?:{_IS})?"),
    Cue(
        "monthly",
        "$4,000 a month",
        after=rf"{_EXTRAS}(?:(?:a|per|each|every) (?:calendar )?month|/ ?mo(?:nth)?|monthly)\b",
    ),
)
_NOT_VALUE = (
    Cue(
        "",
        "$20 a month per user",
        after=r"(?:[\w/ ]{0,12} )?(?:per|for each|/) ?(?:\w+ )?(?:user|seat|unit|licen[cs]e|device|employee|hour|site)\b",
    ),
    Cue(
        "",
        "liability will not exceed $50,000 a year",
        before=r"\b(?:insurance|coverage|exceed\w*|excess of|more than|limited to|capped at|up to|credits?|expenses|salary|revenues?|sales|penalty)\b[^;$€£\d]{0,60}",
    ),
)

_RISE = r"\b(?:increas\w+|uplift\w*|ris(?:e|es|ing)|rais\w+|escalat\w+|(?:go(?:es)?|going|steps?|jumps?|bumps?|moves?) up|adjust\w*|hikes?|index\w+|grows?|climbs?|jumps?)\b"
_RISE_CUES = (
    Cue("rise", "the fees increase by 5%", before=rf"{_RISE}{gap(170)}"),
    Cue(
        "rise",
        "at 12% more",
        after=rf"(?:\w+ ){{0,2}}(?:more|higher|above|over|greater|extra|premium|{_RISE})",
    ),
    Cue("rise", "renews at the previous price plus 5%", before=rf"\brenew\w*{gap(120)}(?:\bplus|\+)"),
    Cue("share", "renews at 110% of the fees", before=rf"\brenew\w*{gap(140)}", after=rf"of {gap(50)}{_FEE}"),
)
_NOT_RISE = (
    Cue(
        "",
        "interest at 2% above base rate",
        before=rf"\b(?:interest|overdue|late|discount|credits?|uptime|availab\w+|liab\w+)\b(?:(?!renew|{_RISE})[^;]){{0,90}}",
    ),
    Cue("", "1.5% a month", after=r"(?:a|per) month|(?:uptime|availab|discount)"),
)


def find_payment_days(contract: Contract) -> Finding[Number]:
    passages = contract.containing(
        "invoic",
        "payable",
        " due",
        " pay",
        "payment",
        " bill",
        "net ",
        "net-",
        "net3",
        "net6",
        also=re.compile(r"day|week|month|fortnight|\bnet|receipt|presentation|issue"),
    )
    mentions = [
        replace(mention, rank=mention.way != "invoice")
        for mention in cued(passages, find_periods, _PAYMENT_CUES, _NOT_PAYMENT)
        if not mention.found.value or mention.found.value.days < 300
    ]
    for passage in passages:
        if net := _NET.search(passage.text):
            days = tuple(Period(count=count, unit="days") for count in read_number(net["days"]))
            mentions.append(Mention(found(net, days), passage, "net"))
        elif (at_once := _ON_RECEIPT.search(passage.text)) and re.search(
            rf"{_INVOICE}|\bfees|payment", passage.lower
        ):
            mentions.append(
                Mention(found(at_once, (Period(count=0, unit="days"),)), passage, "on_receipt", 0.5)
            )
    return measured(choose(sorted(mentions, key=lambda mention: mention.passage.start)), "days")


def find_annual_value(contract: Contract) -> Finding[Money]:
    priced = re.compile(r"[$€£¥₹]|\b(?:usd|eur|gbp|chf|[a-z]{3} ?\d|dollar|euro|pound)|\d [a-z]{3}\b")
    passages = contract.containing(
        "year", "annu", "month", "quarter", "/yr", "/mo", "acv", "arr ", "p.a", also=priced
    )
    mentions = []
    for mention in cued(passages, find_money, _VALUE_CUES, _NOT_VALUE):
        times = _PERIODS_A_YEAR[mention.way]
        yearly = tuple(
            Money(amount=tidy(m.amount * times), currency=m.currency) for m in mention.found.readings
        )
        mentions.append(replace(mention, found=replace(mention.found, readings=yearly), rank=times))
    return choose(mentions, lambda money: f"{money.currency} {money.amount:,} a year")


def find_price_increase(contract: Contract) -> Finding[Number]:
    """The rise on renewal, or the most that it may be; failing that, a yearly rise."""
    about_price = re.compile(rf"\b{_FEE}\b|renew|uplift|escalator")
    mentions = []
    for mention in cued(
        contract.containing("%", "percent", "per cent", also=about_price),
        find_percentages,
        _RISE_CUES,
        _NOT_RISE,
    ):
        context = mention.passage.lower + contract.heading(mention.passage)
        on_renewal = re.search(r"renew|extension", context)
        value = mention.found.value
        if value and value > 100 and mention.after.startswith(" of"):
            mention = replace(
                mention, found=Found(mention.found.start, mention.found.end, (tidy(value - 100),))
            )
        elif mention.way == "share":
            continue
        if (
            on_renewal
            or re.search(r"annual|year|anniversary|twelve|12[ -]month", context)
            or len(contract.plain) < 3000
        ):
            mentions.append(replace(mention, way="renewal" if on_renewal else "yearly", rank=not on_renewal))
    return choose(mentions, lambda percent: f"{percent}%")
