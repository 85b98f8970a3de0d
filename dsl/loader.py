"""The stages from files to a checked game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from .check.checker import Checker
from .diagnostics import Report, RuleError
from .garbage import without_collecting
from .layers.cards import CardMerge
from .layers.merge import merge
from .layers.selection import Selection
from .layers.stack import Layer, Rank, Stack
from .reading.nodes import Fields, Text
from .reading.shelf import Shelf
from .source import span_of


@dataclass(frozen=True)
class Request:
    """Which rules to load. Each text knows where it was written, for when it proves to be wrong."""

    game: Text
    layers: Sequence[Text] = ()
    settings: Mapping[Text, Text] = field(default_factory=dict)
    scope: Mapping[str, Text] = field(default_factory=dict)


@without_collecting()
def load_rules(request: Request, shelf: Shelf) -> Checker:
    """The checker holds the `RuleSet`, and can check further code against it. Raises `RuleError`."""
    report = Report()
    with report.catching():
        stack = Stack(shelf, report)
        layers = stack.read(request.game, list(request.layers))
        for warning in shelf.warnings:
            report.add(warning)
        selection = Selection([*layers, *_flag_layer(request.settings)], dict(request.scope), shelf, report)
        merged = merge(selection, stack.lost_words, report)
        pool = CardMerge(merged, selection, shelf, report)
        checker = Checker(merged, pool.run(), pool.names, selection, shelf, stack.lost_words, report)
        rules = checker.run()
        if not report.failed:
            rules.warnings, rules.notices = report.diagnostics, list(dict.fromkeys(selection.notices))
            return checker
    raise RuleError(report.diagnostics)


def _flag_layer(settings: Mapping[Text, Text]) -> list[Layer]:
    span = span_of("--set")
    given = Fields(span)
    given.update(settings.items())
    top = Fields.of(span, settings=given)
    return [Layer("--set", Rank.SETTING, top, [top])] if settings else []
