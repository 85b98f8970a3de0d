"""Lowers the keeping of secrets. Play notes what each shown value was made from, so that it can be masked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....dsl import tree as t
from ....dsl.analysis.secrets import has_chance
from ....dsl.ruleset import Template
from ....dsl.tree import Expr, Var
from ...program import primitives as prim

if TYPE_CHECKING:
    from .builder import Builder


def evaluated(expr: Expr, statement: t.Statement, code: Builder, into: Expr | None = None) -> Expr:
    """One of a statement's values. Its rolls may be secret, and so may the variable that it goes `into`."""
    secrets = code.features.secrets
    if is_secret := code.lowering.traced and into in secrets.variables:
        _watch(expr, code)
    if statement in secrets.rolls and has_chance(expr):
        code.do(prim.BEGIN_COVERT())
        expr = code.let(code.kept(expr))
        code.do(prim.END_COVERT())
    if is_secret:
        expr = code.let(code.kept(expr))
        code.do(prim.KEEP_SOURCES(about=into))
    return expr


def chosen_by(player: Expr, var: Var, code: Builder) -> None:
    if var in code.features.secrets.choices:
        code.trace(prim.KEEP_CHOOSER(player, about=var))


def watched_parts(template: Template, code: Builder) -> list[Expr]:
    """Each part of a line of the log is shown to those who can see all that it was made from."""
    parts: list[Expr] = []
    for part in (part for part in template if not isinstance(part, str)):
        _watch(part, code)
        parts.append(code.let(prim.WATCHED_PART(part, about=part.type)))
    return parts


def _watch(expr: Expr, code: Builder) -> None:
    code.do(prim.BEGIN_WATCH())
    for var in t.free_variables(expr):
        if var in code.features.secrets.variables:
            code.do(prim.RECALL_SOURCES(about=var))
