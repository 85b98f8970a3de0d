"""Effects that send cards from one place or player to another."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...tree import Expr, Read, Var, number
from ...types import CARD, CARDS, ZONE
from ..calls import send_home
from ..discourse import Discourse, refusal
from ..groups import Group, Place, mapped, several
from ..selection import one_zone, pick, usual_place
from ..senses import group_of, perform, place_of
from .card_deeds import create, hand_of, objects, picked, player_acting


@perform.means("move")
def _move(d: Discourse, node: Node) -> None:
    if "anew" in node:
        node = node.remade("deed", "move", "shuffled", what=node["what"], z=node.remade("zone", "place", p=node["p"]))
    to = node.get("to") or node.get("z")
    if to is None or "from" in node.parts:
        raise refusal(node, f"“{node.words}” does not say where the card goes.", "Use “put” or “return”.")
    group = None if "passive" in node else group_of(d, node["what"])
    verb = node.words.split()[0].lower().removesuffix("s")
    is_named = group and group.names and group.how == "some" and verb in ("add", "put", "shuffle")
    is_random = group and group.how == "random" and verb == "add" and group.tests and d.memory.shown is None
    if group and (is_named or is_random) and not (group.place or group.owners or group.known):
        d.gloss(group.node, "a new card")
        create(d, node)
        return
    cards = picked(d, group, _usual_source(d, node, group, to)) if group else objects(d, node)
    _put_in_order(d, node, cards, to, group)
    if "rest" in node.parts:
        _put_in_order(d, node, objects(d, node, name="rest"), node["elsewhere"], None)


def _put_in_order(d: Discourse, node: Node, cards: Expr, to: Node, group: Group | None) -> None:
    if "ordered" not in to or not cards.type.item:
        _put(d, node, cards, to, group)
        return
    d.gloss(to, "you pick them one by one")
    left, card, inner = d.variable(CARDS), Var("card", CARD), d.nested()
    inner.emit(t.Choose(d.span, d.actor, t.Pick(card, left, d.span), False, "put"))
    _put(inner, node, card, to, group)
    inner.emit(t.Assign(d.span, left, ops.WITHOUT(left, several(card))))
    d.emit(t.Assign(d.span, left, cards), t.While(d.span, ops.GREATER(ops.COUNT(left), number(0)), inner.statements))


def _usual_source(d: Discourse, node: Node, group: Group, to: Node) -> Place | None:
    """Just "a card" comes from those that have been shown, or else from the hand. So does one that enters play."""
    usual = d.words.area("field" if "play" in to else "deck")
    area = next((each.value for each in to.walk() if each.category == "place"), usual)
    if d.memory.shown is not None and (group.how == "some" or "rest" in node.parts):
        return Place(None, shown=d.memory.shown)
    if area is d.words.area("field") and node.words.lower().startswith("return"):
        return usual_place(d, "discards", d.actor, node)
    is_from_hand = area is d.words.area("field") or ("card" in group.flags and area is not d.words.area("hand"))
    return usual_place(d, "hand", d.actor, node) if is_from_hand and group.how in ("some", "random") else None


def _put(d: Discourse, node: Node, cards: Expr, to: Node, group: Group | None) -> None:
    is_owners = any(each.means == "holder" and "owner" in each for each in to.walk())
    place = Place(next(each.value for each in to.walk() if each.category == "place")) if is_owners else place_of(d, to)
    if place.shown:
        raise refusal(to, f"It is not clear where “{to.words}” is.", "Name the place.")
    source = group.place.owners if group and group.place else None
    stays_own = source and place.owners and source.single is not None and source.single is place.owners.single
    is_on_the_field = place.area is d.words.area("field")
    is_coming_back = is_on_the_field and not place.owners and node.words.lower().startswith("return")
    if is_on_the_field and place.area and place.area.entered_by:
        send_home(d, to, cards, place)
    elif is_coming_back and group and group.known:
        d.gloss(to, "its owner's")
        send_home(d, to, cards, place)
    elif place.zone or (place.owners and not (stays_own and place.area and place.area.entered_by)) or is_on_the_field:
        d.emit(t.Move(d.span, several(cards), one_zone(d, to, place, d.actor), "bottom" in to))
    else:
        d.gloss(to, "its owner's" * bool(not is_owners and not place.owners and place.area and place.area.zones[0].per))
        cards = d.let(node, cards) if "shuffled" in node else cards
        send_home(d, to, cards, place, "bottom" in to)
    if "shuffled" in node and (place.owners or place.zone):
        d.emit(t.Command(d.span, "shuffle", (one_zone(d, to, place, d.actor),)))
    elif "shuffled" in node:
        with d.each(ops.DISTINCT(mapped(several(cards), ops.ZONE_OF))) as (inner, zone):
            inner.emit(t.Command(d.span, "shuffle", (zone,)))
    d.handled(cards, node.words.split()[0].lower().removesuffix("s"), is_gone=not is_on_the_field)


@perform.means("give")
def _give(d: Discourse, node: Node) -> None:
    give(d, node, objects(d, node, hand_of(d, node, player_acting(d, node)), passing_verb(node)))


def passing_verb(node: Node) -> str:
    return "pass" if node.words.lower().startswith("pass") else "give"


def give(d: Discourse, node: Node, cards: Expr) -> None:
    beside = ops.NEXT(d.actor) if "left" in node else ops.LAST(ops.ORDER_FROM(d.actor))
    whom = pick(d, group_of(d, node["whom"])) if "whom" in node else beside
    if whom.type.item:
        raise refusal(node["whom"], "A card can be given to only one player.")
    with d.each(whom) as (inner, player):
        inner.emit(t.Move(d.span, several(cards), one_zone(d, node, hand_of(d, node, player), player)))


@perform.means("take")
def _take(d: Discourse, node: Node) -> None:
    hand, group = hand_of(d, node, player_acting(d, node)), group_of(d, node["what"])
    if "whom" not in node and not (group.known or group.place or group.owners or d.memory.shown):
        raise refusal(node, f"“{node.words}” does not say from where.", "Add “from” and a place or a player.")
    with d.each(pick(d, group_of(d, node["whom"])) if "whom" in node else d.actor) as (inner, victim):
        shown = Place(None, shown=d.memory.shown) if d.memory.shown else None
        source = hand_of(d, node, victim) if "whom" in node else shown
        if "whom" in node and group.how == "some" and d.memory.shown is None:
            group = group.but(how="random") if group.is_plain else group
        cards = picked(inner, group, source, "take")
        inner.emit(t.Move(d.span, several(cards), one_zone(d, node, hand, d.actor)))
        d.handled(cards, "take", is_gone=True)


@perform.means("swap")
def _swap(d: Discourse, node: Node) -> None:
    whom = pick(d, group_of(d, node["whom"]))
    if whom.type.item:
        raise refusal(node["whom"], "Hands can be swapped with only one player.")
    with d.each(whom) as (inner, other):
        mine, theirs = (one_zone(d, node, hand_of(d, node, each), each) for each in (player_acting(d, node), other))
        kept = inner.let(node, ops.CONTENTS(mine))
        inner.emit(t.Move(d.span, ops.CONTENTS(theirs), mine), t.Move(d.span, kept, theirs))


@perform.means("control")
def _control(d: Discourse, node: Node) -> None:
    field, player = d.words.area("field"), player_acting(d, node)
    assert field
    with d.each(objects(d.but(is_about_play=True), node)) as (inner, card):
        if not any(zone.per for zone in field.zones):
            inner.emit(t.Assign(d.span, ops.CONTROLLER(card), player))
        for zone in (zone for zone in field.zones if zone.per and zone.per[0].name == "player"):
            indices = (ops.ZONE_INDEX(ops.ZONE_OF(card), type=each.type, about=each.name) for each in zone.per[1:])
            move = t.Move(d.span, several(card), Read(zone, (player, *indices), ZONE))
            inner.emit(t.If(d.span, ops.ZONE_IN(ops.ZONE_OF(card), about=zone), (move,)))


@perform.means("shuffle")
def _shuffle(d: Discourse, node: Node) -> None:
    place = place_of(d, node["z"]) if "z" in node and node["z"].means != "there" else Place(d.words.area("deck"))
    d.emit(t.Command(d.span, "shuffle", (one_zone(d, node, place, player_acting(d, node)),)))
