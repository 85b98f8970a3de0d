"""The fields that say how many play, which bots they are, and with which decks."""

from __future__ import annotations

from collections.abc import Callable

from nicegui import ui

from .....interpreter.api import Game, engine_of
from .... import workspace
from ....lab.seats import SKILLED
from ...lab import choices
from ...lab.question import Question
from ..parts import field, line
from ..picker import offer_players

_ABOUT_BOTS = {
    "learned": "It first learns the game by playing itself, once for each set of rules. Trust this one on balance.",
    "random": "Any legal move. That finds dead cards and faults in the rules, but says little about balance.",
    "search": "It tries each move in imagined games. It needs no training, but plays slowly.",
}
_ABOUT_DECKS = "With none chosen, the game's own are played. With more decks than seats, each meets each other."


class SeatFields:
    def __init__(self, start: Question, on_change: Callable[[Game, int, list[str]], object]) -> None:
        """`on_change` is given the game, the number of players and the decks."""
        self._start: Question | None = start  # until a game has been offered
        self._game: Game | None = None
        self._on_change, self._chairs = on_change, list[ui.select]()
        with line():
            self._players = field(ui.select([], label="Players", on_change=self._lay_chairs))
            self._bot = field(ui.select({}, label="Bots", on_change=self._show_bots))
        self._row = ui.element().classes("chairs")
        self._about = ui.label().classes("quiet")
        self._is_mixed = ui.checkbox("Choose a bot for each seat", value=len({*start.seats}) > 1).props("dense")
        self._is_mixed.on_value_change(self._show_bots)
        with ui.element().classes("stack") as self._of_decks:
            self._decks = field(ui.select({}, label="Decks", multiple=True, value=[], on_change=self._tell))
            self._decks.props("use-chips")
            ui.label(_ABOUT_DECKS).classes("quiet")
            self._is_fixed = ui.checkbox("Keep each deck in its seat", value=start.fixed_decks).props("dense")
        self._of_decks.set_visibility(False)

    def offer(self, game: Game) -> None:
        """What was chosen is kept, if this game offers it."""
        start, self._start, self._game = self._start, None, game
        seats, chosen = (start.seats, start.decks) if start else (self._seats(), self._decks.value)
        bots = choices.bots(game)
        decks = workspace.titles(workspace.deck_files(game)) if engine_of(game).rules.decks else {}
        self._bot.set_options(bots, value=seats[0] if seats and seats[0] in bots else SKILLED)
        self._decks.set_options(decks, value=[each for each in chosen if each in decks])
        self._of_decks.set_visibility(bool(decks))
        offer_players(self._players, game)
        if start and len(seats) in game.players:
            self._players.value = len(seats)
        self._seat(seats)

    def fill(self, question: Question) -> None:
        question.seats, question.decks = self._seats(), [*self._decks.value]
        question.fixed_decks = bool(self._is_fixed.value)

    def _seats(self) -> list[str]:
        return [chair.value if self._is_mixed.value else self._bot.value for chair in self._chairs]

    def _lay_chairs(self) -> None:
        self._seat(self._seats())

    def _seat(self, wanted: list[str]) -> None:
        bots, self._chairs = self._bot.options, []
        with self._row.clear():
            for seat in range(self._players.value or 0):
                bot = wanted[seat] if seat < len(wanted) and wanted[seat] in bots else self._bot.value
                self._chairs.append(field(ui.select(bots, label=f"Player {seat + 1}", value=bot)))
        self._show_bots()
        self._tell()

    def _show_bots(self) -> None:
        is_mixed = bool(self._is_mixed.value)
        self._row.set_visibility(is_mixed)
        self._bot.set_visibility(not is_mixed)
        self._about.set_visibility(not is_mixed)
        self._about.text = _ABOUT_BOTS.get(self._bot.value, "It plays by the preferences that it was taught.")
        for chair in () if is_mixed else self._chairs:
            chair.value = self._bot.value

    def _tell(self) -> None:
        if self._game and self._players.value:
            self._on_change(self._game, self._players.value, [*self._decks.value])
