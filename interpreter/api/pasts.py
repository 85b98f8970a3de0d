"""A game's past as tables, for a sample to imagine again. Play keeps only its moves, so they are made again here."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..runtime.driver import without_log
from ..runtime.imagined_pasts import Step
from .recordings import Deed

if TYPE_CHECKING:
    from .state import State


class Past:
    """Follows one game from before it began. `state` is laid out, and has not been played."""

    def __init__(self, state: State) -> None:
        self._state = state
        table, play = state._table, (state._table.program.entries["play"],)
        before = without_log(table)
        before.stack.append(play)
        self.blank = state.game._engine.first_table(state._opening, traced=bool(table.trace))  # before any position
        state._run(play)
        self._steps = [Step(before, None, without_log(table))]

    def steps(self, history: Sequence[Deed]) -> list[Step]:
        for deed in history[len(self._state._history) :]:
            is_move = isinstance(deed, str)
            before, option = (self._steps[-1].after, self._state._moves()[str(deed)]) if is_move else (None, None)
            self._state = self._state._take(deed)
            self._steps.append(Step(before, option, without_log(self._state._table)))
        return self._steps
