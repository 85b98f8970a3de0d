"""The verdicts on the lists that were handed in, in plain words, as a spreadsheet and as a page to print."""

from __future__ import annotations

from dataclasses import astuple, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from ....dsl.diagnostics import RuleError
from ....dsl.files import read_bytes
from ....dsl.wording import counted
from ....interpreter.api import Game
from ...deck_checks import PLAIN_COLUMNS, checked, size_words, verdict_on
from ...plain_words import plainly, without_notation
from ...publish.sheets import Cell, Sheet
from ...rules_words import Caption
from ..folder import stem_for
from .deck_tray import Copy, Entry

_REMEMBERED_LISTS = 2000


@dataclass(frozen=True)
class Verdict:
    is_legal: bool
    words: str  # such as "Not legal, 8 cards"
    problems: list[tuple[str, str]]  # each with whose rule it breaks
    notes: list[str]


@dataclass(frozen=True)
class Results:
    caption: Caption
    lists: list[tuple[Entry, Verdict]]

    @property
    def file_name(self) -> str:
        """Each part is cut short by itself, so that a long title leaves room for the date."""
        return "-".join(map(stem_for, filter(None, ["decks", *astuple(self.caption)]))) + ".csv"

    @property
    def count(self) -> str:
        return f"{sum(verdict.is_legal for _, verdict in self.lists)} of {counted(len(self.lists), 'deck')} legal"

    @property
    def at_fault(self) -> list[str]:
        return [entry.player for entry, verdict in self.lists if not verdict.is_legal]

    def as_csv(self) -> bytes:
        """Each row says what it is for, so that it still does after sorting or pasting."""
        return Sheet("", "", [], [*PLAIN_COLUMNS], [[*row, *astuple(self.caption)] for row in self._rows()]).as_csv()

    def as_page(self) -> str:
        sheet = Sheet("Deck check", str(self.caption), [self.count], [*PLAIN_COLUMNS[:-3]], self._rows())
        return sheet.without_empty(*PLAIN_COLUMNS[3:]).as_page().decode()

    def _rows(self) -> list[list[Cell]]:
        return [
            [entry.player, entry.copy.origin, verdict.words, problem, whose, " ".join(verdict.notes)]
            for entry, verdict in self.lists
            for problem, whose in verdict.problems or [("", "")]
        ]


class Checker:
    """Checks lists under one set of rules. Typing in one list does not make it check the others again."""

    def __init__(self, game: Game) -> None:
        self.caption = Caption.of(game, "All stages")
        self._checked = lru_cache(_REMEMBERED_LISTS)(lambda file, data: _verdict(checked(game, file, data, plainly)))

    def results(self, entries: list[Entry]) -> Results:
        return Results(self.caption, [(entry, self._verdict_on(entry.copy)) for entry in entries])

    def _verdict_on(self, copy: Copy) -> Verdict:
        file = Path(copy.file or "the list")
        try:
            return self._checked(file, read_bytes(file) if copy.data is None else copy.data)
        except RuleError as error:
            return Verdict(False, "Unreadable", [(without_notation(error.diagnostics[0].message), "")], [])


def _verdict(deck: dict[str, Any]) -> Verdict:
    problems = [(without_notation(each["message"]), each["source"] or "") for each in deck["problems"]]
    words = verdict_on(deck).capitalize() + size_words(deck)
    return Verdict(deck["legal"], words, problems, list(map(without_notation, deck["notes"])))
