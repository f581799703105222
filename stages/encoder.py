"""Sentence embeddings from a small pretrained encoder, run with ONNX Runtime.

It handles about 300 sentences a CPU second, so callers shortlist first.
"""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from data.errors import SmallprintError

MODEL = "Xenova/all-MiniLM-L6-v2"
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
FOLDER_VARIABLE = "SMALLPRINT_ENCODER"
MAX_TOKENS = 192
DIMENSIONS = 384


def encoder_folder() -> Path:
    """Where the model and its tokenizer are: the user's folder, else Hugging Face's cache, fetched once."""
    if folder := os.environ.get(FOLDER_VARIABLE):
        if not all(Path(folder, name).is_file() for name in FILES):
            raise SmallprintError(f"The encoder folder {folder} must hold {' and '.join(FILES)}.")
        return Path(folder).absolute()

    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    def fetch(name: str) -> Path:
        cached = try_to_load_from_cache(MODEL, name)
        return Path(cached if isinstance(cached, str) else hf_hub_download(MODEL, name))

    try:
        _, tokenizer_path = map(fetch, FILES)
        return tokenizer_path.parent
    except OSError as error:
        raise SmallprintError(
            f"Can't download the encoder {MODEL} from Hugging Face. Connect once, or set "
            f"{FOLDER_VARIABLE} to a folder that holds {' and '.join(FILES)}. ({error})"
        ) from error


@cache
def _load() -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer, Truncation

    folder = encoder_folder()
    model_path, tokenizer_path = (folder / name for name in FILES)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # contracts are already spread over the cores
    session = onnxruntime.InferenceSession(model_path, options, providers=["CPUExecutionProvider"])
    tokenizer = Tokenizer.from_file(str(tokenizer_path))
    tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=MAX_TOKENS)
    return session, tokenizer.compile()


def embed(texts: Sequence[str]) -> NDArray[np.float32]:
    """One unit vector a text, so that a dot product is a cosine.

    Texts run one at a time: the model quantises over its whole input, so a batch would make a text's
    vector depend on its neighbours.
    """
    vectors = np.zeros((len(texts), DIMENSIONS), dtype=np.float32)
    for row, text in enumerate(texts):
        session, tokenizer = _load()
        ids = np.array([tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = session.run(None, inputs)[0][0].mean(axis=0)
        vectors[row] = mean / np.linalg.norm(mean)
    return vectors
