"""Sets up a game: its rules, who sits where, and with which decks. It also lists the games that are stored."""

from __future__ import annotations

import asyncio

from nicegui import ui

from ....dsl.reading.file_set import shown
from ....interpreter.api import Game, engine_of
from ... import workspace
from ...story.words import default_names
from ..hosting.hall import any_seed
from .faults import faults_in
from .frame import frame
from .hosting.game_list import show_games
from .hosting.seating import Seating, against_bots, open_table
from .parts import field, line, link_to, notes, panel
from .picker import RulesPicker, offer_players
from .slow_buttons import slow_button

_PACES = {True: "Easy to follow", False: "At once"}


def page() -> None:
    with frame("Table", "/table"):
        _Lobby()
        show_games()
        if records := [name for name in workspace.files(".json") if not name.endswith(".schema.json")]:
            with panel("Step through a record"):
                for name in records:
                    ui.link(name, link_to("/record", file=name))


class _Lobby:
    def __init__(self) -> None:
        self._game: Game | None = None
        self._decks: list[ui.select] = []
        self._deck_titles: dict[str, str] = {}
        self._usual_decks: list[str] = []
        self._chosen: dict[int, str] = {}  # by seat. The other seats' decks follow the game and its modes
        with panel("A new game"):
            self._picker = RulesPicker(self._offer, on_stale=lambda: self._deal.disable())
            with line():
                self._players = field(ui.select([], label="Players", on_change=self._lay_seats))
                self._pace = field(ui.select(_PACES, label="Pace", value=True))
                self._seed = field(ui.number("Seed", placeholder="any", precision=0))
            self._seating = Seating()
            hint = "Players at this screen pass it round. A private link is for a friend's own browser."
            ui.label(hint).classes("quiet")
            with line():
                self._deal = slow_button("Deal", self._start, main=True)
                self._deal.disable()
            self._problems = notes()

    def _offer(self, game: Game) -> None:
        self._game, decks, players = game, engine_of(game).rules.decks, self._players.value
        self._usual_decks = [shown(file) for file in decks.default] if decks else []
        self._deck_titles = workspace.titles(workspace.deck_files(game)) if decks else {}
        offer_players(self._players, game)
        if players == self._players.value:
            self._lay_seats()
        self._deal.enable()

    def _lay_seats(self) -> None:
        def offer_decks(seat: int) -> None:
            if self._deck_titles:
                deck = self._chosen[seat] if self._chosen.get(seat) in self._deck_titles else self._usual(seat)
                box = field(ui.select(self._deck_titles, label=f"Deck of player {seat + 1}", value=deck))
                self._decks.append(box.on_value_change(lambda: self._chosen.update({seat: box.value})))

        self._decks = []
        if self._game and (players := self._players.value):
            self._seating.lay(self._game, default_names(players, self._game), against_bots(players), offer_decks)

    def _usual(self, seat: int) -> str | None:
        return self._usual_decks[seat % len(self._usual_decks)] if self._usual_decks else None

    async def _start(self) -> None:
        """The game's usual decks are not named, since they are played even where they are not legal."""
        is_as_usual = all(deck.value == self._usual(seat) for seat, deck in enumerate(self._decks))
        decks = [] if is_as_usual else [deck.value for deck in self._decks if deck.value]
        seed = any_seed() if self._seed.value is None else int(self._seed.value)
        load = self._picker.loader()
        with faults_in(self._problems):
            seats = self._seating.seats()
            state = await asyncio.to_thread(lambda: load().start(len(seats), seed, decks, log=True))
            open_table(state, seats, decks, self._pace.value)
