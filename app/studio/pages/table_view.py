"""Draws one seat's view of a game, and turns gestures on it into moves."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from nicegui import events, html, ui

from ....interpreter.api import Game, State
from ...publish.pages import render
from ...publish.players_rules import players_rules
from ...table.sitting import Sitting
from .. import table_markup
from .parts import button, dialog_box, line, page_in_page


class TableView:
    """The table in a browser. Without `on_moves`, cards can only be looked at."""

    def __init__(
        self,
        on_moves: Callable[[list[str]], object] | None = None,
        on_note: Callable[[int], object] | None = None,
        on_again: Callable[[], object] | None = None,
    ) -> None:
        self._on_moves, self._on_note, self._on_again = on_moves, on_note, on_again
        self._sitting: Sitting | None = None
        self._rules: ui.dialog | None = None
        self._drawn = 0  # a gesture made on an earlier position is no move in this one
        with ui.element().classes("table").on("gesture", self._gesture, js_handler="event => emit(event.detail)"):
            self._felt = ui.html(sanitize=False).classes("board")
            self._prompt = ui.html(sanitize=False).classes("asking")
            self._story = ui.html(sanitize=False).classes("telling")

    def show(
        self, state: State, seat: int | None, names: Sequence[str] = (), notes: Mapping[int, Sequence[str]] = {}
    ) -> None:
        """`notes` has the lines to show under a move of the story, by its step."""
        if not (self._sitting and self._sitting.is_at(state, seat, names)):
            self._sitting = Sitting(state.clone(), seat, names, self._on_moves is not None, before=self._sitting)
            self._drawn += 1
            self._draw(self._sitting)
        self._story.content = table_markup.story(self._sitting, notes, can_note=bool(self._on_note))

    def hide(self) -> None:
        self._sitting = None
        self._felt.content = self._story.content = self._prompt.content = ""

    def _draw(self, sitting: Sitting) -> None:
        self._felt.content = table_markup.felt(sitting, self._drawn, can_play_again=bool(self._on_again))
        self._prompt.content = table_markup.prompt(sitting, can_play_again=bool(self._on_again))

    async def _gesture(self, event: events.GenericEventArguments) -> None:
        if (sitting := self._sitting) is None:
            return
        match event.args:
            case {"do": "rules"}:
                await self._show_rules(sitting.state.game)
            case {"do": "again"} if self._on_again:
                self._on_again()
            case {"note": int(step)} if self._on_note:
                self._on_note(step)
            case {"drawn": drawn, **gesture} if drawn == self._drawn:
                if (moves := _follow(sitting, gesture)) and self._on_moves:
                    self._drawn, sitting.flights = self._drawn + 1, []
                    self._on_moves(moves)
                if self._sitting is sitting:
                    self._draw(sitting)

    async def _show_rules(self, game: Game) -> None:
        sheet = await asyncio.to_thread(_rules_in_force, game)
        if self._rules is None or self._rules.is_deleted:
            with dialog_box() as self._rules:
                self._rules.classes("rules-in-force")
                with line():
                    html.h2("The rules in force").classes("grow")
                    button("Close", self._rules.close)
                page_in_page("The rules in force").props["srcdoc"] = sheet


@lru_cache(maxsize=8)
def _rules_in_force(game: Game) -> str:
    return render("rulebook.html", book=players_rules(game))


def _follow(sitting: Sitting, gesture: dict[Any, Any]) -> list[str] | None:
    match gesture:
        case {"offer": list(moves)}:
            return sitting.press(moves)
        case {"dragged": str(card), "things": list(things)}:
            return sitting.drop(card, list(map(str, things)))
        case {"things": list(things)}:
            return sitting.click(list(map(str, things)))
        case {"do": "confirm"}:
            return sitting.confirm()
        case {"choose": [_, *_] as handles}:
            sitting.choose(list(map(str, handles)))
        case {"unpick": int(index)}:
            sitting.unpick(index)
        case {"pile": str(key)} if key in sitting.board.view["zones"]:
            sitting.spread(sitting.opened ^ {key})
        case {"do": "cancel"}:
            sitting.cancel()
        case {"do": "close"}:
            sitting.reading, sitting.has_seen_ending = None, True
    return None
