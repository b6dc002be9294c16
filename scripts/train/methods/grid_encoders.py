"""The encoders of the text-message grid: frozen for their embeddings, or tuned alone."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from common.fitting import Schedule, best_device, fit, seed_everything
from methods.encoder import mean_token
from methods.job import Batch, Example, Job, batch_order, bucketed, predict

Rows = list[dict[str, Any]]
TOKENS = 64


def tokenise(encoder: dict[str, str], rows: Rows) -> list[Example]:
    tokenizer = AutoTokenizer.from_pretrained(encoder["folder"])
    encoded = tokenizer([row["text"] for row in rows], truncation=True, max_length=TOKENS)
    return [Example(ids, row["label"]) for ids, row in zip(encoded.input_ids, rows, strict=True)]


def kept_as(job: Job, encoder: dict[str, str], what: str) -> Path:
    return job.folder / f"{encoder['name'].replace('/', '--')}.{what}.pt"


def embed(job: Job, encoder: dict[str, str], sets: dict[str, Rows]) -> dict[str, Any]:
    path = kept_as(job, encoder, "embeddings")
    if not path.exists():
        device = best_device()
        model = AutoModel.from_pretrained(encoder["folder"], dtype=torch.bfloat16).to(device)

        def read(batch: Batch) -> Tensor:
            hidden = model(batch.ids, attention_mask=batch.present).last_hidden_state
            return mean_token(hidden.float(), batch.present)

        found = {name: predict(read, tokenise(encoder, sets[name]), device) for name in sets}
        torch.save(found, path.with_suffix(".partial"))
        path.with_suffix(".partial").replace(path)
    return {name: vectors.numpy() for name, vectors in torch.load(path).items()}


def tune_alone(job: Job, encoder: dict[str, str], sets: dict[str, Rows]) -> Tensor:
    """The tuned encoder's answers for the test texts."""
    device, seed = best_device(), job["seed"]
    seed_everything(seed)
    model = AutoModelForSequenceClassification.from_pretrained(encoder["folder"], num_labels=3)
    model.to(device).get_input_embeddings().requires_grad_(False)
    examples = tokenise(encoder, sets["real"] + sets.get("generated", []))
    batches = bucketed(examples, 32, device, seed)
    order = batch_order(len(batches), job["epochs"], seed)

    def read(batch: Batch) -> Tensor:
        logits: Tensor = model(batch.ids, attention_mask=batch.present).logits
        return logits

    def loss_at(step: int) -> Tensor:
        return nn.functional.cross_entropy(read(batches[order[step]]), batches[order[step]].labels)

    fit(model, loss_at, Schedule(len(order), 5e-5, seed), kept_as(job, encoder, "tuned"))
    return predict(read, tokenise(encoder, sets["test"]), device).argmax(1)
