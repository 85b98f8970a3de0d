"""What a study found, as the terminal, JSON, CSV and the report all show it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from .estimates import Estimate
from .tally import Failure
from .words import capitalised

NO_DIFFERENCE = "no detectable difference"
TOO_FEW = "too few games"
DEAD_PARTS = 0.1  # the size of a headline on what was never used, which is that of an edge of 5 points


@dataclass(frozen=True)
class Finding:
    """One row of a report: what was measured, and its estimate or its change from the baseline."""

    name: str  # for programs
    estimate: Estimate
    is_share: bool
    baseline: float | None = None  # in a comparison, where the estimate is the difference from this
    label: str = ""  # for people, if it is not the name
    verdict: str = ""
    axis: str = ""  # rows that have the same one are plotted together
    is_signed: bool = False
    stands_out: bool = False

    def words(self, value: float, signed: bool = False) -> str:
        return format(value, ("+z" if signed else "z") + (".1%" if self.is_share else ",.2f"))

    @property
    def figure(self) -> str:
        return self.words(self.estimate.value, self.is_signed)

    @property
    def before_and_after(self) -> list[str]:
        if self.baseline is None:
            return []
        return [self.words(self.baseline), self.words(self.baseline + self.estimate.value)]

    @property
    def cells(self) -> list[str]:
        ends = (self.words(end, self.is_signed) for end in (self.estimate.low, self.estimate.high))
        interval = " to ".join(ends) if self.estimate.is_bounded else TOO_FEW
        return [self.label or self.name, *self.before_and_after, self.figure, interval, self.verdict]


@dataclass(frozen=True)
class EstimateTable:
    """Findings that belong under one title, such as the wins of each deck."""

    title: str  # for programs
    rows: list[Finding]
    is_detail: bool = False  # too long for a terminal's summary
    label: str = ""  # for people, if it is not the title
    says: str = ""  # how to read it
    mark: float | None = None  # where its plot has a line, such as at the aim
    is_moot: bool = False  # as that of a variant with no verdict is, whose plot would look like one

    @property
    def lines(self) -> list[list[str]]:
        """The header, and then the rows."""
        figures = [""] if self.rows[0].baseline is None else ["baseline", "variant", "difference"]
        lines = [[self.label or self.title, *figures, "95% interval", "verdict"], *(row.cells for row in self.rows)]
        return lines if any(row.verdict for row in self.rows) else [line[:-1] for line in lines]


@dataclass
class Findings:
    """All that a study found. Its `headlines` come first, with the largest at the top."""

    title: str
    headlines: list[str]
    facts: list[str]  # how it was measured
    tables: list[EstimateTable] = field(default_factory=list)
    data: dict[str, object] = field(default_factory=dict)  # the raw figures, for JSON
    matrix: list[list[str]] = field(default_factory=list)  # of decks against decks, with its header first
    to_copy: str = ""  # an option or a layer, which the last headline introduces
    failure: Failure | None = None  # the first


class Headline(NamedTuple):
    """A sentence, and how large a thing it tells of, in standard deviations of one game."""

    size: float
    text: str


def largest_first(headlines: Iterable[Headline]) -> list[str]:
    return [capitalised(text) for _, text in sorted(headlines, key=lambda each: -each.size)]
