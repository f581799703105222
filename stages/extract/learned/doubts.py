"""The patterns' exclusions, as reasons to doubt the model: a dispute window is not a time to pay."""

from collections.abc import Sequence

from stages.extract.findings import Mention
from stages.extract.learned.candidates import Candidate
from stages.extract.passages import Passage
from stages.extract.phrasebook import Phrasebook

_FEES, _LIABILITY, _RENEWAL, _SERVICE, _TERMINATION = map(
    Phrasebook, ("fees", "liability", "renewal", "service", "termination")
)
_AROUND_FIGURE = {
    "renewal_term": _RENEWAL.cues["not_length"],
    "renewal_notice": _RENEWAL.cues["not_notice"],
    "price_increase": _FEES.cues["not_rise"],
    "payment": _FEES.cues["not_payment"],
    "uptime": _SERVICE.cues["not_uptime"],
    "breach_notice": _SERVICE.cues["not_breach"],
}
_IN_SENTENCE = {
    "termination_notice": (_TERMINATION, "off_topic"),
    "cap": (_LIABILITY, "not_liability"),
    "uncapped": (_LIABILITY, "refuses_unlimited"),
    "breach_notice": (_SERVICE, "other_remedy"),
}


def is_initial_term(candidate: Candidate, term_clauses: Sequence[Passage]) -> bool:
    """No probability makes a renewal of the first term's length, or of a clause that says no more."""
    passage = candidate.passage
    if _RENEWAL["initial_term_is"].search(Mention(candidate.found, passage).before):
        return True
    is_term_clause = any(clause.start < passage.end and passage.start < clause.end for clause in term_clauses)
    return is_term_clause and not _RENEWAL["past_the_term"].search(passage.lower)


def is_doubtful(label: str, candidate: Candidate) -> bool:
    mention = Mention(candidate.found, candidate.passage)
    if any(cue.fits(mention.before, mention.after) for cue in _AROUND_FIGURE.get(label, [])):
        return True
    book, phrase = _IN_SENTENCE.get(label, (None, ""))
    return bool(book and book[phrase].search(candidate.passage.lower))
