"""Works out, from a file of cards, what its columns hold and how a game should declare them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from ..dsl import limits
from ..dsl.diagnostics import RuleError, fault
from ..dsl.reading import tables
from ..dsl.reading.assets import PICTURE_ENDINGS, Asset
from ..dsl.reading.card_files import CardFile
from ..dsl.reading.folding import spelling
from ..dsl.reading.nodes import Text
from ..dsl.reading.tables import column_name
from ..dsl.source import span_of
from ..dsl.wording import counted, some
from .column_types import LONGEST_VALUE, ColumnTypes, is_free_name
from .yaml_writer import Data

_Row = dict[str, Text]
_TEXT = re.compile(r"((card|rules?|oracle|functional|game|effect|ability)_)?text|effect|description|desc")
_ID = re.compile(r"((unique|card|oracle)_)?(id|uuid|code|slug)|passcode")
_OTHER_NAME = re.compile(r".*(name|title)s?(_[a-z]{2})?|alias(es)?")
_NOT_A_NAME = re.compile(
    r".*(set|pack|artist|illustrator|type|faction|file|part|cycle|expansion|attack|abilit|move|skill).*"
)
_OF_A_PRINTING = re.compile(
    r"(.*_)?(id|uuid|code|set|pack|edition|expansion|rarity|artist|illustrator|flavou?r|number|position|image|art|url|uri"
    r"|prices?|date|released|quantity|lang|language|foil|finish(es)?|frame|text)(_.*)?"
)


class Survey:
    """A guess at how to declare a file of cards: its attributes, enums, aliases and reprints."""

    NAME_HEADINGS = (*tables.NAME_COLUMNS, *tables.FOREIGN_NAME_COLUMNS, "nombre")

    def __init__(self, name: str, file: CardFile) -> None:
        rows = tables.positioned(name, file.rows, file.places)
        start = tables.header_index(rows, self.NAME_HEADINGS)
        if not any(map(any, rows)) or (start is None and any(any(row[1:]) for row in rows)):
            help = "Head the column that has the cards' names `name`, and try again."
            raise fault("bad-sheet", f"`{name}` has no column of names.", span_of(name), help)
        header = [] if start is None else rows[start]
        self._headings = {column_name(cell): str(cell) for cell in header if column_name(cell)}
        self._name = column_name(header[tables.name_column(header, self.NAME_HEADINGS) or 0]) if header else "name"
        columns = list(map(column_name, header))
        cells = (zip(columns, row, strict=False) for row in (rows[start + 1 :] if start is not None else ()))
        self._rows = [row for each in cells if self._name in (row := {column: cell for column, cell in each if cell})]
        self._cells = {column: [row[column] for row in self._rows if column in row] for column in self._headings}
        others = [column for column, cells in self._cells.items() if cells and column != self._name]
        self._text = min(filter(_TEXT.fullmatch, others), key=lambda column: column != "text", default=None)
        self.pictures: list[Asset] = []  # the files of the cards' art
        self._art = next((column for column in others if self._takes_pictures(column, name)), None)
        others = [column for column in others if column != self._art]
        self._aliases = [column for column in others if self._is_alias(column)]
        self._marks, self._reprints = self._repeats(others)
        self._copies = self._counts_of_a_box(others)
        self._types = ColumnTypes(len(self._rows))
        self._attributes: dict[str, tuple[str, Data]] = {}  # each with its column
        self._notes: list[str] = []
        for column in (column for column in others if column not in (self._text, self._copies, *self._aliases)):
            attribute = self._attribute_name(column)
            if attribute and (declared := self._types.declaration(attribute, self._cells[column])):
                self._attributes[attribute] = column, declared
            else:
                self._notes.append(self._headings[column])

    def rules(self, reference: str) -> dict[str, Data]:
        """The `sheets` and `components` of a game."""
        columns: dict[str, Data] = {
            name: self._headings[column] for name, (column, _) in self._attributes.items() if name != column
        }
        columns |= {"name": self._headings[self._name]} if self._name != "name" else {}
        columns |= {"text": self._headings[self._text]} if self._text and self._text != "text" else {}
        has_other_counts = not self._copies and not self._headings.keys().isdisjoint(tables.COUNT_COLUMNS)
        columns |= {"copies": "none"} if has_other_counts else {}
        columns |= {"draft": "none"} if "draft" in self._headings else {}
        columns |= {"art": self._headings[self._art]} if self._art and self._art != "art" else {}
        columns |= {"art": "none"} if not self._art and self._headings.get("art") in self._notes else {}
        sheet: dict[str, Data] = {
            "file": reference,
            "columns": columns,
            "aliases": [self._headings[column] for column in self._aliases],
            "told_apart_by": [self._headings[column] for column in self._marks],
            "reprints": "last" if self._reprints else "",
        }
        parts: dict[str, Data] = {
            "enums": self._types.enums,
            "attributes": {name: each[1] for name, each in self._attributes.items()},
        }
        return _filled(
            {"sheets": [_filled(sheet) if len(_filled(sheet)) > 1 else reference], "components": _filled(parts)}
        )

    def findings(self) -> Iterator[str]:
        """What was decided, for the author to look over."""
        if self._marks:
            yield f"Cards of one name are told apart by {some(self._headings[column] for column in self._marks)}."
        if self._copies:
            yield f"{some([self._headings[self._copies]])} says how many copies of each card there are."
        if self._art:
            yield f"The cards' pictures are named in {some([self._headings[self._art]])}."
        if self._reprints:
            yield "Rows that repeat a card are taken as reprints, and the last gives its values."
        if self._aliases:
            yield f"A card may also be called by its {some(self._headings[column] for column in self._aliases)}."
        for name, (column, declared) in self._attributes.items():
            if isinstance(declared, dict) and isinstance(means := declared.get("means"), dict):
                yield f"In {name}, no number is given for {some(means)}. Its `means` can give one."
            elif isinstance(declared, dict):
                yield f"{name} says only no, so a blank is taken as yes."
            elif (
                declared == "boolean"
                and len(set(self._cells[column])) > 1
                and len(self._cells[column]) < len(self._rows)
            ):
                yield f"{name} says yes, no or nothing, and a blank is taken as no."
        if self._notes:
            yield f"Kept as notes, which rules cannot read: {counted(len(self._notes), 'column')}, {some(self._notes)}."

    def _counts_of_a_box(self, columns: list[str]) -> str | None:
        """A designer's sheet counts the cards to print. A published pool, with its ids and reprints, counts packs."""
        found = [column for column in self._headings if column in tables.COUNT_COLUMNS]
        if len(found) != 1 or found[0] not in columns or self._aliases or self._reprints:
            return None
        counts = [-1 if cell.integer is None else cell.integer for cell in self._cells[found[0]]]
        return found[0] if min(counts) >= 0 and sum(counts) <= limits.PRINTED_CARDS else None

    def _takes_pictures(self, column: str, file: str) -> bool:
        """A column called `art` may name pictures that are still to be drawn. Any other must lead to one."""
        named = [cell for cell in dict.fromkeys(self._cells[column]) if cell.lower().endswith(PICTURE_ENDINGS)]
        local = [Asset.named_in(file, cell, file) for cell in named if "://" not in cell]
        for asset in local:
            with suppress(RuleError):
                asset.find("picture")
                self.pictures.append(asset)
        return bool(self.pictures or (local and column == "art"))

    def _is_alias(self, column: str) -> bool:
        """It is if it looks like an id or a name, and hardly any of its values serves two names."""
        if not (_ID.fullmatch(column) or (_OTHER_NAME.fullmatch(column) and not _NOT_A_NAME.fullmatch(column))):
            return False
        pairs = {(row[column], row[self._name]) for row in self._rows if column in row}
        return len({value for value, _ in pairs}) >= 0.95 * len(pairs)

    def _repeats(self, columns: list[str]) -> tuple[list[str], bool]:
        """The fewest columns that tell apart the namesakes which differ in play, and whether any rows still repeat."""
        by_name: dict[str, list[_Row]] = defaultdict(list)
        for row in self._rows:
            by_name[spelling(row[self._name])].append(row)
        groups = [rows for rows in by_name.values() if len(rows) > 1]

        def kinds(by: tuple[str, ...] | list[str]) -> int:
            return sum(len({tuple(spelling(row.get(column, "")) for column in by) for row in rows}) for rows in groups)

        playing = [
            column
            for column in columns
            if not _OF_A_PRINTING.fullmatch(column) or re.search("type|faction|side", column)
        ]
        marks: tuple[str, ...] = ()
        if (different := kinds(playing)) > len(groups):
            short = [
                each
                for each in columns
                if max(map(len, self._cells[each])) <= LONGEST_VALUE
                and kinds([each]) > len(groups)
                and not self._cells[each][0].startswith("[")
            ]
            short.sort(
                key=lambda each: (
                    each not in playing,
                    each in self._aliases,
                    self._cells[each][0].isdigit(),
                    len(set(self._cells[each])),
                )
            )
            tried = (each for size in (1, 2, 3) for each in combinations(short[: 40 // size**2], size))
            fitting = (each for each in tried if kinds([*each, *playing]) == kinds(each) >= different)
            by_ids = [each for each in short if each in self._aliases][:1]
            marks = next((each for each in fitting if each != tuple(by_ids)), tuple(by_ids or short))
        return list(marks), kinds(marks) < sum(map(len, groups))

    def _attribute_name(self, column: str) -> str | None:
        for name in (column, f"card_{column}"):
            if (
                is_free_name(name)
                and name not in self._attributes
                and not (name == "art" and self._art)
                and (name == column or name not in self._headings)
            ):
                return name
        return None


def _filled(fields: dict[str, Data]) -> dict[str, Data]:
    return {key: value for key, value in fields.items() if value}
