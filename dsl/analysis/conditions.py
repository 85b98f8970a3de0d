"""Says whether a condition could ever hold, by trying values for the things that it compares."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from itertools import product
from math import prod
from typing import Any

from .. import operations as ops
from .. import tree as t
from ..constants import evaluate
from ..ruleset import RuleSet, Value
from ..tree import Const, Expr, Op, Read, Var

_MOST_TRIED = 4096
_MOST_OPENED = 50  # values
_OTHER = -(2**62)  # than any constant


def may_hold(condition: Expr, rules: RuleSet) -> bool:
    """False only if it contradicts itself."""
    terms = _Terms(rules)
    skeleton, values = terms.skeleton(condition), terms.values
    if prod(map(len, values.values())) > _MOST_TRIED:
        return True
    try:
        return any(evaluate(skeleton, dict(zip(values, each, strict=True)).get) for each in product(*values.values()))  # type: ignore[arg-type]
    except ops.Unknown:
        return True


class _Terms:
    """Puts a variable in the place of each part that is not logic or a comparison with a constant."""

    def __init__(self, rules: RuleSet) -> None:
        self._adjusted = {rule.target for rule in rules.rules if rule.kind == "value"}
        self._names: dict[Expr, Var] = {}
        self._opened = 0
        self.values: dict[Var, set[Any]] = defaultdict(set)  # those that are worth trying

    def skeleton(self, expr: Expr) -> Expr:
        match expr := self._open(expr):
            case Const():
                return expr
            case Op(ops.AND | ops.OR | ops.NOT):
                return t.rebuilt(expr, self.skeleton)
            case Op(test, (left, right)) if test in ops.OPPOSITES or test is ops.IN:
                with suppress(ops.Unknown):
                    return self._comparison(test, self._open(left), evaluate(right, self._constant))
                if test in (ops.AT_LEAST, ops.AT_MOST, ops.UNEQUAL):
                    return ops.NOT(self._term(ops.OPPOSITES[test](left, right), {True, False}))
        return self._term(expr, {True, False})

    def _comparison(self, test: ops.Operation, term: Expr, known: Any) -> Expr:
        listed = known if test is ops.IN else [known]
        near = {each + step for each in listed if isinstance(each, int) for step in (-1, 1)}
        tried = {*listed, *(near if term.type.kind == "number" else ()), _OTHER}
        if ops.operation_of(term) is ops.COUNT:
            tried = {each for each in tried if isinstance(each, int) and each >= 0} | {0, -_OTHER}
        return test(self._term(term, tried), Const(known, term.type))

    def _term(self, expr: Expr, values: set[Any]) -> Var:
        var = self._names.setdefault(expr, Var("term", expr.type))
        self.values[var] |= values
        return var

    def _open(self, expr: Expr) -> Expr:
        """See through the values that no rule adjusts."""
        while isinstance(expr, Read) and isinstance(value := expr.subject, Value) and not value.is_attribute:
            if value in self._adjusted or self._opened > _MOST_OPENED:
                break
            self._opened += 1
            expr = t.substitute(value.body, dict(zip((each.var for each in value.parameters), expr.args, strict=False)))
        return expr

    def _constant(self, expr: Expr) -> Any:
        if (opened := self._open(expr)) is expr:
            raise ops.Unknown
        return evaluate(opened, self._constant)
