"""One network finds the lines of a page, and the other spells a line. Both only convolve."""

import torch
from torch import Tensor, nn

from ocr.alphabet import ALPHABET

# The finder answers for cells of this many pixels.
CELL_WIDTH = 8
CELL_HEIGHT = 2
USUAL_CAPITAL = 12
# The speller takes a strip of this height, in which a capital is this high.
STRIP_HEIGHT = 24
STRIP_CAPITAL = 13
FRAMES_A_STEP = 3
STEP = 8

Pair = int | tuple[int, int]


def convolve(into: int, out: int, kernel: Pair, stride: Pair, padding: Pair) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(into, out, kernel, stride, padding, bias=False), nn.BatchNorm2d(out), nn.ReLU()
    )


class Residual(nn.Module):
    def __init__(self, width: int, kernel: tuple[int, int], dilation: int = 1) -> None:
        super().__init__()
        padding = (kernel[0] // 2 * dilation, kernel[1] // 2 * dilation)
        self.convolution = nn.Conv2d(width, width, kernel, 1, padding, dilation, bias=False)
        self.norm = nn.BatchNorm2d(width)

    def forward(self, states: Tensor) -> Tensor:
        return torch.relu(states + self.norm(self.convolution(states)))


class Finder(nn.Module):
    """For each cell: the log-odds that a line's middle runs through it, that line's size as a
    logarithm, and how many cells lower its middle is."""

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(
            convolve(1, 16, 6, 4, 1), convolve(16, 32, 3, 2, 1), Residual(32, (3, 3))
        )
        self.far = nn.Sequential(
            convolve(32, 32, 3, 2, 1), Residual(32, (3, 3)), Residual(32, (3, 3), 2)
        )
        self.joined = Residual(32, (3, 3))
        self.answer = nn.Conv2d(32, 3 * CELL_WIDTH // CELL_HEIGHT, 1)

    def forward(self, pages: Tensor) -> Tensor:
        near = self.near(pages.float()[:, None] / 64 - 4)
        far = nn.functional.interpolate(self.far(near), scale_factor=2)
        far = far[:, :, : near.shape[2], : near.shape[3]]
        answers: Tensor = self.answer(self.joined(near + far)).unflatten(1, (3, -1))
        return answers.transpose(2, 3).flatten(2, 3)


class Speller(nn.Module):
    """Logits of the alphabet for each frame along a strip, to be read as CTC."""

    def __init__(self, width: int = 160) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            convolve(1, 16, 4, 2, 1),
            convolve(16, 32, 3, 2, 1),
            convolve(32, 48, 3, (2, 1), 1),
            convolve(48, width, (3, 4), (1, 2), (0, 1)),
            *(Residual(width, (1, 3)) for _ in range(5)),
            nn.Conv2d(width, FRAMES_A_STEP * len(ALPHABET), 1),
        )

    def forward(self, strips: Tensor) -> Tensor:
        centred = (strips - strips.mean((1, 2), keepdim=True)) / 64
        squares = centred * centred
        # Ink is the rarer shade, so the skew tells light writing from dark.
        polarity = ((squares * centred).mean((1, 2), keepdim=True) > 0) * 2 - 1
        ink = centred * (polarity / (squares.mean((1, 2), keepdim=True) + 0.005).sqrt())
        logits: Tensor = self.layers(ink[:, None])[:, :, 0].transpose(1, 2)
        return logits.reshape(strips.shape[0], -1, len(ALPHABET))
