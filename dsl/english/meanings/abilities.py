"""A card's activated abilities."""

from __future__ import annotations

from dataclasses import replace

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Event, Parameter
from ...tree import THIS, Const, Var, number
from ...types import CARD, NUMBER, PLAYER, TEXT
from ..discourse import Discourse, refusal
from ..drafts import new_rule, rule_of, then
from ..groups import filtered, joined
from ..selection import contents, usual_place
from ..senses import condition_of, make_rules, place_of
from ..tallies import add, new_counter, new_origin, read
from .new_moves import most_uses, new_move, offer, paid, price_and_effect
from .times import period_of

ACTIVATED = "activated"


@make_rules.means("ability", "offer")
def _ability(d: Discourse, node: Node) -> None:
    if d.home:
        raise refusal(
            node, "An ability cannot be given for a while in this way.", "Put it in quotation marks, after “has”."
        )
    own_place = next((each["z"] for each in node.walk() if each.means == "this" and "placed" in each), None)
    if "elsewhere" in node and own_place is None:
        raise refusal(node, "This does not say how often it may be done.", "Start with “Once each turn,”.")
    if not d.is_card:
        new_move(d, node)
        return
    if "who" in node and node["who"].means != "you":
        raise refusal(node["who"], "A card's ability is used by its own player.", "Say “you”.")
    price, effect = price_and_effect(node)
    with new_rule(
        d, "ability", None, lambda inside: condition_of(inside, node["t"]) if "t" in node else t.TRUE
    ) as inside:
        rule, area = rule_of(inside), place_of(inside, own_place).area if own_place else d.words.area("field")
        is_discarded = price and any(e.means == "discard" and e.mentions("this") for e in price.walk())
        area = d.words.area("hand") if is_discarded and not own_place else area
        rule.ability, rule.works_in = ACTIVATED, rule.works_in or (area.zones if area else None)
        inside.memory.sentences = [node, *(d.drafting.effects if d.drafting else ())]
        assert inside.scope.cost is not None
        inside.scope.cost += paid(inside, price) if price else ()
        if (most := most_uses(d, node)) == number(1):
            rule.once_per = period_of(d, node["per"]) or d.words.rules.built_in.game
        elif most:
            used = read(new_counter(d, "uses", NUMBER, CARD, resets=period_of(d, node["per"])), THIS)
            rule.condition = ops.all_of(rule.condition, ops.LESS(used, most))
            inside.scope.cost.append(add(d, used, number(1)))
        then(inside, effect)
    if not d.host.is_asked_for(ACTIVATED):
        d.amendments.once("use", lambda: _way_to_use(d, node))
    d.gloss(node, "an ability, which you use as a move")


def _way_to_use(d: Discourse, node: Node) -> Event:
    """A game that has no move for using abilities gets one."""
    player, card = Var("player", PLAYER, never_none=True), Var("card", CARD, never_none=True)
    field, resolve = usual_place(d, "field", player, node), d.words.rules.built_in.resolve
    others = [place for role in ("hand", "discards") if (place := usual_place(d, role, player, node))]
    if field is None:
        raise refusal(node, "No card stays in play in this game, to have an ability.")
    arguments = card, player, Const(ACTIVATED, TEXT)
    theirs = filtered(
        joined([contents(d, each) for each in (field, *others)]), lambda each: ops.EQUAL(ops.CONTROLLER(each), player)
    )
    choice = Parameter(card, pick=t.Pick(card, theirs, d.span))
    action = Event(
        replace(new_origin(d, "use"), says="Use an ability of one of your cards."),
        "action",
        (Parameter(player), choice),
    )
    action.condition, action.label = ops.CAN(*arguments, about=t.Question(resolve, None)), ("use ", card)
    action.body = (t.Invoke(d.span, resolve, arguments),)
    d.host.ask_for(ACTIVATED)
    offer(d, node, action, None)
    return action
