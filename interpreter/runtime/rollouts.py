"""Random play inside the engine, where no move needs a name."""

from __future__ import annotations

from collections.abc import Callable
from math import floor
from typing import Any

from ...dsl import limits
from .driver import run
from .outcomes import GameOver, Result
from .policy import Choice, Policy
from .table import Table

_FLOAT_BITS = 53


def roll_out(
    table: Table, first: Any, draw: Callable[[], float], horizon: int, policy: Policy | None = None
) -> Result | None:
    """Take `first` on a copy of the table, and play on by the policy or at random. None if the horizon comes first."""
    table, option = table.clone(), first
    table.mixes = None
    table.trace, table.chance, stack, steps = None, floor(draw() * 2**_FLOAT_BITS), table.stack, limits.STEPS
    try:
        for _ in range(horizon):
            table.steps_left, answer = steps, table.prompt.answer
            if not answer(table, stack.pop(), option):
                run(table)
            options = table.options
            if policy and len(options) > 1:
                choice = Choice(table, options, policy)
                option = options[choice.at(floor(draw() * sum(choice.odds)))]
            else:
                option = options[floor(draw() * len(options))]
    except GameOver:
        return table.result
    return None
