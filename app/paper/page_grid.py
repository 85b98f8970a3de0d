"""Where cards and cut marks lie on a sheet of paper, in millimetres from its top left."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...dsl.diagnostics import fault
from ...dsl.source import span_of
from ..publish.card_design import POKER, CardSize

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
SIZES = {"poker": POKER, "bridge": CardSize(57, 89), "mini": CardSize(44, 68), "tarot": CardSize(70, 120)}
NARROWEST, WIDEST, TALLEST = 40, 150, 210
_LEAST_MARGIN = 6  # which printers cannot reach
_MARK, _GAP, _CROSS = 6, 0.6, 1.2

Point = tuple[float, float]


def is_printable(size: CardSize) -> bool:
    return NARROWEST <= size.width <= WIDEST and size.width <= size.height <= min(TALLEST, 2 * size.width)


def card_size(written: str) -> CardSize:
    """A name, or millimetres as in `59x86`."""
    found = re.fullmatch(r"(\d{1,3}(?:\.\d)?) *[x×] *(\d{1,3}(?:\.\d)?) *(?:mm)?", written.strip().lower())
    size = CardSize(float(found[1]), float(found[2])) if found else SIZES.get(written.strip().lower())
    if size is None or not is_printable(size):
        help = (
            f"Give {', '.join(SIZES)}, or millimetres such as 59x86. A card is from {NARROWEST} to {WIDEST} wide,"
            f" from once to twice as tall, and at most {TALLEST} tall."
        )
        raise fault("bad-value", f"Cards cannot be printed at the size `{written}`.", span_of("--size", written), help)
    return size


@dataclass(frozen=True)
class PageGrid:
    """The cards touch, so that one cut parts two of them. They are centred, so that backs meet their fronts."""

    width: float
    height: float
    card: CardSize

    @property
    def columns(self) -> int:
        return int((self.width - 2 * _LEAST_MARGIN) // self.card.width)

    @property
    def rows(self) -> int:
        return int((self.height - 2 * _LEAST_MARGIN) // self.card.height)

    def corner(self, column: int, row: int) -> Point:
        x = self.width / 2 + (column - self.columns / 2) * self.card.width
        return x, self.height / 2 + (row - self.rows / 2) * self.card.height

    def front(self, index: int) -> Point:
        return self.corner(index % self.columns, index // self.columns)

    def back(self, index: int) -> Point:
        """The sheet is turned over on its long edge, which swaps left and right."""
        return self.corner(self.columns - 1 - index % self.columns, index // self.columns)

    def cut_marks(self, cards: int) -> Iterator[tuple[Point, Point]]:
        """Ticks in the margins, and a small cross at each corner, which is still there after the first cut."""
        columns, rows = min(cards, self.columns), -(-cards // self.columns)
        (left, top), (right, bottom) = self.corner(0, 0), self.corner(columns, rows)
        xs = [self.corner(column, 0)[0] for column in range(columns + 1)]
        ys = [self.corner(0, row)[1] for row in range(rows + 1)]
        for x in xs:
            yield (x, top - _GAP - _CROSS), (x, top - _GAP - _MARK)
            yield (x, bottom + _GAP + _CROSS), (x, bottom + _GAP + _MARK)
        for y in ys:
            yield (left - _GAP - _CROSS, y), (left - _GAP - _MARK, y)
            yield (right + _GAP + _CROSS, y), (right + _GAP + _MARK, y)
            for x in xs:
                yield (x - _CROSS, y), (x + _CROSS, y)
                yield (x, y - _CROSS), (x, y + _CROSS)
