"""Decides what a card shows, on the screen and on paper: its colour, symbol, numbers, kinds, text and picture."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ...dsl.checked_rules import Wording
from ...dsl.reading.assets import Asset
from ...dsl.reading.folding import folded
from ...dsl.ruleset import Attribute, Card, RuleSet, Value
from ...dsl.types import Type
from ...dsl.wording import spaced
from ..view_words import SeenCard, attribute_words, is_figure, marks

INKS = {
    "red": "#bb2a24", "orange": "#b4560a", "yellow": "#8f7000", "green": "#2c7a2f", "teal": "#0d7480",
    "blue": "#235cb4", "purple": "#6d3fa9", "pink": "#b3347c", "brown": "#77502e", "grey": "#59625e",
    "black": "#23272b",
}  # fmt: skip
SUITS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
_SUIT_COLOURS = {"clubs": "black", "diamonds": "red", "hearts": "red", "spades": "black"}
_PALETTE = ("blue", "red", "green", "purple", "orange", "teal", "pink", "brown")
_LONGEST_KIND = 40  # characters; longer words are prose, and go under the text


@dataclass(frozen=True)
class Figure:
    """A number on a card, such as its cost, and whether rules have changed it from the printed one."""

    label: str
    value: str
    is_adjusted: bool = False
    is_in_name: bool = False


@dataclass(frozen=True)
class CardFace:
    """All that is drawn on a card that is face up."""

    name: str
    colour: str
    pip: str  # what stands for a card that has no text, such as 10♥
    kinds: tuple[str, ...]  # words of enums, and booleans that hold
    figures: tuple[Figure, ...]
    text: str
    marks: tuple[str, ...] = ()  # its counters, in play
    symbol: str = ""
    flavour: tuple[str, ...] = ()
    art: Asset | None = None
    bar: str = ""  # that it is banned
    note: str = ""  # that it is a draft, or which layers changed it
    game: str = ""
    fonts: tuple[Asset, ...] = ()

    @property
    def ink(self) -> str:
        return INKS[self.colour]


class CardFaces:
    """Makes the faces of a game's cards, using the colours and symbols that its hints give."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._printed = {card.name: card for card in rules.cards}
        self._attributes = rules.attributes
        self._drafts = {card.name for card in rules.drafts}

    @cached_property
    def _says(self) -> Wording:
        return Wording(self._rules)

    def printed(self, card: Card, bar: str = "") -> CardFace:
        """As the layers leave it, before play."""
        return replace(self._face(card, self._printed_values(card), printed_text(card, self._says)), bar=bar)

    def of(self, card: SeenCard) -> CardFace:
        """As a seat sees it in play."""
        printed, text = self._printed[card["name"]], card.get("text", "")
        if printed.text is None or text == self._rules.texts[printed.text].printed:
            text = text if printed.text is None and text else printed_text(printed, self._says)
        return replace(self._face(printed, card, text), marks=tuple(marks(card, self._rules)))

    def _printed_values(self, card: Card) -> dict[str, Any]:
        """In the form that a view has them."""

        def seen(value: Attribute, kind: Type) -> Any:
            if isinstance(value, tuple):
                return [seen(item, kind.item or kind) for item in value]
            is_word = kind.kind == "enum" and value is not None
            return self._rules.enums[kind.name].members[int(value or 0)] if is_word else value

        return {each.origin.name: seen(card.attributes.get(each.origin.name), each.type) for each in self._attributes}

    def _face(self, card: Card, values: Mapping[str, Any], text: str) -> CardFace:
        kinds, figures, enum_words = [], list[Figure](), []
        for attribute in self._attributes:
            name, value = attribute.origin.name, values.get(attribute.origin.name)
            if is_figure(attribute):
                figures += filter(None, [self._figure(card, attribute, value)])
            elif value and (attribute.type.item or attribute.type).kind == "enum":
                kinds.append(re.sub(r"(?<=[a-z]{3})(?=[A-Z][a-z])", " ", attribute_words(attribute, value)))
                enum_words += value if isinstance(value, list) else [value]
            elif value and not (name == "art" and card.entry.art):
                kinds.append(attribute_words(attribute, value))
        symbols = self._rules.hints.symbols
        of_words = (symbols.get(word, SUITS.get(word.lower(), "")) for word in enum_words)
        symbol = symbols.get(card.name) or "".join(of_words)
        figure = figures[0].value if len(figures) == 1 and card.name not in symbols else ""
        return CardFace(
            card.name,
            self._colour([*enum_words, *card.entry.in_name.values(), card.name]),
            "" if text else figure + symbol,
            tuple(kind for kind in kinds if len(kind) <= _LONGEST_KIND),
            tuple(figures),
            text,
            symbol=symbol,
            flavour=tuple(kind for kind in kinds if len(kind) > _LONGEST_KIND),
            art=card.entry.art,
            note=self._note(card),
            game=self._rules.merged.layers[0].title,
            fonts=self._rules.hints.fonts,
        )

    def _figure(self, card: Card, attribute: Value, value: Any) -> Figure | None:
        name = attribute.origin.name
        is_as_printed = value == card.attributes.get(name)
        in_name = None if name in card.entry.patches else card.entry.in_name.get(name)
        if is_as_printed and (written := in_name or written_symbol(card, name, self._rules)):
            return Figure(spaced(name), self._rules.hints.symbols.get(written, written), is_in_name=bool(in_name))
        if value is None or value == []:
            return None
        return Figure(spaced(name), attribute_words(attribute, value), isinstance(value, int) and not is_as_printed)

    def _colour(self, own_words: list[str]) -> str:
        """That of the card's last word that has one. Without hints, each word of its first enum gets one."""
        if colours := self._rules.hints.colours:
            return next((colours[word] for word in reversed(own_words) if word in colours), "grey")
        for word in map(str.lower, own_words):
            if word in INKS or word in _SUIT_COLOURS:
                return _SUIT_COLOURS.get(word, word)
        members = (enum.members for enum in self._rules.enums.values() if own_words[0] in enum.members)
        return next((_PALETTE[each.index(own_words[0]) % len(_PALETTE)] for each in members), "grey")

    def _note(self, card: Card) -> str:
        if card.name in self._drafts:
            return "Draft: not for play"
        changers = dict.fromkeys(patches[-1].layer.title for patches in card.entry.patches.values())
        return f"As changed by {', '.join(changers)}" if changers else ""


def written_symbol(card: Card, attribute: str, rules: RuleSet) -> str:
    """A cost of `X` is printed as that, whatever it counts as."""
    written, meanings = card.entry.fields.text(attribute), rules.merged.named[attribute].body.fields("means")
    return str(written) if written and meanings and folded(written) in map(folded, meanings) else ""


def card_text(card: Card, says: Wording) -> str:
    """Its text, and then the words for its own rules."""
    fields = card.entry.fields
    return f"{fields.prose('text')} {says.of_card_rules(fields)}".strip()


def printed_text(card: Card, says: Wording) -> str:
    if card.text is not None and "rules" in card.entry.fields:
        return card_text(card, says)
    return (card.entry.fields.text("text") or "").strip()
