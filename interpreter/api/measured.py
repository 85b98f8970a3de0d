"""Works out a game's measures, as `c/playouts.c` does for the native engine."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...dsl.diagnostics import Diagnostic
from ..runtime.faults import GameError, NoneUsed
from .state import State

Key = tuple[str | int, ...]


class Figure(NamedTuple):
    key: Key
    value: int | None
    fault: Diagnostic | None = None  # why it has no value, unless it only met `none`


def figures(state: State) -> Iterator[Figure]:
    for measure in state._table.program.rules.measures:
        for key in measure.keys(state.players):
            try:
                yield Figure(key, _value(state, key))
            except GameError as error:
                yield Figure(key, None, error.diagnostics[0])


def _value(state: State, key: Key) -> int | None:
    with state._reading():
        try:
            value = state._table.machine.points[key[:2]](state._table, *key[2:])
        except NoneUsed:
            return None
    return None if value is None else int(value)
