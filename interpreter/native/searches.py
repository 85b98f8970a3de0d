"""Finds the routines whose last answer is worth keeping until a card moves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ...dsl import operations as ops
from ...dsl.operations import Operation
from ..compile import ir
from ..compile.ir import Routine
from ..compile.passes import call_graph
from ..program import primitives as prim

_SEARCHES = {ops.GROUPS, ops.BEST_SPLIT, ops.SUBSETS}
_OF_PLACES = {ops.CARDS_IN_GAME, ops.CONTENTS, ops.FACE, ops.ZONE_OF, prim.CARDS_IN, prim.GLANCE, prim.ZONE_KIND}
_OF_NO_TABLE = {
    ops.ABS, ops.COVERS, ops.DIGITS, ops.FIRST, ops.LAST, ops.LOOK_UP, ops.NTH, ops.ONE, ops.ONLY, prim.ALL_HIGHEST,
    prim.ALL_PRESENT, prim.APPEND, prim.ATTRIBUTE, prim.CALL, prim.CHARGED, prim.EXTEND, prim.NEW_LIST, prim.NEW_MEMO,
    prim.OR_NONE, prim.REMEMBERED, prim.SORTED, prim.SPEND, prim.TRACE_VALUE, prim.WITHIN, prim.ZONE_AT,
}  # fmt: skip


def searches(routines: Sequence[Routine]) -> set[Routine]:
    """They search for combinations, and read nothing but their arguments and where cards are."""
    reads = {routine: call_graph.mentioned(routine) for routine in routines}
    steady, searching = set[Routine](), set[Routine]()
    for routine, *circle in call_graph.components(routines, reads):
        gives_a_value = bool(routine.body) and isinstance(routine.body[-1], ir.Return)
        if gives_a_value and not circle and steady.issuperset(reads[routine]):
            used = {node.operation for node in ir.operations(routine.body)}
            if all(map(_is_steady, used)) and all(var.type.kind != "handle" for var in routine.parameters):
                steady.add(routine)
                if used & _SEARCHES or searching.intersection(reads[routine]):
                    searching.add(routine)
    return searching - _only_behind(searching, routines)


def _only_behind(searching: set[Routine], routines: Sequence[Routine]) -> set[Routine]:
    """Those that are called from one place, by a search that hands on all its arguments, and so is asked first."""
    calls = [(each, node) for each in routines for node in ir.operations(each.body) if node.operation is prim.CALL]
    places = Counter(call.about for _, call in calls)
    handed_on = {call.about for caller, call in calls if caller in searching and {*caller.parameters} <= {*call.args}}
    return {routine for routine in searching if places[routine] == 1 and routine in handed_on}


def _is_steady(operation: Operation) -> bool:
    is_of_its_arguments = not operation.effect and (operation.fold is not None or operation.walks)
    return is_of_its_arguments or operation in _SEARCHES or operation in _OF_PLACES or operation in _OF_NO_TABLE
