"""Calls of a game's own events, and moves that go through them."""

from __future__ import annotations

from .. import operations as ops
from .. import tree as t
from ..cardtext.constructs import Node
from ..tree import Expr, Var, number
from ..types import CARD, NUMBER
from .discourse import Discourse, refusal
from .groups import Place, several, times
from .selection import keeper, one_zone
from .senses import amount_of
from .terms import Way


def call(d: Discourse, node: Node, way: Way, given: dict[Expr | None, Expr], despite: t.Lifting | None = None) -> None:
    arguments = []
    for parameter in way.event.parameters:
        if parameter.var in given:
            argument = given[parameter.var]
            arguments.append(several(argument) if parameter.var.type.item else argument)
        elif parameter.default is not None:
            arguments.append(t.substitute(parameter.default, dict(zip(way.event.variables, arguments, strict=False))))
        elif parameter.var.type == CARD and parameter.var is way.doer and d.is_card:
            arguments.append(t.THIS)
        elif parameter.var is way.actor:
            arguments.append(d.actor)
        else:
            what = "number" if parameter.var.type == NUMBER else parameter.var.name.replace("_", " ")
            raise refusal(node, f"“{node.words}” does not say the {what}, which it needs in this game.")
    d.emit(t.Invoke(d.span, way.event, tuple(arguments), despite))


def call_on_cards(d: Discourse, node: Node, way: Way, cards: Expr, actor: Expr | None = None) -> None:
    """With no `actor`, each card's own player does it."""
    if way.card is not None and way.card.type.item:
        call(d, node, way, {way.card: cards, way.actor: actor or d.actor})
        return
    with d.each(cards) as (inner, card):
        call(inner, node, way, {way.card: card, way.actor: actor or ops.CONTROLLER(card)})


def event_way(ways: list[Way], part: str) -> Way | None:
    """One that an effect can call, and that has this part."""
    return next((way for way in ways if way.event.kind == "event" and getattr(way, part) is not None), None)


def send_home(d: Discourse, node: Node, cards: Expr, place: Place, to_bottom: bool = False) -> None:
    """Each card goes to its own owner's part of a place."""
    if place.area and place.area.entered_by and not to_bottom:
        event = place.area.entered_by
        call_on_cards(d, node, Way(event, card=event.variables[0]), cards)
    elif place.area and not any(zone.per for zone in place.area.zones):
        d.emit(t.Move(d.span, several(cards), one_zone(d, node, place, d.actor), to_bottom))
    else:
        with d.each(cards) as (inner, card):
            inner.emit(t.Move(d.span, several(card), one_zone(d, node, Place(place.area), keeper(d, card)), to_bottom))


def repeatedly(d: Discourse, count: Expr, body: Discourse) -> None:
    if count == number(1):
        d.emit(*body.statements)
    else:
        d.emit(t.For(d.span, Var("time", NUMBER, never_none=True), ops.RANGE(number(1), count), body.statements))


def amount_in(d: Discourse, deed: Node, name: str = "n") -> Expr:
    """A deed's number, with its "for each" or "equal to"."""
    if name not in deed.parts and d.factor is None:
        raise refusal(deed, f"“{deed.words}” does not say how much.", "Give a number.")
    return times(amount_of(d.but(factor=None), deed[name]) if name in deed.parts else number(1), d.factor)
