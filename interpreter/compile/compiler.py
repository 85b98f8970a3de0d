"""The compiler: every stage from checked rules to a program, in order."""

from __future__ import annotations

import threading
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ...dsl import tree as t
from ...dsl.diagnostics import fault
from ...dsl.garbage import without_collecting
from ...dsl.ruleset import Origin, RuleSet, Value
from ..program import Module, Program
from .ir import Routine
from .lower import entry_points
from .lower.lowering import Lowering
from .passes import blocks, call_graph, card_tables, charges, common_values, inliner, none_checks
from .printer import Printer
from .python_writer import PythonWriter


class Code(NamedTuple):
    """A game's own routines, for a second back end. What is added from outside later is no part of them."""

    program: Program
    is_traced: bool
    shapes: int  # how many there were
    entries: Mapping[Hashable, Routine]
    tests: Mapping[int, Routine]  # by a rule's shape
    runs: Mapping[int, Routine]
    finished: Mapping[Routine, Routine]  # each as it is after the last pass


class Compiler:
    """Makes `program`, and can add code from outside the game to it later.

    A traced program keeps a log, and is not optimised, since that would slow compiling more than it speeds play.
    """

    @without_collecting()
    def __init__(self, rules: RuleSet, players: int, traced: bool, decks_only: bool = False) -> None:
        self._lowering = Lowering(rules, players, traced)
        self._optimises = not traced
        self._calls = call_graph.CallGraph()
        self._writer = PythonWriter()
        self._finished: dict[Routine, Routine] = {}  # each as it was written
        self._lock = threading.RLock()
        self.program = self._lowering.program
        functions, jobs = entry_points.entry_points(self._lowering, decks_only)
        self.program.entries = {key: routine.shape for key, routine in (functions | jobs).items()}
        self._compile([*functions.values(), *jobs.values()], jobs.values())
        tests, runs = dict(self._lowering.tests), dict(self._lowering.runs)
        self.code = Code(self.program, traced, len(self.program.shapes), functions | jobs, tests, runs, self._finished)

    def add(self, code: t.Expr | t.Block, origin: Origin) -> int:
        """Compile a question, or statements to be run as a job. Returns the routine's shape."""
        with self._lock:
            routine = self._lowering.routine("outside", origin, (), partial(entry_points.outside, code), object())
            self._compile([routine], [routine])
            return routine.shape

    def add_reader(self, value: Value) -> int:
        """Compile a function that gives a value for its arguments. Returns the routine's shape."""
        with self._lock:
            given = tuple(parameter.var for parameter in value.parameters)
            routine = self._lowering.question("reader", value.origin, given, t.Read(value, given, value.type))
            self._compile([routine], [])
            return routine.shape

    def listing(self, name: str = "") -> str:
        """The intermediate form as the writer saw it, of the routines whose names start with `name`."""
        return "\n\n".join(str(Printer(each)) for each in self._finished.values() if each.name.startswith(name))

    def _compile(self, roots: Sequence[Routine], jobs: Collection[Routine]) -> None:
        lowering, writer, module = self._lowering, self._writer, Module()
        try:
            self._pass_over_all(lowering.build())
            needed = call_graph.reachable([*roots, *lowering.tests.values(), *lowering.runs.values()], self._finished)
            self._finished |= {routine: self._pass_over_one(routine) for routine in needed}
            jobs = list(dict.fromkeys([*jobs, *call_graph.put_off(needed)]))
            writer.write(module, map(self._finished.__getitem__, needed), jobs, lowering.tests, lowering.runs)
            module.code = compile("\n".join(module.lines), f"<rules {id(module)}>", "exec")
        except (RecursionError, SyntaxError, MemoryError) as error:
            if isinstance(error, SyntaxError) and "too many" not in error.msg:
                raise
            line = getattr(error, "lineno", None)
            span = module.spans[line - 1] if line else roots[0].origin.span
            help = "Move the inner part into an event."
            raise fault("limit", "These rules are nested too deeply to compile.", span, help) from None
        self.program.modules.append(module)

    def _pass_over_all(self, routines: list[Routine]) -> None:
        for routine in routines:
            routine.body = inliner.simplified(routine.body)
        charges.charge_calls(routines)
        if self._optimises:
            common_values.reuse_values(routines)
        for routine in self._calls.callees_first(routines):  # which also breaks circles of calls
            if self._optimises:
                inliner.inline_calls(routine, self._calls)

    def _pass_over_one(self, routine: Routine) -> Routine:
        body = card_tables.tabulated(routine.body) if self._optimises else routine.body
        body = charges.charge_lists(body)
        body = none_checks.checked(body, routine.parameters)
        done = replace(routine, body=body)
        if routine in self._calls.waiting:
            blocks.split(done, self._calls.waiting)
            blocks.lay_out_frames(done, self.program)
        return done
