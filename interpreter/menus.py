"""Names a decision's moves, and says why another is refused. Both depend only on what the mover may know."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..dsl.diagnostics import nearest
from ..dsl.layers.changes import Change
from ..dsl.ruleset import Event, Origin
from ..dsl.types import CARD
from .ir import Form
from .renumbering import cards_referred_to
from .runtime.naming import Namer, viewer_of
from .runtime.table import Record, Table
from .runtime.tracing import Part, Trace, fired, part_for


@dataclass(frozen=True)
class Reason:
    rule: str
    layer: str
    says: str
    file: str
    line: int
    overrides: tuple[str, ...] = ()  # what stood under this name in the layers beneath

    def __str__(self) -> str:
        return f"{self.says} ({self.rule}, {self.layer}, {self.file}:{self.line})".lstrip()


def reason(origin: Origin, says: str | None = None, rule: str | None = None) -> Reason:
    beneath = tuple(map(_place, origin.history[:-1]))
    return Reason(
        rule or origin.name,
        origin.layer,
        origin.says if says is None else says,
        origin.span.file,
        origin.span.line,
        beneath,
    )


def _place(change: Change) -> str:
    return f"{change.layer.name}, {change.span.file}:{change.span.line}"


def as_record(table: Table, option: Any) -> Record:
    record: Record = (table.prompt.forms[0].shape, option) if table.prompt.bare else option
    return record


def menu(table: Table) -> dict[str, Any]:
    """Each move's text, with its option. Copies that do not differ make one move."""
    if table.prompt.labels is not None:
        return {table.prompt.labels[card]: card for card in table.options}
    records = [as_record(table, option) for option in table.options]
    return {text: record[1] if table.prompt.bare else record for text, record in _named(table, records).items()}


def _named(table: Table, records: list[Record]) -> dict[str, Record]:
    machine, namer = table.machine, Namer(table, viewer_of(table.seat))
    slots: dict[tuple[int, int], dict[int, str]] = defaultdict(dict)
    for record in records:
        for index, kind in enumerate(machine.shapes[record[0]], 1):
            if kind == CARD and record[index] is not None:
                slots[record[0], index][record[index]] = ""
    if not all(namer.sees(card) for cards in slots.values() for card in cards):
        records = sorted(records, key=lambda record: _by_position(table, record))
    for cards in slots.values():
        cards.update(_card_labels(table, list(cards), namer))
    moves: dict[str, Record] = {}
    seen: set[object] = set()
    for record in records:
        kinds = machine.shapes[record[0]]
        label = machine.lowering.forms[record[0]].label
        text = stem = "".join(
            part
            if isinstance(part, str)
            else slots[record[0], part].get(record[part]) or namer.words(record[part], kinds[part - 1])
            for part in label
        )
        if stem in moves:
            seen.add((stem, _pattern(table, moves[stem])))
            if (stem, _pattern(table, record)) in seen:
                continue
            seen.add((stem, _pattern(table, record)))
            text = next(text for copy in range(2, len(moves) + 2) if (text := f"{stem} #{copy}") not in moves)
        moves[text] = record
    return moves


def _pattern(table: Table, record: Record) -> tuple[object, ...]:
    """What is left of an option when only which of its cards are the same one matters."""
    pairs = list(zip(record[1:], table.machine.shapes[record[0]], strict=True))
    return record[0], *(pairs.index((value, kind)) if kind == CARD else repr(value) for value, kind in pairs)


def _by_position(table: Table, record: Record) -> tuple[Any, ...]:
    order = [form.shape for form in table.prompt.forms]
    keys = (
        (table.where[value], table.zones[table.where[value]].index(value))
        if kind == CARD and value is not None
        else (value if isinstance(value, int) else 0, 0)
        for value, kind in zip(record[1:], table.machine.shapes[record[0]], strict=True)
    )
    return order.index(record[0]) if record[0] in order else 0, *keys


def _card_labels(table: Table, cards: list[int], namer: Namer) -> dict[int, str]:
    by_name: dict[str, list[int]] = defaultdict(list)
    for card in cards:
        by_name[namer.card(card)].append(card)
    labels = {}
    for name, copies in by_name.items():
        singled_out = cards_referred_to(table, namer) if len(copies) > 1 else set()
        kinds: list[object] = []
        for card in sorted(copies, key=lambda card: (table.where[card], table.zones[table.where[card]].index(card))):
            kind = card if card in singled_out or len(copies) == 1 else _state(table, card, namer)
            if kind not in kinds:
                kinds.append(kind)
            labels[card] = name if kinds.index(kind) == 0 else f"{name} #{kinds.index(kind) + 1}"
    return labels


def _state(table: Table, card: int, namer: Namer) -> object:
    """All that tells one copy from another. In a hand the order does not; in a pile it does."""
    layout, zone = table.machine.layout, table.where[card]
    if any(table.zones[slot] for slot in layout.zones.on(card)):
        return card
    pile = table.zones[zone]
    above = (
        0
        if layout.zones[zone].private
        else sum(table.face[other] != table.face[card] for other in pile[pile.index(card) :])
    )
    counters = [table.counters[slot] for slot in layout.counters.on(card) if namer.sees_place(layout.counters[slot])]
    return zone, above, table.controller[card], table.owner[card], counters


def places_of_copies(table: Table, moves: dict[str, Any]) -> dict[str, str]:
    """Where the cards are, for each move that only a `#2` tells from another."""
    stems, namer = Counter(map(_stem, moves)), Namer(table, viewer_of(table.seat))
    places = {}
    for text, option in moves.items():
        if stems[_stem(text)] > 1:
            record = as_record(table, option)
            fields = zip(record[1:], table.machine.shapes[record[0]], strict=True)
            places[text] = (
                f" ({', '.join(namer.position(card) for card, kind in fields if kind == CARD and card is not None)})"
            )
    return places


def _stem(text: str) -> str:
    return re.sub(r" #\d+", "", text)


def log_parts(table: Table, option: Any) -> list[Part]:
    record = as_record(table, option)
    kinds = table.machine.shapes[record[0]]
    return [
        part if isinstance(part, str) else part_for(table, record[part], kinds[part - 1])
        for part in table.machine.lowering.forms[record[0]].label
    ]


def refusals(table: Table, text: str, legal: Sequence[str]) -> list[Reason]:
    """Why a move that is not on the menu is not."""
    prompt = table.prompt
    if table.seat is None:
        return [reason(prompt.origin, "The game is over.")]
    wanted = _stem(text)
    found = _refused_pick(table, text) if prompt.picking else []
    for action in (form.action for form in prompt.forms):
        if action and not found and wanted not in legal:
            found = _refused_move(table, action, wanted)
    if found:
        return found
    form = max(prompt.forms, key=lambda form: _likeness(form, text), default=None)
    form = form if form and _likeness(form, text) else None
    close = nearest(text, legal, cutoff=0.75)
    says = f"`{text}` is not among the choices for seat {table.seat}{_sources(form)}." + (
        f" Did you mean `{close[0]}`?" if close else ""
    )
    return [reason(form.action.origin if form and form.action else prompt.origin, says)]


def permissions(table: Table, option: Any) -> list[Reason]:
    """The permissions that a legal move owes its legality to. Only a traced table can tell."""
    record, trial = as_record(table, option), table.clone()
    action, trial.trace = table.machine.lowering.forms[record[0]].action, Trace()
    if action:
        table.machine.points["refusals", action](trial, table.seat, record)
    return [reason(rule.origin) for rule in trial.trace.take_fired(table.machine) if rule.kind == "allow"]


def conceivable(table: Table) -> list[str]:
    """The moves of the actions on offer, or the picks of a set, legal or not."""
    actions = [form.action for form in table.prompt.forms if form.action]
    records = [table.machine.points["candidates", action](table, table.seat) for action in actions]
    return [text for options in records for text in _named(table, options)] + [*_picks(table)]


def _picks(table: Table) -> dict[str, Record]:
    if not (table.prompt.picking and table.picking):
        return {}
    _, _, pool, picked = table.picking
    return _named(table, [(table.prompt.forms[0].shape, item) for item in pool if item not in picked])


def _likeness(form: Form, text: str) -> int:
    """How much of a move's text is this form's own wording, if it has the form at all."""
    pattern = "".join(re.escape(part) if isinstance(part, str) else ".+" for part in form.label)
    return len(pattern) if re.fullmatch(pattern, text[:300]) else 0


def _sources(form: Form | None) -> str:
    picks = [each.pick for each in form.action.parameters if each.pick] if form and form.action else []
    return f": it chooses from {' and '.join(f'`{pick.span.text}`' for pick in picks)}" if picks else ""


def _refused_move(table: Table, action: Event, wanted: str) -> list[Reason]:
    points, seat = table.machine.points, table.seat
    candidates = _named(table, points["candidates", action](table, seat))
    record = next((record for text, record in candidates.items() if _stem(text) == wanted), None)
    if record is None:
        return []
    rows = [row for row in points["refusals", action](table, seat, record) if row[0] not in table.prompt.lifted]
    # An `if_able` rule that a legal move breaks too has been dropped.
    legal = [
        record
        for option in table.options
        if table.machine.lowering.forms[(record := as_record(table, option))[0]].action is action
    ]
    dropped = [row[:3] for record in legal for row in points["refusals", action](table, seat, record)]
    return _reasons(table, [row for row in rows if not (table.machine.rule_of[row[0]].if_able and row[:3] in dropped)])


def _refused_pick(table: Table, text: str) -> list[Reason]:
    assert table.picking
    _, part_of, _, picked = table.picking
    picks = _picks(table)
    if text != "done" and text not in picks:
        return []
    if part_of is None:
        return [reason(table.prompt.origin, "No set that will do can be made that way.")]
    action = table.machine.lowering.forms[part_of[0]].action
    chosen = picked if text == "done" else [*picked, picks[text][1]]
    return _reasons(table, table.machine.points["set refusals", action](table, table.seat, part_of, chosen))


def _reasons(table: Table, rows: list[Record]) -> list[Reason]:
    namer, found = Namer(table, viewer_of(table.seat)), []
    for row in rows:
        fired(table, row)
        origin = table.machine.rule_of[row[0]].origin
        if origin.layer != "card" or row[1] is None:
            found.append(reason(origin))
        elif namer.sees(row[1]):
            found.append(reason(origin, rule=namer.name(row[1])))
        else:
            found.append(Reason("a hidden card", "card", "A card that you cannot see forbids it.", "", 0))
    return list(dict.fromkeys(found))
