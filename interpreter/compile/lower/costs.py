"""Lowers costs, which are paid in full or not at all."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Event, Origin, Value
from ....dsl.tree import Expr
from ...program import primitives as prim
from .. import ir
from . import choices
from .nones import may_be_none

if TYPE_CHECKING:
    from .builder import Builder
    from .lowering import Lowering


@contextmanager
def paying(code: Builder) -> Iterator[None]:
    code.do(prim.BEGIN_COST())
    with code.setting(prim.STRICT, t.TRUE):
        yield
    code.do(prim.END_COST())


def lower(cost: t.Block, code: Builder) -> None:
    code.run(cost)
    if cost and isinstance(cost[-1], t.Choose) and isinstance(last := code.steps[-1], ir.Ask):
        last.prompt.ends_cost = True


def simply(cost: t.Block, event: Event, origin: Origin, lowering: Lowering) -> Expr | None:
    """Whether a simple cost can be paid. A cost is simple if nothing in it can fail once it has changed something."""
    condition = _condition(cost, lowering)
    for node in t.walk(condition or t.TRUE):
        operation = ops.operation_of(node)
        looks_further = operation is ops.CAN or (isinstance(node, t.Read) and isinstance(node.subject, Value))
        is_of_the_moment = operation is ops.CURRENT or (operation and operation.effect == "chance")
        if is_of_the_moment or (looks_further and event in lowering.features.asked_for):
            return None
    return condition and ops.any_of(condition, _lacking_a_target(cost, origin, lowering))


def _lacking_a_target(cost: t.Block, origin: Origin, lowering: Lowering) -> Expr:
    """False. Where a simple cost gets as far as its choices and no further, it notes that for a ruling."""
    picks = {at: statement.pick for at, statement in enumerate(cost) if isinstance(statement, t.Choose)}
    if not (picks and lowering.traced):
        return t.FALSE
    before, after = (_condition(cost[:end], lowering) or t.TRUE for end in (min(picks), max(picks) + 1))
    return ops.all_of(prim.HEARS_CAUSES(), before, ops.negated(after), choices.no_target(picks[min(picks)], origin))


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
                return rest and ops.all_of(*conditions, choices.is_present(player), t.exists(var, source, rest))
            case t.Command(_, "pay", (amount, counter)) if not changed and not lowering.is_heard(lowering.built_in.pay):
                conditions.append(ops.AT_LEAST(counter, amount))
            case t.Move(_, t.Op(ops.ONE, (card,))) if not may_be_none(card):
                if lowering.is_heard(lowering.built_in.move):
                    return None
            case t.Assign():
                pass
            case _:
                return None
        changed = True
    return ops.all_of(*conditions)
