"""What a designer asks of the lab, and the study that answers it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Literal, NamedTuple

from ....dsl.diagnostics import RuleError, fault
from ....dsl.english.inflection import listed
from ....dsl.files import read_bytes
from ....dsl.reading.file_set import shown
from ....dsl.source import span_of
from ....interpreter.api import Game, engine_of
from ... import workspace
from ...lab import card_strength, comparison, simulation, tuning
from ...lab.aims import aim_of
from ...lab.findings import Findings
from ...lab.knobs import Knob, is_well_formed, knob_of
from ...lab.run import Run
from ...lab.seats import SKILLED
from ...lab.series import series_of
from ...lab.setup import Setup
from ...plain_words import plainly

Kind = Literal["simulate", "compare", "sweep", "strength", "tune"]
MOST_GAMES = 1_000_000_000
LARGEST_NUMBER = 10**15 - 1


class Plan(NamedTuple):
    """A question whose rules are loaded and whose choices are checked."""

    heading: str
    game: Game
    study: Callable[[Run], Findings]
    knob: Knob | None = None


@dataclass
class Question:
    """All that the form holds. It is stored with its report, so that it can be changed and asked again."""

    kind: Kind = "simulate"
    rules: list[str] = field(default_factory=list)  # the game, and then its layers
    scope: dict[str, str] = field(default_factory=dict)
    seats: list[str] = field(default_factory=list)
    decks: list[str] = field(default_factory=list)
    games: int = 1000
    seed: int = 0
    fixed_decks: bool = False
    quick: bool = False
    skill: bool = False
    variants: list[str] = field(default_factory=list)
    card: str = ""  # whose number is varied, if that is not a setting
    number: str = ""
    values: str = ""  # such as "1, 3, 9" or "0 to 10"
    figure: str = ""  # the label of the one that is aimed at
    target: str = ""  # such as "50%" or "12"

    def plan(self) -> Plan:
        """Raises `RuleError` for whatever can be told before a game is played."""
        game, setup = self._load(), self._setup()
        self._check_decks(game)
        series = series_of(game, setup.seats, setup.decks, setup.seed, setup.rotates)
        if self.kind == "simulate":
            return Plan("How it plays", game, partial(simulation.simulate, game, setup))
        if self.kind == "strength":
            return Plan("Which cards are too strong", game, partial(card_strength.rank_cards, game, setup))
        if self.kind == "compare":
            variants = self._variants()
            heading = f"With and without {listed([*variants])}"
            return Plan(heading, game, partial(comparison.compare, game, variants, setup))
        knob, aim = self._knob(game), f"{self.figure} {self.target}"
        if self.kind == "sweep":
            _check_words(knob)
            return Plan(f"Trying {knob.words_at(self.values)}", game, partial(comparison.sweep, knob, setup))
        aim_of(aim, series)
        heading = f"Tuning {knob.words} for {self.figure} at {self.target}"
        return Plan(heading, game, partial(tuning.tune, knob, aim, setup), knob)

    def _load(self, *more_layers: str, held: Iterable[str | Path] = ()) -> Game:
        """The decks, and the files that are `held`, stay as they are now, since a study reads them again and again."""
        drafts = {shown(file): read_bytes(file) for file in map(Path, [*self.decks, *held])}
        return workspace.load(self.rules[0], [*self.rules[1:], *more_layers], self.scope, drafts)

    def _setup(self) -> Setup:
        """Fewer decks than seats are dealt round."""
        decks = [*islice(cycle(self.decks), max(len(self.decks), len(self.seats)))]
        skilled = SKILLED * self.skill
        return Setup(self.seats, decks, self.seed, self.games, not self.fixed_decks, not self.quick, skilled)

    def _check_decks(self, game: Game) -> None:
        """One at a time, so that a refusal can say which it is."""
        players = len(self.seats)
        for file, title in workspace.titles(self.decks).items():
            try:
                engine_of(game).opening(players, 0, [file] * players)
            except RuleError as error:
                message = f"The deck “{title}” cannot be played under these rules. {plainly(error.diagnostics[0])}"
                raise fault("bad-deck", message, span_of("Decks"), "The Decks page checks the whole list.") from error

    def _variants(self) -> dict[str, Game]:
        if not self.variants:
            raise fault("bad-value", "Choose at least one variant to compare.", span_of("Variants"), "")
        return {title: self._load(name) for name, title in workspace.titles(self.variants, self.rules[0]).items()}

    def _knob(self, game: Game) -> Knob:
        if not self.number:
            raise fault("bad-value", "Choose a setting or a card to vary.", span_of("What to vary"), "")
        name = f"{self.card}.{self.number}" if self.card else self.number
        values = re.sub(r"(?<=\d)\s*(?:to|–)\s*(?=-?\d)", "..", self.values.strip(", "))
        if not is_well_formed(written := f"{name}={values}"):
            advice = "Write them as “1, 3, 9” or as “0 to 10”." if self.kind == "sweep" else "Widen the range."
            raise fault("bad-value", "At least two different values are needed.", span_of("Values"), advice)
        rule_files = (file for file in engine_of(game).files() if file.suffix.lower() in workspace.RULE_FILES)
        return knob_of(self._load(held=rule_files), written)


def _check_words(knob: Knob) -> None:
    """A value that is not a number may be a slip."""
    for value in (each for each in knob.swept() if not each.removeprefix("-").isdecimal()):
        try:
            knob.game_at(value)
        except RuleError as error:
            message = f"“{value}” is not a value that {knob.words} can have."
            raise fault("bad-value", message, span_of("Values"), "Put a comma between values.") from error


def whole_number(label: str, typed: float | None, least: int = -LARGEST_NUMBER, most: int = LARGEST_NUMBER) -> int:
    """What a box holds, which is refused if it is empty."""
    if typed is None or not least <= typed <= most or typed != int(typed):
        bounds = "of at most 15 digits" if most == LARGEST_NUMBER else f"from {least:,} to {most:,}"
        raise fault("bad-value", f"“{label}” needs a whole number {bounds}.", span_of(label), "")
    return int(typed)
