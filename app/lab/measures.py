"""The measures that a designer has defined, as the lab reports them."""

from __future__ import annotations

from collections.abc import Sequence

from ...dsl.study import Measure
from ...dsl.wording import counted, spaced
from ...interpreter.api import engine_of
from .series import Series
from .tally import Key, Tally


def own_measures(series: Series, tally: Tally) -> list[tuple[str, Key, bool]]:
    """Each one's words, its key and whether it is a share. One that some game could not give is left to `notes`."""
    return [
        (f"{words_for(measure)}, seat {key[2]}" if measure.player else words_for(measure), key, measure.is_share)
        for measure in _defined(series)
        for key in measure.keys(len(series.seats))
        if is_measured(key, tally)
    ]


def words_for(measure: Measure) -> str:
    return measure.origin.says.rstrip(".") or spaced(measure.name)


def is_measured(key: Key, tally: Tally) -> bool:
    """False only for a measure that this series lacks, or that had no value in some game."""
    return key[0] != "measure" or (key in tally.sums and not tally.sums["unmeasured", key[1]])


def notes(series: Series, tally: Tally) -> list[str]:
    """A sentence for each measure that is left out because some games could not give it."""
    found = []
    for measure in _defined(series):
        if games := tally.sums["unmeasured", measure.name]:
            faults = sorted(str(key[2]) for key in tally.sums if key[:2] == ("measure fault", measure.name))
            span = measure.origin.span
            why = faults[0] if faults else "It is `none`, or uses something that is. Give it a number for that case."
            where = f"The measure `{measure.name}` ({span.file}:{span.line})"
            found.append(f"{where} has no value in {counted(games, 'game')}, so it is left out. {why}")
    return found


def notes_on_comparison(names: Sequence[str], all_series: Sequence[Series], tallies: Sequence[Tally]) -> list[str]:
    """Those notes, and the figures of the measures that only one side of a comparison has."""
    found = []
    for name, series, tally in zip(names, all_series, tallies, strict=True):
        found += [f"{name}: {note}" for note in notes(series, tally)]
        others = tallies[1:] if tally is tallies[0] else tallies[:1]
        for words, key, is_share in own_measures(series, tally):
            if tally.counted and not any(is_measured(key, other) for other in others):
                figure = format(tally.sums[key] / tally.counted, ".1%" if is_share else ",.2f")
                found.append(f"Measured only in {name}, so not compared: {words}, {figure}.")
    return found


def _defined(series: Series) -> list[Measure]:
    return engine_of(series.game).studied.rules.measures
