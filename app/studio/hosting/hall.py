"""All the games of the studio's folder. A stored game is played through again when somebody first opens it."""

from __future__ import annotations

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from functools import cache

from ....dsl.diagnostics import Diagnostic, RuleError
from ....dsl.reading.file_set import FileSet
from ....interpreter.api import Engine, Game, Inspector, Opening, State, engine_of
from ...rules_words import Caption
from ..memory import games_folder
from .hosted_game import HostedGame
from .notes import notes_in, taken_back_to
from .rule_files import files_of
from .saved_game import HOST, SavedGame, Seat, seated
from .shelf import Shelf


def any_seed() -> int:
    return secrets.randbits(48)  # too many for a seat to try


class Hall:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._saved: dict[str, SavedGame] = {}
        self._hosted: dict[str, HostedGame] = {}
        self._turns = defaultdict[str, asyncio.Lock](asyncio.Lock)  # so that two pages open or deal one game
        self.faults: list[Diagnostic] = []  # of the stored games that cannot be read
        for token in shelf.tokens():
            try:
                self._saved[token] = shelf.read(token)
            except RuleError as error:
                self.faults += error.diagnostics

    @property
    def games(self) -> list[SavedGame]:
        """The last played first."""
        return sorted(self._saved.values(), key=lambda each: -each.played_at)

    @property
    def under_way(self) -> list[SavedGame]:
        return [each for each in self.games if not (each.is_over or each.is_put_away)]

    def seat_of(self, link: str) -> tuple[SavedGame, int] | None:
        """The game and the seat that a link opens. After "play again" that is the newest."""
        games = (each for each in self._saved.values() if link and not (each.is_put_away or each.next_game))
        found = ((saved, number) for saved in games for number, seat in enumerate(saved.seats) if seat.link == link)
        return max(found, key=lambda each: each[0].dealt_at, default=None)

    def host(self, state: State, seats: list[Seat], decks: Sequence[str] = (), is_paced: bool = True) -> HostedGame:
        saved = SavedGame(_title(state), seats, list(decks), is_paced, files_of(state.game, decks))
        saved.notes = taken_back_to(notes_in(state), len(Inspector(state).deeds))
        return self._begin(state, saved)

    def _begin(self, state: State, saved: SavedGame) -> HostedGame:
        hosted = HostedGame(state, saved, self._shelf)
        hosted.store()
        self._saved[saved.token], self._hosted[saved.token] = saved, hosted
        return hosted

    async def open(self, token: str) -> HostedGame | None:
        if token not in self._saved:
            return None
        async with self._turns[token]:
            if token not in self._hosted or self._hosted[token].is_superseded:
                saved = self._saved[token] = self._shelf.read(token)
                state = await asyncio.to_thread(self._shelf.replayed, saved)
                self._hosted[token] = HostedGame(state, saved, self._shelf)
            return self._hosted[token]

    async def deal_again(self, hosted: HostedGame, by: int, reads_the_files: bool = False) -> str:
        """The same seats, decks and links. Returns the new game's token, which is the same for all who ask."""
        old = hosted.saved
        async with self._turns[old.token]:
            if old.next_game not in self._saved:
                state = await asyncio.to_thread(_dealt_again, hosted.state, old.decks, reads_the_files)
                old.next_game = self._begin(state, _sequel(old, state, by, reads_the_files)).saved.token
                old.request, old.news = None, {}
                hosted.announce(f"{old.name_of(by)} has dealt a new game.", but_to=by)
                hosted.store()
            return old.next_game

    def put_away(self, token: str, is_put_away: bool = True) -> None:
        """Its links open nothing until it is brought back."""
        self._saved[token].is_put_away = is_put_away
        if token in self._hosted:
            self._hosted[token].store()
        else:
            self._shelf.write(self._saved[token])

    def delete(self, token: str) -> None:
        self._shelf.delete(token)
        self._saved.pop(token, None)
        self._hosted.pop(token, None)


def _sequel(old: SavedGame, state: State, by: int, reads_the_files: bool) -> SavedGame:
    """If an earlier sequel has been deleted, the links may have been ended there, so they are made anew."""
    seats = seated([seat.kind for seat in old.seats], old.names) if old.next_game else deepcopy(old.seats)
    files = files_of(state.game, old.decks) if reads_the_files else old.files
    guests_deals = 0 if old.screen_of(by) == HOST else old.guests_deals + 1
    return SavedGame(_title(state), seats, old.decks, old.is_paced, files, guests_deals=guests_deals)


def _title(state: State) -> str:
    return Caption.of(state.game, "").event


def _dealt_again(last: State, decks: Sequence[str], reads_the_files: bool) -> State:
    if reads_the_files:
        game = Game(Engine(engine_of(last.game).request, FileSet()))
        return game.start(last.players, any_seed(), decks, log=True)
    return State.open(last.game, Opening(last.players, any_seed(), Inspector(last).opening.decks), traced=True)


@cache
def hall() -> Hall:
    return Hall(Shelf(games_folder()))
