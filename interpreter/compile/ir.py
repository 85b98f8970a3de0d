"""The intermediate form: routines of plain statements over integers, lists and records.

A record is a shape's number followed by fields of that shape's types. Frames, pending events, rules at work and a
decision's options are all records, so a paused game is plain data.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypeAlias

from ...dsl.node_classes import unique_node
from ...dsl.ruleset import Event, Origin, Rule
from ...dsl.source import Span
from ...dsl.tree import Expr, Op, Var, walk
from ...dsl.types import Type

if TYPE_CHECKING:
    from .lower.rosters import Roster


@unique_node
class Step:
    span: Span
    phase: str  # the phase whose own code this is, if any


Steps: TypeAlias = list[Step]


@unique_node
class Set(Step):
    var: Var
    value: Expr


@unique_node
class Do(Step):
    effect: Expr


@unique_node
class If(Step):
    condition: Expr
    then: Steps
    otherwise: Steps


@unique_node
class Loop(Step):
    body: Steps


@unique_node
class For(Step):
    var: Var
    source: Expr
    body: Steps


@unique_node
class Break(Step):
    pass


@unique_node
class Return(Step):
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


@unique_node
class Pause(Step):
    """Go back to the driver and carry on from a frame. Secret choices start from such a frame, to be made again."""

    opens_secret: bool = False


@dataclass(eq=False)
class Routine:
    origin: Origin
    parameters: tuple[Var, ...]
    shape: int  # of the record that calls it later
    body: Steps = field(default_factory=list)


Wording: TypeAlias = tuple[str, list[tuple[int, str]]]  # the words of a move up to a card, and then after each


@unique_node
class Form:
    """One kind of option. A number in `label` is a field of the option's record."""

    shape: int
    label: tuple[str | int, ...]
    action: Event | None
    cards: tuple[int, ...]  # the fields that hold a card
    is_steady: bool  # its other fields read the same on any table and to anyone, so wordings can be remembered
    wordings: dict[tuple[object, ...], Wording] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class Prompt:
    origin: Origin
    forms: tuple[Form, ...]
    bare: bool = False  # its options are not records, but the one field of its one form
    plain: bool = False  # its options are cards that the chooser sees and that have no copies
    lifted: tuple[int, ...] = ()  # the shapes of the restrictions that do not count here
    secret: bool = False
    picking: bool = False  # one step in choosing a set
    ends_cost: bool = False  # nothing of its cost is left to pay after it
    # Filled in when the machine is linked
    answer: Callable[..., bool | None] = field(init=False, repr=False)
    labels: list[str] | None = None  # of a plain prompt's moves, by card
    card_of: dict[str, int] = field(default_factory=dict)


@dataclass(eq=False)
class Group:
    """Rules that come and go with cards, players or `start`, and are looked up in play."""

    rules: dict[int, Rule]  # by the shape of their records
    by_age: bool  # adjustments go by age alone; other rules go round the table first
    roster: Roster = field(init=False, repr=False)  # filled in when the machine is linked


CHANCE = ("roll", "random", "random_few")
OPPOSITES = {"less": "at_least", "greater": "at_most", "equal": "unequal"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}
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


def operations(steps: Steps) -> list[Op]:
    """In no particular order."""
    expressions = (expr for step in all_steps(steps) for expr in expressions_of(step))
    return [node for expr in expressions for node in walk(expr) if isinstance(node, Op)]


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


def op(name: str, kind: Type, *args: Expr, about: object = None) -> Op:
    return Op(name, args, kind, about)


def register(name: str, kind: Type) -> Op:
    """One of the table's own variables."""
    return op("register", kind, about=name)
