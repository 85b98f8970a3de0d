"""Seeded elimination, at tables of two and in pods."""

from __future__ import annotations

from collections.abc import Sequence

from .pods import table_sizes


def bracket(seeds: Sequence[int]) -> list[list[int]]:
    """The first round, in an order in which each two neighbours' winners meet next. The best seeds get any byes."""
    order = [0]
    while len(order) < len(seeds):
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return [[seeds[seed] for seed in order[at : at + 2] if seed < len(seeds)] for at in range(0, len(order), 2)]


def snake(seeds: Sequence[int], size: int, smallest: int) -> list[list[int]]:
    """Pods of about equal strength: seeds are dealt along the tables and back. The best get any byes."""
    sizes = table_sizes(len(seeds), size, smallest)
    byes, tables = len(seeds) - sum(sizes), [list[int]() for _ in sizes]
    places = [at for row in range(size) for at in range(len(sizes))[:: -1 if row % 2 else 1] if row < sizes[at]]
    for at, player in zip(places, seeds[byes:], strict=True):
        tables[at].append(player)
    return [*tables, *([player] for player in seeds[:byes])]
