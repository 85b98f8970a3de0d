"""What only the host can do at a game: judge it, and save it to the folder."""

from __future__ import annotations

from functools import partial

from nicegui import ui

from .....dsl.wording import spaced
from .....interpreter.api import engine_of
from ...hosting.hosted_game import HostedGame
from ...hosting.saved_game import HOST
from ..faults import faults_in
from ..parts import ask_first, link_to
from ..save_dialogs import save_new, save_scenario


def host_items(hosted: HostedGame) -> None:
    for event in engine_of(hosted.state.game).rules.events:
        if event.by_judge and not event.disabled:
            ui.menu_item(f"Judge: {spaced(event.name)}", partial(_ask_to_judge, hosted, event.name))
    ui.menu_item("Save the record", partial(_save_record, hosted))
    ui.menu_item("Save as a scenario", partial(_save_scenario, hosted))
    review = ui.menu_item("Review the game", lambda: ui.navigate.to(link_to("/record", game=hosted.saved.token)))
    review.bind_visibility_from(hosted.saved, "is_over")


def _ask_to_judge(hosted: HostedGame, action: str) -> None:
    def judge() -> None:
        with faults_in():
            hosted.judge(action)

    ask_first(f"Call “{spaced(action)}”, as the judge?", "Everyone at the table is told.", "Call it", judge)


def _save_record(hosted: HostedGame) -> None:
    name, tell = f"{hosted.state.game.name}.json", partial(_tell, hosted, "the record")
    save_new("Save the record", name, lambda _: hosted.annotated().record(), _warning(hosted, " and note"), tell)


def _save_scenario(hosted: HostedGame) -> None:
    save_scenario(hosted.state, hosted.saved.decks, _warning(hosted), partial(_tell, hosted, "the position"))


def _warning(hosted: HostedGame, also: str = "") -> str:
    if hosted.saved.is_over:
        return ""
    return f"The file gives away every hidden card{also}." + " The other players are told." * _has_others(hosted)


def _tell(hosted: HostedGame, what: str) -> None:
    if _has_others(hosted) and not hosted.saved.is_over:
        is_screen_shared = len(hosted.saved.seats_at(HOST)) > 1
        hosted.announce(f"The host has saved {what}, which holds every hand.", None if is_screen_shared else HOST)
        hosted.store()


def _has_others(hosted: HostedGame) -> bool:
    return bool(set(hosted.saved.people) - set(hosted.saved.seats_at(HOST)[:1]))
