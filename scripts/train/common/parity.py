"""Checks an exported graph against the trained model, and records its known answers."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

Tensors = Mapping[str, NDArray[Any]]
Case = tuple[Tensors, Tensors]
"""The inputs of one example, and the outputs that the trained model gave for them."""


def differences(graph: Path, cases: Sequence[Case]) -> NDArray[np.float64]:
    """For each case, the largest difference between the graph's outputs and the trained model's."""
    session = onnxruntime.InferenceSession(graph, providers=["CPUExecutionProvider"])
    worst = []
    for inputs, expected in cases:
        outputs = session.run(list(expected), dict(inputs))
        pairs = zip(outputs, expected.values(), strict=True)
        worst.append(max(np.abs(got - wanted).max() for got, wanted in pairs))
    return np.array(worst, dtype=np.float64)


def check_parity(graph: Path, cases: Sequence[Case], tolerance: float) -> float:
    """Stops the run if the graph strays from the trained model; gives the largest difference."""
    worst = float(differences(graph, cases).max())
    if not worst <= tolerance:
        raise SystemExit(f"{graph.name} differs from the trained model by {worst:.4f}.")
    print(f"{graph.name} agrees with the trained model within {worst:.4f} on {len(cases)} examples")
    return worst


def known_answer(case: Case) -> dict[str, Any]:
    """A case in the form of a manifest's `graph.knownAnswers`."""
    inputs, outputs = case
    return {
        "inputs": {
            name: {"type": value.dtype.name, "dims": value.shape, "data": value.ravel().tolist()}
            for name, value in inputs.items()
        },
        "outputs": {
            name: value.astype(np.float64).ravel().round(5).tolist()
            for name, value in outputs.items()
        },
    }
