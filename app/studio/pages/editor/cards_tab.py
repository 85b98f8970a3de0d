"""The game's cards as they will be printed, each with how its text is read."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from nicegui import ui

from .....dsl.ruleset import Card
from .....dsl.source import Span
from .....interpreter.api import Game, engine_of
from ....publish import card_sheets
from ....publish.card_design import card_markup
from ....publish.card_faces import CardFaces
from ....publish.deck_entries import barred_cards
from ...workbench.rule_index import has_words, read_back
from ..handouts import print_page
from ..slow_buttons import slow_button
from .desk import Desk
from .game_tab import GameTab
from .problems import way_to

_MOST_PRINTED = 1000


@dataclass(frozen=True)
class _Shown:
    markup: str
    read_back: str
    span: Span


class CardsTab(GameTab[list[_Shown]]):
    def __init__(self, desk: Desk, is_open: Callable[[], bool]) -> None:
        super().__init__(desk, is_open, "Search the cards", page_size=12)
        with self._tools:
            slow_button("Print", self._print)

    def _find(self, game: Game, search: str) -> tuple[int, list[_Shown]]:
        engine, found = engine_of(game), self._matching(game, search)
        barred = barred_cards(engine)
        return len(found), [
            _Shown(
                card_markup(CardFaces(engine.rules).printed(card, barred.get(card.name, ""))),
                _reading(card, game),
                card.entry.name.span,
            )
            for card in self._pager.page(found)
        ]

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
        with ui.element().classes("printed-cards"):
            for each in page:
                with ui.element():
                    ui.element("printed-card").props["markup"] = each.markup
                    with way_to(each.span, self._desk):
                        ui.label(each.read_back).classes("read-back")

    async def _print(self) -> None:
        game = (await self._desk.checked()).game
        if game is None:
            ui.notify("The cards can be printed once the rules have no mistake.", type="warning")
            return
        engine = engine_of(game)
        counts = {
            each.name: 1 if engine.rules.decks else each.copies for each in self._matching(game, self._pager.search)
        }
        if 0 < sum(counts.values()) <= _MOST_PRINTED:
            print_page(card_sheets.as_page(engine.rules, counts, barred_cards(engine)))
        else:
            ui.notify(f"Search for the cards to print: from 1 to {_MOST_PRINTED:,} at a time.", type="warning")


def _reading(card: Card, game: Game) -> str:
    if not (text := card.entry.fields.prose("text")):
        return ""
    understood = read_back(game, text) if card.text is not None else ""
    return f"Read as: {understood}" if understood else "Its text is only printed."
