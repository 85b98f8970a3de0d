"""The values that test, find and rank one kind of combination."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ... import limits
from ... import operations as ops
from ... import tree as t
from ...ruleset import Origin, Parameter, Value
from ...tree import TRUE, Const, Expr, Query, Read, Var, number
from ...types import NUMBER, NUMBERS
from .patterns import ONE, ZERO, Pattern, mapped, numbers

Reader = Callable[..., Read]


@dataclass(frozen=True)
class Signature:
    """Every value of a family takes the cards, then the family's other parameters, and then any of its own."""

    parameters: tuple[Parameter, ...]
    values: list[Value]

    @property
    def cards(self) -> Var:
        return self.parameters[0].var

    def value(self, origin: Origin, body: Expr, *own: Var) -> Value:
        self.values.append(Value(origin, (*self.parameters, *map(Parameter, own)), body.type, body))
        return self.values[-1]

    def reader(self, value: Value) -> Reader:
        context = [each.var for each in self.parameters[1:]]
        return lambda cards, *own: Read(value, (cards, *context, *own), value.type)

    def define(self, origin: Origin, body: Expr, *own: Var) -> Reader:
        return self.reader(self.value(origin, body, *own))


@dataclass(frozen=True)
class Declared:
    """A kind of combination, as it is written."""

    origin: Origin
    word: Const
    whole: Pattern
    parts: tuple[Pattern, ...]
    condition: Expr
    worth: Expr | None
    only_longest: bool


class Kind:
    """Each of its readers takes a list of cards."""

    def __init__(self, declared: Declared, signature: Signature) -> None:
        self.word, self._whole = declared.word, declared.whole
        self._declared, self._signature, self._cards = declared, signature, signature.cards
        # Only what the author wrote has a history, and so only that is broken by `--mutate`.
        self._inner = replace(declared.origin, says="", history=())
        written = replace(declared.origin, says="")
        self._is_allowed = signature.define(written, declared.condition)
        self.worth = signature.define(
            written if declared.worth else self._inner, declared.worth or ops.COUNT(self._cards)
        )
        *self._leading, self._last = declared.parts or [declared.whole]
        self._can_fill = self._filling()
        self.is_made = self._matching()
        self.instances = self._listing()
        self.figures = self._define(self._ranking()) if declared.parts else self._whole.figures

    def _define(self, body: Expr, *own: Var) -> Reader:
        return self._signature.define(self._inner, body, *own)

    def is_possible(self, cards: Expr) -> Expr:
        """Whether more cards might complete these."""
        of_context = (part for part in ops.conjuncts(self._declared.condition) if self._cards not in t.walk(part))
        return ops.all_of(*of_context, self._whole.could_be_met(cards))

    def is_among(self, cards: Expr) -> Expr:
        """False only if no instance is among these cards."""
        return self._can_fill[0](cards, ZERO, ZERO)

    def _filling(self) -> list[Reader]:
        """For each part, whether it and those after it can be made of what is not taken, leaving nothing required."""
        cards, required, taken, group = self._cards, *_numbers("required", "taken", "group")
        found = self._last.groups(cards, taken, required, most=ONE)
        readers = [self._define(ops.GREATER(ops.COUNT(found), ZERO), required, taken)]
        for part in reversed(self._leading):
            rest = readers[0](cards, required, ops.ADD(taken, group))
            readers.insert(0, self._define(t.exists(group, part.groups(cards, taken), rest), required, taken))
        return readers

    def _matching(self) -> Reader:
        cards, most = self._cards, Var("most", self._cards.type)
        is_filled = self._can_fill[0](cards, ops.COUNT(cards), ZERO)
        has_parts = ops.all_of(*self._repeats_enough(), is_filled) if self._declared.parts else TRUE
        value = self._signature.value(
            self._inner, ops.all_of(self._whole.is_met(cards), has_parts, self._is_allowed(cards))
        )
        is_within = self._can_fill[0](ops.JOIN(cards, ops.WITHOUT(most, cards)), ops.COUNT(cards), ZERO)
        is_too_long = ops.GREATER(ops.COUNT(most), number(limits.COMBINED_CARDS))
        if cards.type.item != NUMBER:  # a list of numbers may hold one twice, which `without` cannot tell
            bound = ops.all_of(self.is_possible(cards), ops.any_of(is_too_long, is_within))
            value.bound = self._signature.value(self._inner, bound, most)
        return self._signature.reader(value)

    def _repeats_enough(self) -> Iterator[Expr]:
        """Quick tests that spare most searches: five cards that hold two pairs have at most three ranks."""
        parts = [part for part in self._declared.parts if part.same and part.where == TRUE]
        for shared in dict.fromkeys(part.same[0] for part in parts):
            most: Expr = ops.COUNT(self._cards)
            for part in (part for part in parts if shared in part.same):
                most = ops.SUBTRACT(most, ops.SUBTRACT(part.low, ONE))
            yield ops.AT_MOST(ops.COUNT(ops.DISTINCT(self._whole.traits.of_naturals(self._cards, shared))), most)

    def _listing(self) -> Reader:
        cards, (taken, group, found) = self._cards, _numbers("taken", "group", "found")
        joined = ops.ADD(taken, group)
        rest = self._define(mapped(group, self._last.groups(cards, taken), joined), taken)
        for part in reversed(self._leading):
            rest = self._define(mapped(group, part.groups(cards, taken), rest(cards, joined)), taken)
        members = ops.MEMBERS(cards, found)
        is_whole = self._whole.is_met(members) if self._declared.parts else TRUE
        listed = t.filtered(found, ops.DISTINCT(rest(cards, ZERO)), ops.all_of(is_whole, self._is_allowed(members)))
        return self._define(self._longest_of(listed) if self._declared.only_longest else listed)

    def _longest_of(self, listed: Expr) -> Expr:
        groups, (group, other) = Var("groups", NUMBERS), _numbers("group", "other")
        is_inside = t.exists(other, groups, ops.all_of(ops.UNEQUAL(other, group), ops.COVERS(other, group)))
        return self._define(t.filtered(group, groups, ops.negated(is_inside)), groups)(self._cards, listed)

    def _ranking(self) -> Expr:
        """The figures of each part in turn, with the cards shared among the parts in the best way."""
        cards, (taken, group) = self._cards, _numbers("taken", "group")
        joined, size = ops.ADD(taken, group), ops.COUNT(cards)
        rest = self._define(self._last.figures(ops.MEMBERS(cards, ops.SUBTRACT(number(-1), taken))), taken)
        for part, can_fill in reversed([*zip(self._leading, self._can_fill[1:], strict=True)]):
            figures = self._define(ops.JOIN(part.figures(ops.MEMBERS(cards, group)), rest(cards, joined)), taken, group)
            ways = (part.groups(cards, taken), can_fill(cards, size, joined), ops.DIGITS(figures(cards, taken, group)))
            rest = self._define(figures(cards, taken, Query("highest", group, ways, NUMBER)), taken)
        return rest(cards, ZERO)

    def strength(self, cards: Expr) -> Expr:
        assert isinstance(self.word.value, int)
        worth, hundred = self.worth(cards), number(100)
        leading = numbers(number(self.word.value + 1), ops.DIVIDE(worth, hundred), ops.REMAINDER(worth, hundred))
        return ops.DIGITS(ops.JOIN(leading, self.figures(cards)))


def _numbers(*names: str) -> list[Var]:
    return [Var(name, NUMBER, never_none=True) for name in names]
