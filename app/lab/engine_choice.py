"""Chooses the engine for a series, and compiles its game before any worker needs it."""

from __future__ import annotations

import math
import time
from dataclasses import replace

from ...interpreter.api import EngineChoice, engine_of
from .bots import rollouts_of
from .series import Series, play_batch

_FEWEST_TIMED = 10  # random games. Fewer are played sooner than they are timed
_TIMED_FOR = 0.02  # seconds


def on_engine(series: Series, choice: EngineChoice, games: int, workers: int) -> Series:
    """With `auto`, the native engine is used if it will save more time than it takes to get."""
    if choice == "python":
        return series
    seconds = math.inf if choice == "native" else _seconds_in_python(series, games) / min(workers, games)
    engine = engine_of(series.game)
    machine = engine.machine(len(series.seats), traced=series.details and series.is_random)
    is_native = engine.back_end(machine).library(seconds) or choice == "native"  # a cluster may have a compiler
    return replace(series, engine="native") if is_native else series


def _seconds_in_python(series: Series, games: int) -> float:
    """From the time of a few random games. A rollout is about half of one."""
    if series.is_random and games < _FEWEST_TIMED:
        return 0
    quick = replace(series, seats=("random",) * len(series.seats), details=False)
    start, played, decisions = time.process_time(), 0, 0
    while not played or (time.process_time() - start < _TIMED_FOR and played < games):
        decisions += play_batch([quick], range(played, played + 1))[0].sums["decisions",]
        played += 1
    rollouts = sum(map(rollouts_of, series.seats)) / len(series.seats) * decisions / played
    return (time.process_time() - start) / played * (1 + series.details + rollouts / 2) * games
