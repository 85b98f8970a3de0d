"""Lowers `resolve`: the event whose cost and body come from a card's text."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ...dsl import tree as t
from ...dsl.ruleset import Rule
from ...dsl.tree import Const, Expr, Var
from ...dsl.types import NUMBER, NUMBERS, RECORD
from ..ir import Prompt, op
from . import choices, costs, rules, statements
from .rows import NO_ROWS, ROW, ROWS

if TYPE_CHECKING:
    from .code import Code
    from .lowering import Lowering


def _usable(lowering: Lowering) -> Expr:
    abilities = lowering.about("ability", None)
    for rule in abilities:
        rules.register_test(rule, (), partial(rules.applies, rule, lowering), lowering)
    return op("abilities", ROWS, *lowering.built_in.resolve.variables) if abilities else NO_ROWS


def any_affordable(trial: Expr, lowering: Lowering) -> Expr:
    costly = [lowering.rule_shapes[rule] for rule in lowering.about("ability", None) if rule.cost]
    row, usable = Var("row", RECORD, never_none=True), _usable(lowering)
    free = t.negated(t.test("in", rules.field(row, 0, NUMBER), Const(tuple(costly), NUMBERS)))
    return t.exists(row, usable, t.any_of(free, trial) if costly else t.TRUE)


def pay(code: Code) -> Var:
    """Choose one of the card's abilities and pay for it. Returns the call that carries out its effect."""
    lowering, player = code.lowering, code.lowering.built_in.resolve.variables[1]
    abilities = lowering.about("ability", None)
    routines = [rules.dynamic(lowering.runs, rule, (), partial(_cost, rule), lowering) for rule in abilities]
    with costs.paying(code):
        usable = code.let(_usable(lowering))
        chosen = code.let(op("first", RECORD, usable))
        with code.when(t.test("greater", op("count", NUMBER, usable), t.number(1))):
            prompt = Prompt(code.origin, (lowering.form(["use ", 1], [RECORD]),), bare=True)
            with choices.asking(prompt, player, lambda: usable, code) as (answer, _):
                code.set(chosen, answer)
        code.call_rule(routines, chosen)
        return code.let(op("register", RECORD, about="handoff"), "effect")


def _cost(rule: Rule, code: Code) -> None:
    statements.lower(rule.cost, code)
    if rule.once_per:
        code.do("use", ROW)
    wanted = statements.variables_read(rule.body)
    carried = [var for var in statements.variables_declared(rule.cost) if var in wanted]

    def build(inner: Code) -> None:
        inner.trace("rule", ROW)
        statements.lower(rule.body, inner)

    effect = code.lowering.routine((rule, "effect"), rule.origin, [ROW, *carried], rules.unpacking(rule, build))
    code.put("handoff", op("job", RECORD, ROW, *carried, about=effect))
