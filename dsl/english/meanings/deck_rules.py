"""Deck rules about which cards go together: bans, shared traits, totals, exemptions and conditions."""

from __future__ import annotations

from functools import partial

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Value
from ...tree import Expr, Read, number
from ...types import CARD
from ..discourse import Discourse, refusal
from ..groups import Bounds, Group, all_are, any_is, filtered, mapped
from ..selection import among, holds
from ..senses import amount_of, bounds_of, condition_of, group_of, make_rules, true_of
from .amounts import raw_stat, total
from .card_kinds import shares
from .deck_demands import (
    COPIES,
    KINDS,
    ban,
    copy_limits,
    counted_part,
    deck_rules_so_far,
    demand,
    demand_of_each,
    excuse,
    in_a_deck,
    limit_copies,
    whole_kind,
)


@condition_of.means("leader_is")
def _leader_is(d: Discourse, node: Node) -> Expr:
    return holds(d, group_of(d, node["kind"]), group_of(d, node["x"]).known or t.NOTHING)


@make_rules.means("singleton")
def _singleton(d: Discourse, node: Node) -> None:
    d = in_a_deck(d)
    group = group_of(d, node["kind"]).but(place=None) if "kind" in node else None
    traits: list[Value] = [node[name].value for name in ("a", "b") if name in node.parts]
    if traits in ([], [d.words.rules.built_in.name]):
        limit_copies(d, node, Bounds(None, number(1), node), group)
        return

    def is_alone(inside: Discourse, card: Expr) -> Expr:
        assert group
        alike = filtered(
            among(inside, group), lambda other: ops.all_of(*(shares(each, card, other) for each in traits))
        )
        return ops.AT_MOST(ops.COUNT(alike), number(1))

    demand_of_each(d, node, group, is_alone, COPIES)


@make_rules.means("banned")
def _banned(d: Discourse, node: Node) -> None:
    d = in_a_deck(d)
    ban(d, node, group_of(d, node["what"]), is_only="only" in node)


@make_rules.means("sharing")
def _sharing(d: Discourse, node: Node) -> None:
    d, trait = in_a_deck(d), node["a"].value
    group = whole_kind(d, node["what"]) if "what" in node else Group(CARD, node)

    def lacks_it(card: Expr) -> Expr:
        read = Read(trait, (card,), trait.type)
        return ops.EQUAL(ops.COUNT(read), number(0)) if trait.type.item else ops.is_none(read)

    group = group.where(lambda card: ops.negated(lacks_it(card)))
    d.gloss(node, f"a card with no {node['a'].words} is always allowed")
    if "leader" in node:
        leader = group_of(d, node["x"]).known or t.NOTHING
        demand_of_each(d, node, group, lambda _, card: shares(trait, card, leader), KINDS)
        return

    def one_in_common(inside: Discourse) -> Expr:
        cards = among(inside, group)
        words = ops.DISTINCT(mapped(cards, lambda card: Read(trait, (card,), trait.type)))
        if not trait.type.item:
            return ops.AT_MOST(ops.COUNT(words), number(1))
        common = any_is(words, lambda word: all_are(cards, lambda card: ops.IN(word, Read(trait, (card,), trait.type))))
        return ops.any_of(ops.EQUAL(ops.COUNT(cards), number(0)), common)

    demand(d, node, one_in_common)


@make_rules.means("all_are")
def _all_are(d: Discourse, node: Node) -> None:
    d = in_a_deck(d)
    if "deck" not in node.words.lower() and d.words.turn and "kind" not in node:
        raise refusal(node, "It is not clear whether this is about play, or about building a deck.", "Add “in a deck”.")

    def fits(inside: Discourse, card: Expr) -> Expr:
        found = (
            holds(inside, group_of(inside, node["kind"]), card)
            if "kind" in node
            else true_of(inside.but(subject=card), node.remade("predicate", "being", q=node["q"]), card)
            if "q" in node
            else true_of(inside.but(subject=card), node["p"], card)
        )
        return ops.negated(found) if "not" in node else found

    group = group_of(d, node["what"])
    if group.is_counted and (bounds := group.bounds):
        demand(d, node, lambda it: bounds.admits(ops.COUNT(filtered(among(it, group), partial(fits, it)))))
    else:
        demand_of_each(d, node, group, fits, KINDS)


@make_rules.means("total")
def _total(d: Discourse, node: Node) -> None:
    d, summed = in_a_deck(d), node["t"]

    def test(inside: Discourse) -> Expr:
        cards = counted_part(inside, summed.get("deck"))
        cards = among(inside.but(deck=cards), whole_kind(inside, summed["of"])) if "of" in summed else cards
        bounds = bounds_of(inside, node["q"]) if "q" in node else Bounds(None, amount_of(inside, node["n"]), node)
        if "average" in summed:
            having = ops.COUNT(filtered(cards, lambda card: ops.is_not_none(raw_stat(inside, summed["s"], card))))
            low = bounds.low and ops.MULTIPLY(bounds.low, having)
            bounds = Bounds(low, low if bounds.exact else bounds.high and ops.MULTIPLY(bounds.high, having), node)
        return bounds.admits(total(inside, summed["s"], cards))

    if "average" in summed and "q" in node and node["q"].means in ("more_than", "fewer_than"):
        raise refusal(node["q"], "An average is bounded by “at least” or “at most”.")
    demand(d, node, test)


@make_rules.means("exempt")
def _exempt(d: Discourse, node: Node) -> None:
    d, rule = in_a_deck(d), node.get("r")
    names = (
        [rule.value]
        if rule and rule.means == "rule_name"
        else [*copy_limits(d, only_general=False), COPIES, *[KINDS] * (not rule)]
    )
    if (
        rule
        and rule.means == "rule_name"
        and all(each.origin.name != rule.value or not each.each for each in deck_rules_so_far(d))
    ):
        raise refusal(rule, f"“{rule.words}” is not a deck rule that is tried on each card.")
    d.gloss(node, "from each limit on copies, and on kinds of card" * (rule is None))
    excuse(d, node, names, whole_kind(d, node["what"]))


@make_rules.means("excepting")
def _excepting(d: Discourse, node: Node) -> None:
    d = in_a_deck(d)
    spared = whole_kind(d, node["x"])
    assert d.deck
    rest = filtered(d.deck, lambda card: ops.negated(holds(d, spared, card)))
    make_rules(d.but(spared=spared, deck=rest), node["r"])


@make_rules.means("deck_if")
def _deck_if(d: Discourse, node: Node) -> None:
    sign = ops.negated if "not" in node else lambda test: test
    make_rules(
        in_a_deck(d).but(provisos=(*d.provisos, lambda inside: sign(condition_of(inside, node["c"])))), node["r"]
    )
