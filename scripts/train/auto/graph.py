"""Builds the ONNX graph of a stage, node by node."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from auto.networks import CLASSES

FUSED = "com.microsoft"
# Seven bits: on processors without VNNI, sums of eight-bit products saturate.
WEIGHT_LIMIT = 63


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.initialisers: list[TensorProto] = []
        self.added = 0

    def add(self, operator: str, *inputs: str, out: str = "", **attributes: Any) -> str:  # noqa: ANN401
        out = out or f"{operator}_{self.added}"
        self.added += 1
        self.nodes.append(helper.make_node(operator, inputs, [out], **attributes))
        return out

    def constant(self, value: NDArray[Any]) -> str:
        tensor = numpy_helper.from_array(value, f"constant_{len(self.initialisers)}")
        self.initialisers.append(tensor)
        return str(tensor.name)

    def integers(self, *values: int) -> str:
        return self.constant(np.array(values, dtype=np.int64))

    def branch(self, first_node: int, result: str) -> onnx.GraphProto:
        """Takes the nodes from `first_node` on out of the graph, as one arm of an If."""
        nodes, self.nodes = self.nodes[first_node:], self.nodes[:first_node]
        output = helper.make_tensor_value_info(result, TensorProto.FLOAT, None)
        return helper.make_graph(nodes, result, [], [output])

    def save(self, name: str, batch: int | str, path: Path) -> None:
        describe = helper.make_tensor_value_info
        inputs = [describe("ids", TensorProto.INT32, [batch, "tokens"])]
        outputs = [
            describe("probabilities", TensorProto.FLOAT, [batch, CLASSES]),
            describe("attributions", TensorProto.FLOAT, [batch, "tokens"]),
        ]
        model = helper.make_model(
            helper.make_graph(self.nodes, name, inputs, outputs, self.initialisers),
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(FUSED, 1)],
            ir_version=10,
        )
        path.write_bytes(model.SerializeToString())
