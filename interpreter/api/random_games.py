"""What many games came to, column by column, and the native engine's way of filling that in."""

from __future__ import annotations

import math
from array import array
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cache
from itertools import compress, repeat
from typing import TYPE_CHECKING, Any, NamedTuple

from ...dsl.ruleset import Rule
from ..native import GivenUp
from ..program import Program
from ..runtime.meddling import Arrival
from ..runtime.onlooker import Lead, Onlooker, Track, tracks
from ..runtime.policy import Lessons, Policy
from .engine import Opening
from .game import Game
from .inspector import Inspector
from .measured import Key, figures
from .state import State

if TYPE_CHECKING:
    from ..native.library import Library

Policies = Sequence[Policy | str | None]  # by seat. A name is a taught bot's, and a seat with none plays at random


class Outcome(NamedTuple):
    """A result without its scores, so that many games have the same one."""

    winners: tuple[int, ...]
    ending: str
    capped: bool
    has_everyone_lost: bool


@dataclass
class Games:
    """Each list has an item for each game. One that was stopped has no outcome, and scores of 0."""

    outcomes: list[Outcome | None]
    decisions: list[int]
    choices: list[int]  # the moves on offer, over all its decisions
    scores: list[list[int]]  # a list for each seat
    unplayed: list[int]  # the places in those lists that are still to be filled
    fired: list[list[Rule]] = field(default_factory=list)  # if they were counted, and in no order
    used: Counter[tuple[str, bool]] = field(default_factory=Counter)  # a card, and whether the seat that used it won
    measures: dict[Key, list[int | None]] = field(default_factory=dict)  # `None` where a game gave no value
    measure_faults: set[tuple[str | int, str]] = field(default_factory=set)  # a measure's name, and why it failed
    leads: dict[Track, list[Lead]] = field(default_factory=dict)  # if rules and cards were counted
    offers: Counter[tuple[str, bool]] = field(default_factory=Counter)  # a card on offer, and whether it was taken
    arrivals: dict[int, Arrival] = field(default_factory=dict)  # of a swap's card, by the game's place

    @classmethod
    def blank(cls, count: int, players: int) -> Games:
        return cls([None] * count, [0] * count, [0] * count, [[0] * count for _ in range(players)], [*range(count)])

    def fill(self, at: int, state: State, offered: Sequence[int], counted: bool) -> None:
        """With a game that Python has played. If its rules and cards are `counted`, it is played once more."""
        self.decisions[at], self.choices[at] = len(offered), sum(offered)
        if result := state.result:
            lost = Inspector(state).has_everyone_lost
            self.outcomes[at] = Outcome(tuple(result.winners), result.ending, result.capped, lost)
            for column, score in zip(self.scores, result.scores, strict=True):
                column[at] = score
        for key, value, fault in figures(state):
            if key not in self.measures:
                self.measures[key] = [0] * len(self.outcomes)
            self.measures[key][at] = value
            self.measure_faults.update([(key[1], fault.message)] if fault else [])
        if counted:
            self._watch_again(at, state)

    def _watch_again(self, at: int, state: State) -> None:
        program = state.game._engine.machine(state.players, traced=True).program
        onlooker, winners = Onlooker(program), state.result.winners if state.result else []
        replayed = Inspector(state).retraced(onlooker)
        self.fired.append(replayed.take_fired_rules())
        self.used.update((card, seat in winners) for seat, card in replayed.cards_used())
        self.offers.update(_by_name(onlooker.offers, program))
        for track, lead in zip(tracks(program), onlooker.leads(replayed._table), strict=True):
            if track not in self.leads:
                self.leads[track] = [(0, 0, 0)] * len(self.outcomes)
            self.leads[track][at] = lead

    def leave_out(self, places: Collection[int]) -> None:
        columns: list[list[Any]] = [self.outcomes, self.decisions, self.choices, *self.scores, *self.measures.values()]
        for at in sorted(places, reverse=True):
            for column in (*columns, *self.leads.values()):
                del column[at]


def native_games(
    game: Game, opening: Opening, numbers: range, most_decisions: int, counted: bool, policies: Policies = ()
) -> Games:
    """As many as can be played natively of the games in the series that has the opening's seed."""
    with _loaded(game, opening, counted, policies) as (library, program):
        if library and opening.meddling:
            return _play_and_meddle(library, program, opening, numbers, most_decisions)
        if library:
            return (_play_and_watch if counted else _play)(library, program, opening.seed, numbers, most_decisions)
    return Games.blank(len(numbers), opening.players)


def native_lessons(
    game: Game, opening: Opening, numbers: range, most_decisions: int, policies: Policies
) -> tuple[Games, list[Lessons]]:
    """The same for training, with the lessons of each game."""
    with _loaded(game, opening, False, policies) as (library, program):
        if library:
            rows, lessons = array("q"), []
            for number in numbers:
                rows += library.rows(opening.seed, range(number, number + 1), most_decisions, is_training=True)
                lessons.append(library.lessons())
            return _games(rows, library, program), lessons
    return Games.blank(len(numbers), opening.players), [Lessons() for _ in numbers]


@contextmanager
def _loaded(game: Game, opening: Opening, traced: bool, policies: Policies) -> Iterator[tuple[Library | None, Program]]:
    """The library with the game's first table, if there is one and it can take that."""
    table = game._engine.first_table(opening, traced).clone()
    table.stack.append((table.program.entries["play"],))
    library = game._engine.back_end(table.machine).library(math.inf)
    with library.lock if library else nullcontext():
        try:
            if library:
                library.load(library.pack(table, policies))
        except GivenUp:
            library = None
        yield library, table.program


def _play(library: Library, program: Program, seed: int, numbers: range, most_decisions: int) -> Games:
    return _games(library.rows(seed, numbers, most_decisions), library, program)


def _play_and_meddle(
    library: Library, program: Program, opening: Opening, numbers: range, most_decisions: int
) -> Games:
    from ..native.bystanders import NativeMeddler

    assert opening.meddling
    with library.attended_by(meddler := NativeMeddler(opening.meddling, len(numbers))):
        games = _play(library, program, opening.seed, numbers, most_decisions)
    games.arrivals = dict(enumerate(meddler.arrivals()))
    return games


def _play_and_watch(library: Library, program: Program, seed: int, numbers: range, most_decisions: int) -> Games:
    from ..native.bystanders import NativeOnlooker

    with library.attended_by(onlooker := NativeOnlooker(program, len(numbers))):
        games = _play_and_count(library, program, seed, numbers, most_decisions)
    games.leads = dict(zip(tracks(program), onlooker.leads(), strict=True))
    games.offers = _by_name(onlooker.offers(), program)
    return games


def _by_name(offers: Counter[tuple[int, bool]], program: Program) -> Counter[tuple[str, bool]]:
    return Counter({(program.names[face], is_taken): count for (face, is_taken), count in offers.items()})


def _play_and_count(library: Library, program: Program, seed: int, numbers: range, most_decisions: int) -> Games:
    rows, fired, named = array("q"), list[list[Rule]](), Counter[tuple[str, int, int]]()
    rules = [program.rule_of.get(shape) for shape in range(max(program.rule_of, default=-1) + 1)]
    for number in numbers:
        rows += (row := library.rows(seed, range(number, number + 1), most_decisions))
        if not (columns := library.columns(row)).given_up:
            flags, seats = library.marks()
            fired.append([*filter(None, compress(rules, flags))])
            named.update(zip(compress(program.names, seats), filter(None, seats), repeat(columns.winners[0])))
    games = _games(rows, library, program)
    games.fired = fired
    for (card, users, winners), count in named.items():
        for seat in _seats(users):
            games.used[card, seat in _seats(winners)] += count
    return games


def _games(rows: array[int], library: Library, program: Program) -> Games:
    @cache
    def outcome(is_over: int, winners: int, ending: int, capped: int, players_left: int) -> Outcome | None:
        return Outcome(_seats(winners), program.strings[ending], bool(capped), not players_left) if is_over else None

    its = library.columns(rows)
    outcomes = map(outcome, its.is_over, its.winners, its.ending, its.capped, its.players_left)
    measures = dict(zip(program.measure_keys, its.measures, strict=True))
    return Games([*outcomes], its.decisions, its.choices, its.scores, its.given_up, measures=measures)


def _seats(bits: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(bits.bit_length()) if bits >> seat & 1)
