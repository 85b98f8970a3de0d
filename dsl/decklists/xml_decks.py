"""Reads Cockatrice's `.cod`, OCTGN's `.o8d` and Magic Online's `.dek`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ..diagnostics import Report, fault
from ..reading.nodes import Text
from ..source import Source, Span, span_of
from .card_lines import CardLines
from .headings import Headings
from .lines import Comment, Heading, Line

_COUNTS = ("number", "qty", "quantity", "count", "amount", "copies")


def xml_lines(source: Source, cards: CardLines, headings: Headings, report: Report) -> Iterator[Line]:
    from defusedxml import ElementTree

    position = 0

    def placed(text: str) -> Text:
        nonlocal position
        start = source.text.find(text, position, position + 2000)
        position = max(start, position)
        return Text(text.strip(), Span(source, position, position + len(text) * (start >= 0)))

    try:
        root = ElementTree.fromstring(re.sub(r"^\s*<\?xml.*?\?>", "", source.text))
    except (ElementTree.ParseError, ValueError) as error:
        help = "Export it again."
        raise fault("bad-deck", f"This XML cannot be read: {error}.", span_of(source.name), help) from None
    holders = {child: holder for holder in root.iter() for child in holder}
    for element, holder in ((element, holders[element]) for element in root.iter() if element is not root):
        given = {key.lower(): value for key, value in element.attrib.items()}
        name, counts = (
            given.get("name") or (element.text or "").strip(),
            [given[key] for key in _COUNTS if key in given],
        )
        if not (name and (counts or element.tag.lower() in ("card", "cards")) and len(element) == 0):
            yield from [Comment(placed(name))] * bool((element.text or "").strip())
            continue
        zone = "sideboard" if given.get("sideboard", "").lower() == "true" else None
        zone = zone or (holder.get("name") or holder.tag if holder is not root else None)
        with report.catching():
            written = placed(name)
            place = zone and (headings.named(Text(zone, written.span)) or Heading(Text(zone, written.span), "missing"))
            is_placed = (
                place
                and place.kind != "total"
                and (holder.get("name") or place.kind != "missing" or headings.named(place.text))
            )
            count = Text(counts[0], written.span).number() if counts else 1
            yield replace(cards.named(written), count=count, place=place if place and is_placed else None)
