"""The typefaces that pages are drawn in."""

import random
import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import ImageFont

from ocr.alphabet import ASCII

# Twins of the faces that office programs and phones use, which most lures are set in.
COMMON = re.compile(r"Liberation|Carlito|DejaVuSans|Open.?Sans|Roboto|Inter|Nimbus|Lato", re.I)
UNUSUAL = re.compile(r"Italic|Oblique|Thin|Light|Black|Heavy|Condensed|Narrow|Mono", re.I)
NOT_LETTERS = re.compile(r"Symbol|D050000L|Math|Initial|Hairline|_[KI]\b", re.I)


@dataclass(frozen=True, eq=False)
class Face:
    path: Path
    characters: frozenset[str]
    capital_share: float
    """The height of a capital, in ems."""

    @lru_cache(2048)  # noqa: B019
    def at(self, size: int) -> ImageFont.FreeTypeFont:
        return ImageFont.truetype(self.path, size, layout_engine=ImageFont.Layout.BASIC)


def open_face(path: Path) -> Face:
    characters = frozenset(map(chr, TTFont(path, lazy=True).getBestCmap() or {}))
    return Face(path, characters, -ImageFont.truetype(path, 200).getbbox("H", anchor="ls")[1] / 200)


class Faces:
    def __init__(self, folder: Path) -> None:
        paths = [
            path for path in sorted(folder.rglob("*.[ot]tf")) if not NOT_LETTERS.search(path.stem)
        ]
        self.all = [face for face in map(open_face, paths) if face.characters >= set(ASCII)]
        if not self.all:
            raise SystemExit(f"There are no fonts with Latin letters in {folder}.")
        family_size = Counter(face.path.parent for face in self.all)
        self.weights = [
            (6 if COMMON.search(face.path.stem) else 1)
            * (0.3 if UNUSUAL.search(face.path.stem) else 1)
            / family_size[face.path.parent] ** 0.7
            for face in self.all
        ]

    def choose(self, draw: random.Random) -> Face:
        return draw.choices(self.all, self.weights)[0]

    def having(self, character: str, draw: random.Random) -> Face:
        return draw.choice([face for face in self.all if character in face.characters] or self.all)
