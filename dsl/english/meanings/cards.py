"""Noun phrases about cards: which are meant, and how many."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...tree import THIS, Const, number
from ...types import CARD, CARDS, PLAYER
from ..discourse import Discourse, Referent, if_there, refusal
from ..groups import Group, Place, mapped, times
from ..selection import contents, is_at, named, usual_place
from ..senses import amount_of, bounds_of, group_of, narrowed, place_of
from .amounts import bounded
from .card_kinds import other_than, ranked
from .places import section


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
    if not fitting and d.is_card and not node.flags and _follows_this(d, node):
        return Group(CARD, node, known=THIS)
    if not fitting:
        raise refusal(node, f"It is not clear what “{node.words}” stands for.", "Name the card, or say “this card”.")
    found = _likeliest(d, fitting)
    return Group(CARD, node, known=d.recalled(node, found), kinds=found.kinds)


def _follows_this(d: Discourse, it: Node) -> bool:
    """In "As long as this is …, it has …", the condition is worked out after the rule that it opens."""
    facts = (each for each in d.all_words() if each.means == "predicated" and each.sentence is it.sentence)
    return [each["who"].means for each in facts if each.end <= it.start] == ["this"]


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
    if found is None and kind == PLAYER and name in ("attacker", "defender"):
        return _party(d, node.remade("players", "party", name))
    if found is None:
        raise refusal(node, f"There is no “{name}” at this point.", "Use it after a trigger that has one.")
    return Group(kind, node, known=t.substitute(found, {t.YOU: d.you, THIS: THIS if d.is_card else Const(None, CARD)}))


@group_of.means("numbered")
def _numbered(d: Discourse, node: Node) -> Group:
    """As in "discard a 9"."""
    rank = node.remade("stat", "stat", value=d.words.stat("rank", CARD))
    if rank.value.name != "rank":
        d.gloss(node, f"a card with that {rank.value.name}")
    has_it = node.remade("filter", "measured", s=rank, q=node.remade("comparison", "exactly", n=node["n"]))
    return narrowed(d, has_it, Group(CARD, node, "some", flags=frozenset(["card"])))


@group_of.means("combination")
def _combination(d: Discourse, node: Node) -> Group:
    return Group(CARD, node, together=node["x"].value.test)


@group_of.means("party")
def _party(d: Discourse, node: Node) -> Group:
    """The attacking or the defending player, or the one who did what the trigger speaks of."""
    way, found = d.memory.way, None
    if way:
        opposed = way.whom or (ops.CONTROLLER(way.card) if way.card and way.card.type == CARD else None)
        is_an_answer = way.event.name in ("block", "defend")
        found = way.actor if "doer" in node or ("attacker" in node) != is_an_answer else opposed
        if "doer" in node and all(
            each.event is not way.event for each in (*node["v"].value.ways, *node["v"].value.heard)
        ):
            found = None
    if found is None:
        raise refusal(node, f"There is no “{node.words}” at this point.", "Use it after a trigger about that.")
    return Group(PLAYER, node, known=found)


@group_of.means("leader")
def _leader(d: Discourse, node: Node) -> Group:
    if d.deck is None:
        raise refusal(node, f"“{node.words}” is a part of a deck list, which only a deck rule can speak of.")
    return Group(CARD, node, known=ops.PRESENT(ops.FIRST(section(d, node["section"].value))))


@group_of.means("both", "either")
def _both(d: Discourse, node: Node) -> Group:
    first, second = group_of(d, node["a"]), group_of(d, node["b"])
    parts = (first, *(second.parts if second.how == "all" and second.parts else [second]))
    if node.means == "both":
        parts = (first, *(_bounded_like(d, first, part) for part in parts[1:]))
        return Group(first.item, node, parts=parts)
    if first.single and second.how == "some":  # "this or another Ally"
        first = first.but(how="some")
    if first.how != second.how or (first.bounds is not None and not first.bounds.is_one):
        raise refusal(node, f"“{node.words}” joins two different kinds of choice.")
    return Group(first.item, node, first.how, bounds=first.bounds, parts=parts, flags=frozenset(["either"]))


def _bounded_like(d: Discourse, first: Group, later: Group) -> Group:
    """In "at least one Armor and one Shield", there may be more Shields too."""
    lead, own = first.bounds, later.bounds
    is_bare = own and own.node.means == "exactly" and not own.node.flags
    if not (lead and own and own.exact and is_bare and lead.node.means in ("at_least", "at_most") and "n" in lead.node):
        return later
    d.gloss(own.node, lead.node.means.replace("_", " "))
    return later.but(bounds=bounded(lead.node, own.exact, d))


@group_of.means("related")
def _related(d: Discourse, node: Node) -> Group:
    relation, owners = node["r"].value, named(d, group_of(d, node["whose"]))
    if owners.type != relation.owner:
        raise refusal(node, f"Only one {relation.owner.noun} can have a {relation.name}.")
    known = if_there(owners, relation.read(owners))
    return Group(known.type, node, known=known)


@group_of.means("described")
def _described(d: Discourse, node: Node) -> Group:
    kind = node["kind"]
    if d.is_card and d.deck is None and not node.flags and kind.means == "named" and kind.words == d.scope.origin.name:
        d.gloss(node, "this card")
        return _this(d, node)
    group = group_of(d, kind)
    group = group.but(node=node, flags=group.flags | node.flags)
    if "definite" in node and (earlier := _spoken_of(d, group)):
        return Group(CARD, node, known=d.recalled(node, earlier), kinds=earlier.kinds)
    if "whose" in node:
        group = group.but(owners=group_of(d, node["whose"]))
    if "another" in node:
        group = other_than(d, node, group)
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
    whole = group_of(d, node.get("x") or node.remade("cards", "it", "several"))
    if whole.how != "all" or whole.single:
        raise refusal(node, f"“{whole.node.words}” is not several cards to pick from.")
    whole = other_than(d, node, whole) if "another" in node else whole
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
    count = times(amount_of(d, node["n"]) if "n" in node else number(1), d.factor)
    few, area = ops.TOP_FEW if "top" in node else ops.FIRST_FEW, place.area
    if place.owners and (owners := named(d, place.owners)).type.item:
        found = mapped(owners, lambda each: few(contents(d, Place(area, Group(PLAYER, node, known=each))), count))
    else:
        d.need(ops.AT_LEAST(ops.COUNT(cards := contents(d, place)), count))
        found = ops.FIRST(few(cards, count)) if count == number(1) else few(cards, count)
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
    if node.category == "players":  # "the highest score wins"
        return ranked(d, Group(PLAYER, node), node["g"], "highest" in node["e"])
    group = group_of(d, node["kind"])
    group = group.but(node=node, flags=group.flags | {"definite"})
    group = group.but(owners=group_of(d, node["whose"])) if "whose" in node else group
    role = next((each for each in ("cost", "power") if each in node), "rank")
    stat = node.get("s") or node["e"].remade("stat", "stat", value=d.words.stat(role, CARD))
    d.gloss(stat, f"by {stat.value.name}" * ("s" not in node))
    key = stat.remade("gauge", "stat", value=stat.value)
    return ranked(d, group, key, "highest" in node["e"])
