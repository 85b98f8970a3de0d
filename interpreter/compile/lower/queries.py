"""Lowers queries to loops, evaluating once whatever does not mention the item."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING, TypeGuard

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Zone
from ....dsl.tree import Const, Expr, Op, Query, Var, number
from ....dsl.types import list_of
from ...program import primitives as prim

if TYPE_CHECKING:
    from .builder import Builder


def as_call(query: Query | Op, code: Builder) -> Expr:
    """A query inside an expression becomes a routine of its own."""
    variables, origin = t.free_variables(query), replace(code.origin, span=code.span)

    def build(inner: Builder) -> None:
        inner.give(compute(query, inner) if isinstance(query, Query) else _total(query, inner))

    routine = code.lowering.routine("query", origin, variables, build, (query, code.span))
    return prim.CALL(*variables, type=query.type, about=routine)


def aggregate(expr: Op, code: Builder) -> Expr | None:
    """Counting or adding up a query needs no list."""
    query = expr.args[0]
    return as_call(expr, code) if isinstance(query, Query) and query.kind == "list" else None


def _total(expr: Op, code: Builder) -> Expr:
    query, total = expr.args[0], code.let(number(0))
    assert isinstance(query, Query)
    source, where, by = query.args
    with matching(query.var, source, where, code):
        code.set(total, prim.PLUS(total, by if expr.operation is ops.SUM else number(1)))
    return prim.FIT(total) if expr.operation is ops.SUM else total


def is_filter(expr: Expr) -> TypeGuard[Query]:
    return isinstance(expr, Query) and expr.kind == "list" and expr.args[2] is expr.var


def compute(query: Query, code: Builder) -> Var:
    var, (source, where, by) = query.var, query.args
    if query.kind in ("any", "all"):
        found = code.let(t.FALSE)
        with matching(var, source, where if query.kind == "any" else ops.negated(where), code):
            code.set(found, t.TRUE)
            code.leave_loop()
        return found if query.kind == "any" else code.let(ops.negated(found))
    if query.kind in ("highest", "lowest"):
        best, best_key = code.let(Const(None, var.type)), code.let(Const(None, by.type))
        with matching(var, source, where, code):
            key = code.let(by)
            better = (ops.GREATER if query.kind == "highest" else ops.LESS)(key, best_key)
            with code.when(ops.any_of(ops.is_none(best), better)):
                code.set(best, var)
                code.set(best_key, key)
        return best
    items = code.let(prim.NEW_LIST(type=query.type))
    keys = items if query.kind in ("list", "flatten") else code.let(prim.NEW_LIST(type=list_of(by.type)))
    with matching(var, source, where, code):
        code.do((prim.EXTEND if query.kind == "flatten" else prim.APPEND)(keys, by))
        if keys is not items:
            code.do(prim.APPEND(items, var))
    ranked = prim.SORTED if query.kind == "sorted" else prim.ALL_HIGHEST
    return items if keys is items else code.let(ranked(items, comparable(keys, code)))


def comparable(items: Expr, code: Builder) -> Expr:
    """A list that is to be put in order may hold `none` only if that is all that it holds."""
    items = code.simple(items)
    return ops.IF(ops.GREATER(ops.COUNT(items), number(1)), prim.ALL_PRESENT(items), items)


@contextmanager
def matching(var: Var, source: Expr, where: Expr, code: Builder) -> Iterator[None]:
    items, (guard, varying) = code.simple(source), _split(var, where)
    with code.when(ops.all_of(prim.NOT_EMPTY(items), guard) if where != t.TRUE else t.TRUE):
        varying = _hoist(var, varying, code)
        code.scan(items)
        with code.each(var, items), code.when(varying):
            yield


def drop(var: Var, items: Var, unwanted: Expr, code: Builder, unless_all: bool = False) -> None:
    """Replace the list in `items` with those for which `unwanted` does not hold."""
    guard, varying = _split(var, unwanted)
    with code.when(ops.all_of(prim.NOT_EMPTY(items), guard)):
        varying, kept = _hoist(var, varying, code), code.let(prim.NEW_LIST(type=items.type))
        with code.each(var, items), code.when(ops.negated(varying)):
            code.do(prim.APPEND(kept, var))
        with code.when(prim.NOT_EMPTY(kept) if unless_all else t.TRUE):
            code.set(items, kept)


def drop_each(var: Var, items: Var, conditions: Sequence[Expr], code: Builder) -> None:
    """`drop` for one condition after another. Those that have nothing to work out beforehand share one loop."""
    for is_guarded, group in groupby(conditions, lambda condition: _split(var, condition)[0] != t.TRUE):
        for unwanted in group if is_guarded else [ops.any_of(*group)]:
            drop(var, items, unwanted, code)


def _split(var: Var, condition: Expr) -> tuple[Expr, Expr]:
    """The leading conditions that do not mention `var`, and the rest."""
    parts = ops.conjuncts(condition)
    count = next((index for index, part in enumerate(parts) if var in t.free_variables(part)), len(parts))
    return ops.all_of(*parts[:count]), ops.all_of(*parts[count:])


def _hoist(var: Var, expr: Expr, code: Builder) -> Expr:
    """Evaluate now the parts that every item would evaluate alike. Nothing behind a condition is touched."""
    if isinstance(expr, Const | Var | Query) or ops.operation_of(expr) in (
        ops.WHERE_KNOWN,
        prim.REMEMBERED,
        ops.CONTENTS,
    ):
        return expr
    if var not in t.free_variables(expr):
        return expr if isinstance(expr, t.Read) and isinstance(expr.subject, Zone) else code.simple(expr)
    if isinstance(expr, Op) and expr.operation.lazy:
        return replace(expr, args=(_hoist(var, expr.args[0], code), *expr.args[1:]))
    return t.rebuilt(expr, lambda arg: _hoist(var, arg, code))
