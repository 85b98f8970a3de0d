"""Lowers `move`, with short cuts for games in which no rule hears of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeGuard

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Zone
from ....dsl.tree import Const, Expr, Op, Read, Var, number
from ....dsl.types import BOOLEAN, CARD, CARDS, NUMBERS, ZONE, list_of
from ...program import primitives as prim
from ...program.shapes import GROUPED
from . import events, rules, stories
from .nones import is_something
from .records import LIFTED, fields, record, with_one_more

if TYPE_CHECKING:
    from .builder import Builder

_COUNTED = (ops.ONE, ops.FIRST_FEW, ops.LAST_FEW, ops.TOP_FEW, ops.RANDOM_FEW)
_MOVED, _TO_BOTTOM = Var("cards", CARDS), Var("to_bottom", BOOLEAN)
_GOALS, _IN_PLACE = Var("zones", list_of(ZONE)), Var("in_place", BOOLEAN)


def move(statement: t.Move, code: Builder) -> None:
    lowering, event = code.lowering, code.lowering.built_in.move
    bottom, heard = Const(statement.to_bottom, BOOLEAN), lowering.is_heard(event) or event in code.features.recorded
    plain = code.features.plain_moves and not heard and not statement.to_bottom
    match statement.cards:
        case cards if statement.noted_in:
            zone = code.simple(statement.zone)
            with code.each(Var("card", CARD, never_none=True), _all_there(cards, code)) as each:
                _note(statement.noted_in, (each, zone), code)
        case Op(ops.ONE, (card,)) if not heard:
            card = code.simple(card)
            with code.only_if(is_something(card)):
                _move_one(card, statement.zone, plain, bottom, code)
        case Op(ops.CONTENTS, (source,)) if plain and _is_open(statement.zone):
            _move_zone_openly(source, statement.zone, code)
        case Op(ops.CONTENTS, (source,)) if plain:
            code.do(prim.MOVE_ZONE(source, statement.zone))
        case Op(ops.TOP_FEW, (Op(ops.CONTENTS, (source,)), count)) if plain:
            code.do(prim.DEAL(source, count, statement.zone))
        case cards if heard:
            routine = lowering.routine(
                "cards", event.origin, [_MOVED, event.variables[2], _TO_BOTTOM, LIFTED], _with_rules
            )
            lifted = Const(rules.lifted_by(statement.despite, [event], lowering), NUMBERS)
            code.call(routine, _all_there(cards, code), statement.zone, bottom, lifted)
        case cards:
            code.do(prim.MOVE_ALL(_all_there(cards, code), statement.zone, bottom))


def _note(lists: Sequence[Var], items: Sequence[Expr], code: Builder) -> None:
    for var, item in zip(lists, items, strict=True):
        code.set(var, with_one_more(var, item))


def exchange(statement: t.Exchange, code: Builder) -> None:
    lowering, event = code.lowering, code.lowering.built_in.move
    in_place = Const(statement.in_place, BOOLEAN)
    if lowering.is_heard(event) or event in code.features.recorded:
        routine = lowering.routine("exchange", event.origin, [_MOVED, _GOALS, _IN_PLACE, LIFTED], _exchange_with_rules)
        lifted = Const(rules.lifted_by(statement.despite, [event], lowering), NUMBERS)
        code.call(routine, statement.cards, statement.zones, in_place, lifted)
    else:
        code.do(prim.EXCHANGE(statement.cards, statement.zones, in_place))
        code.do(prim.FINISH_LEAVING(statement.cards))


def _all_there(cards: Expr, code: Builder) -> Expr:
    """In a cost, `top(deck, 2)` must find two."""
    if not (code.features.costs and isinstance(cards, Op) and cards.operation in _COUNTED):
        return code.kept(cards)
    args = tuple(map(code.simple, cards.args))
    found = code.let(cards.operation(*args, type=CARDS))
    with code.when(ops.LESS(ops.COUNT(found), number(1) if cards.operation is ops.ONE else args[1])):
        code.fall_short()
    return found


def _is_open(zone: Expr) -> TypeGuard[Read]:
    """Whether a zone is known, before play, to be one that everyone sees."""
    return isinstance(zone, Read) and isinstance(zone.subject, Zone) and zone.subject.visible == "everyone"


def _move_one(card: Expr, zone: Expr, plain: bool, bottom: Expr, code: Builder) -> None:
    if not (plain and _is_open(zone)) or code.features.copies:  # then a twin in the same hand may be forgotten
        code.do(prim.MOVE_CARD(card, zone, bottom))
        return
    slot, holder = _slot_and_holder(zone, code)
    code.do(prim.TRANSFER(card, slot))
    _arrive_openly(card, slot, holder, code)


def _move_zone_openly(source: Expr, zone: Read, code: Builder) -> None:
    origin, (slot, holder) = code.simple(source), _slot_and_holder(zone, code)
    cards = code.let(ops.CONTENTS(origin))
    code.do(prim.TRANSFER_ALL(origin, slot))
    with code.each(Var("card", CARD, never_none=True), cards) as card:
        _arrive_openly(card, slot, holder, code, seen=_is_open(source))


def _slot_and_holder(zone: Read, code: Builder) -> tuple[Expr, Expr | None]:
    assert isinstance(zone.subject, Zone)
    indices = tuple(map(code.simple, zone.args))
    players = [index for index, each in zip(indices, zone.subject.per, strict=True) if each.name == "player"]
    return code.simple(Read(zone.subject, indices, ZONE)), next(iter(players), None)


def _arrive_openly(card: Expr, slot: Expr, holder: Expr | None, code: Builder, seen: bool = False) -> None:
    code.do(prim.PUT_WHERE(slot, card))
    if not seen:
        code.do(prim.PUT_KNOWN(number(code.lowering.program.everyone), card))
    if holder:
        code.do(prim.PUT_CONTROLLER(holder, card))


def _with_rules(code: Builder) -> None:
    """Cards that move together all arrive before any `after` trigger runs, and all see each other leave."""
    event = code.lowering.built_in.move
    card, _, destination = event.variables
    witnesses, moved = rules.witnesses(event, _MOVED, code), code.let(Const((), list_of(GROUPED)), "moved")
    with code.each(card, _MOVED), _if_it_goes(moved, code):
        code.do(prim.MOVE_LINGERING(card, destination, _TO_BOTTOM))
    _after_moves(moved, witnesses, code)
    code.do(prim.FINISH_LEAVING(_MOVED))


def _exchange_with_rules(code: Builder) -> None:
    """A card that a rule stops stays where it is. In a swap of two cards, so does the other."""
    event = code.lowering.built_in.move
    card, _, destination = event.variables
    witnesses, moved = rules.witnesses(event, _MOVED, code), code.let(Const((), list_of(GROUPED)), "moved")
    cards, zones = (code.let(Const((), each.type)) for each in (_MOVED, _GOALS))
    with code.each(card, _MOVED):
        code.set(destination, ops.NTH(_GOALS, ops.POSITION(_MOVED, card)))
        with _if_it_goes(moved, code):
            _note((cards, zones), (card, destination), code)
    with code.when(ops.any_of(ops.negated(_IN_PLACE), ops.EQUAL(ops.COUNT(cards), number(2)))):
        code.do(prim.EXCHANGE(cards, zones, _IN_PLACE))
        _after_moves(moved, witnesses, code)
    code.do(prim.FINISH_LEAVING(_MOVED))


@contextmanager
def _if_it_goes(moved: Var, code: Builder) -> Iterator[None]:
    """Lets the rules stop or replace one card's move. If none does, the move is added to `moved`."""
    lowering, event = code.lowering, code.lowering.built_in.move
    card, source, _ = event.variables
    code.set(source, ops.ZONE_OF(card))
    with stories.if_allowed(event, ops.negated(ops.any_of(*rules.obstacles(event, lowering, LIFTED))), code):
        with events.pending(event, code) as pending, events.unless_stopped(event, pending, code):
            yield
            _note([moved], [record(GROUPED, lowering.program.shape([CARD, ZONE, ZONE]), *event.variables)], code)


def _after_moves(moved: Var, witnesses: Expr, code: Builder) -> None:
    lowering, event = code.lowering, code.lowering.built_in.move
    with code.each(Var("move", GROUPED, never_none=True), moved) as one:
        code.set_all(fields(one, event.variables))
        with events.pending(event, code, begun=True):
            rules.run_all(lowering.about("after", event), event.variables, code, also=witnesses)
            rules.expire("after", event, code)
