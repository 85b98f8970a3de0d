"""Turns, rounds and phases: when a rule holds, when a trigger fires, and when an effect wears off."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Event, Parameter
from ...tree import Expr, number
from ...types import CARD, PLAYER
from ..discourse import Discourse, refusal
from ..groups import all_are, plus, several
from ..matching import times_done
from ..selection import contents, holds, is_anyone, named, usual_place
from ..senses import condition_of, group_of
from ..tallies import ended, keep_count, new_origin, number_of, phase_of, turn_of
from ..terms import during, pending
from ..vocabulary import within
from .amounts import bounds_to_test


class Ending(NamedTuple):
    """When a lasting rule stops, and what must hold meanwhile."""

    moment: Literal["before", "after"]
    event: Event
    test: Expr = t.TRUE
    proviso: Expr = t.TRUE


def period_of(d: Discourse, node: Node) -> Event | None:
    """The phase over which something is counted. None is the whole game."""
    return None if "game" in node else node["p"].value.phase or _round_boundary(d, node)


def _round_boundary(d: Discourse, node: Node) -> Event:
    """Where no phase is a round, a game event marks the end of each."""
    turn = turn_of(d, node)

    def make() -> Event:
        player = turn.variables[0]
        event = Event(new_origin(d, "end of round"), "event", (Parameter(t.Var("player", PLAYER, never_none=True)),))
        is_last = all_are(ops.PLAYERS_LEFT(), lambda other: ops.AT_LEAST(ended(d, turn, other), ended(d, turn, player)))
        rule = keep_count(d, event, "after", turn, is_last, t.Invoke(d.span, event, (player,)))
        rule.order = (rule.order[0], 1, "", 0)  # once the turn has been counted
        d.words.rules.events.append(event)
        return event

    d.gloss(node, "a round is one turn for each player")
    return d.amendments.once("round", make)


def is_a_turn(d: Discourse, phase: Event) -> bool:
    return d.words.turn is not None and d.words.turn.phase is not None and phase in within(d.words.turn.phase)


def whose_it_is(d: Discourse, node: Node) -> Expr:
    """The player whose turn it is, even while another answers in a phase that is called."""
    turn = turn_of(d, node)
    return ops.IF(
        during(turn), ops.ARGUMENT(pending(turn), t.Const(None, PLAYER), type=PLAYER, about="player"), ops.ACTIVE()
    )


def fits_span(d: Discourse, span: Node, player: Expr, compare: str = "") -> Expr:
    """Whether a phase, which is `player`'s, is the one that the words name."""
    if "next" in span or "game" in span:
        raise refusal(span, f"“{span.words}” cannot be used here.")
    tests = []
    if "whose" in span and span["p"].value.phase is not None and is_a_turn(d, span["p"].value.phase):
        whose = group_of(d, span["whose"])
        tests.append(ops.EQUAL(player, d.anyone) if d.anyone and is_anyone(d, whose) else holds(d, whose, player))
    if "last" in span:
        phase = phase_of(span["p"])
        if phase.schedule.times is None:
            raise refusal(span, f"Which {span['p'].words} is the last is not known beforehand.", "Give its number.")
        tests.append(ops.EQUAL(number_of(d, span["p"]), phase.schedule.times))
    elif "numbered" in span:
        now, nth = number_of(d, span["p"], player if tests else None), number(span["nth"].value)
        if "every" in span and span["nth"].value:
            tests.append(ops.EQUAL(ops.REMAINDER(now, nth), number(0)))
        else:
            usual = ops.AT_MOST if "early" in span else ops.EQUAL
            after = ops.GREATER if "early" in span else ops.AT_LEAST
            tests.append({"": usual, "before": ops.LESS, "after": ops.GREATER, "onward": after}[compare](now, nth))
            tests = tests[-1:] if compare else tests
    return ops.all_of(*tests)


@condition_of.means("during", "it_is")
def _during(d: Discourse, node: Node) -> Expr:
    if "event" in node:
        return ops.any_of(*(during(way.event) for way in node["v"].value.ways))
    span, compare = node["s"], next((word for word in ("before", "after", "onward") if word in node), "")
    if "game" in span and not compare and "not" not in node:
        return t.TRUE
    phase = span["p"].value.phase if "p" in span else None
    player = d.subject if compare and "whose" in span and d.subject and d.subject.type != CARD else None
    found = fits_span(d, span, player or (whose_it_is(d, node) if "whose" in span else ops.ACTIVE()), compare)
    is_always_under_way = phase is None or compare or ("numbered" in span and "whose" not in span)
    found = found if is_always_under_way or not phase else ops.all_of(during(phase), found)
    return ops.negated(found) if "not" in node else found


@condition_of.means("provided")
def _provided(d: Discourse, node: Node) -> Expr:
    d.gloss(node, "for as long as that is not so" * ("until" in node))
    found = condition_of(d, node["c"])
    return ops.negated(found) if "not" in node else found


@condition_of.means("last_card")
def _last_card(d: Discourse, node: Node) -> Expr:
    way = d.memory.way
    hand = usual_place(d, "hand", way.actor, node) if way and way.actor else None
    if hand is None or way is None or way.card is None:
        raise refusal(node, f"It is not clear what is done “{node.words}”.")
    return ops.EQUAL(ops.COUNT(ops.WITHOUT(contents(d, hand), several(way.card))), number(0))


@condition_of.means("table")
def _table(d: Discourse, node: Node) -> Expr:
    return bounds_to_test(d, node["q"]).admits(ops.COUNT(ops.PLAYERS_LEFT() if "left" in node else ops.SEATS()))


@condition_of.means("fresh")
def _fresh(d: Discourse, node: Node) -> Expr:
    if d.subject is None:
        raise refusal(node, f"It is not clear whom “{node.words}” is about.")
    return ops.GREATER(times_done(d, d.subject, node["d"], turn_of(d, node), is_heard=True), number(0))


def moment_events(d: Discourse, moment: Node) -> list[Event]:
    span = moment["s"]
    if "phases" in span:
        return [each for each in within(turn_of(d, span)) if not each.phases and not each.schedule.only_when_called]
    return [d.words.rules.built_in.game if "game" in span else span["p"].value.phase or turn_of(d, span)]


def at_moment(d: Discourse, moment: Node, player: Expr) -> Expr:
    """Whether the phase that is beginning or ending is the one meant."""
    span = moment["s"]
    if "game" in span or "phases" in span:
        return t.TRUE
    test = fits_span(d, span, player)
    if span["p"].value.phase is not None:
        return test
    mine = ended(d, turn_of(d, span), player)

    def is_level(other: Expr) -> Expr:
        theirs = ended(d, turn_of(d, span), other)
        return (
            ops.EQUAL(theirs, mine)
            if "start" in moment
            else ops.any_of(ops.EQUAL(other, player), ops.GREATER(theirs, mine))
        )

    d.gloss(span, "a round is one turn for each player")
    return ops.all_of(all_are(ops.PLAYERS_LEFT(), is_level), test)


def ending_of(d: Discourse, node: Node) -> Ending | None:
    """What it reads of the present is worked out by `d` now."""
    if node.means == "forever":
        return None
    phase = phase_of(node["p"]) if node.means == "until_next" else node["p"].value.phase or _round_boundary(d, node)
    player, whose = phase.variables[0], None
    if "whose" in node and is_a_turn(d, phase):
        whose = named(d, group_of(d, node["whose"]))
        if whose.type.item:
            raise refusal(node, f"“{node['whose'].words}” is more than one player.")
        copy = d.variable(whose.type)
        d.emit(t.Assign(d.span, copy, whose))
        whose = copy
    is_theirs = ops.EQUAL(player, whose) if whose else t.TRUE
    if node.means != "until_next":
        return Ending("before" if node.means == "until_start" else "after", phase, is_theirs)
    # The present one does not count as the next.
    is_now = ops.all_of(during(phase), ops.EQUAL(whose_it_is(d, node), whose) if whose else t.TRUE)
    so_far = ended(d, phase, whose)
    has_come = ops.AT_LEAST(so_far, due := d.let(node, ops.IF(is_now, plus(so_far, 1), so_far)))
    proviso = ops.all_of(has_come, is_now) if "only" in node else t.TRUE
    return Ending("after", phase, ops.all_of(is_theirs, ops.GREATER(so_far, due)), proviso)
