"""One browser's place at a hosted game."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial

from nicegui import background_tasks, ui

from ...hosting import notes, undo
from ...hosting.autoplay import play_on
from ...hosting.hosted_game import HostedGame
from ...hosting.saved_game import HOST, Decision
from ..faults import faults_in
from ..parts import Region
from ..table_view import TableView
from .curtain import AS_JUDGE, draw_curtain
from .note_dialog import ask_for_note

_A_MOMENT = 0.4  # seconds


class Screen:
    """With one seat it shows that seat's view. With several, or none, a curtain hides each until it is asked for."""

    def __init__(self, hosted: HostedGame, number: int, on_again: Callable[[], object]) -> None:
        """Its `number` is a guest's seat, or `HOST`."""
        self.hosted, self.number, self.seats = hosted, number, hosted.saved.seats_at(number)
        self.viewer = self.seats[0] if len(self.seats) == 1 else None  # None is the judge
        self._is_open = len(self.seats) == 1
        self._curtain = Region(ui.element().classes("curtain-rail"))
        self._view = TableView(self._move, self._note, on_again)
        self._note_dialog: ui.dialog | None = None
        self._shown: object = None
        self._shown_state = hosted.state

    @property
    def asked(self) -> int | None:
        """The seat at this screen that the game is waiting for."""
        seat = self.hosted.state.to_act
        return seat if seat in self.seats and not self.hosted.is_automatic else None

    @property
    def speaker(self) -> int:
        """Who is taken to be at the screen: the one whose hand it shows, or else the last to have moved here."""
        if self._is_open and self.viewer is not None:
            return self.viewer
        last = undo.last_decision(self.hosted.saved, self.seats)
        return last.seat if last else HOST

    def decision_to_undo(self) -> Decision | None:
        """A host may also take back a judge's call. One who holds no seat may ask for anybody's move."""
        saved = self.hosted.saved
        own = [self.speaker] if self.seats else saved.people
        return undo.last_decision(saved, [*own, HOST] if self.number == HOST else own)

    def refresh(self) -> None:
        hosted = self.hosted
        is_another_asked = len(self.seats) > 1 and self.asked not in (None, self.viewer)
        if is_another_asked and time.monotonic() >= hosted.followed_at:  # the last player sees their move land first
            self._is_open = False
        if self._shown == (shown := (hosted.version, self._is_open, self.viewer)):
            return
        if hosted.is_automatic:
            background_tasks.create_lazy(play_on(hosted), name=hosted.saved.token)
        if self._shown is None or not self._would_flash():
            self._shown, self._shown_state = shown, hosted.state
            self._draw()

    def _would_flash(self) -> bool:
        """A move that is about to be made for the viewer is not offered, as it would vanish under their finger."""
        hosted = self.hosted
        is_new = 0 <= time.time() - hosted.saved.played_at < _A_MOMENT
        return is_new and self._is_open and hosted.state.to_act == self.viewer and hosted.is_automatic

    def _draw(self) -> None:
        hosted = self.hosted
        if self._is_open:
            self._curtain.show(None, lambda: None)
            readable = notes.readable(hosted.saved.notes, self.viewer, hosted.saved.is_over)
            names = hosted.saved.names
            self._view.show(hosted.state, self.viewer, names, notes.lines_by_step(readable, names))
        else:
            self._view.hide()
            self._curtain.show((self.asked, hosted.saved.is_over), self._draw_curtain)

    def _draw_curtain(self) -> None:
        saved, asked = self.hosted.saved, self.asked
        if not self.seats:
            hint = "You can watch as the judge, who sees all hidden cards." + " The players are told." * self._is_told
            draw_curtain("You have no seat in this game.", {AS_JUDGE: partial(self._lift, None)}, hint)
            return
        ways_in = {
            f"I am {saved.name_of(seat)}": partial(self._lift, seat) for seat in self.seats if asked in (None, seat)
        }
        heading = "The game is over." if saved.is_over else "Nobody at this screen is to move yet."
        draw_curtain(heading if asked is None else f"Pass the screen to {saved.name_of(asked)}.", ways_in)

    @property
    def _is_told(self) -> bool:
        return bool(self.hosted.saved.people) and not self.hosted.saved.is_over

    def _lift(self, viewer: int | None) -> None:
        self.viewer, self._is_open = viewer, True
        if viewer is None and self._is_told:
            self.hosted.announce("The host is watching as the judge, who sees every hand.", but_to=HOST)
            self.hosted.store()
        self.refresh()

    def _move(self, moves: list[str]) -> None:
        if self._is_open and self.viewer is not None and self._shown_state is self.hosted.state:
            with faults_in():
                self.hosted.play(self.viewer, moves)
            self.refresh()

    def _note(self, step: int) -> None:
        if self._note_dialog and not self._note_dialog.is_deleted:
            self._note_dialog.delete()
        if self._is_open:
            self._note_dialog = ask_for_note(self.hosted, step, self.viewer)
