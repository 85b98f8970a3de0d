"""What a deck check finds."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from ...dsl.diagnostics import Diagnostic, RuleError
from ...dsl.ruleset import Sections, cards_of
from .reasons import Reason


@dataclass(frozen=True)
class DeckProblem:
    """One way in which a deck breaks a rule."""

    reason: Reason
    card: str | None
    figures: tuple[int, ...] | None = None  # what the deck has, and what the rule compares that with
    when: str = ""  # the stages or rounds in which it is a problem, if not all
    is_undecided: bool = False  # the rule could not be worked out for this deck

    @property
    def message(self) -> str:
        says = self.reason.says + "." * self.reason.says[-1:].isalnum()
        if self.is_undecided:
            says += " This cannot be checked, as a card or a number that it needs is missing."
        notes = [
            "It has {}, against {}.".format(*self.figures) if self.figures else "",
            self.when and f"Only {self.when}.",
        ]
        return " ".join(filter(None, [self.card and f"{self.card}:", says, *notes]))


@dataclass(frozen=True)
class DeckReport:
    """The verdict on one deck, with its cards as they were read."""

    file: str
    sections: Sections
    problems: list[DeckProblem]
    notes: list[str] = field(default_factory=list)  # what was skipped or assumed in reading the list

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def cards(self) -> dict[str, int]:
        return dict(cards_of(self.sections))


class UnreadableDeck(RuleError):
    """Some lines cannot be read. `report` has the problems that the rest has, whatever those lines were to say."""

    def __init__(self, diagnostics: list[Diagnostic], report: DeckReport) -> None:
        super().__init__(diagnostics)
        self.report = report

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.diagnostics, self.report)
