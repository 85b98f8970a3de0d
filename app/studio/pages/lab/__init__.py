"""The Lab: a form that starts a study, the list of studies, and a page for each."""

from __future__ import annotations

from nicegui import ui

from ...lab.bench import bench
from ...lab.question import Question
from ..frame import frame
from .form import Form
from .study_list import StudyList
from .study_view import StudyView


def page(like: str = "") -> None:
    """The form starts `like` an earlier study, if one is named."""
    earlier = bench().studies.get(like)
    with frame("Lab", "/lab"), ui.element().classes("columns wide-left lab"):
        Form(earlier.question if earlier else Question())
        StudyList()


def study_page(token: str) -> None:
    with frame("Lab", "/lab"), ui.element().classes("stack lab study"):
        ui.link("All studies", "/lab")
        if study := bench().studies.get(token):
            StudyView(study)
        else:
            ui.label("The study in that link is not in this folder's Lab.").classes("diagnostic warning")
