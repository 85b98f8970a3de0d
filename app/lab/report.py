"""Findings as JSON, as a spreadsheet, and as a self-contained page with plots."""

from __future__ import annotations

import math

from ..publish.pages import Cell, as_csv, render
from .findings import EstimateTable, Finding, Findings
from .plots import MOST_PLOTTED, plot

_COLUMNS = ("table", "name", "value", "low", "high", "baseline", "verdict")


def _cells(table: EstimateTable, row: Finding) -> list[Cell]:
    figures = (figure if math.isfinite(figure) else None for figure in vars(row.estimate).values())
    return [table.title, row.name, *figures, row.baseline, row.verdict or None]


def _rows(findings: Findings) -> list[list[Cell]]:
    return [_cells(table, row) for table in findings.tables for row in table.rows]


def as_json(findings: Findings) -> dict[str, object]:
    estimates = [dict(zip(_COLUMNS, row, strict=True)) for row in _rows(findings)]
    return {**findings.data, "findings": findings.headlines, "estimates": estimates}


def as_spreadsheet(findings: Findings) -> str:
    return as_csv([_COLUMNS, *_rows(findings)])


def as_page(findings: Findings) -> str:
    plots = ["" if table.is_moot else plot(table) for table in findings.tables]
    return render("report.html", findings=findings, plots=plots, most_plotted=MOST_PLOTTED)
