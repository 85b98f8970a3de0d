"""Finds the value of a setting, or of a card's number, at which a figure meets an aim."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, pairwise

from ...dsl.wording import counted
from ..view_words import full_title
from . import figures, measures, words
from .aims import aim_of
from .estimates import FEWEST_GAMES, Estimate, difference
from .findings import TOO_FEW, EstimateTable, Findings
from .knobs import Knob
from .leads import lead_in
from .run import Run
from .seats import SKILLED
from .series import series_of
from .setup import Setup
from .tally import Failure, Tally

FOUND, OUT_OF_RANGE, NO_EFFECT, FAILED, STOPPED = "found", "out of range", "no effect", "failed", "stopped"
_NEAR = 0.02  # shares that differ by less are taken to be the same


def tune(knob: Knob, aim: str, setup: Setup, run: Run) -> Findings:
    """Raises `RuleError` before any game is played if the aim is not understood."""
    tuning = _Tuning(knob, aim, setup, run)
    with run.stopped_by_ctrl_c():
        tuning.search()
    return tuning.findings()


class _Tuning:
    """Every value is played on the same seeds, so the figure moves smoothly from one to the next."""

    def __init__(self, knob: Knob, aim: str, setup: Setup, run: Run) -> None:
        self._knob, self._values, self._run = knob, knob.numbers(), run
        self._series = series_of(knob.game, setup.seats, setup.decks, setup.seed, setup.rotates)
        self._figure, self._target = aim_of(aim, self._series)
        skilled = (setup.skilled or SKILLED) if self._figure == figures.SKILL else ""
        self._setup = replace(setup, details=self._figure in figures.of_the_lead(()), skilled=skilled)
        self._tallies: dict[int, Tally] = {}  # by the value's place
        self._obstacle: tuple[str, str] | None = None  # a verdict and a sentence
        self._failure: Failure | None = None

    def search(self) -> None:
        """The ends first. If the aim is not between their figures, three more values look for a hump."""
        last = len(self._values) - 1
        for place in 0, last, last // 2, last // 4, 3 * last // 4:
            if not (self._bracket() and self._depends()) and not self._try(place):
                return
        is_stalling = False
        while self._depends() and (ends := self._bracket()) and (width := ends[1] - ends[0]) > 1:
            # Once the games cannot tell the ends apart, one value between them is as good as any number more.
            is_last = all(self._at(end).allows(self._target) for end in ends)
            left, right = ((place, self._at(place).value) for place in ends)
            guess = sum(ends) / 2 if is_stalling and not is_last else _crossing(left, right, self._target)
            if not self._try(min(max(round(guess), ends[0] + 1), ends[1] - 1)) or is_last:
                return
            low, high = self._bracket() or ends
            is_stalling = high - low > width / 2

    def _try(self, place: int) -> bool:
        """Whether the search can go on."""
        if place not in self._tallies:
            value = self._values[place]
            at = self._knob.words_at(value)
            series, tally = self._setup.play(self._knob.game_at(value), self._run, f"Trying {at}")
            if self._run.is_stopped:
                return False
            if not self._tallies and self._setup.details and (lead := lead_in(tally)):
                self._figure = next(each for each in figures.of_the_lead(lead) if each.name == self._figure.name)
            self._failure = tally.first_failure
            self._obstacle = self._obstacle_in(tally, at, measures.notes(series, tally))
            if not self._obstacle:
                self._tallies[place] = tally
        return not self._obstacle

    def _obstacle_in(self, tally: Tally, at: str, notes: list[str]) -> tuple[str, str] | None:
        if errors := tally.sums["errors",]:
            return FAILED, f"With {at}, {counted(errors, 'game')} failed. Mend the rules, or narrow the range."
        if tally.counted < FEWEST_GAMES:
            return TOO_FEW, words.too_few(tally.counted, FEWEST_GAMES)
        if not figures.is_in_both(self._figure, tally, tally):
            why = "The game has no lead to follow." if self._setup.details else " ".join(notes)
            return FAILED, f"With {at}, the figure cannot be measured. {why}"
        return None

    def _at(self, place: int, tests: int = 1) -> Estimate:
        return self._figure.estimate(self._tallies[place], tests)

    def _bracket(self) -> tuple[int, int] | None:
        """The first two neighbours among those tried that have the aim between them."""
        misses = {place: self._at(place).value - self._target for place in sorted(self._tallies)}
        return next(((low, high) for low, high in pairwise(misses) if misses[low] * misses[high] <= 0), None)

    def _depends(self) -> bool:
        pairs = [*combinations(self._tallies, 2)]
        return any(not difference(*(self._at(place, len(pairs)) for place in pair)).allows(0) for pair in pairs)

    def _verdict(self) -> str:
        if self._obstacle or self._run.is_stopped:
            return self._obstacle[0] if self._obstacle else STOPPED
        return NO_EFFECT if not self._depends() else FOUND if [*self._meeting_points()] else OUT_OF_RANGE

    def _meeting_points(self) -> Iterator[float]:
        """Where the aim is within the figure's interval, with straight lines drawn between the values tried."""
        curve = [(self._values[place], self._at(place)) for place in sorted(self._tallies)]
        yield from (value for value, estimate in curve if estimate.allows(self._target))
        for (left, before), (right, after) in pairwise(curve):
            for start, end in (before.low, after.low), (before.high, after.high):
                if min(start, end) < self._target < max(start, end):
                    yield _crossing((left, start), (right, end), self._target)

    def findings(self) -> Findings:
        verdict, tried = self._verdict(), sorted(self._tallies)
        best = min(tried, key=lambda place: abs(self._at(place).value - self._target), default=None)
        points = [*self._meeting_points()] if verdict == FOUND else []
        data: dict[str, object] = {"verdict": verdict, "figure": self._figure.name, "aim": self._target}
        data |= {"value": None, "interval": [min(points), max(points)] if points else None, "games": self._setup.games}
        facts = [
            f"{counted(len(tried), 'value')} tried, with {counted(self._setup.games, 'game')} each, on the same seeds."
        ]
        findings = Findings(full_title(self._knob.game), [], [*facts, words.bots(self._series)], data=data)
        findings.headlines, findings.failure = [*self._headlines(verdict, best, points)], self._failure
        findings.headlines += self._on_fairness(self._tallies[best]) if best is not None else []
        findings.tables = [self._table(best if verdict == FOUND else None)] if tried else []
        if verdict == FOUND and best is not None:
            how, findings.to_copy = self._knob.way_to_apply(self._values[best])
            findings.headlines.append(how)
            data |= {"value": self._values[best], "apply": findings.to_copy}
        return findings

    def _headlines(self, verdict: str, best: int | None, points: list[float]) -> Iterator[str]:
        if self._obstacle or best is None:
            yield self._obstacle[1] if self._obstacle else "The search was stopped before any value had been tried."
            return
        figure, knob, estimate, value = self._figure, self._knob, self._at(best), self._values[best]
        there = f"{figure.told(estimate.value)} ({figure.amount(estimate.low)} to {figure.amount(estimate.high)})"
        whole, aim = f"from {self._values[0]} to {self._values[-1]}", figure.amount(self._target)
        if verdict == NO_EFFECT:
            yield f"The figure does not depend on {knob.words}, as far as these games show: {whole}, {there}."
            yield "Check that it comes into play, or try a wider range, more games or better bots."
        elif verdict == FOUND:
            yield f"Set {knob.words} to {value}. Then {there}, and the aim is {aim}."
            low, high = words.amount(min(points)), words.amount(max(points))
            where = f"between {low} and {high}" if low != high else f"at about {low}"
            yield f"The aim is met {where}{'' if estimate.allows(self._target) else ', so this is the nearest value'}."
        else:
            yield (
                "The search was stopped early." if verdict == STOPPED else f"The aim of {aim} is out of reach {whole}."
            )
            yield f"The nearest is {knob.words_at(value)}, where {there}."

    def _on_fairness(self, tally: Tally) -> Iterator[str]:
        """One who aims at half the wins means a fair game, which draws and shared wins make another thing."""
        seats = range(len(self._series.seats))
        is_of_wins = len(seats) > 1 and any(self._figure == figures.wins(self._series, seat) for seat in seats)
        fair = sum(tally.sums["wins", seat] for seat in seats) / len(seats) / tally.counted
        if is_of_wins and abs(self._target - 1 / len(seats)) < _NEAR <= abs(self._target - fair):
            why = "some wins are shared" if fair > self._target else "some games have no winner"
            advice = "For a fair game, aim for the first player's edge to be 0."
            yield f"A fair share of wins is {words.percent(fair)} here, since {why}. {advice}"

    def _table(self, best: int | None) -> EstimateTable:
        rows = []
        for place, tally in sorted(self._tallies.items()):
            value, row = self._values[place], self._figure.finding(tally)
            label = self._knob.words_at(value)
            rows.append(replace(row, name=f"{self._knob.name}={value}", label=label, stands_out=place == best))
        label = words.capitalised(self._figure.label)
        return EstimateTable(
            self._figure.name, rows, label=label, says="The upright line is the aim.", mark=self._target
        )


def _crossing(left: tuple[float, float], right: tuple[float, float], height: float) -> float:
    """Where the line through two points has this height."""
    rise = right[1] - left[1]
    return left[0] + (right[0] - left[0]) * ((height - left[1]) / rise if rise else 0.5)
