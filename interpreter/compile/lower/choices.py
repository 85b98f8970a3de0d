"""Lowers the choices that players make in the middle of an effect."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Origin
from ....dsl.tree import Const, Expr, Var
from ....dsl.types import BOOLEAN, CARD, PLAYER, list_of
from ...program import Prompt
from ...program import primitives as prim
from ...program.shapes import GROUPED, OPTION, OPTIONS
from .. import ir
from . import secrecy
from .nones import is_something
from .queries import comparable
from .records import fields, has_shape, record, with_one_more

if TYPE_CHECKING:
    from .builder import Builder


def is_present(player: Expr) -> Expr:
    """Whether there is anyone to ask."""
    return ops.all_of(is_something(player), ops.negated(prim.IS_OUT(player)))


@contextmanager
def asking(
    prompt: Prompt, player: Expr, make_options: Callable[[], Expr], code: Builder
) -> Iterator[tuple[Var, ir.Steps]]:
    """Write what follows an answer. Yields the answer, and the branch for when there is nothing to choose."""
    setup, then, otherwise = ir.Steps(), ir.Steps(), ir.Steps()
    prompt.secret = code.secret
    for form in (form for form in prompt.forms if not form.action):
        form.asker = prompt.origin.name
    with code.into(setup), code.when(is_present(player)) as nobody:
        offers_moves = prompt.picking or any(form.action for form in prompt.forms)
        if prompt.origin.layer == "card":
            code.put(prim.ASKER, t.THIS)
        code.trace(prim.TRACE_OFFERS(Const(offers_moves, BOOLEAN)))
        made = make_options()
        options = code.let(made, "options")
        code.trace(prim.TRACE_OFFERS(t.FALSE))
    with code.into(nobody):
        code.set(options, Const((), made.type))
    assert made.type.item
    answer = Var("answer", made.type.item, never_none=True)
    seat, effects = code.lower(player), (prim.KEEP_PAYABLE(),) if code.features.costs else ()
    code.steps.append(ir.Ask(code.span, code.phase, prompt, setup, seat, options, answer, then, otherwise, effects))
    with code.into(then):
        if code.secret:
            code.do(prim.NOTE_SECRET(answer))
        yield answer, otherwise


def no_target(pick: t.Pick, origin: Origin) -> Expr:
    """False. In a traced program it notes, for a ruling, that there was no card or player to choose."""
    is_target = (pick.var.type.item or pick.var.type) in (CARD, PLAYER)
    return prim.NO_TARGET(t.THIS if origin.layer == "card" else t.NOTHING, about=origin) if is_target else t.FALSE


def note_no_target(pick: t.Pick, code: Builder) -> None:
    if isinstance(note := no_target(pick, code.origin), t.Op):
        code.trace(note)


def choose(choice: t.Choose, code: Builder) -> None:
    lowering, pick, player = code.lowering, choice.pick, code.simple(choice.player)
    form, decline = lowering.form([choice.verb, " ", 1], [pick.var.type]), lowering.form(["decline"])
    form.purpose = pick.var
    form.secret = (1,) if pick.var in code.features.secrets.choices else ()

    def options() -> Expr:
        if not choice.optional:
            return pick.source
        item = Var("item", pick.var.type, never_none=True)
        picks = t.Query("list", item, (pick.source, t.TRUE, record(OPTION, form.shape, item)), OPTIONS)
        return with_one_more(picks, record(OPTION, decline.shape))

    code.set(pick.var, Const(None, pick.var.type))
    prompt = Prompt(code.origin, (form, decline) if choice.optional else (form,), bare=not choice.optional)
    with asking(prompt, player, options, code) as (answer, nothing):
        with code.when(has_shape(answer, form.shape) if choice.optional else t.TRUE):
            code.set_all(fields(answer, [pick.var]) if choice.optional else {pick.var: answer})
            secrecy.chosen_by(player, pick.var, code)
    with code.into(nothing):
        note_no_target(pick, code)
        code.fall_short()


def menu(choice: t.Menu, code: Builder) -> None:
    lowering = code.lowering
    forms = tuple(lowering.form([label]) for label, _, _ in choice.options)
    for each in forms:
        each.purpose, each.is_secret = (choice.span, each.label[0]), choice in code.features.secrets.menus

    def options() -> Expr:
        found = code.let(prim.NEW_LIST(type=OPTIONS))
        for form, (_, condition, _) in zip(forms, choice.options, strict=True):
            with code.when(condition):
                code.do(prim.APPEND(found, record(OPTION, form.shape)))
        return found

    with asking(Prompt(code.origin, forms), code.simple(choice.player), options, code) as (answer, nothing):
        for form, (_, _, body) in zip(forms, choice.options, strict=True):
            with code.when(has_shape(answer, form.shape)):
                code.run(body)
    with code.into(nothing):
        code.fall_short()


def together(block: t.Together, code: Builder) -> None:
    variables = (block.var, *block.chosen)
    shape, made = code.lowering.program.shape(var.type for var in variables), Var("choices", list_of(GROUPED))
    code.steps.append(ir.Pause(code.span, code.phase, (prim.OPEN_SECRET(),)))
    code.set(made, Const((), made.type))
    with code.each(block.var, prim.IN_SEAT_ORDER(comparable(block.source, code))):
        code.secret = True
        code.run(block.choices)
        code.secret = False
        code.set(made, with_one_more(made, record(GROUPED, shape, *variables)))
    code.do(prim.CLOSE_SECRET())
    with code.each(Var("choice", GROUPED, never_none=True), made) as choice:
        code.set_all(fields(choice, variables))
        for var in block.chosen:
            secrecy.chosen_by(block.var, var, code)
        code.run(block.body)
