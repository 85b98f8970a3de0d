"""The fields that choose a setting or a card's number, and the values to give it."""

from __future__ import annotations

from nicegui import ui

from .....interpreter.api import Game, engine_of
from ...lab import choices
from ...lab.question import Kind, Question, whole_number
from ..parts import field, line

_SETTING, _CARD = "A setting", "A card's number"


class KnobFields:
    def __init__(self, start: Question) -> None:
        self._game: Game | None = None
        self._dials: dict[str, choices.Dial] = {}
        self._kind, self._wanted = start.kind, (start.card, start.number)
        low, high = map(int, start.values.split(" to ")) if start.kind == "tune" else (None, None)
        with ui.element().classes("stack") as self._box:
            with line():
                self._what = field(ui.select([_SETTING, _CARD], label="Vary", value=_CARD if start.card else _SETTING))
                self._card = field(ui.select([], label="Card", with_input=True))
                self._number = field(ui.select({}, label="Setting"))
            self._about = ui.label().classes("quiet")
            with line():
                self._values = field(ui.input("Values", placeholder="1, 3, 9 or 0 to 10"))
                self._values.value = start.values if start.kind == "sweep" else ""
                self._low, self._high = field(ui.number("From", value=low)), field(ui.number("To", value=high))
        for each in self._what, self._card:
            each.on_value_change(self._offer_numbers)
        self._number.on_value_change(self._describe)

    def show_for(self, kind: Kind) -> None:
        self._kind = kind
        self._box.set_visibility(kind in ("sweep", "tune"))
        self._values.set_visibility(kind == "sweep")
        for each in self._low, self._high:
            each.set_visibility(kind == "tune")
        self._offer_numbers()

    def offer(self, game: Game) -> None:
        card, number = (self._card.value, self._number.value) if self._game else self._wanted
        self._game, cards = game, [each.name for each in engine_of(game).rules.cards]
        self._card.set_options(cards, value=card if card in cards else None)
        self._offer_numbers()
        if number in self._dials:
            self._number.value = number

    def fill(self, question: Question) -> None:
        if not self._box.visible:
            return
        question.card, question.number = self._chosen_card, self._number.value or ""
        if self._kind == "sweep":
            question.values = self._values.value or ""
        elif question.number:
            question.values = f"{whole_number('From', self._low.value)} to {whole_number('To', self._high.value)}"

    @property
    def _chosen_card(self) -> str:
        return self._card.value or "" if self._what.value == _CARD else ""

    def _offer_numbers(self) -> None:
        is_of_a_card = self._what.value == _CARD
        self._card.set_visibility(is_of_a_card)
        self._number.label = "Number" if is_of_a_card else "Setting"
        if not (game := self._game):
            return
        dials = choices.card_numbers(game, self._chosen_card) if is_of_a_card else choices.settings(game)
        self._dials = {name: dial for name, dial in dials.items() if dial.is_number or self._kind != "tune"}
        chosen = self._number.value if self._number.value in self._dials else next(iter(self._dials), None)
        self._number.set_options({name: dial.words for name, dial in self._dials.items()}, value=chosen)
        self._describe()

    def _describe(self) -> None:
        if dial := self._dials.get(self._number.value):
            baseline = "The others are compared with the first value." * (self._kind == "sweep")
            self._about.text = " ".join(filter(None, [dial.says, dial.now and f"It is now {dial.now}.", baseline]))
        else:
            self._about.text = "Choose a card." if self._what.value == _CARD else "This game has no such setting."
