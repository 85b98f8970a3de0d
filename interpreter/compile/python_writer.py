"""Writes routines as Python. Nothing that an author wrote reaches the source: names become numbers."""

from __future__ import annotations

from collections.abc import Iterable

from ...dsl import operations as ops
from ...dsl.source import Span
from ...dsl.tree import Const, Expr, Op, Var, free_variables
from ..program import Module, function_name
from ..program import primitives as prim
from . import ir
from .ir import Block, Routine

ByShape = dict[int, Routine]
_MOST_ZONES_WRITTEN_OUT = 6
_DEEPEST_NESTED = 36


class PythonWriter:
    """Each block is a function. It returns true once a player must decide, and nothing for the driver to carry on."""

    def __init__(self) -> None:
        self._constants: dict[object, str] = {}
        self._variables: dict[Var, str] = {}
        self._names: dict[Block, str] = {}
        self._depth = 0
        self._nesting = 0  # of the expression that is being written
        self._parts: list[tuple[str, Op, Span]] = []  # that are set aside, and not yet written
        self._parts_made = 0

    def write(
        self, module: Module, routines: Iterable[Routine], jobs: Iterable[Routine], tests: ByShape, runs: ByShape
    ) -> None:
        """The driver can start each of `jobs` from a record. `tests` and `runs` are found by their rules' shapes."""
        self._module = module
        for routine in routines:
            self._routine(routine)
        for job in jobs:
            self._span = job.origin.span
            self._line(f"RESUMES[{job.shape}] = lambda s, job: {function_name(job.shape)}(s, *job[1:])")
        for table, entries in ("TESTS", tests), ("RUNS", runs):
            for shape, routine in entries.items():
                self._line(f"{table}[{shape}] = {function_name(routine.shape)}")

    def _routine(self, routine: Routine) -> None:
        name, self._span, self._variables = function_name(routine.shape), routine.origin.span, {}
        self._names = {block: f"{name}_{index}" for index, block in enumerate(routine.blocks, 1)}
        self._under(f"def {name}({self._listed('s', routine.parameters)})", routine.body)
        for block, name in self._names.items():
            if block.is_jumped_to:
                self._under(f"def {name}({self._listed('s', block.live)})", block.steps)
            if block.frame:
                steps: ir.Steps = [ir.Jump(self._span, "", block)] if block.is_jumped_to else block.steps
                self._under(f"def {name}_resume(s, frame)", steps, block.frame)
                self._line(f"RESUMES[{block.frame.shape}] = {name}_resume")
        every = ir.all_steps([*routine.body, *(step for block in routine.blocks for step in block.steps)])
        for wait in {step.again: step for step in every if isinstance(step, ir.Wait)}.values():
            name = f"{self._names[wait.again]}_answer"
            self._under(f"def {name}(s, frame, {self._expr(wait.ask.answer)})", wait.answered.steps, wait.again.frame)
            self._line(f"{self._constant(wait.ask.prompt)}.answer = {name}")
        while self._parts:
            call, expr, self._span = self._parts.pop()
            self._line(f"def {call}: return {self._expr(expr)}")

    def _under(self, heading: str, steps: ir.Steps, unpacked: ir.Frame | None = None) -> None:
        span = self._span
        self._line(f"{heading}:")
        self._depth += 1
        if unpacked and unpacked.variables:
            self._line(f"{self._listed('_', unpacked.variables)} = frame")
        for step in steps:
            self._span = step.span
            self._step(step)
        if not steps:
            self._line("pass")
        self._depth, self._span = self._depth - 1, span

    def _line(self, text: str) -> None:
        for line in text.split("\n"):
            self._module.lines.append("    " * self._depth + line)
            self._module.spans.append(self._span)
            self._module.variables.append(self._variables)

    def _step(self, step: ir.Step) -> None:
        match step:
            case ir.Set(_, _, var, value):
                self._line(f"{self._expr(var)} = {self._expr(value)}")
            case ir.Do(_, _, effect):
                self._line(self._expr(effect))
            case ir.If(_, _, condition, then, otherwise):
                self._under(f"if {self._test(condition)}", then)
                if otherwise:
                    self._under("else", otherwise)
            case ir.Loop(_, _, body):
                self._under("while True", body)
            case ir.For(_, _, var, source, body):
                self._under(f"for {self._expr(var)} in {self._expr(source)}", body)
            case ir.Break():
                self._line("break")
            case ir.Return(_, _, value):
                self._line(f"return {self._expr(value)}")
            case ir.Call():
                self._line(self._call(step))
            case ir.Leave():
                self._line("return")
            case ir.Jump(_, _, target):
                self._line(f"return {self._names[target]}({self._listed('s', target.live)})")
                self._module.jumps.add(len(self._module.lines))
            case ir.Push(_, _, target, call, effects):
                self._push(target, effects, self._call(call) if call else "")
            case ir.Wait(_, _, ask, again):
                self._line(f"s.prompt = {self._constant(ask.prompt)}")
                self._line(f"s.seat = {self._expr(ask.seat)}\ns.options = {self._expr(ask.options)}")
                self._push(again, ask.effects, "True")

    def _push(self, block: Block, effects: Iterable[Op], result: str) -> None:
        assert block.frame
        push = f"s.stack.append(({self._listed(str(block.frame.shape), block.frame.variables)},))"
        self._line("\n".join([push, *map(self._expr, effects), f"return {result}"]))

    def _call(self, call: ir.Call) -> str:
        if call.how == "job":
            return f"s.stack.append({self._expr(call.args[0])})"
        function = f"RUNS[{self._expr(call.args[0])}[0]]" if call.how == "rule" else self._about(call.routines[0])
        return f"{function}({self._listed('s', call.args)})"

    def _listed(self, first: str, rest: Iterable[Expr]) -> str:
        return ", ".join([first, *map(self._expr, rest)])

    def _about(self, about: object) -> str:
        if isinstance(about, Routine):
            return function_name(about.shape)
        return str(about.at) if isinstance(about, ir.Field) else self._constant(about)

    def _constant(self, value: object) -> str:
        key = repr(value) if isinstance(value, tuple) and all(isinstance(item, int | None) for item in value) else value
        if key not in self._constants:  # by `repr`, since True equals 1
            name = self._constants[key] = f"constant{len(self._constants)}"
            self._module.constants[name] = value.values if isinstance(value, ir.Column) else _as_lists(value)
        return self._constants[key]

    def _test(self, condition: Expr) -> str:
        """A condition needs only to be truthy."""
        match condition:
            case Op(prim.NOT_EMPTY, (items,)):
                return self._expr(items)
            case Op(ops.NOT, (Op(comparison, sides),)) if comparison in ops.OPPOSITES:
                return self._expr(ops.OPPOSITES[comparison](*sides))
            case Op(ops.NOT, (inner,)):
                return f"(not {self._test(inner)})"
            case Op(ops.AND | ops.OR as joiner, parts):
                return f"({f' {joiner.name} '.join(map(self._test, parts))})"
        return self._expr(condition)

    def _expr(self, expr: Expr) -> str:
        match expr:
            case Var():
                return self._variables.setdefault(expr, f"v{len(self._variables)}")
            case Const(value):
                assert not isinstance(value, str)
                return self._constant(value) if isinstance(value, tuple) else repr(value)
        assert isinstance(expr, Op) and not expr.operation.lowered, expr
        if self._nesting >= _DEEPEST_NESTED:
            return self._set_aside(expr)
        self._nesting += 1
        text = self._shortcut(expr) or self._operation(expr)
        self._nesting -= 1
        return text

    def _set_aside(self, expr: Op) -> str:
        """Python allows only so many brackets inside one another, so a deep part becomes a function of its own."""
        self._parts_made += 1
        call = f"part{self._parts_made}({self._listed('s', free_variables(expr))})"
        self._parts.append((call, expr, self._span))
        return call

    def _shortcut(self, expr: Op) -> str | None:
        """Faster Python for a few common forms."""
        match expr.operation, expr.args:
            case ops.NOT, _:
                return self._test(expr)
            case ops.IF, (condition, then, otherwise):
                return ops.IF.python.format(self._test(condition), self._expr(then), self._expr(otherwise))
            case ops.EQUAL | ops.UNEQUAL, (Var() | Op() as left, Const(None)):
                return f"({self._expr(left)} is{' not' * (expr.operation is ops.UNEQUAL)} None)"
            case ops.PRESENT, (Var() as var,):
                return "({0} if {0} is not None else op_none(s))".format(self._expr(var))
            case prim.CARDS_IN, (first, Const(int(count))) if 1 < count <= _MOST_ZONES_WRITTEN_OUT:
                rest = "".join(f" + s.zones[t + {index}]" for index in range(1, count))
                return f"(s.zones[t := {self._expr(first)}]{rest})"
        return None

    def _operation(self, expr: Op) -> str:
        operation, args = expr.operation, list(map(self._expr, expr.args))
        if not operation.python:
            about = [] if expr.about is None else [self._about(expr.about)]
            return f"op_{operation.name}({', '.join(['s', *about, *args])})"
        concerns = self._about(expr.about) if "{about}" in operation.python else ""
        return operation.python.format(
            *args, args=", ".join(args), joined=f" {operation.name} ".join(args), about=concerns
        )


def _as_lists(value: object) -> object:
    return [_as_lists(item) for item in value] if isinstance(value, tuple) else value
