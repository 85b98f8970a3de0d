"""Says why a move is refused, in words that depend only on what the mover may know."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...dsl.diagnostics import nearest
from ...dsl.layers.changes import Change
from ...dsl.ruleset import Event, Origin
from ..program import Form
from ..program.shapes import AGE, SHAPE, THIS, Record
from ..runtime.namer import Namer, viewer_of
from ..runtime.table import Table
from ..runtime.trace import Trace, fired
from .menus import as_record, named, stem


@dataclass(frozen=True)
class Reason:
    """A rule that had a part in some outcome, with its words and its place."""

    rule: str
    layer: str
    says: str
    file: str
    line: int
    overrides: tuple[str, ...] = ()  # what stood under this name in the layers beneath

    def __str__(self) -> str:
        return f"{self.says} ({self.rule}, {self.layer}, {self.file}:{self.line})".lstrip()


def reason(origin: Origin, says: str | None = None, rule: str | None = None) -> Reason:
    beneath, says = tuple(map(_place, origin.history[:-1])), origin.says if says is None else says
    return Reason(rule or origin.name, origin.layer, says, origin.span.file, origin.span.line, beneath)


def _place(change: Change) -> str:
    return f"{change.layer.name}, {change.span.file}:{change.span.line}"


def refusals(table: Table, text: str, legal: Sequence[str]) -> list[Reason]:
    """Why a move that is not on the menu is not."""
    prompt = table.prompt
    if table.seat is None:
        return [reason(prompt.origin, "The game is over.")]
    wanted = stem(text)
    found = _refused_pick(table, text) if prompt.picking else []
    for action in (form.action for form in prompt.forms):
        if action and not found and wanted not in legal:
            found = _refused_move(table, action, wanted)
    if found:
        return found
    form = max(prompt.forms, key=lambda form: _likeness(form, text), default=None)
    form = form if form and _likeness(form, text) else None
    close = nearest(text, legal, cutoff=0.75)
    hint = f" Did you mean `{close[0]}`?" if close else ""
    says = f"`{text}` is not among the choices for seat {table.seat}{_sources(form)}.{hint}"
    return [reason(form.action.origin if form and form.action else prompt.origin, says)]


def permissions(table: Table, option: Any) -> list[Reason]:
    """The permissions that a legal move owes its legality to. Only a traced table can tell."""
    record, trial = as_record(table, option), table.clone()
    action, trial.trace = table.program.forms[record[SHAPE]].action, Trace()
    if action:
        table.machine.points["refusals", action](trial, table.seat, record)
    return [reason(rule.origin) for rule in trial.trace.take_fired(table.program) if rule.kind == "allow"]


def conceivable(table: Table) -> dict[str, Record]:
    """The moves of the actions on offer, or the picks of a set, legal or not."""
    moves: dict[str, Record] = {}
    for action in (form.action for form in table.prompt.forms if form.action):
        moves |= named(table, table.machine.points["candidates", action](table, table.seat))
    return moves | _picks(table)


def _picks(table: Table) -> dict[str, Record]:
    if not (table.prompt.picking and table.picking):
        return {}
    _, _, pool, picked = table.picking
    return named(table, [(table.prompt.forms[0].shape, item) for item in pool if item not in picked])


def _likeness(form: Form, text: str) -> int:
    """How much of a move's text is this form's own wording, if it has the form at all."""
    pattern = "".join(re.escape(part) if isinstance(part, str) else ".+" for part in form.label)
    return len(pattern) if re.fullmatch(pattern, text[:300]) else 0


def _sources(form: Form | None) -> str:
    picks = [each.pick for each in form.action.parameters if each.pick] if form and form.action else []
    return f": it chooses from {' and '.join(f'`{pick.span.text}`' for pick in picks)}" if picks else ""


def _refused_move(table: Table, action: Event, wanted: str) -> list[Reason]:
    points, seat = table.machine.points, table.seat
    candidates = named(table, points["candidates", action](table, seat))
    record = next((record for text, record in candidates.items() if stem(text) == wanted), None)
    if record is None:
        return []
    rows = [row for row in points["refusals", action](table, seat, record) if row[SHAPE] not in table.prompt.lifted]
    # An `if_able` rule that a legal move breaks too has been dropped.
    program, offered = table.program, (as_record(table, option) for option in table.options)
    legal = [record for record in offered if program.forms[record[SHAPE]].action is action]
    dropped = [row[:AGE] for record in legal for row in points["refusals", action](table, seat, record)]
    return _reasons(table, [row for row in rows if not (program.rule_of[row[SHAPE]].if_able and row[:AGE] in dropped)])


def _refused_pick(table: Table, text: str) -> list[Reason]:
    assert table.picking
    _, part_of, _, picked = table.picking
    picks = _picks(table)
    if text != "done" and text not in picks:
        return []
    if part_of is None:
        return [reason(table.prompt.origin, "No set that will do can be made that way.")]
    action = table.program.forms[part_of[SHAPE]].action
    chosen = picked if text == "done" else [*picked, picks[text][1]]
    return _reasons(table, table.machine.points["set refusals", action](table, table.seat, part_of, chosen))


def _reasons(table: Table, rows: list[Record]) -> list[Reason]:
    namer, found = Namer(table, viewer_of(table.seat)), []
    for row in rows:
        fired(table, row)
        origin = table.program.rule_of[row[SHAPE]].origin
        if origin.layer != "card" or row[THIS] is None:
            found.append(reason(origin))
        elif namer.sees(row[THIS]):
            found.append(reason(origin, rule=namer.name(row[THIS])))
        else:
            found.append(Reason("a hidden card", "card", "A card that you cannot see forbids it.", "", 0))
    return list(dict.fromkeys(found))
