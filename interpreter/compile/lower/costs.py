"""Lowers costs, which are paid in full or not at all."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ....dsl import tree as t
from ....dsl.ruleset import Event, Value
from ....dsl.tree import Expr
from ....dsl.types import BOOLEAN, RECORD
from .. import ir
from ..ir import op
from . import abilities, choices, events, expressions, statements

if TYPE_CHECKING:
    from .builder import Code
    from .lowering import Lowering

_OF_THE_MOMENT = (*ir.CHANCE, "current")  # these may differ once the event is under way


@contextmanager
def paying(code: Code) -> Iterator[None]:
    code.do("begin_cost")
    with code.setting("strict", t.TRUE):
        yield
    code.do("end_cost")


def lower(cost: t.Block, code: Code) -> None:
    statements.lower(cost, code)
    if cost and isinstance(cost[-1], t.Choose) and isinstance(last := code.steps[-1], ir.Ask):
        last.prompt.ends_cost = True


def affordable(event: Event, lowering: Lowering) -> Expr:
    """Whether some choices would pay the event's cost. Unless it is simple, it is tried on a copy of the table."""
    trial = op("can_pay", BOOLEAN, op("job", RECORD, t.FALSE, *event.variables, about=events.run(event, lowering)))
    if event is lowering.built_in.resolve:
        return abilities.any_affordable(trial, lowering)
    return simply(event.cost, event, lowering) or trial


def simply(cost: t.Block, event: Event, lowering: Lowering) -> Expr | None:
    """Whether a simple cost can be paid. A cost is simple if nothing in it can fail once it has changed something."""
    condition = _condition(cost, lowering)
    for node in t.walk(condition or t.TRUE):
        name = node.name if isinstance(node, t.Op) else ""
        looks_further = name == "can" or (isinstance(node, t.Read) and isinstance(node.subject, Value))
        if name in _OF_THE_MOMENT or (looks_further and event in lowering.features.asked_for):
            return None
    return condition


def _condition(cost: t.Block, lowering: Lowering) -> Expr | None:
    conditions: list[Expr] = []
    changed = False
    for index, statement in enumerate(cost):
        match statement:
            case t.Command(_, "require", (condition,)) if not changed:
                conditions.append(condition)
                continue
            case t.Choose(_, player, t.Pick(var, source, _, None), False) if not changed:
                rest = _condition(cost[index + 1 :], lowering)
                return rest and t.all_of(*conditions, choices.is_present(player), t.exists(var, source, rest))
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
    return t.all_of(*conditions)
