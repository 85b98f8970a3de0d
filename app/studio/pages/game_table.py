"""A game in play: the host's page, and a seat's own."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from functools import partial

from nicegui import html, ui

from ....dsl import limits
from ....dsl.diagnostics import RuleError
from ...rules_words import plain_notice
from ..hosting import undo
from ..hosting.hall import hall
from ..hosting.hosted_game import HostedGame
from ..hosting.rule_files import have_changed
from ..hosting.saved_game import HOST, LINK
from .faults import show_plainly
from .frame import frame, table_frame
from .hosting.banners import Banners
from .hosting.host_menu import host_items
from .hosting.invitations import invite
from .hosting.screen import Screen
from .parts import button, dialog_box, line, panel

_RULES_HAVE_CHANGED = "The rule files have changed since this game was dealt. It keeps the rules that it began with."


async def host_page(token: str) -> None:
    try:
        hosted = await hall().open(token)
    except RuleError as error:
        with frame("Table", "/table"):
            show_plainly(error.diagnostics)
        return
    if hosted is None or hosted.saved.is_put_away:
        with frame("Table", "/table"), panel("This game has been put away" if hosted else "There is no such game"):
            ui.link("See the games that are stored", "/table")
        return
    notices = [plain_notice(each, hosted.state.game) for each in hosted.state.game.notices] if not hosted.step else []
    if not hosted.saved.is_over and await asyncio.to_thread(have_changed, hosted.saved.files):
        notices.append(_RULES_HAVE_CHANGED)
    _GamePage(hosted, HOST, lambda: not hosted.saved.is_put_away).banners.for_the_host += notices


async def seat_page(token: str) -> None:
    """The guard lets only a seat's link get this far."""
    found = hall().seat_of(token)
    try:
        hosted = found and await hall().open(found[0].token)
    except RuleError:  # its words are for the host
        hosted = None
    if not (found and hosted):
        with table_frame("Table", is_host=False):
            html.h1("This game cannot be opened. Its host can see why.")
        return
    ui.context.client.on_connect(partial(hosted.greet, found[1]))  # a chat's preview of the link does not connect
    _GamePage(hosted, found[1], lambda: hall().seat_of(token) is not None)


class _GamePage:
    def __init__(self, hosted: HostedGame, number: int, is_welcome: Callable[[], bool]) -> None:
        """Its `number` is a guest's seat, or `HOST`."""
        self._hosted, self._is_host, self._is_welcome = hosted, number == HOST, is_welcome
        self._title = hosted.saved.title
        with table_frame(self._title, self._is_host) as bar:
            self.banners = Banners(self._go_to_next_game)
            self._screen = Screen(hosted, number, lambda: ui.timer(0, self._play_again, once=True))
            with bar:
                self._fill_the_bar()
        self._timer = ui.timer(0.1, self._refresh)
        self._refresh()

    def _fill_the_bar(self) -> None:
        hosted, seats = self._hosted, self._screen.seats
        if self._is_host:
            ui.link("Games", "/table")
        html.h1(hosted.saved.title)
        self._undo = button("Undo", self._ask_to_undo)
        if self._is_host and any(seat.kind == LINK for seat in hosted.saved.seats):
            button("Invite", partial(invite, hosted)).bind_visibility_from(hosted.saved, "next_game", value="")
        with button("More", lambda: None), ui.menu():
            if seats:
                text = "Pass the screen even for a forced pass" if len(seats) > 1 else "Ask me even with only one move"
                box = ui.checkbox(text, value=hosted.saved.seats[seats[0]].is_always_asked).classes("menu-choice")
                box.on_value_change(lambda: self._always_ask(bool(box.value)))
            if self._is_host:
                host_items(hosted)

    def _refresh(self) -> None:
        if self._hosted.is_superseded or not self._is_welcome():
            self._timer.cancel()
            ui.navigate.reload()
            ui.context.client.content.clear()
            return
        self._screen.refresh()
        self.banners.refresh(self._screen)
        self._undo.enabled = self._hosted.saved.request is None and self._screen.decision_to_undo() is not None
        title = "Your move · " * (self._screen.asked is not None) + self._hosted.saved.title
        if title != self._title:
            self._title = title
            ui.page_title(title)

    def _ask_to_undo(self) -> None:
        if decision := self._screen.decision_to_undo():
            undo.ask(self._hosted, self._screen.speaker, decision)

    def _always_ask(self, is_asked: bool) -> None:
        for seat in self._screen.seats:
            self._hosted.saved.seats[seat].is_always_asked = is_asked
        self._hosted.store()

    async def _play_again(self) -> None:
        saved = self._hosted.saved
        if not saved.is_over:
            return
        if not (self._is_host and not saved.next_game and await asyncio.to_thread(have_changed, saved.files)):
            await self._deal_again(reads_the_files=False)
            return
        with dialog_box() as dialog:
            html.h2("The rule files have changed since this game was dealt")
            with line():
                button("Play by the new rules", partial(self._deal_again, reads_the_files=True), main=True)
                button("Play by the same rules", partial(self._deal_again, reads_the_files=False))
                button("Cancel", dialog.close)

    async def _deal_again(self, reads_the_files: bool) -> None:
        if not self._is_host and self._hosted.saved.guests_deals >= limits.GUEST_DEALS:
            ui.notify(f"Guests have dealt {limits.GUEST_DEALS} games in a row. The host must deal the next.")
            return
        await hall().deal_again(self._hosted, self._screen.speaker, reads_the_files)
        self._go_to_next_game()

    def _go_to_next_game(self) -> None:
        if self._is_host:
            ui.navigate.to(f"/table/{self._hosted.saved.next_game}")
        else:
            ui.navigate.reload()  # the link leads there now
