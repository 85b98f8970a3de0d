"""Takes a day from round to round: which stage comes next, who is still in it, and how it is paired."""

from __future__ import annotations

from collections import Counter
from itertools import combinations

from ...dsl.diagnostics import RuleError
from ...dsl.english.inflection import listed
from ...dsl.tournament import Stage
from ...dsl.wording import counted
from ...interpreter.api import chance
from .day import Day, Match, Round
from .event import Event
from .ledger import Told
from .lookup import PLAYERS, refusal, round_numbered
from .pairing.bracket import bracket, snake
from .pairing.pods import pods
from .pairing.round_robin import cycles_played, round_robin
from .pairing.swiss import swiss
from .standings import standings

_MOST_LISTED = 12


def pair(event: Event, day: Day, seed: int | None = None, at: str | None = None) -> Told:
    _need_every_result(day)
    stage = next_stage(event, day)
    if stage is None:
        raise _why_not(event, day)
    if seed is not None and not day.rounds:
        day.seed = seed
    ranked = standings(event.plan, day)
    order, number = [row.player for row in ranked], len(day.rounds) + 1
    round = Round(number, stage.name, [], day.seed if seed is None else seed, at=at)
    lots, field = chance.Stream(round.seed, number), in_the_running(event, day)
    playing = [each for each in order if each in field]
    notes: list[str] = []
    if not day.rounds_of(stage.name):
        playing = round.entrants = _cut(stage, day, playing)
    if stage.pairing == "elimination":
        tables = _elimination(stage, day, round.entrants)
    else:
        if stage.pairing == "round robin":
            notes += _make_room_for_latecomers(stage, day, playing)
            tables = _round_robin(stage, day, playing)
        else:
            chance.shuffle_list(lots, drawn := sorted(playing))
            points, met, byes = {row.player: row.points for row in ranked}, meetings(day.matches), byes_in(day.matches)
            tables = (
                swiss(drawn, points, met, byes, stage.nearest_scores)
                if stage.table_size == 2
                else pods(drawn, points, met, byes, stage.table_size, stage.smallest_table)
            )
        rank = {player: place for place, player in enumerate(order)}.__getitem__
        tables = sorted((sorted(table, key=rank) for table in tables), key=lambda table: rank(table[0]))
    in_the_hat = [each.name for each in event.plan.scoring.awards if each.drawn]
    chance.shuffle_list(lots, in_the_hat)
    round.drawn = sorted(in_the_hat[: event.plan.scoring.drawn_each_round])
    day.rounds.append(round)
    matches = [Match(number, table) for table in tables]
    for table, match in enumerate((match for match in matches if match.is_open), 1):
        match.table = table
    notes += repeats(stage, day, matches) if stage.pairing == "swiss" else ()
    day.matches += matches
    return Told(f"Paired round {number}.", tuple(notes))


def _cut(stage: Stage, day: Day, ranked: list[int]) -> list[int]:
    if not day.rounds and len(ranked) > (stage.players or len(ranked)):
        message = f"{stage.title} is for {stage.players} players, and {len(ranked)} have registered."
        raise refusal(message, "Remove its `players`, or put a stage before it to make the cut.", PLAYERS, "conflict")
    return ranked[: stage.players]


def unpair(day: Day) -> Told:
    round = round_numbered(day, None)
    results = sum(match.has_begun for match in day.matches_in(round.number))
    grants = sum(each.round == round.number for each in day.grants)
    day.matches = [match for match in day.matches if match.round != round.number]
    day.grants = [each for each in day.grants if each.round != round.number]
    day.rounds.pop()
    lost = [counted(many, what) for many, what in ((results, "result"), (grants, "award")) if many]
    return Told(f"Took back round {round.number}{f', with {listed(lost)}' if lost else ''}.")


def _need_every_result(day: Day) -> None:
    for number in sorted({match.round for match in day.matches if match.is_open}):
        waiting = [str(match.table) for match in day.matches_in(number) if match.is_open]
        more = [f"{len(waiting) - _MOST_LISTED} more"] * (len(waiting) > _MOST_LISTED)
        tables = f"table{'s' * (len(waiting) > 1)} {listed(waiting[:_MOST_LISTED] + more)}"
        message = f"Round {number} still needs a result from {tables}."
        raise refusal(message, "Enter every result before the next round.", f"round {number}", "conflict")


def _why_not(event: Event, day: Day) -> RuleError:
    if day.rounds:
        help = "To play on, add a stage to the event, or a round to its last stage."
        return refusal(f"The tournament is over. {winner_words(event, day)}", help, "the rounds", "conflict")
    message = f"A round needs at least {event.plan.stages[0].smallest_table} players."
    return refusal(message, "Register some more.", PLAYERS, "conflict")


def is_over(event: Event, day: Day) -> bool:
    return bool(day.rounds) and not any(match.is_open for match in day.matches) and next_stage(event, day) is None


def winner_words(event: Event, day: Day) -> str:
    return f"The champion is {day.name(standings(event.plan, day)[0].player)}."


def next_stage(event: Event, day: Day) -> Stage | None:
    """That of the next round, once this one is over."""
    stages, field = event.plan.stages, in_the_running(event, day)
    if not day.rounds:
        return stages[0] if len(field) >= stages[0].smallest_table else None
    stage = event.stage(day.rounds[-1].stage)
    if not _is_played_out(stage, day, sorted(field)):
        return stage
    return next((each for each in stages[stages.index(stage) + 1 :][:1] if len(field) >= each.smallest_table), None)


def last_cut(event: Event, day: Day) -> Round | None:
    """The round that began the latest stage which nobody else can join."""
    stages = ((each, event.stage(each.stage)) for each in reversed(day.rounds) if each.entrants)
    return next((round for round, stage in stages if stage.players or stage.pairing == "elimination"), None)


def in_the_running(event: Event, day: Day) -> set[int]:
    cut = last_cut(event, day)
    return {each for each in (cut.entrants if cut else range(len(day.players))) if not day.players[each].dropped}


def planned_rounds(stage: Stage, day: Day) -> int | None:
    """None where that shows only as the stage goes on. Swiss needs enough to leave one player unbeaten."""
    if stage.rounds or stage.pairing != "swiss":
        return stage.rounds
    return max(1, (len(day.rounds_of(stage.name)[0].entrants) - 1).bit_length() - (stage.table_size > 2))


def _is_played_out(stage: Stage, day: Day, players: list[int]) -> bool:
    if stage.pairing == "elimination":
        is_final = len(day.matches_in(len(day.rounds))) == 1
        return is_final or not any(table for table in _elimination(stage, day, []))
    if len(players) < stage.smallest_table:
        return True
    if planned := planned_rounds(stage, day):
        return len(day.rounds_of(stage.name)) >= planned
    return cycles_played(players, meetings(_matches_of(stage, day))) > 0 and not _owed_a_bye(stage, day, players, 1)


def _matches_of(stage: Stage, day: Day) -> list[Match]:
    return [match for match in day.matches if day.rounds[match.round - 1].stage == stage.name]


def meetings(matches: list[Match]) -> Counter[frozenset[int]]:
    return Counter(frozenset(pair) for match in matches for pair in combinations(match.players, 2))


def byes_in(matches: list[Match]) -> Counter[int]:
    return Counter(match.players[0] for match in matches if match.is_bye)


def repeats(stage: Stage, day: Day, matches: list[Match]) -> tuple[str, ...]:
    """The rematches and second byes among these matches of the latest round. Pods cannot help meeting again."""
    earlier = [match for match in day.matches if match.round < len(day.rounds)]
    met, byes = meetings(earlier), byes_in(earlier)
    again = (match for match in matches if stage.table_size == 2 and frozenset(match.players) in met)
    return (
        *(f"{listed(day.names(match.players))} have met before." for match in again),
        *(f"{day.name(player)} has had a bye before." for player in byes_in(matches) if player in byes),
    )


def _make_room_for_latecomers(stage: Stage, day: Day, playing: list[int]) -> list[str]:
    """After a late entry, not everyone would get a bye in a round robin. So those that were given are taken back."""
    rounds = day.rounds_of(stage.name)
    late = [each for each in playing if rounds and each not in rounds[0].entrants]
    byes = [match for match in _matches_of(stage, day) if match.is_bye] if late else []
    day.matches = [match for match in day.matches if match not in byes]
    if late:
        rounds[0].entrants += late
        rounds[0].has_latecomers = True
    return ["After a late entry, sitting out gives no points, so earlier byes no longer count."] * bool(byes)


def _round_robin(stage: Stage, day: Day, playing: list[int]) -> list[list[int]]:
    rounds, met = day.rounds_of(stage.name), meetings(_matches_of(stage, day))
    cycles = cycles_played(playing, met) + 1
    if cycles > 1 and (owed := _owed_a_bye(stage, day, playing, cycles - 1)):
        return [[each] for each in owed]
    tables = round_robin(rounds[0].entrants if rounds else playing, sorted(playing), met)
    seated = {each for table in tables for each in table}
    return [*tables, *([each] for each in _owed_a_bye(stage, day, playing, cycles) if each not in seated)]


def _owed_a_bye(stage: Stage, day: Day, playing: list[int], cycles: int) -> list[int]:
    """Those who would otherwise end so many cycles of a round robin with fewer rounds that score than it has."""
    played, rounds = _matches_of(stage, day), day.rounds_of(stage.name)
    met, so_far = meetings(played), Counter(each for match in played for each in match.players)
    count = len(rounds[0].entrants if rounds else playing)
    allowed = cycles * (count - 1 + (count % 2 and not (rounds and rounds[0].has_latecomers)))

    def to_come(player: int) -> int:
        return sum(max(0, cycles - met[frozenset((player, other))]) for other in playing if other != player)

    return [each for each in playing if so_far[each] + to_come(each) < allowed]


def _elimination(stage: Stage, day: Day, entrants: list[int]) -> list[list[int]]:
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


def going_on(stage: Stage, day: Day, round: int) -> list[int]:
    """From a round of an elimination. Pods send on their winners, and then the next best until the tables are full."""
    matches, seeds = day.matches_in(round), day.rounds_of(stage.name)[0].entrants
    placed = [(match.place_of(each) or 0, seeds.index(each), each) for match in matches for each in match.players]
    if stage.table_size == 2:
        return [player for place, _, player in placed if place == 1]
    full = -(-len(matches) // stage.table_size) * stage.table_size
    return [player for _, _, player in sorted(placed)[: min(full, len(placed) - 1)]]
