"""What `c/onlooker.c` and `c/meddling.c` are given, and what they write while a series is played."""

from __future__ import annotations

import ctypes
from array import array
from collections import Counter
from ctypes import c_int64, c_void_p

from ..program import Program
from ..runtime.meddling import Arrival, Bar, Meddling, Route
from ..runtime.onlooker import Lead, gauges
from .words import NONE

_LEAD_FIELDS = 3


class NativeOnlooker(ctypes.Structure):
    """Watches so many games."""

    HOOK = "look_on"
    _fields_ = (("gauge_count", c_int64), ("gauges", c_void_p), ("next_leads", c_void_p), ("all_offers", c_void_p))

    def __init__(self, program: Program, games: int) -> None:
        self._sources = array("q", [word for _, *words in gauges(program) for word in words])
        self._width = len(self._sources) * _LEAD_FIELDS
        self._leads, self._offers = array("q", [0]) * (self._width * games), array("q", [0, 0]) * len(program.names)
        arrays = (self._sources, self._leads, self._offers)
        super().__init__(len(self._sources) // 2, *(each.buffer_info()[0] for each in arrays))

    def leads(self) -> list[list[Lead]]:
        """For each track, a list with an item for each game."""
        columns = [self._leads[at :: self._width] for at in range(self._width)]
        return [[*zip(*columns[at : at + _LEAD_FIELDS], strict=True)] for at in range(0, self._width, _LEAD_FIELDS)]

    def offers(self) -> Counter[tuple[int, bool]]:
        found = Counter[tuple[int, bool]]()
        for face, (offered, taken) in enumerate(zip(self._offers[::2], self._offers[1::2], strict=True)):
            found[face, True], found[face, False] = taken, offered - taken
        return +found


class NativeMeddler(ctypes.Structure):
    """Meddles in so many games."""

    HOOK = "meddle_as"
    _fields_ = (*((name, c_int64) for name in (*Bar._fields, "followed")), ("next_arrival", c_void_p))

    def __init__(self, meddling: Meddling, games: int) -> None:
        self._arrivals = array("q", [Route.UNSEEN, NONE]) * games
        words = (*meddling, NONE) if isinstance(meddling, Bar) else (0, NONE, NONE, meddling.card)
        super().__init__(*words, self._arrivals.buffer_info()[0])

    def arrivals(self) -> list[Arrival]:
        seats = (None if seat == NONE else seat for seat in self._arrivals[1::2])
        return [*map(Arrival, self._arrivals[::2], seats)]
