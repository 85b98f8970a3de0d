"""Lowers settle points, at which state checks and then waiting triggers run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.tree import Const, Var
from ....dsl.types import NUMBERS
from ...program import primitives as prim
from ...program.shapes import JOB, JOBS
from .rules import run_all

if TYPE_CHECKING:
    from .builder import Builder


def settle(code: Builder) -> None:
    if code.features.settles:
        code.call(code.lowering.routine("settle", code.lowering.built_in.game.origin, (), _settle))


def _settle(code: Builder) -> None:
    lowering, found, waiting, job = code.lowering, prim.FOUND(), prim.WAITING(), Var("job", JOB)
    asked_for = (event for event in lowering.rules.events if event in code.features.asked_for)
    noticed = Const(tuple(map(lowering.event_shape, asked_for)), NUMBERS)
    with code.when(ops.negated(prim.JUDGING())), code.loop():
        run_all(lowering.about("whenever", None), (), code)
        with code.when(ops.negated(prim.NOT_EMPTY(found)) if code.features.checks else t.FALSE):
            code.do(prim.FORGET_CHECKS())
        with code.when(ops.all_of(prim.NOT_EMPTY(found), prim.CHECKS_ARE_DUE(noticed))) as none_holds:
            jobs = code.let(found, "jobs")
            code.put(prim.FOUND, Const((), JOBS))
            with code.setting(prim.JUDGING, t.TRUE), code.each(job, jobs):
                code.call_job(job)
            code.do(prim.JUDGE())
        with code.into(none_holds):
            code.leave_loop(ops.negated(prim.NOT_EMPTY(waiting)))
            code.call_job(prim.TAKE_WAITING())
