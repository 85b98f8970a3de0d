"""The verbs with which the lowering writes a routine."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl.ruleset import Event, Origin
from ....dsl.tree import FALSE, TRUE, Block, Const, Expr, Op, Query, Var, number
from ....dsl.types import CARD
from ...program import primitives as prim
from .. import ir
from . import expressions, phases, queries, statements
from .features import Features
from .nones import may_be_none

if TYPE_CHECKING:
    from .lowering import Lowering


class Builder:
    """Adds steps to a routine, lowering each expression that it is given.

    Code nests, so the modules for its parts call back through `lower`, `run` and `run_phase`.
    """

    def __init__(self, lowering: Lowering, origin: Origin, steps: ir.Steps) -> None:
        self.lowering: Lowering = lowering
        self.features: Features = lowering.features
        self.origin = origin
        self.span = origin.span
        self.phase = ""
        self.secret = False
        self.replaced: object = None  # the event in whose place this code runs
        self.steps = steps

    def lower(self, expr: Expr) -> Expr:
        return expressions.lower(expr, self)

    def run(self, block: Block) -> None:
        for statement in block:
            self.span = statement.span
            statements.lower(statement, self)

    def run_phase(self, phase: Event) -> None:
        phases.run(phase, self)

    def set(self, var: Var, value: Expr) -> None:
        lowered = queries.compute(value, self) if isinstance(value, Query) else self.lower(value)
        self.steps.append(ir.Set(self.span, self.phase, var, lowered))

    def set_all(self, values: Mapping[Var, Expr]) -> None:
        for var, value in values.items():
            self.set(var, value)

    def let(self, value: Expr, name: str = "value") -> Var:
        var = Var(name, value.type, not may_be_none(value))
        self.set(var, value)
        return var

    def simple(self, value: Expr) -> Expr:
        """Evaluate now, so that the result can be used more than once."""
        value = self.lower(value)
        return value if isinstance(value, Const | Var) else self.let(value)

    def kept(self, value: Expr) -> Expr:
        """A list that later moves cannot change."""
        return prim.COPY(value) if _may_be_zone_contents(self.lower(value)) else value

    def do(self, effect: Op) -> None:
        lowered = self.lower(effect)
        assert isinstance(lowered, Op)
        self.steps.append(ir.Do(self.span, self.phase, lowered))

    def put(self, register: ops.Operation, value: Expr) -> None:
        assert register.setter
        self.do(register.setter(value))

    def trace(self, effect: Op) -> None:
        if self.lowering.traced:
            self.do(effect)

    def spend(self, steps: Expr | int = 1, origin: Origin | None = None) -> None:
        self.do(prim.SPEND(number(steps) if isinstance(steps, int) else steps, about=origin or self.origin))

    def scan(self, items: Expr, origin: Origin | None = None) -> None:
        """Charge for going through a list."""
        self.spend(prim.PLUS(number(1), ops.DIVIDE(ops.COUNT(items), number(prim.ITEMS_FOR_A_STEP))), origin)

    def fall_short(self) -> None:
        """Something could not be carried out, which a cost does not allow."""
        if self.features.costs:
            self.do(prim.FALL_SHORT())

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
    def only_if(self, condition: Expr) -> Iterator[None]:
        """Like `when`, for something that falls short if it is not done."""
        with self.when(condition) as otherwise:
            yield
        with self.into(otherwise):
            self.fall_short()

    @contextmanager
    def if_allowed(self, condition: Expr) -> Iterator[ir.Steps]:
        """Like `only_if`, for an event. A state check whose event is stopped does not try again."""
        with self.when(condition) as stopped:
            yield stopped
        with self.into(stopped):
            if self.features.checks:
                self.put(prim.THWARTED, TRUE)
            self.fall_short()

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
    def setting(self, register: ops.Operation, value: Expr, needed: bool = True) -> Iterator[None]:
        """Give a register a value for a while."""
        saved = self.let(register(), register.name) if needed else None
        if saved:
            self.put(register, value)
        yield
        if saved:
            self.put(register, saved)


def _may_be_zone_contents(lowered: Expr) -> bool:
    """A zone's own list is the only one that ever changes."""
    if not isinstance(lowered, Op) or lowered.type.item != CARD:
        return False
    branches = lowered.args[1:] if lowered.operation is ops.IF else ()
    return lowered.operation in (ops.CONTENTS, prim.CALL, prim.OR_NONE) or any(map(_may_be_zone_contents, branches))
