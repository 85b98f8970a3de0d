"""One game at the studio's table: who sits where, and what can be taken back."""

from __future__ import annotations

import secrets
from collections.abc import Sequence

from ....interpreter.api import GameError, Inspector, State
from ...lab.bots import MOST_DECISIONS, automatic_move, make_bot, needs_no_person

HERE, LINK = "here", "link"  # the people: at the host's screen, or at a link of their own


class HostedGame:
    """A game in play on the server, shared by every browser that has a seat at it."""

    def __init__(self, state: State, seats: Sequence[str], decks: Sequence[str] = (), pause: float = 0) -> None:
        self.state = state
        self.seats = list(seats)
        self.decks = list(decks)
        self.pause = pause  # in seconds, before a bot's move
        self.token = secrets.token_urlsafe(18)
        self.links = {seat: secrets.token_urlsafe(18) for seat, kind in enumerate(seats) if kind == LINK}
        self.version = 0  # grows with every change, so that a page knows when it is stale
        self.failure: GameError | None = None
        self._earlier: list[State] = []  # each position in which a person chose
        seed = Inspector(state).opening.seed
        self._bots = {seat: make_bot(kind, seed, seat) for seat, kind in enumerate(seats) if kind not in (HERE, LINK)}

    @property
    def is_automatic(self) -> bool:
        """Whether the next move needs no person: it is a bot's, or a lone pass."""
        state = self.state
        if self.failure or state.to_act is None or len(Inspector(state).deeds) >= MOST_DECISIONS:
            return False
        return needs_no_person(state, self._bots)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def automatic_move(self, state: State) -> str:
        """It may take long. Give it a clone, and it can run beside the pages."""
        return automatic_move(state, self._bots)

    def take(self, steps: Sequence[str | dict[str, str]], by_person: bool) -> None:
        """Make a move or give a signal. A rule that fails leaves the table as it was, so that it can still be drawn."""
        try:
            after = self.state.clone()
            for step in steps:
                after = Inspector(after).take(step)
        except GameError as error:
            after, self.failure = self.state, error
        if by_person:
            self._earlier.append(self.state)
        self.state = after
        self.version += 1

    def undo(self) -> None:
        if self._earlier:
            self.state, self.failure = self._earlier.pop(), None
            self.version += 1
