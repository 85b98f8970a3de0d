"""A game's rules, compiled for one number of players: lower, emit, link."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any

from ...dsl.diagnostics import RuleError, fault
from ...dsl.garbage import without_collecting
from ...dsl.ruleset import Attribute, Event, Rule, RuleSet, Value
from ...dsl.types import CARD
from ..compile.ir import Prompt, Routine
from ..compile.lower.entry_points import entry_points
from ..compile.lower.lowering import Lowering
from ..compile.lower.rosters import Rosters
from ..compile.passes.pipeline import Emitter
from ..compile.python_writer import Module, Writer, function_name
from . import OPERATIONS, faults
from .trace import Trace

Function = Callable[..., Any]
_BUILT_INS = {function.__name__: function for function in (abs, bool, dict, len, max, min, set)}


class GameError(RuleError):
    """The rules failed in the middle of a game."""

    _trace: Trace | None = None  # the log up to the failure, if one was kept


class Machine:
    @without_collecting()
    def __init__(self, rules: RuleSet, players: int, traced: bool, decks_only: bool = False) -> None:
        self.rules = rules
        self.players = players
        self.everyone = (1 << players) - 1
        self.lowering = lowering = Lowering(rules, players, traced)
        self.layout = lowering.layout
        self.shapes = lowering.shapes
        self.rule_shapes = lowering.rule_shapes
        self.event_shapes = lowering.event_shapes
        self.game_over = Prompt(rules.built_in.game.origin, ())
        self.face_named = {lowering.string(card.name): face for face, card in enumerate(rules.cards)}
        self.names = [card.name for card in rules.cards]
        self.printed_text = [card.text for card in rules.cards]
        self.keeps_counters = any(counter.kept_in is not None for counter in rules.counters)
        self.card_counters = [counter for counter in rules.counters if CARD in (counter.type, counter.type.item)]
        self._rosters = rosters = Rosters(lowering)
        self.active_in, self.standings, self.abilities = rosters.active_in, rosters.standings, rosters.abilities
        self.wakes_in = rosters.wakes_in()
        self.text_changers = rosters.text_changers()
        self.resumes: dict[int, Function] = {}
        self.tests: dict[int, Function] = {}
        self.phases: dict[int, str] = {}
        self.source = ""
        self._strings: list[str] = []
        self._runs: dict[int, Function] = {}
        self._modules: dict[str, Module] = {}  # by the name that their frames show
        self._namespace: dict[str, Any] = {
            "__builtins__": _BUILT_INS,
            "TESTS": self.tests,
            "RUNS": self._runs,
            "PLACES": self.layout.zones,
            "KINDS": self.layout.zones.kinds,
            **OPERATIONS,
        }
        self._emitter = Emitter(Writer(lowering.shape, self.column, lowering.features.costs), optimises=not traced)
        self._lock = threading.RLock()

        self._columns: dict[Value, list[Any]] = {}
        self.attributes = [value for value in rules.values if value.is_attribute and value.origin.history]
        for attribute in self.attributes:
            self.column(attribute)  # now, so that every string has its number before play

        self.entries = entry_points(lowering, decks_only)
        jobs = [
            routine
            for key, routine in self.entries.items()
            if key in ("play", "finale") or (isinstance(key, tuple) and key[0] == "take")
        ]
        self._link(list(self.entries.values()), jobs)
        self.points: dict[Hashable, Function] = {key: self.function(routine) for key, routine in self.entries.items()}
        built_in = rules.built_in
        self.team, self.score = self.points[built_in.team], self.points[built_in.score]
        self.is_active: Function = self.points.get(built_in.active, lambda table, card, in_its_zone: in_its_zone)
        printed = self.column(built_in.text)
        self.text: Function = self.points.get(built_in.text, lambda table, card: printed[table.face[card]])
        self.adjusts_cards = any(value in self.points for value in (*self.attributes, built_in.text))

    def compile(self, make: Callable[[Lowering], Routine]) -> Routine:
        """Add a routine from outside the game, such as a scenario's question."""
        with self._lock:
            routine = make(self.lowering)
            self._link([routine], [routine])
            return routine

    def function(self, routine: Routine) -> Function:
        function: Function = self._namespace[function_name(routine)]
        return function

    def string(self, number: int) -> str:
        if number >= len(self._strings):
            self._strings = list(self.lowering.strings)
        return self._strings[number]

    @cached_property
    def stamp(self) -> str:
        """Equal for two machines that read each other's tables."""
        cards = [(card.name, card.attributes, card.text) for card in self.rules.cards]
        return hashlib.sha256(repr((self.source, self._strings, cards, self.shapes)).encode()).hexdigest()

    def _link(self, roots: Sequence[Routine], jobs: Sequence[Routine]) -> None:
        lowering = self.lowering
        try:
            routines = lowering.build()
            module = self._emitter.emit(routines, [*roots, *lowering.tests.values(), *lowering.runs.values()], jobs)
            self._run(module)
        except (RecursionError, SyntaxError, MemoryError) as error:
            if isinstance(error, SyntaxError) and "too many" not in error.msg:
                raise
            span = (
                module.spans[error.lineno - 1]
                if isinstance(error, SyntaxError) and error.lineno
                else roots[0].origin.span
            )
            raise fault(
                "limit", "These rules are nested too deeply to compile.", span, "Move the inner part into an event."
            ) from None
        self.tests.update({shape: self.function(routine) for shape, routine in lowering.tests.items()})
        self._runs.update({shape: self.function(routine) for shape, routine in lowering.runs.items()})
        self.rule_of: dict[int, Rule] = {shape: rule for rule, shape in lowering.rule_shapes.items()}
        self.event_of: dict[int, Event] = {shape: event for event, shape in lowering.event_shapes.items()}
        self.argument_at = {
            shape: {var.name: index for index, var in enumerate(event.variables, 4)}
            for shape, event in self.event_of.items()
        }
        self._strings = list(lowering.strings)
        for group in lowering.groups:
            if not hasattr(group, "roster"):
                group.roster = self._rosters.of(group)

    def _run(self, module: Module) -> None:
        source, name = "\n".join(module.lines), f"<rules {id(self)}.{len(self._modules)}>"
        self.source = self.source or source
        self._modules[name] = module
        self._namespace.update(module.constants)
        exec(compile(source, name, "exec"), self._namespace)
        self.resumes.update({shape: self._namespace[function] for shape, function in module.resumes.items()})
        self.phases.update(module.phases)
        for prompt, function in module.answers.items():
            prompt.answer = self._namespace[function]
            if prompt.plain:
                label = prompt.forms[0].label
                prompt.labels = [
                    "".join(part if isinstance(part, str) else card.name for part in label) for card in self.rules.cards
                ]
                prompt.card_of = {text: card for card, text in enumerate(prompt.labels)}

    def column(self, attribute: Value) -> list[Any]:
        """An attribute of every card, by face."""
        if attribute not in self._columns:
            self._columns[attribute] = self._printed(attribute)
        return self._columns[attribute]

    def _printed(self, attribute: Value) -> list[Any]:
        def stored(value: Attribute) -> Any:
            return (
                list(map(stored, value))
                if isinstance(value, tuple)
                else self.lowering.string(value)
                if isinstance(value, str)
                else value
            )

        if attribute is self.rules.built_in.text:
            return [[] if card.text is None else [card.text] for card in self.rules.cards]
        name = attribute.origin.name
        return [
            stored(card.name if attribute is self.rules.built_in.name else card.attributes.get(name))
            for card in self.rules.cards
        ]

    def blame(self, error: Exception) -> GameError:
        """Word a failure in generated code for the author, at their line. A fault of the engine is raised again."""
        diagnostic = faults.diagnose(error, self._modules, self.rules.built_in.game.origin.span)
        if diagnostic is None:
            raise error
        return GameError([diagnostic])
