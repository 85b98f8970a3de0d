"""`say`, which helps someone to write a rule, a card's text or a bot's preference."""

from __future__ import annotations

import textwrap
from dataclasses import asdict
from itertools import groupby

import click

from ...dsl.wording import printable
from ...interpreter.api import Completion
from .options import Rules, json_option, takes_rules
from .output import print_json

_MOST_SHOWN = 16  # of each group of words that may come next


@click.command()
@takes_rules
@click.argument("words", nargs=-1)
@click.option("--card", is_flag=True, help="It is a card's text, and not a rule.")
@click.option("--bot", is_flag=True, help="It is one of a bot's preferences.")
@click.option("--next", "wants_next", is_flag=True, help="List the words that may come next.")
@json_option
def say(rules: Rules, words: tuple[str, ...], card: bool, bot: bool, wants_next: bool, as_json: bool) -> None:
    """Try a sentence: see how it is understood, or what may come next."""
    text = " ".join(words)
    if not (text.strip() or wants_next):
        raise click.UsageError("Give a sentence, or add --next. `goldenrule explain GAME` shows some to start from.")
    if card and bot:
        raise click.UsageError("Give --card or --bot, and not both.")
    game, kind = rules.load(), {"card": card, "bot": bot}
    if not wants_next:
        understood = game.understand(text, **kind)
        print_json({"understood": understood}) if as_json else click.echo(printable(understood))
        return
    # A shell drops the space after the last word, so that word is taken as finished if it can be.
    found = game.complete(f"{text.rstrip()} ".lstrip(), **kind) or game.complete(text, **kind)
    if as_json:
        print_json({"next": list(map(asdict, found))})
    elif found:
        click.echo(printable("\n".join(_grouped(found))))
    else:
        game.understand(text, **kind)  # it says where reading stopped
        click.echo("Nothing more can follow. The sentence is complete.")


def _grouped(completions: list[Completion]) -> list[str]:
    lines = []
    for group, members in groupby(completions, key=lambda each: each.group):
        words = [each.words if each.words.strip(",:;") else f"“{each.words}”" for each in members]
        more = [f"and {len(words) - _MOST_SHOWN} more"] * (len(words) > _MOST_SHOWN)
        line = f"{(group or 'other words').capitalize()}: {', '.join([*words[:_MOST_SHOWN], *more])}"
        lines.append(textwrap.fill(line, 110, subsequent_indent="  "))
    return lines
