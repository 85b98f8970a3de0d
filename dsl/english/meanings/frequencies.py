"""Limits on how often a deed is done, and permissions to do it more often."""

from __future__ import annotations

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Counter, Event, Parameter, Value
from ...tree import Expr, Read, Var, number
from ...types import CARD, NUMBER, Type
from ..discourse import Discourse, refusal
from ..drafts import Head, adjust, lift, new_rule, rule_of
from ..groups import Bounds, Group, mapped, plus, several
from ..matching import fitting_ways, item_of_words, subject_part, takes_part, times_done
from ..senses import amount_of, bounds_of, give_property, group_of
from ..tallies import add, keep_count, new_counter, new_origin, read, turn_of
from ..terms import Way
from ..usual_limits import limit_tag, limits_on, restrictions_on, rules_called
from .restrictions import deed_head, forbid
from .times import period_of


@give_property.means("how_often")
def _limited(d: Discourse, node: Node, subject: Node) -> None:
    deed, is_in_all = node["d"], False
    if "q" in subject and deed.parts.keys() == {"v"} and "passive" not in deed and item_of_words(subject) == CARD:
        deed = deed.remade("deed", "verb", v=deed["v"], doer=subject)  # "Only one Ally may attack each turn"
        subject = subject.remade("players", "people", "every")
    if deed.parts.keys() == {"v", "doer"}:
        deed = deed.remade("deed", "verb", "doers", v=deed["v"], what=deed["doer"])
    if "passive" in deed and "q" in subject:  # "Only one Spell may be cast each turn"
        is_in_all = "by" not in deed
        d.gloss(deed, "by all the players together" * is_in_all)
        active = deed.remade("deed", deed.means, what=subject, **{"v": deed["v"]} if "v" in deed else {})
        node = node.remade("property", node.means, *node.flags, **node.parts | {"d": active})
        deed, subject = active, deed.get("by") or subject.remade("players", "people", "every")
    cards, bounds, is_extra = _how_often(d, node, deed)
    ways = fitting_ways(d, subject, deed, "trigger" if deed.means != "verb" else "rule")
    period = period_of(d, node["per"]) if "per" in node else turn_of(d, node)
    is_at_most = bounds.node.means in ("at_most", "fewer_than") and "upto" not in bounds.node
    is_a_cap = "positive" not in node or is_at_most or bool((node.flags | bounds.node.flags) & {"only", "capped"})
    if not is_a_cap and any(way.event.kind != "action" for way in ways):
        raise refusal(deed, f"“{deed.words}” is not a move of this game, to be allowed more often.")
    limits = {way.event: limits_on(d, deed["v"].value if "v" in deed else None, way.event) for way in ways}
    is_general = cards is None or cards.is_plain

    def so_far(inside: Discourse) -> Expr:
        assert inside.subject
        kinds = cards and group_of(inside, deed["what"]).but(how="all", bounds=None)
        if is_in_all:
            return ops.SUM(mapped(ops.SEATS(), lambda player: times_done(inside, player, deed, period, kinds)))
        return times_done(inside, inside.subject, deed, period, kinds)

    def has_room(inside: Discourse) -> Expr:
        assert inside.subject
        more = Read(_bonus(d, ways, inside.subject.type), (inside.subject,), NUMBER) if is_general else number(0)
        return ops.LESS(so_far(inside), ops.ADD(most, more)) if most else t.TRUE

    def head(way: Way, test: Head) -> Head:
        return deed_head(way, subject, deed, test, is_counted=True)

    if is_extra and (any(limits.values()) or not is_general or bounds.high is None):
        _extra(d, node, subject, ways, bounds, period)
        return
    most = number(1) if is_extra else most_allowed(bounds, "positive" in node)
    for way in ways if not is_a_cap else ():
        _repeat_a_lone_move(d, way, head(way, has_room), ways)
    if is_extra:
        bonus = _bonus(d, ways, item_of_words(subject))
        owner, more = bonus.parameters[0].var, bounds.high or t.NOTHING
        adjust(d, node, bonus, "add", lambda inside: takes_part(inside, subject, owner), lambda _: more)
        return
    for way in ways:
        if not is_a_cap:
            is_again = head(way, lambda inside: ops.all_of(ops.GREATER(so_far(inside), number(0)), has_room(inside)))
            with new_rule(d, "allow", way.event, is_again) as inside:
                lift(inside, *limits[way.event], limit_tag(way.event))
        if most and (is_a_cap or (not d.is_card and (is_general or not any(limits.values())))):
            forbid(d, node, ways, way, head(way, lambda inside: ops.negated(has_room(inside))), limit_tag(way.event))
    names = [name for each in limits.values() for name in each if not is_a_cap]
    d.gloss(node, f"despite {rules_called(names)}" if names else "")


def _bonus(d: Discourse, ways: list[Way], item: Type) -> Value:
    """What "an additional" adds to each limit that a sentence sets."""

    def make() -> Value:
        owner = Parameter(Var(item.kind, item, never_none=True))
        d.words.rules.values.append(value := Value(new_origin(d, "additional moves"), (owner,), NUMBER, number(0)))
        return value

    return d.amendments.once(("bonus", item, *(way.event for way in ways)), make)


def _how_often(d: Discourse, node: Node, deed: Node) -> tuple[Group | None, Bounds, bool]:
    """The cards that are counted, the number, and whether that is on top of the usual."""
    counting = next((deed[name] for name in ("what", "q", "n") if name in deed.parts), None)
    cards = group_of(d, counting) if counting and "what" in deed else None
    if "q" in node:
        return cards, bounds_of(d, node["q"]), "more" in node["q"]
    if cards and (cards.bounds or "another" in cards.flags):
        return cards, cards.bounds or Bounds(number(1), number(1), cards.node), bool(cards.flags & {"more", "another"})
    if counting and (deed.means == "extra_turn" or "so_many" in deed):
        amount = amount_of(d, counting) if "n" in deed.parts else None
        return None, Bounds(amount, amount, deed) if amount else bounds_of(d, counting), "more" in deed
    help = "Count what is done, as in “at most twice each turn” or “at most two cards each turn”."
    raise refusal(node, f"“{node.words}” sets no limit that can be counted.", help)


def most_allowed(bounds: Bounds, is_permitted: bool) -> Expr | None:
    """Given the numbers that a sentence permits, or those that it forbids. None is no limit."""
    if not is_permitted:
        if bounds.low is None:
            raise refusal(bounds.node, f"“{bounds.node.words}” is no limit.", "Say “more than”.")
        return plus(bounds.low, -1)
    if bounds.high is None and bounds.low != number(0):
        raise refusal(bounds.node, f"“{bounds.node.words}” is no limit.", "Say “up to”.")
    return bounds.high


def _repeat_a_lone_move(d: Discourse, way: Way, is_allowed: Head, ways: list[Way]) -> None:
    """A phase that offers one move and then ends would give no chance of a second."""
    offering = (each.schedule for each in d.words.rules.events if way.event in (each.ends_with or each.actions))
    if all(schedule.until and not schedule.each for schedule in offering):
        return
    player, again = way.event.variables[0], tuple(each.event for each in ways)
    is_open = ops.any_of(*(ops.CAN(player, about=t.Question(each, None)) for each in again))
    with new_rule(d, "after", way.event, is_allowed) as inside:
        rule_of(inside).body += (t.If(d.span, is_open, (t.Offer(d.span, several(player), again, "each asked"),)),)


def _extra(d: Discourse, node: Node, subject: Node, ways: list[Way], bounds: Bounds, period: Event | None) -> None:
    """Moves beyond the usual limit are counted apart, against an allowance to which each such rule adds."""
    deed, more = node["d"], bounds.high
    verb = deed["v"].value if deed.means == "verb" else None
    limits = {way.event: limits_on(d, verb, way.event) for way in ways}
    if more is None or not any(limits.values()):
        raise refusal(node, "No rule limits how often that is done, for this to add to.", "Say how many in all.")
    item, kinds = item_of_words(subject), group_of(d, deed["what"]).kinds if "what" in deed else frozenset()
    key = "extra", *limits, item, kinds, period
    used = d.amendments.once(
        (*key, "used"), lambda: new_counter(d, f"extra {ways[0].event.name} used", NUMBER, item, resets=period)
    )
    allowance = d.amendments.once(key, lambda: _allowance(d, node, subject, ways, limits, used))
    owner = allowance.parameters[0].var
    adjust(d, node, allowance, "add", lambda inside: takes_part(inside, subject, owner), lambda _: more)


def _allowance(
    d: Discourse, node: Node, subject: Node, ways: list[Way], limits: dict[Event, list[str]], used: Counter
) -> Value:
    deed, owner = node["d"], used.indices[0]
    value = Value(
        new_origin(d, f"extra {ways[0].event.name}"), (Parameter(Var(owner.name, owner.type)),), NUMBER, number(0)
    )
    d.words.rules.values.append(value)
    for way in ways:
        part = subject_part(way, deed, owner.type)
        assert part
        what = group_of(d, deed["what"]).kinds if "what" in deed and way.card else ()
        fits = ops.all_of(
            way.test, *(kind.test(way.card or t.NOTHING) for kind in sorted(what, key=lambda kind: kind.name))
        )
        rules = [rule for rule in restrictions_on(d, way.event) if rule.origin.name in limits[way.event]]
        is_beyond = ops.all_of(fits, ops.any_of(*(rule.condition for rule in rules)))
        keep_count(d, used, "before", way.event, is_beyond, add(d, read(used, part), number(1)))
        has_room = ops.all_of(fits, ops.LESS(read(used, part), Read(value, (part,), NUMBER)))
        permission = keep_count(d, used, "allow", way.event, has_room)
        permission.despite = t.Lifting(frozenset([*limits[way.event], limit_tag(way.event)]), d.scope.rank)
    return value
