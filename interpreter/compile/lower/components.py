"""Lowers what happens to components: cards moving, and counters changing, paying and resetting."""

from __future__ import annotations

from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING, TypeGuard

from ....dsl import tree as t
from ....dsl.ruleset import Counter, Event, Zone
from ....dsl.tree import Const, Expr, Op, Read, Var, number
from ....dsl.types import BOOLEAN, CARD, CARDS, NUMBER, NUMBERS, PLAYER, PLAYERS, RECORD, TEXT, ZONE
from ..ir import op
from . import events, expressions, rules
from .rows import LIFTED, NO_ROWS, ROWS

if TYPE_CHECKING:
    from .builder import Code

_MOVED, _TO_BOTTOM = Var("cards", CARDS), Var("to_bottom", BOOLEAN)


def move(statement: t.Move, code: Code) -> None:
    lowering, event = code.lowering, code.lowering.built_in.move
    bottom, heard = Const(statement.to_bottom, BOOLEAN), lowering.is_heard(event) or event in code.features.recorded
    plain = code.features.plain_moves and not heard and not statement.to_bottom
    match statement.cards:
        case Op("one", (card,)) if not heard:
            card = code.simple(card)
            with code.when(
                t.test("unequal", card, Const(None, CARD)) if expressions.may_be_none(card) else t.TRUE
            ) as lacking:
                _move_one(card, statement.zone, plain, bottom, code)
            with code.into(lacking):
                code.fall_short()
        case Op("contents", (source,)) if plain and _is_open(statement.zone):
            _move_zone_openly(source, statement.zone, code)
        case Op("contents", (source,)) if plain:
            code.do("move_zone", source, statement.zone)
        case Op("top_few", (Op("contents", (source,)), count)) if plain:
            code.do("deal", source, count, statement.zone)
        case cards if heard:
            routine = lowering.routine(
                event, event.origin, [_MOVED, event.variables[2], _TO_BOTTOM, LIFTED], _move_with_rules
            )
            code.call(
                routine,
                _all_there(cards, code),
                statement.zone,
                bottom,
                Const(rules.lifted_by(statement.despite, [event], lowering), NUMBERS),
            )
        case cards:
            code.do("move_all", _all_there(cards, code), statement.zone, bottom)


def _all_there(cards: Expr, code: Code) -> Expr:
    """In a cost, `top(deck, 2)` must find two."""
    if not (code.features.costs and isinstance(cards, Op) and (cards.name == "one" or cards.name.endswith("_few"))):
        return code.kept(cards)
    args = tuple(map(code.simple, cards.args))
    found = code.let(Op(cards.name, args, CARDS))
    with code.when(t.test("less", op("count", NUMBER, found), number(1) if cards.name == "one" else args[1])):
        code.fall_short()
    return found


def _is_open(zone: Expr) -> TypeGuard[Read]:
    """Whether a zone is known, before play, to be one that everyone sees."""
    return isinstance(zone, Read) and isinstance(zone.subject, Zone) and zone.subject.visible == "everyone"


def _move_one(card: Expr, zone: Expr, plain: bool, bottom: Expr, code: Code) -> None:
    if not (plain and _is_open(zone)):
        code.do("move_card", card, zone, bottom)
        return
    slot, holder = _slot_and_holder(zone, code)
    code.do("transfer", card, slot)
    _arrive_openly(card, slot, holder, code)


def _move_zone_openly(source: Expr, zone: Read, code: Code) -> None:
    origin, (slot, holder) = code.simple(source), _slot_and_holder(zone, code)
    cards = code.let(op("contents", CARDS, origin))
    code.do("transfer_all", origin, slot)
    with code.each(Var("card", CARD, never_none=True), cards) as card:
        _arrive_openly(card, slot, holder, code, seen=_is_open(source))


def _slot_and_holder(zone: Read, code: Code) -> tuple[Expr, Expr | None]:
    assert isinstance(zone.subject, Zone)
    indices = tuple(map(code.simple, zone.args))
    players = [index for index, each in zip(indices, zone.subject.per, strict=True) if each.name == "player"]
    return code.simple(Read(zone.subject, indices, ZONE)), next(iter(players), None)


def _arrive_openly(card: Expr, slot: Expr, holder: Expr | None, code: Code, seen: bool = False) -> None:
    code.do("set_where", card, slot)
    if not seen:
        code.do("set_known", card, number((1 << code.lowering.players) - 1))
    if holder:
        code.do("set_controller", card, holder)


def _move_with_rules(code: Code) -> None:
    """Cards that move together all arrive before any `after` trigger runs, and all see each other leave."""
    lowering, event = code.lowering, code.lowering.built_in.move
    card, source, _ = event.variables
    witnesses, moved = rules.witnesses(event, _MOVED, code), code.let(NO_ROWS, "moved")
    shape = lowering.shape([CARD, ZONE])
    with code.each(card, _MOVED):
        code.set(source, op("zone_of", ZONE, card))
        with code.when(t.any_of(*rules.obstacles(event, lowering, LIFTED))) as allowed:
            code.fall_short()
        with code.into(allowed), events.pending(event, code) as record, events.unless_stopped(event, record, code):
            code.do("move_lingering", card, event.variables[2], _TO_BOTTOM)
            code.set(moved, op("join", ROWS, moved, op("list", ROWS, lowering.record(shape, card, source))))
    with code.each(Var("move", RECORD, never_none=True), moved) as row:
        code.set(card, rules.field(row, 1, CARD))
        code.set(source, rules.field(row, 2, ZONE))
        with events.pending(event, code, begun=True):
            rules.run_all(lowering.about("after", event), event.variables, code, also=witnesses)
            rules.expire("after", event, code)
    code.do("finish_leaving", _MOVED)


def store(slot: Expr, value: Expr, code: Code) -> None:
    code.do("store_traced" if code.lowering.traced else "store", slot, value)


def pay(amount: Expr, source: Read, code: Code) -> None:
    counter, event = source.subject, code.lowering.built_in.pay
    assert isinstance(counter, Counter)
    amount, indices = code.simple(op("larger", NUMBER, amount, number(0))), tuple(map(code.simple, source.args))
    slot = code.simple(expressions.slot(counter, indices, code))
    if not (code.lowering.is_heard(event) or event in code.features.recorded):
        deduct(amount, slot, code)
        return
    named = {dimension.name: index for dimension, index in zip(counter.per, indices, strict=True)}
    payer = named.get("player") or (op("controller", PLAYER, named["card"]) if "card" in named else Const(None, PLAYER))
    events.attempt_plainly(
        event, [amount, Const(counter.origin.name, TEXT), payer, named.get("card", Const(None, CARD)), slot], code
    )


def deduct(amount: Expr, slot: Expr, code: Code) -> None:
    held = code.let(op("counter", NUMBER, slot))
    with code.when(t.test("less", held, amount)) as enough:
        code.fall_short()
        store(slot, op("smaller", NUMBER, held, number(0)), code)
    with code.into(enough):
        store(slot, op("minus", NUMBER, held, amount), code)


def reset(counter: Counter, code: Code, card: Var | None = None) -> None:
    """Give a counter its first value again: everywhere, or on one card."""
    code.span = counter.origin.span
    names: dict[Var, Expr] = {counter.indices[0]: card} if card else {}
    with ExitStack() as nested:
        for var, dimension in zip(counter.indices, counter.per, strict=True):
            if var not in names:
                seats = Const(tuple(range(code.lowering.players)), PLAYERS if dimension.type == PLAYER else NUMBERS)
                nested.enter_context(
                    code.each(
                        var,
                        dimension.enum.values
                        if dimension.enum
                        else op("all_cards", CARDS)
                        if var.type == CARD
                        else seats,
                    )
                )
        indices = tuple(names.get(var, var) for var in counter.indices)
        code.do("store", expressions.slot(counter, indices, code), code.kept(t.substitute(counter.starts, names)))


def reset_for(event: Event, code: Code) -> None:
    lowering = code.lowering
    for counter in lowering.rules.counters:
        if event in counter.resets:
            code.call(lowering.routine((counter, "reset"), counter.origin, (), partial(reset, counter)))
    if limited := [lowering.rule_shapes[rule] for rule in lowering.rules.rules if rule.once_per is event]:
        code.do("refresh", Const(tuple(limited), NUMBERS))
