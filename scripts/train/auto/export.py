"""Exports one stage and checks it against the trained model: `auto.export WORK STAGE FOLDER`."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from auto.base import load_base
from auto.careful_graph import write_careful_graph
from auto.examples import read_ids
from auto.fast_graph import write_fast_graph
from auto.networks import PADDING, Encoder
from auto.plan import Plan, read_plan
from common.parity import Case, check_parity, known_answer

PARITY_CASES = 200
# Rounding to int8 moves a doubtful score most. Known answers are the surest cases, and move least.
PARITY_TOLERANCE = {"fast": 0.03, "careful": 0.25}
KNOWN_TOLERANCE = 0.05

LogitsOf = Callable[[Tensor], Tensor]


def export_fast(words: Tensor, weights: dict[str, Tensor], plan: Plan, folder: Path) -> LogitsOf:
    network = plan.fast_network(words).eval()
    network.load_state_dict(weights)
    write_fast_graph(network, folder / "model.onnx")
    return lambda ids: network(ids).mean(0)


def export_careful(words: Tensor, weights: dict[str, Tensor], plan: Plan, folder: Path) -> LogitsOf:
    encoder = Encoder(words, layers=plan.careful_layers, inner=plan.careful_inner).eval()
    encoder.load_state_dict(weights)
    write_careful_graph(encoder, folder / "model.onnx", for_cpu=True)
    write_careful_graph(encoder, folder / "model.gpu.onnx", for_cpu=False)
    return lambda ids: encoder(ids)[0]


def cases_of(logits_of: LogitsOf, rows: Tensor) -> list[Case]:
    messages = [row[row != PADDING][None] for row in rows]
    return [
        ({"ids": ids.numpy()}, {"probabilities": logits_of(ids.long()).softmax(1).numpy()})
        for ids in messages
    ]


@torch.no_grad()
def main(work: Path, stage: str, folder: Path) -> None:
    plan = read_plan(work)
    folder.mkdir(parents=True, exist_ok=True)
    weights = torch.load(plan.checkpoints / "students.pt", map_location="cpu")[stage]
    export = export_fast if stage == "fast" else export_careful
    logits_of = export(load_base(work)["words"], weights, plan, folder)

    ids = read_ids(work)
    sample = ids[np.random.default_rng(plan.seed).choice(len(ids), PARITY_CASES)]
    tokens = plan.fast_tokens if stage == "fast" else plan.careful_tokens
    cases = cases_of(logits_of, sample[:, :tokens])
    graphs = {"cpu": "model.onnx"} | ({} if stage == "fast" else {"gpu": "model.gpu.onnx"})
    for name in graphs.values():
        check_parity(folder / name, cases, PARITY_TOLERANCE[stage])

    # Known answers ship in the manifest, so they come from the model-written mail alone.
    written = ids[torch.tensor(json.loads((work / "examples.json").read_bytes())["written"])]
    known = cases_of(logits_of, written[:: len(written) // PARITY_CASES, :tokens])
    surest = [max(known, key=lambda case: case[1]["probabilities"][0, k]) for k in (0, 2)]
    graph = {
        **graphs,
        "tolerance": KNOWN_TOLERANCE,
        "knownAnswers": list(map(known_answer, surest)),
    }
    (plan.checkpoints / f"graph-{stage}.json").write_text(json.dumps(graph))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
