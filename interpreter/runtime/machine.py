"""Links a compiled program to the runtime's operations."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Callable, Hashable
from functools import cached_property
from importlib import import_module
from typing import Any

from ..program import Program, function_name
from . import IMPLEMENTED, check_complete

Function = Callable[..., Any]
_BUILT_INS = {function.__name__: function for function in (abs, bool, dict, len, max, min, set, sorted)}
for _module in (
    "zones",
    "chance",
    "combinations",
    "driver",
    "exchanges",
    "lists",
    "outcomes",
    "pending_events",
    "rules_at_work",
    "set_finder",
    "state_checks",
    "stories",
    "trace_operations",
    "watches",
):
    import_module(f".{_module}", __package__)  # each adds its operations
check_complete()


class Machine:
    """A program that is ready to run. Many tables share one."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.resumes: dict[int, Function] = {}  # by the shape of a frame or a job
        self.tests: dict[int, Function] = {}  # by the shape of a rule
        zones, built_in = program.layout.zones, program.rules.built_in
        tables = {"RESUMES": self.resumes, "TESTS": self.tests, "RUNS": {}, "PLACES": zones, "KINDS": zones.kinds}
        self._namespace: dict[str, Any] = {"__builtins__": _BUILT_INS, **tables, **IMPLEMENTED}
        self._linked = 0
        self._lock = threading.Lock()
        self.points: dict[Hashable, Function] = {key: self.function(shape) for key, shape in program.entries.items()}
        self.team, printed = self.points[built_in.team], program.columns[built_in.text]
        self.is_active: Function = self.points.get(built_in.active, lambda table, card, in_its_zone: in_its_zone)
        self.text: Function = self.points.get(built_in.text, lambda table, card: printed[table.face[card]])
        self.attributes = program.rules.attributes
        self.adjusts_cards = any(value in self.points for value in (*self.attributes, built_in.text))

    def function(self, shape: int) -> Function:
        """The routine with this shape, which may have been compiled since the machine was made."""
        with self._lock:
            for module in self.program.modules[self._linked :]:
                self._namespace.update(module.constants)
                exec(module.code, self._namespace)
                self._linked += 1
        function: Function = self._namespace[function_name(shape)]
        return function

    @cached_property
    def stamp(self) -> str:
        """Equal for two machines that read each other's tables."""
        program = self.program
        cards = [(card.name, card.attributes, card.text) for card in program.rules.cards]
        return hashlib.sha256(
            repr((program.modules[0].lines, program.strings, cards, program.shapes)).encode()
        ).hexdigest()
