"""Lowers finding a zone or a counter by its indices, and changing, paying from and resetting counters."""

from __future__ import annotations

from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING, Any

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Counter, Event, Zone
from ....dsl.tree import Const, Expr, Var, number
from ....dsl.types import CARD, NUMBER, NUMBERS, ZONE, list_of
from ...program import primitives as prim
from ...program.layout import Slots, on_card

if TYPE_CHECKING:
    from .builder import Builder


def slot(family: Zone | Counter, args: tuple[Expr, ...], code: Builder) -> Expr:
    """The number of a zone or counter, or of the first that has these indices."""
    layout = code.lowering.layout
    slots: Slots[Any] = layout.zones if isinstance(family, Zone) else layout.counters
    index: Expr = number(0)
    rest = list(args[on_card(family) :])
    for dimension, extent in zip(family.per[on_card(family) :], slots.extents[family], strict=True):
        given = code.lower(rest.pop(0)) if rest else number(extent.start)
        if dimension.type == NUMBER and not (isinstance(given, Const) and given.value in extent):
            given = prim.WITHIN(given, number(extent.start), number(extent.stop - 1), about=family.origin.name)
        given = prim.PLUS(given, number(-extent.start)) if extent.start else given
        index = prim.PLUS(prim.TIMES(index, number(len(extent))), given)
    offset = slots.offsets[family]
    if on_card(family):
        offset += slots.shared
        index = prim.PLUS(prim.TIMES(args[0], number(slots.per_card)), index)
    found = code.lower(prim.PLUS(index, number(offset)))
    if isinstance(family, Counter):
        return found
    return Const(found.value, ZONE) if isinstance(found, Const) else prim.ZONE_AT(found)


def store(value: Expr, place: Expr, code: Builder) -> None:
    code.do((prim.STORE_TRACED if code.lowering.traced else prim.STORE)(value, place))


def deduct(amount: Expr, place: Expr, code: Builder) -> None:
    held, leave = code.let(prim.COUNTER(place, type=NUMBER)), prim.PAY_TRACED if code.lowering.traced else prim.STORE
    with code.when(ops.LESS(held, amount)) as enough:
        code.fall_short()
        code.do(leave(ops.SMALLER(held, number(0)), place))
    with code.into(enough):
        code.do(leave(prim.MINUS(held, amount), place))


def reset(counter: Counter, code: Builder, card: Var | None = None) -> None:
    """Give a counter its first value again: everywhere, or on one card."""
    code.span = counter.origin.span
    names: dict[Var, Expr] = {counter.indices[0]: card} if card else {}
    with ExitStack() as nested:
        for var, dimension in zip(counter.indices, counter.per, strict=True):
            if var not in names:
                every = prim.ALL_CARDS() if var.type == CARD else ops.SEATS(type=list_of(var.type))
                nested.enter_context(code.each(var, dimension.enum.values if dimension.enum else every))
        indices = tuple(names.get(var, var) for var in counter.indices)
        code.do(prim.STORE(code.kept(t.substitute(counter.starts, names)), slot(counter, indices, code)))


def reset_for(event: Event, code: Builder) -> None:
    lowering = code.lowering
    for counter in lowering.rules.counters:
        if event in counter.resets:
            code.call(lowering.routine("reset", counter.origin, (), partial(reset, counter), counter))
    if limited := [lowering.rule_shapes[rule] for rule in lowering.rules.rules if rule.once_per is event]:
        code.do(prim.REFRESH(Const(tuple(limited), NUMBERS)))
