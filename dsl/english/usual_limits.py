"""Finds, among a game's own restrictions, those that an English permission is an exception to."""

from __future__ import annotations

from collections.abc import Iterable

from .. import operations as ops
from .. import tree as t
from ..ruleset import Counter, Event, Rule, Value
from ..tree import Const, Expr, Op, Read
from ..types import BOOLEAN
from ..wording import spaced
from .discourse import Discourse
from .inflection import listed
from .matching import counters_written, reached, things_read
from .tallies import own_count
from .terms import Verb

TIME = "the count of turns"


def restrictions_on(d: Discourse, event: Event) -> list[Rule]:
    return [rule for rule in d.host.written_rules if rule.kind == "forbid" and rule.target is event]


def rules_called(names: Iterable[str]) -> str:
    """For a read-back."""
    quoted = [f"“{spaced(name)}”" for name in dict.fromkeys(names)]
    return f"the rule{'s' * (len(quoted) > 1)} {listed(quoted)}"


def limit_tag(event: Event) -> str:
    """Of each limit that a sentence sets, so that a card can lift it."""
    return f"limit on {event.name}"


def limits_on(d: Discourse, verb: Verb | None, event: Event) -> list[str]:
    """The restrictions that say how often: those that read a flag that the move sets, or a count of it."""
    if verb and verb.limits:
        return list(verb.limits)
    always = [rule for rule in d.host.written_rules if rule.target is event and rule.condition == t.TRUE]
    statements = [*reached(event), *(each for rule in always for each in rule.body)]
    written = (each for each in counters_written(statements) if isinstance(each, Counter))
    counting = {each for each in written if each.resets or (each.type == BOOLEAN and each.per)}
    found = (rule.origin.name for rule in restrictions_on(d, event) if counting & things_read(rule.condition))
    return list(dict.fromkeys(found))


def topics(d: Discourse, condition: Expr) -> set[object]:
    """What a condition speaks of by name: words of enums, counters, values, phases, and which turn it is."""
    counts = {own_count(d, each) for each in d.words.rules.events if each.kind == "phase"}
    found: set[object] = set()
    for node in t.walk(condition):
        match node:
            case Const(int()) if node.type.kind == "enum":
                found.add(node)
            case Read(Counter() as counter):
                found.add(TIME if counter in counts or not counter.origin.history else counter)
            case Read(Value() as value) if value.parameters and value.origin.history and not value.is_attribute:
                found.add(value)
            case Op(ops.CURRENT, about=Event() as event) if event not in d.words.setup:
                found.add(event)
    return found
