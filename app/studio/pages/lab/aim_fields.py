"""The fields that say what tuning is to aim at."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from nicegui import ui

from .....dsl.diagnostics import fault
from .....dsl.source import span_of
from .....interpreter.api import Game
from ....lab.figures import Figure
from ....lab.words import capitalised
from ...lab import choices
from ...lab.question import Question
from ..parts import Latest, field, line


class AimFields:
    def __init__(self, start: Question) -> None:
        self._wanted, self._figures = start.figure, dict[str, Figure]()
        self._find: Callable[[], dict[str, Figure]] = dict
        with line() as self._box:
            self._figure = field(ui.select({}, label="Aim for", on_change=self._show_the_unit))
            target = float(start.target.rstrip("%")) if start.target else None
            self._target = field(ui.number("To be", value=target))
        self._finding = Latest(lambda: self._find if self._box.visible else dict, self._offer)

    def show(self, is_wanted: bool) -> None:
        self._box.set_visibility(is_wanted)
        self._finding.request()

    def follow(self, game: Game, players: int, decks: list[str]) -> None:
        self._find = partial(choices.aims, game, players, decks)
        self._finding.request()

    def fill(self, question: Question) -> None:
        if not self._box.visible:
            return
        if not self._figure.value or self._target.value is None:
            raise fault("bad-value", "Choose a figure to aim for, and say what it is to be.", span_of("Aim for"), "")
        question.figure = self._figure.value
        question.target = f"{self._target.value:f}".rstrip("0").rstrip(".") + self._unit

    @property
    def _unit(self) -> str:
        figure = self._figures.get(self._figure.value)
        return "%" if figure and figure.is_share else ""

    def _offer(self, figures: dict[str, Figure]) -> None:
        self._wanted, self._figures = self._figure.value or self._wanted, figures
        options = {label: capitalised(label) for label in figures}
        self._figure.set_options(options, value=self._wanted if self._wanted in figures else next(iter(figures), None))

    def _show_the_unit(self) -> None:
        self._target.props["suffix"] = self._unit
