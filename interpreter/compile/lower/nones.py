"""Whether a value may be `none`, as far as declarations say. That decides what a statement skips, and is no proof."""

from __future__ import annotations

from ....dsl import operations as ops
from ....dsl.ruleset import Zone
from ....dsl.tree import TRUE, Const, Expr, Op, Read, Var


def may_be_none(expr: Expr) -> bool:
    if expr.type.kind in ("list", "boolean"):
        return False
    match expr:
        case Const(value):
            return value is None
        case Var():
            return not expr.never_none
        case Op(operation, args):
            return any(map(may_be_none, args[1:])) if operation is ops.IF else operation.gives_none
    return not (isinstance(expr, Read) and isinstance(expr.subject, Zone))


def is_something(expr: Expr) -> Expr:
    return ops.is_not_none(expr) if may_be_none(expr) else TRUE
