"""The commands for organisers and judges: `new`, `deck` and `ask`."""

from __future__ import annotations

import os
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from ...dsl.diagnostics import fault, suggestion
from ...dsl.files import write_whole
from ...dsl.reading.file_set import bundled_games, means_a_bundled_game
from ...dsl.source import span_of
from ...dsl.wording import counted, printable
from ...interpreter.api import Inspector, engine_of, load
from ..deck_checks import as_spreadsheet, checked, is_results_sheet, size_words, verdict_on
from ..moves import meant_moves, moves_on_offer
from ..rulings import Ruling, open_position, refused_moves, ruling, steps_of
from .options import PATH, Rules, json_option, takes_rules
from .output import as_typed, check_outputs, notice, print_json

_MOST_REFUSALS_LISTED = 30


@click.command()
@click.argument("kind", type=click.Choice(["game", "variant", "event", "test"]))
@click.argument("path", type=PATH)
@click.option("--game", metavar="GAME", help="The game that a variant or an event is for.  [default: hearts]")
@click.option("--with", "layers", multiple=True, metavar="LAYER", help="A layer for it to build on.")
@click.option(
    "--from", "source", metavar="GAME|CARDS", help="A bundled game to copy, or a card list to make a game of."
)
def new(kind: str, path: Path, game: str | None, layers: tuple[str, ...], source: str | None) -> None:
    """Write a small file that works, to start from. `new test PATH` locks in the rules of that file."""
    from .. import starters

    if kind in ("game", "test") and (game or layers):
        raise click.UsageError("--game and --with are for a variant or an event.")
    if kind != "game" and source:
        raise click.UsageError("--from is for a game.")
    if kind == "test":
        from .scenario_commands import lock_in

        lock_in(path)
        return
    if source and _names_a_game(source):
        file = starters.new_game_like(source, path)
    elif source:
        file, findings = starters.new_game_from(Path(source), path)
        click.echo(printable("\n".join(findings)))
        cards_read = len(engine_of(Rules(str(file), (), {}, {}).load()).rules.cards)
        click.echo(f"The game has {counted(cards_read, 'card')}. It has no deck rules until you write them.")
    elif kind == "game":
        file = starters.new_game(path)
    else:
        if game is None:
            notice("This file is for hearts. `--game` chooses another, and `goldenrule games` lists them.")
        names = [_as_named_from(path.parent, name) for name in (game or "hearts", *layers)]
        file = starters.new_layer(kind, path, load(game or "hearts", layers), names[0], names[1:])
    click.echo(f"Wrote {file}. Edit it, then try: {as_typed('check', file)}")


def _names_a_game(source: str) -> bool:
    """A file or folder of the user's own comes first. A bare word that is neither was meant for a game."""
    if os.path.lexists(source) or re.search(r"[./\\]", source):
        return False
    if source not in bundled_games():
        help = suggestion(source, bundled_games(), "`goldenrule games` lists the bundled games.")
        raise fault("missing-file", f"There is no bundled game or card list called `{source}`.", span_of(source), help)
    return True


def _as_named_from(folder: Path, typed: str) -> str:
    """A path stays a path, so that it cannot come to mean a bundled game or layer."""
    if means_a_bundled_game(typed) or not Path(typed).exists():
        return typed
    path = Path(os.path.relpath(typed, folder)).as_posix()
    return path if re.search(r"[./]", path) or path == typed else f"./{path}"


@click.command()
@takes_rules
@click.argument("paths", nargs=-1, required=True, metavar="FILE_OR_FOLDER…", type=PATH)
@click.option(
    "--csv",
    "sheet",
    metavar="FILE",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="Also write a row for each problem or legal deck. `-` prints only that.",
)
@json_option
def deck(rules: Rules, paths: tuple[Path, ...], sheet: Path | None, as_json: bool) -> None:
    """Check deck lists. Without --stage or --round, a list must be legal in all of them."""
    game = rules.load(every_scope=True)
    files = [file for path in paths for file in _files(path)]
    check_outputs([None if sheet == Path("-") else sheet], [*engine_of(game).files(), *files])
    decks = [checked(game, file) for file in files]
    if sheet:
        _write_sheet(decks, sheet)
    if as_json:
        print_json({"decks": decks})
    elif sheet != Path("-"):
        _print_decks(decks)
    raise click.exceptions.Exit(0 if all(each["legal"] for each in decks) else 1)


def _files(path: Path) -> list[Path]:
    """A folder with no lists in it is kept, so that it gets a verdict of its own."""
    if not os.path.isdir(path):  # noqa: PTH112 (a name may be too long)
        return [path]
    files = []
    for file in sorted(path.rglob("*")):
        is_hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in file.relative_to(path).parts)
        if is_hidden or file.name.lower() in ("thumbs.db", "desktop.ini") or (file.is_dir() and not file.is_symlink()):
            continue
        if is_results_sheet(file):
            notice(f"Passed over {file}, which holds the results of an earlier check.")
        elif file.is_file() or file.is_symlink():
            files.append(file)
    return files or [path]


def _print_decks(decks: list[dict[str, Any]]) -> None:
    for each in decks:
        if each["problems"] or each["notes"] or len(decks) == 1:
            verdict = click.style(verdict_on(each), fg="green" if each["legal"] else "red", bold=True)
            click.echo(f"{printable(each['file'])}: {verdict}{size_words(each)}")
        for problem in each["problems"]:
            click.echo(printable(f"  {problem['message']}" + (f" ({problem['source']})" if problem["source"] else "")))
        for note in each["notes"]:
            click.secho(printable(f"  Note: {note}"), dim=True)
    if len(decks) > 1:
        click.echo()
        _print_summary(decks)


def _print_summary(decks: list[dict[str, Any]]) -> None:
    width, verdicts = max(len(each["file"]) for each in decks), list(map(verdict_on, decks))
    click.secho(f"{'deck':<{width}}  cards  problems  verdict", bold=True)
    for each, verdict in zip(decks, verdicts, strict=True):
        cards, problems = sum(each["cards"].values()), len(each["problems"])
        click.echo(printable(f"{each['file']:<{width}}  {cards:>5}  {problems:>8}  {verdict}"))
    totals = ", ".join(f"{verdicts.count(verdict)} {verdict}" for verdict in ("legal", "not legal", "unreadable"))
    click.secho(f"{counted(len(decks), 'deck')}: {totals}", bold=True)


def _write_sheet(decks: list[dict[str, Any]], path: Path) -> None:
    text = as_spreadsheet(decks)
    if path == Path("-"):
        click.echo(text, nl=False)
    else:
        write_whole(path, text.encode("utf-8-sig"))  # the mark makes Excel read accents rightly


@click.command()
@takes_rules
@click.option("--position", required=True, metavar="FILE", type=PATH, help="The table, as a YAML file.")
@click.argument("move", nargs=-1)
@click.option("--then", multiple=True, metavar="MOVE", help="A choice that follows the move. Repeat it for several.")
@json_option
def ask(rules: Rules, position: Path, move: tuple[str, ...], then: tuple[str, ...], as_json: bool) -> None:
    """Give a ruling: what is legal in a position, why a move is not, or what it would do."""
    state, typed = open_position(rules.load(), position), " ".join(move)
    legal = state.moves()
    asked = meant_moves(typed, Inspector(state).conceivable_moves()) if typed else refused_moves(state)
    if typed and not asked:
        first, *picks = steps_of(state, typed)
        if not picks:  # that is no ruling: it may be a legal move in other words
            help = moves_on_offer(state) if legal else "The game is over."
            raise fault("unknown-name", f"No move here reads `{typed}`.", span_of("MOVE", typed), help)
        asked, then = [first], (*picks, *then)
    rulings = [ruling(state, each, then) for each in asked]
    if as_json:
        print_json({"to_act": state.to_act, "legal": legal, "rulings": list(map(asdict, rulings))})
        return
    if not typed:
        heading = "The game is over." if state.result else f"Seat {state.to_act} may:"
        click.echo(printable("\n".join([heading, *(f"  {each}" for each in legal)])))
    for each in rulings[:_MOST_REFUSALS_LISTED]:
        _print_ruling(each)
    if len(rulings) > _MOST_REFUSALS_LISTED:
        click.echo(f"… and {len(rulings) - _MOST_REFUSALS_LISTED} more. Name a move to ask about it.")


def _print_ruling(answer: Ruling) -> None:
    click.secho(printable(f"`{answer.move}` is {'legal' if answer.legal else 'refused'}."), bold=True)
    reasons = [f"  {each}" for each in answer.reasons]
    if answer.legal:
        lines = answer.log[1:] + (["The rules that take part:", *reasons] if reasons else [])
    else:
        lines = reasons + answer.log
    click.echo(printable("\n".join(lines)))
