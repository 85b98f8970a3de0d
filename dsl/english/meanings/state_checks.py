"""Rules that do something as soon as a condition holds."""

from __future__ import annotations

from collections.abc import Callable

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...tree import THIS, YOU, Expr, Var
from ...types import BOOLEAN, CARD, PLAYER
from ..discourse import Discourse, refusal, timeless
from ..drafts import adjust, new_rule, only_in_a_layer, rule_of, then
from ..groups import Group, minus
from ..matching import bound, item_of_words, takes_part
from ..selection import among, holds
from ..senses import amount_of, carry_out, condition_of, group_of, make_rules, true_of
from ..tallies import new_counter, play_has_begun, read, turn_of
from .moments import at_a_moment, at_an_end_of_the_game, has_a_last_step


@carry_out.means("standing")
def _for_those(d: Discourse, node: Node) -> None:
    group = group_of(d, node["who"])
    assert d.anyone is not None or group.item == PLAYER
    things = (
        among(d, group)
        if d.anyone is None
        else d.let(node, ops.IF(holds(d, group, d.anyone), d.anyone, t.Const(None, PLAYER)))
    )
    with d.each(things) as (inner, player):
        d.mention(player, "that player")
        carry_out(inner.but(subject=player), node["e"])


@make_rules.means("standing", "race")
def _standing(d: Discourse, node: Node) -> None:
    only_in_a_layer(d, node)
    who, effect = node.get("who"), node["e"]
    if who and who.mentions("best") and effect.means == "act" and effect["d"].means == "win" and has_a_last_step(d):
        victory = node.remade("step", "act", who=who, d=effect["d"])
        at_an_end_of_the_game(d, effect.remade("moment", "moment", "end"), victory)
    elif who and (who.mentions("best") or not (who.mentions("such_people") or "which" in who)):
        raise timeless(node)
    elif who and _adjusts_a_score(d, node, who):
        pass
    elif who and who.mentions("has_done"):
        _at_the_end_of_their_turn(d, node, who=who, e=effect)
    else:
        _for_each_who_comes_to(d, node, who)


@make_rules.means("inverted")
def _inverted(d: Discourse, node: Node) -> None:
    winner = node.remade("players", "best", e=node["e"], g=node["g"])
    _standing(
        d, node.remade("rule", "standing", who=winner, e=node.remade("step", "act", d=node.remade("deed", "win")))
    )


@make_rules.means("time_limit")
def _time_limit(d: Discourse, node: Node) -> None:
    """It is decided as it usually is, or else drawn."""
    moment = node.remade("moment", "moment", "end", s=node["s"])
    at_a_moment(d, node.remade("trigger", "at_moment", m=moment, e=node.remade("step", "game_ends", "somehow")))


def _at_the_end_of_their_turn(d: Discourse, node: Node, **parts: Node) -> None:
    """What a player has left undone is known only then."""
    turn_of(d, node)
    d.gloss(node, "judged at the end of that player's turn")
    turn, whose = node.remade("phase", "phase", value=d.words.turn), "you" if d.is_card else "they"
    span = node.remade("span", "span", p=turn, whose=node.remade("whose", whose))
    at_a_moment(d, node.remade("trigger", "at_moment", m=node.remade("moment", "moment", "end", s=span), **parts))


def _for_each_who_comes_to(d: Discourse, node: Node, who: Node | None) -> None:
    player = Var("player", PLAYER, never_none=True)

    def fits(inside: Discourse) -> Expr:
        if who:
            return holds(inside, group_of(inside, who), player)
        return true_of(inside.but(subject=player), node["p"], player)

    effect = node.remade("step", "standing", who=bound(who or node, player), e=node["e"])
    _as_soon_as(d, node, t.Pick(player, ops.PLAYERS_LEFT(), d.span), fits, effect)


def _adjusts_a_score(d: Discourse, node: Node, who: Node) -> bool:
    """A score that the game works out, and does not store, is simply that much higher for such a player."""
    deed = node["e"].get("d")
    stat = deed["s"].value if deed and deed.means == "gain" and "n" in deed.parts else None
    if deed is None or stat is None or stat.changes is None or (stat.counter and stat.changes is stat.thing):
        return False
    player, sign = stat.changes.parameters[0].var, minus if "loss" in deed else lambda amount: amount
    adjust(
        d,
        node,
        stat.changes,
        "add",
        lambda inside: holds(inside, group_of(inside, who), player),
        lambda inside: sign(amount_of(inside, deed["n"])),
    )
    return True


@make_rules.means("state")
def _state(d: Discourse, node: Node) -> None:
    if "layer" in node:
        only_in_a_layer(d, node)
    condition = node["c"]
    if "layer" in node and node["e"].means == "may":
        raise refusal(node, "This does not say how often it may be done.", "Start with “Once each turn,”.")
    if condition.mentions("able"):
        raise refusal(node, "This does not say when to ask what a player can do.", "Add “At the start of each turn,”.")
    if any(each.means == "has_done" and "not" in each for each in condition.walk()):
        _at_the_end_of_their_turn(d, node, e=node.remade("effect", "conditional", c=condition, e=node["e"]))
        return
    who = next((each["who"] for each in condition.walk() if each.means == "predicated"), None)
    is_any = who is not None and (
        who.flags >= {"some"} or (who.means == "described" and who.words.lower().startswith(("a ", "an ")))
    )
    owner = next((each for each in condition.walk() if each.means == "people" and "some" in each), None)
    each = None
    if is_any or owner or (condition.mentions("they") and not d.is_card):
        item = item_of_words(who) if is_any and who else PLAYER
        each = t.Pick(
            Var(item.kind, item, never_none=True),
            among(d, Group(item, node)) if item == CARD else ops.PLAYERS_LEFT(),
            d.span,
        )
    _as_soon_as(d, node, each, lambda inside: condition_of(inside, condition), node["e"])


def on_losing(d: Discourse, node: Node, subject: Node) -> None:
    player = Var("player", PLAYER, never_none=True)

    def has_lost(inside: Discourse) -> Expr:
        group = group_of(inside, subject)
        is_out = ops.negated(ops.IN(player, ops.PLAYERS_LEFT()))
        is_rival = ops.IN(player, d.host.side("opponents", YOU, ops.SEATS())) if "side" in group.flags else None
        return ops.all_of(is_out, is_rival or holds(inside, group, player))

    _as_soon_as(d, node, t.Pick(player, ops.SEATS(), d.span), has_lost, node["e"])


def on_ousting(d: Discourse, node: Node, subject: Node) -> None:
    player = Var("player", PLAYER, never_none=True)
    d.gloss(node["h"], "whenever another player goes out in their turn")
    effect = node["e"].remade("effect", "ousted", who=subject, e=node["e"], value=player)
    is_out = ops.negated(ops.IN(player, ops.PLAYERS_LEFT()))
    _as_soon_as(d, node, t.Pick(player, ops.SEATS(), d.span), lambda _: is_out, effect)


@carry_out.means("ousted")
def _ousted(d: Discourse, node: Node) -> None:
    if not d.is_card:
        d.memory.you = ops.ACTIVE()
    inner = d.nested().but(anyone=None)
    is_meant = ops.all_of(ops.UNEQUAL(ops.ACTIVE(), node.value), takes_part(inner, node["who"], ops.ACTIVE()))
    d.mention(ops.ACTIVE(), "the player whose turn it is")
    carry_out(inner, node["e"])
    d.when(is_meant, inner)


def _as_soon_as(
    d: Discourse, node: Node, each: t.Pick | None, condition: Callable[[Discourse], Expr], effect: Node
) -> None:
    """It happens once each time that the condition comes to hold."""
    is_ending = effect.mentions("win", "game_ends")

    def head(inside: Discourse) -> Expr:
        inside.anyone, inside.is_reaching = each.var if each else None, is_ending
        rule_of(inside).each = (each,) if each else ()
        found = condition(inside)
        if each:
            inside.mention(each.var, f"that {each.var.type.noun}")
        return ops.all_of(play_has_begun(inside, node), found)

    with new_rule(d, "whenever", None, head) as inside:
        body, rule = then(inside, effect), rule_of(inside)
        if all(
            isinstance(statement, t.Outcome | t.Assign | t.If)
            for statement in t.mentioned(body)
            if isinstance(statement, t.Statement)
        ) and effect.mentions("win"):
            return
        d.gloss(node, "once, each time that this becomes so")
        index = [each.var] if each else [THIS] if d.is_card else [YOU] * (YOU in rule.code())
        latch = read(counter := new_counter(d, "has happened", BOOLEAN, *(var.type for var in index)), *index)
        field = d.words.area("field")
        counter.kept_in = field.zones if field and index == [THIS] else None
        is_over = ops.all_of(latch, ops.negated(rule.condition))
        rule.condition = ops.all_of(ops.negated(latch), rule.condition)
        rule.body = (t.Assign(d.span, latch, t.TRUE), *rule.body)
    with new_rule(d.but(provisos=()), "whenever", None, lambda _: is_over) as inside:
        reset = rule_of(inside)
        reset.each, reset.body, reset.is_quiet = rule.each, (t.Assign(d.span, latch, t.FALSE),), True
