"""Rebuild the reader of facts: the sieve and the encoder."""

import random
from pathlib import Path

from evaluation.fact_accuracy import measure_facts
from evaluation.training import encoder
from evaluation.training.fact_labels import is_held_out, real_examples, written_examples
from evaluation.training.sieve import train_sieve

EPOCHS = 11
CHECKPOINT_FILE = "encoder_checkpoint.pt"
_MEANING_PASSAGES = 8000


def train(corpus: Path, out: Path) -> dict[str, float]:
    """Returns the figures on the held-out companies. An interrupted run goes on from its checkpoint."""
    labelled = [*real_examples(corpus), *written_examples()]
    examples = [example for example in labelled if not is_held_out(example)]
    train_sieve(examples, out)
    network = encoder.fine_tune(examples, out / CHECKPOINT_FILE, EPOCHS)
    texts = [example.text.partition("| ")[2] for example in examples]
    encoder.fit_meaning(network, random.Random(0).sample(texts, min(len(texts), _MEANING_PASSAGES)))
    encoder.export(network, out)
    (out / CHECKPOINT_FILE).unlink()
    return measure_facts([example for example in labelled if is_held_out(example)], out)
