"""Works out what the columns of a published list say."""

from __future__ import annotations

import re
from dataclasses import replace

from ..diagnostics import fault, unknown
from ..reading import tables
from ..reading.card_names import CardNames
from ..reading.folding import folded
from ..reading.nodes import Fields, Text
from ..reading.tables import Row, column_name, tick
from ..wording import some
from .listing import HEADINGS, Listing, Status, dated, heading_for, status_named

CARD_COLUMNS = (*tables.NAME_COLUMNS, "id", "card_id", "code")
_DATE = re.compile(r"^\d{4}-\d\d-\d\d|^\d\d?[./]\d\d?[./]\d{4}|^\w+ \w+,? \d{4}$")
_NEVER_GUESSED = ("status", "from", "points")  # between two columns
_NEWS = re.compile("announc|publish|updat|creat|releas|reason|note|article|set")  # a date there starts nothing


class ListTable:
    """A published list that has a header row. It finds the columns for card, status, dates and amounts."""

    def __init__(self, entry: Fields, names: CardNames, numbers: Status | None, notices: list[str]) -> None:
        self._entry = entry
        self._reference = entry.required("list")
        self._names = names
        self._numbers = numbers
        self._notices = notices
        self._columns: dict[str, str] = {}  # by role
        self._flags: dict[str, Listing] = {}
        self.body: list[dict[str, Text]] = []  # the rows that are wanted, each by column

    def read_header(self, rows: list[Row]) -> bool:
        """Returns whether there is one."""
        if (start := self._header_index(rows)) is None:
            return False
        headings, *body = rows[start:]
        columns = list(map(column_name, headings))
        for row in body:
            for at, cell in enumerate(row):
                if cell and (at >= len(columns) or not columns[at] or columns.index(columns[at]) < at):
                    help = "Give each card a row and each column a heading, and put quotes round a name with a comma."
                    raise fault("bad-sheet", "This cell is under no heading of its own.", cell.span, help)
        header = dict(zip(columns, headings, strict=True))
        cells = [{column: cell for column, cell in zip(columns, row, strict=False) if cell} for row in body]
        self.body = self._chosen(cells, header)
        self._flags = self._tick_columns(header)
        self._columns = self._roles(header, self.body)
        if "card" not in self._entry.fields("columns"):
            self._refuse_a_second_list(header)
        if len(read := [*self._columns.values(), *self._flags]) < len(header):
            told = some(header[column] for column in read)
            self._notices.append(f"Of the columns of `{self._reference}`, these are read: {told}.")
        return True

    def listing(self, cells: dict[str, Text]) -> tuple[Text, Listing]:
        """The name in a row, and what the row says of it."""
        given = {role: cells[column] for role, column in self._columns.items() if column in cells}
        if "card" not in given:
            raise fault("bad-sheet", "This row names no card.", next(iter(cells.values())).span, "Name one.")
        like = self._status(given) if "status" in self._columns else Listing("", given["card"].span)
        if self._flags:
            unticked = like if given.keys() & {"status", "points", "limit"} else replace(like, status="free")
            like = next(
                (flagged for column, flagged in self._flags.items() if tick(cells.get(column), digits=True)), unticked
            )
        if like.status in ("listed", "priced") and "points" in given:
            like = replace(like, status="priced", amount=given["points"].number())
        elif like.status in ("listed", "limited") and "limit" in given:
            most = given["limit"].number()
            like = replace(like, status="limited" if most else "banned", amount=most)
        return given["card"], dated(like, given)

    def _status(self, given: dict[str, Text]) -> Listing:
        status, heading = given.get("status"), self._columns["status"]
        if status and (named := status_named(status)):
            return named
        if status is None or (holds := tick(status, digits=True)) is None:
            message = f"`{status}` does not say what holds for this card." if status else "This row has no status."
            help = "Write yes or no, or banned, restricted, semi-limited or legal."
            raise fault("bad-sheet", message, (status or given["card"]).span, help)
        if "legal" in heading.split("_"):
            return Listing("", status.span, "free" if holds else "banned")
        return Listing("", status.span, ("banned" if "ban" in heading else "listed") if holds else "free")

    def _refuse_a_second_list(self, header: dict[str, Text]) -> None:
        own = self._columns.get("card", "")
        for column in header.keys() - self._columns.values():
            rows = [cells for cells in self.body if column in cells]
            others = [set(self._names.matches(cells[column])) for cells in rows if not cells[column].isdigit()]
            firsts = [self._names.matches(cells.get(own, "")) for cells in rows]
            if others and all(cards and cards.isdisjoint(first) for cards, first in zip(others, firsts, strict=False)):
                message = f"`{header[column]}` lists other cards than `{header.get(own)}` does."
                raise fault("bad-sheet", message, header[column].span, "Give each card a row, or choose in `columns`.")

    def _header_index(self, rows: list[Row]) -> int | None:
        """The row that heads a column of names or ids, if it stands above every card."""
        mapped = self._entry.fields("columns").text("card")
        headings = [column_name(mapped)] if mapped else CARD_COLUMNS
        first = next((at for at, row in enumerate(rows) if any(self._names.matches(cell) for cell in row)), len(rows))
        start = tables.header_index(rows[:first], headings)
        above = list(filter(None, rows[first - 1])) if 0 < first < len(rows) else []
        if start is None and len(above) > 1 and not any(cell.isdigit() for cell in above):
            start = first - 1
        if start:
            skipped = some(cell for row in rows[:start] for cell in row if cell)
            self._notices.append(f"Skipped above the header of `{self._reference}`: {skipped}.")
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
        mapped, rest = self._entry.fields("columns"), [column for column in header if column not in self._flags]
        roles = {"card": ""} | {role: heading_for(role, rest, role in guessed) for role in HEADINGS}
        roles["card"] = max((column for column in rest if column not in roles.values()), key=fitness, default="")
        roles |= {key: "" if mapped[key] == "none" else self._column(mapped.required(key), header) for key in mapped}
        unread = [column for column in rest if column not in roles.values()]
        rivals = {role: [each for each in unread if self._could_give(role, each, roles)] for role in _NEVER_GUESSED}
        if len(rivals["status"]) == 1 and not roles["status"] and "status" not in mapped:
            roles["status"] = rivals["status"].pop()
        for role in (role for role, columns in rivals.items() if columns and role not in mapped):
            heading = header[rivals[role][0]]
            help = f"Beside `list`, say which column to read, as in `columns: {{{role}: {heading}}}`, or `none`."
            raise fault("bad-sheet", f"It is not clear what `{heading}` means for these cards.", heading.span, help)
        return {role: column for role, column in roles.items() if column}

    def _could_give(self, role: str, column: str, roles: dict[str, str]) -> bool:
        """Whether a column's cells would do for a role that its heading does not claim."""
        cells = [cells[column] for cells in self.body if column in cells]
        if role == "status":
            return any(map(status_named, cells))
        if role == "from":
            return any(map(_DATE.search, cells)) and not _NEWS.search(column)
        is_wanted = self._numbers == "priced" and (not roles["points"] or "point" in column)
        return is_wanted and bool(cells) and all(cell.integer is not None for cell in cells)

    def _tick_columns(self, header: dict[str, Text]) -> dict[str, Listing]:
        """Columns such as `Banned` and `Restricted`, in which a card has a tick under one."""
        named = {column: like for column in header if (like := status_named(column.removeprefix("is_")))}
        ticked = {
            column: like
            for column, like in named.items()
            if all(tick(cells.get(column), digits=True) is not None for cells in self.body)
        }
        is_the_status = (
            len(ticked) == 1
            and all(column in cells for column in ticked for cells in self.body)
            and heading_for("status", list(ticked))
        )
        return {} if is_the_status or "status" in self._entry.fields("columns") else ticked
