"""Cross-validation by contract, so that a later model learns from scores like those of unseen contracts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

FOLDS = 5

Case = TypeVar("Case")
Model = TypeVar("Model")


@dataclass(frozen=True)
class Fitted(Generic[Model]):
    final: Model
    """Fitted on every contract."""
    unseen: list[Model]
    """For each contract, a model that was fitted without it."""


def fit_folds(fit: Callable[[Sequence[Case]], Model], cases: Sequence[Case]) -> Fitted[Model]:
    """`cases` holds what each contract gives a model to learn from."""
    models = [fit([case for i, case in enumerate(cases) if i % FOLDS != fold]) for fold in range(FOLDS)]
    return Fitted(fit(cases), [models[i % FOLDS] for i in range(len(cases))])
