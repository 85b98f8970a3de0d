"""Makes a series ready for its workers: trains its bots, chooses its engine, and compiles its game."""

from __future__ import annotations

import math
import time
from dataclasses import replace

from ...interpreter.api import EngineChoice, GameError, State, engine_of
from .bots import MOST_DECISIONS, play_out
from .learning.training import Progress, quietly, trained
from .seats import kind_of
from .series import Series, play_batch

_FEWEST_TIMED = 10  # random games. Fewer are played sooner than they are timed
_TIMED_FOR = 0.02  # seconds
_DRAGGING = 10  # times the length of a random game


def on_engine(series: Series, choice: EngineChoice, games: int, workers: int, progress: Progress = quietly) -> Series:
    """With `auto`, the native engine is used if it will save more time than it takes to get."""
    series = _with_weights(series, choice, progress)
    if choice == "python":
        return series
    seconds = math.inf if choice == "native" else _seconds_in_python(series, games) / min(workers, games)
    engine = engine_of(series.game)
    machine = engine.machine(len(series.seats), traced=series.details and not series.searches)
    is_native = engine.back_end(machine).library(seconds) or choice == "native"  # a cluster may have a compiler
    return replace(series, engine="native") if is_native else series


def _with_weights(series: Series, engine: EngineChoice, progress: Progress) -> Series:
    """Each series trains its own bots, so that they make use of whatever its rules allow."""
    weights, decks = dict(series.weights), [sections for _, sections in series.decks]
    for name in series.seats:
        if kind_of(name).sharpness and name not in weights:
            weights[name] = trained(series.game, len(series.seats), decks, kind_of(name).games, engine, progress)
    return replace(series, weights=weights)


def _seconds_in_python(series: Series, games: int) -> float:
    """From the time of a few random games. A rollout is about half of one."""
    if not series.searches and games < _FEWEST_TIMED:
        return 0
    quick = replace(series, seats=("random",) * len(series.seats), details=False)
    start, played, decisions = time.process_time(), 0, 0
    while not played or (time.process_time() - start < _TIMED_FOR and played < games):
        decisions += play_batch([quick], range(played, played + 1))[0].sums["decisions",]
        played += 1
    seconds, length = (time.process_time() - start) / played * games, decisions // played + 1
    rollouts = sum(kind_of(name).rollouts for name in series.seats) / len(series.seats) * length
    if _drags_on(series, _DRAGGING * length):
        seconds *= MOST_DECISIONS / length
    return seconds * (1 + series.details + 2 * bool(series.weights) + rollouts / 2)


def _drags_on(series: Series, decisions: int) -> bool:
    """Bots with a mind of their own may pass for ever in a game that random ones soon end."""
    if series.searches or set(series.seats) == {"random"}:
        return False
    try:
        state = State.open(series.game, series.opening(0, 0), traced=False)
        return len(play_out(state, series.bots(0), decisions)) == decisions
    except GameError:
        return False  # the study reports it
