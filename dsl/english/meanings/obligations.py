"""Rules that say what a player must do, or must pass over."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Event
from ...tree import Expr, number
from ...types import CARD, PLAYER
from ..discourse import Discourse, refusal
from ..drafts import new_rule, rule_of
from ..groups import Group, any_is
from ..matching import fitting_ways, item_of_words, takes_part, times_done
from ..selection import holds
from ..senses import bounds_of, condition_of, give_property, group_of, make_rules
from ..tallies import add, ended, number_of, phase_of, turn_of
from ..terms import Way
from .amounts import belongings


@give_property.means("skips")
def _skips(d: Discourse, node: Node, subject: Node) -> None:
    phase, is_turn = phase_of(node["p"]), node["p"].value.phase is turn_of(d, node)
    if item_of_words(subject) != PLAYER:
        raise refusal(subject, f"Only a player can skip a {node['p'].words}.")
    if is_turn and not ("nth" in node or d.provisos or d.home):
        raise refusal(node, "Then no turn would ever be taken.", "Say when, or say “next turn”.")
    player, turn = phase.variables[0], node.remade("phase", "phase", value=d.words.turn)

    def head(inside: Discourse) -> Expr:
        is_due = ops.EQUAL(number_of(inside, turn, player), number(node["nth"].value)) if "nth" in node else t.TRUE
        return ops.all_of(takes_part(inside, subject, player), is_due)

    with new_rule(d, "instead" if is_turn else "forbid", phase, head) as inside:
        if is_turn:  # one that is passed over must still be counted, or it would always be the first
            rule_of(inside).body += (add(d, ended(d, phase, player), number(1)),)


@make_rules.means("obligation")
def _obligation(d: Discourse, node: Node) -> None:
    """Its player cannot move on while it is still to be done, and can be."""
    deed, subject, is_card = node["d"], node["who"], item_of_words(node["who"]) == CARD
    ways = [way for way in fitting_ways(d, subject, deed, "rule") if way.event.kind == "action"]
    events = [way.event for way in ways]
    phases = [each for each in d.words.rules.events if {*each.actions, *each.ends_with} & {*events}]
    exits = dict.fromkeys(each for phase in phases for each in phase.ends_with or phase.actions)
    cards = group_of(d, deed["what"]) if "what" in deed else None
    is_particular = cards is not None and not cards.is_plain
    if not (exits.keys() - events or (exits and is_particular)) or not all(_is_its_own(way, is_card) for way in ways):
        raise refusal(deed, f"“{deed.words}” is not a move that a player could be held to.")
    if deed.parts.keys() - {"v", "what", "q"} or ("q" in deed and bounds_of(d, deed["q"]).low != number(1)):
        message = f"“{deed.words}” says more than a player can be held to."
        raise refusal(deed, message, "Leave out what follows the verb.")

    def can(inside: Discourse, way: Way, player: Expr, doer: Expr) -> Expr:
        question, (taker, *choices) = t.Question(way.event, None), way.event.parameters
        if not (cards and is_particular):
            return ops.CAN(player, *[doer] * is_card, about=question)
        if not (choices and choices[0].pick and choices[0].var is way.card and way.card.type == CARD):
            raise refusal(deed, f"It cannot be asked whether a player could “{deed.words}”.")
        options = t.substitute(choices[0].pick.source, {taker.var: player})
        return any_is(
            options, lambda card: ops.all_of(holds(inside, cards, card), ops.CAN(player, card, about=question))
        )

    def is_owed(inside: Discourse, action: Event) -> Expr:
        player, group = action.variables[0], group_of(inside, subject)
        during = node.remade("time", "during", s=node["s"]) if "s" in node else None
        own = next((way.card for way in ways if way.event is action and way.card), None)
        is_another = ops.negated(holds(inside, cards, own)) if cards and own else t.TRUE

        def by(each: Expr) -> Expr:
            is_undone = ops.EQUAL(times_done(inside, each, deed, turn_of(d, node), cards), number(0))
            is_possible = ops.any_of(*(can(inside, way, player, each) for way in ways))
            return ops.all_of(holds(inside, group, each), is_undone, is_possible)

        is_due = condition_of(inside.but(subject=player), during) if during else t.TRUE
        owing = any_is(belongings(inside, Group(CARD, node), player, "field"), by) if is_card else by(player)
        return ops.all_of(is_another, is_due, owing)

    d.gloss(node, "if they can" * ("if" not in node.words.split()))
    for action in (each for each in exits if each not in events or is_particular):
        with new_rule(d, "forbid", action, lambda inside: is_owed(inside, action)) as inside:
            rule_of(inside).if_able = True  # which `can` leaves out, so this does not ask about itself


def _is_its_own(way: Way, is_card: bool) -> bool:
    return not is_card or way.event.variables[1:2] == (way.doer,)
