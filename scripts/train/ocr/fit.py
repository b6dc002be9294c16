"""Fits one network to the drawn pages: `ocr.fit WORK finder|speller`."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from common.fitting import Schedule, best_device, fit, seed_everything
from ocr.alphabet import CLASS_OF
from ocr.networks import (
    CELL_HEIGHT,
    CELL_WIDTH,
    STRIP_CAPITAL,
    STRIP_HEIGHT,
    USUAL_CAPITAL,
    Finder,
    Speller,
)
from ocr.pages import SIDE
from ocr.sheet import MOST_LINES

Table = list[list[dict[str, Any]]]
GEOMETRY = ("left", "right", "middle", "capital", "slope")
NOWHERE = [0, 0, -SIDE, 1, 0]
# Few distinct shapes, as each is tuned anew.
WIDTH_STEP = 24


def finder_loss(finder: Finder, pages: Tensor, table: Table, batch: int) -> Callable[[int], Tensor]:
    rows = [[[line[k] for k in GEOMETRY] for line in page if line["is_writing"]] for page in table]
    lines = torch.tensor([page + [NOWHERE] * (MOST_LINES - len(page)) for page in rows]).to(
        pages.device
    )
    x = torch.arange(CELL_WIDTH / 2, SIDE, CELL_WIDTH, device=pages.device)
    y = torch.arange(CELL_HEIGHT / 2, SIDE, CELL_HEIGHT, device=pages.device)[:, None]

    def loss_at(_: int) -> Tensor:
        chosen = torch.randint(len(pages), (batch,), device=pages.device)
        left, right, middle, capital, slope = lines[chosen][..., None, None].unbind(2)
        lower = middle + slope * (x - (left + right) / 2) - y
        along = (torch.minimum(x - left, right - x) / CELL_WIDTH + 0.8).clamp(0, 1)
        across = (((capital / 4).clamp(min=1.6) - lower.abs()) / CELL_HEIGHT + 0.5).clamp(0, 1)
        cover, nearest = (along * across).max(1, keepdim=True)
        size = (capital / USUAL_CAPITAL).log().expand_as(lower).gather(1, nearest)
        offset = lower.gather(1, nearest)

        odds, found_size, found_offset = finder(pages[chosen]).float().split(1, 1)
        misplaced = (found_offset * CELL_HEIGHT - offset).abs() / (size.exp() * USUAL_CAPITAL)
        error = ((found_size - size).abs() + misplaced) * cover
        missed = nn.functional.binary_cross_entropy_with_logits(odds, cover, weight=1 + cover)
        loss: Tensor = 5 * missed + error.sum() / (cover.sum() + 1)
        return loss

    return loss_at


def sample(pages: Tensor, numbers: Tensor, x: Tensor, y: Tensor) -> Tensor:
    """Bilinear samples, where a pixel's centre is at a half."""
    x, y = ((value - 0.5).clamp(0, SIDE - 1.001) for value in (x, y))
    corner = (numbers[:, None, None] * SIDE + y.long()) * SIDE + x.long()
    above, below = (
        torch.lerp(pages.take(start).float(), pages.take(start + 1).float(), x.frac())
        for start in (corner, corner + SIDE)
    )
    return torch.lerp(above, below, y.frac())


def is_on_page(line: dict[str, Any]) -> bool:
    reach = abs(line["slope"]) * (line["right"] - line["left"]) / 2 + line["capital"] * 0.6
    inside = line["left"] >= 0 and line["right"] <= SIDE
    return bool(inside and reach <= line["middle"] <= SIDE - reach)


def speller_loss(
    speller: Speller, pages: Tensor, table: Table, batch: int
) -> Callable[[int], Tensor]:
    def natural_width(line: dict[str, Any]) -> float:
        return float(((line["right"] - line["left"]) / line["capital"] + 1.6) * STRIP_CAPITAL)

    placed = [
        (number, line) for number, page in enumerate(table) for line in page if is_on_page(line)
    ]
    # Neighbours are stretched to one width, so a batch needs no padding.
    placed.sort(key=lambda entry: natural_width(entry[1]))
    device = pages.device
    numbers = torch.tensor([number for number, _ in placed], device=device)
    lines = torch.tensor([[line[k] for k in GEOMETRY] for _, line in placed], device=device)
    lengths = torch.tensor([len(line["text"]) for _, line in placed])
    spelled = np.zeros((len(placed), int(lengths.max())), dtype=np.uint8)
    for row, (_, line) in zip(spelled, placed, strict=True):
        row[: len(line["text"])] = [CLASS_OF[character] for character in line["text"]]
    labels = torch.from_numpy(spelled).to(device)
    down = torch.arange(STRIP_HEIGHT, device=device)[:, None] - (STRIP_HEIGHT - 1) / 2

    def loss_at(_: int) -> Tensor:
        centre = int(torch.randint(len(placed), ()))
        reach = len(placed) // 25
        chosen = torch.randint(max(0, centre - reach), min(len(placed), centre + reach), (batch,))
        wanted = natural_width(placed[centre][1]) * float(torch.empty(()).uniform_(0.9, 1.1))
        width = max(2, round(wanted / WIDTH_STEP)) * WIDTH_STEP
        rows = chosen.to(device, non_blocking=True)
        left, right, middle, capital, slope = lines[rows][..., None, None].unbind(1)
        # The finder is a little off in each measure.
        shift, zoom, turn = torch.randn(3, batch, 1, 1, device=device).clamp(-2.2, 2.2)
        before, after = (0.15 + 1.3 * torch.rand(2, batch, 1, 1, device=device)) * capital
        x = torch.lerp(left - before, right + after, torch.linspace(0, 1, width, device=device))
        slope = slope + turn * 0.1 * capital / (right - left + 2 * capital)
        y = middle + shift * 0.06 * capital + slope * (x - (left + right) / 2)
        y = y + down * capital * (zoom * 0.07).exp() / STRIP_CAPITAL
        odds = speller(sample(pages, numbers[rows], x, y)).float().log_softmax(2).transpose(0, 1)
        frames = torch.full((batch,), len(odds))
        loss = nn.functional.ctc_loss(
            odds, labels[rows].long(), frames, lengths[chosen], reduction="sum", zero_infinity=True
        )
        return loss * 10 / (batch * width)

    return loss_at


def main(work: Path, name: str) -> None:
    plan = json.loads((work / "plan.json").read_bytes())
    seed_everything(plan["seed"])
    torch.backends.cudnn.benchmark = True
    device = best_device()
    pages = torch.from_numpy(np.load(work / "pages.npy")).to(device)
    table = json.loads((work / "lines.json").read_bytes())
    network = (Finder() if name == "finder" else Speller()).to(device)
    network = network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    make_loss = finder_loss if name == "finder" else speller_loss
    loss_at = make_loss(network, pages, table, plan[f"{name}_batch"])
    schedule = Schedule(plan[f"{name}_steps"], 4e-3, plan["seed"], weight_decay=0.03, warm_up=0.03)
    fit(network, loss_at, schedule, work / f"{name}.checkpoint")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
