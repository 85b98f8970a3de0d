"""Asks what to find out, of which rules, and starts the study."""

from __future__ import annotations

import asyncio
from dataclasses import replace

from nicegui import ui

from .....interpreter.api import Game
from .... import workspace
from ...lab.bench import bench
from ...lab.question import MOST_GAMES, Question, whole_number
from ..faults import faults_in
from ..parts import field, line, notes, panel
from ..picker import RulesPicker
from ..slow_buttons import slow_button
from .aim_fields import AimFields
from .knob_fields import KnobFields
from .seat_fields import SeatFields
from .study_list import address_like

_KINDS = {
    "simulate": ("See how it plays", "Who wins, how long it lasts, and which rules and cards never matter."),
    "compare": ("Compare variants", "The same deals are played with and without each variant."),
    "sweep": ("Try several values", "The same deals are played with each value of a setting or a card's number."),
    "strength": ("Find cards that are too strong", "The same deals are played with each card and without it."),
    "tune": ("Tune a number", "Finds the value of a setting or a card's number that meets your aim."),
}
_WATCHED = ("simulate", "compare", "sweep")  # the studies that follow each decision


class Form:
    def __init__(self, start: Question) -> None:
        self._wanted_variants = start.variants
        with panel("A new study"):
            self._picker = RulesPicker(self._offer, on_stale=lambda: self._start.disable())
            self._kind = ui.radio({kind: name for kind, (name, _) in _KINDS.items()}, value=start.kind)
            self._kind.props("inline dense aria-label='What to find out'").classes("kinds")
            self._hint = ui.label().classes("quiet")
            with ui.element().classes("stack") as self._of_variants:
                self._variants = field(ui.select({}, label="Variants", multiple=True, value=[])).props("use-chips")
                self._no_variants = ui.link("This game has no variant yet. Make one in the Editor.", "/editor")
            self._knob = KnobFields(start)
            self._aim = AimFields(start)
            self._seats = SeatFields(start, self._aim.follow)
            with line():
                self._games = field(ui.number("Games", value=start.games))
                self._seed = field(ui.number("Seed", value=start.seed))
            with line() as self._depth:
                self._skill = ui.checkbox("Measure how much skill matters", value=start.skill).props("dense")
                self._quick = ui.checkbox("Quicker: do not follow leads or cards", value=start.quick).props("dense")
            self._problems = notes()
            with line():
                self._start = slow_button("Start", self._begin, main=True)
                self._start.disable()
        self._kind.on_value_change(self._show_the_kind)
        self._no_variants.set_visibility(False)
        self._show_the_kind()

    def _show_the_kind(self) -> None:
        kind = self._kind.value
        self._hint.text = _KINDS[kind][1]
        self._of_variants.set_visibility(kind == "compare")
        self._depth.set_visibility(kind in _WATCHED)
        self._knob.show_for(kind)
        self._aim.show(kind == "tune")
        self._problems.clear()

    def _offer(self, game: Game) -> None:
        name, *in_play = self._picker.chosen
        variants = workspace.titles((each for each in workspace.layers_for(name) if each not in in_play), name)
        wanted, self._wanted_variants = self._variants.value or self._wanted_variants, []
        self._variants.set_options(variants, value=[each for each in wanted if each in variants])
        self._no_variants.set_visibility(not variants)
        self._knob.offer(game)
        self._seats.offer(game)
        self._start.enable()

    def _question(self) -> Question:
        kind = self._kind.value
        question = Question(kind, self._picker.chosen, self._picker.rules.scope, variants=[*self._variants.value])
        question.games = whole_number("Games", self._games.value, 1, MOST_GAMES)
        question.seed = whole_number("Seed", self._seed.value)
        if kind in _WATCHED:
            question = replace(question, skill=bool(self._skill.value), quick=bool(self._quick.value))
        for part in self._seats, self._knob, self._aim:
            part.fill(question)
        return question

    async def _begin(self) -> None:
        with faults_in(self._problems):
            question = self._question()
            study = bench().start(question, await asyncio.to_thread(question.plan))
            self._start.disable()
            ui.navigate.history.replace(address_like(study))  # so that Back finds the form as it was left
            ui.navigate.to(f"/lab/{study.token}")
