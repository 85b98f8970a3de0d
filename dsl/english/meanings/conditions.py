"""Conditions: how many of a subject a predicate is true of, comparisons, and what a place holds."""

from __future__ import annotations

from ... import operations as ops
from ...cardtext.constructs import Node
from ...tree import Expr, number
from ...types import PLAYER
from ..discourse import Discourse, if_there, refusal
from ..groups import Group, Place, all_are, filtered
from ..selection import among, contents, holds, is_anyone, named
from ..senses import amount_of, condition_of, group_of, narrowed, place_of, true_of
from ..terms import Test
from .amounts import bounds_to_test, number_of
from .card_kinds import may_have_left


@condition_of.means("phrase")
def _phrase(d: Discourse, node: Node) -> Expr:
    return d.host.phrase_value(d, node)


@condition_of.means("all_hold", "any_holds")
def _joined(d: Discourse, node: Node) -> Expr:
    join = ops.all_of if node.means == "all_hold" else ops.any_of
    return join(condition_of(d, node["a"]), condition_of(d, node["b"]))


@condition_of.means("predicated")
def _predicated(d: Discourse, node: Node) -> Expr:
    def test(each: Expr) -> Expr:
        tests = [true_of(d.but(subject=each), node[name], each) for name in ("p", "other") if name in node.parts]
        return ops.any_of(*tests) if "else" in node else ops.all_of(*tests)

    is_counter = any(each.category == "stat" and each.value.counter for each in node["p"].walk())
    group = group_of(d.but(is_about_play=is_counter or node["p"].means == "has_done"), node["who"])
    d.gloss(node["who"], "each of them" * ("side" in group.flags and group.how == "all"))
    return quantified(d, group.but(flags=group.flags | {"anywhere"}) if may_have_left(d, node["p"]) else group, test)


def quantified(d: Discourse, group: Group, test: Test) -> Expr:
    if group.parts:
        join = ops.any_of if "either" in group.flags else ops.all_of
        return join(*(quantified(d, part, test) for part in group.parts))
    if d.anyone is not None and is_anyone(d, group):
        d.mention(d.anyone, f"that {group.item.noun}", group.kinds)
        return ops.all_of(holds(d, group, d.anyone), test(d.anyone))
    if group.how in ("target", "random") or (group.single and group.how == "all"):
        known = named(d, group)
        if known.type == PLAYER and known is not d.you and not d.memory.settled.get(group.node):
            d.mention(known, group.node.words)
        return all_are(known, test) if known.type.item else if_there(known, test(known))
    things, known_before = among(d, group), len(d.memory.referents)
    passing = filtered(things, test)
    del d.memory.referents[known_before:]
    if group.how == "all":
        return ops.all_of(ops.GREATER(ops.COUNT(things), number(0)), ops.EQUAL(ops.COUNT(passing), ops.COUNT(things)))
    if group.item == PLAYER and group.how == "some":
        d.mention(passing, "each player of whom that is true")
    return enough_of(d, group, number_of(d, group, passing))


def enough_of(d: Discourse, group: Group, count: Expr, is_floor: bool = False) -> Expr:
    """Whether there are as many as a noun phrase says. "A card" is at least one."""
    bounds = group.bounds
    if group.how == "none":
        return ops.EQUAL(count, number(0))
    if bounds is None or bounds.is_article:
        return ops.GREATER(count, number(0))
    if bounds.exact is not None and "strictly" not in bounds.node and "only" not in bounds.node:
        is_floor = is_floor or d.is_reaching
        d.gloss(bounds.node, "or more" if is_floor else "exactly")
        return ops.AT_LEAST(count, bounds.exact) if is_floor else bounds.admits(count)
    return bounds.admits(count)


@condition_of.means("comparing")
def _comparing(d: Discourse, node: Node) -> Expr:
    amount = amount_of(d, node["a"]) if "a" in node else _last_roll(d, node)
    bounds = bounds_to_test(d, node["q"])
    if bounds.exact is not None and "falling" in node:
        return ops.AT_MOST(amount, bounds.exact)
    if bounds.exact is not None and "reaches" in node.words.split():
        return ops.AT_LEAST(amount, bounds.exact)
    return bounds.admits(amount)


def _last_roll(d: Discourse, node: Node) -> Expr:
    rolls = [each for each in d.memory.referents if each.words == "the roll"]
    if not rolls:
        raise refusal(node, "No die has been rolled yet.", "Start with “Roll a d6.”")
    return rolls[-1].expr


@condition_of.means("on_a_roll")
def _on_a_roll(d: Discourse, node: Node) -> Expr:
    return bounds_to_test(d, node["q"]).admits(_last_roll(d, node))


@condition_of.means("coin")
def _coin(d: Discourse, node: Node) -> Expr:
    if d.memory.coin is None:
        raise refusal(node, "No coin has been flipped yet.", "Start with “Flip a coin.”")
    return ops.EQUAL(d.memory.coin, number(1 if "heads" in node else 2))


@condition_of.means("there_are")
def _there_are(d: Discourse, node: Node) -> Expr:
    def enough(group: Group) -> Expr:
        if group.parts and group.how == "all":
            return ops.all_of(*map(enough, group.parts))
        inside = contents(d, place_of(d, node["z"])) if "z" in node else None
        cards = among(d, group, Place(None, shown=inside) if inside else None)
        cards = filtered(cards, lambda card: ops.IN(card, inside)) if inside and group.known else cards
        return enough_of(d, group, number_of(d, group, cards))

    found = enough(group_of(d, node["x"]))
    return ops.negated(found) if "not" in node else found


@condition_of.means("so_far")
def _so_far(d: Discourse, node: Node) -> Expr:
    group = group_of(d, node["x"])
    done = narrowed(d, node.remade("filter", "history", v=node["v"]), group.but(flags=group.flags | {"anywhere"}))
    return enough_of(d, group, ops.COUNT(among(d, done)), is_floor=True)


@condition_of.means("empty")
def _empty(d: Discourse, node: Node) -> Expr:
    place = place_of(d, node["z"])
    compare = ops.UNEQUAL if "not" in node else ops.EQUAL
    if place.owners and place.owners.how == "some":
        return quantified(d, place.owners, lambda player: compare(ops.COUNT(_contents_of(d, place, player)), number(0)))
    return compare(ops.COUNT(contents(d, place)), number(0))


def _contents_of(d: Discourse, place: Place, player: Expr) -> Expr:
    assert place.owners
    return contents(d, Place(place.area, Group(PLAYER, place.owners.node, known=player)))
