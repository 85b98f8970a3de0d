"""Reads a published list that is text, JSON or a spreadsheet."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Any

from ..diagnostics import Report, fault, quoted
from ..limits import DECK_LINE_LENGTH
from ..reading import json_rows, tables
from ..reading.card_files import JSON, SPREADSHEETS
from ..reading.card_names import CardNames
from ..reading.file_set import FileSet
from ..reading.nodes import Fields, Text
from ..reading.tables import Row, column_name
from ..source import Source, Span, span_of
from ..wording import counted, some
from .list_table import CARD_COLUMNS, ListTable
from .listing import CardList, Listing, Status, as_history, dated, heading_for, status_named

_BUDGETS = ("point_limit", "points_limit", "budget", "max_points")
_WITH_NUMBER = (
    re.compile(r"(?P<name>.+?)(?: *[-–:=,;] *| +\(?)(?P<n>\d{1,9})(?: *(?:points?|pts?|cop(?:y|ies)))?\)?", re.I),
    re.compile(r"(?P<n>\d{1,9})(?: *(?:x|points?|pts?))?[ ,;:–-]+(?P<name>.+)", re.I),
)


class ListReader:
    """Reads one ban, limit or points file that a layer names, and matches its names to the game's cards."""

    def __init__(self, entry: Fields, names: CardNames, report: Report, numbers: Status | None = None) -> None:
        """`entry` names the `list`, and may say how to read it. `numbers` is what a number beside a name makes it."""
        self._entry = entry
        self._reference = entry.required("list")
        self._names = names
        self._report = report
        self._numbers = numbers
        self._list = CardList()
        self._unknown: list[str] = []

    def read(self, name: str, file_set: FileSet) -> CardList:
        self._list.file = name
        if name.lower().endswith(JSON):
            self._from_json(name, json_rows.parse(file_set.source(name)))
        elif name.lower().endswith(SPREADSHEETS) and (file := file_set.card_file(name)).rows:
            if file.passed_over:
                self._list.notices.append(f"Passed over in `{self._reference}`: {some(file.passed_over)}.")
            self._from_rows(tables.positioned(name, file.rows))
        else:
            self._from_lines(_lines(file_set.source(name)))
        if not (self._list.listings or self._unknown or self._report.failed):
            help = "Check that the whole list was saved."
            self._report.warn("no-effect", f"`{self._reference}` names no cards.", self._reference.span, help)
        if self._unknown:
            skipped = f"{counted(len(self._unknown), 'name')} in `{self._reference}`"
            self._list.notices.append(f"Skipped {skipped} that the game lacks: {some(self._unknown)}.")
        self._list.listings = list(as_history(self._list.listings, self._report))
        return self._list

    def _add(self, written: Text, like: Listing, beside: dict[str, Text] | None = None) -> None:
        if self._entry.flag("skip_unknown") and not (self._names.matches(written) or self._names.halves(written)):
            self._unknown.append(written)
            return
        with self._report.catching():
            cards = self._names.find_all(written, beside or {})
            self._list.listings += [replace(like, card=card, span=written.span) for card in cards]

    def _from_lines(self, lines: Iterator[Text]) -> None:
        like = Listing("", self._reference.span)
        for line in lines:
            line = line if self._names.matches(line) else line.part(2 * line.startswith(("- ", "* ")), len(line))
            forms = filter(None, (form.fullmatch(line[:DECK_LINE_LENGTH]) for form in _WITH_NUMBER if self._numbers))
            numbered = sorted(forms, key=lambda form: not self._names.matches(form["name"]))
            if self._names.matches(line):
                self._add(line, like)
            elif heading := status_named(line):
                like = heading
            elif numbered and self._numbers:
                amount = int(numbered[0]["n"])
                self._add(line.part(*numbered[0].span("name")), replace(like, status=self._numbers, amount=amount))
            else:
                self._add(line, like)

    def _from_json(self, name: str, document: Any) -> None:
        parts = {column_name(key): part for key, part in document.items()} if isinstance(document, dict) else {}
        texts = {key: Text.given(part, f"{name}, `{key}`") for key, part in parts.items() if isinstance(part, str)}
        known = {key: part for key, part in parts.items() if key == "points" or status_named(key)}
        is_by_name = len(texts) == len(parts) and all(text.isdigit() or status_named(text) for text in texts.values())
        if parts and not known and is_by_name:
            self._by_name(name, document)
            return
        self._list.budget = next((texts[key].number() for key in _BUDGETS if key in texts), None)
        dates = {role: texts[key] for role in ("from", "until") if (key := heading_for(role, list(texts)))}
        if not known:
            cards = json_rows.cards_in(document, name, CARD_COLUMNS)
            self._from_rows(tables.positioned(name, *json_rows.as_rows(name, cards)))
            self._list.listings = [
                dated(each, dates) if each.start == datetime.min and dates else each for each in self._list.listings
            ]
            return
        for key, part in known.items():
            like = dated(status_named(key) or Listing("", self._reference.span, "priced"), dates)
            for written, amount in _json_entries(part, span_of(f"{name}, `{key}`")):
                self._add(written, like if amount is None else replace(like, amount=amount.number()))
        if unread := [
            key for key, part in parts.items() if key not in known and part and isinstance(part, list | dict)
        ]:
            message = f"`{self._reference}` also has {quoted(unread)}, which goldenrule does not read."
            self._report.warn("no-effect", message, self._reference.span, "Write what it says as a ban or a deck rule.")

    def _by_name(self, name: str, document: dict[str, str]) -> None:
        """Each card has its status, or a number: its price under `points`, and elsewhere its limit."""
        for card, said in document.items():
            like = status_named(said)
            if like is None:
                amount = Text.given(said, f"{name}, `{card}`").number()
                status: Status = "priced" if self._numbers == "priced" else "limited" if amount else "banned"
                like = Listing("", self._reference.span, status, amount)
            self._add(Text(card, span_of(name)), like)

    def _from_rows(self, rows: list[Row]) -> None:
        rows = list(filter(any, rows))
        table = ListTable(self._entry, self._names, self._numbers, self._list.notices)
        if not table.read_header(rows):  # a sheet with no header is a list of lines
            self._from_lines(Text(", ".join(filter(None, row)), tables.row_span(row)) for row in rows)
        for cells in table.body:
            with self._report.catching():
                self._add(*table.listing(cells), cells)


def _lines(source: Source) -> Iterator[Text]:
    """Of the comments, only those that head a part of the list."""
    for line in re.finditer(r"(?m)^ *+(\S(?:.*\S)?)", source.text):
        if not line[1].startswith(("#", "//")) or status_named(line[1]):
            yield Text(line[1], Span(source, *line.span(1)))


def _json_entries(part: Any, span: Span) -> Iterator[tuple[Text, Text | None]]:
    """`[names]`, `{name: number}` or `{number: [names]}`."""
    for key, value in part.items() if isinstance(part, dict) else [(None, part or [])]:
        if isinstance(value, list) and all(isinstance(name, str) for name in value):
            yield from ((Text(name, span), None if key is None else Text(key, span)) for name in value)
        elif key and isinstance(value, str):
            yield Text(key, span), Text(value, span)
        else:
            help = "List names or ids, give each a number, or list them under their numbers."
            raise fault("bad-sheet", "This part of the list cannot be read.", span, help)
