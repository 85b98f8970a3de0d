"""Checks how decks are made, and turns bans, limits and points into deck rules."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from .. import parser
from .. import tree as t
from ..diagnostics import fault, suggestion
from ..layers.changes import Change, in_order
from ..layers.stack import Layer, Rank
from ..reading.nodes import Fields, Node, Text, content, long_form
from ..reading.shelf import Shelf
from ..ruleset import Decks, Origin, Parameter, Rule, Section
from ..source import Span
from ..types import BOOLEAN, CARD, CARDS, NUMBER, NUMBERS, TEXT, list_of
from . import functions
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


def _scope(checker: Checker, layer: Layer, name: str, span: Span, says: str = "") -> Scope:
    scope = Scope(checker, Origin(name, layer.name, layer.rank, span, says), layer.rank)
    scope.event = checker.rules.built_in.deck
    return scope.binding(*scope.event.variables)


def check_decks(checker: Checker) -> None:
    built_in = checker.rules.built_in
    if same := _latest(checker, "same"):
        written, title = same[0].required("same"), built_in.title
        scope = _scope(checker, same[1], "same", written.span).binding(title.parameters[0].var)
        title.body = infer(parser.expression(written), scope)
        title.type = title.body.type
    latest = _latest(checker, "sections")
    if latest is None or not latest[0].fields("sections"):
        return
    sections = []
    for name, node in latest[0].fields("sections").entries():
        body, scope = long_form(node, ""), _scope(checker, latest[1], name, name.span)
        zone = next(iter(checker.zones(body.texts("zone"))), None)
        if zone and [each.name for each in zone.per] != ["player"]:
            help = "Give the zone `per: player`."
            raise fault("bad-value", "A deck starts in a zone of its player's own.", body["zone"].span, help)
        holds = check(parser.expression(body.required("holds")), scope, BOOLEAN) if "holds" in body else None
        sections.append(Section(str(name), zone, holds))
    built_in.deck.parameters += tuple(Parameter(t.Var(section.name, CARDS)) for section in sections)
    default = _latest(checker, "default")
    files = (
        [Path(checker.shelf.find("file", name, default[1].root)).absolute() for name in default[0].texts("default")]
        if default
        else []
    )
    checker.rules.decks = Decks(sections, files)


def names_in_file(reference: Text, layer: Layer, shelf: Shelf) -> list[Text]:
    source = shelf.source(shelf.find("file", reference, layer.root))
    lines = re.finditer(r"(?m)^ *+(?!#|//)(\S(?:.*\S)?)", source.text)
    return [Text(line[1], Span(source, *line.span(1))) for line in lines]


class DeckLimits:
    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self._cards, self._card = checker.rules.built_in.deck.variables[:2]

    def add_rules(self) -> None:
        checker = self._checker
        lifted = [(layer, test) for layer in checker.merged.layers for _, test in self._entries(layer, "unban")]
        limits: dict[str, dict[Change, int]] = defaultdict(dict)
        for layer in checker.merged.layers:
            spared = t.any_of(
                *(test for above, test in lifted if above.rank > layer.rank or layer.name in above.builds_on)
            )
            for span, test in self._entries(layer, "ban"):
                self._add("ban", layer, span, "It is banned.", t.all_of(test, t.negated(spared)))
            if pool := list(self._entries(layer, "only")):
                outside = t.negated(t.any_of(*(test for _, test in pool), spared))
                self._add("only", layer, pool[0][0], "It is not in the legal pool.", outside)
            for file in layer.files:
                for name, node in file.fields("limit").entries():
                    with checker.catching():
                        body, card = long_form(node, "is"), checker.card_names.find(name)
                        if (builds_on := checker.selection.admit(name, body, layer)) is not None:
                            most = body.required("is").number()
                            limits[card][Change("set", layer, name.span, most, builds_on)] = most
                with checker.catching():
                    self._points(file, layer)
        for card, changes in limits.items():
            last = in_order(f"the limit on `{card}`", list(changes), checker.report)[-1]
            copies = functions.copies(self._card, _scope(checker, last.layer, "limit", last.span))
            too_many = t.all_of(self._named(card, self._card), t.test("greater", copies, t.number(changes[last])))
            self._add("limit", last.layer, last.span, f"A deck holds at most {changes[last]} of it.", too_many)

    def _named(self, name: str, card: t.Expr) -> t.Expr:
        return t.test("equal", t.Read(self._checker.rules.built_in.name, (card,), TEXT), t.Const(name, TEXT))

    def _add(self, name: str, layer: Layer, span: Span, says: str, broken: t.Expr, each_card: bool = True) -> None:
        origin, rules = Origin(name, layer.name, layer.rank, span, says), self._checker.rules
        order = (layer.rank, len(layer.builds_on), layer.name, span.start)
        each = (t.Pick(self._card, self._cards, span),) * each_card
        rules.rules.append(
            Rule(origin, "forbid", rules.built_in.deck, "game", Rank.LOCKED, Rank.LOCKED, order, broken, each)
        )

    def _entries(self, layer: Layer, key: str) -> Iterator[tuple[Span, t.Expr]]:
        checker = self._checker
        for file in layer.files:
            nodes: list[Node] = []
            with checker.catching():
                nodes = checker.card_names.rejoin(file.nodes(key))
            for node in nodes:
                with checker.catching():
                    if checker.selection.admit(Text(key, node.span), node, layer) is not None:
                        yield node.span, self._test(long_form(node, "name"), layer)

    def _test(self, entry: Fields, layer: Layer) -> t.Expr:
        checker, keys = self._checker, [key for key, _ in entry.entries() if key != "applies"]
        if len(keys) != 1 or keys[0] not in ("name", "where", "list") or not entry.texts(keys[0]):
            help = suggestion(keys[0], ["name", "where", "list"]) if len(keys) == 1 else "Give each its own dash."
            raise fault("bad-value", "This is not a card's name, a `where` or a `list`.", entry.span, help)
        written = entry.texts(keys[0])
        if keys[0] == "where":
            scope = _scope(checker, layer, "where", entry.span)
            return t.Op("where_known", (check(parser.expression(written[0]), scope, BOOLEAN),), BOOLEAN)
        if keys[0] == "list":
            written = names_in_file(written[0], layer, checker.shelf)
        names = []
        for name in written:
            with checker.catching():
                names.append(t.Const(checker.card_names.find(name), TEXT))
        own = t.Read(checker.rules.built_in.name, (self._card,), TEXT)
        return t.test("in", own, t.Op("list", tuple(names), list_of(TEXT)))

    def _points(self, file: Fields, layer: Layer) -> None:
        points = file.fields("points")
        if not points or self._checker.selection.admit(file.key("points"), points, layer) is None:
            return
        other, totals = t.Var("other", CARD, never_none=True), []
        for name, value in points.fields("cards").entries():
            assert isinstance(value, Text)
            held = t.Op(
                "count",
                (t.filtered(other, self._cards, self._named(self._checker.card_names.find(name), other)),),
                NUMBER,
            )
            counted = t.Op("smaller", (held, t.number(1)), NUMBER) if points.text("per") == "title" else held
            totals.append(t.Op("multiply", (counted, t.number(value.number())), NUMBER))
        budget = points.required("budget").number()
        over = t.test("greater", t.Op("sum", (t.Op("list", tuple(totals), NUMBERS),), NUMBER), t.number(budget))
        self._add(
            "points", layer, file.key("points").span, f"A deck spends at most {budget} points.", over, each_card=False
        )
