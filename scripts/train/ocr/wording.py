"""What the drawn lines say: mail, with enough made-up words that no word is guessed."""

import random
import string
from collections.abc import Callable

from ocr.alphabet import ALPHABET

RARE_LETTERS = "ąćęłńśźżčďěňřšťůžğışőűýășț"
OTHER_SCRIPTS = [(0x430, 0x44F), (0x3B1, 0x3C9), (0x5D0, 0x5EA), (0x627, 0x64A), (0x3041, 0x30F6)]
PATTERNS = [
    "+# (###) ###-####",
    "+#-###-###-####",
    "(###) ### ####",
    "###.###.####",
    "+## ## #### ####",
    "$###.##",
    "$#,###.##",
    "€ ##,##",
    "£###",
    "R$ #.###,##",
    "##/##/20##",
    "##:##",
    "##%",
    "AA-######",
    "A#A##AA#",
    "#####",
    "aaaaa##@aaaaa.com",
    "https://aaaaaa.aaa/aa#a?aa=A#",
    "www.aaaaaaa.com",
    "*****####",
]
CASES: list[Callable[[str], str]] = [str, str.upper, str.capitalize]
SLOTS = {"#": string.digits, "A": string.ascii_uppercase, "a": string.ascii_lowercase}


def made_up(draw: random.Random) -> str:
    if draw.random() < 0.6:
        pattern = draw.choice(PATTERNS)
        return "".join(draw.choice(SLOTS.get(slot, slot)) for slot in pattern)
    letters = draw.choice(
        [ALPHABET[2:], string.ascii_letters, string.ascii_lowercase * 2 + RARE_LETTERS]
    )
    return "".join(draw.choices(letters, k=draw.randint(1, 8)))


def choose_words(texts: list[str], draw: random.Random) -> list[str]:
    words = draw.choice(texts).split()
    start = draw.randrange(max(1, len(words) - 8))
    share = draw.choice([0, 0, 0.1, 0.2, 0.8])
    chosen = [made_up(draw) if draw.random() < share else word for word in words[start:][:24]]
    case = draw.choices(CASES, [8, 1.3, 0.7])[0]
    return [case(word[:50]) for word in chosen]


def foreign_words(draw: random.Random) -> list[str]:
    """Writing in another script, which must not be read as Latin letters."""
    first, last = draw.choice(OTHER_SCRIPTS)
    return [
        "".join(chr(draw.randint(first, last)) for _ in range(draw.randint(3, 9))) for _ in range(9)
    ]
