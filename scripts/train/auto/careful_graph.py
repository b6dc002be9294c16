"""Writes the careful stage as two ONNX graphs that share one file of int8 weights.

The CPU's graph multiplies in int8 with ONNX Runtime's fused operators. The accelerators' graph uses
standard operators and widens the same weights to float16, once, as it loads.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto
from torch import Tensor

from auto.base import quantise
from auto.graph import FUSED, WEIGHT_LIMIT, Graph
from auto.networks import HEADS, NORM_EPSILON, WIDTH, Encoder

WEIGHTS_FILE = "weights.bin"
ALIGNMENT = 4096


class CarefulGraph(Graph):
    """`stored` gathers the bytes of the weights file, for both graphs alike."""

    def __init__(self, weights: dict[str, Tensor], *, for_cpu: bool) -> None:
        super().__init__()
        self.weights = weights
        self.for_cpu = for_cpu
        self.stored = bytearray()

    def constant(self, value: NDArray[Any]) -> str:
        name = super().constant(value)
        if value.nbytes >= ALIGNMENT * 8:
            tensor = self.initialisers[-1]
            self.stored += bytes(-len(self.stored) % ALIGNMENT)
            onnx.external_data_helper.set_external_data(
                tensor, WEIGHTS_FILE, len(self.stored), value.nbytes
            )
            self.stored += tensor.raw_data
            tensor.ClearField("raw_data")
        return name

    def narrowed(self, value: str) -> str:
        return value if self.for_cpu else self.add("Cast", value, to=TensorProto.FLOAT16)

    def weight(self, name: str) -> str:
        return self.constant(self.weights[name].numpy())

    def linear(self, states: str, name: str) -> str:
        values, scales = quantise(self.weights[f"{name}.weight"], WEIGHT_LIMIT)
        matrix, scale = self.constant(np.ascontiguousarray(values.T)), self.constant(scales)
        bias = self.weight(f"{name}.bias")
        if self.for_cpu:
            return self.add("DynamicQuantizeMatMul", states, matrix, scale, "", bias, domain=FUSED)
        widened = self.add("Mul", self.add("Cast", matrix, to=TensorProto.FLOAT), scale)
        return self.add(
            "Add", self.add("MatMul", states, self.narrowed(widened)), self.narrowed(bias)
        )

    def norm(self, states: str, residual: str, name: str) -> str:
        scale, bias = (self.narrowed(self.weight(f"{name}.{part}")) for part in ("weight", "bias"))
        summed = self.add("Add", states, residual)
        return self.add("LayerNormalization", summed, scale, bias, epsilon=NORM_EPSILON)

    def attend(self, projected: str) -> str:
        size = WIDTH // HEADS
        heads = self.add("Reshape", projected, self.integers(0, 0, 3 * HEADS, size))

        def role(index: int, order: list[int]) -> str:
            bounds = self.integers(index * HEADS), self.integers((index + 1) * HEADS)
            part = self.add("Slice", heads, *bounds, self.integers(2))
            return self.add("Transpose", part, perm=order)

        factor = self.narrowed(self.constant(np.array(size**-0.5, dtype=np.float32)))
        query = self.add("Mul", role(0, [0, 2, 1, 3]), factor)
        shares = self.add("Softmax", self.add("MatMul", query, role(1, [0, 2, 3, 1])))
        mixed = self.add("MatMul", shares, role(2, [0, 2, 1, 3]))
        joined = self.add("Transpose", mixed, perm=[0, 2, 1, 3])
        return self.add("Reshape", joined, self.integers(0, 0, WIDTH))

    def embed(self, words: Tensor) -> str:
        values, scales = quantise(words)
        rows = self.add(
            "Cast", self.add("Gather", self.constant(values), "ids"), to=TensorProto.FLOAT
        )
        scaled = self.add("Mul", rows, self.add("Gather", self.constant(scales[:, None]), "ids"))
        length = self.add("Shape", "ids", start=1)
        positions = self.add("Slice", self.weight("positions"), self.integers(0), length)
        return self.norm(self.narrowed(scaled), self.narrowed(positions), "norm")

    def decide(self, states: str) -> None:
        def head(name: str) -> str:
            matrix = self.constant(self.weights[f"{name}.weight"].numpy().T.copy())
            return self.add("Add", self.add("MatMul", wide, matrix), self.weight(f"{name}.bias"))

        wide = self.add("Cast", states, to=TensorProto.FLOAT)
        votes = self.add("Mul", self.add("Softmax", head("say"), axis=1), head("vote"))
        logits = self.add("ReduceSum", votes, self.integers(1), keepdims=0)
        self.add("Softmax", logits, out="probabilities")
        away_from_legitimate = self.constant(np.array([-1, 0.5, 0.5], dtype=np.float32))
        self.add("MatMul", votes, away_from_legitimate, out="attributions")


def write_careful_graph(encoder: Encoder, path: Path, *, for_cpu: bool) -> None:
    graph = CarefulGraph(encoder.state_dict(), for_cpu=for_cpu)
    states = graph.embed(encoder.words)
    for index in range(len(encoder.layers)):
        layer = f"layers.{index}"
        mixed = graph.attend(graph.linear(states, f"{layer}.project"))
        states = graph.norm(
            graph.linear(mixed, f"{layer}.attended"), states, f"{layer}.attention_norm"
        )
        inner = graph.add("Gelu", graph.linear(states, f"{layer}.expand"), approximate="tanh")
        states = graph.norm(
            graph.linear(inner, f"{layer}.contract"), states, f"{layer}.output_norm"
        )
    graph.decide(states)
    graph.save("auto-careful", "batch", path)
    path.with_name(WEIGHTS_FILE).write_bytes(graph.stored)
