"""Lowers a taught bot to a routine that is given the moves on offer, and gives the places of its favourites."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.study import ME, Bot, Preference, Wish
from ....dsl.tree import Const, Expr, Var, number
from ....dsl.types import CARD, CARDS, NUMBER, NUMBERS
from ...program import Form
from ...program import primitives as prim
from ...program.shapes import OPTION, OPTIONS
from ..ir import Routine
from .records import field, fields

if TYPE_CHECKING:
    from .builder import Builder
    from .lowering import Lowering

_MOVES, _HIDDEN = Var("moves", OPTIONS), Var("hidden", CARDS)  # those of the moves' cards that the seat cannot see
_AT = Var("at", NUMBER, never_none=True)
_MOVE = prim.ITEM_AT(_MOVES, _AT, type=OPTION)
_SEEN_FROM_ITS_BACK = (ops.ZONE_OF, ops.CONTROLLER)


def routine(bot: Bot, lowering: Lowering) -> Routine:
    """It is built last, when every form of option is known."""
    return lowering.routine("bot", bot.origin, [ME, _MOVES, _HIDDEN], partial(_narrow, bot), bot, is_last=True)


def reasons(bot: Bot, lowering: Lowering) -> Routine:
    """The same, but it gives the places in the bot's list of the preferences that fitted a move."""
    return lowering.routine("reasons", bot.origin, [ME, _MOVES, _HIDDEN], partial(_explain, bot), bot, is_last=True)


def _narrow(bot: Bot, code: Builder) -> None:
    left = _all_moves(code)
    for preference, found in _going_down(bot, left, code):
        if not preference.is_never:
            with code.when(prim.NOT_EMPTY(found)):
                code.give(found)
    code.give(left)


def _explain(bot: Bot, code: Builder) -> None:
    used = code.let(Const((), NUMBERS), "used")
    for at, (preference, found) in enumerate(_going_down(bot, _all_moves(code), code)):
        with code.when(prim.NOT_EMPTY(found)):
            code.set(used, ops.JOIN(used, Const((at,), NUMBERS)))
            if not preference.is_never:
                code.give(used)
    code.give(used)


def _all_moves(code: Builder) -> Var:
    return code.let(ops.RANGE(number(0), prim.MINUS(ops.COUNT(_MOVES), number(1))), "left")


def _going_down(bot: Bot, left: Var, code: Builder) -> Iterator[tuple[Preference, Var]]:
    """Each preference, with the moves that fit it. A "never" then strikes those out, unless none would be left."""
    for preference in bot.preferences:
        code.span = preference.span
        found = _matching(preference, left, code)
        yield preference, found
        if preference.is_never:
            with code.when(ops.LESS(ops.COUNT(found), ops.COUNT(left))):
                code.set(left, ops.WITHOUT(left, found))


def _matching(preference: Preference, left: Var, code: Builder) -> Var:
    forms = code.lowering.program.forms.values()
    cases = [(_is_among([form for form in forms if _is_about(wish, form)]), wish) for wish in preference.wishes]
    passes = ops.any_of(*(ops.all_of(is_its, _of_the_move(wish, _whole_test(wish))) for is_its, wish in cases))
    found = code.let(t.filtered(_AT, left, passes), "found")
    for depth in range(max((len(wish.ranks) for wish in preference.wishes), default=0)):
        rank: Expr = number(0)
        for is_its, wish in (case for case in cases if case[1].ranks[depth:]):
            is_ranked = ops.all_of(is_its, _of_the_move(wish, _whole_test(wish))) if len(cases) > 1 else is_its
            rank = ops.IF(is_ranked, _of_the_move(wish, wish.ranks[depth]), rank)
        code.set(found, t.Query("all_highest", _AT, (found, t.TRUE, rank), NUMBERS))
    return found


def _is_about(wish: Wish, form: Form) -> bool:
    is_only_words = len(form.label) == 1 and not form.action
    return (form.action or form.purpose) in wish.about or (is_only_words and form.label[0] in wish.about)


def _is_among(forms: list[Form]) -> Expr:
    return ops.IN(field(_MOVE, "shape"), Const(tuple(form.shape for form in forms), NUMBERS)) if forms else t.FALSE


def _whole_test(wish: Wish) -> Expr:
    """A move does not pass if one of its hidden cards would be read, or if a card lacks what is asked of it."""
    read = {var for expr in (wish.test, *wish.ranks) for var in _looked_at(expr)}
    in_view = (ops.negated(ops.IN(var, _HIDDEN)) for var in wish.held if var.type == CARD and var in read)
    test = ops.all_of(wish.test, *map(ops.is_not_none, wish.ranks))
    return ops.all_of(*in_view, test if isinstance(test, Const) else ops.WHERE_KNOWN(test))


def _looked_at(expr: Expr) -> Iterator[Var]:
    if isinstance(expr, Var):
        yield expr
    elif not (isinstance(expr, t.Op) and expr.operation in _SEEN_FROM_ITS_BACK and isinstance(expr.args[0], Var)):
        yield from (var for arg in getattr(expr, "args", ()) for var in _looked_at(arg))


def _of_the_move(wish: Wish, expr: Expr) -> Expr:
    return t.substitute(expr, fields(_MOVE, wish.held))
