"""Gives a counter game events for its gains and losses, where the game has none, so that rules can speak of them."""

from __future__ import annotations

from functools import partial

from .. import operations as ops
from .. import tree as t
from ..ruleset import Counter, Event, Parameter, RuleSet
from ..tree import Read, Var, number
from ..types import NUMBER
from .amendments import rewritten
from .discourse import Discourse
from .groups import minus
from .tallies import new_origin, read


def gain_and_loss(d: Discourse, counter: Counter) -> tuple[Event, Event]:
    def event(verb: str) -> Event:
        owner, amount = Var(counter.per[0].type.kind, counter.per[0].type, never_none=True), Var("amount", NUMBER)
        made = Event(new_origin(d, f"{verb} {counter.origin.name}"), "event", (Parameter(owner), Parameter(amount)))
        total = read(counter, owner)
        made.body = (t.Assign(d.span, total, (ops.ADD if verb == "gain" else ops.SUBTRACT)(total, amount)),)
        d.words.rules.events.append(made)
        return made

    def make() -> tuple[Event, Event]:
        events = event("gain"), event("lose")
        d.amendments.last_steps.append(partial(_reroute, d.words.rules, counter, *events))
        return events

    return d.amendments.once(("gain and loss", counter), make)


def _reroute(rules: RuleSet, counter: Counter, gain: Event, loss: Event) -> None:
    """Each statement that works out the counter from itself goes through one of the events. To set it is neither."""

    def announced(step: object) -> object:
        match step:
            case t.Assign(span, Read(kept, (owner,)) as total, value) if kept is counter and total in t.walk(value):
                change = Var("change", NUMBER)
                rise, fall = t.Invoke(span, gain, (owner, change)), t.Invoke(span, loss, (owner, minus(change)))
                otherwise = t.If(span, ops.LESS(change, number(0)), (fall,))
                either = t.If(span, ops.GREATER(change, number(0)), (rise,), (otherwise,))
                return t.If(span, t.TRUE, (t.Assign(span, change, ops.SUBTRACT(value, total)), either))
        return step

    for rule in rules.rules:
        rule.body = rewritten(rule.body, announced)
    for event in (each for each in rules.events if each not in (gain, loss)):
        event.body = rewritten(event.body, announced)
