"""Asks a playtester for a note on a move."""

from __future__ import annotations

from nicegui import html, ui

from .....dsl import limits
from ...hosting.hosted_game import HostedGame
from ...hosting.notes import own_note
from ..faults import faults_in
from ..keeping import forget, kept
from ..parts import button, dialog_box, field, line, notes


def ask_for_note(hosted: HostedGame, step: int, seat: int | None) -> ui.dialog:
    def keep(text: str) -> None:
        with faults_in(problems):
            hosted.write_note(step, seat, text)
            close()

    def close() -> None:
        forget(typed)
        dialog.close()

    earlier = own_note(hosted.saved.notes, step, seat)
    with dialog_box() as dialog:
        html.h2("A note on this move")
        who = "Everyone can read it." if hosted.saved.is_over else "The others can read it once the game is over."
        ui.label(f"It is kept with the game's record. {who}").classes("quiet")
        typed = field(ui.textarea("Note", value=earlier.text if earlier else ""))
        typed.props(f"autofocus counter maxlength={limits.NOTE_LENGTH}")
        kept(typed, "note", f"{hosted.saved.dealt_at} {seat} {step}")
        problems = notes()
        with line():
            button("Keep the note", lambda: keep(typed.value or ""), main=True)
            if earlier:
                button("Remove it", lambda: keep(""))
            button("Cancel", close)
    return dialog
