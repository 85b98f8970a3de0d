"""Everyone plays everyone."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from .swiss import Meetings, cheapest_pairs

_NOBODY = -1


def circle(entrants: Sequence[int]) -> list[set[frozenset[int]]]:
    """The pairs of each round: one player keeps their seat, and the others move round by one."""
    fixed, *ring = [_NOBODY] * (len(entrants) % 2) + list(entrants)
    rounds = []
    for turn in range(len(ring)):
        seats = [fixed, *ring[turn:], *ring[:turn]]
        rounds.append({frozenset(pair) for pair in zip(seats, seats[::-1], strict=True) if _NOBODY not in pair})
    return rounds


def cycles_played(players: Sequence[int], met: Meetings) -> int:
    return min((met.get(frozenset(pair), 0) for pair in combinations(players, 2)), default=0)


def round_robin(entrants: Sequence[int], players: Sequence[int], met: Meetings) -> list[list[int]]:
    """Pairs of those `entrants` who still play. After a drop or a late entry, gaps in the circle are filled."""
    cycle = cycles_played(players, met)
    due = {pair for pair in map(frozenset, combinations(players, 2)) if met.get(pair, 0) == cycle}
    planned = max(circle(entrants), key=lambda pairs: len(pairs & due))

    def cost(a: int, b: int) -> int | None:
        pair = frozenset((players[a], players[b]))
        return int(pair not in planned) if pair in due else None

    return [[players[a], players[b]] for a, b in cheapest_pairs(len(players), cost)]
