"""Playtesters' notes on moves: who may write and read them, and what becomes of them when moves are taken back."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ....dsl import limits
from ....dsl.diagnostics import fault
from ....dsl.source import span_of
from ....dsl.wording import printable
from ....interpreter.api import Inspector, State
from .saved_game import Note


def notes_in(state: State) -> list[Note]:
    """Those of the record that it was read from."""
    given = Inspector(state).opening.notes
    return [Note(it["step"], it["seat"], printable(it["text"]), it.get("is_taken_back", False)) for it in given]


def own_note(notes: Iterable[Note], step: int, seat: int | None) -> Note | None:
    return next((each for each in notes if (each.step, each.seat, each.is_taken_back) == (step, seat, False)), None)


def with_note(notes: Sequence[Note], step: int, seat: int | None, text: str) -> list[Note]:
    """It takes the place of its author's earlier note on that move. With no text, that note is removed."""
    earlier, text = own_note(notes, step, seat), printable(text).strip()
    others = [each for each in notes if each is not earlier]
    if len(text) > limits.NOTE_LENGTH:
        message = f"A note has at most {limits.NOTE_LENGTH:,} characters, and this has {len(text):,}."
        raise fault("limit", message, span_of("the note"), "Shorten it.")
    if text and sum(each.seat == seat for each in others) >= limits.NOTES:
        message = f"You have left {limits.NOTES} notes on this game, which is the most."
        raise fault("limit", message, span_of("the note"), "Add this to one of them.")
    return [*others, Note(step, seat, text)] if text else others


def taken_back_to(notes: Iterable[Note], step: int) -> list[Note]:
    """A note outlives its move. It stays where the game went back to, and says so."""
    return [each if each.step < step else Note(step, each.seat, each.text, is_taken_back=True) for each in notes]


def readable(notes: Iterable[Note], seat: int | None, is_over: bool) -> list[Note]:
    """A note may tell of a hidden hand, so until the end only its author reads it."""
    return sorted((each for each in notes if is_over or each.seat == seat), key=lambda each: each.step)


def note_line(note: Note, names: Sequence[str]) -> str:
    author = "The host" if note.seat is None else names[note.seat]
    return f"{author}{', on a move that was taken back' * note.is_taken_back}: {note.text}"


def lines_by_step(notes: Iterable[Note], names: Sequence[str]) -> dict[int, list[str]]:
    lines: dict[int, list[str]] = {}
    for note in notes:
        lines.setdefault(note.step, []).append(note_line(note, names))
    return lines
