"""The `rulebook`, `cards` and `graph` commands. The output file's ending chooses the format."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import click

from ...dsl.files import write_whole
from ...dsl.wording import printable
from ...interpreter.api import engine_of
from .options import FILE, Rules, takes_rules
from .output import check_outputs, notice

_output_option = click.option("-o", "--output", metavar="FILE", type=FILE, help="Write to a file.")


def _publish(output: Path | None, inputs: list[Path], formats: Mapping[str, Callable[[], str]]) -> None:
    """The first format is the one that is printed."""
    if output is None:
        click.echo(printable(next(iter(formats.values()))()), nl=False)
        return
    ending = output.suffix.lower()
    if ending not in formats:
        raise click.BadParameter(f"the file's name must end in {' or '.join(formats)}.", param_hint="--output")
    check_outputs([output], inputs)
    write_whole(output, printable(formats[ending]()).encode("utf-8-sig" if ending == ".csv" else "utf-8"))
    notice(f"Wrote {output}")


@click.command()
@takes_rules
@click.option("--changes", is_flag=True, help="Only what the layers change.")
@_output_option
def rulebook(rules: Rules, changes: bool, output: Path | None) -> None:
    """Print the merged rules, as Markdown (.md) or as a page (.html)."""
    from ..publish import pages, rulebook

    game = rules.load(every_scope=True)
    book = rulebook.rulebook(game, changes)
    formats = {ending: partial(pages.render, f"rulebook{ending}", book=book) for ending in (".md", ".html")}
    _publish(output, engine_of(game).files(), formats)


@click.command()
@takes_rules
@click.option("--deck", metavar="FILE", help="Only this deck list's cards, in its numbers.")
@_output_option
def cards(rules: Rules, deck: str | None, output: Path | None) -> None:
    """Print the cards with errata applied and bans marked, as a spreadsheet (.csv) or as sheets to cut out (.html)."""
    from ..publish import card_sheets
    from ..publish.deck_entries import barred_cards

    game = rules.load(every_ban=True)
    report = engine_of(game).check_deck(deck) if deck else None
    for note in report.notes if report else ():
        notice(note)
    listed, barred = report.cards if report else None, barred_cards(engine_of(game))
    writers = {".csv": card_sheets.as_spreadsheet, ".html": card_sheets.as_page}
    formats = {ending: partial(write, engine_of(game).rules, listed, barred) for ending, write in writers.items()}
    _publish(output, [*engine_of(game).files(), *([Path(deck)] if deck else [])], formats)


@click.command()
@takes_rules
@_output_option
def graph(rules: Rules, output: Path | None) -> None:
    """Draw the phases and their order, as Mermaid (.mmd) or as a picture (.svg)."""
    from ..publish import graph

    game = rules.load()
    merged = engine_of(game).rules
    _publish(
        output,
        engine_of(game).files(),
        {".mmd": lambda: graph.as_mermaid(merged), ".svg": lambda: graph.as_svg(merged)},
    )
