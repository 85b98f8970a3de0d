"""Sets one line of text: chooses a font for each character, and puts what reads from the right in its order."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from .fonts import EM, Font, Glyph, built_in

NARROWING = 0.9  # DejaVu is very wide


class Style(Enum):
    """Each is the built-in font that it uses."""

    REGULAR = "DejaVuSans"
    BOLD = "DejaVuSans-Bold"
    ITALIC = "DejaVuSans-Oblique"
    TITLE = "DejaVuSerif-Bold"


class Phrase(NamedTuple):
    text: str
    style: Style = Style.REGULAR


@dataclass(frozen=True)
class Run:
    """Text in one font and one direction. Lengths are in sizes of the type.

    A plain run is ordinary letters in a built-in font, and is drawn as text. Any other is drawn as its glyphs'
    outlines, so that it looks the same wherever it is shown.
    """

    text: str
    font: Font
    glyphs: tuple[Glyph, ...]
    x: float
    width: float
    is_plain: bool
    is_missing: bool  # no font has it


@dataclass(frozen=True)
class Line:
    runs: tuple[Run, ...]
    width: float


class _Setting(NamedTuple):
    font: Font
    is_plain: bool
    is_missing: bool = False


@dataclass(frozen=True)
class Typeface:
    """The fonts that a game names, each as regular and bold. The built-in ones stand behind them."""

    named: tuple[tuple[Font, Font], ...] = ()

    def line(self, phrases: tuple[Phrase, ...], from_right: bool = False) -> Line:
        return _line(self, phrases, from_right)


def reads_from_right(text: str) -> bool:
    """Its first letter decides."""
    kinds = (unicodedata.bidirectional(character) for character in text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def letters(text: str) -> Iterator[str]:
    """Each character, with the accents and joiners that follow it."""
    start = 0
    for index, character in enumerate(text):
        if index and unicodedata.category(character) not in ("Mn", "Mc", "Me", "Cf"):
            yield text[start:index]
            start = index
    if text:
        yield text[start:]


@lru_cache(maxsize=20_000)
def _line(typeface: Typeface, phrases: tuple[Phrase, ...], from_right: bool) -> Line:
    each = [(letter, _setting(typeface, letter, style)) for text, style in phrases for letter in letters(text)]
    directions = _directions([letter for letter, _ in each], from_right)
    pieces = [
        ("".join(letter for (letter, _), _ in group), setting, is_backwards)
        for (setting, is_backwards), group in groupby(zip(each, directions, strict=True), lambda it: (it[0][1], it[1]))
    ]
    stretches = [list(group)[:: -1 if key else 1] for key, group in groupby(pieces, lambda piece: piece[2])]
    runs, x = [], 0.0
    for stretch in reversed(stretches) if from_right else stretches:
        for text, setting, is_backwards in stretch:
            runs.append(run := _run(text, setting, is_backwards, x))
            x += run.width
    return Line(tuple(runs), x)


def _run(text: str, setting: _Setting, is_backwards: bool, x: float) -> Run:
    if setting.is_missing:  # a browser may have it, and most such characters are square
        return Run(text, setting.font, (), x, len(list(letters(text))), is_plain=True, is_missing=True)
    is_plain = setting.is_plain and not is_backwards
    glyphs, width = setting.font.shape(text, is_backwards, is_plain)
    return Run(text, setting.font, glyphs, x, width / EM * (NARROWING if is_plain else 1), is_plain, is_missing=False)


@lru_cache(maxsize=20_000)
def _setting(typeface: Typeface, letter: str, style: Style) -> _Setting:
    is_bold = style in (Style.BOLD, Style.TITLE)
    named = [fonts[is_bold] for fonts in typeface.named]
    spares = [Style.BOLD if is_bold else Style.REGULAR, Style.REGULAR]
    needed = [each for each in letter if unicodedata.category(each) != "Cf" and not "\ufe00" <= each <= "\ufe0f"]
    for font in (*named, *(built_in(each.value) for each in (style, *spares))):
        if all(map(font.has, needed)):
            return _Setting(font, font not in named and _is_ordinary(letter))
    return _Setting(built_in(spares[0].value), is_plain=True, is_missing=True)


def _is_ordinary(letter: str) -> bool:
    """Latin, Greek, Cyrillic and punctuation, with no accent that has to be placed."""
    is_in_range = letter < "\u0530" or "\u1e00" <= letter < "\u203c"
    return len(letter) == 1 and is_in_range and unicodedata.category(letter) not in ("Cf", "Mn")


def _directions(each: list[str], from_right: bool) -> list[bool]:
    """Whether each letter runs from the right. A space or a stop runs as its neighbours do, if they agree."""
    kinds = [unicodedata.bidirectional(letter[0]) for letter in each]
    if not from_right and not {"R", "AL"}.intersection(kinds):
        return [False] * len(each)
    own = [{"L": False, "R": True, "AL": True, "EN": False, "AN": False}.get(kind) for kind in kinds]
    found: list[bool] = []
    for direction, group in groupby(own):
        start, length = len(found), len(list(group))
        if direction is None:
            before = found[-1] if found else from_right
            after = own[start + length] if start + length < len(own) else from_right
            direction = before if before == after else from_right
        found += [direction] * length
    return found
