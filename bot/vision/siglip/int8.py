"""A tower's layers as an 8-bit ONNX graph, three times as fast on a CPU as the original.

ONNX Runtime's own quantizer scales a whole picture by one number. A few of SigLIP's patches have
activations hundreds of times the rest, so that leaves noise. Here each patch has its own scale.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from bot.vision.arrays import Floats
from bot.vision.siglip.checkpoint import Tower

_MIDDLE = np.uint8(128)


class _Graph:
    def __init__(self, *, is_signed: bool) -> None:
        self._is_signed = is_signed
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def op(self, kind: str, *inputs: object, **attributes: object) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: object) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def linear(self, x: str, weight: Floats, bias: Floats) -> str:
        steps = np.maximum(np.abs(weight).max(1), 1e-12) / 127
        zero = np.int8(0) if self._is_signed else _MIDDLE
        whole = (np.round(weight.T / steps) + zero).astype(zero.dtype)
        largest = self.op("Max", self.op("ReduceMax", self.op("Abs", x), [-1]), np.float32(1e-12))
        step = self.op("Div", largest, np.float32(127))
        x = self.op("QuantizeLinear", self.op("Div", x, step), np.float32(1), _MIDDLE)
        scales = (np.float32(1), steps, _MIDDLE, np.full(len(steps), zero))
        x = self.op("MatMulIntegerToFloat", x, whole, *scales, domain="com.microsoft")
        return self.op("Add", self.op("Mul", x, step), bias)

    def compile(self, output: str, threads: int) -> Callable[[Floats], Floats]:
        ends = [[helper.make_tensor_value_info(name, TensorProto.FLOAT, None)] for name in ("x", output)]
        graph = helper.make_graph(self._nodes, "siglip", *ends, self._constants)
        sets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        model = helper.make_model(graph, opset_imports=sets, ir_version=9).SerializeToString()
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        return lambda x: session.run(None, {"x": x.astype(np.float32)})[0]


@cache
def _signed_is_exact() -> bool:
    """Signed weights are faster, but their sums overflow on x86 processors without VNNI."""
    graph, ones = _Graph(is_signed=True), np.ones((64, 64), np.float32)
    sums = graph.compile(graph.linear("x", ones, np.zeros(64, np.float32)), 1)(ones)
    return bool(np.allclose(sums, 64, rtol=0.01))


def _normal(graph: _Graph, tower: Tower, x: str, name: str) -> str:
    scale, shift = tower[f"{name}.weight"], tower[f"{name}.bias"]
    return graph.op("LayerNormalization", x, scale, shift, epsilon=tower.epsilon)


def _dense(graph: _Graph, tower: Tower, x: str, name: str) -> str:
    return graph.linear(x, tower[f"{name}.weight"], tower[f"{name}.bias"])


def _attention(graph: _Graph, tower: Tower, x: str, name: str) -> str:
    def heads(part: str, order: list[int]) -> str:
        projected = _dense(graph, tower, x, f"{name}.{part}_proj")
        return graph.op("Transpose", graph.op("Reshape", projected, [0, 0, tower.heads, -1]), perm=order)

    scale = np.float32((len(tower[f"{name}.q_proj.bias"]) / tower.heads) ** -0.5)
    scores = graph.op("Mul", graph.op("MatMul", heads("q", [0, 2, 1, 3]), heads("k", [0, 2, 3, 1])), scale)
    mixed = graph.op("MatMul", graph.op("Softmax", scores), heads("v", [0, 2, 1, 3]))
    joined = graph.op("Reshape", graph.op("Transpose", mixed, perm=[0, 2, 1, 3]), [0, 0, -1])
    return _dense(graph, tower, joined, f"{name}.out_proj")


def _add_mlp(graph: _Graph, tower: Tower, x: str, normal: str, name: str) -> str:
    wide = _dense(graph, tower, _normal(graph, tower, x, normal), f"{name}.fc1")
    narrow = _dense(graph, tower, graph.op("Gelu", wide, approximate="tanh"), f"{name}.fc2")
    return graph.op("Add", x, narrow)


def compile_layers(tower: Tower, threads: int) -> Callable[[Floats], Floats]:
    """From embedded patches or words, [batch, length, width], to the last hidden state."""
    graph, x = _Graph(is_signed=_signed_is_exact()), "x"
    for number in range(tower.layers):
        name = f"encoder.layers.{number}"
        normal = _normal(graph, tower, x, f"{name}.layer_norm1")
        x = graph.op("Add", x, _attention(graph, tower, normal, f"{name}.self_attn"))
        x = _add_mlp(graph, tower, x, f"{name}.layer_norm2", f"{name}.mlp")
    last = "post_layernorm" if tower.kind == "vision" else "final_layer_norm"
    return graph.compile(_normal(graph, tower, x, last), threads)


def compile_head(tower: Tower, threads: int) -> Callable[[Floats], Floats]:
    """From pooled values, [count, width], to embeddings."""
    graph = _Graph(is_signed=_signed_is_exact())
    x = graph.op("MatMul", "x", tower["head.attention.out_proj.weight"].T)
    x = graph.op("Add", x, tower["head.attention.out_proj.bias"])
    return graph.compile(_add_mlp(graph, tower, x, "head.layernorm", "head.mlp"), threads)
