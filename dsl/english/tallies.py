"""The counters by which a sentence knows the past: which turn this is, and who has done what in it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import count

from .. import operations as ops
from .. import tree as t
from ..cardtext.constructs import Node
from ..layers.stack import Rank
from ..ruleset import Counter, Dimension, Event, Origin, Rule, RuleKind, Value
from ..tree import Expr, Read, Var, number
from ..types import CARDS, NUMBER, PLAYER, Type
from .amendments import shape_of
from .discourse import Discourse, blank, refusal
from .groups import mapped, plus, several
from .terms import Period, Way, during


def new_origin(d: Discourse, words: str) -> Origin:
    """For something that a sentence adds to the game, with a name that nothing else has."""
    rules, stem = d.words.rules, "_".join(re.findall(r"\w+", words.lower()))
    things: list[Counter | Value | Event] = [*rules.counters, *rules.values, *rules.events]
    taken = {*rules.merged.named, *(each.origin.name for each in things)}
    name = next(name for n in count(1) if (name := stem if n == 1 else f"{stem}_{n}") not in taken)
    return Origin(name, rules.name, Rank.MAIN, d.span)


def new_counter(d: Discourse, words: str, kind: Type, *per: Type, resets: Event | None = None) -> Counter:
    dimensions = tuple(Dimension(each.kind, each) for each in per)
    indices = tuple(Var(each.kind, each, never_none=True) for each in per)
    counter = Counter(new_origin(d, words), dimensions, "everyone", indices, True, kind, blank(kind))
    counter.resets = (resets,) if resets else ()
    d.words.rules.counters.append(counter)
    return counter


def read(counter: Counter, *indices: Expr) -> Read:
    return Read(counter, indices, counter.type)


def add(d: Discourse, target: Expr, amount: Expr) -> t.Statement:
    return t.Assign(d.span, target, ops.JOIN(target, several(amount)) if target.type.item else ops.ADD(target, amount))


def keep_count(
    d: Discourse, counter: Counter | Event, kind: RuleKind, event: Event | Value | None, test: Expr, *body: t.Statement
) -> Rule:
    """A rule that comes first of those before an event, and last of those after it."""
    rank, order = (Rank.MAIN, -1) if kind == "before" else (Rank.LOCKED, Rank.LOCKED + 1)
    rule = Rule(counter.origin, kind, event, "game", rank, rank, (order, 0, "", 0), test, body=body, is_quiet=True)
    d.words.rules.rules.append(rule)
    return rule


# Turns and rounds


def turn_of(d: Discourse, node: Node) -> Event:
    if d.words.turn is None or d.words.turn.phase is None:
        raise refusal(node, "No phase of this game is a turn.", "Name one as `turn`, under `words: phases:`.")
    return d.words.turn.phase


def phase_of(node: Node) -> Event:
    period: Period = node.value
    if period.phase is None:
        raise refusal(node, "No phase of this game is a round.", "Say “turn” instead.")
    return period.phase


def ended(d: Discourse, phase: Event, player: Expr | None = None) -> Expr:
    """How many times a phase has been played to its end, in all or by one player."""

    def make() -> Counter:
        outer = d.words.periods.get("round")
        is_of_round = outer and outer.phase and phase in outer.phase.phases and phase is not turn_of_game
        per = [PLAYER] * (player is not None)
        words = f"{phase.name} count{' by player' * len(per)}"
        counter = new_counter(d, words, NUMBER, *per, resets=outer.phase if outer and is_of_round else None)
        keep_count(d, counter, "after", phase, t.TRUE, add(d, read(counter, *phase.variables[: len(per)]), number(1)))
        return counter

    turn_of_game = d.words.turn and d.words.turn.phase
    return read(d.amendments.once(("ended", phase, player is None), make), *filter(None, [player]))


def number_of(d: Discourse, node: Node, player: Expr | None = None) -> Expr:
    """Which turn, round or other phase this is, counted from 1."""
    phase = node.value.phase
    if phase is None:  # a round is over when everyone has had a turn
        return (
            plus(ops.SMALLEST(turns_taken(d, node)), 1)
            if player is None
            else plus(ended(d, turn_of(d, node), player), 1)
        )
    own = own_count(d, phase) if player is None else None
    if own is None:
        return plus(ended(d, phase, player), 1)
    is_beginning = d.rule is not None and d.rule.kind == "before" and d.rule.target is phase
    return plus(read(own), 1) if is_beginning else ops.LARGER(read(own), number(1))


def turns_taken(d: Discourse, node: Node) -> Expr:
    return mapped(ops.PLAYERS_LEFT(), lambda player: ended(d, turn_of(d, node), player))


def own_count(d: Discourse, phase: Event) -> Counter | None:
    """The game's own counter, if the phase opens by adding 1 to one that starts at 0 and is never reset."""
    match phase.body[:1]:
        case [t.Assign(_, Read(Counter() as counter, ()) as target, value)]:
            is_count = value == ops.ADD(target, number(1)) and counter.starts == number(0) and not counter.resets
            return counter if is_count else None
    return None


def first_player(d: Discourse, node: Node) -> Expr:
    """Who takes the first turn. While the game is being set up, that may not be settled yet."""
    turn = turn_of(d, node)
    expected = turn.schedule.first or ops.FIRST(ops.TURN_ORDER())

    def make() -> Counter:
        counter = new_counter(d, "first to play", PLAYER)
        keep_count(
            d, counter, "before", turn, ops.is_none(read(counter)), t.Assign(d.span, read(counter), turn.variables[0])
        )
        return counter

    noted = read(d.amendments.once("first player", make))
    known = ops.IF(ops.is_none(expected), ops.FIRST(ops.TURN_ORDER()), expected)
    return ops.IF(ops.is_none(noted), known, noted)


def play_has_begun(d: Discourse, node: Node) -> Expr:
    if not d.words.setup:
        return t.TRUE
    turn = turn_of(d, node)
    return ops.any_of(during(turn), ops.GREATER(ended(d, turn), number(0)))


def outside_setup(d: Discourse) -> Expr:
    return ops.negated(ops.any_of(*map(during, d.words.setup)))


# Deeds


def record(d: Discourse, node: Node, ways: Sequence[Way], part: str, period: Event | None, name: str) -> Counter:
    """For each player, the cards that have played a `part` in a deed, or with no part how often they have done it."""

    def make() -> Counter:
        words = f"{name} {part} this {period.name if period else 'game'}"
        counter = new_counter(d, words, CARDS if part else NUMBER, PLAYER, resets=period)
        for way in ways:
            if not set(t.free_variables(way.test)) <= set(way.event.variables):
                raise refusal(node, f"No count can be kept of “{node.words}”.", "Leave out whose place it is.")
            player = way.whom if "passive" in node and way.whom else way.actor or way.whom or ops.ACTIVE()
            step = add(d, read(counter, player), getattr(way, part) if part else number(1))
            keep_count(d, counter, "before", way.event, ops.all_of(way.test, ops.is_not_none(player)), step)
        return counter

    heard = shape_of([(way.event, way.test) for way in ways])
    return d.amendments.once(("record", name, part, period, "passive" in node, heard), make)
