"""One study: its progress while it runs, and then its report."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from nicegui import html, ui

from .....dsl.diagnostics import Diagnostic, RuleError
from .....dsl.files import write_whole
from .....interpreter.api import replay
from ....lab import report
from ....lab.findings import Findings
from ....lab.tally import Failure
from ....publish.pages import render
from ...folder import unused_name
from ...lab.bars import bars
from ...lab.bench import bench
from ...lab.study import Study
from ...lab.variants import Variant
from ..faults import faults_in, show_plainly
from ..handouts import download
from ..parts import Region, button, line, link_to, notes, panel
from ..save_dialogs import save_new
from ..slow_buttons import slow_button
from .progress_bar import ProgressBar
from .study_list import address_like, rules_and_time, why_unfinished


class StudyView:
    def __init__(self, study: Study) -> None:
        self._study = study
        with panel():
            html.h1(study.heading)
            ui.label(rules_and_time(study)).classes("quiet")
            self._notices = Region(notes())
            with ui.element().classes("stack") as self._running:
                self._bar = ProgressBar(study)
                ui.label("You can leave this page. The study goes on.").classes("quiet")
            self._outcome = notes()
        self._figures = ui.element().classes("stack")
        self._timer = ui.timer(0.3, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        progress, notices = bench().progress_of(self._study), [*self._study.notices]
        self._notices.show(notices, lambda: [ui.label(each).classes("diagnostic warning") for each in notices])
        if progress:
            self._bar.show(progress)
        elif self._running.visible:
            self._timer.deactivate()
            self._running.set_visibility(False)
            self._show_the_outcome()

    def _show_the_outcome(self) -> None:
        study, findings = self._study, self._study.findings
        with self._outcome:
            if why := why_unfinished(study):
                ui.label(why).classes("diagnostic warning")
            for each in study.faults:
                ui.label(each).classes("diagnostic")
            if findings:
                with html.ul().classes("headlines"):
                    for headline in findings.headlines:
                        html.li(headline)
                ui.label(" ".join(findings.facts)).classes("quiet")
            if study.variant:
                _offer_variant(study.variant)
            with line():
                if findings:
                    _offer_downloads(findings, f"{study.title} {study.heading}")
                button("Change and run again", partial(ui.navigate.to, address_like(study)))
        if findings:
            with self._figures:
                if findings.failure:
                    _show_failure(findings.failure)
                if findings.matrix:
                    ui.html(render("deck_matrix.html", findings=findings), sanitize=False).classes("panel matrix")
                markup = render("findings.html", "goldenrule.app.studio", findings=findings, bars=bars)
                ui.html(markup, sanitize=False).classes("stack")


def _offer_downloads(findings: Findings, name: str) -> None:
    async def save_page() -> None:
        download(await asyncio.to_thread(report.as_page, findings), name, ".html")

    slow_button("Save as a page", save_page)
    button("Save as a spreadsheet", lambda: download(report.as_spreadsheet(findings).encode("utf-8-sig"), name, ".csv"))


def _offer_variant(variant: Variant) -> None:
    def save() -> None:
        with faults_in():
            write_whole(Path(name := unused_name(variant.title, ".yaml")), variant.text)
            with place.clear():
                ui.label(f"Saved as the variant “{variant.title}”.")
                ui.link("Play it", link_to("/table", game=name))
                ui.link("Open it in the Editor", link_to("/editor", file=name))

    with line() as place:
        button("Keep this value as a variant", save, main=True)


def _show_failure(failure: Failure) -> None:
    async def explain() -> None:
        diagnostics = await asyncio.to_thread(_met_again, failure)
        with place.clear():
            show_plainly(diagnostics)
            if not diagnostics:
                ui.label("A taught bot met an error in one of its preferences.").classes("diagnostic")

    hint = "The Table lists it, and steps through it up to the failure."
    with panel("The first game that failed"):
        place = notes()
        ui.timer(0, explain, once=True)
        with ui.expansion("The error in full").props("dense"):
            ui.label(failure.message).classes("verbatim")
        with line():
            keep = partial(save_new, "Save its record", "failed-game.json", lambda _: failure.record, hint)
            button("Save its record", keep)


def _met_again(failure: Failure) -> Sequence[Diagnostic]:
    """None if the fault was a bot's, since a record holds only the moves."""
    try:
        replay(failure.record)
    except RuleError as error:
        return error.diagnostics
    return []
