"""The `test` command."""

from __future__ import annotations

from typing import Any

import click

from ...dsl.diagnostics import Diagnostic, RuleError
from ..scenarios import snapshots
from ..scenarios.reading import find_files, read_scenarios
from ..scenarios.running import Runner
from .options import json_option
from .output import counted, notice, print_diagnostics, print_json, printable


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
    runner, passed, failures = Runner(), 0, list[tuple[str, list[Diagnostic]]]()
    for file in find_files(paths or ["."]):
        try:
            scenarios = [scenario for scenario in read_scenarios(file) if only.casefold() in scenario.name.casefold()]
        except RuleError as error:
            failures.append((str(file), error.diagnostics))
            continue
        for scenario in scenarios:
            try:
                text = runner.run(scenario)
                if text is not None and snapshots.compare(scenario, text, update):
                    notice(f"Wrote {scenario.snapshot_path}")
                passed += 1
            except RuleError as error:
                failures.append((f"{file}: {scenario.name}", error.diagnostics))
    if not passed and not failures:
        raise click.BadParameter(f"no scenario has `{only}` in its name.", param_hint="--only")
    if as_json:
        listed = [{"scenario": name, "diagnostics": [each.as_json() for each in found]} for name, found in failures]
        print_json(
            {"passed": passed, "failed": len(failures), "failures": listed, "coverage": runner.coverage.as_json()}
        )
    else:
        _print_failures(failures)
        for name, figures in runner.coverage.as_json().items() if coverage else ():
            _print_coverage(name, figures)
        click.echo(f"{passed} passed, {len(failures)} failed")
    raise click.exceptions.Exit(1 if failures else 0)


def _print_failures(failures: list[tuple[str, list[Diagnostic]]]) -> None:
    shown: set[Diagnostic] = set()  # a fault in a rule file fails every scenario that loads it
    for name, diagnostics in failures:
        if fresh := [diagnostic for diagnostic in diagnostics if diagnostic not in shown]:
            click.secho(printable(f"FAILED {name}"), bold=True)
            print_diagnostics(fresh)
            shown.update(fresh)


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
