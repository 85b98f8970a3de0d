"""The figures that the lab can measure in any game, and the designer's own beside them."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from . import words
from .estimates import FEWEST_GAMES, Estimate, around, change_of_share, difference, mean, share
from .findings import Finding
from .measures import is_measured, own_measures
from .series import Series
from .tally import Key, Tally


@dataclass(frozen=True)
class Figure:
    """Something that is measured over many games."""

    name: str  # for programs
    label: str
    key: Key
    says: tuple[str, str]  # a sentence, before and after its value
    is_share: bool = True
    out_of: Key | None = None  # what it is divided by, if not the games
    fair: tuple[Key, ...] = ()  # the shares whose mean is taken off it
    axis: str = ""  # what it is plotted with, unless it is a share
    for_all: tuple[str, str] | None = None  # the sentence for the mean of all seats, if it is of one

    def tries(self, tally: Tally) -> int:
        return tally.sums[self.out_of] if self.out_of else tally.counted

    def estimate(self, tally: Tally, tests: int = 1) -> Estimate:
        total, tries = tally.sums[self.key], self.tries(tally)
        if not self.is_share:
            found = mean(total, tally.squares[self.key], tries, tests)
            return found if self.key in tally.signed else found.within(0, math.inf)
        if not self.fair:
            return share(total, tries, tests)
        widest = 1 - 1 / len(self.fair)  # when one seat alone wins every game, or alone loses it
        fair = sum(tally.sums[key] for key in self.fair) / max(len(self.fair) * tries, 1)
        return share(total, tries, tests).less(fair).within(-widest, widest)

    def change(self, baseline: Tally, tally: Tally, tests: int) -> Estimate:
        """Game by game where that can be done, so that shared luck drops out."""
        before, after = self.estimate(baseline, tests), self.estimate(tally, tests)
        gained, shifts = tally.sums[self.key] - baseline.sums[self.key], tally.shifts[self.key]
        if min(self.tries(baseline), self.tries(tally)) < FEWEST_GAMES:
            return around(after.value - before.value, math.inf)
        if self.out_of:
            return difference(before, after)
        return (change_of_share if self.is_share else mean)(gained, shifts, tally.counted, tests)

    def deviation(self, *tallies: Tally) -> float:
        """Of one game, over all of these."""
        tries, total = sum(map(self.tries, tallies)) or 1, sum(tally.sums[self.key] for tally in tallies)
        squares = total if self.is_share else sum(tally.squares[self.key] for tally in tallies)
        return math.sqrt(max(squares * tries - total * total, 1)) / tries

    def finding(self, tally: Tally) -> Finding:
        estimate = self.estimate(tally)
        return Finding(self.name, estimate, self.is_share, label=self.label, axis=self.axis, is_signed=bool(self.fair))

    def amount(self, value: float, places: int = 1) -> str:
        if self.fair:
            return "-" * (value < 0) + words.points(value)
        return words.percent(value) if self.is_share else words.amount(value, places)

    def told(self, value: float, places: int = 1, of_all_seats: bool = False) -> str:
        before, after = self.for_all if of_all_seats and self.for_all else self.says
        amount = self.amount(value, places)
        return before + amount + (re.sub(r"^( time| decision)s", r"\1", after) if amount == "1" else after)


LENGTH = Figure(
    "decisions", "decisions in a game", ("decisions",), ("games last ", " decisions"), False, axis="Game length"
)
DRAWS = Figure("draws", "draws", ("draws",), ("", " of games are drawn"))
LOSSES = Figure("losses", "losses", ("losses",), ("", " of games are lost"))
CAPPED = Figure("capped", "games capped", ("capped",), ("", " of games are stopped by a limit"))
SKILL = Figure(
    "wins of the skilled bot",
    "skilled bot wins",
    ("skill wins",),
    ("a skilled bot wins ", " of its games against random play"),
    out_of=("skill games",),
)


def wins(series: Series, seat: int) -> Figure:
    who, name = _who(series, seat), f"wins of seat {seat} ({series.seats[seat]})"
    return Figure(name, f"{who} wins", ("wins", seat), (f"the {who} wins ", " of games"))


def score(series: Series, seat: int) -> Figure:
    who, name = _who(series, seat), f"score of seat {seat} ({series.seats[seat]})"
    says, for_all = (f"the {who} scores ", ""), ("players score ", " on average")
    return Figure(name, f"{who}'s score", ("score", seat), says, False, axis="Scores", for_all=for_all)


def edge(series: Series, seat: int) -> Figure:
    """What a seat wins over a fair share, which is the mean of all seats, so that draws and shared wins count."""
    fair, who = tuple(("wins", each) for each in range(len(series.seats))), words.player(seat)
    return Figure(f"edge of seat {seat}", f"{who}'s edge", ("wins", seat), (f"the {who}'s edge is ", ""), fair=fair)


def _who(series: Series, seat: int) -> str:
    return words.player(seat) if len(series.seats) > 1 else "player"


def deck_wins(series: Series) -> list[Figure]:
    """A deck that has one seat in every game can be compared game by game."""
    names, found = [name for name, _ in series.decks], []
    for name in dict.fromkeys(names):
        out_of = None if names.count(name) == 1 and len(names) == len(series.seats) else ("deck games", name)
        says = (f"the {words.deck(name)} wins ", " of its games")
        found.append(Figure(f"wins of {name}", f"{words.deck(name)} wins", ("deck wins", name), says, out_of=out_of))
    return found


def of_the_lead(track: Key) -> list[Figure]:
    changes, comebacks = ("the lead changes hands ", " times a game"), ("the leader at halfway loses ", " of the time")
    watched, led = ("games watched", *track), ("led halfway", *track)
    return [
        Figure("lead changes", "lead changes", ("lead changes", *track), changes, False, watched, axis="Lead changes"),
        Figure("comebacks", "comebacks", ("comebacks", *track), comebacks, out_of=led),
    ]


def designers_own(series: Series, tally: Tally | None) -> Iterator[Figure]:
    for name, key, is_share in own_measures(series, tally):
        title = name.removesuffix(f", seat {key[-1]}")
        verb, tail = ("holds in", " of games") if is_share else ("is", " on average")
        says, label, for_all = (f"“{title}” {verb} ", tail), title, None
        if len(key) > 2:
            who = _who(series, int(key[2]))
            says, label, for_all = (says[0], f"{tail} for the {who}"), f"{title}, {who}", says
        yield Figure(name, label, key, says, is_share, axis="" if is_share else title, for_all=for_all)


def results(series: Series, tallies: Sequence[Tally], lead: Key | None) -> list[Figure]:
    """Those that say something of these tallies, the first of which is of this series."""
    seats = range(len(series.seats))
    found = [*(wins(series, seat) for seat in seats), *[LOSSES] * (len(seats) == 1), DRAWS, CAPPED, LENGTH]
    if any(tally.squares["score", seat] != tally.sums["wins", seat] for tally in tallies for seat in seats):
        found += (score(series, seat) for seat in seats)  # for they say more than the wins
    found += of_the_lead(lead) if lead else []
    found += [SKILL] * bool(SKILL.tries(tallies[0]))
    return [*found, *designers_own(series, tallies[0])]


def is_in_both(figure: Figure, baseline: Tally, tally: Tally) -> bool:
    has_tries = not figure.out_of or bool(figure.tries(baseline) and figure.tries(tally))
    return has_tries and is_measured(figure.key, baseline) and is_measured(figure.key, tally)
