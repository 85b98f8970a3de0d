"""Random play inside the engine, where no move needs a name."""

from __future__ import annotations

from collections.abc import Callable
from math import floor
from typing import Any

from ...dsl import limits
from .driver import run
from .outcomes import GameOver, Result
from .table import Table

_FLOAT_BITS = 53


def roll_out(table: Table, first: Any, draw: Callable[[], float], horizon: int) -> Result | None:
    """Take the option `first` on a copy of the table, and play on at random. None if the horizon comes first."""
    table, option = table.clone(), first
    table.mixes = None
    table.trace, table.chance, stack, steps = None, floor(draw() * 2**_FLOAT_BITS), table.stack, limits.STEPS
    try:
        for _ in range(horizon):
            table.steps_left, answer = steps, table.prompt.answer
            if not answer(table, stack.pop(), option):
                run(table)
            options = table.options
            option = options[floor(draw() * len(options))]
    except GameOver:
        return table.result
    return None
