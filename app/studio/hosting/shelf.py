"""Stores hosted games. They hold links and hidden cards, so they lie outside the studio's folder.

A game is two files, each replaced whole or not at all. Its deal is a record with no moves, which holds the rules and is
written once. The other is small, and is written after every change.
"""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

import msgspec

from ....dsl.diagnostics import RuleError, fault
from ....dsl.files import replace_file
from ....dsl.source import span_of
from ....interpreter.api import IllegalMove, Inspector, State, replay
from .saved_game import FORMAT, SavedGame

_GAME, _DEAL = ".game", ".deal"


class _Versioned(msgspec.Struct):
    format: int


class Shelf:
    """The stored games of one folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def tokens(self) -> list[str]:
        return [file.stem for file in self.folder.glob(f"*{_GAME}")]

    def file_of(self, token: str) -> Path:
        return self.folder / f"{token}{_GAME}"

    def read(self, token: str) -> SavedGame:
        try:
            data = self.file_of(token).read_bytes()
            if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
                raise self._unreadable(token, "a later goldenrule stored it", "Upgrade goldenrule.")
            return msgspec.json.decode(data, type=SavedGame)
        except (OSError, msgspec.DecodeError) as error:
            raise self._unreadable(token, "its file is damaged") from error

    def replayed(self, saved: SavedGame) -> State:
        """Under the rules that it was dealt with, whatever has become of their files."""
        try:
            state = replay(self._deal_of(saved.token).read_text("utf-8"), source="the stored game")
            for deed in saved.deeds:
                state = Inspector(state).take(deed)
        except (OSError, UnicodeError, RuleError, IllegalMove) as error:
            raise self._unreadable(saved.token, "its moves cannot be played again from its deal") from error
        return state

    def write(self, saved: SavedGame, state: State | None = None) -> None:
        """With the game's `state`, its deal is written too if it is not there yet. Raises `OSError`."""
        self.folder.mkdir(0o700, parents=True, exist_ok=True)
        if state and not (deal := self._deal_of(saved.token)).exists():
            replace_file(deal, State.open(state.game, Inspector(state).opening, traced=True).record().encode())
        replace_file(self.file_of(saved.token), msgspec.json.encode(saved))

    def delete(self, token: str) -> None:
        for file in (self.file_of(token), self._deal_of(token)):
            with suppress(FileNotFoundError):
                file.unlink()

    def _deal_of(self, token: str) -> Path:
        return self.folder / f"{token}{_DEAL}"

    def _unreadable(self, token: str, why: str, advice: str = "") -> RuleError:
        help = f"{advice} It has been left as it is, in {self.file_of(token)}.".lstrip()
        return fault("bad-record", f"A stored game cannot be opened: {why}.", span_of("the stored game"), help)
