"""Lowers restrictions, permissions, replacements and triggers.

The rules of a rank are written out in line when all of them always hold. When any belongs to a card, a player or a
`start`, that rank is looked up in play instead.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Event, Rule
from ....dsl.tree import THIS, YOU, Const, Expr, Var, number
from ....dsl.types import BOOLEAN, CARD, CARDS, PLAYER
from ...program import primitives as prim
from ...program.shapes import RULE
from ..ir import Routine
from . import stories
from .records import LIFTED, NO_ROWS, NONE_LIFTED, ROW, field, fields, record, with_one_more

if TYPE_CHECKING:
    from .builder import Builder
    from .lowering import Lowering


def by_rank(rules: Sequence[Rule]) -> list[list[Rule]]:
    return [list(rank) for _, rank in groupby(rules, key=lambda rule: rule.rank)]


def are_fixed(rules: Sequence[Rule]) -> bool:
    return all(rule.holder == "game" for rule in rules)


def row_of(rule: Rule, lowering: Lowering) -> Expr:
    if rule.holder != "game":
        return ROW
    return record(RULE, lowering.rule_shape(rule), Const(None, CARD), Const(None, PLAYER), number(0))


def at_work(rules: Sequence[Rule], lowering: Lowering, also: Expr = NO_ROWS) -> Expr:
    group = lowering.group(rules)
    is_idle = ops.all_of(prim.IS_IDLE(about=group), ops.negated(prim.NOT_EMPTY(also)))
    return ops.IF(is_idle, NO_ROWS, prim.AT_WORK(also, about=group))


@contextmanager
def each_at_work(rules: Sequence[Rule], code: Builder, also: Expr = NO_ROWS) -> Iterator[Var]:
    with code.each(Var("row", RULE, never_none=True), at_work(rules, code.lowering, also)) as row:
        yield row


def unpacking(rule: Rule, build: Callable[[Builder], None]) -> Callable[[Builder], None]:
    """Give a rule's code its `this`, its `you` and its captures."""

    def build_with_names(code: Builder) -> None:
        if rule.holder != "game":
            code.set_all({THIS: field(ROW, "this"), YOU: field(ROW, "you"), **fields(ROW, rule.captures)})
        build(code)

    return build_with_names


def dynamic(
    table: dict[int, Routine],
    rule: Rule,
    parameters: Sequence[Var],
    build: Callable[[Builder], None],
    lowering: Lowering,
) -> Routine:
    role, shape = "test" if table is lowering.tests else "try", lowering.rule_shapes[rule]
    table[shape] = lowering.routine(role, rule.origin, [ROW, *parameters], unpacking(rule, build), rule)
    return table[shape]


def _any_applies(rules: Sequence[Rule], args: Sequence[Expr], lowering: Lowering) -> Expr:
    row = Var("row", RULE, never_none=True)
    return t.exists(row, at_work(rules, lowering), prim.ASK_RULE(row, *args, type=BOOLEAN)) if rules else t.FALSE


def holds(rule: Rule, lowering: Lowering, quietly: bool = False) -> Expr:
    """Whether a rule's condition is met, and no other rule sets it aside."""
    if rule.firing is None:
        return rule.condition
    against = [each for each in lowering.about("forbid", rule.firing) if rule.yields_to(each.rank)]
    read = _names_read(rule.firing, lowering)
    given = {
        var: rule.variables.get(var.name, ops.ACTIVE()) if var.name in read else Const(None, var.type)
        for var in rule.firing.variables
    }
    set_aside = ops.any_of(*_stopping(against, rule.firing, lowering, NONE_LIFTED, quietly))
    return ops.all_of(rule.condition, ops.negated(t.substitute(set_aside, given)))


def _names_read(firing: Event | None, lowering: Lowering) -> set[str]:
    """Of a firing's parameters. No other is handed over, since a move is tested once all that it mentions is chosen."""
    about = [*lowering.about("forbid", firing), *lowering.about("allow", firing)] if firing else []
    own = {var.name for rule in about for var in t.free_variables(rule.condition)}
    return own.union(*(_names_read(rule.firing, lowering) for rule in about))


def applies(rule: Rule, lowering: Lowering) -> Expr:
    unused = ops.negated(prim.IS_AMONG(row_of(rule, lowering), prim.USED())) if rule.once_per else t.TRUE
    return ops.all_of(unused, holds(rule, lowering))


def use_up(rule: Rule, code: Builder) -> None:
    if rule.once_per:
        code.put(prim.USED, with_one_more(prim.USED(), row_of(rule, code.lowering)))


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

    def decides(rule: Rule, marked: bool, *also: Expr) -> Expr:
        read = t.free_variables(rule.condition) if event.kind == "action" else variables  # see `_names_read`
        noted = (var if var in read else Const(None, var.type) for var in variables)
        mark = prim.FIRED(row_of(rule, lowering), *noted) if marked and lowering.traced else t.TRUE
        return ops.all_of(holds(rule, lowering, not marked), *also, mark)

    fixed = [decides(each, not quietly) for each in permissions if each.holder == "game"]
    moving = [each for each in permissions if each.holder != "game"]
    for each in moving:
        register_test(each, variables, partial(decides, each, True), lowering)
    excused = t.FALSE if lifted == NONE_LIFTED else ops.IN(number(lowering.rule_shapes[restriction]), lifted)
    permitted = ops.any_of(excused, *fixed, _any_applies(moving, variables, lowering))
    return decides(restriction, not quietly, ops.negated(permitted))


def _register_restrictions(restrictions: Sequence[Rule], lowering: Lowering) -> None:
    for rule in restrictions:
        assert isinstance(rule.target, Event)
        register_test(rule, [LIFTED, *rule.target.variables], partial(blocks, rule, lowering, LIFTED), lowering)


def each_restriction(group: Sequence[Rule], code: Builder, lifted: Expr) -> Iterator[tuple[Expr, Expr]]:
    """Write code for each restriction on one event that is at work. Yields its row, and whether it stops the event."""
    if are_fixed(group):
        yield from ((row_of(rule, code.lowering), blocks(rule, code.lowering, lifted)) for rule in group)
        return
    assert isinstance(group[0].target, Event)
    _register_restrictions(group, code.lowering)
    with each_at_work(group, code) as row:
        yield row, prim.ASK_RULE(row, lifted, *group[0].target.variables, type=BOOLEAN)


def obstacles(event: Event, lowering: Lowering, lifted: Expr = NONE_LIFTED, quietly: bool = False) -> list[Expr]:
    """Conditions of which any stops the event. `if_able` rules only narrow choices, and are not among them."""
    restrictions = [rule for rule in lowering.about("forbid", event) if not rule.if_able]
    return _stopping(restrictions, event, lowering, lifted, quietly)


def _stopping(restrictions: list[Rule], event: Event, lowering: Lowering, lifted: Expr, quietly: bool) -> list[Expr]:
    moving = [rule for rule in restrictions if rule.holder != "game"]
    _register_restrictions(moving, lowering)
    found = [blocks(rule, lowering, lifted, quietly) for rule in restrictions if rule.holder == "game"]
    return [*found, _any_applies(moving, [lifted, *event.variables], lowering)] if moving else found


def lifted_by(lifting: t.Lifting | None, events: Sequence[Event], lowering: Lowering) -> tuple[int, ...]:
    restrictions = (rule for event in events for rule in lowering.about("forbid", event))
    return tuple(lowering.rule_shapes[rule] for rule in restrictions if lifting and rule.lifted_by(lifting))


# Rules that do something


def _body(rule: Rule, parameters: Sequence[Var], lowering: Lowering) -> Routine:
    def build(code: Builder) -> None:
        with code.when(rule.still), stories.of_rule(rule, code):
            carry_out(code)

    def carry_out(code: Builder) -> None:
        if rule.kind == "instead":
            code.replaced = rule.target
            with code.setting(prim.REPLACING, with_one_more(prim.REPLACING(), ROW)):
                code.run(rule.body)
            return
        # What a trigger does is a new matter: no part of a cost, and open to every replacement again.
        with code.setting(prim.REPLACING, NO_ROWS, code.features.replacements):
            with code.setting(prim.STRICT, t.FALSE, code.features.costs):
                code.run(rule.body)

    return lowering.routine("body", rule.origin, [ROW, *parameters], unpacking(rule, build), rule)


def _fire(rule: Rule, parameters: Sequence[Var], code: Builder) -> None:
    row, body = row_of(rule, code.lowering), _body(rule, parameters, code.lowering)
    use_up(rule, code)
    if rule.wait or rule.kind == "whenever":
        queue = prim.WAITING if rule.wait else prim.FOUND
        code.spend(prim.PLUS(number(1), ops.COUNT(queue())), rule.origin)
        code.put(queue, with_one_more(queue(), prim.MAKE_JOB(number(body.shape), row, *parameters, about=body)))
    else:
        code.call(body, row, *parameters)


def _try(rule: Rule, parameters: Sequence[Var], code: Builder) -> None:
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
    rules: Sequence[Rule], parameters: Sequence[Var], code: Builder, go_on: Expr = t.TRUE, also: Expr = NO_ROWS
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


def witnesses(event: Event, cards: Expr, code: Builder) -> Expr:
    """The `after` triggers of the cards that an event names. They fire even if it takes those cards out of play."""
    triggers = code.lowering.about("after", event)
    ranks = [rank for rank in by_rank(triggers) if any(rule.holder == "card" for rule in rank)]
    if not ranks:
        return NO_ROWS
    group = code.lowering.group(ranks[0])
    return code.let(ops.IF(prim.IS_IDLE(about=group), NO_ROWS, prim.HELD_BY(cards, about=group)))


def cards_among(variables: Sequence[Var]) -> Expr:
    cards: Expr = Const((), CARDS)
    for var in variables:
        if var.type in (CARD, CARDS):
            cards = ops.JOIN(cards, var if var.type == CARDS else ops.ONE(var, type=CARDS))
    return cards


@contextmanager
def unless_replaced(event: Event, code: Builder, replaceable: Expr) -> Iterator[None]:
    lowering, variables = code.lowering, event.variables
    replacements = lowering.about("instead", event)
    if not replacements:
        yield
        return
    chosen, routines = code.let(Const(None, RULE), "replacement"), []
    undecided = ops.is_none(chosen)
    for rank in reversed(by_rank(replacements)):
        for rule in rank:
            register_test(rule, variables, partial(applies, rule, lowering), lowering)
            routines.append(dynamic(lowering.runs, rule, variables, partial(_fire, rule, variables), lowering))
        with code.when(ops.all_of(undecided, replaceable)), each_at_work(rank, code) as row:
            is_free = ops.negated(prim.IS_AMONG(row, prim.REPLACING()))
            with code.when(ops.all_of(is_free, prim.ASK_RULE(row, *variables, type=BOOLEAN))):
                code.set(chosen, row)
                code.leave_loop()
    with code.when(undecided) as replaced:
        yield
    with code.into(replaced):
        code.call_rule(routines, chosen, *variables)


def register_expiries(expiries: Sequence[Rule], lowering: Lowering) -> None:
    for rule in expiries:
        assert isinstance(rule.target, Event)
        register_test(rule, rule.target.variables, partial(applies, rule, lowering), lowering)


def expire(moment: str, event: Event, code: Builder) -> None:
    if expiries := code.lowering.about(f"expiry {moment}", event):
        register_expiries(expiries, code.lowering)
        with each_at_work(expiries, code) as row, code.when(prim.ASK_RULE(row, *event.variables, type=BOOLEAN)):
            code.do(prim.STOP(field(row, "age")))
