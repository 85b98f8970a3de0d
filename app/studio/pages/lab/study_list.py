"""The folder's studies, with the newest first."""

from __future__ import annotations

from datetime import datetime
from functools import partial
from urllib.parse import urlencode

from nicegui import ui

from .....dsl.wording import counted
from ...lab.bench import bench
from ...lab.study import Study
from ..parts import Region, ask_first, panel, remove_button
from .progress_bar import ProgressBar


def address_like(study: Study) -> str:
    """Of the form, filled in as it was for this study."""
    game, *layers = study.question.rules
    return f"/lab?{urlencode({'game': game, 'with': layers, **study.question.scope, 'like': study.token}, doseq=True)}"


def rules_and_time(study: Study) -> str:
    asked = datetime.fromtimestamp(study.asked_at).astimezone()
    return f"{study.title} · {asked.day} {asked:%b %Y, %H:%M}"


def why_unfinished(study: Study) -> str:
    """Of a study that is over. Empty if it played all its games, or has faults to show."""
    if study.stopped_after is not None:
        return f"Stopped after {counted(study.stopped_after, 'game')}."
    return "" if study.findings or study.faults else "The studio closed before this study had finished."


class StudyList:
    def __init__(self) -> None:
        self._bars: dict[str, ProgressBar] = {}
        with panel("Studies"):
            self._region = Region(ui.element().classes("stack"))
            for file, why in bench().unreadable.items():
                says = f"A stored report cannot be opened: {why}. It has been left as it is, in {file}."
                ui.label(says).classes("diagnostic warning")
        self._refresh()
        ui.timer(0.3, self._refresh)

    def _refresh(self) -> None:
        progress = {study.token: bench().progress_of(study) for study in bench().newest_first()}
        is_over = {token: each is None for token, each in progress.items()}
        self._region.show(is_over, partial(self._draw, is_over))
        for token, each in progress.items():
            if each:
                self._bars[token].show(each)

    def _draw(self, is_over: dict[str, bool]) -> None:
        if not is_over:
            ui.label("None yet. A study goes on if you leave this page, and its report is kept here.").classes("quiet")
        for study in map(bench().studies.__getitem__, is_over):
            with ui.element().classes("listed-study"):
                ui.link(study.heading, f"/lab/{study.token}")
                ui.label(rules_and_time(study)).classes("quiet")
                if is_over[study.token]:
                    said = study.findings.headlines if study.findings else study.faults
                    ui.label(" ".join([why_unfinished(study), *said[:1]]))
                    remove_button(study.heading, partial(_ask_to_delete, study))
                else:
                    self._bars[study.token] = ProgressBar(study)


def _ask_to_delete(study: Study) -> None:
    consequence = f"The report “{study.heading}” is lost, unless you have saved it."
    ask_first("Delete this study?", consequence, "Delete it", partial(bench().delete, study))
