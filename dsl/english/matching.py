"""Fits a subject and a deed to the game events by which that deed happens."""

from __future__ import annotations

from dataclasses import replace

from .. import operations as ops
from .. import tree as t
from ..cardtext.constructs import Node
from ..ruleset import Counter, Event, Value
from ..tree import Expr, Read, number
from ..types import CARD, CARDS, PLAYER, ZONE, Type
from ..wording import spaced
from .discourse import Discourse, if_there, refusal
from .groups import Bounds, Group, Place, any_is, filtered, mapped
from .selection import holds, is_at, player_of
from .senses import Purpose, amount_of, bounds_of, group_of, place_of, ways_of
from .tallies import read, record
from .terms import Way

_OF_PLAYERS = ("players", "player", "whose")


def item_of_words(node: Node) -> Type:
    """Whether a noun phrase is about cards or players."""
    if node.means == "bound":
        kind: Type = node.value.type.item or node.value.type
        return kind
    return PLAYER if node.category in _OF_PLAYERS else CARD


def bound(node: Node, expr: Expr) -> Node:
    """Words that have been worked out already."""
    return node.remade(node.category, "bound", value=expr)


def subject_part(way: Way, deed: Node, item: Type) -> Expr | None:
    if "passive" in deed:
        is_undergone = way.event.kind == "event" and way.card is None  # by its one player, as healing is
        return way.card if item == CARD else way.whom or (way.actor if is_undergone else None)
    return way.actor if item == PLAYER else way.doer or (None if "what" in deed else way.card)


def part_for(way: Way, name: str, item: Type) -> Expr | None:
    """What plays the part of one of a deed's noun phrases."""
    by_type = {"whom": (way.card, way.whom), "by": (way.doer, way.actor)}
    by_type |= {"what": (way.card, None), "doer": (way.doer, None), "host": (way.host, None)}
    return by_type[name][item == PLAYER]


def noun_phrases(deed: Node) -> list[tuple[str, Node]]:
    return [(name, part) for name, part in deed.parts.items() if name in ("what", "whom", "doer", "host", "by")]


def fitting_ways(d: Discourse, subject: Node | Type | None, deed: Node, purpose: Purpose) -> list[Way]:
    def fits(way: Way) -> bool:
        parts = [
            part_for(way, name, item_of_words(part)) or (name == "what" and way.amount)
            for name, part in noun_phrases(deed)
        ]
        item = item_of_words(subject) if isinstance(subject, Node) else subject
        has_subject = item is None or subject_part(way, deed, item) is not None
        return has_subject and all(parts) and ("n" not in deed or way.amount is not None)

    found = [way for way in ways_of(d, deed, purpose) if fits(way)]
    if not found:
        words = f"{subject.words} {deed.words}" if isinstance(subject, Node) else deed.words
        raise refusal(deed, f"“{words}” is not something that happens in this game.", _how_else(d, deed, purpose))
    if deed.means == "verb" and [name for name, _ in noun_phrases(deed)] == ["what"] and len(found) == 1:
        d.gloss(deed["what"], _which_of_two(found[0]))
    return found


def _how_else(d: Discourse, deed: Node, purpose: Purpose) -> str:
    """Of "beat trumps", a game may know only the card that beats."""
    if deed.means == "verb" and "what" in deed and any(way.doer and not way.card for way in ways_of(d, deed, purpose)):
        return f"For the card that does it, write “{deed['v'].words} with {deed['what'].words}”."
    return "Say it in another way."


def _which_of_two(way: Way) -> str:
    """Where a move takes two cards and the sentence names one, the place that it comes from shows which."""
    sources = {
        each.var: each.pick.source for each in way.event.parameters if each.pick and each.var.type in (CARD, CARDS)
    }
    if len(sources) < 2 or not isinstance(way.card, t.Var) or way.card not in sources:
        return ""
    places = (
        each.subject for each in t.walk(sources[way.card]) if isinstance(each, Read) and each.type in (ZONE, CARDS)
    )
    return next((f"the one from the {spaced(place.origin.name)}" for place in places), "")


def matches(d: Discourse, way: Way, subject: Node | None, deed: Node, is_counted: bool = False) -> Expr:
    """Whether the game event is this deed. What takes part in it can then be spoken of."""
    d.memory.way, tests = way, [way.test]
    if isinstance(way.whom, t.Var) and d.is_card and "whom" not in deed and "passive" not in deed:
        d.mention(way.whom, "the one that it is done to", is_object=True)
    if subject is not None:
        part = subject_part(way, deed, item_of_words(subject))
        if part is None:
            raise refusal(deed, f"“{deed.words}” is not something that a player does in this game.")
        tests.append(takes_part(d, subject, part, is_counted))
        d.subject = part if not part.type.item else None
    return ops.all_of(*tests, *details(d, way, deed, is_counted))


def details(d: Discourse, way: Way, deed: Node, is_counted: bool = False) -> list[Expr]:
    """The tests of all that follows the verb."""
    tests = []
    for name, words in noun_phrases(deed):
        if part := part_for(way, name, item_of_words(words)):
            tests.append(takes_part(d, words, part, is_counted, is_object=True))
        elif not (group := group_of(d, words)).is_plain and not group.home:
            raise refusal(
                words, f"Which cards these are is not known when “{deed.words}” happens.", "Say just “a card”."
            )
    if "from" in deed.parts and deed.means != "move":
        if way.card is None or way.card.type.item:
            raise refusal(deed["from"], f"No one card comes from anywhere in “{deed.words}”.")
        tests.append(is_at(d, way.source or ops.ZONE_OF(way.card), place_of(d, deed["from"]), way.card))
    if "so_many" in deed and not (is_counted or bounds_of(d, deed["q"]).low == number(1)):
        raise refusal(deed, f"“{deed.words}” needs to say over how long.", "Add “each turn”.")
    if way.amount is not None and "so_many" not in deed:
        d.mention(way.amount, "as much as it was")
        if "q" in deed.parts or "n" in deed.parts:
            exactly = amount_of(d, deed["n"]) if "n" in deed.parts else None
            wanted = Bounds(exactly, exactly, deed) if exactly else bounds_of(d, deed["q"])
            tests.append(t.TRUE if is_counted else wanted.admits(way.amount))
    return tests


def takes_part(d: Discourse, words: Node, part: Expr, is_counted: bool = False, is_object: bool = False) -> Expr:
    group = group_of(d, words)
    if group.bounds and not is_counted and group.bounds.low != number(1) and group.how == "some":
        raise refusal(words, f"“{words.words}” needs to say over how long.", "Add “each turn”, or say “a” instead.")
    is_a_trigger = d.rule is not None and d.rule.kind in ("before", "after") and not part.type.item
    if group.bounds and group.bounds.high is None and is_a_trigger and not is_counted:
        raise refusal(words, f"“{words.words}” cannot be heard as one.", "Say “a”, and the rule holds for each.")
    if group.flags & {"opening", "following"} and not is_counted:
        raise refusal(words, f"“{words.words}” cannot be used here.", "Say “the first time … each turn”.")
    is_being_moved = d.memory.way is not None and d.memory.way.source is not None and part.type == CARD
    if is_being_moved and group.home and len(group.tests) == 1:  # a shield that has left is no longer a shield
        group = group.but(place=Place(group.home, group.owners), tests=(), owners=None)
    came_from, group = (group.place, group.but(place=None)) if is_being_moved else (None, group)
    if group.together and part.type.item:
        test = group.together(part)
    else:
        test = any_is(part, lambda each: holds(d, group, each)) if part.type.item else holds(d, group, part)
    if came_from and d.memory.way and d.memory.way.source:
        test = ops.all_of(test, is_at(d, d.memory.way.source, came_from, part))
    _mention(d, group, part, is_object)
    return test if isinstance(part, t.Var) or part.type.item else ops.all_of(ops.is_not_none(part), test)


def _mention(d: Discourse, group: Group, part: Expr, is_object: bool) -> None:
    if group.owners and group.owners.single is None and part.type == CARD:
        d.mention(ops.CONTROLLER(part), "the player whose card it is")
    if group.place and group.place.owners and group.place.owners.single is None and part.type == CARD:
        d.mention(player_of(ops.ZONE_OF(part)), "the player whose card it is")
    part = group.single if part.type.item and group.single else part
    if group.single is not d.you and group.single is not t.THIS:
        words = "the one that it is done to" if is_object and group.item == PLAYER else f"that {group.item.noun}"
        d.mention(part, words, group.kinds, is_object=is_object)


def times_done(
    d: Discourse, subject: Expr, deed: Node, period: Event | None, cards: Group | None = None, is_heard: bool = False
) -> Expr:
    """How often a player or a card has done something, counting only the `cards` that it was done to."""
    ways = fitting_ways(d, subject.type, deed, "trigger" if is_heard or deed.means != "verb" else "count")
    name = deed["v"].value.name + " with" * ("doers" in deed) if deed.means == "verb" else deed.means
    if any(name != "what" for name, _ in noun_phrases(deed)) or (subject.type == CARD and "what" in deed):
        raise refusal(deed, f"No count is kept of “{deed.words}”.", "Leave out to whom, or with what, it is done.")
    if subject.type == CARD:
        part = "doer" if ways[0].doer is subject_part(ways[0], deed, CARD) else "card"
        everyones = by_anyone(record(d, deed, ways, part, period, name))
        return ops.COUNT(filtered(everyones, lambda card: ops.EQUAL(card, subject)))
    if cards is None or not all(way.card for way in ways):
        return if_there(subject, read(record(d, deed, ways, "", period, name), subject))
    kinds, each = cards.but(place=None), t.Var("card", CARD, never_none=True)  # they have moved since
    test = holds(d, kinds, each)
    if set(t.free_variables(test)) <= {each} and all(way.card and way.card.type == CARD for way in ways):
        # To keep the cards themselves would make two copies differ, and so two moves out of one.
        fitting = [replace(w, test=ops.all_of(w.test, t.substitute(test, {each: w.card or each}))) for w in ways]
        return if_there(subject, read(record(d, deed, fitting, "", period, name), subject))
    done = read(record(d, deed, ways, "card", period, name), subject)
    return if_there(subject, ops.COUNT(filtered(done, lambda card: holds(d, kinds, card))))


def by_anyone(counter: Counter) -> Expr:
    return mapped(ops.SEATS(), lambda player: read(counter, player))


def reached(event: Event) -> list[t.Statement]:
    """The statements of a game event, and of all those that it calls."""
    events, found = [event], []
    for each in events:
        found += [node for node in t.mentioned((each.cost, each.body)) if isinstance(node, t.Statement)]
        events += dict.fromkeys(s.event for s in found if isinstance(s, t.Invoke) and s.event not in events)
    return found


def counters_written(statements: list[t.Statement]) -> set[object]:
    targets = [each.target for each in statements if isinstance(each, t.Assign)]
    targets += [each.args[1] for each in statements if isinstance(each, t.Command) and each.word == "pay"]
    return {each.subject for each in targets if isinstance(each, Read)}


def things_read(expr: Expr) -> set[object]:
    """The zones, counters and values that an expression reads, and those that these read in turn."""
    code, found = [expr], set[object]()
    for node in (node for each in code for node in t.walk(each)):
        if isinstance(node, Read) and node.subject not in found:
            found.add(node.subject)
            code += [node.subject.body] if isinstance(node.subject, Value) else []
    return found
