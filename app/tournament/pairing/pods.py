"""Swiss rounds at tables of three or more."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations

from .swiss import Meetings

_REACH = 6  # tables, over which two players may change places


def table_sizes(count: int, size: int, smallest: int) -> list[int]:
    """Full tables where possible, and otherwise a player short. Anyone who is left over has a bye."""
    if count <= size:
        return [count] * (count >= smallest)
    tables = -(-count // size)
    if count // tables < max(smallest, min(3, size - 1)):
        return [size] * (count // size)
    return [count // tables + (at < count % tables) for at in range(tables)]


def pods(
    players: Sequence[int],
    points: Mapping[int, Fraction],
    met: Meetings,
    byes: Mapping[int, int],
    size: int,
    smallest: int,
) -> list[list[int]]:
    """Players sit in order of their points, and then change places while that leaves fewer who have met before."""
    ranked = sorted(players, key=lambda each: -points[each])
    sizes = table_sizes(len(ranked), size, smallest)
    resting = sorted(players, key=lambda each: (byes.get(each, 0), points[each]))[: len(ranked) - sum(sizes)]
    seated = iter([each for each in ranked if each not in resting])
    tables = [[next(seated) for _ in range(many)] for many in sizes]
    scores = sorted(set(points.values()))
    level = {each: scores.index(points[each]) for each in players}

    def cost(table: list[int]) -> tuple[int, int]:
        pairs = list(combinations(table, 2))
        return sum(met.get(frozenset(pair), 0) ** 2 for pair in pairs), sum(
            (level[a] - level[b]) ** 2 for a, b in pairs
        )

    def exchange(one: list[int], other: list[int]) -> bool:
        def total(ours: list[int], theirs: list[int]) -> tuple[int, ...]:
            return tuple(map(sum, zip(cost(ours), cost(theirs), strict=True)))

        ways = [
            ([*one[:i], b, *one[i + 1 :]], [*other[:j], a, *other[j + 1 :]])
            for i, a in enumerate(one)
            for j, b in enumerate(other)
        ]
        best = min(ways, key=lambda way: total(*way))
        is_better = total(*best) < total(one, other)
        if is_better:
            one[:], other[:] = best
        return is_better

    neighbours = [(one, other) for at, one in enumerate(tables) for other in tables[at + 1 : at + 1 + _REACH]]
    while sum(exchange(one, other) for one, other in neighbours if cost(one)[0] or cost(other)[0]):
        pass
    return [*tables, *([each] for each in resting)]
