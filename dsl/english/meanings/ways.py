"""The game events by which each deed happens, for triggers, restrictions and counts."""

from __future__ import annotations

from dataclasses import replace

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Counter, Event, Parameter
from ...tree import Const, Expr, Var, number
from ...types import CARD, PLAYER, TEXT
from ..announcements import gain_and_loss
from ..discourse import Discourse, blank, refusal
from ..groups import Place, several
from ..matching import counters_written, reached
from ..selection import contents, is_at, player_of, usual_place
from ..senses import Purpose, group_of, place_of, ways_of
from ..tallies import new_origin, outside_setup, turn_of
from ..terms import Stat, Verb, Way, during, pending, way_of


@ways_of.means("verb")
def _verb(d: Discourse, node: Node, purpose: Purpose) -> list[Way]:
    verb: Verb = node["v"].value
    ways = verb.finished if "finished" in node else verb.heard if purpose == "trigger" and verb.heard else verb.ways
    if "passive" in node and "host" not in node and verb is not d.words.verb("play"):  # a monster is equipped too
        ways = [*ways, *(replace(way, card=way.host) for way in ways if isinstance(way.host, Var))]
    if node.mentions("combination") and verb is d.words.verb("play"):
        ways = combining_ways(d)
    if "doers" in node:  # they are counted as its object would be
        ways = [replace(way, card=way.doer or way.card, doer=None) for way in ways]
    if "s" in node:
        ways = changing(ways, node["s"].value)
    if purpose == "rule":  # what several cards do together is not forbidden or allowed to one of them
        ways = [replace(way, doer=None) if isinstance(way.doer, t.Read) and way.doer.type.item else way for way in ways]
    if purpose == "trigger" and node.parts.keys() == {"v"} and ways and all(map(_takes_cards_unseen, ways)):
        taken = _moving(d, None, None)
        is_by_it = ops.any_of(*(ops.IS(ops.PARENT(pending(taken.event)), about=way.event) for way in ways))
        return [*(_with_an_actor(d, way) for way in ways), replace(taken, actor=None, test=is_by_it)]
    return [_with_an_actor(d, way) for way in ways]


def combining_ways(d: Discourse) -> list[Way]:
    """The move that takes several cards at once: the attack if it does, or else the first."""
    actions = sorted((each for each in d.words.rules.events if each.kind == "action"), key=lambda e: e.name != "attack")
    moves = (replace(way, card=way.card or way.doer, doer=None) for way in map(way_of, actions))
    return [way for way in moves if way.card and way.card.type.item][:1]


def _takes_cards_unseen(way: Way) -> bool:
    """As "break two shields" does. Each card that it moves is then "broken"."""
    moves_cards = any(isinstance(each, t.Move) for each in t.mentioned(way.event.body))
    return way.event.kind == "event" and way.amount is not None and not (way.card or way.doer) and moves_cards


def changing(ways: list[Way], stat: Stat) -> list[Way]:
    return [way for way in ways if stat.counter in counters_written(reached(way.event))]


def _with_an_actor(d: Discourse, way: Way) -> Way:
    """What no player is said to do is done by the one whose card is taking effect, or else whose turn it is."""
    if way.actor is not None or way.whom is not None:
        return way
    if way.doer is not None and way.doer.type == CARD:
        return replace(way, actor=ops.CONTROLLER(way.doer))
    resolve = d.words.rules.built_in.resolve
    return replace(way, actor=ops.IF(during(resolve), argument(resolve, resolve.variables[1]), ops.ACTIVE()))


def argument(event: Event, var: Var) -> Expr:
    """Of a game event that is under way. Otherwise it is nothing."""
    given = ops.ARGUMENT(pending(event), Const(None, var.type), type=var.type, about=var.name)
    return ops.IF(during(event), given, blank(var.type), type=var.type)


def own_ways(d: Discourse, role: str) -> list[Way]:
    verb = d.words.verb(role)
    return verb.ways if verb else []


def _moving(d: Discourse, source: Place | None, destination: Place | None) -> Way:
    move = d.words.rules.built_in.move
    card, came_from, goes_to = move.variables
    tests = [is_at(d, zone, place, card) for zone, place in ((came_from, source), (goes_to, destination)) if place]
    if bool(source) != bool(destination):  # moving within a place is neither entering it nor leaving it
        within = source or destination
        assert within
        tests += (
            [ops.negated(is_at(d, goes_to if source else came_from, Place(within.area), card))] if within.area else []
        )
    return Way(move, ops.all_of(*tests, outside_setup(d)), ops.CONTROLLER(card), card=card, source=came_from)


def _between(d: Discourse, source: str, destination: str, role: str) -> list[Way]:
    """Each card that goes from one usual place to another, by the game's event for that if it has one."""
    areas = d.words.area(source), d.words.area(destination)
    if not all(areas):
        return []
    way, events = (
        _moving(d, *map(Place, areas)),
        [each.event for each in own_ways(d, role) if each.event.kind == "event"],
    )
    if events and role != "discard":
        way.test = ops.all_of(way.test, ops.any_of(*map(during, events)))
    elif role == "discard":  # a card that is played is not discarded
        plays = [(each.event, each.card) for each in own_ways(d, "play") if isinstance(each.card, Var)]
        is_played = (ops.IN(way.event.variables[0], several(argument(*each))) for each in plays)
        way.test = ops.all_of(way.test, ops.negated(ops.any_of(*is_played)))
    if role == "draw":
        way.actor = player_of(way.event.variables[2])
    return [way]


@ways_of.means("draw", "mill")
def _draw(d: Discourse, node: Node, purpose: Purpose) -> list[Way]:
    own = [replace(way, test=ops.all_of(way.test, outside_setup(d))) for way in own_ways(d, node.means)]
    cards = _between(d, "deck", "hand" if node.means == "draw" else "discards", node.means)
    if "empty" in node:
        return [replace(way, test=ops.all_of(way.test, _has_no_deck(d, node, way))) for way in own if way.actor]
    if purpose == "trigger" or "passive" in node:
        return cards or own
    return own if any(way.event.kind == "event" for way in own) else own + cards


def _has_no_deck(d: Discourse, node: Node, way: Way) -> Expr:
    deck = usual_place(d, "deck", way.actor, node)
    return ops.EQUAL(ops.COUNT(contents(d, deck)), number(0)) if deck else t.FALSE


@ways_of.means("discard")
def _discard(d: Discourse, node: Node, purpose: Purpose) -> list[Way]:
    own = [replace(way, actor=way.actor or ops.CONTROLLER(way.card)) for way in own_ways(d, "discard") if way.card]
    if any(way.event.kind == "event" for way in own):
        return own
    return own * (purpose == "rule") + _between(d, "hand", "discards", "discard")


@ways_of.means("destroy", "banish")
def _destroy(d: Discourse, node: Node, purpose: Purpose) -> list[Way]:
    own, is_destroyed = own_ways(d, node.means), node.means == "destroy"
    is_seen_leaving = purpose == "trigger" and d.is_card and "passive" in node and "by" not in node
    if is_destroyed and all(any(isinstance(each, t.Move) for each in reached(way.event)) for way in own):
        leaving = _between(d, "field", "discards", "destroy") if is_seen_leaving or not own else []
        own = [replace(way, actor=None, is_from_play=True) for way in leaving] or own  # so it still has its counters
    elif not own:
        own = [replace(_moving(d, None, Place(d.words.area("exile"))), actor=None)]
    return [_with_an_actor(d, way) for way in own]


@ways_of.means("move")
def _move(d: Discourse, node: Node, purpose: Purpose) -> list[Way]:
    field, to = Place(d.words.area("field")), node.get("to") or node.get("z")
    source = place_of(d, node["from"]) if "from" in node.parts else field if "leaving" in node else None
    if "rest" in node or (source is field and not field.area):
        return []
    way = _moving(d, source, place_of(d, to) if to else field if "arriving" in node else None)
    return [replace(way, is_from_play=source is not None and source.area is field.area)]


@ways_of.means("take")
def _take(d: Discourse, node: Node, purpose: Purpose) -> list[Way]:
    winnings = d.words.area("winnings")
    if winnings is None or "whom" in node or purpose != "trigger":
        return []
    way = _moving(d, None, Place(winnings))
    return [replace(way, actor=player_of(way.event.variables[2]))]


@ways_of.means("forfeit")
def _forfeit(d: Discourse, node: Node, purpose: Purpose) -> list[Way]:
    home = group_of(d, node["what"]).home
    way = _moving(d, Place(home), None) if home else None
    return [replace(way, actor=player_of(way.source), card=None, amount=number(1))] if way and way.source else []


@ways_of.means("damage")
def _damage(d: Discourse, node: Node, purpose: Purpose) -> list[Way]:
    return [_with_its_source(d, way) for way in damage_ways(d) if way.amount is not None]


def damage_ways(d: Discourse) -> list[Way]:
    """In these, a lone player or card is the one that suffers."""
    return [
        replace(way, actor=way.actor if way.whom else None, whom=way.whom or (None if way.card else way.actor))
        for way in (*own_ways(d, "damage"), *_damage_to_cards(d))
    ]


def _damage_to_cards(d: Discourse) -> list[Way]:
    """By an event with a name such as `damage_creature`."""
    own = own_ways(d, "damage")
    named = (verb for name, verb in d.words.verbs.items() if name.startswith("damage ") and verb.ways is not own)
    return [way for verb in named for way in verb.ways if way.card and not any(each.card for each in own)]


def _with_its_source(d: Discourse, way: Way) -> Way:
    """Damage comes from the card that is taking effect, or else from the one that is attacking."""
    assert way.amount
    dealing = [
        each for verb in d.words.verbs.values() for each in verb.ways if each.doer and each.event is not way.event
    ]
    dealing = [
        each for each in dealing if any(isinstance(s, t.Invoke) and s.event is way.event for s in reached(each.event))
    ]
    resolve = way_of(d.words.rules.built_in.resolve, subject="card")
    doer: Expr = Const(None, CARD)
    actor: Expr = ops.ACTIVE()
    for each in (*dealing, resolve):
        if isinstance(each.doer, Var) and each.doer.type == CARD:
            doer = ops.IF(during(each.event), argument(each.event, each.doer), doer, type=CARD)
        if isinstance(each.actor, Var):
            actor = ops.IF(during(each.event), argument(each.event, each.actor), actor)
    is_some = ops.GREATER(way.amount, number(0))
    return replace(way, test=ops.all_of(way.test, is_some), doer=way.doer or doer, actor=way.actor or actor)


@ways_of.means("gain")
def _gain(d: Discourse, node: Node, purpose: Purpose) -> list[Way]:
    stat: Stat = node["s"].value
    ways = [way for way in counter_ways(d, stat, "loss" in node) if way.amount is not None]
    if ways:
        compare = ops.LESS if "loss" in node and ways[0] in counter_ways(d, stat, False) else ops.GREATER
        return [replace(way, test=ops.all_of(way.test, compare(way.amount or t.NOTHING, number(0)))) for way in ways]
    if stat.counter is None:
        raise refusal(node["s"], f"“{node['s'].words}” is worked out, and not gained or lost.")
    event = gain_and_loss(d, stat.counter)["loss" in node]
    return [replace(way_of(event), test=outside_setup(d))]


def counter_ways(d: Discourse, stat: Stat, is_loss: bool) -> list[Way]:
    """The game's events for gaining or losing a counter: those that `words` names, or one such as `gain_life`."""
    verb = "lose" if is_loss else "gain"
    named = (d.words.verbs.get(name) for name in (verb, f"{verb} {stat.name}"))
    ways = changing([way for each in named if each for way in each.ways if way.event.kind == "event"], stat)
    if is_loss:  # an event that serves for both is given a negative amount
        gains = {way.event: way for way in counter_ways(d, stat, False)}
        return [gains.get(way.event, way) for way in ways]
    return ways


@ways_of.means("mark")
def _mark(d: Discourse, node: Node, purpose: Purpose) -> list[Way]:
    """To become poisoned is to go through an event that changes what "poisoned" reads, and raises it."""
    kind = node["state"].value
    reads: set[object] = {
        each.subject for each in t.walk(kind.test(Var("each", kind.item))) if isinstance(each, t.Read)
    }
    ways = dict.fromkeys(way for verb in d.words.verbs.values() for way in verb.ways if way.event.kind == "event")
    return list({way.event: way for way in ways if any(_raises(each, reads) for each in way.event.body)}.values())


def _raises(statement: t.Statement, counters: set[object]) -> bool:
    if not (isinstance(statement, t.Assign) and isinstance(statement.target, t.Read)):
        return False
    is_raised = statement.value == t.TRUE or any(ops.operation_of(each) is ops.ADD for each in t.walk(statement.value))
    return is_raised and statement.target.subject in counters


@ways_of.means("pay")
def _pay(d: Discourse, node: Node, purpose: Purpose) -> list[Way]:
    pay, counter = d.words.rules.built_in.pay, node["s"].value.counter
    amount, name, player, _, _ = pay.variables
    is_of_it = ops.EQUAL(name, Const(counter.origin.name, TEXT)) if isinstance(counter, Counter) else None
    return [Way(pay, ops.all_of(is_of_it, ops.is_not_none(player)), player, amount=amount)] if is_of_it else []


@ways_of.means("extra_turn")
def _extra_turn(d: Discourse, node: Node, purpose: Purpose) -> list[Way]:
    return [way_of(extra_turn(d, node))]


def extra_turn(d: Discourse, node: Node) -> Event:
    """A game event of its own, so that a rule can limit it."""

    def make() -> Event:
        player = Var("player", PLAYER, never_none=True)
        event = Event(new_origin(d, "extra turn"), "event", (Parameter(player),))
        event.log, event.body = (player, " takes an extra turn"), (t.Invoke(d.span, turn_of(d, node), (player,)),)
        d.words.rules.events.append(event)
        return event

    return d.amendments.once("extra turn", make)
