"""Adds the charges that keep an endless or enormous computation from hanging a game.

A table has a budget of steps between two decisions. The lowering charges each loop as it writes it, and these two
passes charge calls and long lists.
"""

from __future__ import annotations

from collections.abc import Sequence

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.tree import Const, Expr, Op, number
from ...program import primitives as prim
from .. import ir
from . import call_graph

_MOST_UNPAID_CALLS = 60


def charge_calls(routines: Sequence[ir.Routine]) -> None:
    """Calls that go round, or that fan out again and again, spend steps as loops do."""
    reads = {routine: call_graph.mentioned(routine) for routine in routines}
    for component in call_graph.components(routines, reads):
        for routine in component if call_graph.recurs(component, reads) else ():
            call_graph.spend_steps(routine, 1)
            routine.depth = 1
    uses = {routine: [*reads[routine], *call_graph.called(routine)] for routine in routines}
    unpaid: dict[ir.Routine, int] = {}  # how many calls a run can make without spending a step
    for routine in (each for component in call_graph.components(routines, uses) for each in component):
        unpaid[routine] = 1 + sum(unpaid.get(used, 0) for used in uses[routine])
        if unpaid[routine] > _MOST_UNPAID_CALLS:
            call_graph.spend_steps(routine, _MOST_UNPAID_CALLS // 8)
            routine.depth, unpaid[routine] = routine.depth or _MOST_UNPAID_CALLS // 2, 1


def charge_lists(steps: ir.Steps) -> ir.Steps:
    """Charge for each list that an operation goes through or makes."""
    return ir.rewritten(steps, _charged)


def _charged(expr: Expr) -> Expr:
    if not (isinstance(expr, Op) and expr.args):
        return expr
    operation, args = expr.operation, list(map(_charged, expr.args))
    for at in range(operation.effect == "builds a list", len(args)) if operation.walks else ():
        if args[at].type.item and not _is_short(args[at]):
            args[at] = prim.CHARGED(args[at], number(prim.ITEMS_FOR_A_STEP))
    expr = t.Op(operation, tuple(args), expr.type, expr.about)
    return prim.CHARGED(expr, number(operation.makes)) if operation.makes else expr


def _is_short(items: Expr) -> bool:
    match items:
        case Const(tuple() as each) | Op(ops.MAKE_LIST, each):
            return len(each) < prim.LONG_LIST
    return False
