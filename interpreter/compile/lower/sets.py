"""Lowers the choice of a set, one item at a time, offering only picks that can be completed."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from ....dsl import tree as t
from ....dsl.ruleset import Origin, Value
from ....dsl.tree import Const, Expr, Pick, Var, number
from ....dsl.types import BOOLEAN, NUMBER, RECORD
from ..ir import Prompt, op
from . import choices, rules
from .bounds import Bounds
from .rows import ROWS

if TYPE_CHECKING:
    from .builder import Code
    from .lowering import Lowering


def allows(pick: Pick) -> Expr:
    """Whether a finished set is one that could have been picked."""
    assert pick.sizes and pick.var.type.item
    item, size = Var("item", pick.var.type.item), op("count", NUMBER, pick.var)
    stray = t.exists(item, pick.var, t.negated(t.test("in", item, pick.source)))
    return t.all_of(
        t.test("at_least", size, pick.sizes[0]),
        t.test("at_most", size, pick.sizes[1]),
        t.negated(stray),
        pick.such_that,
    )


@dataclass
class Search:
    pick: Pick
    condition: Expr  # `such_that`, without the marks that a traced machine makes
    origin: Origin
    lowering: Lowering

    def finder(self, pool: Expr, low: Expr, high: Expr) -> Expr:
        return op("Finder", RECORD, pool, low, high, *(() if self.pick.such_that == t.TRUE else self._tests))

    @cached_property
    def _tests(self) -> list[Expr]:
        """The finder's three tests, and then the variables that they read."""
        var, such_that, lowering = self.pick.var, self.pick.such_that, self.lowering
        around = [each for each in t.free_variables(such_that) if each is not var]
        least, most, memory = Var("least", var.type), Var("most", var.type), Var("memory", RECORD)

        def test(name: str, condition: Expr, *sets: Var) -> Expr:
            def build(code: Code) -> None:
                code.give(_remembering(condition, around, memory, code))

            routine = lowering.routine((var, such_that, name), self.origin, [*sets, memory, *around], build)
            return op("routine", RECORD, about=routine)

        def bound(name: str, parts: Iterable[Expr]) -> Expr:
            condition = t.all_of(*parts)
            return Const(None, RECORD) if condition == t.TRUE else test(name, condition, least, most)

        bounds = t.conjuncts(Bounds(var, least, most, lowering).may(self.condition))
        return [
            test("valid", Bounds(var, least, most, lowering).opened(such_that), var),
            bound("fits", (part for part in bounds if most not in t.free_variables(part))),
            bound("possible", (part for part in bounds if most in t.free_variables(part))),
            *around,
        ]

    def can_start(self) -> Expr:
        assert self.pick.sizes
        return op("any_set", BOOLEAN, self.finder(self.pick.source, *self.pick.sizes))


def _remembering(expr: Expr, around: list[Var], memory: Var, code: Code) -> Expr:
    """A search tests many sets, and need work out only once whatever is the same for all of them."""
    is_costly = any(
        isinstance(node, t.Query) or (isinstance(node, t.Read) and isinstance(node.subject, Value))
        for node in t.walk(expr)
    )
    if is_costly and all(var in around for var in t.free_variables(expr)):
        return op("remembered", expr.type, memory, number(code.lowering.number_for(expr)), expr)
    return t.rebuilt(expr, lambda arg: _remembering(arg, around, memory, code))


def choose(
    search: Search, player: Expr, verb: str, code: Code, optional: bool = False, part_of: Expr | None = None
) -> None:
    """`part_of` is the option of the action that this set completes."""
    lowering, pick, picked = code.lowering, search.pick, search.pick.var
    assert pick.sizes and picked.type.item
    low, high = map(code.let, pick.sizes)
    pool = code.let(op("distinct", picked.type, pick.source), "pool")
    if pick.such_that == t.TRUE and not part_of and not optional:  # as many as there are
        with code.when(t.test("less", op("count", NUMBER, pool), low)):
            code.fall_short()
            code.set(low, op("count", NUMBER, pool))
            code.set(high, low)
    form, done, decline = (
        lowering.form([verb, " ", 1], [picked.type.item]),
        lowering.form(["done"]),
        lowering.form(["decline"]),
    )
    progress = lowering.shape([RECORD, picked.type, picked.type])

    def options() -> Expr:
        code.put("picking", lowering.record(progress, part_of or Const(None, RECORD), pool, picked))
        finder, item = search.finder(pool, low, high), Var("item", picked.type.item or NUMBER, never_none=True)
        found = code.let(
            t.Query(
                "list",
                item,
                (op("next_picks", picked.type, finder, picked), t.TRUE, lowering.record(form.shape, item)),
                ROWS,
            )
        )
        with code.when(op("is_whole", BOOLEAN, finder, picked)) as unfinished:
            code.do("append", found, lowering.record(done.shape))
        with code.into(unfinished), code.when(t.negated(op("not_empty", BOOLEAN, picked)) if optional else t.FALSE):
            code.do("append", found, lowering.record(decline.shape))
        return found

    code.set(picked, Const((), picked.type))
    with code.loop():
        code.leave_loop(t.test("at_least", op("count", NUMBER, picked), high))
        prompt = Prompt(search.origin, (form, done, decline), picking=True)
        with choices.asking(prompt, player, options, code) as (answer, nothing):
            code.leave_loop(t.test("unequal", rules.field(answer, 0, NUMBER), number(form.shape)))
            code.set(
                picked,
                op("join", picked.type, picked, op("list", picked.type, rules.field(answer, 1, picked.type.item))),
            )
        with code.into(nothing):
            code.fall_short()
            code.leave_loop()
    code.put("picking", Const(None, RECORD))
    if pick.such_that != t.TRUE:  # as the search saw it
        code.set(picked, op("in_order_of", picked.type, picked, pool))
