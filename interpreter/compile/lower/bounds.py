"""Works out whether a condition could hold for any set between a least and a most, so that a search can give up early.

Each method gives an expression that errs on the safe side, or None where nothing is known.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.operations import OPPOSITES, Operation
from ....dsl.ruleset import Value
from ....dsl.tree import Const, Expr, Op, Query, Read, Var, number
from ....dsl.types import BOOLEAN, NUMBER, NUMBERS
from ...program import primitives as prim

if TYPE_CHECKING:
    from .lowering import Lowering

_MOST_VALUES_OPENED = 200
_FURTHER = {True: ops.LARGER, False: ops.SMALLER}


class Bounds:
    """Rewrites conditions on the set `chosen` as conditions on the lists `least` and `most`."""

    def __init__(self, chosen: Var, least: Var, most: Var, lowering: Lowering) -> None:
        self._chosen = chosen
        self._ends = {False: least, True: most}
        self._lowering = lowering
        self._opened = 0

    def _is_fixed(self, expr: Expr) -> bool:
        return self._chosen not in t.free_variables(expr)

    def _open(self, expr: Expr) -> Expr:
        """See through a value that no rule adjusts."""
        while isinstance(expr, Read) and isinstance(value := expr.subject, Value) and not self._is_fixed(expr):
            self._opened += 1
            if value.bound or self._lowering.about("value", value) or self._opened > _MOST_VALUES_OPENED:
                break
            expr = t.substitute(value.body, dict(zip((each.var for each in value.parameters), expr.args, strict=True)))
        return expr

    def opened(self, expr: Expr) -> Expr:
        """`expr` with the values that take the set written out, where that evaluates no argument twice."""
        if isinstance(expr, Read) and all(isinstance(arg, Const | Var) for arg in expr.args):
            expr = self._open(expr)
        return t.rebuilt(expr, self.opened)

    def may(self, condition: Expr, truth: bool = True) -> Expr:
        """False only if `condition` has this truth for no set in the range."""
        condition = self._open(condition)
        if self._is_fixed(condition):
            return condition if truth else ops.negated(condition)
        match condition:
            case Op(ops.NOT, (inner,)):
                return self.may(inner, not truth)
            case Op(ops.AND | ops.OR as joiner, parts):
                joined = ops.all_of if (joiner is ops.AND) == truth else ops.any_of
                return joined(*(self.may(part, truth) for part in parts))
            case Op(ops.IF, (test, then, otherwise)):
                return ops.any_of(
                    ops.all_of(self.may(test), self.may(then, truth)),
                    ops.all_of(self.may(test, False), self.may(otherwise, truth)),
                )
            case Op(ops.IN, (item, among)) if self._is_fixed(item) and (bound := self._items(among, truth)):
                return ops.IN(item, bound) if truth else ops.negated(ops.IN(item, bound))
            case Op(test, (left, right)) if test in OPPOSITES and left.type.kind == "number":
                return self._compare(test if truth else OPPOSITES[test], left, right)
            case Op(ops.EQUAL | ops.UNEQUAL as test, sides) if any(map(self._is_fixed, sides)):
                fixed, varying = sorted(sides, key=self._is_fixed, reverse=True)
                return self._may_equal(varying, fixed, (test is ops.EQUAL) == truth)
            case Read(Value(bound=Value() as within), (items, *others)) if truth and all(map(self._is_fixed, others)):
                if (least := self._items(items, False)) and (most := self._items(items, True)):
                    return Read(within, (least, *others, most), BOOLEAN)
            case Query("any" | "all" as kind, var, (source, where, _)):
                one_is_enough = (kind == "any") == truth
                if bound := self._items(source, one_is_enough):
                    return Query("any" if one_is_enough else "all", var, (bound, self.may(where, truth), var), BOOLEAN)
        return t.TRUE

    def _may_equal(self, expr: Expr, fixed: Expr, truth: bool) -> Expr:
        expr = self._open(expr)
        match expr, fixed:
            case Const(one), Const(other):
                return Const((one == other) == truth, BOOLEAN)
            case Op(ops.IF, (test, then, otherwise)), _:
                by_then = ops.all_of(self._may_equal(then, fixed, truth), self.may(test))
                return ops.any_of(self._may_equal(otherwise, fixed, truth), by_then)  # the last case is the commonest
        return (ops.EQUAL if truth else ops.UNEQUAL)(expr, fixed) if self._is_fixed(expr) else t.TRUE

    def _compare(self, test: Operation, left: Expr, right: Expr) -> Expr:
        if test is ops.EQUAL:
            return ops.all_of(self._compare(ops.AT_MOST, left, right), self._compare(ops.AT_LEAST, left, right))
        if test is ops.UNEQUAL:
            return ops.any_of(self._compare(ops.LESS, left, right), self._compare(ops.GREATER, left, right))
        upward = test in (ops.GREATER, ops.AT_LEAST)
        best, worst = self._number(left, upward), self._number(right, not upward)
        return test(best, worst) if best and worst else t.TRUE

    def _items(self, expr: Expr, most: bool) -> Expr | None:
        """The most, or the least, that a list could hold."""
        expr = self._open(expr)
        if self._is_fixed(expr) or expr is self._chosen:
            return self._ends[most] if expr is self._chosen else expr
        match expr:
            case Query("list" | "flatten" as kind, var, (source, where, by)) if self._is_fixed(by):
                kept = self.may(where) if most else ops.negated(self.may(where, False))
                bound = self._items(source, most)
                return bound and Query(kind, var, (bound, kept, by), expr.type)
            case Op(ops.IF, (test, then, otherwise)) if self._is_fixed(test):
                first, second = self._items(then, most), self._items(otherwise, most)
                return first and second and ops.IF(test, first, second, type=expr.type)
            case Op(ops.DISTINCT | ops.JOIN | ops.WITHOUT as operation, parts):
                bounds = [
                    self._items(part, most != (operation is ops.WITHOUT and at == 1)) for at, part in enumerate(parts)
                ]
                return operation(*filter(None, bounds), type=expr.type) if all(bounds) else None
        return None

    def _number(self, expr: Expr, high: bool) -> Expr | None:
        """The highest, or the lowest, that a number could be."""
        expr = self._open(expr)
        if self._is_fixed(expr):
            return expr
        match expr:
            case Op(ops.COUNT, (items,)):
                bound = self._items(items, high)
                return bound and ops.COUNT(bound)
            case Op(ops.SUM | ops.LARGEST | ops.SMALLEST as operation, (items,)):
                if (least := self._items(items, False)) and (most := self._items(items, True)):
                    return _sum(least, most, high) if operation is ops.SUM else _extreme(operation, least, most, high)
            case Op(ops.ADD | ops.SUBTRACT | ops.LARGER | ops.SMALLER as operation, (left, right)):
                first, second = self._number(left, high), self._number(right, high != (operation is ops.SUBTRACT))
                return first and second and operation(first, second)
            case Op(ops.MULTIPLY | ops.DIVIDE as operation, (left, Const(int(factor)) as right)) if factor > 0:
                bound = self._number(left, high)
                return bound and operation(bound, right)
            case Op(ops.IF, (test, then, otherwise)):
                first, second = self._number(then, high), self._number(otherwise, high)
                if first and second:
                    either = _FURTHER[high](first, second)
                    return ops.IF(self.may(test), ops.IF(self.may(test, False), either, first), second)
        return None


def _sum(least: Expr, most: Expr, high: bool) -> Expr:
    """At best, a sum has all the terms that help and only those of the others that it must."""
    term = Var("term", NUMBER)
    totals = (
        ops.SUM(Query("list", term, (items, t.TRUE, clamp(term, number(0))), NUMBERS))
        for items, clamp in ((most, _FURTHER[high]), (least, _FURTHER[not high]))
    )
    return ops.ADD(*totals)


def _extreme(operation: Operation, least: Expr, most: Expr, high: bool) -> Expr:
    widest = _FURTHER[high]((ops.LARGEST if high else ops.SMALLEST)(most), number(0))
    settled = operation(most if high == (operation is ops.LARGEST) else least)
    return ops.IF(prim.NOT_EMPTY(least), settled, widest)  # an empty set gives 0
