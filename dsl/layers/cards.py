"""Gathers the cards from YAML and sheets, and applies each layer's patches and errata."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from math import prod

from .. import limits
from ..diagnostics import Report, fault, nearest, unknown
from ..reading import tables
from ..reading.names import CardNames, folded
from ..reading.nodes import Fields, Items, Node, Text, content, long_form
from ..reading.shelf import Shelf
from .changes import Change, in_order, warn_if_idle
from .merge import Merged
from .scope import number_range
from .selection import Selection
from .stack import Layer

BUILT_IN_FIELDS = ("text", "copies", "draft", "rules")


@dataclass(frozen=True, eq=False)
class FieldChange(Change):
    value: Node


@dataclass
class CardEntry:
    name: Text
    layer: Layer
    printed: Fields
    extras: dict[str, str] = field(default_factory=dict)  # a sheet's other columns, such as art or notes
    in_name: dict[str, str] = field(
        default_factory=dict
    )  # the attributes that its name was made from, as it shows them
    patches: dict[str, list[FieldChange]] = field(default_factory=lambda: defaultdict(list))

    @cached_property
    def fields(self) -> Fields:
        """As the layers leave it. New text takes the place of the card's own `rules` too."""
        fields = Fields(self.printed.span)
        fields.update({key: node for key, node in self.printed.items() if key != "rules" or "text" not in self.patches})
        fields.update({key: patches[-1].value for key, patches in self.patches.items()})
        return fields


class CardMerge:
    def __init__(self, merged: Merged, selection: Selection, shelf: Shelf, report: Report) -> None:
        self._merged = merged
        self._selection = selection
        self._shelf = shelf
        self._report = report
        self._columns = {tables.column_name(attribute.name): attribute.name for attribute in merged.of("attribute")}
        self._cards: dict[str, CardEntry] = {}
        self._changes: dict[str, list[Change]] = defaultdict(list)

    def run(self) -> list[CardEntry]:
        for layer in self._merged.layers:
            for file in layer.files:
                for key, node in file.fields("cards").entries():
                    with self._report.catching():
                        self._write(key, long_form(node, ""), layer)
                for reference in file.texts("sheets"):
                    with self._report.catching():
                        self._read_sheet(self._shelf.find("file", reference, layer.root), reference, layer)
        names = CardNames(card.name for card in self._cards.values())
        for layer in self._merged.layers:
            for errata in layer.section("errata"):
                for key, node in errata.entries():
                    with self._report.catching():
                        self._patch(self._cards[folded(names.find(key))], key, long_form(node, ""), layer)
        for name, card in self._cards.items():
            in_order(f"the card `{card.name}`", self._changes[name], self._report)
            self._order_patches(card)
        return list(self._cards.values())

    def _write(self, key: Text, fields: Fields, layer: Layer) -> None:
        if self._selection.admit(key, fields, layer) is None:
            return
        for name, combination in self._combinations(key, fields.fields("each")):
            card = Fields(fields.span)
            card.update({key: node for key, node in fields.items() if key not in ("each", "replaces", "applies")})
            card.update({attribute: value for attribute, (_, value) in combination.items()})
            in_name = {attribute: label for attribute, (label, _) in combination.items() if f"{{{attribute}}}" in key}
            self._add(CardEntry(name, layer, card, in_name=in_name), fields.flag("replaces"))

    def _add(self, card: CardEntry, replaces: bool) -> None:
        key, layer, span = folded(card.name), card.layer, card.name.span
        if not key or re.search(r"[\x00-\x1f\x7f-\x9f]", card.name):
            help = "Type it again, on one line."
            raise fault(
                "bad-value", "A card's name must be there, with no line break or control character.", span, help
            )
        change = Change("defined", layer, span, content(card.printed), layer.builds_on)
        if earlier := self._changes[key]:
            note = ("it is first defined here", earlier[0].span)
            if earlier[-1].layer is layer:
                help = "Rename one, or keep one and give it `copies`."
                raise fault("duplicate", f"Two cards are called `{card.name}`.", span, help, note)
            if change.outranks(earlier[-1]) and not replaces and change.content != earlier[-1].content:
                help = "Change it under `errata`, or give this one `replaces: true`."
                raise fault("redefined", f"There is already a card called `{card.name}`.", span, help, note)
        elif replaces:
            raise unknown("card", card.name, span, [other.name for other in self._cards.values()])
        if len(self._cards) >= limits.CARDS:
            raise fault("limit", f"A game has at most {limits.CARDS:,} cards.", span, "Remove some.")
        earlier.append(change)
        self._cards[key] = card

    def _combinations(self, key: Text, each: Fields) -> Iterator[tuple[Text, dict[str, tuple[str, Node]]]]:
        choices = [self._choices(node) for node in each.values()]
        if prod(map(len, choices)) > limits.CARDS:
            raise fault("limit", f"This makes more than {limits.CARDS:,} cards.", key.span, "Use fewer values.")
        for hole in re.findall(r"\{(\w+)\}", key) if each else ():
            if hole not in each:
                raise unknown("entry of `each`", hole, key.span, each)
        for combination in product(*choices):
            name = str(key)
            for attribute, (label, _) in zip(each, combination, strict=True):
                name = name.replace(f"{{{attribute}}}", label)
            yield Text(name, key.span), dict(zip(each, combination, strict=True))

    def _choices(self, node: Node) -> list[tuple[str, Node]]:
        """Each value, with what stands for it in a card's name."""
        if isinstance(node, Fields):
            return list(node.items())
        if isinstance(node, Items):
            return [(str(item), item) for item in node]
        enums = {enum.name: enum.body["is"] for enum in self._merged.of("enum") if "is" in enum.body}
        if node in enums and enums[node] != node:
            return self._choices(enums[node])
        if not node[:1].isdigit():
            raise unknown("enum", node, node.span, enums, "Write an enum, a list, or a range such as 1..9.")
        return [(str(number), Text(str(number), node.span)) for number in number_range(node)]

    def _read_sheet(self, name: str, reference: Text, layer: Layer) -> None:
        rows = self._shelf.rows(name)
        start = tables.header_index(rows)
        if start is None:
            raise fault("bad-sheet", f"`{reference}` has no header row.", reference.span, "Give it a `name` column.")
        header, *body = tables.positioned(name, rows)[start:]
        columns = self._header(header)
        for row in body:
            with self._report.catching():
                self._read_row(row, columns, layer)

    def _header(self, header: list[Text]) -> list[Text]:
        columns: list[Text] = []
        for index, cell in enumerate(header):
            name = tables.column_name(cell)
            name = "copies" if name in tables.COUNT_COLUMNS and name not in self._columns else name
            name = "name" if index == tables.name_column(header) else self._columns.get(name, name)
            if name and name in columns:
                note = ("the other is here", columns[columns.index(Text(name, cell.span))].span)
                raise fault("bad-sheet", f"Two columns give `{name}`.", cell.span, "Remove or rename one.", note)
            columns.append(Text(name, cell.span))
        unused = {*self._columns.values(), "text"} - set(columns)
        for column in columns:
            if not self._is_field(column) and (close := nearest(column, unused, cutoff=0.75)):
                message = f"The column `{column}` is kept as a note, and has no effect on play."
                self._report.warn("no-effect", message, column.span, f"Did you mean `{close[0]}`?")
        return columns

    def _is_field(self, column: str) -> bool:
        return column in ("name", "text", "copies", "draft") or column in self._columns.values()

    def _read_row(self, row: list[Text], columns: list[Text], layer: Layer) -> None:
        for index, cell in enumerate(row):
            if cell and (index >= len(columns) or not columns[index]):
                help = "Give its column a header, or put quotes round a value that holds a comma."
                raise fault("bad-sheet", "This cell is under no header.", cell.span, help)
        cells = {column: cell for column, cell in zip(columns, row, strict=False) if cell}
        if not cells:
            return
        name = cells.pop(Text.given("name", ""), None)
        if name is None:
            raise fault("bad-sheet", "This row has no name.", row[0].span.through(row[-1].span), "Name the card.")
        if all(tables.column_name(cell) == tables.column_name(column) for column, cell in cells.items()) and cells:
            raise fault("bad-sheet", "The header is repeated here.", name.span, "Delete this row.")
        if folded(name).rstrip(":") in ("total", "totals", "sum", "grand total") and all(
            cell.integer is not None for cell in cells.values()
        ):
            raise fault("bad-sheet", "This row adds up the others, and is no card.", name.span, "Delete it.")
        fields = Fields(name.span)
        fields.update({column: cell for column, cell in cells.items() if self._is_field(column)})
        earlier = self._cards.get(folded(name))
        if earlier and earlier.layer is not layer:
            self._patch(earlier, name, fields, layer)
        else:
            extras = {str(column): str(cell) for column, cell in cells.items() if column not in fields}
            self._add(CardEntry(name, layer, fields, extras), replaces=False)

    def _patch(self, card: CardEntry, name: Text, fields: Fields, layer: Layer) -> None:
        builds_on = self._selection.admit(name, fields, layer)
        for key, value in fields.entries():
            if builds_on is not None and key != "applies":
                card.patches[key].append(FieldChange("set", layer, key.span, content(value), builds_on, value))

    def _order_patches(self, card: CardEntry) -> None:
        for key, patches in card.patches.items():
            what = f"the `{key}` of `{card.name}`"
            patches[:] = in_order(what, patches, self._report)
            if key in card.printed and patches[0].span.file.endswith((".yaml", ".yml")):  # a sheet may repeat cells
                printed = card.printed[key]
                first = Change("defined", card.layer, printed.span, content(printed), card.layer.builds_on)
                warn_if_idle(what, [first, *patches], self._report)
