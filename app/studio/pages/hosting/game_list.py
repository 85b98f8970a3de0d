"""The lobby's lists of the games that are stored."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from functools import partial

from nicegui import ui

from .....dsl.english.inflection import listed
from ...hosting.hall import hall
from ...hosting.saved_game import SavedGame
from ..faults import show_plainly
from ..parts import Region, ask_first, button, line, link_to, panel


def show_games() -> None:
    def refresh() -> None:
        games = hall().games
        region.show([(each.token, each.is_put_away, _standing(each)) for each in games], partial(_draw, games))

    if hall().faults:
        show_plainly(hall().faults)
    region = Region(ui.element().classes("stack"))
    refresh()
    ui.timer(0.5, refresh)


def _draw(games: list[SavedGame]) -> None:
    at_hand = [each for each in games if not each.is_put_away]
    for heading, is_over in (("Games under way", False), ("Finished games", True)):
        if chosen := [each for each in at_hand if each.is_over == is_over]:
            with panel(heading):
                for saved in chosen:
                    _entry(saved, _ways_on)
    if away := [each for each in games if each.is_put_away]:
        with ui.expansion(f"Put away ({len(away)})").classes("panel put-away"):
            for saved in away:
                _entry(saved, _ways_back)


def _entry(saved: SavedGame, draw_actions: Callable[[SavedGame], None]) -> None:
    with line().classes("stored-game"):
        with ui.element().classes("grow"):
            ui.label(saved.title).classes("verdict")
            when = datetime.fromtimestamp(saved.played_at)
            players = ", ".join(seat.name + " (bot)" * (not seat.is_person) for seat in saved.seats)
            ui.label(f"{players} · {_standing(saved)} · {when.day} {when:%b %Y, %H:%M}").classes("quiet")
        draw_actions(saved)


def _standing(saved: SavedGame) -> str:
    if saved.winners is None:
        return f"{saved.name_of(saved.to_act or 0)} to move"
    return f"won by {listed([saved.name_of(seat) for seat in saved.winners])}" if saved.winners else "a draw"


def _ways_on(saved: SavedGame) -> None:
    ui.link("Open" if saved.is_over else "Resume", f"/table/{saved.token}")
    if saved.is_over:
        ui.link("Review", link_to("/record", game=saved.token))
    button("Put away", partial(hall().put_away, saved.token))


def _ways_back(saved: SavedGame) -> None:
    button("Bring back", partial(hall().put_away, saved.token, False))
    consequence = "Its moves and notes are lost, unless you have saved its record."
    delete = partial(hall().delete, saved.token)
    button("Delete", partial(ask_first, f"Delete this game of {saved.title}?", consequence, "Delete it", delete))
