"""Arranges the merged phases into their tree."""

from __future__ import annotations

from ..diagnostics import Report, fault, unknown
from ..reading.nodes import Text
from .merge import Definition, Merged

TOP = ""


def arrange(merged: Merged, report: Report) -> dict[str, list[str]]:
    """The phases inside each phase that play can reach, in order. The outermost are under `TOP`."""
    phases = {phase.name: phase for phase in merged.of("phase")}
    inside: dict[str, list[str]] = {TOP: []}
    for phase in phases.values():
        inside[phase.name] = [key for key in phase.body.fields("phases") if key in phases]
    firsts = [first for phase in phases.values() if isinstance(first := phase.history[0], Definition)]
    placed_after: dict[str, str] = {}
    waiting: dict[str, Definition] = {}  # beside a library's phase, which the game may have yet to place
    lent = {phase.name for phase in firsts if phase.library}
    for phase in sorted((each for each in firsts if each.parent is None), key=lambda each: (each.order, each.position)):
        anchor = phase.body.text("before") or phase.body.text("after")
        if anchor and (phase.library or anchor in lent or anchor in waiting):
            waiting[phase.name] = phase
            continue
        with report.catching():
            _place(phase, inside, placed_after)
    for phase in phases.values():
        with report.catching():
            if phase.parent is not None:
                _refuse_anchor(phase)
            elif phase.verb == "replaced" and ({"before", "after"} & phase.body.keys()):
                _take_out(phase.name, inside)
                _place(phase, inside, placed_after)
            for name in phase.body.texts("phases"):
                _adopt(phase.name, name, inside)
    for phase in waiting.values():
        with report.catching():
            if not any(phase.name in names for names in inside.values()):
                _place(phase, inside, placed_after)
    for phase in (phases[name] for name in inside[TOP]):
        _refuse_if_unplaced(phase, report)
    reached: dict[str, list[str]] = {}
    _reach(TOP, inside, phases, reached)
    return reached


def _place(phase: Definition, inside: dict[str, list[str]], placed_after: dict[str, str]) -> None:
    before, after = phase.body.text("before"), phase.body.text("after")
    anchor = before or after
    if before and after:
        raise fault("bad-rule", "A phase goes `before` or `after` another, not both.", after.span, "Keep one.")
    if anchor is None:
        inside[TOP].append(phase.name)
        return
    siblings = next((names for names in inside.values() if anchor in names), None)
    if siblings is None:
        raise unknown("earlier phase", anchor, anchor.span, [name for names in inside.values() for name in names])
    if before:
        siblings.insert(siblings.index(before), phase.name)
    else:  # several after one anchor keep the order in which they are written
        last = placed_after.get(anchor, anchor)
        siblings.insert(siblings.index(last if last in siblings else anchor) + 1, phase.name)
        placed_after[anchor] = phase.name


def _refuse_if_unplaced(phase: Definition, report: Report) -> None:
    """Only the game knows where a library's phase belongs."""
    first = phase.history[0]
    library = first.library if isinstance(first, Definition) else None
    if library and not phase.disabled and not phase.body.keys() & {"before", "after", "only_when_called"}:
        message = f"The phase `{phase.name}` of `{library.name}` has no place in the order of play."
        help = f"Write `{phase.name}:` among your `phases`, where it is played. Or else list it under `disable`."
        report.error("missing-key", message, library.named_at.span, help)


def _refuse_anchor(phase: Definition) -> None:
    for key in sorted({"before", "after"} & phase.body.keys()):
        help = "Remove the key, or move the phase to the top level of `phases`."
        raise fault("misplaced", "A phase inside another already has its place.", phase.body.key(key).span, help)


def _take_out(name: str, inside: dict[str, list[str]]) -> None:
    for names in inside.values():
        if name in names:
            names.remove(name)


def _adopt(parent: str, name: Text, inside: dict[str, list[str]]) -> None:
    if name not in inside or name == TOP:
        raise unknown("phase", name, name.span, inside)
    if _holds(name, parent, inside):
        raise fault("cycle", f"`{name}` would be inside itself.", name.span, "List only phases that are not around it.")
    _take_out(name, inside)
    inside[parent].append(str(name))


def _holds(outer: str, inner: str, inside: dict[str, list[str]]) -> bool:
    return outer == inner or any(_holds(name, inner, inside) for name in inside[outer])


def _reach(
    name: str, inside: dict[str, list[str]], phases: dict[str, Definition], reached: dict[str, list[str]]
) -> None:
    reached[name] = []
    for inner in inside[name]:
        if not phases[inner].disabled and inner not in reached:
            reached[name].append(str(inner))
            _reach(inner, inside, phases, reached)
