"""Results go to standard output, and notices to standard error."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

import click

from ...dsl.diagnostics import Diagnostic


def printable(text: str) -> str:
    """An author's text must not steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text)


def print_json(document: object) -> None:
    click.echo(json.dumps(document, indent=2))


def notice(text: str) -> None:
    click.secho(printable(text), err=True, dim=True)


def print_diagnostics(diagnostics: Sequence[Diagnostic], err: bool = False) -> None:
    for diagnostic in diagnostics:
        colour = "red" if diagnostic.severity == "error" else "yellow"
        headline, *rest = printable(str(diagnostic)).split("\n")
        click.secho(headline, fg=colour, bold=True, err=err)
        for line in rest:
            click.secho(
                line,
                fg=colour if re.fullmatch(r" +\| +\^+", line) else "cyan" if line.startswith("  help") else None,
                err=err,
            )
        click.echo(err=err)
