"""Writes routines as Python. Nothing that an author wrote reaches the source: names become numbers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from ...dsl.ruleset import Value
from ...dsl.source import Span
from ...dsl.tree import Const, Expr, Op, Var, free_variables
from ...dsl.types import Type
from . import ir, templates
from .ir import Prompt, Routine
from .passes import blocks, card_tables
from .passes.blocks import Block

_MOST_ZONES_WRITTEN_OUT = 6
_DEEPEST_NESTED = 36


@dataclass
class Module:
    """Source that is ready to run, with all that it refers to."""

    lines: list[str] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)  # the author's place for each line
    variables: list[dict[Var, str]] = field(default_factory=list)  # and what its function calls each variable
    constants: dict[str, object] = field(default_factory=dict)
    resumes: dict[int, str] = field(default_factory=dict)  # the function that carries on from each shape of frame
    answers: dict[Prompt, str] = field(default_factory=dict)
    phases: dict[int, str] = field(default_factory=dict)


def function_name(routine: Routine) -> str:
    return f"routine{routine.shape}"


class Writer:
    def __init__(
        self, new_shape: Callable[[Iterable[Type]], int], column: Callable[[Value], Sequence[object]], has_costs: bool
    ) -> None:
        self.module = Module()
        self._new_shape = new_shape
        self._column = column
        self._has_costs = has_costs
        self._constants: dict[object, str] = {}
        self._values: dict[str, object] = {}  # of the constants, by name
        self._variables: dict[Var, str] = {}
        self._names: dict[Block, str] = {}
        self._frames: dict[Block, tuple[int, list[Var]]] = {}
        self._depth = 0
        self._nesting = 0  # of the expression that is being written
        self._parts: list[tuple[str, Op, Span | None]] = []  # that are set aside, and not yet written
        self._parts_made = 0
        self._span: Span | None = None  # of the step that is being written

    def take(self) -> Module:
        module, self.module = self.module, Module()
        return module

    def routine(self, routine: Routine, parts: Sequence[Block] | None) -> None:
        """Write a routine whole, or as its `parts` if it can wait."""
        self._variables, self._frames, name, span = {}, {}, function_name(routine), routine.origin.span
        self._names = {block: f"{name}_{index}" for index, block in enumerate(parts or ())}
        for step in (step for block in parts or () for step in ir.all_steps(block.steps)):
            if isinstance(step, blocks.Wait):
                self._frame(step.again, step)  # first, since such a frame also serves the answer
        self._function(name, self._listed(["s"], routine.parameters), parts[0].steps if parts else routine.body, span)
        if parts:
            self._blocks(parts, span)
        while self._parts:
            call, expr, self._span = self._parts.pop()
            self._line(f"def {call}: return {self._expr(expr)}", self._span or span)

    def job(self, routine: Routine) -> None:
        """Let the driver start a routine from a record of its arguments."""
        name = function_name(routine)
        self.module.resumes[routine.shape] = f"{name}_job"
        self._line(f"def {name}_job(s, frame): return {name}(s, *frame[1:])", routine.origin.span)

    def _blocks(self, parts: Sequence[Block], span: Span) -> None:
        steps = [step for block in parts for step in ir.all_steps(block.steps)]
        waits = {step.again: step for step in steps if isinstance(step, blocks.Wait)}
        jumped = {step.target for step in steps if isinstance(step, blocks.Jump)}
        pushed = {step.target for step in steps if isinstance(step, blocks.Push)}
        for block in parts:
            name, wait = self._names[block], waits.get(block)
            if block in jumped:
                self._function(name, self._listed(["s"], block.live), block.steps, span)
            if block in pushed or wait:
                shape, held = self._frame(block, wait)
                self.module.resumes[shape], self.module.phases[shape] = f"{name}_resume", block.phase
                body: ir.Steps = [blocks.Jump(span, "", block)] if block in jumped else block.steps
                self._function(f"{name}_resume", "s, frame", body, span, held)
            if wait:
                self.module.answers[wait.ask.prompt] = f"{name}_answer"
                self._function(
                    f"{name}_answer", self._listed(["s", "frame"], [wait.ask.answer]), wait.answered.steps, span, held
                )

    def _frame(self, block: Block, wait: blocks.Wait | None = None) -> tuple[int, list[Var]]:
        if block not in self._frames:
            held = blocks.frame_of(wait) if wait else list(block.live)
            self._frames[block] = self._new_shape(var.type for var in held), held
        return self._frames[block]

    def _function(self, name: str, parameters: str, steps: ir.Steps, span: Span, unpacked: Sequence[Var] = ()) -> None:
        self._line(f"def {name}({parameters}):", span)
        if unpacked:
            self._line(f"    {self._listed(['_'], unpacked)} = frame", span)
        self._indented(steps, span)

    def _indented(self, steps: ir.Steps, span: Span) -> None:
        self._depth += 1
        for step in steps:
            self._step(step)
        if not steps:
            self._line("pass", span)
        self._depth -= 1

    def _line(self, text: str, span: Span) -> None:
        for line in text.split("\n"):
            self.module.lines.append("    " * self._depth + line)
            self.module.spans.append(span)
            self.module.variables.append(self._variables)

    def _step(self, step: ir.Step) -> None:
        span = self._span = step.span
        match step:
            case ir.Set(_, _, var, value):
                self._line(f"{self._expr(var)} = {self._expr(value)}", span)
            case ir.Do(_, _, Op("set_register", (value,), _, name)):
                self._line(f"s.{name} = {self._expr(value)}", span)
            case ir.Do(_, _, effect):
                self._line(self._expr(effect), span)
            case ir.If(_, _, condition, then, otherwise):
                self._line(f"if {self._test(condition)}:", span)
                self._indented(then, span)
                if otherwise:
                    self._line("else:", span)
                    self._indented(otherwise, span)
            case ir.Loop(_, _, body):
                self._line("while True:", span)
                self._indented(body, span)
            case ir.For(_, _, var, source, body):
                self._line(f"for {self._expr(var)} in {self._expr(source)}:", span)
                self._indented(body, span)
            case ir.Break():
                self._line("break", span)
            case ir.Return(_, _, value):
                self._line(f"return {self._expr(value)}", span)
            case ir.Call():
                self._line(self._call(step), span)
            case _:
                self._transfer(step)

    def _transfer(self, step: ir.Step) -> None:
        """A function returns true once a player must decide, and nothing for the driver to carry on."""
        span = step.span
        match step:
            case blocks.Leave():
                self._line("return", span)
            case blocks.Jump(_, _, target):
                self._line(f"return {self._names[target]}({self._listed(['s'], target.live)})", span)
            case blocks.Push(_, _, target, call, opens_secret):
                self._push(*self._frame(target), span)
                if opens_secret:
                    self._line("op_open_secret(s)", span)
                self._line(f"return {self._call(call)}" if call else "return", span)
            case blocks.Wait(_, _, ask, again):
                self._line(f"s.prompt = {self._constant(ask.prompt)}", span)
                self._line(f"s.seat = {self._expr(ask.seat)}\ns.options = {self._expr(ask.options)}", span)
                self._push(*self._frame(again, step), span)
                if self._has_costs:
                    self._line("if s.paying: op_keep_payable(s)", span)
                self._line("return True", span)

    def _push(self, shape: int, held: Sequence[Var], span: Span) -> None:
        self._line(f"s.stack.append(({self._listed([str(shape)], held)},))", span)

    def _call(self, call: ir.Call) -> str:
        if call.how == "job":
            return f"s.stack.append({self._expr(call.args[0])})"
        function = f"RUNS[{self._expr(call.args[0])}[0]]" if call.how == "rule" else function_name(call.routines[0])
        return f"{function}({self._listed(['s'], call.args)})"

    def _listed(self, first: list[str], rest: Iterable[Expr]) -> str:
        return ", ".join([*first, *map(self._expr, rest)])

    def _constant(self, value: object) -> str:
        key = repr(value) if isinstance(value, tuple) and all(isinstance(item, int | None) for item in value) else value
        if key not in self._constants:  # by `repr`, since True equals 1
            name = self._constants[key] = f"constant{len(self._constants)}"
            self._values[name] = self.module.constants[name] = _as_lists(value)
        return self._constants[key]

    def _column_name(self, attribute: Value) -> str:
        if ("column", attribute) not in self._constants:
            name = self._constants["column", attribute] = f"constant{len(self._constants)}"
            self._values[name] = self.module.constants[name] = self._column(attribute)
        return self._constants["column", attribute]

    def _test(self, condition: Expr) -> str:
        """A condition needs only to be truthy."""
        match condition:
            case Op("not_empty", (items,)):
                return self._expr(items)
            case Op("not", (Op(name, sides),)) if name in ir.OPPOSITES:
                return self._expr(Op(ir.OPPOSITES[name], sides, condition.type))
            case Op("not", (inner,)):
                return f"(not {self._test(inner)})"
            case Op("and" | "or" as word, parts):
                return f"({f' {word} '.join(map(self._test, parts))})"
        return self._expr(condition)

    def _expr(self, expr: Expr) -> str:
        match expr:
            case Var():
                return self._variables.setdefault(expr, f"v{len(self._variables)}")
            case Const(value):
                assert not isinstance(value, str)
                return (
                    self._constant(value)
                    if isinstance(value, tuple)
                    else f"({value!r})"
                    if value is None or value < 0
                    else repr(value)
                )
        assert isinstance(expr, Op), expr
        if self._nesting >= _DEEPEST_NESTED:
            return self._set_aside(expr)
        self._nesting += 1
        try:
            return self._tabulated(expr) or self._operation(expr)
        finally:
            self._nesting -= 1

    def _set_aside(self, expr: Op) -> str:
        """Python allows only so many brackets inside one another, so a deep part becomes a function of its own."""
        self._parts_made += 1
        call = f"part{self._parts_made}({self._listed(['s'], free_variables(expr))})"
        self._parts.append((call, expr, self._span))
        return call

    def _operation(self, expr: Op) -> str:
        name, args, about = expr.name, expr.args, expr.about
        match name, args:
            case "not", _:
                return self._test(expr)
            case "and" | "or", _:
                return f"({f' {name} '.join(map(self._expr, args))})"
            case "if", (condition, then, otherwise):
                return f"({self._expr(then)} if {self._test(condition)} else {self._expr(otherwise)})"
            case "equal" | "unequal", (left, Const(None)) if not isinstance(left, Const):
                return f"({self._expr(left)} is{' not' * (name == 'unequal')} None)"
            case "list", _:
                return f"[{self._listed([], args)}]"
            case "record" | "job", _:
                return f"({self._listed([str(about.shape)] if isinstance(about, Routine) else [], args)},)"
            case "attribute", (face,) if isinstance(about, Value):
                return f"{self._column_name(about)}[{self._expr(face)}]"
            case "cards_in", (first, Const(int(count))) if 1 < count <= _MOST_ZONES_WRITTEN_OUT:
                rest = "".join(f" + s.zones[t + {index}]" for index in range(1, count))
                return f"(s.zones[t := {self._expr(first)}]{rest})"
            case "register", _:
                return f"s.{about}"
            case "ask_rule", _:
                return f"TESTS[{self._expr(args[0])}[0]]({self._listed(['s'], args)})"
            case "call" | "routine", _ if isinstance(about, Routine):
                return function_name(about) + (f"({self._listed(['s'], args)})" if name == "call" else "")
        written = [self._charged(arg) if name in templates.THROUGH_LISTS else self._expr(arg) for arg in args]
        if template := templates.EXPRESSIONS.get(name) or templates.EFFECTS.get(name):
            return template.format(*written, about=self._constant(about) if "{about}" in template else "")
        concerns = (
            [] if about is None else [function_name(about) if isinstance(about, Routine) else self._constant(about)]
        )
        return f"op_{name}({', '.join(['s', *concerns, *written])})"

    def _charged(self, arg: Expr) -> str:
        items = (
            arg.value if isinstance(arg, Const) else arg.args if isinstance(arg, Op) and arg.name == "list" else None
        )
        is_short = not arg.type.item or (isinstance(items, tuple) and len(items) < 64)
        return self._expr(arg) if is_short else templates.CHARGED.format(self._expr(arg))

    def _tabulated(self, expr: Op) -> str | None:
        face, attribute = card_tables.worth_a_table(expr) or (None, None)
        if not face or not attribute or len(faces := range(len(self._column(attribute)))) > card_tables.MOST_CARDS:
            return None
        source = f"[{self._operation(card_tables.for_any_face(expr))} for {self._expr(card_tables.FACE)} in faces]"
        try:
            column = tuple(eval(source, {**self._values, "faces": faces, "__builtins__": {}}))
        except (TypeError, ZeroDivisionError, NameError):  # some card lacks an attribute, or a part was set aside
            return None
        return f"{self._constant(column)}[{self._expr(face)}]"


def _as_lists(value: object) -> object:
    return [_as_lists(item) for item in value] if isinstance(value, tuple) else value
