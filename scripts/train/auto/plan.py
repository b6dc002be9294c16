"""The sizes and lengths of a run, as TypeScript chose them."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Plan:
    checkpoints: Path
    seed: int
    folds: int
    batch: int
    teacher_steps: int
    teacher_rate: float
    final_steps: int
    fold_steps: int
    fast_tokens: int
    fast_width: int
    fast_filters: int
    careful_tokens: int
    careful_layers: int
    careful_inner: int

    def student_steps(self, fold: int) -> int:
        return self.final_steps if fold == self.folds else self.fold_steps


def read_plan(work: Path) -> Plan:
    fields = json.loads((work / "plan.json").read_bytes())
    checkpoints = work / fields.pop("checkpoints")
    checkpoints.mkdir(parents=True, exist_ok=True)
    return Plan(checkpoints=checkpoints, **fields)
