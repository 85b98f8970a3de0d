"""Renders Jinja templates and CSV, escaping an author's text so that it cannot run as markup or a formula."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from ...dsl.wording import printable

Cell = str | int | float | None


def _markdown(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>&|~#!]|(?<=\w):(?=//))", r"\\\1", " ".join(str(text).split()))


@cache
def _environment(package: str) -> Environment:
    environment = Environment(
        loader=PackageLoader(package),
        autoescape=select_autoescape(["html", "svg"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["markdown"] = _markdown
    return environment


def render(template: str, package: str = "goldenrule.app.publish", /, **values: Any) -> str:
    return printable(_environment(package).get_template(template).render(**values))


def as_csv(rows: Sequence[Sequence[Cell]]) -> str:
    """A spreadsheet would run text that starts like a formula, so that gets an apostrophe."""
    text = io.StringIO()
    guarded = (
        [f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[-=+@]", cell) else cell for cell in row] for row in rows
    )
    csv.writer(text, lineterminator="\n").writerows(guarded)
    return printable(text.getvalue())
