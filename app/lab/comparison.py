"""What variants change. The games are paired by seed, so shared luck drops out of the differences."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from ...dsl.wording import counted
from ...interpreter.api import Game, engine_of
from ..view_words import full_title
from . import figures, measures, words
from .estimates import FEWEST_GAMES, Estimate
from .figures import Figure
from .findings import NO_DIFFERENCE, TOO_FEW, EstimateTable, Finding, Findings, Headline, largest_first
from .idle_parts import Idleness, added_layers, idleness
from .knobs import Knob
from .leads import lead_in, lead_words
from .run import Run
from .series import Series
from .setup import Setup
from .simulation import summary_data
from .tally import Tally

FAILED, NEVER_IN_PLAY, THE_SAME = "failed", "never came into play", "equals the baseline"


class Side(NamedTuple):
    """One set of rules in a comparison, and how its games went."""

    name: str  # for programs
    label: str
    series: Series
    tally: Tally


def compare(baseline: Game, variants: dict[str, Game], setup: Setup, run: Run) -> Findings:
    """`variants` go by the names that JSON is to have. Sentences call them by the titles of their layers."""
    labels = ["the baseline"]
    for game in variants.values():
        added = added_layers(engine_of(baseline).rules, engine_of(game).rules)
        labels.append(f"“{added[-1].title}”" if added else "the variant")
    sides = map(Side, ["the baseline", *variants], labels, *setup.play([baseline, *variants.values()], run))
    return _findings(full_title(baseline), [*sides])


def sweep(knob: Knob, setup: Setup, run: Run) -> Findings:
    """The knob's first value is the baseline."""
    values = knob.swept()
    played = setup.play([*map(knob.game_at, values)], run)
    sides = [*map(Side, (f"{knob.name}={value}" for value in values), map(knob.words_at, values), *played)]
    findings = _findings(full_title(knob.game), sides)
    findings.facts.insert(1, f"The baseline has {sides[0].label}.")
    return findings


def _findings(title: str, sides: Sequence[Side]) -> Findings:
    (baseline, *variants), (names, labels, series, tallies) = sides, zip(*sides, strict=True)
    lead = lead_in(baseline.tally)
    measured = [*figures.results(baseline.series, tallies, lead), *figures.deck_wins(baseline.series)]
    pairs = [_Pair(baseline, side, measured, len(measured) * len(variants)) for side in variants]
    facts = [f"{counted(baseline.tally.games, 'game')} of each, on the same seeds.", words.bots(baseline.series)]
    facts += [lead_words(lead)] if lead else []
    facts += [f"With {side.label}: {words.counts(side.tally)}." for side in sides if side.tally.sums["errors",]]
    facts += measures.notes_on_comparison(labels, series, tallies)
    headlines = [*dict.fromkeys(largest_first(each for pair in pairs for each in pair.headlines()))]
    data = {
        "games": baseline.tally.games,
        "verdicts": {pair.variant.name: pair.verdict for pair in pairs},
        "runs": dict(zip(names, map(summary_data, series, tallies), strict=True)),
    }
    failure = next((tally.first_failure for tally in tallies if tally.first_failure), None)
    return Findings(title, headlines, facts, [pair.table for pair in pairs], data, failure=failure)


@dataclass
class _Pair:
    baseline: Side
    variant: Side
    measured: Sequence[Figure]
    tests: int

    @cached_property
    def _changes(self) -> dict[Figure, Estimate]:
        before, after = self.baseline.tally, self.variant.tally
        in_both = (figure for figure in self.measured if figures.is_in_both(figure, before, after))
        return {figure: figure.change(before, after, self.tests) for figure in in_both}

    @property
    def _plays_alike(self) -> bool:
        return not any(self.variant.tally.shifts.values())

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

    @property
    def table(self) -> EstimateTable:
        says = "Each dot is the difference from the baseline. Where its line crosses zero, the difference may be luck."
        rows = [*map(self._row, self._changes)]
        return EstimateTable(self.variant.name, rows, bool(self._instead), f"With {self.variant.label}", says, mark=0)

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
            worst = max(self.variant, self.baseline, key=lambda side: side.tally.sums["errors",])
            if not (errors := worst.tally.sums["errors",]):
                return f"There is no verdict on {label}, as another variant failed on every seed. Try it without that."
            many = "every game" if errors == tally.games else f"{errors:,} of {counted(tally.games, 'game')}"
            return (
                f"With {worst.label}, {many} failed on an error in the rules. There is no verdict until that is mended."
            )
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
        for _, family in groupby(self._found, key=lambda figure: figure.key[:-1] or figure.key):
            found = [*family]
            ways = {self._found[figure] for figure in found}
            if found[0].for_all and len(found) == players > 1 and len(ways) == 1:
                yield self._told(found, found[0].for_all)
            else:
                is_mirrored = found[0].key[0] in ("wins", "deck wins") and players == len(found) == len(ways) == 2
                yield from (self._told([figure], figure.says) for figure in found[: 1 if is_mirrored else None])

    def _told(self, alike: Sequence[Figure], says: tuple[str, str]) -> Headline:
        figure, tallies = alike[0], (self.baseline.tally, self.variant.tally)
        before, after = (fmean(each.estimate(tally).value for each in alike) for tally in tallies)
        places = 1 if figure.amount(before) != figure.amount(after) else 3
        change = f"{figure.amount(after, places).join(says)}, {'up' if after > before else 'down'} from"
        size = abs(after - before) / figure.deviation(*tallies)
        return Headline(size, f"With {self.variant.label}, {change} {figure.amount(before, places)}.")
