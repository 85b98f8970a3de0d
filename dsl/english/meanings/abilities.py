"""What players may choose to do: a card's activated ability, a new move of an event's own, and an added cost."""

from __future__ import annotations

from dataclasses import replace

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Event, Parameter
from ...tree import THIS, YOU, Const, Expr, Var, number
from ...types import CARD, NUMBER, PLAYER, TEXT
from ..amendments import rewritten
from ..discourse import Discourse, Memory, refusal
from ..drafts import carry_out_all, new_rule, rule_of, then
from ..groups import filtered, joined
from ..matching import fitting_ways, matches
from ..selection import contents, holds, usual_place
from ..senses import bounds_of, carry_out, condition_of, group_of, make_rules, place_of
from ..tallies import add, new_counter, new_origin, read, turn_of
from ..vocabulary import within
from .card_kinds import name_of
from .options import uncapitalised
from .times import period_of

ACTIVATED = "activated"


def _price_and_effect(node: Node) -> tuple[Node | None, Node]:
    effect = node["e"]
    if "price" in node:
        return node["price"], effect
    return (effect["price"], effect["e"]) if effect.means == "bargain" else (None, effect)


def _paid(d: Discourse, price: Node) -> t.Block:
    if price.mentions("lasting", "loan", "ward", "next_deed"):
        raise refusal(price, "A price is paid at once, and this lasts.", "Make it part of the effect.")
    paying = d.nested().but(scope=replace(d.scope, in_cost=True, cost=None))
    carry_out(paying, price)
    return paying.statements


def _most_uses(d: Discourse, node: Node) -> Expr | None:
    bounds = bounds_of(d, node["q"]) if "q" in node else None
    if bounds and bounds.high is None and "freely" not in node["q"]:
        raise refusal(node["q"], f"“{node['q'].words}” is no limit.", "Say “once”, or “up to”.")
    return bounds.high if bounds else None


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
        _new_move(d, node)
        return
    if "who" in node and node["who"].means != "you":
        raise refusal(node["who"], "A card's ability is used by its own player.", "Say “you”.")
    price, effect = _price_and_effect(node)
    with new_rule(
        d, "ability", None, lambda inside: condition_of(inside, node["t"]) if "t" in node else t.TRUE
    ) as inside:
        rule, area = rule_of(inside), place_of(inside, own_place).area if own_place else d.words.area("field")
        is_discarded = price and any(e.means == "discard" and e.mentions("this") for e in price.walk())
        area = d.words.area("hand") if is_discarded and not own_place else area
        rule.ability, rule.works_in = ACTIVATED, rule.works_in or (area.zones if area else None)
        inside.memory.sentences = [node, *(d.drafting.effects if d.drafting else ())]
        assert inside.scope.cost is not None
        inside.scope.cost += _paid(inside, price) if price else ()
        if (most := _most_uses(d, node)) == number(1):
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
    _offer(d, node, action, None)
    return action


def _new_move(d: Discourse, node: Node) -> None:
    price, effect = _price_and_effect(node)
    verb = effect["d"].get("v") if effect.means == "act" else None
    if "plain" in node and verb and any(way.event.kind == "action" for way in verb.value.ways):
        raise refusal(node, f"“{effect.words}” is a move of this game already.")
    player, name = Var("player", PLAYER, never_none=True), new_origin(d, f"{d.scope.origin.name} move").name
    action = Event(replace(d.scope.origin, name=name, history=()), "action", (Parameter(player),))
    action.label = (node.words if "price" in node else uncapitalised(node["e"]),)
    scope = d.host.plain_scope(d.scope, player)
    assert d.drafting
    scope.memory = Memory([node, *d.drafting.effects], you=player)
    inside = d.but(scope=scope, memory=scope.memory, subject=player, anyone=player, provisos=())
    tests = [holds(inside, group_of(inside, node["who"]), player)] if "who" in node else []
    inside.mention(player, "that player")
    tests += [condition_of(inside, node["t"])] if "t" in node else []
    tests += [proviso(inside) for proviso in d.provisos]
    counting: list[t.Statement] = []
    if most := _most_uses(d, node):
        used = read(new_counter(d, f"{action.name} uses", NUMBER, PLAYER, resets=period_of(d, node["per"])), player)
        tests, counting = [*tests, ops.LESS(used, most)], [add(d, used, number(1))]
    elif price is None:
        message = "With no cost and no limit, this could be done without end."
        raise refusal(node, message, "Start with “Once each turn,”.")
    action.condition, scope.cost = ops.all_of(*tests), list(_paid(inside, price) if price else ())
    body = inside.nested().but(anyone=None)
    carry_out_all(body, [effect, *d.drafting.effects])
    action.cost, action.body = d.host.completed(scope, tuple(scope.cost), (*counting, *body.statements))
    _offer(d, node, action, _phase_named(node.get("t")))


def _phase_named(time: Node | None) -> Event | None:
    is_plain = time is not None and time.means == "during" and not time.flags
    return time["s"]["p"].value.phase if time and is_plain and "p" in time["s"] else None


def _offer(d: Discourse, node: Node, action: Event, phase: Event | None) -> None:
    """It is offered where cards are played, and does not take the place of another move there."""
    turn, play = turn_of(d, node), d.words.verb("play")
    asking = [
        each for each in within(phase if phase and phase in within(turn) else turn) if each.actions or each.ends_with
    ]
    asking = [each for each in asking if not each.schedule.only_when_called]
    playing = [
        each for each in asking if play and any(way.event in (*each.actions, *each.ends_with) for way in play.ways)
    ]
    if not asking:
        raise refusal(node, "No player is asked for a move at that point.")
    d.words.rules.events.append(action)
    d.host.offered(action)
    for each in playing or asking:
        is_repeated = each.ends_with or (each.schedule.until and not each.schedule.each)
        d.amendments.put(each, "ends_with", each.ends_with if is_repeated else each.actions)
        d.amendments.put(each, "actions", [*each.actions, action] if is_repeated else [action])
    d.gloss(node, "a new move, made in a player's own turn")


@make_rules.means("surcharge", "toll")
def _surcharge(d: Discourse, node: Node) -> None:
    """It joins the cost of the move, so a player who cannot pay is not offered the move."""
    deed, subject = node["d"], node.get("who")
    price = node.get("price") or node.remade("step", "act", d=node.remade("deed", "pay", n=node["n"], s=node["s"]))
    ways = [way for way in fitting_ways(d, subject, deed, "rule") if way.event.kind == "action"]
    is_own = d.is_card and "what" in deed and deed["what"].means == "this"
    if not ways or d.home or (d.is_card and not is_own):
        raise refusal(node, "A card can add only to the cost of its own play, and a rule to the cost of a move.")
    for way in ways:
        player = way.event.variables[0]
        scope = d.host.plain_scope(d.scope, player)
        scope.memory = Memory([node], you=player)
        inside = d.but(scope=scope, memory=scope.memory, anyone=player)
        test = ops.all_of(matches(inside, way, subject, deed), *(proviso(inside) for proviso in d.provisos))
        if is_own:
            assert way.card
            test = ops.EQUAL(name_of(d, way.card), Const(d.scope.origin.name, TEXT))
        cost, _ = d.host.completed(scope, _paid(inside.but(subject=player), price), ())
        own: dict[object, Expr] = {THIS: way.card or t.NOTHING, YOU: player}
        step = rewritten(t.If(d.span, test, cost), lambda each: own.get(each, each) if isinstance(each, Var) else each)
        d.amendments.put(way.event, "cost", (*way.event.cost, step))
