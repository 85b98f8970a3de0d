"""A drawing in the making, which notes the writing that came out too small to read."""

from __future__ import annotations

from collections.abc import Sequence

from .paragraphs import LEADING, Block, Paragraph, fitted
from .pictures import Picture
from .shapes import Area, Box, Drawing, Illustration, Shape, Writing
from .typefaces import Phrase, Style, Typeface

_BASELINE = LEADING / 2 + 0.35  # from the top of a line, in sizes of the type
_MIDDLE = 0.365  # of a capital or a symbol, above the baseline
_LEAST_SEEN = 0.4  # the share of a picture that cropping must leave
_LEAST_ROOM = 0.1  # where other parts have taken it all
_LOST_ABOVE = 1 / 4  # of what is cropped, since heads are near the top


class Sketch:
    def __init__(self, width: float, height: float, typeface: Typeface, dots: float) -> None:
        """`dots` is how many pixels of a picture are worth keeping for each unit of length."""
        self.whole = Area(0, 0, width, height)
        self.smallest: dict[str, float] = {}  # the size that each named part had to shrink to
        self._typeface, self._dots = typeface, dots
        self._shapes: list[Shape] = []

    def drawing(self) -> Drawing:
        return Drawing(self.whole.width, self.whole.height, tuple(self._shapes))

    def box(
        self, area: Area, fill: str | None = None, stroke: str | None = None, radius: float = 0, thickness: float = 0.3
    ) -> None:
        self._shapes.append(Box(area, fill, stroke, radius, thickness))

    def picture(self, picture: Picture, window: Area) -> None:
        """It fills the window, unless it is an emblem or most of it would be lost."""
        whole, filling = sorted([window.width / picture.width, window.height / picture.height])
        scale = whole if picture.is_cut_out or whole / filling < _LEAST_SEEN else filling
        width, height = min(picture.width, window.width / scale), min(picture.height, window.height / scale)
        area = window.inset((window.width - width * scale) / 2, (window.height - height * scale) / 2)
        left, top = (picture.width - width) / 2, (picture.height - height) * _LOST_ABOVE
        self._shapes.append(Illustration(area, picture.part(left, top, width, height, area.width * self._dots)))

    def fit(self, paragraphs: Sequence[Paragraph], size: float, width: float, height: float) -> Block:
        return fitted(paragraphs, self._typeface, size, width, max(height, _LEAST_ROOM))

    def place(self, block: Block, area: Area, colour: str, part: str = "", is_centred: bool = True) -> None:
        """Midway down the area. `part` names what a player must be able to read."""
        top = area.y + (area.height - block.height) / 2
        for line, down, from_right in block.lines:
            spare = area.width - line.width * block.size
            x = area.x + (spare / 2 if is_centred else spare if from_right else 0)
            self._shapes.append(Writing(x, top + (down + _BASELINE) * block.size, block.size, line, colour))
        if part and block.lines:
            self.smallest[part] = min(block.size, self.smallest.get(part, block.size))

    def write(self, text: str, style: Style, size: float, area: Area, colour: str, part: str = "") -> None:
        self.place(self.fit([[Phrase(text, style)]], size, area.width, area.height), area, colour, part)

    def stamp(
        self, text: str, style: Style, size: float, centre: tuple[float, float], colour: str, is_turned: bool = False
    ) -> None:
        """A symbol or a few letters, centred on a point, and no wider than `size` allows one square letter."""
        line = self._typeface.line((Phrase(text, style),))
        size /= max(1, line.width)
        way = -1 if is_turned else 1
        x, y = centre[0] - way * line.width * size / 2, centre[1] + way * _MIDDLE * size
        self._shapes.append(Writing(x, y, size, line, colour, is_turned))
