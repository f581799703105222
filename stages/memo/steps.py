"""Three to five next steps, in the order in which to take them."""

from datetime import date

from data.deadlines import shift
from stages.memo.matter import Matter
from stages.memo.prose import counted, listed, long_date, some

FEWEST = 3
_SIGNED = "This copy appears to be signed already"
_LATER = "at renewal or by amendment"
_PRIVATE = "keeping this memo and our fallbacks to ourselves"


def next_steps(matter: Matter) -> list[str]:
    steps = [step for write in (_complete, _confirm, _approve, _send, _renewal) if (step := write(matter))]
    closing = ["Ask the business owner to confirm the scope, price and dates"]
    if not matter.extraction.signed:
        closing.append("File the signed copy with this memo")
    return steps + closing[: max(FEWEST - len(steps), 0)]


def _complete(matter: Matter) -> str:
    tasks = []
    if matter.is_side_unknown:
        tasks.append("confirm whether we are the customer or the vendor")
    if matter.unread:
        tasks.append(f"complete the review ({matter.unread[0].rstrip('.')})")
    if matter.unseen_documents or matter.has_unseen:
        tasks.append(f"obtain and review {matter.unseen_documents or 'the documents that we were not given'}")
    task = ", and ".join(tasks)
    return task[:1].upper() + task[1:]


def _confirm(matter: Matter) -> str:
    if unconfirmed := [matter.mention(risk) for risk in matter.serious if not risk.confirmed]:
        return f"Check what only a language model saw against the text: {some(unconfirmed, 3)}"
    if matter.serious:
        return f"Check the findings against the text, starting with: {matter.mention(matter.serious[0])}"
    return "Check the parties' names and the key terms against the text"


def _send(matter: Matter) -> str:
    negotiation, signed = matter.negotiation, matter.extraction.signed
    if not negotiation.redlines:
        return f"{_SIGNED}: file it with this memo, and raise any point {_LATER}" if signed else ""
    them = matter.counterparty or "the other side"
    count = len(negotiation.redlines)
    redlines = "redline" if count == 1 else f"{count} redlines"
    if signed:
        return f"{_SIGNED}: raise the {redlines} with {them} {_LATER}, {_PRIVATE}"
    if negotiation.stance == "REJECT":
        return (
            f"Tell {them} that we can't accept these terms without the {redlines}, and look for alternatives"
        )
    return f"Send {them} the {redlines}, {_PRIVATE}"


def _approve(matter: Matter) -> str:
    return (
        f"Before the talks, agree our fallbacks with: {listed(matter.approvers)}" if matter.approvers else ""
    )


def _renewal(matter: Matter) -> str:
    """The first term's deadline, so that the memo does not depend on the day on which it is written."""
    terms = matter.extraction.terms
    notice, ends = terms.renewal_notice_days, terms.expiration_date.value
    if not (terms.auto_renewal.value or notice.value):
        return ""
    where = matter.cite(notice.evidence[:1] or terms.auto_renewal.evidence[:1])
    if not notice.value:
        return f"The contract renews itself{where} and we found no notice period: settle one, and diarise it"
    length = notice.period or counted(notice.value, "day")
    step = f"Diarise the renewal notice{where}: as drafted it is due {length} before the term ends"
    if not (notice.period and isinstance(ends, date)):
        return step
    try:
        deadline = shift(ends, notice.period, -1)
    except (OverflowError, ValueError):  # a notice period longer than the calendar
        return step
    return f"{step}, so by {long_date(deadline)} for the initial term, which ends on {long_date(ends)}"
