"""The commands in which bots play many games: `simulate`, `compare` and `sweep`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ...dsl.files import write_whole
from ...dsl.wording import counted, printable
from ...interpreter.api import EngineChoice, Game, engine_of
from ..lab.seats import BOTS
from ..view_words import full_title
from . import options
from .options import FILE, Command, Rules
from .output import check_outputs, notice, print_json, show_training

if TYPE_CHECKING:
    from ..lab.findings import Findings
    from ..lab.series import Series
    from ..lab.tally import Tally


@dataclass(frozen=True)
class Lab:
    """The options that `simulate`, `compare` and `sweep` share, and the steps that all three take."""

    players: int | None
    seed: int | None
    seats: str | None
    decks: tuple[str, ...]
    games: int
    fixed_decks: bool
    engine: EngineChoice
    jobs: int | None
    scheduler: str | None
    report: Path | None
    csv: Path | None
    as_json: bool

    def series(self, games: Sequence[Game], details: bool = False) -> list[Series]:
        from ..lab.engine_choice import on_engine
        from ..lab.series import series_of
        from ..workers import cores

        check_outputs(
            [self.csv, self.report], [*(file for game in games for file in engine_of(game).files()), *self.decks]
        )
        seats, made = options.fill_seats(games[0], self.players, self.seats or "random", BOTS, self.decks), []
        for game in games:
            series = series_of(game, seats, self.decks, self.seed or 0, not self.fixed_decks, details)
            made.append(on_engine(series, self.engine, self.games, self.jobs or cores(), show_training))
            options.show_notices(game)
        return made

    def play(self, series: Sequence[Series]) -> list[Tally]:
        from ..lab.dispatcher import play_all
        from ..lab.tally import Tally
        from ..workers import cores, stopping_like_ctrl_c

        totals = [Tally() for _ in series]
        try:
            bar = click.progressbar(length=self.games, file=sys.stderr, hidden=not sys.stderr.isatty(), show_pos=True)
            with stopping_like_ctrl_c(), bar:
                for totals in play_all(series, self.games, self.jobs or cores(), self.scheduler):
                    bar.update(totals[0].games - bar.pos)
        except KeyboardInterrupt:
            notice(f"Stopped after {counted(totals[0].games, 'game')}.")
        return totals

    def show(self, findings: Findings, tallies: Sequence[Tally]) -> None:
        from ..lab import report

        if self.as_json:
            print_json(report.as_json(findings))
        else:
            _print(findings)
        if self.csv:
            write_whole(self.csv, report.as_spreadsheet(findings).encode("utf-8-sig"))
        if self.report:
            write_whole(self.report, report.as_page(findings))
        if failure := next((tally.first_failure for tally in tallies if tally.first_failure), None):
            path = Path(f"failed-game-{self.seed or 0}-{failure.number}.json")
            click.echo(printable(f"{failure.message}\n"), err=True)
            write_whole(path, failure.record)
            click.echo(f"That was the first failure. To see it: goldenrule replay {path}", err=True)
            raise click.exceptions.Exit(1)


def _print(findings: Findings) -> None:
    click.secho(printable(findings.title), bold=True)
    click.echo(printable("\n".join(findings.facts)))
    for table in (table for table in findings.tables if not table.is_detail):
        rows = [table.header, *(row.cells for row in table.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        click.echo()
        for name, *cells in rows:
            line = "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
            click.secho(printable(line), bold=name == table.title)


def _takes_lab(command: Command) -> Command:
    @wraps(command)
    def gathered(rules: Rules, **others: Any) -> None:
        command(rules, Lab(**{name: others.pop(name) for name in Lab.__annotations__}), **others)

    return options.with_all(
        gathered,
        options.takes_rules,
        options.takes_table,
        click.option("--games", type=click.IntRange(min=1), default=1000, show_default=True, help="How many to play."),
        click.option("--fixed-decks", is_flag=True, help="Keep each deck in its seat. Otherwise they take turns."),
        options.engine_option,
        options.jobs_option,
        click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster."),
        click.option("--report", metavar="FILE", type=FILE, help="Write a page with plots."),
        click.option("--csv", metavar="FILE", type=FILE, help="Write every estimate as a spreadsheet."),
        options.json_option,
    )


@click.command()
@_takes_lab
@click.option(
    "--quick", is_flag=True, help="Do not count which rules and cards fire, which takes half of the time or more."
)
def simulate(rules: Rules, lab: Lab, quick: bool) -> None:
    """Let bots play many games, and show how they went."""
    from ..lab.findings import of_simulation

    game = rules.load()
    series = lab.series([game], details=not quick)
    tallies = lab.play(series)
    lab.show(of_simulation(game, series[0], tallies[0]), tallies)


def _compare(lab: Lab, runs: dict[str, Rules]) -> None:
    from ..lab.findings import of_comparison

    games = [rules.load() for rules in runs.values()]
    series = lab.series(games)
    tallies = lab.play(series)
    lab.show(of_comparison(full_title(games[0]), list(runs), series, tallies), tallies)


@click.command()
@_takes_lab
@click.option(
    "--variant", "variants", required=True, multiple=True, metavar="LAYER", help="A layer to try. Each is tried alone."
)
def compare(rules: Rules, lab: Lab, variants: tuple[str, ...]) -> None:
    """Play a game with and without a layer, on the same seeds, and say what it changes."""
    tried = {layer: replace(rules, layers=[*rules.layers, layer]) for layer in variants}
    _compare(lab, {"the baseline": rules, **tried})


@click.command()
@_takes_lab
@click.option(
    "--vary", required=True, metavar="NAME=A,B,C", help="A setting and its values. The first is the baseline."
)
def sweep(rules: Rules, lab: Lab, vary: str) -> None:
    """Play a game under each value of a setting, on the same seeds, and say what changes."""
    name, _, listed = (part.strip() for part in vary.partition("="))
    values = list(dict.fromkeys(value.strip() for value in listed.split(",")))
    if len(values) < 2 or not name or name in rules.settings:
        raise click.BadParameter("give a setting that --set does not, and at least two values.", param_hint="--vary")
    _compare(lab, {f"{name}={value}": replace(rules, settings={**rules.settings, name: value}) for value in values})
