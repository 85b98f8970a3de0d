"""Checks events, actions and phases."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import operations as ops
from .. import parser
from ..diagnostics import fault
from ..layers.merge import Definition
from ..reading.nodes import Fields, Text
from ..ruleset import Event, Parameter, Schedule, Template
from ..tree import TRUE, Expr, Var, free_variables
from ..types import BOOLEAN, NUMBER, PLAYER, PLAYERS, Type
from . import signatures, statements, templates
from .expressions import check
from .rules import name_of
from .scope import Scope

if TYPE_CHECKING:
    from .checker import Checker


def complete(event: Event, definition: Definition, checker: Checker) -> None:
    scope = checker.scope_of(definition)
    implied: tuple[Parameter, ...] = ()
    if event.kind != "event":
        player = scope.names["player"] = Var("player", PLAYER, never_none=True)
        implied = (Parameter(player, ops.ACTIVE() if event.kind == "phase" else None),)
    event.by_judge = definition.body.text("by") == "judge"
    if event.by_judge and definition.parameters:
        raise fault("misplaced", "A judge's action has no parameters.", definition.key.span, "Remove them.")
    event.parameters = implied + signatures.parameters(definition.parameters or (), scope, event.kind == "action")


def check_body(event: Event, definition: Definition, checker: Checker) -> None:
    body, outer = definition.body, checker.scope_of(definition)
    scope = outer.binding(*event.variables)
    scope.event = event
    if event.kind == "phase":
        event.schedule = _schedule(body, outer.inner(player=ops.ACTIVE()))
        event.ends_with += statements.actions([*map(name_of, body.texts("ends_with"))], scope)
        event.actions[:0] = statements.actions([*map(name_of, body.texts("actions"))], scope)
    elif event.kind == "action":
        event.condition = _expression(body.text("if"), scope, BOOLEAN) or TRUE
        _offer_during(event, body, checker)
        with checker.catching():
            event.label = _label(event, body.text("label"), scope)
    scope.names.setdefault("event", ops.CURRENT(type=Type("event", event.name), about=event))
    event.cost = statements.cost(body.text("cost"), scope.inner())
    event.still = _expression(body.text("still"), scope, BOOLEAN) or TRUE
    event.body = statements.code(body.text("do"), scope.inner())
    event.otherwise = statements.code(body.text("otherwise"), scope.inner())
    if log := body.text("log"):
        event.log = templates.template(log, scope)
    event.story = templates.story(body, scope)


def _expression(text: Text | None, scope: Scope, wanted: Type) -> Expr | None:
    with scope.checker.catching():
        return None if text is None else check(parser.expression(text), scope, wanted)
    return None


def _schedule(body: Fields, scope: Scope) -> Schedule:
    schedule = Schedule(
        times=_expression(body.text("times"), scope, NUMBER),
        until=_expression(body.text("until"), scope, BOOLEAN),
        condition=_expression(body.text("if"), scope, BOOLEAN) or TRUE,
        only_when_called=body.flag("only_when_called"),
    )
    for key in sorted({"if", "each", "times", "until"} & body.keys()) if schedule.only_when_called else ():
        raise fault("misplaced", "A call runs a phase once, whatever this says.", body.key(key).span, "Remove it.")
    if each := body.text("each"):
        turns = parser.turns(each)
        if turns.name.id != "player":
            help = "Write `player`, `player from leader` or `player in LIST`. To repeat a phase, use `times`."
            raise fault("bad-value", "A phase goes round each `player`.", turns.name.span, help)
        schedule.each = True
        schedule.first = check(turns.first, scope, PLAYER) if turns.first else None
        schedule.among = check(turns.among, scope, PLAYERS) if turns.among else None
    return schedule


def _offer_during(action: Event, body: Fields, checker: Checker) -> None:
    for name in body.texts("during"):
        phase = checker.event(name_of(name), "phase")
        checker.offered.add(action)
        if not action.disabled:
            phase.actions.append(action)


def _label(action: Event, written: Text | None, scope: Scope) -> Template:
    """A move's text names its single choices. A set is picked afterwards, one item at a time."""
    chosen = [each.var for each in action.parameters if each.pick and each.pick.sizes is None]
    if written is None:
        return (action.name.replace("_", " "), *(part for var in chosen for part in (" ", var)))
    label = templates.template(written, scope)
    mentioned = [var for part in label if not isinstance(part, str) for var in free_variables(part)]
    for var in action.variables[1:]:
        if var in chosen and var not in mentioned:
            message = f"Moves that differ in `{var.name}` would read alike."
            raise fault("bad-value", message, written.span, f"Add `{{{var.name}}}`.")
        if var in mentioned and var not in chosen:
            message = f"`{var.name}` is not known yet when the move is offered."
            raise fault("bad-value", message, written.span, "Name only the single choices.")
    return label
