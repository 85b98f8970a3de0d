"""The `rulebook` and `graph` commands. The output file's ending chooses the format."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import click

from ...interpreter.api import engine_of
from .options import Rules, output_option, takes_rules
from .output import publish


@click.command()
@takes_rules
@click.option("--changes", is_flag=True, help="Only what the layers change.")
@output_option
def rulebook(rules: Rules, changes: bool, output: Path | None) -> None:
    """Print the merged rules, as Markdown (.md) or as a page (.html)."""
    from ..publish import pages, rulebook

    game = rules.load(every_scope=True)
    book = rulebook.rulebook(game, changes)
    formats = {ending: partial(pages.render, f"rulebook{ending}", book=book) for ending in (".md", ".html")}
    publish(output, engine_of(game).files(), formats)


@click.command()
@takes_rules
@output_option
def graph(rules: Rules, output: Path | None) -> None:
    """Draw the phases and their order, as Mermaid (.mmd) or as a picture (.svg)."""
    from ..publish import graph

    game = rules.load()
    merged = engine_of(game).rules
    publish(
        output,
        engine_of(game).files(),
        {".mmd": lambda: graph.as_mermaid(merged), ".svg": lambda: graph.as_svg(merged)},
    )
