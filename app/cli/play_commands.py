"""The `play` and `replay` commands."""

from __future__ import annotations

import secrets
from pathlib import Path

import click

from ...dsl import limits
from ...dsl.wording import printable
from ...interpreter.api import GameError, Inspector, State, engine_of, log_of, replay_file
from ..lab.bots import BOTS, make_bot
from ..publish.rulebook import fingerprint
from ..view_words import full_title, result_lines
from .options import FILE, PATH, Rules, fill_seats, seats_option, show_notices, takes_rules, takes_table
from .output import check_outputs, notice

HUMAN = "human"
_record_option = click.option("--record", type=FILE, help="Save the game here as it goes.")


@click.command()
@takes_rules
@takes_table
@_record_option
def play(
    rules: Rules, players: int | None, seed: int | None, seats: str | None, decks: tuple[str, ...], record: Path | None
) -> None:
    """Play in the terminal. By default you take seat 0, against random bots."""
    game = rules.load()
    stamp = fingerprint(game)
    check_outputs([record], [*engine_of(game).files(), *decks])
    if seats is None:
        players = (len(decks) if len(decks) in game.players else game.default_players) if players is None else players
        seats = f"{HUMAN},random" if players > 1 else HUMAN
    seated = fill_seats(game, players, seats, [HUMAN, *BOTS], decks)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    state = game.start(len(seated), seed, decks, log=True)
    show_notices(game)
    notice(f"{full_title(game)}, rules {stamp}, seed {seed}")
    sit(state, seated, record)


@click.command()
@click.argument("file", type=PATH)
@click.option("--resume", is_flag=True, help="Play on from where the record stops.")
@click.option("--seat", type=click.IntRange(0, limits.PLAYERS), help="Show only what this seat saw.")
@seats_option
@_record_option
def replay(file: Path, resume: bool, seat: int | None, seats: str | None, record: Path | None) -> None:
    """Show a recorded game, or play on from it."""
    if (seats or record) and not resume:
        raise click.UsageError("--seats and --record go with --resume.")
    check_outputs([record], [])  # a record may grow in place
    try:
        state = replay_file(file)
    except GameError as failure:
        if log := log_of(failure, seat):
            click.echo(printable("\n".join(log)))
        raise
    if seat is not None and seat not in range(state.players):
        raise click.BadParameter(f"seats run from 0 to {state.players - 1}.", param_hint="--seat")
    if resume:
        default = ",".join(HUMAN if each == (seat or 0) else "random" for each in range(state.players))
        sit(state, fill_seats(state.game, state.players, seats or default, [HUMAN, *BOTS]), record)
        return
    unfinished = f"Unfinished: seat {state.to_act} is to act. `--resume` plays on."
    ending = result_lines(state.result) if state.result else [unfinished]
    click.echo(printable("\n".join([*state.log(seat), *ending])))


def sit(state: State, seated: list[str], record: Path | None) -> State:
    """Returns the game as it was left."""
    from .terminal_game import TerminalGame

    bots = {
        seat: make_bot(name, Inspector(state).opening.seed, seat) for seat, name in enumerate(seated) if name != HUMAN
    }
    return TerminalGame(state, bots, record).run()
