"""Where code has no effects, works out a costly expression once for as long as its variables stay the same.

It is still worked out only when it is first reached, so a condition goes on guarding what lies behind it.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from ...dsl import tree as t
from ...dsl.tree import Const, Expr, Op, Var
from .. import ir
from ..ir import Steps, op

_COSTLY = {"call", "current", "card_named", "cards_on_cards", "range", "join", "without", "turn_order", "order_from"}


@dataclass
class _Stretch:
    """Steps before which a kept value can be forgotten: all of them, one loop, or one time round a loop."""

    steps: Steps
    loops: int  # how many are around it
    changes: set[Expr] = field(init=False)
    uses: Counter[Expr] = field(init=False)
    kept: dict[Expr, Var] = field(default_factory=dict)

    def __post_init__(self) -> None:
        steps = ir.all_steps(self.steps)
        self.changes = {step.var for step in steps if isinstance(step, ir.Set | ir.For)}
        self.changes |= {arg for step in steps for arg in _grown(step)}
        self.uses = Counter(filter(_is_costly, ir.operations(self.steps)))


def _is_costly(expr: Expr) -> bool:
    return isinstance(expr, Op) and expr.name in _COSTLY


def _grown(step: ir.Step) -> tuple[Expr, ...]:
    effect = step.effect if isinstance(step, ir.Do) else None
    return effect.args[:1] if isinstance(effect, Op) and effect.name in ("append", "extend") else ()


def in_decisions(steps: Steps) -> Steps:
    """Reuse within the finding of each decision's options."""
    return [
        ir.with_blocks(
            ir.changed(step, setup=throughout(step.setup)) if isinstance(step, ir.Ask) else step, in_decisions
        )
        for step in steps
    ]


def throughout(steps: Steps) -> Steps:
    """`steps` must change nothing but their own variables."""
    return _stretch(steps, [], 0)


def _stretch(steps: Steps, around: list[_Stretch], loops: int, whole_loop: bool = False) -> Steps:
    stretch = _Stretch(steps, loops)
    if not stretch.uses:
        return steps
    inside = [*around, stretch]
    changed = [_step(steps[0], inside, loops)] if whole_loop else _block(steps, inside, loops)
    forgetting = [ir.Set(steps[0].span, steps[0].phase, var, Const(None, var.type)) for var in stretch.kept.values()]
    return [*forgetting, *changed]


def _block(steps: Steps, around: list[_Stretch], loops: int) -> Steps:
    result: Steps = []
    for step in steps:
        is_loop = isinstance(step, ir.For)
        result += _stretch([step], around, loops, whole_loop=True) if is_loop else [_step(step, around, loops)]
    return result


def _step(step: ir.Step, around: list[_Stretch], loops: int) -> ir.Step:
    step = ir.with_expressions(step, lambda expr: _reused(expr, around, loops))
    if isinstance(step, ir.For):
        return ir.changed(step, body=_stretch(step.body, around, loops + 1))
    return ir.with_blocks(step, lambda block: _block(block, around, loops))


def _reused(expr: Expr, around: list[_Stretch], loops: int) -> Expr:
    inner = t.rebuilt(expr, lambda arg: _reused(arg, around, loops))
    if _is_costly(expr):
        variables = t.free_variables(expr)
        widest = next((each for each in around if each.changes.isdisjoint(variables)), None)
        if widest and (widest.loops < loops or widest.uses[expr] > 1):
            return op("reused", expr.type, widest.kept.setdefault(expr, Var("kept", expr.type)), inner)
    return inner
