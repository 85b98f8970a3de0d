"""Effects on the course of the game: endings, turns, phases, dice and coins."""

from __future__ import annotations

from dataclasses import replace

from ... import operations as ops
from ... import tree as t
from ...analysis.blocks import bodies
from ...cardtext.constructs import Node
from ...ruleset import Counter, Event, Value
from ...tree import Expr, Var, number
from ...types import BOOLEAN, NUMBER, PLAYER, PLAYERS
from ...wording import spaced
from ..amendments import rewritten
from ..calls import amount_in, repeatedly
from ..discourse import Discourse, refusal
from ..drafts import adjust, only_in_a_layer
from ..groups import filtered, several
from ..matching import things_read
from ..selection import among, holds, pick
from ..senses import amount_of, carry_out, group_of, make_rules, perform
from ..tallies import add, ended, keep_count, new_counter, phase_of, read, turn_of
from ..terms import during
from .card_deeds import player_acting
from .card_kinds import is_highest
from .ways import extra_turn


@perform.means("win")
def _win(d: Discourse, node: Node) -> None:
    declare(d, node, several(player_acting(d, node)))


def declare(d: Discourse, node: Node, players: Expr) -> None:
    d.emit(t.Outcome(d.span, "lose" if "lost" in node else "win", players, False, d.scope.origin.name))


@carry_out.means("game_ends")
def _game_ends(d: Discourse, node: Node) -> None:
    if "drawn" in node:
        d.emit(t.Outcome(d.span, "draw", ops.MAKE_LIST(type=PLAYERS), False, d.scope.origin.name))
        return
    if any(each.means == "win" and "lost" not in each for each in d.all_words()):  # that is what ends it
        return
    phases = d.words.rules.built_in.game.phases
    playing = [each for each in phases if each not in d.words.setup and not each.schedule.only_when_called]
    is_ended_by = (each for each in d.words.rules.events if each.kind == "event" and not each.parameters)
    if finish := next((each for each in is_ended_by if any(isinstance(s, t.WinBy) for s in each.body)), None):
        d.gloss(node, "and is decided as it usually is")
        d.emit(t.Invoke(d.span, finish, ()))
        return
    if len(playing) < 2 and "somehow" in node:
        d.gloss(node, "and is then a draw")
        _game_ends(d, node.remade("step", "game_ends", "drawn"))
        return
    if len(playing) < 2:
        raise refusal(node, "This does not say who wins.", "Say “the player with the most … wins”.")
    d.gloss(node, "and is decided as it usually is, if it has not ended before")
    over = d.amendments.once("game over", lambda: _stop_switch(d, playing[0]))
    d.emit(t.Assign(d.span, read(over), t.TRUE), t.Command(d.span, "end", about=playing[0]))


@make_rules.means("target_score")
def _target_score(d: Discourse, node: Node) -> None:
    only_in_a_layer(d, node)
    target = d.words.setting("target")
    if target is None or not _bears_on_play(d, target):
        help = "Change one of its settings, or say when a player wins."
        raise refusal(node, "This game is not played to a target score.", help)
    d.gloss(node, f"this sets “{spaced(target.origin.name)}”")
    adjust(d, node, target, "set", lambda _: t.TRUE, lambda inside: amount_of(inside, node["n"]))


def _bears_on_play(d: Discourse, setting: Value) -> bool:
    """A library's option does not, if the game has replaced all that read it."""
    rules = d.words.rules
    tests = [each.schedule.until for each in rules.events] + [each.condition for each in rules.rules]
    code = t.mentioned((*tests, *(block for _, block in bodies(rules))))
    return any(setting in things_read(each) for each in code if isinstance(each, t.Read))


@make_rules.means("tie_break")
def _tie_break(d: Discourse, node: Node) -> None:
    """It comes straight after the measure by which the game is won, and before the game's own tie-breaks."""
    only_in_a_layer(d, node)
    player = Var("player", PLAYER, never_none=True)
    if "g" in node:
        key = amount_of(d.but(subject=player), node["g"]), is_highest(node)
    elif best := (group := group_of(d, node["who"])).best:
        key = best[0](player), best[1]
    else:
        key = ops.IF(holds(d, group, player), number(1), number(0)), True
    endings = [each for each in d.words.rules.events if any(isinstance(s, t.WinBy) for s in t.mentioned(each.body))]
    if not endings or d.provisos or t.YOU in t.walk(key[0]):
        raise refusal(node, "No ending of this game can be a tie that this would settle.")

    def settled(step: object) -> object:
        if not isinstance(step, t.WinBy):
            return step
        own = t.substitute(key[0], {player: step.var}), key[1]
        return replace(step, keys=(*step.keys[:1], own, *step.keys[1:]))

    d.gloss(node, "of those who tie for the win")
    for event in endings:
        d.amendments.put(event, "body", rewritten(event.body, settled))


def _stop_switch(d: Discourse, phase: Event) -> Counter:
    over = new_counter(d, "game has ended", BOOLEAN)
    d.amendments.put(
        phase.schedule,
        "until",
        ops.any_of(read(over), phase.schedule.until or t.FALSE)
        if phase.schedule.until or phase.schedule.times
        else None,
    )
    return over


@perform.means("skip")
def _skip(d: Discourse, node: Node) -> None:
    if "draw" in node or "nth" in node:
        raise refusal(node, f"“{node.words}” is a standing rule, and not something done once.")
    phase = phase_of(node["p"]) if "p" in node else turn_of(d, node)

    def make() -> Counter:
        owed = new_counter(d, f"{phase.name} skips", NUMBER, PLAYER)
        left = read(owed, phase.variables[0])
        rule = keep_count(d, owed, "instead", phase, ops.GREATER(left, number(0)), add(d, left, number(-1)))
        rule.is_quiet = False
        return owed

    d.gloss(node, "the next one")
    players = pick(d, group_of(d, node["whom"])) if "whom" in node else player_acting(d, node)
    with d.each(players) as (inner, player):
        inner.emit(add(d, read(d.amendments.once(("skips", phase), make), player), number(1)))


@make_rules.means("leads")
def _leads(d: Discourse, node: Node) -> None:
    only_in_a_layer(d, node)
    turn, group = turn_of(d, node), group_of(d, node["who"])
    in_rounds = any(turn in each.phases and each.schedule.until for each in d.words.rules.events)
    is_relative = t.YOU in t.walk(among(d, group)) or node["who"].mentions("starter", "active")
    if d.provisos or not turn.schedule.each or group.is_plain or is_relative:
        raise refusal(node, "It is not clear who goes first.", "Describe them, as in “the player with the most …”.")
    if "per" in node and not (in_rounds and "p" in node["per"] and node["per"]["p"].value.phase is not turn):
        raise refusal(node["per"], "In this game, who goes first is settled only once.", "Leave this out.")
    d.gloss(node, "of several, the one who would have come soonest")
    usual = turn.schedule.first or ops.FIRST(ops.TURN_ORDER())
    fitting = ops.FIRST(filtered(ops.ORDER_FROM(usual), lambda player: ops.IN(player, among(d, group))))
    is_usual = ops.any_of(ops.is_none(fitting), t.FALSE if "per" in node else ops.GREATER(ended(d, turn), number(0)))
    d.amendments.put(turn.schedule, "first", ops.IF(is_usual, usual, fitting))


@perform.means("extra_turn")
def _extra_turn(d: Discourse, node: Node) -> None:
    if "bounded" in node:
        raise refusal(node, f"“{node.words}” does not say how many.")

    def make() -> Counter:
        queue, next_up = new_counter(d, "extra turns to come", PLAYERS), Var("next_up", PLAYER)
        waiting = read(queue)
        others = ops.LAST_FEW(waiting, ops.SUBTRACT(ops.COUNT(waiting), number(1)))
        take = t.If(d.span, ops.IN(next_up, ops.PLAYERS_LEFT()), (t.Invoke(d.span, extra_turn(d, node), (next_up,)),))
        body = t.Assign(d.span, next_up, ops.FIRST(waiting)), t.Assign(d.span, waiting, others), take
        is_owed = ops.GREATER(ops.COUNT(waiting), number(0))
        is_outermost = ops.negated(during(extra_turn(d, node)))
        rule = keep_count(
            d, queue, "after", turn_of(d, node), ops.all_of(is_owed, is_outermost), t.While(d.span, is_owed, body)
        )
        rule.order = (rule.order[0], 1, "", 0)  # once the turn has been counted
        return queue

    once = d.nested()
    once.emit(add(d, read(d.amendments.once("extra turns", make)), player_acting(d, node)))
    repeatedly(d, amount_in(d, node) if "n" in node else number(1), once)


@perform.means("end_phase")
@carry_out.means("end_phase")
def _end_phase(d: Discourse, node: Node) -> None:
    phase = phase_of(node["p"])
    d.emit(t.If(d.span, during(phase), (t.Command(d.span, "end", about=phase),)))


@perform.means("reverse")
@carry_out.means("reversal")
def _reverse(d: Discourse, node: Node) -> None:
    d.emit(t.Assign(d.span, ops.TURN_ORDER(), ops.REVERSED(ops.TURN_ORDER())))


@perform.means("roll")
def _roll(d: Discourse, node: Node) -> None:
    if "d" in node:
        amount_of(d, node["d"])
    else:
        d.gloss(node, "with six sides" * ("sides" not in node))
        sides = max(node["sides"].value, 1) if "sides" in node else 6
        d.mention(d.let(node, ops.DICE(number(sides), number(1))), "the roll")


@perform.means("flip")
def _flip(d: Discourse, node: Node) -> None:
    d.gloss(node, "rolled as a die of two sides, on which 1 is heads")
    d.memory.coin = d.let(node, ops.DICE(number(2), number(1)))


@perform.means("another_rule")
def _another_rule(d: Discourse, node: Node) -> None:
    d.emit(t.Invoke(d.span, d.host.drawing(node["r"].value), ()))
