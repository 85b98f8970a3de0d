"""The first page: the tools, and what the folder holds."""

from __future__ import annotations

from pathlib import Path

from nicegui import html, ui

from ... import workspace
from .event_pages.listing import show_events
from .frame import frame
from .parts import line, link_to, panel

_TOOLS = {
    "/event": ("Run an event", "Write its rules, register players, pair the rounds and print the sheets."),
    "/editor": ("Design a game", "Write games, variants and cards, with their mistakes shown as you type."),
    "/table": ("Play", "Against bots, in hot seat, or with a private link for each seat."),
    "/decks": ("Check decks", "Paste or drop lists, and see which rule each one breaks."),
    "/lab": ("Balance a game", "Bots try your variants, find the cards that are too strong, and tune the numbers."),
}
_KINDS = {"main": "game", "auxiliary": "variant"}


def page() -> None:
    with frame("Studio"):
        html.h1(f"The studio, in {Path.cwd().name}")
        with ui.element().classes("tools"):
            for route, (name, says) in _TOOLS.items():
                with ui.link(target=route).classes("panel"):
                    html.h2(name)
                    ui.label(says).classes("quiet")
        show_events()
        if own := [each for each in workspace.yaml_files() if each.kind in _KINDS]:
            titles = workspace.titles(each.name for each in own)
            with panel("Your games and variants"):
                for each in own:
                    with line():
                        ui.link(titles[each.name], link_to("/editor", file=each.name))
                        ui.label(_KINDS[each.kind]).classes("tag")
                        if each.is_playable:
                            ui.link("Play", link_to("/table", game=each.name))
