"""A text CNN that explains itself in the same pass."""

import torch
from torch import Tensor, nn


class TextCnn(nn.Module):
    """Convolution, max pooling and two dense layers over embedded tokens.

    Class 0 is legitimate. With `normalise`, the pooled features go through batch normalisation.
    """

    def __init__(
        self,
        *,
        width: int,
        filters: int,
        kernel: int,
        hidden: int,
        classes: int,
        dropout: float,
        normalise: bool = False,
    ) -> None:
        super().__init__()
        self.convolution = nn.Conv1d(width, filters, kernel, padding=kernel // 2)
        self.norm = nn.BatchNorm1d(filters) if normalise else None
        self.dropout = nn.Dropout(dropout)
        self.hidden = nn.Linear(filters, hidden)
        self.output = nn.Linear(hidden, classes)

    def activate(self, embedded: Tensor) -> Tensor:
        """Batch x tokens x width to batch x filters x tokens."""
        return torch.relu(self.convolution(embedded.transpose(1, 2)))

    def think(self, pooled: Tensor) -> Tensor:
        normalised = self.norm(pooled) if self.norm else pooled
        return torch.relu(self.hidden(self.dropout(normalised)))

    def forward(self, embedded: Tensor, present: Tensor) -> Tensor:
        """Logits for a padded batch; `present` is false at the padding."""
        features = self.activate(embedded * present[:, :, None]) * present[:, None, :]
        logits: Tensor = self.output(self.dropout(self.think(features.amax(2))))
        return logits

    def explain(self, embedded: Tensor) -> tuple[Tensor, Tensor]:
        """Logits for an unpadded batch, and each token's push away from legitimate.

        The dense layers are linear around one input, so each filter's share of the margin is
        exact. It goes to the tokens under the window where that filter peaked.
        """
        features = self.activate(embedded)
        pooled = features.amax(2)
        hidden = self.think(pooled)
        logits = self.output(hidden)

        against = self.output.weight[1:] - self.output.weight[:1]
        margin = logits[:, 1:].softmax(1) @ against
        slope = (margin * (hidden > 0)) @ self.hidden.weight
        if self.norm and self.norm.running_var is not None:
            slope = slope * self.norm.weight / (self.norm.running_var + self.norm.eps).sqrt()
        peaks = (features >= pooled[:, :, None]).float()
        centres = (slope * pooled)[:, None, :] @ peaks
        kernel = self.convolution.kernel_size[0]
        return logits, nn.functional.avg_pool1d(centres, kernel, 1, kernel // 2)[:, 0]
