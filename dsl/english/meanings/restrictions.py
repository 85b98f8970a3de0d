"""Standing rules about what may be done: restrictions, permissions, and limits on how often and how many."""

from __future__ import annotations

from collections.abc import Iterator

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Counter, Event, Parameter, Value, Zone
from ...tree import Expr, Read, Var, number
from ...types import CARD, NUMBER, PLAYER, Type
from ..discourse import Discourse, refusal
from ..drafts import Head, adjust, lift, new_rule, rule_of
from ..groups import Bounds, Group, any_is, plus, several
from ..matching import fitting_ways, item_of_words, matches, subject_part, takes_part, times_done
from ..selection import holds
from ..senses import amount_of, bounds_of, condition_of, give_property, group_of, make_rules
from ..tallies import add, ended, keep_count, new_counter, new_origin, number_of, outside_setup, phase_of, read, turn_of
from ..terms import Verb, Way
from ..usual_limits import TIME, limit_tag, limits_on, restrictions_on, topics
from .amounts import belongings
from .player_deeds import stored
from .times import period_of

_OPPOSITES = {"permit": "forbid", "capacity": "capacity", "dealing": "dealing"}


@make_rules.means("phrase")
def _phrase(d: Discourse, node: Node) -> None:
    d.host.phrase_rules(d, node)


@make_rules.means("having")
def _having(d: Discourse, node: Node) -> None:
    standing(d, node["who"], node["p"])


def standing(d: Discourse, subject: Node, properties: Node) -> None:
    if "none" in subject or ("q" in subject and "n" in subject["q"] and subject["q"]["n"].means == "nought"):
        kind = {"kind": subject["kind"]} if "kind" in subject else {}
        everyone = subject.remade(subject.category, subject.means, "every", **kind)
        give_property(d, opposite(properties), everyone)
    else:
        give_property(d, properties, subject)


def opposite(said: Node) -> Node:
    """ "No player may attack" is "Each player may not attack"."""
    if said.means not in _OPPOSITES or (said.means != "permit" and "positive" not in said):
        raise refusal(said, f"“{said.words}” cannot be said of nobody.", "Say “can't” instead.")
    return said.remade(said.category, _OPPOSITES[said.means], *said.flags - {"positive"}, **said.parts)


@give_property.means("both")
def _both(d: Discourse, node: Node, subject: Node) -> None:
    give_property(d, node["a"], subject)
    give_property(d, node["b"], subject)


@make_rules.means("timed")
def _timed(d: Discourse, node: Node) -> None:
    rule, time = node["r"], node["t"]
    said = rule.get("p") if rule.means == "having" else None
    is_only = "only" in node or (
        said is not None and "only" in said and len(said["d"].parts) <= 1 and "limited" not in said
    )
    if is_only:  # "may attack only if…" forbids it at all other times
        if said is None or said.means != "permit":
            raise refusal(node, "“Only” goes with “may”, as in “Players may attack only…”.")
        rule = rule.remade(rule.category, "having", who=rule["who"], p=said.remade("property", "forbid", d=said["d"]))
    if (
        not d.is_card
        and rule.mentions("they")
        and any(each.means == "people" and "some" in each for each in time.walk())
    ):
        d = d.but(anyone=t.YOU)
    sign = ops.negated if is_only else lambda test: test
    make_rules(
        d.but(provisos=(*d.provisos, lambda inside: sign(condition_of(inside.but(is_about_play=True), time)))), rule
    )


@make_rules.means("replacing", "usual")
def _replacing(d: Discourse, node: Node) -> None:
    make_rules(d, node["r"])


def _head(way: Way, subject: Node | None, deed: Node, *more: Head, is_counted: bool = False) -> Head:
    return lambda d: ops.all_of(matches(d, way, subject, deed, is_counted), *(each(d) for each in more))


def forbid(d: Discourse, node: Node, ways: list[Way], way: Way, head: Head, *tags: str) -> None:
    """Where that would leave a player with no move at all, it holds only while they have another."""
    events = {each.event for each in ways}
    phases = (each for each in d.words.rules.events if way.event in (each.ends_with or each.actions))
    with new_rule(d, "forbid", way.event, head) as inside:
        rule = rule_of(inside)
        rule.tags |= set(tags)
        rule.if_able = any(events >= set(each.ends_with or each.actions) for each in phases)
        d.gloss(node, "unless no other move is left" * rule.if_able)


@give_property.means("forbid")
def _forbid(d: Discourse, node: Node, subject: Node) -> None:
    if "limited" in node:
        _limited(d, node, subject)
        return
    for deed in (node[name] for name in ("d", "other") if name in node.parts):
        if deed.means == "win":
            _cannot_lose(d, deed, subject)
            continue
        ways = fitting_ways(d, subject, deed, "rule")
        for way in ways:
            forbid(d, node, ways, way, _head(way, subject, deed))


def _cannot_lose(d: Discourse, deed: Node, subject: Node) -> None:
    """It sets aside each rule that would put such a player out, or make them the winner."""
    word = "lose" if "lost" in deed else "win"

    def declares(statements: t.Block) -> bool:
        return any(isinstance(each, t.Outcome) and each.word == word for each in t.mentioned(statements))

    names = dict.fromkeys(rule.origin.name for rule in d.host.written_rules if declares(rule.body))
    events = [each for name in names for each in d.host.firings(name, d.scope)]
    events += [
        each for each in d.words.rules.events if each.kind == "event" and len(each.body) == 1 and declares(each.body)
    ]
    about = [(event, next((var for var in event.variables if var.type == PLAYER), None)) for event in events]
    if item_of_words(subject) != PLAYER or not about or not all(player for _, player in about):
        raise refusal(deed, f"No rule of this game says when a player would {word}, for this to set aside.")
    for event, player in about:
        with new_rule(d, "forbid", event, lambda inside: takes_part(inside, subject, player or t.NOTHING)):  # noqa: B023
            pass


@make_rules.means("no_deeds")
def _no_deeds(d: Discourse, node: Node) -> None:
    deed = node.get("d") or node.remade("deed", "verb", v=node["v"])
    ways = fitting_ways(d, None, deed, "rule")
    for way in ways:
        forbid(d, node, ways, way, _head(way, None, deed))


@make_rules.means("only_if")
def _only_if(d: Discourse, node: Node) -> None:
    deed = node.remade("deed", "verb", v=node["v"], what=node.remade("cards", "this"))
    ways = fitting_ways(d, None, deed, "rule")
    for way in ways:
        forbid(d, node, ways, way, _head(way, None, deed, lambda inside: ops.negated(condition_of(inside, node["t"]))))


@give_property.means("permit")
def _permit(d: Discourse, node: Node, subject: Node) -> None:
    deed = node["d"]
    if "limited" in node:
        _limited(d, node, subject)
        return
    if "only" in node:
        _permit_only(d, node, subject)
        return
    lifted = False
    for way in fitting_ways(d, subject, deed, "rule"):
        mark = d.amendments.mark()
        with new_rule(d, "allow", way.event, _head(way, subject, deed)) as inside:
            names = [node["r"].value] if "r" in node else _stood_in_the_way(inside, deed, way, d.provisos)
            lift(inside, *names)
        if not names:
            d.host.take_back(mark)
        lifted = lifted or bool(names)
        d.gloss(node, f"despite the rule “{'” and “'.join(names).replace('-', ' ')}”" * bool(names and "r" not in node))
    if not lifted:
        names = [
            rule.origin.name for way in fitting_ways(d, subject, deed, "rule") for rule in restrictions_on(d, way.event)
        ]
        help = (
            f"Name the rule, as in “… despite the {names[0].replace('-', ' ')} rule”." if names else "Leave this out."
        )
        raise refusal(
            node, "It is not clear which rule this is an exception to." if names else "Nothing forbids that.", help
        )


def _stood_in_the_way(d: Discourse, deed: Node, way: Way, provisos: tuple[Head, ...]) -> list[str]:
    """Those that the game names for this verb, or else the one restriction that speaks of the same things."""
    verb: Verb | None = deed["v"].value if deed.means == "verb" else None
    if verb and verb.despite:
        return list(verb.despite)
    spoken = topics(d, rule_of(d).condition)
    times = {each for each in spoken if each == TIME or isinstance(each, Event)} if provisos else set()
    shared = {rule.origin.name: topics(d, rule.condition) & spoken for rule in restrictions_on(d, way.event)}
    fitting = {name: len(common) for name, common in shared.items() if common and (not times or common & times)}
    best = [name for name, count in fitting.items() if count == max(fitting.values())]
    return best if len(best) == 1 else []


def _permit_only(d: Discourse, node: Node, subject: Node) -> None:
    deed = node["d"]
    bare = deed.remade(deed.category, deed.means, *deed.flags, **{"v": deed["v"]} if "v" in deed else {})
    if len(deed.parts) == len(bare.parts):
        raise refusal(node, f"“{node.words}” does not say only what, or only when.")
    ways = fitting_ways(d, subject, deed, "rule")
    for way in ways:
        forbid(
            d, node, ways, way, _head(way, subject, bare, lambda inside: ops.negated(matches(inside, way, None, deed)))
        )  # noqa: B023


# How often


def _limited(d: Discourse, node: Node, subject: Node) -> None:
    deed = node["d"]
    if "passive" in deed and "q" in subject:  # "Only one Spell may be cast each turn"
        d.gloss(deed, "by each player" * ("by" not in deed))
        active = deed.remade("deed", deed.means, what=subject, **{"v": deed["v"]} if "v" in deed else {})
        node = node.remade("property", node.means, *node.flags, **node.parts | {"d": active})
        deed, subject = active, deed.get("by") or subject.remade("players", "people", "every")
    cards, bounds, is_extra = _how_often(d, node, deed)
    ways = fitting_ways(d, subject, deed, "trigger" if deed.means != "verb" else "rule")
    period = period_of(d, node["per"]) if "per" in node else turn_of(d, node)
    verb = deed["v"].value if deed.means == "verb" else None
    is_a_cap = (
        node.means == "forbid"
        or "only" in node
        or bool(bounds.node.flags & {"only", "capped"})
        or (bounds.node.means in ("at_most", "fewer_than") and "upto" not in bounds.node)
    )
    if not is_a_cap and any(way.event.kind != "action" for way in ways):
        raise refusal(deed, f"“{deed.words}” is not a move of this game, to be allowed more often.")
    if is_extra:
        _extra(d, node, subject, ways, bounds, period)
        return
    most = _most(node, bounds)
    limits = {way.event: limits_on(d, verb, way.event) for way in ways}

    def has_room(inside: Discourse) -> Expr:
        assert inside.subject
        kinds = cards and group_of(inside, deed["what"]).but(how="all", bounds=None)
        return ops.LESS(times_done(inside, inside.subject, deed, period, kinds), most) if most else t.TRUE

    for way in ways:
        if not is_a_cap:
            with new_rule(d, "allow", way.event, _head(way, subject, deed, has_room, is_counted=True)) as inside:
                lift(inside, *limits[way.event], limit_tag(way.event))
            _repeat_a_lone_move(d, way, _head(way, subject, deed, has_room, is_counted=True), ways)
        is_general = not d.is_card and (cards is None or cards.is_plain)
        if most and (is_a_cap or is_general or not (any(limits.values()) or d.is_card)):
            is_full = _head(way, subject, deed, lambda inside: ops.negated(has_room(inside)), is_counted=True)
            forbid(d, node, ways, way, is_full, limit_tag(way.event))
    names = dict.fromkeys(name.replace("-", " ") for each in limits.values() for name in each if not is_a_cap)
    d.gloss(node, f"despite the rule “{'” and “'.join(names)}”" * bool(names))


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
    raise refusal(node, f"“{node.words}” does not say how often.", "Say “once”, “twice”, or how many.")


def _most(node: Node, bounds: Bounds) -> Expr | None:
    if node.means == "forbid":
        if bounds.low is None:
            raise refusal(bounds.node, f"“{bounds.node.words}” is no limit.", "Say “more than”.")
        return plus(bounds.low, -1)
    if bounds.high is None and bounds.low != number(0):
        raise refusal(bounds.node, f"“{bounds.node.words}” is no limit.", "Say “up to”.")
    return bounds.high


def _repeat_a_lone_move(d: Discourse, way: Way, is_allowed: Head, ways: list[Way]) -> None:
    """A phase that offers one move and then ends would give no chance of a second."""
    phases = [
        each
        for each in d.words.rules.events
        if way.event in (each.ends_with or each.actions) and not each.schedule.until
    ]
    is_lone = [
        each for each in d.words.rules.events if way.event in (each.ends_with or each.actions) and each.schedule.each
    ]
    if phases or is_lone:
        with new_rule(d, "after", way.event, is_allowed) as inside:
            again = tuple(each.event for each in ways)
            offer = t.Offer(d.span, several(way.event.variables[0]), again, "each asked")
            is_open = ops.any_of(*(ops.CAN(way.event.variables[0], about=t.Question(each, None)) for each in again))
            rule_of(inside).body += (t.If(d.span, is_open, (offer,)),)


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


# How many


@give_property.means("capacity")
def _capacity(d: Discourse, node: Node, subject: Node) -> None:
    """A card that would be one too many does not arrive, and a move that would bring it is not offered."""
    group = group_of(d, node["what"])
    if (
        group.bounds is None
        or (most := _most(node.remade("property", "permit" if "positive" in node else "forbid"), group.bounds)) is None
    ):
        raise refusal(node["what"], f"“{node['what'].words}” does not say how many.", "Say “more than”, with a number.")
    zones, is_of_cards = _held_in(d, node, group, item_of_words(subject)), item_of_words(subject) == CARD
    role = "hand" if zones == (d.words.area("hand") and d.words.area("hand").zones) else "field"  # type: ignore[union-attr]

    def overfills(cards: Expr, zone: Expr, when: Expr) -> Head:
        def head(inside: Discourse) -> Expr:
            holder = ops.ZONE_INDEX(
                zone, type=CARD if is_of_cards else PLAYER, about="card" if is_of_cards else "player"
            )
            held, kinds = (
                belongings(inside, group.but(how="all"), holder, role),
                group.but(place=None, tests=() if group.home else group.tests),
            )
            is_there = ops.any_of(*(ops.ZONE_IN(zone, about=each) for each in zones))
            is_new = any_is(cards, lambda card: ops.all_of(holds(inside, kinds, card), ops.negated(ops.IN(card, held))))
            return ops.all_of(
                when, is_there, takes_part(inside, subject, holder), is_new, ops.AT_LEAST(ops.COUNT(held), most)
            )

        return head

    move = d.words.rules.built_in.move
    with new_rule(d, "forbid", move, overfills(move.variables[0], move.variables[2], outside_setup(d))):
        pass
    for event in (each for each in d.words.rules.events if each.kind in ("action", "event") and role != "hand"):
        for cards, zone, when in _arrivals(event, {}, t.TRUE, zones, ()):
            forbid(d, node, [Way(event)], Way(event), overfills(cards, zone, when))


def _held_in(d: Discourse, node: Node, group: Group, item: Type) -> tuple[Zone, ...]:
    if item == CARD:
        return tuple(zone for zone in d.words.rules.zones if [each.name for each in zone.per] == ["card"])
    usual = d.words.area(
        "hand" if "card" in group.flags or "hold" in node.words.split() or not d.words.area("field") else "field"
    )
    area = (group.place and group.place.area) or group.home or usual
    zones = tuple(zone for zone in area.zones if zone.per and zone.per[0].name == "player") if area else ()
    if not zones:
        raise refusal(node["what"], "It is not clear where a player keeps these.", "Say where, as in “in their hand”.")
    return zones


def _arrivals(
    event: Event, given: dict[Var, Expr], when: Expr, zones: tuple[Zone, ...], calling: tuple[Event, ...]
) -> Iterator[tuple[Expr, Expr, Expr]]:
    """The moves into some zones that a game event is sure to make: the cards, the zone, and on what condition."""
    known = set((calling or (event,))[0].variables)

    def inside(block: t.Block, when: Expr) -> Iterator[tuple[Expr, Expr, Expr]]:
        for statement in block:
            match statement:
                case t.Move(_, cards, zone) if any(
                    isinstance(each, Read) and each.subject in zones for each in t.walk(zone)
                ):
                    found = t.substitute(cards, given), t.substitute(zone, given), when
                    if all(set(t.free_variables(each)) <= known for each in found):
                        yield found
                case t.If(_, condition, then, otherwise) if not any(
                    getattr(ops.operation_of(each), "effect", "") == "chance" for each in t.walk(condition)
                ):
                    yield from inside(then, ops.all_of(when, t.substitute(condition, given)))
                    yield from inside(otherwise, ops.all_of(when, ops.negated(t.substitute(condition, given))))
                case t.Invoke(_, called, arguments) if called not in (event, *calling):
                    passed = {
                        var: t.substitute(each, given) for var, each in zip(called.variables, arguments, strict=False)
                    }
                    yield from _arrivals(called, passed, when, zones, (*calling, event))

    return inside(event.body, when)


@give_property.means("ceiling")
def _ceiling(d: Discourse, node: Node, subject: Node) -> None:
    counter = stored(node["s"])
    most = _most(node.remade("property", "forbid"), bounds_of(d, node["q"])) if "q" in node else amount_of(d, node["n"])
    owner = Var("owner", item_of_words(subject), never_none=True)
    if most is None or counter.per[0].type != owner.type:
        raise refusal(node["s"], f"A {owner.type.noun} has no {node['s'].words}.")
    with new_rule(
        d,
        "whenever",
        None,
        lambda inside: ops.all_of(ops.GREATER(read(counter, owner), most), takes_part(inside, subject, owner)),
    ) as inside:
        rule = rule_of(inside)
        rule.each = (t.Pick(owner, ops.PLAYERS_LEFT() if owner.type == PLAYER else ops.CARDS_IN_GAME(), d.span),)
        rule.body += (t.Assign(d.span, read(counter, owner), most),)


@give_property.means("skips")
def _skips(d: Discourse, node: Node, subject: Node) -> None:
    phase = phase_of(node["p"])
    if (
        "nth" not in node
        and phase is d.words.turn.phase
        and not (d.provisos or d.home)
        or item_of_words(subject) != PLAYER
    ):  # type: ignore[union-attr]
        raise refusal(node, "Then no turn would ever be taken.", "Say when, or say “next turn”.")
    player = phase.variables[0]
    turn = node.remade("phase", "phase", value=d.words.turn)

    def head(inside: Discourse) -> Expr:
        is_due = ops.EQUAL(number_of(inside, turn, player), number(node["nth"].value)) if "nth" in node else t.TRUE
        return ops.all_of(takes_part(inside, subject, player), is_due)

    # A turn that is passed over must still be counted, or it would always be the first.
    with new_rule(d, "instead" if phase is turn_of(d, node) else "forbid", phase, head) as inside:
        if rule_of(inside).kind == "instead":
            rule_of(inside).body += (add(d, ended(d, phase, player), number(1)),)


@make_rules.means("obligation")
def _obligation(d: Discourse, node: Node) -> None:
    """Its player cannot move on while it is still to be done, and can be."""
    deed, subject = node["d"], node["who"]
    ways = [way for way in fitting_ways(d, subject, deed, "rule") if way.event.kind == "action"]
    phases = [
        each for each in d.words.rules.events if any(way.event in (*each.actions, *each.ends_with) for way in ways)
    ]
    exits = dict.fromkeys(
        each
        for phase in phases
        for each in phase.ends_with or phase.actions
        if all(each is not way.event for way in ways)
    )
    is_card = item_of_words(subject) == CARD
    if not exits or (is_card and not all(way.event.variables[1:2] == (way.doer,) for way in ways)):
        raise refusal(deed, f"“{deed.words}” is not a move that a player could be held to.")

    def is_owed(inside: Discourse, player: Expr) -> Expr:
        group, turn = group_of(inside, subject), turn_of(d, node)

        def by(each: Expr) -> Expr:
            can = ops.any_of(*(ops.CAN(player, *[each] * is_card, about=t.Question(way.event, None)) for way in ways))
            return ops.all_of(
                holds(inside, group, each), ops.EQUAL(times_done(inside, each, deed, turn), number(0)), can
            )

        return any_is(belongings(inside, Group(CARD, node), player, "field"), by) if is_card else by(player)

    if len(deed.parts) > 1 and not (deed.parts.keys() == {"v", "what"} and group_of(d, deed["what"]).is_plain):
        raise refusal(
            deed, f"“{deed.words}” says more than a player can be held to.", "Leave out what follows the verb."
        )
    for action in exits:
        with new_rule(d, "forbid", action, lambda inside: is_owed(inside, action.variables[0])) as inside:  # noqa: B023
            rule_of(inside).if_able = True


@make_rules.means("set_aside")
def _set_aside(d: Discourse, node: Node) -> None:
    events = d.host.firings(node["r"].value, d.scope)
    for event in events:
        if event is d.words.rules.built_in.deck:
            if "who" in node:
                raise refusal(
                    node["who"], "A deck rule is lifted for some cards by saying that they are exempt from it."
                )
            with new_rule(d, "allow", event) as inside:
                lift(inside, node["r"].value)
            continue
        about = next((var for var in event.variables if "who" in node and var.type == item_of_words(node["who"])), None)
        if "who" in node and about is None:
            raise refusal(node["who"], f"That rule is not about any {item_of_words(node['who']).noun}.")
        with new_rule(d, "forbid", event, lambda inside: takes_part(inside, node["who"], about) if about else t.TRUE):  # noqa: B023
            pass
