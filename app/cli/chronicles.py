"""What the terminal says of a game's past and its end: the story, or the engine's log."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ...interpreter.api import Inspector, State
from ..story import Narrator, Passage
from ..story.words import default_names
from ..studio.hosting.notes import lines_by_step, notes_in, readable
from ..view_words import result_lines


class Line(NamedTuple):
    text: str
    style: str = ""


class Chronicle(Protocol):
    def lines(self, state: State, seat: int | None) -> list[Line]: ...

    def ending(self, state: State, seat: int | None) -> list[Line]: ...

    def who(self, seat: int) -> str: ...


def names_of(state: State) -> list[str]:
    return list(Inspector(state).opening.names) or default_names(state.players, state.game)


def _notes(state: State, seat: int | None, names: Sequence[str]) -> dict[int, list[str]]:
    """Those of the record that it was read from. A judge, who is shown every card, is shown them all."""
    return lines_by_step(readable(notes_in(state), seat, is_over=seat is None or bool(state.result)), names)


class Log:
    """For programs, and for designers who want every step."""

    def lines(self, state: State, seat: int | None) -> list[Line]:
        return [Line(line, "dim" if line.startswith(" ") else "bold") for line in state.log(seat)]

    def ending(self, state: State, seat: int | None) -> list[Line]:
        notes = _notes(state, seat, names_of(state))
        lines = [Line(f"Note on move {step + 1}. {note}", "yellow") for step in notes for note in notes[step]]
        return lines + [Line(line, "bold") for line in (result_lines(state.result) if state.result else [])]

    def who(self, seat: int) -> str:
        return f"seat {seat}"


class Story:
    def __init__(self, state: State, names: Sequence[str]) -> None:
        self._names, self._narrator = names, Narrator(state.game, names)

    def lines(self, state: State, seat: int | None) -> list[Line]:
        """A note on a move that the story leaves out stands where that move was made."""
        notes, lines = _notes(state, seat, self._names), list[Line]()
        for passage in self._narrator.passages(state, seat):
            if passage.step is not None:
                lines += _take_notes(notes, before=passage.step)
            lines += _passage_lines(passage)
            if passage.step is not None:
                lines += _take_notes(notes, before=passage.step + 1)
        return lines + _take_notes(notes, before=max(notes, default=0) + 1)

    def ending(self, state: State, seat: int | None) -> list[Line]:
        if not state.result:
            return []
        ending = self._narrator.ending(state, seat)
        scores = ", ".join(f"{name} {score}" for name, score in ending.scores)
        said = [Line(text) for text in (ending.reason, scores and f"Scores: {scores}") if text]
        return [Line(""), Line(f"{ending.headline}.", "bold green"), *said]

    def who(self, seat: int) -> str:
        return self._names[seat]


def _passage_lines(passage: Passage) -> list[Line]:
    if passage.is_heading:
        return [Line(f"── {passage.headline} ──", "bold blue")]
    return [Line(passage.headline), *(Line(f"  {detail}", "dim") for detail in passage.details)]


def _take_notes(notes: dict[int, list[str]], before: int) -> list[Line]:
    due = [step for step in notes if step < before]
    return [Line(f"  ✎ {note}", "yellow") for step in due for note in notes.pop(step)]
