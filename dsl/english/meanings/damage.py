"""Effects that deal damage, prevent it, or cancel what is under way."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Event
from ...tree import Const, Expr, Read, Var, number
from ...types import CARD, CARDS, EVENT, PLAYER, Type
from ..calls import amount_in, call, event_way
from ..discourse import Discourse, refusal
from ..groups import Group, several
from ..selection import named, pick
from ..senses import amount_of, group_of, perform
from ..tallies import add, read
from ..terms import Way, during, pending
from .ways import damage_ways


@perform.means("damage")
def _damage(d: Discourse, node: Node) -> None:
    if node.flags & {"sized"} or "by" in node:
        raise refusal(node, f"“{node.words}” does not say how much damage there is.", "Give a number.")
    amount = amount_of(d, node.remade("amount", "that_many")) if "that" in node else amount_in(d, node)
    if "anything" in node:
        _damage_anything(d, node, amount)
        return
    aiming = d.but(factor=None, is_about_play=True)
    if "passive" in node:
        victims = d.subject or d.you
    elif "whom" in node and node["whom"].means == "both":
        parts = [pick(aiming, part) for part in group_of(aiming, node["whom"]).parts]
        victims = parts.pop()
        for part in parts:
            hurt(d, node, part, amount)
    elif (
        victims_named := pick(aiming, group_of(aiming, node["whom"])) if "whom" in node else d.memory.sufferer
    ) is None:
        raise refusal(node, f"“{node.words}” does not say to whom.", "Add “to target opponent”, or “to each opponent”.")
    else:
        victims = victims_named
    hurt(d, node, victims, amount)
    if "twofold" in node:
        hurt(d, node, pick(aiming, group_of(aiming, node["other"])), amount_of(d, node["m"]))
    d.memory.sufferer = victims
    d.mention(amount, "as much as that")


def _damage_anything(d: Discourse, node: Node, amount: Expr) -> None:
    """A player, or a card in play if cards take damage too."""
    branches = []
    for label, kind in (("a player", PLAYER), ("a card", CARD)):
        if kind == PLAYER or any(way.card for way in damage_ways(d)):
            words = node.remade("subject", "bound")
            inner = d.nested().but(factor=None)
            hurt(inner, node, pick(inner, Group(kind, words, "some"), verb="target"), amount)
            branches.append((f"target {label}", t.TRUE, inner.statements))
    d.emit(*([t.Menu(d.span, d.actor, tuple(branches))] if branches[1:] else branches[0][2]))


def hurt(d: Discourse, node: Node, victims: Expr, amount: Expr) -> None:
    kind: Type = victims.type.item or victims.type
    way = event_way([way for way in damage_ways(d) if (way.card if kind == CARD else way.whom)], "amount")
    life = d.words.stat("life", kind)
    if way is None and (life is None or life.counter is None):
        raise refusal(node, f"A {kind.noun} cannot take damage in this game.")
    if isinstance(amount, t.Op | Read) and victims.type.item:
        amount = d.let(node, amount)
    with d.each(victims) as (inner, victim):
        if way:
            source = {way.doer: d.subject} if d.subject and d.subject.type == CARD and "passive" not in node else {}
            call(inner, node, way, {**source, way.card if kind == CARD else way.whom: victim, way.amount: amount})
        elif life and life.counter:
            inner.emit(t.Assign(d.span, read(life.counter, victim), ops.SUBTRACT(read(life.counter, victim), amount)))


@perform.means("prevent")
def _prevent(d: Discourse, node: Node) -> None:
    way = d.memory.way
    if d.rule is None or d.rule.kind != "instead" or way is None or way.amount is None:
        raise refusal(node, "There is nothing here to prevent.", "Start with “If you would take damage, …”.")
    if "n" in node:
        happen_with(d, way, ops.SUBTRACT(way.amount, amount_in(d, node)))


def happen_with(d: Discourse, way: Way, amount: Expr) -> None:
    """The game event that is being replaced, with another amount. With none left, it does not happen."""
    arguments = tuple(amount if var is way.amount else var for var in way.event.variables)
    d.emit(t.If(d.span, ops.GREATER(amount, number(0)), (t.Invoke(d.span, way.event, arguments),)))


@perform.means("cancel")
def _cancel(d: Discourse, node: Node) -> None:
    if "card" in node:
        _cancel_a_card(d, node)
    elif "v" in node:
        for way in node["v"].value.ways:
            d.emit(t.If(d.span, during(way.event), (t.Command(d.span, "cancel", (pending(way.event),)),)))
    elif d.rule and d.rule.kind == "before" and isinstance(d.rule.target, Event):
        d.emit(t.Command(d.span, "cancel", (pending(d.rule.target),)))
    elif not (d.rule and d.rule.kind == "instead"):
        raise refusal(
            node, "There is nothing here to cancel.", "Start with when it happens, as in “When … attacks, …”."
        )


def _cancel_a_card(d: Discourse, node: Node) -> None:
    """One whose effect is waiting for responses. This card's own is the innermost, so the search goes outward."""
    if not d.is_card:
        raise refusal(node, "Only a card can cancel another card.", "Forbid it instead, with “can't”.")
    resolve, group = d.words.rules.built_in.resolve, group_of(d, node["what"])
    outer, card = Var("outer", EVENT), Var("card", CARD)
    of_card = ops.ARGUMENT(outer, Const(None, CARD), type=CARD, about="card")
    waiting, events = d.variable(CARDS), ops.is_not_none(outer)

    def outward(*steps: t.Statement) -> list[t.Statement]:
        is_other = ops.all_of(ops.IS(outer, about=resolve), ops.UNEQUAL(of_card, t.THIS))
        body = (
            t.If(d.span, is_other, (t.Assign(d.span, card, of_card), *steps)),
            t.Assign(d.span, outer, ops.PARENT(outer)),
        )
        return [t.Assign(d.span, outer, pending(resolve)), t.While(d.span, events, body)]

    for step in (t.Assign(d.span, waiting, Const((), waiting.type)), *outward(add(d, waiting, card))):
        d.prepare(node, step)
    chosen = named(d, group) if group.known else pick(d, group.but(known=waiting, how="some"), verb="target")
    d.emit(*outward(t.If(d.span, ops.IN(card, several(chosen)), (t.Command(d.span, "cancel", (outer,)),))))
