"""Tunes GPT-2 on each minority class of the training texts, and writes more of its kind."""

import torch
from torch import Tensor, nn
from transformers import AutoTokenizer, GPT2LMHeadModel

from common.fitting import Schedule, best_device, fit, seed_everything
from methods.job import Example, Job, batch_order, bucketed

LONGEST = 64
"""In tokens: about the length of one text message."""
BATCH = 16


def load_generator(folder: str, rows: list[int]) -> GPT2LMHeadModel:
    """With only the given tokens, of which the first ends a text. Fewer tokens cost less."""
    model = GPT2LMHeadModel.from_pretrained(folder)
    model.transformer.wte = nn.Embedding.from_pretrained(model.transformer.wte.weight[rows])
    model.lm_head.weight = model.transformer.wte.weight
    model.config.vocab_size = len(rows)
    return model


def tune_generator(job: Job, label: str, model: GPT2LMHeadModel, texts: list[list[int]]) -> None:
    examples = [Example([0, *ids, 0][:LONGEST], 0) for ids in texts]
    batches = bucketed(examples, BATCH, best_device(), job["seed"])
    order = batch_order(len(batches), job["epochs"], job["seed"])

    def loss_at(step: int) -> Tensor:
        batch = batches[order[step]]
        real = batch.present[:, 1:]
        logits = model.lm_head(model.transformer(batch.ids[:, :-1]).last_hidden_state[real])
        return nn.functional.cross_entropy(logits, batch.ids[:, 1:][real])

    fit(model, loss_at, Schedule(len(order), 3e-4, job["seed"]), job.folder / f"{label}.pt")


def sample(model: GPT2LMHeadModel, count: int) -> list[list[int]]:
    """Each text runs to the model's own ending, or to the length of a message."""
    starts = torch.zeros(count, 1, dtype=torch.long, device=model.device)
    written = model.generate(
        starts,
        attention_mask=torch.ones_like(starts),
        do_sample=True,
        top_k=40,
        max_length=LONGEST,
        eos_token_id=0,
        pad_token_id=0,
    )
    return [[token for token in row if token] for row in written.tolist()]


def main() -> None:
    job = Job()
    folder = job["base"]["folder"]
    tokenizer = AutoTokenizer.from_pretrained(folder)
    encoded = {label: tokenizer(texts).input_ids for label, texts in job.read("texts").items()}
    met = {token for texts in encoded.values() for ids in texts for token in ids}
    kept = met if job["metTokensOnly"] else set(range(len(tokenizer)))
    rows = [tokenizer.eos_token_id, *sorted(kept - {tokenizer.eos_token_id})]
    place = {row: index for index, row in enumerate(rows)}

    written: dict[str, list[str]] = {}
    for label, count in job["wanted"].items():
        model = load_generator(folder, rows).to(best_device())
        tune_generator(job, label, model, [[place[row] for row in ids] for ids in encoded[label]])
        model.bfloat16()
        seed_everything(job["seed"])
        written[label] = [
            str(tokenizer.decode([rows[token] for token in tokens]))
            for done in range(0, count, 128)
            for tokens in sample(model, min(128, count - done))
        ]
    job.finish({"written": written})


if __name__ == "__main__":
    main()
