"""Lowers the turns of players who have lost. Nothing happens in one, but what was to last until then ends."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Event, Rule
from ....dsl.tree import Expr, Var
from ....dsl.types import BOOLEAN, PLAYER
from ...program import primitives as prim
from . import rules
from .records import field

if TYPE_CHECKING:
    from .builder import Builder
    from .lowering import Lowering

_LOSER = Var("loser", PLAYER, never_none=True)


def _expiries(phase: Event, lowering: Lowering) -> Iterator[Rule]:
    """Those that wait for some moment of a player's turn."""
    yield from (rule for moment in ("before", "after") for rule in lowering.about(f"expiry {moment}", phase))
    yield from (rule for inner in phase.phases if not inner.schedule.each for rule in _expiries(inner, lowering))


def matter(turn: Event, code: Builder) -> bool:
    return code.features.losers and any(_expiries(turn, code.lowering))


def pass_over(turn: Event, loser: Expr, code: Builder) -> None:
    if matter(turn, code):
        code.call(code.lowering.routine("lost", turn.origin, [_LOSER], partial(_expire, turn), turn), loser)


def pass_over_first(turn: Event, seats: Expr, code: Builder) -> None:
    """Pass over the losers at the head of `seats`."""
    with code.each(Var("seat", PLAYER, never_none=True), seats) as seat:
        code.leave_loop(ops.negated(prim.IS_OUT(seat)))
        pass_over(turn, seat, code)


def _expire(turn: Event, code: Builder) -> None:
    """Only what waits for this player ends. What waits for anyone's turn goes on until a real one."""
    expiries = list(_expiries(turn, code.lowering))
    rules.register_expiries(expiries, code.lowering)
    with code.when(prim.HAS_LOST_TURNS()), code.setting(ops.ACTIVE, _LOSER), rules.each_at_work(expiries, code) as row:
        is_theirs = code.let(prim.ASK_RULE(row, _LOSER, type=BOOLEAN))
        with code.when(is_theirs), code.each(Var("other", PLAYER, never_none=True), ops.PLAYERS_LEFT()) as other:
            with code.setting(ops.ACTIVE, other), code.when(prim.ASK_RULE(row, other, type=BOOLEAN)):
                code.set(is_theirs, t.FALSE)
        with code.when(is_theirs):
            code.do(prim.STOP(field(row, "age")))
