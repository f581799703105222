"""The settings for language models."""

import os
from collections.abc import Mapping

from pydantic import Field, HttpUrl, PositiveFloat, PositiveInt, ValidationError
from pydantic_settings import BaseSettings

from data.errors import UsageError
from data.records.base import STAGE_NAMES, StageName
from data.records.language_models import LanguageModels, Mode, Retrieval


class ModelSettings(BaseSettings):
    model: str | None = None
    extract_model: str | None = None
    risk_model: str | None = None
    compliance_model: str | None = None
    negotiate_model: str | None = None
    memo_model: str | None = None

    mode: Mode = "orchestrated"
    retrieval: Retrieval = "hybrid"
    context_tokens: int = Field(8192, ge=4096)

    # These can delay a review but not change it, so they are no part of its identity.
    concurrent_calls: int = Field(8, ge=1, le=256)
    token_budget: PositiveInt | None = None
    model_timeout_seconds: PositiveFloat = 120
    model_retries: int = Field(2, ge=0, le=10)

    def language_models(self, chosen: Mapping[StageName, str]) -> LanguageModels | None:
        """None until the user names a model. `chosen` comes from a workflow spec, and outranks settings."""
        by_stage = {
            stage: model
            for stage in STAGE_NAMES[1:]
            if (model := chosen.get(stage) or getattr(self, f"{stage}_model") or self.model)
        }
        if not by_stage:
            return None
        return LanguageModels(
            by_stage=by_stage,
            base_url=base_url(),
            mode=self.mode,
            retrieval=self.retrieval,
            context_tokens=self.context_tokens,
        )


def base_url() -> str | None:
    """The address is stored with each review, so it may hold no secret."""
    if not (address := os.environ.get("OPENAI_BASE_URL", "").strip()):
        return None
    try:
        url = HttpUrl(address)
    except ValidationError:
        raise UsageError("OPENAI_BASE_URL must be an address such as http://127.0.0.1:8000/v1.") from None
    if url.username or url.password or url.query:
        raise UsageError("OPENAI_BASE_URL may hold no password or query. Put the key in OPENAI_API_KEY.")
    return address.rstrip("/")
