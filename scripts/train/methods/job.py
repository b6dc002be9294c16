"""What a recipe hands over: a folder with job.json and lists of examples."""

import json
import random
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor


@dataclass(frozen=True)
class Example:
    ids: list[int]
    label: int
    """Index among the model's classes, of which the first is legitimate."""


@dataclass(frozen=True)
class Batch:
    ids: Tensor
    present: Tensor
    """False at the padding, which is on the right."""
    labels: Tensor


class Job:
    """The folder named on the command line. Its name is a hash of its inputs."""

    def __init__(self) -> None:
        self.folder = Path(sys.argv[1])
        self.settings: dict[str, Any] = self.read("job")

    def __getitem__(self, key: str) -> Any:  # noqa: ANN401
        return self.settings[key]

    def read(self, name: str) -> Any:  # noqa: ANN401
        return json.loads((self.folder / f"{name}.json").read_text("utf-8"))

    def examples(self, name: str) -> list[Example]:
        return [Example(**example) for example in self.read(name)]

    def finish(self, result: dict[str, Any]) -> None:
        partial = self.folder / "result.partial"
        partial.write_text(json.dumps(result), "utf-8")
        partial.replace(self.folder / "result.json")


def to_batch(examples: Sequence[Example], device: torch.device) -> Batch:
    rows = [torch.tensor(example.ids) for example in examples]
    ids = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True)
    present = torch.arange(ids.shape[1]) < torch.tensor([len(row) for row in rows])[:, None]
    labels = torch.tensor([example.label for example in examples])
    return Batch(ids.to(device), present.to(device), labels.to(device))


def bucketed(
    examples: Sequence[Example], size: int, device: torch.device, seed: int
) -> list[Batch]:
    """Batches of like length, drawn from pools small enough to leave the classes mixed."""
    shuffled = random.Random(seed).sample(examples, len(examples))
    batches = []
    for start in range(0, len(shuffled), size * 8):
        pool = sorted(shuffled[start : start + size * 8], key=lambda example: len(example.ids))
        batches += [to_batch(pool[at : at + size], device) for at in range(0, len(pool), size)]
    return batches


def batch_order(count: int, epochs: int, seed: int) -> list[int]:
    """The batch for each step."""
    chooser = random.Random(seed)
    return [index for _ in range(epochs) for index in chooser.sample(range(count), count)]


def predict(
    read: Callable[[Batch], Tensor], examples: Sequence[Example], device: torch.device
) -> Tensor:
    """One row for each example, in their order."""
    order = sorted(range(len(examples)), key=lambda index: len(examples[index].ids))
    with torch.no_grad(), torch.autocast(device.type, torch.bfloat16):
        rows = [
            read(to_batch([examples[index] for index in order[at : at + 64]], device)).float().cpu()
            for at in range(0, len(order), 64)
        ]
    return torch.cat(rows)[torch.tensor(order).argsort()]
