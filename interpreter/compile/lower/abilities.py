"""Lowers `resolve`: the event whose cost and body come from a card's text."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ....dsl import tree as t
from ....dsl.ruleset import Rule
from ....dsl.tree import Const, Expr, Var
from ....dsl.types import BOOLEAN, NUMBER, NUMBERS, RECORD
from ..ir import Prompt, op, register
from . import choices, costs, rules, statements
from .rows import NO_ROWS, ROW, ROWS

if TYPE_CHECKING:
    from .builder import Code
    from .lowering import Lowering

_ANY_COST = Var("any_cost", BOOLEAN)


def _simple_cost(rule: Rule, lowering: Lowering) -> Expr | None:
    return costs.simply(rule.cost, lowering.built_in.resolve, lowering)


def _is_usable(rule: Rule, lowering: Lowering) -> Expr:
    simple = _simple_cost(rule, lowering) or t.TRUE
    return t.all_of(rules.applies(rule, lowering), t.TRUE if simple == t.TRUE else t.any_of(_ANY_COST, simple))


def _usable(lowering: Lowering, any_cost: Expr) -> Expr:
    """Unless `any_cost`, this leaves out the abilities with a simple cost that cannot be paid."""
    abilities = lowering.about("ability", None)
    for rule in abilities:
        rules.register_test(rule, [_ANY_COST], partial(_is_usable, rule, lowering), lowering)
    return op("abilities", ROWS, any_cost, *lowering.built_in.resolve.variables) if abilities else NO_ROWS


def any_affordable(trial: Expr, lowering: Lowering) -> Expr:
    tried = [lowering.rule_shapes[rule] for rule in lowering.about("ability", None) if not _simple_cost(rule, lowering)]
    row, usable = Var("row", RECORD, never_none=True), _usable(lowering, t.FALSE)
    simple = t.negated(t.test("in", rules.field(row, 0, NUMBER), Const(tuple(tried), NUMBERS)))
    return t.exists(row, usable, t.any_of(simple, trial)) if tried else op("not_empty", BOOLEAN, usable)


def pay(code: Code) -> Var:
    """Choose one of the card's abilities and pay for it. Returns the call that carries out its effect."""
    lowering, player = code.lowering, code.lowering.built_in.resolve.variables[1]
    abilities = lowering.about("ability", None)
    routines = [rules.dynamic(lowering.runs, rule, (), partial(_cost, rule), lowering) for rule in abilities]
    with costs.paying(code):
        usable = code.let(_usable(lowering, t.TRUE))
        chosen = code.let(op("first", RECORD, usable))
        with code.when(t.test("greater", op("count", NUMBER, usable), t.number(1))):
            prompt = Prompt(code.origin, (lowering.form(["use ", 1], [RECORD]),), bare=True)
            with choices.asking(prompt, player, lambda: usable, code) as (answer, _):
                code.set(chosen, answer)
        code.call_rule(routines, chosen)
        return code.let(register("handoff", RECORD), "effect")


def _cost(rule: Rule, code: Code) -> None:
    costs.lower(rule.cost, code)
    if rule.once_per:
        code.do("use", ROW)
    wanted = statements.variables_read(rule.body)
    carried = [var for var in statements.variables_declared(rule.cost) if var in wanted]

    def build(inner: Code) -> None:
        inner.trace("rule", ROW)
        statements.lower(rule.body, inner)

    effect = code.lowering.routine((rule, "effect"), rule.origin, [ROW, *carried], rules.unpacking(rule, build))
    code.put("handoff", op("job", RECORD, ROW, *carried, about=effect))
