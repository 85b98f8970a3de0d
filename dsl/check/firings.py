"""Lets one rule set another aside. `forbid: knockout` forbids an event that stands for the firing of `knockout`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from ..cardtext.clauses import Clause, Fragment
from ..diagnostics import fault
from ..layers.merge import Definition
from ..reading.nodes import Text
from ..ruleset import Event, Parameter, Rule
from ..tree import THIS, YOU
from . import rules
from .scope import Scope

if TYPE_CHECKING:
    from .checker import Checker


class Firings:
    """Makes those events from the head of a rule alone, since its body may start the very rule that sets it aside."""

    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self._events: dict[object, Event] = {}
        self._reading: list[str] = []

    def of(self, name: Text, scope: Scope) -> list[Event]:
        """One for each thing that the named rule is about, with all that the rule knows as its parameters."""
        checker, definition = self._checker, self._checker.merged.named.get(name)
        if definition is None or definition.disabled or "judge" in definition.body:
            return []
        if name in self._reading:
            loop = " → ".join([*self._reading[self._reading.index(name) :], name])
            raise fault("cycle", f"These rules set each other aside: {loop}.", name.span, "Give one an `if` instead.")
        checker.warn_if_outranked(rules.name_of(name), definition, scope)
        self._reading.append(name)
        try:
            return list(dict.fromkeys(map(self._event, self._heads(definition))))
        finally:
            self._reading.pop()

    def link(self) -> None:
        """Tell each rule of its firing, once all the rules are made."""
        for rule in self._checker.rules.rules:
            if rule.origin.history and not rule.is_expiry:
                rule.firing = self._events.get(_key(rule))

    def _heads(self, definition: Definition) -> Iterator[Rule]:
        checker, scope = self._checker, self._checker.scope_of(definition).binding(THIS, YOU)
        if definition.body.keys() & {"text", "one_of"}:
            yield from (replace(rule, holder="player") for rule in checker.rules_in_words(definition))
            return
        captures = tuple(parameter.var for parameter in checker.rule_parameters(definition))
        for head in rules.heads(Clause([Fragment(definition.body)]), scope.binding(*captures), "lasting"):
            yield replace(head, captures=captures)

    def _event(self, head: Rule) -> Event:
        if head.target is (deck := self._checker.rules.built_in.deck) and head.kind == "forbid":
            return deck
        parameters = tuple(Parameter(replace(var, name=name)) for name, var in head.variables.items())
        return self._events.setdefault(_key(head), Event(head.origin, "firing", parameters))


def _key(rule: Rule) -> object:
    return rule.origin.name, rule.target, *((pick.var.name, pick.var.type) for pick in rule.each)
