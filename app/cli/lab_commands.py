"""The commands in which bots play many games: `simulate`, `compare`, `sweep`, `strength` and `tune`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ...dsl.files import write_whole
from ...dsl.wording import counted, printable
from ...interpreter.api import EngineChoice, Game, engine_of
from ..lab.seats import BOTS, SKILLED
from . import options
from .lab_output import ProgressBars, print_findings
from .options import FILE, Command, Rules
from .output import as_typed, check_outputs, notice, print_json

if TYPE_CHECKING:
    from ..lab.findings import Findings
    from ..lab.knobs import Knob
    from ..lab.run import Run
    from ..lab.setup import Setup


@dataclass(frozen=True)
class Lab:
    """The options that the lab's commands share, and the steps that all of them take."""

    players: int | None
    seed: int | None
    seats: str
    decks: tuple[str, ...]
    games: int
    fixed_decks: bool
    engine: EngineChoice
    jobs: int | None
    scheduler: str | None
    report: Path | None
    csv: Path | None
    as_json: bool

    def study(
        self, study: Callable[[Setup, Run], Findings], games: Sequence[Game], quick: bool = True, skill: bool = False
    ) -> None:
        from ..lab.run import Run
        from ..lab.setup import Setup
        from ..workers import cores, stopping_like_ctrl_c

        inputs: list[str | Path] = [*(file for game in games for file in engine_of(game).files()), *self.decks]
        check_outputs([self.csv, self.report], inputs)
        seats = options.fill_seats(games[0], self.players, self.seats, BOTS, self.decks)
        setup = Setup(seats, self.decks, self.seed or 0, self.games, not self.fixed_decks, not quick)
        setup, jobs = replace(setup, skilled=SKILLED * skill, engine=self.engine), min(self.jobs or cores(), self.games)
        with stopping_like_ctrl_c(), ProgressBars() as bars, Run(jobs, self.scheduler, bars.show, notice) as run:
            findings = study(setup, run)
        if run.is_stopped:
            notice(f"Stopped after {counted(run.games, 'game')}.")
        self._show(findings)

    def _show(self, findings: Findings) -> None:
        from ..lab import report

        if self.as_json:
            print_json(report.as_json(findings))
        else:
            print_findings(findings)
        if self.csv:
            write_whole(self.csv, report.as_spreadsheet(findings).encode("utf-8-sig"))
        if self.report:
            write_whole(self.report, report.as_page(findings))
        if failure := findings.failure:
            path = Path(f"failed-game-{self.seed or 0}-{failure.number}.json")
            click.echo(printable(f"{failure.message}\n"), err=True)
            write_whole(path, failure.record)
            click.echo(f"That was the first failure. To see it: {as_typed('replay', path)}", err=True)
            raise click.exceptions.Exit(1)


def _takes_lab(
    command: Command, bot: str = "random", games: int = 1000, of_games: str = "How many to play."
) -> Command:
    @wraps(command)
    def gathered(rules: Rules, **others: Any) -> None:
        others["seats"] = others["seats"] or bot
        command(rules, Lab(**{name: others.pop(name) for name in Lab.__annotations__}), **others)

    return options.with_all(
        gathered,
        options.takes_rules,
        options.takes_table,
        click.option("--games", type=click.IntRange(min=1), default=games, show_default=True, help=of_games),
        click.option("--fixed-decks", is_flag=True, help="Keep each deck in its seat. Otherwise they take turns."),
        options.engine_option,
        options.jobs_option,
        click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster."),
        click.option("--report", metavar="FILE", type=FILE, help="Write a page with plots."),
        click.option("--csv", metavar="FILE", type=FILE, help="Write every estimate as a spreadsheet."),
        options.json_option,
    )


def _takes_depth(command: Command) -> Command:
    quick = "Do not watch for leads, or for which rules and cards are used. That takes half of the time or more."
    return options.with_all(
        command,
        click.option("--quick", is_flag=True, help=quick),
        click.option("--skill", is_flag=True, help="Also set a bot that has learnt the game against random ones."),
    )


def _vary_option(metavar: str, help: str) -> Callable[[Command], Command]:
    return click.option("--vary", required=True, metavar=metavar, help=f"A setting, or CARD.NUMBER, and {help}")


@click.command()
@_takes_lab
@_takes_depth
def simulate(rules: Rules, lab: Lab, quick: bool, skill: bool) -> None:
    """Let bots play many games, and show how they went."""
    from ..lab import simulation

    game = rules.load()
    lab.study(partial(simulation.simulate, game), [game], quick, skill)


@click.command()
@_takes_lab
@_takes_depth
@click.option(
    "--variant", "variants", required=True, multiple=True, metavar="LAYER", help="A layer to try. Each is tried alone."
)
def compare(rules: Rules, lab: Lab, variants: tuple[str, ...], quick: bool, skill: bool) -> None:
    """Play a game with and without a layer, on the same seeds, and say what it changes."""
    from ..lab import comparison

    game = rules.load()
    tried = {layer: replace(rules, layers=[*rules.layers, layer]).load() for layer in variants}
    lab.study(partial(comparison.compare, game, tried), [game, *tried.values()], quick, skill)


@click.command()
@_takes_lab
@_takes_depth
@_vary_option("NAME=A,B,C", "its values or a range such as 1..5. The first is the baseline.")
def sweep(rules: Rules, lab: Lab, vary: str, quick: bool, skill: bool) -> None:
    """Play a game under each value of a setting or a card's number, and say what changes."""
    from ..lab import comparison

    knob = _knob(rules, vary)
    lab.study(partial(comparison.sweep, knob), [knob.game], quick, skill)


@click.command()
@partial(_takes_lab, bot=SKILLED, games=2000, of_games="The most that one card is tried in.")
def strength(rules: Rules, lab: Lab) -> None:
    """Find which cards are too strong, by playing the same seeds with each card and without it."""
    from ..lab.card_strength import rank_cards

    game = rules.load()
    lab.study(partial(rank_cards, game), [game])


@click.command()
@partial(_takes_lab, games=2000, of_games="How many to play with each value.")
@_vary_option("NAME=LOW..HIGH", "the range to search.")
@click.option("--aim", required=True, metavar="WORDS", help='Such as "the first seat wins half".')
def tune(rules: Rules, lab: Lab, vary: str, aim: str) -> None:
    """Find the value of a setting or a card's number that meets an aim."""
    from ..lab import tuning

    knob = _knob(rules, vary)
    lab.study(partial(tuning.tune, knob, aim), [knob.game])


def _knob(rules: Rules, vary: str) -> Knob:
    from ..lab.knobs import is_well_formed, knob_of

    if not is_well_formed(vary) or vary.partition("=")[0].strip() in rules.settings:
        raise click.BadParameter("give a name that --set does not, and at least two values.", param_hint="--vary")
    return knob_of(rules.load(), vary)
