"""Labelled sentences for the risk model: our examples, their mirror images, and real contracts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from random import Random

from data.playbook import read_playbook
from data.records.brief import Brief
from data.records.document import Document, Source
from evaluation.training.cuad import contracts, read_lines
from evaluation.training.risk_examples import FOLDER, Example
from stages.extract import extract
from stages.read import read
from stages.read.structure import structure
from stages.risk.gist import gist_of
from stages.risk.parties import Cast
from stages.risk.sentences import Sentence, sentences_of

VERDICTS = FOLDER / "verdicts.tsv"
"""Model-labelled real sentences, named by digest so that none of their text is kept here."""
HELD_OUT = ("cloud", "csa")
"""Forms with these words in their names are kept for measuring."""

OVERLAPS = (
    {"low_cap", "one_sided_cap", "uncapped_vendor"},
    {"data_ownership", "data_exploitation"},
    {"data_ownership", "ip_grab"},
    {"vendor_termination", "suspension"},
    {"weak_sla", "no_warranty"},
    {"nda_non_compete", "exclusivity", "vendor_non_compete"},
    {"nda_ip_assignment", "ip_grab", "vendor_ip_assignment"},
    {"nda_one_way", "nda_residuals"},
)
"""A clause written to break one of a group may well break another, so it is no example against it."""
_SAME_SUBJECT = (
    *OVERLAPS,
    {"broad_indemnity", "broad_vendor_indemnity"},
    {"vendor_termination", "customer_walkaway", "exit_penalty"},
    {"harsh_payment", "slow_payment"},
    {"renewal_lock", "price_increase"},
)
NEIGHBOURS = {
    rule: set().union(*(group for group in _SAME_SUBJECT if rule in group))
    for rule in set().union(*_SAME_SUBJECT)
}
"""Rules whose subjects can't be told apart without reading who benefits."""
NO_MIRROR_IMAGE = {
    "renewal_lock",
    "low_cap",
    "weak_sla",
    "harsh_payment",
    "slow_payment",
}
"""Their harm is in a figure, and swapping the parties makes nonsense rather than a fair clause."""
CUAD_SUBJECTS = {
    "cap_on_liability": {"low_cap", "one_sided_cap", "short_claims_period"},
    "uncapped_liability": {"uncapped_vendor", "one_sided_cap"},
    "renewal_term": {"renewal_lock"},
    "notice_period_to_terminate_renewal": {"renewal_lock"},
    "termination_for_convenience": {"vendor_termination", "customer_walkaway", "exit_penalty"},
    "most_favored_nation": {"most_favoured_customer"},
    "non_compete": {"exclusivity", "vendor_non_compete", "nda_non_compete"},
    "exclusivity": {"exclusivity", "vendor_non_compete", "nda_non_compete"},
    "ip_ownership_assignment": {"ip_grab", "vendor_ip_assignment", "nda_ip_assignment"},
    "anti_assignment": {"one_sided_assignment"},
    "liquidated_damages": {"liquidated_damages", "exit_penalty"},
}
"""A sentence that CUAD puts in a category may break these rules, so it is no example against them."""
BLURRED_SHARE = 0.25
_PIVOT = re.compile("vendor|customer|party|either|never|nothing|cannot|unless|except|without", re.I)
"""Blotting out one of these words could turn a clause's meaning round."""


@dataclass(frozen=True)
class Row:
    sentence: Sentence
    source: str
    """An example's style or `blurred`; for a real sentence, `judged` with a verdict and `real` without."""
    rule: str = ""
    """The rule that it was written for."""
    breaks: frozenset[str] = frozenset()
    unknown: frozenset[str] = field(default=frozenset())
    mirrored: bool = False
    retort: bool | None = False
    """Whether it makes the sentence before it fair. None if it is fair and has none before it."""


def example_rows(examples: Sequence[Example]) -> Iterator[Row]:
    cast = Cast()
    for example in examples:
        opening = f"1. {example.heading}\n" if example.heading else ""
        sentences = [s for s in sentences_of(structure(opening + example.text), cast) if s.end > len(opening)]
        related = frozenset().union(*(group for group in OVERLAPS if example.rule in group)) - {example.rule}
        for sentence in sentences:
            start, end = sentence.start - len(opening), sentence.end - len(opening)
            if not any(first < end and start < last for first, last in example.marks):
                doubtful = related if example.harsh or example.rule == "uncapped_vendor" else frozenset()
                retort = False if example.harsh else None if sentence is sentences[0] else True
                yield Row(sentence, example.style, example.rule, unknown=doubtful, retort=retort)
                continue
            row = Row(
                sentence, example.style, example.rule, frozenset({example.rule, *example.also}), related
            )
            yield row
            yield from _mirror_image(row)


def _mirror_image(row: Row) -> Iterator[Row]:
    """The same words with the parties swapped are what teach a model to see who benefits."""
    text = row.sentence.text
    if (
        row.rule in NO_MIRROR_IMAGE
        or row.rule.startswith("nda")
        or not ("Vendor" in text and "Customer" in text)
    ):
        return
    swapped = re.sub(
        "Vendor|Customer", lambda match: "Vendor" if match[0] == "Customer" else "Customer", text
    )
    yield Row(_reworded(row.sentence, swapped), row.source, row.rule, mirrored=True, retort=None)


def blurred_rows(rows: Sequence[Row]) -> Iterator[Row]:
    """Our examples with some words blotted out, as if they were words that the model had never met."""
    chance = Random(0)
    for row in rows:
        if row.rule and not row.mirrored and row.source != "judged":
            words = [
                "xx"
                if len(word) > 4 and not _PIVOT.search(word) and chance.random() < BLURRED_SHARE
                else word
                for word in row.sentence.text.split()
            ]
            yield replace(row, sentence=_reworded(row.sentence, " ".join(words)), source="blurred")


def _reworded(sentence: Sentence, text: str) -> Sentence:
    return replace(sentence, text=text, gist=gist_of(text))


def digest(text: str) -> str:
    return sha256(re.sub("[^a-z]", "", text.lower()).encode()).hexdigest()[:12]


def real_sentences(corpus: Path) -> Iterator[tuple[str, Sentence, frozenset[str]]]:
    """Each sentence with its digest and the rules that its labels say it may break."""
    for contract in contracts(corpus, "train"):
        for key, sentence in _read(contract.document):
            subjects = [
                rules
                for category, rules in CUAD_SUBJECTS.items()
                if any(
                    start < sentence.end and sentence.start < end for start, end in contract.spans[category]
                )
            ]
            yield key, sentence, frozenset().union(*subjects)
    documents = [
        read(Source(name=path.name, content=path.read_bytes()))
        for path in sorted((corpus / "forms").iterdir())
        if not any(word in path.name for word in HELD_OUT)
    ]
    documents += [structure(line["text"]) for line in read_lines(corpus / "clauses" / "ledgar.jsonl")]
    for document in documents:
        yield from ((key, sentence, frozenset()) for key, sentence in _read(document))


def _read(document: Document) -> Iterator[tuple[str, Sentence]]:
    parties = extract(document, Brief(playbook_text=read_playbook(None))).terms.parties.value
    for sentence in sentences_of(document, Cast(parties or [])):
        yield digest(document.text[sentence.start : sentence.end]), sentence


def real_rows(sentences: Sequence[tuple[str, Sentence, frozenset[str]]]) -> Iterator[Row]:
    """A verdict reads a digest, a rule, and `harsh`, `fair` or `unrelated`. It speaks of that rule only."""
    verdicts: dict[str, dict[str, str]] = {}
    for line in VERDICTS.read_text(encoding="utf-8").splitlines():
        key, rule, answer = line.split("\t")
        verdicts.setdefault(key, {})[rule] = answer
    seen = set()
    for key, sentence, subjects in sentences:
        if key not in seen:
            seen.add(key)
            verdict = verdicts.get(key, {})
            breaks = frozenset(rule for rule, answer in verdict.items() if answer == "harsh")
            on_topic = [rule for rule, answer in verdict.items() if answer != "unrelated"]
            related = subjects.union(*(NEIGHBOURS.get(rule, ()) for rule in on_topic))
            yield Row(
                sentence,
                "judged" if verdict else "real",
                next(iter(on_topic), ""),
                breaks,
                related - set(verdict),
            )
