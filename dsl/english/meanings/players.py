"""Noun phrases about players."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...tree import Expr, number
from ...types import CARD, PLAYER, PLAYERS
from ..discourse import Discourse, if_there, refusal
from ..groups import Group, filtered, mapped
from ..selection import keeper, named
from ..senses import group_of, narrowed, true_of
from ..tallies import first_player
from .card_kinds import is_highest, ranked


def _one(node: Node, player: Expr) -> Group:
    return Group(PLAYER, node, known=player)


@group_of.means("you")
def _you(d: Discourse, node: Node) -> Group:
    if not (d.is_card or d.is_a_preference) and d.deck is None:
        d.gloss(node, "each player" if d.you is t.YOU else "that player")
    return _one(node, d.you)


@group_of.means("they")
def _they(d: Discourse, node: Node) -> Group:
    """ "Their" goes with the subject of its own verb, and "them" with anyone else."""
    subject = d.subject if d.subject is not None and d.subject.type == PLAYER else None
    is_own = node.category == "whose" or node.words.lower().startswith(("they", "themsel", "he "))
    if is_own and subject is not None and (subject is not d.you or not d.is_card):
        return _one(node, subject)
    players = [each for each in reversed(d.memory.referents) if each.expr.type in (PLAYER, PLAYERS)]
    players.sort(key=lambda each: each.expr is subject or (is_own and each.is_object))
    if players:
        return _one(node, d.recalled(node, players[0]))
    if d.is_card and d.deck is None:
        raise refusal(node, f"It is not clear who is meant by “{node.words}”.", "Name the player, as in “an opponent”.")
    return _one(node, d.anyone if d.anyone is not None and d.anyone.type == PLAYER else d.you)


@group_of.means("active")
def _active(d: Discourse, node: Node) -> Group:
    return _one(node, ops.ACTIVE())


@group_of.means("starter")
def _starter(d: Discourse, node: Node) -> Group:
    first = first_player(d, node)
    return _one(
        node, ops.LAST(ops.ORDER_FROM(first)) if "last" in node else ops.NEXT(first) if "second" in node else first
    )


@group_of.means("holder")
def _holder(d: Discourse, node: Node) -> Group:
    cards = named(d, group_of(d, node.get("whose") or node["x"]))

    def holder(card: Expr) -> Expr:
        return keeper(d, card) if "owner" in node else ops.CONTROLLER(card)

    if cards.type.item:
        return _one(node, ops.DISTINCT(mapped(filtered(cards, lambda card: ops.is_not_none(holder(card))), holder)))
    return _one(node, if_there(cards, holder(cards)))


def _reference(d: Discourse, node: Node) -> Expr:
    """The player from whom "the next" and "the opponent" are reckoned."""
    if whose := node.get("whose") or node.get("who"):
        found = named(d, group_of(d, whose))
        if found.type.item:
            raise refusal(whose, f"“{whose.words}” is more than one player.", "Start with “each player”.")
        return found
    if d.subject is not None and d.subject.type == PLAYER:
        return d.subject
    way = d.memory.way
    if not (way and d.rule) or d.is_card or d.home or d.you is not t.YOU or t.YOU in t.walk(d.rule.condition):
        return d.you
    if way.card and way.card.type == CARD and not isinstance(way.actor, t.Var):
        d.gloss(node, "as seen by that card's player")
        return ops.CONTROLLER(way.card)
    return way.actor or d.you


@group_of.means("neighbour")
def _neighbour(d: Discourse, node: Node) -> Group:
    player = _reference(d, node)
    d.gloss(node, f"who plays {'after' if 'next' in node else 'before'} them" * ("of" in node))
    return _one(node, if_there(player, ops.NEXT(player) if "next" in node else ops.LAST(ops.ORDER_FROM(player))))


@group_of.means("rival")
def _rival(d: Discourse, node: Node) -> Group:
    player = _reference(d, node)
    if d.words.rules.players[-1] == 2:
        opponent = if_there(player, ops.NEXT(player))
        if d.block is not None:
            d.mention(opponent, node.words.lower(), is_object=True)
        return _one(node, opponent)
    opponents = if_there(player, d.host.side("opponents", player))
    if d.block is None:
        return Group(PLAYER, node, "some", known=opponents)
    if node not in d.memory.settled:
        d.gloss(node, "one is chosen, if there are several")
        rival = d.memory.settled[node] = d.variable(PLAYER)
        choose = t.Choose(d.span, player, t.Pick(rival, opponents, d.span), False, "choose")
        only = t.Assign(d.span, rival, ops.FIRST(opponents))
        d.prepare(node, t.If(d.span, ops.GREATER(ops.COUNT(opponents), number(1)), (choose,), (only,)))
        d.mention(rival, "that opponent")
    return _one(node, d.memory.settled[node])


@group_of.means("people")
def _people(d: Discourse, node: Node) -> Group:
    if "owned" in node:
        d = d.but(subject=_reference(d, node))
    if "definite" in node and "kind" not in node:
        return _they(d, node)
    group = group_of(d, node["kind"]) if "kind" in node else Group(PLAYER, node)
    group = group.but(node=node, flags=group.flags | node.flags)
    if "others" in node:
        group = _others(d, node, group)
    if "which" in node:
        group = group.where(lambda each: true_of(d.but(subject=each), node["p"], each))
    hows = (how for how in ("some", "target", "random", "none") if how in node)
    return group.but(how=next(hows, "all"))


@group_of.means("persons")
def _persons(d: Discourse, node: Node) -> Group:
    for side in ("opponents", "teammates"):
        if side in node:
            return Group(PLAYER, node, known=d.host.side(side, _reference(d, node)), flags=frozenset(["side"]))
    return _others(d, node, Group(PLAYER, node)) if "others" in node else Group(PLAYER, node)


def _others(d: Discourse, node: Node, group: Group) -> Group:
    spoken_of = [each for each in d.memory.referents if each.expr.type == PLAYER]
    spoken_of = [each for each in spoken_of if each.is_chosen or not d.is_card]
    apart = d.recalled(node, spoken_of[-1]) if spoken_of and not d.subject else _reference(d, node)
    return group.where(lambda player: ops.UNEQUAL(player, apart))


@group_of.means("such_people")
def _such_people(d: Discourse, node: Node) -> Group:
    group = group_of(d, node["kind"]).but(node=node)
    group = group.but(flags=group.flags | {"particular"})
    if "state" in node:
        return narrowed(d, node["state"], group)
    said = node.get("h") or node.get("p") or node
    best = said["h"] if said.means == "holding" and "not" not in said else said
    if best.means == "best" and "not" not in node:
        return ranked(d, group, best["g"], is_highest(best))
    is_negated = "not" in node

    def test(player: Expr) -> Expr:
        found = true_of(d.but(subject=player), said, player)
        return ops.negated(found) if is_negated else found

    return group.where(test)
