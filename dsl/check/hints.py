"""Checks `layout`, the hints for drawing a table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import parser
from .. import syntax as s
from ..diagnostics import fault, unknown
from ..reading.assets import Asset
from ..reading.nodes import Fields, Items, Text
from ..ruleset import Zone
from ..tree import Expr, Var
from ..types import NUMBER, PLAYER
from ..wording import spaced
from .expressions import check
from .scope import Scope

if TYPE_CHECKING:
    from .checker import Checker


def check_hints(checker: Checker) -> None:
    """A higher layer's rows take the place of those beneath. Its other hints add to them."""
    hints = checker.rules.hints
    for layout in (each for layer in checker.merged.layers for each in layer.section("layout")):
        hints.shared = _rows(layout, "shared", checker) or hints.shared
        hints.player = _rows(layout, "player", checker) or hints.player
        hints.piles.update(checker.zones(layout.texts("piles")))
        for name, _ in layout.fields("heads").entries():
            hints.heads[_headed(name, checker)] = checker.zones(layout.fields("heads").texts(name))
        hints.colours |= _by_word(layout.fields("colours"), checker)
        hints.symbols |= _by_word(layout.fields("symbols"), checker)
    for layer in checker.merged.layers:
        for layout in layer.section("layout"):
            roots = layer.root, checker.merged.layers[0].root
            fonts = tuple(Asset.named_in(name.span.file, name, *roots) for name in layout.texts("font"))
            hints.fonts = fonts or hints.fonts
            if back := layout.text("back"):
                hints.back = Asset.named_in(back.span.file, back, *roots)
            hints.totals |= _totals(layout, checker)


def _totals(layout: Fields, checker: Checker) -> dict[str, tuple[Var, Expr]]:
    """A name stands for that counter or value of the player, and is its own label."""
    player = Var("player", PLAYER, never_none=True)
    scope = Scope(checker, checker.rules.built_in.game.origin).binding(player)
    labelled = layout.fields("totals")
    figures = {str(label): parser.expression(labelled.required(label)) for label, _ in labelled.entries()}
    for name in layout.texts("totals"):
        if not name.isidentifier():
            help = f"Give it a label, as in `totals: {{Points: {name}}}`."
            raise fault("bad-value", "A list of totals holds the names of counters and values.", name.span, help)
        figures[spaced(name).capitalize()] = s.Call(name.span, s.Name(name.span, "player"), s.Name(name.span, name))
    return {label: (player, check(figure, scope, NUMBER)) for label, figure in figures.items()}


def _rows(layout: Fields, key: str, checker: Checker) -> list[tuple[Zone, ...]]:
    rows, placed = [], set[Zone]()
    for row in layout.nodes(key):
        names = [name for name in (row if isinstance(row, Items) else [row]) if isinstance(name, Text)]
        rows.append(checker.zones(names))
        for name, zone in zip(names, rows[-1], strict=False):
            per = [dimension.name for dimension in zone.per]
            if "card" in per:
                raise fault("misplaced", f"`{name}` is drawn on the card that it belongs to.", name.span, "Remove it.")
            if (home := "player" if "player" in per else "shared") != key:
                raise fault("misplaced", f"`{name}` is not a {key} zone.", name.span, f"Move it to `{home}`.")
            if zone in placed:
                raise fault("duplicate", f"`{name}` is placed twice.", name.span, "Remove one.")
            placed.add(zone)
    return rows


def _headed(name: Text, checker: Checker) -> Zone:
    zone = checker.zones([name])[0]
    if not zone.per or not any(each.type == zone.per[-1].type for each in checker.attributes()):
        help = "The last of its `per` must be the type of an attribute, which says what column a card heads."
        raise fault("bad-value", f"No card can head a column of `{name}`.", name.span, help)
    return zone


def _by_word(given: Fields, checker: Checker) -> dict[str, str]:
    labels = (label for card in checker.rules.cards for label in card.entry.in_name.values())
    known = {*checker.words, *checker.card_names, *labels}
    is_lent = any(layer.library_at(given.span) for layer in checker.merged.layers)  # its deck may have been stripped
    for word, _ in given.entries():
        if word not in known and not is_lent:
            raise unknown("card, or word of an enum,", word, word.span, known)
    return {str(word): str(given.required(word)) for word in given}
