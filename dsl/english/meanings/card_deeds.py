"""What effects do with cards: draw, discard, destroy, move, show and make them."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...tree import Const, Expr, Read, Var, number
from ...types import CARD, CARD_TEXT, CARDS, NUMBER, PLAYER, TEXT, ZONE
from ..calls import amount_in, call, call_on_cards, event_way, repeatedly, send_home
from ..discourse import Discourse, refusal
from ..groups import Bounds, Group, Place, mapped, several, times
from ..selection import among, contents, named, one_zone, pick, usual_place
from ..senses import amount_of, group_of, perform, place_of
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
    if whole is not None and group.how != "all" and d.expects("the_rest"):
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


def _from_the_top(d: Discourse, node: Node, count: Expr, role: str, destination: str) -> None:
    player, ways = player_acting(d, node), own_ways(d, role)
    deck = usual_place(d, "deck", player, node)
    top = ops.TOP_FEW(contents(d, deck), count) if deck else None
    if deck and (role == "mill" or d.scope.in_cost):
        d.need(ops.AT_LEAST(ops.COUNT(contents(d, deck)), count))
    if top and d.expects("it", "handled", "that_many", "some_of"):
        cards = d.let(node, ops.FIRST(top) if count == number(1) else top)
        d.mention(
            cards, f"the card{'s' * (count != number(1))} {'drawn' if role == 'draw' else 'milled'}", is_gone=True
        )
        d.handled(cards, role)
    if way := event_way(ways, "amount"):
        call(d, node, way, {way.actor: player, way.amount: count})
    elif (way := event_way(ways, "actor")) and way.card is None:
        call(once := d.nested(), node, way, {way.actor: player})
        repeatedly(d, count, once)
    elif top and (place := usual_place(d, destination, player, node)):
        d.emit(t.Move(d.span, top, one_zone(d, node, place, player)))
    else:
        raise refusal(node, f"This game has nowhere to “{node.words}” from.")


@perform.means("draw")
def _draw(d: Discourse, node: Node) -> None:
    if "passive" in node:
        raise refusal(node, "A card is drawn only from the top of a deck.", "Say who draws.")
    _from_the_top(d, node, how_many(d, node), "draw", "hand")


@perform.means("deal")
def _deal(d: Discourse, node: Node) -> None:
    count = how_many(d, node)
    with d.each(pick(d, group_of(d, node["whom"]))) as (inner, player):
        _from_the_top(inner.but(subject=player), node, count, "draw", "hand")


@perform.means("mill")
def _mill(d: Discourse, node: Node) -> None:
    _from_the_top(d, node, how_many(d, node), "mill", "discards")


def hand_of(d: Discourse, node: Node, player: Expr) -> Place:
    hand = usual_place(d, "hand", player, node)
    if hand is None:
        raise refusal(node, "Players have no hand in this game.")
    return hand


@perform.means("draw_up")
def _draw_up(d: Discourse, node: Node) -> None:
    held = ops.COUNT(contents(d, hand_of(d, node, player_acting(d, node))))
    lacking, inner = d.let(node, ops.SUBTRACT(amount_of(d, node["n"]), held)), d.nested()
    _from_the_top(inner, node, lacking, "draw", "hand")
    d.when(ops.GREATER(lacking, number(0)), inner)


@perform.means("discard")
def _discard(d: Discourse, node: Node) -> None:
    player = d.actor if "passive" in node else player_acting(d, node)
    if "passive" in node:
        discard_cards(d, node, objects(d, node))
    elif "picked" in node:
        hand = hand_of(d, node, named(d, group_of(d, node["whom"])))
        discard_cards(d, node, objects(d, node, hand, "discard"))
    elif "what" not in node:
        discard_some(d, node, how_many(d, node))
    elif (group := group_of(d.but(factor=None), node["what"])).is_plain and group.how == "all" and d.factor:
        discard_some(d, node, d.factor)
    elif group.is_plain and group.how == "some" and group.bounds and group.bounds.exact and not d.scope.in_cost:
        discard_some(d, node, times(group.bounds.exact, d.factor))
    else:
        discard_cards(d, node, picked(d, group, hand_of(d, node, player), "discard"))


def discard_some(d: Discourse, node: Node, count: Expr) -> None:
    """The player picks which, through the game's own event if that does the asking."""
    hand, way = hand_of(d, node, d.actor), event_way(own_ways(d, "discard"), "amount")
    if way and way.card is None and not d.expects("it", "handled", "that_many"):
        d.need(ops.AT_LEAST(ops.COUNT(contents(d, hand)), count))
        call(d, node, way, {way.actor: d.actor, way.amount: count})
        return
    some = Group(CARD, node.get("what") or node, "some", bounds=Bounds(count, count, node))
    discard_cards(d, node, picked(d.but(factor=None), some, hand, "discard"))


def discard_cards(d: Discourse, node: Node, cards: Expr) -> None:
    _dispose(d, node, cards, "discard", "discards")


def _dispose(d: Discourse, node: Node, cards: Expr, role: str, destination: str) -> None:
    if way := event_way(own_ways(d, role), "card"):
        call_on_cards(d, node, way, cards, None if role == "discard" else d.actor)
    elif area := d.words.area(destination):
        send_home(d, node, cards, Place(area))
    else:
        raise refusal(node, f"This game has no place for the cards that players {role}.")
    d.handled(cards, role, is_gone=True)


@perform.means("discard_down")
def _discard_down(d: Discourse, node: Node) -> None:
    discard_down_to(d, node, amount_of(d, node["n"]))


def discard_down_to(d: Discourse, node: Node, most: Expr) -> None:
    held = ops.COUNT(contents(d, hand_of(d, node, player_acting(d, node))))
    excess, inner = d.let(node, ops.SUBTRACT(held, most)), d.nested()
    discard_some(inner, node, excess)
    d.when(ops.GREATER(excess, number(0)), inner)


@perform.means("destroy", "banish")
def _destroy(d: Discourse, node: Node) -> None:
    usual = usual_place(d, "field", d.actor, node) if "own" in node else None
    cards = objects(d.but(is_about_play=node.means == "destroy"), node, usual, "sacrifice" if usual else node.means)
    if cards is t.THIS and (field := d.words.area("field")) and node.means == "destroy":
        d.need(ops.IN(cards, contents(d, Place(field))))
    _dispose(d, node, cards, node.means, "discards" if node.means == "destroy" else "exile")
    d.handled(cards, "sacrifice" if usual else node.means)


@perform.means("move")
def _move(d: Discourse, node: Node) -> None:
    if "anew" in node:
        node = node.remade("deed", "move", "shuffled", what=node["what"], z=node.remade("zone", "place", p=node["p"]))
    to = node.get("to") or node.get("z")
    if to is None or "from" in node.parts:
        raise refusal(node, f"“{node.words}” does not say where the card goes.", "Use “put” or “return”.")
    group = None if "passive" in node else group_of(d, node["what"])
    if (
        group
        and group.names
        and group.how == "some"
        and not group.place
        and node.words.lower().startswith(("add", "put", "shuffle"))
    ):
        _create(d, node)
        return
    cards = picked(d, group, _usual_source(d, node, group, to)) if group else objects(d, node)
    _put_in_order(d, node, cards, to, group)
    if "rest" in node.parts:
        _put_in_order(d, node, objects(d, node, name="rest"), node["elsewhere"], None)


def _put_in_order(d: Discourse, node: Node, cards: Expr, to: Node, group: Group | None) -> None:
    if "ordered" not in to or not cards.type.item:
        _put(d, node, cards, to, group)
        return
    d.gloss(to, "you pick them one by one")
    left, card, inner = d.variable(CARDS), Var("card", CARD), d.nested()
    inner.emit(t.Choose(d.span, d.actor, t.Pick(card, left, d.span), False, "put"))
    _put(inner, node, card, to, group)
    inner.emit(t.Assign(d.span, left, ops.WITHOUT(left, several(card))))
    d.emit(t.Assign(d.span, left, cards), t.While(d.span, ops.GREATER(ops.COUNT(left), number(0)), inner.statements))


def _usual_source(d: Discourse, node: Node, group: Group, to: Node) -> Place | None:
    """Just "a card" comes from those that have been shown, or else from the hand. So does one that enters play."""
    area = next((each.value for each in to.walk() if each.category == "place"), d.words.area("deck"))
    if d.memory.shown is not None and group.how == "some":
        return Place(None, shown=d.memory.shown)
    is_from_hand = area is d.words.area("field") or ("card" in group.flags and area is not d.words.area("hand"))
    return usual_place(d, "hand", d.actor, node) if is_from_hand and group.how in ("some", "random") else None


def _put(d: Discourse, node: Node, cards: Expr, to: Node, group: Group | None) -> None:
    is_owners = any(each.means == "holder" and "owner" in each for each in to.walk())
    place = Place(next(each.value for each in to.walk() if each.category == "place")) if is_owners else place_of(d, to)
    if place.shown:
        raise refusal(to, f"It is not clear where “{to.words}” is.", "Name the place.")
    source = group.place.owners if group and group.place else None
    stays_own = source and place.owners and source.single is not None and source.single is place.owners.single
    is_on_the_field = place.area is d.words.area("field")
    if place.zone or (place.owners and not (stays_own and place.area and place.area.entered_by)) or is_on_the_field:
        d.emit(t.Move(d.span, several(cards), one_zone(d, to, place, d.actor), "bottom" in to))
    else:
        d.gloss(to, "its owner's" * bool(not is_owners and not place.owners and place.area and place.area.zones[0].per))
        cards = d.let(node, cards) if "shuffled" in node else cards
        send_home(d, to, cards, place, "bottom" in to)
    if "shuffled" in node and (place.owners or place.zone):
        d.emit(t.Command(d.span, "shuffle", (one_zone(d, to, place, d.actor),)))
    elif "shuffled" in node:
        with d.each(ops.DISTINCT(mapped(several(cards), ops.ZONE_OF))) as (inner, zone):
            inner.emit(t.Command(d.span, "shuffle", (zone,)))
    d.handled(cards, node.words.split()[0].lower().removesuffix("s"), is_gone=not is_on_the_field)


@perform.means("give")
def _give(d: Discourse, node: Node) -> None:
    give(d, node, objects(d, node, hand_of(d, node, player_acting(d, node)), passing_verb(node)))


def passing_verb(node: Node) -> str:
    return "pass" if node.words.lower().startswith("pass") else "give"


def give(d: Discourse, node: Node, cards: Expr) -> None:
    beside = ops.NEXT(d.actor) if "left" in node else ops.LAST(ops.ORDER_FROM(d.actor))
    whom = pick(d, group_of(d, node["whom"])) if "whom" in node else beside
    if whom.type.item:
        raise refusal(node["whom"], "A card can be given to only one player.")
    with d.each(whom) as (inner, player):
        inner.emit(t.Move(d.span, several(cards), one_zone(d, node, hand_of(d, node, player), player)))


@perform.means("take")
def _take(d: Discourse, node: Node) -> None:
    hand, group = hand_of(d, node, player_acting(d, node)), group_of(d, node["what"])
    if "whom" not in node and not (group.known or group.place or group.owners or d.memory.shown):
        raise refusal(node, f"“{node.words}” does not say from where.", "Add “from” and a place or a player.")
    with d.each(pick(d, group_of(d, node["whom"])) if "whom" in node else d.actor) as (inner, victim):
        shown = Place(None, shown=d.memory.shown) if d.memory.shown else None
        source = hand_of(d, node, victim) if "whom" in node else shown
        if "whom" in node and group.how == "some" and d.memory.shown is None:
            group = group.but(how="random") if group.is_plain else group
        cards = picked(inner, group, source, "take")
        inner.emit(t.Move(d.span, several(cards), one_zone(d, node, hand, d.actor)))
        d.handled(cards, "take", is_gone=True)


@perform.means("swap")
def _swap(d: Discourse, node: Node) -> None:
    whom = pick(d, group_of(d, node["whom"]))
    if whom.type.item:
        raise refusal(node["whom"], "Hands can be swapped with only one player.")
    with d.each(whom) as (inner, other):
        mine, theirs = (one_zone(d, node, hand_of(d, node, each), each) for each in (player_acting(d, node), other))
        kept = inner.let(node, ops.CONTENTS(mine))
        inner.emit(t.Move(d.span, ops.CONTENTS(theirs), mine), t.Move(d.span, kept, theirs))


@perform.means("control")
def _control(d: Discourse, node: Node) -> None:
    field, player = d.words.area("field"), player_acting(d, node)
    assert field
    with d.each(objects(d.but(is_about_play=True), node)) as (inner, card):
        if not any(zone.per for zone in field.zones):
            inner.emit(t.Assign(d.span, ops.CONTROLLER(card), player))
        for zone in (zone for zone in field.zones if zone.per and zone.per[0].name == "player"):
            indices = (ops.ZONE_INDEX(ops.ZONE_OF(card), type=each.type, about=each.name) for each in zone.per[1:])
            move = t.Move(d.span, several(card), Read(zone, (player, *indices), ZONE))
            inner.emit(t.If(d.span, ops.ZONE_IN(ops.ZONE_OF(card), about=zone), (move,)))


@perform.means("shuffle")
def _shuffle(d: Discourse, node: Node) -> None:
    place = place_of(d, node["z"]) if "z" in node and node["z"].means != "there" else Place(d.words.area("deck"))
    d.emit(t.Command(d.span, "shuffle", (one_zone(d, node, place, player_acting(d, node)),)))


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
def _create(d: Discourse, node: Node) -> None:
    group, to = group_of(d, node["what"]), node.get("to") or node.get("z")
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
    zone, made = one_zone(d, to or node, place, d.actor), d.variable(CARD)
    if isinstance(model, Const):
        once.emit(t.Command(d.span, "create", (model, zone), made))
    else:
        with once.each(model) as (inner, card):
            inner.emit(t.Command(d.span, "create", (card, zone), made))
    repeatedly(d, count, once)
    if node.words.lower().startswith("shuffle"):
        d.emit(t.Command(d.span, "shuffle", (zone,)))
    if count == number(1) and not model.type.item:
        d.mention(made, "the new card", is_gone=place.area is not d.words.area("field"))


@perform.means("repeat")
def _repeat(d: Discourse, node: Node) -> None:
    resolve = d.words.rules.built_in.resolve
    with d.each(objects(d, node)) as (inner, card):
        own = Read(d.words.rules.built_in.text, (card,), CARD_TEXT)
        copy = t.Invoke(d.span, resolve, (card, d.actor, Const("effect", TEXT), own))
        d.gloss(node, "its effect happens again, for you")
        inner.emit(t.If(d.span, ops.UNEQUAL(card, t.THIS) if d.is_card else t.TRUE, (copy,)))
