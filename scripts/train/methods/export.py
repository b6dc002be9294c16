"""Exports a trained model, and checks that the graphs agree with it."""

import io
import shutil
import warnings
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn

from common.fitting import best_device
from common.parity import Case, differences, known_answer
from methods.base import WEIGHTS
from methods.graph import OWN_WEIGHTS, Rewriter, index_base, store
from methods.job import Example, Job

AXES = {0: "batch", 1: "tokens"}
CHECKED_EXAMPLES = 24
MEAN_DIFFERENCE = 0.03
"""Of probabilities. Single examples near the boundary may move further under int8."""


class Exported(nn.Module):
    """Gives the outputs that the product reads: a two-class model scores spam as 0."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        logits, attributions = self.model(ids.long())
        scores = logits.softmax(1)
        if scores.shape[1] == 2:
            scores = torch.cat([scores[:, :1], scores[:, :1] * 0, scores[:, 1:]], 1)
        return scores, attributions


def trace(model: Exported, ids: Tensor) -> onnx.ModelProto:
    buffer = io.BytesIO()
    # This exporter leaves each weight whole and named, as byte ranges of a base need.
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            model,
            (ids,),
            buffer,  # type: ignore[arg-type]
            dynamo=False,
            export_params=False,
            do_constant_folding=False,
            opset_version=17,
            input_names=["ids"],
            output_names=["probabilities", "attributions"],
            dynamic_axes={"ids": AXES, "probabilities": {0: "batch"}, "attributions": AXES},
        )
    return onnx.load_from_string(buffer.getvalue())


@torch.no_grad()
def export(job: Job, trained: nn.Module, examples: list[Example], *, int8: bool) -> dict[str, Any]:
    """Writes the graphs and weights into the job's folder, and describes them for the manifest."""
    model = Exported(trained).cpu().eval()
    chosen = examples[:: max(1, len(examples) // CHECKED_EXAMPLES)][:CHECKED_EXAMPLES]
    inputs = [torch.tensor([example.ids], dtype=torch.int32) for example in chosen]
    cases: list[Case] = [
        ({"ids": ids.numpy()}, {"probabilities": model(ids)[0].numpy()}) for ids in inputs
    ]
    weightless = trace(model, max(inputs, key=Tensor.numel))
    state = model.state_dict()
    weights = {entry.name: state[entry.name] for entry in weightless.graph.input[1:]}

    base = {}
    if job.settings.get("rank"):
        # ONNX Runtime follows no link out of a graph's folder.
        shutil.copyfile(Path(job["base"]["folder"]) / WEIGHTS, job.folder / WEIGHTS)
        base = index_base(job.folder / WEIGHTS)
    places = store(weights, job.folder, base, compact=job.settings.get("compact", False))

    graphs = {"cpu": "model.onnx", "gpu": "model.onnx"}
    if int8:
        graphs["cpu"] = "model-int8.onnx"
    errors = {}
    for name in dict.fromkeys(graphs.values()):
        rewriter = Rewriter(weights, places, int8=name != graphs["gpu"])
        onnx.save(rewriter.rewrite(weightless), job.folder / name)
        errors[name] = differences(job.folder / name, cases)
        if not errors[name].mean() <= MEAN_DIFFERENCE:
            raise SystemExit(f"{name} differs from the trained model by {errors[name].mean():.3f}.")

    # The steadiest example of each class, so that only a real fault fails the check on loading.
    steadiest = sum(errors.values()).argsort()[::-1]  # type: ignore[union-attr]
    known = {chosen[index].label: cases[index] for index in steadiest}
    answers = [known_answer(case) for case in known.values()]
    return {
        "files": [*errors, OWN_WEIGHTS],
        "usesBase": any(place.file == WEIGHTS for place in places.values()),
        "graph": {**graphs, "tolerance": 0.1, "knownAnswers": answers},
        "checked": len(cases),
        "differences": {name: [error.mean(), error.max()] for name, error in errors.items()},
        "device": best_device().type,
    }
