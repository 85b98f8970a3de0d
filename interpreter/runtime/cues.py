"""What a learning bot notices of a position and of a move, from nothing but what the mover may see.

A cue is a number below `CUES`, made by hashing, so that no game needs any of its own. `c/cues.c` finds the same ones.
A *channel* is a kind of zone or counter, together with whose it is. A move touches the channels in which its subjects
are found.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import compress, count
from typing import Any, NamedTuple

from ...dsl.types import CARDS
from ..program import Program
from ..program.shapes import PICKED, SHAPE, Record
from .survey import CUES, IS_CARD, IS_PLAYER, IS_ZONE, bucket, scatter, subject, survey
from .table import Table
from .zones import seen_by, sight

SHARED, MINE, THEIRS, PARTNERS = range(4)
AMOUNT, LEAD, ALONE, WORTH, PLACE, TOUCH, CONTEST, MARK = range(8)  # what a cue says of a channel
_LAST = CUES - 1
_MOST_TOUCHED = 5


@cache
def _start(channel: int, says: int) -> int:
    return scatter(8 * channel + says)


def _cue(channel: int, says: int, number: int) -> int:
    return _start(channel, says) + number & _LAST


def _whose(player: int | None, seat: int, players: int) -> int:
    if player is None or player == seat:
        return SHARED if player is None else MINE
    return PARTNERS if players > 2 and 2 * abs(player - seat) == players else THEIRS


class _Cards(NamedTuple):
    """What the cards that are seen in a channel come to."""

    found: list[int]  # each of their subjects plus the scattered channel
    highest: int
    worth: int  # a cue


class _Vantage:
    """All that one seat's outlooks have in common."""

    def __init__(self, program: Program, seat: int) -> None:
        self.known = known = survey(program)
        self.whose = {player: _whose(player, seat, program.players) for player in (None, *range(program.players))}
        zones, counters = program.layout.zones, program.layout.counters
        self.channels = [4 * zones[at].kind + self.whose[zones[at].player] for at in range(zones.shared)]
        self.counters = [
            (at, counters[at], base) for at in range(counters.shared) if (base := known.counted[at]) is not None
        ]
        self.cards_in = lru_cache(4096)(self._cards_in)

    def _cards_in(self, channel: int, faces: tuple[int, ...]) -> _Cards:
        start, figures = scatter(channel), [self.known.figures[face] for face in faces]
        found = [each + start & _LAST for face in faces for each in self.known.traits[face]]
        return _Cards(found, max(0, *figures), _cue(channel, WORTH, bucket(sum(figures))))


_vantage = lru_cache(64)(_Vantage)


class Outlook:
    """One decision, as the mover sees it."""

    def __init__(self, table: Table) -> None:
        assert table.seat is not None
        self._table, self._bit, self._vantage = table, 1 << table.seat, _vantage(table.program, table.seat)
        self._known = self._vantage.known
        self._amounts = defaultdict[int, int](int)  # by channel
        self._found = Counter[int]()  # by a subject plus its scattered channel
        self._highest: dict[int, int] = {}  # the figure, by each channel in which a subject is found
        self._of_subjects: dict[tuple[int, int], list[int]] = {}
        self._of_fields: dict[tuple[int, int], tuple[list[int], int | None]] = {}
        asked = self._known.forms[table.prompt.forms[0].shape] + len(table.prompt.forms)
        self.position = [scatter(-3), asked + self._vantage.whose[table.active] * 251 & _LAST]
        seen = self._look_at_zones()
        self._look_at_counters()
        self._searched = [(scatter(channel), _start(channel, TOUCH)) for channel in self._highest]
        self._tops = [(_start(channel, CONTEST), top) for channel, top in self._highest.items() if top]
        for channel, amount in self._amounts.items():
            self.position.append(_cue(channel, AMOUNT, bucket(amount)))
            if channel & 3 == MINE:
                self.position.append(_cue(channel, LEAD, bucket(amount - self._amounts.get(channel + 1, 0))))
        for channel, faces in seen.items():
            if len(faces) == 1:  # such as a role, or the card that names trumps
                traits, start = self._known.traits[faces[0]], _start(channel, ALONE)
                touches = self._touches(traits, 0) if channel & 3 == MINE else []
                self.position += [start + each & _LAST for each in traits + touches]

    def _channel(self, zone: int) -> int:
        if zone < len(self._vantage.channels):
            return self._vantage.channels[zone]
        place = self._table.program.layout.zones[zone]
        assert place.host is not None
        return 4 * place.kind + self._vantage.whose[self._table.controller[place.host]]

    def _look_at_zones(self) -> dict[int, list[int]]:
        """Returns the faces that are seen in each channel."""
        table, layout, seen = self._table, self._table.program.layout, defaultdict[int, list[int]](list)
        for zone in compress(count(), table.zones):
            if zone != layout.catalogue:
                indices = self._known.zones[zone] if zone < layout.zones.shared else []
                self._count(channel := self._channel(zone), len(table.zones[zone]), indices)
                seen[channel] += map(table.face.__getitem__, self._seen_in(zone))
        if table.picking and table.program.shapes[table.picking[SHAPE]][PICKED - 1] == CARDS:
            picked = (card for card in table.picking[PICKED] if card is not None and seen_by(table, card) & self._bit)
            seen[4 * self._known.first_counter - 4] = [table.face[card] for card in picked]
        for channel, faces in seen.items():
            if faces:
                found, self._highest[channel], worth = self._vantage.cards_in(channel, tuple(faces))
                self._found.update(found)
                self.position.append(worth)
        return seen

    def _seen_in(self, zone: int) -> list[int]:
        table, bit = self._table, self._bit
        place, pile, known = table.program.layout.zones[zone], table.zones[zone], table.known
        if place.shows_top:
            return pile[-1:]
        return pile if sight(table, place) & bit else [card for card in pile if known[card] & bit]

    def _look_at_counters(self) -> None:
        table, whose = self._table, self._vantage.whose
        for slot, place, base in self._vantage.counters:
            if (value := table.counters[slot]) is None or not (base or value) or not sight(table, place) & self._bit:
                continue
            player = value if base == IS_PLAYER and place.player is None else place.player
            channel = 4 * (self._known.first_counter + place.kind) + whose[player]
            if base > 0:
                self.position.append(_cue(channel, ALONE, held := subject(base, value)))
                self._note(channel, [held], 1)
            else:
                self._count(channel, _amount(base, value), self._known.counters[slot])

    def _count(self, channel: int, amount: int, indices: list[int]) -> None:
        self._amounts[channel] += amount
        if indices:
            self._note(channel, indices, abs(amount))

    def _note(self, channel: int, subjects: list[int], amount: int) -> None:
        start, found = scatter(channel), self._found
        self._highest.setdefault(channel, 0)
        for each in subjects:
            key = each + start & _LAST
            found[key] = found.get(key, 0) + amount

    def _touches(self, subjects: list[int], tier: int) -> list[int]:
        """How many of each subject there are in each channel: by itself, and together with the tier."""
        cues, found = list[int](), self._found
        for at, each in enumerate(subjects):
            if (own := self._of_subjects.get((at, each))) is None:
                own = self._of_subjects[at, each] = [
                    cue + 32 * at + min(found[key], _MOST_TOUCHED) & _LAST
                    for start, cue in self._searched
                    if (key := each + start & _LAST) in found
                ]
            cues += own
        return cues + [cue + 6 * (tier + 1) & _LAST for cue in cues]

    def _of_card(self, card: int) -> tuple[list[int], int | None]:
        table, known, counters = self._table, self._known, self._table.program.layout.counters
        cues = [_cue(self._channel(table.where[card]), PLACE, 0)]
        if not seen_by(table, card) & self._bit:
            return cues, None
        for at, slot in enumerate(counters.on(card)):
            amount = _amount(known.counted[counters.shared + at], table.counters[slot])
            if amount and sight(table, counters[slot]) & self._bit:
                cues.append(_cue(at, MARK, bucket(amount)))
        figure, traits = known.figures[face := table.face[card]], known.traits[face]
        cues += [start + (figure > top) + (figure >= top) & _LAST for start, top in self._tops]
        return cues + traits + self._touches(traits, known.tiers[face]), known.sorts[face]

    def of_field(self, option: Record, at: int) -> tuple[list[int], int | None]:
        """Its cues, and what of it is to be weighed together with the position."""
        base, value = self._known.fields[option[SHAPE]][at - 1], option[at]
        if base is None or value is None:
            return [], None
        key = (base, value) if base < 0 else (0, subject(base, value))
        if key not in self._of_fields:
            self._of_fields[key] = self._of_value(*key)
        return self._of_fields[key]

    def _of_value(self, base: int, value: int) -> tuple[list[int], int | None]:
        if base == IS_CARD:
            return self._of_card(value)
        if base == 0:
            return [value, *self._touches([value], 0)], value
        vantage = self._vantage
        about = (
            vantage.whose[value]
            if base == IS_PLAYER
            else self._channel(value)
            if base == IS_ZONE
            else self._known.texts[value]
        )
        return [_cue(about, PLACE, 0)], about


def _amount(base: int, value: Any) -> int:
    """How much a counter holds. A player, a card, a zone or a word counts as one."""
    if value is None or base:
        return int(value is not None)
    return len(value) if isinstance(value, list | tuple) else max(-4095, min(int(value), 4095))
