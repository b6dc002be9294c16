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
# A rare piece is seldom updated, so its own votes must move further each time.
OWN_VOTE_GAIN = 20


def attend(query: Tensor, key: Tensor, value: Tensor, present: Tensor) -> Tensor:
    if query.device.type != "cpu":
        return nn.functional.scaled_dot_product_attention(query, key, value, present)
    # On a CPU the fused kernel's backward pass takes longer than the rest of the step.
    affinity = (query * query.shape[-1] ** -0.5) @ key.transpose(2, 3)
    mixed: Tensor = (affinity + present.to(affinity.dtype).log()).softmax(3) @ value
    return mixed


class Layer(nn.Module):
    def __init__(self, inner: int, dropout: float) -> None:
        super().__init__()
        self.project = nn.Linear(WIDTH, 3 * WIDTH)
        self.attended = nn.Linear(WIDTH, WIDTH)
        self.attention_norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.expand = nn.Linear(WIDTH, inner)
        self.contract = nn.Linear(inner, WIDTH)
        self.output_norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.dropout = nn.Dropout(dropout)

    def forward(self, states: Tensor, present: Tensor) -> Tensor:
        query, key, value = self.project(states).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        mixed = attend(query, key, value, present[:, None, None, :])
        attended = self.attended(mixed.transpose(1, 2).flatten(2))
        states = self.attention_norm(states + self.dropout(attended))
        inner = nn.functional.gelu(self.expand(states), approximate="tanh")
        output: Tensor = self.output_norm(states + self.dropout(self.contract(inner)))
        return output


class Encoder(nn.Module):
    """A BERT encoder whose tokens each vote, so that a token's vote is its attribution.

    The word embeddings stay frozen: words that training never saw keep their place beside their
    translations.
    """

    words: Tensor

    def __init__(self, words: Tensor, *, layers: int, inner: int, dropout: float = 0) -> None:
        super().__init__()
        self.register_buffer("words", words, persistent=False)
        self.positions = nn.Parameter(torch.zeros(256, WIDTH))
        self.norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.layers = nn.ModuleList(Layer(inner, dropout) for _ in range(layers))
        self.dropout = nn.Dropout(dropout)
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
    """A CNN, which finds phrases, beside a vote of all words, which is steadier on strange mail.

    Both work from a learned narrowing of the pretrained embeddings, which export makes a table.
    """

    words: Tensor

    def __init__(self, words: Tensor, *, hidden: int, width: int, filters: int) -> None:
        super().__init__()
        centred = nn.functional.layer_norm(words - words.mean(0), [WIDTH])
        self.register_buffer("words", centred, persistent=False)
        inner = [nn.Linear(WIDTH, hidden), nn.GELU()] if hidden else []
        self.narrow = nn.Sequential(nn.Dropout(0.1), *inner, nn.Linear(hidden or WIDTH, width))
        self.vote = nn.Linear(width, CLASSES, bias=False)
        self.own_votes = nn.Parameter(torch.zeros(len(words), CLASSES))
        self.cnn = TextCnn(
            width=width, filters=filters, kernel=3, hidden=128, classes=CLASSES, dropout=0.2
        )

    def look_up(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """The narrowed embedding and the votes of each piece."""
        narrowed = self.narrow(self.words[ids])
        return narrowed, self.vote(narrowed) + self.own_votes[ids] * OWN_VOTE_GAIN

    def forward(self, ids: Tensor) -> Tensor:
        """The logits of the CNN and of the vote. They are trained apart, and their mean is used."""
        present = ids != PADDING
        distinct, places = ids.unique(return_inverse=True)
        embedded, votes = (nn.functional.embedding(places, part) for part in self.look_up(distinct))
        voted = (votes * present[:, :, None]).sum(1) / present.sum(1, keepdim=True).sqrt()
        return torch.stack([self.cnn(embedded, present).float(), voted])
