"""Finds where a game deals its cards, so that a sentence can change how many."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .. import operations as ops
from .. import tree as t
from ..analysis.blocks import inner_blocks, statements
from ..cardtext.constructs import Node
from ..ruleset import Event, Parameter, Value, Zone
from ..tree import Expr, Op, Read, Var, number
from ..types import NUMBER, PLAYER
from ..wording import spaced
from .amendments import rewritten
from .discourse import Discourse, refusal
from .tallies import new_origin
from .terms import Area


class _Step(NamedTuple):
    event: Event
    statement: t.Statement


_Path = tuple[_Step, ...]


class Dealing(NamedTuple):
    """A statement that gives a player cards from a deck."""

    event: Event
    statement: t.Statement
    player: Expr
    amount: Expr
    inside: _Path = ()  # the statements that lead to it, through any calls

    @property
    def is_open_ended(self) -> bool:
        """As in drawing until a card fits. Its amount is then not how many cards the player gets."""
        return any(isinstance(each.statement, t.While) for each in self.inside)

    @property
    def is_a_fresh_deal(self) -> bool:
        """One that is made to everyone, and only now and then."""
        around = [each.statement for each in self.inside]
        is_for_all = any(isinstance(each, t.For) and each.var is self.player for each in around)
        return is_for_all and any(isinstance(each, t.If) for each in around)


def dealings(d: Discourse, roots: Iterable[Event], area: Area) -> list[Dealing]:
    """Those in some game events, and in all that these call or have a player take."""
    verb = d.words.verb("draw")
    draws = (
        {way.event: way for way in verb.ways if way.event.kind == "event"}
        if verb and area is d.words.area("hand")
        else {}
    )
    events, found = list(roots), []
    paths = dict.fromkeys(events, _Path())
    for event in events:
        for statement, path in _steps(event, event.body, paths[event]):
            if isinstance(statement, t.Invoke) and (way := draws.get(statement.event)):
                given: dict[Expr | None, Expr] = dict(zip(way.event.variables, statement.args, strict=False))
                found.append(Dealing(event, statement, given[way.actor], given.get(way.amount, number(1)), path))
            elif isinstance(statement, t.Invoke | t.Take):
                called = [statement.event] if isinstance(statement, t.Invoke) else statement.actions
                fresh = [each for each in called if each not in paths]
                events += fresh
                paths |= {each: (*path, _Step(event, statement)) if each.kind == "event" else () for each in fresh}
            else:
                found += (each._replace(inside=path) for each in _moved_from_the_top(event, statement, area.zones))
    return [_with_its_loop(each) for each in found if not each.is_open_ended]


def _steps(event: Event, block: t.Block, path: _Path) -> Iterator[tuple[t.Statement, _Path]]:
    for statement in block:
        yield statement, path
        for inner in inner_blocks(statement):
            yield from _steps(event, inner, (*path, _Step(event, statement)))


def _with_its_loop(dealing: Dealing) -> Dealing:
    """One card at a time, so many times over, is a dealing of that many."""
    player = dealing.player
    for event, statement in reversed(dealing.inside) if dealing.amount == number(1) else ():
        match statement:
            case t.Invoke(_, called, arguments):
                player = t.substitute(player, dict(zip(called.variables, arguments, strict=False)))
            case t.For(_, _, Op(ops.RANGE, (first, times))) if first == number(1):
                is_known = not _bound_in(statement) & set(t.free_variables(player))
                return Dealing(event, statement, player, times, dealing.inside) if is_known else dealing
            case _:
                break
    return dealing


def _bound_in(loop: t.For) -> set[object]:
    return {loop.var, *(each.target for each in statements(loop.body) if isinstance(each, t.Assign))}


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
        places = "more than one place" if found else "no place"
        message = f"This game has {places} where {what}{'' if found else ', in a set number'}."
        raise refusal(node, message, "Change one of its settings, or say when players draw.")
    event, statement, player, amount, _ = found[0]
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
    if isinstance(statement, t.For):
        return t.For(statement.span, statement.var, ops.RANGE(number(1), new), statement.body)
    if isinstance(statement, t.Move):
        deck = next(each for each in t.walk(statement.cards) if ops.operation_of(each) is ops.CONTENTS)
        return t.Move(statement.span, ops.TOP_FEW(deck, new), statement.zone, statement.to_bottom, statement.despite)
    assert isinstance(statement, t.Invoke)
    if any(each is old for each in statement.args):
        arguments = tuple(new if each is old else each for each in statement.args)
        return t.Invoke(statement.span, statement.event, arguments, statement.despite)
    return t.For(statement.span, Var("time", NUMBER, never_none=True), ops.RANGE(number(1), new), (statement,))
