"""The transformer, which is both teacher and careful stage, and the fast stage."""

import torch
from torch import Tensor, nn

from common.text_cnn import TextCnn

PADDING = 1
SEPARATOR = 2
WIDTH = 384
HEADS = 12
CLASSES = 3
NORM_EPSILON = 1e-12
DROPOUT = 0.1


class Layer(nn.Module):
    def __init__(self, inner: int) -> None:
        super().__init__()
        self.project = nn.Linear(WIDTH, 3 * WIDTH)
        self.attended = nn.Linear(WIDTH, WIDTH)
        self.attention_norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.expand = nn.Linear(WIDTH, inner)
        self.contract = nn.Linear(inner, WIDTH)
        self.output_norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, states: Tensor, present: Tensor) -> Tensor:
        query, key, value = self.project(states).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        mixed = nn.functional.scaled_dot_product_attention(
            query, key, value, present[:, None, None, :]
        )
        attended = self.attended(mixed.transpose(1, 2).flatten(2))
        states = self.attention_norm(states + self.dropout(attended))
        inner = nn.functional.gelu(self.expand(states), approximate="tanh")
        states = self.output_norm(states + self.dropout(self.contract(inner)))
        return states


class Encoder(nn.Module):
    """A BERT encoder whose tokens each vote, so that a token's vote is its attribution.

    The word embeddings stay frozen: words that training never saw keep their place beside their
    translations.
    """

    words: Tensor

    def __init__(self, words: Tensor, *, layers: int, inner: int) -> None:
        super().__init__()
        self.register_buffer("words", words, persistent=False)
        self.positions = nn.Parameter(torch.zeros(256, WIDTH))
        self.norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.layers = nn.ModuleList(Layer(inner) for _ in range(layers))
        self.dropout = nn.Dropout(DROPOUT)
        self.vote = nn.Linear(WIDTH, CLASSES)
        self.say = nn.Linear(WIDTH, 1)

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """The logits, and the last state of each token."""
        present = ids != PADDING
        states = self.dropout(self.norm(self.words[ids] + self.positions[: ids.shape[1]]))
        for layer in self.layers:
            states = layer(states, present)
        shares = self.say(states).float().masked_fill(~present[:, :, None], -torch.inf).softmax(1)
        return (shares * self.vote(states)).sum(1), states


def prune(teacher: Encoder, sample: Tensor, *, layers: int, inner: int) -> Encoder:
    """The teacher's first layers, with the feed-forward units that do most on `sample`."""
    student = Encoder(teacher.words, layers=layers, inner=inner).to(sample.device)
    weights = dict(teacher.state_dict())
    present = sample != PADDING
    for index in range(layers):
        inputs: list[Tensor] = []
        contract = teacher.get_submodule(f"layers.{index}.contract")
        keep_input = lambda _, args, inputs=inputs: inputs.append(args[0])  # noqa: E731
        with torch.no_grad(), contract.register_forward_pre_hook(keep_input):
            teacher(sample)
        outgoing = weights[f"layers.{index}.contract.weight"]
        kept = (inputs[0][present].std(0) * outgoing.norm(dim=0)).topk(inner).indices
        weights[f"layers.{index}.contract.weight"] = outgoing[:, kept]
        for name in (f"layers.{index}.expand.weight", f"layers.{index}.expand.bias"):
            weights[name] = weights[name][kept]
    student.load_state_dict(weights, strict=False)
    return student


class FastNetwork(nn.Module):
    """A CNN over a learned narrowing of the pretrained embeddings, which export makes a table."""

    words: Tensor

    def __init__(self, words: Tensor, *, width: int, filters: int) -> None:
        super().__init__()
        centred = nn.functional.layer_norm(words - words.mean(0), [WIDTH])
        self.register_buffer("words", centred, persistent=False)
        self.narrow = nn.Sequential(
            nn.Dropout(DROPOUT), nn.Linear(WIDTH, 1024), nn.GELU(), nn.Linear(1024, width)
        )
        self.cnn = TextCnn(
            width=width, filters=filters, kernel=3, hidden=128, classes=CLASSES, dropout=0.05
        )

    def forward(self, ids: Tensor) -> Tensor:
        distinct, places = ids.unique(return_inverse=True)
        embedded = nn.functional.embedding(places, self.narrow(self.words[distinct]))
        logits: Tensor = self.cnn(embedded, ids != PADDING)
        return logits
