"""Checks how decks are made: their sections, the default lists, and what makes two cards copies."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from .. import parser
from .. import tree as t
from ..diagnostics import fault
from ..layers.changes import Change, in_order
from ..layers.stack import Layer
from ..reading.nodes import Fields, content, long_form
from ..ruleset import Decks, Origin, Parameter, Section
from ..source import Span
from ..types import BOOLEAN, CARDS
from .expressions import check, infer
from .scope import Scope

if TYPE_CHECKING:
    from .checker import Checker


def _latest(checker: Checker, key: str) -> tuple[Fields, Layer] | None:
    """The `decks` entry of the highest layer that gives `key`."""
    given = {
        Change("set", layer, decks.key(key).span, content(decks[key]), layer.builds_on): decks
        for layer in checker.merged.layers
        for decks in layer.section("decks")
        if key in decks
    }
    for change in in_order(f"`decks: {key}`", list(given), checker.report)[-1:]:
        return given[change], change.layer
    return None


def deck_scope(checker: Checker, layer: Layer, name: str, span: Span) -> Scope:
    scope = Scope(checker, Origin(name, layer.name, layer.rank, span), layer.rank)
    scope.event = checker.rules.built_in.deck
    return scope.binding(*scope.event.variables)


def check_decks(checker: Checker) -> None:
    built_in = checker.rules.built_in
    if same := _latest(checker, "same"):
        written, title = same[0].required("same"), built_in.title
        scope = deck_scope(checker, same[1], "same", written.span).binding(title.parameters[0].var)
        title.body = infer(parser.expression(written), scope)
        title.type = title.body.type
    latest = _latest(checker, "sections")
    if latest is None or not latest[0].fields("sections"):
        return
    sections = []
    for name, node in latest[0].fields("sections").entries():
        body, scope = long_form(node, ""), deck_scope(checker, latest[1], name, name.span)
        zone = next(iter(checker.zones(body.texts("zone"))), None)
        if zone and [each.name for each in zone.per] != ["player"]:
            help = "Give the zone `per: player`."
            raise fault("bad-value", "A deck starts in a zone of its player's own.", body["zone"].span, help)
        holds = check(parser.expression(body.required("holds")), scope, BOOLEAN) if "holds" in body else None
        sections.append(Section(str(name), zone, holds))
    built_in.deck.parameters += tuple(Parameter(t.Var(section.name, CARDS)) for section in sections)
    default = _latest(checker, "default")
    files = (
        [Path(checker.file_set.find("file", name, default[1].root)).absolute() for name in default[0].texts("default")]
        if default
        else []
    )
    checker.rules.decks = Decks(sections, files)
