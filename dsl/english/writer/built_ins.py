"""Words the built-in names and functions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ... import syntax as s
from ...tree import Var
from ...types import BOOLEAN, CARD, CARDS, EVENT, NONE, NUMBER, PLAYER, PLAYERS, ZONE, Type, list_of
from ..inflection import plural
from .lists import Members, contents, members
from .names import kind_noun, named, noun_for, phase_noun, quoted
from .phrases import Phrase, Tally

if TYPE_CHECKING:
    from .passage import Passage

_CONSTANTS = {
    "true": Phrase("yes", BOOLEAN, is_literal=True, claims=("the answer is always yes", "the answer is never yes")),
    "false": Phrase("no", BOOLEAN, is_literal=True, claims=("the answer is never yes", "the answer is always yes")),
    "none": Phrase("none", NONE),
    "game_over": Phrase("whether the game is over", BOOLEAN, claims=("the game ends", "the game goes on")),
    "active": Phrase("the active player", PLAYER, is_short=True),
    "players": Phrase("the players still in the game", PLAYERS, is_plural=True, within="still in the game"),
    "seats": Phrase("all the players", PLAYERS, is_plural=True, within="at the table"),
    "winners": Phrase("the winners", PLAYERS, is_plural=True, noun="winner", within=""),
    "turn_order": Phrase("the turn order", PLAYERS, within="in turn order"),
    "cards": Phrase("all the cards in the game", CARDS, is_plural=True, within="in the game"),
}
_OWNED = {
    "controller": PLAYER,
    "owner": PLAYER,
    "zone": ZONE,
    "parent": EVENT,
    "opponents": PLAYERS,
    "teammates": PLAYERS,
}
# By name and number of arguments. A type of `None` is that of the first argument.
_FORMS: dict[tuple[str, int], tuple[str, Type | None]] = {
    ("turn_order", 1): ("the players in turn order from {}", PLAYERS),
    ("abs", 1): ("the difference between 0 and {}", NUMBER),
    ("roll", 1): ("the roll of a die with {} sides", NUMBER),
    ("max", 2): ("the larger of {} and {}", NUMBER),
    ("min", 2): ("the smaller of {} and {}", NUMBER),
    ("reversed", 1): ("the reverse of {}", None),
}
_TOTALS = {"sum": "total", "product": "product", "max": "highest", "min": "lowest"}
_RANKINGS = {"highest": "highest", "lowest": "lowest", "all_highest": "highest", "all_lowest": "lowest"}
_ENDS = {"first": "bottom", "bottom": "bottom", "last": "top", "top": "top"}


def whether(condition: str) -> Phrase:
    return Phrase(f"whether {condition}", BOOLEAN, is_open=True)


def phrase(name: str, nodes: Sequence[s.Expression], passage: Passage) -> Phrase | None:
    if not nodes:
        return _CONSTANTS.get(name)
    if name in ("any", "all", "same", "has", "cancelled") and len(nodes) == 1 + (name == "has"):
        return whether(passage.condition(s.Call(nodes[0].span, None, s.Name(nodes[0].span, name), tuple(nodes))))
    if (name, len(nodes)) in _FORMS:
        form, kind = _FORMS[name, len(nodes)]
        parts = [passage.quantity(node) if name == "roll" else contents(passage.noun(node)) for node in nodes]
        kind = kind or parts[0].type
        is_open = kind == NUMBER and name != "roll"
        return Phrase(
            form.format(*(each.text for each in parts)), kind, bool(kind.item), is_open=is_open or parts[-1].is_open
        )
    if name in (*_ENDS, "random") and len(nodes) <= 2:
        return _taken(name, members(nodes[0], passage), passage.quantity(nodes[1]) if nodes[1:] else None)
    if (name, len(nodes)) == ("position", 2):
        among = f"{passage.noun(nodes[1]).closed} {members(nodes[0], passage).place()}"
        return Phrase(f"the place of {among}", NUMBER, is_open=True)
    if len(nodes) > 1:
        return None
    if name in (*_TOTALS, *_RANKINGS, "count", "only", "distinct", "sorted"):
        items = members(nodes[0], passage)
        return part_of(items.source, name, passage) or _of_list(name, items)
    return _of_one(name, nodes[0], passage)


def _of_one(name: str, node: s.Expression, passage: Passage) -> Phrase | None:
    if name == "current" and isinstance(node, s.Name):
        event = passage.glossary.events.get(node.id)
        noun = phase_noun(node.id) if event and event.kind == "phase" else quoted(node.id)
        return Phrase(f"the current {noun}", Type("event", node.id))
    if name not in (*_OWNED, "next", "card", "seat", "printed", "copies"):
        return None
    given = passage.noun(node)
    if part := part_of(given, name, passage):
        return part
    if name == "next":
        return Phrase("the next player" if given.text == "the player" else f"the player after {given.text}", PLAYER)
    if name == "card":
        return replace(given, type=CARD) if given.is_literal else Phrase(f"the card named by {given.text}", CARD)
    if name == "seat" and given.type != PLAYER:
        seat = given if given.number is not None else passage.labelled(given)
        return Phrase(f"the player in seat {seat.text}", PLAYER)
    if name == "printed":
        noun = f"printed {given.noun}"
        return given.owner.its(noun, given.type) if given.owner else replace(given, text=f"{given.text} as printed")
    if name == "copies":
        tally = Tally("copy", f" of {given.text}", f" of {given.text}", passage.names.get("cards"))
        return Phrase(f"the number of copies of {given.text} in the deck", NUMBER, tally=tally)
    return (
        given.its("seat number", NUMBER)
        if name == "seat"
        else given.its(name.replace("parent", "enclosing event"), _OWNED[name])
    )


def part_of(whole: Phrase, name: str, passage: Passage) -> Phrase | None:
    """An index of a zone, or an argument of an event."""
    rules = passage.glossary.rules
    kinds = [each.type for zone in rules.zones for each in zone.per if each.name == name and whole.type == ZONE]
    if whole.type.kind == "event":
        events = (event for event in rules.events if whole.type.name in ("", event.name))
        kinds = [var.type for event in events for var in event.variables if var.name == name]
    if kinds and kinds[0] == BOOLEAN:
        return named(name, BOOLEAN, [Var("event", whole.type)], [whole])
    return whole.its(noun_for(name, kinds[0]), kinds[0]) if kinds else None


def _flattened(items: Members) -> Members:
    """The results of a `by`, as a list in their own right."""
    return items if items.by is None else Members(items.as_list(), items.each, items.passage)


def _taken(name: str, items: Members, count: Phrase | None) -> Phrase:
    items = _flattened(items)
    source, is_one = items.source, count is None or count.number == 1
    size, noun = "" if is_one or count is None else f"{count.text} ", items.noun if is_one else plural(items.noun)
    rest = items.described(not is_one)
    if name == "random":
        text = f"{size or 'a '}random {noun}{rest}"
    elif source.type == ZONE and items.where is None:
        text = f"the {_ENDS[name]} {size}{noun} of {source.text}"
    else:
        text = f"the {'first' if _ENDS[name] == 'bottom' else 'last'} {size}{noun}{rest}"
    return Phrase(text, list_of(source.item) if count else source.item, not is_one, is_open=items.is_open)


def _of_list(name: str, items: Members) -> Phrase:
    by, measure = items.by, items.measure
    if name in _TOTALS:
        text = f"the {_TOTALS[name]} of {items.as_list().text}"
        if measure and name != "product":
            text = f"the {_TOTALS[name]} {measure} {'of' if name == 'sum' else 'among'} the {items.many()}"
        return Phrase(text, NUMBER, is_open=items.is_open or bool(by and not measure))
    if name in (*_RANKINGS, "sorted"):
        key, item = measure or (by.text.removeprefix("the ") if by else "value"), items.source.item
        if name == "sorted":
            return Phrase(f"the {items.many(key)}, in rising order of {key}", list_of(item), True, is_open=True)
        best = f"with the {_RANKINGS[name]} {key}{',' * bool(by and by.is_open)} of all the {items.many(key)}"
        if name.startswith("all_"):
            return Phrase(f"the {plural(items.noun)} {best}", list_of(item), True, is_open=True)
        return Phrase(f"the {items.noun} {best}, or the first of them if they tie", item, is_open=True)
    items = _flattened(items)
    if name == "only":
        return Phrase(f"the only {items.one()}", items.source.item, is_open=items.is_open)
    if name == "distinct":
        rest = items.described(is_plural=True).strip()
        noun, kind = f"different {kind_noun(items.source.item)}", list_of(items.source.item)
        return Phrase(f"the {plural(noun)} {rest}", kind, True, is_open=items.is_open, noun=noun, within=rest)
    holder = items.source if items.source.type == ZONE and not items.source.is_open else None
    one, many = (items.described(is_plural, with_place=not holder) for is_plural in (False, True))
    tally = Tally(items.noun, one, many, holder)
    return Phrase(f"the number of {items.many()}", NUMBER, is_open=items.is_open, tally=tally)
