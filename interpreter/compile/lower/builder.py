"""A few verbs for writing a routine. Each lowers the expressions that it is given."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ....dsl.ruleset import Origin
from ....dsl.tree import FALSE, TRUE, Const, Expr, Query, Var
from ....dsl.types import NONE
from .. import ir
from ..ir import op, register
from . import expressions, queries

if TYPE_CHECKING:
    from .lowering import Lowering


class Code:
    def __init__(self, lowering: Lowering, origin: Origin, steps: ir.Steps) -> None:
        self.lowering = lowering
        self.features = lowering.features
        self.origin = origin
        self.span = origin.span
        self.phase = ""
        self.secret = False
        self.replaced: object = None  # the event in whose place this code runs
        self.steps = steps

    def lower(self, expr: Expr) -> Expr:
        return expressions.lower(expr, self)

    def set(self, var: Var, value: Expr) -> None:
        if isinstance(value, Query):
            self.steps.append(ir.Set(self.span, self.phase, var, queries.compute(value, self)))
        else:
            self.steps.append(ir.Set(self.span, self.phase, var, self.lower(value)))

    def let(self, value: Expr, name: str = "value") -> Var:
        var = Var(name, value.type, not expressions.may_be_none(value))
        self.set(var, value)
        return var

    def simple(self, value: Expr) -> Expr:
        """Evaluate now, so that the result can be used more than once."""
        value = self.lower(value)
        return value if isinstance(value, Const | Var) else self.let(value)

    def kept(self, value: Expr) -> Expr:
        """A list that later moves cannot change."""
        return op("copy", value.type, value) if expressions.may_be_zone_contents(self.lower(value)) else value

    def do(self, name: str, *args: Expr, about: object = None) -> None:
        self.steps.append(ir.Do(self.span, self.phase, self.lower(op(name, NONE, *args, about=about))))

    def put(self, name: str, value: Expr) -> None:
        self.do("set_register", value, about=name)

    def trace(self, name: str, *args: Expr, about: object = None) -> None:
        if self.lowering.traced:
            self.do(f"trace_{name}", *args, about=about)

    def tick(self) -> None:
        self.do("tick", about=self.origin)

    def scan(self, items: Expr) -> None:
        """Going through a list is a step, and one more for every sixteen items."""
        self.do("scan", items, about=self.origin)

    def fall_short(self) -> None:
        """Something could not be carried out, which a cost does not allow."""
        if self.features.costs:
            self.do("fall_short")

    def call(self, routine: ir.Routine, *args: Expr) -> None:
        self.steps.append(ir.Call(self.span, self.phase, "direct", (routine,), tuple(map(self.lower, args))))

    def call_rule(self, routines: Sequence[ir.Routine], *args: Expr) -> None:
        self.steps.append(ir.Call(self.span, self.phase, "rule", tuple(routines), tuple(map(self.lower, args))))

    def call_job(self, job: Expr) -> None:
        self.steps.append(ir.Call(self.span, self.phase, "job", (), (self.lower(job),)))

    def give(self, value: Expr) -> None:
        self.steps.append(ir.Return(self.span, self.phase, self.lower(value)))

    def leave_loop(self, condition: Expr = TRUE) -> None:
        with self.when(condition):
            self.steps.append(ir.Break(self.span, self.phase))

    @contextmanager
    def into(self, steps: ir.Steps) -> Iterator[None]:
        outer, span, self.steps = self.steps, self.span, steps
        yield
        self.steps, self.span = outer, span

    @contextmanager
    def when(self, condition: Expr) -> Iterator[ir.Steps]:
        """Yields the other branch, to be filled with `into`."""
        condition, then, otherwise = self.lower(condition), list[ir.Step](), list[ir.Step]()
        self.steps.append(ir.If(self.span, self.phase, condition, then, otherwise))
        with self.into([] if condition == FALSE else then):
            yield otherwise

    @contextmanager
    def loop(self) -> Iterator[None]:
        body: ir.Steps = []
        self.steps.append(ir.Loop(self.span, self.phase, body))
        with self.into(body):
            yield

    @contextmanager
    def each(self, var: Var, source: Expr) -> Iterator[Var]:
        body: ir.Steps = []
        self.steps.append(ir.For(self.span, self.phase, var, self.lower(source), body))
        with self.into(body):
            yield var

    @contextmanager
    def setting(self, name: str, value: Expr, needed: bool = True) -> Iterator[None]:
        """Give a register a value for a while."""
        saved = self.let(register(name, value.type), name) if needed else None
        if saved:
            self.put(name, value)
        yield
        if saved:
            self.put(name, saved)
