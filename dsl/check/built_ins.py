"""The events, values and zones that every game has."""

from __future__ import annotations

from .. import operations as ops
from ..cardtext.clauses import DEFAULT_ABILITY
from ..layers.stack import Layer, Rank
from ..ruleset import BuiltIns, Event, Origin, Parameter, Value, Zone
from ..source import Span
from ..tree import Const, Op, Read, Var, number
from ..types import BOOLEAN, CARD, CARD_TEXT, CARDS, NUMBER, PLAYER, TEXT, ZONE, Type
from .components import as_attribute


def make_built_ins(main: Layer) -> BuiltIns:
    def origin(name: str, says: str) -> Origin:
        return Origin(name, main.name, Rank.MAIN, Span(main.top.span.source, 0, 0), says)

    def given(name: str, kind: Type, never_none: bool = True) -> Parameter:
        return Parameter(Var(name, kind, never_none))

    def value(name: str, says: str, parameter: Parameter, body: Op | Read) -> Value:
        return Value(origin(name, says), (parameter,), body.type, body)

    card, player = given("card", CARD), given("player", PLAYER)
    name = as_attribute(Value(origin("name", "A card's name.")), TEXT)
    text = as_attribute(Value(origin("text", "A card's rules.")), CARD_TEXT)
    placed = Parameter(Var("in_its_zone", BOOLEAN), ops.IN_ITS_ZONE(card.var))
    won = ops.IN(player.var, ops.WINNERS())
    kind = Parameter(Var("kind", TEXT), Const(DEFAULT_ABILITY, TEXT))
    resolved = given("card", CARD)
    own_text = Parameter(Var("text", CARD_TEXT), Read(text, (resolved.var,), CARD_TEXT))
    payment = (
        given("amount", NUMBER),
        given("counter", TEXT),
        given("player", PLAYER, False),
        given("card", CARD, False),
    )
    return BuiltIns(
        game=Event(origin("game", "The whole game."), "phase", (Parameter(Var("player", PLAYER, True), ops.ACTIVE()),)),
        move=Event(
            origin("move", "A card moves."),
            "event",
            (given("card", CARD), given("source", ZONE), given("destination", ZONE)),
        ),
        pay=Event(origin("pay", "A counter pays."), "event", (*payment, given("(slot)", NUMBER))),
        resolve=Event(
            origin("resolve", "A card's ability takes effect."),
            "event",
            (resolved, given("player", PLAYER), kind, own_text),
        ),
        deck=Event(origin("deck", "A deck is checked."), "event", (given("cards", CARDS), given("card", CARD, False))),
        name=name,
        text=text,
        active=Value(origin("active", "Whether a card's text works."), (card, placed), BOOLEAN, placed.var),
        score=value("score", "A player's final score.", player, ops.IF(won, number(1), number(0))),
        team=value("team", "The side that a player is on.", player, ops.SEAT_NUMBER(player.var)),
        title=value("same", "What makes two cards copies.", card, Read(name, (card.var,), TEXT)),
        outside=Zone(origin("outside", "The cards that are in no zone of the game.")),
        catalogue=Zone(origin("catalogue", "One of each card, for `create` to copy."), visible="everyone"),
    )
