"""Lowers `resolve`: the event whose cost and body come from a card's text."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Rule
from ....dsl.tree import Const, Expr, Var
from ....dsl.types import BOOLEAN, NUMBERS
from ...program import Prompt
from ...program import primitives as prim
from ...program.shapes import RULE
from . import choices, costs, rules, stories
from .records import NO_ROWS, ROW, field

if TYPE_CHECKING:
    from .builder import Builder
    from .lowering import Lowering

_ANY_COST = Var("any_cost", BOOLEAN)


def _simple_cost(rule: Rule, lowering: Lowering) -> Expr | None:
    return costs.simply(rule.cost, lowering.built_in.resolve, rule.origin, lowering)


def _is_usable(rule: Rule, lowering: Lowering) -> Expr:
    simple = _simple_cost(rule, lowering) or t.TRUE
    return ops.all_of(rules.applies(rule, lowering), t.TRUE if simple == t.TRUE else ops.any_of(_ANY_COST, simple))


def _usable(lowering: Lowering, any_cost: Expr) -> Expr:
    """Unless `any_cost`, this leaves out the abilities with a simple cost that cannot be paid."""
    abilities = lowering.about("ability", None)
    for rule in abilities:
        rules.register_test(rule, [_ANY_COST], partial(_is_usable, rule, lowering), lowering)
    return prim.ABILITIES(any_cost, *lowering.built_in.resolve.variables) if abilities else NO_ROWS


def any_affordable(trial: Expr, lowering: Lowering) -> Expr:
    tried = [lowering.rule_shapes[rule] for rule in lowering.about("ability", None) if not _simple_cost(rule, lowering)]
    row, usable = Var("row", RULE, never_none=True), _usable(lowering, t.FALSE)
    simple = ops.negated(ops.IN(field(row, "shape"), Const(tuple(tried), NUMBERS)))
    return t.exists(row, usable, ops.any_of(simple, trial)) if tried else prim.NOT_EMPTY(usable)


def pay(code: Builder) -> Var:
    """Choose one of the card's abilities and pay for it. Returns the call that carries out its effect."""
    lowering, player = code.lowering, code.lowering.built_in.resolve.variables[1]
    abilities = lowering.about("ability", None)
    routines = [rules.dynamic(lowering.runs, rule, (), partial(_cost, rule), lowering) for rule in abilities]
    with costs.paying(code):
        usable = code.let(_usable(lowering, t.TRUE))
        chosen = code.let(ops.FIRST(usable))
        with code.when(ops.GREATER(ops.COUNT(usable), t.number(1))):
            prompt = Prompt(code.origin, (lowering.form(["use ", 1], [RULE]),), bare=True)
            with choices.asking(prompt, player, lambda: usable, code) as (answer, _):
                code.set(chosen, answer)
        code.call_rule(routines, chosen)
        return code.let(prim.HANDOFF(), "effect")


def _cost(rule: Rule, code: Builder) -> None:
    costs.lower(rule.cost, code)
    rules.use_up(rule, code)
    carried = _carried(rule.cost, rule.body)

    def build(inner: Builder) -> None:
        with stories.of_rule(rule, inner):
            inner.run(rule.body)

    effect = code.lowering.routine("effect", rule.origin, [ROW, *carried], rules.unpacking(rule, build), rule)
    code.put(prim.HANDOFF, prim.MAKE_JOB(t.number(effect.shape), ROW, *carried, about=effect))


def _carried(cost: t.Block, effect: t.Block) -> list[Var]:
    """The variables of a cost that its effect reads, or hands to a lasting rule."""
    read: set[object] = set(t.mentioned(effect))
    for start in (node for node in t.mentioned(effect) if isinstance(node, t.Start)):
        read |= {var for rule in (*start.rules, *filter(None, [start.expiry])) for var in rule.captures}
    declared: list[object] = []
    for statement in cost:
        match statement:
            case t.Assign(target=var) | t.Choose(pick=t.Pick(var=var)) | t.Command(about=Var() as var):
                declared.append(var)
    return list(dict.fromkeys(var for var in declared if isinstance(var, Var) and var in read))
