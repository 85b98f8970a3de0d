"""Lowers restrictions, permissions, replacements, triggers and state checks.

The rules of a rank are written out in line when all of them always hold. When any belongs to a card, a player or a
`start`, that rank is looked up in play instead.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from ....dsl import tree as t
from ....dsl.ruleset import Event, Rule
from ....dsl.tree import THIS, YOU, Const, Expr, Var, number
from ....dsl.types import BOOLEAN, CARD, CARDS, NUMBER, PLAYER, RECORD, Type
from ..ir import Routine, op, register
from . import statements
from .rows import LIFTED, NO_ROWS, NONE_LIFTED, ROW, ROWS

if TYPE_CHECKING:
    from .builder import Code
    from .lowering import Lowering


def by_rank(rules: Sequence[Rule]) -> list[list[Rule]]:
    return [list(rank) for _, rank in groupby(rules, key=lambda rule: rule.rank)]


def are_fixed(rules: Sequence[Rule]) -> bool:
    return all(rule.holder == "game" for rule in rules)


def field(record: Expr, index: int, kind: Type) -> Expr:
    return op("field", kind, record, number(index))


def row_of(rule: Rule, lowering: Lowering) -> Expr:
    if rule.holder != "game":
        return ROW
    return lowering.record(lowering.rule_shape(rule), Const(None, CARD), Const(None, PLAYER), number(0))


def at_work(rules: Sequence[Rule], lowering: Lowering, also: Expr = NO_ROWS) -> Expr:
    group = lowering.group(rules)
    is_idle = t.all_of(op("is_idle", BOOLEAN, about=group), t.negated(op("not_empty", BOOLEAN, also)))
    return op("if", ROWS, is_idle, NO_ROWS, op("at_work", ROWS, also, about=group))


@contextmanager
def each_at_work(rules: Sequence[Rule], code: Code, also: Expr = NO_ROWS) -> Iterator[Var]:
    with code.each(Var("row", RECORD, never_none=True), at_work(rules, code.lowering, also)) as row:
        yield row


def unpacking(rule: Rule, build: Callable[[Code], None]) -> Callable[[Code], None]:
    """Give a rule's code its `this`, its `you` and its captures."""

    def build_with_names(code: Code) -> None:
        if rule.holder != "game":
            for index, var in ((1, THIS), (2, YOU), *enumerate(rule.captures, 4)):
                code.set(var, field(ROW, index, var.type))
        build(code)

    return build_with_names


def dynamic(
    table: dict[int, Routine], rule: Rule, parameters: Sequence[Var], build: Callable[[Code], None], lowering: Lowering
) -> Routine:
    key = rule, table is lowering.tests
    table[lowering.rule_shapes[rule]] = lowering.routine(key, rule.origin, [ROW, *parameters], unpacking(rule, build))
    return table[lowering.rule_shapes[rule]]


def _any_applies(rules: Sequence[Rule], args: Sequence[Expr], lowering: Lowering) -> Expr:
    row = Var("row", RECORD, never_none=True)
    return t.exists(row, at_work(rules, lowering), op("ask_rule", BOOLEAN, row, *args)) if rules else t.FALSE


def applies(rule: Rule, lowering: Lowering) -> Expr:
    unused = t.negated(op("was_used", BOOLEAN, row_of(rule, lowering))) if rule.once_per else t.TRUE
    return t.all_of(unused, rule.condition)


def _fired(rule: Rule, lowering: Lowering) -> Expr:
    return op("fired", BOOLEAN, row_of(rule, lowering)) if lowering.traced else t.TRUE


def register_test(rule: Rule, parameters: Sequence[Var], condition: Callable[[], Expr], lowering: Lowering) -> None:
    dynamic(lowering.tests, rule, parameters, lambda code: code.give(condition()), lowering)


# Restrictions and permissions


def blocks(restriction: Rule, lowering: Lowering, lifted: Expr = NONE_LIFTED, quietly: bool = False) -> Expr:
    """Whether one restriction stops its event, once permissions have had their say."""
    event = restriction.target
    assert isinstance(event, Event)
    variables = event.variables
    permissions = [
        each for each in lowering.about("allow", event) if each.despite and restriction.lifted_by(each.despite)
    ]
    fired = (lambda rule, lowering: t.TRUE) if quietly else _fired
    fixed = [t.all_of(each.condition, fired(each, lowering)) for each in permissions if each.holder == "game"]
    moving = [each for each in permissions if each.holder != "game"]
    for each in moving:
        register_test(each, variables, partial(t.all_of, each.condition, _fired(each, lowering)), lowering)
    excused = t.FALSE if lifted == NONE_LIFTED else t.test("in", number(lowering.rule_shapes[restriction]), lifted)
    permitted = t.any_of(excused, *fixed, _any_applies(moving, variables, lowering))
    return t.all_of(restriction.condition, t.negated(permitted), fired(restriction, lowering))


def _register_restrictions(restrictions: Sequence[Rule], lowering: Lowering) -> None:
    for rule in restrictions:
        assert isinstance(rule.target, Event)
        register_test(rule, [LIFTED, *rule.target.variables], partial(blocks, rule, lowering, LIFTED), lowering)


def each_restriction(group: Sequence[Rule], code: Code, lifted: Expr) -> Iterator[tuple[Expr, Expr]]:
    """Write code for each restriction on one event that is at work. Yields its row, and whether it stops the event."""
    if are_fixed(group):
        yield from ((row_of(rule, code.lowering), blocks(rule, code.lowering, lifted)) for rule in group)
        return
    assert isinstance(group[0].target, Event)
    _register_restrictions(group, code.lowering)
    with each_at_work(group, code) as row:
        yield row, op("ask_rule", BOOLEAN, row, lifted, *group[0].target.variables)


def obstacles(event: Event, lowering: Lowering, lifted: Expr = NONE_LIFTED, quietly: bool = False) -> list[Expr]:
    """Conditions of which any stops the event. `if_able` rules only narrow choices, and are not among them."""
    restrictions = [rule for rule in lowering.about("forbid", event) if not rule.if_able]
    moving = [rule for rule in restrictions if rule.holder != "game"]
    _register_restrictions(moving, lowering)
    found = [blocks(rule, lowering, lifted, quietly) for rule in restrictions if rule.holder == "game"]
    return [*found, _any_applies(moving, [lifted, *event.variables], lowering)] if moving else found


def lifted_by(lifting: t.Lifting | None, events: Sequence[Event], lowering: Lowering) -> tuple[int, ...]:
    restrictions = (rule for event in events for rule in lowering.about("forbid", event))
    return tuple(lowering.rule_shapes[rule] for rule in restrictions if lifting and rule.lifted_by(lifting))


# Rules that do something


def _body(rule: Rule, parameters: Sequence[Var], lowering: Lowering) -> Routine:
    def build(code: Code) -> None:
        code.trace("rule", ROW)
        if rule.kind == "instead":
            code.replaced = rule.target
            with code.setting("replacing", op("join", ROWS, register("replacing", ROWS), op("list", ROWS, ROW))):
                statements.lower(rule.body, code)
            return
        # What a trigger does is a new matter: no part of a cost, and open to every replacement again.
        with (
            code.setting("replacing", NO_ROWS, code.features.replacements),
            code.setting("strict", t.FALSE, code.features.costs),
        ):
            statements.lower(rule.body, code)

    return lowering.routine((rule, "body"), rule.origin, [ROW, *parameters], unpacking(rule, build))


def _fire(rule: Rule, parameters: Sequence[Var], code: Code) -> None:
    row, body = row_of(rule, code.lowering), _body(rule, parameters, code.lowering)
    if rule.once_per:
        code.do("use", row)
    if rule.wait or rule.kind == "whenever":
        code.do("enqueue", op("job", RECORD, row, *parameters, about=body), about="waiting" if rule.wait else "found")
    else:
        code.call(body, row, *parameters)


def _try(rule: Rule, parameters: Sequence[Var], code: Code) -> None:
    code.span = rule.origin.span
    with ExitStack() as nested:
        for pick in rule.each:
            items = code.simple(pick.source)
            if len(rule.each) > 1:
                code.scan(items)
            nested.enter_context(code.each(pick.var, items))
        with code.when(applies(rule, code.lowering)):
            _fire(rule, [*parameters, *(pick.var for pick in rule.each)], code)


def run_all(
    rules: Sequence[Rule], parameters: Sequence[Var], code: Code, go_on: Expr = t.TRUE, also: Expr = NO_ROWS
) -> None:
    """Run triggers in their order, or find the state checks that hold."""
    lowering, span = code.lowering, code.span
    for rank in by_rank(rules):
        if are_fixed(rank):
            for rule in rank:
                with code.when(go_on):
                    _try(rule, parameters, code)
        else:
            routines = [
                dynamic(lowering.runs, rule, parameters, partial(_try, rule, parameters), lowering) for rule in rank
            ]
            with each_at_work(rank, code, also) as row, code.when(go_on):
                code.call_rule(routines, row, *parameters)
    code.span = span


def witnesses(event: Event, cards: Expr, code: Code) -> Expr:
    """The `after` triggers of the cards that an event names. They fire even if it takes those cards out of play."""
    ranks = [
        rank for rank in by_rank(code.lowering.about("after", event)) if any(rule.holder == "card" for rule in rank)
    ]
    if not ranks:
        return NO_ROWS
    group = code.lowering.group(ranks[0])
    return code.let(
        op("if", ROWS, op("is_idle", BOOLEAN, about=group), NO_ROWS, op("held_by", ROWS, cards, about=group))
    )


def cards_among(variables: Sequence[Var]) -> Expr:
    cards: Expr = Const((), CARDS)
    for var in variables:
        if var.type in (CARD, CARDS):
            cards = op("join", CARDS, cards, var if var.type == CARDS else op("one", CARDS, var))
    return cards


@contextmanager
def unless_replaced(event: Event, code: Code, replaceable: Expr) -> Iterator[None]:
    lowering, variables = code.lowering, event.variables
    replacements = lowering.about("instead", event)
    if not replacements:
        yield
        return
    chosen, routines = code.let(Const(None, RECORD), "replacement"), []
    undecided = t.test("equal", chosen, Const(None, RECORD))
    for rank in reversed(by_rank(replacements)):
        for rule in rank:
            register_test(rule, variables, partial(applies, rule, lowering), lowering)
            routines.append(dynamic(lowering.runs, rule, variables, partial(_fire, rule, variables), lowering))
        with code.when(t.all_of(undecided, replaceable)), each_at_work(rank, code) as row:
            with code.when(
                t.all_of(t.negated(op("is_replacing", BOOLEAN, row)), op("ask_rule", BOOLEAN, row, *variables))
            ):
                code.set(chosen, row)
                code.leave_loop()
    with code.when(undecided) as replaced:
        yield
    with code.into(replaced):
        code.call_rule(routines, chosen, *variables)


def expire(moment: str, event: Event, code: Code) -> None:
    if expiries := code.lowering.about(f"expiry {moment}", event):
        for rule in expiries:
            register_test(rule, event.variables, partial(applies, rule, code.lowering), code.lowering)
        with each_at_work(expiries, code) as row, code.when(op("ask_rule", BOOLEAN, row, *event.variables)):
            code.do("stop", field(row, 3, NUMBER))


def settle(code: Code) -> None:
    if code.features.settles:
        code.call(code.lowering.routine("settle", code.lowering.built_in.game.origin, (), _settle))


def _settle(code: Code) -> None:
    found, waiting, job = (
        register("found", ROWS),
        register("waiting", ROWS),
        Var("job", RECORD),
    )
    with code.when(t.negated(register("judging", BOOLEAN))), code.loop():
        run_all(code.lowering.about("whenever", None), (), code)
        with code.when(op("not_empty", BOOLEAN, found)) as none_holds:
            with code.setting("judging", t.TRUE), code.each(job, op("take_found", ROWS)):
                code.call_job(job)
            code.do("judge")
        with code.into(none_holds):
            code.leave_loop(t.negated(op("not_empty", BOOLEAN, waiting)))
            code.call_job(op("take_waiting", RECORD))
