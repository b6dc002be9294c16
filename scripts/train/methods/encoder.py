"""Tunes an encoder of the BERT family with a linear head: `bert`, `roberta` and `sms`."""

import torch
from torch import Tensor, nn
from transformers import AutoModel

from common.fitting import best_device, seed_everything
from methods.export import export
from methods.job import Batch, Job
from methods.tower import Tower, tune


class Encoder(Tower):
    """The head reads the mean token, so each token's share of the answer is exact."""

    def __init__(self, folder: str, classes: int, rows: list[int] | None = None) -> None:
        super().__init__()
        pretrained = AutoModel.from_pretrained(folder, dtype=torch.float32, add_pooling_layer=False)
        self.embeddings = pretrained.embeddings
        self.layers = pretrained.encoder.layer
        self.head = nn.Linear(pretrained.config.hidden_size, classes)
        if rows:
            table = self.embeddings.word_embeddings.weight[rows]
            self.embeddings.word_embeddings = nn.Embedding.from_pretrained(table)

    def embed(self, ids: Tensor) -> Tensor:
        embedded: Tensor = self.embeddings(input_ids=ids, token_type_ids=torch.zeros_like(ids))
        return embedded

    def climb(self, hidden: Tensor, present: Tensor, layers: slice) -> Tensor:
        mask = (present[:, None, None, :].float() - 1) * 1e4
        for layer in self.layers[layers]:
            hidden = layer(hidden, attention_mask=mask)
        return hidden

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """Logits for one unpadded example, and each token's push away from legitimate."""
        by_token = self.head(self.climb(self.embed(ids), ids >= 0, slice(None)))
        pushes = by_token[:, :, 1:].amax(2) - by_token[:, :, 0]
        # Every token has heard the whole message, so only what it adds to the rest is its own.
        return by_token.mean(1), pushes - pushes.mean(1, keepdim=True)


def mean_token(hidden: Tensor, present: Tensor) -> Tensor:
    return (hidden * present[:, :, None]).sum(1) / present.sum(1, keepdim=True)


def main() -> None:
    job = Job()
    seed_everything(job["seed"])
    model = Encoder(job["base"]["folder"], job["classes"], job.settings.get("rows"))
    model.unfreeze(job["topLayers"], job["rank"])
    model.head.requires_grad_(True)
    model.to(best_device())

    def loss_of(hidden: Tensor, batch: Batch) -> Tensor:
        logits = model.head(mean_token(hidden, batch.present))
        return nn.functional.cross_entropy(logits, batch.labels)

    examples = job.examples("train")
    tune(job, "encoder", model, examples, loss_of, job.settings)
    job.finish(export(job, model, examples, int8=True))


if __name__ == "__main__":
    main()
