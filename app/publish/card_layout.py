"""Arranges a card's face and its back. Lengths are in millimetres of a card that is 63 wide."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .card_faces import INKS, SUITS, CardFace, Figure
from .card_pips import Index, can_count, draw_corners, draw_middle, draw_pips, index_of
from .drawing.paragraphs import Paragraph
from .drawing.pictures import Picture
from .drawing.shapes import WHITE, Area, tint
from .drawing.sketch import Sketch
from .drawing.typefaces import Phrase, Style

WIDTH = 63
_MARGIN = 2.8  # it stays white, so that a cut or a printer may be a little out
_BLACK, _QUIET, _ALARM, _ADJUSTED = "#1b1b1f", "#55555c", "#b00020", "#ffe9a8"
_TEXT_SIZE, _EASY_SIZE = 3.7, 2.7  # a picture gives up room before text gets smaller than the second
_ART_SHARES = (0.6, 0.5, 0.4, 0.3)  # of the room that it has with the text
_MOST_IN_A_ROW, _MOST_BOXED = 4, 8  # figures
_MARKED_UP = re.compile(r"(\[[^\[\]]*\]|\([^()]{12,}\))")


def lay_out_face(sketch: Sketch, face: CardFace, art: Picture | None) -> None:
    sketch.box(sketch.whole, WHITE, radius=3)
    if (index := index_of(face)) and not art:
        _playing_card(sketch, face, index)
    else:
        _framed_card(sketch, face, art)


def lay_out_back(sketch: Sketch, title: str, picture: Picture | None) -> None:
    sketch.box(sketch.whole, WHITE, radius=3)
    frame, ink = sketch.whole.inset(_MARGIN, _MARGIN), INKS["blue"]
    if picture:
        sketch.picture(picture, frame)
        return
    sketch.box(frame, tint(ink, 0.14), ink, radius=2, thickness=0.6)
    field, rows = frame.inset(5, 5), round(frame.height / 6.2) // 2 * 2
    for row in range(rows + 1):
        for column in range(row % 2, 9, 2):
            sketch.stamp("◆", Style.REGULAR, 5.5, field.point(column / 8, row / rows), tint(ink, 0.45))
    plate = frame.inset(4, frame.height / 2 - 11)
    sketch.box(plate, WHITE, ink, radius=2, thickness=0.6)
    sketch.write(title, Style.TITLE, 6, plate.inset(2.5, 2), ink)


def _playing_card(sketch: Sketch, face: CardFace, index: Index) -> None:
    draw_corners(sketch, index, face.ink)
    middle = sketch.whole.inset(12.5, 9)
    sketch.write(face.note, Style.REGULAR, 2, Area(middle.x, middle.bottom + 2, middle.width, 4), _QUIET)
    figures = [figure for figure in face.figures if figure is not index.figure]
    kinds = [kind for kind in face.kinds if kind.lower() not in SUITS]
    middle = _boxed_figures(sketch, face, figures, _notices(sketch, face, _kinds(sketch, face, kinds, middle)))
    if paragraphs := _paragraphs(face):
        emblem, middle = middle.split_top(middle.height * 0.3)
        sketch.stamp(index.suit, Style.REGULAR, emblem.height, emblem.point(0.5, 0.5), face.ink)
        _text(sketch, paragraphs, middle)
    else:
        draw_middle(sketch, index, middle, face.ink)


def _framed_card(sketch: Sketch, face: CardFace, art: Picture | None) -> None:
    frame = sketch.whole.inset(_MARGIN, _MARGIN)
    footer, body = _kinds(sketch, face, face.kinds, _heading(sketch, face, frame)).split_bottom(4)
    sketch.write(face.note or face.game, Style.REGULAR, 1.9, footer.inset(2, 0.5), _ALARM if face.note else _QUIET)
    paragraphs, body = _paragraphs(face), _notices(sketch, face, body)
    if paragraphs or art:
        body = _boxed_figures(sketch, face, face.figures, body)
        _text(sketch, paragraphs, _art(sketch, art, paragraphs, body) if art else body)
    else:
        _emblem(sketch, face, body)
    sketch.box(frame, stroke=face.ink, radius=2, thickness=0.6)


def _heading(sketch: Sketch, face: CardFace, room: Area) -> Area:
    """Like each part below, it takes a strip of the room, and returns the rest."""
    band, rest = room.split_top(10)
    sketch.box(band, face.ink, radius=2)
    sketch.box(band.split_bottom(3)[0], face.ink)
    title = band.inset(2, 0.6)
    if face.symbol:  # it shows when the cards are fanned
        has_rank = len(face.figures) == 1 and len(face.symbol) == 1
        corner = face.figures[0].value + face.symbol if has_rank else face.symbol
        badge, title = title.split_left(9.5)
        sketch.write(corner.replace(" ", "\u00a0"), Style.BOLD, 5, badge.split_left(8.5)[0], WHITE)
    block = sketch.fit([[Phrase(face.name, Style.TITLE)]], 4.6, title.width, title.height)
    sketch.place(block, title, WHITE, "name", is_centred=False)
    return rest


def _kinds(sketch: Sketch, face: CardFace, kinds: Sequence[str], room: Area) -> Area:
    if not kinds:
        return room
    block = sketch.fit([[Phrase("\u00a0· ".join(kinds), Style.ITALIC)]], 2.8, room.width - 4, 8)
    strip, rest = room.split_top(block.height + 1.6)
    sketch.box(strip, tint(face.ink, 0.14))
    sketch.place(block, strip.inset(2, 0), _BLACK, "kinds", is_centred=False)
    return rest


def _notices(sketch: Sketch, face: CardFace, room: Area) -> Area:
    for words, colour in ((face.bar, _ALARM), (", ".join(face.marks), _BLACK)):
        if words:
            block = sketch.fit([[Phrase(words, Style.BOLD)]], 3.2, room.width - 6, 8)
            strip, room = room.split_top(block.height + 3.6)
            sketch.box(strip.inset(2, 1), WHITE if colour == _ALARM else _ADJUSTED, colour, radius=1, thickness=0.4)
            sketch.place(block, strip.inset(3, 0), colour, "ban")
    return room


def _boxed_figures(sketch: Sketch, face: CardFace, figures: Sequence[Figure], room: Area) -> Area:
    if not figures or len(face.figures) > _MOST_BOXED:
        return room
    per_row = len(figures) if len(figures) <= _MOST_IN_A_ROW else (len(figures) + 1) // 2
    for start in reversed(range(0, len(figures), per_row)):
        strip, room = room.split_bottom(11.5 if per_row == len(figures) else 10)
        row = figures[start : start + per_row]
        strip = strip.inset(max(1.3, (strip.width - 22 * len(row)) / 2), 0)
        for figure, cell in zip(row, strip.columns(len(row)), strict=True):
            box = cell.inset(0.5, 0.5)
            sketch.box(box, _ADJUSTED if figure.is_adjusted else tint(face.ink, 0.08), face.ink, radius=1.5)
            _figure(sketch, figure, box.inset(0.5, 0.3), 5, 2.4, face.ink)
    return room


def _figure(sketch: Sketch, figure: Figure, area: Area, size: float, label_size: float, colour: str) -> None:
    label = sketch.fit([[Phrase(figure.label)]], label_size, area.width, area.height / 2)
    below, above = area.split_bottom(label.height)
    sketch.write(figure.value, Style.BOLD, size, above, colour, "numbers")
    sketch.place(label, below, _BLACK, "labels")


def _art(sketch: Sketch, art: Picture, paragraphs: list[Paragraph], room: Area) -> Area:
    def leaves_text_easy(share: float) -> bool:
        area = _text_area(room.split_top(room.height * share)[1])
        return sketch.fit(paragraphs, _EASY_SIZE, area.width, area.height).size == _EASY_SIZE

    share = next(filter(leaves_text_easy, _ART_SHARES), _ART_SHARES[-1]) if paragraphs else 0.98
    window, rest = room.split_top(room.height * share)
    sketch.picture(art, window)
    return rest


def _text_area(room: Area) -> Area:
    return room.inset(2.3, min(1.2, room.height / 4))


def _text(sketch: Sketch, paragraphs: list[Paragraph], room: Area) -> None:
    area = _text_area(room)
    block = sketch.fit(paragraphs, _TEXT_SIZE, area.width, area.height)
    sketch.place(block, area, _BLACK, "text", is_centred=len(block.lines) == 1)


def _emblem(sketch: Sketch, face: CardFace, room: Area) -> None:
    """What fills a card that has neither text nor a picture."""
    if len(face.figures) == 1 and not face.symbol:
        area = room.inset(4, max(1, room.height / 2 - 17))
        _figure(sketch, face.figures[0], area, 22, 4.2, face.ink)
        return
    room = _boxed_figures(sketch, face, face.figures, room)
    room = room.inset(4, min(3, room.height / 4))
    if len(face.figures) == 1 and can_count(face.figures[0].value, face.symbol):
        draw_pips(sketch, face.figures[0].value, face.symbol, room, face.ink)
    elif face.symbol:
        sketch.write(face.symbol, Style.REGULAR, 26, room, face.ink)
    else:
        sketch.write(face.name, Style.TITLE, 8, room, tint(face.ink, 0.75))


def _paragraphs(face: CardFace) -> list[Paragraph]:
    """Keywords in brackets are bold. Reminders in parentheses are slanted, and so is flavour."""
    found: list[Paragraph] = [
        [Phrase(part, _style_of(part)) for part in _MARKED_UP.split(line)] for line in face.text.splitlines()
    ]
    if len(face.figures) > _MOST_BOXED:
        pairs = ((Phrase(f"{each.label}\u00a0"), Phrase(f"{each.value} ", Style.BOLD)) for each in face.figures)
        found.append([phrase for pair in pairs for phrase in pair])
    return [*found, *([Phrase(each, Style.ITALIC)] for each in face.flavour)]


def _style_of(part: str) -> Style:
    if not _MARKED_UP.fullmatch(part):
        return Style.REGULAR
    return Style.BOLD if part.startswith("[") else Style.ITALIC
