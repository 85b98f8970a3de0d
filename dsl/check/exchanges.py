"""Checks `deal`, `swap` and `pass`, each of which stands for several moves."""

from __future__ import annotations

from collections.abc import Sequence

from .. import operations as ops
from .. import syntax as s
from .. import tree as t
from ..diagnostics import fault
from ..layers.habits import CAPACITY
from ..ruleset import Zone
from ..source import Span
from ..types import CARD, CARDS, NUMBER, ZONE, list_of
from .expressions import check, convert, infer
from .scope import Scope


def deal(span: Span, count: s.Expression, source: s.Expression, target: s.Expression, scope: Scope) -> t.Statement:
    """A zone that lacks some indices stands for each of those that match."""
    cards = ops.TOP_FEW(ops.CONTENTS(check(source, scope, ZONE)), check(count, scope, NUMBER))
    zones = infer(target, scope)
    if not (isinstance(zones, t.Read) and isinstance(zones.subject, Zone)):
        return t.Move(span, cards, convert(zones, ZONE, target.span))
    lacking = {t.Var(each.name, each.type, never_none=True): each for each in zones.subject.per[len(zones.args) :]}
    statement: t.Statement = t.Move(span, cards, t.Read(zones.subject, (*zones.args, *lacking), ZONE))
    for var, index in reversed(lacking.items()):
        if index.name != "player" and not index.enum:
            help = "Go through those that you mean with `for`, and deal to one at a time."
            raise fault("type", f"Cards cannot be dealt to every {index.name}.", target.span, help)
        values = scope.checker.resolved(index.enum).values if index.enum else ops.PLAYERS_LEFT()
        statement = t.For(span, var, values, (statement,))
    return statement


def swap(span: Span, one: s.Expression, other: s.Expression, scope: Scope) -> t.Block:
    values = infer(one, scope), infer(other, scope)
    if {value.type for value in values} not in ({CARD}, {ZONE}):
        message = f"This swaps {values[0].type} with {values[1].type}."
        raise fault("type", message, span, "Give two cards, such as `top(deck)`, or two zones.")
    kind, (cards, zones) = values[0].type, _notes()
    first, second = t.Var("(one)", kind), t.Var("(other)", kind)
    moves = [
        t.Move(span, ops.ONE(mine, type=CARDS), ops.ZONE_OF(theirs), noted_in=(cards, zones))
        if kind == CARD
        else t.Move(span, ops.CONTENTS(mine), theirs, noted_in=(cards, zones))
        for mine, theirs in ((first, second), (second, first))
    ]
    are_two = ops.all_of(ops.is_not_none(first), ops.is_not_none(second), ops.UNEQUAL(first, second))
    exchange = t.If(span, are_two, at_once(span, moves, (cards, zones), scope, in_place=kind == CARD))
    return t.Assign(span, first, values[0]), t.Assign(span, second, values[1]), exchange


def pass_(span: Span, cards: s.Expression, zone: s.Expression, scope: Scope) -> t.Statement:
    if scope.passing is None:
        help = "Put it under `for p in players:`. For one player's cards, write `move`."
        raise fault("misplaced", "`pass` belongs in a loop over the players.", span, help)
    scope.passing[:] = scope.passing or _notes()
    noted_in = scope.passing[0], scope.passing[1]
    return t.Move(span, check(cards, scope, CARDS), check(zone, scope, ZONE), noted_in=noted_in)


def _notes() -> tuple[t.Var, t.Var]:
    return t.Var("(cards)", CARDS), t.Var("(zones)", list_of(ZONE))


def at_once(
    span: Span, block: Sequence[t.Statement], notes: Sequence[t.Var], scope: Scope, in_place: bool = False
) -> t.Block:
    """A block, and then the moves that it has noted. A full zone takes part, since it gives as it receives."""
    cards, zones = notes
    exchange = t.Exchange(span, cards, zones, t.Lifting(frozenset([CAPACITY]), scope.rank), in_place)
    return *(t.Assign(span, var, t.Const((), var.type)) for var in notes), *block, exchange
