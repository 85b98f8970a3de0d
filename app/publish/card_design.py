"""The one design of a card. It is laid out once, and that drawing goes to the screen, to paper and into pictures."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from ...dsl.diagnostics import Diagnostic, Report
from ...dsl.reading.assets import Asset
from ...dsl.ruleset import Card, RuleSet
from ...dsl.source import Span
from ...dsl.wording import printable, some
from .card_faces import CardFace
from .card_layout import WIDTH, lay_out_back, lay_out_face
from .card_pips import index_of
from .drawing.fonts import read_font
from .drawing.pictures import Picture, read_picture
from .drawing.shapes import Drawing, Writing
from .drawing.sketch import Sketch
from .drawing.svg import as_svg
from .drawing.typefaces import Typeface

DOTS_PER_INCH = 300
_POINT = 25.4 / 72  # millimetres
_SMALLEST_TEXT, _SMALLEST_LABEL = 5, 3  # points


class CardSize(NamedTuple):
    """In millimetres."""

    width: float
    height: float


POKER = CardSize(63, 88)


@dataclass(frozen=True)
class Design:
    """One side of a card as it is drawn, and what would spoil it on paper."""

    drawing: Drawing
    description: str
    picture: Picture | None
    smallest: dict[str, float]  # the size of each part's type, in points
    unread: tuple[Diagnostic, ...] = ()  # of a picture or a font that it had to do without

    @property
    def markup(self) -> Markup:
        return as_svg(self.drawing, self.description)

    @property
    def missing_characters(self) -> list[str]:
        lines = (shape.line for shape in self.drawing.shapes if isinstance(shape, Writing))
        return list(dict.fromkeys("".join(run.text for line in lines for run in line.runs if run.is_missing)))

    def faults(self, card: Card, in_browser: bool = False) -> Iterator[Diagnostic]:
        """A browser finds fonts of its own for the characters that ours lack."""
        yield from self.unread
        text = card.entry.fields.text("text")
        for part, points in self.smallest.items():
            if points < (_SMALLEST_LABEL if part == "labels" else _SMALLEST_TEXT):
                span = (text if text and part == "text" else card.entry.name).span
                message = f"The {part} of `{card.name}` would have to shrink to {points:.1f} points, too small to read."
                yield Diagnostic("limit", message, span, f"Shorten the {part}, or print larger cards.")
        if not in_browser:
            yield from self.font_faults(f"`{card.name}`", card.entry.name.span)

    def font_faults(self, where: str, span: Span) -> Iterator[Diagnostic]:
        if missing := self.missing_characters:
            help = "Put a font that has them in the game's folder, and name its file as the layout's `font`."
            yield Diagnostic("bad-value", f"The font lacks {some(missing)}, on {where}.", span, help)


def card_markup(face: CardFace) -> Markup:
    """The whole card as SVG, as wide as its container. A picture that cannot be read is left out."""
    return design_of(face).markup


def design_of(face: CardFace, size: CardSize = POKER) -> Design:
    typeface, picture, unread = _materials(face.fonts, face.art)
    return replace(_face_design(face, size, typeface, picture), unread=unread)


def back_design(rules: RuleSet, fonts: tuple[Asset, ...], size: CardSize) -> Design:
    typeface, picture, unread = _materials(fonts, rules.hints.back)
    lay_out_back(sketch := _sketch(size, typeface), rules.merged.layers[0].title, picture)
    return Design(sketch.drawing(), "The back of a card", picture, {}, unread)


def _materials(fonts: tuple[Asset, ...], art: Asset | None) -> tuple[Typeface, Picture | None, tuple[Diagnostic, ...]]:
    """The files are looked at each time, so that a picture that was saved again shows at once."""
    report, read, picture = Report(), [], None
    for font in fonts:
        with report.catching():
            read.append(read_font(font))
    with report.catching():
        picture = read_picture(art) if art else None
    return Typeface(tuple(read)), picture, tuple(report.diagnostics)


def _sketch(size: CardSize, typeface: Typeface) -> Sketch:
    return Sketch(WIDTH, WIDTH * size.height / size.width, typeface, size.width / WIDTH / 25.4 * DOTS_PER_INCH)


@lru_cache(maxsize=512)
def _face_design(face: CardFace, size: CardSize, typeface: Typeface, art: Picture | None) -> Design:
    lay_out_face(sketch := _sketch(size, typeface), face, art)
    points = {part: each * size.width / WIDTH / _POINT for part, each in sketch.smallest.items()}
    return Design(sketch.drawing(), _description(face), art, points)


def _description(face: CardFace) -> str:
    index = index_of(face)
    figures = (f"{figure.label} {figure.value}" for figure in face.figures)
    facts = [index.shown + index.suit if index else face.name, face.bar, *face.kinds, *figures, *face.marks]
    sentences = [", ".join(filter(None, facts)) + ".", face.text, *face.flavour, face.note]
    return printable(" ".join(filter(None, sentences)))
