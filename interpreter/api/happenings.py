"""A log as one seat may read it, in typed data and not in lines."""

from __future__ import annotations

from collections.abc import Sequence

from ..runtime.happenings import Changed, Decided, Fired, Happening, Moved, Words
from ..runtime.log_entries import LogEntry, Part, Scope, Veiled, can_read
from ..runtime.watches import MASK


def happenings(entries: Sequence[LogEntry], viewer: int, start: int) -> list[Happening]:
    reader = _Reader(entries, viewer)
    return [happening for at in range(start, len(entries)) if (happening := reader.at(at))]


class _Reader:
    """Masks each entry once, so that happenings with one cause share it."""

    def __init__(self, entries: Sequence[LogEntry], viewer: int) -> None:
        self._entries, self._viewer = entries, viewer
        self._read: dict[int, Happening | None] = {}
        self._causes: dict[int, Happening | None] = {}  # by the identity of a scope

    def at(self, at: int) -> Happening | None:
        if at not in self._read:
            self._read[at] = self._masked(self._entries[at], at)
        return self._read[at]

    def _cause(self, scope: Scope | None) -> Happening | None:
        """Found from the outermost inward, since rules can nest deeper than Python's calls."""
        unread, outer = [], scope
        while outer is not None and id(outer) not in self._causes:
            unread.append(outer)
            outer = outer.outer
        for each in reversed(unread):
            self._causes[id(each)] = self._source(each) or self._cause(each.outer)
        return self._causes.get(id(scope))

    def _source(self, scope: Scope) -> Happening | None:
        source = scope.source
        if not isinstance(source, int):
            return self._masked(source, -1) if source else None
        is_a_secret_rule = self.at(source) is None and isinstance(self._entries[source].about, Fired)
        return Fired(None, cause=self._cause(scope.outer)) if is_a_secret_rule else self.at(source)

    def _masked(self, entry: LogEntry, at: int) -> Happening | None:
        about, is_seen = entry.about, entry.seen & self._viewer == self._viewer
        if is_seen and about:
            happening = object.__new__(type(about))  # `replace` would take most of the time
            vars(happening).update(vars(about))
            self._add_words(happening, entry)
        elif isinstance(about, Decided):
            happening = Decided(about.step, about.seat)
        else:
            return None
        happening.at, happening.cause = at, self._cause(entry.scope)
        happening.is_direct, happening.is_cost = entry.is_direct, entry.is_cost
        return happening

    def _add_words(self, happening: Happening, entry: LogEntry) -> None:
        words = self._words(entry.subject)
        if isinstance(happening, Moved):
            happening.card = words[0][0]
        elif isinstance(happening, Changed) and words:  # it holds cards
            happening.after = ", ".join(name or "a card" for name in words[0])
        else:
            happening.words = words
        if isinstance(happening, Decided) and entry.picked:
            happening.picked = tuple(self._piece(entry.picked[0]))
        if entry.story is not None and all(can_read(part, self._viewer) for part in entry.story):
            happening.story = tuple(filter(lambda piece: piece != "", self._words(entry.story)))

    def _words(self, parts: Sequence[Part]) -> Words:
        return tuple(map(self._piece, parts))

    def _piece(self, part: Part) -> str | tuple[str | None, ...]:
        if isinstance(part, Veiled):
            return self._piece(part.part) if can_read(part, self._viewer) else MASK
        if isinstance(part, str):
            return part
        # Which of them are unknown says nothing, since the log names those that are known first.
        known = [card.name for card in part if card.seen & self._viewer == self._viewer]
        return (*known, *[None] * (len(part) - len(known)))
