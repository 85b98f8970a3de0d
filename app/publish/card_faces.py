"""Decides what the studio shows on the face of a card: its colour, numbers, kinds and text."""

from __future__ import annotations

from dataclasses import dataclass

from ...dsl.ruleset import RuleSet
from ...dsl.wording import spaced
from ..view_words import SeenCard, attribute_words, is_figure, marks

_PALETTE = ("blue", "red", "green", "purple", "orange", "teal", "pink", "brown")


@dataclass(frozen=True)
class Figure:
    """A number on a card, such as its cost, and whether rules have changed it from the printed one."""

    label: str
    value: str
    is_adjusted: bool


@dataclass(frozen=True)
class CardFace:
    """All that is drawn on a card that is face up."""

    name: str
    colour: str
    pip: str  # what fills a card that has no text
    kinds: list[str]
    figures: list[Figure]
    text: str
    marks: list[str]


class CardFaces:
    """Makes the faces of a game's cards, using the colours and symbols that its hints give."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._printed = {card.name: card for card in rules.cards}
        self._attributes = rules.attributes

    def of(self, card: SeenCard) -> CardFace:
        printed, symbols = self._printed[card["name"]], self._rules.hints.symbols
        kinds, figures, enum_words = [], [], []
        for attribute in self._attributes:
            name, kind = attribute.origin.name, (attribute.type.item or attribute.type).kind
            value = card.get(name)
            if value is None or value is False or value in ([], ""):
                continue
            if is_figure(attribute):
                shown = printed.entry.in_name.get(name) if value == printed.attributes.get(name) else None
                shown = symbols.get(shown, shown) if shown else attribute_words(attribute, value)
                is_adjusted = isinstance(value, int) and value != printed.attributes[name]
                figures.append(Figure(spaced(name), shown, is_adjusted))
            else:
                kinds.append(spaced(attribute_words(attribute, value)))
                enum_words += (value if isinstance(value, list) else [value]) if kind == "enum" else []
        symbol = symbols.get(printed.name) or "".join(symbols.get(word, "") for word in enum_words)
        text = card.get("text", "")
        figure = figures[0].value if len(figures) == 1 and printed.name not in symbols else ""
        pip = "" if text else figure + symbol
        kinds = [] if pip and symbol else kinds  # the symbol says it
        colour = self._colour([*enum_words, *printed.entry.in_name.values(), printed.name])
        return CardFace(card["name"], colour, pip, kinds, figures, text, marks(card, self._rules))

    def _colour(self, own_words: list[str]) -> str:
        """That of the card's last word that has one. Without hints, each word of its first enum gets one."""
        if colours := self._rules.hints.colours:
            return next((colours[word] for word in reversed(own_words) if word in colours), "grey")
        members = (enum.members for enum in self._rules.enums.values() if own_words[0] in enum.members)
        return next((_PALETTE[each.index(own_words[0]) % len(_PALETTE)] for each in members), "grey")
