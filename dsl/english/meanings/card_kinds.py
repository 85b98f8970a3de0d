"""The nouns for kinds of card, and the words that narrow them."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Value
from ...tree import THIS, Const, Expr, Read
from ...types import CARD, PLAYER, TEXT, list_of
from ..discourse import Discourse, if_there, refusal
from ..groups import Group, Place, any_is, several
from ..selection import among, holds, usual_place
from ..senses import amount_of, group_of, narrowed, place_of, true_of
from ..terms import Kind
from .places import section


@group_of.means("card")
def _card(d: Discourse, node: Node) -> Group:
    return Group(CARD, node, flags=frozenset(["card"]))


@group_of.means("deeds")
def _deeds(d: Discourse, node: Node) -> Group:
    """ "Ranged attacks" stands for the Ranged cards that make them."""
    if not any(way.doer for way in node["v"].value.ways):
        raise refusal(node, f"No card makes {node.words} in this game.")
    return Group(CARD, node, flags=frozenset(["card", "deeds"]))


@group_of.means("noun")
def _noun(d: Discourse, node: Node) -> Group:
    return narrowed(d, node, Group(CARD, node))


@group_of.means("named")
def _named(d: Discourse, node: Node) -> Group:
    return narrowed(d, node, Group(CARD, node, flags=frozenset(["card"]) | node.flags))


@group_of.means("narrowed")
def _narrowed(d: Discourse, node: Node) -> Group:
    return narrowed(d, node["by"], group_of(d, node["kind"]).but(node=node))


@group_of.means("any_kind")
def _any_kind(d: Discourse, node: Node) -> Group:
    first = node["a"]
    if first.means == "narrowed" and first["by"].category == "adjective" and not node["b"].mentions("narrowed"):
        d.gloss(node["b"], f"{first['by'].words} too")  # "a tapped Ally or Item"
        return narrowed(d, first["by"], _any_kind(d, node.remade("kinds", "any_kind", a=first["kind"], b=node["b"])))
    kinds = group_of(d, first), group_of(d, node["b"])
    names = kinds[0].names | kinds[1].names if all(each.names and len(each.tests) == 1 for each in kinds) else None
    either = Group(CARD, node, names=names or frozenset(), flags=kinds[0].flags & kinds[1].flags | {"kinds"})
    return either.where(lambda card: ops.any_of(*(holds(d, each, card) for each in kinds)))


@narrowed.means("noun", "adjective", "state")
def _word(d: Discourse, node: Node, group: Group) -> Group:
    kind: Kind = node.value
    if kind.item != group.item:
        raise refusal(node, f"Only a {kind.item.noun} can be “{node.words}”.")
    clashing = (each for each in group.kinds if each.thing is kind.thing and each is not kind and each.is_printed_on)
    if kind.thing and not kind.thing.type.item and (other := next(clashing, None)):
        raise refusal(node, f"No card is both “{kind.name}” and “{other.name}”.", "Join them with “or”.")
    this = {THIS: THIS if d.is_card else Const(None, CARD)}
    return group.where(lambda each: t.substitute(kind.test(each), {} if d.is_card else this)).but(
        kinds=group.kinds | {kind}
    )


@narrowed.means("negated")
def _negated(d: Discourse, node: Node, group: Group) -> Group:
    unwanted = narrowed(d, node["x"], Group(CARD, node))
    return group.where(lambda card: ops.negated(holds(d, unwanted, card)))


@narrowed.means("alternatives")
def _alternatives(d: Discourse, node: Node, group: Group) -> Group:
    first, second = node["a"].value, node["b"].value
    if first.thing is not second.thing:
        raise refusal(node, f"“{first.name}” and “{second.name}” are not of one sort.")
    return group.where(lambda card: ops.any_of(first.test(card), second.test(card)))


@narrowed.means("of_kind")
def _of_kind(d: Discourse, node: Node, group: Group) -> Group:
    return narrowed(d, node["x"], group)


@narrowed.means("sort_of")
def _sort_of(d: Discourse, node: Node, group: Group) -> Group:
    if node["x"].value.thing is not node["a"].value:
        raise refusal(node, f"“{node['x'].words}” is no {node['a'].words}.")
    return narrowed(d, node["x"], group)


@narrowed.means("beyond")
def _beyond(d: Discourse, node: Node, group: Group) -> Group:
    stat = node.get("s") or node.remade("stat", "stat", value=d.words.stat("rank", CARD))
    bounds = node.remade("comparison", "more_than" if "more" in node else "fewer_than", n=node["n"])
    return _such_that(d, node.remade("filter", "measured", s=stat, q=bounds), group)


@narrowed.means("outranking")
def _outranking(d: Discourse, node: Node, group: Group) -> Group:
    rank = node.remade("stat", "stat", value=d.words.stat("rank", CARD))
    d.gloss(node["c"], f"in {rank.value.name}")
    compared = node.remade("holding", "compared", g=rank, **node.parts)
    return _such_that(d, node.remade("filter", "holding", h=compared), group)


@narrowed.means("fresh")
def _fresh(d: Discourse, node: Node, group: Group) -> Group:
    return group


@narrowed.means("gone")
def _gone(d: Discourse, node: Node, group: Group) -> Group:
    if any(node.words.lower().startswith(verb) for each in d.memory.referents for verb in each.verbs):
        raise refusal(
            node, f"It is not clear which {node.words} cards are meant.", "Add “this way”, or name the place."
        )
    area = d.words.area("exile" if "banish" in node else "discards")
    d.gloss(node, f"in the {area.name}" if area else "")
    return group.but(place=Place(area, is_anyones=True))


@narrowed.means("named")
def _called(d: Discourse, node: Node, group: Group) -> Group:
    name = node["name"].value
    wanted = Const(name, TEXT)
    return group.where(lambda card: ops.EQUAL(name_of(d, card), wanted)).but(names=frozenset([name]))


@narrowed.means("name_part")
def _name_part(d: Discourse, node: Node, group: Group) -> Group:
    part = node["part"].words[1:-1]
    names = frozenset(card.name for card in d.words.rules.cards if part.lower() in card.name.lower())
    if not names:
        raise refusal(node["part"], f"No card has “{part}” in its name.", "Check its spelling.")
    listed = ops.MAKE_LIST(*(Const(name, TEXT) for name in sorted(names)), type=list_of(TEXT))
    return group.where(lambda card: ops.IN(name_of(d, card), listed)).but(names=names)


def name_of(d: Discourse, card: Expr) -> Expr:
    return Read(d.words.rules.built_in.name, (card,), TEXT)


@narrowed.means("friendly", "enemy")
def _side(d: Discourse, node: Node, group: Group) -> Group:
    whose = d.actor if node.means == "friendly" else d.host.side("opponents", d.actor)
    return group.but(owners=Group(PLAYER, node, known=whose))


@narrowed.means("other")
def other_than(d: Discourse, node: Node, group: Group) -> Group:
    """Than the card last spoken of, or else than this one."""
    earlier = [each for each in d.memory.referents if each.expr.type == CARD and not each.is_gone]
    if not (d.is_card or earlier or any(each.is_chosen for each in d.memory.referents if each.expr.type == CARD)):
        raise refusal(node, f"It is not clear what “{node.words}” is other than.")
    chosen = [each for each in d.memory.referents if each.expr.type == CARD and each.is_chosen]
    apart = d.recalled(node, (chosen or earlier)[-1]) if chosen or not d.is_card else THIS
    return group.where(lambda card: ops.UNEQUAL(card, apart))


@narrowed.means("placed")
def _placed(d: Discourse, node: Node, group: Group) -> Group:
    place = place_of(d, node["z"]) if "z" in node else usual_place(d, "field", None, node)
    if place is None or group.place:
        raise refusal(node, f"“{node.words}” is no place that these cards can be in.")
    return group.but(place=place)


@narrowed.means("in_deck")
def _in_deck(d: Discourse, node: Node, group: Group) -> Group:
    if d.deck is None:
        raise refusal(node, f"Only a deck rule can speak of “{node['deck'].words}”.")
    part = section(d, node["deck"]["section"].value) if "section" in node["deck"].parts else None
    return group.where(lambda card: ops.IN(card, part)) if part else group


@narrowed.means("controlled")
def _controlled(d: Discourse, node: Node, group: Group) -> Group:
    who = group_of(d, node.get("who") or node["whose"])
    if "chosen" in node:
        if who.single is not d.actor:
            raise refusal(node, "The player who does something makes its choices.", "Leave this out.")
        return group
    if "generic" in who.flags and who.is_plain and not who.node.words.lower().endswith("s"):
        raise refusal(who.node, f"It is not clear which {who.node.words} is meant.")
    if "owned" in node:
        return group.where(lambda card: holds(d, who, ops.OWNER(card)))
    if "not" in node:
        return group.where(lambda card: ops.negated(holds(d, who, ops.CONTROLLER(card))))
    return group.but(owners=who, flags=group.flags | node.flags & {"played"})


@narrowed.means("holding", "such_that", "measured", "same_as", "has_keyword", "usable", "doing", "history")
def _such_that(d: Discourse, node: Node, group: Group) -> Group:
    said = node.get("h") or node.get("p") if node.means in ("holding", "such_that") else node
    assert said
    if said.means == "best" and "not" not in node:
        return ranked(d, group, said["g"], is_highest(said))
    sign = ops.negated if "not" in node and node.means == "holding" else lambda test: test
    group = group.but(flags=group.flags | {"past"}) if may_have_left(d, said) and not group.owners else group
    return group.where(
        lambda each: sign(true_of(d.but(subject=each, is_reaching=d.is_reaching and group.item == PLAYER), said, each))
    )


def may_have_left(d: Discourse, said: Node) -> bool:
    """Whether the cards of which this is true may no longer be in play, as those "that died this turn" are not."""
    if said.means == "history":
        verb = d.words.verbs.get(said["v"].value)
        return verb is None or verb.name in ("play", "cast", "draw", "discard", "destroy", "banish", "mill")
    deed = said["d"] if said.means == "has_done" and "not" not in said else None
    return deed is not None and "passive" in deed and (deed.means != "verb" or deed["v"].value is d.words.verb("play"))


def is_highest(node: Node) -> bool:
    return bool((node.get("e") or node["c"]).flags & {"highest", "more"})


@narrowed.means("except")
def _except(d: Discourse, node: Node, group: Group) -> Group:
    spared = group_of(d, node["x"])
    if spared.is_counted:
        raise refusal(node["x"], "An exception is for all the cards of some kind.", "Leave out the number.")
    return group.where(lambda card: ops.negated(holds(d, spared, card)))


@narrowed.means("handled")
def _handled(d: Discourse, node: Node, group: Group) -> Group:
    found = [each for each in d.memory.referents if node["v"].value in each.verbs]
    if not found:
        raise refusal(node, f"No card has been {node['v'].words} by this text yet.")
    return group.but(known=several(d.recalled(node, found[-1])))


@narrowed.means("at_random")
def _at_random(d: Discourse, node: Node, group: Group) -> Group:
    return group.but(flags=group.flags | {"random"})


@true_of.means("same_as")
def _same_as(d: Discourse, node: Node, card: Expr) -> Expr:
    traits = [node[name].value for name in ("a", "b") if name in node.parts]
    others = group_of(d, node["x"]) if "x" in node else _compared_with(d, node, card)
    if card.type != CARD:
        raise refusal(node, f"Only a card has a {node['a'].words}.")

    def is_alike(other: Expr) -> Expr:
        return ops.all_of(*(shares(trait, card, other) for trait in traits))

    shared = if_there(others.single, is_alike(others.single)) if others.single else any_is(among(d, others), is_alike)
    return ops.negated(shared) if "not" in node or "different" in node.words.split() else shared


def _compared_with(d: Discourse, node: Node, card: Expr) -> Group:
    """In "a card of the same suit", the same as that of the card last spoken of."""
    earlier = [each for each in d.memory.referents if each.expr.type == CARD and each.expr is not card]
    if not earlier:
        raise refusal(node, f"“{node.words}” does not say as what.", "Add “as”, and a card.")
    return Group(CARD, node, known=d.recalled(node, earlier[-1]))


def shares(trait: Value, card: Expr, other: Expr) -> Expr:
    mine, theirs = (Read(trait, (each,), trait.type) for each in (card, other))
    if trait.type.item:
        return any_is(mine, lambda word: ops.IN(word, theirs))
    return ops.all_of(ops.is_not_none(mine), ops.EQUAL(mine, theirs))


def ranked(d: Discourse, group: Group, gauge: Node, is_highest: bool) -> Group:
    """Of several cards that tie, one is chosen. Players who tie are all meant."""
    best = (lambda each: amount_of(d.but(subject=each), gauge)), is_highest
    return group.but(best=best, flags=group.flags | {"one of them"} if group.item == CARD else group.flags)
