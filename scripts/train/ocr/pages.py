"""Draws the pages to learn from, worn as scans and screenshots are: `ocr.pages WORK`."""

import io
import json
import math
import random
import sys
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from ocr.fonts import Faces
from ocr.sheet import MOST_LINES, Line, Sheet

SIDE = 512
Resampling = Image.Resampling


def tilt(sheet: Sheet, draw: random.Random) -> tuple[Image.Image, list[Line]]:
    """The sheet at its final size, perhaps askew."""
    image = sheet.image
    angle = draw.gauss(0, 0.03) if draw.random() < 0.2 else 0
    if angle:
        image = image.rotate(-math.degrees(angle), Resampling.BICUBIC, fillcolor=255)
    how = draw.choices(
        [Resampling.BOX, Resampling.BILINEAR, Resampling.LANCZOS, Resampling.NEAREST], [4, 2, 2, 1]
    )[0]
    centre, cos, sin = SIDE / 2, math.cos(angle), math.sin(angle)
    lines = []
    for line in sheet.lines[:MOST_LINES]:
        left, right, y = (v / sheet.scale - centre for v in (line.left, line.right, line.middle))
        ends = [centre + x * cos - y * sin for x in (left, right)]
        middle = centre + (left + right) / 2 * sin + y * cos
        capital = line.capital / sheet.scale
        lines.append(Line(ends[0], ends[1], middle, capital, line.text, line.is_writing, sin / cos))
    return image.resize((SIDE, SIDE), how), lines


def wear(image: Image.Image, draw: random.Random) -> NDArray[np.uint8]:
    noise = np.random.default_rng(draw.getrandbits(32))
    if draw.random() < 0.25:
        image = image.filter(ImageFilter.GaussianBlur(draw.uniform(0.2, 0.8)))
    pixels: NDArray[np.floating] = np.asarray(image, dtype=np.float32)
    if draw.random() < 0.3:
        pixels = 255 * (pixels / 255) ** math.exp(draw.uniform(-0.6, 0.8))
    if draw.random() < 0.3:
        cells = draw.choice([2, 4, 8, 16, 40])
        field = noise.random((cells, cells), dtype=np.float32)
        shade = np.asarray(Image.fromarray(field).resize((SIDE, SIDE), Resampling.BICUBIC))
        # Hard edges stand for a watermark, soft ones for uneven light.
        pixels = pixels * (1 - draw.uniform(0, 0.25) * draw.choice([shade, shade.round()]))
    if draw.random() < 0.25:
        pixels = pixels + noise.standard_normal(pixels.shape, np.float32) * draw.uniform(0, 12)
    if draw.random() < 0.06:
        pixels = np.where(noise.random(pixels.shape) < draw.uniform(0, 0.01), 255 - pixels, pixels)
    image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    if draw.random() < 0.5:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=draw.randint(25, 92))
        image = Image.open(file)
    return np.asarray(image)


@cache
def materials(work: Path) -> tuple[Faces, list[str], int]:
    plan = json.loads((work / "plan.json").read_bytes())
    return Faces(Path(plan["fonts"])), json.loads((work / "texts.json").read_bytes()), plan["seed"]


def draw_page(work: Path, number: int) -> tuple[NDArray[np.uint8], list[Line]]:
    faces, texts, seed = materials(work)
    draw = random.Random(seed * 1_000_003 + number)
    side = SIDE if draw.random() < 0.35 else draw.randint(SIDE, SIDE * 2)
    image, lines = tilt(Sheet(side, side / SIDE, faces, texts, draw), draw)
    return wear(image, draw), lines


def main(work: Path) -> None:
    count = json.loads((work / "plan.json").read_bytes())["pages"]
    pages = np.lib.format.open_memmap(work / "pages.npy", "w+", np.uint8, (count, SIDE, SIDE))
    table = []
    materials(work)
    with Pool() as pool:
        for number, (page, lines) in enumerate(
            pool.imap(partial(draw_page, work), range(count), 16)
        ):
            pages[number] = page
            table.append([vars(line) for line in lines])
    pages.flush()
    (work / "lines.json").write_text(json.dumps(table))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
