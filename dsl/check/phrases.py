"""Expands the phrases of card text into the code that they stand for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from .. import parser
from .. import syntax as s
from ..cardtext.patterns import VALUE_CATEGORIES, Match
from ..diagnostics import fault
from ..reading.nodes import Text
from ..tree import Assign, Const, Expr, Statement, Var
from ..types import BOOLEAN, CARD, CARD_TEXT, CARDS, NUMBER, PLAYER, PLAYERS, ZONE
from . import expressions, statements
from .scope import Scope

_TYPES = dict(zip(VALUE_CATEGORIES, (NUMBER, PLAYER, PLAYERS, CARD, CARDS, ZONE, BOOLEAN), strict=True))
_PRONOUNS = {CARD: "it", PLAYER: "them"}
Filler = Match | s.Expression | Text


def value(filler: Filler, scope: Scope, hole: s.Name) -> Expr:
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
    yield from _steps(match, scope.for_phrase(match))


def _steps(match: Match, scope: Scope) -> Iterator[Statement]:
    """A phrase's `cost` joins that of its ability, so that its targets are chosen before anyone responds."""
    fields = match.pattern.fragments[0]
    if scope.cost is None or scope.in_cost:
        yield from statements.cost(fields.text("cost"), scope)
    else:
        scope.cost.extend(statements.cost(fields.text("cost"), scope))
    yield from statements.code(fields.text("do"), scope)


def prepare(match: Match, scope: Scope) -> Iterator[Statement]:
    """Make the choices and rolls that a phrase's holes call for, once each, and keep their results."""
    for filler in match.holes.values():
        if isinstance(filler, s.Dice):
            yield _settle(filler, expressions.infer(filler, scope.with_chance()), scope)
        elif isinstance(filler, Match) and filler.pattern.category != "effect":
            early = scope.cost is not None and not scope.in_cost and "cost" in filler.pattern.fragments[0]
            if early and filler.pattern.category in _TYPES:  # what a target is chosen from is settled with it
                assert scope.cost is not None
                scope.cost.extend(list(prepare(filler, replace(scope, in_cost=True))))
            else:
                yield from prepare(filler, scope)
            if _has_steps(filler):
                own = scope.for_phrase(filler).with_chance()
                yield from _steps(filler, own)
                settled = _settle(filler, _named(filler, own), scope)
                yield settled
                if (pronoun := _PRONOUNS.get(settled.target.type)) and scope.rule_scope:
                    scope.rule_scope.names[pronoun] = settled.target
                    scope.pronouns.append(settled)


def _settle(filler: Filler, result: Expr, scope: Scope) -> Assign:
    var = scope.settled[id(filler)] = Var("hole", result.type)
    return Assign(filler.span, var, result)
