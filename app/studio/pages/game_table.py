"""A game in play: the host's page, and a seat's own."""

from __future__ import annotations

import asyncio
from functools import partial

from fastapi import Request
from nicegui import background_tasks, html, ui

from ....interpreter.api import GameError, State, engine_of
from ... import workspace
from ...rules_words import Caption, plain_notice
from ..hosting.hosted_game import HERE, LINK, HostedGame
from .faults import faults_in, show_diagnostics
from .frame import frame
from .parts import button, field, line, link_to, notes, panel
from .save_dialogs import save_new
from .table_view import TableView, position_button

SEATS = {HERE: "At this screen", LINK: "By a private link", "random": "Random bot", "search": "Search bot"}
FOLLOWABLE_PAUSE = 0.6  # seconds before a bot moves
hosted_games: dict[str, HostedGame] = {}  # by token. They last until the studio stops
_NAMES = {"random": "random bot", "search": "search bot"}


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
            hosted.take(move, by_person=False)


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

    def _move(self, move: str) -> None:
        hosted = self._hosted
        if self._shown == hosted.version and hosted.state.to_act == self._viewer and not hosted.failure:
            hosted.take(move, by_person=True)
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
            self._view.show(hosted.state, self._viewer, [_NAMES.get(kind, "") for kind in hosted.seats])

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
    with frame("Table", is_host=False):
        for hosted in hosted_games.values():
            for seat, link in hosted.links.items():
                if link == token:
                    _Screen(hosted, [seat])
                    return
        _no_such_game()


def host_page(token: str, request: Request) -> None:
    with frame("Table", "/table"):
        if token not in hosted_games:
            _no_such_game()
            return
        hosted = hosted_games[token]
        game = hosted.state.game
        with line():
            html.h1(Caption.of(game, "").event).classes("grow")
            for event_file in (each for each in workspace.yaml_files() if each.kind == "event"):
                if event_file.name == engine_of(game).request.game:
                    ui.link("Back to its rules", link_to("/event", file=event_file.name))
            button("Undo", partial(_change, hosted, None)).bind_enabled_from(hosted, "can_undo")
            for event in engine_of(game).rules.events:
                if event.by_judge and not event.disabled:
                    button(f"Judge: {event.name}", partial(_change, hosted, event.name))
            position_button(lambda: hosted.state, hosted.decks)
            keep = partial(save_new, "Save the record", f"{game.name}.json", lambda _: hosted.state.record())
            button("Save the record", keep)
        if hosted.links:
            with line():
                for seat, link in hosted.links.items():
                    own = field(ui.input(f"Link for seat {seat}", value=f"{request.base_url}seat/{link}"))
                    own.props("readonly").on("focus", js_handler="event => event.target.select()")
        for notice in game.notices:
            ui.label(plain_notice(notice, game)).classes("quiet")
        _Screen(hosted, [seat for seat, kind in enumerate(hosted.seats) if kind == HERE])


def _change(hosted: HostedGame, signal: str | None) -> None:
    """Take a judge's action, or with none, take a move back."""
    with faults_in():
        hosted.take({"signal": signal}, by_person=True) if signal else hosted.undo()
        _wake_bots(hosted)
