"""Writes routines as C. Nothing that an author wrote reaches the source: names and texts are numbers by now."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from ...dsl import operations as ops
from ...dsl.ruleset import Event, Zone
from ...dsl.tree import Const, Expr, Op, Var
from ..compile import ir
from ..compile.ir import Block, Routine
from ..program import Group, Program, Prompt, function_name
from ..program import primitives as prim
from . import GivenUp
from .words import NONE, Image, is_list, span

# Every other operation has its form in `c/operations.h`.
WRITTEN_HERE = (ops.NOT, ops.AND, ops.OR, ops.IF, prim.REMEMBERED, prim.NEW_MEMO, prim.CALL)
_MOST_REMEMBERED = 63  # by one memo, which has a bit for each


def literal(word: int) -> str:
    if is_list(word):
        return f"LIST({span(word).start}, {span(word).stop - span(word).start})"
    return "NONE" if word == NONE else f"({word})" if word < 0 else str(word)


class CWriter:
    """Each block is a function, as in Python. Lists that are known before play go in `image`, and not in the source.

    The runtime calls the routines that are `tabled`, so those take their arguments in an array.
    """

    def __init__(self, program: Program, image: Image, tabled: Collection[int], recalled: Collection[Routine]) -> None:
        self._program = program
        self._image = image
        self._tabled, self._recalled = tabled, recalled
        self._columns: dict[ir.Column, int] = {}
        self.headings: list[str] = []
        self.lines: list[str] = []
        self.resumes: dict[int, str] = {}  # by the shape of a frame
        self.answers: dict[Prompt, str] = {}
        self.groups: dict[Group, int] = {}
        self._unanswered: list[ir.Wait] = []

    def write(self, routine: Routine) -> None:
        name = function_name(routine.shape)
        self._parameters = routine.parameters
        self._blocks = {block: f"{name}_{index}" for index, block in enumerate(routine.blocks, 1)}
        if routine.shape in self._tabled:
            self._function(name, routine.body, unpacked=routine.parameters)
        else:
            self._function(name, routine.body, routine.parameters)
        for block, name in self._blocks.items():
            if block.is_jumped_to:
                self._function(name, block.steps, [*block.live])
            if block.frame:
                steps: ir.Steps = [ir.Jump(routine.origin.span, "", block)] if block.is_jumped_to else block.steps
                self.resumes[block.frame.shape] = f"{name}_resume"
                self._function(f"{name}_resume", steps, unpacked=block.frame.variables)
        while self._unanswered:
            wait = self._unanswered.pop()
            assert wait.again.frame
            name, held = self.answers[wait.ask.prompt], wait.again.frame.variables
            self._function(name, wait.answered.steps, [wait.ask.answer], held)

    def _function(
        self, name: str, steps: ir.Steps, parameters: Sequence[Var] = (), unpacked: Sequence[Var] | None = None
    ) -> None:
        self._names: dict[object, str] = {}
        declared = [] if unpacked is None else ["const word *given"]
        declared += [f"word {self._name(var)}" for var in parameters]
        body = [f"{self._name(var)} = given[{at}];" for at, var in enumerate(unpacked or ())]
        body += self._steps(steps)
        own = ", ".join(f"{each} = NONE" for each in [*self._names.values()][len(parameters) :])
        self.headings.append(heading := f"static word {name}({', '.join(declared) or 'void'})")
        self.lines += _braced(heading, [*([f"word {own};"] if own else []), *body, "return false;"])

    def _name(self, key: object) -> str:
        """A local variable of the function that is being written."""
        return self._names.setdefault(key, f"v{len(self._names)}")

    def _steps(self, steps: ir.Steps) -> list[str]:
        return [line for step in steps for line in self._step(step)]

    def _step(self, step: ir.Step) -> list[str]:
        match step:
            case ir.Set(_, _, var, value):
                return [f"{self._name(var)} = {self._expr(value)};"]
            case ir.Do(_, _, effect):
                return [f"{self._expr(effect)};"]
            case ir.If(_, _, condition, then, otherwise):
                lines = _braced(f"if ({self._test(condition)})", self._steps(then))
                return lines + _braced("else", self._steps(otherwise)) if otherwise else lines
            case ir.Loop(_, _, body):
                return _braced("for (;;)", self._steps(body))
            case ir.For():
                return self._loop(step)
            case ir.Break():
                return ["break;"]
            case ir.Return(_, _, value):
                return [f"return {self._expr(value)};"]
            case ir.Call():
                return [f"{self._statement_call(step)};"]
            case ir.Jump(_, _, target):
                return [f"return {self._blocks[target]}({', '.join(map(self._name, target.live))});"]
            case ir.Push(_, _, target, call, effects):
                return self._push(target, effects, self._statement_call(call) if call else "false")
            case ir.Wait():
                return self._wait(step)
        assert isinstance(step, ir.Leave)
        return ["return false;"]

    def _loop(self, loop: ir.For) -> list[str]:
        """One that only sifts a list makes room for all of it first, and then needs no branch."""
        source, var = self._name(loop), self._name(loop.var)
        lines = [f"{source} = {self._expr(loop.source)};"]
        match loop.body:
            case [ir.If(_, _, wanted, [ir.Do(_, _, Op(prim.APPEND, (Var() as building, Var() as value)))], [])]:
                kept, test = self._name(building), self._name(object())
                lines.append(f"{kept} = reserved({kept}, length({source}));")
                body = [f"{test} = {self._test(wanted)};", f"{kept} = append_if({kept}, {self._name(value)}, {test});"]
            case steps:
                body = self._steps(steps)
        return lines + _braced(f"EACH ({source}_item, {source})", [f"{var} = {source}_item;", *body])

    def _wait(self, wait: ir.Wait) -> list[str]:
        ask = wait.ask
        if ask.prompt not in self.answers:
            self.answers[ask.prompt] = f"{self._blocks[wait.again]}_answer"
            self._unanswered.append(wait)
        decision = f"table.prompt = {[*self.answers].index(ask.prompt)}, table.seat = {self._expr(ask.seat)};"
        return [decision, f"table.options = {self._expr(ask.options)};", *self._push(wait.again, ask.effects, "true")]

    def _push(self, block: Block, effects: Iterable[Op], result: str) -> list[str]:
        assert block.frame
        fields = ", ".join([str(block.frame.shape), *map(self._name, block.frame.variables)])
        return [f"PUSH({fields});", *(f"{self._expr(effect)};" for effect in effects), f"return {result};"]

    def _statement_call(self, call: ir.Call) -> str:
        if call.how == "direct":
            return self._call(call.routines[0], call.args)
        return self._in_order("RUN_RULE({})" if call.how == "rule" else "push_job({})", call.args)

    def _call(self, routine: Routine, args: Sequence[Expr]) -> str:
        call = function_name(routine.shape) + ("(WORDS({}))" if routine.shape in self._tabled else "({})")
        call = f"RECALL({routine.shape}, {{}})" if routine in self._recalled else call
        return self._in_order(f"DEEPER({routine.depth}, {call})" if routine.depth else call, args)

    def _in_order(self, template: str, args: Sequence[Expr], about: Sequence[str] = ()) -> str:
        """C evaluates arguments in any order, so each is first put in a variable."""
        steps, names = [], [*about]
        for arg in args:
            if isinstance(arg, Op):
                names.append(self._name(object()))
                steps.append(f"{names[-1]} = {self._expr(arg)}")
            else:
                names.append(self._expr(arg))
        return f"({', '.join([*steps, template.format(', '.join(names))])})"

    def _test(self, condition: Expr) -> str:
        match condition:
            case Op(ops.NOT, (inner,)):
                return f"!{self._test(inner)}"
            case Op(ops.AND | ops.OR as joiner, parts):
                return f"({(' && ' if joiner is ops.AND else ' || ').join(map(self._test, parts))})"
        return f"({self._expr(condition)} & 1)"

    def _expr(self, expr: Expr) -> str:
        match expr:
            case Var():
                return self._name(expr)
            case Const(value):
                return self._constant(value)
            case Op(prim.RECORD | ops.MAKE_LIST, args) if all(isinstance(arg, Const) for arg in args):
                return self._constant([arg.value for arg in args if isinstance(arg, Const)])
            case Op(ops.IF, (condition, then, otherwise)):
                return f"({self._test(condition)} ? {self._expr(then)} : {self._expr(otherwise)})"
            case Op(ops.AND | ops.OR):
                return self._joined(expr.operation is ops.AND, expr.args)
            case Op(ops.NOT):
                return self._test(expr)
            case Op(ops.EQUAL | ops.UNEQUAL, sides) if any(map(_is_no_list, sides)):
                return self._in_order("SAME({})" if expr.operation is ops.EQUAL else "!SAME({})", sides)
            case Op(prim.SPEND, (Op(prim.PLUS, (Const(1), Op(ops.DIVIDE, (Op(ops.COUNT, (items,)), each)))),)):
                return self._in_order("SCAN({})", (items, each))  # common enough to slow the compiler down
            case Op(prim.CALL, args, _, Routine() as routine):
                return self._call(routine, args)
            case Op(prim.NEW_MEMO):
                return "0"
            case Op(prim.REMEMBERED, (Var() as memo, Const(int(key)), value)):
                return self._remembered(memo, key, self._expr(value))
        assert isinstance(expr, Op)
        return self._in_order(f"op_{expr.operation.name}({{}})", expr.args, [*map(literal, self._about(expr))])

    def _joined(self, is_and: bool, parts: Sequence[Expr]) -> str:
        """As in Python, the value is that of the part which decides it, and may be `none`."""
        first, *rest = parts
        if not rest:
            return self._expr(first)
        if not is_and:
            return f"({self._test(first)} ? true : {self._joined(is_and, rest)})"
        kept = self._name(object())
        return f"(({kept} = {self._expr(first)}) & 1 ? {self._joined(is_and, rest)} : {kept})"

    def _remembered(self, memo: Var, key: int, value: str) -> str:
        """A finder remembers between calls. Any other memo lives in local variables."""
        name, kept = self._name(memo), self._name((memo, key))
        if memo in self._parameters:
            return f"(({kept} = recalled({name}, {key})) != UNKNOWN ? {kept} : remember({name}, {key}, {value}))"
        if key >= _MOST_REMEMBERED:
            return value
        return f"({name} & {1 << key} ? {kept} : ({kept} = {value}, {name} |= {1 << key}, {kept}))"

    def _constant(self, value: object) -> str:
        try:
            return literal(self._image.word(value))
        except GivenUp:
            return "(give_up(), 0)"

    def _about(self, expr: Op) -> list[int]:
        program, word = self._program, self._image.word
        match expr.about:
            case ir.Field(at):
                return [at]
            case ir.Column() as column:
                if column not in self._columns:
                    self._columns[column] = word(column.values)
                return [self._columns[column]]
            case tuple(values):
                return [word(values)]
            case Routine(shape=shape) if expr.operation is not prim.MAKE_JOB:
                return [shape]
            case Group() as group:
                return [self.groups.setdefault(group, len(self.groups))]
            case Event() as event:
                return [program.event_shapes.get(event, -1)]
            case Zone() as family:
                return [program.layout.zones.families.index(family)]
            case str(name) if expr.operation is ops.ARGUMENT:
                shapes = range(max(program.argument_at, default=-1) + 1)
                return [word([program.argument_at.get(shape, {}).get(name) for shape in shapes])]
            case str(name) if expr.operation is ops.ZONE_INDEX:
                dimensions = ([each.name for each in family.per] for family in program.layout.zones.families)
                return [word([names.index(name) if name in names else None for names in dimensions])]
        return []


def _is_no_list(expr: Expr) -> bool:
    return expr.type.kind not in ("list", "record", "event") or expr == Const(None, expr.type)


def _braced(heading: str, body: Iterable[str]) -> list[str]:
    return [f"{heading} {{", *(f"    {line}" for line in body), "}"]
