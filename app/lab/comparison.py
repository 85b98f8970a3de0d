"""What variants change, or what each value of a setting does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...dsl.wording import counted
from ...interpreter.api import Game, engine_of
from ..view_words import full_title
from . import figures, measures, offers, words
from .figures import Figure
from .findings import Findings, largest_first
from .idle_parts import added_layers, changed_cards
from .idle_preferences import idle_preferences
from .knobs import Knob
from .leads import lead_in, lead_words
from .pair import Pair, Side
from .run import Run
from .setup import Played, Setup
from .simulation import summary_data
from .tally import Key

_MOST_CARDS = 8  # that a variant may change, if each is to have a verdict on how often it is taken


class _Candidate(NamedTuple):
    name: str  # for programs
    label: str
    game: Game


def compare(baseline: Game, variants: dict[str, Game], setup: Setup, run: Run) -> Findings:
    """`variants` go by the names that JSON is to have. Sentences call them by the titles of their layers."""
    candidates = [_Candidate("the baseline", "the baseline", baseline)]
    for name, game in variants.items():
        added = added_layers(engine_of(baseline).rules, engine_of(game).rules)
        candidates.append(_Candidate(name, f"“{added[-1].title}”" if added else "the variant", game))
    return _findings(full_title(baseline), candidates, setup, run)


def sweep(knob: Knob, setup: Setup, run: Run) -> Findings:
    """The knob's first value is the baseline."""
    candidates = [_Candidate(f"{knob.name}={each}", knob.words_at(each), knob.game_at(each)) for each in knob.swept()]
    findings = _findings(full_title(knob.game), candidates, setup, run)
    findings.facts.insert(1, f"The baseline has {candidates[0].label}.")
    return findings


def _findings(title: str, candidates: Sequence[_Candidate], setup: Setup, run: Run) -> Findings:
    first, *others = candidates
    played = setup.play_pairs(first.game, [each.game for each in others], run)
    baselines = [Side(first.name, first.label, *before) for before, _ in played]
    variants = [Side(each.name, each.label, *after) for each, (_, after) in zip(others, played, strict=True)]
    baseline = max(baselines, key=lambda side: side.tally.counted)  # they differ only in the seeds that failed
    sides, lead = [baseline, *variants], lead_in(baseline.tally)

    shared = [
        *figures.results(baseline.series, [side.tally for side in sides], lead),
        *figures.deck_wins(baseline.series),
    ]
    measured = [[*shared, *_offers_of_changed_cards(baseline, variant)] for variant in variants]
    tests = sum(map(len, measured))
    pairs = [Pair(*each, tests) for each in zip(baselines, variants, measured, strict=True)]

    headlines = [each for pair in pairs for each in pair.headlines()]
    headlines += idle_preferences([Played(side.series, side.tally) for side in sides], run)
    data = {
        "games": baseline.tally.games,
        "verdicts": {pair.variant.name: pair.verdict for pair in pairs},
        "runs": {side.name: summary_data(side.series, side.tally) for side in sides},
    }
    return Findings(
        title,
        [*dict.fromkeys(largest_first(headlines))],
        [*_facts(sides, lead)],
        [table for pair in pairs for table in pair.tables()],
        data,
        failure=next(filter(None, (side.tally.first_failure for side in sides)), None),
    )


def _offers_of_changed_cards(baseline: Side, variant: Side) -> list[Figure]:
    changed = changed_cards(baseline.series, variant.series) if offers.is_telling(variant.series) else []
    found = [each for each in map(offers.taken, changed) if figures.is_in_both(each, baseline.tally, variant.tally)]
    return found if len(found) <= _MOST_CARDS else []


def _facts(sides: Sequence[Side], lead: Key | None) -> Iterator[str]:
    baseline = sides[0]
    yield f"{counted(baseline.tally.games, 'game')} of each, on the same seeds."
    yield words.bots(baseline.series)
    if any(side.tally.sums["shared wins",] for side in sides):
        yield words.SHARED_WINS
    if lead:
        yield lead_words(lead)
    for side in sides:
        if side.tally.sums["errors",]:
            yield f"With {side.label}: {words.counts(side.tally)}."
    _, labels, series, tallies = zip(*sides, strict=True)
    yield from measures.notes_on_comparison(labels, series, tallies)
