"""Features for concepts that meet in a sentence, however far apart and in whichever words."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from data.knowledge import WEIGHTS, load_yaml
from stages.linear import BITS, ngrams


def concept_pairs(words: csr_array) -> csr_array:
    """For rows of `ngrams`, rows of the same width that mark each concept and each pair of concepts."""
    concept_of, width = _concepts()
    count = words.shape[0]
    present = np.zeros((count, width + 1), dtype=bool)
    present[np.repeat(np.arange(count), np.diff(words.indptr)), concept_of[words.indices]] = True
    rows, first = np.nonzero(present[:, 1:])
    held, second = np.nonzero(present[rows, 1:] & (np.arange(width) >= first[:, None]))
    cells = (rows[held].astype(np.int32), (first[held] * width + second).astype(np.int32))
    return csr_array((np.ones(len(held), dtype=np.float32), cells), shape=words.shape)


@cache
def _concepts() -> tuple[NDArray[np.uint8], int]:
    """Each n-gram's concept, counting from 1, and how many concepts there are."""
    concepts = load_yaml(WEIGHTS / "clauses_concepts.yaml")
    concept_of = np.zeros(2**BITS, dtype=np.uint8)
    for number, listed in enumerate(concepts.values(), 1):
        phrases = listed.split(", ")
        concept_of[ngrams([phrase for phrase in phrases if " " not in phrase]).indices] = number
        pairs = [phrase for phrase in phrases if " " in phrase]
        concept_of[(ngrams(pairs) - ngrams(pairs, longest=1)).indices] = number
    return concept_of, len(concepts)
