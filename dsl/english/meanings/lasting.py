"""Effects that start a rule for a while, or for a moment still to come."""

from __future__ import annotations

from collections.abc import Callable

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...layers.stack import Rank
from ...ruleset import Counter, Rule
from ...tree import THIS, YOU, Const, Expr, Var, number
from ...types import CARD, NUMBER, PLAYER, Type
from ..discourse import Discourse, refusal
from ..drafts import Head, acting, new_rule, rule_of
from ..groups import Place, plus
from ..matching import bound, item_of_words, times_done
from ..selection import is_at, pick
from ..senses import amount_of, carry_out, group_of, make_rules, perform
from ..tallies import ended, keep_count, new_counter, read, turn_of
from ..terms import during
from .damage import happen_with
from .moments import after_its_opening
from .restrictions import standing
from .times import Ending, ending_of
from .ways import damage_ways


def start(d: Discourse, make: Callable[[Discourse], None], ending: Ending | Rule | None) -> None:
    """`make` makes the rules, as a standing sentence would."""
    made = started(d, make, (lambda _: ending.proviso,) if isinstance(ending, Ending) else ())
    expiry = expiry_at(d, ending) if isinstance(ending, Ending) else ending
    reads_you = any(YOU in rule.code() for rule in (*made, *filter(None, [expiry])))
    arguments = (THIS, THIS if d.is_card else Const(None, CARD)), (YOU, d.you if reads_you else ops.ACTIVE())
    d.emit(t.Start(d.span, made, expiry, arguments))


def started(d: Discourse, make: Callable[[Discourse], None], provisos: tuple[Head, ...]) -> list[Rule]:
    made: list[Rule] = []
    make(d.but(drafting=d.host.lasting_drafting(d.scope, made), home=d, provisos=provisos, anyone=None))
    made = [rule for rule in made if rule in d.words.rules.rules]
    for rule in made:
        rule.captures = ()
        rule.captures = _captures(rule)
    return made


def expiry_at(d: Discourse, ending: Ending) -> Rule:
    rule = Rule(d.scope.origin, ending.moment, ending.event, "lasting", Rank.MAIN, Rank.MAIN, (0, 0, "", 0))
    rule.condition, rule.is_expiry = ending.test, True
    rule.captures = _captures(rule)
    d.words.rules.rules.append(rule)
    return rule


def _captures(rule: Rule) -> tuple[Var, ...]:
    """The variables that a rule reads and does not set."""
    code = list(rule.code())
    own: set[object] = {THIS, YOU, *rule.variables.values()}
    for node in code:
        own |= {getattr(node, "var", None), getattr(getattr(node, "pick", None), "var", None)}
        own |= {node.target} if isinstance(node, t.Assign) else {node.about} if isinstance(node, t.Command) else set()
    read_here = [node for node in code if isinstance(node, Var)]
    inner = [var for node in code if isinstance(node, t.Start) for each in node.rules for var in each.captures]
    return tuple(dict.fromkeys(var for var in (*read_here, *inner) if var not in own))


def ending(d: Discourse, node: Node) -> Ending | Rule | None:
    return d.host.phrase_expiry(d, node) if node.means == "phrase" else ending_of(d, node)


@carry_out.means("lasting_rule")
def _lasting_rule(d: Discourse, node: Node) -> None:
    start(d, lambda inner: make_rules(inner, node["r"]), ending(d, node["d"]))


@carry_out.means("lasting_trigger")
def _lasting_trigger(d: Discourse, node: Node) -> None:
    trigger, until = node.remade("trigger", "on_event", h=node["h"], e=node["e"]), node.get("d")
    if until is None:
        d.gloss(node["h"], "however long that takes")

    def make(inner: Discourse) -> None:
        make_rules(inner, trigger)
        for rule in inner.drafting.made if inner.drafting and "once" in node else ():
            rule.once_per = d.words.rules.built_in.game

    start(d, make, ending(d, until) if until else None)


@carry_out.means("lasting")
def _lasting(d: Discourse, node: Node) -> None:
    if "ordered" in node:
        change = node["r"]
        said = change.remade("property", "stat_is", *change.flags, **change.parts)
        timing = {"d": node["d"]} if "d" in node else {}
        node = node.remade("step", "lasting", who=change.get("whose") or change["who"], p=said, **timing)
    if "r" in node:
        _lasting_rule(d, node)
        return
    words, until = node.get("who"), node.get("d")
    if words is None or words is d.bound:
        if d.subject is None:
            raise refusal(node, f"It is not clear who “{node.words}”.", "Name the player or the card first.")
        words = bound(words or node, _copied(d, d.subject))
    is_next = words.means == "described" and "following" in words
    if is_next and not node["p"].mentions("cost"):
        _once_played(d, node, words)
    elif until and (until.mentions("they", "it") or _is_anyones_next_turn(d, until)):
        _for_each_in_their_own_time(d, node, words, until)
    elif until or is_next:
        is_open = words.means == "described" and words.flags <= {"owned", "every"}
        d.gloss(words, "those that come later too" * is_open)
        start(d, lambda inner: standing(inner, words, node["p"]), ending(d, until) if until else None)
    elif item_of_words(words) == CARD and (field := d.words.area("field")):
        _while_in_play(d, words, node["p"], Place(field))
    else:
        help = "Add “this turn”, or “for the rest of the game”."
        raise refusal(node, f"“{node.words}” does not say for how long.", help)


def _is_anyones_next_turn(d: Discourse, until: Node) -> bool:
    is_bare = until.means == "until_next" and "whose" not in until and "the" not in until.words.lower().split()
    return is_bare and until["p"].value.phase is turn_of(d, until)


def _for_each_in_their_own_time(d: Discourse, node: Node, words: Node, until: Node) -> None:
    """With "during their next turn", or just "next turn", each player's own is meant."""
    aiming = d.but(is_about_play=True, factor=None)
    group = group_of(aiming, words)
    owner = group.owners.single if group.owners and group.how == "all" else None
    with d.each(owner or pick(aiming, group)) as (inner, each):
        own = _copied(inner, each)
        player = own if own.type == PLAYER else ops.CONTROLLER(own)
        if "whose" not in until:
            d.gloss(until, "yours" if player is d.you else "that player's own")
            until = until.remade("duration", until.means, *until.flags, p=until["p"], whose=bound(until, player))
        d.mention(own, f"that {own.type.noun}")
        subject = words if owner else bound(words, own)
        start(inner, lambda rule: standing(rule, subject, node["p"]), ending(inner.but(subject=player), until))


def _once_played(d: Discourse, node: Node, words: Node) -> None:
    """As in "The next Ally that you play gets +2 power"."""
    play, until = d.words.verb("play"), node.get("d")
    if play is None or not any("played" in each for each in words.walk()):
        raise refusal(words, f"“{words.words}” does not say the next to do what.", "Add “that you play”.")
    card = words.remade("cards", "described", kind=words["kind"])
    deed = words.remade("deed", "verb", v=words.remade("verb", "verb", value=play), what=card)
    is_inner = until is not None and "inner" in node  # it says how long the offer stands, and not the change
    timing = {"d": until} if until else {}
    effect = node.remade("step", "lasting", who=words.remade("cards", "it"), p=node["p"], **{} if is_inner else timing)
    occurrence = words.remade("occurrence", "occurrence", d=deed)
    _lasting_trigger(d, node.remade("effect", "lasting_trigger", "once", h=occurrence, e=effect, **timing))


@carry_out.means("loan")
def _loan(d: Discourse, node: Node) -> None:
    """Control that lasts for a while."""
    until, aiming = ending_of(d, node["d"]), d.but(is_about_play=True)
    if until is None or until.moment != "after" or until.proviso != t.TRUE:
        raise refusal(node["d"], "Control is taken until the end of a turn or a round.", "Say “until end of turn”.")
    with d.each(pick(aiming, group_of(aiming, node["what"]))) as (inner, each):
        card, holder = _copied(inner, each), _copied(inner, ops.CONTROLLER(each))
        taking = node.remade("deed", "control", what=bound(node["what"], card))
        perform(inner, taking)

        def make(rule: Discourse) -> None:
            with new_rule(rule, "after", until.event, lambda _: until.test) as inside:
                with (body := acting(inside)).each(holder) as (back, player):
                    perform(back.but(subject=player), taking)
                rule_of(inside).body += body.statements

        start(inner, make, until)


def _copied(d: Discourse, expr: Expr) -> Expr:
    if expr in (THIS, YOU):
        return expr
    d.emit(t.Assign(d.span, copy := d.variable(expr.type), expr))
    return copy


def _while_in_play(d: Discourse, words: Node, properties: Node, field: Place) -> None:
    d.gloss(properties, "for as long as it stays in play")
    move, aiming = d.words.rules.built_in.move, d.but(is_about_play=True, factor=None)
    moved, _, destination = move.variables
    with d.each(pick(aiming, group_of(aiming, words))) as (inner, each):
        card = _copied(inner, each)
        has_left = ops.all_of(ops.EQUAL(moved, card), ops.negated(is_at(d, destination, field, moved)))
        start(inner, lambda rule: standing(rule, bound(words, card), properties), Ending("after", move, has_left))


@carry_out.means("next_deed")
def _next_deed(d: Discourse, node: Node) -> None:
    """The next attack is the one that takes the count of attacks past what it is now."""
    is_suffered = "against" in node and all(way.whom for way in node["v"].value.ways)
    if "against" in node and not is_suffered:
        if d.words.rules.players[-1] > 2:
            raise refusal(node, "It is not clear whose this is, with several opponents.", "Say “your next”.")
        node = node.remade("step", "next_deed", **node.parts, whose=node.remade("players", "rival", whose=node["whom"]))
    part = "whom" if is_suffered else "whose"
    player = pick(d, group_of(d, node[part]))
    if player.type.item:
        raise refusal(node[part], f"“{node[part].words}” is more than one player.")
    player = _copied(d, player)
    # Where several are declared before any lands, the next is known by how many have been finished.
    is_queued = bool(node["v"].value.finished) and not is_suffered and node["p"].means != "forbid"
    deed = node.remade("deed", "verb", *["passive"] * is_suffered, *["finished"] * is_queued, v=node["v"])
    done = times_done(d, player, deed, None)
    is_the_next = ops.EQUAL(done, d.let(node, plus(done, int(not is_queued))))
    whole = node.remade("standing_rule", "deeds_have", *node.flags, **node.parts | {part: bound(node[part], player)})

    def make(inner: Discourse) -> None:
        make_rules(inner.but(provisos=(*inner.provisos, lambda _: is_the_next)), whole)

    start(d, make, ending(d, node["d"]) if "d" in node else None)


@carry_out.means("ward")
def _ward(d: Discourse, node: Node) -> None:
    """What is left of it is kept on the one that it protects."""
    who = pick(d.but(is_about_play=True), group_of(d, node["who"]))
    kind, until = who.type.item or who.type, ending(d, node["d"])
    if not isinstance(until, Ending) or until.test != t.TRUE or until.moment != "after":
        raise refusal(node["d"], "Damage is prevented until the end of a turn or a round.", "Say “this turn”.")
    counter = d.amendments.once(("ward", kind, until.event), lambda: _ward_rules(d, node, kind, until))
    amount = amount_of(d, node["n"])
    with d.each(who) as (inner, each):
        inner.emit(t.Assign(d.span, read(counter, each), ops.ADD(read(counter, each), amount)))


def _ward_rules(d: Discourse, node: Node, kind: Type, until: Ending) -> Counter:
    counter = new_counter(d, "damage to prevent", NUMBER, kind, resets=until.event)
    counter.quiet = False
    ways = [way for way in damage_ways(d) if way.amount and (way.card if kind == CARD else way.whom)]
    if not ways:
        raise refusal(node, f"No game event deals damage to a {kind.noun}, so there is none to prevent.")
    for way in ways:
        assert way.amount
        left, stopped, rest = read(counter, way.card or way.whom or t.NOTHING), Var("stopped", NUMBER), d.nested()
        happen_with(rest, way, ops.SUBTRACT(way.amount, stopped))
        taken = (
            t.Assign(d.span, stopped, ops.SMALLER(left, way.amount)),
            t.Assign(d.span, left, ops.SUBTRACT(left, stopped)),
        )
        keep_count(d, counter, "instead", way.event, ops.GREATER(left, number(0)), *taken, *rest.statements)
    return counter


@carry_out.means("delayed")
def _delayed(d: Discourse, node: Node) -> None:
    """It happens once, when that moment next comes."""
    moment, span, is_start = node["m"], node["m"]["s"], "start" in node["m"]
    message = f"“{moment.words}” is not one moment to wait for."
    is_recurring = span.flags & {"game", "phases", "numbered"} or span.words.lower().startswith(("each", "every"))
    if is_recurring or span["p"].value.phase is None:
        raise refusal(moment, message, "Start a sentence of its own with it.")
    if "next" not in span and (is_start or not ("this" in span or _follows_something(d, node))):
        raise refusal(moment, message, "Say “your next turn”, or “this turn”.")
    means = "until_end" if "next" not in span else "until_start" if is_start else "until_next"
    until = ending_of(d, span.remade("duration", means, "only", **span.parts))
    assert until
    d.gloss(moment, "once")
    is_due = t.TRUE if means == "until_next" else until.test

    kind, event = after_its_opening(d, until.event, node["e"]) if is_start else ("after", until.event)
    is_due = t.substitute(is_due, {until.event.variables[0]: event.variables[0]})

    def make(inner: Discourse) -> None:
        with new_rule(inner, kind, event, lambda _: is_due) as inside:
            rule_of(inside).once_per = d.words.rules.built_in.game
            carry_out(body := acting(inside), node["e"])
            rule_of(inside).body += body.statements

    start(d, make, _after_it_starts(d, node, until) if is_start else until)


def _follows_something(d: Discourse, node: Node) -> bool:
    """ "At the end of the turn, …" by itself is a trigger for every turn, on a card that can stay in play."""
    first = d.memory.sentences[0]
    is_alone = isinstance(first, Node) and first is node
    stays = all(card.active_in for card in d.words.rules.cards if card.name == d.scope.origin.name)
    return not stays or not (is_alone or (node in d.memory.sentences and "whose" in node["m"]["s"]))


def _after_it_starts(d: Discourse, node: Node, until: Ending) -> Ending:
    """An expiry would come before the triggers of its moment, so this one waits for the end of the next such phase."""
    is_now = ops.all_of(during(until.event), t.substitute(until.test, {until.event.variables[0]: ops.ACTIVE()}))
    so_far = ended(d, until.event)
    skipped = d.let(node, ops.IF(is_now, plus(so_far, 1), so_far))
    return Ending("after", until.event, ops.all_of(until.test, ops.GREATER(so_far, skipped)))
