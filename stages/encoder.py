"""The one fine-tuned encoder, run with ONNX Runtime: a passage's facts, and its meaning for search.

It reads a few thousand words a CPU second, so callers shortlist first.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from data.knowledge import WEIGHTS

MODEL_FILE, TOKENIZER_FILE = "encoder.onnx", "encoder_tokenizer.json"
MAX_TOKENS = 320
DIMENSIONS = 384

Floats = NDArray[np.float32]


@cache
def _load(folder: Path) -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer, Truncation

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # contracts are already spread over the cores
    session = onnxruntime.InferenceSession(folder / MODEL_FILE, options, providers=["CPUExecutionProvider"])
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
    tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=MAX_TOKENS)
    return session, tokenizer.compile()


@lru_cache(maxsize=8192)
def _run(text: str, folder: Path) -> tuple[Floats, Floats]:
    """One at a time: the model quantises over its whole input, so in a batch neighbours would matter."""
    session, tokenizer = _load(folder)
    scores, meaning = session.run(None, {"ids": np.array([tokenizer.encode(text).ids], dtype=np.int64)})
    return scores[0], meaning[0] / np.linalg.norm(meaning)


def fact_scores(text: str, folder: Path = WEIGHTS) -> Floats:
    """The log-odds of each fact, in the catalogue's order."""
    return _run(text, folder)[0]


def embed(texts: Sequence[str]) -> Floats:
    """One unit vector a text, so that a dot product is a cosine."""
    return np.array([_run(text, WEIGHTS)[1] for text in texts], dtype=np.float32).reshape(-1, DIMENSIONS)
