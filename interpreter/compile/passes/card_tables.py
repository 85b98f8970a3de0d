"""Finds expressions of nothing but what one card has printed. Each can be worked out for every card before play."""

from __future__ import annotations

from dataclasses import replace

from ....dsl.ruleset import Value
from ....dsl.tree import Const, Expr, Op, Var
from ....dsl.types import NUMBER

MOST_CARDS = 2000  # beyond that, the tables would cost more to make than they save
FACE = Var("face", NUMBER)
_PURE = {
    "attribute", "if", "and", "or", "not", "equal", "unequal", "less", "at_most", "greater", "at_least", "plus",
    "minus", "times", "divide", "remainder",
}  # fmt: skip


def worth_a_table(expr: Op) -> tuple[Expr, Value] | None:
    """The face that it reads, and one of the attributes, if it reads several times and from that face alone."""
    reads = _printed_reads(expr) or []
    if len(reads) < 2 or len({read.args[0] for read in reads}) > 1:
        return None
    assert isinstance(reads[0].about, Value)
    return reads[0].args[0], reads[0].about


def for_any_face(expr: Op) -> Op:
    args = (for_any_face(arg) if isinstance(arg, Op) else arg for arg in expr.args)
    return replace(expr, args=(FACE,) if expr.name == "attribute" else tuple(args))


def _printed_reads(expr: Expr) -> list[Op] | None:
    """The reads of printed attributes in an expression, if it has nothing else but constants and arithmetic."""
    if isinstance(expr, Const):
        return []
    if not isinstance(expr, Op) or expr.type.item or expr.name not in _PURE:
        return None
    if expr.name == "attribute":
        card = expr.args[0].args[0] if isinstance(expr.args[0], Op) and expr.args[0].name == "face" else expr.args[0]
        return [expr] if isinstance(card, Var) else None
    reads: list[Op] = []
    for arg in expr.args:
        if (inner := _printed_reads(arg)) is None:
            return None
        reads += inner
    return reads
