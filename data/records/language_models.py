"""Which language models the agents consult."""

from data.records.base import Record, StageName


class LanguageModels(Record):
    """Part of a review's identity, and stored with it: so it never holds a key."""

    by_stage: dict[StageName, str]
    base_url: str | None = None
