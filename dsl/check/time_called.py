"""Turns an event's `time` into a judge's action, a counter and a locked rule."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from .. import operations as ops
from .. import parser
from .. import syntax as s
from .. import tree as t
from ..diagnostics import fault
from ..layers.changes import Change, in_order
from ..layers.stack import Layer, Rank
from ..reading.nodes import Fields, Items, Text, content
from ..ruleset import Counter, Event, Origin, Parameter, Rule
from ..types import NUMBER, PLAYER, ZONE
from .expressions import as_list, convert, infer
from .rules import name_of
from .scope import Scope
from .tournament.stages import holds_in

if TYPE_CHECKING:
    from .checker import Checker

SUDDEN_DEATH = "sudden death"
_DIRECTIONS = {"highest": True, "most": True, "lowest": False, "fewest": False, "least": False}


def check_time(checker: Checker) -> None:
    given: dict[Change, Fields] = {}
    for layer in checker.merged.layers:
        for file in (file for file in layer.files if "time" in file):
            key, bodies = file.key("time"), [each for each in file.nodes("time") if isinstance(each, Fields)]
            if len(plain := [body for body in bodies if "applies" not in body]) > 1:
                raise fault("duplicate", "`time` is given more than once.", plain[1].span, "Give it an `applies`.")
            admitted = [(body, checker.selection.admit(key, body, layer)) for body in bodies]
            held = [(body, builds_on) for body, builds_on in admitted if builds_on is not None]
            for body, builds_on in sorted(held, key=lambda each: "applies" in each[0])[-1:]:
                given[Change("set", layer, key.span, content(body), builds_on)] = body
    for change in in_order("`time`", list(given), checker.report)[-1:]:
        body = _with_no_draw_in_an_elimination(given[change], change.layer, checker)
        checker.rules.time = change.layer, body
        _add_procedure(body, change, checker)


def _with_no_draw_in_an_elimination(body: Fields, layer: Layer, checker: Checker) -> Fields:
    steps = body.texts("then")
    stages = [each for each in checker.rules.tournament.stages if each.pairing == "elimination"]
    if not (stages and len(steps) > 1 and steps[-1] == "draw"):
        return body
    last, instead = Text(SUDDEN_DEATH, steps[-1].span), Items(body["then"].span)
    instead += [*steps[:-1], last]
    if stages == checker.rules.tournament.stages or holds_in(stages, None, last, layer, checker):
        return Fields(body.span, {**body, "then": instead})
    return body


def _add_procedure(body: Fields, change: Change, checker: Checker) -> None:
    if taken := checker.merged.named.get("time") or checker.merged.named.get("turns_after_time"):
        note = ("it is defined here", taken.span)
        raise fault("redefined", f"`time` needs the name `{taken.name}`.", change.span, "Rename the other.", note)
    layer, extra = change.layer, body.text("extra_turns")
    origin = Origin("time", layer.name, layer.rank, change.span, "Time has already been called.")
    if extra and extra.number() < 0:
        raise fault("bad-value", "There cannot be fewer than no extra turns.", extra.span, "Write 0 or more.")
    counter = Counter(
        Origin("turns_after_time", layer.name, layer.rank, change.span), (), "everyone", (), False, NUMBER
    )
    left = t.Read(counter, (), NUMBER)
    uncalled = ops.is_none(left)
    action = Event(origin, "action", (Parameter(t.Var("player", PLAYER, True)),), by_judge=True, condition=uncalled)
    turns: t.Expr = t.number(extra.number() if extra else 0)
    turns = ops.MULTIPLY(turns, ops.COUNT(ops.PLAYERS_LEFT())) if "per" in body else turns
    action.label, action.body = ("time",), (t.Assign(change.span, left, turns),)
    action.log = ("Time is called. Turns to play after this one: ", turns)
    count_down = t.Assign(change.span, left, ops.SUBTRACT(left, t.number(1)))
    tie_breaks = _tie_breaks(body, origin, layer, checker)
    is_heard = any(rule.target is checker.time_runs_out for rule in checker.rules.rules)
    last_steps: list[t.Statement] = [t.Invoke(change.span, checker.time_runs_out, ())] if is_heard else []
    checker.rules.events += [checker.time_runs_out] if is_heard else []
    if body.texts("then")[-1:] == [SUDDEN_DEATH]:
        last_steps.append(count_down)
        is_decided = ops.all_of(ops.negated(uncalled), ops.LESS(left, t.number(0)), _has_one_leader(tie_breaks))
        rank, order = Rank.LOCKED, (*change.order, 0)
        checker.rules.rules.append(
            Rule(origin, "whenever", None, "game", rank, rank, order, is_decided, body=(tie_breaks,))
        )
    else:
        last_steps.append(tie_breaks)
    step = t.If(change.span, ops.EQUAL(left, t.number(0)), tuple(last_steps), (count_down,))
    for turn in _turns(body, checker):
        order = (*change.order, 0)
        checker.rules.rules.append(
            Rule(origin, "after", turn, "game", Rank.LOCKED, Rank.LOCKED, order, ops.negated(uncalled), body=(step,))
        )
    checker.rules.counters.append(counter)
    checker.rules.events.append(action)
    checker.things |= {"time": action, "turns_after_time": counter}


def _turns(body: Fields, checker: Checker) -> list[Event]:
    """The phase that is named, or the one called `turn`, or else the outermost that go round the players."""

    def outermost(phase: Event) -> list[Event]:
        return [phase] if phase.schedule.each else [each for inner in phase.phases for each in outermost(inner)]

    if named := body.text("turn"):
        return [checker.event(name_of(named), "phase")]
    usual = checker.things.get("turn")
    turns = [usual] if isinstance(usual, Event) and usual.kind == "phase" else outermost(checker.rules.built_in.game)
    if not turns and not checker.report.failed:
        raise fault("missing-key", "No phase of this game is clearly a turn.", body.span, "Name one with `turn`.")
    return turns


def _tie_breaks(body: Fields, origin: Origin, layer: Layer, checker: Checker) -> t.WinBy:
    player, steps = t.Var("player", PLAYER, never_none=True), body.texts("then")
    scope, draws = Scope(checker, origin, layer.rank).binding(player), not steps or steps[-1] in ("draw", SUDDEN_DEATH)
    if steps == [SUDDEN_DEATH]:
        help = "Put a tie-break before it, as in `[highest life, sudden death]`."
        raise fault("bad-value", "This does not say what wins a sudden death.", steps[0].span, help)
    keys = tuple(_key(step, scope) for step in steps[: -1 if draws else None])
    return t.WinBy(origin.span, player, keys, draws, capped=True, ending="time")


def _has_one_leader(tie_breaks: t.WinBy) -> t.Expr:
    leaders: t.Expr = ops.PLAYERS_LEFT()
    for key, is_highest in tie_breaks.keys:
        ranked = key if is_highest else ops.SUBTRACT(t.number(0), key)
        leaders = t.Query("all_highest", tie_breaks.var, (leaders, t.TRUE, ranked), leaders.type)
    return ops.EQUAL(ops.COUNT(leaders), t.number(1))


def _key(step: Text, scope: Scope) -> tuple[t.Expr, bool]:
    """`highest hp` is short for `highest player.hp`, and `fewest hand` for `lowest count(player.hand)`."""
    words = re.fullmatch(r"(\w+) +(.+)", step)
    if words is None or words[1] not in _DIRECTIONS:
        help = "Write `highest` or `lowest` and what to compare, as in `highest hp`. End with `draw` or `sudden death`."
        raise fault("bad-value", f"`{step}` is not a tie-break.", step.span, help)
    node = parser.expression(step.part(*words.span(2)))
    if isinstance(node, s.Name):
        node = s.Call(node.span, s.Name(node.span, "player"), node)
    key = infer(node, scope)
    key = ops.COUNT(as_list(key)) if key.type == ZONE or key.type.item else convert(key, NUMBER, node.span)
    return key, _DIRECTIONS[words[1]]
