"""Chance: SplitMix64 (Steele, Lea and Flood, 2014), and a Fisher-Yates shuffle. Records depend on every bit of this."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Protocol, TypeVar

from ...dsl import limits
from . import operation
from .faults import Fault
from .happenings import Rolled
from .table import Table

T = TypeVar("T")
_MASK = 2**64 - 1
_GAMMA = 0x9E3779B97F4A7C15
_LARGEST_BATCH = 2**58
GAME_STREAM, SAMPLE_STREAM, BOT_STREAM, SERIES_STREAM = range(4)


class Generator(Protocol):
    """Whatever holds a generator's state: a table, or a `Stream`."""

    chance: int


class Stream:
    """A generator of its own, for whatever must not disturb a game's."""

    def __init__(self, seed: int, *streams: int) -> None:
        self.chance = derive(seed, *streams)


def _mix(z: int) -> int:
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
    return z ^ z >> 31


def derive(seed: int, *streams: int) -> int:
    """An unrelated starting state for each path of streams under one seed."""
    state = seed & _MASK
    for stream in streams:
        state = _mix(state + (stream + 1) * _GAMMA & _MASK)
    return state


def next_word(generator: Generator) -> int:
    generator.chance = state = generator.chance + _GAMMA & _MASK
    return _mix(state)


def below(generator: Generator, bound: int) -> int:
    while (word := next_word(generator)) > _MASK - 2**64 % bound:  # the uneven tail would favour low results
        pass
    return word % bound


@lru_cache(maxsize=256)
def _batches(length: int) -> list[tuple[int, list[int]]]:
    """One draw serves several swaps: it is a number whose digits, in mixed bases, are their positions."""
    batches: list[tuple[int, list[int]]] = []
    for size in range(length, 1, -1):
        bound, sizes = batches.pop() if batches and batches[-1][0] * size <= _LARGEST_BATCH else (1, [])
        batches.append((bound * size, [*sizes, size]))
    return batches


def shuffle_list(generator: Generator, items: list[Any]) -> None:
    for bound, sizes in _batches(len(items)):
        digits = below(generator, bound)
        for size in sizes:
            other = digits % size
            digits //= size
            size -= 1
            items[other], items[size] = items[size], items[other]


@operation
def random(table: Generator, items: list[T]) -> T | None:
    return items[below(table, len(items))] if items else None


@operation
def random_few(table: Table, items: list[T], count: int) -> list[T]:
    rest = items[:]

    return [rest.pop(below(table, len(rest))) for _ in range(min(count, len(items)))]


@operation
def dice(table: Table, sides: int, count: int) -> int:
    if sides < 1 or count > limits.LIST_ITEMS or sides * count > limits.LARGEST_NUMBER:
        help = f"Roll at most {limits.LIST_ITEMS:,} dice, each with at least one side."
        raise Fault("run-time" if sides < 1 else "limit", f"{count}d{sides} cannot be rolled.", help)
    total, table.steps_left = 0, table.steps_left - count
    for _ in range(count):
        if not table.rolls or (table.covert and table.covert[1] is not None):
            table.rolls = table.rolls[1:]
            total += 1 + below(table, sides)
            continue
        fixed, *table.rolls = table.rolls
        if not 1 <= fixed <= sides:
            raise Fault("run-time", f"A d{sides} cannot roll the {fixed} in `rolls`.", "Check the order of the rolls.")
        total += fixed
    if table.trace:
        line = f"{count if count != 1 else ''}d{sides} rolls {total}"
        table.trace.say(table, Rolled(count, sides, total), line, seen=0 if table.covert else -1)
    return total


@operation
def begin_covert(table: Table) -> None:
    """Until `end_covert`, nobody sees what chance gives. In an imagined past, it gives something new."""
    imagined, *table.imagined = table.imagined or [None]
    table.covert, table.covert_rolls = [table.chance, imagined], table.covert_rolls + 1
    if imagined is not None:
        table.chance = imagined


@operation
def end_covert(table: Table) -> None:
    """The game's own chance goes on as if it had made those draws, so what is in plain sight comes out as it did."""
    assert table.covert is not None
    real, imagined = table.covert
    if imagined is not None:
        table.chance = real + table.chance - imagined & _MASK
    if table.watch:
        table.watch.seen = 0
    table.covert = None
