"""The `play` and `replay` commands."""

from __future__ import annotations

import secrets
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from ...dsl import limits
from ...dsl.reading.folding import folded
from ...dsl.wording import counted, printable
from ...interpreter.api import EngineChoice, Game, GameError, Inspector, State, engine_of, log_of, replay_file
from ..lab.seats import BOTS, make_bot, weights_for
from ..publish.rulebook import fingerprint
from ..story.words import default_names
from ..view_words import full_title
from .chronicles import Chronicle, Log, Story, names_of
from .options import FILE, PATH, Rules, engine_option, fill_seats, seats_option, show_notices, takes_rules, takes_table
from .output import check_outputs, notice, show_training

HUMAN = "human"
_record_option = click.option("--record", type=FILE, help="Save the game here as it goes.")
_telling_option = click.option(
    "--story/--log",
    "as_story",
    default=None,
    help="Tell the game as a story, or print the engine's log.  [default: the log only if bots play into a pipe]",
)


@click.command()
@takes_rules
@takes_table
@_record_option
@click.option("--names", metavar="NAME,…", help="What the players are called.  [default: Red, Blue and so on]")
@_telling_option
@engine_option
def play(
    rules: Rules,
    players: int | None,
    seed: int | None,
    seats: str | None,
    decks: tuple[str, ...],
    record: Path | None,
    names: str | None,
    as_story: bool | None,
    engine: EngineChoice,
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
    if names is not None:
        state = State.open(game, Inspector(state).opening._replace(names=_names(names, game, len(seated))), traced=True)
    show_notices(game)
    notice(f"{full_title(game)}, rules {stamp}, seed {seed}")
    sit(state, seated, record, as_story=as_story, engine=engine)


def _names(written: str, game: Game, players: int) -> list[str]:
    """Seats that are given no name keep a colour."""
    given = [printable(" ".join(name.split())) for name in written.split(",")]
    if len(given) > players:
        raise click.BadParameter(f"that is {len(given)} names for {counted(players, 'player')}.", param_hint="--names")
    for seat, name in enumerate(given):
        if len(name) > limits.PLAYER_NAME_LENGTH:
            raise click.BadParameter(
                f"a name has at most {limits.PLAYER_NAME_LENGTH} characters.", param_hint="--names"
            )
        if name and folded(name) in map(folded, given[:seat]):
            raise click.BadParameter(f"two players are called {name}.", param_hint="--names")
    usual, taken = default_names(2 * players, game), {*map(folded, given)}
    spare = (name for name in usual[players:] if folded(name) not in taken)
    given += [""] * (players - len(given))
    return [name or (next(spare) if folded(own) in taken else own) for name, own in zip(given, usual, strict=False)]


@click.command()
@click.argument("file", type=PATH)
@click.option("--resume", is_flag=True, help="Play on from where the record stops.")
@click.option("--seat", type=click.IntRange(0, limits.PLAYERS), help="Show only what this seat saw.")
@seats_option
@_record_option
@_telling_option
def replay(
    file: Path, resume: bool, seat: int | None, seats: str | None, record: Path | None, as_story: bool | None
) -> None:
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
        sit(state, fill_seats(state.game, state.players, seats or default, [HUMAN, *BOTS]), record, as_story=as_story)
        return
    chronicle: Chronicle = Story(state, names_of(state)) if _tells_a_story(as_story, has_people=False) else Log()
    lines = [line.text for line in (*chronicle.lines(state, seat), *chronicle.ending(state, seat))]
    if state.to_act is not None:
        lines.append(f"Unfinished: {chronicle.who(state.to_act)} is to act. `--resume` plays on.")
    click.echo(printable("\n".join(lines)))


def _tells_a_story(as_story: bool | None, has_people: bool) -> bool:
    """What goes down a pipe with nobody playing is for a program, which reads the log."""
    return has_people or sys.stdout.isatty() if as_story is None else as_story


def sit(
    state: State,
    seated: list[str],
    record: Path | None,
    names: Sequence[str] = (),
    as_story: bool | None = None,
    engine: EngineChoice = "auto",
) -> State:
    """Returns the game as it was left."""
    from .terminal_game import TerminalGame

    def tell_of_training(done: int, total: int) -> None:
        show_notices(state.game)  # that there is no compiler is worth knowing before the wait
        show_training(done, total)

    seed, bots = Inspector(state).opening.seed, {}
    for seat, name in enumerate(seated):
        if name != HUMAN:
            bots[seat] = make_bot(name, seed, seat, engine, weights_for(name, state, engine, tell_of_training))
    as_log = not _tells_a_story(as_story, has_people=HUMAN in seated)
    takes_lone_steps = sys.stdin.isatty() if as_story is None else as_story  # a script has a line for each step
    state = TerminalGame(state, bots, record, names or names_of(state), as_log, takes_lone_steps).run()
    show_notices(state.game)  # that a bot could have been faster
    return state
