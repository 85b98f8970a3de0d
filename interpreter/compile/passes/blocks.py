"""Splits a routine that can wait into blocks, each of which becomes a function.

A block runs until it jumps to another, or pushes a frame and returns to the driver. A frame holds only the variables
that are still needed. Code that never waits stays structured, inside one block.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.tree import Expr, Var, number
from ....dsl.types import NUMBER
from ...program import Program
from ...program import primitives as prim
from .. import ir
from ..ir import Block, Jump, Leave, Push, Routine, Steps, Wait
from .call_graph import can_wait

_SMALL_BLOCK = 14  # steps
_DEEPEST = 40
_ENDS = (Jump, Push, Wait, Leave, ir.Break, ir.Return)


def split(routine: Routine, waiting: set[Routine]) -> None:
    entry = Block(_Splitter(waiting).convert(routine.body, [Leave(routine.origin.span, "")], None))
    _bounce_loops(entry)
    _merge_jumps(entry)
    _unbounce_answers(entry)
    routine.body, routine.blocks = entry.steps, _reachable(entry)[1:]


def lay_out_frames(routine: Routine, program: Program) -> None:
    """Give a frame to each block at which the driver may carry on."""
    _find_live_variables(routine.blocks)
    held: dict[Block, list[Var]] = {}
    for step in ir.all_steps([*routine.body, *(step for block in routine.blocks for step in block.steps)]):
        if isinstance(step, Wait):
            held[step.again] = _frame_of(step)
        elif isinstance(step, Push):
            held.setdefault(step.target, list(step.target.live))
        elif isinstance(step, Jump):
            step.target.is_jumped_to = True
    for block, variables in held.items():
        block.frame = ir.Frame(program.shape(var.type for var in variables), variables)
        program.phases[block.frame.shape] = block.phase


class _Splitter:
    def __init__(self, waiting: set[Routine]) -> None:
        self._waiting = waiting

    def convert(self, steps: Steps, then: Steps, on_break: Steps | None) -> Steps:
        """`then` is the one step that follows `steps`, and `on_break` the one that leaves the loop around them."""
        result = then
        for step in reversed(steps):
            if can_wait(step, self._waiting):
                result = self._waiting_step(step, result, on_break)
            else:
                own = self._redirected([step], on_break)
                result = own if isinstance(own[-1], _ENDS) else [*own, *result]
        return result

    def _redirected(self, steps: Steps, on_break: Steps | None) -> Steps:
        result: Steps = []
        for step in steps:
            if isinstance(step, ir.Break) and on_break:
                result += on_break
            else:
                is_open = isinstance(step, ir.If)  # a loop has its own breaks
                result.append(
                    ir.with_blocks(step, lambda block: self._redirected(block, on_break)) if is_open else step
                )
        return result

    def _waiting_step(self, step: ir.Step, rest: Steps, on_break: Steps | None) -> Steps:
        at = step.span, step.phase
        if isinstance(step, ir.Call | ir.Pause):
            after = Block(rest, phase=step.phase)
            return [Push(*at, after, step) if isinstance(step, ir.Call) else Push(*at, after, None, step.effects)]
        is_an_end = len(rest) == 1 and isinstance(rest[0], Jump | Leave)
        then: Steps = rest if is_an_end else [Jump(*at, Block(rest, step.phase))]
        if isinstance(step, ir.If):
            return [ir.with_blocks(step, lambda branch: self.convert(branch, then, on_break))]
        head = Block(phase=step.phase)
        again: Steps = [Jump(*at, head)]
        if isinstance(step, ir.Ask):
            wait = Wait(*at, step, head, Block(self.convert(step.then, then, on_break)))
            otherwise = self.convert(step.otherwise, then, on_break)
            head.steps = [*step.setup, ir.If(*at, prim.NOT_EMPTY(step.options), [wait], otherwise)]
            return again
        if isinstance(step, ir.Loop):
            head.steps = self.convert(step.body, again, then)
            return again
        assert isinstance(step, ir.For)
        items, index = Var("items", step.source.type), Var("index", NUMBER)
        head.steps = [
            ir.If(*at, ops.AT_LEAST(index, ops.COUNT(items)), then, []),
            ir.Set(*at, step.var, prim.ITEM_AT(items, index)),
            ir.Set(*at, index, prim.PLUS(index, number(1))),
            *self.convert(step.body, again, then),
        ]
        return [ir.Set(*at, items, step.source), ir.Set(*at, index, number(0)), *again]


def _targets(block: Block) -> Iterator[Block]:
    for step in ir.all_steps(block.steps):
        if isinstance(step, Jump | Push):
            yield step.target
        elif isinstance(step, Wait):
            yield from (step.again, step.answered)


def _reachable(entry: Block) -> list[Block]:
    found, seen = [entry], {entry}
    for block in found:
        for target in _targets(block):
            if target not in seen:
                seen.add(target)
                found.append(target)
    return found


def _bounce_loops(entry: Block) -> None:
    """A jump is a Python call, so a loop that might go round without waiting goes by way of the driver."""
    path: list[Block] = []
    done: set[Block] = set()

    def visit(block: Block) -> None:
        path.append(block)
        block.steps = cut(block.steps)
        done.add(path.pop())

    def cut(steps: Steps) -> Steps:
        result: Steps = []
        for step in steps:
            if isinstance(step, Jump) and step.target in path:
                step = Push(step.span, step.phase, step.target)
            elif isinstance(step, Jump) and step.target not in done:
                visit(step.target)
            result.append(ir.with_blocks(step, cut))
        return result

    for block in _reachable(entry):
        if block not in done:
            visit(block)


def _merge_jumps(entry: Block) -> None:
    """Write a block out at the jump, if it is small or nothing else leads to it."""
    blocks = _reachable(entry)
    uses = Counter(target for block in blocks for target in _targets(block))
    small = {block for block in blocks if sum(1 for _ in ir.all_steps(block.steps)) <= _SMALL_BLOCK}
    original = {block: block.steps for block in blocks}

    def merged(steps: Steps, depth: int, copies: int) -> Steps:
        result: Steps = []
        for step in steps:
            if isinstance(step, Jump) and depth < _DEEPEST and uses[step.target] == 1 and not copies:
                result += merged(original[step.target], depth + 1, copies)
            elif isinstance(step, Jump) and depth < _DEEPEST and step.target in small and copies < 2:
                result += merged(original[step.target], depth + 1, copies + 1)
            else:
                result.append(ir.with_blocks(step, lambda block: merged(block, depth + 1, copies)))
        return result

    for block in blocks:
        block.steps = merged(original[block], 0, 0)


def _unbounce_answers(entry: Block) -> None:
    """No jump leads to the block that takes an answer, so it can start a loop's next round with a plain call."""

    def direct(steps: Steps) -> Steps:
        return [
            Jump(step.span, step.phase, step.target)
            if isinstance(step, Push) and not (step.call or step.effects)
            else ir.with_blocks(step, direct)
            for step in steps
        ]

    for block in _reachable(entry):
        for wait in ir.all_steps(block.steps):
            if isinstance(wait, Wait):
                wait.answered.steps = direct(wait.answered.steps)


def _frame_of(wait: Wait) -> list[Var]:
    return [var for var in {**wait.again.live, **wait.answered.live} if var is not wait.ask.answer]


def _find_live_variables(blocks: list[Block]) -> None:
    changed = True
    while changed:
        changed = False
        for block in reversed(blocks):
            known = len(block.live)
            _read_before_set(block.steps, set(), block.live)
            changed |= len(block.live) > known


def _read_before_set(steps: Steps, assigned: set[Var], live: dict[Var, None]) -> set[Var] | None:
    """Returns the variables that are surely assigned afterwards, or None if control never gets there."""
    for step in steps:
        live.update((var, None) for var in _reads(step) if var not in assigned)
        if isinstance(step, _ENDS):
            return None
        if isinstance(step, ir.Set):
            assigned = assigned | {step.var}
        elif isinstance(step, ir.For | ir.Loop):
            _read_before_set(step.body, assigned | {step.var} if isinstance(step, ir.For) else assigned, live)
        elif isinstance(step, ir.If):
            ends = [
                end
                for branch in (step.then, step.otherwise)
                if (end := _read_before_set(branch, assigned, live)) is not None
            ]
            if not ends:
                return None
            assigned = set.intersection(*ends)
    return assigned


def _reads(step: ir.Step) -> list[Var]:
    expressions: list[Expr] = ir.expressions_of(step)
    if isinstance(step, Jump | Push):
        expressions = [*step.target.live, *(step.call.args if isinstance(step, Push) and step.call else ())]
    elif isinstance(step, Wait):
        expressions = [*_frame_of(step), *ir.expressions_of(step.ask)]
    return [node for expr in expressions for node in t.walk(expr) if isinstance(node, Var)]
