"""Splits a routine that can wait into blocks, each of which becomes a function.

A block runs until it jumps to another, or pushes a frame and returns to the driver. A frame holds only the variables
that are still needed. Code that never waits stays structured, inside one block.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from ....dsl import tree as t
from ....dsl.node_classes import unique_node
from ....dsl.tree import Expr, Var, number
from ....dsl.types import BOOLEAN, NUMBER
from .. import ir
from ..ir import Routine, Steps, op
from .call_graph import can_wait

_SMALL_BLOCK = 14  # steps
_DEEPEST = 40


@dataclass(eq=False)
class Block:
    steps: Steps = field(default_factory=list)
    live: dict[Var, None] = field(default_factory=dict)  # in a fixed order, so that the source is always the same
    phase: str = ""


@unique_node
class Jump(ir.Step):
    target: Block


@unique_node
class Push(ir.Step):
    """Leave a frame that carries on at `target`, and then make the call, or with none return to the driver."""

    target: Block
    call: ir.Call | None = None
    opens_secret: bool = False


@unique_node
class Wait(ir.Step):
    """Leave a frame that can either ask again or take the answer."""

    ask: ir.Ask
    again: Block
    answered: Block


@unique_node
class Leave(ir.Step):
    """The routine is finished."""


_ENDS = (Jump, Push, Wait, Leave, ir.Break, ir.Return)


def split(routine: Routine, waiting: set[Routine]) -> list[Block]:
    """The first block is the entry."""
    entry = Block()
    entry.steps = _Splitter(waiting).convert(routine.body, [Leave(routine.origin.span, "")], None)
    _bounce_loops(entry)
    _merge_jumps(entry)
    _unbounce_answers(entry)
    blocks = _reachable(entry)
    _find_live_variables(blocks)
    return blocks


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
                result.append(
                    ir.with_blocks(step, lambda block: self._redirected(block, on_break))
                    if isinstance(step, ir.If)
                    else step
                )
        return result

    def _waiting_step(self, step: ir.Step, rest: Steps, on_break: Steps | None) -> Steps:
        at = step.span, step.phase
        if isinstance(step, ir.Call | ir.Pause):
            after = Block(rest, phase=step.phase)
            return [Push(*at, after, step) if isinstance(step, ir.Call) else Push(*at, after, None, step.opens_secret)]
        then: Steps = (
            rest if len(rest) == 1 and isinstance(rest[0], Jump | Leave) else [Jump(*at, Block(rest, phase=step.phase))]
        )
        if isinstance(step, ir.If):
            return [
                ir.If(
                    *at,
                    step.condition,
                    self.convert(step.then, then, on_break),
                    self.convert(step.otherwise, then, on_break),
                )
            ]
        head = Block(phase=step.phase)
        again: Steps = [Jump(*at, head)]
        if isinstance(step, ir.Ask):
            wait = Wait(*at, step, head, Block(self.convert(step.then, then, on_break)))
            otherwise = self.convert(step.otherwise, then, on_break)
            head.steps = [*step.setup, ir.If(*at, op("not_empty", BOOLEAN, step.options), [wait], otherwise)]
            return again
        if isinstance(step, ir.Loop):
            head.steps = self.convert(step.body, again, then)
            return again
        assert isinstance(step, ir.For)
        items, index = Var("items", step.source.type), Var("index", NUMBER)
        head.steps = [
            ir.If(*at, t.test("at_least", index, op("count", NUMBER, items)), then, []),
            ir.Set(*at, step.var, op("field", step.var.type, items, index)),
            ir.Set(*at, index, op("plus", NUMBER, index, number(1))),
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
            if isinstance(step, Push) and not (step.call or step.opens_secret)
            else ir.with_blocks(step, direct)
            for step in steps
        ]

    for block in _reachable(entry):
        for wait in ir.all_steps(block.steps):
            if isinstance(wait, Wait):
                wait.answered.steps = direct(wait.answered.steps)


def frame_of(wait: Wait) -> list[Var]:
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
        expressions = [*frame_of(step), *ir.expressions_of(step.ask)]
    return [node for expr in expressions for node in t.walk(expr) if isinstance(node, Var)]
