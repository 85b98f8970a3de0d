"""A game's own verbs as effects: its events are called, and its actions are taken."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...tree import Expr, Var
from ...types import CARD, PLAYER
from ..calls import amount_in, call
from ..discourse import Discourse, refusal
from ..groups import Group, Place, filtered
from ..matching import item_of_words, subject_part
from ..selection import among, in_play, pick
from ..senses import bounds_of, group_of, perform, ways_of
from ..terms import Test, Verb, Way
from ..usual_limits import limits_on
from .card_deeds import how_many, picked


@perform.means("verb")
def _verb(d: Discourse, node: Node) -> None:
    verb: Verb = node["v"].value
    if verb.marks and node.parts.keys() <= {"v", "what"}:
        state = node["v"].remade("adjective", "adjective", value=verb.marks)
        perform(d, node.remade("deed", "mark", state=state, **{"what": node["what"]} if "what" in node else {}))
        return
    own = {way.event for way in ways_of(d, node, "rule")}
    ways = [way for way in verb.ways if way.event in own and _fits(d, node, way)]
    if not ways or "by" in node or ("so_many" in node and not bounds_of(d, node["q"]).is_one) or "from" in node.parts:
        raise refusal(node, f"“{node.words}” is not something that can be done in this game.")
    if ways[0].event.kind == "action":
        _take(d, node, [way for way in ways if way.event.kind == "action"])
    else:
        _happen(d, node, ways[0])


def _fits(d: Discourse, node: Node, way: Way) -> bool:
    subject = d.subject or d.you
    has_subject = subject_part(way, node, subject.type) is not None or (
        subject.type == PLAYER and "passive" not in node
    )
    is_whole = way.card is None or way.event.kind == "action" or "what" in node or subject.type == CARD
    wanted = [
        "what" not in node or way.card or way.amount,
        "whom" not in node or way.whom or (way.actor and way.event.kind == "event"),
        "n" not in node or way.amount,
        *(getattr(way, name) for name in ("doer", "host") if name in node),
    ]
    return has_subject and is_whole and all(wanted)


def _happen(d: Discourse, node: Node, way: Way) -> None:
    subject, verb = d.subject or d.you, node["v"].value.name
    given: dict[Expr | None, Expr] = {subject_part(way, node, subject.type): subject}
    if way.amount is not None and ("n" in node or d.factor or ("what" in node and way.card is None)):
        given[way.amount] = _count_of(d, node) if "what" in node and way.card is None else amount_in(d, node)
        d = d.but(factor=None)
    if "what" in node and way.card is None and (owners := group_of(d, node["what"]).owners):
        given[way.actor] = pick(d, owners)
    slots = {"what": way.card, "whom": way.whom or way.actor, "doer": way.doer, "host": way.host}
    aiming = d.but(is_about_play=True)
    chosen = {
        slots[name]: pick(aiming, group_of(aiming, node[name]), verb=verb)
        for name in slots
        if name in node and slots[name]
    }
    _for_each(d, node, way, given, chosen)
    if way.card in chosen:
        d.handled(chosen[way.card], verb)


def _count_of(d: Discourse, node: Node) -> Expr:
    """ "Break two shields" counts cards that the event itself takes from their place."""
    group = group_of(d, node["what"])
    if group.home and len(group.tests) == 1 and group.bounds and group.bounds.exact:
        if not group.owners or group.owners.single:
            d.need(
                ops.AT_LEAST(
                    ops.COUNT(among(d, group, Place(None, Group(PLAYER, node, known=d.actor)))), group.bounds.exact
                )
            )
        return group.bounds.exact
    return how_many(d, node)


def _for_each(
    d: Discourse, node: Node, way: Way, given: dict[Expr | None, Expr], left: dict[Expr | None, Expr]
) -> None:
    if not left:
        call(d, node, way, given)
        return
    (slot, things), *others = left.items()
    if slot is not None and slot.type.item:
        _for_each(d, node, way, given | {slot: things}, dict(others))
        return
    with d.each(things) as (inner, each):
        _for_each(inner, node, way, given | {slot: each}, dict(others))


def _take(d: Discourse, node: Node, ways: list[Way]) -> None:
    """A move that an effect grants is on top of those that the turn allows. Its other choices are made as usual."""
    names = frozenset(name for way in ways for name in limits_on(d, node["v"].value, way.event))
    despite = t.Lifting(names, d.scope.rank) if names else None
    d.gloss(node, "as an extra move, with its usual costs")
    is_card = d.subject is not None and d.subject.type == CARD
    if any(name in node for name in ("whom", "host", "n")) or ("what" in node and "doer" in node):
        raise refusal(node, f"“{node.words}” says more than an effect can choose.", "Name only the card.")
    words = node.get("what") or node.get("doer")
    if words is None and not is_card:
        is_open = ops.any_of(*(ops.CAN(d.actor, about=t.Question(way.event, despite)) for way in ways))
        d.need(is_open)
        d.emit(t.If(d.span, is_open, (t.Take(d.span, d.actor, tuple(way.event for way in ways), despite),)))
        return
    ways = [way for way in ways if _first_choice(way, "doer" in node or (is_card and "passive" not in node))]
    if not ways or (words and item_of_words(words) != CARD):
        raise refusal(node, f"“{node.words}” is not a move that an effect can have made.")

    group = group_of(d, words) if words else None
    if group and group.how == "all" and not (group.known or group.best or "every" in group.flags):
        raise refusal(group.node, f"“{group.node.words}” does not say how many, or how often.", "Say “a”.")
    is_elsewhere = bool(group and "what" in node and (group.place or group.known))  # than the move takes it from

    def is_legal(card: Expr, way: Way) -> Expr:
        is_open = ops.CAN(d.actor, card, about=t.Question(way.event, despite))
        if not is_elsewhere or way.event.variables[2:] or way.doer:
            return is_open
        return ops.any_of(is_open, _could_be_brought(d, way, card, despite))

    cards = (
        _cards_for(d, words, ways, lambda card: ops.any_of(*(is_legal(card, way) for way in ways)))
        if words
        else d.subject
    )
    assert cards
    with d.each(cards) as (inner, card):
        branches: t.Block = ()
        for way in reversed(ways):
            branches = (t.If(d.span, is_legal(card, way), _with_choices(inner.nested(), way, card, despite), branches),)
        inner.emit(*branches)
    d.handled(cards, node["v"].value.name, is_gone=False)


def _could_be_brought(d: Discourse, way: Way, card: Expr, despite: t.Lifting | None) -> Expr:
    """Whether a move would be open to a card that is not where the move looks for one."""
    (player, chosen), choice = way.event.variables, way.event.parameters[1].pick
    assert choice
    source, given = choice.source, {player: d.actor, chosen: card}
    kind = t.substitute(source.args[1], given | {source.var: card}) if isinstance(source, t.Query) else t.TRUE
    paid = (step.args for step in way.event.cost if isinstance(step, t.Command) and step.word == "pay")
    tests = [way.event.condition, *(ops.AT_MOST(amount, total) for amount, total in paid)]
    is_allowed = ops.CAN(d.actor, card, about=t.Question(way.event, despite, is_of_restrictions_alone=True))
    return ops.all_of(ops.negated(in_play(d, card)), kind, *(t.substitute(each, given) for each in tests), is_allowed)


def _first_choice(way: Way, is_doer: bool) -> bool:
    first = way.event.variables[1:2]
    return bool(first) and first[0].type == CARD and first[0] is ((way.doer or way.card) if is_doer else way.card)


def _cards_for(d: Discourse, words: Node, ways: list[Way], is_legal: Test) -> Expr:
    group, taker, first = group_of(d, words), *ways[0].event.parameters[:2]
    assert first.pick
    source = first.pick.source
    source = source.args[0] if isinstance(source, t.Query) and len(ways) > 1 else source
    usual = Place(None, shown=t.substitute(source, {taker.var: d.actor}))
    return picked(d, group if group.single else group.where(is_legal), usual, ways[0].event.name.replace("_", " "))


def _with_choices(d: Discourse, way: Way, card: Expr, despite: t.Lifting | None) -> t.Block:
    given: dict[Var, Expr] = dict(zip(way.event.variables, (d.actor, card), strict=False))
    for parameter in way.event.parameters[2:]:
        if (choice := parameter.pick) is None:
            break
        var, options = Var(choice.var.name, choice.var.type), t.substitute(choice.source, given)
        if choice.sizes is None:
            question = t.Question(way.event, despite)
            options = filtered(options, lambda each: ops.CAN(*given.values(), each, about=question))
        sizes = choice.sizes and (t.substitute(choice.sizes[0], given), t.substitute(choice.sizes[1], given))
        such_that = t.substitute(choice.such_that, given | {choice.var: var})
        d.emit(t.Choose(d.span, d.actor, t.Pick(var, options, d.span, sizes, such_that), False, "choose"))
        given[choice.var] = var
    d.emit(t.Invoke(d.span, way.event, tuple(given.values()), despite))
    return d.statements
