"""The `tournament rehearse` command."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import click

from ....dsl import limits
from ....interpreter.api import taught_bots
from ...lab.seats import BOTS, is_bot
from ...tournament import rehearsal
from ...tournament.desk import read
from ...tournament.event import Event
from ...tournament.forecast import forecast, forecast_sheets
from ...workers import cores, processes, stopping_like_ctrl_c
from ..options import PATH, jobs_option, json_option
from ..output import notice, print_json, show_training
from .desk import takes_event

_USUAL_FIELD = 8


@click.command()
@takes_event
@click.option(
    "--players", type=click.IntRange(2, limits.ENTRANTS), help="How many play.  [default: those registered, or 8]"
)
@click.option(
    "--deck", "decks", multiple=True, metavar="FILE", type=PATH, help="A deck to hand out. Repeat it for several."
)
@click.option(
    "--times", type=click.IntRange(1, 100_000), default=5, show_default=True, help="How often to play the event."
)
@click.option("--bot", default="random", show_default=True, help="The bot that plays every seat.")
@click.option("--pace", type=click.FloatRange(0.1, 600), default=10, show_default=True, help="Seconds for each choice.")
@click.option("--seed", type=int, default=0, help="The seed of chance.")
@jobs_option
@json_option
def rehearse(
    event: Event,
    players: int | None,
    decks: tuple[Path, ...],
    times: int,
    bot: str,
    pace: float,
    seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Let bots play the whole event. It shows how long it runs and which decks it favours, and stores nothing."""
    taught = taught_bots(event.game)
    if not is_bot(bot) and bot not in taught:
        raise click.BadParameter(f"choose from {', '.join([*BOTS, *taught])}.", param_hint="--bot")
    registered = [each for each in read(event).players if not each.dropped]
    count = players or (len(registered) if len(registered) >= event.plan.stages[0].smallest_table else _USUAL_FIELD)
    field, notes = rehearsal.field_of(event, registered, count, decks)
    for note in notes:
        notice(note)
    weights = rehearsal.weights_for(bot, event, field, show_training)
    plan, jobs = rehearsal.Rehearsal(event.file, field, bot, pace, seed, weights), min(jobs or cores(), times)
    if jobs == 1:
        runs = rehearsal.rehearse(plan, range(times))
    else:
        with stopping_like_ctrl_c(), processes(jobs) as pool:
            shares = (range(first, times, jobs) for first in range(jobs))
            runs = [run for share in pool.map(partial(rehearsal.rehearse, plan), shares) for run in share]
    found = forecast(event, plan, runs)
    if as_json:
        print_json(found)
    else:
        click.echo("\n\n".join(sheet.as_text() for sheet in forecast_sheets(event, plan, found)))
