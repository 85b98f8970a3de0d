"""Expands the phrases of card text into the code that they stand for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from .. import parser
from .. import syntax as s
from ..cardtext.patterns import VALUE_CATEGORIES, Match
from ..diagnostics import fault
from ..reading.nodes import Text
from ..tree import Assign, Const, Expr, Op, Statement, Var, walk
from ..types import BOOLEAN, CARD, CARD_TEXT, CARDS, NUMBER, PLAYER, PLAYERS, ZONE
from . import expressions, statements
from .scope import Scope

_TYPES = dict(zip(VALUE_CATEGORIES, (NUMBER, PLAYER, PLAYERS, CARD, CARDS, ZONE, BOOLEAN), strict=True))
_PRONOUNS = {CARD: "it", PLAYER: "them"}
Filler = Match | s.Expression | Text


def value(filler: Filler, scope: Scope, hole: s.Name) -> Expr:
    found = _value(filler, scope, hole)
    return expressions.convert(found, _TYPES[filler.fills], hole.span) if isinstance(filler, Match) else found


def _value(filler: Filler, scope: Scope, hole: s.Name) -> Expr:
    if id(filler) in scope.settled:
        return scope.settled[id(filler)]
    if isinstance(filler, Text):
        return Const((scope.checker.quoted_text(filler),), CARD_TEXT)
    if isinstance(filler, s.Expression):
        return expressions.infer(filler, scope)
    if filler.pattern.category not in _TYPES:
        help = "Put an effect on a line of its own, and a rule or a duration in a `start`."
        raise fault("type", f"`{hole.id}` names no value.", hole.span, help)
    if _has_steps(filler):
        help = "Use it in a sentence that does something once, not in one that is always true."
        raise fault("misplaced", f"`{filler.span.text}` involves a choice or an act.", filler.span, help)
    return _named(filler, scope.for_phrase(filler))


def _named(match: Match, scope: Scope) -> Expr:
    category = match.pattern.category
    return expressions.check(parser.expression(match.pattern.fragments[0].required(category)), scope, _TYPES[category])


def _has_steps(match: Match) -> bool:
    return match.pattern.category in _TYPES and bool({"do", "cost"} & match.pattern.fragments[0].keys())


def effect(match: Match, scope: Scope, hole: s.Name | None = None) -> Iterator[Statement]:
    if hole and match.pattern.category != "effect":
        raise fault("type", f"`{hole.id}` is not an effect.", hole.span, f"Declare it as `{{{hole.id}:effect}}`.")
    scope = replace(scope, settled=dict(scope.settled))
    yield from prepare(match, scope)
    own, fields = scope.for_phrase(match), match.pattern.fragments[0]
    yield from _into_cost(statements.cost(fields.text("cost"), own), scope)
    yield from statements.code(fields.text("do"), own)


def _into_cost(steps: Iterable[Statement], scope: Scope) -> list[Statement]:
    """A phrase's `cost` joins that of its ability, so that its targets are chosen before anyone responds.

    Returns the steps that stay where they are, because there is no such cost to join.
    """
    steps = list(steps)
    if scope.cost is None or scope.in_cost:
        return steps
    scope.cost += steps
    return []


def prepare(match: Match, scope: Scope, early: bool = False) -> Iterator[Statement]:
    """Make the choices and rolls that a phrase's holes call for, once each, and keep their results.

    Whatever a `cost` could read is made `early`, as part of the cost.
    """
    early = early or "cost" in match.pattern.fragments[0]
    for filler in match.holes.values():
        if isinstance(filler, s.Dice):
            rolled = [_settle(filler, expressions.infer(filler, scope.with_chance()), scope)]
            yield from _into_cost(rolled, scope) if early else rolled
        elif isinstance(filler, Match) and filler.pattern.category != "effect":
            yield from prepare(filler, scope, early)
            if _has_steps(filler):
                yield from _choose(filler, scope, early)


def _choose(match: Match, scope: Scope, early: bool) -> Iterator[Statement]:
    own, fields = scope.for_phrase(match).with_chance(), match.pattern.fragments[0]
    yield from _into_cost(statements.cost(fields.text("cost"), own), scope)
    steps = statements.code(fields.text("do"), own)
    settled = _settle(match, _named(match, own), scope)
    if early or not steps:
        stays = _into_cost([*steps, settled], scope)
        # A target is read again when the effect happens, since a response may have changed it.
        is_random = any(
            isinstance(node, Op) and node.name.startswith(("roll", "random")) for node in walk(settled.value)
        )
        yield from stays or [settled] * (not is_random)
    else:
        yield from (*steps, settled)
    if (pronoun := _PRONOUNS.get(settled.target.type)) and scope.rule_scope:
        scope.rule_scope.names[pronoun] = settled.target
        scope.pronouns.append(settled)


def _settle(filler: Filler, result: Expr, scope: Scope) -> Assign:
    var = scope.settled[id(filler)] = Var("hole", result.type)
    return Assign(filler.span, var, result)
