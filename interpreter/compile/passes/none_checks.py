"""Puts a check before each use of a value that might be `none` where its operation needs something.

A value is *sure* if it cannot be `none`, and a list is sure if none of its items can. What is sure needs no check.
"""

from __future__ import annotations

from collections.abc import Sequence

from ....dsl import operations as ops
from ....dsl.tree import Const, Expr, Op, Var
from ...program import primitives as prim
from .. import ir


def checked(steps: ir.Steps, parameters: Sequence[Var]) -> ir.Steps:
    """A variable is sure throughout if all that it is ever given is. Another is sure from a check until it changes."""
    given = [pair for step in ir.all_steps(steps) if (pair := _assignment(step))]
    always = {var for var, _ in given}.difference(parameters)
    while doubtful := {var for var, value in given if var in always and not _is_sure(value, always)}:
        always -= doubtful
    return _block(steps, set(always), always)


def _assignment(step: ir.Step) -> tuple[Var, Expr] | None:
    """A variable, and what it gets its value or an item from."""
    match step:
        case ir.Set(_, _, var, value) | ir.For(_, _, var, value) | ir.Ask(answer=var, options=value):
            return var, value
        case ir.Do(_, _, Op(prim.APPEND | prim.EXTEND, (Var() as var, value))):
            return var, value
    return None


def _is_sure(expr: Expr, sure: set[Var]) -> bool:
    if isinstance(expr, Const):
        return None not in expr.value if isinstance(expr.value, tuple) else expr.value is not None
    if not isinstance(expr, Op):
        return expr in sure
    operation = expr.operation
    if isinstance(expr.about, ir.Column):
        return expr.about.is_full
    if operation.gives_none or operation in (ops.PRESENT, prim.ALL_PRESENT, ops.ONE):
        return not operation.gives_none
    passes_on = operation.type in (ops.LIST, ops.ITEM, ops.ANY)  # what it is given, apart from a lazy one's condition
    return not passes_on or all(_is_sure(arg, sure) for arg in expr.args[operation.lazy :])


def _block(steps: ir.Steps, sure: set[Var], always: set[Var]) -> ir.Steps:
    """`sure` is brought up to date."""
    result = []
    for step in steps:
        step = ir.with_expressions(step, lambda expr: _expression(expr, sure))
        if isinstance(step, ir.If):
            other = set(sure)
            then, otherwise = _block(step.then, sure, always), _block(step.otherwise, other, always)
            step = ir.changed(step, then=then, otherwise=otherwise)
            sure.intersection_update(other)
        elif isinstance(step, ir.Set) and _is_sure(step.value, sure):
            sure.add(step.var)
        else:
            _forget_changed(step, sure, always)
            step = ir.with_blocks(step, lambda block: _block(block, set(sure), always))
        result.append(step)
    return result


def _forget_changed(step: ir.Step, sure: set[Var], always: set[Var]) -> None:
    sure -= {pair[0] for inner in ir.all_steps([step]) if (pair := _assignment(inner))} - always


def _expression(expr: Expr, sure: set[Var]) -> Expr:
    if not (isinstance(expr, Op) and expr.args):
        return expr
    operation = expr.operation
    if operation in (ops.PRESENT, prim.ALL_PRESENT):
        return _needed(_expression(expr.args[0], sure), sure)
    args = []
    for at, arg in enumerate(expr.args):
        here = set(sure) if at and operation.lazy else sure  # a check that may not be reached proves nothing after it
        arg = _expression(arg, here)
        args.append(_needed(arg, here) if at in operation.needs else arg)
    return Op(operation, tuple(args), expr.type, expr.about)


def _needed(expr: Expr, sure: set[Var]) -> Expr:
    if _is_sure(expr, sure):
        return expr
    if isinstance(expr, Var):
        sure.add(expr)
    return (prim.ALL_PRESENT if expr.type.item else ops.PRESENT)(expr)
