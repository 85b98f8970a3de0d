"""Lowers phases: how often each happens, for whom, and what happens in it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Event
from ....dsl.tree import Expr, Var, number
from ....dsl.types import PLAYER
from ...program import primitives as prim
from . import actions, events, lost_turns, rules, stories
from .events import seeking
from .settling import settle

if TYPE_CHECKING:
    from .builder import Builder


def _in_a_turn(phase: Event, code: Builder) -> bool:
    outer = next((each for each in code.lowering.rules.events if phase in each.phases), None)
    return phase.schedule.each or (outer is not None and _in_a_turn(outer, code))


def _cut_short(phase: Event, player: Expr, code: Builder) -> Expr:
    """A phase stops when it or one around it is ended, or when the player whose turn it is has lost."""
    ending = prim.NOT_EMPTY(prim.ENDING()) if code.features.ended else t.FALSE
    return ops.any_of(ending, prim.IS_OUT(player) if _in_a_turn(phase, code) else t.FALSE)


def run(phase: Event, code: Builder) -> None:
    lowering, quiet = code.lowering, seeking(phase, code)
    code.phase = "" if phase is lowering.built_in.game else phase.name
    go_on = ops.negated(_cut_short(phase, ops.ACTIVE(), code))
    with events.pending(phase, code) as record, stories.of_loop(phase, code):
        with events.unless_stopped(phase, record, code, quiet):
            with code.when(ops.negated(quiet)):
                if not all(rule.is_for_study for rule in lowering.about("before", phase)):
                    settle(code)
                if phase.body:
                    with code.when(go_on):
                        code.run(phase.body)
                        settle(code)
                _take_actions(phase, go_on, code)
            for inner in phase.phases:
                with code.when(ops.all_of(go_on, prim.MAY_ENTER(about=inner) if lowering.traced else t.TRUE)):
                    _schedule(inner, phase, code)
            _stop_ending(phase, code)
            if phase is not lowering.built_in.game:  # those run once the winners are known
                rules.run_all(lowering.about("after", phase), phase.variables, code)
        _stop_ending(phase, code)
        rules.expire("after", phase, code)
    settle(code)


def _stop_ending(phase: Event, code: Builder) -> None:
    if phase in code.features.ended:
        code.do(prim.STOP_ENDING())


def _take_actions(phase: Event, go_on: Expr, code: Builder) -> None:
    offered = [*phase.actions, *phase.ends_with]
    if phase.ends_with:
        with code.loop():
            code.leave_loop(ops.any_of(ops.negated(go_on), prim.IS_OUT(ops.ACTIVE())))
            done = actions.take(ops.ACTIVE(), offered, code, ending=phase.ends_with)
            code.leave_loop(done)
    elif offered:
        with code.when(go_on):
            actions.take(ops.ACTIVE(), offered, code)


def _schedule(phase: Event, outer: Event, code: Builder) -> None:
    schedule, code.span = phase.schedule, phase.origin.span
    searching = seeking(phase, code)
    before = code.let(ops.ACTIVE(), "active") if schedule.each else ops.ACTIVE()
    finished = ops.any_of(
        _cut_short(outer, before, code), ops.all_of(ops.negated(searching), schedule.until or t.FALSE)
    )

    def once() -> None:
        with code.when(ops.any_of(searching, t.FALSE if schedule.only_when_called else schedule.condition)):
            if code.lowering.traced:
                code.do(prim.ARRIVE(about=phase))
            events.attempt_plainly(phase, [ops.ACTIVE()], code)

    if not schedule.each:
        with _repeating(phase, finished, code):
            once()
        return
    _go_round(phase, once, finished, code)
    code.put(ops.ACTIVE, before)


def _go_round(phase: Event, once: Callable[[], None], finished: Expr, code: Builder) -> None:
    schedule, has_lost_turns = phase.schedule, lost_turns.matter(phase, code)
    if schedule.until and not (schedule.times or schedule.among):
        # The next player is found afresh each time, so that rules can turn the order round or jump in.
        order, first = _order(phase, code)
        passed = code.let(prim.WITH_LOSERS(order, first)) if has_lost_turns else None
        code.put(ops.ACTIVE, ops.FIRST(order))
        with _repeating(phase, finished, code):
            if passed:
                lost_turns.pass_over_first(phase, passed, code)
            once()
            if passed:
                code.set(passed, prim.ROTATED(prim.WITH_LOSERS(ops.ORDER_FROM(ops.ACTIVE()), ops.ACTIVE())))
            code.put(ops.ACTIVE, ops.NEXT(ops.ACTIVE()))
        return
    with _repeating(phase, finished, code):
        order, first = _order(phase, code)
        order = code.let(order, "order") if has_lost_turns else order
        seats = prim.WITH_LOSERS(order, first) if has_lost_turns else order
        with code.each(Var("player", PLAYER, True), seats) as player:
            with code.when(ops.is_not_none(player) if schedule.among else t.TRUE):
                with code.when(ops.IN(player, order) if has_lost_turns else t.TRUE):
                    code.put(ops.ACTIVE, player)
                    code.leave_loop(finished)
                with code.when(ops.negated(prim.IS_OUT(player))) as has_lost:
                    once()
                with code.into(has_lost):
                    lost_turns.pass_over(phase, player, code)


def _order(phase: Event, code: Builder) -> tuple[Expr, Expr]:
    """Who takes a turn, and from whom that is counted, if the phase says."""
    schedule = phase.schedule
    first: Expr = t.NOTHING
    order = schedule.among or ops.TURN_ORDER()
    if schedule.first:
        named = code.let(schedule.first)
        order = ops.ORDER_FROM(first := ops.IF(ops.is_none(named), ops.ACTIVE(), named))
    return prim.FROM_SOUGHT(order) if code.lowering.traced else order, first


@contextmanager
def _repeating(phase: Event, finished: Expr, code: Builder) -> Iterator[None]:
    schedule = phase.schedule
    if not (schedule.times or schedule.until):
        yield
        return
    left = code.let(schedule.times, "times") if schedule.times else None
    with code.loop():
        if left:
            code.leave_loop(ops.AT_MOST(left, number(0)))
            code.set(left, prim.MINUS(left, number(1)))
        code.leave_loop(finished)
        code.spend(1, phase.origin)
        yield
