"""Who goes on from a round of an elimination, and to which table."""

from __future__ import annotations

from ...dsl.tournament import Stage
from .day import Day
from .pairing.bracket import bracket, snake


def tables(stage: Stage, day: Day, entrants: list[int]) -> list[list[int]]:
    """Only a first round has `entrants`."""
    if entrants:
        return bracket(entrants) if stage.table_size == 2 else snake(entrants, stage.table_size, stage.smallest_table)
    by_seed = day.rounds_of(stage.name)[0].entrants.index
    left = sorted(
        (each for each in going_on(stage, day, len(day.rounds)) if not day.players[each].dropped), key=by_seed
    )
    if stage.table_size > 2:
        return snake(left, stage.table_size, stage.smallest_table) if len(left) >= stage.smallest_table else []
    slots = [match.players for match in day.matches_in(len(day.rounds))]
    return [[each for each in left if each in slots[at] + slots[at + 1]] for at in range(0, len(slots), 2)]


def is_played_out(stage: Stage, day: Day) -> bool:
    is_final = len(day.matches_in(len(day.rounds))) == 1
    return is_final or not any(tables(stage, day, []))


def going_on(stage: Stage, day: Day, round: int) -> list[int]:
    """From a round of an elimination. Pods send on their winners, and then the next best until the tables are full."""
    matches, seeds = day.matches_in(round), day.rounds_of(stage.name)[0].entrants
    placed = [(match.place_of(each) or 0, seeds.index(each), each) for match in matches for each in match.players]
    if stage.table_size == 2:
        return [player for place, _, player in placed if place == 1]
    full = -(-len(matches) // stage.table_size) * stage.table_size
    return [player for _, _, player in sorted(placed)[: min(full, len(placed) - 1)]]
