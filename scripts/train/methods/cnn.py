"""The paper's CNN: Adam, binary cross-entropy, L2, dropout, batch normalisation, early stopping."""

import copy
from typing import Any

import torch
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from torch import Tensor, nn

from common.fitting import best_device, seed_everything
from common.text_cnn import TextCnn
from methods.export import export
from methods.job import Batch, Example, Job, batch_order, bucketed, predict

WIDTH = 64
L2 = 1e-5
PATIENCE = 3


class PaperCnn(nn.Module):
    def __init__(self, embeddings: Tensor) -> None:
        super().__init__()
        self.embeddings = nn.Embedding.from_pretrained(embeddings, freeze=False, padding_idx=0)
        self.cnn = TextCnn(
            width=WIDTH, filters=128, kernel=3, hidden=64, classes=2, dropout=0.4, normalise=True
        )

    def margins(self, batch: Batch) -> Tensor:
        """The sigmoid of a margin is the softmax of its two logits."""
        logits: Tensor = self.cnn(self.embeddings(batch.ids), batch.present)
        return logits[:, 1] - logits[:, 0]

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        return self.cnn.explain(self.embeddings(ids))


def tf_idf_embeddings(examples: list[Example], size: int, seed: int) -> Tensor:
    """Each term starts as its direction among the main components of the TF-IDF matrix."""
    vectoriser = TfidfVectorizer(analyzer=list, lowercase=False, vocabulary=range(size))
    matrix = vectoriser.fit_transform([example.ids for example in examples])
    found = TruncatedSVD(min(WIDTH, size), random_state=seed).fit(matrix).components_.T
    directions = nn.functional.normalize(torch.tensor(found, dtype=torch.float32))
    return nn.functional.pad(directions, (0, WIDTH - directions.shape[1]))


def cross_entropy(margins: Tensor, labels: Tensor) -> Tensor:
    return nn.functional.binary_cross_entropy_with_logits(margins, labels.float())


def train(job: Job, model: PaperCnn, examples: list[Example]) -> list[float]:
    """Leaves the model at its best epoch, and gives each epoch's validation loss."""
    device = best_device()
    validation = job.examples("validation")
    truth = torch.tensor([example.label for example in validation])
    optimiser = torch.optim.Adam(model.to(device).parameters(), weight_decay=L2, fused=True)
    checkpoint = job.folder / "cnn.pt"
    state: dict[str, Any] = {"losses": []}
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location=device)
        model.load_state_dict(state["latest"])
        optimiser.load_state_dict(state["optimiser"])

    losses: list[float] = state["losses"]
    while len(losses) < job["epochs"] and (not losses or min(losses) in losses[-PATIENCE:]):
        seed = job["seed"] * 1000 + len(losses)
        seed_everything(seed)
        # Batch normalisation cannot train on a single example.
        batches = [b for b in bucketed(examples, job["batch"], device, seed) if len(b.ids) > 1]
        model.train()
        for index in batch_order(len(batches), 1, seed):
            optimiser.zero_grad()
            cross_entropy(model.margins(batches[index]), batches[index].labels).backward()
            optimiser.step()
        losses.append(
            cross_entropy(predict(model.eval().margins, validation, device), truth).item()
        )
        print(f"cnn: epoch {len(losses)}, validation loss {losses[-1]:.4f}")
        if losses[-1] == min(losses):
            state["best"] = copy.deepcopy(model.state_dict())
        state |= {"latest": model.state_dict(), "optimiser": optimiser.state_dict()}
        torch.save(state, checkpoint.with_suffix(".partial"))
        checkpoint.with_suffix(".partial").replace(checkpoint)
    model.load_state_dict(state["best"])
    return losses


def main() -> None:
    job = Job()
    seed_everything(job["seed"])
    examples = job.examples("train")
    model = PaperCnn(tf_idf_embeddings(examples, job["ids"], job["seed"]))
    losses = train(job, model, examples)
    job.finish({**export(job, model, examples, int8=False), "losses": losses})


if __name__ == "__main__":
    main()
