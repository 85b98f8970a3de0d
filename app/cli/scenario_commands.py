"""The `test` command, which runs scenarios and can report coverage or try mutants."""

from __future__ import annotations

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ...dsl.wording import counted, printable
from .options import jobs_option, json_option
from .output import as_typed, notice, print_diagnostics, print_json

if TYPE_CHECKING:
    from ..scenarios.mutants import Mutant
    from ..scenarios.mutation_suite import Claim


@click.command()
@click.argument("paths", nargs=-1, metavar="PATH…")
@click.option("--update", is_flag=True, help="Write the snapshots that are new or have changed.")
@click.option("--coverage", is_flag=True, help="Show which rules and cards never fired, and clauses not covered.")
@click.option("--mutate", is_flag=True, help="Break the game in many ways, and list those that no scenario notices.")
@jobs_option
@click.option(
    "-k", "--only", metavar="WORDS", default="", help="Run only the scenarios with these words in their names."
)
@json_option
def test(
    paths: tuple[str, ...], update: bool, coverage: bool, mutate: bool, jobs: int | None, only: str, as_json: bool
) -> None:
    """Run scenarios and compare snapshots. A PATH is a file, a folder or a bundled game."""
    from ..scenarios.runner import Runner, run_files
    from ..scenarios.scenario_files import find_files

    if jobs and not mutate:
        raise click.UsageError("--jobs goes with --mutate.")
    runner, files = Runner(), find_files(paths or ["."])
    summary = run_files(files, runner, only, update)
    if not summary.passed and not summary.failures:
        raise click.BadParameter(f"no scenario has `{only}` in its name.", param_hint="--only")
    if not as_json:
        print_diagnostics(runner.doubtful_names(), err=True)
    for path in summary.written:
        notice(f"Wrote {path}")
    verdicts, claims = _mutate(files, only, jobs) if mutate and not summary.failures else (None, [])
    survivors = [mutant for mutant, is_caught in verdicts or () if not is_caught]
    if as_json:
        failures = [
            {"scenario": name, "diagnostics": [each.as_json() for each in found]} for name, found in summary.failures
        ]
        counts = {"passed": len(summary.passed), "failed": len(failures)}
        listed = [each.as_json() for each in survivors]
        found = {"mutants": len(verdicts or ()), "survivors": listed, "idle_claims": list(map(asdict, claims))}
        mutated = {} if verdicts is None else found
        print_json({**counts, "failures": failures, "coverage": runner.coverage.as_json(), **mutated})
    else:
        for name, diagnostics in summary.distinct_failures():
            click.secho(printable(f"FAILED {name}"), bold=True)
            print_diagnostics(diagnostics)
        for name, figures in runner.coverage.as_json().items() if coverage else ():
            _print_coverage(name, figures)
        click.echo(str(summary))
        for each in survivors:
            site = each.site
            line = f"  not noticed: {site.name} {each.change} ({site.file}:{site.line}) {site.says}".rstrip()
            click.echo(printable(line))
        for claim in claims:
            passes = f"`{claim.scenario}` passes however {' or '.join(claim.rules)} is broken"
            click.echo(printable(f"  not shown: {claim.clause} ({claim.file}:{claim.line}) {passes}"))
        if verdicts is not None:
            click.echo(f"{len(verdicts) - len(survivors)} of {counted(len(verdicts), 'broken rule')} noticed")
    raise click.exceptions.Exit(1 if summary.failures or survivors or claims else 0)


def lock_in(path: Path) -> None:
    """What `new test` does."""
    from ..scenarios.locks import Lock

    lock = Lock(str(path / "main.yaml" if path.is_dir() else path))
    if lock.exists and not lock.has_changed:
        click.echo(printable(f"Nothing has changed since the rules were locked in, in {lock.path}."))
        return
    lock.store()
    for each in lock.changes:
        click.echo(printable(f"{'Locked in' if each.text else 'Dropped'} {each.title}."))
    click.echo(printable(f"Wrote {lock.path}. To see what has changed since, run: {as_typed('test', lock.path)}"))


def _mutate(files: list[Path], only: str, jobs: int | None) -> tuple[list[tuple[Mutant, bool]], list[Claim]]:
    from ..scenarios.mutation_suite import Suite
    from ..workers import cores

    suite = Suite(tuple(file.absolute() for file in files), only)
    mutants = suite.mutants()
    verdicts, count = suite.verdicts(mutants, jobs or cores()), len(mutants)
    with click.progressbar(verdicts, count, file=sys.stderr, hidden=not sys.stderr.isatty(), show_pos=True) as shown:
        return list(shown), list(suite.idle_claims())


def _print_coverage(name: str, figures: dict[str, Any]) -> None:
    (rules, all_rules), (cards, all_cards) = figures["rules"], figures["cards"]
    covered, listed = figures["clauses"]
    clauses = f"{covered} of {counted(listed, 'clause')}" if listed else counted(len(figures["covers"]), "clause")
    line = f"{name}: {rules} of {all_rules} rules and {cards} of {all_cards} cards with text fired; {clauses} covered"
    click.secho(printable(line), bold=True)
    for item in figures["never_fired"]:
        click.echo(printable(f"  never fired: {item}"))
    for layer in figures["layers_not_tried"]:
        click.echo(printable(f"  never tried: the layer {layer}"))
    for label, key in (("not covered", "not_covered"), ("left untested", "untested")):
        for clause, words in figures[key].items():
            click.echo(printable(f"  {label}: {clause} {words}"))
    for label, key in (("no such clause", "unknown_clauses"), ("no such rule", "unknown_rules")):
        for item in figures[key]:
            click.echo(printable(f"  {label}: {item}"))
