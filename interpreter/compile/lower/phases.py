"""Lowers phases: how often each happens, for whom, and what happens in it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ....dsl import tree as t
from ....dsl.ruleset import Event
from ....dsl.tree import ACTIVE, Const, Expr, Var, number
from ....dsl.types import BOOLEAN, NUMBER, NUMBERS, PLAYER, PLAYERS
from ..ir import op, register
from . import actions, events, rules, statements

if TYPE_CHECKING:
    from .builder import Code


def seeking(phase: Event, code: Code) -> Expr:
    """Whether play is still on its way to the phase where a position starts. Only a traced machine does that."""
    return op("seeking", BOOLEAN) if code.lowering.traced and phase.kind == "phase" else t.FALSE


def _in_a_turn(phase: Event, code: Code) -> bool:
    outer = next((each for each in code.lowering.rules.events if phase in each.phases), None)
    return phase.schedule.each or (outer is not None and _in_a_turn(outer, code))


def _cut_short(phase: Event, player: Expr, code: Code) -> Expr:
    """A phase stops when it or one around it is ended, or when the player whose turn it is has lost."""
    ending = op("not_empty", BOOLEAN, register("ending", NUMBERS)) if code.features.ended else t.FALSE
    return t.any_of(ending, op("is_out", BOOLEAN, player) if _in_a_turn(phase, code) else t.FALSE)


def run(phase: Event, code: Code) -> None:
    lowering, quiet = code.lowering, seeking(phase, code)
    code.phase = "" if phase is lowering.built_in.game else phase.name
    go_on = t.negated(_cut_short(phase, ACTIVE, code))
    with events.pending(phase, code) as record:
        with events.unless_stopped(phase, record, code, quiet):
            with code.when(t.negated(quiet)):
                if lowering.about("before", phase):
                    rules.settle(code)
                if phase.body:
                    with code.when(go_on):
                        statements.lower(phase.body, code)
                        rules.settle(code)
                _take_actions(phase, go_on, code)
            for inner in phase.phases:
                with code.when(t.all_of(go_on, op("may_enter", BOOLEAN, about=inner) if lowering.traced else t.TRUE)):
                    _schedule(inner, phase, code)
            _stop_ending(phase, code)
            if phase is not lowering.built_in.game:  # those run once the winners are known
                rules.run_all(lowering.about("after", phase), phase.variables, code)
        _stop_ending(phase, code)
        rules.expire("after", phase, code)
    rules.settle(code)


def _stop_ending(phase: Event, code: Code) -> None:
    if phase in code.features.ended:
        code.do("stop_ending")


def _take_actions(phase: Event, go_on: Expr, code: Code) -> None:
    offered = [*phase.actions, *phase.ends_with]
    if phase.ends_with:
        with code.loop():
            code.leave_loop(t.any_of(t.negated(go_on), op("is_out", BOOLEAN, ACTIVE)))
            done = actions.take(ACTIVE, offered, code, ending=phase.ends_with)
            code.leave_loop(done)
    elif offered:
        with code.when(go_on):
            actions.take(ACTIVE, offered, code)


def _schedule(phase: Event, outer: Event, code: Code) -> None:
    schedule, code.span = phase.schedule, phase.origin.span
    searching = seeking(phase, code)
    before = code.let(ACTIVE, "active") if schedule.each else ACTIVE
    finished = t.any_of(_cut_short(outer, before, code), t.all_of(t.negated(searching), schedule.until or t.FALSE))

    def once() -> None:
        with code.when(t.any_of(searching, t.FALSE if schedule.only_when_called else schedule.condition)):
            if code.lowering.traced:
                code.do("arrive", about=phase)
            events.attempt_plainly(phase, [ACTIVE], code)

    if not schedule.each:
        with _repeating(phase, finished, code):
            once()
        return
    if schedule.until and not (schedule.times or schedule.among):
        # The next player is found afresh each time, so that rules can turn the order round or jump in.
        code.put("active", op("first", PLAYER, _order(phase, code)))
        with _repeating(phase, finished, code):
            once()
            code.put("active", op("next", PLAYER, ACTIVE))
    else:
        with _repeating(phase, finished, code), code.each(Var("player", PLAYER, True), _order(phase, code)) as player:
            code.put("active", player)
            code.leave_loop(finished)
            with code.when(t.negated(op("is_out", BOOLEAN, player))):
                once()
    code.put("active", before)


def _order(phase: Event, code: Code) -> Expr:
    schedule = phase.schedule
    order = schedule.among or op("turn_order", PLAYERS)
    if schedule.first:
        first = code.let(schedule.first)
        order = op("order_from", PLAYERS, op("if", PLAYER, t.test("equal", first, Const(None, PLAYER)), ACTIVE, first))
    return op("from_sought", PLAYERS, order) if code.lowering.traced else order


@contextmanager
def _repeating(phase: Event, finished: Expr, code: Code) -> Iterator[None]:
    schedule = phase.schedule
    if not (schedule.times or schedule.until):
        yield
        return
    left = code.let(schedule.times, "times") if schedule.times else None
    with code.loop():
        if left:
            code.leave_loop(t.test("at_most", left, number(0)))
            code.set(left, op("minus", NUMBER, left, number(1)))
        code.leave_loop(finished)
        code.do("tick", about=phase.origin)
        yield
