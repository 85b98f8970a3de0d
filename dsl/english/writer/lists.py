"""Words the items of a list: "the cards in the hand whose rank is 5"."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ... import syntax as s
from ...types import CARDS, ZONE, list_of
from ..inflection import plural
from .clauses import Clause, relative
from .names import kind_noun, variable
from .phrases import Phrase

if TYPE_CHECKING:
    from .passage import Passage


@dataclass(frozen=True)
class Members:
    """The items that a query goes through, with its `where` and its `by`."""

    source: Phrase
    each: Phrase  # how the code refers to one of them
    passage: Passage  # in which it can
    where: Clause | None = None
    by: Phrase | None = None

    @property
    def noun(self) -> str:
        return (self.source.within is not None and self.source.noun) or kind_noun(self.source.item)

    @property
    def is_open(self) -> bool:
        return self.where is not None or self.source.is_open

    @property
    def measure(self) -> str | None:
        """The `by` without its owner, as in "rank", if it is that simple."""
        return self.by.noun if self.by and self.by.owner == self.each else None

    def place(self) -> str:
        source = self.source
        if source.within is not None:
            return source.within
        return f"{'in' if source.type == ZONE else 'among'} {source.text}"

    def test(self, is_plural: bool = False) -> str:
        return relative(self.where, self.each, self.passage, is_plural) if self.where else ""

    def label(self, *uses: str) -> str:
        """A variable with a name of its own has to be introduced."""
        is_named = not self.each.text.startswith("that ") and any(self.each.text in use for use in uses)
        return f"called {self.each.text}" if is_named else ""

    def described(self, is_plural: bool = False, then: str = "", with_place: bool = True) -> str:
        """All that follows the noun. `then` is what goes on to speak of the item."""
        test, place = self.test(is_plural), self.place() if with_place else ""
        place += "," * bool(place and test and self.source.is_open and not self.source.within)
        return "".join(f" {part}" for part in (self.label(test, then), place, test) if part)

    def one(self, then: str = "") -> str:
        return self.noun + self.described(then=then)

    def many(self, then: str = "") -> str:
        source, nouns = self.source, plural(self.noun)
        if source.within is None and not source.is_open and re.fullmatch(rf"the (.* )?{re.escape(nouns)}", source.text):
            return source.text.removeprefix("the ") + self.described(True, then, with_place=False)
        return nouns + self.described(True, then)

    def as_list(self) -> Phrase:
        if self.by is None:
            kind, within = list_of(self.source.item), f"among the {self.many()}"
            return Phrase(f"the {self.many()}", kind, is_plural=True, is_open=self.is_open, within=within)
        kind = CARDS if self.by.type == ZONE else list_of(self.by.item)
        if self.measure and not self.measure.startswith("number of "):
            text = f"the {plural(self.measure)} of the {self.many()}"
            return Phrase(f"the cards in {text}" if self.by.type == ZONE else text, kind, True, is_open=self.is_open)
        return Phrase(f"{self.by.closed} for each {self.one(self.by.text)}", kind, is_plural=True, is_open=True)


def members(node: s.Expression, passage: Passage) -> Members:
    """Of a query, or of any other list."""
    query = s.as_query(node)
    source = passage.noun(query.source if query else node)
    name = query.variable.id if query else "item"
    each = passage.each(name, source.item)
    inner = passage.inner({name: each})
    where = inner.clause(query.where) if query and query.where else None
    return Members(source, each, inner, where, inner.noun(query.by) if query and query.by else None)


def contents(phrase: Phrase) -> Phrase:
    """A zone, where it stands for its cards."""
    if phrase.type != ZONE:
        return phrase
    return Phrase(f"the cards in {phrase.text}", CARDS, is_plural=True, is_open=phrase.is_open)


def chosen(pick: s.Pick, passage: Passage) -> tuple[str, Phrase]:
    """What a player picks, and how later code refers to it."""
    items, name = members(pick.source, passage), pick.name.id
    if pick.quantity is None:
        each = _called(name, items, is_set=False)
        return f"one {items.one()}{_as(each, items.noun, items.is_open)}", each
    match pick.quantity:
        case s.Name(_, "any" | "some" as word):
            size = "any number of" if word == "any" else "one or more"
        case s.Binary(_, low, "..", high):
            size = f"from {passage.quantity(low).text} to {passage.quantity(high).text}"
        case _:
            size = passage.quantity(pick.quantity).text
    each = _called(name, items, is_set=True)
    text = f"{size} {items.one() if size == '1' else items.many()}{_as(each, plural(items.noun), items.is_open)}"
    test = pick.such_that and passage.inner({name: each}).condition(pick.such_that)
    return f"{text}, such that {test}" if test else text, each


def _called(name: str, items: Members, is_set: bool) -> Phrase:
    kind = list_of(items.source.item) if is_set else items.source.item
    plain = Phrase(f"the chosen {kind_noun(kind)}", kind, is_set, is_short=True)
    is_taken = any(each.text == plain.text for each in items.passage.names.values())
    return plain if len(name) == 1 and not is_taken else variable(name, kind)


def _as(each: Phrase, noun: str, is_open: bool) -> str:
    return "" if each.text in (f"the {noun}", f"the chosen {noun}") else f"{',' * is_open} as {each.text}"
