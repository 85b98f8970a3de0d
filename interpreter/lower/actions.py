"""Lowers the offering of actions: which moves are legal, why the others are not, and taking one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ...dsl import tree as t
from ...dsl.diagnostics import fault
from ...dsl.ruleset import Event, Rule, Zone
from ...dsl.tree import Const, Expr, Pick, Var, number
from ...dsl.types import BOOLEAN, CARD, NUMBER, NUMBERS, PLAYER, RECORD, list_of
from ..ir import Form, Prompt, Routine, op
from . import choices, costs, events, queries, rules, sets
from .rows import ROWS

if TYPE_CHECKING:
    from .code import Code
    from .lowering import Lowering


def _singles(action: Event) -> list[Pick]:
    return [each.pick for each in action.parameters if each.pick and each.pick.sizes is None]


def _set(action: Event) -> Pick | None:
    return next((each.pick for each in action.parameters if each.pick and each.pick.sizes), None)


def _with_defaults(action: Event, expr: Expr) -> Expr:
    for parameter in reversed(action.parameters):
        if parameter.default is not None:
            expr = t.substitute(expr, {parameter.var: parameter.default})
    return expr


def _hurdles(action: Event, lowering: Lowering, quietly: bool = False) -> list[Expr]:
    """Conditions of which any keeps a move from being offered, in the order in which they are tried."""
    unaffordable = t.negated(costs.affordable(action, lowering))
    found = [
        *map(t.negated, t.conjuncts(action.condition)),
        *rules.obstacles(action, lowering, quietly=quietly),
        unaffordable,
    ]
    return [_with_defaults(action, hurdle) for hurdle in found if hurdle != t.FALSE]


def _search(action: Event, lowering: Lowering) -> sets.Search | None:
    """The set that an action chooses, with all that it must satisfy."""
    pick = _set(action)
    if pick is None:
        return None
    exact, quiet = (
        t.all_of(
            pick.such_that,
            *(t.negated(each) for each in _hurdles(action, lowering, quietly) if pick.var in t.free_variables(each)),
        )
        for quietly in (False, True)
    )
    return sets.Search(replace(pick, such_that=exact), quiet, action.origin, lowering)


def _tests(action: Event, lowering: Lowering) -> list[Expr]:
    """The hurdles, with those about a set joined into one: that no set will do."""
    search = _search(action, lowering)
    hurdles = [
        each for each in _hurdles(action, lowering) if not search or search.pick.var not in t.free_variables(each)
    ]
    return [*hurdles, t.negated(search.can_start())] if search else hurdles


def can(event: Event, args: Sequence[Expr], lowering: Lowering) -> Expr:
    if event.disabled:
        return t.FALSE
    given = event.variables[: len(args)]

    def build(code: Code) -> None:
        if len(given) == len(event.variables):
            hurdles = [
                t.negated(event.condition),
                *rules.obstacles(event, lowering),
                t.negated(costs.affordable(event, lowering)),
            ]
        else:
            hurdles = _tests(event, lowering)
        possible = t.negated(t.any_of(*hurdles))
        for pick in reversed([each.pick for each in event.parameters if each.pick]):
            if pick.var in given:
                possible = t.all_of(sets.allows(pick) if pick.sizes else t.test("in", pick.var, pick.source), possible)
            elif pick.sizes is None:
                possible = t.exists(pick.var, pick.source, possible)
        present = (
            t.test("unequal", var, Const(None, var.type)) for var in given if var.never_none and not var.type.item
        )
        code.give(t.all_of(*present, possible))

    return op("call", BOOLEAN, *args, about=lowering.routine((event, "can", len(given)), event.origin, given, build))


def form_of(action: Event, lowering: Lowering) -> Form:
    for form in lowering.forms.values():
        if form.action is action:
            return form
    chosen = [pick.var for pick in _singles(action)]
    label = [chosen.index(part) + 1 if isinstance(part, Var) else str(part) for part in action.label]
    return lowering.form(label, [var.type for var in chosen], action)


def _enumerate(
    action: Event, player: Expr, hurdles: Sequence[Expr], code: Code, found: Callable[[list[Var]], None] | None
) -> Var | None:
    """Go through an action's moves, testing each hurdle as soon as all that it mentions has been chosen.

    With no `found`, the action has one choice, and the list of those that pass is returned.
    """
    picks = _singles(action)
    names: dict[Var, Expr] = {action.variables[0]: player, **{pick.var: replace(pick.var) for pick in picks}}
    guards = len(t.conjuncts(action.condition))  # an action's own `if` is tested first, and may guard what follows
    levels: list[list[Expr]] = [[] for _ in range(len(picks) + 1)]
    floor = 0
    for index, hurdle in enumerate(hurdles):
        mentioned = t.free_variables(hurdle)
        level = max([floor, *(depth for depth, pick in enumerate(picks, 1) if pick.var in mentioned)])
        floor = level if index < guards else floor
        levels[level].append(t.substitute(hurdle, names))

    def choose(chosen: list[Var]) -> Var | None:
        if found and len(chosen) == len(picks):
            found(chosen)
            return None
        pick = picks[len(chosen)]
        var, candidates = names[pick.var], code.let(t.substitute(pick.source, names), "candidates")
        assert isinstance(var, Var)
        for hurdle in levels[len(chosen) + 1]:
            queries.drop(var, candidates, hurdle, code)
        if found:
            with code.each(var, candidates):
                choose([*chosen, var])
        return candidates

    code.span = action.origin.span
    options = None if found else code.let(Const((), list_of(picks[0].var.type)), "options")
    with code.when(t.negated(t.any_of(*levels[0]))):
        candidates = choose([])
        if options and candidates:
            code.set(options, candidates)
    return options


def _options(prompt: Prompt, player: Expr, code: Code) -> Var:
    lowering = code.lowering
    forms = {form.action: form for form in prompt.forms if form.action}
    if prompt.bare:
        (action,) = forms
        options = _enumerate(action, player, _tests(action, lowering), code, None)
        assert options
    else:
        options = code.let(op("new_list", ROWS), "options")
        for form in prompt.forms:
            add = partial(_add_option, options, form, code)
            _enumerate(form.action, player, _tests(form.action, lowering), code, add) if form.action else add([])
    _narrow(options, prompt, player, code)
    return options


def _add_option(options: Var, form: Form, code: Code, chosen: list[Var]) -> None:
    code.do("append", options, code.lowering.record(form.shape, *chosen))


def _narrow(options: Var, prompt: Prompt, player: Expr, code: Code) -> None:
    """Apply the `if_able` rules in turn, highest rank first."""
    lowering, item = code.lowering, options.type.item
    assert item
    option, soft = Var("option", item, never_none=True), []
    for form in prompt.forms:
        for rank in rules.by_rank(
            [rule for rule in lowering.about("forbid", form.action) if rule.if_able and form.action]
        ):
            soft += [(form, [rule]) for rule in rank] if rules.are_fixed(rank) else [(form, rank)]
    for form, group in sorted(soft, key=lambda entry: (-entry[1][0].rank, entry[1][0].order)):
        action = form.action
        assert action
        if (pick := _set(action)) and (pick.var in t.free_variables(group[0].condition) or not rules.are_fixed(group)):
            raise fault("bad-rule", "`if_able` cannot narrow the choice of a set.", group[0].origin.span, "Use `can`.")
        names: dict[Var, Expr] = {action.variables[0]: player}
        names |= {
            each.var: option if prompt.bare else rules.field(option, index, each.var.type)
            for index, each in enumerate(_singles(action), 1)
        }
        mine = t.TRUE if prompt.bare else t.test("equal", rules.field(option, 0, NUMBER), number(form.shape))

        def drop(blocked: Expr) -> None:
            unwanted = t.all_of(mine, t.substitute(_with_defaults(action, blocked), names))  # noqa: B023
            queries.drop(option, options, unwanted, code, unless_all=True)

        code.span = group[0].origin.span
        if rules.are_fixed(group):
            drop(rules.blocks(group[0], lowering))
        else:
            rules.register_restrictions(group, lowering)
            with rules.each_at_work(group, code) as row:
                drop(op("ask_rule", BOOLEAN, row, Const((), NUMBERS), *action.variables))


def _is_plain(action: Event, code: Code) -> bool:
    """Whether each option is a card that has no copies and that the chooser sees, so that its name is enough."""
    source = _singles(action)[0].source
    while isinstance(source, t.Query) and source.kind == "list" and source.args[2] is source.var:
        source = source.args[0]
    match source:
        case t.Op("contents", (t.Read(Zone(visible=visible), indices),)) if code.features.unique_cards:
            return visible == "everyone" or (visible == "owner" and indices == action.variables[:1])
    return False


def take(
    player: Expr, offered: Sequence[Event], code: Code, ending: Sequence[Event] = (), may_pass: bool = False
) -> Expr:
    """Ask a player for one action, and carry it out. Returns whether they passed, or took one of `ending`."""
    lowering, player = code.lowering, code.simple(player)
    forms = (*(form_of(action, lowering) for action in offered), *([lowering.form(["pass"])] if may_pass else []))
    bare = len(forms) == 1 and not may_pass and len(_singles(offered[0])) == 1
    prompt = Prompt(code.origin, forms, bare, plain=bare and _is_plain(offered[0], code))
    ended = code.let(t.TRUE, "ended") if ending or may_pass else t.TRUE
    with choices.asking(prompt, player, partial(_options, prompt, player, code), code) as (answer, stuck):
        for action, form in zip(offered, forms, strict=False):
            with code.when(
                t.TRUE if len(forms) == 1 else t.test("equal", rules.field(answer, 0, NUMBER), number(form.shape))
            ):
                chosen = (
                    [answer]
                    if bare
                    else [rules.field(answer, index, pick.var.type) for index, pick in enumerate(_singles(action), 1)]
                )
                if isinstance(ended, Var) and action not in ending:
                    code.set(ended, t.FALSE)
                code.call(taking(action, lowering), player, *chosen)
    with code.into(stuck), code.when(t.negated(op("is_out", BOOLEAN, player))):
        code.do("no_move", player, about=prompt)
    return ended


def taking(action: Event, lowering: Lowering) -> Routine:
    player, chosen = action.variables[0], [pick.var for pick in _singles(action)]

    def build(code: Code) -> None:
        if search := _search(action, lowering):
            sets.choose(
                search, player, "choose", code, part_of=lowering.record(form_of(action, lowering).shape, *chosen)
            )
        code.call(events.run(action, lowering), t.FALSE, *(_with_defaults(action, var) for var in action.variables))
        rules.settle(code)

    return lowering.routine((action, "take"), action.origin, [player, *chosen], build)


def offer(window: t.Offer, code: Code) -> None:
    """A response window. Everyone named is asked, whatever they hold."""
    players, asked, passes = code.let(window.players, "players"), code.let(number(0)), code.let(number(0))
    everyone = op("count", NUMBER, players)
    with code.loop():
        code.leave_loop(t.test("at_least", passes if window.until == "all pass" else asked, everyone))
        code.leave_loop(op("answered", BOOLEAN) if code.features.cancels else t.FALSE)
        player = code.let(rules.field(players, 0, PLAYER))
        code.set(players, op("rotated", players.type, players))
        passed = take(player, window.actions, code, may_pass=True)
        code.leave_loop(t.negated(passed) if window.until == "one acts" else t.FALSE)
        code.set(asked, op("plus", NUMBER, asked, number(1)))
        code.set(passes, op("if", NUMBER, passed, op("plus", NUMBER, passes, number(1)), number(0)))


def candidates(action: Event, lowering: Lowering) -> Routine:
    """Every move of an action, legal or not."""

    def build(code: Code) -> None:
        options = code.let(op("new_list", ROWS))
        _enumerate(
            action, action.variables[0], (), code, partial(_add_option, options, form_of(action, lowering), code)
        )
        code.give(options)

    return lowering.routine((action, "candidates"), action.origin, action.variables[:1], build)


def refusals(action: Event, lowering: Lowering, with_set: bool) -> Routine:
    """The rules that one move breaks, by the same conditions that decide whether it is offered."""
    pick = _set(action)
    parameters = [
        action.variables[0],
        *(each.var for each in _singles(action)),
        *([pick.var] if pick and with_set else []),
    ]

    def build(code: Code) -> None:
        found = code.let(op("new_list", ROWS))

        def note(broken: Expr, row: Expr) -> None:
            broken = _with_defaults(action, broken)
            if all(var in parameters or var.type == RECORD for var in t.free_variables(broken)):
                with code.when(broken):
                    code.do("append", found, row)

        def own(says: str) -> Expr:
            origin = replace(action.origin, says=says)
            return rules.row_of(
                Rule(origin, "forbid", action, "game", origin.rank, origin.rank, (0, 0, "", 0)), lowering
            )

        note(t.negated(action.condition), own(action.origin.says or "Its `if` does not hold."))
        with code.when(t.negated(op("not_empty", BOOLEAN, found))):
            for rank in rules.by_rank(lowering.about("forbid", action))[::-1]:
                if rules.are_fixed(rank):
                    for rule in rank:
                        note(rules.blocks(rule, lowering, quietly=True), rules.row_of(rule, lowering))
                    continue
                rules.register_restrictions(rank, lowering)
                with rules.each_at_work(rank, code) as row:
                    note(op("ask_rule", BOOLEAN, row, Const((), NUMBERS), *action.variables), row)
        with code.when(t.negated(op("not_empty", BOOLEAN, found))):
            note(t.negated(costs.affordable(action, lowering)), own("Its cost cannot be paid."))
            if search := _search(action, lowering):
                things = "cards" if pick and pick.var.type.item == CARD else "things"
                note(
                    t.TRUE if with_set else t.negated(search.can_start()),
                    own(action.origin.says or f"No such set of {things} will do."),
                )
        code.give(found)

    return lowering.routine((action, "refusals", with_set and bool(pick)), action.origin, parameters, build)
