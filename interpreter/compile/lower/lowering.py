"""What the parts of the lowering share."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from ....dsl.constants import Constants
from ....dsl.diagnostics import fault
from ....dsl.ruleset import Attribute, Dimension, Event, Origin, Rule, RuleSet, Value
from ....dsl.tree import Expr, Var
from ....dsl.types import CARD, Type
from ...program import Form, Program
from ...program.layout import Layout
from ...program.shapes import ARGUMENTS, FIRST_FIELDS
from ..ir import Column, Routine
from . import values
from .builder import Builder
from .features import Features
from .groups import Groups


class Lowering:
    """The program so far, and the routines that have been asked for."""

    def __init__(self, rules: RuleSet, players: int, traced: bool) -> None:
        self.rules: RuleSet = rules
        self.built_in = rules.built_in
        self.players: int = players
        self.traced = traced
        self.features = features = Features(rules, traced)
        self.program = program = Program(rules, players, features.secrets)
        program.has_catalogue, program.creates_cards = features.catalogue, features.creates
        program.has_copies, program.watched = features.copies, features.watched_attributes
        self.action_forms: dict[Event, Form] = {}
        self.rule_shapes: dict[Rule, int] = {}
        self.tests: dict[int, Routine] = {}  # by a rule's shape: whether it applies
        self.runs: dict[int, Routine] = {}  # by a rule's shape: what it does
        self.inlining: list[Value] = []
        self._routines: dict[Hashable, Routine] = {}
        self._unbuilt: deque[tuple[Routine, Callable[[Builder], None]]] = deque()
        self._last = self._unbuilt.copy()  # those that wait for all the others
        self._numbered: dict[Expr, int] = {}
        self._about: dict[tuple[str, object], list[Rule]] = defaultdict(list)
        for rule in sorted(rules.rules, key=lambda rule: rule.precedence):
            self._about[f"expiry {rule.kind}" if rule.is_expiry else rule.kind, rule.target].append(rule)
            self.rule_shape(rule)
        self._heard = {each for rule in rules.rules for each in (rule.target, rule.once_per)}
        self._heard.update(event for counter in rules.counters for event in counter.resets)
        self._constants = Constants(lambda read: values.folded(read, self), players)
        self.layout = program.layout = Layout(rules, players, self._extent)
        self.group = Groups(self).of
        self.columns = {value: self._column(value) for value in rules.values if value.is_attribute}
        program.columns = {value: column.values for value, column in self.columns.items()}

    def about(self, kind: str, target: Event | Value | None) -> list[Rule]:
        """The rules of one kind about one thing, lowest first."""
        return self._about.get((kind, target), [])

    def is_heard(self, event: Event) -> bool:
        return event in self._heard

    def rule_shape(self, rule: Rule) -> int:
        if rule not in self.rule_shapes:
            shape = self.program.shape([*FIRST_FIELDS["rule"].values(), *(var.type for var in rule.captures)])
            self.rule_shapes[rule], self.program.rule_of[shape] = shape, rule
        return self.rule_shapes[rule]

    def event_shape(self, event: Event) -> int:
        program = self.program
        if event not in program.event_shapes:
            shape = program.shape([*FIRST_FIELDS["event"].values(), *(var.type for var in event.variables)])
            program.event_shapes[event], program.event_of[shape] = shape, event
            program.argument_at[shape] = {var.name: at for at, var in enumerate(event.variables, ARGUMENTS)}
        return program.event_shapes[event]

    def number_for(self, expr: Expr) -> int:
        return self._numbered.setdefault(expr, len(self._numbered))

    def form(self, label: Sequence[str | int], types: Sequence[Type] = (), action: Event | None = None) -> Form:
        shape, cards = self.program.shape(types), tuple(at for at, kind in enumerate(types, 1) if kind == CARD)
        is_steady = all(kind.kind not in ("list", "zone", "event", "record") for kind in types)
        form = self.program.forms[shape] = Form(shape, tuple(label), action, cards, is_steady)
        return form

    def routine(
        self,
        role: str,
        origin: Origin,
        parameters: Sequence[Var],
        build: Callable[[Builder], None],
        key: Hashable = None,
        is_last: bool = False,
    ) -> Routine:
        """The one routine with this role and key. Its body is built later, so routines may call each other freely."""
        if (role, key) not in self._routines:
            shape = self.program.shape(var.type for var in parameters)
            self._routines[role, key] = Routine(f"{origin.name}.{role}", origin, tuple(parameters), shape)
            (self._last if is_last else self._unbuilt).append((self._routines[role, key], build))
        return self._routines[role, key]

    def question(self, role: str, origin: Origin, parameters: Sequence[Var], answer: Expr) -> Routine:
        """A new routine that gives the value of an expression."""
        return self.routine(role, origin, parameters, lambda code: code.give(answer), object())

    def build(self) -> list[Routine]:
        """Build all that has been asked for, and return it."""
        built = []
        while self._unbuilt or self._last:
            routine, build = (self._unbuilt or self._last).popleft()
            build(Builder(self, routine.origin, routine.body))
            built.append(routine)
        return built

    def _column(self, attribute: Value) -> Column:
        def stored(value: Attribute) -> Any:
            if isinstance(value, tuple):
                return list(map(stored, value))
            return self.program.string(value) if isinstance(value, str) else value

        name, cards = attribute.origin.name, self.rules.cards
        if attribute is self.built_in.text:
            return Column(name, [[] if card.text is None else [card.text] for card in cards])
        is_name = attribute is self.built_in.name
        return Column(name, [stored(card.name if is_name else card.attributes.get(name)) for card in cards])

    def _extent(self, dimension: Dimension) -> range:
        enum = dimension.enum
        if enum is None:
            return range(self.players)
        if (members := self._constants.worked_out(enum.values)) is None:
            ends = getattr(enum.values, "args", [enum.values])
            is_known = None not in map(self._constants.worked_out, ends)
            message = f"The size of `{enum.origin.name}` must be known before play, and at most 1,000."
            help = "Use numbers, or settings that no card or conditional rule adjusts."
            raise fault("limit" if is_known else "bad-value", message, enum.origin.span, help)
        return range(members[0], members[-1] + 1) if members else range(0)
