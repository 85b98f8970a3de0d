"""Players: their order, their losing and their winning."""

from __future__ import annotations

from dataclasses import dataclass

from .table import Fault, Table, operation


@dataclass(frozen=True)
class Result:
    winners: list[int]
    scores: list[int]
    ending: str  # the rule, event or phase that ended the game
    capped: bool  # by a limit on turns, rather than by the game's own ending


class GameOver(Exception):
    """Unwinds whatever was under way."""


@operation
def turn_order(table: Table) -> list[int]:
    return order_from(table, table.order[0])


@operation
def order_from(table: Table, first: int) -> list[int]:
    index = table.order.index(first) if +first in table.order else 0
    order = table.order[index:] + table.order[:index]
    return order if len(table.players) == table.machine.players else [each for each in order if each in table.players]


@operation
def next_(table: Table, player: int) -> int:
    order = order_from(table, player)
    return order[1 % len(order)] if order[:1] == [player] else order[0] if order else player


def turn_position(table: Table, player: int) -> int:
    """How many places after the active player someone sits."""
    order = table.order
    start = order.index(table.active) if table.active in order else 0
    return (order.index(player) - start) % len(order) if player in order else len(order) + player


@operation
def in_seat_order(table: Table, players: list[int]) -> list[int]:
    return sorted(set(players))


@operation
def assign_active(table: Table, player: int) -> None:
    table.active = +player


@operation
def assign_turn_order(table: Table, order: list[int]) -> None:
    if not order or len(set(order)) < len(order) or None in order:
        raise Fault("run-time", "A turn order names some players, each once.", "Check the list that is assigned.")
    table.order = order


@operation
def best_sides(table: Table, players: list[int], keys: list[int], highest: bool) -> list[int]:
    teams, totals = [table.machine.team(table, player) for player in players], dict[int, int]()
    for team, key in zip(teams, keys, strict=True):
        totals[team] = totals.get(team, 0) + key
    best = max(totals.values()) if highest else min(totals.values())
    if table.trace and len(totals) > 1:
        figures = ", ".join(f"seat {player}: {key}" for player, key in zip(players, keys, strict=True))
        table.trace.say(f"the {'highest' if highest else 'lowest'} wins, of {figures}")
    return [player for player, team in zip(players, teams, strict=True) if totals[team] == best]


@operation
def several_sides(table: Table, players: list[int]) -> bool:
    return len({table.machine.team(table, player) for player in players}) > 1


@operation
def declare(table: Table, word: int, players: list[int], capped: bool, ending: int) -> None:
    table.verdicts = [*table.verdicts, (table.machine.string(word), players, capped, table.machine.string(ending))]
    if not table.judging:
        judge(table)


@operation
def judge(table: Table) -> None:
    """Weigh together all that has been declared. Someone who both wins and loses has lost."""
    verdicts, table.verdicts = table.verdicts, []
    losers = [
        player for word, players, _, _ in verdicts if word == "lose" for player in players if player in table.players
    ]
    table.players = [player for player in table.players if player not in losers]
    for player in dict.fromkeys(losers) if table.trace else ():
        assert table.trace
        table.trace.say(f"seat {player} loses")
    wins = [
        verdict for verdict in verdicts if verdict[0] == "win" and any(each in table.players for each in verdict[1])
    ]
    draws = [verdict for verdict in verdicts if verdict[0] == "draw"]
    if wins:
        _finish(table, [player for verdict in wins for player in verdict[1] if player in table.players], *wins[0][2:])
    if losers and not several_sides(table, table.players):
        _finish(table, table.players, *next(verdict for verdict in verdicts if verdict[0] == "lose")[2:])
    if draws:
        _finish(table, [], *draws[0][2:])


def _finish(table: Table, winners: list[int], capped: bool, ending: str) -> None:
    machine, seats = table.machine, range(table.machine.players)
    teams = {machine.team(table, player) for player in winners}
    table.winners = [seat for seat in seats if machine.team(table, seat) in teams]
    if "finale" in machine.entries:
        _finale(table)
    table.result = Result(table.winners[:], [+machine.score(table, seat) for seat in seats], ending, capped)
    table.prompt, table.seat, table.options, table.stack, table.secret, table.picking = (
        machine.game_over,
        None,
        [],
        [],
        None,
        None,
    )
    raise GameOver


def _finale(table: Table) -> None:
    """Run the `after: game` triggers. They may move and count, but neither ask nor decide anything."""
    table.stack, table.judging, table.strict = [(table.machine.entries["finale"].shape, table.active)], True, False
    while table.stack:
        frame = table.stack.pop()
        if table.machine.resumes[frame[0]](table, frame):
            help = "Make the choice before the game ends."
            raise Fault("run-time", "Nobody can be asked after the game is over.", help, (table.prompt.origin,))
