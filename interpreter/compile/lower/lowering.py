"""What the parts of the lowering share: the layout, and the routines, shapes and strings made so far."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence

from ....dsl.diagnostics import fault
from ....dsl.ruleset import Dimension, Event, Origin, Rule, RuleSet, Value
from ....dsl.tree import Const, Expr, Var
from ....dsl.types import CARD, NUMBER, PLAYER, RECORD, Type
from ...program.layout import Layout
from ..ir import Form, Group, Routine, op
from .builder import Code
from .expressions import constant
from .features import Features


class Lowering:
    def __init__(self, rules: RuleSet, players: int, traced: bool) -> None:
        self.rules = rules
        self.built_in = rules.built_in
        self.players = players
        self.traced = traced
        self.features = Features(rules, traced)
        self.shapes: list[tuple[Type, ...]] = []
        self.strings: dict[str, int] = {}
        self.forms: dict[int, Form] = {}
        self.action_forms: dict[Event, Form] = {}
        self.rule_shapes: dict[Rule, int] = {}
        self.event_shapes: dict[Event, int] = {}
        self.tests: dict[int, Routine] = {}  # by a rule's shape: whether it applies
        self.runs: dict[int, Routine] = {}  # by a rule's shape: what it does
        self.constants: dict[Expr, object] = {}
        self.inlining: list[Value] = []
        self._routines: dict[Hashable, Routine] = {}
        self._unbuilt: deque[tuple[Routine, Callable[[Code], None]]] = deque()
        self._numbered: dict[Expr, int] = {}
        self._groups: dict[tuple[Rule, ...], Group] = {}
        self._about: dict[tuple[str, object], list[Rule]] = defaultdict(list)
        for rule in sorted(rules.rules, key=lambda rule: (rule.rank, rule.step_of_fold, rule.order)):
            self._about[f"expiry {rule.kind}" if rule.is_expiry else rule.kind, rule.target].append(rule)
            self.rule_shape(rule)
        self._heard = {each for rule in rules.rules for each in (rule.target, rule.once_per)}
        self._heard.update(event for counter in rules.counters for event in counter.resets)
        self.layout = Layout(rules, players, self._extent)

    def about(self, kind: str, target: Event | Value | None) -> list[Rule]:
        """The rules of one kind about one thing, lowest first."""
        return self._about.get((kind, target), [])

    def is_heard(self, event: Event) -> bool:
        return event in self._heard

    @property
    def groups(self) -> list[Group]:
        return list(self._groups.values())

    def shape(self, types: Iterable[Type]) -> int:
        self.shapes.append(tuple(types))
        return len(self.shapes) - 1

    def rule_shape(self, rule: Rule) -> int:
        if rule not in self.rule_shapes:
            self.rule_shapes[rule] = self.shape((CARD, PLAYER, NUMBER, *(var.type for var in rule.captures)))
        return self.rule_shapes[rule]

    def record(self, shape: int, *fields: Expr) -> Expr:
        return op("record", RECORD, Const(shape, NUMBER), *fields)

    def number_for(self, expr: Expr) -> int:
        return self._numbered.setdefault(expr, len(self._numbered))

    def string(self, text: str) -> int:
        return self.strings.setdefault(str(text), len(self.strings))

    def form(self, label: Sequence[str | int], types: Iterable[Type] = (), action: Event | None = None) -> Form:
        shape = self.shape(types)
        cards = tuple(index for index, kind in enumerate(self.shapes[shape], 1) if kind == CARD)
        is_steady = all(kind.kind not in ("list", "zone", "event", "record") for kind in self.shapes[shape])
        form = self.forms[shape] = Form(shape, tuple(label), action, cards, is_steady)
        return form

    def group(self, rules: Sequence[Rule]) -> Group:
        key = tuple(rules)
        if key not in self._groups:
            self._groups[key] = Group({self.rule_shapes[rule]: rule for rule in rules}, rules[0].kind == "value")
        return self._groups[key]

    def routine(
        self, key: Hashable, origin: Origin, parameters: Sequence[Var], build: Callable[[Code], None]
    ) -> Routine:
        """The routine known by `key`. Its body is built later, so routines may call each other freely."""
        if key not in self._routines:
            self._routines[key] = Routine(origin, tuple(parameters), self.shape(var.type for var in parameters))
            self._unbuilt.append((self._routines[key], build))
        return self._routines[key]

    def build(self) -> list[Routine]:
        """Build all that has been asked for, and return it."""
        built = []
        while self._unbuilt:
            routine, build = self._unbuilt.popleft()
            build(Code(self, routine.origin, routine.body))
            built.append(routine)
        return built

    def _extent(self, dimension: Dimension) -> range:
        enum = dimension.enum
        if enum is None:
            return range(self.players)
        values = constant(enum.values, code := Code(self, enum.origin, []))
        if not isinstance(values, tuple):
            is_known = all(constant(end, code) is not None for end in getattr(enum.values, "args", [enum.values]))
            help = "Use numbers, or settings that no card or conditional rule adjusts."
            raise fault(
                "limit" if is_known else "bad-value",
                f"The size of `{enum.origin.name}` must be known before play, and at most 1,000.",
                enum.origin.span,
                help,
            )
        return range(values[0], values[-1] + 1) if values else range(0)
