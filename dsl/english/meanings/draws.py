"""Effects that draw, mill and discard."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...tree import Expr, number
from ...types import CARD
from ..calls import call, event_way, repeatedly
from ..discourse import Discourse, refusal
from ..groups import Bounds, Group, times
from ..selection import contents, named, one_zone, pick, usual_place
from ..senses import amount_of, group_of, perform
from .card_deeds import dispose, hand_of, how_many, objects, picked, player_acting
from .ways import own_ways


def _from_the_top(d: Discourse, node: Node, count: Expr, role: str, destination: str) -> None:
    player, ways = player_acting(d, node), own_ways(d, role)
    deck = usual_place(d, "deck", player, node)
    top = ops.TOP_FEW(contents(d, deck), count) if deck else None
    if deck and (role == "mill" or d.scope.in_cost):
        d.need(ops.AT_LEAST(ops.COUNT(contents(d, deck)), count))
    if top and d.expects("it", "handled", "that_many", "some_of"):
        cards = d.let(node, ops.FIRST(top) if count == number(1) else top)
        d.mention(
            cards, f"the card{'s' * (count != number(1))} {'drawn' if role == 'draw' else 'milled'}", is_gone=True
        )
        d.handled(cards, role)
    if way := event_way(ways, "amount"):
        call(d, node, way, {way.actor: player, way.amount: count})
    elif (way := event_way(ways, "actor")) and way.card is None:
        call(once := d.nested(), node, way, {way.actor: player})
        repeatedly(d, count, once)
    elif top and (place := usual_place(d, destination, player, node)):
        d.emit(t.Move(d.span, top, one_zone(d, node, place, player)))
    else:
        raise refusal(node, f"This game has nowhere to “{node.words}” from.")


@perform.means("draw")
def _draw(d: Discourse, node: Node) -> None:
    if "passive" in node:
        raise refusal(node, "A card is drawn only from the top of a deck.", "Say who draws.")
    if "empty" in node:
        raise refusal(node, "There is no card to draw from an empty deck.")
    _from_the_top(d, node, how_many(d, node), "draw", "hand")


@perform.means("deal")
def _deal(d: Discourse, node: Node) -> None:
    count = how_many(d, node)
    with d.each(pick(d, group_of(d, node["whom"]))) as (inner, player):
        _from_the_top(inner.but(subject=player), node, count, "draw", "hand")


@perform.means("mill")
def _mill(d: Discourse, node: Node) -> None:
    _from_the_top(d, node, how_many(d, node), "mill", "discards")


@perform.means("draw_up")
def _draw_up(d: Discourse, node: Node) -> None:
    if "bare" in node and (d.is_card or d.expects("may")):
        some = node["n"].remade("quantity", "at_most", "upto", n=node["n"])
        cards = node.remade("cards", "described", "counted", q=some, kind=node.remade("core", "card"))
        d.gloss(node, "as many as they choose")
        _draw(d, node.remade("deed", "draw", what=cards))
        return
    d.gloss(node, "until they hold that many" * ("bare" in node))
    held = ops.COUNT(contents(d, hand_of(d, node, player_acting(d, node))))
    lacking, inner = d.let(node, ops.SUBTRACT(amount_of(d, node["n"]), held)), d.nested()
    _from_the_top(inner, node, lacking, "draw", "hand")
    d.when(ops.GREATER(lacking, number(0)), inner)


@perform.means("discard")
def _discard(d: Discourse, node: Node) -> None:
    player = d.actor if "passive" in node else player_acting(d, node)
    if "passive" in node:
        discard_cards(d, node, objects(d, node))
    elif "picked" in node:
        hand = hand_of(d, node, named(d, group_of(d, node["whom"])))
        discard_cards(d, node, objects(d, node, hand, "discard"))
    elif "what" not in node:
        discard_some(d, node, how_many(d, node))
    elif (group := group_of(d.but(factor=None), node["what"])).is_plain and group.how == "all" and d.factor:
        discard_some(d, node, d.factor)
    elif group.is_plain and group.how == "some" and group.bounds and group.bounds.exact and not d.scope.in_cost:
        discard_some(d, node, times(group.bounds.exact, d.factor))
    else:
        discard_cards(d, node, picked(d, group, hand_of(d, node, player), "discard"))


def discard_some(d: Discourse, node: Node, count: Expr) -> None:
    """The player picks which, through the game's own event if that does the asking."""
    hand, way = hand_of(d, node, d.actor), event_way(own_ways(d, "discard"), "amount")
    if way and way.card is None and not d.expects("it", "handled", "that_many"):
        d.need(ops.AT_LEAST(ops.COUNT(contents(d, hand)), count))
        call(d, node, way, {way.actor: d.actor, way.amount: count})
        return
    some = Group(CARD, node.get("what") or node, "some", bounds=Bounds(count, count, node))
    discard_cards(d, node, picked(d.but(factor=None), some, hand, "discard"))


def discard_cards(d: Discourse, node: Node, cards: Expr) -> None:
    dispose(d, node, cards, "discard", "discards")


@perform.means("discard_down")
def _discard_down(d: Discourse, node: Node) -> None:
    discard_down_to(d, node, amount_of(d, node["n"]))


def discard_down_to(d: Discourse, node: Node, most: Expr) -> None:
    held = ops.COUNT(contents(d, hand_of(d, node, player_acting(d, node))))
    excess, inner = d.let(node, ops.SUBTRACT(held, most)), d.nested()
    discard_some(inner, node, excess)
    d.when(ops.GREATER(excess, number(0)), inner)
