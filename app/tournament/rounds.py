"""Takes a day from round to round: which stage comes next, who is still in it, and how it is paired."""

from __future__ import annotations

from fractions import Fraction

from ...dsl.diagnostics import RuleError
from ...dsl.english.inflection import listed
from ...dsl.tournament import Stage
from ...dsl.wording import counted
from ...interpreter.api import chance
from . import eliminations, round_robins
from .day import Day, Match, Round, byes_in, meetings
from .event import Event
from .ledger import Told
from .lookup import PLAYERS, refusal, round_numbered
from .pairing.pods import pods
from .pairing.swiss import swiss
from .standings import Standing, standings

_MOST_LISTED = 12


def pair(event: Event, day: Day, seed: int | None = None, at: str | None = None) -> Told:
    _need_every_result(day)
    stage = next_stage(event, day)
    if stage is None:
        raise _why_not(event, day)
    if seed is not None and not day.rounds:
        day.seed = seed
    round = Round(len(day.rounds) + 1, stage.name, [], day.seed if seed is None else seed, at=at)
    field, lots = in_the_running(event, day), chance.Stream(round.seed, round.number)
    points = {row.player: row.points for row in standings(event.plan, day) if row.player in field}
    if not day.rounds_of(stage.name):
        round.entrants = _cut(stage, day, list(points))
        points = {player: points[player] for player in round.entrants}
    notes = round_robins.make_room_for_latecomers(stage, day, list(points)) if stage.pairing == "round robin" else []
    tables = _tables(stage, day, round, points, lots)
    in_the_hat = [each.name for each in event.plan.scoring.awards if each.drawn]
    chance.shuffle_list(lots, in_the_hat)
    round.drawn = sorted(in_the_hat[: event.plan.scoring.drawn_each_round])
    day.rounds.append(round)
    matches = [Match(round.number, table) for table in tables]
    for table, match in enumerate((match for match in matches if match.is_open), 1):
        match.table = table
    notes += repeats(stage, day, matches) if stage.pairing == "swiss" else ()
    day.matches += matches
    return Told(f"Paired round {round.number}.", tuple(notes))


def _tables(stage: Stage, day: Day, round: Round, points: dict[int, Fraction], lots: chance.Stream) -> list[list[int]]:
    """`points` are those of the round's players, in the order of the standings."""
    if stage.pairing == "elimination":
        return eliminations.tables(stage, day, round.entrants)
    if stage.pairing == "round robin":
        tables = round_robins.tables(stage, day, list(points))
    else:
        chance.shuffle_list(lots, drawn := sorted(points))
        met, byes = meetings(day.matches), byes_in(day.matches)
        tables = (
            swiss(drawn, points, met, byes, stage.nearest_scores)
            if stage.table_size == 2
            else pods(drawn, points, met, byes, stage.table_size, stage.smallest_table)
        )
    rank = {player: place for place, player in enumerate(points)}.__getitem__
    return sorted((sorted(table, key=rank) for table in tables), key=lambda table: rank(table[0]))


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
        champion = winner_words(day, standings(event.plan, day))
        return refusal(f"The tournament is over. {champion}", help, "the rounds", "conflict")
    message = f"A round needs at least {event.plan.stages[0].smallest_table} players."
    return refusal(message, "Register some more.", PLAYERS, "conflict")


def is_over(event: Event, day: Day) -> bool:
    return bool(day.rounds) and not any(match.is_open for match in day.matches) and next_stage(event, day) is None


def winner_words(day: Day, ranked: list[Standing]) -> str:
    return f"The champion is {day.name(ranked[0].player)}."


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
        return eliminations.is_played_out(stage, day)
    if len(players) < stage.smallest_table:
        return True
    if planned := planned_rounds(stage, day):
        return len(day.rounds_of(stage.name)) >= planned
    return round_robins.is_played_out(stage, day, players)


def repeats(stage: Stage, day: Day, matches: list[Match]) -> tuple[str, ...]:
    """The rematches and second byes among these matches of the latest round. Pods cannot help meeting again."""
    earlier = [match for match in day.matches if match.round < len(day.rounds)]
    met, byes = meetings(earlier), byes_in(earlier)
    again = (match for match in matches if stage.table_size == 2 and frozenset(match.players) in met)
    return (
        *(f"{listed(day.names(match.players))} have met before." for match in again),
        *(f"{day.name(player)} has had a bye before." for player in byes_in(matches) if player in byes),
    )
