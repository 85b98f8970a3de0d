"""Lowers the reading of a value: its definition, folded upward through its adjustments."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ....dsl import tree as t
from ....dsl.ruleset import Rule, Value
from ....dsl.tree import Const, Expr, Var
from ..ir import Routine, op
from . import rules

if TYPE_CHECKING:
    from .builder import Code
    from .lowering import Lowering

_OPERATIONS = {"at_least": "larger", "at_most": "smaller"}
_LARGEST_INLINED = 40
_DEEPEST_INLINED = 4


def read(value: Value, args: tuple[Expr, ...], code: Code) -> Expr:
    lowering = code.lowering
    explained = lowering.traced and (lowering.about("value", value) or not value.is_attribute)
    expr = None if explained or len(lowering.inlining) >= _DEEPEST_INLINED else folded(value, args, code)
    # A query is a call in any case, and one routine for it can serve every reader.
    if expr is None or isinstance(expr, t.Query) or value in lowering.inlining or len(t.walk(expr)) > _LARGEST_INLINED:
        return op("call", value.type, *map(code.lower, args), about=routine(value, lowering))
    lowering.inlining.append(value)
    expr = code.lower(expr)
    lowering.inlining.pop()
    return expr


def folded(value: Value, args: tuple[Expr, ...], code: Code) -> Expr | None:
    """The value as one expression, if its adjustments are unconditional and no argument would be evaluated twice."""
    expr = value.body
    for rule in code.lowering.about("value", value):
        if rule.holder != "game" or rule.condition != t.TRUE:
            return None
        expr = _adjusted(rule, expr)
    parameters = [parameter.var for parameter in value.parameters]
    repeats = any(isinstance(node, t.Query) for node in t.walk(expr))
    for var, arg in zip(parameters, args, strict=True):
        if not isinstance(arg, Const | Var) and (
            repeats or sum(node is var for node in t.walk(expr)) != 1 or not value.is_attribute
        ):
            return None
    return t.substitute(expr, dict(zip(parameters, args, strict=True))) if parameters else expr


def _adjusted(rule: Rule, so_far: Expr) -> Expr:
    if rule.operation == "set":
        return rule.operand
    name = "join" if so_far.type.item else _OPERATIONS.get(rule.operation, rule.operation)
    return op(name, so_far.type, so_far, rule.operand)


def routine(value: Value, lowering: Lowering) -> Routine:
    parameters = [parameter.var for parameter in value.parameters]
    return lowering.routine(value, value.origin, parameters, partial(_fold, value, parameters))


def _fold(value: Value, parameters: list[Var], code: Code) -> None:
    lowering, result = code.lowering, Var("result", value.type)
    code.set(result, value.body)
    code.trace("value", result, about=value)
    for rank in rules.by_rank(lowering.about("value", value)):
        if rules.are_fixed(rank):
            for rule in rank:
                _adjust(rule, result, code)
            continue
        for rule in rank:
            rules.dynamic(
                lowering.tests, rule, [result, *parameters], partial(_adjust_and_give, rule, result), lowering
            )
        with rules.each_at_work(rank, code) as row:
            code.set(result, op("ask_rule", value.type, row, result, *parameters))
    code.give(result)


def _adjust(rule: Rule, result: Var, code: Code) -> None:
    code.span = rule.origin.span
    with code.when(rule.condition):
        code.set(result, _adjusted(rule, result))
        code.trace("adjusted", rules.row_of(rule, code.lowering), result)


def _adjust_and_give(rule: Rule, result: Var, code: Code) -> None:
    _adjust(rule, result, code)
    code.give(result)
