"""Moves back and forth through a recorded game."""

from __future__ import annotations

from ....interpreter.api import Inspector, State

_STRIDE = 50  # a position holds its whole log, so only some are kept


class Stepper:
    """Gives the position after any step of a game, by replaying from the nearest one that it has kept."""

    def __init__(self, end: State) -> None:
        self._steps = Inspector(end).deeds
        self._kept = [State.open(end.game, Inspector(end).opening, traced=True)]
        self.last = len(self._steps)

    def at(self, number: int) -> State:
        """The position after this many steps."""
        start = min(number // _STRIDE, len(self._kept) - 1)
        state = self._kept[start].clone()
        for taken, step in enumerate(self._steps[start * _STRIDE : number], start * _STRIDE + 1):
            state = Inspector(state).take(step)
            if taken == len(self._kept) * _STRIDE:
                self._kept.append(state.clone())
        return state
