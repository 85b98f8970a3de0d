"""Lowers an event: restrictions, cost, replacement, `before` triggers, `still`, the body, `after` triggers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import TYPE_CHECKING

from ....dsl import tree as t
from ....dsl.ruleset import Event
from ....dsl.tree import Const, Expr, Var, number
from ....dsl.types import BOOLEAN, EVENT, NUMBER, NUMBERS
from ..ir import Routine, op, register
from . import abilities, components, costs, expressions, phases, rules, statements
from .rows import LIFTED, NONE_LIFTED

if TYPE_CHECKING:
    from .builder import Code
    from .lowering import Lowering

PAID = Var("paid", BOOLEAN)  # a replacement that runs its event again does not pay for it again


def invoke(event: Event, args: Sequence[Expr], despite: t.Lifting | None, code: Code) -> None:
    """Call an event from a statement. With `none` for something that it needs, it does nothing."""
    if event.disabled:
        return
    values: dict[Var, Expr] = {}
    with ExitStack() as nested:
        for index, parameter in enumerate(event.parameters):
            written = args[index] if index < len(args) else t.substitute(parameter.default or t.NOTHING, values)
            value = values[parameter.var] = code.simple(code.kept(written))
            if parameter.var.never_none and expressions.may_be_none(value):
                lacking = nested.enter_context(code.when(t.test("unequal", value, Const(None, value.type))))
                with code.into(lacking):
                    code.fall_short()
        with code.setting("active", next(iter(values.values()), t.ACTIVE), needed=event.kind == "phase"):
            lifted = Const(rules.lifted_by(despite, [event], code.lowering), NUMBERS)
            code.call(attempt(event, code.lowering), lifted, Const(code.replaced is event, BOOLEAN), *values.values())


def attempt(event: Event, lowering: Lowering) -> Routine:
    def build(code: Code) -> None:
        forbidden = t.any_of(*rules.obstacles(event, lowering, LIFTED))
        affordable = costs.affordable(event, lowering)
        if affordable != t.TRUE and event is not lowering.built_in.resolve:
            affordable = t.any_of(PAID, affordable)
        with code.when(t.any_of(phases.seeking(event, code), t.all_of(t.negated(forbidden), affordable))) as refused:
            code.call(run(event, lowering), PAID, *event.variables)
        with code.into(refused):
            code.fall_short()

    return lowering.routine((event, "attempt"), event.origin, [LIFTED, PAID, *event.variables], build)


def attempt_plainly(event: Event, args: Sequence[Expr], code: Code) -> None:
    code.call(attempt(event, code.lowering), NONE_LIFTED, t.FALSE, *args)


def run(event: Event, lowering: Lowering) -> Routine:
    """The event from its cost on, for when it is known to be legal."""
    return lowering.routine((event, "run"), event.origin, [PAID, *event.variables], partial(_run, event))


def _run(event: Event, code: Code) -> None:
    lowering = code.lowering
    if event.kind == "phase":
        phases.run(event, code)
        return
    with pending(event, code) as record:
        effect = abilities.pay(code) if event is lowering.built_in.resolve else None
        if event.cost:
            with code.when(t.negated(PAID)), costs.paying(code):
                costs.lower(event.cost, code)
        with unless_stopped(event, record, code):
            witnesses = rules.witnesses(event, rules.cards_among(event.variables), code)
            if effect:
                code.call_job(effect)
            elif event is lowering.built_in.pay:
                components.deduct(event.variables[0], event.variables[-1], code)
            else:
                statements.lower(event.body, code)
            rules.run_all(lowering.about("after", event), event.variables, code, also=witnesses)
        rules.expire("after", event, code)


def _begins_at_once(event: Event, code: Code) -> bool:
    """Whether nothing runs between the event's opening and its body, so that nothing can cancel it."""
    lowering = code.lowering
    heard = any(lowering.about(kind, event) for kind in ("instead", "before", "expiry before"))
    return not (heard or event.cost or event.still != t.TRUE or event is lowering.built_in.resolve)


@contextmanager
def pending(event: Event, code: Code, begun: bool = False) -> Iterator[Var | None]:
    """Make the event a value for as long as it runs, if anything could ask for it."""
    lowering = code.lowering
    if event not in code.features.recorded:
        yield None
        return
    if event not in lowering.event_shapes:  # its number, its parent, whether its body has begun, its arguments
        lowering.event_shapes[event] = lowering.shape((NUMBER, EVENT, BOOLEAN, *(var.type for var in event.variables)))
    clock, outer = register("clock", NUMBER), register("event", EVENT)
    code.put("clock", op("plus", NUMBER, clock, number(1)))
    shape, has_begun = number(lowering.event_shapes[event]), Const(begun or _begins_at_once(event, code), BOOLEAN)
    record = code.let(op("record", EVENT, shape, clock, outer, has_begun, *event.variables), "event")
    code.put("event", record)
    yield record
    code.put("event", rules.field(record, 2, EVENT))


@contextmanager
def unless_stopped(event: Event, record: Var | None, code: Code, quiet: Expr = t.FALSE) -> Iterator[None]:
    """All that comes between an event's cost and its body. While `quiet` holds, the body simply runs."""
    lowering, loud = code.lowering, t.negated(quiet)
    cancels = record is not None and code.features.cancels and not _begins_at_once(event, code)
    alive = t.negated(op("cancelled", BOOLEAN, record)) if record and cancels else t.TRUE
    with rules.unless_replaced(event, code, loud):
        with code.when(loud):
            components.reset_for(event, code)
            rules.expire("before", event, code)
            rules.run_all(lowering.about("before", event), event.variables, code, go_on=alive)
            if record and event.still != t.TRUE:
                with code.when(t.all_of(alive, t.negated(event.still))):
                    code.do("cancel" if event.kind == "action" else "lapse", record)
        if cancels:
            code.do("begin_event")
        with code.when(alive) as cancelled:
            if event.log:
                code.trace("line", *(part for part in event.log if not isinstance(part, str)), about=event.log)
            yield
        with code.into(cancelled):
            statements.lower(event.otherwise, code)
