"""Moves that a rule adds to the game, and costs that it adds to a move."""

from __future__ import annotations

from dataclasses import replace

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Event, Parameter
from ...tree import THIS, YOU, Const, Expr, Var, number
from ...types import NUMBER, PLAYER, TEXT
from ..amendments import rewritten
from ..discourse import Discourse, Memory, refusal
from ..drafts import carry_out_all, only_in_a_layer
from ..matching import fitting_ways, matches
from ..selection import holds
from ..senses import bounds_of, carry_out, condition_of, group_of, make_rules
from ..tallies import add, new_counter, new_origin, read, turn_of
from ..vocabulary import within
from .card_kinds import name_of
from .options import uncapitalised
from .times import period_of


def new_move(d: Discourse, node: Node) -> None:
    offer(d, node, _move_of(d, node), _phase_named(node.get("t")))


def _move_of(d: Discourse, node: Node) -> Event:
    price, effect = price_and_effect(node)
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
    if most := most_uses(d, node):
        used = read(new_counter(d, f"{action.name} uses", NUMBER, PLAYER, resets=period_of(d, node["per"])), player)
        tests, counting = [*tests, ops.LESS(used, most)], [add(d, used, number(1))]
    elif price is None and node.means != "alternative":
        message = "With no cost and no limit, this could be done without end."
        raise refusal(node, message, "Start with “Once each turn,”.")
    action.condition, scope.cost = ops.all_of(*tests), list(paid(inside, price) if price else ())
    body = inside.nested().but(anyone=None)
    carry_out_all(body, [effect, *d.drafting.effects])
    action.cost, action.body = d.host.completed(scope, tuple(scope.cost), (*counting, *body.statements))
    return action


def _phase_named(time: Node | None) -> Event | None:
    is_plain = time is not None and time.means == "during" and not time.flags
    return time["s"]["p"].value.phase if time and is_plain and "p" in time["s"] else None


def offer(d: Discourse, node: Node, action: Event, phase: Event | None) -> None:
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
        is_repeated = _is_repeated(each)
        d.amendments.put(each, "ends_with", _ending(each))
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
        cost, _ = d.host.completed(scope, paid(inside.but(subject=player), price), ())
        own: dict[object, Expr] = {THIS: way.card or t.NOTHING, YOU: player}
        step = rewritten(t.If(d.span, test, cost), lambda each: own.get(each, each) if isinstance(each, Var) else each)
        d.amendments.put(way.event, "cost", (*way.event.cost, step))


def price_and_effect(node: Node) -> tuple[Node | None, Node]:
    effect = node["e"]
    if "price" in node:
        return node["price"], effect
    return (effect["price"], effect["e"]) if effect.means == "bargain" else (None, effect)


def paid(d: Discourse, price: Node) -> t.Block:
    if price.mentions("lasting", "loan", "ward", "next_deed"):
        raise refusal(price, "A price is paid at once, and this lasts.", "Make it part of the effect.")
    paying = d.nested().but(scope=replace(d.scope, in_cost=True, cost=None))
    carry_out(paying, price)
    return paying.statements


def most_uses(d: Discourse, node: Node) -> Expr | None:
    bounds = bounds_of(d, node["q"]) if "q" in node else None
    if bounds and bounds.high is None and "freely" not in node["q"]:
        raise refusal(node["q"], f"“{node['q'].words}” is no limit.", "Say “once”, or “up to”.")
    return bounds.high if bounds else None


@make_rules.means("alternative")
def _alternative(d: Discourse, node: Node) -> None:
    """A move that is made in the place of another, which must be one that ends its phase."""
    only_in_a_layer(d, node)
    others = [way.event for way in fitting_ways(d, PLAYER, node["other"], "rule") if way.event.kind == "action"]
    phases = [each for each in d.words.rules.events if {*others} & {*_ending(each)}]
    if not phases:
        help = "Start with “Once each turn,”."
        raise refusal(node["other"], f"“{node['other'].words}” is not a move that ends a player's go.", help)
    action = _move_of(d, node)
    d.words.rules.events.append(action)
    d.host.offered(action)
    for each in phases:
        name = "ends_with" if each.ends_with else "actions"
        d.amendments.put(each, name, [*getattr(each, name), action])
    d.gloss(node, "a new move")


def _is_repeated(phase: Event) -> bool:
    """Whether a player is asked again after one of its `actions`."""
    return bool(phase.ends_with or (phase.schedule.until and not phase.schedule.each))


def _ending(phase: Event) -> list[Event]:
    """The moves after which a player is not asked again."""
    return phase.ends_with if _is_repeated(phase) else phase.actions
