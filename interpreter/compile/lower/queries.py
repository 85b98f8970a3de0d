"""Lowers queries to loops, evaluating once whatever does not mention the item."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING, TypeGuard

from ....dsl import tree as t
from ....dsl.ruleset import Zone
from ....dsl.tree import Const, Expr, Op, Query, Var, number
from ....dsl.types import BOOLEAN, NUMBER
from ..ir import op

if TYPE_CHECKING:
    from .builder import Code


def as_call(query: Query | Op, code: Code) -> Expr:
    """A query inside an expression becomes a routine of its own."""
    variables, origin = t.free_variables(query), replace(code.origin, span=code.span)

    def build(inner: Code) -> None:
        inner.give(compute(query, inner) if isinstance(query, Query) else _total(query, inner))

    return op("call", query.type, *variables, about=code.lowering.routine((query, code.span), origin, variables, build))


def aggregate(expr: Op, code: Code) -> Expr | None:
    """Counting or adding up a query needs no list."""
    query = expr.args[0]
    return as_call(expr, code) if isinstance(query, Query) and query.kind == "list" else None


def _total(expr: Op, code: Code) -> Expr:
    query, total = expr.args[0], code.let(number(0))
    assert isinstance(query, Query)
    source, where, by = query.args
    with matching(query.var, source, where, code):
        code.set(total, op("plus", NUMBER, total, by if expr.name == "sum" else number(1)))
    return op("fit", NUMBER, total) if expr.name == "sum" else total


def is_filter(expr: Expr) -> TypeGuard[Query]:
    return isinstance(expr, Query) and expr.kind == "list" and expr.args[2] is expr.var


def compute(query: Query, code: Code) -> Var:
    var, (source, where, by) = query.var, query.args
    if query.kind in ("any", "all"):
        found = code.let(t.FALSE)
        with matching(var, source, where if query.kind == "any" else t.negated(where), code):
            code.set(found, t.TRUE)
            code.leave_loop()
        return found if query.kind == "any" else code.let(t.negated(found))
    if query.kind in ("highest", "lowest"):
        best, best_key = code.let(Const(None, var.type)), code.let(Const(None, by.type))
        with matching(var, source, where, code):
            key = code.let(by)
            better = t.test("greater" if query.kind == "highest" else "less", key, best_key)
            with code.when(t.any_of(t.test("equal", best, Const(None, var.type)), better)):
                code.set(best, var)
                code.set(best_key, key)
        return best
    items = code.let(op("new_list", query.type))
    keys = items if query.kind in ("list", "flatten") else code.let(op("new_list", query.type))
    with matching(var, source, where, code):
        code.do("extend" if query.kind == "flatten" else "append", keys, by)
        if keys is not items:
            code.do("append", items, var)
    return items if keys is items else code.let(op(query.kind, query.type, items, keys))


@contextmanager
def matching(var: Var, source: Expr, where: Expr, code: Code) -> Iterator[None]:
    items, (guard, varying) = code.simple(source), _split(var, where)
    with code.when(t.all_of(op("not_empty", BOOLEAN, items), guard) if where != t.TRUE else t.TRUE):
        varying = _hoist(var, varying, code)
        code.scan(items)
        with code.each(var, items), code.when(varying):
            yield


def drop(var: Var, items: Var, unwanted: Expr, code: Code, unless_all: bool = False) -> None:
    """Replace the list in `items` with those for which `unwanted` does not hold."""
    guard, varying = _split(var, unwanted)
    with code.when(t.all_of(op("not_empty", BOOLEAN, items), guard)):
        varying, kept = _hoist(var, varying, code), code.let(op("new_list", items.type))
        with code.each(var, items), code.when(t.negated(varying)):
            code.do("append", kept, var)
        with code.when(op("not_empty", BOOLEAN, kept) if unless_all else t.TRUE):
            code.set(items, kept)


def drop_each(var: Var, items: Var, conditions: Sequence[Expr], code: Code) -> None:
    """`drop` for one condition after another. Those that have nothing to work out beforehand share one loop."""
    for is_guarded, group in groupby(conditions, lambda condition: _split(var, condition)[0] != t.TRUE):
        for unwanted in group if is_guarded else [t.any_of(*group)]:
            drop(var, items, unwanted, code)


def _split(var: Var, condition: Expr) -> tuple[Expr, Expr]:
    """The leading conditions that do not mention `var`, and the rest."""
    parts = t.conjuncts(condition)
    count = next((index for index, part in enumerate(parts) if var in t.free_variables(part)), len(parts))
    return t.all_of(*parts[:count]), t.all_of(*parts[count:])


def _hoist(var: Var, expr: Expr, code: Code) -> Expr:
    """Evaluate now the parts that every item would evaluate alike. Nothing behind a condition is touched."""
    if isinstance(expr, Const | Var | Query) or (
        isinstance(expr, Op) and expr.name in ("where_known", "remembered", "contents")
    ):
        return expr
    if var not in t.free_variables(expr):
        return expr if isinstance(expr, t.Read) and isinstance(expr.subject, Zone) else code.simple(expr)
    if isinstance(expr, Op) and expr.name in ("and", "or", "if"):
        return replace(expr, args=(_hoist(var, expr.args[0], code), *expr.args[1:]))
    return t.rebuilt(expr, lambda arg: _hoist(var, arg, code))
