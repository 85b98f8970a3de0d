"""Writes a drawing as SVG that needs nothing from outside itself."""

from __future__ import annotations

from base64 import b64encode

from markupsafe import Markup, escape

from .fonts import EM, Font
from .shapes import Area, Box, Drawing, Illustration, Writing
from .typefaces import Run, Style

# Verdana has nearly DejaVu's widths. Whichever font is found, a run is stretched to the width that it has on paper.
_ROOT_STYLE = (
    "display:block;width:100%;height:auto;font:400 1px 'DejaVu Sans',Verdana,sans-serif;letter-spacing:0;"
    "word-spacing:0;text-transform:none;direction:ltr;font-kerning:none;text-rendering:geometricPrecision"
)
_LOOKS = {
    Style.BOLD.value: ' font-weight="700"',
    Style.ITALIC.value: ' font-style="italic"',
    Style.TITLE.value: ' font-weight="700" font-family="DejaVu Serif,Georgia,serif"',
}
_TEXT_SIZE = 100  # browsers enlarge or round small type before they scale it


def as_svg(drawing: Drawing, description: str) -> Markup:
    outlines: dict[str, str] = {}
    parts = []
    for shape in drawing.shapes:
        match shape:
            case Box():
                parts.append(_box(shape))
            case Illustration():
                parts.append(_illustration(shape))
            case Writing():
                parts.append(_writing(shape, outlines))
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawing.width:g} {drawing.height:g}" role="img"'
        f' aria-label="{escape(description)}" style="{_ROOT_STYLE}">'
        f"<defs>{''.join(outlines.values())}</defs>" + "\n".join(parts) + "</svg>"
    )


def _placed(area: Area) -> str:
    return f'x="{area.x:.2f}" y="{area.y:.2f}" width="{area.width:.2f}" height="{area.height:.2f}"'


def _box(box: Box) -> str:
    stroke = f' stroke="{box.stroke}" stroke-width="{box.thickness:g}"' if box.stroke else ""
    return f'<rect {_placed(box.area)} rx="{box.radius:g}" fill="{box.fill or "none"}"{stroke}/>'


def _illustration(shape: Illustration) -> str:
    source = f"data:image/jpeg;base64,{b64encode(shape.jpeg).decode()}"
    return f'<image {_placed(shape.area)} preserveAspectRatio="none" href="{source}"/>'


def _writing(writing: Writing, outlines: dict[str, str]) -> str:
    scale = writing.size / _TEXT_SIZE * (-1 if writing.is_turned else 1)
    runs = "".join(_text(run) if run.is_plain else _glyphs(run, outlines) for run in writing.line.runs)
    return (
        f'<g transform="translate({writing.x:.2f} {writing.y:.2f}) scale({scale:.5f})" font-size="{_TEXT_SIZE}"'
        f' fill="{writing.colour}">{runs}</g>'
    )


def _text(run: Run) -> str:
    return (
        f'<text x="{run.x * _TEXT_SIZE:.0f}" textLength="{run.width * _TEXT_SIZE:.0f}" lengthAdjust="spacingAndGlyphs"'
        f' style="white-space:pre"{_LOOKS.get(run.font.name, "")}>{escape(run.text)}</text>'
    )


def _glyphs(run: Run, outlines: dict[str, str]) -> str:
    """An id stands for the same outline in every drawing, so any number of them can share a page."""
    uses = []
    for glyph in run.glyphs:
        name = f"{run.font.name}-{glyph.number}"
        if name not in outlines:
            outlines[name] = f'<path id="{name}" d="{_path(run.font, glyph.number)}"/>'
        uses.append(f'<use href="#{name}" x="{glyph.x}" y="{glyph.y}"/>')
    scale = _TEXT_SIZE / EM
    return f'<g transform="translate({run.x * _TEXT_SIZE:.1f}) scale({scale:g} {-scale:g})">{"".join(uses)}</g>'


def _path(font: Font, glyph: int) -> str:
    return "".join(verb + " ".join(map(str, numbers)) for verb, numbers in font.outline(glyph))
