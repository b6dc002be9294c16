"""Writes the fast stage as an ONNX graph whose convolution is one product of whole numbers."""

from pathlib import Path

import numpy as np
import torch
from onnx import TensorProto
from torch import Tensor

from auto.base import quantise
from auto.graph import WEIGHT_LIMIT, Graph
from auto.networks import FastNetwork

ZERO = 128
END = 2**31
# Attributions take a quarter of the time, and none are shown for mail that is this legitimate.
PLAINLY_LEGITIMATE = 0.9


class FastGraph(Graph):
    def __init__(self, network: FastNetwork) -> None:
        super().__init__()
        self.cnn = network.cnn
        narrowed, votes = network.look_up(torch.arange(len(network.words)))
        ids = self.add("Reshape", "ids", self.integers(-1))
        self.matches = self.convolve(ids, narrowed)
        self.votes = self.add("Gather", self.floats(votes), ids)
        self.length = self.add("Shape", ids)
        self.root = self.add("Sqrt", self.add("Cast", self.length, to=TensorProto.FLOAT))

    def floats(self, value: Tensor) -> str:
        return self.constant(value.detach().contiguous().numpy())

    def convolve(self, ids: str, narrowed: Tensor) -> str:
        """Tokens x filters, in units of `self.scales` and without the bias."""
        columns, column_scales = quantise(narrowed.T)
        # The last row stands for the nothing beyond both ends.
        table = np.pad(columns.T.astype(np.int16), ((0, 1), (0, 0))) + ZERO
        filters = self.cnn.convolution.weight * torch.from_numpy(column_scales)[:, None]
        weights, self.scales = quantise(filters.transpose(1, 2).flatten(1), WEIGHT_LIMIT)

        beyond = self.constant(np.array([len(narrowed)], dtype=np.int32))
        padded = self.add("Concat", beyond, ids, beyond, axis=0)
        rows = self.add("Gather", self.constant(table.astype(np.uint8)), padded)
        shifted = [
            self.add("Slice", rows, self.integers(start), self.integers(end))
            for start, end in ((0, -2), (1, -1), (2, END))
        ]
        windows = self.add("Concat", *shifted, axis=1)
        zero = self.constant(np.array(ZERO, dtype=np.uint8))
        return self.add("MatMulInteger", windows, self.constant(weights.T.copy()), zero)

    def decide(self) -> None:
        cnn = self.cnn
        assert cnn.convolution.bias is not None
        self.best = self.add("ReduceMax", self.matches, self.integers(0))
        scaled = self.add(
            "Mul", self.add("Cast", self.best, to=TensorProto.FLOAT), self.constant(self.scales)
        )
        self.pooled = self.add("Relu", self.add("Add", scaled, self.floats(cnn.convolution.bias)))
        weighed = [self.floats(cnn.hidden.weight.T), self.floats(cnn.hidden.bias)]
        self.hidden = self.add("Relu", self.add("Gemm", self.pooled, *weighed))
        weighed = [self.floats(cnn.output.weight.T), self.floats(cnn.output.bias)]
        self.found = self.add("Gemm", self.hidden, *weighed)
        voted = self.add("Div", self.add("ReduceSum", self.votes, self.integers(0)), self.root)
        half = self.floats(torch.tensor(0.5))
        self.logits = self.add("Mul", self.add("Add", self.found, voted), half)
        self.add("Softmax", self.logits, out="probabilities")

    def unwanted_shares(self, logits: str) -> str:
        bounds = self.integers(1), self.integers(END), self.integers(1)
        return self.add("Softmax", self.add("Slice", logits, *bounds))

    def explain(self) -> str:
        """The push of `TextCnn.explain`, and each word's vote against legitimate."""
        cnn = self.cnn
        against = self.floats(cnn.output.weight[1:] - cnn.output.weight[:1])
        margin = self.add("MatMul", self.unwanted_shares(self.found), against)
        active = self.add("Mul", margin, self.add("Sign", self.hidden))
        slope = self.add("MatMul", active, self.floats(cnn.hidden.weight))
        peaks = self.add("Cast", self.add("Equal", self.matches, self.best), to=TensorProto.FLOAT)
        centres = self.add("Gemm", self.add("Mul", slope, self.pooled), peaks, transB=1)
        spread = self.add(
            "AveragePool",
            self.add("Unsqueeze", centres, self.integers(0)),
            kernel_shape=[3],
            pads=[1, 1],
            count_include_pad=1,
        )
        away = self.floats(torch.tensor([[-1.0, 1, 0], [-1, 0, 1]]))
        direction = self.add("MatMul", self.unwanted_shares(self.logits), away)
        leaning = self.add("Div", self.add("Gemm", direction, self.votes, transB=1), self.root)
        return self.add("Add", self.add("Squeeze", spread, self.integers(0)), leaning)


def write_fast_graph(network: FastNetwork, path: Path) -> None:
    graph = FastGraph(network)
    graph.decide()
    legitimate = graph.add("Gather", "probabilities", graph.integers(0), axis=1)
    in_question = graph.add(
        "Less", legitimate, graph.floats(torch.tensor(PLAINLY_LEGITIMATE + 1e-4))
    )
    first = len(graph.nodes)
    explained = graph.branch(first, graph.explain())
    zeros = graph.branch(first, graph.add("ConstantOfShape", graph.add("Shape", "ids")))
    graph.add("If", in_question, out="attributions", then_branch=explained, else_branch=zeros)
    graph.save("auto-fast", 1, path)
