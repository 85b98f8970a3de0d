"""Finds the player, the round or the table that someone has typed, or says what they may have meant."""

from __future__ import annotations

from ...dsl.diagnostics import ErrorCode, RuleError, fault, nearest
from ...dsl.english.inflection import listed
from ...dsl.reading.folding import folded, spelling
from ...dsl.source import span_of
from .day import Day, Match, Round

PLAYERS = "the list of players"


def refusal(message: str, help: str, place: str, code: ErrorCode = "bad-value") -> RuleError:
    return fault(code, message, span_of(place), help)


def place_of(match: Match) -> str:
    return f"round {match.round}, table {match.table}"


def namesakes(day: Day, typed: str) -> list[int]:
    """Those whom a name could mean. Accents may be left out, unless that is another player's name."""
    for form in (spelling, folded):
        if found := [number for number, each in enumerate(day.players) if form(each.name) == form(typed)]:
            return found
    return []


def player_called(day: Day, typed: str) -> int:
    found, names = namesakes(day, typed), [each.name for each in day.players]
    if len(found) == 1:
        return found[0]
    holding = [name for name in names if set(folded(typed).split()) <= set(folded(name).split())]
    close = day.names(found) or holding[:3] or nearest(typed, names, 2)
    help = f"Did you mean {listed(close, 'or')}?" if close else "Check the list of players."
    raise refusal(f"No player is called “{typed[:100]}”.", help, PLAYERS, "unknown-name")


def player_at(day: Day, match: Match, typed: str) -> int:
    player = player_called(day, typed)
    if player not in match.players:
        help = f"Its players are {listed(day.names(match.players))}."
        raise refusal(f"{day.name(player)} is not at table {match.table}.", help, place_of(match))
    return player


def round_numbered(day: Day, number: int | None) -> Round:
    """With no number, the latest."""
    if not day.rounds:
        raise refusal("No round has been paired yet.", "Pair the first round.", "the rounds")
    if number is not None and not 1 <= number <= len(day.rounds):
        raise refusal(f"There is no round {number}.", f"The latest is round {len(day.rounds)}.", "the rounds")
    return day.rounds[-1 if number is None else number - 1]


def match_at(day: Day, table: int, round: int | None) -> Match:
    number = round_numbered(day, round).number
    tables = {match.table: match for match in day.matches_in(number) if match.table is not None}
    if table not in tables:
        help = f"Its tables are 1 to {max(tables)}." if len(tables) > 1 else "Look at the pairings."
        raise refusal(f"Round {number} has no table {table}.", help, f"round {number}", "unknown-name")
    return tables[table]
