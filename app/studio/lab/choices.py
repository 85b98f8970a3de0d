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
    now: str
    says: str = ""

    @property
    def is_number(self) -> bool:
        return bool(re.fullmatch(r"(-?\d+)?", self.now))


def bots(game: Game) -> dict[str, str]:
    return _BOTS | {name: f"Taught bot: {spaced(name)}" for name in taught_bots(game)}


def settings(game: Game) -> dict[str, Dial]:
    """Those that hold a plain number or word. The other values are worked out in play."""
    rules, found = engine_of(game).rules, {}
    words = {*_TRUTHS, *_TRUTHS.values(), *(member for enum in rules.enums.values() for member in enum.members)}
    for value in (each for each in rules.merged.of("value") if not each.parameters):
        now, says = current_setting(value, rules), value.body.prose("says")
        if now in words or re.fullmatch(r"-?\d+", now):
            says = re.sub(r"\{(\w+)\}", lambda name: spaced(name[1]), says.replace(f"{{{value.name}}}", now))
            found[str(value.name)] = Dial(spaced(value.name).capitalize(), _TRUTHS.get(now, now), says)
    return found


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
