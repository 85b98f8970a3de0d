"""A study's progress and findings, in the terminal."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

import click

from ...dsl.wording import printable
from ..lab.findings import Findings
from ..lab.run import TRAINING, Progress
from .output import show_training


class ProgressBars(ExitStack):
    """A bar for each step that can be counted, if a person is watching."""

    _bar: Any = None
    _last: Progress | None = None

    def show(self, progress: Progress) -> None:
        if progress.step == TRAINING:
            self.close()
            show_training(progress.done, progress.total)
        elif progress.total:
            self._count(progress)
        self._last = progress

    def _count(self, progress: Progress) -> None:
        if not progress.done and progress != self._last:
            self.close()
            label, hidden = printable(progress.step), not sys.stderr.isatty()
            bar = click.progressbar(length=progress.total, label=label, file=sys.stderr, hidden=hidden, show_pos=True)
            self._bar = self.enter_context(bar)
        self._bar.update(progress.done - self._bar.pos)


def print_findings(findings: Findings) -> None:
    click.secho(printable(findings.title), bold=True)
    paragraphs = ["\n".join(findings.headlines), findings.to_copy, "\n".join(findings.facts)]
    click.echo(printable("\n\n".join(filter(None, paragraphs))))
    for lines in filter(None, [findings.matrix, *(table.lines for table in findings.tables if not table.is_detail)]):
        _print_table(lines)


def _print_table(lines: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    click.echo()
    for at, (name, *cells) in enumerate(lines):
        click.secho(printable("  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])), bold=not at)
