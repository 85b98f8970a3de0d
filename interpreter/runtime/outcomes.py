"""Players: their order, their losing and their winning."""

from __future__ import annotations

from dataclasses import dataclass

from .table import Fault, Record, Table, operation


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
    teams = [table.machine.team(table, player) for player in players]
    totals = dict.fromkeys(teams, 0)
    for index, team in enumerate(teams):
        totals[team] += keys[index]
    best = max(totals.values()) if highest else min(totals.values())
    if table.trace and len(totals) > 1:
        figures = ", ".join(f"seat {player}: {key}" for player, key in zip(players, keys, strict=True))
        table.trace.say(f"the {'highest' if highest else 'lowest'} wins, of {figures}")
    return [player for index, player in enumerate(players) if totals[teams[index]] == best]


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
    declared: dict[str, list[Record]] = {"win": [], "lose": [], "draw": []}
    for verdict in verdicts:
        declared[verdict[0]].append(verdict)
    losers = _lose(table, declared["lose"]) if declared["lose"] else []
    if wins := [verdict for verdict in declared["win"] if not set(verdict[1]).isdisjoint(table.players)]:
        _finish(table, [player for verdict in wins for player in verdict[1] if player in table.players], *wins[0][2:])
    if losers and not several_sides(table, table.players):
        _finish(table, table.players, *declared["lose"][0][2:])
    if declared["draw"]:
        _finish(table, [], *declared["draw"][0][2:])


def _lose(table: Table, verdicts: list[Record]) -> list[int]:
    """Returns those who had not lost already."""
    losers = [player for verdict in verdicts for player in verdict[1] if player in table.players]
    table.players = [player for player in table.players if player not in losers]
    if table.trace:
        for player in dict.fromkeys(losers):
            table.trace.say(f"seat {player} loses")
    return losers


def _finish(table: Table, winners: list[int], capped: bool, ending: str) -> None:
    machine, seats = table.machine, range(table.machine.players)
    teams = [machine.team(table, seat) for seat in seats]
    won = {teams[player] for player in winners}
    table.winners = [seat for seat in seats if teams[seat] in won]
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
