"""The functions that sort a list into groups, go through its subsets, or award points by rank.

Lists never hold lists, so each is spelt out in plain queries.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .. import operations as ops
from .. import syntax as s
from ..diagnostics import fault
from ..operations import Operation
from ..source import Span
from ..tree import TRUE, Expr, Query, Var, exists, filtered, number, substitute
from ..types import NUMBER, NUMBERS
from . import expressions, signatures
from .scope import Scope

FORMS = {
    "largest_group": "largest_group(c in LIST by c.rank)",
    "groups_of": "groups_of(4, c in LIST by c.rank)",
    "award": "award(player, [6, 3], p in players by p.gold)",
}


@dataclass(frozen=True)
class _Keyed:
    """The items of a query, and the figure that its `by` gives for each."""

    var: Var
    items: Expr
    by: Expr

    def key(self, item: Expr) -> Expr:
        return substitute(self.by, {self.var: item})

    def compared(self, comparison: Operation, item: Expr) -> Expr:
        """The items whose figure compares so with this one's."""
        other = replace(self.var)
        return filtered(other, self.items, comparison(self.key(other), self.key(item)))


def call(name: str, arguments: Sequence[s.Expression], scope: Scope, span: Span) -> Expr:
    match name, arguments:
        case "largest_group", [s.Query(by=s.Expression()) as query]:
            return _largest_group(_keyed(query, scope))
        case "groups_of", [size, s.Query(by=s.Expression()) as query]:
            return _groups_of(expressions.check(size, scope.without_chance(), NUMBER), _keyed(query, scope))
        case "award", [item, prizes, s.Query(by=s.Expression() as by) as query]:
            keyed, pure = _keyed(query, scope), scope.without_chance()
            if keyed.by.type.kind not in ("number", "enum"):
                message = f"`award` ranks by a number or a word of an enum, not by {keyed.by.type}."
                raise fault("type", message, by.span, f"Write `{FORMS[name]}`.")
            return _award(
                expressions.check(item, pure, keyed.var.type), expressions.check(prizes, pure, NUMBERS), keyed
            )
    raise fault("type", f"`{name}` is not given what it needs.", span, f"Write `{FORMS[name]}`.")


def _keyed(query: s.Query, scope: Scope) -> _Keyed:
    var, (source, where, by) = expressions.query_parts(query, scope.without_chance())
    return _Keyed(var, filtered(var, source, where), by)


def _largest_group(keyed: _Keyed) -> Expr:
    item, member = replace(keyed.var), replace(keyed.var)
    size = ops.COUNT(keyed.compared(ops.EQUAL, item))
    leader = ops.FIRST_FEW(Query("all_highest", item, (keyed.items, TRUE, size), keyed.items.type), number(1))
    return Query("flatten", member, (leader, TRUE, keyed.compared(ops.EQUAL, member)), keyed.items.type)


def _groups_of(size: Expr, keyed: _Keyed) -> Expr:
    item = replace(keyed.var)
    return filtered(item, keyed.items, ops.AT_LEAST(ops.COUNT(keyed.compared(ops.EQUAL, item)), size))


def _award(item: Expr, prizes: Expr, keyed: _Keyed) -> Expr:
    """Those who tie share the prizes for the places that they fill."""
    ahead, level = (ops.COUNT(keyed.compared(comparison, item)) for comparison in (ops.GREATER, ops.EQUAL))
    theirs = ops.SUBTRACT(*(ops.SUM(ops.FIRST_FEW(prizes, places)) for places in (ops.ADD(ahead, level), ahead)))
    return ops.IF(ops.IN(item, keyed.items), ops.DIVIDE(theirs, level), number(0))


def subsets(node: s.Subsets, scope: Scope) -> Expr:
    """Each subset goes by a number, with a bit for each item of the list."""
    if node.function.id not in ("count", "any", "first"):
        help = "Write `count`, `any` or `first`, as in `count(2 of hand as pair such that …)`."
        raise fault("type", f"`{node.function.id}` does not go through sets.", node.function.span, help)
    pick, bits = signatures.pick(node.pick, scope), Var("set", NUMBER, never_none=True)
    assert pick.sizes
    every = ops.SUBSETS(ops.COUNT(pick.source), *pick.sizes)
    passes = substitute(pick.such_that, {pick.var: ops.SUBSET(pick.source, bits)})
    if node.function.id == "any":
        return exists(bits, every, passes)
    passing = filtered(bits, every, passes)
    return ops.COUNT(passing) if node.function.id == "count" else ops.SUBSET(pick.source, ops.FIRST(passing))
