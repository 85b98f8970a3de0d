"""One game at the studio's table. Every change to it is stored before any page shows it."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache

from ....dsl.wording import spaced
from ....interpreter.api import GameError, Inspector, State
from ...lab.bots import MOST_DECISIONS
from ...lab.seats import make_bot
from ...moves import PASS
from ..file_stamps import FileStamps
from . import notes, pacing
from .saved_game import HOST, Decision, Deed, SavedGame, new_secret
from .shelf import Shelf

_MOST_NEWS = 3
_MOST_AT_ONCE = 100  # steps with one way forward, after which the pages get their turn


class HostedGame:
    """A game in play on the server, shared by every browser that has a seat at it."""

    def __init__(self, state: State, saved: SavedGame, shelf: Shelf) -> None:
        self.state, self.saved, self._shelf = state, saved, shelf
        self.version = 0  # grows with every change, so that a page knows when it is stale
        self.failure: GameError | None = None
        self.learnt: float | None = None  # while a bot is being trained, how far it has got
        self.why_not_stored = ""
        self.followed_at = 0.0  # when people will have taken in the last move, by `time.monotonic`
        self._last_mover: int | None = None
        self._is_left_open = False
        self._only_way = lru_cache(1)(pacing.only_way)  # every page asks, many times a second
        self._stamps = FileStamps([shelf.file_of(saved.token)])
        seed = Inspector(state).opening.seed
        self.bots = {seat: make_bot(it.kind, seed, seat) for seat, it in enumerate(saved.seats) if not it.is_person}

    @property
    def step(self) -> int:
        return len(Inspector(self.state).deeds)

    @property
    def is_superseded(self) -> bool:
        """Whether its file has been deleted, or written by another studio on the same folder."""
        return self._stamps.have_changed()

    @property
    def is_automatic(self) -> bool:
        """Whether the next step needs no person: it is a bot's, or the only way forward."""
        seat = self.state.to_act
        if seat is None or self.failure or self.saved.request or self.saved.is_put_away or self.step >= MOST_DECISIONS:
            return False
        if seat in self.bots:
            return True
        move = self._only_way(self.state)
        if move is None or self._carries_on(move):
            return move is not None
        # Nobody fetches a shared screen for what all can tell is forced, so that is looked into first.
        return not self.saved.seats[seat].is_always_asked or (self._shares_a_screen(seat) and not self._is_left_open)

    def wait_before(self, move: str) -> float:
        """In seconds, so that people can follow the move before."""
        return 0 if move == PASS or self._carries_on(move) else max(0, self.followed_at - time.monotonic())

    def watchers(self, move: str) -> list[int]:
        """The people who must not learn from an automatic step that its player had no choice."""
        saved, seat = self.saved, self.state.to_act
        if seat is None or seat in self.bots or self._carries_on(move):
            return []
        if saved.seats[seat].is_always_asked:
            return [each for each in saved.people if each != seat]
        return [each for each in saved.people if saved.is_paced and saved.screen_of(each) != saved.screen_of(seat)]

    def leave_open(self) -> None:
        """The step that is waiting is for its player to take after all."""
        self._is_left_open = True
        self.version += 1

    def _carries_on(self, move: str) -> bool:
        """A person's own act goes on, as with a lone `done`. A pass is a chance to respond, and may be a secret."""
        return move != PASS and self.state.to_act == self._last_mover and self._last_mover not in self.bots

    def _shares_a_screen(self, seat: int) -> bool:
        return len(self.saved.seats_at(self.saved.screen_of(seat))) > 1

    def play(self, seat: int, moves: Sequence[str]) -> None:
        """A person's moves, as one act. Raises `IllegalMove`, and changes nothing, if one of them is refused."""
        if self.failure or self.state.to_act != seat:
            return
        decision, is_real = Decision(self.step, seat), len(moves) > 1 or len(self.state.moves()) > 1
        self._take(moves, seat)
        if is_real or self.failure:
            self.saved.decisions.append(decision)
        self.saved.news.pop(self.saved.screen_of(seat), None)
        self._play_on_past_the_request(seat)
        self._take_what_needs_no_wait()

    def judge(self, action: str) -> None:
        """Raises `IllegalMove` if the action cannot be taken now."""
        decision = Decision(self.step, HOST)
        self._take([{"signal": action}])
        self.saved.decisions.append(decision)
        self._play_on_past_the_request(HOST)
        self.announce(f"The host, as the judge, has called “{spaced(action)}”.")
        self._take_what_needs_no_wait()

    def take_automatic(self, move: str) -> None:
        self._take([move], self.state.to_act)
        self._take_what_needs_no_wait()

    def _take_what_needs_no_wait(self) -> None:
        """So that no page flickers through the steps between."""
        for _ in range(_MOST_AT_ONCE):
            move = self.is_automatic and self._only_way(self.state)
            if not move or self.wait_before(move) or self.watchers(move):
                break
            self._take([move], self.state.to_act)
        self.store()

    def _take(self, deeds: Sequence[Deed], seat: int | None = None) -> None:
        """A rule that fails leaves the table as it was, so that it can still be drawn."""
        after = self.state.clone()
        try:
            for deed in deeds:
                if seat is None or after.to_act == seat:  # nobody moves for another
                    after = Inspector(after).take(deed)
        except GameError as error:
            self.failure = error
            return
        if self.saved.is_paced:
            self.followed_at = max(self.followed_at, time.monotonic() + pacing.pause_after(self.state, after))
        self._arrive_at(after, seat)

    def _arrive_at(self, state: State, mover: int | None) -> None:
        self.state, self.failure, self.saved.played_at = state, None, time.time()
        self._last_mover, self._is_left_open = mover, False

    def _play_on_past_the_request(self, seat: int) -> None:
        if self.saved.request:
            self.saved.request = None
            self.announce(f"{self.saved.name_of(seat)} has played on, so nothing is taken back.", but_to=seat)

    def go_back(self, earlier: State) -> None:
        self._arrive_at(earlier, None)
        self.saved.decisions = [each for each in self.saved.decisions if each.step < self.step]
        self.saved.notes = notes.taken_back_to(self.saved.notes, self.step)

    def write_note(self, step: int, seat: int | None, text: str) -> None:
        self.saved.notes = notes.with_note(self.saved.notes, min(max(step, 0), self.step), seat, text)
        self.store()

    def greet(self, seat: int) -> None:
        if not self.saved.seats[seat].has_come:
            self.saved.seats[seat].has_come = True
            self.store()

    def renew_link(self, seat: int) -> None:
        self.saved.seats[seat].link, self.saved.seats[seat].has_come = new_secret(), False
        self.store()

    def announce(self, text: str, but_to: int | None = None) -> None:
        """It stays on each screen until it is dismissed there, or a move is made there."""
        saved = self.saved
        for screen in {HOST, *map(saved.screen_of, saved.people)}:
            if but_to is None or screen != saved.screen_of(but_to):
                saved.news[screen] = [*saved.news.get(screen, []), text][-_MOST_NEWS:]

    def annotated(self) -> State:
        """The game with its players' names and notes, as its record has it."""
        return Inspector(self.state).annotated(self.saved.names, [asdict(note) for note in self.saved.notes])

    def store(self) -> None:
        """Where nothing can be stored, play goes on, and the host is told."""
        saved, result = self.saved, self.state.result
        saved.deeds, saved.to_act = list(Inspector(self.state).deeds), self.state.to_act
        saved.winners = list(result.winners) if result else None
        self.version += 1
        if self.is_superseded:
            return
        try:
            self._shelf.write(saved, self.state)
            self.why_not_stored = ""
        except OSError as error:
            self.why_not_stored = error.strerror or str(error)
        self._stamps = FileStamps(self._stamps.files)
