"""What a series of games adds up to. All of it is whole numbers, so the order of the games changes nothing."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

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
    first_failure: Failure | None = None

    def count(self, figures: Counter[Key], baseline: Counter[Key]) -> None:
        self.counted += 1
        self.sums.update(figures)
        self.squares.update({key: figure**2 for key, figure in figures.items()})
        if figures is not baseline:
            self.shifts.update({key: (figures[key] - baseline[key]) ** 2 for key in {*figures, *baseline}})

    def note(self, failure: Failure | None) -> None:
        self.first_failure = min(filter(None, [self.first_failure, failure]), default=None)

    def add(self, other: Tally) -> None:
        self.games += other.games
        self.counted += other.counted
        self.sums.update(other.sums)
        self.squares.update(other.squares)
        self.shifts.update(other.shifts)
        self.note(other.first_failure)

    def names(self, what: str) -> list[str]:
        return sorted(str(key[1]) for key in self.sums if key[0] == what)
