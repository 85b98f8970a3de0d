"""Deck lists in the forms that people bring. Every line is a card, a header, a comment or an error."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from .. import limits
from ..diagnostics import Report, fault, suggestion
from ..source import Source, Span, decode, first_line_over, span_of
from . import tables
from .names import CardNames, folded
from .nodes import Text
from .typography import without_fences

_SET_SUFFIX = re.compile(r" +(?:\(\w{2,6}\)|\[\w{2,6}\])(?: +[\w-]+)?(?: +\*\w\*)?$")
_COUNTED = (
    re.compile(r"(?P<count>\d{1,9}) *[x×*]?[ ,;]+(?P<name>.+)", re.I),
    re.compile(r"(?P<count>\d{1,9})[x×](?P<name>.+)", re.I),
    re.compile(r"[x×](?P<count>\d{1,9}) +(?P<name>.+)", re.I),
    re.compile(r"(?P<name>.+?)(?: +[x×*] *|[,;:] *| +\((?=\d+\)))(?P<count>\d{1,9})\)?", re.I),
    re.compile(r"(?P<name>.+?) +(?P<count>\d{1,9}) ?[x×]", re.I),
)
_HEADER = re.compile(r"[\[#/=*\- ]*(?P<words>[^\d:()\[\]=*]+?)[\]=*\- ]*(?::? *\(?(?P<count>\d+)(?: cards?)?\)?)? *:?")
_TOTALS = ("total", "total card", "card", "deck size")
_ABOUT = re.compile(r"(deck( ?name)?|name|player|author|event|format|date) *:.*", re.I)
_OTHER_NAMES = {"sideboard": "side", "sb": "side", "mainboard": "main", "maindeck": "main", "": "main"}


@dataclass
class DeckList:
    """The cards of each section. Those under no header are in the section called ""."""

    file: str
    sections: dict[str, dict[str, int]] = field(default_factory=dict)
    places: dict[str, Span] = field(default_factory=dict)


class DeckReader:
    def __init__(self, names: CardNames, sections: Sequence[str], kinds: Sequence[str]) -> None:
        """`kinds` are words that may head a group of cards without naming a section, such as the card types."""
        self._names = names
        self._sections = {_header_key(section): section for section in sections}
        self._kinds = {*map(_header_key, kinds), "main", "other"}

    def read(self, name: str, data: bytes) -> DeckList:
        deck, report = DeckList(name), Report()
        text = "" if tables.is_workbook(data) else without_fences(decode(data)).replace("\u00a0", " ")
        rows = [] if text.lstrip().startswith("<") else tables.read_rows(name, data)
        start = tables.header_index(rows)
        if text.lstrip().startswith("<"):
            entries = self._from_xml(Source(name, text), report)
        elif start is not None and not self._names.get(",".join(rows[start])):
            entries = self._from_table(tables.positioned(name, rows)[start:], report)
        else:
            entries = self._from_lines(Source(name, text or "\n".join(" ".join(row) for row in rows)), report)
        for section, written, count in entries:
            with report.catching():
                self._add(deck, section, written, count)
        report.stop_if_failed()
        if not deck.places:
            raise fault("bad-deck", "This list has no cards.", span_of(name), "Check that the whole list was saved.")
        return deck

    def _add(self, deck: DeckList, section: str, written: Text, count: int) -> None:
        card = self._names.get(written) or self._names.get(_SET_SUFFIX.sub("", written)) or self._names.find(written)
        cards = deck.sections.setdefault(section, {})
        if count < 0 or sum(cards.values()) + count > limits.CARDS:
            raise fault("bad-deck", f"A deck cannot hold {count} of `{card}`.", written.span, "Check the count.")
        if count:
            cards[card] = cards.get(card, 0) + count
            deck.places.setdefault(card, written.span)

    def _is_card(self, written: str) -> bool:
        return bool(self._names.get(written) or self._names.get(_SET_SUFFIX.sub("", written)))

    def _from_lines(self, source: Source, report: Report) -> Iterator[tuple[str, Text, int]]:
        section, numbered = "", 0
        if span := first_line_over(limits.DECK_LINE_LENGTH, source):
            message = f"This line has more than {limits.DECK_LINE_LENGTH} characters."
            raise fault("limit", message, span, "Give each card a line of its own.")
        for found in re.finditer(r"\S(?:.*\S)?", source.text):
            line = Text(" ".join(found[0].split()), Span(source, *found.span()))
            if (
                (ordinal := re.match(r"(\d{1,9})[.)] ", line))
                and int(ordinal[1]) in (1, numbered + 1)
                and not self._is_card(line)
            ):
                line, numbered = line.part(ordinal.end(), len(line)), int(ordinal[1])
            readings = list(_readings(line))
            known = next((reading for reading in readings if self._is_card(reading[0])), None)
            header = _HEADER.fullmatch(line)
            key = _header_key(header["words"]) if header else None
            if known and line[:3].upper() == "SB:":
                with report.catching():
                    yield self._section(line.part(0, 2)), *known
            elif known:
                yield section, *known
            elif key in self._sections:
                section = self._sections[key]
            elif key == "main":
                section, numbered = "", 0
            elif key == "side":
                with report.catching():
                    self._section(line)
            elif not (line.startswith(("#", "//")) or _ABOUT.fullmatch(line) or key in (*self._kinds, *_TOTALS)):
                yield section, *readings[min(1, len(readings) - 1)]

    def _section(self, header: Text) -> str:
        key = _header_key(header)
        if key not in self._sections and key not in self._kinds:
            help = suggestion(header, self._sections.values(), "Remove it, with its cards.")
            raise fault("bad-deck", f"Decks in this game have no section called `{header}`.", header.span, help)
        return self._sections.get(key, "")

    def _from_table(self, rows: list[list[Text]], report: Report) -> Iterator[tuple[str, Text, int]]:
        header, *body = rows
        columns = [tables.column_name(cell) for cell in header]
        name_at = tables.name_column(header)
        count_at = next((columns.index(name) for name in (*tables.COUNT_COLUMNS, "amount") if name in columns), None)
        section_at = next((columns.index(name) for name in ("section", "board", "zone") if name in columns), None)
        for row in filter(any, body):
            name, count, section = (
                row[at] if at is not None and at < len(row) else None for at in (name_at, count_at, section_at)
            )
            with report.catching():
                if any(row[len(header) :]) or not name:
                    help = "Give each row one name, in quotes if it holds a comma."
                    raise fault(
                        "bad-deck", "This row does not fit the header.", row[0].span.through(row[-1].span), help
                    )
                if self._is_card(name) or _header_key(name) not in _TOTALS:
                    yield self._section(section) if section else "", name, count.number() if count else 1

    def _from_xml(self, source: Source, report: Report) -> Iterator[tuple[str, Text, int]]:
        """Cockatrice's `.cod`, OCTGN's `.o8d` and Magic Online's `.dek`."""
        from defusedxml import ElementTree

        def placed(text: str) -> Text:
            start = max(source.text.find(text), 0)
            return Text(text.strip(), Span(source, start, start + len(text)))

        try:
            root = ElementTree.fromstring(re.sub(r"^\s*<\?xml.*?\?>", "", source.text))
        except (ElementTree.ParseError, ValueError) as error:
            raise fault(
                "bad-deck", f"This XML cannot be read: {error}.", span_of(source.name), "Export it again."
            ) from None
        for holder in root.iter():
            for card in (child for child in holder if child.tag.lower() in ("card", "cards")):
                given = {key.lower(): value for key, value in card.attrib.items()}
                header = (
                    "side" if given.get("sideboard") == "true" else holder.get("name") if holder is not root else None
                )
                count = given.get("number") or given.get("qty") or given.get("quantity") or "1"
                with report.catching():
                    yield (
                        self._section(placed(header)) if header else "",
                        placed(given.get("name") or card.text or ""),
                        placed(count).number(),
                    )


def _readings(line: Text) -> Iterator[tuple[Text, int]]:
    """The whole line first, since a known name wins over any other reading."""
    yield line, 1
    bare = re.fullmatch(r"(?:SB: *|[-*•] +)?(.*?)(?: +(?://|#) .*)?", line, re.I)
    assert bare
    line = line.part(*bare.span(1))
    for form in _COUNTED:
        if found := form.fullmatch(line):
            yield line.part(*found.span("name")), int(found["count"])
    yield line, 1


def _header_key(words: str) -> str:
    key = re.sub(r"\b(deck|list|board)\b", "", folded(words).replace("_", " ")).strip(" :")
    key = re.sub(r"ies$", "y", _OTHER_NAMES.get(key, key))
    return key.removesuffix("s")
