"""Checks `measures` and `bots`. They may need counters and rules, which only the copy that is studied keeps."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeVar

from ..diagnostics import fault
from ..layers.merge import Definition
from ..types import CARD
from .bots import check_bot
from .measures import check_measure

if TYPE_CHECKING:
    from .checker import Checker

T = TypeVar("T")


def check_studies(checker: Checker, keep: bool) -> None:
    """Unless they are kept, the game is left exactly as it would be without them."""
    checker.rules.bots += _checked(checker.merged.bots, check_bot, checker, keep)
    checker.rules.measures += _checked(checker.merged.measures, check_measure, checker, keep)


def _checked(
    definitions: dict[str, Definition], check: Callable[[Definition, Checker], T], checker: Checker, keep: bool
) -> Iterator[T]:
    for definition in (each for each in definitions.values() if not each.disabled):
        amendments, known = checker.english.amendments, len(checker.rules.counters)
        done, ruled = len(amendments.last_steps), len(checker.rules.rules)
        with checker.attempt(amendments, keep) as attempt:
            checked = check(definition, checker)
            _refuse_memories_of_cards(checker, known)
        for diagnostic in attempt.report.diagnostics:
            checker.report.add(diagnostic)
        if keep and not attempt.has_failed:
            yield checked
            for counter in checker.rules.counters[known:]:
                counter.is_for_study = True
            for rule in checker.rules.rules[ruled:]:
                rule.is_for_study = True
            for step in amendments.last_steps[done:]:
                step()


def _refuse_memories_of_cards(checker: Checker, known: int) -> None:
    """A counter that holds a card tells it from its copies, which would give the players more moves."""
    for counter in checker.rules.counters[known:]:
        if CARD in (counter.type, counter.type.item, *(each.type for each in counter.per)):
            message = "The game keeps no track of what each card has done, and to do so would change it."
            raise fault("misplaced", message, counter.origin.span, "Ask what a player has done instead.")
