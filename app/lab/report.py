"""Findings as JSON, as a spreadsheet, and as a self-contained page with plots."""

from __future__ import annotations

import base64
import io
import math
import warnings
from collections.abc import Sequence

from ..publish.pages import Cell, as_csv, render
from .findings import EstimateTable, Finding, Findings

_MOST_PLOTTED = 60


def _fields(table: EstimateTable, row: Finding) -> dict[str, Cell]:
    figures = {key: figure if math.isfinite(figure) else None for key, figure in vars(row.estimate).items()}
    verdict = None if row.baseline is None else row.verdict
    return {"table": table.title, "name": row.name, **figures, "baseline": row.baseline, "verdict": verdict}


def as_json(findings: Findings) -> dict[str, object]:
    return {**findings.data, "estimates": [_fields(table, row) for table in findings.tables for row in table.rows]}


def as_spreadsheet(findings: Findings) -> str:
    rows = [_fields(table, row) for table in findings.tables for row in table.rows]
    return as_csv([list(rows[0]), *(list(row.values()) for row in rows)])


def as_page(findings: Findings) -> str:
    plots = [_plot([row for row in table.rows if row.is_share][:_MOST_PLOTTED]) for table in findings.tables]
    return render("report.html", findings=findings, plots=plots)


def _plot(rows: Sequence[Finding]) -> str:
    """Each share as a point with its interval. Returns SVG in base 64."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    rows, image = [row for row in rows if math.isfinite(row.estimate.high)], io.BytesIO()
    if not rows:
        return ""
    with (
        rc_context({"text.parse_math": False, "svg.fonttype": "none", "svg.hashsalt": "", "font.size": 9}),
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("ignore")  # the browser draws the text, so a glyph that matplotlib lacks is no loss
        figure = Figure((7.5, 0.55 + 0.22 * len(rows)), layout="constrained")
        axes, places = figure.subplots(), range(len(rows))
        axes.hlines(places, [row.estimate.low for row in rows], [row.estimate.high for row in rows], "#44546a")
        axes.plot([row.estimate.value for row in rows], places, "o", color="#1f5fa8", markersize=5)
        axes.axvline(0, color="#999", linewidth=0.8)
        axes.set_yticks(places, [row.name[:40] for row in rows])
        axes.set_ylim(len(rows) - 0.5, -0.5)
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right", "left"]].set_visible(False)
        axes.grid(axis="x", color="#e5e5e5")
        figure.savefig(image, format="svg", metadata={"Date": None})
    return base64.b64encode(image.getvalue()).decode()
