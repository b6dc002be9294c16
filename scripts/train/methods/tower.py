"""A stack of pretrained layers whose top is tuned, whole or through low-rank adapters."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

from common.fitting import Schedule, fit
from methods.job import Batch, Example, Job, batch_order, bucketed

KEPT_ACTIVATION_BYTES = 4 << 30


class Adapted(nn.Module):
    """A frozen linear layer plus the product of two thin matrices (LoRA)."""

    def __init__(self, frozen: nn.Module, inputs: int, outputs: int, rank: int) -> None:
        super().__init__()
        self.frozen = frozen
        self.in_features, self.out_features = inputs, outputs
        self.down = nn.Linear(inputs, rank, bias=False)
        self.up = nn.Linear(rank, outputs, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, values: Tensor) -> Tensor:
        adapted: Tensor = self.frozen(values) + self.up(self.down(values))
        return adapted


def add_adapters(module: nn.Module, rank: int) -> None:
    """To every attention and feed-forward matrix, on top of any adapter that it has."""
    for name, child in module.named_children():
        if isinstance(child, nn.Linear | Adapted):
            setattr(module, name, Adapted(child, child.in_features, child.out_features, rank))
        else:
            add_adapters(child, rank)


class Tower(nn.Module):
    layers: nn.ModuleList
    frozen_layers: int = 0

    def embed(self, ids: Tensor) -> Tensor:
        raise NotImplementedError

    def climb(self, hidden: Tensor, present: Tensor, layers: slice) -> Tensor:
        raise NotImplementedError

    def lower(self, ids: Tensor, present: Tensor) -> Tensor:
        return self.climb(self.embed(ids), present, slice(self.frozen_layers))

    def upper(self, hidden: Tensor, present: Tensor) -> Tensor:
        return self.climb(hidden, present, slice(self.frozen_layers, None))

    def unfreeze(self, top_layers: int, rank: int) -> None:
        """With 0 layers, all of them; with rank 0, their own weights and no adapters."""
        self.frozen_layers = max(0, len(self.layers) - top_layers) if top_layers else 0
        self.requires_grad_(not top_layers and not rank)
        top = self.layers[self.frozen_layers :]
        if rank:
            add_adapters(top, rank)
        else:
            top.requires_grad_(True)


def tune(
    job: Job,
    name: str,
    tower: Tower,
    examples: list[Example],
    loss_of: Callable[[Tensor, Batch], Tensor],
    tuning: dict[str, Any],
) -> None:
    """Fits the tower with the batch, epochs and learningRate of `tuning`.

    What its frozen layers make of a batch is kept for later epochs.
    """
    device = next(tower.parameters()).device
    batches = bucketed(examples, tuning["batch"], device, job["seed"])
    order = batch_order(len(batches), tuning["epochs"], job["seed"])
    kept: dict[int, Tensor] = {}

    def lower(index: int) -> Tensor:
        if index in kept:
            return kept[index].to(device)
        batch = batches[index]
        if not tower.frozen_layers:
            return tower.lower(batch.ids, batch.present)
        with torch.no_grad():
            hidden = tower.eval().lower(batch.ids, batch.present).bfloat16()
        tower.train()
        if hidden.nbytes * len(batches) < KEPT_ACTIVATION_BYTES:
            kept[index] = hidden.cpu()
        return hidden

    def loss_at(step: int) -> Tensor:
        batch = batches[order[step]]
        return loss_of(tower.upper(lower(order[step]).float(), batch.present), batch)

    schedule = Schedule(len(order), tuning["learningRate"], job["seed"])
    fit(tower, loss_at, schedule, job.folder / f"{name}.pt")
