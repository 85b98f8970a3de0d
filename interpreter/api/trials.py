"""Lets a seat try moves in an imagined game, and notes where their outcome stops being something that it can know."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..runtime.trace import Trace
from ..runtime.watches import ALL, Sources
from ..runtime.zones import seen_by
from .state import State


class _Lookout(Sources):
    """Notes how long the log is when the rules first read a card or a counter that the seat does not know."""

    def __init__(self, trace: Trace, seat: int, known: frozenset[int], doubt: int | None) -> None:
        super().__init__()
        self._trace, self._seat, self._known, self.doubt = trace, seat, known, doubt

    def note(self, cards: Iterable[int], seen: int = ALL) -> None:
        is_known = seen >> self._seat & 1 and self._known.issuperset(cards)
        if self.doubt is None and not is_known and not self._trace.is_deaf:
            self.doubt = len(self._trace.entries)


@dataclass(frozen=True)
class Trial:
    """One imagined game. Nothing in it depends on what the seat cannot know of the real one."""

    state: State
    seat: int
    known: frozenset[int]  # the cards that the seat knew before it tried anything
    doubt: int | None = None  # how long the log was when something hidden first had a say
    has_used_chance: bool = False

    @classmethod
    def of(cls, state: State, seat: int, seed: int) -> Trial:
        imagined = state._traced().sample(seat, seed)
        return cls(imagined, seat, _known(imagined, seat))

    def after(self, move: str) -> Trial:
        state = self.state.clone()
        table = state._table
        assert table.trace
        luck, lookout = table.chance, _Lookout(table.trace, self.seat, self.known, self.doubt)
        table.watch = lookout
        state.apply(move)
        table.watch = None
        return replace(
            self, state=state, doubt=lookout.doubt, has_used_chance=self.has_used_chance or table.chance != luck
        )

    @property
    def is_sure(self) -> bool:
        """Whether the real game would look the same by now."""
        return self.doubt is None and not self.has_used_chance and _known(self.state, self.seat) <= self.known


def _known(state: State, seat: int) -> frozenset[int]:
    table = state._table
    return frozenset(card for card, seats in enumerate(table.known) if (seats | seen_by(table, card)) >> seat & 1)
