"""Lowers the asking of a player for an action: in a phase, by `takes`, or in a response window."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.diagnostics import fault
from ....dsl.ruleset import Event, Rule, Zone
from ....dsl.tree import Const, Expr, Var, number
from ....dsl.types import NUMBERS, list_of
from ...program import Form, Prompt
from ...program import primitives as prim
from ...program.shapes import OPTION, OPTIONS
from ..ir import Routine
from . import choices, events, legality, queries, rules, secrecy, sets
from .records import fields, has_shape, record
from .settling import settle

if TYPE_CHECKING:
    from .builder import Builder
    from .legality import Moves
    from .lowering import Lowering


def take(
    player: Expr,
    actions: Sequence[Event],
    code: Builder,
    *,
    ending: Sequence[Event] = (),
    may_pass: bool = False,
    despite: t.Lifting | None = None,
) -> Expr:
    """Ask a player for one action, and carry it out. Returns whether they passed, or took one of `ending`."""
    lowering, player = code.lowering, code.simple(player)
    lifted = rules.lifted_by(despite, actions, lowering)
    offered = [legality.Moves(action, lowering, Const(lifted, NUMBERS)) for action in actions]
    forms = (*(moves.form for moves in offered), *([lowering.form(["pass"])] if may_pass else []))
    bare = len(forms) == len(offered) == 1 and len(offered[0].chosen) == 1 and not (offered[0].shown or offered[0].set)
    prompt = Prompt(code.origin, forms, bare, lifted)
    are_named = bare or (
        len({*actions}) == len(actions) and all(1 in each.form.label for each in offered if each.chosen)
    )
    prompt.is_plain = are_named and all(_is_plain(moves, code) for moves in offered)
    if bare and prompt.is_plain:
        label, names = forms[0].label, lowering.program.names
        prompt.labels = ["".join(part if isinstance(part, str) else name for part in label) for name in names]
        prompt.card_of = {text: card for card, text in enumerate(prompt.labels)}
    ended = code.let(t.TRUE, "ended") if ending or may_pass else t.TRUE
    with choices.asking(prompt, player, partial(_options, prompt, offered, player, code), code) as (answer, stuck):
        for moves in offered:
            with code.when(_is_of(answer, moves.form, prompt)):
                if isinstance(ended, Var) and moves.action not in ending:
                    code.set(ended, t.FALSE)
                chosen = _choices_in(answer, moves, prompt).values()
                code.call(taking(moves, lowering), player, *chosen, *([answer] if moves.set else []))
    with code.into(stuck), code.when(ops.negated(prim.IS_OUT(player))):
        code.do(prim.NO_MOVE(player, about=prompt))
    return ended


def _is_of(option: Expr, form: Form, prompt: Prompt) -> Expr:
    return t.TRUE if len(prompt.forms) == 1 else has_shape(option, form.shape)


def _choices_in(option: Expr, moves: Moves, prompt: Prompt) -> dict[Var, Expr]:
    return dict.fromkeys(moves.chosen, option) if prompt.bare else fields(option, moves.chosen)


def _is_plain(moves: Moves, code: Builder) -> bool:
    """Whether an option has no choice, or one card that has no copies and that the chooser sees."""
    if len(moves.singles) != 1 or moves.shown:
        return not moves.singles and not moves.shown
    source = moves.singles[0].source
    while queries.is_filter(source):
        source = source.args[0]
    match source:
        case t.Op(ops.CONTENTS, (t.Read(Zone(visible=visible), indices),)) if code.features.unique_cards:
            return visible == "everyone" or (visible == "owner" and indices == moves.action.variables[:1])
    return False


def _options(prompt: Prompt, offered: Sequence[Moves], player: Expr, code: Builder) -> Var:
    if prompt.bare:
        options = code.let(Const((), list_of(offered[0].chosen[0].type)), "options")
        with offered[0].last_choices(player, offered[0].tests(), code) as (_, candidates):
            assert candidates
            code.set(options, candidates)
    else:
        options = code.let(prim.NEW_LIST(type=OPTIONS), "options")
        for moves in offered:
            moves.add_options(options, player, code)
        for form in prompt.forms[len(offered) :]:
            code.do(prim.APPEND(options, record(OPTION, form.shape)))
    _narrow(options, prompt, offered, player, code)
    return options


def _narrow(options: Var, prompt: Prompt, offered: Sequence[Moves], player: Expr, code: Builder) -> None:
    """Apply the `if_able` rules in turn, highest rank first."""
    assert options.type.item
    option, turns = Var("option", options.type.item, never_none=True), list[tuple[legality.Moves, list[Rule]]]()
    for moves in offered:
        for rank in rules.by_rank([rule for rule in code.lowering.about("forbid", moves.action) if rule.if_able]):
            turns += [(moves, [rule]) for rule in rank] if rules.are_fixed(rank) else [(moves, rank)]
    for moves, group in sorted(turns, key=lambda turn: (-turn[1][0].rank, turn[1][0].order)):
        code.span = group[0].origin.span
        names = {moves.action.variables[0]: player, **_choices_in(option, moves, prompt)}
        for _, blocked in rules.each_restriction(group, code, moves.lifted):
            if moves.set and moves.set.var in t.free_variables(blocked):
                raise fault("bad-rule", "`if_able` cannot narrow the choice of a set.", code.span, "Use `can`.")
            unwanted = ops.all_of(_is_of(option, moves.form, prompt), t.substitute(moves.with_defaults(blocked), names))
            queries.drop(option, options, unwanted, code, unless_all=True)


def taking(moves: Moves, lowering: Lowering) -> Routine:
    action, option = moves.action, Var("option", OPTION)

    def build(code: Builder) -> None:
        for var in moves.chosen:
            secrecy.chosen_by(action.variables[0], var, code)
        if moves.search:
            sets.choose(moves.search, action.variables[0], "choose", code, part_of=option)
        code.call(
            events.run(action, lowering), t.FALSE, *(code.kept(moves.with_defaults(var)) for var in action.variables)
        )
        settle(code)

    parameters = [action.variables[0], *moves.chosen, *([option] if moves.set else [])]
    return lowering.routine("take", action.origin, parameters, build, (action, moves.set and moves.lifted))


def offer(window: t.Offer, code: Builder) -> None:
    """A response window. Everyone named is asked, whatever they hold."""
    players, asked, passes = code.let(window.players, "players"), code.let(number(0)), code.let(number(0))
    with code.loop():
        code.leave_loop(ops.AT_LEAST(passes if window.until == "all pass" else asked, ops.COUNT(players)))
        code.leave_loop(prim.ANSWERED() if code.features.cancels else t.FALSE)
        player = code.let(ops.FIRST(players))
        code.set(players, prim.ROTATED(players))
        passed = take(player, window.actions, code, may_pass=True)
        code.leave_loop(ops.negated(passed) if window.until == "one acts" else t.FALSE)
        code.set(asked, prim.PLUS(asked, number(1)))
        code.set(passes, ops.IF(passed, prim.PLUS(passes, number(1)), number(0)))
