"""Turns bans, limits and points into deck rules, and lets a limit take the place of a lower one in the game's rules."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING

from .. import operations as ops
from .. import tree as t
from ..layers.stack import Layer, Rank
from ..listings import Ban, Entry, Limit, PointsList
from ..ruleset import Origin, Rule, RuleSet, Value
from ..types import BOOLEAN, CARD, NUMBER, NUMBERS, TEXT, list_of
from ..wording import counted
from . import functions
from .decks import deck_scope

if TYPE_CHECKING:
    from .checker import Checker

_MOST_NAMES_COMPARED = 8  # beyond that, a table with a row for each card is quicker
_MIRRORED = {ops.LESS: ops.GREATER, ops.AT_MOST: ops.AT_LEAST, ops.EQUAL: ops.EQUAL, ops.UNEQUAL: ops.UNEQUAL}
_MIRRORED |= {mirrored: name for name, mirrored in _MIRRORED.items()}
# The tests that cap `copies`, by holding or by failing, each with the test of whether a limit is past that cap.
_CAPS = {
    True: {ops.AT_MOST: ops.GREATER, ops.EQUAL: ops.GREATER, ops.LESS: ops.AT_LEAST},
    False: {ops.GREATER: ops.GREATER, ops.UNEQUAL: ops.GREATER, ops.AT_LEAST: ops.AT_LEAST},
}


def add_deck_limits(checker: Checker) -> None:
    rules = checker.rules
    listings, (cards, card) = rules.listings, rules.built_in.deck.variables[:2]
    for rule in rules.rules if listings.limits else ():
        if rule.kind == "forbid" and rule.target is rules.built_in.deck and rule.rank < Rank.CARD:
            raised = {name: limit.most for name, limit in listings.limits.items() if overrides(limit, rule, rules)}
            rule.condition = _yielding(rule.condition, raised, False, rules)
    pools: dict[Layer, list[Ban]] = {}
    for ban in listings.bans:
        if ban.kind == "ban":
            _add(rules, "ban", ban, "It is banned.", ops.all_of(picks(ban, rules), ops.negated(_lifted(ban, rules))))
        elif ban.kind == "only":
            pools.setdefault(ban.layer, []).append(ban)
    for pool in pools.values():
        allowed = ops.any_of(*(picks(each, rules) for each in pool), _lifted(pool[0], rules))
        _add(rules, "only", pool[0], "It is not in the legal pool.", ops.negated(allowed))
    for name, limit in listings.limits.items():
        copies = functions.copies(card, deck_scope(checker, limit.layer, "limit", limit.span))
        too_many = ops.all_of(_is_among([name], card, rules), ops.GREATER(copies, t.number(limit.most)))
        _add(rules, "limit", limit, f"A deck holds at most {limit.most} of it.", too_many)
    for points in listings.points:
        over = ops.GREATER(_spent(points, cards, rules), t.number(points.budget))
        says = f"A deck spends at most {counted(points.budget, 'point')}{f' on {points.name}' * bool(points.name)}."
        _add(rules, "points", points, says, over, each_card=False)


def picks(ban: Ban, rules: RuleSet) -> t.Expr:
    """Whether an entry picks out the deck event's `card`."""
    return ban.where or _is_among(ban.cards, rules.built_in.deck.variables[1], rules)


def _lifted(ban: Ban, rules: RuleSet) -> t.Expr:
    return ops.any_of(*(picks(other, rules) for other in rules.listings.bans if ban.is_lifted_by(other)))


def _is_among(names: Collection[str], card: t.Expr, rules: RuleSet) -> t.Expr:
    if len(names) > _MOST_NAMES_COMPARED:
        return ops.EQUAL(_looked_up(dict.fromkeys(names, 1), ops.FACE(card), rules), t.number(1))
    listed = ops.MAKE_LIST(*(t.Const(name, TEXT) for name in sorted(names)), type=list_of(TEXT))
    return ops.IN(t.Read(rules.built_in.name, (card,), TEXT), listed)


def _looked_up(numbers: Mapping[str, int], face: t.Expr, rules: RuleSet) -> t.Expr:
    return ops.LOOK_UP(face, about=tuple(numbers.get(card.name, 0) for card in rules.cards))


def _spent(points: PointsList, cards: t.Expr, rules: RuleSet) -> t.Expr:
    card, face = t.Var("card", CARD, never_none=True), t.Var("face", NUMBER, never_none=True)
    faces: t.Expr = t.Query("list", card, (cards, t.TRUE, ops.FACE(card)), NUMBERS)
    if points.per == "title":
        faces = ops.DISTINCT(faces)
    return ops.SUM(t.Query("list", face, (faces, t.TRUE, _looked_up(points.prices, face, rules)), NUMBERS))


def _add(rules: RuleSet, name: str, entry: Entry, says: str, broken: t.Expr, each_card: bool = True) -> None:
    layer, deck = entry.layer, rules.built_in.deck
    origin = Origin(name, layer.name, layer.rank, entry.span, says)
    order = (layer.rank, len(layer.builds_on), layer.name, entry.span.start)
    each = (t.Pick(deck.variables[1], deck.variables[0], entry.span),) * each_card
    rules.rules.append(Rule(origin, "forbid", deck, "game", Rank.LOCKED, Rank.LOCKED, order, broken, each))


def overrides(limit: Limit, rule: Rule, rules: RuleSet) -> bool:
    """Whether a limit has a later word than a deck rule, and than each layer that sets a number which it reads."""
    layers = {layer.name: layer for layer in rules.merged.layers}
    authors = (layers[origin.layer] for origin in _origins(rule, rules) if origin.layer in layers)
    return all(
        layer is limit.layer or layer.rank < limit.layer.rank or layer.name in limit.builds_on for layer in authors
    )


def _origins(rule: Rule, rules: RuleSet) -> Iterator[Origin]:
    yield rule.origin
    code, values = [rule.condition], set[Value]()
    for node in (node for expr in code for node in t.walk(expr)):
        if isinstance(node, t.Read) and isinstance(node.subject, Value) and node.subject not in values:
            values.add(node.subject)
            adjusting = [each for each in rules.rules if each.target is node.subject]
            code += [node.subject.body, *(each.operand for each in adjusting)]
            yield from (node.subject.origin, *(each.origin for each in adjusting))


def _yielding(test: t.Expr, limits: Mapping[str, int], must_hold: bool, rules: RuleSet) -> t.Expr:
    """A deck rule's test, with its caps on copies set aside for the cards whose limit is higher."""
    if isinstance(test, t.Query) and test.kind in ("any", "all"):
        source, where, by = test.args
        return t.Query(test.kind, test.var, (source, _yielding(where, limits, must_hold, rules), by), BOOLEAN)
    if isinstance(test, t.Op) and test.operation in (ops.AND, ops.OR, ops.NOT):
        return t.rebuilt(test, lambda part: _yielding(part, limits, must_hold != (test.operation is ops.NOT), rules))
    if isinstance(test, t.Op) and test.operation in _MIRRORED:
        for compare, (count, bound) in ((test.operation, test.args), (_MIRRORED[test.operation], test.args[::-1])):
            if compare in _CAPS[must_hold] and (card := functions.copied(count, rules)):
                is_higher = _CAPS[must_hold][compare](_looked_up(limits, ops.FACE(card), rules), bound)
                return ops.any_of(is_higher, test) if must_hold else ops.all_of(ops.negated(is_higher), test)
    return test
