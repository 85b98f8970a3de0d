"""The fields that say who takes each seat, and the way from there to the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from nicegui import ui

from .....dsl import limits
from .....dsl.diagnostics import fault
from .....dsl.reading.folding import folded
from .....dsl.source import span_of
from .....dsl.wording import printable
from .....interpreter.api import State
from ....table.words import default_names
from ...hosting.hall import hall
from ...hosting.saved_game import HERE, LINK, Seat, seated
from ..parts import field

KINDS = {HERE: "At this screen", LINK: "By a private link", "random": "Random bot", "search": "Search bot"}


@dataclass
class _Chair:
    name: ui.input
    kind: ui.select


class Seating:
    def __init__(self) -> None:
        self._chairs: list[_Chair] = []
        self._row = ui.element().classes("chairs")

    def lay(self, names: Sequence[str], kinds: Sequence[str], more: Callable[[int], object] = lambda _: None) -> None:
        """What was chosen for a seat is kept. `more` adds fields to each."""
        before, self._chairs = [(each.name.value, each.kind.value) for each in self._chairs], []
        with self._row.clear():
            for seat, offered in enumerate(zip(names, kinds, strict=True)):
                name, kind = before[seat] if seat < len(before) else offered
                with ui.element().classes("stack"):
                    typed = field(ui.input(f"Name of player {seat + 1}", value=name))
                    typed.props(f"maxlength={limits.PLAYER_NAME_LENGTH}")
                    self._chairs.append(_Chair(typed, field(ui.select(KINDS, label=f"Player {seat + 1}", value=kind))))
                    more(seat)

    def seats(self) -> list[Seat]:
        usual = default_names(len(self._chairs))
        names = [_tidy(chair.name.value or "") or name for chair, name in zip(self._chairs, usual, strict=True)]
        for seat, name in enumerate(names):
            if folded(name) in map(folded, names[:seat]):
                raise fault("duplicate", f"Two players are called {name}.", span_of(name), "Give one another name.")
        return seated([chair.kind.value for chair in self._chairs], names)


def _tidy(name: str) -> str:
    return printable(" ".join(name.split()))[: limits.PLAYER_NAME_LENGTH]


def against_bots(players: int) -> list[str]:
    return [HERE, *["random"] * (players - 1)]


def open_table(state: State, seats: list[Seat], decks: Sequence[str] = (), is_paced: bool = True) -> None:
    """A page deals one game, however often its button is pressed before the browser has left it."""
    remembered = ui.context.client.storage
    if "dealt" not in remembered:
        remembered["dealt"] = hall().host(state, seats, decks, is_paced).saved.token
        ui.navigate.to(f"/table/{remembered['dealt']}")


def play_against_bots(state: State) -> None:
    open_table(state, seated(against_bots(state.players), default_names(state.players)))
