"""A game in play: the host's page, and a seat's own."""

from __future__ import annotations

import asyncio
from functools import partial

from fastapi import Request
from nicegui import background_tasks, html, ui

from ....interpreter.api import GameError, State, engine_of
from ...rules_words import Caption
from ..hosting.hosted_game import HERE, LINK, HostedGame
from .faults import faults_in, show_diagnostics
from .frame import table_frame
from .parts import button, dialog_box, field, notes, panel
from .save_dialogs import save_new, save_scenario
from .table_view import TableView

SEATS = {HERE: "At this screen", LINK: "By a private link", "random": "Random bot", "search": "Search bot"}
FOLLOWABLE_PAUSE = 0.6  # seconds before a bot moves
hosted_games: dict[str, HostedGame] = {}  # by token. They last until the studio stops


def open_table(hosted: HostedGame) -> None:
    hosted_games[hosted.token] = hosted
    ui.navigate.to(f"/table/{hosted.token}")


def play_against_bots(state: State) -> None:
    open_table(HostedGame(state, [HERE, *["random"] * (state.players - 1)], pause=FOLLOWABLE_PAUSE))


def _wake_bots(hosted: HostedGame) -> None:
    background_tasks.create_lazy(_play_on(hosted), name=hosted.token)


async def _play_on(hosted: HostedGame) -> None:
    while hosted.is_automatic:
        version, is_forced = hosted.version, len(hosted.state.moves()) == 1
        await asyncio.sleep(0 if is_forced else hosted.pause)
        try:
            move = await asyncio.to_thread(partial(hosted.automatic_move, hosted.state.clone()))
        except GameError as error:
            hosted.failure, hosted.version = error, hosted.version + 1
            return
        if hosted.version == version:  # nobody took a move back meanwhile
            hosted.take([move], by_person=False)


class _Screen:
    """One browser's place at a game. With several seats, or none, a curtain hides each until it is asked for."""

    def __init__(self, hosted: HostedGame, seats: list[int]) -> None:
        self._hosted, self._seats = hosted, seats
        self._viewer = seats[0] if len(seats) == 1 else None
        self._is_behind_curtain = len(seats) > 1 or (not seats and bool(hosted.links))
        self._shown = -1
        self._notes = notes()
        self._view = TableView(self._move)
        self.refresh()
        ui.timer(0.1, self.refresh)
        _wake_bots(hosted)

    def _move(self, moves: list[str] | str) -> None:
        hosted = self._hosted
        if self._shown == hosted.version and hosted.state.to_act == self._viewer and not hosted.failure:
            hosted.take([moves] if isinstance(moves, str) else moves, by_person=True)
            self.refresh()
            _wake_bots(hosted)

    def refresh(self) -> None:
        hosted, seat = self._hosted, self._hosted.state.to_act
        if self._shown == hosted.version:
            return
        self._shown = hosted.version
        is_asked = seat in self._seats and not hosted.is_automatic
        if is_asked and seat != self._viewer:
            self._viewer, self._is_behind_curtain = seat, True
        with self._notes.clear():
            if hosted.failure:
                show_diagnostics(hosted.failure.diagnostics)
            if self._is_behind_curtain and (is_asked or not self._seats):
                self._draw_curtain()
            elif self._is_behind_curtain and seat is not None:
                ui.label(f"Waiting for seat {seat}.").classes("curtain")
        if self._is_behind_curtain and seat is not None:
            self._view.hide()
        else:
            self._view.show(hosted.state, self._viewer, [f"Player {seat + 1}" for seat in range(len(hosted.seats))])

    def _draw_curtain(self) -> None:
        with ui.element().classes("curtain"):
            html.h2(f"Pass the screen to seat {self._viewer}." if self._seats else "A judge sees every hand.")
            who = f"I am seat {self._viewer}" if self._seats else "Look as the judge"
            button(who, self._open_curtain, main=True)

    def _open_curtain(self) -> None:
        self._is_behind_curtain, self._shown = False, -1
        self.refresh()


def _no_such_game() -> None:
    with panel("There is no such game", "A game lasts until the studio stops. Ask its host for a new link."):
        pass


def seat_page(token: str) -> None:
    with table_frame("Table"):
        for hosted in hosted_games.values():
            for seat, link in hosted.links.items():
                if link == token:
                    _Screen(hosted, [seat])
                    return
        _no_such_game()


def host_page(token: str, request: Request) -> None:
    with table_frame("Table") as bar:
        if token not in hosted_games:
            _no_such_game()
            return
        hosted = hosted_games[token]
        game = hosted.state.game
        with bar:
            ui.link("Games", "/table")
            html.h1(Caption.of(game, "").event)
            button("Undo", partial(_change, hosted, None)).bind_enabled_from(hosted, "can_undo")
            if hosted.links:
                button("Invite", partial(_invite, hosted, str(request.base_url)))
            with button("More", lambda: None), ui.menu():
                for event in engine_of(game).rules.events:
                    if event.by_judge and not event.disabled:
                        ui.menu_item(f"Judge: {event.name}", partial(_change, hosted, event.name))
                ui.menu_item("Save as a scenario", lambda: save_scenario(hosted.state, hosted.decks))
                keep = partial(save_new, "Save the record", f"{game.name}.json", lambda _: hosted.state.record())
                ui.menu_item("Save the record", keep)
        _Screen(hosted, [seat for seat, kind in enumerate(hosted.seats) if kind == HERE])


def _invite(hosted: HostedGame, address: str) -> None:
    with dialog_box():
        for seat, link in hosted.links.items():
            field(ui.input(f"Link for Player {seat + 1}", value=f"{address}seat/{link}")).props("readonly")


def _change(hosted: HostedGame, signal: str | None) -> None:
    """Take a judge's action, or with none, take a move back."""
    with faults_in():
        hosted.take([{"signal": signal}], by_person=True) if signal else hosted.undo()
        _wake_bots(hosted)
