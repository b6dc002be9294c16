"""The token ids that TypeScript wrote, drawn by weight and varied a little on each draw."""

import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from auto.networks import PADDING, SEPARATOR

FIRST_WORD = 4
NEIGHBOURS = 8
SHORTEST_CUT = 40
PADDED_SHARE = 0.25


def nearest_words(words: Tensor) -> Tensor:
    """For each piece, those closest in meaning: mostly synonyms and translations."""
    unit = torch.nn.functional.normalize(words - words.mean(0), dim=1).bfloat16()
    found = [(part @ unit[FIRST_WORD:].T).topk(NEIGHBOURS + 1).indices for part in unit.split(4096)]
    return torch.cat(found)[:, 1:] + FIRST_WORD


def read_ids(work: Path) -> Tensor:
    """One padded row for each example."""
    lengths = np.array(json.loads((work / "examples.json").read_bytes())["lengths"])
    ids = np.full((len(lengths), lengths.max()), PADDING, dtype=np.int32)
    ids[np.arange(ids.shape[1]) < lengths[:, None]] = np.fromfile(work / "tokens.bin", "<u2")
    return torch.from_numpy(ids)


def pick(weights: Tensor, count: int) -> Tensor:
    totals = weights.cumsum(0)
    return torch.searchsorted(totals, torch.rand(count, device=totals.device) * totals[-1])


def as_filler(genuine: Tensor) -> Tensor:
    """The body of some rows, to put after mail of any class: innocent words must excuse nothing."""
    in_body = ((genuine == SEPARATOR).cumsum(1) > 0) & (genuine >= FIRST_WORD)
    used = torch.rand(len(genuine), 1, device=genuine.device) < PADDED_SHARE
    return genuine.masked_fill(~(in_body & used), PADDING)


class Examples:
    def __init__(self, work: Path, words: Tensor) -> None:
        device = words.device
        columns = json.loads((work / "examples.json").read_bytes())
        self.ids = read_ids(work).to(device)
        self.targets = torch.tensor(columns["targets"], dtype=torch.float32, device=device)
        self.weights = torch.tensor(columns["weights"], dtype=torch.float32, device=device)
        self.folds = torch.tensor(columns["folds"], device=device)
        self.scored = torch.tensor(columns["scored"], dtype=torch.bool, device=device)
        self.link: int = columns["link"]
        self.neighbours = nearest_words(words)

    def draw(self, count: int, left_out: int, tokens: int, noise: float) -> tuple[Tensor, Tensor]:
        """Ids and targets from outside one fold; up to `noise` of the words are swapped or lost."""
        weights = self.weights * (self.folds != left_out)
        rows = pick(weights, count)
        genuine = self.ids[pick(weights * self.targets[:, 0], count)].long()
        ids = torch.cat([self.vary(self.ids[rows].long(), noise), as_filler(genuine)], 1)
        padding_last = (ids == PADDING).byte().argsort(dim=1, stable=True)
        return ids.gather(1, padding_last[:, :tokens]), self.targets[rows]

    def vary(self, ids: Tensor, noise: float) -> Tensor:
        def each_message() -> Tensor:
            return torch.rand(len(ids), 1, device=ids.device)

        def each_token() -> Tensor:
            return torch.rand(ids.shape, device=ids.device)

        word = ids >= FIRST_WORD
        in_body = (ids == SEPARATOR).cumsum(1) > 0
        place = (word & in_body).cumsum(1)
        length = place[:, -1:]

        lost = ~in_body & (each_message() < 0.15) & (length > 12)
        lost |= in_body & (place < each_message() * length * 0.25) & (each_message() < 0.2)
        lost |= (place > SHORTEST_CUT + each_message() * length) & (each_message() < 0.4)
        lost |= (ids == self.link) & (each_message() < 0.5)
        lost |= each_token() < each_message() * noise / 2
        swapped = word & (each_token() < (each_message() * 2 - 1) * noise * 2)
        ids = torch.where(swapped, self.neighbours[ids, (each_token() * NEIGHBOURS).long()], ids)
        return ids.masked_fill(lost & word, PADDING)
