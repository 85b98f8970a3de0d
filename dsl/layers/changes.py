"""What the layers do to one thing, and which of them prevails."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from ..diagnostics import Report
from ..source import Span
from .stack import Layer


@dataclass(frozen=True, eq=False)
class Change:
    """One layer's act of defining, replacing, disabling or setting something."""

    verb: Literal["defined", "replaced", "disabled", "set"]
    layer: Layer
    span: Span
    content: object  # equal for two changes that agree
    builds_on: frozenset[str]

    @property
    def order(self) -> tuple[int, int, str]:
        return self.layer.rank, len(self.builds_on), self.layer.name

    def outranks(self, other: Change) -> bool:
        if self.layer.rank != other.layer.rank:
            return self.layer.rank > other.layer.rank
        if self.layer is other.layer:
            return self.builds_on > other.builds_on
        return other.layer.name in self.builds_on and self.layer.name not in other.builds_on


C = TypeVar("C", bound=Change)


def in_order(what: str, changes: Sequence[C], report: Report) -> list[C]:
    """Lowest first, so that the last prevails. Reports those that disagree with neither building on the other."""
    ordered = sorted(changes, key=lambda change: change.order)
    for index, change in enumerate(ordered):
        for earlier in ordered[:index]:
            if change.outranks(earlier) or change.content == earlier.content:
                continue
            peers = [other for other in ordered if other.layer.rank == change.layer.rank]
            if any(other.outranks(change) and other.outranks(earlier) for other in peers):
                continue
            if change.layer is earlier.layer:
                message, help = f"{what} is given twice in `{change.layer.name}`.", "Remove or rename one of them."
            else:
                message = f"`{earlier.layer.name}` and `{change.layer.name}` disagree about {what}."
                help = f"Drop one, or let one prevail: add `with: [{earlier.layer.name}]` to `{change.layer.name}`."
            report.error("conflict", message, change.span, help, ("the other is here", earlier.span))
    return ordered


def warn_if_idle(what: str, ordered: Sequence[Change], report: Report) -> None:
    for index, change in enumerate(ordered):
        beneath = [earlier for earlier in ordered[:index] if change.outranks(earlier)]
        if beneath and beneath[-1].content == change.content:
            note = ("it is already so here", beneath[-1].span)
            report.warn("no-effect", f"This leaves {what} as it was.", change.span, "Remove it, or change it.", note)
