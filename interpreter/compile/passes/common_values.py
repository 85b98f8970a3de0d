"""Works out a costly expression once, for as long as nothing that it reads can change.

It is still worked out only when it is first reached, so a condition goes on guarding what lies behind it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ....dsl import tree as t
from ....dsl.tree import Expr, Op, Var
from ...program import primitives as prim
from ...program.shapes import MEMO
from .. import ir
from ..ir import Routine, Steps
from . import call_graph


def reuse_values(routines: Sequence[Routine]) -> None:
    reads = {routine: call_graph.mentioned(routine) for routine in routines}
    earlier = {each for used in reads.values() for each in used} - reads.keys()  # of these, nothing is known
    by_chance, counting = set(earlier), set(earlier)
    for component in call_graph.components(routines, reads):
        used = {each for routine in component for each in reads[routine]}
        effects = {node.operation.effect for routine in component for node in ir.operations(routine.body)}
        if used & by_chance or "chance" in effects:
            by_chance.update(component)
        if used & counting or "reads counters" in effects:
            counting.update(component)
    for routine in routines:
        if routine not in by_chance:
            gives_a_value = bool(routine.body) and isinstance(routine.body[-1], ir.Return)  # and so has no effects
            routine.body = _Reuser().throughout(routine.body) if gives_a_value else _in_parts(routine.body, counting)


def _in_parts(steps: Steps, counting: set[Routine]) -> Steps:
    """Reuse within the finding of a decision's options, and within a loop that changes only counters."""
    result: Steps = []
    for step in steps:
        if isinstance(step, ir.For) and _changes_only_counters(step.body):
            result += _Reuser(counting).throughout([step])
        else:
            own = ir.changed(step, setup=_Reuser().throughout(step.setup)) if isinstance(step, ir.Ask) else step
            result.append(ir.with_blocks(own, lambda block: _in_parts(block, counting)))
    return result


def _changes_only_counters(steps: Steps) -> bool:
    changes = {node.operation for node in ir.operations(steps) if node.operation.effect == "changes the table"}
    is_plain = all(isinstance(step, ir.Set | ir.Do | ir.If | ir.For | ir.Break) for step in ir.all_steps(steps))
    return is_plain and changes <= {prim.STORE}


class _Stretch:
    """Steps before which a kept value can be forgotten: all of them, one loop, or one time round a loop."""

    def __init__(self, steps: Steps, loops: int) -> None:
        operations = ir.operations(steps)
        grown = (node.args[0] for node in operations if node.operation.effect == "builds a list")
        self.loops = loops  # how many are around it
        self.changes = {*grown, *ir.assigned(steps)}
        self.uses = Counter(node for node in operations if node.operation.cost == "costly")
        self.memo = Var("memo", MEMO)
        self.keys: dict[Expr, Expr] = {}


class _Reuser:
    def __init__(self, counting: set[Routine] | None = None) -> None:
        """Where counters may change, `counting` has the routines that may read them."""
        self._counting = counting
        self._around: list[_Stretch] = []
        self._loops = 0

    def throughout(self, steps: Steps, is_one_loop: bool = False) -> Steps:
        stretch = _Stretch(steps, self._loops)
        if not stretch.uses:
            return steps
        self._around.append(stretch)
        changed = [self._step(steps[0])] if is_one_loop else self._block(steps)
        self._around.pop()
        fresh = ir.Set(steps[0].span, steps[0].phase, stretch.memo, prim.NEW_MEMO())
        return [fresh, *changed] if stretch.keys else changed

    def _block(self, steps: Steps) -> Steps:
        result: Steps = []
        for step in steps:
            result += self.throughout([step], is_one_loop=True) if isinstance(step, ir.For) else [self._step(step)]
        return result

    def _step(self, step: ir.Step) -> ir.Step:
        step = ir.with_expressions(step, self._reused)
        if not isinstance(step, ir.For):
            return ir.with_blocks(step, self._block)
        self._loops += 1
        body = self.throughout(step.body)
        self._loops -= 1
        return ir.changed(step, body=body)

    def _reused(self, expr: Expr) -> Expr:
        inner = t.rebuilt(expr, self._reused)
        if isinstance(expr, Op) and expr.operation.cost == "costly" and not self._may_go_stale(expr):
            variables = t.free_variables(expr)
            widest = next((each for each in self._around if each.changes.isdisjoint(variables)), None)
            if widest and (widest.loops < self._loops or widest.uses[expr] > 1):
                return prim.REMEMBERED(widest.memo, widest.keys.setdefault(expr, t.number(len(widest.keys))), inner)
        return inner

    def _may_go_stale(self, expr: Expr) -> bool:
        return self._counting is not None and any(
            isinstance(node, Op) and (node.operation.effect == "reads counters" or node.about in self._counting)
            for node in t.walk(expr)
        )
