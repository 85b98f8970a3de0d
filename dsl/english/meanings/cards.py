"""Noun phrases about cards, and the places where they lie."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Value
from ...tree import THIS, Const, Expr, Read, number
from ...types import CARD, CARDS, PLAYER, TEXT, ZONE, list_of
from ..discourse import Discourse, Referent, if_there, refusal
from ..groups import Group, Place, any_is, several, times
from ..selection import among, contents, holds, is_at, named, usual_place
from ..senses import amount_of, bounds_of, group_of, narrowed, place_of, true_of
from ..terms import Kind


@group_of.means("phrase")
def _phrase(d: Discourse, node: Node) -> Group:
    known = d.host.phrase_value(d, node)
    return Group(known.type.item or known.type, node, known=known)


@group_of.means("bound")
def _bound(d: Discourse, node: Node) -> Group:
    return Group(node.value.type.item or node.value.type, node, known=node.value)


@group_of.means("this")
def _this(d: Discourse, node: Node) -> Group:
    if not d.is_card:
        d.host.warn(node, "A rule is on no card, so “this” is nothing here.", "Say which cards are meant.")
        return Group(CARD, node, known=Const(None, CARD))
    d.mention(THIS, "this card")
    if "placed" in node:
        there = is_at(d, ops.ZONE_OF(THIS), place_of(d, node["z"]), THIS)
        return Group(CARD, node, known=THIS if d.block is None else ops.IF(there, THIS, Const(None, CARD)))
    return Group(CARD, node, known=THIS, flags=frozenset(["this"]))


@group_of.means("it")
def _it(d: Discourse, node: Node) -> Group:
    wanted = [CARDS] if "several" in node else [CARD, CARDS] if "named" in node else [CARD]
    fitting = [each for each in reversed(d.memory.referents) if each.expr.type in wanted]
    if "several" in node:  # "Monsters can't attack on the turn that they…" is said of each
        fitting += [each for each in d.memory.referents if each.expr is d.subject and each.expr.type == CARD]
    if "named" in node:
        kinds = group_of(d, node["kind"]).kinds
        fitting = [each for each in fitting if each.expr is not THIS or len(fitting) == 1]
        fitting = [each for each in fitting if kinds and kinds <= each.kinds] or fitting
    if "done" in node:
        fitting = [each for each in fitting if node["v"].value in each.verbs]
    usual = d.words.roles.get(("that card", CARD)) if node.words.lower().startswith("that ") and d.is_card else None
    if usual and not (fitting and d.rule and d.rule.kind != "ability"):
        d.gloss(node, "the card that this answers" + ", if it answers one" * bool(fitting))
        spoken_of = d.recalled(node, fitting[0]) if fitting and fitting[0].expr.type == CARD else None
        known = ops.IF(ops.is_none(usual), spoken_of, usual) if spoken_of else usual
        return Group(CARD, node, known=d.let(node, known) if d.ahead is not None else known)
    if not fitting:
        raise refusal(node, f"It is not clear what “{node.words}” stands for.", "Name the card, or say “this card”.")
    found = _likeliest(d, fitting)
    return Group(CARD, node, known=d.recalled(node, found), kinds=found.kinds)


def _likeliest(d: Discourse, latest_first: list[Referent]) -> Referent:
    """The latest, but a target outlasts a mention of "this", and only a card in play can be changed or fight."""
    fitting = [each for each in latest_first if not (d.is_about_play and each.is_gone)] or latest_first
    others = [each for each in fitting if each.expr is not THIS]
    return others[0] if others and others[0].is_target else fitting[0]


@group_of.means("the_rest")
def _the_rest(d: Discourse, node: Node) -> Group:
    if d.memory.rest is None:
        raise refusal(node, f"Nothing has been picked from, to leave “{node.words}”.", "Say “one of them” first.")
    return Group(CARD, node, known=d.memory.rest)


@group_of.means("role")
def _role(d: Discourse, node: Node) -> Group:
    name, kind = node["r"].value, PLAYER if node["r"].category == "player_role" else CARD
    found = d.host.variable(d.scope, name.replace(" ", "_"), kind) or d.words.roles[name, kind]
    if found is None:
        raise refusal(node, f"There is no “{name}” at this point.", "Use it after a trigger that has one.")
    return Group(kind, node, known=t.substitute(found, {t.YOU: d.you, THIS: THIS if d.is_card else Const(None, CARD)}))


@group_of.means("leader")
def _leader(d: Discourse, node: Node) -> Group:
    if d.deck is None:
        raise refusal(node, f"“{node.words}” is a part of a deck list, which only a deck rule can speak of.")
    return Group(CARD, node, known=ops.PRESENT(ops.FIRST(section(d, node["section"].value))))


def section(d: Discourse, name: str) -> Expr:
    return next(var for var in d.words.rules.built_in.deck.variables[2:] if var.name == name)


@group_of.means("both", "either")
def _both(d: Discourse, node: Node) -> Group:
    first, second = group_of(d, node["a"]), group_of(d, node["b"])
    parts = (first, *(second.parts if second.how == "all" and second.parts else [second]))
    if node.means == "both":
        return Group(first.item, node, parts=parts)
    if first.how != second.how or first.bounds is not None and not first.bounds.is_one:
        raise refusal(node, f"“{node.words}” joins two different kinds of choice.")
    return Group(first.item, node, first.how, bounds=first.bounds, parts=parts, flags=frozenset(["either"]))


@group_of.means("described")
def _described(d: Discourse, node: Node) -> Group:
    group = group_of(d, node["kind"])
    group = group.but(node=node, flags=group.flags | node.flags)
    if "definite" in node and (earlier := _spoken_of(d, group)):
        return Group(CARD, node, known=d.recalled(node, earlier), kinds=earlier.kinds)
    if "whose" in node:
        group = group.but(owners=group_of(d, node["whose"]))
    if "another" in node:
        group = _other(d, node, group)
    if not node.flags & {"counted", "any", "target", "random", "more", "different"}:
        return group
    bounds = bounds_of(d, node["q"]) if "q" in node else None
    if bounds and bounds.exact == number(0):
        return group.but(how="none", bounds=bounds)
    is_random = "random" in group.flags
    return group.but(how="target" if "target" in node else "random" if is_random else "some", bounds=bounds)


def _spoken_of(d: Discourse, group: Group) -> Referent | None:
    """ "The monster" is one that has come up, if there is one."""
    is_bare = not (group.place or group.best or group.owners or group.names) and len(group.tests) == len(group.kinds)
    cards = (each for each in reversed(d.memory.referents) if each.expr.type in (CARD, CARDS) and each.expr is not THIS)
    return next((each for each in cards if is_bare and group.kinds <= each.kinds), None)


@group_of.means("some_of")
def _some_of(d: Discourse, node: Node) -> Group:
    whole = group_of(d, node["x"])
    if whole.how != "all" or whole.single:
        raise refusal(node, f"“{node['x'].words}” is not several cards to pick from.")
    whole = _other(d, node, whole) if "another" in node else whole
    bounds = bounds_of(d, node["q"]) if "q" in node else None
    is_random = "random" in node or "random" in whole.flags
    return whole.but(node=node, how="random" if is_random else "some", bounds=bounds, flags=whole.flags | {"part"})


@group_of.means("all_of")
def _all_of(d: Discourse, node: Node) -> Group:
    return group_of(d, node["x"])


@group_of.means("end")
def _end(d: Discourse, node: Node) -> Group:
    owner = named(d, group_of(d, node["whose"])) if "whose" in node else None
    place = place_of(d, node["z"]) if "z" in node else usual_place(d, "deck", owner, node)
    assert place
    if place.area and not place.owners:
        place = Place(place.area, Group(PLAYER, node, known=d.actor))
    if place.owners and named(d, place.owners).type.item:
        raise refusal(node, f"“{node.words}” is of more than one pile.", "Start with “each player”, and say “their”.")
    cards, count = contents(d, place), times(amount_of(d, node["n"]) if "n" in node else number(1), d.factor)
    d.need(ops.AT_LEAST(ops.COUNT(cards), count))
    found: Expr = (ops.TOP_FEW if "top" in node else ops.FIRST_FEW)(cards, count)
    found = ops.FIRST(found) if count == number(1) else found
    if d.block is not None:
        found = d.let(node, found)
        d.mention(found, node.words, is_gone=True)
    return Group(CARD, node, known=found)


@group_of.means("contents")
def _contents(d: Discourse, node: Node) -> Group:
    place = place_of(d, node["z"]) if "z" in node else Place(node["p"].value, group_of(d, node["whose"]))
    return Group(CARD, node, place=place, flags=frozenset(["whole"]))


@group_of.means("best")
def _best(d: Discourse, node: Node) -> Group:
    stat = node["s"]
    key = Node("gauge", "stat", frozenset(), {}, stat.value, stat.sentence, stat.start, stat.end)
    return ranked(d, group_of(d, node["kind"]).but(node=node), key, "highest" in node["e"])


def ranked(d: Discourse, group: Group, gauge: Node, is_highest: bool) -> Group:
    """Of several cards that tie, one is chosen. Players who tie are all meant."""
    best = (lambda each: amount_of(d.but(subject=each), gauge)), is_highest
    return group.but(best=best, flags=group.flags | {"one of them"} if group.item == CARD else group.flags)


# Kinds of card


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
    kinds = group_of(d, node["a"]), group_of(d, node["b"])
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
def _other(d: Discourse, node: Node, group: Group) -> Group:
    """Than the card last spoken of, or else than this one."""
    earlier = [each for each in d.memory.referents if each.expr.type == CARD and not each.is_gone]
    if not (d.is_card or earlier):
        raise refusal(node, f"It is not clear what “{node.words}” is other than.")
    apart = d.recalled(node, earlier[-1]) if earlier and (earlier[-1].is_target or not d.is_card) else THIS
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
    return group.where(
        lambda each: sign(true_of(d.but(subject=each, is_reaching=d.is_reaching and group.item == PLAYER), said, each))
    )


def is_highest(node: Node) -> bool:
    return bool((node.get("e") or node["c"]).flags & {"highest", "more"})


@narrowed.means("except")
def _except(d: Discourse, node: Node, group: Group) -> Group:
    spared = group_of(d, node["x"])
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
    others, trait = group_of(d, node["x"]), node["a"].value
    if card.type != CARD:
        raise refusal(node, f"Only a card has a {node['a'].words}.")
    shared = any_is(among(d, others), lambda other: shares(trait, card, other))
    shared = if_there(others.single, shares(trait, card, others.single)) if others.single else shared
    return ops.negated(shared) if "not" in node else shared


def shares(trait: Value, card: Expr, other: Expr) -> Expr:
    mine, theirs = (Read(trait, (each,), trait.type) for each in (card, other))
    if trait.type.item:
        return any_is(mine, lambda word: ops.IN(word, theirs))
    return ops.all_of(ops.is_not_none(mine), ops.EQUAL(mine, theirs))


# Places


@place_of.means("place")
def _place(d: Discourse, node: Node) -> Place:
    return Place(node["p"].value, group_of(d, node["whose"]) if "whose" in node else None, "any" in node)


@place_of.means("phrase")
def _own_place(d: Discourse, node: Node) -> Place:
    zone = d.host.phrase_value(d, node)
    assert zone.type == ZONE
    return Place(None, zone=zone)


@place_of.means("there")
def _there(d: Discourse, node: Node) -> Place:
    if d.memory.shown is None:
        raise refusal(node, f"It is not clear what “{node.words}” stands for.", "Name the place.")
    return Place(None, shown=d.memory.shown)


@place_of.means("onto")
def _onto(d: Discourse, node: Node) -> Place:
    return place_of(d, node["z"]) if "z" in node else Place(d.words.area("deck"))
