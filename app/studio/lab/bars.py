"""Where each estimate of a table lies on its axis, so that a page can draw it at any width."""

from __future__ import annotations

from typing import NamedTuple

from ...lab.findings import EstimateTable, Finding


class Bar(NamedTuple):
    """In hundredths of the axis."""

    low: float
    value: float
    high: float
    mark: float


def bars(table: EstimateTable) -> list[tuple[Finding, Bar | None]]:
    """Rows of one axis share a scale. A row with no interval has no bar."""
    mark, ends = table.mark or 0, dict[str, list[float]]()
    for row in (row for row in table.rows if row.estimate.is_bounded):
        ends.setdefault(row.axis, [mark]).extend([row.estimate.low, row.estimate.high])
    spans = {axis: (min(values), max(values)) for axis, values in ends.items()}

    def bar(row: Finding) -> Bar:
        (least, most), points = spans[row.axis], (row.estimate.low, row.estimate.value, row.estimate.high, mark)
        return Bar(*(round(100 * (point - least) / (most - least), 1) if most > least else 50 for point in points))

    return [(row, bar(row) if row.estimate.is_bounded else None) for row in table.rows]
