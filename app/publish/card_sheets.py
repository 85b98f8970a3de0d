"""Cards as the layers leave them: as a page to cut out, or as a spreadsheet."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ...dsl.checked_rules import Wording
from ...dsl.diagnostics import Diagnostic
from ...dsl.ruleset import Attribute, Card, RuleSet, Value
from ...dsl.types import DIE, Type
from .card_faces import CardFaces, printed_text, written_symbol
from .pages import Cell, as_csv, render

_PER_PAGE = 9


def _cell(value: Attribute, kind: Type, rules: RuleSet) -> Cell:
    if isinstance(value, tuple):
        return "; ".join(str(_cell(item, kind.item or kind, rules)) for item in value)
    if value is None or kind.kind == "boolean":
        return "yes" if value else None
    return rules.enums[kind.name].members[int(value)] if kind.kind == "enum" else f"d{value}" if kind == DIE else value


def _printed(card: Card, attribute: Value, rules: RuleSet) -> Cell:
    name = attribute.origin.name
    return written_symbol(card, name, rules) or _cell(card.attributes.get(name), attribute.type, rules)


def _chosen(rules: RuleSet, deck: Mapping[str, int] | None) -> list[tuple[Card, int]]:
    """Without a deck: every copy of a shared deck, or one of each card of a pool."""
    cards = [*rules.cards, *rules.drafts]
    if deck is None:
        return [(card, 1 if rules.decks else card.copies) for card in cards]
    return [(card, deck[card.name]) for card in cards if card.name in deck]


def as_spreadsheet(rules: RuleSet, deck: Mapping[str, int] | None, barred: Mapping[str, str]) -> str:
    attributes, chosen, says = rules.attributes, _chosen(rules, deck), Wording(rules)
    extras = list(dict.fromkeys(column for card, _ in chosen for column in card.entry.extras))
    rows: list[list[Cell]] = [["name", *(each.origin.name for each in attributes), "copies", "text", *extras]]
    for card, count in chosen:
        printed = [_printed(card, each, rules) for each in attributes]
        copies = count if deck else card.copies
        rows.append([card.name, *printed, copies, printed_text(card, says), *map(card.entry.extras.get, extras)])
    marks = {
        "draft": {card.name: "yes" for card in rules.drafts},
        "ban_status" if "banned" in rows[0] else "banned": barred,
    }
    for heading, marked in marks.items():
        for row in rows if marked else ():
            row.append(heading if row is rows[0] else marked.get(str(row[0]), ""))
    return as_csv(rows)


def as_page(
    rules: RuleSet,
    deck: Mapping[str, int] | None,
    barred: Mapping[str, str],
    warn: Callable[[list[Diagnostic]], object] = lambda faults: None,
) -> str:
    from .card_design import design_of  # a spreadsheet has no need of fonts

    faces, cards, faults = CardFaces(rules), [], list[Diagnostic]()
    for card, count in _chosen(rules, deck):
        face = faces.printed(card, barred.get(card.name, ""))
        design = design_of(face)
        cards += [(face, design.markup)] * count
        faults += design.faults(card, in_browser=True)
    warn(list(dict.fromkeys(faults)))
    pages = [cards[start : start + _PER_PAGE] for start in range(0, len(cards), _PER_PAGE)]
    return render("cards.html", title=rules.merged.layers[0].title, pages=pages)
