"""What a learning bot knows of a game before play, and the hashing that turns all it notices into small numbers.

A *subject* is something that cards and places can have in common, such as a suit or a column.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

from ...dsl.types import CARD, EVENT, PLAYER, TEXT, ZONE, Type
from ..program import Program
from ..program.layout import Place, Slots
from ..program.shapes import SHAPE

CUES = 1 << 16
IS_PLAYER, IS_CARD, IS_ZONE, IS_TEXT = -1, -2, -3, -4  # in place of the base of a type's subjects
_MOST_TRAITS, _TIERS = 8, 4


def scatter(number: int) -> int:
    return (number + 1) * 0x9E3779B1 >> 16 & CUES - 1


@lru_cache(4096)
def bucket(number: int) -> int:
    """From 0 to 127. Small numbers each have one, and larger ones have four for each doubling."""
    size = min(abs(number), 4095)
    shift = max(size.bit_length() - 3, 0)
    return 2 * (4 * shift + (size >> shift)) + (number < 0)


class Survey(NamedTuple):
    """What is known of a game before play."""

    traits: list[list[int]]  # by face: the subjects that it prints, itself first
    figures: list[int]  # by face: its first number
    tiers: list[int]  # by face: in which quarter of the game's cards that number lies
    sorts: list[int]  # by face: its first word, such as its type
    zones: list[list[int]]  # by place: the subjects of its indices
    counters: list[list[int]]
    counted: list[Any]  # by counter's place: the base of the subjects that it holds, or None if it is ignored
    fields: list[list[int | None]]  # by shape: the same for each field of an option, or None if it may be masked
    forms: list[int]  # by shape: a number for the form of a move, which is the same with a log and without
    texts: list[int]  # and one for each text
    first_counter: int  # the kind that counters are numbered from


@lru_cache(32)
def survey(program: Program) -> Survey:
    layout, faces = program.layout, range(len(program.names))
    bases = {name: scatter(-7 - number) for number, name in enumerate(program.rules.enums)}

    def base(kind: Type) -> int:
        special = {PLAYER: IS_PLAYER, CARD: IS_CARD, ZONE: IS_ZONE, TEXT: IS_TEXT, EVENT: IS_TEXT}
        return special[kind] if kind in special else bases.get(kind.name, 0) if kind.kind == "enum" else 0

    def indices(slots: Slots[Any]) -> list[list[int]]:
        places: list[Place[Any]] = [slots[slot] for slot in range(slots.shared + slots.per_card)]
        named = (zip(place.family.per, place.values, strict=True) for place in places)
        return [[subject(base(each.type), value) for each, value in pairs if each.enum] for pairs in named]

    printed = [(each.type, program.columns[each]) for each in program.rules.attributes if not each.type.item]
    printed = [(kind, column) for kind, column in printed if len(set(column)) > 1][: _MOST_TRAITS - 1]
    columns = [(max(base(kind), 0) or scatter(-1000 - at), column) for at, (kind, column) in enumerate(printed)]
    numbers, words = ([column for kind, column in printed if kind.kind == wanted] for wanted in ("number", "enum"))
    figures = [max(-4095, min(next((each[face] for each in numbers if each[face]), 0), 4095)) for face in faces]
    tier_of = {figure: at * _TIERS // len(figures) for at, figure in reversed([*enumerate(sorted(figures))])}
    fields: list[list[int | None]] = [[] for _ in range(max(program.forms, default=-1) + 1)]
    forms = [0] * len(fields)
    counters = (layout.counters[slot].family for slot in range(layout.counters.shared + layout.counters.per_card))
    for shape, form in program.forms.items():
        forms[shape] = _hashed(form.action.name if form.action else repr((form.asker, form.label)))
        kinds = enumerate(program.shapes[shape], 1)
        fields[shape] = [
            None if kind.kind == "event" or (form.is_watched and at in form.shown) else base(kind) for at, kind in kinds
        ]
    return Survey(
        [[scatter(-2000 - face), *(subject(start, column[face]) for start, column in columns)] for face in faces],
        figures,
        [tier_of[figure] for figure in figures],
        [(words[0][face] or 0) if words else tier_of[figures[face]] for face in faces],
        indices(layout.zones),
        indices(layout.counters),
        [None if each.is_for_study else base(each.type) for each in counters],
        fields,
        forms,
        [_hashed(text) & CUES - 1 for text in program.strings],
        len(layout.zones.families) + 1,  # the one between is for the cards that have been picked
    )


def _hashed(text: str) -> int:
    return crc32(text.encode(errors="replace"))


def subject(base: int, value: Any) -> int:
    """A list goes by its length, and a record by its shape."""
    number = value[SHAPE] if isinstance(value, tuple) else len(value) if isinstance(value, list) else value
    return base + 251 * (-1 if number is None else number if 0 <= number < 256 else bucket(number)) & CUES - 1
