"""Random play inside the engine, where no move needs a name."""

from __future__ import annotations

from typing import Any

from ..dsl import limits
from .runtime import chance, driver
from .runtime.outcomes import GameOver, Result
from .runtime.table import Table

_SPENT = 2**24  # below this, what is left of a draw would favour the first options noticeably


def roll_out(table: Table, first: Any, stream: chance.Stream, horizon: int) -> Result | None:
    """Take the option `first` on a copy of the table, and play on at random. None if the horizon comes first."""
    table, option, digits = table.clone(), first, 0
    table.trace, table.chance, stack, steps = None, chance.next_word(stream), table.stack, limits.STEPS
    try:
        for _ in range(horizon):
            table.steps_left = steps
            if not table.prompt.answer(table, stack.pop(), option):
                driver.run(table)
            options = table.options
            if digits < _SPENT:
                digits = chance.next_word(stream)
            digits, index = divmod(digits, len(options))
            option = options[index]
    except GameOver:
        return table.result
    return None
