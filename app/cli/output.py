"""What commands print and write. Results go to standard output, and notices to standard error."""

from __future__ import annotations

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

import click

from ...dsl.diagnostics import Diagnostic, fault
from ...dsl.files import check_writable, write_whole
from ...dsl.source import span_of
from ...dsl.wording import printable


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[str | Path]) -> None:
    """Before any work is done: each file can be written, and is neither an input nor another output."""
    read, written = [Path(each) for each in inputs], set()
    for path in filter(None, outputs):
        span, help = span_of(str(path)), "Nothing was written. Choose another name."
        if os.path.isfile(path) and any(_is_part_of(path, each) for each in read):  # noqa: PTH113 (a name may be too long)
            raise fault("conflict", f"`{path}` is read by this command, and would be overwritten.", span, help)
        check_writable(path)
        if path.resolve() in written and (path.is_file() or not path.exists()):
            raise fault("conflict", f"`{path}` is named for two outputs.", span, help)
        written.add(path.resolve())


def _is_part_of(file: Path, source: Path) -> bool:
    if os.path.isdir(source):  # noqa: PTH112
        return file.suffix.lower() == ".json" and file.resolve().is_relative_to(source.resolve())
    return os.path.isfile(source) and file.samefile(source)  # noqa: PTH113


def publish(output: Path | None, inputs: list[Path], formats: Mapping[str, Callable[[], str]]) -> None:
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


def print_json(document: object) -> None:
    click.echo(json.dumps(document, indent=2))


def as_typed(*words: str | Path) -> str:
    """A command to copy, with the quotes that a name such as `Pub Night.yaml` needs."""
    command = ["goldenrule", *map(str, words)]
    return subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)


def notice(text: str) -> None:
    click.secho(printable(text), err=True, dim=True)


def print_diagnostics(diagnostics: Sequence[Diagnostic], err: bool = False) -> None:
    for diagnostic in diagnostics:
        colour = "red" if diagnostic.severity == "error" else "yellow"
        headline, *rest = printable(str(diagnostic)).split("\n")
        click.secho(headline, fg=colour, bold=True, err=err)
        for line in rest:
            tint = colour if re.fullmatch(r" +\| +\^+", line) else "cyan" if line.startswith("  help") else None
            click.secho(line, fg=tint, err=err)
        click.echo(err=err)


def show_training(done: int, total: int) -> None:
    """On one line that is written over, where there is a terminal."""
    if sys.stderr.isatty():
        click.echo(f"\rThe bot is learning the game: {done:,} of {total:,} games.", err=True, nl=done == total)
    elif not done:
        notice(f"The bot is learning the game, by playing it {total:,} times.")
