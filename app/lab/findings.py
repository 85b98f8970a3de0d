"""Turns tallies into tables of estimates, which the terminal, JSON, CSV and the report all show."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import NormalDist

from ...dsl.constants import switched_off
from ...dsl.wording import counted
from ...interpreter.api import Game, engine_of
from ..coverage import item_of
from ..view_words import full_title
from .measures import is_measured, notes, notes_on_comparison, own_measures
from .series import Series
from .tally import Key, Tally

NO_DIFFERENCE = "no detectable difference"


@dataclass(frozen=True)
class Estimate:
    """A measured value, with the ends of its 95% confidence interval."""

    value: float
    low: float
    high: float


def _z(tests: int) -> float:
    return NormalDist().inv_cdf(1 - 0.025 / tests)


def share(hits: int, tries: int) -> Estimate:
    """Wilson's interval, which stays sound near 0 and 1."""
    if not tries:
        return Estimate(0, 0, 1)
    z, rate = _z(1), hits / tries
    middle, scale = rate + z * z / (2 * tries), 1 + z * z / tries
    spread = z * math.sqrt(rate * (1 - rate) / tries + z * z / (4 * tries * tries))
    return Estimate(rate, max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale))


def mean(total: int, squares: int, count: int, tests: int = 1) -> Estimate:
    """With several `tests`, the interval widens so that all of them hold together 95% of the time (Bonferroni)."""
    if count < 2:
        return Estimate(total, -math.inf, math.inf)
    z = _z(tests)
    t = z + (z**3 + z) / (4 * (count - 1))  # Student's t, to the first order
    error = t * math.sqrt((squares * count - total * total) / (count * count * (count - 1)))
    return Estimate(total / count, total / count - error, total / count + error)


@dataclass(frozen=True)
class Finding:
    """One row of a report: what was measured, and its estimate or its change from the baseline."""

    name: str
    estimate: Estimate
    is_share: bool
    baseline: float | None = None  # in a comparison, where the estimate is the difference from this

    @property
    def verdict(self) -> str:
        return "higher" if self.estimate.low > 0 else "lower" if self.estimate.high < 0 else NO_DIFFERENCE

    def words(self, value: float, signed: bool = False) -> str:
        return format(value, ("+" if signed else "") + (".1%" if self.is_share else ",.2f"))

    @property
    def cells(self) -> list[str]:
        estimate, signed = self.estimate, self.baseline is not None
        interval = f"{self.words(estimate.low, signed)} to {self.words(estimate.high, signed)}"
        figures = [self.words(estimate.value, signed), interval if math.isfinite(estimate.high) else "too few games"]
        if self.baseline is None:
            return [self.name, *figures]
        before, after = self.words(self.baseline), self.words(self.baseline + estimate.value)
        return [self.name, before, after, *figures, self.verdict]


@dataclass(frozen=True)
class EstimateTable:
    """Findings that belong under one title, such as the wins of each deck."""

    title: str
    rows: list[Finding]
    is_detail: bool = False  # too long for a terminal's summary

    @property
    def header(self) -> list[str]:
        if self.rows[0].baseline is None:
            return [self.title, "", "95% interval"]
        return [self.title, "baseline", "variant", "difference", "95% interval", "verdict"]


@dataclass
class Findings:
    """All that a run of the lab found: a few sentences, tables of estimates, and the raw figures for JSON."""

    title: str
    facts: list[str]
    tables: list[EstimateTable] = field(default_factory=list)
    data: dict[str, object] = field(default_factory=dict)


def _bots(series: Series) -> str:
    return f"Bots: {', '.join(f'seat {seat} {name}' for seat, name in enumerate(series.seats))}. Seed {series.seed}."


def _measures(series: Series, tally: Tally) -> Iterator[tuple[str, Key, bool]]:
    seats = list(enumerate(series.seats))
    yield from ((f"wins of seat {seat} ({bot})", ("wins", seat), True) for seat, bot in seats)
    yield from [("losses", ("losses",), True)] * (len(seats) == 1)
    yield from [("draws", ("draws",), True), ("capped", ("capped",), True), ("decisions", ("decisions",), False)]
    if any(tally.squares["score", seat] != tally.sums["wins", seat] for seat, _ in seats):  # scores say more than wins
        yield from ((f"score of seat {seat} ({bot})", ("score", seat), False) for seat, bot in seats)
    yield from own_measures(series, tally)


def summary_data(series: Series, tally: Tally) -> dict[str, object]:
    sums, seats, played = tally.sums, range(len(series.seats)), max(tally.counted, 1)
    return {
        "games": tally.games,
        "wins": [sums["wins", seat] for seat in seats],
        **({"losses": sums["losses",]} if len(seats) == 1 else {}),
        **{key: sums[key,] for key in ("draws", "capped", "errors")},
        "mean_decisions": sums["decisions",] / played,
        "mean_scores": [sums["score", seat] / played for seat in seats],
        "mean_choices": sums["choices",] / max(sums["decisions",], 1),
        "seats": list(series.seats),
        "endings": {name: sums["ending", name] for name in tally.names("ending")},
        "deck_wins": {name: sums["deck wins", name] for name in tally.names("deck games")},
    }


def _counts(tally: Tally) -> str:
    sums = tally.sums
    lost = f"{sums['losses',]:,} lost, " if sums["losses",] else ""
    return f"{lost}{sums['draws',]:,} drawn, {sums['capped',]:,} capped, {sums['errors',]:,} failed"


def of_simulation(game: Game, series: Series, tally: Tally) -> Findings:
    sums, played = tally.sums, tally.counted
    facts = [f"{counted(tally.games, 'game')}: {_counts(tally)}.", _bots(series)]
    if played:
        facts.append(f"A decision has {sums['choices',] / max(sums['decisions',], 1):.1f} moves on average.")
    facts += notes(series, tally)
    findings = Findings(full_title(game), facts, data=summary_data(series, tally))

    def shares(what: str, out_of: str = "") -> list[Finding]:
        rows = [
            Finding(name, share(sums[what, name], sums[out_of, name] if out_of else played), True)
            for name in tally.names(out_of or what)
        ]
        return sorted(rows, key=lambda row: -row.estimate.value)

    results = [
        Finding(name, share(sums[key], played) if is_share else mean(sums[key], tally.squares[key], played), is_share)
        for name, key, is_share in _measures(series, tally)
    ]
    tables = [
        EstimateTable("Results", results),
        EstimateTable(
            "Wins by deck" + (", seats rotated" if series.rotates else ""), shares("deck wins", "deck games")
        ),
        EstimateTable("Endings", shares("ending")),
        EstimateTable("Games in which a rule fired", shares("rule fired"), is_detail=True),
        EstimateTable("Games in which a card's text fired", shares("card fired"), is_detail=True),
        EstimateTable("Wins of players who used a card", shares("card wins", "card games"), is_detail=True),
    ]
    findings.tables = [table for table in tables if table.rows]
    if series.details and played:
        idle = findings.data["never_fired"] = _never_fired(game, series, tally)
        facts.append(f"Never fired: {', '.join(idle)}." if idle else "Every rule and card fired.")
    return findings


def _never_fired(game: Game, series: Series, tally: Tally) -> list[str]:
    """A card that a ban keeps out of a shared deck is not dead."""
    rules, banned = engine_of(game).rules, set[str]()
    if rules.decks is None:
        present = engine_of(game).cards_in_game(len(series.seats))
        banned = {card.name for card in rules.cards if card.copies} - present
    off = switched_off(rules)
    in_play = (rule for rule in rules.rules if rule.target is not rules.built_in.deck and rule.origin.name not in off)
    items = filter(None, map(item_of, in_play))
    idle = (name for kind, name, _ in items if not tally.sums[f"{kind} fired", name] and name not in banned)
    return list(dict.fromkeys(idle))


def of_comparison(title: str, names: Sequence[str], all_series: Sequence[Series], tallies: Sequence[Tally]) -> Findings:
    """Each series against the first. The games are paired by seed, so shared luck drops out of the differences."""
    series, baseline, games = all_series[0], tallies[0], max(tallies[0].counted, 1)
    measures = list(dict.fromkeys(measure for tally in tallies for measure in _measures(series, tally)))
    decks = [name for name, _ in series.decks]
    measures += [(f"wins of {name}", ("deck wins", name), decks.count(name) == 1) for name in dict.fromkeys(decks)]
    findings = Findings(title, [f"{counted(baseline.games, 'game')} of each, on the same seeds.", _bots(series)])
    verdicts, tests = {}, len(measures) * (len(tallies) - 1)
    for name, tally in zip(names[1:], tallies[1:], strict=True):
        rows = []
        for measure, key, is_share in measures:
            if not (is_measured(key, tally) and is_measured(key, baseline)):
                continue
            change = mean(tally.sums[key] - baseline.sums[key], tally.shifts[key], tally.counted, tests)
            rows.append(Finding(measure, change, is_share, baseline.sums[key] / games))
        findings.tables.append(EstimateTable(name, rows))
        found = [f"{row.name} {row.verdict}" for row in rows if row.verdict != NO_DIFFERENCE]
        verdicts[name] = "; ".join(found) or NO_DIFFERENCE
        findings.facts.append(f"{name}, against {names[0]}: {verdicts[name]}.")
    findings.facts += [
        f"{name}: {_counts(tally)}. The seeds that failed are left out of every figure."
        for name, tally in zip(names, tallies, strict=True)
        if tally.sums["errors",]
    ]
    findings.facts += notes_on_comparison(names, all_series, tallies)
    runs = dict(zip(names, map(summary_data, all_series, tallies), strict=True))
    findings.data = {"games": baseline.games, "verdicts": verdicts, "runs": runs}
    return findings
