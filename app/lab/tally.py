"""What a series of games adds up to. All of it is whole numbers, so the order of the games changes nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import mul, sub
from typing import Any

from ...interpreter.api import Games, Outcome
from ..coverage import item_of

Key = tuple[str | int, ...]  # what is counted, such as ("wins", 0) or ("ending", "knockout")


@dataclass(frozen=True, order=True)
class Failure:
    """A game that a rule stopped with an error, with the record that replays it."""

    number: int
    message: str
    record: str


@dataclass
class Tally:
    """Running sums over the games of one series, from which means and intervals are worked out."""

    games: int = 0
    counted: int = 0  # those that did not fail, here or on another side of a comparison
    sums: Counter[Key] = field(default_factory=Counter)
    squares: Counter[Key] = field(default_factory=Counter)
    shifts: Counter[Key] = field(default_factory=Counter)  # squares of the differences from the baseline's same game
    signed: set[Key] = field(default_factory=set)  # the figures that have been below zero
    first_failure: Failure | None = None

    def count(self, games: Games, baseline: Games, decks: Sequence[str]) -> None:
        """`decks` are the names of those that the seats had in all of these games."""
        self.counted += len(games.outcomes)
        before = _columns(baseline)
        for key, figures in _columns(games).items():
            spread = Counter(figures)  # most figures recur, so this one pass saves three
            self.sums[key] += sum(map(mul, spread, spread.values()))
            self.signed.update([key] if min(spread, default=0) < 0 else [])
            self.squares[key] += sum(figure * figure * count for figure, count in spread.items())
            if games is not baseline and key in before:  # a variant may have a measure of its own
                self.shifts[key] += _sum_of_squares([*map(sub, figures, before[key])])
        for pair, times in Counter(zip(games.outcomes, baseline.outcomes, strict=True)).items():
            own, other = (_figures(outcome, len(games.scores), decks) for outcome in pair)
            self.sums.update({key: figure * times for key, figure in own.items()})
            self.squares.update({key: figure**2 * times for key, figure in own.items()})
            self.shifts.update({key: (own[key] - other[key]) ** 2 * times for key in {*own, *other}})
        self._count_details(games)
        self._count_leads(games)
        self._count_unmeasured(games)

    def _count_unmeasured(self, games: Games) -> None:
        gaps = {key: column for key, column in games.measures.items() if None in column}
        missed = {(key[1], at) for key, column in gaps.items() for at, value in enumerate(column) if value is None}
        self.sums.update(("unmeasured", name) for name, _ in missed)
        self.sums.update({("measure fault", *fault): 0 for fault in games.measure_faults})

    def _count_details(self, games: Games) -> None:
        """These are shares, and are never compared, so only their sums are kept."""
        items = {rule: item_of(rule) for rule in set().union(*games.fired)}
        keys = {rule: (f"{item[0]} fired", item[1]) for rule, item in items.items() if item}
        for rules in games.fired:
            self.sums.update({*filter(None, map(keys.get, rules))})
        for (card, has_won), times in games.used.items():
            self.sums.update({("card games", card): times, ("card wins", card): times * has_won})
        for (card, is_taken), times in games.offers.items():
            self.sums.update({("card offered", card): times, ("card taken", card): times * is_taken})

    def _count_leads(self, games: Games) -> None:
        won = [sum(1 << seat for seat in each.winners) if each else 0 for each in games.outcomes] if games.leads else []
        for track, leads in games.leads.items():
            for ((changes, halfway, last), winners), times in Counter(zip(leads, won, strict=True)).items():
                self.sums["lead changes", *track] += changes * times
                self.squares["lead changes", *track] += changes**2 * times
                self.sums["games watched", *track] += times
                self.sums["games won", *track] += bool(winners) * times
                self.sums["won by the leader", *track] += bool(last and not last & ~winners) * times
                self.sums["led halfway", *track] += bool(halfway and winners) * times
                self.sums["comebacks", *track] += bool(halfway and winners and not halfway & winners) * times

    def note(self, failure: Failure | None) -> None:
        self.first_failure = min(filter(None, [self.first_failure, failure]), default=None)

    def add(self, other: Tally) -> None:
        self.games += other.games
        self.counted += other.counted
        self.sums.update(other.sums)
        self.squares.update(other.squares)
        self.shifts.update(other.shifts)
        self.signed |= other.signed
        self.note(other.first_failure)

    def names(self, what: str) -> list[str]:
        return sorted(str(key[1]) for key in self.sums if key[0] == what)


def _sum_of_squares(figures: Sequence[int]) -> int:
    return sum(map(mul, figures, figures))


def _columns(games: Games) -> dict[Key, Sequence[int]]:
    scores: dict[Key, Sequence[int]] = {("score", seat): column for seat, column in enumerate(games.scores)}
    measures = {key: _or_noughts(column) for key, column in games.measures.items()}
    return {("decisions",): games.decisions, ("choices",): games.choices, **scores, **measures}


def _or_noughts(column: list[Any]) -> Sequence[int]:
    return [value or 0 for value in column] if None in column else column


def _figures(outcome: Outcome | None, players: int, decks: Sequence[str]) -> Counter[Key]:
    meetings = [(seat, own, other) for seat, own in enumerate(decks) for other in {*decks} - {own}]
    figures = Counter[Key](("deck games", deck) for deck in decks)
    figures.update(("meetings", own, other) for _, own, other in meetings)
    if outcome is None:
        figures["capped",] = 1
        return figures
    figures.update({("ending", outcome.ending): 1, ("capped",): int(outcome.capped)})
    if not outcome.winners:
        figures["losses" if players == 1 and outcome.has_everyone_lost else "draws",] = 1
    if len(outcome.winners) > 1:
        figures["shared wins",] = 1
    figures.update(("wins", seat) for seat in outcome.winners)
    figures.update(("deck wins", decks[seat]) for seat in outcome.winners if decks)
    figures.update(("meetings won", own, other) for seat, own, other in meetings if seat in outcome.winners)
    return figures
