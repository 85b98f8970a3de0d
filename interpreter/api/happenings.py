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
        if scope is None:
            return None
        if id(scope) not in self._causes:
            source = scope.source
            cause = self.at(source) if isinstance(source, int) else source and self._masked(source, -1)
            if cause is None and isinstance(source, int) and isinstance(self._entries[source].about, Fired):
                cause = Fired(None, cause=self._cause(scope.outer))
            self._causes[id(scope)] = cause or self._cause(scope.outer)
        return self._causes[id(scope)]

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
