"""Lowers the choice of a set, one item at a time, offering only picks that can be completed."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Origin, Value
from ....dsl.tree import Const, Expr, Pick, Var, number
from ...program import Prompt
from ...program import primitives as prim
from ...program.shapes import MEMO, OPTION, OPTIONS, PICKING, TEST
from . import choices, secrecy
from .bounds import Bounds
from .records import fields, has_shape, record, with_one_more

if TYPE_CHECKING:
    from .builder import Builder
    from .lowering import Lowering


def allows(pick: Pick) -> Expr:
    """Whether a finished set is one that could have been picked."""
    assert pick.sizes and pick.var.type.item
    item, size = Var("item", pick.var.type.item), ops.COUNT(pick.var)
    stray = t.exists(item, pick.var, ops.negated(ops.IN(item, pick.source)))
    low, high = pick.sizes
    return ops.all_of(ops.AT_LEAST(size, low), ops.AT_MOST(size, high), ops.negated(stray), pick.such_that)


@dataclass
class Search:
    """A set that is to be chosen, with the tests by which the runtime looks for one."""

    pick: Pick
    condition: Expr  # `such_that`, without the marks that a traced machine makes
    origin: Origin
    lowering: Lowering

    def finder(self, pool: Expr, low: Expr, high: Expr) -> Expr:
        return prim.MAKE_FINDER(pool, low, high, *(() if self.pick.such_that == t.TRUE else self._tests))

    @cached_property
    def _tests(self) -> list[Expr]:
        """The finder's three tests, and then the variables that they read."""
        var, such_that, lowering = self.pick.var, self.pick.such_that, self.lowering
        around = [each for each in t.free_variables(such_that) if each is not var]
        least, most, memory = Var("least", var.type), Var("most", var.type), Var("memory", MEMO)

        def test(name: str, condition: Expr, *sets: Var) -> Expr:
            def build(code: Builder) -> None:
                code.give(_remembering(condition, around, memory, code))

            routine = lowering.routine(name, self.origin, [*sets, memory, *around], build, (var, such_that))
            return prim.FUNCTION(about=routine)

        def bound(name: str, parts: Iterable[Expr]) -> Expr:
            condition = ops.all_of(*parts)
            return Const(None, TEST) if condition == t.TRUE else test(name, condition, least, most)

        bounds = ops.conjuncts(Bounds(var, least, most, lowering).may(self.condition))
        return [
            test("valid", Bounds(var, least, most, lowering).opened(such_that), var),
            bound("fits", (part for part in bounds if most not in t.free_variables(part))),
            bound("possible", (part for part in bounds if most in t.free_variables(part))),
            *around,
        ]

    def can_start(self) -> Expr:
        assert self.pick.sizes
        return prim.ANY_SET(self.finder(self.pick.source, *self.pick.sizes))


def _remembering(expr: Expr, around: list[Var], memory: Var, code: Builder) -> Expr:
    """A search tests many sets, and need work out only once whatever is the same for all of them."""
    is_costly = any(
        isinstance(node, t.Query) or (isinstance(node, t.Read) and isinstance(node.subject, Value))
        for node in t.walk(expr)
    )
    if is_costly and all(var in around for var in t.free_variables(expr)):
        return prim.REMEMBERED(memory, number(code.lowering.number_for(expr)), expr)
    return t.rebuilt(expr, lambda arg: _remembering(arg, around, memory, code))


def choose(
    search: Search, player: Expr, verb: str, code: Builder, optional: bool = False, part_of: Expr | None = None
) -> None:
    """`part_of` is the option of the action that this set completes."""
    lowering, pick, picked = code.lowering, search.pick, search.pick.var
    assert pick.sizes and picked.type.item
    low, high = map(code.let, pick.sizes)
    pool = code.let(ops.DISTINCT(pick.source), "pool")
    with code.when(ops.negated(prim.NOT_EMPTY(pool)) if lowering.traced and not part_of else t.FALSE):
        choices.note_no_target(pick, code)
    if pick.such_that == t.TRUE and not part_of and not optional:  # as many as there are
        with code.when(ops.LESS(ops.COUNT(pool), low)):
            code.fall_short()
            code.set(low, ops.COUNT(pool))
            code.set(high, low)
    item = Var("item", picked.type.item, never_none=True)
    form, done, decline = (
        lowering.form([verb, " ", 1], [item.type]),
        lowering.form(["done"]),
        lowering.form(["decline"]),
    )
    form.purpose = picked
    form.secret = (1,) if picked in code.features.secrets.choices else ()
    progress = lowering.program.shape([OPTION, picked.type, picked.type])

    def options() -> Expr:
        code.put(prim.CHOOSING, record(PICKING, progress, part_of or Const(None, OPTION), pool, picked))
        finder = search.finder(pool, low, high)
        picks = prim.NEXT_PICKS(finder, picked, type=picked.type)
        found = code.let(t.Query("list", item, (picks, t.TRUE, record(OPTION, form.shape, item)), OPTIONS))
        with code.when(prim.IS_WHOLE(finder, picked)) as unfinished:
            code.do(prim.APPEND(found, record(OPTION, done.shape)))
        with code.into(unfinished), code.when(ops.negated(prim.NOT_EMPTY(picked)) if optional else t.FALSE):
            code.do(prim.APPEND(found, record(OPTION, decline.shape)))
        return found

    code.set(picked, Const((), picked.type))
    with code.loop():
        code.leave_loop(ops.AT_LEAST(ops.COUNT(picked), high))
        prompt = Prompt(search.origin, (form, done, decline), picking=True)
        with choices.asking(prompt, player, options, code) as (answer, nothing):
            code.leave_loop(ops.negated(has_shape(answer, form.shape)))
            code.set(picked, with_one_more(picked, fields(answer, [item])[item]))
            secrecy.chosen_by(player, picked, code)
        with code.into(nothing):
            code.fall_short()
            code.leave_loop()
    code.put(prim.CHOOSING, Const(None, PICKING))
    if pick.such_that != t.TRUE:  # as the search saw it
        code.set(picked, prim.IN_ORDER_OF(picked, pool))
