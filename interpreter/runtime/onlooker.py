"""Watches a game for who leads, and for which cards are taken when they are on offer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from ...dsl import limits
from ...dsl.ruleset import Counter as CounterFamily
from ...dsl.ruleset import Zone
from ...dsl.types import NUMBER, PLAYER
from ...dsl.wording import spaced
from ..program import Program
from .faults import GameError, blaming
from .named_cards import cards_named_by, lies_with
from .table import Table

Lead: TypeAlias = tuple[int, int, int]  # in one game: its changes, who had it halfway, and who last. Seats are bits
_MOST_GAUGES = 32


class Reading(IntEnum):
    """Where a gauge's figure comes from."""

    ROUTINE, COUNTER, ZONE = range(3)


class Gauge(NamedTuple):
    """A figure that each player has, and which may show who is ahead."""

    name: str
    reading: Reading
    source: int  # a routine's shape, or the first seat's slot


class Track(NamedTuple):
    """One way to tell who leads: by the highest figure on a gauge, or by the lowest."""

    gauge: str
    best: str


def tracks(program: Program) -> list[Track]:
    return [Track(gauge.name, best) for gauge in gauges(program) for best in ("highest", "lowest")]


@lru_cache(32)
def gauges(program: Program) -> list[Gauge]:
    """Of a traced program: the score, the layout's totals, and each player's counters and zones."""
    rules, layout = program.rules, program.layout
    found = [Gauge("score", Reading.ROUTINE, program.entries["score"])] * bool(rules.built_in.score.origin.history)
    found += [Gauge(label.lower(), Reading.ROUTINE, program.entries["total", label]) for label in rules.hints.totals]
    for counter in filter(_is_per_player, rules.counters):
        if counter.type == NUMBER and not counter.quiet:
            found.append(Gauge(spaced(counter.origin.name), Reading.COUNTER, layout.counters.offsets[counter]))
    for zone in filter(_is_per_player, rules.zones):
        found.append(Gauge(f"cards in {spaced(zone.origin.name)}", Reading.ZONE, layout.zones.offsets[zone]))
    by_name = {gauge.name: next(each for each in found if each.name == gauge.name) for gauge in found}
    return [*by_name.values()][:_MOST_GAUGES] if program.players > 1 else []


def _is_per_player(family: CounterFamily | Zone) -> bool:
    return [(each.name, each.type) for each in family.per] == [("player", PLAYER)]


class Onlooker:
    """Serves one game."""

    def __init__(self, program: Program) -> None:
        self._gauges = gauges(program)
        self._looks: list[list[int]] = []  # the leaders on each track
        self.offers = Counter[tuple[int, bool]]()  # a face, and whether it was taken

    def look_at_decision(self, table: Table, chosen: Any) -> None:
        self._look_at_leaders(table)
        namings = Counter(face for option in table.options for face in _faces_offered(table, option))
        taken = _faces_offered(table, chosen)
        self.offers.update((face, face in taken) for face, count in namings.items() if count < len(table.options))

    def leads(self, table: Table) -> list[Lead]:
        """For each track, once the game has stopped."""
        self._look_at_leaders(table)
        return [_lead(track) for track in zip(*self._looks, strict=True)]

    def _look_at_leaders(self, table: Table) -> None:
        seats = range(table.program.players)
        readings = ([_gauged(table, gauge, seat) for seat in seats] for gauge in self._gauges)
        self._looks.append([leaders for figures in readings for leaders in _highest_and_lowest(figures)])


def _gauged(table: Table, gauge: Gauge, seat: int) -> int | None:
    """Looking has no effect on play or on which rules count as fired, even if it fails."""
    if gauge.reading != Reading.ROUTINE:
        slot = gauge.source + seat
        return len(table.zones[slot]) if gauge.reading == Reading.ZONE else table.counters[slot]
    figure, kept = None, (table.trace, table.chance, table.reading)
    table.trace, table.steps_left = None, limits.STEPS
    with suppress(GameError), blaming(table.program):
        figure = table.machine.function(gauge.source)(table, seat)
    table.trace, table.chance, table.reading = kept
    return figure


def _highest_and_lowest(figures: Sequence[Any]) -> Iterator[int]:
    """Nobody leads while more than half of the players are level at the front."""
    for best in max, min:
        front = None if None in figures else best(figures)
        leaders = [seat for seat, each in enumerate(figures) if each == front and front is not None]
        yield sum(1 << seat for seat in leaders) if 2 * len(leaders) <= len(figures) else 0


def _lead(track: Sequence[int]) -> Lead:
    led = [leaders for leaders in track if leaders]
    changes = sum(not before & after for before, after in pairwise(led))
    return changes, track[(len(track) - 1) // 2], led[-1] if led else 0


def _faces_offered(table: Table, option: Any) -> set[int]:
    """A card that lies with another player is a target, and not on offer."""
    named = cards_named_by(table, option)
    return {table.face[card] for card in named if lies_with(table, card) in (None, table.seat)}
