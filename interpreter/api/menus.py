"""Names a decision's moves, in words that depend only on what the mover may know."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import Any

from ...dsl.types import CARD
from ..program import Form, Wording
from ..program.shapes import SHAPE, Record
from ..runtime.card_references import cards_referred_to
from ..runtime.happenings import Decided
from ..runtime.log_entries import Part, part_for
from ..runtime.namer import Namer, viewer_of
from ..runtime.table import Table
from ..runtime.watches import ALL, MASK, Sources, watched

Labels = dict[tuple[int, int], dict[Any, str]]  # by form and field, and then by card
_MOST_WORDINGS = 2000  # that are remembered for one form


def menu(table: Table) -> dict[str, Any]:
    """Each move's text, with its option. Copies that do not differ make one move."""
    if table.prompt.labels is not None:
        return {table.prompt.labels[card]: card for card in table.options}
    if not table.prompt.bare:
        return named(table, table.options)
    shape = table.prompt.forms[0].shape
    return {text: record[1] for text, record in named(table, [(shape, option) for option in table.options]).items()}


def named(table: Table, records: list[Record]) -> dict[str, Record]:
    forms = table.program.forms
    moves: dict[str, Record] = {}
    labels: Labels = {}
    for record in records:
        for index in forms[record[SHAPE]].cards:
            labels.setdefault((record[SHAPE], index), {})[record[index]] = "none"
    if labels and not _label(table, labels):
        heights = _Heights(table)
        records = sorted(records, key=lambda record: _by_position(table, heights, record))
    twins: dict[str, list[object]] = {}  # the patterns of the moves that read alike
    for record in records:
        shape, form = record[SHAPE], forms[record[SHAPE]]
        pieces = form.wordings.get(record) if form.is_steady else None
        text, rest = pieces or _wording(table, form, record)
        for index, words in rest:
            text += labels[shape, index][record[index]] + words
        if text in moves:
            patterns = twins.get(text) or twins.setdefault(text, [_pattern(table, labels, moves[text])])
            if (pattern := _pattern(table, labels, record)) in patterns:
                continue
            patterns.append(pattern)
            text = next(fresh for copy in count(len(patterns)) if (fresh := f"{text} #{copy}") not in moves)
        moves[text] = record
    return moves


def _wording(table: Table, form: Form, record: Record) -> Wording:
    namer, kinds = Namer(table, viewer_of(table.seat)), table.program.shapes[form.shape]
    words, gaps = [""], []
    for part in _masked(table, form, record) if form.is_watched and table.format > 1 else form.label:
        if isinstance(part, int) and part in form.cards:
            gaps.append(part)
            words.append("")
        else:
            words[-1] += part if isinstance(part, str) else namer.words(record[part], kinds[part - 1])
    wording = words[0], list(zip(gaps, words[1:], strict=True))
    if form.is_steady:
        if len(form.wordings) >= _MOST_WORDINGS:
            form.wordings.clear()
        form.wordings[record] = wording
    return wording


def _sources(table: Table, form: Form, record: Record, field: int) -> Sources:
    """What one of the fields that a label shows was made from."""
    return watched(table, table.machine.points["label", form.action, field], table.seat, record)[1]


def _masked(table: Table, form: Form, record: Record) -> Iterator[str | int]:
    """A label without what the mover cannot see. The choices that it would then fail to name stand in for that."""
    viewer, unnamed = viewer_of(table.seat), [at for at in range(1, form.shown[0]) if at not in form.label]
    for part in form.label:
        if (
            isinstance(part, str)
            or part not in form.shown
            or _sources(table, form, record, part).seen_by(table, viewer)
        ):
            yield part
        else:
            yield from [piece for at in unnamed for piece in (" ", at)][1:] or [MASK]
            unnamed = []


def _pattern(table: Table, labels: Labels, record: Record) -> object:
    """What is left of an option when its cards are known only by what they read as, and by which are the same one."""
    form = table.program.forms[record[SHAPE]]
    pattern = [None if at in form.shown else value for at, value in enumerate(record)]
    cards = [record[index] for index in form.cards]
    for index, card in zip(form.cards, cards, strict=True):
        is_named = index in form.label and index not in form.shown and card is not None
        pattern[index] = cards.index(card), is_named and (labels[form.shape, index][card], table.face[card])
    return pattern


class _Heights(dict[int, int]):
    """How far each card is from the bottom of its zone. A zone is gone through once, when it is first asked about."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def __missing__(self, card: int) -> int:
        self.update((each, height) for height, each in enumerate(self._table.zones[self._table.where[card]]))
        return self.get(card, 0)


def _by_position(table: Table, heights: _Heights, record: Record) -> tuple[Any, ...]:
    order = [form.shape for form in table.prompt.forms]
    keys = (
        (table.where[value], heights[value])
        if kind == CARD and value is not None
        else (value if isinstance(value, int) else 0, 0)
        for value, kind in zip(record[1:], table.program.shapes[record[SHAPE]], strict=True)
    )
    return order.index(record[SHAPE]) if record[SHAPE] in order else 0, *keys


def _label(table: Table, all_labels: Labels) -> bool:
    """Give each card its label. Returns whether the mover sees them all."""
    names, face, namer = table.program.names, table.face, Namer(table, viewer_of(table.seat))
    sees_all, copies = True, None
    for labels in all_labels.values():
        for card in labels:
            if card is None:
                continue
            if namer.sees(card):
                labels[card] = names[face[card]]
            else:
                labels[card], sees_all = namer.position(card), False
        if len(labels) > 1 and len({*labels.values()}) < len(labels):
            copies = copies or _Copies(table, namer)
            copies.number(labels)
    return sees_all


class _Copies:
    """Tells apart the copies of a card that differ."""

    def __init__(self, table: Table, namer: Namer) -> None:
        self._table = table
        self._namer = namer
        self._heights = _Heights(table)
        self._singled_out = cards_referred_to(table, namer)

    def number(self, labels: dict[Any, str]) -> None:
        by_name: dict[str, list[int]] = {}
        for card, name in labels.items():
            if card is not None:
                by_name.setdefault(name, []).append(card)
        for name, copies in by_name.items():
            if len(copies) > 1:
                self._number(name, copies, labels)

    def _number(self, name: str, copies: list[int], labels: dict[int, str]) -> None:
        table, numbers = self._table, dict[object, int]()
        covered = self._covered(copies)
        for card in sorted(copies, key=lambda card: (table.where[card], self._heights[card])):
            kind = card if card in self._singled_out else self._state(card, covered.get(card, 0))
            if number := numbers.setdefault(kind, len(numbers)):
                labels[card] = f"{name} #{number + 1}"

    def _covered(self, copies: list[int]) -> dict[int, int]:
        """How many cards of other names lie on each copy. In a hand the order does not tell copies apart."""
        table, covered = self._table, {}
        for zone, face in {(table.where[card], table.face[card]) for card in copies}:
            others = 0
            for card in () if table.program.layout.zones[zone].private else reversed(table.zones[zone]):
                if table.face[card] == face:
                    covered[card] = others
                else:
                    others += 1
        return covered

    def _state(self, card: int, covered: int) -> object:
        """All that tells one copy from another."""
        table, layout = self._table, self._table.program.layout
        zones_on, counters = layout.zones.on(card), layout.counters
        if any(table.zones[zones_on.start : zones_on.stop]):
            return card
        marks = [table.counters[slot] for slot in counters.on(card) if self._namer.sees_place(counters[slot])]
        return table.where[card], covered, table.controller[card], table.owner[card], _frozen(marks)


def _frozen(value: Any) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


def places_of_copies(table: Table, moves: dict[str, Any]) -> dict[str, str]:
    """Where the cards are, for each move that only a `#2` tells from another."""
    stems, namer = Counter(map(stem, moves)), Namer(table, viewer_of(table.seat))
    places = {}
    for text, option in moves.items():
        if stems[stem(text)] > 1:
            record = table.as_record(option)
            fields = zip(record[1:], table.program.shapes[record[SHAPE]], strict=True)
            cards = (card for card, kind in fields if kind == CARD and card is not None)
            places[text] = f" ({', '.join(map(namer.position, cards))})"
    return places


def stem(text: str) -> str:
    return re.sub(r" #\d+", "", text)


def log_decision(table: Table, option: Any, step: int) -> None:
    assert table.trace
    record = table.as_record(option)
    form, kinds = table.program.forms[record[SHAPE]], table.program.shapes[record[SHAPE]]

    def worded(field: int) -> Part:
        sources = _sources(table, form, record, field) if field in form.shown else Sources()
        sources.seen &= viewer_of(table.seat) if field in form.secret else ALL
        return part_for(table, record[field], kinds[field - 1], sources)

    parts = [part if isinstance(part, str) else worded(part) for part in form.label]
    about = Decided(step, table.seat, form.action, table.prompt.picking)
    table.trace.decided(table, about, parts, table.prompt.secret or form.is_secret)
