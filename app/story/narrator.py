"""The story of a game, as one seat saw it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...interpreter.api import Began, Decided, Game, Happening, Inspector, Opening, State, engine_of
from .endings import Ending, ending
from .habits import Habits
from .phrases import Phrases
from .prices import Prices
from .scenes import Scene, scenes
from .teller import Teller
from .words import TableWords


@dataclass(frozen=True)
class Passage:
    """A move and what came of it, something that nobody chose, or the heading of a turn or a round."""

    step: int | None  # of the move, in `Inspector.deeds`. Only a move has one
    seat: int | None  # who moved, or whose turn it is
    headline: str
    details: tuple[str, ...] = ()
    is_heading: bool = False


class _Bookmark(NamedTuple):
    """The passages that can no longer change in any game that begins with these deeds."""

    opening: Opening
    deeds: list[Any]
    passages: list[Passage]
    at: int  # where the rest start in the log


class Narrator:
    """Keep one for as long as the names stay the same: it then tells only what is new."""

    def __init__(self, game: Game, names: Sequence[str] = ()) -> None:
        self._rules = engine_of(game).rules
        self._phrases, self._habits = Phrases(TableWords(game, names)), Habits(self._rules)
        self._bookmarks: dict[int | None, _Bookmark] = {}

    def passages(self, state: State, seat: int | None, start: int = 0) -> list[Passage]:
        """`start` is an earlier `Inspector.log_length`. Only the last passage can change as the game goes on."""
        inspector = Inspector(state)
        if start:
            return self.told(inspector.happenings(seat, start))
        mark = self._bookmark(inspector, seat)
        happenings, passages = inspector.happenings(seat, mark.at), mark.passages[:]
        # Until the next decision, a card that comes to light is named in what has been said of it.
        settled = next((each.at for each in reversed(happenings) if isinstance(each, Decided)), 0)
        count, at = len(passages), mark.at
        for scene, passage in self._tell(happenings):
            if scene.stands_alone and scene.opening and scene.opening.at < settled:
                count, at = len(passages), scene.opening.at
            passages += [passage] if passage else []
        if at != mark.at:
            self._bookmarks[seat] = _Bookmark(inspector.opening, inspector.deeds[:], passages[:count], at)
        return passages

    def _bookmark(self, inspector: Inspector, seat: int | None) -> _Bookmark:
        mark = self._bookmarks.get(seat)
        if mark and mark.opening == inspector.opening and mark.deeds == inspector.deeds[: len(mark.deeds)]:
            return mark
        return _Bookmark(inspector.opening, [], [], 0)

    def told(self, happenings: Sequence[Happening]) -> list[Passage]:
        return [passage for _, passage in self._tell(happenings) if passage]

    def _tell(self, happenings: Sequence[Happening]) -> Iterator[tuple[Scene, Passage | None]]:
        teller = Teller(self._phrases, self._habits)
        for scene in scenes(happenings, self._habits):
            opening = scene.opening
            if isinstance(opening, Began):
                seat, heading = opening.seat if opening.phase.schedule.each else None, teller.heading(opening)
                yield scene, Passage(None, seat, heading, is_heading=True) if heading else None
            elif said := teller.sentences(scene):
                step, seat = (opening.step, opening.seat) if opening else (None, None)
                yield scene, Passage(step, seat, said[0], tuple(said[1:]))
            else:
                yield scene, None

    def ending(self, state: State, seat: int | None) -> Ending:
        """Of a game that is over."""
        assert state.result
        inspector = Inspector(state)
        happenings = inspector.happenings(seat, self._bookmark(inspector, seat).at)
        last = max((index for index, each in enumerate(happenings) if isinstance(each, Decided)), default=0)
        return ending(state.result, happenings[last:], self._rules, self._phrases)

    def price(self, happenings: Sequence[Happening]) -> str:
        """What the first move among these cost, such as "2 LIFE"."""
        move, prices = _first_move(happenings), Prices(self._phrases, self._habits)
        return prices.in_words(prices.paid(move, happenings)) if move else ""

    def effects(self, happenings: Sequence[Happening]) -> list[str]:
        """All that is told of one move's happenings, without its own sentence or any heading."""
        move, said = _first_move(happenings), list[str]()
        for passage in (each for each in self.told(happenings) if not each.is_heading):
            said += passage.details if move and passage.step == move.step else (passage.headline, *passage.details)
        return said


def _first_move(happenings: Sequence[Happening]) -> Decided | None:
    return next((each for each in happenings if isinstance(each, Decided)), None)
