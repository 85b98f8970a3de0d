"""What can be said of one card or player, in a condition or a relative clause."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...constants import UsualValues
from ...tree import Const, Expr, Read, number
from ...types import CARD, CARD_TEXT, DIE, NUMBERS, PLAYER, TEXT
from ..discourse import Discourse, if_there, refusal
from ..groups import Bounds, Group, Place, all_are, any_is, several
from ..matching import details, fitting_ways, times_done
from ..selection import among, contents, holds, named
from ..senses import amount_of, bounds_of, group_of, narrowed, true_of
from ..terms import Stat, Way, during
from ..vocabulary import lies_in
from .amounts import belongings, bounded, bounds_to_test, may_lack, number_of, raw_stat
from .card_kinds import is_highest
from .conditions import enough_of, quantified
from .times import period_of
from .ways import argument


@true_of.means("holding")
def _holding(d: Discourse, node: Node, each: Expr) -> Expr:
    held = node["h"]
    if "won" in node and held.means == "has_cards" and d.words.area("winnings"):
        return _cards_had(d, held, each, "winnings")
    if "won" in node and not (held.means in ("measured", "best", "compared") and not held.mentions("cards")):
        raise refusal(node, f"No count is kept of “{held.words}”.")
    if "own" in node and (held.means != "has_cards" or each.type != PLAYER):
        raise refusal(node, "Only a player owns things, and those are cards.", "Say “has”.")
    d = d.but(is_reaching=d.is_reaching or bool(node.flags & {"reach", "fall", "won"}))
    if held.means == "has_cards" and "fall" in node and "x" in held and (group := group_of(d, held["x"])).bounds:
        d.gloss(held, "exactly" * bool(group.bounds.exact))
        found = group.bounds.admits(number_of(d, group, belongings(d, group, each)))
    elif held.means == "has_cards":
        roles = {"control": "field", "hold": "hand", "own": "owned"}
        found = _cards_had(d, held, each, next((role for flag, role in roles.items() if flag in node), ""))
    else:
        found = _measure(d, held, each, "fall" in node) if held.means == "measured" else true_of(d, held, each)
    return ops.negated(found) if "not" in node else found


@true_of.means("has_cards")
def _has_cards(d: Discourse, node: Node, each: Expr) -> Expr:
    return _cards_had(d, node, each, "")


def _cards_had(d: Discourse, node: Node, each: Expr, role: str) -> Expr:
    def has(group: Group) -> Expr:
        if group.parts:
            return (ops.any_of if "either" in group.flags else ops.all_of)(*map(has, group.parts))
        if role == "owned":
            return enough_of(d, group, number_of(d, group, _owned(d, group, each)), is_floor=True)
        if group.best:  # the highest of all, and not of their own
            return any_is(among(d, group), lambda card: ops.EQUAL(ops.CONTROLLER(card), each))
        if group.single:
            is_theirs = ops.EQUAL(ops.CONTROLLER(group.single), each)
            return if_there(
                group.single,
                is_theirs if role != "hand" else ops.IN(group.single, belongings(d, Group(CARD, node), each, role)),
            )
        count = number_of(d, group, belongings(d, group, each, role))
        return enough_of(d, group, count, is_floor=role in ("field", "winnings"))

    if "parity" in node:
        return has(group_of(d, node["kind"]).but(how="some", bounds=bounds_of(d, node["q"])))
    if "beyond" not in node:
        return has(group_of(d, node["x"]))
    return has(group_of(d, node["kind"]).but(how="some", bounds=bounded(node["b"], amount_of(d, node["n"]), d)))


def _owned(d: Discourse, group: Group, player: Expr) -> Expr:
    d.gloss(group.node, "anywhere in the game" * (group.place is None))
    gone = d.words.area("exile")
    group = group.where(lambda card: ops.negated(lies_in(gone, card))) if gone and not group.place else group
    return among(d, group.but(flags=group.flags | {"anywhere"}).where(lambda card: ops.EQUAL(ops.OWNER(card), player)))


@true_of.means("measured")
def _measured(d: Discourse, node: Node, each: Expr) -> Expr:
    return _measure(d, node, each, is_falling=False)


def _measure(d: Discourse, node: Node, each: Expr, is_falling: bool) -> Expr:
    word = node.get("s") or _cost_word(d, node)
    amount, stat = raw_stat(d, word, each), word.value
    if stat.thing and stat.thing.type == DIE:  # "a die above d8" compares sides, and rolls nothing
        d.memory.settled |= {die: number(die.value[1]) for die in node.walk() if die.means == "dice"}
    if "any" in node:
        bounds = Bounds(number(1), None, node)
    else:
        bounds = bounded(node["b"], amount_of(d, node["n"]), d) if "beyond" in node else bounds_to_test(d, node["q"])
    if bounds.is_article:
        bounds = Bounds(number(1), None, node)
    elif bounds.exact is not None and "strictly" not in bounds.node and each.type == PLAYER:
        bounds = _line_to_cross(d, bounds, stat, is_falling)
    return ops.all_of(ops.is_not_none(amount) if may_lack(d, stat) else t.TRUE, bounds.admits(amount))


def _cost_word(d: Discourse, node: Node) -> Node:
    return node.remade("stat", "stat", value=d.words.stat("cost", CARD))


def _line_to_cross(d: Discourse, bounds: Bounds, stat: Stat, is_falling: bool) -> Bounds:
    """ "Has 0 life" is true below 0 as well, and "reaches 100 points" above 100."""
    line = bounds.exact
    if d.is_a_preference and line != number(0):  # "if you have 8 coins" is when you have enough
        is_falling = d.words.is_usual("life", stat)
        d.gloss(bounds.node, "or less" if is_falling else "or more")
        return Bounds(None, line, bounds.node) if is_falling else Bounds(line, None, bounds.node)
    if not d.is_reaching and line != number(0):
        d.gloss(bounds.node, "exactly")
        return bounds
    usual = UsualValues(d.words.rules)
    start, known = usual.worked_out(stat.counter.starts) if stat.counter else 0, usual.worked_out(line or t.NOTHING)
    is_falling = is_falling or known == 0 or (None not in (start, known) and known < start)
    d.gloss(bounds.node, ("or less" if is_falling else "or more") * (known != 0))
    return Bounds(None, line, bounds.node) if is_falling else Bounds(line, None, bounds.node)


@true_of.means("such_people")
def _whose(d: Discourse, node: Node, each: Expr) -> Expr:
    return _empty_place(d, node, each) if "empty" in node else _measured(d, node, each)


@true_of.means("empty_place")
def _empty_place(d: Discourse, node: Node, each: Expr) -> Expr:
    area = node["z"].value if "z" in node else d.words.area("deck")
    assert area
    if each.type != PLAYER or ("z" not in node and not area.zones[0].per):
        raise refusal(node, f"It is not clear what is empty in “{node.words}”.", "Say “has no cards in hand”.")
    d.gloss(node, "in their deck" * ("z" not in node))
    return ops.EQUAL(ops.COUNT(contents(d, Place(area, Group(PLAYER, node, known=each)))), number(0))


@true_of.means("has_keyword")
def _has_keyword(d: Discourse, node: Node, each: Expr) -> Expr:
    if each.type != CARD:
        raise refusal(node, f"Only a card has “{node['k'].words}”.")
    return ops.HAS(Read(d.words.rules.built_in.text, (each,), CARD_TEXT), Const(node["k"].value, TEXT))


@true_of.means("compared")
def _compared(d: Discourse, node: Node, each: Expr) -> Expr:
    compare = ops.EQUAL if "level" in node else ops.GREATER if is_highest(node) else ops.LESS
    own, others = amount_of(d.but(subject=each), node["g"]), group_of(d, node["other"])
    if others.how == "some" and "any" in node["other"].words.lower().split():  # "than any other" is than all of them
        others = others.but(how="all")
    return quantified(d, others, lambda other: compare(own, amount_of(d.but(subject=other), node["g"])))


@true_of.means("best")
def _best(d: Discourse, node: Node, each: Expr) -> Expr:
    compare, own = ops.AT_LEAST if is_highest(node) else ops.AT_MOST, amount_of(d.but(subject=each), node["g"])
    d.gloss(node, "alone or in a tie")
    rivals = among(d, Group(each.type, node))
    return all_are(rivals, lambda other: compare(own, amount_of(d.but(subject=other), node["g"])))


@true_of.means("being")
def _being(d: Discourse, node: Node, each: Expr) -> Expr:
    quality = node["q"]
    if each.type == PLAYER and quality.means != "state":
        raise refusal(quality, f"A player cannot be “{quality.words}”.")
    if quality.means == "sole":
        kind = group_of(d, quality["x"])
        rivals = among(d, kind.but(owners=Group(PLAYER, node, known=d.you)) if "your" in quality.words else kind)
        is_alone = ops.all_of(ops.IN(each, rivals), ops.EQUAL(ops.COUNT(rivals), number(1)))
        return ops.negated(is_alone) if "not" in node else is_alone
    group = group_of(d, quality["x"]) if quality.means == "of_kind" else narrowed(d, quality, Group(each.type, node))
    return ops.negated(holds(d, group, each)) if "not" in node else holds(d, group, each)


@true_of.means("has_done")
def _has_done(d: Discourse, node: Node, each: Expr) -> Expr:
    deed = node["d"]
    cards = group_of(d, deed["what"]) if "what" in deed else None
    if "n" in deed.parts or "q" in deed.parts:
        raise refusal(deed, "How much was done in all is not counted.", "Leave out the number.")
    d.gloss(node, "at any time in this game" * ("ever" in node))
    done = times_done(d, each, deed, None if "ever" in node else period_of(d, node["p"]), cards)
    counting = Group(CARD, node, "some", bounds=bounds_of(d, node["q"])) if "q" in node else cards or Group(CARD, node)
    found = enough_of(d, counting, done, is_floor=True)
    return ops.negated(found) if "not" in node else found


@true_of.means("history")
def _history(d: Discourse, node: Node, card: Expr) -> Expr:
    name = node["v"].value
    verb = node.remade("verbed", "verbed", value=d.words.verbs.get(name))
    means, parts = ("verb", {"v": verb}) if name not in ("draw", "discard", "destroy", "banish", "mill") else (name, {})
    if means == "verb" and verb.value is None:
        raise refusal(node, f"No count is kept of the cards that are {node['v'].words}.")
    deed = node.remade("deed", means, *["passive"] * ("who" not in node), **parts)
    period = period_of(d, node["p"]) if "p" in node else None
    if "who" not in node:
        return ops.GREATER(times_done(d, card, deed, period), number(0))
    this_one = Group(CARD, node, known=card)
    return any_is(
        among(d, group_of(d, node["who"])), lambda p: ops.GREATER(times_done(d, p, deed, period, this_one), number(0))
    )


@amount_of.means("times")
def _times(d: Discourse, node: Node) -> Expr:
    who, deed = named(d, group_of(d, node["who"])), node["d"]
    cards = group_of(d, deed["what"]) if "what" in deed else None
    each = t.Var("each", who.type.item or who.type, never_none=True)
    done = times_done(d, each, deed, period_of(d, node["p"]), cards)
    return ops.SUM(t.Query("list", each, (several(who), t.TRUE, done), NUMBERS))


@true_of.means("able")
def _able(d: Discourse, node: Node, each: Expr) -> Expr:
    found = ops.any_of(*(_could(d, way, node["d"], each) for way in _actions(d, node["d"], each)))
    return ops.negated(found) if "not" in node else found


def _actions(d: Discourse, deed: Node, each: Expr) -> list[Way]:
    ways = [way for way in fitting_ways(d, each.type, deed, "rule") if way.event.kind == "action"]
    if not ways or each.type != PLAYER:
        raise refusal(deed, f"“{deed.words}” is not a player's move, so it cannot be asked whether they could make it.")
    return ways


def _could(d: Discourse, way: Way, deed: Node, player: Expr, card: Expr | None = None) -> Expr:
    """Whether the move is open to a player, with this card or with any that fits the deed."""
    question, (taker, *choices) = t.Question(way.event, None), way.event.parameters
    if card is None and len(deed.parts) <= ("v" in deed):
        return ops.CAN(player, about=question)
    if not (choices and choices[0].pick and choices[0].var is way.card and way.card.type == CARD):
        raise refusal(
            deed, f"It cannot be asked whether a player could “{deed.words}”.", "Leave out what follows the verb."
        )
    options, chosen = t.substitute(choices[0].pick.source, {taker.var: player}), choices[0].var
    known_before = len(d.memory.referents)
    fits = ops.all_of(way.test, *details(d, way, deed), ops.CAN(taker.var, chosen, about=question))
    del d.memory.referents[known_before:]
    if set(t.free_variables(fits)) & {each.var for each in choices[1:]}:
        raise refusal(deed, f"It cannot be asked whether a player could “{deed.words}”.", "Name only the card.")
    if card is not None:
        return ops.all_of(ops.IN(card, options), t.substitute(fits, {taker.var: player, chosen: card}))
    return any_is(options, lambda each: t.substitute(fits, {taker.var: player, chosen: each}))


@true_of.means("usable")
def _usable(d: Discourse, node: Node, card: Expr) -> Expr:
    deed = node.remade("deed", "verb", v=node["v"])
    who = group_of(d.but(subject=None), node["who"])
    return quantified(d, who, lambda p: ops.any_of(*(_could(d, way, deed, p, card) for way in _actions(d, deed, p))))


@true_of.means("doing")
def _doing(d: Discourse, node: Node, card: Expr) -> Expr:
    ways = [way for way in node["v"].value.ways if isinstance(way.doer, t.Var) and way.doer.type == CARD]
    if not ways:
        raise refusal(node, f"No card is ever “{node.words}” in this game.")
    return ops.any_of(*(ops.all_of(during(way.event), ops.EQUAL(argument(way.event, way.doer), card)) for way in ways))
