"""Players: their order, their losing and their winning."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ..program.shapes import SHAPE
from . import operation
from .faults import Fault
from .happenings import Lost, Ranked
from .table import Table


@dataclass(frozen=True)
class Result:
    """How a game ended."""

    winners: list[int]
    scores: list[int]
    ending: str  # the rule, event or phase that ended the game
    capped: bool  # by a limit on turns, rather than by the game's own ending


class _Verdict(NamedTuple):
    players: list[int]
    capped: bool
    ending: str


class GameOver(Exception):
    """Unwinds whatever was under way."""


@operation
def turn_order(table: Table) -> list[int]:
    return order_from(table, table.order[0])


@operation
def order_from(table: Table, first: int) -> list[int]:
    index = table.order.index(first) if first in table.order else 0
    order = table.order[index:] + table.order[:index]
    return order if len(table.players) == table.program.players else [each for each in order if each in table.players]


@operation
def next_(table: Table, player: int) -> int:
    order = order_from(table, player)
    return order[1 % len(order)] if order[:1] == [player] else order[0] if order else player


@operation
def with_losers(table: Table, players: list[int], first: int | None) -> list[int]:
    """`players`, with each loser where their turn would come in a round that begins at `first`."""
    seats, count = table.order[:], table.program.players
    losers = [seat for seat in range(count) if seat not in table.players]
    for loser in (each for each in losers if each not in seats):  # a new turn order has left them out
        seats.insert(seats.index(min(seats, key=lambda seat: (seat - loser) % count)), loser)
    start, merged = seats.index(first) if first in seats else 0, players[:]
    place = {seat: (index - start) % len(seats) for index, seat in enumerate(seats)}
    for loser in (each for each in losers if each not in players):
        later = (index for index, player in enumerate(merged) if place.get(player, 0) > place[loser])
        merged.insert(next(later, len(merged)), loser)
    return merged


def turn_position(table: Table, player: int) -> int:
    """How many places after the active player someone sits."""
    order = table.order
    start = order.index(table.active) if table.active in order else 0
    return (order.index(player) - start) % len(order) if player in order else len(order) + player


@operation
def set_turn_order(table: Table, order: list[int]) -> None:
    if not order or len(set(order)) < len(order) or None in order:
        raise Fault("run-time", "A turn order names some players, each once.", "Check the list that is assigned.")
    table.order = order


@operation
def best_sides(table: Table, players: list[int], keys: list[int], highest: bool) -> list[int]:
    teams = [table.machine.team(table, player) for player in players]
    totals = dict.fromkeys(teams, 0)
    for index, team in enumerate(teams):
        totals[team] += keys[index]
    best = max(totals.values()) if highest else min(totals.values())
    if table.trace and len(totals) > 1:
        figures = ", ".join(f"seat {player}: {key}" for player, key in zip(players, keys, strict=True))
        about = Ranked(dict(zip(players, keys, strict=True)), highest)
        table.trace.say(table, about, f"the {'highest' if highest else 'lowest'} wins, of {figures}")
    return [player for index, player in enumerate(players) if totals[teams[index]] == best]


@operation
def several_sides(table: Table, players: list[int]) -> bool:
    return len({table.machine.team(table, player) for player in players}) > 1


@operation
def declare(table: Table, word: int, players: list[int], capped: bool, ending: int) -> None:
    table.verdicts = [*table.verdicts, (table.program.strings[word], players, capped, table.program.strings[ending])]
    if not table.judging:
        judge(table)


@operation
def judge(table: Table) -> None:
    """Weigh together all that has been declared. Someone who both wins and loses has lost."""
    verdicts, table.verdicts = table.verdicts, []
    wins, losses, draws = (
        [_Verdict(*each) for said, *each in verdicts if said == word] for word in ("win", "lose", "draw")
    )
    losers = _lose(table, losses) if losses else []
    if wins := [verdict for verdict in wins if not set(verdict.players).isdisjoint(table.players)]:
        _finish(table, [player for verdict in wins for player in verdict.players if player in table.players], wins[0])
    if losers and not several_sides(table, table.players):
        _finish(table, table.players, losses[0])
    if draws:
        _finish(table, [], draws[0])


def _lose(table: Table, verdicts: list[_Verdict]) -> list[int]:
    """Returns those who had not lost already."""
    losers = [player for verdict in verdicts for player in verdict.players if player in table.players]
    table.players, table.placed = [player for player in table.players if player not in losers], {}
    if table.trace:
        for player in dict.fromkeys(losers):
            table.trace.say(table, Lost(player), f"seat {player} loses")
    return losers


def _finish(table: Table, winners: list[int], verdict: _Verdict) -> None:
    machine, seats = table.machine, range(table.program.players)
    teams = [machine.team(table, seat) for seat in seats]
    won = {teams[player] for player in winners}
    table.winners = [seat for seat in seats if teams[seat] in won]
    if "finale" in machine.points:
        _finale(table)
    scores = [int(machine.points["score"](table, seat)) for seat in seats]
    table.result = Result(table.winners[:], scores, verdict.ending, verdict.capped)
    table.prompt, table.options, table.stack = table.program.game_over, [], []
    table.seat = table.secret = table.picking = None
    raise GameOver


def _finale(table: Table) -> None:
    """Run the `after: game` triggers. They may move and count, but neither ask nor decide anything."""
    table.stack, table.judging, table.strict = [(table.program.entries["finale"], table.active)], True, False
    while table.stack:
        frame = table.stack.pop()
        if table.machine.resumes[frame[SHAPE]](table, frame):
            help = "Make the choice before the game ends."
            raise Fault("run-time", "Nobody can be asked after the game is over.", help, (table.prompt.origin,))
