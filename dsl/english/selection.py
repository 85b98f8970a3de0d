"""Turns a group into code: the list of those that fit, a test of one, or the statements by which some are picked."""

from __future__ import annotations

from dataclasses import replace

from .. import operations as ops
from .. import tree as t
from ..cardtext.constructs import Node
from ..limits import LIST_ITEMS
from ..ruleset import Zone
from ..tree import THIS, YOU, Expr, Read, Var, number
from ..types import CARD, CARDS, PLAYER, ZONE, list_of
from .discourse import Discourse, blank, if_there, refusal
from .groups import Group, Place, filtered, item_of, joined, mapped, several, times
from .terms import Area
from .vocabulary import lies_in

# Places


def usual_place(d: Discourse, role: str, owner: Expr | None, node: Node) -> Place | None:
    area = d.words.area(role)
    return Place(area, Group(PLAYER, node, known=owner) if owner else None) if area else None


def contents(d: Discourse, place: Place) -> Expr:
    area = place.area
    if area is None:
        return place.shown or ops.CONTENTS(place.zone or t.NOTHING)
    if d.deck is not None and area is d.words.area("deck"):
        return d.deck
    owners = named(d, place.owners) if place.owners else None
    if owners is None and not place.is_anyones and _is_hidden(area):
        owners = d.actor
    listed = area.cards and t.substitute(area.cards, {} if d.is_card else {THIS: t.Const(None, CARD)})
    whole = listed or joined([_all_in(zone) for zone in area.zones])
    if owners is None or _is_shared(d, area):
        return whole
    if area.cards or not all(map(_is_personal, area.zones)):
        return filtered(whole, lambda card: ops.IN(ops.CONTROLLER(card), several(owners)))

    def own(player: Expr) -> Expr:
        return joined([_all_in(zone, player) for zone in area.zones])

    return mapped(owners, own) if owners.type.item else if_there(owners, own(owners))


def _all_in(zone: Zone, *owner: Expr) -> Expr:
    return Read(zone, owner, CARDS) if len(zone.per) > len(owner) else ops.CONTENTS(Read(zone, owner, ZONE))


def _is_personal(zone: Zone) -> bool:
    return bool(zone.per) and zone.per[0].name == "player"


def _is_hidden(area: Area) -> bool:
    return all(zone.visible in ("owner", "nobody") and _is_personal(zone) for zone in area.zones)


def _is_shared(d: Discourse, area: Area) -> bool:
    """Then "your deck" is the one that everybody uses."""
    return area is not d.words.area("field") and not any(zone.per for zone in area.zones)


def is_at(d: Discourse, zone: Expr, place: Place, card: Expr) -> Expr:
    """Whether a zone, which `card` is in or on its way to or from, is part of a place."""
    if place.area is None:
        return ops.IN(card, place.shown) if place.shown else ops.EQUAL(zone, place.zone or t.NOTHING)
    there = ops.any_of(*(ops.ZONE_IN(zone, about=each) for each in place.area.zones))
    if place.owners is None or _is_shared(d, place.area):
        return there
    is_personal = all(map(_is_personal, place.area.zones))
    return ops.all_of(there, holds(d, place.owners, player_of(zone) if is_personal else ops.CONTROLLER(card)))


def player_of(zone: Expr) -> Expr:
    return ops.ZONE_INDEX(zone, type=PLAYER, about="player")


def one_zone(d: Discourse, node: Node, place: Place, owner: Expr) -> Expr:
    """`owner` is whose it is if the words do not say."""
    if place.zone:
        return place.zone
    zone = place.area.zones[0] if place.area and len(place.area.zones) == 1 else None
    if zone is None or len(zone.per) > _is_personal(zone):
        message = f"“{node.words}” has several parts in this game, so it is not clear which is meant."
        raise refusal(node, message, "Use one of the game's own verbs, which knows where cards go.")
    if not zone.per:
        return Read(zone, (), ZONE)
    player = named(d, place.owners) if place.owners else owner
    if player.type.item:
        raise refusal(node, f"“{node.words}” is more than one place.", "Start with “each player”, and say “their”.")
    return Read(zone, (player if player is owner else ops.IF(ops.is_none(player), owner, player),), ZONE)


def keeper(d: Discourse, card: Expr) -> Expr:
    """A card's owner. One from a shared deck has none, and goes by who last held it."""
    holder = ops.IF(ops.is_none(ops.CONTROLLER(card)), ops.ACTIVE(), ops.CONTROLLER(card))
    return ops.IF(ops.is_none(ops.OWNER(card)), holder, ops.OWNER(card)) if d.words.rules.decks else holder


# Groups


def among(d: Discourse, group: Group, usual: Place | None = None) -> Expr:
    """All that fit. Where the words give no place they are looked for in `usual`, or else in play."""
    if "deeds" in group.flags or group.together:
        raise refusal(group.node, f"“{group.node.words}” are not cards, to be picked or counted.")
    if group.parts:
        return ops.DISTINCT(joined([among(d, part, usual) for part in group.parts]))
    place = _place(d, group, usual)
    whole = ops.TURN_ORDER() if group.item == PLAYER else d.deck or ops.CARDS_IN_GAME()
    found = several(group.known) if group.known else contents(d, place) if place else whole
    found = filtered(found, lambda each: _passes(d, group, each))
    if group.best:
        var, (key, is_highest) = item_of(found), group.best
        ranked = key(var) if is_highest else ops.SUBTRACT(number(0), key(var))
        found = t.Query("all_highest", var, (found, t.TRUE, ranked), found.type)
    return found


def _place(d: Discourse, group: Group, usual: Place | None) -> Place | None:
    if group.place and group.owners and not group.place.owners and d.deck is None:  # "that they have in hand"
        return replace(group.place, is_anyones=True)
    if group.item == PLAYER or group.place or d.deck is not None:
        return group.place
    if home := group.home:
        return Place(home, group.owners or (usual.owners if usual else None), is_anyones=True)
    if usual and group.owners:
        return Place(usual.area, is_anyones=True, zone=usual.zone, shown=usual.shown)
    return usual or (None if "anywhere" in group.flags else usual_place(d, "field", None, group.node))


def _passes(d: Discourse, group: Group, each: Expr) -> Expr:
    owned = [holds(d, group.owners, ops.CONTROLLER(each))] if group.owners and d.deck is None else []
    return ops.all_of(*(test(each) for test in group.tests), *owned)


def holds(d: Discourse, group: Group, each: Expr) -> Expr:
    """Whether one card or player fits, wherever it is."""
    if group.together:
        raise refusal(group.node, f"“{group.node.words}” is several cards at once, and this is about one.")
    if group.parts:
        return ops.any_of(*(holds(d, part, each) for part in group.parts))
    if group.how in ("target", "random") or ("chosen" in group.flags and d.ahead is not None):
        return _is_among(each, pick(d, group))
    if group.best:
        return ops.IN(each, among(d, group))
    is_anywhere = group.place is None or (d.deck is not None and group.place.area is d.words.area("deck"))
    there = t.TRUE if is_anywhere or not group.place else is_at(d, ops.ZONE_OF(each), group.place, each)
    fits = ops.all_of(_is_among(each, group.known) if group.known else t.TRUE, there, _passes(d, group, each))
    is_checked = group.known is not None or not group.tests or isinstance(each, Var)
    return fits if is_checked else if_there(each, fits)


def _is_among(each: Expr, known: Expr) -> Expr:
    return ops.IN(each, known) if known.type.item else ops.EQUAL(each, known)


def in_play(d: Discourse, card: Expr) -> Expr:
    field = d.words.area("field")
    return lies_in(field, card) if field else t.TRUE


def named(d: Discourse, group: Group) -> Expr:
    """Those that the words name. They are picked if that can be done here, and otherwise are all that fit."""
    if d.anyone is not None and is_anyone(d, group):
        return d.anyone
    return pick(d, group) if d.block is not None or group.how != "some" else group.single or among(d, group)


def is_anyone(d: Discourse, group: Group) -> bool:
    is_general = group.how == "some" or "generic" in group.flags
    return d.anyone is not None and d.anyone.type == group.item and is_general and "chosen" not in group.flags


def pick(d: Discourse, group: Group, usual: Place | None = None, verb: str = "choose") -> Expr:
    """The cards or players that something is done to: one, or a list."""
    if group.how == "none" or group.flags & {"following", "opening", "different"}:
        raise refusal(group.node, f"“{group.node.words}” does not say which to do this to.")
    if group.parts and group.how == "all":
        return joined([pick(d, part, usual, verb) for part in group.parts])
    if group.how == "all" and group.single:
        return group.single
    if group.how == "all" and group.flags >= {"one of them", "definite"} and d.ahead is not None:
        group = group.but(how="some")
    if group.node not in d.memory.settled:
        picked = d.memory.settled[group.node] = _picked(d, group, usual, verb)
        if picked.type.item and d.block is not None and d.expects("it", "they", "handled", "that_many", "some_of"):
            picked = d.memory.settled[group.node] = d.let(group.node, picked)
        if isinstance(picked, Var):
            words = f"the chosen {group.item.noun}" if not picked.type.item else group.node.words
            for each in (d, d.home) if d.home else (d,):
                each.mention(picked, words, group.kinds, is_target=group.how == "target")
    found: Expr = d.memory.settled[group.node]
    return found


def _picked(d: Discourse, group: Group, usual: Place | None, verb: str) -> Expr:
    if (
        group.how in ("target", "some")
        and usual is None
        and not group.home
        and (targets := d.words.areas.get("targets"))
    ):
        usual = Place(targets, is_anyones=True)
    if group.how != "all" and (owners := _each_owner(group)):
        return _picked_from_each(d, group, owners, usual, verb)
    options, node = among(d, group, usual), group.node
    where = _where(d, group, _place(d, group, usual))
    if group.how == "all":
        if group.flags & {"every", "whole"}:
            d.gloss(node, where.removeprefix(", "))
        elif group.known is None:
            d.gloss(node, f"all of them{where}{', if several tie' * bool(group.best)}")
        return options
    bounds = group.bounds
    if bounds and bounds.high is None and bounds.low not in (number(0), number(1)):
        raise refusal(node, f"“{node.words}” does not say how many.", "Give the number, or say “up to”.")
    low, high = (bounds.low, bounds.high) if bounds else (number(1), number(1))
    is_one = (bounds is None or bounds.is_one) and d.factor is None
    low, high = times(low or number(0), d.factor), times(high, d.factor) if high else number(LIST_ITEMS)
    if low != number(0) and group.how != "target":
        d.need(ops.AT_LEAST(ops.COUNT(options), low))
    if group.how == "random":
        d.gloss(node, f"picked by chance{where}")
        drawn = ops.RANDOM_FEW(options, high)
        return d.let(node, ops.FIRST(drawn) if is_one else drawn)
    var = d.variable(group.item if is_one else list_of(group.item))
    choice = t.Pick(var, options, d.span, None if is_one else (low, high))
    first = " first of all" * (group.how == "target" and (d.home or d).scope.cost is not None)
    is_yours = d.actor is YOU or (d.is_card and d.actor is d.you)
    d.gloss(node, f"{'you choose' if is_yours else 'that player chooses'}{first}{where}")
    if group.how == "target":
        return _targeted(d, group, choice)
    _choose(d, group, choice, verb)
    return var


def _each_owner(group: Group) -> Group | None:
    owners = group.place.owners if group.place and group.place.owners else group.owners
    return (
        owners
        if owners and "every" in owners.flags and owners.node.words.lower().startswith(("each", "every"))
        else None
    )


def _picked_from_each(d: Discourse, group: Group, owners: Group, usual: Place | None, verb: str) -> Expr:
    """As in "a card from each opponent's hand"."""
    found, loop = d.variable(CARDS), d.nested()
    with loop.each(among(d, owners)) as (inner, player), d.host.targets_in_place(d.scope):
        one = Group(PLAYER, owners.node, known=player)
        is_of_place = group.place is not None and group.place.owners is owners
        own = group.but(place=Place(group.place.area, one)) if group.place and is_of_place else group.but(owners=one)
        inner.emit(t.Assign(d.span, found, ops.JOIN(found, several(_picked(inner, own, usual, verb)))))
    for step in (t.Assign(d.span, found, blank(CARDS)), *loop.statements):
        d.prepare(group.node, step)
    return found


def _where(d: Discourse, group: Group, place: Place | None) -> str:
    is_implied = group.item == CARD and not group.place and not group.known and place and place.area
    if not (is_implied and place and place.area):
        return ""
    is_in_play = place.area is d.words.area("field") or place.area.name == "targets"
    return ", in play" if is_in_play else f", in the {place.area.name}"


def _choose(d: Discourse, group: Group, choice: t.Pick, verb: str) -> None:
    """Choosing from a deck is searching it."""
    place = group.place
    is_searched = place and place.area and place.area is d.words.area("deck") and not group.known
    if not (place and is_searched):
        d.prepare(group.node, t.Choose(d.span, d.actor, choice, False, verb))
        return
    deck = one_zone(d, group.node, place, d.actor)
    d.prepare(group.node, t.Command(d.span, "reveal", (ops.CONTENTS(deck), several(d.actor))))
    d.prepare(group.node, t.Choose(d.span, d.actor, choice, False, "take"))
    if not d.expects("shuffle"):
        d.gloss(group.node, "the deck is searched, and then shuffled")
        d.prepare(group.node, t.Command(d.span, "shuffle", (deck,)))


def _targeted(d: Discourse, group: Group, choice: t.Pick) -> Expr:
    """An ability's targets are chosen as it is paid for. One that no longer fits when it happens is left alone."""
    scope, choose = (d.home or d).scope, t.Choose(d.span, d.actor, choice, False, "target")
    chosen_so_far = {node for node in t.mentioned(tuple(scope.cost or ())) if isinstance(node, Var)}
    reads = {var for expr in (d.actor, choice.source, *(choice.sizes or ())) for var in t.free_variables(expr)}
    if scope.cost is None or scope.in_cost or d.ahead is None or not reads <= {THIS, YOU, *chosen_so_far}:
        d.prepare(group.node, choose)
        return choice.var
    if choice.sizes and choice.sizes[0] != number(0):
        is_enough = ops.AT_LEAST(ops.COUNT(choice.source), choice.sizes[0])
        scope.cost.append(d.at_home(t.Command(d.span, "require", (is_enough,))))
    scope.cost.append(d.at_home(choose))
    if group.item == PLAYER:
        return choice.var
    if choice.sizes:
        return d.let(group.node, filtered(choice.var, lambda card: ops.IN(card, choice.source)))
    return d.let(group.node, ops.IF(ops.IN(choice.var, choice.source), choice.var, t.Const(None, CARD)))
