"""Compares a game with and without a variant."""

from __future__ import annotations

import asyncio
from functools import partial

from nicegui import app, ui

from ....interpreter.api import Game
from ... import workspace
from ...lab import report
from ...lab.comparison import compare
from ...lab.findings import Findings
from ...lab.run import Run
from ...lab.setup import Setup
from ...workers import cores
from .faults import faults_in
from .frame import frame
from .parts import button, field, line, notes, page_in_page, panel
from .picker import RulesPicker, offer_players
from .save_dialogs import save_new

_BOTS = {"random": "Random: fast", "search:20": "Search, 20 rollouts", "search": "Search, 100 rollouts: slow"}


def page() -> None:
    with frame("Lab", "/lab"):
        _Lab()


class _Lab:
    def __init__(self) -> None:
        self._run = Run()
        with panel("Try a variant", "Bots play the same seeds with and without each variant."):
            self._picker = RulesPicker(self._offer)
            with line():
                self._variants = field(ui.select([], label="Variants", multiple=True, value=[])).props("use-chips")
                self._players = field(ui.select([], label="Players"))
                self._bot = field(ui.select(_BOTS, label="Bots", value="random"))
                self._games = field(ui.number("Games", value=1000, min=1, precision=0))
                self._seed = field(ui.number("Seed", value=0, precision=0))
            with line():
                self._start = button("Compare", self._compare, main=True)
                self._cancel = button("Cancel", self._stop)
                self._count = ui.label().classes("quiet")
            self._bar = ui.linear_progress(0, show_value=False, size="8px").props(
                "instant-feedback aria-label=Progress"
            )
        self._results = notes()
        self._set_running(False)
        ui.context.client.on_delete(self._stop)

    def _stop(self) -> None:
        self._run.stop()

    def _offer(self, game: Game) -> None:
        layers = workspace.layers_for(self._picker.game)
        self._variants.set_options(layers, value=[each for each in self._variants.value if each in layers])
        offer_players(self._players, game)

    def _set_running(self, is_running: bool) -> None:
        self._start.set_enabled(not is_running)
        self._cancel.set_enabled(is_running)
        self._bar.set_visibility(is_running)

    async def _compare(self) -> None:
        variants, games = list(self._variants.value), max(1, int(self._games.value or 1))
        if not variants:
            ui.notify("Choose a variant first.", type="warning")
            return
        loaders = [self._picker.loader(), *(self._picker.loader([variant]) for variant in variants)]
        seats, seed = [self._bot.value] * self._players.value, int(self._seed.value or 0)

        def play() -> tuple[str, Findings]:
            baseline, *tried = (load() for load in loaders)
            with self._run as run:
                findings = compare(
                    baseline, dict(zip(variants, tried, strict=True)), Setup(seats, (), seed, games), run
                )
            return report.as_page(findings), findings

        self._run = Run(max(2, cores()), on_progress=lambda _: None if app.is_started else self._stop())
        self._set_running(True)
        ticking = ui.timer(0.3, partial(self._show_progress, games))
        try:
            with faults_in(self._results):
                self._show(*await asyncio.to_thread(play))
        finally:
            ticking.cancel()
            self._set_running(False)
            self._show_progress(games)

    def _show_progress(self, games: int) -> None:
        played = self._run.progress.done
        self._bar.value = played / games
        self._count.text = f"{'Stopped after ' * self._run.is_stopped}{played:,} of {games:,} games"

    def _show(self, page: str, findings: Findings) -> None:
        with self._results:
            if failure := findings.failure:
                with panel("A game failed"):
                    ui.label(failure.message).classes("verbatim")
                    keep = partial(save_new, "Save its record", "failed-game.json", lambda _: failure.record)
                    button("Save its record", keep)
            if findings.data["games"]:
                with line():
                    button("Save the report", partial(save_new, "Save the report", "report.html", lambda _: page))
                page_in_page("The report").classes("tall").props["srcdoc"] = page
