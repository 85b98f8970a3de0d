"""Finds which picks can still be completed into a set that will do."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ...dsl import limits
from .table import Fault, Table, operation

Test = Callable[..., bool]


class Finder:
    """Works on positions in the pool, and shows every test its set in the pool's order."""

    def __init__(self, table: Table, pool: list[Any], low: int, high: int, tests: tuple[Any, ...]) -> None:
        self._table = table
        self._pool = list(dict.fromkeys(pool))
        self._low, self._high = low, high
        self._valid: Test | None = tests[0] if tests else None
        self._possible: Test | None = tests[1] if tests else None
        self._around: tuple[Any, ...] = ({}, *tests[2:])  # first, what the tests remember between calls
        self._verdicts: dict[frozenset[int], bool] = {}
        self._steps = 0

    def positions(self, items: list[Any]) -> list[int]:
        return [self._pool.index(item) for item in items]

    def _items(self, positions: list[int]) -> list[Any]:
        return [*map(self._pool.__getitem__, sorted(positions))]

    def is_whole(self, picked: list[int]) -> bool:
        if self._valid is None or not self._low <= len(picked) <= self._high:
            return self._low <= len(picked) <= self._high
        key = frozenset(picked)
        if key not in self._verdicts:
            self._verdicts[key] = self._valid(self._table, self._items(picked), *self._around)
        return self._verdicts[key]

    def _count_step(self, rest: list[int]) -> None:
        self._steps += 1 + (len(rest) >> 6)
        if self._steps > limits.SEARCH_STEPS:
            help = "Narrow the list with `where`, or word `such that` with `count`, `sum`, `all`, `any` or `same`."
            raise Fault("limit", f"No set was found among the first {limits.SEARCH_STEPS:,} that were tried.", help)

    def _is_hopeful(self, picked: list[int], rest: list[int]) -> bool:
        self._count_step(rest)
        if len(picked) + len(rest) < self._low or len(picked) > self._high:
            return False
        try:
            return self._possible is None or self._possible(
                self._table, self._items(picked), self._items(picked + rest), *self._around
            )
        except (TypeError, ZeroDivisionError):  # a bound may read what no real set would: then nothing is known
            return True

    def _compatible(self, picked: list[int], rest: list[int]) -> list[int]:
        while self._possible:
            kept = [
                each for each in rest if self._is_hopeful([*picked, each], [other for other in rest if other != each])
            ]
            if len(kept) == len(rest):
                break
            rest = kept
        return rest

    def complete(self, picked: list[int], rest: list[int]) -> list[int] | None:
        """Some set that will do, made of `picked` and any of `rest`."""
        self._count_step(rest)
        if self._valid is None:
            whole = picked + rest[: max(self._low - len(picked), 0)]
            return whole if self.is_whole(whole) else None
        if self.is_whole(picked):
            return picked
        if len(picked) >= self._high or not self._is_hopeful(picked, rest):
            return None
        for position in rest:  # often one more will do
            if self.is_whole([*picked, position]):
                return [*picked, position]
        rest = self._compatible(picked, rest) if len(picked) + 1 < self._high else []
        for index, position in enumerate(rest):
            if (found := self.complete([*picked, position], rest[index + 1 :])) is not None:
                return found
        return None

    def others(self, picked: list[int]) -> list[int]:
        return [position for position in range(len(self._pool)) if position not in picked]

    def next_picks(self, picked: list[int]) -> list[Any]:
        rest, good = self.others(picked), set[int]()
        if self._valid is None:
            return self._items(rest) if len(picked) < self._high and len(self._pool) >= self._low else []
        rest = self._compatible(picked, rest) if len(picked) + 1 < self._high else rest
        for position in rest[:]:
            if position not in good:
                found = self.complete([*picked, position], [other for other in rest if other != position])
                good.update(found or ())
                if found is None:
                    rest.remove(position)
        return self._items([position for position in good if position not in picked])


@operation
def finder(table: Table, pool: list[Any], low: int, high: int, *tests: Any) -> Finder:
    return Finder(table, pool, low, high, tests)


@operation
def any_set(table: Table, finder: Finder) -> bool:
    return finder.complete([], finder.others([])) is not None


@operation
def next_picks(table: Table, finder: Finder, picked: list[Any]) -> list[Any]:
    return finder.next_picks(finder.positions(picked))


@operation
def is_whole(table: Table, finder: Finder, picked: list[Any]) -> bool:
    return finder.is_whole(finder.positions(picked))
