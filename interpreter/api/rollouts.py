"""Tries moves in imagined games, on whichever engine is to be had. Both give the same results."""

from __future__ import annotations

import math
import time
from array import array
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import repeat, starmap
from operator import length_hint
from random import Random
from typing import TYPE_CHECKING, Literal, TypeAlias

from ..native import GivenUp
from ..runtime.deals import Dealer
from ..runtime.outcomes import Result
from ..runtime.policy import Policy
from .inspector import Inspector
from .state import State

if TYPE_CHECKING:
    from ..native.library import Library, Packed

EngineChoice: TypeAlias = Literal["auto", "python", "native"]
_YET_TO_COME = 10  # times the searching that a game has had so far, as a guess


class Draws:
    """A generator's numbers, drawn ahead so that either engine can use up the next ones."""

    def __init__(self, source: Random) -> None:
        self._draw = source.random  # the one method whose sequence Python promises to keep
        self._ahead = array("d")

    def ahead(self, count: int) -> array[float]:
        """At least so many. Whoever uses some removes them."""
        self._ahead.extend(starmap(self._draw, repeat((), count - len(self._ahead))))
        return self._ahead


class Rollouts:
    """Serves one decision, for the seat that is to make it."""

    def __init__(
        self, state: State, draws: Draws, horizon: int, engine: EngineChoice, policy: Policy | None = None
    ) -> None:
        """Every seat plays on by the policy, or else at random."""
        self._policy, self._policies = policy, [policy] * state.players
        self._state, self._table = state, state._table
        self._draws = draws
        self._horizon = horizon
        self._engine = engine
        self._real: Packed | None = None
        self._worlds: dict[int, State] = {}  # the latest that Python imagined, by its seed

    def after(self, moves: Sequence[str], seed: int) -> list[Result | None]:
        """How a random game goes after each move, in the sample that this seed gives. None if it does not end."""
        if self._engine == "python":
            return [self._in_python(move, seed) for move in moves]
        back_end, start = self._state.game._engine.back_end(self._table.machine), time.process_time()
        if library := back_end.library(math.inf if self._engine == "native" else back_end.seconds_spent * _YET_TO_COME):
            with library.lock, suppress(GivenUp):
                options = self._imagine(library, moves, seed)
                return [self._natively(library, *pair, seed) for pair in zip(moves, options, strict=True)]
        results = [self._in_python(move, seed) for move in moves]
        back_end.seconds_spent += time.process_time() - start
        return results

    def _imagine(self, library: Library, moves: Sequence[str], seed: int) -> list[int]:
        """Have the library start from the sample. Returns which of its options each move is."""
        table = self._table
        if table.format > 1 and not (table.program.secrets.exist or table.secret):  # for these only cards are dealt
            with suppress(GivenUp):
                library.imagine(self._packed(library), seed)
                return [self._indices[move] for move in moves]
        library.load(library.pack((world := self._world(seed))._table, self._policies))
        return [*map(_indices(world).__getitem__, moves)]

    def _packed(self, library: Library) -> Packed:
        if self._real is None:
            assert self._table.seat is not None
            self._real = library.pack(self._table, self._policies, Dealer(self._table, self._table.seat).pools)
        return self._real

    @cached_property
    def _indices(self) -> dict[str, int]:
        return _indices(self._state)

    def _world(self, seed: int) -> State:
        if seed not in self._worlds:
            assert self._table.seat is not None
            self._worlds = {seed: self._state.sample(self._table.seat, seed)}
        return self._worlds[seed]

    def _natively(self, library: Library, move: str, option: int, seed: int) -> Result | None:
        draws = self._draws.ahead(self._horizon + 1)
        try:
            result, used = library.roll_out(option, self._horizon, draws)
        except GivenUp:
            return self._in_python(move, seed)
        del draws[:used]
        return result

    def _in_python(self, move: str, seed: int) -> Result | None:
        draws = self._draws.ahead(self._horizon + 1)
        unused = iter(draws.tolist())  # which, unlike an array, can say how many are left
        result = Inspector(self._world(seed)).roll_out(move, unused.__next__, self._horizon, self._policy)
        del draws[: len(draws) - length_hint(unused)]
        return result


def _indices(state: State) -> dict[str, int]:
    options = state._table.options
    by_identity = {id(option): index for index, option in enumerate(options)}
    return {move: by_identity[id(option)] for move, option in state._moves().items()}
