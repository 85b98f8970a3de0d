"""What a game offers to a study, each by the words that a designer knows it by."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ....dsl.diagnostics import RuleError
from ....dsl.wording import spaced
from ....interpreter.api import Game, engine_of, taught_bots
from ...lab.aims import what_can_be_aimed_at
from ...lab.figures import Figure
from ...lab.knobs import numbers_of
from ...lab.series import series_of
from ...publish.explanations import current_setting

_BOTS = {"learned": "Learned: best for balance", "random": "Random: quickest", "search": "Search: slow"}
_TRUTHS = {"true": "yes", "false": "no", "on": "yes", "off": "no"}


class Dial(NamedTuple):
    """A setting, or one of a card's numbers."""

    words: str
    now: str  # empty if it is worked out
    says: str = ""
    is_number: bool = True


def bots(game: Game) -> dict[str, str]:
    return _BOTS | {name: f"Taught bot: {spaced(name)}" for name in taught_bots(game)}


def settings(game: Game) -> dict[str, Dial]:
    """Those that are written plainly come first, and then the numbers that are worked out."""
    rules, found = engine_of(game).rules, {}
    numbers = {value.origin.name for value in rules.values if value.type.kind == "number"}
    words = {*_TRUTHS, *_TRUTHS.values(), *(member for enum in rules.enums.values() for member in enum.members)}
    for value in (each for each in rules.merged.of("value") if not each.parameters):
        name, written = str(value.name), current_setting(value, rules)
        now = _TRUTHS.get(written, written) if written in words or re.fullmatch(r"-?\d+", written) else ""
        if now or name in numbers:
            says = value.body.prose("says").replace(f"{{{name}}}", now or spaced(name))
            says = re.sub(r"\{([^{}]*)\}", lambda part: spaced(part[1]), says)
            found[name] = Dial(spaced(name).capitalize(), now, says, name in numbers)
    return dict(sorted(found.items(), key=lambda entry: not entry[1].now))


def card_numbers(game: Game, name: str) -> dict[str, Dial]:
    cards = (card for card in engine_of(game).rules.cards if card.name == name)
    numbers = (each for card in cards for each in numbers_of(game, card).items())
    return {number: Dial(spaced(number).capitalize(), now) for number, now in numbers}


def aims(game: Game, players: int, decks: Sequence[str]) -> dict[str, Figure]:
    """By their labels. This compiles the game. Decks that cannot be played are reported when the study starts."""
    for tried in decks, ():
        with suppress(RuleError):
            series = series_of(game, ["random"] * players, tried, 0)
            return {figure.label: figure for figure in what_can_be_aimed_at(series)}
    return {}
