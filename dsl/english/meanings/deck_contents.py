"""Deck rules about how many cards a deck holds, in all or of some kind."""

from __future__ import annotations

from ... import operations as ops
from ...cardtext.constructs import Node
from ...ruleset import Attribute
from ...tree import Const, Expr, Read, number
from ...types import CARD, list_of
from ..discourse import Discourse, refusal, timeless
from ..groups import Bounds, Group, all_are, filtered, mapped
from ..selection import among
from ..senses import amount_of, bounds_of, condition_of, group_of, make_rules, narrowed
from .amounts import bounded, total
from .card_kinds import is_highest
from .deck_demands import (
    COPIES,
    KINDS,
    ban,
    copy_limits,
    count_of,
    counted_part,
    demand,
    demanded,
    excuse,
    in_a_deck,
    limit_copies,
    main_section,
    sizes_superseded,
    whole_kind,
)

_FRACTIONS = {"half": 2, "third": 3, "quarter": 4}


def _about_a_deck(d: Discourse, node: Node) -> Discourse:
    decks = node.get("deck")
    if decks is None:
        return d
    is_demand = not node.flags & {"may", "not"} and ("v" not in node or d.provisos)
    d.gloss(decks, "in their deck" * ("builder" in decks and "deck" not in node.words.lower()))
    is_plain = (
        node["what"].means != "stock"
        or is_demand
        or any("copies" in each for each in node["what"].walk())
        or "deck" in node.words.lower()
        or ("v" in node and node["v"].words.lower() in ("contain", "include", "run", "use", "bring"))
    )
    if "builder" in decks and not is_plain:
        raise refusal(
            node, "It is not clear whether this is about play, or about building a deck.", "Start with “A deck”."
        )
    if "what" in decks:
        return d.but(provisos=(*d.provisos, lambda inside: deck_has(inside, decks, decks["what"])))
    return d


@make_rules.means("contains")
def _contains(d: Discourse, node: Node) -> None:
    if "outnumbering" in node:
        more = node.remade("comparative", "comparative", "more")
        node = node.remade(node.category, "contains", what=node.remade("stock", "outnumber", c=more, **node.parts))
    d, stock = _about_a_deck(in_a_deck(d), node), node["what"]
    if "bare" in node:
        node = _without_a_subject(d, node, stock)
    if "whole" in stock:
        node = node.remade(node.category, node.means, *node.flags, what=stock, deck=_with_section(d, stock))
    if stock.means == "copies":
        limit_copies(d, node, bounds_of(d, stock["q"]), group_of(d, stock["kind"]) if "kind" in stock else None)
    elif stock.means != "stock":
        demand(d, node, lambda inside: _compared(inside, node, stock))
    elif "n" in stock and "kind" not in stock:
        size = amount_of(d, stock["n"])
        _size(d, node, Bounds(None, size, stock) if "excess" in stock else Bounds(size, None, stock))
    else:
        group = _stock(d, stock)
        is_together = "not" in node and group.parts and group.node.words.lower().startswith("both")
        if is_together:
            demand(d, node, lambda inside: ops.negated(deck_has(inside, node.get("deck"), stock)))
        for part in () if is_together else group.parts or [group]:
            _so_many(d, node, part)


def _without_a_subject(d: Discourse, node: Node, stock: Node) -> Node:
    """As in "At most 10 Spells." or "No Armor."."""
    if (
        d.is_card
        or (d.words.turn and not d.words.rules.decks)
        or not ("v" in node or stock.mentions("number", "nought"))
    ):
        raise timeless(node)
    if "v" in node and "playing" in node["v"] and not stock.mentions("at_least", "at_most", "between"):
        raise timeless(node)
    d.gloss(node, "in each deck" * ("deck" not in node.words.lower()))
    return node.remade(node.category, node.means, *node.flags, *["may"] * (stock.means == "copies"), **node.parts)


def _with_section(d: Discourse, stock: Node) -> Node:
    main = stock.remade("section", "section", value=main_section(d))
    return stock.remade("decks", "decks", section=main, other=stock["section"])


@make_rules.means("emptiness")
def _emptiness(d: Discourse, node: Node) -> None:
    part = node if "section" in node else node["deck"]
    if "section" not in part.parts:
        raise refusal(node, "Only a part of a deck can be empty.", "Name the part.")
    demand(in_a_deck(d), node, lambda inside: ops.EQUAL(ops.COUNT(counted_part(inside, part)), number(0)))


def _stock(d: Discourse, stock: Node) -> Group:
    if "ranged" in stock:
        bounds = Bounds(amount_of(d, stock["n"]), amount_of(d, stock["m"]), stock)
        return group_of(d, stock["kind"]).but(how="some", bounds=bounds)
    if "beyond" in stock:
        return group_of(d, stock["kind"]).but(how="some", bounds=bounded(stock["b"], amount_of(d, stock["n"]), d))
    return group_of(d, stock["x"])


def _so_many(d: Discourse, node: Node, group: Group) -> None:
    bounds = group.bounds
    is_unlimited = bounds is not None and "any" in bounds.node
    if is_unlimited or (bounds is None and node.flags >= {"may"} and "only" not in node):
        names = [*copy_limits(d, only_general=False), COPIES] if is_unlimited else [KINDS]
        excuse(d, node, names, group)
    elif bounds is None and "only" in node:
        ban(d, node, group, is_only=True)
    elif group.how == "none" and group.is_plain:
        _size(d, node, Bounds(None, number(0), node))
    elif group.how == "none" or ("not" in node and (bounds is None or bounds.is_article)):
        ban(d, node, group.but(how="all"))
    elif len(group.names) == 1 and len(group.tests) == 1 and bounds and (wanted := demanded(node, bounds)).low is None:
        limit_copies(d, node.remade(node.category, node.means), wanted, group)
    elif group.is_plain and bounds and "different" not in group.flags:
        _size(
            d, node, demanded(node.remade(node.category, node.means, *node.flags, *["may"] * ("only" in node)), bounds)
        )
    else:
        wanted = demanded(node, bounds) if bounds else Bounds(number(1), None, node)
        demand(d, node, lambda inside: _scaled(inside, wanted).admits(count_of(inside, node.get("deck"), group)))


def _scaled(d: Discourse, bounds: Bounds) -> Bounds:
    if d.scale is None:
        return bounds
    factor = ops.COUNT(among(d, group_of(d, d.scale)))
    low = bounds.low and ops.MULTIPLY(bounds.low, factor)
    return Bounds(low, low if bounds.exact else bounds.high and ops.MULTIPLY(bounds.high, factor), bounds.node)


def deck_has(d: Discourse, decks: Node | None, stock: Node) -> Expr:
    if stock.means != "stock":
        raise refusal(stock, f"“{stock.words}” cannot be a condition.", "Name some cards.")

    def has(group: Group) -> Expr:
        if group.parts:
            return (ops.any_of if "either" in group.flags else ops.all_of)(*map(has, group.parts))
        bounds = group.bounds if group.bounds and not group.bounds.is_article else Bounds(number(1), None, stock)
        return bounds.admits(count_of(d, decks, group))

    return has(_stock(d, stock))


@condition_of.means("contains")
def _deck_has(d: Discourse, node: Node) -> Expr:
    return deck_has(d, node["deck"], node["what"])


def _size(d: Discourse, node: Node, bounds: Bounds) -> None:
    cards = counted_part(d, node.get("deck"), is_size=True)
    if d.scale is None and d.spared is None:
        excuse(d, node, sizes_superseded(d, cards, bounds))
    if not d.is_card:
        demand(d, node, lambda inside: _scaled(inside, bounds).admits(ops.COUNT(cards)))


@make_rules.means("deck_size")
def _deck_size(d: Discourse, node: Node) -> None:
    _size(in_a_deck(d), node, demanded(node, bounds_of(d, node["q"])))


@make_rules.means("appearing")
def _appearing(d: Discourse, node: Node) -> None:
    bounds = bounds_of(d, node["q"]) if "q" in node else Bounds(None, number(1), node)
    limit_copies(in_a_deck(d), node, bounds, group_of(d, node["kind"]))


@make_rules.means("limited")
def _limited(d: Discourse, node: Node) -> None:
    d = in_a_deck(d)
    bounds = bounds_of(d, node["q"]) if "q" in node else Bounds(None, number(1), node)
    group = whole_kind(d, node["what"])
    if (
        not all(part.names for part in group.parts or [group])
        and not {"copy", "copies", "each"} & set(node.words.split())
        and "q" in node
    ):
        demand(
            d, node, lambda inside: demanded(node.remade("", "", "may"), bounds).admits(count_of(inside, None, group))
        )
    else:
        limit_copies(d, node, bounds, group)


def _compared(d: Discourse, node: Node, stock: Node) -> Expr:
    decks = node.get("deck")
    if stock.means == "outnumber":
        first, second = (count_of(d, decks, group_of(d, stock[name])) for name in ("a", "b"))
        second = ops.MULTIPLY(second, number(2)) if "twice" in stock else second
        found = (
            ops.EQUAL
            if "equal" in stock
            else ops.AT_LEAST
            if "level" in stock
            else ops.GREATER
            if is_highest(stock)
            else ops.LESS
        )(first, second)
        return ops.negated(found) if "not" in node else found
    wanted = demanded(node, bounds_of(d, stock["q"]))
    if stock.means == "spending":
        return wanted.admits(total(d, stock["s"], counted_part(d, decks)))
    trait, group = stock["a"].value, group_of(d, stock["kind"]) if "kind" in stock else Group(CARD, stock)
    if stock.means == "variety":
        having = among(d.but(deck=counted_part(d, decks)), group)
        words = ops.DISTINCT(mapped(having, lambda card: Read(trait, (card,), trait.type)))
        return wanted.admits(ops.COUNT(filtered(words, ops.is_not_none)))
    printed = sorted(
        {
            word
            for card in d.words.rules.cards
            if group.could_be(card)
            for word in _words(card.attributes.get(trait.origin.name))
        }
    )
    kind = trait.type.item or trait.type

    def enough(word: Expr) -> Expr:
        def has_it(card: Expr) -> Expr:
            read = Read(trait, (card,), trait.type)
            return ops.IN(word, read) if trait.type.item else ops.EQUAL(read, word)

        return wanted.admits(count_of(d, decks, group.where(has_it)))

    return all_are(ops.MAKE_LIST(*(Const(word, kind) for word in printed), type=list_of(kind)), enough)


def _words(printed: Attribute) -> tuple[int | str, ...]:
    return printed if isinstance(printed, tuple) else () if printed is None else (printed,)


@make_rules.means("number_in_deck")
def _number_in_deck(d: Discourse, node: Node) -> None:
    if "deck" not in node["kind"].words.lower() and not ("together" in node and d.words.rules.decks):
        raise refusal(node, "It is not clear whether this is about play, or about building a deck.", "Add “in a deck”.")

    def test(inside: Discourse) -> Expr:
        bounds = bounds_of(inside, node["q"]) if "q" in node else Bounds(None, amount_of(inside, node["n"]), node)
        return bounds.admits(count_of(inside, None, group_of(inside, node["kind"])))

    demand(in_a_deck(d), node, test)


@make_rules.means("apart")
def _apart(d: Discourse, node: Node) -> None:
    """Of "Melee and Ranged Weapons", the noun goes with both."""

    def has(inside: Discourse, name: str) -> Expr:
        group = group_of(inside, node[name])
        group = narrowed(inside, node[name], group_of(inside, node["kind"])) if "kind" in node else group
        return ops.GREATER(count_of(inside, node.get("deck"), group), number(0))

    demand(in_a_deck(d), node, lambda inside: ops.negated(ops.all_of(has(inside, "a"), has(inside, "b"))))


@make_rules.means("share_of")
def _share_of(d: Discourse, node: Node) -> None:
    d, part = in_a_deck(d), node["part"]
    over, under = (
        (part["n"].value, 100) if "n" in part else (1, next(_FRACTIONS[word] for word in _FRACTIONS if word in part))
    )

    def test(inside: Discourse) -> Expr:
        share = ops.MULTIPLY(count_of(inside, node.get("deck"), group_of(inside, node["kind"])), number(under))
        whole = ops.MULTIPLY(ops.COUNT(counted_part(inside, node.get("deck"))), number(over))
        is_most = "most" in part or ("at least" not in part.words.lower() and "must" not in node.words.split())
        return (ops.AT_MOST if is_most else ops.AT_LEAST)(share, whole)

    demand(d, node, test)


@make_rules.means("deck_scaled")
def _deck_scaled(d: Discourse, node: Node) -> None:
    if node["r"].means != "contains" or node["r"]["what"].means != "stock" or not node["r"].mentions("number", "one"):
        raise refusal(node["r"], f"“{node['r'].words}” has no number to multiply.")
    make_rules(in_a_deck(d).but(scale=node["kind"]), node["r"])
