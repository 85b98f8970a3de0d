"""A seat's sitting as HTML: the felt, the moves beside it, and the story."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from ..publish.card_design import card_markup
from ..publish.pages import render
from ..table.aims import handle
from ..table.menu import menu
from ..table.sitting import Sitting

_PASSAGES = 200  # the latest of the story


def felt(sitting: Sitting, drawn: int, can_play_again: bool) -> str:
    flights = list(map(asdict, sitting.flights))
    return _render(
        "table_felt.html", sitting, drawn=drawn, flights=flights, handle=handle, can_play_again=can_play_again
    )


def prompt(sitting: Sitting, can_play_again: bool) -> str:
    return _render(
        "table_prompt.html",
        sitting,
        menu=menu(sitting.selection.offers),
        card_markup=card_markup,
        can_play_again=can_play_again,
    )


def story(sitting: Sitting, notes: Mapping[int, Sequence[str]], can_note: bool) -> str:
    passages = sitting.narrator.passages(sitting.state, sitting.seat)[-_PASSAGES:]
    return _render("table_story.html", sitting, passages=passages, notes=notes, can_note=can_note)


def _render(template: str, sitting: Sitting, **values: object) -> str:
    known = {"sitting": sitting, "words": sitting.words, "view": sitting.board.view, "ending": sitting.ending}
    return render(template, "goldenrule.app.studio", **known, **values)
