"""Draws what playing cards have: an index in two corners, and a symbol as many times as the card is worth."""

from __future__ import annotations

import re
from typing import NamedTuple

from .card_faces import SUITS, CardFace, Figure
from .drawing.shapes import Area, tint
from .drawing.sketch import Sketch
from .drawing.typefaces import Style

_COURT = {"J": "♞", "Q": "♛", "K": "♚"}
_RANKS = {
    "A": ("ace", "1", "14"), "2": ("two",), "3": ("three",), "4": ("four",), "5": ("five",), "6": ("six",),
    "7": ("seven",), "8": ("eight",), "9": ("nine",), "10": ("ten", "t"), "J": ("jack", "11"), "Q": ("queen", "12"),
    "K": ("king", "13"),
}  # fmt: skip
_RANK_OF = {word: rank for rank, words in _RANKS.items() for word in (rank.lower(), *words)}
_SUIT = f"{'|'.join(SUITS)}|[cdhs{''.join(SUITS.values())}]"
_NAME = re.compile(rf"(\w+?) ?(?:of )?(?:{_SUIT})|(?:{_SUIT}) ?(\w+)")
# For each count: how far down the pips of the two outer columns are, and those of the middle one.
_PATTERNS: dict[str, tuple[list[float], list[float]]] = {
    "1": ([], [1 / 2]),
    "2": ([], [0, 1]),
    "3": ([], [0, 1 / 2, 1]),
    "4": ([0, 1], []),
    "5": ([0, 1], [1 / 2]),
    "6": ([0, 1 / 2, 1], []),
    "7": ([0, 1 / 2, 1], [1 / 4]),
    "8": ([0, 1 / 2, 1], [1 / 4, 3 / 4]),
    "9": ([0, 1 / 3, 2 / 3, 1], [1 / 2]),
    "10": ([0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]),
}


class Index(NamedTuple):
    rank: str
    shown: str  # the layout may give a rank another symbol
    suit: str
    figure: Figure | None  # the one that only repeats the rank


def index_of(face: CardFace) -> Index | None:
    """That of a card of the common deck, whose name says no more than its index does: `QS`, or `Queen of Spades`."""
    named, suit = _NAME.fullmatch(face.name.lower()), face.symbol[-1:]
    rank = _RANK_OF.get(named[1] or named[2]) if named else None
    if rank is None or suit not in SUITS.values():
        return None
    figure = next((each for each in face.figures if _repeats(each, rank, is_changed=bool(face.note))), None)
    is_renamed = figure and figure.is_in_name and figure.value.lower() not in face.name.lower()
    return Index(rank, figure.value if figure and is_renamed else rank, suit, figure)


def _repeats(figure: Figure, rank: str, is_changed: bool) -> bool:
    """A game may number its ranks as it likes, but a rank that an erratum or a rule has changed must be seen."""
    is_usual = figure.is_in_name or _RANK_OF.get(figure.value.lower()) == rank
    return not figure.is_adjusted and (is_usual or (figure.label == "rank" and not is_changed))


def can_count(value: str, symbol: str) -> bool:
    return len(symbol) == 1 and value in _PATTERNS


def draw_pips(sketch: Sketch, count: str, symbol: str, area: Area, colour: str, can_turn: bool = False) -> None:
    """Only a suit's symbol can be turned: a triangle would become another one."""
    outer, middle = _PATTERNS[count]
    size = min(area.width / 2.7, area.height / 4.1) * (2.4 if count == "1" else 1)
    field = area.inset(max(size / 2, (area.width - size * 2) / 2), size / 2)
    for across, downs in ((0, outer), (1, outer), (1 / 2, middle)):
        for down in downs:
            sketch.stamp(symbol, Style.REGULAR, size, field.point(across, down), colour, can_turn and down > 1 / 2)


def draw_corners(sketch: Sketch, index: Index, colour: str) -> None:
    whole = sketch.whole
    for text, style, down in ((index.shown, Style.TITLE, 8), (index.suit, Style.REGULAR, 15.5)):
        sketch.stamp(text, style, 8, (7, down), colour)
        sketch.stamp(text, style, 8, (whole.right - 7, whole.bottom - down), colour, is_turned=True)


def draw_middle(sketch: Sketch, index: Index, area: Area, colour: str) -> None:
    if index.rank not in _COURT:
        draw_pips(sketch, "1" if index.rank == "A" else index.rank, index.suit, area, colour, can_turn=True)
        return
    sketch.box(area, tint(colour, 0.08), colour, radius=1.5, thickness=0.4)
    size = min(area.width * 0.8, area.height * 0.45)
    for is_turned, near, far in ((False, 0.14, 0.32), (True, 0.86, 0.68)):
        sketch.stamp(_COURT[index.rank], Style.REGULAR, size, area.point(0.5, far), colour, is_turned)
        corner = area.point(near, 0.92 if is_turned else 0.08)
        sketch.stamp(index.suit, Style.REGULAR, size * 0.3, corner, colour, is_turned)
