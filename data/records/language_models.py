"""Which language models the agents consult, and how."""

from typing import Literal

from data.records.base import Record, StageName

Mode = Literal["orchestrated", "field_agents", "retrieval", "naive"]
Retrieval = Literal["bm25", "embeddings", "hybrid"]


class LanguageModels(Record):
    """Part of a review's identity, and stored with it: so it never holds a key."""

    by_stage: dict[StageName, str]
    base_url: str | None = None
    mode: Mode = "orchestrated"
    """How `extract` uses its model."""
    retrieval: Retrieval = "hybrid"
    context_tokens: int = 8192
    """The server's context size: a prompt and its reply must fit in it together."""
