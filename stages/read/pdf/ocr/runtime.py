"""Runs the networks of OCR, each on one thread."""

from typing import TypeAlias

import numpy as np
import onnxruntime
from numpy.typing import NDArray

Session: TypeAlias = onnxruntime.InferenceSession
Values = NDArray[np.float32]


def load(model: bytes) -> Session:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # no two lines have the same width
    options.log_severity_level = 3
    return Session(model, options, providers=["CPUExecutionProvider"])


def run(network: Session, values: Values) -> Values:
    """Each network has one input and one output, and is given a batch of one."""
    return np.asarray(network.run(None, {"x": values[None]})[0][0])
