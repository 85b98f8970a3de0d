"""Draws cards into a PDF with ReportLab. Each design and each outline is stored once, however often it is used."""

from __future__ import annotations

import io
from collections.abc import Callable
from functools import cache
from math import ceil
from typing import Any, Final, Literal

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from ..publish.card_design import CardSize
from ..publish.drawing.fonts import EM, Font, built_in_path
from ..publish.drawing.shapes import Box, Drawing, Illustration, Writing
from ..publish.drawing.typefaces import NARROWING, Run, Style
from .page_grid import Point

rl_config.useA85 = 0  # it would make every picture a quarter larger, slowly
_NON_ZERO = 1  # the rule by which fonts fill their outlines
_PAINTED: Final = 0
_UNSEEN: Final = 3  # PDF's mode for text that can be found and copied, but is not painted


@cache
def _registered(name: str) -> str:
    pdfmetrics.registerFont(TTFont(name, str(built_in_path(name))))
    return name


class PdfPainter:
    """It takes millimetres from the top left of a page. A PDF's own heights run upward, and so are negated."""

    def __init__(self, width: float, height: float) -> None:
        self._file, self._height = io.BytesIO(), height
        font: Any = _registered(Style.REGULAR.value)  # or the file would name Helvetica, which it does not hold
        self.canvas = Canvas(self._file, (width * mm, height * mm), invariant=True, initialFontName=font)
        self._drawings: dict[int, Drawing] = {}  # by id, in the order of their first use
        self._names: dict[int, str] = {}
        self._glyphs: dict[str, tuple[Font, int]] = {}

    def card(self, drawing: Drawing, size: CardSize, corner: Point) -> None:
        self._drawings[id(drawing)] = drawing
        name, scale = self._names.setdefault(id(drawing), f"card{len(self._names)}"), size.width / drawing.width * mm
        self.canvas.saveState()
        self.canvas.transform(scale, 0, 0, scale, *self._on_page(corner))
        self.canvas.doForm(name)
        self.canvas.restoreState()

    def lines(self, lines: list[tuple[Point, Point]]) -> None:
        self.canvas.setLineWidth(0.15 * mm)
        self.canvas.setStrokeGray(0.3)
        self.canvas.lines([(*self._on_page(start), *self._on_page(end)) for start, end in lines])

    def caption(self, text: str, start: Point) -> None:
        self.canvas.setFont(_registered(Style.REGULAR.value), 5)
        self.canvas.setFillGray(0.4)
        self.canvas.drawString(*self._on_page(start), text)

    def finish(self) -> bytes:
        for key, drawing in self._drawings.items():
            self._define_drawing(self._names[key], drawing)
        for name, (font, number) in self._glyphs.items():
            self._define_glyph(name, font, number)
        self.canvas.save()
        return self._file.getvalue()

    def _on_page(self, point: Point) -> Point:
        return point[0] * mm, (self._height - point[1]) * mm

    def _define_drawing(self, name: str, drawing: Drawing) -> None:
        self.canvas.beginForm(name, 0, -ceil(drawing.height), ceil(drawing.width), 0)
        for shape in drawing.shapes:
            self.canvas.saveState()
            match shape:
                case Box():
                    self._box(shape)
                case Illustration():
                    self._illustration(shape)
                case Writing():
                    self._writing(shape)
            self.canvas.restoreState()
        self.canvas.endForm()

    def _box(self, box: Box) -> None:
        canvas, area = self.canvas, box.area
        if box.fill:
            canvas.setFillColor(box.fill)
        if box.stroke:
            canvas.setStrokeColor(box.stroke)
            canvas.setLineWidth(box.thickness)
        canvas.roundRect(area.x, -area.bottom, area.width, area.height, box.radius, bool(box.stroke), bool(box.fill))

    def _illustration(self, shape: Illustration) -> None:
        area = shape.area
        self.canvas.drawImage(ImageReader(io.BytesIO(shape.jpeg)), area.x, -area.bottom, area.width, area.height)

    def _writing(self, writing: Writing) -> None:
        way = -1 if writing.is_turned else 1
        self.canvas.transform(way, 0, 0, way, writing.x, -writing.y)
        self.canvas.setFillColor(writing.colour)
        for run in writing.line.runs:
            if run.is_plain:
                self._text("?" * round(run.width) if run.is_missing else run.text, run.font.name, run, writing.size)
            else:
                self._outlines(run, writing.size)

    def _text(self, words: str, font: str, run: Run, size: float, mode: Literal[0, 3] = _PAINTED) -> None:
        text = self.canvas.beginText(run.x * size, 0)
        text.setFont(_registered(font), size)
        natural = pdfmetrics.stringWidth(words, font, 1)
        text.setHorizScale(100 * (run.width / natural if mode == _UNSEEN and natural else NARROWING))
        text.setTextRenderMode(mode)
        text.textOut(words)
        self.canvas.drawText(text)

    def _outlines(self, run: Run, size: float) -> None:
        """Its words go with them, unseen, for whoever searches the PDF."""
        canvas, scale = self.canvas, size / EM
        canvas.saveState()
        canvas.addLiteral(f"/Span <</ActualText <FEFF{run.text.encode('utf-16-be').hex()}>>> BDC")
        self._text(run.text, Style.REGULAR.value, run, size, _UNSEEN)
        canvas.addLiteral("EMC")
        canvas.restoreState()
        for glyph in (glyph for glyph in run.glyphs if run.font.outline(glyph.number)):
            self._glyphs[name := f"{run.font.name}-{glyph.number}"] = run.font, glyph.number
            canvas.saveState()
            canvas.transform(scale, 0, 0, scale, run.x * size + glyph.x * scale, glyph.y * scale)
            canvas.doForm(name)
            canvas.restoreState()

    def _define_glyph(self, name: str, font: Font, number: int) -> None:
        self.canvas.beginForm(name, -4 * EM, -4 * EM, 8 * EM, 4 * EM)
        path = self.canvas.beginPath()
        steps: dict[str, Callable[..., None]] = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
        for verb, numbers in font.outline(number):
            steps[verb](*numbers)
        self.canvas.drawPath(path, stroke=0, fill=1, fillMode=_NON_ZERO)
        self.canvas.endForm()
