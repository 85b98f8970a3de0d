"""Runs frames until a player must decide, and tries payments on copies of the table."""

from __future__ import annotations

from typing import Any

from ...dsl import limits
from ...dsl.diagnostics import quoted
from ...dsl.ruleset import Origin
from ..program import Prompt
from ..program.shapes import SHAPE, Record
from . import operation
from .faults import Fault, Unpaid
from .outcomes import GameOver
from .table import Table
from .trace_operations import causes_so_far, forget_causes

RUNAWAY = ("endless-loop", "limit")  # the codes of faults that come of too much work
_WATCHED_STEPS = 2000
_LONG_LOG = 5000  # entries between two decisions


class Paid(Exception):
    """A trial has got to the end of its cost."""


def run(table: Table) -> None:
    """Carry on from the top frame. If that is a decision's, the decision is asked afresh."""
    resumes, stack = table.machine.resumes, table.stack
    while True:
        frame = stack.pop()
        if resumes[frame[SHAPE]](table, frame):
            return


def answer(table: Table, option: Any) -> None:
    if not table.prompt.answer(table, table.stack.pop(), option):
        run(table)


@operation
def out_of_steps(table: Table, origin: Origin) -> None:
    """Watch a while longer, to see which rules keep the loop going."""
    if origin not in table.looping and origin is not table.program.rules.built_in.game.origin:
        table.looping = (*table.looping, origin)
    if table.steps_left < -_WATCHED_STEPS:
        names = quoted(dict.fromkeys(each.name for each in table.looping))
        message = f"The game goes round without end, or for too long, through {names}."
        help = f"Give the loop a way to stop. At most {limits.STEPS:,} steps may pass between two decisions."
        raise Fault("endless-loop", message, help, table.looping)


@operation
def no_move(table: Table, prompt: Prompt, player: int | None) -> None:
    if table.strict:
        raise Unpaid
    if player is None:
        return
    machine = table.machine
    actions = [form.action for form in prompt.forms if form.action]
    origins = [
        table.program.rule_of[row[SHAPE]].origin
        for action in actions
        for option in machine.points["candidates", action](table, player)
        for row in machine.points["refusals", action](table, player, option)
    ]
    names = quoted(dict.fromkeys(origin.name for origin in origins))
    wanted = " or ".join(each.name for each in actions) or "do"
    cause = f"{names} ruled out every one" if origins else f"there is nothing to {wanted}"
    message = f"Seat {player} has no move in `{prompt.origin.name}`: {cause}."
    help = "Offer an action such as `pass` as well, give a restriction `if_able: true`, or give the phase an `if`."
    raise Fault("no-move", message, help, (prompt.origin, *dict.fromkeys(origins)))


@operation
def open_secret(table: Table) -> None:
    table.secret = table.stack[:], []


@operation
def note_secret(table: Table, option: Any) -> None:
    assert table.secret and table.seat is not None
    table.secret = table.secret[0], [*table.secret[1], (table.seat, table.options.index(option))]


@operation
def end_cost(table: Table) -> None:
    table.paying -= 1
    if table.trial and not table.paying:
        raise Paid


def without_log(table: Table) -> Table:
    trace, table.trace = table.trace, None
    twin, table.trace = table.clone(), trace
    return twin


def watch_log(table: Table, option: Any = None) -> None:
    """Logging a runaway loop is slow. If the log grows long, a copy without one runs ahead to see whether it ends."""

    def run_ahead() -> None:
        twin.steps_left = limits.STEPS
        try:
            run(twin) if option is None else answer(twin, option)
        except Exception as error:  # anything else will happen to the real table in its turn
            if isinstance(error, Fault) and error.code in RUNAWAY:
                raise

    if table.trace:
        twin, table.trace.alarm = without_log(table), (len(table.trace.entries) + _LONG_LOG, run_ahead)


def _trial(table: Table) -> Table:
    twin = without_log(table)
    twin.trial, twin.trial_of = True, table.trace or table.trial_of
    return twin


@operation
def can_pay(table: Table, job: Record) -> bool:
    trial = _trial(table)
    trial.stack, trial.paying, trial.strict, trial.secret = [job], 0, False, None
    heard = causes_so_far(table)
    if is_payable := _leads_to_payment(table, trial, None):
        forget_causes(table, heard)  # of the ways that failed
    return is_payable


@operation
def keep_payable(table: Table) -> None:
    """In the middle of a cost, offer only the choices that can finish it."""
    if not table.trial and not (table.prompt.ends_cost and table.paying == 1):
        heard = causes_so_far(table)
        payable = [option for option in table.options if _leads_to_payment(table, _trial(table), option)]
        table.options = payable or table.options
        if table.trace and table.trace.causes:  # it is not an ability that lacks a target, but a way of paying
            table.trace.causes[heard:] = [cause for cause in table.trace.causes[heard:] if cause.row]


def _leads_to_payment(table: Table, start: Table, first: Any) -> bool:
    """The trials spend the steps of the real table."""
    paths = [(start, first)]
    for attempt in range(limits.SEARCH_STEPS):
        if not paths:
            return False
        before, option = paths.pop()
        trial = before.clone() if attempt else before
        trial.steps_left = table.steps_left
        try:
            run(trial) if option is None else answer(trial, option)
        except (Paid, GameOver):
            return True
        except Unpaid:
            continue
        finally:
            table.steps_left = trial.steps_left
        paths += [(trial, option) for option in reversed(trial.options)]
    help = "Put a `require` before its choices that says when it can be paid."
    raise Fault("limit", f"This cost was tried in {limits.SEARCH_STEPS:,} ways, and none paid it.", help)
