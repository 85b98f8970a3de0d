"""Lowers an event: restrictions, cost, replacement, `before` triggers, `still`, the body, `after` triggers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Counter, Event
from ....dsl.tree import Const, Expr, Read, Var, number
from ....dsl.types import BOOLEAN, CARD, EVENT, NUMBERS, PLAYER, TEXT
from ...program import primitives as prim
from ..ir import Routine
from . import abilities, costs, counters, rules, secrecy, stories
from .nones import is_something
from .records import LIFTED, NONE_LIFTED, field

if TYPE_CHECKING:
    from .builder import Builder
    from .lowering import Lowering

PAID = Var("paid", BOOLEAN)  # a replacement that runs its event again does not pay for it again


def invoke(call: t.Invoke, code: Builder) -> None:
    """Call an event from a statement. With `none` for something that it needs, it does nothing."""
    event, args, despite = call.event, call.args, call.despite
    if event.disabled:
        return
    values: dict[Var, Expr] = {}
    with ExitStack() as nested:
        for index, parameter in enumerate(event.parameters):
            written = args[index] if index < len(args) else t.substitute(parameter.default or t.NOTHING, values)
            value = values[parameter.var] = code.simple(
                code.kept(secrecy.evaluated(written, call, code, parameter.var))
            )
            if parameter.var.never_none:
                nested.enter_context(code.only_if(is_something(value)))
        with code.setting(ops.ACTIVE, next(iter(values.values()), ops.ACTIVE()), needed=event.kind == "phase"):
            lifted = Const(rules.lifted_by(despite, [event], code.lowering), NUMBERS)
            code.call(attempt(event, code.lowering), lifted, Const(code.replaced is event, BOOLEAN), *values.values())


def pay(amount: Expr, source: Read, code: Builder) -> None:
    counter, event = source.subject, code.lowering.built_in.pay
    assert isinstance(counter, Counter)
    amount, indices = code.simple(ops.LARGER(amount, number(0))), tuple(map(code.simple, source.args))
    slot = code.simple(counters.slot(counter, indices, code))
    if not (code.lowering.is_heard(event) or event in code.features.recorded):
        counters.deduct(amount, slot, code)
        return
    named = {dimension.name: index for dimension, index in zip(counter.per, indices, strict=True)}
    payer = named.get("player") or (ops.CONTROLLER(named["card"]) if "card" in named else Const(None, PLAYER))
    card = named.get("card", Const(None, CARD))
    attempt_plainly(event, [amount, Const(counter.origin.name, TEXT), payer, card, slot], code)


def affordable(event: Event, lowering: Lowering) -> Expr:
    """Whether some choices would pay the event's cost. Unless it is simple, it is tried on a copy of the table."""
    routine = run(event, lowering)
    trial = prim.CAN_PAY(prim.MAKE_JOB(number(routine.shape), t.FALSE, *event.variables, about=routine))
    if event is lowering.built_in.resolve:
        return abilities.any_affordable(trial, lowering)
    return costs.simply(event.cost, event, event.origin, lowering) or trial


def seeking(event: Event, code: Builder) -> Expr:
    """Whether play is still on its way to the phase where a position starts. Only a traced program does that."""
    return prim.SEEKING() if code.lowering.traced and event.kind == "phase" else t.FALSE


def attempt(event: Event, lowering: Lowering) -> Routine:
    def build(code: Builder) -> None:
        allowed, payable = (
            ops.negated(ops.any_of(*rules.obstacles(event, lowering, LIFTED))),
            affordable(event, lowering),
        )
        if payable != t.TRUE and event is not lowering.built_in.resolve:
            payable = ops.any_of(PAID, payable)
        with stories.if_allowed(event, ops.any_of(seeking(event, code), ops.all_of(allowed, payable)), code):
            code.call(run(event, lowering), PAID, *event.variables)

    return lowering.routine("attempt", event.origin, [LIFTED, PAID, *event.variables], build, event)


def attempt_plainly(event: Event, args: Sequence[Expr], code: Builder) -> None:
    code.call(attempt(event, code.lowering), NONE_LIFTED, t.FALSE, *args)


def run(event: Event, lowering: Lowering) -> Routine:
    """The event from its cost on, for when it is known to be legal."""
    return lowering.routine("run", event.origin, [PAID, *event.variables], partial(_run, event), event)


def _run(event: Event, code: Builder) -> None:
    lowering = code.lowering
    if event.kind == "phase":
        code.run_phase(event)
        return
    with pending(event, code) as record, stories.of_action(event, code):
        effect = abilities.pay(code) if event is lowering.built_in.resolve else None
        if event.cost:
            with code.when(ops.negated(PAID)), costs.paying(code):
                costs.lower(event.cost, code)
        with unless_stopped(event, record, code):
            witnesses = rules.witnesses(event, rules.cards_among(event.variables), code)
            if effect:
                code.call_job(effect)
            elif event is lowering.built_in.pay:
                counters.deduct(event.variables[0], event.variables[-1], code)
            else:
                code.run(event.body)
            rules.run_all(lowering.about("after", event), event.variables, code, also=witnesses)
        rules.expire("after", event, code)


def _begins_at_once(event: Event, code: Builder) -> bool:
    """Whether nothing runs between the event's opening and its body, so that nothing can cancel it."""
    lowering = code.lowering
    heard = any(lowering.about(kind, event) for kind in ("instead", "before", "expiry before"))
    return not (heard or event.cost or event.still != t.TRUE or event is lowering.built_in.resolve)


@contextmanager
def pending(event: Event, code: Builder, begun: bool = False) -> Iterator[Var | None]:
    """Make the event a value for as long as it runs, if anything could ask for it."""
    if event not in code.features.recorded:
        yield None
        return
    clock, outer = prim.CLOCK(), prim.PENDING()
    code.put(prim.CLOCK, prim.PLUS(clock, number(1)))
    shape, has_begun = number(code.lowering.event_shape(event)), Const(begun or _begins_at_once(event, code), BOOLEAN)
    record = code.let(prim.RECORD(shape, clock, outer, has_begun, *event.variables, type=EVENT), "event")
    code.put(prim.PENDING, record)
    yield record
    code.put(prim.PENDING, field(record, "parent"))


@contextmanager
def unless_stopped(event: Event, record: Var | None, code: Builder, quiet: Expr = t.FALSE) -> Iterator[None]:
    """All that comes between an event's cost and its body. While `quiet` holds, the body simply runs."""
    lowering, loud = code.lowering, ops.negated(quiet)
    cancels = record is not None and code.features.cancels and not _begins_at_once(event, code)
    alive = ops.negated(ops.CANCELLED(record)) if record and cancels else t.TRUE
    with rules.unless_replaced(event, code, loud):
        with code.when(loud):
            counters.reset_for(event, code)
            rules.expire("before", event, code)
            rules.run_all(lowering.about("before", event), event.variables, code, go_on=alive)
            if record and event.still != t.TRUE:
                with code.when(ops.all_of(alive, ops.negated(event.still))):
                    code.do((prim.CANCEL if event.kind == "action" else prim.LAPSE)(record))
        if cancels:
            code.do(prim.BEGIN_EVENT())
        with code.when(alive) as cancelled:
            with stories.of_event(event, code):
                yield
        with code.into(cancelled):
            code.run(event.otherwise)
