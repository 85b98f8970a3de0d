"""What some cards must be like, and the expressions that test, find and rank such cards."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ... import limits
from ... import operations as ops
from ... import tree as t
from ...tree import TRUE, Const, Expr, Query, Var, number
from ...types import BOOLEAN, NUMBER, NUMBERS, list_of

ZERO, ONE = number(0), number(1)
ANY_NUMBER = number(limits.LIST_ITEMS)
_NO_END = number(2**61)
_ANY_TOTAL = (number(-(2**61)), _NO_END)


def numbers(*items: Expr) -> Expr:
    return ops.MAKE_LIST(*items, type=NUMBERS)


def mapped(var: Var, source: Expr, by: Expr, where: Expr = TRUE) -> Expr:
    return Query("flatten" if by.type.item else "list", var, (source, where, by), list_of(by.type.item or by.type))


def between(amount: Expr, low: Expr, high: Expr) -> Expr:
    if low == high:
        return ops.EQUAL(amount, low)
    return ops.all_of(ops.AT_LEAST(amount, low), TRUE if high == ANY_NUMBER else ops.AT_MOST(amount, high))


@dataclass(frozen=True)
class Traits:
    """What a whole family says of each card. These expressions, and those of its patterns, are about `card`."""

    card: Var
    wild: Expr
    rank: Expr | None
    catalogue: Expr

    def each(self, cards: Expr, by: Expr, where: Expr = TRUE) -> Expr:
        card = replace(self.card)  # no two queries share a variable
        return mapped(card, cards, *(t.substitute(each, {self.card: card}) for each in (by, where)))

    def every(self, cards: Expr, condition: Expr) -> Expr:
        card = replace(self.card)
        return Query("all", card, (cards, t.substitute(condition, {self.card: card}), card), BOOLEAN)

    @property
    def has_wilds(self) -> bool:
        return self.wild != t.FALSE

    def of_naturals(self, cards: Expr, by: Expr) -> Expr:
        return self.each(cards, by, ops.negated(self.wild))

    def in_the_deck(self, figure: Expr) -> Expr:
        """Every figure that a wild card could stand for."""
        known = ops.WHERE_KNOWN(figure)
        return self.each(self.catalogue, known, ops.is_not_none(known))


@dataclass(frozen=True)
class Pattern:
    """A kind of combination apart from its parts, or one of those parts."""

    traits: Traits
    low: Expr
    high: Expr
    where: Expr = TRUE
    same: tuple[Expr, ...] = ()
    runs: tuple[Expr, ...] = ()  # a card's figure in a run, for each way of counting the aces
    total: tuple[Expr, Expr, Expr] | None = None  # what each card adds, and the least and the most of the sum

    def is_met(self, cards: Expr) -> Expr:
        size = ops.COUNT(cards)
        tests = [between(size, self.low, self.high), self._agree(cards, size)]
        if self.runs and self.traits.has_wilds:
            tests.append(ops.AT_MOST(size, self._longest))
        if self.total:
            amount, least, most = self.total
            tests.append(between(ops.SUM(self.traits.each(cards, amount)), least, most))
        return ops.all_of(*tests)

    def could_be_met(self, cards: Expr) -> Expr:
        """Whether more cards might complete these. A total is not looked at."""
        return ops.all_of(ops.AT_MOST(ops.COUNT(cards), self.high), self._agree(cards, self.high))

    def _agree(self, cards: Expr, length: Expr) -> Expr:
        traits = self.traits
        return ops.all_of(
            self._of_every_natural(cards, self.where),
            *(ops.AT_MOST(ops.COUNT(ops.DISTINCT(traits.of_naturals(cards, each))), ONE) for each in self.same),
            self._of_every_natural(cards, self._has_figures),
            ops.any_of(*(self._lie_within(cards, run, length) for run in self.runs)) if self.runs else TRUE,
        )

    def _of_every_natural(self, cards: Expr, condition: Expr) -> Expr:
        return TRUE if condition == TRUE else self.traits.every(cards, ops.any_of(self.traits.wild, condition))

    @property
    def _has_figures(self) -> Expr:
        """A card that lacks what is compared, as a joker lacks a suit, is in no such combination."""
        read = (*self.same, *self.runs[:1], *(self.total or ())[:1])
        return ops.all_of(*(ops.is_not_none(each) for each in read if each.type != BOOLEAN))

    def _lie_within(self, cards: Expr, run: Expr, length: Expr) -> Expr:
        figures = self.traits.of_naturals(cards, run)
        return ops.all_of(
            ops.LESS(ops.SUBTRACT(ops.LARGEST(figures), ops.SMALLEST(figures)), length),
            ops.EQUAL(ops.COUNT(ops.DISTINCT(figures)), ops.COUNT(figures)),
        )

    def _in_the_deck(self, figure: Expr) -> Expr:
        return self.traits.in_the_deck(ops.IF(self.where, figure, Const(None, figure.type)))

    @property
    def _longest(self) -> Expr:
        """Wild cards cannot take a run past the ends of the deck."""
        return ops.COUNT(ops.DISTINCT(self._in_the_deck(self.runs[0])))

    def groups(self, cards: Expr, taken: Expr, required: Expr = ZERO, most: Expr = _NO_END) -> Expr:
        """The groups of these cards that meet the pattern."""
        high = ops.SMALLER(self.high, self._longest) if self.runs and self.traits.has_wilds else self.high
        totals = self.total[1:] if self.total else _ANY_TOTAL
        shape = numbers(number(3 + len(self.same)), number(bool(self.runs) + 0), self.low, high, *totals)
        first, *others = (
            ops.GROUPS(self.traits.each(cards, self._row(run)), shape, required, taken, most)
            for run in self.runs or [ZERO]
        )
        return ops.DISTINCT(ops.JOIN(first, *others)) if others else first

    def _row(self, run: Expr) -> Expr:
        amount, blanks = self.total[0] if self.total else ZERO, [ZERO] * len(self.same)
        natural = numbers(number(ops.NATURAL), run, amount, *self.same)
        row = ops.IF(ops.all_of(self.where, self._has_figures), natural, numbers(ZERO, ZERO, ZERO, *blanks))
        return ops.IF(self.traits.wild, numbers(number(ops.WILD), ZERO, amount, *blanks), row)

    def figures(self, cards: Expr) -> Expr:
        """What ranks cards that meet the pattern, with the weightiest first. A wild card is as high as it can be."""
        traits, rank = self.traits, self.traits.rank
        if rank is None:
            return Const((), NUMBERS)
        if self.runs:
            return numbers(ops.LARGEST(numbers(*(self._top_of_run(cards, run) for run in self.runs))))
        if rank in self.same:
            return numbers(self._unless_all_wild(cards, ops.LARGEST(traits.of_naturals(cards, rank)), rank))
        figure = Var("figure", NUMBER)
        ranks = traits.each(cards, ops.IF(traits.wild, self._highest(rank), rank) if traits.has_wilds else rank)
        return ops.REVERSED(Query("sorted", figure, (ranks, TRUE, figure), NUMBERS))

    def _highest(self, figure: Expr) -> Expr:
        return ops.LARGEST(self._in_the_deck(figure))

    def _unless_all_wild(self, cards: Expr, usual: Expr, figure: Expr) -> Expr:
        traits = self.traits
        return ops.IF(traits.every(cards, traits.wild), self._highest(figure), usual) if traits.has_wilds else usual

    def _top_of_run(self, cards: Expr, run: Expr) -> Expr:
        size = ops.COUNT(cards)
        top: Expr = ops.ADD(ops.SMALLEST(self.traits.of_naturals(cards, run)), ops.SUBTRACT(size, ONE))
        if self.traits.has_wilds:
            top = self._unless_all_wild(cards, ops.SMALLER(top, self._highest(run)), run)
        return ops.IF(self._lie_within(cards, run, size), top, ZERO)
