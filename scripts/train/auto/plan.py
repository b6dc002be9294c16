"""The sizes and lengths of a run, as TypeScript chose them."""

import json
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from torch import Tensor

from auto.networks import FastNetwork


@dataclass(frozen=True)
class Plan:
    checkpoints: Path
    seed: int
    folds: int
    batch: int
    teacher_steps: int
    teacher_rate: float
    fast_steps: int
    careful_steps: int
    fold_share: float
    fast_tokens: int
    fast_hidden: int
    fast_width: int
    fast_filters: int
    careful_tokens: int
    careful_layers: int
    careful_inner: int

    def fast_network(self, words: Tensor) -> FastNetwork:
        return FastNetwork(
            words, hidden=self.fast_hidden, width=self.fast_width, filters=self.fast_filters
        )

    def shortened(self, steps: int, fold: int) -> int:
        """Students that only score a fold train for less long than those that are shipped."""
        return steps if fold == self.folds else ceil(steps * self.fold_share)


def read_plan(work: Path) -> Plan:
    fields = json.loads((work / "plan.json").read_bytes())
    checkpoints = work / fields.pop("checkpoints")
    checkpoints.mkdir(parents=True, exist_ok=True)
    return Plan(checkpoints=checkpoints, **fields)
