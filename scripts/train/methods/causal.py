"""`lora-llm`: a Llama-family model learns to give reasons, then adapters learn True or False."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModelForCausalLM

from common.fitting import best_device, seed_everything
from methods.export import export
from methods.job import Batch, Example, Job, predict
from methods.tower import Tower, add_adapters, tune

LABEL_SMOOTHING = 0.1
EXPLAINING_LAYERS = 8


class LanguageModel(Tower):
    def __init__(self, folder: str) -> None:
        super().__init__()
        pretrained = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
        if pretrained.config.model_type != "llama":
            raise SystemExit("The base must have the Llama architecture, as SmolLM2 does.")
        self.config = pretrained.config
        self.embeddings = pretrained.model.embed_tokens
        self.rotary = pretrained.model.rotary_emb
        self.layers = pretrained.model.layers
        self.norm = pretrained.model.norm
        self.vocabulary = pretrained.lm_head

    def embed(self, ids: Tensor) -> Tensor:
        embedded: Tensor = self.embeddings(ids)
        return embedded

    def climb(self, hidden: Tensor, present: Tensor, layers: slice) -> Tensor:
        positions = torch.arange(present.shape[1], device=hidden.device)
        future = (positions[None, :] > positions[:, None])[None, None].float() * -1e4
        angles = self.rotary(hidden, positions[None])
        for layer in self.layers[layers]:
            hidden = layer(hidden, attention_mask=future, position_embeddings=angles)
        return hidden

    def answer(self, hidden: Tensor, present: Tensor, answers: list[int]) -> Tensor:
        """The logits of False and True after each prompt."""
        last = hidden[torch.arange(len(hidden)), present.sum(1) - 1]
        return nn.functional.linear(self.norm(last), self.vocabulary.weight[answers])


class Answering(nn.Module):
    """For export: the answer, and what each token adds to it through the top layers' attention."""

    directions: Tensor
    answers: Tensor

    def __init__(self, model: LanguageModel, answers: list[int]) -> None:
        super().__init__()
        self.model = model.cpu().eval()
        model.config._attn_implementation = "eager"
        self.register_buffer("answers", model.vocabulary.weight[answers].detach())
        # With tied weights the export would name one matrix twice.
        del model.vocabulary

        towards_true = (self.answers[1] - self.answers[0]) * model.norm.weight.detach()
        self.seen: list[Tensor] = []
        directions = []
        for layer in model.layers[-EXPLAINING_LAYERS:]:
            attention: Any = layer.self_attn
            attention.v_proj.register_forward_hook(lambda _, __, out: self.seen.append(out))
            attention.register_forward_hook(lambda _, __, out: self.seen.append(out[1]))
            matrix = attention.o_proj(torch.eye(attention.o_proj.in_features)).detach()
            shape = model.config.num_key_value_heads, -1, attention.head_dim
            directions.append((matrix @ towards_true).view(shape))
        self.register_buffer("directions", torch.stack(directions))

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        self.seen.clear()
        hidden = self.model.climb(self.model.embed(ids), ids >= 0, slice(None))
        pushes = []
        for index, (values, weights) in enumerate(
            zip(self.seen[::2], self.seen[1::2], strict=True)
        ):
            groups, _, width = map(int, self.directions.shape[1:])
            grouped = values.view(values.shape[0], -1, groups, width).permute(0, 2, 3, 1)
            by_head = (self.directions[index] @ grouped).flatten(1, 2)
            pushes.append((by_head * weights[:, :, -1]).sum(1))
        logits = self.model.norm(hidden[:, -1]) @ self.answers.T
        return logits, torch.stack(pushes).sum(0)


def learn_reasons(job: Job, model: LanguageModel) -> None:
    """An example's label here is the length of its prompt, which is not learned."""

    def loss_of(hidden: Tensor, batch: Batch) -> Tensor:
        positions = torch.arange(1, batch.ids.shape[1], device=hidden.device)
        learned = batch.present[:, 1:] & (positions >= batch.labels[:, None])
        logits = model.vocabulary(model.norm(hidden[:, :-1][learned]))
        return nn.functional.cross_entropy(logits, batch.ids[:, 1:][learned])

    model.unfreeze(job["topLayers"], job["reasonRank"])
    model.to(best_device())
    tuning = {"batch": job["reasonBatch"], "epochs": 1, "learningRate": job["reasonLearningRate"]}
    tune(job, "reasons", model, job.examples("reasons"), loss_of, tuning)


def learn_answers(job: Job, model: LanguageModel, examples: list[Example]) -> None:
    def loss_of(hidden: Tensor, batch: Batch) -> Tensor:
        logits = model.answer(hidden, batch.present, job["answers"])
        return nn.functional.cross_entropy(logits, batch.labels, label_smoothing=LABEL_SMOOTHING)

    model.unfreeze(job["topLayers"], job["rank"])
    model.to(best_device())
    tune(job, "answers", model, examples, loss_of, job.settings)


def transplant_adapters(source: LanguageModel, model: LanguageModel, rank: int) -> None:
    """Adds adapters that were trained on another base of the same shape."""
    add_adapters(model.layers[source.frozen_layers :], rank)
    adapters = {name: value for name, value in source.named_parameters() if value.requires_grad}
    model.load_state_dict(adapters, strict=False)


def chances_of_true(job: Job, model: LanguageModel) -> list[float]:
    def read(batch: Batch) -> Tensor:
        hidden = model.climb(model.embed(batch.ids), batch.present, slice(None))
        return model.answer(hidden, batch.present, job["answers"]).float().softmax(1)[:, 1]

    return predict(read, job.examples("test"), best_device()).tolist()


def main() -> None:
    job = Job()
    seed_everything(job["seed"])
    model = LanguageModel(job["base"]["folder"])
    learn_reasons(job, model)

    examples = job.examples("train")
    if job["adapterBase"]:
        guard = LanguageModel(job["adapterBase"]["folder"])
        learn_answers(job, guard, examples)
        transplant_adapters(guard, model, job["rank"])
    else:
        learn_answers(job, model, examples)

    exported = export(job, Answering(model, job["answers"]), examples, int8=False)
    untuned = LanguageModel(job["base"]["folder"]).to(best_device())
    job.finish({**exported, "baseScores": chances_of_true(job, untuned)})


if __name__ == "__main__":
    main()
