"""Lowers the choices that players make in the middle of an effect."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ....dsl import tree as t
from ....dsl.tree import Const, Expr, Var, number
from ....dsl.types import BOOLEAN, NUMBER, PLAYER, RECORD
from .. import ir
from ..ir import Prompt, op
from . import expressions, rules, sets, statements
from .rows import NO_ROWS, ROWS

if TYPE_CHECKING:
    from .builder import Code


def is_present(player: Expr) -> Expr:
    """Whether there is anyone to ask."""
    nobody = t.test("equal", player, Const(None, PLAYER)) if expressions.may_be_none(player) else t.FALSE
    return t.negated(t.any_of(nobody, op("is_out", BOOLEAN, player)))


@contextmanager
def asking(
    prompt: Prompt, player: Expr, make_options: Callable[[], Expr], code: Code
) -> Iterator[tuple[Var, ir.Steps]]:
    """Write what follows an answer. Yields the answer, and the branch for when there is nothing to choose."""
    setup, then, otherwise = ir.Steps(), ir.Steps(), ir.Steps()
    prompt.secret = code.secret
    with code.into(setup), code.when(is_present(player)) as nobody:
        made = make_options()
        options = code.let(made, "options")
    with code.into(nobody):
        code.set(options, Const((), made.type))
    assert made.type.item
    answer = Var("answer", made.type.item, never_none=True)
    code.steps.append(
        ir.Ask(code.span, code.phase, prompt, setup, code.lower(player), options, answer, then, otherwise)
    )
    with code.into(then):
        if code.secret:
            code.do("note_secret", answer)
        yield answer, otherwise


def choose(choice: t.Choose, code: Code) -> None:
    lowering, pick, player = code.lowering, choice.pick, code.simple(choice.player)
    if pick.sizes:
        search = sets.Search(pick, pick.such_that, code.origin, lowering)
        sets.choose(search, player, choice.verb, code, optional=choice.optional)
        return
    form, decline = lowering.form([choice.verb, " ", 1], [pick.var.type]), lowering.form(["decline"])

    def options() -> Expr:
        if not choice.optional:
            return pick.source
        item = Var("item", pick.var.type, never_none=True)
        picks = t.Query("list", item, (pick.source, t.TRUE, lowering.record(form.shape, item)), ROWS)
        return op("join", ROWS, picks, op("list", ROWS, lowering.record(decline.shape)))

    code.set(pick.var, Const(None, pick.var.type))
    prompt = Prompt(code.origin, (form, decline) if choice.optional else (form,), bare=not choice.optional)
    with asking(prompt, player, options, code) as (answer, nothing):
        with code.when(
            t.test("equal", rules.field(answer, 0, NUMBER), number(form.shape)) if choice.optional else t.TRUE
        ):
            code.set(pick.var, rules.field(answer, 1, pick.var.type) if choice.optional else answer)
    with code.into(nothing):
        code.fall_short()


def menu(choice: t.Menu, code: Code) -> None:
    lowering = code.lowering
    forms = tuple(lowering.form([label]) for label, _, _ in choice.options)

    def options() -> Expr:
        found = code.let(op("new_list", ROWS))
        for form, (_, condition, _) in zip(forms, choice.options, strict=True):
            with code.when(condition):
                code.do("append", found, lowering.record(form.shape))
        return found

    with asking(Prompt(code.origin, forms), code.simple(choice.player), options, code) as (answer, nothing):
        for form, (_, _, body) in zip(forms, choice.options, strict=True):
            with code.when(t.test("equal", rules.field(answer, 0, NUMBER), number(form.shape))):
                statements.lower(body, code)
    with code.into(nothing):
        code.fall_short()


def together(block: t.Together, code: Code) -> None:
    variables = (block.var, *block.chosen)
    shape, made = code.lowering.shape(var.type for var in variables), Var("choices", ROWS)
    code.steps.append(ir.Pause(code.span, code.phase, opens_secret=True))
    code.set(made, NO_ROWS)
    with code.each(block.var, op("in_seat_order", block.source.type, block.source)):
        code.secret = True
        statements.lower(block.choices, code)
        code.secret = False
        code.set(made, op("join", ROWS, made, op("list", ROWS, code.lowering.record(shape, *variables))))
    code.put("secret", Const(None, RECORD))
    with code.each(Var("choice", RECORD, never_none=True), made) as row:
        for index, var in enumerate(variables, 1):
            code.set(var, rules.field(row, index, var.type))
        statements.lower(block.body, code)
