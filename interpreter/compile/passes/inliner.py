"""Writes small routines out where they are called, and drops what can never run."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from ....dsl import tree as t
from ....dsl.tree import Const, Expr, Op, Var
from .. import ir
from ..ir import Routine, Steps

_SMALL = 12  # steps
_DEEPEST = 24  # Python refuses blocks that are nested much further


def simplified(steps: Steps) -> Steps:
    result: Steps = []
    for step in steps:
        step = ir.with_blocks(step, simplified)
        if isinstance(step, ir.If) and isinstance(step.condition, Const):
            result += step.then if step.condition.value else step.otherwise
        elif not (isinstance(step, ir.If) and not step.then and not step.otherwise and isinstance(step.condition, Var)):
            result.append(step)
        if result and isinstance(result[-1], ir.Break | ir.Return):
            break
    return result


def inline_calls(routine: Routine, recursive: set[Routine], calls: Counter[Routine]) -> None:
    """The routines that this one calls have had their turn already."""

    def inlined(steps: Steps, depth: int) -> Steps:
        result: Steps = []
        for step in steps:
            callee = step.routines[0] if isinstance(step, ir.Call) and step.how == "direct" else None
            if callee and callee not in recursive and _is_worth_it(callee, calls[callee], depth):
                assert isinstance(step, ir.Call)
                result += _instance(callee, step)
            else:
                result.append(ir.with_blocks(step, lambda block: inlined(block, depth + _weight(step))))  # noqa: B023
        return result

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
    assigned = {step.var for step in ir.all_steps(callee.body) if isinstance(step, ir.Set | ir.For)}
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
        return t.negated(expr.args[0]) if isinstance(expr, Op) and expr.name == "not" else expr

    return steps + _settled_in(ir.rewritten(callee.body, renamed), call.phase)


def _settled_in(steps: Steps, phase: str) -> Steps:
    """Each copy of a decision needs its own prompt, since a prompt leads to the code that takes the answer."""
    own = (replace(step, prompt=replace(step.prompt)) if isinstance(step, ir.Ask) else step for step in steps)
    return [
        ir.with_blocks(ir.changed(step, phase=step.phase or phase), lambda block: _settled_in(block, phase))
        for step in own
    ]


def without_dead_stores(steps: Steps) -> Steps:
    """Drop assignments that nothing reads, where evaluating them has no effect and cannot fail."""
    read = {
        node
        for step in ir.all_steps(steps)
        for expr in ir.expressions_of(step)
        for node in t.walk(expr)
        if isinstance(node, Var)
    }

    def is_dead(step: ir.Step) -> bool:
        harmless = isinstance(step, ir.Set) and all(
            not isinstance(node, Op) or node.name in ("record", "field", "active", "register")
            for node in t.walk(step.value)
        )
        return harmless and isinstance(step, ir.Set) and step.var not in read

    def swept(block: Steps) -> Steps:
        return [ir.with_blocks(step, swept) for step in block if not is_dead(step)]

    return swept(steps)
