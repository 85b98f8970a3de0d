"""Limits on how many cards, or how much of a total, a player or a card can have."""

from __future__ import annotations

from collections.abc import Iterator

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Event, Zone
from ...tree import Expr, Read, Var
from ...types import CARD, PLAYER, Type
from ..discourse import Discourse, refusal
from ..drafts import Head, new_rule, rule_of
from ..groups import Group, Place, any_is
from ..matching import item_of_words, takes_part
from ..selection import holds
from ..senses import amount_of, bounds_of, give_property, group_of, make_rules
from ..tallies import outside_setup, read
from ..terms import Way
from .amounts import belongings
from .frequencies import most_allowed
from .restrictions import forbid
from .totals import stored


@give_property.means("capacity")
def _capacity(d: Discourse, node: Node, subject: Node) -> None:
    """A card that would be one too many does not arrive, and a move that would bring it is not offered."""
    group, item, hand = group_of(d, node["what"]), item_of_words(subject), d.words.area("hand")
    most = most_allowed(group.bounds, "positive" in node) if group.bounds else None
    if most is None:
        raise refusal(node["what"], f"“{node['what'].words}” does not say how many.", "Say “more than”, with a number.")
    if d.words.rules.decks and group.place and group.place.area is d.words.area("deck"):
        raise refusal(node, "This is about building a deck.", "Say “A deck may contain at most …”.")
    zones = _held_in(d, node, group, item)
    group = group.but(place=Place(group.place.area)) if group.place else group  # it is the subject's own
    role = "hand" if hand and zones == hand.zones else "field"
    kinds = group.but(place=None, tests=() if group.home else group.tests)

    def overfills(cards: Expr, zone: Expr, when: Expr) -> Head:
        def head(inside: Discourse) -> Expr:
            holder = ops.ZONE_INDEX(zone, type=item, about=item.kind)
            held = belongings(inside, group.but(how="all"), holder, role)
            is_there = ops.any_of(*(ops.ZONE_IN(zone, about=each) for each in zones))
            is_new = any_is(cards, lambda card: ops.all_of(holds(inside, kinds, card), ops.negated(ops.IN(card, held))))
            is_full = ops.AT_LEAST(ops.COUNT(held), most)
            return ops.all_of(when, is_there, takes_part(inside, subject, holder), is_new, is_full)

        return head

    move = d.words.rules.built_in.move
    with new_rule(d, "forbid", move, overfills(move.variables[0], move.variables[2], outside_setup(d))):
        pass
    for event in (each for each in d.words.rules.events if each.kind in ("action", "event") and role != "hand"):
        for cards, zone, when in _arrivals(event, {}, t.TRUE, zones, ()):
            forbid(d, node, [Way(event)], Way(event), overfills(cards, zone, when))


@make_rules.means("room")
def _room(d: Discourse, node: Node) -> None:
    """As in "A player's hand can hold at most 7 cards"."""
    zone, cards = node["z"], node["what"]
    if cards.means != "described" or "p" not in zone:
        raise refusal(cards, f"“{cards.words}” does not say how many.")
    there = cards.remade("nominal", "narrowed", kind=cards["kind"], by=zone.remade("filter", "placed", z=zone))
    placed = cards.remade("cards", "described", *cards.flags, **cards.parts | {"kind": there})
    said = node.remade("property", "capacity", *["positive"] * ("not" not in node), what=placed)
    _capacity(d, said, zone.get("whose") or zone.remade("players", "people", "every"))


def _held_in(d: Discourse, node: Node, group: Group, item: Type) -> tuple[Zone, ...]:
    if item == CARD:
        return tuple(zone for zone in d.words.rules.zones if [each.name for each in zone.per] == ["card"])
    said = node.words.split()
    is_of_the_hand = "hold" in said or ("card" in group.flags and "control" not in said)
    usual = d.words.area("hand" if is_of_the_hand or not d.words.area("field") else "field")
    area = (group.place and group.place.area) or group.home or usual
    zones = tuple(zone for zone in area.zones if zone.per and zone.per[0].name == "player") if area else ()
    if not zones:
        raise refusal(node["what"], "It is not clear where a player keeps these.", "Say where, as in “in their hand”.")
    return zones


def _arrivals(
    event: Event, given: dict[Var, Expr], when: Expr, zones: tuple[Zone, ...], calling: tuple[Event, ...]
) -> Iterator[tuple[Expr, Expr, Expr]]:
    """The moves into some zones that a game event is sure to make: the cards, the zone, and on what condition."""
    known = set((calling or (event,))[0].variables)

    def inside(block: t.Block, when: Expr) -> Iterator[tuple[Expr, Expr, Expr]]:
        for statement in block:
            match statement:
                case t.Move(_, cards, zone) if any(
                    isinstance(each, Read) and each.subject in zones for each in t.walk(zone)
                ):
                    found = t.substitute(cards, given), t.substitute(zone, given), when
                    if all(set(t.free_variables(each)) <= known for each in found):
                        yield found
                case t.If(_, condition, then, otherwise) if not any(
                    getattr(ops.operation_of(each), "effect", "") == "chance" for each in t.walk(condition)
                ):
                    yield from inside(then, ops.all_of(when, t.substitute(condition, given)))
                    yield from inside(otherwise, ops.all_of(when, ops.negated(t.substitute(condition, given))))
                case t.Invoke(_, called, arguments) if called not in (event, *calling):
                    passed = {
                        var: t.substitute(each, given) for var, each in zip(called.variables, arguments, strict=False)
                    }
                    yield from _arrivals(called, passed, when, zones, (*calling, event))

    return inside(event.body, when)


@give_property.means("ceiling")
def _ceiling(d: Discourse, node: Node, subject: Node) -> None:
    counter, owner = stored(node["s"]), Var("owner", item_of_words(subject), never_none=True)
    most = most_allowed(bounds_of(d, node["q"]), is_permitted=False) if "q" in node else amount_of(d, node["n"])
    if most is None or counter.per[0].type != owner.type:
        raise refusal(node["s"], f"A {owner.type.noun} has no {node['s'].words}.")

    def is_over(inside: Discourse) -> Expr:
        return ops.all_of(ops.GREATER(read(counter, owner), most), takes_part(inside, subject, owner))

    with new_rule(d, "whenever", None, is_over) as inside:
        rule = rule_of(inside)
        rule.each = (t.Pick(owner, ops.PLAYERS_LEFT() if owner.type == PLAYER else ops.CARDS_IN_GAME(), d.span),)
        rule.body += (t.Assign(d.span, read(counter, owner), most),)
