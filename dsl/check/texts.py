"""Makes the rules of a text, by finding the one reading of each sentence that has a meaning.

A game's own phrase wins. Readings that do not compile drop out, and those that compile alike are one. If two are
still left, the sentence is refused.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..cardtext.clauses import Clause, Grouping, Segment, segments
from ..cardtext.constructs import Node
from ..cardtext.sentences import SENTENCE, Reading
from ..diagnostics import Diagnostic, RuleError, fault
from ..english import refusals
from ..english.readback import read_back
from ..reading.nodes import Text
from ..ruleset import Rule

if TYPE_CHECKING:
    from .checker import Checker

T = TypeVar("T")
Build = Callable[[Clause], list[Rule]]
_Read = list[tuple[Segment, Reading]]
_MOST_HELPED = 10  # sentences in one check, for which near ones are looked for


class Compiled(NamedTuple):
    rules: list[Rule]
    keywords: set[str]
    clauses: list[Clause]


class _Outcome(NamedTuple):
    errors: list[Diagnostic]
    compiled: Compiled | None
    meaning: object


class Texts:
    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self._helped = 0
        self._suggests = True
        self._chosen: dict[object, list[int]] = {}  # texts that differ only in their numbers are read alike

    def start_afresh(self) -> None:
        self._helped, self._chosen = 0, {}

    @contextmanager
    def without_suggestions(self) -> Iterator[None]:
        outer, self._suggests = self._suggests, False
        try:
            yield
        finally:
            self._suggests = outer

    def compile(self, text: Text, build: Build, is_card: bool) -> Compiled:
        """Raises `RuleError` for each sentence that cannot be read, or else for the first that has no meaning."""
        parts = segments(text, self._checker.sentences)
        if unread := [part for part in parts if not part.readings]:
            reasons = [self._unread(part) for part in unread]
            reasons = [each for each in reasons if not self._is_lost(each.span.text.lower())]
            raise RuleError(self._helpful(reason, parts, build, is_card) for reason in reasons)
        shape = is_card, *((part.shape, part.opens_paragraph) for part in parts)
        likeliest = self._chosen.get(shape) or _only_readings(parts, is_card)
        if likeliest:
            outcome = self._try([(p, p.readings[at]) for p, at in zip(parts, likeliest, strict=True)], build, keep=True)
            if outcome.compiled:
                return outcome.compiled
        try:
            read = self._choose_all(parts, build, is_card)
        except RuleError as error:
            raise RuleError(self._helpful(each, parts, build, is_card) for each in error.diagnostics) from None
        self._chosen[shape] = [part.readings.index(reading) for part, reading in read]
        outcome = self._try(read, build, keep=True)
        if outcome.compiled is None:
            raise RuleError(outcome.errors)
        return outcome.compiled

    def read_as(self, category: str, text: Text, mean: Callable[[Node], T], help: str) -> T:
        """For words that are less than a sentence, such as a kind of card. The likeliest reading that works is kept."""
        checker, words = self._checker, text.part(0, len(text.rstrip(". ")))
        amendments, errors = checker.english.amendments, list[Diagnostic]()
        part = Segment(words, (category,), checker.sentences.readings(words, (category,)) if words else [], False)
        if not words:
            raise fault("bad-value", "There are no words here.", text.span, help)
        for reading in sorted(part.readings, key=lambda each: (each.cost, -_nearness(each))):
            assert isinstance(reading.tree, Node)
            with checker.attempt(amendments, keep=True) as attempt:
                meaning = mean(reading.tree)
            if not attempt.has_failed:
                return meaning
            errors = errors or [_plain(each) for each in attempt.report.diagnostics]
        raise RuleError(errors or [replace(self._unread(part), help=help)])

    def may_suggest(self) -> bool:
        """Near sentences are slow to find, so only the first few that are refused get them."""
        self._helped += 1
        return self._suggests and self._helped <= _MOST_HELPED

    def _unread(self, part: Segment) -> Diagnostic:
        return refusals.unread(self._checker.sentences, self._checker.english.vocabulary, part)

    def _is_lost(self, word: str) -> bool:
        """Whether the game would have this word but for a mistake elsewhere, which has its own message."""
        checker = self._checker
        return checker.report.failed and word in checker.merged.named and word not in checker.sentences.known_words

    def _choose_all(self, parts: list[Segment], build: Build, is_card: bool) -> _Read:
        read: _Read = []
        for part in parts:
            read.append((part, self._choose(read, part, list(_by_preference(part, is_card or bool(read))), build)))
        return read

    def _choose(self, before: _Read, part: Segment, tiers: list[list[Reading]], build: Build) -> Reading:
        if tiers[0][0].cost == 0 and (rivals := refusals.rival_phrases([each.tree for each in tiers[0]])):
            raise rivals
        if part.wanted != SENTENCE:  # a keyword has no meaning until its sentence comes
            return tiers[0][0]
        errors = None
        for tier in tiers:
            outcomes = [(reading, self._try([*before, (part, reading)], build, keep=False)) for reading in tier]
            distinct = list(
                {outcome.meaning: reading for reading, outcome in reversed(outcomes) if outcome.compiled}.values()
            )
            nearest = max(map(_nearness, distinct), default=0)
            distinct = [each for each in distinct if _nearness(each) == nearest]
            if len(distinct) > 1:
                raise self._ambiguous(before, part, distinct[:2], build)
            if distinct:
                return distinct[0]
            errors = outcomes[0][1].errors if errors is None else errors
        raise RuleError(errors or [])

    def _try(self, read: _Read, build: Build, keep: bool) -> _Outcome:
        english = self._checker.english
        compiled, meaning, mark = None, None, english.amendments.mark()
        if english.glosses is not None:
            english.glosses.clear()
        with self._checker.attempt(english.amendments, keep) as attempt:
            grouping = Grouping(read)
            made = [rule for clause in grouping.clauses for rule in build(clause)]
            compiled = Compiled(made, grouping.keywords, grouping.clauses)
            meaning = None if keep else english.amendments.since(mark)
        errors = [_plain(each) for each in attempt.report.diagnostics if each.severity == "error"]
        return _Outcome(errors, None if attempt.has_failed else compiled, meaning)

    def _ambiguous(self, before: _Read, part: Segment, readings: list[Reading], build: Build) -> RuleError:
        english, told = self._checker.english, []
        glosses, english.glosses = english.glosses, {}
        for reading in readings:
            self._try([*before, (part, reading)], build, keep=False)
            told.append(read_back(part.text, english.glosses))
        english.glosses = glosses
        trees = [each.tree for each in readings]
        if told[0] == told[1] and (error := refusals.namesakes(part.text, trees)):
            return error
        told = told if told[0] != told[1] else refusals.bracketed(part.text, trees)
        message = f"This can be read in two ways: “{told[0]}” and “{told[1]}”."
        return fault("ambiguous-text", message, part.text.span, "Reword it, or make it two sentences.")

    def _helpful(self, error: Diagnostic, parts: list[Segment], build: Build, is_card: bool) -> Diagnostic:
        """Add sentences that are near the one refused, and that do compile in its place."""
        at = next((at for at, part in enumerate(parts) if refusals.lies_in(error.span, part.text.span)), None)
        if not self.may_suggest() or at is None or error.code != "unknown-text" or parts[at].wanted != SENTENCE:
            return error
        reader, earlier = self._checker.sentences, [part for part in parts[:at] if part.readings]

        def compiles(sentence: str) -> bool:
            text = Text.given(sentence, "a suggestion")
            try:
                part = parts[at]._replace(text=text, readings=reader.readings(text, SENTENCE))
                return bool(part.readings and self._choose_all([*earlier, part], build, is_card))
            except RuleError:
                return False

        with self.without_suggestions():
            kind = "card" if is_card else "rule"
            near = refusals.near(reader, self._checker.english.vocabulary, parts[at].text, kind, compiles)
        return refusals.offering(error, near)


def _only_readings(parts: list[Segment], is_card: bool) -> list[int]:
    """Where each part has one reading that is likelier than all the rest, their places. Otherwise none."""
    best = [next(_by_preference(part, is_card or at > 0)) for at, part in enumerate(parts)]
    if any(len(tier) > 1 for tier in best):
        return []
    return [part.readings.index(tier[0]) for part, tier in zip(parts, best, strict=True)]


def _by_preference(part: Segment, may_be_an_effect: bool) -> Iterator[list[Reading]]:
    """Readings in the order in which they are tried. Those that are tried together are equally likely."""
    readings = [each for each in part.readings if may_be_an_effect or each.category != "effect"] or part.readings
    if own := [each for each in readings if each.cost == 0]:
        yield own
        return

    def preference(reading: Reading) -> tuple[int, bool]:
        return reading.cost, reading.category != "effect"

    yield from (list(tier) for _, tier in groupby(sorted(readings, key=preference), key=preference))


def _nearness(reading: Reading) -> int:
    """A filter belongs to the nearest noun, so the reading in which the filters reach back least is meant."""
    nodes = reading.tree.walk() if isinstance(reading.tree, Node) else ()
    return sum(each.start - each["by"].start for each in nodes if each.category == "nominal" and "by" in each)


def _plain(error: Diagnostic) -> Diagnostic:
    """An error in the writer's own words needs no note of where those are."""
    return replace(error, notes=tuple(note for note in error.notes if not refusals.lies_in(error.span, note[1])))
