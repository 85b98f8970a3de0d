"""Tells a deck list's format from its content, and reads it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from .. import limits
from ..diagnostics import Report, fault
from ..files import decode
from ..reading import tables, workbooks
from ..reading.card_names import CardNames
from ..reading.nodes import Text
from ..reading.typography import without_fences
from ..ruleset import RuleSet, Sections
from ..source import Source, span_of
from .card_lines import CardLines
from .deck_list import DeckList, Sorter
from .headings import Headings
from .lines import CardLine, Comment, Heading, Line, Notes
from .tabular import NAME_HEADINGS, SheetLines
from .typed import TypedLines, text_lines
from .xml_decks import xml_lines

_MOST_KINDS = 300  # the values of an attribute of text may head groups of cards, if there are no more than this
_OTHER_FORMATS = {
    b"%PDF": "a PDF",
    b"\xd0\xcf\x11\xe0": "an old Word or Excel file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "a word processor's file",
}


class DeckReader:
    """Reads one game's deck lists from text, CSV, XLSX or XML."""

    def __init__(self, rules: RuleSet, names: CardNames) -> None:
        sections = {each.name: each.holds is not None for each in rules.decks.sections} if rules.decks else {}
        self._names, self._sections = names, sections
        self._drafts = {card.name for card in rules.drafts}
        self._headings = Headings(sections, _kinds(rules))
        self._cards = CardLines(names, self._headings)
        self._attributes = {tables.column_name(each.name) for each in rules.merged.of("attribute")}

    def read(self, name: str, data: bytes) -> DeckList:
        """Raises `RuleError` if nothing can be made of the file. Faults in single lines are in the list's `errors`."""
        notes, report = Notes(), Report()
        typed = TypedLines(self._cards, self._headings, notes).read(self._lines(name, data, notes, report))
        return Sorter(self._names, self._drafts, self._headings, notes, report).sort(name, typed)

    def of_counts(self, counts: Mapping[str, int]) -> DeckList:
        named = ((Text.given(name, "the deck"), Text.given(str(count), "the deck")) for name, count in counts.items())
        lines = (replace(self._cards.named(name), count=count.number()) for name, count in named)
        return Sorter(self._names, self._drafts, self._headings, Notes(), Report()).sort("the deck", lines)

    def of_sections(self, name: str, sections: Sections) -> DeckList:
        """One that was read under other rules, which may have had other cards or sections."""
        listed = DeckList(name)
        for section, cards in (each for each in sections.items() if each[1]):
            read = self.of_counts(cards)
            kept = listed.sections.setdefault(section if section in self._sections else "", {})
            kept |= {card: count + kept.get(card, 0) for part in read.sections.values() for card, count in part.items()}
            listed.errors += read.errors
            listed.other_halves += read.other_halves
        return listed

    def _lines(self, name: str, data: bytes, notes: Notes, report: Report) -> Iterator[Text | Line]:
        sheet = SheetLines(self._cards, self._headings, self._attributes, notes, report)
        if workbooks.is_zipped(data):
            yield from self._workbook(name, data, sheet)
            return
        if kind := next((kind for mark, kind in _OTHER_FORMATS.items() if data.startswith(mark)), None):
            help = "Send it as text, CSV or XLSX."
            raise fault("bad-deck", f"This is {kind}, which is not read.", span_of(name), help)
        source = Source(name, without_fences(decode(data, name)).replace("\u00a0", " "))
        _check_size(name, max(source.text.count("\n"), source.text.count("<") // 2), 1)
        if source.text.lstrip().startswith("<"):
            yield from xml_lines(source, self._cards, self._headings, report)
        elif source.text.lstrip().startswith(("{", "[{", "[\n")):
            help = "Export the list as text or CSV."
            raise fault("bad-deck", "This is JSON, which is not read.", span_of(name), help)
        elif self._is_table(source):
            rows = tables.csv_rows(name, source.text, NAME_HEADINGS)
            _check_size(name, len(rows), max(map(len, rows)))
            rows = [row if re.search(r"\w", "".join(row)) else [] for row in rows]  # such as a Markdown table's rule
            yield from sheet.read(tables.positioned(name, rows), gaps_tell=True)
        else:
            yield from text_lines(source)

    def _is_table(self, source: Source) -> bool:
        """It is if it has a header row, or if its cells name cards better than its whole lines do."""
        rows = tables.first_rows(source.text, NAME_HEADINGS)
        if (start := tables.header_index(rows, NAME_HEADINGS)) is not None:
            return not self._names.matches(",".join(rows[start])) and (
                len(rows[start]) > 1 or ":" not in rows[start][0]
            )
        first = [line.strip() for line in source.text[:20_000].split("\n")[: len(rows)]]
        cut = [row for row, line in zip(rows, first, strict=False) if row and (len(row) > 1 or line.startswith('"'))]
        cells = [[*filter(None, map(self._card_in, row))] for row in cut if ": " not in row[0] or self._card_in(row[0])]
        in_cells, in_lines = sum(map(bool, cells)), sum(bool(self._card_in(line)) for line in first)
        return in_cells > in_lines or (
            in_cells == in_lines > 0 and all(each[0].count is None for each in cells if each)
        )

    def _card_in(self, words: str) -> CardLine | None:
        return self._cards.known(Text.given(words.strip()[: limits.DECK_LINE_LENGTH], "")) if words.strip() else None

    def _workbook(self, name: str, data: bytes, sheet: SheetLines) -> Iterator[Text | Line]:
        """A sheet's title may name its section. Where several list cards, each must."""
        books, listing = workbooks.worksheets(name, data), {}
        for title, rows in books.items():
            _check_size(name, len(rows), max(map(len, rows)))
            if (
                len(books) == 1
                or self._headings.named(Text(title, span_of(name)))
                or sheet.lists_cards(tables.positioned(name, rows))
            ):
                listing[title] = tables.positioned(name if len(books) == 1 else f"{name}, {title}", rows)
            else:
                yield Comment(Text(f"the sheet {title}", span_of(name)))
        for title, cells in listing.items():
            heading = self._headings.read(Text(title, span_of(name)))[0]
            if len(listing) > 1 and heading is None:
                message = f"Several sheets of this workbook list cards, and `{title}` is no section of a deck."
                raise fault("bad-deck", message, span_of(name), "Keep one sheet, or call each after its section.")
            yield from [heading] if isinstance(heading, Heading) and len(listing) > 1 else []
            yield from sheet.read(cells, gaps_tell=False)


def _check_size(name: str, lines: int, columns: int) -> None:
    if lines > limits.DECK_LINES or lines * columns > limits.DECK_CELLS:
        message = f"A deck list has at most {limits.DECK_LINES:,} lines and {limits.DECK_CELLS:,} cells."
        raise fault("limit", message, span_of(name), "Check that this is the right file.")


def _kinds(rules: RuleSet) -> Iterator[str]:
    yield from (member for enum in rules.enums.values() for member in enum.members)
    for value in rules.attributes:
        if (value.type.item or value.type).kind == "text" and len(words := rules.printed_words(value)) <= _MOST_KINDS:
            yield from words
