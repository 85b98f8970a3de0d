"""Reads a deck list that is a spreadsheet, cell by cell."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ..diagnostics import Report, RuleError, fault, quoted
from ..reading import tables
from ..reading.nodes import Text
from ..reading.tables import Row, column_name, row_span
from .card_lines import CardLines
from .headings import Headings, is_about_the_deck
from .lines import CardLine, Comment, Gap, Heading, Line, Notes, Remark

NAME_HEADINGS = (*tables.NAME_COLUMNS, "cards", *tables.FOREIGN_NAME_COLUMNS)
_COUNT_WORDS = (
    "qty|qnt|qnty|qt|quant|quantity|quantities|count|cnt|copies|amount|amt|how_many|anzahl|anz|menge|stück|quantité"
    "|quantite|qté|qte|cantidad|cant|copias|quantità|quantita|quantidade|qtd|aantal|antal|ilość|liczba|количество|枚数|数量"
)
_COUNT = re.compile(
    rf"(?:(?:card|deck|total|number_of|no_of|of|num)_)?(?:{_COUNT_WORDS})(?:_in_deck)?|(?:number|no)_of_cards|in_deck"
)
_NUMBER = re.compile("#|x|×|n|no|nr|num|number|nº|n°")  # a count, unless it numbers the rows or the cards of a set
_SET = re.compile(r"(set|edition|expansion|pack)(_code|_name)?")
_SECTION = ("section", "board", "zone")
_MAYBE_SECTION = ("category", "categories", "deck", "part", "pile", "location", "slot")
_TICKS = {"x": True, "y": True, "n": False, "": False}


@dataclass
class _Columns:
    """What each column under one header row holds."""

    header: Row
    name: int
    counts: dict[int, Heading | None] = field(default_factory=dict)  # each with the section that it counts for
    flags: dict[int, Heading] = field(default_factory=dict)  # such as a `Sideboard` column of yes and no
    section: int | None = None


class SheetLines:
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
        edges = next(filter(None, map(self._blocks, rows[: tables.ROWS_ABOVE_A_HEADER])), [0])
        for start, end in pairwise([*edges, width]):
            yield from self._block([row[start:end] for row in rows], gaps_tell)
            yield Gap(is_telling=False)

    def _blocks(self, row: Row) -> list[int]:
        """Where each list starts, if this header repeats its column of names."""
        names = [column_name(cell) or cell for cell in row]
        if (name := tables.name_column(row, NAME_HEADINGS)) is None or self.has_card(row):
            return []
        first = next(index for index, cell in enumerate(row) if cell)
        starts = [index for index, heading in enumerate(names) if heading == names[first]]
        return [0, *starts[1:]] if names.count(names[name]) == len(starts) > 1 else []

    def _block(self, rows: list[Row], gaps_tell: bool) -> Iterator[Text | Line]:
        headers = self._header_rows(rows)
        for row in rows[: headers[0] if headers else None]:
            with self._report.catching():
                yield self._unheaded(row, is_above=bool(headers)) if any(row) else Gap(gaps_tell and not headers)
        for start, end in pairwise([*headers, len(rows)]):
            with self._report.catching():
                yield from self._table(rows[start], rows[start + 1 : end])

    def _is_card(self, cell: Text) -> bool:
        return (
            bool(cell)
            and not (cell.isdigit() and len(cell) < 4)
            and len(cell) < 500
            and self._cards.known(cell) is not None
        )

    def has_card(self, row: Row) -> bool:
        return any(map(self._is_card, row))

    def _lists_a_card(self, row: Row) -> bool:
        return self.has_card(row) and not is_about_the_deck(row[0])

    def _header_rows(self, rows: list[Row]) -> list[int]:
        """A row such as `Name, Kim` above the real header has no card beneath it, and is none."""
        named = [at for at, row in enumerate(rows) if tables.name_column(row, NAME_HEADINGS) is not None]
        named = [at for at in named if not any(cell.isdigit() or self._is_card(cell) for cell in rows[at])]
        named = [
            at
            for at, end in pairwise([*named, None])
            if at is not None and (end is None or any(map(self._lists_a_card, rows[at:end])))
        ]
        first = next((at for at, row in enumerate(rows) if self.has_card(row)), 0)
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
        cards, numbers = (
            [cell for cell in cells if self._is_card(cell)],
            [cell for cell in cells if _count(cell) is not None],
        )
        if is_above and (cards or (first in numbers and len(cells) == 2)):
            raise fault("bad-deck", "This card is above the header row.", span, "Move it under the header.")
        if is_above:
            return self._aside(Text(" ".join(cells), span))
        words = [cell for cell in cells if cell not in numbers]
        if len(cells) == 1 or not (cards or (len(words) == len(numbers) == 1)):
            return Text(" ".join(cells), span)
        if len(cards) > 1 or len(numbers) > 1:
            message = (
                f"This row has several {'cards' if len(cards) > 1 else 'numbers'}, and no header says what they are."
            )
            raise fault("bad-deck", message, span, "Give each card a row, under a header such as `Count, Name`.")
        name = (cards or words)[0]
        others = [cell for cell in words if cell is not name]
        line = replace(self._cards.named(name), count=_count(numbers[0])) if numbers else self._cards.known(name)
        assert line
        places = (
            place for place in map(self._headings.named, others) if place and place.kind not in ("group", "total")
        )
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
        if columns.section is not None:
            self._fill_down(body, columns.section)
        copies = 0
        for row in body:
            with self._report.catching():
                for line in self._row(row, columns, copies) if any(row) else [Gap(is_telling=False)]:
                    copies += line.copies if isinstance(line, CardLine) else 0
                    yield line

    def _columns(self, header: Row, body: list[Row]) -> _Columns:
        names = [column_name(cell) or str(cell) for cell in header]
        name = tables.name_column(header, NAME_HEADINGS)
        if name is None or not any(self._is_card(row[name]) for row in body):
            held = [sum(self._is_card(row[at]) for row in body) for at in range(len(header))]
            name = held.index(max(held)) if name is None or max(held) else name
        columns = _Columns(header, name)
        cards = [row for row in body if row[name] and not self._headings.read(row[name])[0]]
        cells = {at: [row[at] for row in cards] for at in range(len(header)) if at != name and header[at]}
        for at in cells:
            self._note_section_column(columns, at, cells[at])
        if not columns.counts:
            rest = {at: cells[at] for at in cells if at not in columns.flags and at != columns.section}
            columns.counts = dict.fromkeys(self._count_column(header, names, rest))
        elif counting := [header[at] for at in cells if _COUNT.fullmatch(names[at]) and "total" not in names[at]]:
            section = header[next(iter(columns.counts))]
            message = f"`{section}` could give more copies than those in `{counting[0]}`, or say where those go."
            raise fault(
                "bad-deck", message, section.span, "Write yes or no in it, or give each section a column of counts."
            )
        for at in (
            at for at in cells if at not in (*columns.counts, *columns.flags, columns.section) and any(cells[at])
        ):
            self._notes.remark(Remark.COLUMNS, header[at])
        if not columns.counts and cards and not any(row[name][0].isdigit() for row in cards):
            self._notes.say(header[name], "There is no column of counts, so each row is one copy.")
        return columns

    def _note_section_column(self, columns: _Columns, at: int, cells: list[Text]) -> None:
        cell, name = columns.header[at], column_name(columns.header[at])
        said = [self._headings.named(each) for each in cells if each] if name in _MAYBE_SECTION else []
        if name in _SECTION or any(each and each.kind not in ("group", "total") for each in said):
            columns.section = at
            return
        words = re.sub(rf"^(is|in)_|(^|_)({_COUNT_WORDS})($|_)", "", name)
        place = self._headings.named(Text(words, cell.span)) if words and not _COUNT.fullmatch(name) else None
        if place is None or place.kind in ("group", "total") or name in self._attributes or not any(cells):
            return
        if all(_tick(each) is not None or (name.startswith("is_") and each in ("0", "1")) for each in cells):
            columns.flags[at] = place
        elif any(_count(each) is not None for each in cells):
            columns.counts[at] = place

    def _count_column(self, header: Row, names: list[str], cells: dict[int, list[Text]]) -> list[int]:
        sure = [at for at in cells if _COUNT.fullmatch(names[at])]
        if len({tuple(map(_count, cells[at])) for at in sure}) > 1:
            raise self._which_count([header[at] for at in sure])
        if sure:
            return sure[:1]
        numeric = [at for at in cells if any(_count(cell) is not None or cell.startswith("=") for cell in cells[at])]
        likely = [at for at in cells if _NUMBER.fullmatch(names[at])]
        if len(likely) == 1 and names[likely[0]] not in self._attributes and not any(map(_SET.fullmatch, names)):
            counts = list(map(_count, cells[likely[0]]))
            if len(counts) < 2 or counts != list(range(1, len(counts) + 1)):
                return likely
        if unexplained := [header[at] for at in numeric if names[at] not in self._attributes or at in likely]:
            raise self._which_count(unexplained)
        return []

    @staticmethod
    def _which_count(headings: list[Text]) -> RuleError:
        message = (
            f"It is not clear whether {' or '.join(quoted([each]) for each in headings)} gives the number of copies."
        )
        return fault(
            "bad-deck", message, headings[0].span, "Head the one column that does `Count`, or add such a column."
        )

    def _fill_down(self, body: list[Row], at: int) -> None:
        """Where the main deck is named too, a blank cannot mean it, and so means "as above"."""
        places = (self._headings.named(row[at]) for row in body if row[at])
        if any(place and place.kind == "section" and place.section == self._headings.main for place in places):
            above = None
            for row in filter(any, body):
                if above and not row[at] and self.has_card(row):
                    row[at] = above
                    self._notes.say(above, f"“{above}” is taken to hold for the rows below it that name no section.")
                above = row[at] or above

    def _row(self, row: Row, columns: _Columns, copies: int) -> Iterator[Text | Line]:
        name, cells = row[columns.name], list(filter(None, row))
        self._refuse_strays(row, columns)
        if not name:
            words = [cell for cell in cells if _count(cell) is None and not cell.startswith("=")]
            if words and not (len(cells) > len(words) and self._headings.read(words[0])[0] is None):
                yield Text(" ".join(cell for cell in cells if not cell.startswith("=")), row_span(cells))
            elif not words and (cells[0].startswith("=") or _count(cells[0]) == copies):
                yield Heading(cells[0], "total")
            else:
                raise fault("bad-deck", "This row names no card.", row_span(cells), "Name one, or delete the row.")
            return
        beside = {column_name(heading): cell for heading, cell in zip(columns.header, row, strict=True) if cell}
        line, counts = self._cards.named(name, beside), [row[at] for at in columns.counts if row[at]]
        if not line.cards and (heading := self._headings.read(name)[0]) and not name[0].isdigit():
            yield replace(heading, count=_count(counts[0]) if counts else heading.count)
        elif not line.cards and len(cells) == 1:
            yield name
        elif not columns.counts:
            line = line if line.cards else self._cards.known(name) or self._cards.unknown(name)
            yield replace(line, place=self._place(row, columns) or line.place)
        elif not counts:
            help = "Write how many the deck has, or 0, or delete the row."
            raise fault("bad-deck", f"`{name}` has no count, which could mean one copy or none.", name.span, help)
        else:
            for at, place in ((at, place) for at, place in columns.counts.items() if row[at]):
                count = _count(row[at])
                if count is None and (error := tables.unworked_formula(row[at])):
                    raise error
                count = row[at].number() if count is None else count
                yield replace(line, count=count, place=place or self._place(row, columns) or line.place)

    def _refuse_strays(self, row: Row, columns: _Columns) -> None:
        """A card must not hide in a cell that is not read."""
        for at, (heading, cell) in enumerate(zip(columns.header, row, strict=True)):
            if not cell or at == columns.name or (at in columns.counts and _count(cell) is not None):
                continue
            if not heading and (row[columns.name] or self._is_card(cell)):
                help = "Give its column a header, or put quotes round a name that holds a comma."
                raise fault("bad-deck", f"`{cell}` is under no header.", cell.span, help)
            lists_cards = column_name(heading) in NAME_HEADINGS or (heading and self._is_a_section(heading))
            parts = [Text(part.strip(), cell.span) for part in re.split(r"[\n,;\t]", cell)] if "\n" in cell else []
            is_suspect = lists_cards or not row[columns.name] or re.match(r"\d+x? ", cell)
            if (is_suspect and self._is_card(cell) and cell != row[columns.name]) or (
                parts and self.has_card(parts[1:])
            ):
                help = "Give each card a row of its own, in that column, and close any quotation marks."
                message = f"This cell lists a card outside the column `{columns.header[columns.name]}`."
                raise fault("bad-deck", message, cell.span, help)

    def _is_a_section(self, words: Text) -> bool:
        heading = self._headings.named(words)
        return heading is not None and heading.kind not in ("group", "total")

    def _place(self, row: Row, columns: _Columns) -> Heading | None:
        for at, flagged in columns.flags.items():
            if _tick(row[at]) or row[at] == "1":
                return flagged
        if columns.section is None or not (cell := row[columns.section]):
            return None
        places = [place for part in tables.listed(cell) if (place := self._headings.named(part))]
        is_sure = column_name(columns.header[columns.section]) in _SECTION
        return min(
            places, key=lambda place: place.kind == "group", default=Heading(cell, "missing") if is_sure else None
        )


def _count(cell: Text) -> int | None:
    """`3`, `3x` or `x3`."""
    return Text(cell.strip("xX× "), cell.span).integer if cell else None


def _tick(cell: Text) -> bool | None:
    return _TICKS.get(cell.lower(), cell.truth)
