"""The fields that say who takes each seat, and the way from there to the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from nicegui import ui

from .....dsl import limits
from .....dsl.diagnostics import fault
from .....dsl.reading.folding import folded
from .....dsl.source import span_of
from .....dsl.wording import printable, spaced
from .....interpreter.api import Game, State, taught_bots
from ....story.words import default_names
from ...hosting.hall import hall
from ...hosting.saved_game import HERE, LINK, Seat, seated
from ..parts import field

KINDS = {
    HERE: "At this screen",
    LINK: "By a private link",
} | {name: f"{name.title()} bot" for name in ("random", "easy", "medium", "hard")}


@dataclass
class _Chair:
    name: ui.input
    kind: ui.select
    usual_name: str

    @property
    def own_name(self) -> str:
        """What has been typed in place of the usual name, if anything."""
        return "" if self.name.value == self.usual_name else self.name.value or ""


class Seating:
    def __init__(self) -> None:
        self._chairs: list[_Chair] = []
        self._row = ui.element().classes("chairs")

    def lay(
        self, game: Game, names: Sequence[str], kinds: Sequence[str], more: Callable[[int], object] = lambda _: None
    ) -> None:
        """What was chosen for a seat is kept, if this game offers it. `more` adds fields to each."""
        before, self._chairs = self._chairs, []
        offered = KINDS | {name: f"Taught bot: {spaced(name)}" for name in taught_bots(game)}
        with self._row.clear():
            for seat, (usual_name, kind) in enumerate(zip(names, kinds, strict=True)):
                name = usual_name
                if seat < len(before):
                    name = before[seat].own_name or usual_name
                    kind = before[seat].kind.value if before[seat].kind.value in offered else kind
                with ui.element().classes("stack"):
                    typed = field(ui.input(f"Name of player {seat + 1}", value=name))
                    typed.props(f"maxlength={limits.PLAYER_NAME_LENGTH}")
                    chosen = field(ui.select(offered, label=f"Player {seat + 1}", value=kind))
                    self._chairs.append(_Chair(typed, chosen, usual_name))
                    more(seat)

    def seats(self) -> list[Seat]:
        names = [_tidy(chair.own_name) or _tidy(chair.usual_name) for chair in self._chairs]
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
    open_table(state, seated(against_bots(state.players), default_names(state.players, state.game)))
