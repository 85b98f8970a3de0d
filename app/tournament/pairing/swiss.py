"""Swiss pairing, as a maximum-weight matching."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations

import rustworkx

Meetings = Mapping[frozenset[int], int]


def cheapest_pairs(count: int, cost: Callable[[int, int], int | None]) -> list[tuple[int, int]]:
    """As many pairs of the numbers below `count` as can be made, at the least cost. A cost of None bars a pair."""
    costs = [(a, b, price) for a, b in combinations(range(count), 2) if (price := cost(a, b)) is not None]
    ceiling = 1 + max((price for _, _, price in costs), default=0)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from([(a, b, ceiling - price) for a, b, price in costs])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in pairs)


def swiss(
    players: Sequence[int],
    points: Mapping[int, Fraction],
    met: Meetings,
    byes: Mapping[int, int],
    nearest_scores: bool = False,
) -> list[list[int]]:
    """Pairs, and one player alone if their number is odd. The order of `players` settles a tie between pairings.

    Each aim outweighs all those after it: no rematch and no second bye; the bye for the lowest score; the fewest pairs
    of unequal scores; the smallest gaps between them. `nearest_scores` leaves out the third.
    """
    scores = sorted({points[each] for each in players})
    level = [scores.index(points[each]) for each in players]
    count, levels = len(players), len(scores)
    unequal = 0 if nearest_scores else count * levels**2
    high_bye = count * (unequal + levels**2)
    repeat = high_bye * (levels + 1)
    index = {player: at for at, player in enumerate(players)}
    rivals = ((sorted(map(index.__getitem__, pair)), times) for pair, times in met.items() if pair <= index.keys())
    repeats = {(a, b): times for (a, b), times in rivals}

    def cost(a: int, b: int) -> int:
        if b == count:
            return repeat * byes.get(players[a], 0) + high_bye * level[a]
        gap = level[a] - level[b]
        return repeat * repeats.get((a, b), 0) + (gap and unequal + gap * gap)

    return [[players[at] for at in pair if at < count] for pair in cheapest_pairs(count + count % 2, cost)]
