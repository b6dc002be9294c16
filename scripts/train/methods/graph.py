"""Gives a weightless ONNX graph its weights, as byte ranges of files beside it."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open
from torch import Tensor

OWN_WEIGHTS = "weights.bin"
LARGE = 50_000
"""Smaller tensors, such as adapters and biases, are never quantised or borrowed from the base."""
INT8_RANGE = 64
"""Seven bits, since processors without VNNI saturate on eight."""

HUB_TYPES = {"F32": TensorProto.FLOAT, "F16": TensorProto.FLOAT16, "BF16": TensorProto.BFLOAT16}


@dataclass(frozen=True)
class Stored:
    file: str
    offset: int
    length: int
    element: int

    def tensor(self, name: str, shape: torch.Size) -> TensorProto:
        tensor = TensorProto(name=name, data_type=self.element, dims=shape)
        tensor.data_location = TensorProto.EXTERNAL
        for key, value in ("location", self.file), ("offset", self.offset), ("length", self.length):
            tensor.external_data.add(key=key, value=str(value))
        return tensor


def digest(values: Tensor) -> bytes:
    return hashlib.sha256(values.float().contiguous().numpy().data).digest()


def index_base(path: Path) -> dict[bytes, Stored]:
    """Each tensor of a safetensors file by its content, as names differ between libraries."""
    with path.open("rb") as file:
        header_bytes = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(header_bytes))
    index = {}
    with safe_open(path, "pt") as tensors:
        for name, entry in header.items():
            if entry.get("dtype") in HUB_TYPES:
                start, end = entry["data_offsets"]
                element = HUB_TYPES[entry["dtype"]]
                stored = Stored(path.name, 8 + header_bytes + start, end - start, element)
                index[digest(tensors.get_tensor(name))] = stored
    return index


def row_scales(values: Tensor) -> Tensor:
    return values.abs().amax(1).clamp(min=1e-8) / INT8_RANGE


def store(
    weights: dict[str, Tensor], folder: Path, base: dict[bytes, Stored], *, compact: bool
) -> dict[str, Stored]:
    """Writes what the base does not hold: in half precision, or if `compact`, matrices as int8."""
    places = {}
    with (folder / OWN_WEIGHTS).open("wb") as file:
        for name, values in weights.items():
            large = values.numel() >= LARGE
            if large and (borrowed := base.get(digest(values))):
                places[name] = borrowed
                continue
            data, element = values.half(), TensorProto.FLOAT16
            if compact and large and values.dim() == 2:
                data = (values / row_scales(values)[:, None]).round().to(torch.int8)
                element = TensorProto.INT8
            file.write(bytes(-file.tell() % 16))
            places[name] = Stored(OWN_WEIGHTS, file.tell(), data.nbytes, element)
            file.write(data.contiguous().numpy().data)
    return places


class Rewriter:
    """ONNX Runtime folds the casts, transposes and quantising of weights on loading."""

    def __init__(self, weights: dict[str, Tensor], places: dict[str, Stored], int8: bool) -> None:
        self.weights, self.places, self.int8 = weights, places, int8
        self.nodes: list[onnx.NodeProto] = []
        self.constants: dict[str, TensorProto] = {}
        self.levelled: dict[str, tuple[str, str]] = {}

    def add(self, operator: str, *inputs: str, **attributes: int | list[int]) -> str:
        domain = "com.microsoft" if operator == "DynamicQuantizeMatMul" else ""
        output = f"w{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], domain=domain))
        self.nodes[-1].attribute.extend(helper.make_attribute(*pair) for pair in attributes.items())
        return output

    def constant(self, name: str, values: Tensor) -> str:
        self.constants[name] = numpy_helper.from_array(values.numpy(), name)
        return name

    def raw(self, name: str) -> str:
        self.constants[name] = self.places[name].tensor(name, self.weights[name].shape)
        return name

    def scales(self, name: str) -> str:
        return self.constant(f"{name}.scales", row_scales(self.weights[name]))

    def floats(self, name: str, rows: str | None = None) -> str:
        """A weight, or some of its rows, in single precision."""

        def pick(source: str) -> str:
            return self.add("Gather", source, rows) if rows else source

        values = pick(self.raw(name))
        if self.places[name].element != TensorProto.FLOAT:
            values = self.add("Cast", values, to=TensorProto.FLOAT)
        if self.places[name].element == TensorProto.INT8:
            last_axis = self.constant("last_axis", torch.tensor([-1]))
            scales = self.add("Unsqueeze", pick(self.scales(name)), last_axis)
            values = self.add("Mul", values, scales)
        return values

    def integer_product(self, values: str, name: str) -> str:
        if self.places[name].element == TensorProto.INT8:
            integers = self.raw(name)
        else:
            rows = len(self.weights[name])
            zeros = self.constant(f"zeros{rows}", torch.zeros(rows, dtype=torch.int8))
            quantised = self.floats(name), self.scales(name), zeros
            integers = self.add("QuantizeLinear", *quantised, axis=0)
        # Each token is quantised on its own scale: a few have values that would flatten the rest.
        if values not in self.levelled:
            peaks = self.add("ReduceMax", self.add("Abs", values), axes=[-1])
            self.levelled[values] = self.add("Div", values, peaks), peaks
        levelled, peaks = self.levelled[values]
        operands = levelled, self.add("Transpose", integers), self.scales(name)
        return self.add("Mul", self.add("DynamicQuantizeMatMul", *operands), peaks)

    def rewrite(self, weightless: onnx.ModelProto) -> onnx.ModelProto:
        transposed: dict[str, str] = {}
        for node in weightless.graph.node:
            inputs = list(node.input)
            weight = self.weights.get(inputs[0]) if inputs else None
            large = weight is not None and weight.numel() >= LARGE
            if node.op_type == "Transpose" and large and self.int8:
                transposed[node.output[0]] = inputs[0]
            elif node.op_type == "MatMul" and inputs[1] in transposed:
                self.integer_product(inputs[0], transposed[inputs[1]])
                self.nodes[-1].output[0] = node.output[0]
            elif node.op_type == "Gather" and large:
                self.floats(inputs[0], rows=inputs[1])
                self.nodes[-1].output[0] = node.output[0]
            else:
                ready = [self.floats(name) if name in self.weights else name for name in inputs]
                self.nodes.append(helper.make_node(node.op_type, ready, node.output))
                self.nodes[-1].attribute.extend(node.attribute)
        source = weightless.graph
        constants = list(self.constants.values())
        graph = helper.make_graph(self.nodes, "model", source.input[:1], source.output, constants)
        operators = [*weightless.opset_import, helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=weightless.ir_version)
