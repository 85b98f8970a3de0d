"""A setting or a card's number that a study turns, as in `head_start=0..10` or `Fireball.damage=1,3,9`."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...dsl.diagnostics import RuleError, fault, suggestion
from ...dsl.layers.stack import Rank
from ...dsl.reading.file_set import shown
from ...dsl.reading.nodes import Text
from ...dsl.ruleset import Card
from ...dsl.source import span_of
from ...dsl.wording import spaced
from ...interpreter.api import Engine, Game, engine_of
from ..view_words import is_figure

MOST_SWEPT = 50
_FLAG = "--vary"
_WHOLE = r"-?[0-9]{1,15}"
_RANGE = re.compile(rf"({_WHOLE}) *\.\. *({_WHOLE})")
_NUMBER_IN_TEXT = re.compile(r"(?<![\w.])[0-9]+(?= (?:(?:more|extra) )?([^\W\d]+))")
_LAYER = "varied-card.yaml"  # which is never on the disk


@dataclass(frozen=True)
class Knob:
    """A setting, with the values that it is to take."""

    game: Game
    name: str
    listed: str

    @property
    def words(self) -> str:
        return spaced(self.name)

    def words_at(self, value: object) -> str:
        return f"{self.words} at {value}"

    def game_at(self, value: object) -> Game:
        engine = engine_of(self.game)
        setting = {Text.given(self.name, _FLAG): Text.given(str(value), f"{_FLAG} {self.name}")}
        request = replace(engine.request, settings={**engine.request.settings, **setting})
        return Game(Engine(request, engine.file_set.for_another_scope()))

    def way_to_apply(self, value: object) -> tuple[str, str]:
        """A sentence, and the text that it introduces."""
        return "To play with it, give this option, or put it under a layer's settings:", f"--set {self.name}={value}"

    def change_at(self, value: object) -> str:
        """The section of a layer that gives it this value."""
        return f"settings:\n  {_quoted(self.name)}: {value}\n"

    def swept(self) -> list[str]:
        """In the order given."""
        parts = [_values(part.strip()) for part in self.listed.split(",")]
        if sum(map(len, parts)) > MOST_SWEPT:
            message = f"At most {MOST_SWEPT} values can be listed or swept."
            raise fault("limit", message, span_of(_FLAG, self.listed), "List fewer, or let `tune` search one range.")
        return list(dict.fromkeys(str(value) for part in parts for value in part))

    def numbers(self) -> Sequence[int]:
        """From the least up."""
        if isinstance(whole := _values(self.listed), range):
            return whole[:: whole.step]
        if odd := [value for value in self.swept() if not re.fullmatch(_WHOLE, value)]:
            raise _refusal(f"`{odd[0]}` is not a whole number.", self.listed, "Give a range, such as 0..10.")
        return sorted({*map(int, self.swept())})


@dataclass(frozen=True)
class CardKnob(Knob):
    """An attribute of a card, its copies, or the number that stands before some word in its text."""

    card: Card
    field: str

    @property
    def words(self) -> str:
        return f"{self.card.name}'s {spaced(self.field)}"

    def game_at(self, value: object) -> Game:
        engine = engine_of(self.game)
        file_set = engine.file_set.for_another_scope({shown(Path(_LAYER)): self._layer(value).encode()})
        request = replace(engine.request, layers=[*engine.request.layers, Text.given(_LAYER, _FLAG)])
        return Game(Engine(request, file_set))

    def way_to_apply(self, value: object) -> tuple[str, str]:
        return "To play with it, save this layer, and add it to the game:", self._layer(value).rstrip()

    def change_at(self, value: object) -> str:
        written = str(value) if re.fullmatch(r"-?\w+", str(value)) else _quoted(str(value))
        if self.field not in _fields(self.game):
            text, (number,) = _text(self.card), _numbers_in_text(self.card)[self.field]
            written = _quoted(f"{text[: number.start()]}{value}{text[number.end() :]}")
        return f"errata:\n  {_quoted(self.card.name)}: {{{self._key}: {written}}}\n"

    @property
    def _key(self) -> str:
        return self.field if self.field in _fields(self.game) else "text"

    def _layer(self, value: object) -> str:
        beneath = [patch.layer for patch in self.card.entry.patches.get(self._key, ()) if patch.layer.rank]
        is_event = any(layer.rank == Rank.EVENT for layer in (*beneath, self.card.entry.layer))
        lines = [f"layer: {'event' if is_event else 'auxiliary'}"]
        lines += [f"with: [{', '.join(_quoted(layer.root) for layer in beneath)}]"] if beneath else []
        return "\n".join([*lines, self.change_at(value)])


def is_well_formed(written: str) -> bool:
    name, _, listed = map(str.strip, written.partition("="))
    some_values = {str(value) for part in listed.split(",") for value in _values(part.strip())[:2]}
    return bool(name) and len(some_values) > 1


def knob_of(game: Game, written: str) -> Knob:
    """Raises `RuleError` if it names nothing that can be turned, or fewer than two values."""
    name, _, listed = map(str.strip, written.partition("="))
    if not is_well_formed(written):
        raise _refusal("This needs a name and at least two values.", written, "Write NAME=A,B,C or NAME=LOW..HIGH.")
    engine = engine_of(game)
    if name in engine.request.settings:
        raise _refusal(f"`{name}` is both set and varied.", written, "Leave it out of `--set`.")
    card_name, dot, field = name.rpartition(".")
    if not dot:
        return Knob(game, name, listed)
    found = engine.card_names.find(Text.given(card_name, _FLAG))
    card = next(card for card in (*engine.rules.cards, *engine.rules.drafts) if card.name == found)
    in_text = _lone_numbers(card)
    if field not in (*_fields(game), *in_text):
        help = suggestion(field, [*_figures(game), *in_text, "copies"])
        raise _refusal(f"{card.name} has no one number called `{field}`.", written, help)
    return CardKnob(game, name, listed, card, field)


def numbers_of(game: Game, card: Card) -> dict[str, str]:
    """Those of a card's numbers that can be turned, with what each is now."""
    printed = {name: number for name in _figures(game) if (number := card.entry.fields.prose(name))}
    in_text = {word: number for word, number in _lone_numbers(card).items() if word not in _fields(game)}
    return printed | in_text | {"copies": str(card.copies)}


def _figures(game: Game) -> list[str]:
    return [each.origin.name for each in engine_of(game).rules.attributes if is_figure(each)]


def _lone_numbers(card: Card) -> dict[str, str]:
    return {word: numbers[0][0] for word, numbers in _numbers_in_text(card).items() if len(numbers) == 1}


def _values(part: str) -> Sequence[object]:
    if not (ends := _RANGE.fullmatch(part)):
        return [part]
    first, last = map(int, ends.groups())
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _fields(game: Game) -> list[str]:
    return [*(attribute.origin.name for attribute in engine_of(game).rules.attributes), "copies"]


def _text(card: Card) -> str:
    return card.entry.fields.prose("text")


def _numbers_in_text(card: Card) -> dict[str, list[re.Match[str]]]:
    """By the word that follows."""
    found: dict[str, list[re.Match[str]]] = {}
    for number in _NUMBER_IN_TEXT.finditer(_text(card)):
        found.setdefault(number[1], []).append(number)
    return found


def _quoted(text: str) -> str:
    return text if re.fullmatch(r"[^\W\d][\w ]*", text) else json.dumps(text, ensure_ascii=False)


def _refusal(message: str, written: str, help: str) -> RuleError:
    return fault("bad-value", message, span_of(_FLAG, written), help)
