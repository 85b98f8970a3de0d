"""Prints the intermediate form, for people and for golden tests."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...dsl.tree import Const, Expr, Op, Var
from ..program import Group
from . import ir


class Printer:
    """`str(Printer(routine))` is its listing. An operation reads `name<what it is about>(arguments)`."""

    def __init__(self, routine: ir.Routine) -> None:
        self._routine = routine
        self._names: dict[Var, str] = {}

    def __str__(self) -> str:
        routine = self._routine
        lines = list(self._under(f"routine {routine.name}({self._listed(routine.parameters)})", routine.body))
        for block in routine.blocks:
            frame = f", from a frame of [{self._listed(block.frame.variables)}]" if block.frame else ""
            lines += self._under(f"{self._block(block)}({self._listed(block.live)}){frame}", block.steps)
        return "\n".join(lines)

    def _under(self, heading: str, steps: ir.Steps) -> Iterator[str]:
        yield f"{heading}:"
        yield from (f"  {line}" for step in steps for line in self._step(step))

    def _step(self, step: ir.Step) -> Iterator[str]:
        match step:
            case ir.Set(_, _, var, value):
                yield f"{self._expr(var)} = {self._expr(value)}"
            case ir.Do(_, _, effect):
                yield self._expr(effect)
            case ir.If(_, _, condition, then, otherwise):
                yield from self._under(f"if {self._expr(condition)}", then)
                yield from self._under("else", otherwise) if otherwise else ()
            case ir.Loop(_, _, body):
                yield from self._under("loop", body)
            case ir.For(_, _, var, source, body):
                yield from self._under(f"for {self._expr(var)} in {self._expr(source)}", body)
            case ir.Call(_, _, how, routines, args):
                yield f"run {routines[0].name if how == 'direct' else how}({self._listed(args)})"
            case ir.Jump(_, _, target):
                yield f"jump to {self._block(target)}"
            case ir.Push(_, _, target, call, effects):
                yield from (
                    f"push {self._block(target)}",
                    *map(self._expr, effects),
                    *(self._step(call) if call else ()),
                )
            case ir.Wait(_, _, ask, again, answered):
                yield f"ask {self._expr(ask.seat)} for {self._expr(ask.answer)} in {self._expr(ask.options)}"
                yield from (
                    f"push {self._block(again)}, answered in {self._block(answered)}",
                    *map(self._expr, ask.effects),
                )
            case _:
                yield f"{type(step).__name__.lower()} {self._listed(ir.expressions_of(step))}".strip()

    def _block(self, block: ir.Block) -> str:
        return f"block{self._routine.blocks.index(block) + 1}"

    def _listed(self, exprs: Iterable[Expr]) -> str:
        return ", ".join(map(self._expr, exprs))

    def _expr(self, expr: Expr) -> str:
        if isinstance(expr, Var):
            twins = sum(other.name == expr.name for other in self._names)
            return self._names.setdefault(expr, f"{expr.name}{twins + 1}" if twins else expr.name)
        if isinstance(expr, Const):
            return str(list(expr.value) if isinstance(expr.value, tuple) else expr.value).lower()
        assert isinstance(expr, Op)
        about = getattr(expr.about, "origin", expr.about)
        name = getattr(
            about, "name", "rules" if isinstance(about, Group) else "…" if isinstance(about, tuple) else about
        )
        return f"{expr.operation.name}{f'<{name}>' * (name is not None)}({self._listed(expr.args)})"
