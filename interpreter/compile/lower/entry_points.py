"""The routines by which the rest of the interpreter enters the machine."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import partial

from ....dsl import tree as t
from ....dsl.ruleset import Origin, Rule
from ....dsl.tree import Const, Expr, Var
from ....dsl.types import BOOLEAN, CARD, CARDS, NUMBER, NUMBERS, TEXT
from ...program.layout import on_card
from ..ir import Routine, op
from . import actions, components, events, expressions, legality, rules, statements, values
from .builder import Code
from .lowering import Lowering
from .rows import NONE_LIFTED, ROWS


def entry_points(lowering: Lowering, decks_only: bool) -> dict[Hashable, Routine]:
    built_in, known, card = lowering.built_in, lowering.rules, Var("card", CARD, never_none=True)
    origin = built_in.game.origin
    points: dict[Hashable, Routine] = {
        "count_out": lowering.routine("count_out", origin, (), _count_out),
        "lay_out": lowering.routine("lay_out", origin, (), _lay_out),
        "new_card": lowering.routine("new_card", origin, [card], partial(_new_card, card)),
        "leave": lowering.routine("leave", origin, [card], partial(_leave, card)),
    }
    for value in known.values:
        if value in (built_in.score, built_in.team, built_in.title) or (
            lowering.about("value", value) and (value.is_attribute or value is built_in.active)
        ):
            points[value] = values.routine(value, lowering)
    for zone in known.zones:
        if zone.holds:
            points[zone] = _question(zone.origin, [zone.holds[0]], zone.holds[1], lowering)
    for section in known.decks.sections if known.decks else ():
        if section.holds:
            holds = op("where_known", BOOLEAN, section.holds)
            points[section] = _question(origin, built_in.deck.variables[:2], holds, lowering)
    return points | (_for_decks(lowering) if decks_only else _for_play(lowering))


def deck_checks(lowering: Lowering, each_card: bool) -> list[tuple[Rule, ...]]:
    """Each deck rule is tried alone, so that one which fails hides no other. Those of cards are tried together."""
    restrictions = [rule for rule in lowering.about("forbid", lowering.built_in.deck) if bool(rule.each) == each_card]
    moving = tuple(rule for rule in restrictions if rule.holder != "game")
    return [(rule,) for rule in restrictions if rule.holder == "game"] + [moving] * bool(moving)


def _for_decks(lowering: Lowering) -> dict[Hashable, Routine]:
    points = _figures(lowering)
    for group in (*deck_checks(lowering, False), *deck_checks(lowering, True)):
        build, variables = partial(_breaches, group), lowering.built_in.deck.variables
        points["breaches", group] = lowering.routine(("breaches", group), group[0].origin, variables, build)
    return points


def _figures(lowering: Lowering) -> dict[Hashable, Routine]:
    """For each deck rule that compares a figure of the deck with a limit, a routine that gives the two."""
    deck, points = lowering.built_in.deck, dict[Hashable, Routine]()
    for rule in lowering.about("forbid", deck):
        for sides in list(_comparisons(rule.condition))[-1:] if rule.holder == "game" and not is_ban(rule) else ():
            counted, limit = sorted(sides, key=lambda side: not t.free_variables(side))
            if rule.origin.name == "points" or not any(map(_is_distinct, t.walk(counted))):  # as in `same`
                figures = op("where_known", NUMBERS, op("list", NUMBERS, counted, limit))
                points["figures", rule] = _question(rule.origin, deck.variables, figures, lowering)
    return points


def _is_distinct(expr: Expr) -> bool:
    return isinstance(expr, t.Op) and expr.name == "distinct"


def _comparisons(condition: Expr) -> Iterator[tuple[Expr, ...]]:
    if isinstance(condition, t.Op) and condition.name in ("and", "or", "not"):
        yield from (sides for part in condition.args for sides in _comparisons(part))
    elif (
        isinstance(condition, t.Op) and len(condition.args) == 2 and all(side.type == NUMBER for side in condition.args)
    ):
        yield condition.args


def _for_play(lowering: Lowering) -> dict[Hashable, Routine]:
    game = lowering.built_in.game
    points: dict[Hashable, Routine] = {"play": lowering.routine("play", game.origin, (), _play)}
    if lowering.about("after", game):
        points["finale"] = lowering.routine("finale", game.origin, game.variables, _finale)
    for action in lowering.rules.events:
        if action.kind == "action" and not action.disabled:
            moves = legality.Moves(action, lowering)
            points["candidates", action] = moves.candidates()
            points["refusals", action] = moves.refusals(with_set=False)
            points["set refusals", action] = moves.refusals(with_set=True)
            if action.by_judge:
                points["take", action] = actions.taking(moves, lowering)
    return points


def _question(origin: Origin, parameters: tuple[Var, ...] | list[Var], answer: Expr, lowering: Lowering) -> Routine:
    return lowering.routine(object(), origin, parameters, lambda code: code.give(answer))


def question(expr: Expr, origin: Origin, lowering: Lowering) -> Routine:
    return _question(origin, (), expr, lowering)


def intervention(block: t.Block, origin: Origin, lowering: Lowering) -> Routine:
    def build(code: Code) -> None:
        statements.lower(block, code)
        rules.settle(code)

    return lowering.routine(object(), origin, (), build)


def _play(code: Code) -> None:
    events.attempt_plainly(code.lowering.built_in.game, [t.ACTIVE], code)
    code.do("declare", Const("draw", TEXT), op("seats", CARDS), t.FALSE, Const("the last phase", TEXT))


def _finale(code: Code) -> None:
    game = code.lowering.built_in.game
    rules.run_all(code.lowering.about("after", game), game.variables, code)


def _count_out(code: Code) -> None:
    for counter in code.lowering.rules.counters:
        components.reset(counter, code)


def _lay_out(code: Code) -> None:
    """The cards that no ban touches go to their first zones."""
    lowering, known = code.lowering, code.lowering.rules
    if not known.decks:
        cards, card = lowering.built_in.deck.variables[:2]
        bans = [rule.condition for rule in lowering.about("forbid", lowering.built_in.deck) if is_ban(rule)]
        code.set(cards, op("cards", CARDS))
        code.put("cards", t.filtered(card, cards, t.negated(t.any_of(*bans))))
    for zone in known.zones:
        if zone.starts:
            code.span = zone.origin.span
            code.do("start_in", code.kept(zone.starts), expressions.slot(zone, (), code))


def is_ban(rule: Rule) -> bool:
    return rule.origin.name in ("ban", "only") and not rule.origin.history


def _new_card(card: Var, code: Code) -> None:
    for counter in filter(on_card, code.lowering.rules.counters):
        components.reset(counter, code, card)


def _leave(card: Var, code: Code) -> None:
    kind = code.let(op("zone_kind", NUMBER, op("zone_of", NUMBER, card)))
    for counter in code.lowering.rules.counters:
        if counter.kept_in is not None:
            with code.when(
                t.negated(
                    t.test("in", kind, Const(tuple(sorted(code.lowering.layout.kinds(counter.kept_in))), NUMBERS))
                )
            ):
                components.reset(counter, code, card)


def _breaches(group: tuple[Rule, ...], code: Code) -> None:
    """Which of these deck rules are broken."""
    found = code.let(op("new_list", ROWS))
    for row, broken in rules.each_restriction(group, code, NONE_LIFTED):
        with code.when(broken):
            code.do("append", found, row)
    code.give(found)
