"""The commands for what happens at one table."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from pathlib import Path

import click

from ....dsl import limits
from ....dsl.wording import printable
from ....interpreter.api import Opening, State, engine_of, replay_file
from ...lab.seats import BOTS
from ...tournament import awards, desk, results
from ...tournament.day import Day, Match
from ...tournament.desk import read
from ...tournament.event import Event
from ...tournament.ledger import Told
from ...tournament.lookup import match_at
from ...tournament.records import enter_record
from ..options import FILE, PATH, fill_seats, json_option, seats_option
from ..output import check_outputs
from ..play_commands import HUMAN, sit
from .desk import change, round_option, takes_event, tell

_table_argument = click.argument("table", type=int)
_decks_option = click.option(
    "--deck", "decks", multiple=True, metavar="DECK", help="From a line-up: one for each player, in the table's order."
)


def _at_table(event: Event, table: int, number: int | None, *steps: Callable[[Day, Match], Told]) -> None:
    tell(desk.at_table(event, table, number, *steps))


@click.command(context_settings={"ignore_unknown_options": True})
@takes_event
@_table_argument
@click.argument("score", nargs=-1)
@click.option(
    "--record", "files", multiple=True, metavar="FILE", type=PATH, help="A game's record. Repeat it for several."
)
@click.option("--seat", "seated", multiple=True, metavar="NAME", help="The record's players, from the first seat on.")
@round_option
@json_option
def result(
    event: Event,
    table: int,
    score: tuple[str, ...],
    files: tuple[Path, ...],
    seated: tuple[str, ...],
    number: int | None,
    as_json: bool,
) -> None:
    """Enter or correct a match's result.

    SCORE is the games won by each player, the first-named first, and then any drawn: 2-1, or 1-1-1. It may also be
    `draw` or `double loss`, or for a pod or a single game, names in the order that they finished.
    """
    if not (score or files) or (seated and not files):
        raise click.UsageError("Give a score such as 2-1, or a game's record with --record.")
    steps = [_from_record(event, replay_file(file), seated) for file in files]
    by_hand = [lambda day, match: results.enter_score(event, day, match, score)] * bool(score)
    _at_table(event, table, number, *steps, *by_hand)


def _from_record(event: Event, played: State, seated: tuple[str, ...]) -> Callable[[Day, Match], Told]:
    return lambda day, match: enter_record(event, day, match, played, seated)


@click.command()
@takes_event
@_table_argument
@click.argument("winner", nargs=-1, required=True)
@_decks_option
@round_option
@json_option
def game(
    event: Event, table: int, winner: tuple[str, ...], decks: tuple[str, ...], number: int | None, as_json: bool
) -> None:
    """Enter one game of a match, and see how the next is played. WINNER is a name, or `draw`."""
    _at_table(event, table, number, lambda day, match: results.enter_game(event, day, match, winner, decks))


@click.command()
@takes_event
@_table_argument
@round_option
@json_option
def clear(event: Event, table: int, number: int | None, as_json: bool) -> None:
    """Remove a table's result and its games."""
    _at_table(event, table, number, lambda day, match: results.clear(event, day, match))


@click.command()
@takes_event
@_table_argument
@click.argument("owner")
@click.argument("deck")
@json_option
def ban(event: Event, table: int, owner: str, deck: str, as_json: bool) -> None:
    """Ban one deck of a player's line-up, for this match."""
    _at_table(event, table, None, lambda day, match: results.ban(event, day, match, owner, deck))


@click.command()
@takes_event
@_table_argument
@click.argument("name")
@click.argument("amount", type=click.IntRange(0, 1_000_000))
@round_option
@json_option
def bid(event: Event, table: int, name: str, amount: int, number: int | None, as_json: bool) -> None:
    """Enter the winning bid for a deck."""
    _at_table(event, table, number, lambda day, match: results.bid(event, day, match, name, amount))


@click.command(context_settings={"ignore_unknown_options": True})
@takes_event
@click.argument("name")
@click.argument("what", metavar="AWARD")
@click.option("--for", "why", default="", metavar="REASON", help="What a number of points is for.")
@click.option("--times", type=click.IntRange(1, 1000), default=1, help="How often it was earned.")
@click.option("--remove", is_flag=True, help="Take back an award, or the points given for this reason.")
@round_option
@json_option
def award(
    event: Event, name: str, what: str, why: str, times: int, remove: bool, number: int | None, as_json: bool
) -> None:
    """Give a player points. AWARD is one of the event's awards or drawbacks, or a number such as 2 or -1."""
    if remove:
        change(event, lambda day: awards.revoke(day, name, why or what, number))
    else:
        change(event, lambda day: awards.grant(event, day, name, what, why, times, number))


@click.command()
@takes_event
@_table_argument
@_decks_option
@seats_option
@click.option("--seed", type=click.IntRange(0, limits.LARGEST_NUMBER), help="The seed of chance.")
@click.option("--record", type=FILE, help="Save the game here as it goes.")
def play(
    event: Event, table: int, decks: tuple[str, ...], seats: str | None, seed: int | None, record: Path | None
) -> None:
    """Play a table's next game in the terminal. It has that table's decks and rules, and its result is entered."""
    day = read(event)
    match = match_at(day, table, None)
    due, names = results.upcoming(event, day, match), day.names(match.players)
    check_outputs([record], [*event.engine.files(), event.ledger.path])
    rules, typed = due.rules(due.seats), dict(zip(match.players, results.one_each(decks, day, match), strict=True))
    lists = [due.list_of(player, typed[player]) for player in due.seats] if engine_of(rules).rules.decks else []
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    seated, order = fill_seats(rules, len(names), seats or HUMAN, [HUMAN, *BOTS]), tuple(day.names(due.seats))
    click.echo(printable(" ".join([*(f"Seat {at} is {name}." for at, name in enumerate(order)), due.words()]).strip()))
    ended = sit(State.open(rules, Opening(len(names), seed, lists), traced=True), seated, record, order)
    if ended.result:
        _at_table(event, table, match.round, _from_record(event, ended, order))
