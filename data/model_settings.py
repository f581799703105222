"""The settings for language models."""

import os
from collections.abc import Mapping

from pydantic_settings import BaseSettings

from data.records.base import STAGE_NAMES, StageName
from data.records.language_models import LanguageModels


class ModelSettings(BaseSettings):
    model: str | None = None

    def language_models(self, chosen: Mapping[StageName, str]) -> LanguageModels | None:
        """None until the user names a model. `chosen` comes from a workflow spec, and outranks settings."""
        by_stage = {stage: model for stage in STAGE_NAMES[1:] if (model := chosen.get(stage, self.model))}
        base_url = os.environ.get("OPENAI_BASE_URL")
        return LanguageModels(by_stage=by_stage, base_url=base_url) if by_stage else None
