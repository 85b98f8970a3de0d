"""The few shapes that a drawing is made of. Places are measured from the top left."""

from __future__ import annotations

from dataclasses import dataclass, field

from .typefaces import Line

WHITE = "#ffffff"


@dataclass(frozen=True)
class Area:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def point(self, across: float, down: float) -> tuple[float, float]:
        """Each is a share of the whole way."""
        return self.x + across * self.width, self.y + down * self.height

    def inset(self, across: float, down: float) -> Area:
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def split_top(self, height: float) -> tuple[Area, Area]:
        """A strip of that height, and the rest."""
        return Area(self.x, self.y, self.width, height), Area(self.x, self.y + height, self.width, self.height - height)

    def split_bottom(self, height: float) -> tuple[Area, Area]:
        rest, strip = self.split_top(self.height - height)
        return strip, rest

    def split_left(self, width: float) -> tuple[Area, Area]:
        return Area(self.x, self.y, width, self.height), Area(self.x + width, self.y, self.width - width, self.height)

    def columns(self, count: int) -> list[Area]:
        width = self.width / count
        return [Area(self.x + index * width, self.y, width, self.height) for index in range(count)]


@dataclass(frozen=True)
class Box:
    area: Area
    fill: str | None = None
    stroke: str | None = None
    radius: float = 0
    thickness: float = 0.3


@dataclass(frozen=True)
class Writing:
    """One line of type, from the left end of its baseline. A turned one is upside down about that point."""

    x: float
    y: float
    size: float
    line: Line
    colour: str
    is_turned: bool = False


@dataclass(frozen=True)
class Illustration:
    area: Area
    jpeg: bytes = field(repr=False)


Shape = Box | Writing | Illustration


@dataclass(frozen=True)
class Drawing:
    width: float
    height: float
    shapes: tuple[Shape, ...]


def tint(colour: str, strength: float) -> str:
    """The colour mixed with white."""
    return "#" + bytes(round(255 - (255 - part) * strength) for part in bytes.fromhex(colour[1:])).hex()
