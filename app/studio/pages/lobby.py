"""Sets up a game: its rules, who sits where, and with which decks."""

from __future__ import annotations

import asyncio
import secrets

from nicegui import ui

from ....interpreter.api import Game, engine_of
from ... import workspace
from ...view_words import full_title
from ..hosting.hosted_game import HERE, LINK, HostedGame
from .faults import faults_in
from .frame import frame
from .game_table import FOLLOWABLE_PAUSE, SEATS, hosted_games, open_table
from .parts import button, field, line, link_to, notes, panel
from .picker import RulesPicker, offer_players

_PACES = {FOLLOWABLE_PAUSE: "So that I can follow", 0: "At once"}


def page() -> None:
    with frame("Table", "/table"):
        _Lobby()
        if hosted_games:
            with panel("Games at this table"):
                for hosted in reversed(hosted_games.values()):
                    state = hosted.state
                    progress = "over" if state.result else f"{len(state.history)} moves"
                    ui.link(f"{full_title(state.game)}, {progress}", f"/table/{hosted.token}")
        if records := [name for name in workspace.files(".json") if not name.endswith(".schema.json")]:
            with panel("Step through a record"):
                for name in records:
                    ui.link(name, link_to("/record", file=name))


class _Lobby:
    def __init__(self) -> None:
        self._seats: list[ui.select] = []
        self._decks: list[ui.select] = []
        self._takes_decks = False
        with panel("A new game"):
            self._picker = RulesPicker(self._offer)
            with line():
                self._players = field(ui.select([], label="Players", on_change=self._lay_seats))
                self._pace = field(ui.select(_PACES, label="Bots move", value=next(iter(_PACES))))
                self._seed = field(ui.number("Seed", placeholder="any", precision=0))
            self._chairs = ui.element().classes("chairs")
            ui.label(f"Several seats “{SEATS[HERE]}” make a hot seat. “{SEATS[LINK]}” is for another browser.").classes(
                "quiet"
            )
            with line():
                self._deal = button("Deal", self._start, main=True).props("disable")
            self._problems = notes()

    def _offer(self, game: Game) -> None:
        self._takes_decks, players = engine_of(game).rules.decks is not None, self._players.value
        offer_players(self._players, game)
        if players == self._players.value:
            self._lay_seats()
        self._deal.props(remove="disable")

    def _lay_seats(self) -> None:
        before, self._seats, self._decks = [seat.value for seat in self._seats], [], []
        files = workspace.files(*workspace.DECK_FILES) if self._takes_decks else []
        with self._chairs.clear():
            for seat in range(self._players.value or 0):
                who = before[seat] if seat < len(before) else "random" if seat else HERE
                with ui.element().classes("stack"):
                    self._seats.append(field(ui.select(SEATS, label=f"Seat {seat}", value=who)))
                    if files:
                        self._decks.append(field(ui.select(files, label=f"Deck of seat {seat}", clearable=True)))

    async def _start(self) -> None:
        seats, decks = [seat.value for seat in self._seats], [deck.value for deck in self._decks if deck.value]
        seed = secrets.randbits(48) if self._seed.value is None else int(self._seed.value)  # too many for a seat to try
        load = self._picker.loader()
        with faults_in(self._problems):
            state = await asyncio.to_thread(lambda: load().start(len(seats), seed, decks, log=True))
            open_table(HostedGame(state, seats, decks, self._pace.value))
