"""Labelled contracts: a folder with a labels.jsonl, laid out as docs/evaluation.md describes."""

import json
from collections.abc import Iterable
from glob import escape
from pathlib import Path
from typing import Any

from pydantic import Field, JsonValue, ValidationError, field_validator

from data.errors import UsageError
from data.records.base import Record
from data.records.extraction import CATEGORIES
from data.records.review import Review
from stages.extract.terms import checked_corrections

LABELS = "labels.jsonl"
_LEFT_OUT = ("aliases", "carve_outs")
"""Of a draft: these parts of a value are not graded, so nobody need correct them."""


class Label(Record):
    """What is known of one contract. A category or a term that is left out is not graded."""

    id: str
    file: Path
    split: str | None = None
    spans: dict[str, list[tuple[int, int] | str]] = Field(default_factory=dict)
    """Each passage as offsets or as a quote. An empty list means that the contract has none."""
    terms: dict[str, JsonValue] = Field(default_factory=dict)
    """None means that the contract does not state the term."""

    @field_validator("spans")
    @classmethod
    def _known_categories(cls, spans: dict[str, Any]) -> dict[str, Any]:
        if unknown := [name for name in spans if name not in CATEGORIES]:
            raise ValueError(f'there is no category "{unknown[0]}"')
        return spans

    @field_validator("terms")
    @classmethod
    def _possible_values(cls, terms: dict[str, JsonValue]) -> dict[str, JsonValue]:
        """A party may be given by its name alone."""
        if isinstance(parties := terms.get("parties"), list):
            terms = terms | {"parties": [{"name": p} if isinstance(p, str) else p for p in parties]}
        checked_corrections(terms)
        return terms

    def passages(self, text: str) -> dict[str, list[str]]:
        """Each category's labelled words, with single spaces. Raises UsageError if they are not there."""
        unbroken = "".join(text.split())
        passages: dict[str, list[str]] = {}
        for category, spans in self.spans.items():
            quotes = [span if isinstance(span, str) else text[span[0] : span[1]] for span in spans]
            for span, quote in zip(spans, quotes, strict=True):
                if not quote.strip() or (isinstance(span, str) and "".join(quote.split()) not in unbroken):
                    raise UsageError(
                        f"{self.id}: the label {span!r} for {category} is not in the contract's text."
                    )
            passages[category] = [" ".join(quote.split()) for quote in quotes]
        return passages


def load_labels(folder: Path, split: str | None = None) -> list[Label]:
    """The labels of a folder, or of one split of it. Raises UsageError, naming the line that is wrong."""
    path = folder / LABELS
    if not path.is_file():
        raise UsageError(f"{path} is missing. docs/evaluation.md describes the folder.")
    labels: dict[str, Label] = {}
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            label = _label(json.loads(line), folder) if line.strip() else None
        except ValidationError as error:
            first = error.errors()[0]
            raise UsageError(f"{path}, line {number}: {first['loc'][0]}: {first['msg']}") from error
        except (ValueError, UsageError) as error:
            raise UsageError(f"{path}, line {number}: {error}") from error
        if label and labels.setdefault(label.id, label) is not label:
            raise UsageError(f'{path}, line {number}: the id "{label.id}" is used twice.')
    chosen = [label for label in labels.values() if split in (None, label.split)]
    if not chosen:
        raise UsageError(f"{path} has no labels" + (f' in the split "{split}".' if split else "."))
    if missing := next((label for label in chosen if not label.file.is_file()), None):
        raise UsageError(f"{missing.id}: the contract {missing.file} is missing.")
    return chosen


def _label(fields: object, folder: Path) -> Label:
    """Without a `file`, the contract is txt/ID.txt, or else ID with any ending."""
    if not isinstance(fields, dict) or not (fields.get("id") or fields.get("file")):
        raise ValueError('a label is an object with an "id" or a "file".')
    name = str(fields.get("id") or fields["file"])
    file = folder / str(fields.get("file") or f"txt/{name}.txt")
    if "file" not in fields and not file.is_file():
        file = next(iter(sorted(folder.glob(f"{escape(Path(name).name)}.*"))), file)
    return Label.model_validate(fields | {"id": name, "file": file.resolve()})


def draft_labels(reviews: Iterable[Review], folder: Path) -> Path:
    """Write what the reviews found as labels to correct, with each contract's text. Returns their file."""
    path = folder / LABELS
    if path.exists() or (folder / "txt").exists():
        raise UsageError(f"{folder} already holds labels or texts. Choose an empty folder for the draft.")
    extracted = [review for review in reviews if review.raw_contract and review.terms]
    if not extracted:
        raise UsageError("There are no reviews to draft labels from.")
    (folder / "txt").mkdir(parents=True)
    lines = []
    for number, review in enumerate(extracted, 1):
        name = f"{number:03}-{Path(review.source).stem[:80]}"
        (folder / "txt" / f"{name}.txt").write_text(review.raw_contract or "", encoding="utf-8", newline="")
        spans = {c: [span.text for span in review.spans or [] if span.category == c] for c in CATEGORIES}
        terms = review.model_dump(mode="json", include={"terms"})["terms"]
        values = {term: _graded_parts(found["value"]) for term, found in terms.items()}
        lines.append(json.dumps({"id": name, "terms": values, "spans": spans}, ensure_ascii=False) + "\n")
    path.write_text("".join(lines), encoding="utf-8")
    return path


def _graded_parts(value: JsonValue) -> JsonValue:
    if isinstance(value, list):
        return [_graded_parts(item) for item in value]
    if isinstance(value, dict):
        return {key: part for key, part in value.items() if key not in _LEFT_OUT and part is not None}
    return value
