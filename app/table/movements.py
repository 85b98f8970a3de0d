"""What the eye should be able to follow: cards on their way, who brought each, and those that were just swept away."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from ...interpreter.api import Decided, Happening, Moved
from ..moves import PASS
from ..publish.card_faces import CardFace
from .board import Board

_MOST_FLIGHTS = 30
_LARGEST_SWEEP = 12  # cards


@dataclass(frozen=True)
class Flight:
    """A card's way from one zone to another. Those of one `wave` go together."""

    card: str | None
    source: str
    destination: str
    wave: int


@dataclass(frozen=True)
class Sweep:
    """Cards that left a zone together, and left it empty."""

    faces: list[CardFace]
    bringers: list[int | None]
    taker: int | None
    is_a_trick: bool  # several players brought its cards


def flights(happenings: Sequence[Happening]) -> list[Flight]:
    """None, if there are too many to follow."""
    moves = [each for each in happenings if isinstance(each, Moved) and each.source not in ("", each.destination)]
    waves = groupby(moves, key=lambda each: (each.source, each.destination))
    found = [Flight(each.card, *route, wave) for wave, (route, run) in enumerate(waves) for each in run]
    return found if len(found) <= _MOST_FLIGHTS else []


class Traffic:
    """Of the zones where cards are laid out for all to see. It reads the latest happenings back from the board."""

    def __init__(self, board: Board, happenings: Sequence[Happening]) -> None:
        self._board, self._happenings, self._places = board, happenings, board.pointers.zones
        self.bringers: dict[str, list[int | None]] = {}
        self.sweeps: dict[str, Sweep] = {}
        for key, place in self._places.items():
            if place.family.visible == "everyone" and set(place.indices) <= {"player"} and not board.is_pile(key):
                names = [card["name"] for card in board.view["zones"][key]]
                self.bringers[key] = self._bringers(key, names, len(happenings))
                if sweep := self._lingering(key, len(names)):
                    self.sweeps[key] = sweep

    def _bringers(self, key: str, names: Sequence[str], until: int) -> list[int | None]:
        """Who played each card, if the zone is shared and they all came from players' hands."""
        arrivals = [each for each in self._happenings[:until] if isinstance(each, Moved) and each.destination == key]
        latest = arrivals[len(arrivals) - len(names) :]
        sources = [self._places.get(each.source) for each in latest]
        seats = [source.player if source and source.private else None for source in sources]
        is_played = [each.card for each in latest] == list(names) and None not in seats
        return seats if is_played and self._places[key].player is None else [None] * len(names)

    def _lingering(self, key: str, size: int) -> Sweep | None:
        """A trick stays until the next is taken. Other cards that go out of sight stay until the viewer moves."""
        start, swept = self._last_sweep(key, size)
        names = [each.card for each in swept if each.card]
        if not 0 < len(names) == len(swept) <= _LARGEST_SWEEP:
            return None
        bringers, since = self._bringers(key, names, start), self._happenings[start:]
        is_trick = len(set(bringers)) > 1
        is_out_of_sight = all(self._is_out_of_sight(each.destination) for each in swept)
        if not is_trick and (size or not is_out_of_sight or any(map(self._is_the_viewers_move, since))):
            return None
        taker, *others = {place.player if (place := self._places.get(each.destination)) else None for each in swept}
        return Sweep(list(map(self._board.printed, names)), bringers, None if others else taker, is_trick)

    def _last_sweep(self, key: str, size: int) -> tuple[int, list[Moved]]:
        """Where it began, and its cards in the order in which they lay."""
        start, swept = 0, list[Moved]()
        for at, each in reversed(list(enumerate(self._happenings))):
            arrives = isinstance(each, Moved) and each.destination == key != each.source
            if swept and (arrives or isinstance(each, Decided)):
                break
            if isinstance(each, Moved) and each.source == key != each.destination:
                if swept or not size:
                    start, swept = at, [each, *swept]
                size += 1
            size -= arrives
        return start, swept

    def _is_out_of_sight(self, key: str) -> bool:
        return key in self._places and (self._board.is_pile(key) or self._places[key].family.visible != "everyone")

    def _is_the_viewers_move(self, happening: Happening) -> bool:
        return (
            isinstance(happening, Decided) and happening.seat == self._board.view["seat"] and happening.words != (PASS,)
        )
