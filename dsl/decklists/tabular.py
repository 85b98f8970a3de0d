"""Reads a deck list that is a spreadsheet, cell by cell."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise

from .. import limits
from ..diagnostics import Report, fault
from ..reading import tables
from ..reading.nodes import Text
from ..reading.tables import Row, column_name, row_span
from .card_lines import CardLines
from .columns import Columns, count_in
from .headings import Headings, is_about_the_deck
from .lines import CardLine, Comment, Gap, Heading, Line, Notes, Remark

NAME_HEADINGS = (*tables.NAME_COLUMNS, "cards", *tables.FOREIGN_NAME_COLUMNS)


class SheetLines:
    """Turns a spreadsheet's rows into the lines of a deck list, with or without a header."""

    def __init__(
        self, cards: CardLines, headings: Headings, attributes: set[str], notes: Notes, report: Report
    ) -> None:
        self._cards = cards
        self._headings = headings
        self._attributes = attributes
        self._notes = notes
        self._report = report

    def read(self, rows: list[Row], gaps_tell: bool) -> Iterator[Text | Line]:
        """Lists that stand side by side are read one after the other."""
        width = max(map(len, rows), default=0)
        first = rows[: tables.ROWS_ABOVE_A_HEADER]
        edges = next(filter(None, chain(map(self._blocks, first), map(self._sections_abreast, first))), [0])
        for start, end in pairwise([*edges, width]):
            yield from self._block([row[start:end] for row in rows], gaps_tell)
            yield Gap(is_telling=False)

    def _blocks(self, row: Row) -> list[int]:
        """Where each list starts, if this header repeats its column of names."""
        names = [column_name(cell) for cell in row]
        if (name := tables.name_column(row, NAME_HEADINGS)) is None or self._has_card(row):
            return []
        first = next(index for index, cell in enumerate(row) if cell)
        starts = [index for index, heading in enumerate(names) if heading == names[first]]
        return [0, *starts[1:]] if names.count(names[name]) == len(starts) > 1 else []

    def _sections_abreast(self, row: Row) -> list[int]:
        """Where each list starts, if this row names several sections and no column of names."""
        places = {at: self._headings.read(cell)[0] for at, cell in enumerate(row) if cell}
        named = [at for at, place in places.items() if place and place.kind == "section"]
        if len(named) < 2 or tables.name_column(row, NAME_HEADINGS) is not None or self._has_card(row):
            return []
        before = named[0] - min(places)  # such as a column of counts
        return [0, *(at - before for at in named[1:])]

    def _block(self, rows: list[Row], gaps_tell: bool) -> Iterator[Text | Line]:
        headers = self._header_rows(rows)
        for row in rows[: headers[0] if headers else None]:
            with self._report.catching():
                yield self._unheaded(row, is_above=bool(headers)) if any(row) else Gap(gaps_tell and not headers)
        for start, end in pairwise([*headers, len(rows)]):
            with self._report.catching():
                yield from self._table(rows[start], rows[start + 1 : end])

    def _is_card(self, cell: Text) -> bool:
        is_a_count = cell.isdigit() and len(cell) < 4
        return 0 < len(cell) < limits.DECK_LINE_LENGTH and not is_a_count and self._cards.known(cell) is not None

    def lists_cards(self, rows: list[Row]) -> bool:
        """Whether a sheet has cards on it, known or not."""
        filled = [list(filter(None, row)) for row in rows]
        is_counted = any(len(row) == 2 and count_in(row[0]) is not None and count_in(row[1]) is None for row in filled)
        is_headed = any(len(row) > 1 and any(count_in(cell) is not None for cell in row) for row in filled)
        return (
            is_counted
            or any(map(self._has_card, rows))
            or (is_headed and tables.header_index(rows, NAME_HEADINGS) is not None)
        )

    def _has_card(self, row: Row) -> bool:
        return any(map(self._is_card, row))

    def _lists_a_card(self, row: Row) -> bool:
        return self._has_card(row) and not is_about_the_deck(row[0])

    def _header_rows(self, rows: list[Row]) -> list[int]:
        """A row such as `Name, Kim` above the real header has no card beneath it, and is none."""
        named = [at for at, row in enumerate(rows) if tables.name_column(row, NAME_HEADINGS) is not None]
        named = [at for at in named if not any(cell.isdigit() or self._is_card(cell) for cell in rows[at])]
        named = [
            at
            for at, end in pairwise([*named, None])
            if at is not None and (end is None or any(map(self._lists_a_card, rows[at:end])))
        ]
        first = next((at for at, row in enumerate(rows) if self._has_card(row)), 0)
        if named or not first:
            return named
        above = [cell for cell in rows[first - 1] if cell]
        is_header = len(above) > 1 and not any(cell.isdigit() for cell in above) and not is_about_the_deck(above[0])
        return [first - 1] * is_header

    def _unheaded(self, row: Row, is_above: bool) -> Text | Line:
        cells = list(filter(None, row))
        first, span = cells[0], row_span(cells)
        if cells[1:] and (is_about_the_deck(first) or self._headings.named(first)) and not self._is_card(first):
            return Text(f"{first.rstrip(': ')}: {', '.join(cells[1:])}", span)
        cards = [cell for cell in cells if self._is_card(cell)]
        numbers = [cell for cell in cells if count_in(cell) is not None]
        if is_above and (cards or (first in numbers and len(cells) == 2)):
            raise fault("bad-deck", "This card is above the header row.", span, "Move it under the header.")
        if is_above:
            return self._aside(Text(" ".join(cells), span))
        words = [cell for cell in cells if cell not in numbers]
        if len(cells) == 1 or not (cards or (len(words) == len(numbers) == 1)):
            return Text(" ".join(cells), span)
        cards += [cell for cell in words if ":" in cell and self._is_card(cell.part(cell.index(":") + 1, len(cell)))]
        if len(set(cards)) > 1 or len(numbers) > 1:
            message = (
                f"This row has several {'cards' if len(cards) > 1 else 'numbers'}, and no header says what they are."
            )
            raise fault("bad-deck", message, span, "Give each card a row, under a header such as `Count, Name`.")
        name = (cards or words)[0]
        others = [cell for cell in words if cell is not name]
        line = replace(self._cards.named(name), count=count_in(numbers[0])) if numbers else self._cards.known(name)
        assert line
        places = filter(None, map(self._headings.section, others))
        return replace(line, suffix=", ".join(filter(None, [line.suffix, *others])), place=next(places, line.place))

    def _aside(self, words: Text) -> Text | Line:
        is_read = self._headings.read(words)[0] or (
            ":" in words and self._headings.named(words.part(0, words.index(":")))
        )
        return words if is_read else Comment(words)

    def _table(self, header: Row, body: list[Row]) -> Iterator[Text | Line]:
        blank = Text("", header[0].span)
        width = max(map(len, [header, *body]))
        header, *body = ([*row, *[blank] * (width - len(row))] for row in (header, *body))
        columns = self._columns(header, [row for row in body if any(row)])
        if place := self._headings.section(header[columns.name]):
            yield place
        if columns.section is not None:
            self._fill_down(body, columns.section)
        copies = 0
        for row in body:
            with self._report.catching():
                for line in self._row(row, columns, copies) if any(row) else [Gap(is_telling=False)]:
                    copies += line.copies if isinstance(line, CardLine) else 0
                    yield line

    def _columns(self, header: Row, body: list[Row]) -> Columns:
        name = tables.name_column(header, NAME_HEADINGS)
        if name is None or not any(self._is_card(row[name]) for row in body):
            held = [sum(self._is_card(row[at]) for row in body) for at in range(len(header))]
            name = held.index(max(held)) if name is None or max(held) else name
        cards = [row for row in body if row[name] and not self._headings.read(row[name])[0]]
        columns = Columns(header, name, cards, self._headings, self._attributes)
        for heading in columns.unread:
            self._notes.remark(Remark.COLUMNS, heading)
        if not columns.counts and cards and not any(row[name][0].isdigit() for row in cards):
            self._notes.say(header[name], "There is no column of counts, so each row is one copy.")
        return columns

    def _fill_down(self, body: list[Row], at: int) -> None:
        """Where the main deck is named too, a blank cannot mean it, and so means "as above"."""
        places = (self._headings.named(row[at]) for row in body if row[at])
        if any(place and place.kind == "section" and place.section == self._headings.main for place in places):
            above = None
            for row in filter(any, body):
                if above and not row[at] and self._has_card(row):
                    row[at] = above
                    self._notes.say(above, f"“{above}” is taken to hold for the rows below it that name no section.")
                above = row[at] or above

    def _row(self, row: Row, columns: Columns, copies: int) -> Iterator[Text | Line]:
        name, cells = row[columns.name], list(filter(None, row))
        self._refuse_strays(row, columns)
        if not name:
            words = [cell for cell in cells if count_in(cell) is None and not cell.startswith("=")]
            if words and not (len(cells) > len(words) and self._headings.read(words[0])[0] is None):
                yield Text(" ".join(cell for cell in cells if not cell.startswith("=")), row_span(cells))
            elif not words and (cells[0].startswith("=") or count_in(cells[0]) == copies):
                yield Heading(cells[0], "total")
            else:
                raise fault("bad-deck", "This row names no card.", row_span(cells), "Name one, or delete the row.")
            return
        beside = {column_name(heading): cell for heading, cell in zip(columns.header, row, strict=True) if cell}
        line, counts = self._cards.named(name, beside), [row[at] for at in columns.counts if row[at]]
        if not line.cards and (heading := self._headings.read(name)[0]) and not name[0].isdigit():
            yield replace(heading, count=count_in(counts[0]) if counts else heading.count)
        elif not line.cards and len(cells) == 1:
            yield name
        elif not columns.counts:
            line = line if line.cards else self._cards.known(name) or self._cards.unknown(name)
            yield replace(line, place=columns.place(row, bool(line.cards)) or line.place)
        elif not counts:
            help = "Write how many the deck has, or 0, or delete the row."
            raise fault("bad-deck", f"`{name}` has no count, which could mean one copy or none.", name.span, help)
        else:
            for at, place in ((at, place) for at, place in columns.counts.items() if row[at]):
                count = count_in(row[at])
                if count is None and (error := tables.unworked_formula(row[at])):
                    raise error
                count = row[at].number() if count is None else count
                yield replace(line, count=count, place=place or columns.place(row, bool(line.cards)) or line.place)

    def _refuse_strays(self, row: Row, columns: Columns) -> None:
        """A card must not hide in a cell that is not read."""
        for at, (heading, cell) in enumerate(zip(columns.header, row, strict=True)):
            if not cell or at == columns.name or (at in columns.counts and count_in(cell) is not None):
                continue
            if not heading and (row[columns.name] or self._is_card(cell)):
                help = "Give its column a header, or put quotes round a name that holds a comma."
                raise fault("bad-deck", f"`{cell}` is under no header.", cell.span, help)
            lists_cards = column_name(heading) in NAME_HEADINGS or (heading and self._headings.section(heading))
            parts = [Text(part.strip(), cell.span) for part in re.split(r"[\n,;\t]", cell)] if "\n" in cell else []
            is_suspect = lists_cards or not row[columns.name] or re.match(r"\d+x? ", cell)
            if (is_suspect and self._is_card(cell) and cell != row[columns.name]) or (
                parts and self._has_card(parts[1:])
            ):
                help = "Give each card a row of its own, in that column, and close any quotation marks."
                message = f"This cell lists a card outside the column `{columns.header[columns.name]}`."
                raise fault("bad-deck", message, cell.span, help)
