"""The options that several commands share."""

from __future__ import annotations

import gc
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any, get_args

import click

from ...dsl.diagnostics import suggestion
from ...dsl.layers.circumstances import SCOPE_KEYS
from ...interpreter.api import EngineChoice, Game, engine_of, load, taught_bots
from ..lab.seats import is_bot
from .output import notice, print_diagnostics

Command = Callable[..., None]
PATH = click.Path(path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)
output_option = click.option("-o", "--output", metavar="FILE", type=FILE, help="Write to a file.")


@dataclass(frozen=True)
class Rules:
    """A game and its layers, as the command line names them."""

    game: str
    layers: Sequence[str]
    settings: dict[str, str]
    scope: dict[str, Any]

    def load(self, every_scope: bool = False, quiet: bool = False, every_ban: bool = False) -> Game:
        """A command that looks at `every_scope`, or at `every_ban`, leaves none out for want of a stage or a round."""
        game = load(self.game, self.layers, self.settings, **self.scope)
        if every_scope:
            engine_of(game).occasions  # noqa: B018 (a fault in any of them is raised here)
            game.notices[:] = [each for each in game.notices if "depends on" not in each]
        if every_ban:
            game.notices[:] = [
                each for each in game.notices if not re.match("Left out (`(ban|only|unban)`|what)", each)
            ]
        if not quiet:
            print_diagnostics(engine_of(game).rules.warnings, err=True)
        show_notices(game)
        gc.freeze()  # the rules stay to the end, so no collection need look through them
        return game


def show_notices(game: Game) -> None:
    while game.notices:
        notice(game.notices.pop(0))


def _settings(context: click.Context, parameter: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    settings: dict[str, str] = {}
    for each in given:
        name, equals, value = (part.strip() for part in each.partition("="))
        if not (name and equals):
            raise click.BadParameter(f"`{each}` is not NAME=VALUE.")
        if settings.setdefault(name, value) != value:
            raise click.BadParameter(f"`{name}` is set twice.")
    return settings


def with_all(command: Command, *decorators: Callable[[Command], Command]) -> Command:
    for decorate in reversed(decorators):
        command = decorate(command)
    return command


def takes_rules(command: Command) -> Command:
    @wraps(command)
    def gathered(game: str, layers: Sequence[str], settings: dict[str, str], **others: Any) -> None:
        scope = {key: others.pop(key) for key in SCOPE_KEYS}
        command(Rules(game, layers, settings, scope), **others)

    return with_all(
        gathered,
        click.argument("game"),
        click.option("--with", "layers", multiple=True, metavar="LAYER", help="Add a layer: a bundled name or a path."),
        click.option("--set", "settings", multiple=True, metavar="NAME=VALUE", callback=_settings, help="Set a value."),
        click.option("--at", metavar="DATETIME", help="When the game is played, on the venue's clock."),
        click.option("--site", help="Where it is played."),
        click.option("--stage", help="The stage of the event."),
        click.option("--round", type=int, help="The round of the event."),
        click.option("--game-number", type=int, help="The game of the match."),
    )


jobs_option = click.option(
    "--jobs", type=click.IntRange(min=1), help="How many processes work.  [default: one for each core]"
)
engine_option = click.option(
    "--engine",
    type=click.Choice(get_args(EngineChoice)),
    default="auto",
    show_default=True,
    help="What plays games out. Both give the same numbers, and native is faster once the game is compiled.",
)
seats_option = click.option("--seats", metavar="WHO,…", help="Who plays each seat. The last one named fills the rest.")


def takes_table(command: Command) -> Command:
    return with_all(
        command,
        click.option("--players", type=int, help="How many play."),
        click.option("--seed", type=int, help="The seed of chance."),
        seats_option,
        click.option("--deck", "decks", multiple=True, metavar="FILE", help="A deck list: one for each seat."),
    )


def _remember_json(context: click.Context, parameter: click.Parameter, wanted: bool) -> bool:
    context.meta["json"] = wanted
    return wanted


json_option = click.option("--json", "as_json", is_flag=True, callback=_remember_json, help="Print one JSON document.")


def fill_seats(
    game: Game, players: int | None, written: str, kinds: Sequence[str], decks: Sequence[str] = ()
) -> list[str]:
    named = [name.strip().lower() for name in written.split(",")]
    kinds = [*kinds, *taught_bots(game)]
    for name in named:
        if name not in kinds and not is_bot(name):
            raise click.BadParameter(
                f"`{name}` cannot take a seat here. {suggestion(name, kinds)}", param_hint="--seats"
            )
    if players is None:
        hints = [count for count in (len(decks), len(named)) if count > 1 and count in game.players]
        players = hints[0] if hints else max(game.default_players, len(named))
    engine_of(game).check_players(players)
    if len(named) > players:
        raise click.BadParameter(f"{len(named)} are named, for {players} seats.", param_hint="--seats")
    return named + named[-1:] * (players - len(named))
