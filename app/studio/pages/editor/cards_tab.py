"""The game's cards as they will be printed, each with how its text is read."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from nicegui import ui

from .....dsl.ruleset import Card
from .....dsl.source import Span
from .....interpreter.api import Game, engine_of
from ....plain_words import plainly
from ....publish.card_design import design_of
from ....publish.card_faces import CardFace, CardFaces
from ....publish.deck_entries import barred_cards
from ...workbench.rule_index import has_words, read_back
from ..slow_buttons import slow_button
from .desk import Desk
from .game_tab import GameTab
from .print_dialog import PrintDialog
from .problems import way_to


@dataclass(frozen=True)
class _Shown:
    markup: str
    faults: tuple[str, ...]
    read_back: str
    span: Span


class CardsTab(GameTab[list[_Shown]]):
    def __init__(self, desk: Desk, is_open: Callable[[], bool]) -> None:
        super().__init__(desk, is_open, "Search the cards", page_size=12)
        with self._tools:
            slow_button("Print or export", self._print)

    def _find(self, game: Game, search: str) -> tuple[int, list[_Shown]]:
        engine, found = engine_of(game), self._matching(game, search)
        faces, barred = CardFaces(engine.rules), barred_cards(engine)
        page = self._pager.page(found)
        return len(found), [_shown(card, faces.printed(card, barred.get(card.name, "")), game) for card in page]

    def _matching(self, game: Game, search: str) -> list[Card]:
        """Those of the open file come first."""
        rules = engine_of(game).rules
        found = (
            card
            for card in (*rules.cards, *rules.drafts)
            if has_words(search, (card.name, *map(str, card.entry.fields.values())))
        )
        return sorted(found, key=lambda card: card.entry.name.span.file != self._desk.file.name)

    def _draw(self, page: list[_Shown]) -> None:
        with self._list.clear(), ui.element().classes("printed-cards"):
            for each in page:
                with ui.element():
                    ui.html(each.markup, sanitize=False).classes("printed-card")  # its words are escaped
                    for fault in each.faults:
                        ui.label(fault).classes("diagnostic warning")
                    with way_to(each.span, self._desk):
                        ui.label(each.read_back).classes("read-back")

    async def _print(self) -> None:
        game = (await self._desk.checked()).game
        if game is None:
            ui.notify("The cards can be printed once the rules have no mistake.", type="warning")
            return
        search = self._pager.search
        PrintDialog(game, [card.name for card in self._matching(game, search)] if search.strip() else None)


def _shown(card: Card, face: CardFace, game: Game) -> _Shown:
    design = design_of(face)
    faults = tuple(map(plainly, design.faults(card)))
    return _Shown(design.markup, faults, _reading(card, game), card.entry.name.span)


def _reading(card: Card, game: Game) -> str:
    if not (text := card.entry.fields.prose("text")):
        return ""
    understood = read_back(game, text) if card.text is not None else ""
    return f"Read as: {understood}" if understood else "Its text is only printed."
