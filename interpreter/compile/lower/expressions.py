"""Lowers expressions to the operations that a back end writes, working out at once whatever is already known."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from math import prod
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.operations import Operation
from ....dsl.ruleset import Counter, Value, Zone
from ....dsl.tree import Const, Expr, Op, Query, Read, Var, number
from ....dsl.types import CARD, PLAYER, TEXT, ZONE
from ...program import primitives as prim
from ...program.layout import on_card
from . import legality, queries, values
from .counters import slot
from .nones import is_something, may_be_none
from .records import field

if TYPE_CHECKING:
    from .builder import Builder

_UNCHECKED = {ops.ADD: prim.PLUS, ops.SUBTRACT: prim.MINUS, ops.MULTIPLY: prim.TIMES}


def lower(expr: Expr, code: Builder) -> Expr:
    match expr:
        case Const(str(text)):
            return Const(code.lowering.program.string(text), TEXT)
        case Const() | Var():
            return expr
        case Query(args=(source, t.TRUE, _)) if queries.is_filter(expr):
            return lower(code.kept(source), code)
        case Query():
            return queries.as_call(expr, code)
        case Read(Value()):
            return values.read(expr, code)
        case Read(Counter() as counter, args):
            at, is_watched = slot(counter, args, code), code.features.watches and counter.visible != "everyone"
            return prim.COUNTER(prim.PEEK(at) if is_watched else at, type=expr.type, about=counter)
        case Read(Zone() as zone, args):
            return slot(zone, args, code) if expr.type == ZONE else _cards_in_all(zone, args, code)
    assert isinstance(expr, Op)
    if (rewrite := _REWRITES.get(expr.operation)) and (rewritten := rewrite(expr, code)):
        return lower(rewritten, code)
    return _folded(Op(expr.operation, tuple(lower(arg, code) for arg in expr.args), expr.type, expr.about))


def _folded(expr: Op) -> Expr:
    operation, args = expr.operation, expr.args
    known = [arg.value for arg in args if isinstance(arg, Const)]
    if len(known) == len(args) and operation.fold:
        with suppress(ops.Unknown):
            return Const(operation.folded(*known), expr.type)
    match operation, args:
        case ops.AND, _:
            parts = ops.conjuncts(expr)
            return ops.all_of(*parts[: parts.index(t.FALSE) + 1] if t.FALSE in parts else parts)
        case ops.OR, _:
            return ops.any_of(*args)
        case ops.NOT, (operand,):
            return ops.negated(operand)
        case ops.IF, (Const(holds), then, otherwise):
            return then if holds else otherwise
        case (prim.PLUS | ops.ADD, (kept, Const(0))) | (prim.PLUS, (Const(0), kept)) | (prim.TIMES, (kept, Const(1))):
            return ops.PRESENT(kept) if may_be_none(kept) else kept
        case ops.GREATER | ops.UNEQUAL, (Op(ops.COUNT, (items,)), Const(0)):
            return prim.NOT_EMPTY(items)
        case ops.EQUAL, (Op(ops.COUNT, (items,)), Const(0)):
            return ops.negated(prim.NOT_EMPTY(items))
        case ops.COUNT, (Op(ops.DISTINCT, (items,)),):
            return prim.VARIETY(items)
        case ops.EQUAL | ops.UNEQUAL, (left, right) if left.type.kind == "event" and not known:
            return operation(prim.SERIAL(left), prim.SERIAL(right))
    if operation not in _UNCHECKED:
        return expr
    plain = _UNCHECKED[operation](*args)
    return plain if _bits(plain) < 63 else prim.FIT(plain)


def _bits(expr: Expr) -> int:
    """How many a number needs at most."""
    match expr:
        case Const(int(value)):
            return value.bit_length()
        case Op(prim.PLUS | prim.MINUS, args):
            return max(map(_bits, args)) + 1
        case Op(prim.TIMES, args):
            return sum(map(_bits, args))
        case Op(ops.IF, (_, *branches)):
            return max(map(_bits, branches))
    return expr.operation.bits if isinstance(expr, Op) else 64


def _cards_in_all(zone: Zone, args: tuple[Expr, ...], code: Builder) -> Expr:
    if on_card(zone) and not args:
        return prim.CARDS_ON_CARDS(about=zone)
    count = prod(map(len, code.lowering.layout.zones.extents[zone][len(args) - on_card(zone) :]))
    return prim.CARDS_IN(slot(zone, args, code), number(count))


def _membership(expr: Op, code: Builder) -> Expr | None:
    """A card knows where it is, so nothing need be searched."""
    item, among = expr.args
    if item.type != CARD or (may_be_none(lower(item, code)) and not isinstance(item, Var)):
        return None
    match among:
        case Op(ops.CONTENTS, (zone,)):
            return ops.all_of(is_something(lower(item, code)), ops.EQUAL(ops.ZONE_OF(item), zone))
        case Read(Zone() as family, args):
            return ops.all_of(is_something(lower(item, code)), ops.ZONE_IN(ops.ZONE_OF(item), *args, about=family))
    return None


def _zone_in(expr: Op, code: Builder) -> Expr:
    kind = code.lowering.layout.zones.families.index(expr.about)
    if len(expr.args) == 1 and not may_be_none(expr.args[0]):
        return ops.EQUAL(prim.ZONE_KIND(expr.args[0]), number(kind))
    return prim.ZONE_IS(expr.args[0], number(kind), *expr.args[1:])


def _neighbour(expr: Op, code: Builder) -> Expr | None:
    count = code.lowering.players
    orders = tuple(tuple((seat + step) % count for step in range(count)) for seat in range(count))
    table = tuple(order[1 % count] for order in orders) if expr.operation is ops.NEXT else orders
    return ops.LOOK_UP(*expr.args, type=expr.type, about=table) if code.features.fixed_order else None


def _card_named(expr: Op, code: Builder) -> Expr | None:
    """Where no card has a copy or can be banned, a card's number is that of its name."""
    name, rules = lower(expr.args[0], code), code.lowering.rules
    faces = range(len(rules.cards) if code.features.unique_cards and not rules.listings.bans else 0)
    return Const(name.value, CARD) if isinstance(name, Const) and name.value in faces else None


def _printed(expr: Op, code: Builder) -> Expr:
    assert isinstance(expr.about, Value)
    card = prim.GLANCE(*expr.args) if code.features.watches else expr.args[0]
    face = card if code.features.unique_cards else ops.FACE(card)
    return prim.ATTRIBUTE(face, type=expr.type, about=code.lowering.columns[expr.about])


def _zone_of(expr: Op, code: Builder) -> Expr | None:
    """Where a card of some name lies is as secret as its face."""
    is_named = code.features.watches and ops.operation_of(expr.args[0]) is ops.CARD_NAMED
    return ops.ZONE_OF(prim.GLANCE(*expr.args)) if is_named else None


def _can(expr: Op, code: Builder) -> Expr:
    assert isinstance(expr.about, t.Question)
    return legality.can(expr.about, expr.args, code.lowering)


def _where_known(expr: Op, code: Builder) -> Expr:
    variables = t.free_variables(expr.args[0])
    routine = code.lowering.question("where_known", replace(code.origin, span=code.span), variables, expr.args[0])
    return prim.OR_NONE(*variables, type=expr.type, about=routine)


def _seat(expr: Op, code: Builder) -> Expr:
    seat = lower(expr.args[0], code)
    if isinstance(seat, Const) and seat.value in range(code.lowering.players):
        return Const(seat.value, PLAYER)
    return prim.WITHIN(seat, number(0), number(code.lowering.players - 1), type=PLAYER, about="seat")


# Each gives another expression to lower in an operation's place, or else None.
_REWRITES: dict[Operation, Callable[[Op, Builder], Expr | None]] = {
    **dict.fromkeys([ops.NEXT, ops.ORDER_FROM], _neighbour),
    **dict.fromkeys([ops.COUNT, ops.SUM], queries.aggregate),
    ops.SEATS: lambda expr, code: Const(tuple(range(code.lowering.players)), expr.type),
    ops.PLAYERS_LEFT: lambda expr, code: None if code.features.losers else ops.SEATS(),
    ops.TURN_ORDER: lambda expr, code: ops.SEATS() if code.features.fixed_order else None,
    prim.IS_OUT: lambda expr, code: None if code.features.losers else t.FALSE,
    ops.IN_ITS_ZONE: lambda expr, code: None if code.lowering.rules.texts else t.FALSE,
    ops.PARENT: lambda expr, code: field(ops.PRESENT(*expr.args), "parent"),
    ops.CANCELLED: lambda expr, code: ops.IN(field(ops.PRESENT(*expr.args), "serial"), prim.CANCELLED()),
    ops.IN: _membership,
    ops.ZONE_IN: _zone_in,
    ops.ZONE_OF: _zone_of,
    ops.CARD_NAMED: _card_named,
    ops.PRINTED: _printed,
    ops.CAN: _can,
    ops.WHERE_KNOWN: _where_known,
    ops.SEAT: _seat,
}
if _lacking := [each.name for each in ops.DECLARED.values() if each.lowered and each not in {*_REWRITES, *_UNCHECKED}]:
    raise NotImplementedError(f"These operations are declared as lowered, and have no rewrite: {_lacking}")
