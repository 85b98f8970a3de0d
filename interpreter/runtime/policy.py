"""Weighs moves by their cues, and picks one. It is all whole numbers, so that `c/policy.c` can do exactly the same.

Each field of each form of move has a row of weights, one for each cue. A move's score is the sum of its weights.
"""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from ..program.shapes import SHAPE
from .cues import Outlook
from .lists import or_none
from .survey import CUES, survey
from .table import Table

_ROWS = 1 << 18  # they overlap, since few of a row's cues ever occur
WEIGHTS = _ROWS + CUES
DOUBLING = 256  # a move with this much more is twice as likely
BEST_ODDS = 1 << 20  # those of the move with the highest score
_LOUDER = 4  # a move's own cues, than the position's, which are many and say much the same
CERTAIN = 1024  # as a probability
_LARGEST_SCORE = 1_000_000
_words = partial(array, "i")


class Policy(NamedTuple):
    """What has been learnt. `sharpness` is in quarters. Above 4, the better moves are more likely than in training."""

    weights: array[int]
    sharpness: int = 4
    whim: int = 1  # is added to the odds of every move, so that none is ruled out


@dataclass
class Lessons:
    """The choices that were made in some games, in the form that training needs."""

    # For each decision: its seat, its lead, and how many it has of the next two
    decisions: array[int] = field(default_factory=_words)
    positions: array[int] = field(default_factory=_words)  # cues
    pulls: array[int] = field(default_factory=_words)  # a weight, and how strongly more of it favours what was chosen

    def add(self, other: Lessons) -> None:
        self.decisions += other.decisions
        self.positions += other.positions
        self.pulls += other.pulls


@lru_cache(4096)
def _row(form: int, at: int, crossed: int) -> int:
    return ((form * 64 + at) * CUES + crossed + 1) * 0x9E3779B97F4A7C15 >> 46 & _ROWS - 1


class Choice:
    """The options of one decision, each with its odds."""

    def __init__(self, table: Table, options: Sequence[Any], policy: Policy) -> None:
        self._seat, self._outlook = table.seat or 0, Outlook(table)
        self._table = table
        self._forms = survey(table.program).forms
        self._terms = [self._terms_of(table.as_record(option)) for option in options]
        position = self._outlook.position
        weights, weighed = memoryview(policy.weights), dict[tuple[int, int], int]()

        def weight(row: int, cues: list[int]) -> int:
            if (key := (row, id(cues))) not in weighed:
                weighed[key] = sum(map(weights[row:].__getitem__, cues)) * (1 if cues is position else _LOUDER)
            return weighed[key]

        scores = [sum([weight(*term) for term in terms]) for terms in self._terms]
        best = max(scores)
        self.odds = [_odds((best - score) * policy.sharpness // (4 * _LOUDER)) + policy.whim for score in scores]

    def _terms_of(self, record: Any) -> list[tuple[int, list[int]]]:
        """Rows, each with the cues that are looked up in it."""
        form, position = self._forms[record[SHAPE]], self._outlook.position
        terms = [(_row(form, 0, 0), position)]
        for at in range(1, len(record)):
            cues, crossed = self._outlook.of_field(record, at)
            terms.append((_row(form, at, -1), cues))
            if crossed is not None:
                terms.append((_row(form, at, crossed), position))
        return terms

    def at(self, point: int) -> int:
        """The option that a number below the sum of the odds picks."""
        index = 0
        while (point := point - self.odds[index]) >= 0:
            index += 1
        return index

    def note(self, chosen: int, lessons: Lessons) -> None:
        total, pulls, position = sum(self.odds), Counter[int](), self._outlook.position
        for index, (odds, terms) in enumerate(zip(self.odds, self._terms, strict=True)):
            pull = CERTAIN * (index == chosen) - CERTAIN * odds // total
            for row, cues in terms if pull else ():
                for cue in cues:
                    pulls[row + cue] += pull
        lessons.decisions.extend((self._seat, self._lead(), len(position), len(pulls)))
        lessons.positions.extend(position)
        lessons.pulls.extend(number for pair in pulls.items() for number in pair)

    def _lead(self) -> int:
        """How far the mover's score is above the others'. Only the critic reads it, so it may be made from secrets."""
        table, players = self._table, self._table.program.players
        scores = (or_none(table, table.machine.points["score"], seat) or 0 for seat in range(players))
        own = (bounded := [max(-_LARGEST_SCORE, min(score, _LARGEST_SCORE)) for score in scores]).pop(self._seat)
        return own * max(players - 1, 1) - sum(bounded)


def _odds(behind: int) -> int:
    """Halved for each doubling, in straight lines between."""
    doublings, rest = divmod(behind, DOUBLING)
    return BEST_ODDS * (2 * DOUBLING - rest) // (2 * DOUBLING) >> min(doublings, 31)


def runtime_stamp() -> bytes:
    """Equal for two releases in which weights mean the same."""
    return b"".join(Path(__file__).with_name(name).read_bytes() for name in ("survey.py", "cues.py", "policy.py"))
