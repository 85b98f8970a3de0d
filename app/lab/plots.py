"""A table of estimates as a picture: each a dot with its interval, on an axis that suits its kind."""

from __future__ import annotations

import base64
import io
import textwrap
import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING

from .findings import EstimateTable, Finding

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_PLOTTED = 60
_LETTERS = 32  # in a line of a label
_PLAIN, _LOUD = "#44546a", "#c2410c"


def plot(table: EstimateTable) -> str:
    """SVG in base 64, or nothing if no row has an interval."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    panels: dict[str, list[Finding]] = {}
    for row in (row for row in table.rows[:MOST_PLOTTED] if row.estimate.is_bounded):
        panels.setdefault(row.axis, []).append(row)
    if not panels:
        return ""
    heights, image = [*map(_height, panels.values())], io.BytesIO()
    with (
        rc_context({"text.parse_math": False, "svg.fonttype": "none", "svg.hashsalt": "", "font.size": 9}),
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("ignore")  # the browser draws the text, so a glyph that matplotlib lacks is no loss
        figure = Figure((7.5, sum(heights) + 0.4 * len(panels)), layout="constrained")
        grid = figure.subplots(len(panels), squeeze=False, height_ratios=heights)
        for axes, rows in zip(grid.flat, panels.values(), strict=True):
            _draw(axes, rows, table.mark)
        figure.savefig(image, format="svg", metadata={"Date": None})
    return base64.b64encode(image.getvalue()).decode()


def _label(row: Finding) -> list[str]:
    return textwrap.wrap(row.label or row.name, _LETTERS) or [""]


def _lines(row: Finding) -> float:
    return len(_label(row)) + 0.4


def _height(rows: Sequence[Finding]) -> float:
    return 0.155 * sum(map(_lines, rows))


def _draw(axes: Axes, rows: Sequence[Finding], mark: float | None) -> None:
    from matplotlib.ticker import PercentFormatter

    places = [sum(map(_lines, rows[:at])) + _lines(row) / 2 for at, row in enumerate(rows)]
    colours = [_LOUD if row.stands_out else _PLAIN for row in rows]
    axes.axvline(mark or 0, color="#777", linewidth=0.9)
    axes.hlines(places, [row.estimate.low for row in rows], [row.estimate.high for row in rows], colours)
    axes.scatter([row.estimate.value for row in rows], places, 24, colours, zorder=3, clip_on=False)
    axes.set_yticks(places, ["\n".join(_label(row)) for row in rows])
    axes.set_ylim(sum(map(_lines, rows)), 0)
    figures = axes.secondary_yaxis("right")
    figures.set_yticks(places, [" → ".join(row.before_and_after) or row.figure for row in rows])
    for each in axes, figures:
        each.tick_params(axis="y", length=0)
        each.spines[["top", "right", "left"]].set_visible(False)
    if rows[0].is_share:
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.locator_params(axis="x", nbins=6)
    axes.grid(axis="x", color="#e5e5e5")
    axes.set_axisbelow(True)
