"""Draws what playing cards have: an index in two corners, and a symbol as many times as the card is worth."""

from __future__ import annotations

import re
from typing import NamedTuple

from .card_faces import SUITS, CardFace
from .drawing.shapes import Area, tint
from .drawing.sketch import Sketch
from .drawing.typefaces import Style

_COURT = {"J": "♞", "Q": "♛", "K": "♚"}
_RANK_NAMES = {"ace": "A", "jack": "J", "queen": "Q", "king": "K"}
_INDEX = re.compile(rf"(10|[2-9AJQK])([{''.join(SUITS.values())}])")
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
    suit: str


def index_of(face: CardFace) -> Index | None:
    """That of a card of the common deck, whose name says no more than its index does: `QS`, or `Queen of Spades`."""
    spelt = re.fullmatch(rf"(\w+) (?:of )?(?:{'|'.join(SUITS)})", face.name.lower())
    if not spelt and len(face.name) > len("10S"):
        return None
    named = [_RANK_NAMES.get(spelt[1], "")] if spelt else [face.name[:-1], face.name[1:]]
    for rank in ("", *named, *(figure.value for figure in face.figures[:1])):
        if found := _INDEX.fullmatch(rank + face.symbol):
            return Index(found[1], found[2])
    return None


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
    for text, style, down in ((index.rank, Style.TITLE, 8), (index.suit, Style.REGULAR, 15.5)):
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
