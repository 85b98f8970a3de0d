"""Which cards a deed is done to, and the effects that destroy, show, choose and make cards."""

from __future__ import annotations

from contextlib import nullcontext

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...tree import Const, Expr, Read, number
from ...types import CARD, CARD_TEXT, CARDS, NUMBER, PLAYER, TEXT, ZONE
from ...wording import spaced
from ..calls import amount_in, call, call_on_cards, event_way, repeatedly, send_home
from ..discourse import Discourse, refusal
from ..groups import Bounds, Group, Place, filtered, several, times
from ..matching import things_read
from ..selection import among, contents, in_play, one_zone, pick, usual_place
from ..senses import group_of, perform, place_of
from .amounts import stat_of
from .ways import own_ways


def player_acting(d: Discourse, node: Node) -> Expr:
    if d.subject is not None and d.subject.type != PLAYER:
        raise refusal(node, f"Only a player can “{node.words}”.")
    return d.actor


def objects(d: Discourse, node: Node, usual: Place | None = None, verb: str = "choose", name: str = "what") -> Expr:
    """The cards that a deed is done to. In the passive, they are its subject."""
    if "passive" in node:
        if d.subject is None or d.subject.type != CARD:
            raise refusal(node, f"Only a card can “{node.words}”.")
        return d.subject
    return picked(d, group_of(d, node[name]), usual, verb)


def picked(d: Discourse, group: Group, usual: Place | None = None, verb: str = "choose") -> Expr:
    if d.scope.in_cost and d.is_card and group.how != "all" and usual and usual.area is d.words.area("hand"):
        group = group.where(lambda card: ops.UNEQUAL(card, t.THIS))  # a card does not pay for itself
    cards = pick(d, group, usual, verb)
    whole = group.known if "part" in group.flags else d.memory.shown
    if d.expects("the_rest") and (group.how != "all" or (whole is not None and group.known is None)):
        whole = among(d, group, usual) if whole is None else whole
        d.memory.rest = d.let(group.node, ops.WITHOUT(several(whole), several(cards)))
    return cards


def how_many(d: Discourse, node: Node) -> Expr:
    """Of a deed that takes cards unseen, such as "draw two cards"."""
    if "what" not in node:
        return amount_in(d, node) if "n" in node else times(number(1), d.factor)
    group = group_of(d.but(factor=None), node["what"])
    if not group.is_plain or group.how in ("target", "random", "none") or (group.how == "all" and d.factor is None):
        raise refusal(
            node["what"],
            f"It cannot be known beforehand that these are “{group.node.words}”.",
            "Say how many cards, or search for them.",
        )
    bounds = group.bounds or Bounds(one := number(1), one, node)
    if bounds.high is None:
        raise refusal(node["what"], f"“{group.node.words}” has no upper limit.", "Say “up to”, with a number.")
    if bounds.exact is not None:
        return times(bounds.exact, d.factor)
    count = d.variable(NUMBER)
    choice = t.Pick(count, ops.RANGE(bounds.low or number(0), times(bounds.high, d.factor)), d.span)
    d.prepare(node, t.Choose(d.span, d.actor, choice, False, node.means))
    return count


def hand_of(d: Discourse, node: Node, player: Expr) -> Place:
    hand = usual_place(d, "hand", player, node)
    if hand is None:
        raise refusal(node, "Players have no hand in this game.")
    return hand


def dispose(d: Discourse, node: Node, cards: Expr, role: str, destination: str) -> None:
    if way := event_way(own_ways(d, role), "card"):
        call_on_cards(d, node, way, cards, None if role == "discard" else d.actor)
    elif area := d.words.area(destination):
        send_home(d, node, cards, Place(area))
    else:
        raise refusal(node, f"This game has no place for the cards that players {role}.")
    d.handled(cards, role, is_gone=True)


@perform.means("destroy", "banish")
def _destroy(d: Discourse, node: Node) -> None:
    usual = usual_place(d, "field", d.actor, node) if "own" in node else None
    cards = objects(d.but(is_about_play=node.means == "destroy"), node, usual, "sacrifice" if usual else node.means)
    if cards is t.THIS and (field := d.words.area("field")) and node.means == "destroy":
        d.need(ops.IN(cards, contents(d, Place(field))))
    _note_its_numbers(d, node, cards)
    dispose(d, node, cards, node.means, "discards" if node.means == "destroy" else "exile")
    if cards.type.item and d.expects("handled", "that_many") and d.words.area("field"):  # some may have been spared
        cards = d.let(node, filtered(cards, lambda card: ops.negated(in_play(d, card))))
        d.mention(cards, "those that really went", is_gone=True)
        d.handled(cards, node.means)
    d.handled(cards, "sacrifice" if usual else node.means)


def _note_its_numbers(d: Discourse, node: Node, card: Expr) -> None:
    """For a later "its power", which is what it had in play."""
    later = (each["s"] for each in d.all_words() if each.means in ("stat_of", "points"))
    for word in (each for each in later if card.type == CARD and each.value.owner == CARD and each.value.read):
        kept = d.variable(NUMBER)
        d.emit(t.Assign(d.span, kept, stat_of(d, word, card)))
        d.memory.last_known[card, word.value] = kept


@perform.means("search")
def _search(d: Discourse, node: Node) -> None:
    place, group = place_of(d, node["z"]), group_of(d, node["what"])
    if group.known or group.place:
        raise refusal(node["what"], f"“{group.node.words}” cannot be searched for.", "Describe the kind of card.")
    if place.area is not d.words.area("deck"):
        d.emit(t.Command(d.span, "reveal", (contents(d, place), several(d.actor))))
    is_one = group.how == "all" and "every" not in group.flags
    cards = pick(d, group.but(place=place, how="some" if is_one else group.how), verb="take")
    d.handled(cards, "choose", is_gone=True)
    if not d.expects("it"):
        d.gloss(node, "and put what is found into your hand")
        d.emit(t.Move(d.span, several(cards), one_zone(d, node, hand_of(d, node, d.actor), d.actor)))


@perform.means("reveal", "look")
def _reveal(d: Discourse, node: Node) -> None:
    group = group_of(d, node["what"])
    cards = picked(d, group, usual_place(d, "hand", player_acting(d, node), node), node.means)
    viewers = d.actor if node.means == "look" else pick(d, group_of(d, node["whom"])) if "whom" in node else ops.SEATS()
    d.emit(t.Command(d.span, "reveal", (several(cards), several(viewers))))
    if cards.type == CARDS and d.expects("choose", "take", "move", "there", "discard"):
        d.memory.shown = d.let(node, cards)
    d.handled(cards, "reveal", is_gone=None if group.known else True)


@perform.means("choose")
def _choose(d: Discourse, node: Node) -> None:
    group = group_of(d, node["what"])
    if group.how == "all" and not group.best and node["what"].means != "phrase":
        raise refusal(node, f"There is nothing to choose in “{group.node.words}”.", "Say “a”, or how many.")
    shown = Place(None, shown=d.memory.shown) if d.memory.shown and group.item == CARD else None
    usual = shown or (usual_place(d, "hand", d.actor, node) if group.is_plain and group.item == CARD else None)
    d.handled(picked(d, group, usual) if group.item == CARD else pick(d, group), "choose")


@perform.means("create")
def create(d: Discourse, node: Node) -> None:
    group, to = group_of(d, node["what"]), node.get("to") or node.get("z")
    if group.place and node.words.lower().startswith("gain"):
        _gain(d, node, picked(d, group, verb="gain"))
        return
    count = (
        amount_in(d, node) if "copied" in node else times((group.bounds and group.bounds.exact) or number(1), d.factor)
    )
    once = d.nested()
    if len(group.names) == 1 and not group.known:
        model: Expr = Const(next(iter(group.names)), TEXT)
    elif "copied" in node:
        model = pick(d.but(factor=None), group)
    elif group.how in ("random", "some") and group.tests and not group.place and "rare" not in node:
        every = ops.CONTENTS(Read(d.words.rules.built_in.catalogue, (), ZONE))
        options = among(d, group.but(known=every))
        model = pick(once.but(factor=None), Group(CARD, group.node, group.how, known=options), verb="create")
    else:
        raise refusal(node["what"], "It is not clear which card is made.", "Name it, or say “a random” kind of card.")
    role = "discards" if node.words.lower().startswith("gain") else "field" if d.words.area("field") else "hand"
    place = place_of(d, to) if to else usual_place(d, role, d.actor, node)
    if place is None:
        raise refusal(node, f"“{node.words}” does not say where.", "Add a place, as in “in your hand”.")
    d.gloss(node, f"in the {place.area.name}" if place.area and not to else "")
    hand, made = usual_place(d, "hand", d.actor, node), d.variable(CARD)
    is_entering = hand is not None and place.area is d.words.area("field")  # it must move, for rules to hear it arrive
    zone = one_zone(d, to or node, hand if hand and is_entering else place, d.actor)
    with nullcontext((once, model)) if isinstance(model, Const) else once.each(model) as (inner, card):
        inner.emit(t.Command(d.span, "create", (card, zone), made))
        if is_entering and place.area and place.area.entered_by:
            send_home(inner, node, made, place)
        elif is_entering:
            inner.emit(t.Move(d.span, several(made), one_zone(d, to or node, place, d.actor)))
    repeatedly(d, count, once)
    if node.words.lower().startswith("shuffle"):
        d.emit(t.Command(d.span, "shuffle", (zone,)))
    if count == number(1) and not model.type.item:
        d.mention(made, "the new card", is_gone=place.area is not d.words.area("field"))


def _gain(d: Discourse, node: Node, cards: Expr) -> None:
    """Cards that are gained from a place are taken from it, and not made."""
    player = player_acting(d, node)
    if way := event_way(own_ways(d, "gain"), "card"):
        call_on_cards(d, node, way, cards, player)
    elif place := usual_place(d, "discards", player, node):
        d.gloss(node, "into the discards")
        d.emit(t.Move(d.span, several(cards), one_zone(d, node, place, player)))
    else:
        raise refusal(node, f"“{node.words}” does not say where the card goes.", "Use “put”, with a place.")
    d.handled(cards, "gain", is_gone=True)


@perform.means("forfeit")
def _forfeit(d: Discourse, node: Node) -> None:
    """To "lose a shield" is to go through the game event that takes some from their place."""
    group = group_of(d, node["what"])
    zones, count = group.home.zones if group.home else (), group.bounds.exact if group.bounds else None
    for way in (way for verb in d.words.verbs.values() for way in verb.ways if way.event.kind == "event"):
        moves = [step for step in t.mentioned(way.event.body) if isinstance(step, t.Move)]
        if count and way.amount and any(things_read(move.cards) & {*zones} for move in moves):
            d.gloss(node, f"by the game's rule for “{spaced(way.event.name)}”")
            call(d, node, way, {way.actor: player_acting(d, node), way.amount: count})
            return
    raise refusal(node, f"It is not clear how a player would “{node.words}”.", "Say where the card goes.")


@perform.means("repeat")
def _repeat(d: Discourse, node: Node) -> None:
    resolve = d.words.rules.built_in.resolve
    with d.each(objects(d, node)) as (inner, card):
        own = Read(d.words.rules.built_in.text, (card,), CARD_TEXT)
        copy = t.Invoke(d.span, resolve, (card, d.actor, Const("effect", TEXT), own))
        d.gloss(node, "its effect happens again, for you")
        inner.emit(t.If(d.span, ops.UNEQUAL(card, t.THIS) if d.is_card else t.TRUE, (copy,)))
