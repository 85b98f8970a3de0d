"""One variant beside the baseline. The games are paired by seed, so shared luck drops out of the differences."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from ...dsl.wording import counted
from . import figures, offers, words
from .estimates import FEWEST_GAMES, Estimate
from .figures import Figure
from .findings import NO_DIFFERENCE, TOO_FEW, EstimateTable, Finding, Headline
from .idle_parts import Idleness, idleness
from .series import Series
from .tally import Tally

FAILED, NEVER_IN_PLAY, THE_SAME = "failed", "never came into play", "equals the baseline"
_HOW_TO_READ = "Each dot is the difference from the baseline. Where its line crosses zero, the difference may be luck."
_OF_OFFERS = "Each dot is the change in how often players chose the card, when they could have chosen something else."


class Side(NamedTuple):
    """One set of rules in a comparison, and how its games went."""

    name: str  # for programs
    label: str
    series: Series
    tally: Tally


@dataclass
class Pair:
    """`tests` is how many verdicts the whole study gives."""

    baseline: Side
    variant: Side
    measured: Sequence[Figure]
    tests: int

    @cached_property
    def _changes(self) -> dict[Figure, Estimate]:
        before, after = self.baseline.tally, self.variant.tally
        in_both = (figure for figure in self.measured if figures.is_in_both(figure, before, after))
        return {figure: figure.change(before, after, self.tests) for figure in in_both}

    @cached_property
    def _plays_alike(self) -> bool:
        before, after = self.baseline.tally, self.variant.tally
        return not any(after.shifts.values()) and offers.times_taken(before) == offers.times_taken(after)

    @cached_property
    def _idleness(self) -> Idleness:
        return idleness(self.baseline.series, self.variant.series, self.variant.tally, self._plays_alike)

    @cached_property
    def _instead(self) -> str:
        """What is said in place of a verdict, if there can be none."""
        tally = self.variant.tally
        if tally.sums["errors",] > self.baseline.tally.sums["errors",] or (tally.games and not tally.counted):
            return FAILED
        if tally.counted < FEWEST_GAMES:
            return TOO_FEW
        return NEVER_IN_PLAY if self._idleness.is_whole else THE_SAME if self._plays_alike else ""

    @cached_property
    def _found(self) -> dict[Figure, str]:
        changed = {} if self._instead else {key: each for key, each in self._changes.items() if not each.allows(0)}
        return {figure: "higher" if change.value > 0 else "lower" for figure, change in changed.items()}

    @property
    def verdict(self) -> str:
        return self._instead or "; ".join(f"{key.name} {way}" for key, way in self._found.items()) or NO_DIFFERENCE

    def tables(self) -> Iterator[EstimateTable]:
        rows, label, is_moot = [*map(self._row, self._changes)], f"With {self.variant.label}", bool(self._instead)
        yield EstimateTable(self.variant.name, rows, is_moot, label, _HOW_TO_READ, mark=0, is_moot=is_moot)
        if not is_moot and offers.is_telling(self.variant.series) and (rows := self._rows_of_offers()):
            title, label = f"{offers.TITLE}, {self.variant.name}", f"{offers.TITLE}, with {self.variant.label}"
            yield EstimateTable(title, rows, True, label, _OF_OFFERS, mark=0)

    def _rows_of_offers(self) -> list[Finding]:
        """The largest change first. They get no verdict, as two trainings of a bot alone would move many."""
        before, after, rows = self.baseline.tally, self.variant.tally, []
        for card in offers.cards_offered(before):
            if figures.is_in_both(taken := offers.taken(card), before, after):
                change = taken.change(before, after, 1)
                rows.append(Finding(card, change, True, taken.estimate(before).value, is_signed=True))
        return sorted(rows, key=lambda row: -abs(row.estimate.value))

    def _row(self, figure: Figure) -> Finding:
        change, before = self._changes[figure], figure.estimate(self.baseline.tally).value
        verdict = self._instead or self._found.get(figure, NO_DIFFERENCE if change.is_bounded else TOO_FEW)
        looks = {"is_signed": True, "stands_out": figure in self._found}
        return Finding(figure.name, change, figure.is_share, before, figure.label, verdict, figure.axis, **looks)

    def headlines(self) -> Iterator[Headline]:
        if self._instead:
            yield Headline(math.inf if self._instead == FAILED else 0, self._excuse())
            return
        yield from self._of_changes() if self._found else [Headline(0, self._nothing_found())]
        if reasons := self._idleness.reasons:
            yield Headline(0, f"With {self.variant.label}, a part never came into play. {' '.join(reasons)}")

    def _excuse(self) -> str:
        label, tally = self.variant.label, self.variant.tally
        if self._instead == FAILED:
            worst = max(self.baseline, self.variant, key=lambda side: side.tally.sums["errors",])
            errors = worst.tally.sums["errors",]
            many = "every game" if errors == tally.games else f"{errors:,} of {counted(tally.games, 'game')}"
            failed = f"With {worst.label}, {many} failed on an error in the rules."
            return f"{failed} There is no verdict{' on it' * (worst is self.variant)} until that is mended."
        if self._instead == TOO_FEW:
            return words.too_few(tally.counted, FEWEST_GAMES)
        if self._instead == NEVER_IN_PLAY:
            return f"There is no verdict on {label}, which never came into play. {' '.join(self._idleness.reasons)}"
        advice = "Either it changes nothing, or these bots never met what it changes."
        return f"With {label}, every game went exactly as in the baseline. {advice}"

    def _nothing_found(self) -> str:
        reach = max(max(each.high, -each.low) for figure, each in self._changes.items() if figure.key[0] == "wins")
        hidden = f"A change of up to {words.points(reach)} in a player's wins could still be hiding."
        return f"With {self.variant.label}, nothing changed by more than luck would explain. {hidden}"

    def _of_changes(self) -> Iterator[Headline]:
        """What all seats share is told once, and so is what one of two players wins from the other."""
        players = len(self.baseline.series.seats)
        for _, alike in groupby(self._changes, key=lambda figure: figure.key[:-1] or figure.key):
            family = [*alike]
            found = [figure for figure in family if figure in self._found]
            ways = {self._found[figure] for figure in found}
            if len(ways) == 1 and self._is_shared(family):
                yield self._told(family)
            else:
                is_mirrored = family[0].key[0] in ("wins", "deck wins") and players == len(found) == len(ways) == 2
                yield from (self._told([figure]) for figure in found[: 1 if is_mirrored else None])

    def _is_shared(self, family: Sequence[Figure]) -> bool:
        """Whether each seat has changed, or may have by as much as the average one."""
        if len(family) < 2 or not all(figure.for_all for figure in family):
            return False
        average = fmean(self._changes[figure].value for figure in family)
        is_like_it = (self._changes[figure].allows(average) for figure in family)
        return all(figure in self._found for figure in family) or all(is_like_it)

    def _told(self, alike: Sequence[Figure]) -> Headline:
        figure, tallies = alike[0], (self.baseline.tally, self.variant.tally)
        before, after = (fmean(each.estimate(tally).value for each in alike) for tally in tallies)
        places = 1 if figure.amount(before) != figure.amount(after) else 3
        now, way = figure.told(after, places, of_all_seats=len(alike) > 1), "up" if after > before else "down"
        size = abs(after - before) / figure.deviation(*tallies)
        return Headline(size, f"With {self.variant.label}, {now}, {way} from {figure.amount(before, places)}.")
