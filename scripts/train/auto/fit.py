"""Fine-tunes the teacher without one fold, distils it into both stages, and scores that fold.

Run as `python -m auto.fit WORK FOLD`. The last fold has no training mail: its models are shipped.
With no teacher's steps, the stages learn from the labels alone.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from auto.base import load_base
from auto.examples import Examples
from auto.networks import PADDING, Encoder, FastNetwork, prune
from auto.plan import Plan, read_plan
from common.fitting import Schedule, best_device, fit, seed_everything

TEMPERATURE = 2.0
SMOOTHING = 0.03
STATE_WEIGHT = 4.0
LIGHT_NOISE = 0.1
HEAVY_NOISE = 0.25


def label_loss(logits: Tensor, targets: Tensor) -> Tensor:
    return nn.functional.cross_entropy(logits, targets, label_smoothing=SMOOTHING)


def fit_teacher(base: dict[str, Tensor], examples: Examples, plan: Plan, fold: int) -> Encoder:
    teacher = Encoder(base["words"], layers=12, inner=1536, dropout=0.1)
    teacher.to(examples.ids.device)
    teacher.load_state_dict(base, strict=False)

    def loss_at(_: int) -> Tensor:
        ids, targets = examples.draw(plan.batch // 2, fold, plan.fast_tokens, LIGHT_NOISE)
        return label_loss(teacher(ids)[0], targets)

    schedule = Schedule(plan.teacher_steps, plan.teacher_rate, plan.seed)
    fit(teacher, loss_at, schedule, plan.checkpoints / f"teacher-{fold}.pt")
    return teacher


def by_length(encoder: Encoder, ids: Tensor) -> Tensor:
    """Logits, from parts of like length without their padding, which spares a CPU a quarter."""
    lengths = (ids != PADDING).sum(1)
    order = lengths.argsort()
    parts = []
    for rows in order.chunk(3):
        # Few distinct shapes, as each is compiled anew.
        width = -(-int(lengths[rows].max()) // 16) * 16
        parts.append(encoder(ids[rows, :width])[0])
    return torch.cat(parts)[order.argsort()]


def imitation(logits: Tensor, taught: Tensor) -> Tensor:
    softened = (taught / TEMPERATURE).softmax(1)
    return nn.functional.cross_entropy(logits / TEMPERATURE, softened) * TEMPERATURE**2


def fit_careful(teacher: Encoder, examples: Examples, plan: Plan, fold: int) -> Encoder:
    torch.manual_seed(plan.seed)
    sample, _ = examples.draw(plan.batch, fold, plan.careful_tokens, noise=0)
    student = prune(teacher, sample, layers=plan.careful_layers, inner=plan.careful_inner)

    def from_labels(_: int) -> Tensor:
        ids, targets = examples.draw(plan.batch // 2, fold, plan.careful_tokens, LIGHT_NOISE)
        return label_loss(by_length(student, ids), targets)

    def from_teacher(_: int) -> Tensor:
        ids, _targets = examples.draw(plan.batch, fold, plan.careful_tokens, HEAVY_NOISE)
        with torch.no_grad():
            taught, taught_states = teacher(ids)
        logits, states = student(ids)
        present = ids != PADDING
        apart = 1 - nn.functional.cosine_similarity(states, taught_states, dim=2)
        return imitation(logits, taught) + STATE_WEIGHT * (apart * present).sum() / present.sum()

    loss_at, rate = (from_teacher, 4e-4) if plan.teacher_steps else (from_labels, 1.5e-4)
    schedule = Schedule(plan.shortened(plan.careful_steps, fold), rate, plan.seed + 1)
    fit(student, loss_at, schedule, plan.checkpoints / f"careful-{fold}.pt")
    return student


def fit_fast(teacher: Encoder, examples: Examples, plan: Plan, fold: int) -> FastNetwork:
    torch.manual_seed(plan.seed)
    student = plan.fast_network(teacher.words).to(examples.ids.device)

    def loss_at(_: int) -> Tensor:
        ids, targets = examples.draw(plan.batch, fold, plan.fast_tokens, HEAVY_NOISE)
        both = student(ids).flatten(0, 1)
        if not plan.teacher_steps:
            return label_loss(both, targets.repeat(2, 1))
        with torch.no_grad():
            taught, _states = teacher(ids)
        return imitation(both, taught.repeat(2, 1))

    steps = plan.shortened(plan.fast_steps, fold)
    schedule = Schedule(steps, 3e-3, plan.seed + 2, weight_decay=0.05)
    fit(student, loss_at, schedule, plan.checkpoints / f"fast-{fold}.pt")
    return student


@torch.no_grad()
def score(logits_of: Callable[[Tensor], Tensor], ids: Tensor) -> list[list[float]]:
    scores = [logits_of(batch).double().softmax(1) for batch in ids.split(128) if len(batch)]
    return [row for batch in scores for row in batch.round(decimals=5).tolist()]


def main(work: Path, fold: int) -> None:
    plan = read_plan(work)
    seed_everything(plan.seed)
    device = best_device()
    base = {name: value.to(device) for name, value in load_base(work).items()}
    examples = Examples(work, base["words"])
    teacher = fit_teacher(base, examples, plan, fold)
    careful = fit_careful(teacher, examples, plan, fold)
    fast = fit_fast(teacher, examples, plan, fold)

    rows = (examples.scored & (examples.folds == fold)).nonzero()[:, 0]
    ids = examples.ids[rows, : plan.fast_tokens].long()
    scores = {
        "rows": rows.tolist(),
        "careful": score(lambda batch: by_length(careful, batch), ids[:, : plan.careful_tokens]),
        "fast": score(lambda batch: fast(batch).mean(0), ids),
    }
    if plan.teacher_steps:
        scores["teacher"] = score(lambda batch: teacher(batch)[0], ids)
    if fold == plan.folds:
        students = {"careful": careful.half().state_dict(), "fast": fast.state_dict()}
        torch.save(students, plan.checkpoints / "students.pt")
    (plan.checkpoints / f"scores-{fold}.json").write_text(json.dumps(scores))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
