"""Seeding, the choice of device, and a training loop that checkpoints and resumes."""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

CHECKPOINT_SECONDS = 60


def seed_everything(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)
    torch.manual_seed(seed)


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


@dataclass(frozen=True)
class Schedule:
    """AdamW with a linear warm-up and decay, and gradients clipped at 1."""

    steps: int
    learning_rate: float
    seed: int
    weight_decay: float = 0.01
    warm_up: float = 0.1

    def rate_at(self, step: int) -> float:
        rising = (step + 1) / max(1.0, self.warm_up * self.steps)
        falling = (self.steps - step) / max(1.0, (1 - self.warm_up) * self.steps)
        return self.learning_rate * min(rising, falling, 1.0)


def fit(
    model: nn.Module, loss_at: Callable[[int], Tensor], schedule: Schedule, checkpoint: Path
) -> None:
    """Trains the parameters that require gradients, going on from `checkpoint` if it exists.

    Torch is seeded afresh for each step, so a resumed run draws what an unbroken one would.
    """
    trained = {name: value for name, value in model.named_parameters() if value.requires_grad}
    device = next(iter(trained.values())).device
    optimiser = torch.optim.AdamW(trained.values(), weight_decay=schedule.weight_decay, fused=True)
    first_step = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device)
        model.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        first_step = saved["step"]

    model.train()
    saved_at = time.monotonic()
    for step in range(first_step, schedule.steps):
        torch.manual_seed(schedule.seed * 1_000_003 + step)
        optimiser.param_groups[0]["lr"] = schedule.rate_at(step)
        with torch.autocast(device.type, torch.bfloat16):
            loss = loss_at(step)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimiser.step()
        if step + 1 == schedule.steps or time.monotonic() - saved_at > CHECKPOINT_SECONDS:
            running = {name: value for name, value in model.named_buffers() if ".running_" in name}
            weights = trained | running
            state = {"weights": weights, "optimiser": optimiser.state_dict(), "step": step + 1}
            partial = checkpoint.with_suffix(".partial")
            torch.save(state, partial)
            partial.replace(checkpoint)
            saved_at = time.monotonic()
            print(f"{checkpoint.stem}: step {step + 1} of {schedule.steps}, loss {loss.item():.3f}")
    model.eval()
