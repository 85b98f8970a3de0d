"""A round robin's next round, kept fair through drops and late entries."""

from __future__ import annotations

from collections import Counter

from ...dsl.tournament import Stage
from .day import Day, meetings
from .pairing.round_robin import cycles_played, round_robin


def tables(stage: Stage, day: Day, playing: list[int]) -> list[list[int]]:
    rounds, met = day.rounds_of(stage.name), meetings(day.matches_of(stage.name))
    cycles = cycles_played(playing, met) + 1
    if cycles > 1 and (owed := _owed_a_bye(stage, day, playing, cycles - 1)):
        return [[each] for each in owed]
    pairs = round_robin(rounds[0].entrants if rounds else playing, sorted(playing), met)
    seated = {each for pair in pairs for each in pair}
    return [*pairs, *([each] for each in _owed_a_bye(stage, day, playing, cycles) if each not in seated)]


def is_played_out(stage: Stage, day: Day, players: list[int]) -> bool:
    return cycles_played(players, meetings(day.matches_of(stage.name))) > 0 and not _owed_a_bye(stage, day, players, 1)


def make_room_for_latecomers(stage: Stage, day: Day, playing: list[int]) -> list[str]:
    """After a late entry, not everyone would get a bye in a round robin. So those that were given are taken back."""
    rounds = day.rounds_of(stage.name)
    late = [each for each in playing if rounds and each not in rounds[0].entrants]
    byes = [match for match in day.matches_of(stage.name) if match.is_bye] if late else []
    day.matches = [match for match in day.matches if match not in byes]
    if late:
        rounds[0].entrants += late
        rounds[0].has_latecomers = True
    return ["After a late entry, sitting out gives no points, so earlier byes no longer count."] * bool(byes)


def _owed_a_bye(stage: Stage, day: Day, playing: list[int], cycles: int) -> list[int]:
    """Those who would otherwise end so many cycles of a round robin with fewer rounds that score than it has."""
    played, rounds = day.matches_of(stage.name), day.rounds_of(stage.name)
    met, so_far = meetings(played), Counter(each for match in played for each in match.players)
    count = len(rounds[0].entrants if rounds else playing)
    allowed = cycles * (count - 1 + (count % 2 and not (rounds and rounds[0].has_latecomers)))

    def to_come(player: int) -> int:
        return sum(max(0, cycles - met[frozenset((player, other))]) for other in playing if other != player)

    return [each for each in playing if so_far[each] + to_come(each) < allowed]
