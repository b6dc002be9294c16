"""Exports both networks and checks them against the trained ones: `ocr.export WORK FOLDER`."""

import sys
from pathlib import Path

import torch
from torch import Tensor, nn

from common.parity import check_parity
from ocr.alphabet import ALPHABET
from ocr.networks import CELL_HEIGHT, STRIP_HEIGHT, USUAL_CAPITAL, Finder, Speller
from ocr.pages import draw_page

TOLERANCE = 0.01


class FinderGraph(nn.Module):
    """Answers in probabilities and pixels."""

    def __init__(self) -> None:
        super().__init__()
        self.network = Finder()

    def forward(self, picture: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        odds, size, offset = self.network(picture[None])[0]
        return odds.sigmoid(), size.exp() * USUAL_CAPITAL, offset * CELL_HEIGHT


class SpellerGraph(nn.Module):
    """Answers with each frame's likeliest code point, 0 for the blank, and its probability."""

    codes: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.network = Speller()
        self.register_buffer("codes", torch.tensor([float(ord(letter)) for letter in ALPHABET]))

    def forward(self, strip: Tensor) -> tuple[Tensor, Tensor]:
        shares = self.network(strip[None])[0].softmax(1)
        return self.codes[shares.argmax(1)], shares.amax(1)


def export_graph(
    module: nn.Module, sample: Tensor, given: str, answers: list[str], free: list[int], path: Path
) -> None:
    """`free` lists the axes of the input whose length varies."""
    program = torch.onnx.export(
        module.eval(),
        (sample,),
        input_names=[given],
        output_names=answers,
        dynamic_shapes=(dict.fromkeys(free, torch.export.Dim.DYNAMIC),),
        verbose=False,
    )
    assert program is not None
    # The exporter notes each node's source path, which has no place in a shipped file.
    for node in program.model.graph:
        node.metadata_props.clear()
    program.save(path, external_data=False)


def load(network: nn.Module, checkpoint: Path) -> None:
    network.load_state_dict(torch.load(checkpoint, map_location="cpu")["weights"], strict=False)


@torch.no_grad()
def main(work: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pages = [torch.tensor(draw_page(work, -number)[0][:333, :450]) for number in range(1, 9)]

    finder, path = FinderGraph(), folder / "finder.onnx"
    load(finder.network, work / "finder.checkpoint")
    export_graph(finder, pages[0], "picture", ["cover", "capital", "offset"], [0, 1], path)
    cases = [({"picture": page.numpy()}, {"cover": finder(page)[0].numpy()}) for page in pages]
    check_parity(path, cases, TOLERANCE)

    speller, path = SpellerGraph(), folder / "speller.onnx"
    load(speller.network, work / "speller.checkpoint")
    strips = [page[:STRIP_HEIGHT].float() for page in pages]
    export_graph(speller, strips[0], "strip", ["codes", "certainty"], [1], path)
    cases = [({"strip": row.numpy()}, {"certainty": speller(row)[1].numpy()}) for row in strips]
    check_parity(path, cases, TOLERANCE)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
