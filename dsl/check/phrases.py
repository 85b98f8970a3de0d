"""Expands the phrases of card text into the code that they stand for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from .. import operations as ops
from .. import parser
from .. import syntax as s
from ..cardtext.patterns import VALUE_CATEGORIES, Borrowed, Filler, Match
from ..diagnostics import fault
from ..reading.nodes import Fields, Text
from ..tree import Assign, Block, Choose, Command, Const, Expr, If, Op, Statement, Var, walk
from ..types import BOOLEAN, CARD, CARD_TEXT, CARDS, NUMBER, PLAYER, PLAYERS, ZONE
from . import expressions
from .scope import Scope

_TYPES = dict(zip(VALUE_CATEGORIES, (NUMBER, PLAYER, PLAYERS, CARD, CARDS, ZONE, BOOLEAN), strict=True))
_PRONOUNS = {CARD: "it", PLAYER: "them"}


def value(filler: Filler, scope: Scope, hole: s.Name) -> Expr:
    found = _value(filler, scope, hole)
    if isinstance(filler, Match | Borrowed):
        return expressions.convert(found, _TYPES[filler.fills], hole.span)
    return found


def _value(filler: Filler, scope: Scope, hole: s.Name) -> Expr:
    if id(filler) in scope.settled:
        return scope.settled[id(filler)]
    if isinstance(filler, Text):
        return Const((scope.checker.quoted_text(filler),), CARD_TEXT)
    if isinstance(filler, s.Expression):
        return expressions.infer(filler, scope)
    if filler.fills not in _TYPES:
        help = "Put an effect on a line of its own, and a rule or a duration in a `start`."
        raise fault("type", f"`{hole.id}` names no value.", hole.span, help)
    if isinstance(filler, Borrowed):
        return scope.checker.english.value(filler, scope, may_choose=False)[1]
    if _has_steps(filler):
        help = "Use it in a sentence that does something once, not in one that is always true."
        raise fault("misplaced", f"`{filler.span.text}` involves a choice or an act.", filler.span, help)
    return _named(filler, scope.for_phrase(filler))


def _named(match: Match, scope: Scope) -> Expr:
    category = match.pattern.category
    return expressions.check(parser.expression(match.pattern.fragments[0].required(category)), scope, _TYPES[category])


def _has_steps(match: Match) -> bool:
    return match.pattern.category in _TYPES and bool({"do", "cost"} & match.pattern.fragments[0].keys())


def effect(match: Match | Borrowed, scope: Scope, hole: s.Name | None = None) -> Iterator[Statement]:
    if hole and match.fills != "effect":
        raise fault("type", f"`{hole.id}` is not an effect.", hole.span, f"Declare it as `{{{hole.id}:effect}}`.")
    if isinstance(match, Borrowed):
        yield from scope.checker.english.effects([match.node], scope)
        return
    scope = replace(scope, settled=dict(scope.settled))
    own, fields = scope.for_phrase(match), match.pattern.fragments[0]
    steps = [*prepare(match, scope), *_into_cost(scope.checker.cost(fields.text("cost"), own), scope)]
    guarded = tuple(scope.checker.code(fields.text("do"), own))
    _pass_on(fields, own, scope)
    for step in reversed(steps):  # with no ability to pay for, a cost that fails skips the rest of its sentence
        guarded = _guarding(step, guarded) if scope.cost is None and not scope.in_cost else (step, *guarded)
    yield from guarded


def _pass_on(fields: Fields, own: Scope, scope: Scope) -> None:
    """A later sentence's "it" or "they" is what this phrase's code has called `it` or `them`."""
    for kind, pronoun in _PRONOUNS.items():
        var = own.names.get(pronoun)
        if isinstance(var, Var) and kind in (var.type, var.type.item) and scope.rule_scope:
            scope.rule_scope.names[pronoun] = var
            scope.pronouns.append(Assign(fields.span, var, Const(None, var.type)))


def _guarding(step: Statement, rest: Block) -> Block:
    match step:
        case Command(span, "require", (condition,)):
            return (If(span, condition, rest),)
        case Command(span, "pay", (amount, counter)):
            return (If(span, ops.AT_LEAST(counter, amount), (step, *rest)),)
        case Choose(span, _, pick, False) if pick.sizes is None:
            return step, If(span, ops.is_not_none(pick.var), rest)
    return step, *rest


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

    Whatever a `cost` reads is made `early`, as part of the cost.
    """
    read_by_cost = re.findall(r"\w+", match.pattern.fragments[0].text("cost") or "")
    for name, filler in match.holes.items():
        if isinstance(filler, Borrowed) and filler.is_bare and match.pattern.category == "effect":
            raise fault("unknown-text", "This does not say which cards.", filler.node.span, "Say where they are.")
        yield from prepare_filler(filler, scope, early or name in read_by_cost)


def prepare_filler(filler: Filler, scope: Scope, early: bool = False) -> Iterator[Statement]:
    if isinstance(filler, s.Dice):
        rolled = [_settle(filler, expressions.infer(filler, scope.with_chance()), scope)]
        yield from _into_cost(rolled, scope) if early else rolled
    elif isinstance(filler, Borrowed) and filler.fills in _TYPES:
        steps, scope.settled[id(filler)] = scope.checker.english.value(filler, scope, may_choose=True)
        is_repeatable = all(isinstance(step, Assign) and not _is_random(step) for step in steps)
        yield from _into_cost(steps, scope) or (steps if is_repeatable else ()) if early else steps
    elif isinstance(filler, Match) and filler.pattern.category != "effect":
        yield from prepare(filler, scope, early)
        if _has_steps(filler):
            yield from _choose(filler, scope, early)


def _is_random(step: Assign) -> bool:
    return any(isinstance(node, Op) and node.operation.effect == "chance" for node in walk(step.value))


def _choose(match: Match, scope: Scope, early: bool) -> Iterator[Statement]:
    own, fields = scope.for_phrase(match).with_chance(), match.pattern.fragments[0]
    yield from _into_cost(scope.checker.cost(fields.text("cost"), own), scope)
    steps = scope.checker.code(fields.text("do"), own)
    settled = _settle(match, _named(match, own), scope)
    if early or ("cost" in fields and not steps and not _waits(match)):
        stays = _into_cost([*steps, settled], scope)
        # A target is read again when the effect happens, since a response may have changed it.
        yield from stays or ([] if _is_random(settled) else [settled])
    else:
        yield from (*steps, settled)
    if (pronoun := _PRONOUNS.get(settled.target.type)) and scope.rule_scope:
        scope.rule_scope.names[pronoun] = settled.target
        scope.pronouns.append(settled)


def _waits(match: Match) -> bool:
    """Whether what a phrase names may depend on a hole that is settled only when the effect happens."""
    written = re.findall(r"\w+", match.pattern.fragments[0].required(match.pattern.category))
    return any(name in written for name in match.holes)


def _settle(filler: Match | s.Dice, result: Expr, scope: Scope) -> Assign:
    var = scope.settled[id(filler)] = Var("hole", result.type)
    return Assign(filler.span, var, result)
