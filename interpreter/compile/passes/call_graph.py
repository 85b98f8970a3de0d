"""Which routines call which: those that recur, those that can stop for a decision, and those that are needed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from ....dsl.tree import number
from ...program import primitives as prim
from .. import ir
from ..ir import Routine


class CallGraph:
    """What is known of the routines so far."""

    def __init__(self) -> None:
        self.callers: Counter[Routine] = Counter()
        self.recursive: set[Routine] = set()
        self.waiting: set[Routine] = set()

    def callees_first(self, routines: Sequence[Routine]) -> Iterator[Routine]:
        """Take in more routines. The caller may change each as it is yielded."""
        calls = {routine: list(called(routine)) for routine in routines}
        self.callers.update(callee for callees in calls.values() for callee in callees)
        for component in components(routines, calls):
            if recurs(component, calls):
                self._trampoline(component)
            for routine in component:
                yield routine
                if any(can_wait(step, self.waiting) for step in routine.body):
                    self.waiting.add(routine)

    def _trampoline(self, component: list[Routine]) -> None:
        """Events that cause each other go by way of the driver, so that a long chain needs no Python stack."""
        self.recursive.update(component)
        self.waiting.update(component)
        for at, routine in enumerate(component):
            spend_steps(routine, 1)
            if not set(called(routine)).isdisjoint(component[at:]):
                routine.body.insert(0, ir.Pause(routine.origin.span, ""))


def reachable(roots: Sequence[Routine], known: Collection[Routine]) -> list[Routine]:
    """The roots and all that they lead to, apart from what is `known`."""
    found = [routine for routine in dict.fromkeys(roots) if routine not in known]
    seen = {*found, *known}
    for routine in found:
        fresh = dict.fromkeys(each for each in (*called(routine), *mentioned(routine)) if each not in seen)
        found += fresh
        seen.update(fresh)
    return found


def put_off(routines: Sequence[Routine]) -> list[Routine]:
    """Those of which these routines make jobs."""
    made = (node.about for each in routines for node in ir.operations(each.body) if node.operation is prim.MAKE_JOB)
    return [about for about in made if isinstance(about, Routine)]


def called(routine: Routine) -> Iterator[Routine]:
    """The routines that this one runs as statements."""
    for step in ir.all_steps(routine.body):
        if isinstance(step, ir.Call):
            yield from step.routines


def mentioned(routine: Routine) -> list[Routine]:
    """The routines that this one names in expressions."""
    return [node.about for node in ir.operations(routine.body) if isinstance(node.about, Routine)]


def components(routines: Sequence[Routine], edges: dict[Routine, list[Routine]]) -> list[list[Routine]]:
    """The strongly connected components, each after all that it calls (Kosaraju's algorithm)."""
    backward: dict[Routine, list[Routine]] = {routine: [] for routine in routines}
    for caller in routines:
        for callee in edges[caller]:
            if callee in backward:
                backward[callee].append(caller)
    seen: set[Routine] = set()
    finished = [each for routine in routines for each in _post_order(routine, backward, seen)]
    seen = set()
    return [found for routine in reversed(finished) if (found := _post_order(routine, edges, seen))]


def _post_order(start: Routine, edges: dict[Routine, list[Routine]], seen: set[Routine]) -> list[Routine]:
    order, path = [], [] if start in seen else [(start, iter(edges[start]))]
    seen.add(start)
    while path:
        following = next((each for each in path[-1][1] if each in edges and each not in seen), None)
        if following:
            seen.add(following)
            path.append((following, iter(edges[following])))
        else:
            order.append(path.pop()[0])
    return order


def recurs(component: list[Routine], edges: dict[Routine, list[Routine]]) -> bool:
    return len(component) > 1 or component[0] in edges[component[0]]


def spend_steps(routine: Routine, steps: int) -> None:
    routine.body.insert(0, ir.Do(routine.origin.span, "", prim.SPEND(number(steps), about=routine.origin)))


def can_wait(step: ir.Step, waiting: set[Routine]) -> bool:
    """Whether control may go back to the driver somewhere inside this step."""
    return any(
        isinstance(inner, ir.Ask | ir.Pause)
        or (isinstance(inner, ir.Call) and (inner.how == "job" or not waiting.isdisjoint(inner.routines)))
        for inner in ir.all_steps([step])
    )
