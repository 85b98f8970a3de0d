"""Says why a move is refused, in words that depend only on what the mover may know."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...dsl.checked_rules import Wording
from ...dsl.diagnostics import nearest
from ...dsl.layers.changes import Change
from ...dsl.layers.merge import Definition
from ...dsl.reading.nodes import Fields
from ...dsl.ruleset import Event, Origin, RuleSet
from ..program import Form
from ..program.shapes import AGE, SHAPE, THIS, Record
from ..runtime.namer import Namer, viewer_of
from ..runtime.table import Table
from ..runtime.trace import Cause
from ..runtime.trace_operations import fired
from . import causes
from .menus import named, stem
from .views import sees_asker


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
        is_unnamed = " " in self.rule and self.says.rstrip(".") in self.rule  # it goes by its own sentence
        name = "" if self.says and is_unnamed else f"{self.rule}, "
        stop = "." * (self.layer != "card" and self.says[-1:].isalnum())
        return f"{self.says}{stop} ({name}{self.layer}, {self.file}:{self.line})".lstrip()


_HIDDEN = Reason("a hidden card", "card", "A card that you cannot see forbids it.", "", 0)


def reason(origin: Origin, says: str | None = None, rule: str | None = None) -> Reason:
    beneath, says = tuple(map(_place, origin.history[:-1])), origin.says if says is None else says
    return Reason(rule or origin.name, origin.layer, says, origin.span.file, origin.span.line, beneath)


def worded(origin: Origin, rules: RuleSet, rule: str | None = None) -> Reason:
    """With the writer's words, if the author gave none."""
    definition = _definition(origin)
    if not origin.says:
        return reason(origin, _written(origin, rules), rule)
    if definition and "{" in (said := definition.body.prose("says")):
        wording, body = Wording(rules), definition.body
        return reason(origin, origin.says.replace(wording.as_logged(said, body), wording.of(body)), rule)
    return reason(origin, None, rule)


def spelt_out(origin: Origin, rules: RuleSet) -> str:
    """What a definition's code does, in the writer's words, whatever its author says of it."""
    definition = _definition(origin)
    return Wording(rules).writer.definition(definition) if definition else ""


def _definition(origin: Origin) -> Definition | None:
    return next((each for each in reversed(origin.history) if isinstance(each, Definition)), None)


def _written(origin: Origin, rules: RuleSet) -> str:
    wording = Wording(rules)
    if definition := _definition(origin):
        is_refusal = definition.kind == "action" and "if" in definition.body  # an action refuses only by its `if`
        return wording.writer.requirement(definition) if is_refusal else wording.told(definition)
    for setting in (each for each in rules.settings if each.rule.origin == origin):
        return wording.writer.setting(origin.name, setting.body)
    cards = (card.entry.fields for card in rules.cards if origin.layer == "card" and card.name == origin.name)
    own = (body for card in cards for key, body in card.fields("rules").entries() if key.span == origin.span)
    return next((wording.writer.card_rule(body) for body in own if isinstance(body, Fields)), "")


def _place(change: Change) -> str:
    return f"{change.layer.name}, {change.span.file}:{change.span.line}"


def refusals(table: Table, text: str, legal: Sequence[str]) -> list[Reason]:
    """Why a move that is not on the menu is not. The table must be traced."""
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
    says = f"`{text}` is not among the choices for seat {table.seat}.{_sources(form, table.program.rules)}{hint}"
    if form and form.action:
        own = reason(form.action.origin, says)
    else:
        own = reason(prompt.origin, says) if sees_asker(table, table.seat) else replace(_HIDDEN, says=says)
    return [own, *(_named(table, causes.kept_off_the_menu(table, wanted)) if form else ())]


def permissions(table: Table, option: Any) -> list[Reason]:
    """The rules that a legal move owes its legality to."""
    record, program = table.as_record(option), table.program
    if (action := program.forms[record[SHAPE]].action) is None:
        return []
    trace = causes.heard(table, lambda trial: table.machine.points["refusals", action](trial, table.seat, record))
    helped = (rule for rule in trace.take_fired(program) if rule.kind != "forbid" or causes.is_setting_aside(rule))
    return [worded(rule.origin, program.rules) for rule in helped]


def for_cause(cause: Cause, rules: RuleSet, name: str | None = None) -> Reason:
    if cause.row:
        return worded(cause.origin, rules, name)
    said = cause.origin.says and worded(cause.origin, rules).says
    return reason(cause.origin, f"This found no target: {said}" if said else "This found no target.", name)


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


def _sources(form: Form | None, rules: RuleSet) -> str:
    definition = form and form.action and _definition(form.action.origin)
    return f" {Wording(rules).writer.choices(definition)}".rstrip() if definition else ""


def _refused_move(table: Table, action: Event, wanted: str) -> list[Reason]:
    points, seat = table.machine.points, table.seat
    candidates = named(table, points["candidates", action](table, seat))
    record = next((record for text, record in candidates.items() if stem(text) == wanted), None)
    if record is None:
        return []
    rows = [row for row in points["refusals", action](table, seat, record) if row[SHAPE] not in table.prompt.lifted]
    # An `if_able` rule that a legal move breaks too has been dropped.
    program, offered = table.program, (table.as_record(option) for option in table.options)
    legal = [record for record in offered if program.forms[record[SHAPE]].action is action]
    dropped = [row[:AGE] for record in legal for row in points["refusals", action](table, seat, record)]
    rows = [row for row in rows if not (program.rule_of[row[SHAPE]].if_able and row[:AGE] in dropped)]
    return _reasons(table, action, rows, lambda trial: points["refusals", action](trial, seat, record))


def _refused_pick(table: Table, text: str) -> list[Reason]:
    assert table.picking
    _, part_of, _, picked = table.picking
    picks = _picks(table)
    if text != "done" and text not in picks:
        return []
    if part_of is None:
        says = "No set that will do can be made that way."
        return [reason(table.prompt.origin, says) if sees_asker(table, table.seat) else replace(_HIDDEN, says=says)]
    action = table.program.forms[part_of[SHAPE]].action
    chosen = picked if text == "done" else [*picked, picks[text][1]]

    def broken(trial: Table) -> list[Record]:
        rows: list[Record] = table.machine.points["set refusals", action](trial, table.seat, part_of, chosen)
        return rows

    return _reasons(table, action, broken(table), broken)


def _reasons(table: Table, action: Event | None, rows: list[Record], again: Callable[[Table], object]) -> list[Reason]:
    """The rules that refuse, and then those behind them, which are heard while the first are found `again`."""
    for row in rows:
        fired(table, row)
    refusing = [Cause(table.program.rule_of[row[SHAPE]].origin, row[THIS], row) for row in rows]
    behind = causes.worth_naming(table, causes.heard(table, again).causes or ()) if rows else ()
    others = (cause for cause in behind if not _is_of(action, cause, table))
    return _named(table, [*refusing, *others])


def _is_of(action: Event | None, cause: Cause, table: Table) -> bool:
    rule = causes.rule_of(table, cause)
    return rule.target is action if rule else action is not None and cause.origin is action.origin


def _named(table: Table, found: list[Cause]) -> list[Reason]:
    """Of a card that the mover cannot see, they learn only that it forbids something."""
    namer, reasons = Namer(table, viewer_of(table.seat)), []
    for cause in found:
        if cause.origin.layer != "card" or cause.card is None:
            reasons.append(for_cause(cause, table.program.rules))
        elif namer.sees(cause.card):
            reasons.append(for_cause(cause, table.program.rules, namer.name(cause.card)))
        elif (rule := causes.rule_of(table, cause)) and rule.kind == "forbid":
            reasons.append(_HIDDEN)
    return list(dict.fromkeys(reasons))
