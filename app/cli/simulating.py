"""The `simulate` command."""

from __future__ import annotations

import sys

import click

from ..lab.bots import BOTS
from ..lab.simulation import Summary, play_games
from .options import Rules, fill_seats, json_option, show_notices, takes_rules, takes_table
from .output import counted, notice, print_diagnostics, print_json, printable


@click.command()
@takes_rules
@takes_table
@click.option("--games", "count", type=click.IntRange(min=1), default=1000, show_default=True, help="How many to play.")
@json_option
def simulate(
    rules: Rules,
    players: int | None,
    seed: int | None,
    seats: str | None,
    decks: tuple[str, ...],
    count: int,
    as_json: bool,
) -> None:
    """Let bots play many games, and show how they went."""
    game = rules.load()
    seated = fill_seats(game, players, seats or "random", list(BOTS), decks)
    summary, games = Summary(len(seated)), play_games(game, count, seed or 0, seated, decks)
    try:
        with click.progressbar(games, count, file=sys.stderr, hidden=not sys.stderr.isatty(), show_pos=True) as shown:
            for played in shown:
                summary.add(played)
    except KeyboardInterrupt:
        notice(f"Stopped after {counted(summary.games, 'game')}.")
    show_notices(game)
    if as_json:
        print_json(summary.as_json())
    else:
        _print(summary, seated)
    if (failed := summary.first_failure) and failed.error:
        again = f"--players {len(seated)} --seats {','.join(seated)} --seed {failed.seed}"
        notice(f"The first failure follows. To see that game, use `play` with {again}")
        print_diagnostics(failed.error.diagnostics, err=True)
        raise click.exceptions.Exit(1)


def _print(summary: Summary, seated: list[str]) -> None:
    games = max(summary.games, 1)
    click.echo(f"{counted(summary.games, 'game')}, of {summary.decisions / games:,.1f} decisions on average")
    click.secho(f"{'seat':>4}  {'bot':<8}{'wins':>8}{'share':>8}{'mean score':>12}", bold=True)
    for seat, bot in enumerate(seated):
        wins = summary.wins[seat]
        click.echo(f"{seat:>4}  {bot:<8}{wins:>8,}{wins / games:>8.1%}{summary.mean_score(seat):>12.3f}")
    click.echo(f"{counted(summary.draws, 'draw')}, {summary.capped:,} capped, {counted(summary.errors, 'error')}")
    if summary.endings:
        click.echo(
            printable("Ended by " + ", ".join(f"{name} ({count:,})" for name, count in summary.endings.most_common()))
        )
