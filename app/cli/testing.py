"""The `test` command."""

from __future__ import annotations

from typing import Any

import click

from ..results import counted
from ..scenarios.reading import find_files
from ..scenarios.running import Runner
from ..scenarios.suite import run_files
from .options import json_option
from .output import notice, print_diagnostics, print_json, printable


@click.command()
@click.argument("paths", nargs=-1, metavar="PATH…")
@click.option("--update", is_flag=True, help="Write the snapshots that are new or have changed.")
@click.option("--coverage", is_flag=True, help="Show which rules and cards never fired.")
@click.option(
    "-k", "--only", metavar="WORDS", default="", help="Run only the scenarios with these words in their names."
)
@json_option
def test(paths: tuple[str, ...], update: bool, coverage: bool, only: str, as_json: bool) -> None:
    """Run scenarios and compare snapshots. A PATH is a file, a folder or a bundled game."""
    runner = Runner()
    outcome = run_files(find_files(paths or ["."]), runner, only, update)
    if not outcome.passed and not outcome.failures:
        raise click.BadParameter(f"no scenario has `{only}` in its name.", param_hint="--only")
    for path in outcome.written:
        notice(f"Wrote {path}")
    if as_json:
        failures = [
            {"scenario": name, "diagnostics": [each.as_json() for each in found]} for name, found in outcome.failures
        ]
        counts = {"passed": len(outcome.passed), "failed": len(failures)}
        print_json({**counts, "failures": failures, "coverage": runner.coverage.as_json()})
    else:
        for name, diagnostics in outcome.distinct_failures():
            click.secho(printable(f"FAILED {name}"), bold=True)
            print_diagnostics(diagnostics)
        for name, figures in runner.coverage.as_json().items() if coverage else ():
            _print_coverage(name, figures)
        click.echo(str(outcome))
    raise click.exceptions.Exit(1 if outcome.failures else 0)


def _print_coverage(name: str, figures: dict[str, Any]) -> None:
    (rules, all_rules), (cards, all_cards) = figures["rules"], figures["cards"]
    clauses = counted(len(figures["covers"]), "clause")
    click.secho(
        printable(
            f"{name}: {rules} of {all_rules} rules and {cards} of {all_cards} cards with text fired; {clauses} covered"
        ),
        bold=True,
    )
    for item in figures["never_fired"]:
        click.echo(printable(f"  never fired: {item}"))
    for layer in figures["layers_not_tried"]:
        click.echo(printable(f"  never tried: the layer {layer}"))
