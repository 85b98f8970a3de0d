"""The fields that choose a game or an event, its modes, and the stage, round and date."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from nicegui import ui

from ....interpreter.api import Game
from ... import workspace
from .live_rules import LiveRules, in_address, set_address
from .parts import field, line


class RulesPicker:
    """The choice is taken from the page's address, and kept there. The rules are loaded in the background."""

    def __init__(
        self, on_load: Callable[[Game], object], on_stale: Callable[[], object] = lambda: None, for_decks: bool = False
    ) -> None:
        """A verdict on a deck needs a game that somebody chose, and holds for every stage unless one is chosen."""
        games, self._on_load, self._on_stale = workspace.titles(workspace.games()), on_load, on_stale
        asked = next(iter(in_address("game")), "")
        start = asked if asked in games else None if for_decks else next(iter(games))
        with line():
            self._game = field(ui.select(games, label="Game or event", value=start))
            self._layers = field(ui.select({}, label="Modes and events", multiple=True, value=[])).props("use-chips")
        self._lost = ui.label("The game or event in that link is not in this folder.").classes("diagnostic warning")
        self._lost.set_visibility(bool(asked) and asked not in games)
        self._offer_layers(in_address("with"))
        self.rules = LiveRules(lambda: self.chosen, self._tell, "All" if for_decks else "Not chosen", for_decks)
        self._game.on_value_change(lambda: self._offer_layers([]))
        for each in (self._game, self._layers):
            each.on_value_change(self.rules.reload)

    @property
    def game(self) -> str:
        return str(self._game.value or "")

    @property
    def chosen(self) -> list[str]:
        """The game and its layers, or nothing."""
        return [self.game, *self._layers.value] if self.game else []

    def loader(self) -> Callable[[], Game]:
        """Loads what is chosen now, from the files as they will then be."""
        return partial(workspace.load, self.game, [*self._layers.value], self.rules.scope)

    def _offer_layers(self, wanted: list[str]) -> None:
        layers = workspace.titles(workspace.layers_for(self.game), self.game) if self.game else {}
        self._layers.set_options(layers, value=[each for each in wanted if each in layers])
        self._layers.set_visibility(bool(layers))

    def _tell(self, game: Game | None) -> None:
        if game:
            self._on_load(game)
        else:
            self._lost.set_visibility(False)
            set_address(**{"game": self.game, "with": self._layers.value, **self.rules.scope})
            self._on_stale()


def offer_players(players: ui.select, game: Game) -> None:
    """Another stage or date leaves the number as it was chosen."""
    if players.options != list(game.players):
        players.set_options(list(game.players), value=game.default_players)
