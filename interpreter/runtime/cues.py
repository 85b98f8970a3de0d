"""What a learning bot notices of a position and of a move, from nothing but what the mover may see.

A cue is a number below `CUES`, made by hashing, so that no game needs any of its own. `c/cues.c` finds the same ones.
A *channel* is a kind of zone or counter, together with whose it is. A *subject* is something that cards and places can
have in common, such as a suit or a column. A move touches the channels in which its subjects are found.
"""

from __future__ import annotations

from collections import Counter
from functools import cache
from typing import Any, NamedTuple
from zlib import crc32

from ...dsl.types import CARD, CARDS, EVENT, PLAYER, TEXT, ZONE, Type
from ..program import Program
from ..program.layout import Place, Slots
from ..program.shapes import PICKED, SHAPE, Record
from .table import Table
from .zones import seen_by, sight

CUES = 1 << 16
SHARED, MINE, THEIRS, PARTNERS = range(4)
AMOUNT, LEAD, ALONE, WORTH, PLACE, TOUCH, CONTEST, MARK = range(8)  # what a cue says of a channel
IS_PLAYER, IS_CARD, IS_ZONE, IS_TEXT = -1, -2, -3, -4  # in place of the base of a type's subjects
_MOST_TRAITS, _TIERS, _MOST_TOUCHED = 8, 4, 5


def scatter(number: int) -> int:
    return (number + 1) * 0x9E3779B1 >> 16 & CUES - 1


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


@cache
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


class Outlook:
    """One decision, as the mover sees it."""

    def __init__(self, table: Table) -> None:
        assert table.seat is not None
        self._table, self._seat, self._survey = table, table.seat, survey(table.program)
        self._amounts = Counter[int]()  # by channel
        self._found = Counter[int]()  # by a subject plus its scattered channel
        self._highest: dict[int, int] = {}  # the figure, by each channel in which a subject is found
        self._alone: dict[int, list[int]] = {}  # the traits of a channel's only card, such as a role
        self._of_cards: dict[int, list[int]] = {}
        self.position = [scatter(-3)]
        self._look_at_zones()
        self._look_at_counters()
        for channel, amount in self._amounts.items():
            self.position.append(_cue(channel, AMOUNT, bucket(amount)))
            if channel & 3 == MINE:
                self.position.append(_cue(channel, LEAD, bucket(amount - self._amounts[channel + 1])))
        for channel, traits in self._alone.items():
            touches = self._touches(traits, 0) if channel & 3 == MINE else []
            self.position += [_cue(channel, ALONE, each) for each in traits + touches]

    def _whose(self, player: int | None) -> int:
        players = self._table.program.players
        if player is None or player == self._seat:
            return SHARED if player is None else MINE
        return PARTNERS if players > 2 and 2 * abs(player - self._seat) == players else THEIRS

    def _channel(self, zone: int) -> int:
        place = self._table.program.layout.zones[zone]
        return 4 * place.kind + self._whose(place.player if place.host is None else self._table.controller[place.host])

    def _sees(self, card: int) -> bool:
        return bool(seen_by(self._table, card) >> self._seat & 1)

    def _look_at_zones(self) -> None:
        table, layout, seen = self._table, self._table.program.layout, dict[int, list[int]]()
        for zone, pile in enumerate(table.zones):
            if pile and zone != layout.catalogue:
                self._count(channel := self._channel(zone), len(pile), self._survey.zones, zone, layout.zones)
                seen.setdefault(channel, []).extend(table.face[card] for card in pile if self._sees(card))
        if table.picking and table.program.shapes[table.picking[SHAPE]][PICKED - 1] == CARDS:
            picked = (card for card in table.picking[PICKED] if card is not None and self._sees(card))
            seen[4 * self._survey.first_counter - 4] = [table.face[card] for card in picked]
        for channel, faces in seen.items():
            if faces:
                self._look_at_faces(channel, faces)

    def _look_at_faces(self, channel: int, faces: list[int]) -> None:
        traits, figures, start = self._survey.traits, [self._survey.figures[face] for face in faces], scatter(channel)
        self._found.update([each + start & CUES - 1 for face in faces for each in traits[face]])
        self._highest[channel] = max(0, *figures)
        self.position.append(_cue(channel, WORTH, bucket(sum(figures))))
        if len(faces) == 1:
            self._alone[channel] = traits[faces[0]]

    def _look_at_counters(self) -> None:
        table, places = self._table, self._table.program.layout.counters
        for slot in range(places.shared):
            if (value := table.counters[slot]) is None or not sight(table, place := places[slot]) >> self._seat & 1:
                continue
            base, kind = self._survey.counted[slot], 4 * (self._survey.first_counter + place.kind)
            if base is None:
                continue
            channel = kind + self._whose(value if base == IS_PLAYER and place.player is None else place.player)
            if base > 0:
                self.position.append(_cue(channel, ALONE, held := subject(base, value)))
                self._note(channel, held, 1)
            elif amount := _amount(base, value):
                self._count(channel, amount, self._survey.counters, slot, places)

    def _count(self, channel: int, amount: int, indices: list[list[int]], slot: int, places: Slots[Any]) -> None:
        self._amounts[channel] += amount
        for each in indices[slot] if slot < places.shared else ():
            self._note(channel, each, abs(amount))

    def _note(self, channel: int, found: int, amount: int) -> None:
        self._found[found + scatter(channel) & CUES - 1] += amount
        self._highest.setdefault(channel, 0)

    def _touches(self, subjects: list[int], tier: int) -> list[int]:
        cues, found = list[int](), self._found
        for channel in self._highest:
            start, base = scatter(channel), scatter(8 * channel + TOUCH)
            for at, each in enumerate(subjects):
                if (key := each + start & CUES - 1) in found:
                    cue = base + 32 * at + min(found[key], _MOST_TOUCHED)
                    cues += (cue & CUES - 1, cue + 6 * (tier + 1) & CUES - 1)
        return cues

    def _of_card(self, card: int) -> list[int]:
        table, known, layout = self._table, self._survey, self._table.program.layout
        cues = [_cue(self._channel(table.where[card]), PLACE, 0)]
        if not self._sees(card):
            return cues
        face = table.face[card]
        for at, slot in enumerate(layout.counters.on(card)):
            amount = _amount(known.counted[layout.counters.shared + at], table.counters[slot])
            if amount and sight(table, layout.counters[slot]) >> self._seat & 1:
                cues.append(_cue(at, MARK, bucket(amount)))
        figure = known.figures[face]
        cues += [_cue(each, CONTEST, (figure > top) + (figure >= top)) for each, top in self._highest.items() if top]
        return cues + known.traits[face] + self._touches(known.traits[face], known.tiers[face])

    def of_field(self, option: Record, at: int) -> tuple[list[int], int | None]:
        """Its cues, and what of it is to be weighed together with the position."""
        base, value = self._survey.fields[option[SHAPE]][at - 1], option[at]
        if base is None or value is None:
            return [], None
        if base == IS_CARD:
            if value not in self._of_cards:
                self._of_cards[value] = self._of_card(value)
            return self._of_cards[value], self._survey.sorts[self._table.face[value]] if self._sees(value) else None
        if base < 0:
            about = {IS_PLAYER: self._whose, IS_ZONE: self._channel}.get(base, self._survey.texts.__getitem__)(value)
            return [_cue(about, PLACE, 0)], about
        named = subject(base, value)
        return [named, *self._touches([named], 0)], named


def _cue(channel: int, says: int, number: int) -> int:
    return scatter(8 * channel + says) + number & CUES - 1


def _amount(base: int, value: Any) -> int:
    """How much a counter holds. A player, a card, a zone or a word counts as one."""
    if value is None or base:
        return int(value is not None)
    return len(value) if isinstance(value, list | tuple) else max(-4095, min(int(value), 4095))
