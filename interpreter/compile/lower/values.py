"""Lowers the reading of a value: its definition, folded upward through its adjustments."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Rule, Value
from ....dsl.tree import Const, Expr, Read, Var
from ....dsl.types import CARD
from ...program import primitives as prim
from ...program.shapes import RULE
from ..ir import Routine
from . import rules
from .records import NO_ROWS

if TYPE_CHECKING:
    from .builder import Builder
    from .lowering import Lowering


_LARGEST_INLINED = 40
_DEEPEST_INLINED = 4


def read(reading: Read, code: Builder) -> Expr:
    lowering, value = code.lowering, reading.subject
    assert isinstance(value, Value)
    explained = lowering.traced and (lowering.about("value", value) or not value.is_attribute)
    expr = None if explained or len(lowering.inlining) >= _DEEPEST_INLINED else folded(reading, lowering)
    # A query is a call in any case, and one routine for it can serve every reader.
    if expr is None or isinstance(expr, t.Query) or value in lowering.inlining or len(t.walk(expr)) > _LARGEST_INLINED:
        return prim.CALL(*map(code.lower, reading.args), type=value.type, about=routine(value, lowering))
    lowering.inlining.append(value)
    expr = code.lower(expr)
    lowering.inlining.pop()
    return expr


def folded(reading: Read, lowering: Lowering) -> Expr | None:
    """The value as one expression, if its adjustments are unconditional and no argument would be evaluated twice."""
    value, args = reading.subject, reading.args
    if not isinstance(value, Value):
        return None
    expr = value.body
    for rule in lowering.about("value", value):
        if rule.holder != "game" or rule.condition != t.TRUE or rule.firing:
            return None
        expr = rule.adjusted(expr)
    parameters = [parameter.var for parameter in value.parameters]
    repeats = any(isinstance(node, t.Query) for node in t.walk(expr))
    for var, arg in zip(parameters, args, strict=True):
        is_read_once = value.is_attribute and not repeats and sum(node is var for node in t.walk(expr)) == 1
        if not (isinstance(arg, Const | Var) or is_read_once):
            return None
    return t.substitute(expr, dict(zip(parameters, args, strict=True))) if parameters else expr


def routine(value: Value, lowering: Lowering) -> Routine:
    parameters = [parameter.var for parameter in value.parameters]
    return lowering.routine("value", value.origin, parameters, partial(_fold, value, parameters), value)


def _fold(value: Value, parameters: list[Var], code: Builder) -> None:
    lowering, result = code.lowering, Var("result", value.type)
    code.set(result, value.body)
    code.trace(prim.TRACE_VALUE(result, about=value))
    # Finding the adjustments reads every card that might have one, which is not what the value is made from.
    is_unwatched = code.features.watches and bool(lowering.about("value", value)) and not code.features.is_secret(value)
    for var in (var for var in parameters if is_unwatched and var.type == CARD and not value.is_attribute):
        with code.when(ops.is_not_none(var)):
            code.do(prim.GLANCE(var))
    with code.setting(prim.WATCH, t.NOTHING, needed=is_unwatched):
        _adjust_all(value, parameters, result, code)
    code.give(result)


def _adjust_all(value: Value, parameters: list[Var], result: Var, code: Builder) -> None:
    lowering = code.lowering
    for rank in rules.by_rank(lowering.about("value", value)):
        if rules.are_fixed(rank):
            for rule in rank:
                _adjust(rule, result, code)
            continue
        for rule in rank:
            build = partial(_adjust_and_give, rule, result)
            rules.dynamic(lowering.tests, rule, [result, *parameters], build, lowering)
        group = lowering.group(rank)
        adjusting = prim.ADJUSTING(parameters[0] if group.subjects else t.NOTHING, about=group)
        with code.each(Var("row", RULE, never_none=True), ops.IF(prim.IS_IDLE(about=group), NO_ROWS, adjusting)) as row:
            code.set(result, prim.ASK_RULE(row, result, *parameters, type=value.type))


def _adjust(rule: Rule, result: Var, code: Builder) -> None:
    code.span = rule.origin.span
    with code.when(rules.holds(rule, code.lowering)):
        code.set(result, rule.adjusted(result))
        if code.features.watches and rule.holder == "card":
            code.do(prim.GLANCE(t.THIS))
        code.trace(prim.TRACE_ADJUSTED(rules.row_of(rule, code.lowering), result))


def _adjust_and_give(rule: Rule, result: Var, code: Builder) -> None:
    _adjust(rule, result, code)
    code.give(result)
