"""Loads the PP-OCR networks that RapidOCR ships. Its own wrappers take a second to import."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any
from unicodedata import east_asian_width

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto
from onnx.helper import make_node, make_opsetid
from onnx.numpy_helper import from_array, to_array

from stages.read.pdf.ink import Pixels

_FINDER, _READER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"
_RUNTIME = "com.microsoft"
"""The domain of ONNX Runtime's own operators."""
_MIXER = ["Conv", "Add", "Identity", "Identity", "Div", "Erf", "Add", "Mul", "Mul", "Conv", "Add"]
"""Two 1x1 convolutions with a GELU between them. Such blocks are most of the reader's work."""
_MAX_WEIGHT = 63
"""Seven bits: with eight, sums overflow on processors without VNNI."""


@dataclass(frozen=True)
class Network:
    session: onnxruntime.InferenceSession
    alphabet: list[str]
    """What each of a reader's outputs stands for. The first is a blank."""

    def run(self, pixels: Pixels) -> NDArray[np.float32]:
        channel = pixels.astype(np.float32) / 127.5 - 1
        return np.asarray(self.session.run(None, {"x": np.stack([channel] * 3)[None]})[0][0])


@cache
def finder() -> Network:
    """Gives each pixel its chance of lying in the core of a line of text."""
    return Network(_session(_shipped(_FINDER)), [])


@cache
def full_reader() -> Network:
    """Gives each step along a line its chance of being each character."""
    session = _session(_shipped(_READER))
    return Network(session, _alphabet(session.get_modelmeta().custom_metadata_map["character"]))


@cache
def quick_reader() -> Network:
    """The same in integer arithmetic and without the 17,000 East Asian characters."""
    model = onnx.load_from_string(_shipped(_READER))
    alphabet = _alphabet(model.metadata_props[0].value)
    kept = [index for index, letter in enumerate(alphabet) if not letter or east_asian_width(letter) != "W"]
    weights = {tensor.name: tensor for tensor in model.graph.initializer}
    for tensor in weights.values():
        if tensor.dims[-1:] == [len(alphabet)]:
            tensor.CopyFrom(from_array(to_array(tensor)[..., kept], tensor.name))
    model.graph.output[0].type.tensor_type.ClearField("shape")
    model.graph.ClearField("value_info")
    nodes = list(model.graph.node)
    for start in reversed(range(len(nodes))):
        block = slice(start, start + len(_MIXER))
        if [node.op_type for node in nodes[block]] == _MIXER:
            nodes[block] = _integer_mixer(nodes[block], weights)
    model.graph.ClearField("node")
    model.graph.node.extend(nodes)
    model.opset_import.append(make_opsetid(_RUNTIME, 1))
    return Network(_session(model.SerializeToString()), [alphabet[index] for index in kept])


def _integer_mixer(block: list[NodeProto], weights: dict[str, TensorProto]) -> Iterator[NodeProto]:
    """As matrix products: ONNX Runtime's own quantiser makes integer convolutions, which are slow."""
    source, result = block[0].input[0], block[-1].output[0]
    turned, wide, active, narrow = (f"{result}.{step}" for step in range(4))
    yield make_node("Transpose", [source], [turned], perm=[0, 2, 3, 1])
    yield from _integer_product(turned, wide, weights[block[0].input[1]], weights[block[1].input[1]])
    yield make_node("Gelu", [wide], [active], domain=_RUNTIME)
    yield from _integer_product(active, narrow, weights[block[-2].input[1]], weights[block[-1].input[1]])
    yield make_node("Transpose", [narrow], [result], perm=[0, 3, 1, 2])


def _integer_product(source: str, result: str, kernel: TensorProto, bias: TensorProto) -> Iterator[NodeProto]:
    matrix = to_array(kernel)[:, :, 0, 0].T
    scales = np.abs(matrix).max(axis=0) / _MAX_WEIGHT + 1e-12
    constants: dict[str, NDArray[Any]] = {
        f"{result}.matrix": np.round(matrix / scales).astype(np.int8),
        f"{result}.scales": scales,
        f"{result}.zeros": np.zeros(len(scales), np.int8),
        f"{result}.bias": to_array(bias).ravel(),
    }
    for name, values in constants.items():
        yield make_node("Constant", [], [name], value=from_array(values))
    yield make_node("DynamicQuantizeMatMul", [source, *constants], [result], domain=_RUNTIME)


def _alphabet(characters: str) -> list[str]:
    return ["", *characters.split("\n"), " "]


def _shipped(name: str) -> bytes:
    return (files("rapidocr") / "models" / name).read_bytes()


def _session(model: bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # no two lines have the same width
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
