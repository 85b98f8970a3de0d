"""The commands that inspect rule files: `games`, `check`, `explain` and `schema`."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from ...dsl.diagnostics import Report, RuleError
from ...dsl.reading.file_set import BUNDLED, SHARED_PARTS, FileSet, bundled_games, layer_files
from ...dsl.reading.nodes import Fields
from ...dsl.reading.schema import schema_text
from ...dsl.reading.yaml_tree import read_yaml
from ...dsl.wording import counted, printable
from ...interpreter.api import engine_of, load
from ..game_checks import check_whole
from ..library_outlines import outline_of
from ..publish.explanations import history, overview
from .options import Rules, json_option, show_notices, takes_rules
from .output import print_diagnostics, print_json


def _heading(path: Path) -> dict[str, Any]:
    top = read_yaml(FileSet().source(str(path)), Report())
    assert isinstance(top, Fields)
    heading = {key: top.prose(key) for key in ("name", "title", "layer", "says")}
    if "{" in heading["says"]:  # it quotes a setting
        heading["says"] = engine_of(load(path)).says.worded(heading["says"])
    return heading


def _list_libraries(as_json: bool) -> None:
    listed = [outline_of(path) for path in sorted(SHARED_PARTS.glob("*.yaml"))]
    if as_json:
        print_json({"libraries": list(map(asdict, listed))})
        return
    for library in listed:
        click.echo(f"{click.style(library.name, bold=True)}  {library.says}".rstrip())
        for option in library.options:
            click.echo(f"  {option.key:<22} {option.described}")


@click.command()
@click.option("--libraries", is_flag=True, help="List the decks and libraries that a game can include, with options.")
@json_option
def games(libraries: bool, as_json: bool) -> None:
    """List the bundled games and their layers."""
    if libraries:
        _list_libraries(as_json)
        return
    listed = [
        {**_heading(BUNDLED / name / "main.yaml"), "layers": list(map(_heading, layer_files(BUNDLED / name)))}
        for name in bundled_games()
    ]
    if as_json:
        print_json({"games": listed})
        return
    for game in listed:
        click.echo(f"{click.style(game['name'], bold=True)}  {game['says']}")
        for layer in game["layers"]:
            click.echo(f"  --with {layer['name']:<18} {layer['layer']:<10} {layer['says']}".rstrip())


@click.command()
@takes_rules
@json_option
def check(rules: Rules, as_json: bool) -> None:
    """Show every error and warning in a game's files."""
    try:
        game = rules.load(every_scope=True, quiet=True)
        check_whole(game)
        show_notices(game)
        diagnostics = game.warnings
    except RuleError as error:
        diagnostics = error.diagnostics
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    if as_json:
        print_json({"diagnostics": [diagnostic.as_json() for diagnostic in diagnostics]})
    else:
        print_diagnostics(diagnostics)
        click.echo(f"{counted(errors, 'error')}, {counted(len(diagnostics) - errors, 'warning')}.")
    raise click.exceptions.Exit(1 if errors else 0)


@click.command()
@takes_rules
@click.argument("name", required=False)
def explain(rules: Rules, name: str | None) -> None:
    """List what a layer can override, or show what the layers did to one rule, value or card."""
    game = rules.load()
    engine = engine_of(game)
    if name:
        text = history(engine.rules, engine.card_names, name)
    else:
        text = overview(engine.rules, engine.says, {**game.examples(), "bot": engine.aids.examples("bot")})
    click.echo(printable(text), nl=False)


@click.command()
@click.option("--scenarios", is_flag=True, help="The schema of scenario files, not of rule files.")
def schema(scenarios: bool) -> None:
    """Print the JSON Schema of rule files, for editors."""
    click.echo(schema_text("scenarios" if scenarios else "rules"), nl=False)
