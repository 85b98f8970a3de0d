"""Making and reading records, and the variables by which routines pass rules to each other."""

from __future__ import annotations

from collections.abc import Sequence

from ....dsl import operations as ops
from ....dsl.tree import Const, Expr, Var, number
from ....dsl.types import NUMBER, NUMBERS, Type
from ...program import primitives as prim
from ...program.shapes import FIRST_FIELDS, RULE, RULES
from ..ir import Field

ROW = Var("rule", RULE, never_none=True)  # the rule at work that a routine belongs to
LIFTED = Var("lifted", NUMBERS)  # the shapes of the restrictions that a call's `despite` lifts
NO_ROWS = Const((), RULES)
NONE_LIFTED = Const((), NUMBERS)


def record(kind: Type, shape: int, *fields: Expr) -> Expr:
    return prim.RECORD(number(shape), *fields, type=kind)


def _first_fields(kind: Type) -> dict[str, Type]:
    return {"shape": NUMBER, **FIRST_FIELDS.get(kind.name if kind.kind == "record" else kind.kind, {})}


def field(whole: Expr, name: str) -> Expr:
    """One of the fields with which every record of its kind begins."""
    first = _first_fields(whole.type)
    return prim.FIELD(whole, type=first[name], about=Field([*first].index(name), name))


def fields(whole: Expr, variables: Sequence[Var]) -> dict[Var, Expr]:
    """The fields that follow those, which hold these variables."""
    numbered = enumerate(variables, len(_first_fields(whole.type)))
    return {var: prim.FIELD(whole, type=var.type, about=Field(at, var.name)) for at, var in numbered}


def has_shape(whole: Expr, shape: int) -> Expr:
    return ops.EQUAL(field(whole, "shape"), number(shape))


def with_one_more(items: Expr, item: Expr) -> Expr:
    return ops.JOIN(items, ops.MAKE_LIST(item, type=items.type))
