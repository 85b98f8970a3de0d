"""Finds which routines recur, and which can stop for a decision."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ....dsl.tree import number
from ....dsl.types import NONE
from .. import ir
from ..ir import Routine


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
    routine.body.insert(0, ir.Do(routine.origin.span, "", ir.op("spend", NONE, number(steps), about=routine.origin)))


def can_wait(step: ir.Step, waiting: set[Routine]) -> bool:
    """Whether control may go back to the driver somewhere inside this step."""
    return any(
        isinstance(inner, ir.Ask | ir.Pause)
        or (isinstance(inner, ir.Call) and (inner.how == "job" or not waiting.isdisjoint(inner.routines)))
        for inner in ir.all_steps([step])
    )
