"""The cards that an option's move names, and where they lie."""

from __future__ import annotations

from typing import Any

from ...dsl.types import CARD
from ..program.shapes import SHAPE
from .table import Table
from .zones import holder_of


def cards_named_by(table: Table, option: Any) -> list[int]:
    record: Any = table.as_record(option)
    label, cards = table.program.forms[record[SHAPE]].label, list[int]()
    for at, kind in enumerate(table.program.shapes[record[SHAPE]], 1):
        if at in label and CARD in (kind, kind.item):
            cards += [record[at]] if kind == CARD else record[at] or []
    return [card for card in cards if card is not None]


def lies_with(table: Table, card: int) -> int | None:
    """The seat in whose zone a card is."""
    return holder_of(table, table.program.layout.zones[table.where[card]])
