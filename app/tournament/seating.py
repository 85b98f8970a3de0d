"""Mends the latest round's pairings by hand."""

from __future__ import annotations

from ...dsl.english.inflection import listed
from .day import Day, Match
from .event import Event
from .ledger import Told
from .lookup import PLAYERS, place_of, player_called, refusal, round_numbered
from .rounds import in_the_running, last_cut, repeats


def swap(event: Event, day: Day, one: str, other: str) -> Told:
    """Two players change places. One who had no place takes the other's, who has a bye or misses the cut."""
    round = round_numbered(day, None)
    is_cut = round is last_cut(event, day)
    a, b = _movable(event, day, [one, other], from_outside=is_cut)
    matches = [match for match in day.matches_in(round.number) if {a, b} & {*match.players}]
    if not matches:
        raise refusal("Neither has a place in this round.", "Seat them together instead.", f"round {round.number}")
    for match in matches:
        match.players = [b if each == a else a if each == b else each for each in match.players]
        match.banned, match.bid = [], None
    for player in (each for each in (a, b) if all(each not in match.players for match in matches)):
        if is_cut and player in round.entrants and (substitute := a + b - player) not in round.entrants:
            round.entrants[round.entrants.index(player)] = substitute
        else:
            _need_no_bracket(event, day)
            day.matches += [Match(round.number, [player])] * (not day.players[player].dropped)
    notes = repeats(event.stage(round.stage), day, matches)
    return Told(f"{day.name(a)} and {day.name(b)} change places in round {round.number}.", notes)


def seat(event: Event, day: Day, names: list[str]) -> Told:
    """At one table, or alone for a bye. Those who are left without an opponent play each other, or have a bye."""
    round, players = round_numbered(day, None), _movable(event, day, names)
    stage = event.stage(round.stage)
    _need_no_bracket(event, day)
    if len(players) > 1 and not stage.smallest_table <= len(players) <= stage.table_size:
        help = f"A table seats {stage.table_size}."
        raise refusal(f"{len(players)} players cannot share a table.", help, f"round {round.number}")
    touched = [match for match in day.matches_in(round.number) if {*players} & {*match.players}]
    rests = [[each for each in match.players if each not in players] for match in touched]
    kept = [rest for rest in rests if len(rest) >= stage.smallest_table]
    alone = [each for rest in rests if rest not in kept for each in rest if not day.players[each].dropped]
    joined = [alone] if stage.smallest_table <= len(alone) <= stage.table_size else [[each] for each in alone]
    made = [Match(round.number, table) for table in (players, *kept, *joined)]
    day.matches = [match for match in day.matches if all(match is not each for each in touched)]
    taken = {match.table for match in day.matches_in(round.number)}
    free = (table for table in range(1, len(day.players) + 1) if table not in taken)
    for match in (match for match in made if match.is_open):
        match.table = next(free)
    day.matches += made
    return Told(" ".join(_told(day, match) for match in made), repeats(stage, day, made))


def _told(day: Day, match: Match) -> str:
    names = listed(day.names(match.players))
    return f"{names} has a bye." if match.is_bye else f"{names} play at table {match.table}."


def _movable(event: Event, day: Day, names: list[str], from_outside: bool = False) -> list[int]:
    players, matches = [player_called(day, name) for name in names], day.matches_in(round_numbered(day, None).number)
    if len(set(players)) < len(players):
        raise refusal("One player is named twice.", "Name each once.", PLAYERS, "duplicate")
    for player in players:
        match = next((match for match in matches if player in match.players), None)
        if match and match.has_begun:
            message = f"{day.name(player)} already has a result in this round."
            raise refusal(message, "Clear that table's result first.", place_of(match), "conflict")
        if not match and day.players[player].dropped:
            raise refusal(f"{day.name(player)} has dropped.", "Let them rejoin first.", PLAYERS, "conflict")
        if not (match or from_outside or player in in_the_running(event, day)):
            help = "In the first round after a cut, they can be swapped for someone who did."
            raise refusal(f"{day.name(player)} did not make the cut.", help, PLAYERS, "conflict")
    return players


def _need_no_bracket(event: Event, day: Day) -> None:
    if event.stage(day.rounds[-1].stage).pairing == "elimination":
        help = "Swap two of the players who are in it."
        raise refusal("An elimination round has a fixed set of places.", help, f"round {len(day.rounds)}", "conflict")
