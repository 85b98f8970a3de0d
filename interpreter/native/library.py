"""A compiled game, loaded into this process. `c/playouts.c` is the other side of every call here."""

from __future__ import annotations

import ctypes
import tempfile
import threading
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ctypes import POINTER, byref, c_int, c_int64, c_uint64, c_void_p
from enum import IntEnum
from pathlib import Path
from typing import Any, NamedTuple

from ...dsl import limits
from ...dsl.files import replace_file
from ..program import Program
from ..runtime.outcomes import Result
from ..runtime.policy import WEIGHTS, Lessons, Policy
from ..runtime.survey import survey
from ..runtime.table import Table
from . import GivenUp, tables
from .bystanders import NativeMeddler, NativeOnlooker
from .source import Source
from .words import NONE, Image, span, value_of

PATIENCE = 2_000_000  # steps in one call, which is a few hundredths of a second. Python answers Ctrl-C between calls
_FIGURES = 7  # in a game's row, before its scores


class Signal(IntEnum):
    """How a call ended."""

    RETURNED, GAME_OVER, PAUSED, GIVEN_UP = range(4)


class _Series(ctypes.Structure):
    _fields_ = (
        ("seed", c_uint64),
        *((name, c_int64) for name in ("first", "stride", "count", "most_decisions", "is_training")),
        ("rows", c_void_p),
        ("played", c_int64),
    )


_SIGNATURES: dict[str, tuple[Any, ...]] = {  # the result, and then the arguments
    "heap_address": (POINTER(c_int64),),
    "put_words": (c_int, c_int64, c_void_p, c_int64),
    "load_table": (c_int, c_int64, c_int64, c_int64),
    "play_series": (None, POINTER(_Series), c_int64),
    "imagine": (c_int, c_int64, c_uint64),
    "roll_out": (c_int, c_int64, c_int64, c_void_p, POINTER(c_int64), c_int64),
    "notes_taken": (POINTER(c_int64), c_int64),
    **dict.fromkeys(["table_now", "result_now", "rules_fired", "cards_named"], (c_int64,)),
    **dict.fromkeys([NativeOnlooker.HOOK, NativeMeddler.HOOK], (None, c_void_p)),
}


class Packed(NamedTuple):
    """A table that is ready to be loaded, who plays on it, and the pools from which its hidden cards can be dealt."""

    image: Image
    snapshot: int
    seats: int
    pools: int
    policies: Sequence[Policy | str | None]  # the image has only the addresses of their weights


class Columns(NamedTuple):
    """The rows that `play` wrote. Each list but the first has an item for each game."""

    given_up: list[int]  # the places of those games
    is_over: list[bool]
    winners: list[int]  # a bit for each seat
    ending: list[int]
    capped: list[int]
    players_left: list[int]
    decisions: list[int]
    choices: list[int]
    scores: list[list[int]]  # a list for each seat
    measures: list[list[int | None]]  # a list for each of the program's `measure_keys`


class Library:
    """It has one table, so whoever loads that holds `lock` until they have finished with it."""

    def __init__(self, source: Source, binary: bytes) -> None:
        self.lock = threading.Lock()
        self.prompts = source.prompts
        self._strings, self._players = source.program.strings, source.program.players
        self._width = _FIGURES + self._players + len(source.program.measure_keys)
        self._loaded: Packed | None = None
        self._free = source.constants.end + 1
        # Each load is of a file of its own, or two games with the same source would share a table.
        with tempfile.TemporaryDirectory(prefix="goldenrule-", ignore_cleanup_errors=True) as folder:
            replace_file(file := Path(folder, "game.so"), binary)
            self._c = ctypes.CDLL(str(file))
        for name, (result, *arguments) in _SIGNATURES.items():
            getattr(self._c, name).restype, getattr(self._c, name).argtypes = result, arguments
        self._heap = self._c.heap_address()
        self._put(source.constants)

    def _put(self, image: Image) -> None:
        _check(self._c.put_words(image.start, *image.words.buffer_info()))

    def pack(self, table: Table, policies: Sequence[Policy | str | None] = (), pools: Sequence[object] = ()) -> Packed:
        """A seat has a policy or the name of a taught bot, or else plays at random."""
        image, policies = Image(self._free), policies or [None] * table.program.players
        seats = [_seat(each, table.program) if each else None for each in policies]
        snapshot = tables.snapshot(table, self.prompts, image)
        return Packed(image, snapshot, image.word(seats), image.word(pools), policies)

    def load(self, packed: Packed) -> None:
        self._loaded = None
        self._put(packed.image)
        _check(
            self._c.load_table(packed.snapshot, packed.seats, limits.STEPS // 2)
        )  # a margin, as the engines' caches differ
        self._loaded = packed

    def play(
        self, seed: int, numbers: range, most_decisions: int, is_training: bool = False, patience: int = PATIENCE
    ) -> Iterator[array[int]]:
        """Play the games with these numbers. Yields their rows at each pause, and once they are full."""
        rows = array("q", [0]) * (self._width * len(numbers))
        series = _Series(
            seed, numbers.start, numbers.step, len(numbers), most_decisions, is_training, rows.buffer_info()[0]
        )
        while series.played < series.count:
            self._c.play_series(byref(series), patience)
            yield rows

    def rows(self, seed: int, numbers: range, most_decisions: int, is_training: bool = False) -> array[int]:
        *_, rows = self.play(seed, numbers, most_decisions, is_training)
        return rows

    def columns(self, rows: array[int]) -> Columns:
        signals, *others = (rows[at :: self._width].tolist() for at in range(self._width))
        given_up, is_over = list[int](), [True] * len(signals)
        if signals.count(Signal.GAME_OVER.value) < len(signals):
            given_up = [at for at, signal in enumerate(signals) if signal == Signal.GIVEN_UP]
            is_over = [signal == Signal.GAME_OVER for signal in signals]
        winners, ending, capped, players_left, decisions, choices, *rest = others
        scores, measures = rest[: self._players], [*map(_with_nones, rest[self._players :])]
        return Columns(given_up, is_over, winners, ending, capped, players_left, decisions, choices, scores, measures)

    @contextmanager
    def attended_by(self, bystander: NativeOnlooker | NativeMeddler) -> Iterator[None]:
        """For the games that are played meanwhile, of which there must be no more than it has room for."""
        hook = getattr(self._c, bystander.HOOK)
        try:
            hook(byref(bystander))
            yield
        finally:
            hook(None)

    def imagine(self, packed: Packed, seed: int) -> None:
        """Rollouts then start from a sample of this table."""
        if self._loaded is not packed:
            self.load(packed)
        _check(self._c.imagine(packed.pools, seed))

    def roll_out(self, option: int, horizon: int, draws: array[float]) -> tuple[Result | None, int]:
        """How the game ends after the option with this index, and how many draws that took."""
        assert len(draws) > horizon
        drawn, signal = c_int64(), Signal.PAUSED
        while signal == Signal.PAUSED:
            signal = _check(self._c.roll_out(option, horizon, draws.buffer_info()[0], drawn, PATIENCE))
        if signal != Signal.GAME_OVER:
            return None, drawn.value
        winners, scores, ending, capped = self._heap[span(self._c.result_now())]
        result = Result(self._heap[span(winners)], self._heap[span(scores)], self._strings[ending], bool(capped))
        return result, drawn.value

    def marks(self) -> tuple[list[int], list[int]]:
        """Of the last game: a flag for each rule that fired, and for each face the seats whose moves named it."""
        return self._heap[span(self._c.rules_fired())], self._heap[span(self._c.cards_named())]

    def lessons(self) -> Lessons:
        """Of the last game, if it was played for training."""
        notes = (self._c.notes_taken(kind) for kind in range(3))
        return Lessons(*(array("i", ctypes.string_at(byref(each.contents, 8), 4 * each[0])) for each in notes))

    def table_now(self) -> dict[str, Any]:
        """The whole table as plain data, to compare the engines by."""
        own, *parts = self._heap[span(self._c.table_now())]
        *registers, chance = self._heap[span(own)][: len(tables.REGISTERS) + 1]
        names = (*tables.REGISTERS, "of_every_card", "zones", "counters", "stack")
        values = (value_of(word, self._heap) for word in (*registers, *parts))
        return {**dict(zip(names, values, strict=True)), "chance": chance % 2**64}


def _seat(policy: Policy | str, program: Program) -> object:
    if isinstance(policy, str):
        return program.entries["bot", policy]
    assert policy.weights.itemsize == 2 and len(policy.weights) == WEIGHTS
    return survey(program), policy.weights.buffer_info()[0], policy.sharpness, policy.whim


def _with_nones(column: list[Any]) -> list[int | None]:
    return [None if word == NONE else word for word in column] if NONE in column else column


def _check(signal: int) -> Signal:
    if signal == Signal.GIVEN_UP:
        raise GivenUp
    return Signal(signal)
