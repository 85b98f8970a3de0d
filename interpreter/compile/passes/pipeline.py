"""The passes from routines to a module, in order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence

from .. import ir
from ..ir import Routine
from ..python_writer import Module, Writer
from . import blocks, call_graph, common_values, inliner

_MOST_UNPAID_CALLS = 60


class Emitter:
    """Takes routines in batches, so that a question can be compiled after its game."""

    def __init__(self, writer: Writer, optimises: bool) -> None:
        """Inlining and reusing values make play faster and compiling slower."""
        self._writer = writer
        self._optimises = optimises
        self._waiting: set[Routine] = set()
        self._recursive: set[Routine] = set()
        self._written: set[Routine] = set()
        self._jobs: set[Routine] = set()

    def emit(self, routines: Sequence[Routine], roots: Collection[Routine], jobs: Collection[Routine]) -> Module:
        """`roots` are entered from outside. `jobs` are those of them that the driver starts from a record."""
        for routine in routines:
            routine.body = inliner.without_dead_stores(inliner.simplified(routine.body))
        self._budget_calls(routines)
        if self._optimises:
            common_values.reuse_values(routines)
        calls = {routine: list(call_graph.called(routine)) for routine in routines}
        counts = Counter(callee for callees in calls.values() for callee in callees)
        counts.update(self._written)
        for component in call_graph.components(routines, calls):
            if call_graph.recurs(component, calls):
                self._trampoline(component)
            for routine in component:
                if self._optimises and calls[routine]:
                    inliner.inline_calls(routine, self._recursive, counts)
                    routine.body = inliner.without_dead_stores(routine.body)
                if any(call_graph.can_wait(step, self._waiting) for step in routine.body):
                    self._waiting.add(routine)
        self._write(roots, jobs)
        return self._writer.take()

    def _budget_calls(self, routines: Sequence[Routine]) -> None:
        """Calls that go round, or that fan out again and again, spend steps as loops do."""
        reads = {routine: call_graph.mentioned(routine) for routine in routines}
        for component in call_graph.components(routines, reads):
            for routine in component if call_graph.recurs(component, reads) else ():
                call_graph.spend_steps(routine, 1)
        uses = {routine: [*reads[routine], *call_graph.called(routine)] for routine in routines}
        unpaid: dict[Routine, int] = {}  # how many calls a run can make without spending a step
        for routine in (each for component in call_graph.components(routines, uses) for each in component):
            unpaid[routine] = 1 + sum(unpaid.get(used, 0) for used in uses[routine])
            if unpaid[routine] > _MOST_UNPAID_CALLS:
                call_graph.spend_steps(routine, min(unpaid[routine], _MOST_UNPAID_CALLS) // 8)
                unpaid[routine] = 1

    def _trampoline(self, component: list[Routine]) -> None:
        """Events that cause each other go by way of the driver, so that a long chain needs no Python stack."""
        self._recursive.update(component)
        self._waiting.update(component)
        earlier: set[Routine] = set()
        for routine in component:
            call_graph.spend_steps(routine, 1)
            earlier.add(routine)
            if any(
                callee in component and (callee is routine or callee not in earlier)
                for callee in call_graph.called(routine)
            ):
                routine.body.insert(0, ir.Pause(routine.origin.span, ""))

    def _write(self, roots: Collection[Routine], jobs: Collection[Routine]) -> None:
        needed, wanted_jobs = list(dict.fromkeys(roots)), set(jobs)
        seen = set(needed)
        for routine in needed:
            if routine not in self._written:
                wanted_jobs.update(_jobs_made(routine))
                fresh = [
                    each for each in (*call_graph.called(routine), *call_graph.mentioned(routine)) if each not in seen
                ]
                needed += dict.fromkeys(fresh)
                seen.update(fresh)
        for routine in needed:
            if routine not in self._written:
                self._writer.routine(
                    routine, blocks.split(routine, self._waiting) if routine in self._waiting else None
                )
            if routine in wanted_jobs and routine not in self._jobs:
                self._writer.job(routine)
        self._written.update(needed)
        self._jobs |= wanted_jobs


def _jobs_made(routine: Routine) -> list[Routine]:
    return [
        node.about for node in ir.operations(routine.body) if node.name == "job" and isinstance(node.about, Routine)
    ]
