"""Draws one clean page of letters, tables, buttons and clutter, and notes where each line lies."""

import math
import random
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from ocr.alphabet import read_as
from ocr.fonts import Face, Faces
from ocr.wording import choose_words, foreign_words

# In heights of a capital: a line's middle above its baseline, and the gap that parts two lines.
MIDDLE = 0.42
COLUMN_GAP = 2.6
MOST_LINES = 48


@dataclass
class Line:
    left: float
    right: float
    middle: float
    capital: float
    text: str
    is_writing: bool = True
    slope: float = 0


@dataclass
class Style:
    face: Face
    size: int
    paper: int
    ink: int

    @property
    def capital(self) -> float:
        return self.size * self.face.capital_share


class Sheet:
    """`scale` is how much larger than the final page it is drawn."""

    def __init__(
        self, side: int, scale: float, faces: Faces, texts: list[str], draw: random.Random
    ) -> None:
        self.side, self.scale, self.faces, self.texts, self.draw = side, scale, faces, texts, draw
        self.image = Image.new("L", (side, side), 255)
        self.pen = ImageDraw.Draw(self.image)
        self.pen.fontmode = "1" if draw.random() < 0.12 else "L"
        self.lines: list[Line] = []
        paper = self.choose_paper()
        self.pen.rectangle((0, 0, side, side), paper)
        top = draw.uniform(0, 20) * scale
        while top < side and len(self.lines) < MOST_LINES - 4:
            block_paper = paper if draw.random() < 0.75 else self.choose_paper()
            margin = draw.choice([0, 0, draw.uniform(0, 4)]) * scale
            self.pen.rectangle((0, top, side, side), paper)
            self.pen.rectangle((margin, top, side - margin, side), block_paper)
            block = self.clutter if draw.random() < 0.14 else self.paragraph
            top = block(top, block_paper) + draw.expovariate(1 / 8) * scale

    def choose_paper(self) -> int:
        draw = self.draw
        return draw.choices([255, draw.randint(200, 255), draw.randint(0, 200)], [5, 2, 2])[0]

    def choose_ink(self, paper: int) -> int:
        room = paper if self.draw.random() < (paper - 70) / 110 else paper - 255
        contrast = max(abs(room) * min(1, self.draw.uniform(0.2, 1.7)), 45)
        return round(paper - math.copysign(contrast, room))

    def choose_style(self, paper: int) -> Style:
        draw = self.draw
        smallest, largest = draw.choices([(8, 12), (11, 20), (18, 40), (40, 90)], [4, 8, 3, 0.6])[0]
        size = round(draw.uniform(smallest, largest) * self.scale)
        return Style(self.faces.choose(draw), size, paper, self.choose_ink(paper))

    def paragraph(self, top: float, paper: int) -> float:
        draw, style = self.draw, self.choose_style(paper)
        is_table = draw.random() < 0.25
        pitch = style.capital * (draw.uniform(1.9, 3.5) if is_table else draw.uniform(1.5, 2.5))
        columns = draw.randint(2, 4) if is_table else draw.choice([1, 1, 1, 1, 2])
        width, ruled = self.side / columns, is_table and draw.random() < 0.6
        rule = (self.choose_ink(paper), draw.choice([1, 1, 2]))
        for _ in range(draw.randint(1, 6 if style.size < 24 * self.scale else 2)):
            if top + pitch > self.side or len(self.lines) + columns > MOST_LINES:
                return top + pitch
            for column in range(columns):
                left, inset = column * width, style.capital * COLUMN_GAP / 2
                if ruled:
                    self.pen.rectangle((left, top, left + width, top + pitch), None, *rule)
                room = (width - 2 * inset) * min(1, draw.uniform(0.08, 1.5))
                start = left + inset + draw.choice([0, draw.random()]) * (width - 2 * inset - room)
                start -= draw.uniform(0, 0.8) * inset * (columns == 1 or ruled)
                if room > 8:
                    self.write(start, room, top + pitch / 2, pitch, style)
            top += pitch
        if draw.random() < 0.15:
            self.pen.line((0, top + 1, self.side, top + 1), *rule)
        return top + 2

    def write(self, left: float, room: float, middle: float, pitch: float, style: Style) -> None:
        draw = self.draw
        is_foreign = draw.random() < 0.03
        words = foreign_words(draw) if is_foreign else choose_words(self.texts, draw)
        if is_foreign:
            style = Style(self.faces.having(words[0][0], draw), style.size, style.paper, style.ink)
        if pitch > style.capital * 2 and draw.random() < 0.12:
            paper, reach = self.choose_paper(), style.capital * draw.uniform(0.2, 1)
            box = (left - reach, middle - pitch * 0.45, left + room + reach, middle + pitch * 0.45)
            radius = int(draw.uniform(0, 0.35) * min(pitch, room))
            self.pen.rounded_rectangle(box, radius, paper, style.ink)
            style = Style(style.face, style.size, paper, self.choose_ink(paper))
        baseline = round(middle + MIDDLE * style.capital)
        right, text = self.set_words(words, round(left), left + room, baseline, style, is_foreign)
        if right > left + 1:
            middle = baseline - MIDDLE * style.capital
            self.lines.append(Line(round(left), right, middle, style.capital, text))

    def set_words(
        self, words: list[str], x: float, limit: float, y: int, style: Style, is_foreign: bool
    ) -> tuple[float, str]:
        """Draws the words that fit, and gives their right edge and their reading."""
        draw, face, ink = self.draw, style.face, style.ink
        tracking = style.size * draw.uniform(-0.05, 0.22) if draw.random() < 0.1 else 0
        gap = min(face.at(style.size).getlength(" ") * draw.choice([1, 1, 1, draw.uniform(0.9, 3)]),
                  style.capital * 1.3) + 2 * max(0, tracking)  # fmt: skip
        is_underlined, right = draw.random() < 0.08, x
        read: list[str] = []
        for whole in words:
            if draw.random() < 0.04 and not is_foreign:
                face, ink = self.faces.choose(draw), self.choose_ink(style.paper)
            is_underlined ^= draw.random() < 0.015
            font = face.at(round(style.capital / face.capital_share))
            word = "".join(c for c in whole if c in face.characters and (is_foreign or read_as(c)))
            while word and x + font.getlength(word) + tracking * len(word) > limit:
                if read:
                    return right, "" if is_foreign else " ".join(read)
                word = word[: len(word) * 2 // 3]
            if not word:
                continue
            start = right if read else x
            for piece in word if tracking else [word]:
                self.pen.text((x, y), piece, ink, font, anchor="ls")
                x += font.getlength(piece) + tracking
            if is_underlined:
                under = y + max(1, style.size // 10)
                self.pen.line((start, under, x, under), ink, max(1, style.size // 16))
            right, x = x - tracking, x + gap
            read.append("".join(map(read_as, word)))
        return right, "" if is_foreign else " ".join(read)

    def clutter(self, top: float, paper: int) -> float:
        """Codes, bars, photographs and shapes: things to read nothing in."""
        draw = self.draw
        height = round(draw.uniform(12, 110) * self.scale)
        width = round(draw.uniform(0.1, 0.9) * self.side)
        left = draw.randint(0, self.side - width)
        noise = np.random.default_rng(draw.getrandbits(32))
        kind, cell = draw.choice(["code", "bars", "photograph", "shapes"]), draw.randint(2, 12)
        if kind == "shapes":
            for _ in range(draw.randint(1, 12)):
                xs = sorted(left + draw.random() * width for _ in range(2))
                ys = sorted(top + draw.random() * height for _ in range(2))
                box, ink = (
                    (xs[0], ys[0], min(xs[1], xs[0] + 3 * height), ys[1]),
                    self.choose_ink(paper),
                )
                shape = draw.choice([self.pen.ellipse, self.pen.rectangle])
                shape(box, draw.choice([ink, None]), ink, draw.randint(1, 5))
                self.pen.line((xs[0], ys[1], xs[1], ys[0]), ink, draw.randint(0, 2))
        else:
            grain = noise.random((1 if kind == "bars" else height // cell + 1, width // cell + 1))
            is_smooth = kind == "photograph"
            patch = Image.fromarray(
                ((grain if is_smooth else grain.round()) * 255).astype(np.uint8)
            )
            how = Image.Resampling.BICUBIC if is_smooth else Image.Resampling.NEAREST
            self.image.paste(patch.resize((width, height), how), (left, round(top)))
        if top + height < self.side:
            capital = height * draw.uniform(0.2, 0.55)
            self.lines.append(Line(left, left + width, top + height / 2, capital, "", False))
        return top + height + 2
