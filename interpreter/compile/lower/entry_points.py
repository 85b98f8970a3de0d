"""The routines by which the rest of the interpreter enters a program. Each is known by a key, such as `"play"`."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import partial

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.ruleset import Counter, Event, Rule
from ....dsl.tree import Const, Expr, Var
from ....dsl.types import CARD, NUMBER, NUMBERS, TEXT
from ...program import primitives as prim
from ...program.layout import on_card
from ...program.shapes import RULES
from ..ir import Routine
from . import actions, bots, counters, events, legality, rules, values
from .builder import Builder
from .lowering import Lowering
from .records import NONE_LIFTED
from .settling import settle

Points = dict[Hashable, Routine]


def entry_points(lowering: Lowering, decks_only: bool) -> tuple[Points, Points]:
    """Those that are called as functions, and those that the driver runs as jobs."""
    built_in, known, card = lowering.built_in, lowering.rules, Var("card", CARD, never_none=True)
    origin, player = built_in.game.origin, built_in.score.parameters[0].var
    points: Points = {
        "count_out": lowering.routine("count_out", origin, (), _count_out),
        "lay_out": lowering.routine("lay_out", origin, (), _lay_out),
        "new_card": lowering.routine("new_card", origin, [card], partial(_new_card, card)),
        "leave": lowering.routine("leave", origin, [card], partial(_leave, card)),
    }
    score = ops.PRESENT(t.Read(built_in.score, (player,), NUMBER))
    points["score"] = lowering.question("final", built_in.score.origin, [player], score)
    for value in known.values:
        is_adjusted = lowering.about("value", value) and (value.is_attribute or value is built_in.active)
        if is_adjusted or value is built_in.team:
            points[value] = values.routine(value, lowering)
    for zone in known.zones:
        if zone.holds:
            points[zone] = lowering.question("holds", zone.origin, zone.holds[:1], zone.holds[1])
    for section in known.decks.sections if known.decks else ():
        if section.holds:
            holds = ops.WHERE_KNOWN(section.holds)
            points[section] = lowering.question("section", origin, built_in.deck.variables[:2], holds)
    if decks_only:
        return points | dict(_for_decks(lowering)), {}
    jobs = _for_play(points, lowering)
    for measure in known.measures:
        given = [measure.player] if measure.player else []
        points["measure", measure.name] = lowering.question("measure", measure.origin, given, measure.figure)
    points |= {("bot", bot.origin.name): bots.routine(bot, lowering) for bot in known.bots}
    points |= {("reasons", bot.origin.name): bots.reasons(bot, lowering) for bot in known.bots}
    return points | dict(_for_telling(lowering) if lowering.traced else ()), jobs


def _for_telling(lowering: Lowering) -> Iterator[tuple[Hashable, Routine]]:
    """The values in each `story`, and the layout's totals."""
    known = lowering.rules
    owners: list[Event | Rule] = [*known.events, *known.rules]
    for origin, story in ((owner.origin, owner.story) for owner in owners if owner.story):
        for index, expr in enumerate(story.expressions):
            yield (story, index), lowering.question("story", origin, story.variables, expr)
    for label, (player, figure) in known.hints.totals.items():
        yield ("total", label), lowering.question("total", lowering.built_in.game.origin, [player], figure)


def _for_decks(lowering: Lowering) -> Iterator[tuple[Hashable, Routine]]:
    deck = lowering.built_in.deck
    for rule in lowering.about("forbid", deck):
        if figures := _figures(rule):
            yield ("figures", rule), lowering.question("figures", rule.origin, deck.variables, figures)
    for each_card in False, True:
        # Each deck rule is tried alone, so that one which fails hides no other. Those of cards are tried together.
        restrictions = [rule for rule in lowering.about("forbid", deck) if bool(rule.each) == each_card]
        moving = tuple(rule for rule in restrictions if rule.holder != "game")
        for group in [(rule,) for rule in restrictions if rule.holder == "game"] + [moving] * bool(moving):
            routine = lowering.routine("breaches", group[0].origin, deck.variables, partial(_breaches, group), group)
            yield ("breaches", group), routine


def _figures(rule: Rule) -> Expr | None:
    """If a deck rule compares a figure of the deck with a limit, a list of the two."""
    for sides in list(_comparisons(rule.condition))[-1:] if rule.holder == "game" and not rule.is_ban else ():
        counted, limit = sorted(sides, key=lambda side: not t.free_variables(side))
        if rule.origin.name == "points" or ops.DISTINCT not in map(ops.operation_of, t.walk(counted)):  # as in `same`
            return ops.WHERE_KNOWN(ops.MAKE_LIST(counted, limit, type=NUMBERS))
    return None


def _comparisons(condition: Expr) -> Iterator[tuple[Expr, ...]]:
    match condition:
        case t.Op(ops.AND | ops.OR | ops.NOT, parts):
            yield from (sides for part in parts for sides in _comparisons(part))
        case t.Op(_, (left, right)) if left.type == right.type == NUMBER:
            yield left, right


def _for_play(points: Points, lowering: Lowering) -> Points:
    """Adds to `points`, and returns the jobs."""
    game = lowering.built_in.game
    jobs: Points = {"play": lowering.routine("play", game.origin, (), _play)}
    if triggers := lowering.about("after", game):
        finale = partial(rules.run_all, triggers, game.variables)
        jobs["finale"] = lowering.routine("finale", game.origin, game.variables, finale)
    for action in lowering.rules.events:
        if action.kind == "action" and not action.disabled:
            moves = legality.Moves(action, lowering)
            points["candidates", action] = moves.candidates()
            points["refusals", action] = moves.refusals(with_set=False)
            points["set refusals", action] = moves.refusals(with_set=True)
            if lowering.features.watches:
                points |= {("label", action, at): routine for at, routine in moves.label_parts()}
            if action.by_judge:
                jobs["take", action] = actions.taking(moves, lowering)
    return jobs


def outside(written: Expr | t.Block, code: Builder) -> None:
    """A question or statements from outside the game, such as a scenario's."""
    if isinstance(written, tuple):
        code.run(written)
        settle(code)
    else:
        code.give(written)


def _play(code: Builder) -> None:
    events.attempt_plainly(code.lowering.built_in.game, [ops.ACTIVE()], code)
    code.do(prim.DECLARE(Const("draw", TEXT), ops.SEATS(), t.FALSE, Const("the last phase", TEXT)))


def _count_out(code: Builder) -> None:
    for counter in _constants_first(code.lowering.rules.counters):
        counters.reset(counter, code)


def _constants_first(declared: list[Counter]) -> list[Counter]:
    """A first value that is worked out may read a later counter, such as one that a layer's sentence added."""
    return sorted(declared, key=lambda counter: not isinstance(counter.starts, t.Const))


def _lay_out(code: Builder) -> None:
    """The cards that no ban touches go to their first zones."""
    lowering, known = code.lowering, code.lowering.rules
    if not known.decks:
        cards, card = lowering.built_in.deck.variables[:2]
        bans = [rule.condition for rule in lowering.about("forbid", lowering.built_in.deck) if rule.is_ban]
        code.set(cards, ops.CARDS_IN_GAME())
        code.do(prim.SET_CARDS(t.filtered(card, cards, ops.negated(ops.any_of(*bans)))))
    for zone in known.zones:
        if zone.starts:
            code.span = zone.origin.span
            code.do(prim.START_IN(code.kept(zone.starts), counters.slot(zone, (), code)))


def _new_card(card: Var, code: Builder) -> None:
    for counter in filter(on_card, _constants_first(code.lowering.rules.counters)):
        counters.reset(counter, code, card)


def _leave(card: Var, code: Builder) -> None:
    kind = code.let(prim.ZONE_KIND(ops.ZONE_OF(card)))
    for counter in code.lowering.rules.counters:
        if counter.kept_in is not None:
            kept_in = Const(tuple(sorted(code.lowering.layout.kinds(counter.kept_in))), NUMBERS)
            with code.when(ops.negated(ops.IN(kind, kept_in))):
                counters.reset(counter, code, card)


def _breaches(group: tuple[Rule, ...], code: Builder) -> None:
    """Which of these deck rules are broken."""
    found = code.let(prim.NEW_LIST(type=RULES))
    for row, broken in rules.each_restriction(group, code, NONE_LIFTED):
        with code.when(broken):
            code.do(prim.APPEND(found, row))
    code.give(found)
