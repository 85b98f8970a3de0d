"""Finds which picks can still be completed into a set that will do."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ...dsl import limits
from . import operation
from .faults import Fault, NoneUsed
from .table import Table

Test = Callable[..., bool]


class Finder:
    """One search. `valid` judges a whole set, which it is shown in the pool's order.

    The other two tests let a search give up early: `fits` says whether any set could hold some items, and `possible`
    whether one could that stays within a longer list.
    """

    __slots__ = ("_around", "_fits", "_high", "_low", "_pool", "_possible", "_steps", "_table", "_valid", "_verdicts")

    def __init__(self, table: Table, pool: list[Any], low: int, high: int, tests: tuple[Any, ...]) -> None:
        valid, fits, possible, *around = tests or (None, None, None)
        self._table = table
        self._pool = [*dict.fromkeys(pool)]
        self._low, self._high = low, high
        self._valid: Test | None = valid
        self._fits, self._possible = fits, possible
        self._around: tuple[Any, ...] = ({}, *around)  # first, what the tests remember between calls
        self._verdicts: dict[frozenset[Any], bool] = {}
        self._steps = 0

    def is_whole(self, picked: list[Any]) -> bool:
        if not self._low <= len(picked) <= self._high:
            return False
        if self._valid is None:
            return True
        verdict = self._verdicts.get(key := frozenset(picked))
        if verdict is None:
            in_order = [item for item in self._pool if item in key] if len(picked) > 1 else picked
            verdict = self._verdicts[key] = self._valid(self._table, in_order, *self._around)
        return verdict

    def _count_steps(self, tests: int, rest: list[Any]) -> None:
        self._steps += tests * (1 + (len(rest) >> 6))
        if self._steps > limits.SEARCH_STEPS:
            help = "Narrow the list with `where`, or word `such that` with `count`, `sum`, `all`, `any` or `same`."
            raise Fault("limit", f"No set was found among the first {limits.SEARCH_STEPS:,} that were tried.", help)

    def _allows(self, bound: Test | None, least: list[Any], most: list[Any]) -> bool:
        """A bound may read what no real set would, and then nothing is known."""
        try:
            return bound is None or bound(self._table, least, most, *self._around)
        except (NoneUsed, ZeroDivisionError):
            return True
        except Fault as fault:
            if fault.code != "run-time":
                raise
            return True

    def _is_hopeful(self, picked: list[Any], rest: list[Any]) -> bool:
        return len(picked) + len(rest) >= self._low and self._allows(self._possible, picked, picked + rest)

    def _fitting(self, picked: list[Any], rest: list[Any]) -> list[Any]:
        if self._fits is None:
            return rest
        self._count_steps(len(rest), [])
        return [item for item in rest if self._allows(self._fits, [*picked, item], rest)]

    def _compatible(self, picked: list[Any], rest: list[Any]) -> list[Any]:
        """Each item that is ruled out may rule out more."""
        while self._possible:
            self._count_steps(len(rest), rest)
            most = picked + rest
            kept = [item for item in rest if self._allows(self._possible, [*picked, item], most)]
            if len(kept) == len(rest):
                break
            rest = kept if self._is_hopeful(picked, kept) else []
        return rest

    def complete(self, picked: list[Any], rest: list[Any]) -> list[Any] | None:
        """Some set that will do, made of `picked` and any of `rest`."""
        self._count_steps(1 + (len(rest) >> 4), rest)
        if self._valid is None:
            whole = picked + rest[: max(self._low - len(picked), 0)]
            return whole if self.is_whole(whole) else None
        if self.is_whole(picked):
            return picked
        if len(picked) >= self._high or len(picked) + len(rest) < self._low:
            return None
        fitting = []
        for item in rest:  # often one more will do
            if self._allows(self._fits, longer := [*picked, item], rest):
                if self.is_whole(longer):
                    return longer
                fitting.append(item)
        if len(picked) + 1 == self._high or len(fitting) < 2 or not self._is_hopeful(picked, fitting):
            return None
        rest = self._compatible(picked, fitting)
        for index, item in enumerate(rest):
            if (found := self.complete([*picked, item], rest[index + 1 :])) is not None:
                return found
        return None

    def others(self, picked: list[Any]) -> list[Any]:
        return [item for item in self._pool if item not in picked] if picked else self._pool[:]

    def next_picks(self, picked: list[Any]) -> list[Any]:
        rest, good = self.others(picked), set[Any]()
        if self._valid is None:
            return rest if len(picked) < self._high and len(self._pool) >= self._low else []
        if len(picked) + 1 < self._high:
            rest = self._compatible(picked, self._fitting(picked, rest))
        for item in rest[:]:
            if item not in good:
                index = rest.index(item)
                found = self.complete([*picked, item], rest[:index] + rest[index + 1 :])
                good.update(found or ())
                if found is None:
                    del rest[index]
        return rest


@operation
def finder(table: Table, pool: list[Any], low: int, high: int, *tests: Any) -> Finder:
    """The three tests, if there are any, are followed by the variables that they read."""
    return Finder(table, pool, low, high, tests)


@operation
def any_set(table: Table, finder: Finder) -> bool:
    return finder.complete([], finder.others([])) is not None


@operation
def next_picks(table: Table, finder: Finder, picked: list[Any]) -> list[Any]:
    return finder.next_picks(picked)


@operation
def is_whole(table: Table, finder: Finder, picked: list[Any]) -> bool:
    return finder.is_whole(picked)
