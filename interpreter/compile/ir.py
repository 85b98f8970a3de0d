"""The intermediate form (IR): routines of plain steps over integers, lists and records.

Expressions are the checker's own `Const`, `Var` and `Op`. A routine that can wait for a player is finally split into
blocks, which end in the steps at the foot of this file.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from ...dsl.node_classes import unique_node
from ...dsl.ruleset import Origin
from ...dsl.source import Span
from ...dsl.tree import Expr, Op, Var, walk
from ..program import Prompt


class Field(NamedTuple):
    """What a read from a record is about."""

    at: int
    name: str


@dataclass(eq=False)
class Column:
    """What a read of an attribute is about: its value for each of the game's cards."""

    name: str
    values: list[Any]

    @cached_property
    def is_full(self) -> bool:
        return not any(each is None or (isinstance(each, list) and None in each) for each in self.values)


@unique_node
class Step:
    """A statement of the IR, with the author's place that it came from."""

    span: Span
    phase: str  # the phase whose own code this is, if any


Steps: TypeAlias = list[Step]


@unique_node
class Set(Step):
    """Give a variable a value."""

    var: Var
    value: Expr


@unique_node
class Do(Step):
    """Carry out an operation for its effect."""

    effect: Op


@unique_node
class If(Step):
    """Run one of two branches."""

    condition: Expr
    then: Steps
    otherwise: Steps


@unique_node
class Loop(Step):
    """Repeat until a `Break`."""

    body: Steps


@unique_node
class For(Step):
    """Repeat for each item of a list that does not change meanwhile."""

    var: Var
    source: Expr
    body: Steps


@unique_node
class Break(Step):
    """Leave the innermost loop."""


@unique_node
class Return(Step):
    """Give the routine's value."""

    value: Expr


@unique_node
class Call(Step):
    """Run a routine. `rule` runs the one of `routines` that its first argument names, and `job` a call put off."""

    how: Literal["direct", "rule", "job"]
    routines: tuple[Routine, ...]
    args: tuple[Expr, ...]


@unique_node
class Ask(Step):
    """Wait for a decision. `setup` has no effects, so that it can be asked afresh when the table changes."""

    prompt: Prompt
    setup: Steps
    seat: Expr
    options: Expr
    answer: Var
    then: Steps
    otherwise: Steps  # when there is nothing to choose
    effects: tuple[Op, ...]  # once the decision is on the table


@unique_node
class Pause(Step):
    """Go back to the driver and carry on from a frame. Secret choices start from such a frame, to be made again."""

    effects: tuple[Op, ...] = ()  # once the frame is on the stack


@dataclass(eq=False)
class Routine:
    """A function of the IR."""

    name: str
    origin: Origin
    parameters: tuple[Var, ...]
    shape: int  # of the record that calls it later
    body: Steps = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)  # once it is split, all but the first, which is its body
    depth: int = 0  # how many nested calls a call of it stands for, where a back end counts them


@dataclass(eq=False)
class Block:
    """Steps that run without waiting. A jump leads to it, or the driver carries on at it from a frame, or both."""

    steps: Steps = field(default_factory=list)
    phase: str = ""
    live: dict[Var, None] = field(default_factory=dict)  # in a fixed order, so that the source is always the same
    is_jumped_to: bool = False
    frame: Frame | None = None


class Frame(NamedTuple):
    """The layout of a record on the stack: its shape, and the variables that are its fields."""

    shape: int
    variables: list[Var]


@unique_node
class Jump(Step):
    """Carry on at another block."""

    target: Block


@unique_node
class Push(Step):
    """Leave a frame that carries on at `target`, and then make the call, or with none return to the driver."""

    target: Block
    call: Call | None = None
    effects: tuple[Op, ...] = ()


@unique_node
class Wait(Step):
    """Leave a frame that can either ask again or take the answer."""

    ask: Ask
    again: Block
    answered: Block


@unique_node
class Leave(Step):
    """The routine is finished."""


_BLOCKS: dict[type, tuple[str, ...]] = {
    If: ("then", "otherwise"),
    Loop: ("body",),
    For: ("body",),
    Ask: ("setup", "then", "otherwise"),
}
_EXPRESSIONS: dict[type, tuple[str, ...]] = {
    Set: ("var", "value"),
    Do: ("effect",),
    If: ("condition",),
    For: ("var", "source"),
    Return: ("value",),
    Ask: ("seat", "options", "answer"),
}


def changed(step: Step, **parts: object) -> Step:
    """Like `dataclasses.replace`, and several times faster, which counts in passes over every step."""
    copy = object.__new__(type(step))
    vars(copy).update(vars(step), **parts)
    return copy


def blocks_of(step: Step) -> list[Steps]:
    return [getattr(step, name) for name in _BLOCKS.get(type(step), ())]


def expressions_of(step: Step) -> list[Expr]:
    match step:
        case Set(_, _, _, value) | Do(_, _, value) | If(_, _, value) | For(_, _, _, value) | Return(_, _, value):
            return [value]
        case Call():
            return list(step.args)
        case Ask():
            return [step.seat, step.options]
    return []


def all_steps(steps: Steps) -> list[Step]:
    """In no particular order."""
    found = steps[:]
    for step in found:
        for name in _BLOCKS.get(type(step), ()):
            found += getattr(step, name)
    return found


def nodes(steps: Steps) -> list[Expr]:
    """Every part of every expression, in no particular order."""
    return [node for step in all_steps(steps) for expr in expressions_of(step) for node in walk(expr)]


def operations(steps: Steps) -> list[Op]:
    return [node for node in nodes(steps) if isinstance(node, Op)]


def assigned(steps: Steps) -> set[Var]:
    return {step.var for step in all_steps(steps) if isinstance(step, Set | For)}


def with_blocks(step: Step, change: Callable[[Steps], Steps]) -> Step:
    names = _BLOCKS.get(type(step))
    return changed(step, **{name: change(getattr(step, name)) for name in names}) if names else step


def with_expressions(step: Step, change: Callable[[Expr], Expr]) -> Step:
    """`step` with `change` applied to its own expressions, and to the variable that it assigns."""
    parts: dict[str, object] = {name: change(getattr(step, name)) for name in _EXPRESSIONS.get(type(step), ())}
    if isinstance(step, Call):
        parts["args"] = tuple(map(change, step.args))
    return changed(step, **parts)


def rewritten(steps: Steps, change: Callable[[Expr], Expr]) -> Steps:
    return [with_blocks(with_expressions(step, change), lambda block: rewritten(block, change)) for step in steps]
