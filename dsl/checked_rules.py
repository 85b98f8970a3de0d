"""The stages from files to checked rules, and all that the interpreter and the tools may ask of the result."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cached_property, partial

from .check import functions
from .check.aids import Aids
from .check.cards import read_attribute
from .check.checker import Checker
from .check.deck_limits import picks
from .check.rules import name_of
from .check.says import Says, Wording
from .check.studies import check_studies
from .check.time_called import SUDDEN_DEATH
from .diagnostics import Report, RuleError
from .garbage import without_collecting
from .layers.card_merge import CardMerge
from .layers.deck_changes import change_decks
from .layers.libraries import aimed_at_the_game
from .layers.merge import merge
from .layers.selection import Selection
from .layers.stack import Layer, Rank, Stack
from .reading.file_set import FileSet
from .reading.nodes import Fields, Text
from .ruleset import Attribute, Event
from .source import span_of
from .tree import Block, Expr
from .types import Type

__all__ = ["BUILT_IN_NAMES", "SUDDEN_DEATH", "CheckedRules", "Request", "Says", "Wording", "picks"]
BUILT_IN_NAMES = functions.NAMES


@dataclass(frozen=True)
class Request:
    """Which rules to load. Each text knows where it was written, for when it proves to be wrong."""

    game: Text
    layers: Sequence[Text] = ()
    settings: Mapping[Text, Text] = field(default_factory=dict)
    scope: Mapping[str, Text] = field(default_factory=dict)
    is_studied: bool = False  # whether the game is to have its `measures` and `bots`, and the counts that they need


class CheckedRules:
    """A game and its layers, read, merged and checked. Making one raises `RuleError` with everything that is wrong."""

    def __init__(self, request: Request, file_set: FileSet, despite_faults: bool = False) -> None:
        """With `despite_faults`, it holds whatever could be checked. That serves an editor, and cannot be played."""
        self.request = request
        self.file_set = file_set
        self._check = partial(_checked, request, file_set, despite_faults)
        self._checker = checker = self._check()
        self.is_sound = not checker.report.failed
        self.rules, self.card_names, self.selection = checker.rules, checker.card_names, checker.selection

    @property
    def says(self) -> Says:
        return self._checker.says

    @cached_property
    def aids(self) -> Aids:
        return Aids(self._checker, self._check)

    def expression(self, text: Text, wanted: Type | None = None, is_over: bool = False) -> Expr:
        return self._checker.expression(text, wanted, is_over)

    def statements(self, text: Text) -> Block:
        return self._checker.statements(text)

    def phase(self, name: Text) -> Event:
        return self._checker.event(name_of(name), "phase")

    def attribute(self, text: Text, kind: Type) -> Attribute:
        """A value as it is written on a card."""
        return read_attribute(text, kind, self._checker)


@without_collecting()
def _checked(request: Request, file_set: FileSet, despite_faults: bool) -> Checker:
    report, layers = Report(), list[Layer]()
    with report.catching():
        stack = Stack(file_set, report)
        layers = stack.read(request.game, list(request.layers))
        for warning in file_set.warnings:
            report.add(warning)
        selection = Selection([*layers, *_flag_layer(request.settings)], dict(request.scope), file_set, report)
        change_decks(selection.layers, report)
        merged = merge(selection, stack.lost_words, report)
        pool = CardMerge(merged, selection, file_set, report)
        checker = Checker(merged, pool.run(), pool.names, selection, file_set, stack.lost_words, report)
        with checker.texts.without_suggestions() if despite_faults else nullcontext():  # they are slow to find
            rules = checker.run()
            check_studies(checker, keep=request.is_studied)
        if despite_faults or not report.failed:
            rules.warnings, rules.notices = report.diagnostics, list(dict.fromkeys(selection.notices))
            return checker
    libraries = [library for layer in layers for library in layer.libraries.values()]
    raise RuleError(aimed_at_the_game(found, libraries) for found in report.diagnostics)


def _flag_layer(settings: Mapping[Text, Text]) -> list[Layer]:
    span = span_of("--set")
    given = Fields(span)
    given.update(settings.items())
    top = Fields.of(span, settings=given)
    return [Layer("--set", Rank.SETTING, top, [top])] if settings else []
