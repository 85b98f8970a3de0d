"""What earns a tournament's award in a game. The node's value is the counter that keeps each player's count."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Counter
from ...tree import YOU, Expr, Var, number
from ...types import BOOLEAN, PLAYER
from ..discourse import Discourse, refusal
from ..senses import carry_out, condition_of, group_of, make_rules, true_of
from ..tallies import add, first_player, keep_count, new_counter, number_of, play_has_begun, read


@make_rules.means("achievement")
def _achievement(d: Discourse, node: Node) -> None:
    counter, said = node.value, node["x"]
    if not said.mentions("you"):
        raise refusal(said, "This does not say who earns it.", "Start with “you”.")
    player = Var("player", PLAYER, never_none=True)
    if said.means == "each_time":
        _each_time(d, said["h"], counter)
    elif said.means == "knockout":
        _knockouts(d, player, counter)
    else:
        test = _at_the_end(d, said) if said.means == "finish" else _at_any_time(d, said)
        earned = read(counter, player)
        is_due = ops.all_of(ops.EQUAL(earned, number(0)), t.substitute(test, {YOU: player}))
        _watch(d, counter, player, is_due, (add(d, earned, number(1)),), in_play=said.means != "finish")


def _each_time(d: Discourse, occurrence: Node, counter: Counter) -> None:
    if occurrence.mentions("win", "oust"):  # the game may be over by then, so these have constructs of their own
        raise refusal(
            occurrence, f"“{occurrence.words}” cannot be counted.", "Say “you win” or “you eliminate a player”."
        )
    earn = occurrence.remade("step", "earn", value=counter)
    make_rules(d, occurrence.remade("trigger", "on_event", h=occurrence, e=earn))
    for rule in d.drafting.made if d.drafting else ():
        rule.is_quiet = True


@carry_out.means("earn")
def _earn(d: Discourse, node: Node) -> None:
    d.emit(add(d, read(node.value, YOU), number(1)))


def _at_any_time(d: Discourse, said: Node) -> Expr:
    return ops.all_of(play_has_begun(d, said), condition_of(d, said["c"]))


def _at_the_end(d: Discourse, said: Node) -> Expr:
    if group_of(d, said["who"]).known is not YOU:
        raise refusal(said["who"], "This does not say who earns it.", "Start with “you”.")
    has_won, about_you = ops.IN(YOU, ops.WINNERS()), d.but(subject=YOU)
    is_drawn = ops.EQUAL(ops.COUNT(ops.WINNERS()), number(0))
    outcomes = {"won": has_won, "drawn": is_drawn, "lost": ops.negated(ops.any_of(has_won, is_drawn))}
    tests = [test for flag, test in outcomes.items() if flag in said]
    if "nth" in said:
        tests.append((ops.LESS if "under" in said else ops.AT_MOST)(number_of(d, said["p"]), number(said["nth"].value)))
    if said.flags & {"starting", "following"}:
        first = first_player(d, said)
        tests.append((ops.EQUAL if "starting" in said else ops.UNEQUAL)(YOU, first))
    if "t" in said.parts:
        tests.append(condition_of(about_you, said["t"]))
    if "h" in said.parts:
        tests.append(true_of(about_you, said["h"].remade("predicate", "holding", h=said["h"]), YOU))
    if "d" in said.parts:
        ever = said.remade("period", "period", "game")
        tests.append(true_of(about_you, said["d"].remade("predicate", "has_done", "not", d=said["d"], p=ever), YOU))
    if ops.CURRENT in map(ops.operation_of, t.walk(test := ops.all_of(*tests))):
        raise refusal(said, "Nothing is under way once the game is over.", "Say “before turn 7”, or the like.")
    return test


def _knockouts(d: Discourse, player: Var, counter: Counter) -> None:
    """It goes to the player whose turn it is."""
    noted = read(new_counter(d, "is counted out", BOOLEAN, PLAYER), player)
    is_due = ops.all_of(ops.negated(ops.IN(player, ops.PLAYERS_LEFT())), ops.negated(noted))
    credit = t.If(d.span, ops.UNEQUAL(ops.ACTIVE(), player), (add(d, read(counter, ops.ACTIVE()), number(1)),))
    _watch(d, counter, player, is_due, (t.Assign(d.span, noted, t.TRUE), credit), in_play=True)


def _watch(d: Discourse, counter: Counter, player: Var, is_due: Expr, body: t.Block, in_play: bool) -> None:
    """A game ends before any state check can see its last moment, so that is looked at apart."""
    game = d.words.rules.built_in.game
    keep_count(d, counter, "after", game, t.TRUE, t.For(d.span, player, ops.SEATS(), (t.If(d.span, is_due, body),)))
    if in_play:
        rule = keep_count(d, counter, "whenever", None, is_due, *body)
        rule.each = (t.Pick(player, ops.SEATS(), d.span),)
