"""The characters that can be read, and what the others are read as."""

import unicodedata

ASCII = "".join(map(chr, range(32, 127)))
ACCENTED = "àáâãäåçèéêëìíîïñòóôõöøùúûü"
# Class 0 is the blank between characters.
ALPHABET = f"\0{ASCII}{ACCENTED}{ACCENTED.upper()}ß€£¥©®°•¿¡"
PLAINER = str.maketrans("‘’´“”„«»–—·ıłŁ", '\'\'\'"""""--•ilL')  # noqa: RUF001
CLASS_OF = {character: index for index, character in enumerate(ALPHABET)}


def read_as(character: str) -> str:
    """The nearest character of the alphabet, or nothing."""
    for form in (character.translate(PLAINER), unicodedata.normalize("NFD", character)[0]):
        if form in CLASS_OF:
            return form
    return ""
