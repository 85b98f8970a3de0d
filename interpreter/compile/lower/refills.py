"""Lowers drawing from a zone that refills itself."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Event, Zone
from ....dsl.tree import Expr, Op, Read, number
from . import card_moves, events

if TYPE_CHECKING:
    from .builder import Builder


def move(statement: t.Move, code: Builder) -> None:
    """A draw of several takes what is there, and then the rest from the refilled zone."""
    draw = _draw(statement.cards)
    if draw is None or ops.operation_of(statement.cards) is ops.ONE or statement.noted_in:
        prepare([statement.cards], code)
        card_moves.move(statement, code)
        return
    zone, wanted = replace(draw[0], args=tuple(map(code.simple, draw[0].args))), code.let(draw[1])
    there = code.let(ops.SMALLER(wanted, ops.COUNT(ops.CONTENTS(zone))))
    card_moves.move(replace(statement, cards=ops.TOP_FEW(ops.CONTENTS(zone), there)), code)
    with code.when(ops.GREATER(wanted, there)):
        _refill_if_empty(zone, code)
        card_moves.move(replace(statement, cards=ops.TOP_FEW(ops.CONTENTS(zone), ops.SUBTRACT(wanted, there))), code)


def prepare(operands: list[Expr], code: Builder) -> None:
    """Refill any empty zone whose top is one of a statement's operands."""
    for zone, _ in filter(None, map(_draw, operands)):
        _refill_if_empty(zone, code)


def _draw(expr: Expr) -> tuple[Read, Expr] | None:
    """The zone and the number of cards, if this is the top of a zone that refills."""
    match expr:
        case Op(ops.ONE, (card,)):
            return _draw(card)
        case Op(ops.LAST | ops.TOP_FEW, (Op(ops.CONTENTS, (Read(Zone(refill=Event())) as zone,)), *count)):
            return zone, count[0] if count else number(1)
    return None


def _refill_if_empty(zone: Read, code: Builder) -> None:
    assert isinstance(zone.subject, Zone) and zone.subject.refill
    with code.when(ops.EQUAL(ops.COUNT(ops.CONTENTS(zone)), number(0))):
        events.invoke(t.Invoke(code.span, zone.subject.refill, zone.args), code)
