"""How far a study has got, with the button that stops it."""

from __future__ import annotations

from functools import partial

from nicegui import ui

from ....lab.run import Progress
from ...lab.bench import bench
from ...lab.study import Study
from ..parts import button, line


class ProgressBar:
    def __init__(self, study: Study) -> None:
        with line():
            with ui.element().classes("stack grow"):
                self._step = ui.label()
                self._bar = ui.linear_progress(0, show_value=False, size="8px")
                self._bar.props("instant-feedback aria-label=Progress")
            button("Stop", partial(bench().stop, study))

    def show(self, progress: Progress) -> None:
        step, done, total = progress
        self._step.text = f"{step}: {done:,} of {total:,} games" if total else f"{step}…"
        self._bar.value = done / total if total else 0
        self._bar.props["indeterminate"] = not total
