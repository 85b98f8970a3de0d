"""Finds where a game deals its cards, so that a sentence can change how many."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .. import operations as ops
from .. import tree as t
from ..cardtext.constructs import Node
from ..ruleset import Event, Parameter, Value, Zone
from ..tree import Expr, Op, Read, Var, number
from ..types import NUMBER, PLAYER
from ..wording import spaced
from .amendments import rewritten
from .discourse import Discourse, refusal
from .tallies import new_origin
from .terms import Area


class Dealing(NamedTuple):
    """A statement that gives a player cards from a deck."""

    event: Event
    statement: t.Statement
    player: Expr
    amount: Expr


def dealings(d: Discourse, roots: Iterable[Event], area: Area) -> list[Dealing]:
    """Those in some game events, and in all that these call or have a player take."""
    verb = d.words.verb("draw")
    draws = (
        {way.event: way for way in verb.ways if way.event.kind == "event"}
        if verb and area is d.words.area("hand")
        else {}
    )
    events, found = list(roots), []
    for event in events:
        for statement in (each for each in t.mentioned(event.body) if isinstance(each, t.Statement)):
            if isinstance(statement, t.Invoke) and (way := draws.get(statement.event)):
                given: dict[Expr | None, Expr] = dict(zip(way.event.variables, statement.args, strict=False))
                found.append(Dealing(event, statement, given[way.actor], given.get(way.amount, number(1))))
            elif isinstance(statement, t.Invoke | t.Take):
                called = [statement.event] if isinstance(statement, t.Invoke) else statement.actions
                events += [each for each in called if each not in events]
            else:
                found += _moved_from_the_top(event, statement, area.zones)
    return found


def _moved_from_the_top(event: Event, statement: t.Statement, zones: tuple[Zone, ...]) -> Iterator[Dealing]:
    match statement:
        case t.Move(_, cards, Read(zone, (player,))) if zone in zones:
            match cards:
                case Op(ops.TOP_FEW, (Op(ops.CONTENTS), amount)):
                    yield Dealing(event, statement, player, amount)
                case Op(ops.ONE, (Op(ops.LAST, (Op(ops.CONTENTS),)),)):
                    yield Dealing(event, statement, player, number(1))


def value_of(d: Discourse, node: Node, found: list[Dealing], is_for_everyone: bool, what: str) -> Value:
    """The game's own setting for the amount. If none will do, the amount is made a value for each player."""
    if len(found) != 1:
        message = f"This game has {'more than one place' if found else 'no place'} where {what}."
        raise refusal(node, message, "Change one of its settings, or say when players draw.")
    event, statement, player, amount = found[0]
    match amount:
        case Read(Value() as setting, given) if given[:1] == (player,) or (is_for_everyone and not given):
            d.gloss(node, f"this sets “{spaced(setting.origin.name)}”" if setting.origin.history else "")
            return setting
    usual = Var("usual", NUMBER)
    parameters = Parameter(Var("player", PLAYER, never_none=True)), Parameter(usual)
    value = Value(new_origin(d, "cards dealt"), parameters, NUMBER, usual)
    d.words.rules.values.append(value)
    changed = _with_amount(d, statement, amount, Read(value, (player, amount), NUMBER))
    d.amendments.put(event, "body", rewritten(event.body, lambda each: changed if each is statement else each))
    return value


def _with_amount(d: Discourse, statement: t.Statement, old: Expr, new: Expr) -> t.Statement:
    if isinstance(statement, t.Move):
        deck = next(each for each in t.walk(statement.cards) if ops.operation_of(each) is ops.CONTENTS)
        return t.Move(statement.span, ops.TOP_FEW(deck, new), statement.zone, statement.to_bottom, statement.despite)
    assert isinstance(statement, t.Invoke)
    if any(each is old for each in statement.args):
        arguments = tuple(new if each is old else each for each in statement.args)
        return t.Invoke(statement.span, statement.event, arguments, statement.despite)
    return t.For(statement.span, Var("time", NUMBER, never_none=True), ops.RANGE(number(1), new), (statement,))
