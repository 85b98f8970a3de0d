"""Works out for every card, before play, each expression of nothing but what one card has printed."""

from __future__ import annotations

from contextlib import suppress
from functools import cache
from typing import Any

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.constants import evaluate
from ....dsl.tree import Const, Expr, Op, Var
from ...program import primitives as prim
from .. import ir

_MOST_CARDS = 2000  # beyond that, the tables would cost more to make than they save


def tabulated(steps: ir.Steps) -> ir.Steps:
    return ir.rewritten(steps, _tabulated)


def _tabulated(expr: Expr) -> Expr:
    reads = _printed_reads(expr) or []
    if len(reads) > 1 and len({read.args for read in reads}) == 1:
        with suppress(ops.Unknown):  # some card lacks an attribute
            return prim.ATTRIBUTE(*reads[0].args, type=expr.type, about=_column(expr, reads))
    return t.rebuilt(expr, _tabulated)


def _column(expr: Expr, reads: list[Op]) -> ir.Column:
    columns = list({read.about: None for read in reads if isinstance(read.about, ir.Column)})
    if len(columns[0].values) > _MOST_CARDS:
        raise ops.Unknown

    @cache  # many cards are alike in the few attributes that it reads
    def value(*printed: Any) -> Any:
        known: dict[object, Any] = dict(zip(columns, printed, strict=True))
        return evaluate(expr, lambda read: known[read.about if isinstance(read, Op) else None])

    name = " & ".join(column.name for column in columns)
    return ir.Column(name, list(map(value, *(column.values for column in columns))))


def _printed_reads(expr: Expr) -> list[Op] | None:
    """The reads of printed attributes in an expression, if all the rest of it can be folded."""
    if not isinstance(expr, Op) or expr.type.item:
        return [] if isinstance(expr, Const) else None
    match expr:
        case Op(prim.ATTRIBUTE, (Var() | Op(ops.FACE, (Var(),)),)):
            return [expr]
    if not expr.operation.fold:
        return None
    reads: list[Op] = []
    for arg in expr.args:
        if (inner := _printed_reads(arg)) is None:
            return None
        reads += inner
    return reads
