"""Writes small routines out where they are called, and drops what can never run."""

from __future__ import annotations

from dataclasses import replace

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.tree import Const, Expr, Op, Var
from .. import ir
from ..ir import Routine, Steps
from .call_graph import CallGraph, called

_SMALL = 12  # steps
_DEEPEST = 24  # Python refuses blocks that are nested much further


def simplified(steps: Steps) -> Steps:
    """Without branches that are never taken, and without assignments that nothing reads and that cannot fail."""
    steps = _pruned(steps)
    read = {node for node in ir.nodes(steps) if isinstance(node, Var)}

    def is_dead(step: ir.Step) -> bool:
        unread = isinstance(step, ir.Set) and step.var not in read
        return unread and all(node.operation.cost == "free" for node in ir.operations([step]))

    def swept(block: Steps) -> Steps:
        return [ir.with_blocks(step, swept) for step in block if not is_dead(step)]

    return swept(steps)


def _pruned(steps: Steps) -> Steps:
    result: Steps = []
    for step in steps:
        step = ir.with_blocks(step, _pruned)
        if isinstance(step, ir.If) and isinstance(step.condition, Const):
            result += step.then if step.condition.value else step.otherwise
        elif not (isinstance(step, ir.If) and not step.then and not step.otherwise and isinstance(step.condition, Var)):
            result.append(step)
        if result and isinstance(result[-1], ir.Break | ir.Return):
            break
    return result


def inline_calls(routine: Routine, graph: CallGraph) -> None:
    """The routines that this one calls have had their turn already."""

    def inlined(steps: Steps, depth: int) -> Steps:
        result: Steps = []
        for step in steps:
            callee = step.routines[0] if isinstance(step, ir.Call) and step.how == "direct" else None
            if callee and callee not in graph.recursive and _is_worth_it(callee, graph.callers[callee], depth):
                assert isinstance(step, ir.Call)
                result += _instance(callee, step)
            else:
                result.append(ir.with_blocks(step, lambda block: inlined(block, depth + _weight(step))))  # noqa: B023
        return result

    if any(called(routine)):
        routine.body = simplified(inlined(routine.body, 0))


def _weight(step: ir.Step) -> int:
    return 2 if isinstance(step, ir.For | ir.Loop) else 1


def _depth(steps: Steps) -> int:
    return max((_weight(step) + _depth(block) for step in steps for block in ir.blocks_of(step)), default=0)


def _is_worth_it(callee: Routine, calls: int, depth: int) -> bool:
    steps = list(ir.all_steps(callee.body))
    small = len(steps) <= _SMALL and not any(isinstance(step, ir.Ask) for step in steps)
    return (calls == 1 or small) and depth + _depth(callee.body) <= _DEEPEST


def _instance(callee: Routine, call: ir.Call) -> Steps:
    """A copy of the body with variables of its own."""
    assigned = ir.assigned(callee.body)
    names: dict[Var, Expr] = {}
    steps: Steps = []
    for parameter, arg in zip(callee.parameters, call.args, strict=True):
        if isinstance(arg, Const | Var) and parameter not in assigned:
            names[parameter] = arg
        else:
            names[parameter] = own = replace(parameter)
            steps.append(ir.Set(call.span, call.phase, own, arg))

    def renamed(expr: Expr) -> Expr:
        if isinstance(expr, Var):
            return names.setdefault(expr, replace(expr))
        expr = t.rebuilt(expr, renamed)
        return ops.negated(expr.args[0]) if isinstance(expr, Op) and expr.operation is ops.NOT else expr

    return steps + _settled_in(ir.rewritten(callee.body, renamed), call.phase)


def _settled_in(steps: Steps, phase: str) -> Steps:
    """Each copy of a decision needs its own prompt, since a prompt leads to the code that takes the answer."""
    own = (replace(step, prompt=replace(step.prompt)) if isinstance(step, ir.Ask) else step for step in steps)
    return [
        ir.with_blocks(ir.changed(step, phase=step.phase or phase), lambda block: _settled_in(block, phase))
        for step in own
    ]
