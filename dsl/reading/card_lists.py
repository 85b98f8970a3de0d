"""Ban, limit and points lists, as their publishers write them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Literal

from ..diagnostics import Report, fault, quoted, unknown
from ..source import Source, Span, span_of
from ..wording import counted, some
from . import json_rows, tables
from .card_files import JSON, SPREADSHEETS
from .dates import read_moment
from .folding import folded
from .names import CardNames
from .nodes import Fields, Text
from .shelf import Shelf
from .tables import Row, column_name

Status = Literal["listed", "banned", "limited", "priced", "free"]  # a list that gives only names has them `listed`
_STATUSES: dict[str, tuple[Status, int | None]] = {
    **dict.fromkeys(["banned", "ban", "bans", "forbidden", "suspended", "illegal", "not_legal"], ("banned", None)),
    **dict.fromkeys(["limited", "restricted"], ("limited", 1)),
    **dict.fromkeys(["semi_limited", "semilimited", "semi_restricted"], ("limited", 2)),
    **dict.fromkeys(["legal", "unbanned", "unlimited", "unrestricted", "allowed", "lifted"], ("free", None)),
}
_HEADINGS = {  # the columns that are understood, each under its likeliest heading first
    "status": (r"(ban_|legality_)?status|status_active|(is_)?(active|banned|legal)|in_force|in_effect|legality",),
    "from": (
        r".*effect.*date.*|.*date.*effect.*|effective(_from)?|(date_)?(start|from|since)|start_date",
        r"date(?!_(until|end|expir)).*",
    ),
    "until": (r"(date_)?(until|end|expires|expiry)|end_date",),
    "points": (r"(point|pt)s?(_cost|_value)?", r"price|cost"),
    "limit": (r"(deck_)?limit|max(imum)?(_copies)?|copies(_allowed)?|allowed", r"qty|quantity|count"),
}
_BUDGETS = ("point_limit", "points_limit", "budget", "max_points")
_WITH_NUMBER = (
    re.compile(r"(?P<name>.+?)(?: *[-–:=,;] *| +\(?)(?P<n>\d{1,9})(?: *(?:points?|pts?|cop(?:y|ies)))?\)?", re.I),
    re.compile(r"(?P<n>\d{1,9})(?: *(?:x|points?|pts?))?[ ,;:–-]+(?P<name>.+)", re.I),
)


@dataclass(frozen=True)
class Listing:
    """What a list says of one card, and for how long."""

    card: str
    span: Span
    status: Status = "listed"
    amount: int | None = None  # of copies or of points
    start: datetime = datetime.min
    end: datetime = datetime.max


@dataclass
class CardList:
    file: str = ""
    listings: list[Listing] = field(default_factory=list)
    budget: int | None = None
    notices: list[str] = field(default_factory=list)


class ListReader:
    def __init__(self, entry: Fields, names: CardNames, report: Report, numbers: Status | None = None) -> None:
        """`entry` names the `list`, and may say how to read it. `numbers` is what a number beside a name makes it."""
        self._entry = entry
        self._reference = entry.required("list")
        self._names = names
        self._report = report
        self._numbers = numbers
        self._list = CardList()
        self._unknown: list[str] = []

    def read(self, name: str, shelf: Shelf) -> CardList:
        self._list.file = name
        if name.lower().endswith(JSON):
            self._from_json(name, json_rows.parse(shelf.source(name)))
        elif name.lower().endswith(SPREADSHEETS) and (file := shelf.card_file(name)).rows:
            self._list.notices += [f"Passed over in `{self._reference}`: {some(file.passed_over)}."] * bool(
                file.passed_over
            )
            self._from_rows(tables.positioned(name, file.rows))
        else:
            self._from_lines(_lines(shelf.source(name)))
        if self._unknown:
            skipped = f"{counted(len(self._unknown), 'name')} in `{self._reference}`"
            self._list.notices.append(f"Skipped {skipped} that the game lacks: {some(self._unknown)}.")
        self._list.listings = list(_history(self._list.listings))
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
            forms = filter(None, (form.fullmatch(line[:500]) for form in _WITH_NUMBER if self._numbers))
            numbered = sorted(forms, key=lambda form: not self._names.matches(form["name"]))
            if self._names.matches(line):
                self._add(line, like)
            elif heading := self._heading(line):
                like = heading
            elif numbered and self._numbers:
                amount = int(numbered[0]["n"])
                self._add(line.part(*numbered[0].span("name")), replace(like, status=self._numbers, amount=amount))
            else:
                self._add(line, like)

    def _heading(self, words: str) -> Listing | None:
        """`Banned:` or `3 points`, for the names under it."""
        key = re.sub(r"_(cards|list)$", "", column_name(words))
        if price := re.fullmatch(r"(\d{1,9})_(?:points?|pts?)", key):
            return Listing("", self._reference.span, "priced", int(price[1]))
        return Listing("", self._reference.span, *_STATUSES[key]) if key in _STATUSES else None

    def _from_json(self, name: str, document: Any) -> None:
        parts = {column_name(key): part for key, part in document.items()} if isinstance(document, dict) else {}
        known = {key: part for key, part in parts.items() if key == "points" or self._heading(key)}
        if not known and parts and all(str(part).isdigit() for part in parts.values()):
            known, parts = {"limited" if self._numbers == "limited" else "points": document}, {}
        if not known:
            cards = json_rows.cards_in(document, name, (*tables.NAME_COLUMNS, "id", "card_id", "code"))
            self._from_rows(tables.positioned(name, *json_rows.as_rows(name, cards)))
            return
        texts = {key: Text.given(part, f"{name}, `{key}`") for key, part in parts.items() if isinstance(part, str)}
        self._list.budget = next((texts[key].number() for key in _BUDGETS if key in texts), None)
        dates = {role: texts[key] for role in ("from", "until") if (key := _heading_for(role, list(texts)))}
        for key, part in known.items():
            like = _dated(self._heading(key) or Listing("", self._reference.span, "priced"), dates)
            for written, amount in _json_entries(part, span_of(f"{name}, `{key}`")):
                self._add(written, like if amount is None else replace(like, amount=amount.number()))
        if unread := [
            key for key, part in parts.items() if key not in known and part and isinstance(part, list | dict)
        ]:
            message = f"`{self._reference}` also has {quoted(unread)}, which goldenrule does not read."
            self._report.warn("no-effect", message, self._reference.span, "Write what it says as a ban or a deck rule.")

    def _from_rows(self, rows: list[Row]) -> None:
        rows = list(filter(any, rows))
        start = self._header_index(rows)
        if start is None:  # a sheet with no header is a list of lines
            self._from_lines(Text(", ".join(filter(None, row)), tables.row_span(row)) for row in rows)
            return
        header = dict(zip(map(column_name, rows[start]), rows[start], strict=True))
        for row in rows[start + 1 :]:
            if any(row[len(rows[start]) :]):
                help = "Put quotes round a name that holds a comma."
                raise fault("bad-sheet", "This row has more cells than the header.", tables.row_span(row), help)
        body = [
            {column_name(head): cell for head, cell in zip(rows[start], row, strict=False) if cell}
            for row in rows[start + 1 :]
        ]
        body = self._chosen(body, header)
        roles = self._roles(header, body)
        if len(roles) < len(header):
            told = some(header[column] for column in roles.values())
            self._list.notices.append(f"Of the columns of `{self._reference}`, these are read: {told}.")
        for cells in body:
            with self._report.catching():
                given = {role: cells[column] for role, column in roles.items() if column in cells}
                if "card" not in given:
                    raise fault("bad-sheet", "This row names no card.", next(iter(cells.values())).span, "Name one.")
                self._add(given["card"], _dated(self._verdict(given, roles), given), cells)

    def _header_index(self, rows: list[Row]) -> int | None:
        """The row that heads a column of names or ids, if it stands above every card."""
        mapped = self._entry.fields("columns").text("card")
        headings = [column_name(mapped)] if mapped else [*tables.NAME_COLUMNS, "id", "card_id", "code"]
        first = next((at for at, row in enumerate(rows) if any(self._names.matches(cell) for cell in row)), len(rows))
        start = tables.header_index(rows[:first], headings)
        if (
            start is None
            and first
            and sum(map(bool, rows[first - 1])) > 1
            and not any(cell.isdigit() for cell in rows[first - 1])
        ):
            start = first - 1
        if start:
            skipped = some(cell for row in rows[:start] for cell in row if cell)
            self._list.notices.append(f"Skipped above the header of `{self._reference}`: {skipped}.")
        return start

    def _column(self, heading: Text, header: dict[str, Text]) -> str:
        if column_name(heading) not in header:
            raise unknown(f"column of `{self._reference}`", heading, heading.span, header.values())
        return column_name(heading)

    def _chosen(self, body: list[dict[str, Text]], header: dict[str, Text]) -> list[dict[str, Text]]:
        """One file may serve several formats."""
        wanted = self._entry.fields("rows")
        for key, _ in wanted.entries():
            column, value = self._column(key, header), wanted.required(key)
            present = [cells[column] for cells in body if column in cells]
            body = [cells for cells in body if folded(cells.get(column, "")) == folded(value)]
            if not body:
                raise unknown(f"`{key}` in `{self._reference}`", value, value.span, present)
        for column in {"format", "format_id", "formats", "region"} & header.keys():
            if len(formats := {folded(cells[column]): cells[column] for cells in body if column in cells}) > 1:
                message = f"`{self._reference}` has rows for {some(formats.values())}."
                help = f"Choose beside `list`, as in `rows: {{{header[column]}: {next(iter(formats.values()))}}}`."
                raise fault("bad-sheet", message, self._reference.span, help)
        return body

    def _roles(self, header: dict[str, Text], body: list[dict[str, Text]]) -> dict[str, str]:
        """The column for each thing that a row can say. The card's is the one that best picks out single cards."""

        def fitness(column: str) -> tuple[int, bool]:
            found = [self._names.matches(cells[column], cells) for cells in body if column in cells]
            return sum(bool(cards) + (len(cards) == 1) for cards in found), column in tables.NAME_COLUMNS

        guessed = ("from", {"priced": "points", "limited": "limit"}.get(self._numbers or ""))
        roles = {"card": ""} | {role: _heading_for(role, list(header), role in guessed) for role in _HEADINGS}
        roles["card"] = max((column for column in header if column not in roles.values()), key=fitness, default="")
        mapped = self._entry.fields("columns")
        roles |= {key: "" if mapped[key] == "none" else self._column(mapped.required(key), header) for key in mapped}
        for column in (column for column in header if column not in roles.values() and not roles["status"]):
            if any(self._heading(cells.get(column, "")) for cells in body) and "status" not in mapped:
                roles["status"] = column
        return {role: column for role, column in roles.items() if column}

    def _verdict(self, given: dict[str, Text], roles: dict[str, str]) -> Listing:
        like = Listing("", given["card"].span)
        if "status" in roles:
            status = given.get("status")
            if status is None or not (self._heading(status) or status.truth is not None):
                message = f"`{status}` does not say what holds for this card." if status else "This row has no status."
                help = "Write yes or no, or banned, restricted, semi-limited or legal."
                raise fault("bad-sheet", message, (status or given["card"]).span, help)
            if status.truth is None:
                like = self._heading(status) or like
            elif "legal" in roles["status"].split("_"):
                like = replace(like, status="free" if status.truth else "banned")
            else:
                like = replace(
                    like, status=("banned" if "ban" in roles["status"] else "listed") if status.truth else "free"
                )
        if like.status in ("listed", "priced") and "points" in given:
            return replace(like, status="priced", amount=given["points"].number())
        if like.status in ("listed", "limited") and "limit" in given:
            most = given["limit"].number()
            return replace(like, status="limited" if most else "banned", amount=most)
        return like


def _lines(source: Source) -> Iterator[Text]:
    lines = re.finditer(r"(?m)^ *+(?!#|//)(\S(?:.*\S)?)", source.text)
    return (Text(line[1], Span(source, *line.span(1))) for line in lines)


def _heading_for(role: str, columns: list[str], guessing: bool = True) -> str:
    forms = _HEADINGS[role] if guessing else _HEADINGS[role][:1]
    return next((column for form in forms for column in columns if re.fullmatch(form, column)), "")


def _json_entries(part: Any, span: Span) -> Iterator[tuple[Text, Text | None]]:
    """`[names]`, `{name: number}` or `{number: [names]}`."""
    for key, value in part.items() if isinstance(part, dict) else [(None, part or [])]:
        if isinstance(value, list) and all(isinstance(name, str) for name in value):
            yield from ((Text(name, span), key and Text(key, span)) for name in value)
        elif key and isinstance(value, str):
            yield Text(key, span), Text(value, span)
        else:
            help = "List names or ids, give each a number, or list them under their numbers."
            raise fault("bad-sheet", "This part of the list cannot be read.", span, help)


def _dated(listing: Listing, dates: dict[str, Text]) -> Listing:
    """A publisher's date may carry a time zone. Its day is taken as the venue's."""
    days = {
        role: Text(re.sub(r"(?<=\d)T\d.*| 00:00:00$", "", dates[role]), dates[role].span)
        for role in {"from", "until"} & dates.keys()
        if dates[role]
    }
    start = read_moment(days["from"]) if "from" in days else datetime.min
    return replace(
        listing, start=start, end=read_moment(days["until"], end_of_day=True) if "until" in days else datetime.max
    )


def _history(listings: list[Listing]) -> Iterator[Listing]:
    """A later entry for a card ends its earlier ones."""
    starts = defaultdict(list)
    for listing in listings:
        starts[listing.card].append(listing.start)
    for listing in listings:
        later = [start - timedelta(seconds=1) for start in starts[listing.card] if start > listing.start]
        yield replace(listing, end=min(listing.end, *later)) if later else listing
