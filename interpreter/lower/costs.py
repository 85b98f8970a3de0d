"""Lowers costs, which are paid in full or not at all."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ...dsl import tree as t
from ...dsl.ruleset import Event
from ...dsl.tree import Expr
from ...dsl.types import BOOLEAN, RECORD
from ..ir import op
from . import abilities, events, expressions

if TYPE_CHECKING:
    from .code import Code
    from .lowering import Lowering


@contextmanager
def paying(code: Code) -> Iterator[None]:
    code.do("begin_cost")
    with code.setting("strict", t.TRUE):
        yield
    code.do("end_cost")


def affordable(event: Event, lowering: Lowering) -> Expr:
    """Whether some choices would pay the event's cost. Unless it is simple, it is tried on a copy of the table."""
    trial = op("can_pay", BOOLEAN, op("job", RECORD, t.FALSE, *event.variables, about=events.run(event, lowering)))
    if event is lowering.built_in.resolve:
        return abilities.any_affordable(trial, lowering)
    return _simply(event.cost, lowering) or trial


def _simply(cost: t.Block, lowering: Lowering) -> Expr | None:
    """A cost is simple if nothing in it can fail once it has changed something."""
    conditions: list[Expr] = []
    changed = False
    for statement in cost:
        match statement:
            case t.Command(_, "require", (condition,)) if not changed:
                conditions.append(condition)
                continue
            case t.Command(_, "pay", (amount, counter)) if not changed and not lowering.is_heard(lowering.built_in.pay):
                conditions.append(t.test("at_least", counter, amount))
            case t.Move(_, t.Op("one", (card,))) if not expressions.may_be_none(card):
                if lowering.is_heard(lowering.built_in.move):
                    return None
            case t.Assign():
                pass
            case _:
                return None
        changed = True
    condition = t.all_of(*conditions)
    of_the_moment = ("roll", "random", "random_few", "current")
    return (
        None if any(isinstance(node, t.Op) and node.name in of_the_moment for node in t.walk(condition)) else condition
    )
