"""The rules know English only, so other text must never pass as having nothing wrong with it."""

import re
from collections import Counter
from collections.abc import Iterator

import pycld2

from data.errors import Refused
from data.records.document import Document

_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe-\U0010ffff]"
)  # CLD2 rejects them
_ENGLISH = re.compile(r"(?i) (?:the|shall|and|with|any|this|that|which|from|you|your) ")
_LOWER_CASE_WORD = re.compile(r" [^\W\dA-Z_]{2}")
_MIN_SENTENCE_BYTES = 50
_MIN_ENGLISH_SHARE = 0.25


def check_language(document: Document) -> list[str]:
    """Refuses a text in another language, and names the part of an English one that is."""
    amounts: Counter[str] = Counter()
    first: int | None = None
    for start, end, language in _foreign_sentences(document):
        amounts[language] += end - start
        first = start if first is None else first
    if first is None:
        return _check_whole(document)
    languages = " and ".join(language for language, _ in amounts.most_common(2))
    share = amounts.total() / sum(end - start for start, end in document.sentences)
    if share > 1 - _MIN_ENGLISH_SHARE:
        raise _refusal(languages)
    _check_whole(document)
    opening = document.quote(first, first + 40)
    where = f" ({opening.citation})" if opening.citation else ""
    words = " ".join(opening.text.split())
    return [
        f"About {max(share, 0.01):.0%} of the text is in {languages} and was not reviewed: “{words}…”{where}."
    ]


def _check_whole(document: Document) -> list[str]:
    """Catches a text whose sentences are each too short to tell."""
    sample = document.plain[:20_000]
    language = _language(sample)
    if language and len(_ENGLISH.findall(sample)) * 100 < len(sample.split()):
        raise _refusal(language)
    return []


def _foreign_sentences(document: Document) -> Iterator[tuple[int, int, str]]:
    for start, end in document.sentences:
        sentence = document.plain[start:end]
        if len(sentence.encode(errors="replace")) < _MIN_SENTENCE_BYTES:
            continue
        if len(sentence) < 400 and sentence.isascii() and _ENGLISH.search(sentence):
            continue
        if _is_prose(sentence) and (language := _language(sentence)):
            yield start, end, language


def _is_prose(sentence: str) -> bool:
    """Names and addresses are foreign in many an English contract."""
    letters = sum(map(str.isalpha, sentence[:200]))
    unspaced = letters > 12 * (sentence.count(" ", 0, 200) + 1)  # Chinese, Japanese, Thai
    shouted = sentence.isupper() and sentence.count(" ") >= 14 and letters > 0.7 * len(sentence[:200])
    lower_case = len(_LOWER_CASE_WORD.findall(sentence, 0, 400))
    return unspaced or shouted or lower_case >= max(5, 0.4 * len(sentence[:400].split()))


def _language(text: str) -> str | None:
    """The text's language, if it surely is not English."""
    reliable, _, guesses = pycld2.detect(_UNPRINTABLE.sub(" ", text), isPlainText=True)
    name, code, percent, _ = guesses[0]
    foreign = reliable and code not in ("en", "un", "sco") and percent >= 50
    return str(name).title().replace("Chineset", "Chinese") if foreign else None


def _refusal(language: str) -> Refused:
    return Refused(f"The text is in {language}. Only contracts in English can be reviewed.")
