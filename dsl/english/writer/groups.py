"""Words groups, subsets and points awarded by rank."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ... import syntax as s
from ...types import BOOLEAN, NUMBER, list_of
from ..inflection import plural
from .lists import Members, chosen, members
from .phrases import Phrase

if TYPE_CHECKING:
    from .passage import Passage


def phrase(name: str, nodes: Sequence[s.Expression], passage: Passage) -> Phrase | None:
    match name, nodes:
        case "largest_group", [query]:
            items = members(query, passage)
            text = f"the largest group of one {_key(items)} among the {items.many()}"
            return Phrase(text, list_of(items.source.item), is_open=True, within=f"in {text}")
        case "groups_of", [size, query]:
            items = members(query, passage)
            text = f"the {items.many()} that make up {passage.quantity(size).text} or more of one {_key(items)}"
            return Phrase(text, list_of(items.source.item), is_plural=True, is_open=True)
        case "award", [item, prizes, query]:
            return Phrase(_award(passage.noun(item), prizes, members(query, passage), passage), NUMBER, is_open=True)
    return None


def _key(items: Members) -> str:
    return items.measure or (items.by.text.removeprefix("the ") if items.by else "value")


def _award(item: Phrase, prizes: s.Expression, items: Members, passage: Passage) -> str:
    is_single = isinstance(prizes, s.ListOf) and len(prizes.items) == 1
    given = passage.noun(prizes).text + (" for first place" if is_single else " for the places from first down")
    ranked = f"the {items.many(_key(items))} are ranked by highest {_key(items)}"
    return f"what {item.text} gets when {ranked}, with {given} and ties splitting theirs, rounded down"


def subsets(node: s.Subsets, passage: Passage) -> Phrase:
    choice, picked = chosen(node.pick, passage)
    if node.function.id == "count":
        return Phrase(f"the number of ways to choose {choice}", NUMBER, is_open=True)
    if node.function.id == "any":
        claims = (f"there is a way to choose {choice}", f"there is no way to choose {choice}")
        return Phrase(f"whether {claims[0]}", BOOLEAN, is_open=True, claims=claims)
    nouns = plural(members(node.pick.source, passage).noun)
    return Phrase(f"the {nouns} of the first way to choose {choice}", picked.type, is_plural=True, is_open=True)
