"""Font files, as HarfBuzz reads them: which characters they have, which glyphs a text takes, and their outlines."""

from __future__ import annotations

import hashlib
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import uharfbuzz

from ....dsl import limits
from ....dsl.diagnostics import fault
from ....dsl.files import read_bytes
from ....dsl.reading.assets import Asset

EM = 1000  # the units that glyphs are measured in, to the size of the type
_REGULAR, _BOLD = 400, 700


class Glyph(NamedTuple):
    number: int
    x: int
    y: int  # upward


class Stroke(NamedTuple):
    """One step of an outline, by SVG's letter for it: M, L, C or Z."""

    verb: str
    numbers: tuple[int, ...] = ()


class Font:
    def __init__(self, name: str, data: bytes, is_bold: bool = False) -> None:
        face = uharfbuzz.Face(data)
        self.name, self.is_empty = name, not face.unicodes
        self._font = uharfbuzz.Font(face)
        self._font.scale = EM, EM
        self._outlines: dict[int, tuple[Stroke, ...]] = {}
        if any(axis.tag == "wght" for axis in face.axis_infos):  # such a font may start at its thinnest
            self._font.set_variations({"wght": _BOLD if is_bold else _REGULAR})
        elif is_bold:
            self._font.synthetic_bold = 0.03

    def has(self, character: str) -> bool:
        """An emoji that is only a coloured bitmap does not count."""
        glyph = self._font.get_nominal_glyph(ord(character))
        return bool(glyph and (character.isspace() or self.outline(glyph)))

    def shape(self, text: str, is_backwards: bool, is_plain: bool) -> tuple[tuple[Glyph, ...], int]:
        """Its glyphs from left to right, and its width. Plain text is set a letter at a time, as a PDF sets it."""
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if is_backwards else "ltr"
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer, {"kern": not is_plain, "liga": not is_plain})
        glyphs, x = [], 0
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(info.codepoint, x + position.x_offset, position.y_offset))
            x += position.x_advance
        return tuple(glyphs), x

    def outline(self, glyph: int) -> tuple[Stroke, ...]:
        if glyph not in self._outlines:
            self._font.draw_glyph_with_pen(glyph, pen := _Pen())
            self._outlines[glyph] = tuple(pen.strokes)
        return self._outlines[glyph]


_Point = tuple[float, float]


class _Pen:
    """HarfBuzz calls these methods by name."""

    def __init__(self) -> None:
        self.strokes: list[Stroke] = []

    def _add(self, verb: str, *points: _Point) -> None:
        self.strokes.append(Stroke(verb, tuple(round(number) for point in points for number in point)))

    def moveTo(self, point: _Point) -> None:
        self._add("M", point)

    def lineTo(self, point: _Point) -> None:
        self._add("L", point)

    def curveTo(self, *points: _Point) -> None:
        self._add("C", *points)

    def qCurveTo(self, control: _Point, end: _Point) -> None:
        """A PDF has only cubic curves."""
        start = self.strokes[-1].numbers[-2:]
        first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (start, end))
        self._add("C", first, second, end)

    def closePath(self) -> None:
        self._add("Z")


def built_in_path(name: str) -> Path:
    """Matplotlib brings the DejaVu fonts. It is slow to import, so it is only located."""
    found = find_spec("matplotlib")
    assert found and found.origin
    return Path(found.origin).parent / "mpl-data" / "fonts" / "ttf" / f"{name}.ttf"


@cache
def built_in(name: str) -> Font:
    return Font(name, built_in_path(name).read_bytes())


def read_font(asset: Asset) -> tuple[Font, Font]:
    """Regular, and bold."""
    name, path = asset.reference, asset.find("font").absolute()
    status = path.stat()
    if status.st_size > limits.FONT_BYTES:
        message = f"`{name}` is larger than {limits.FONT_BYTES // 10**6} MB."
        raise fault("limit", message, name.span, "Use a file that holds one font, and not its whole family.")
    regular, bold = _fonts(path, status.st_mtime_ns, status.st_size)
    if regular.is_empty:
        help = "Give a TrueType or OpenType file, whose name ends in .ttf, .otf or .ttc."
        raise fault("bad-value", f"`{name}` is damaged, or is not a font that can be used.", name.span, help)
    return regular, bold


@lru_cache(maxsize=8)
def _fonts(path: Path, *stamp: int) -> tuple[Font, Font]:
    data = read_bytes(path, limits.FONT_BYTES)
    name = f"font{hashlib.sha256(data).hexdigest()[:8]}"
    return Font(name, data), Font(f"{name}-bold", data, is_bold=True)
