"""The commands that make something to print. The output file's ending chooses the format."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path

import click

from ...dsl.files import write_whole
from .options import Rules, takes_rules
from .output import notice, printable

_output_option = click.option(
    "-o", "--output", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path), help="Write to a file."
)


def _publish(output: Path | None, formats: Mapping[str, Callable[[], str]]) -> None:
    """The first format is the one that is printed."""
    if output is None:
        click.echo(printable(next(iter(formats.values()))()), nl=False)
        return
    ending = output.suffix.lower()
    if ending not in formats:
        raise click.BadParameter(f"the file's name must end in {' or '.join(formats)}.", param_hint="--output")
    write_whole(output, formats[ending]().encode("utf-8-sig" if ending == ".csv" else "utf-8"))
    notice(f"Wrote {output}")


@click.command()
@takes_rules
@click.option("--changes", is_flag=True, help="Only what the layers change.")
@_output_option
def rulebook(rules: Rules, changes: bool, output: Path | None) -> None:
    """Print the merged rules, as Markdown (.md) or as a page (.html)."""
    from ..publish import pages, rulebook

    game = rules.load(every_scope=True)
    values = {"book": rulebook.rulebook(game, changes), "main": game.name}
    _publish(
        output,
        {
            ".md": lambda: pages.render("rulebook.md", **values),
            ".html": lambda: pages.render("rulebook.html", **values),
        },
    )


@click.command()
@takes_rules
@click.option("--deck", metavar="FILE", help="Only this deck list's cards, in its numbers.")
@_output_option
def cards(rules: Rules, deck: str | None, output: Path | None) -> None:
    """Print the cards with errata applied, as a spreadsheet (.csv) or as sheets to cut out (.html)."""
    from ..publish import card_sheets

    game = rules.load()
    listed = game._check_deck(deck, None).cards if deck else None
    merged = game._rules
    _publish(
        output,
        {
            ".csv": lambda: card_sheets.as_spreadsheet(merged, listed),
            ".html": lambda: card_sheets.as_page(merged, listed),
        },
    )


@click.command()
@takes_rules
@_output_option
def graph(rules: Rules, output: Path | None) -> None:
    """Draw the phases and their order, as Mermaid (.mmd) or as a picture (.svg)."""
    from ..publish import graph

    merged = rules.load()._rules
    _publish(output, {".mmd": lambda: graph.as_mermaid(merged), ".svg": lambda: graph.as_svg(merged)})
