"""Rules that do something: when a game event happens or would happen, at a moment of play, or when something is so."""

from __future__ import annotations

from collections.abc import Callable

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Event, RuleKind
from ...tree import THIS, YOU, Expr, Var, number
from ...types import BOOLEAN, CARD, PLAYER
from ..calls import repeatedly
from ..discourse import Discourse, refusal
from ..drafts import acting, adjust, new_rule, only_in_a_layer, rule_of, then
from ..groups import Group, minus
from ..matching import bound, fitting_ways, item_of_words, matches, reached, subject_part, times_done
from ..selection import among, holds
from ..senses import amount_of, carry_out, condition_of, group_of, make_rules, true_of
from ..tallies import new_counter, play_has_begun, read, turn_of
from ..terms import Way
from .times import at_moment, is_a_turn, moment_events, period_of


def _occurrences(node: Node) -> tuple[Node | None, list[Node]]:
    """The subject, and each deed."""
    if "damage" in node:
        return node.get("who"), [node.remade("deed", "damage", "passive")]
    return node.get("who"), [node[name] for name in ("d", "other") if name in node.parts]


def _head(way: Way, subject: Node | None, deed: Node, occurrence: Node) -> Callable[[Discourse], Expr]:
    def head(d: Discourse) -> Expr:
        is_own = subject is None and d.is_card and "damage" not in occurrence and way.actor is not None
        test = matches(d, way, bound(deed, YOU) if is_own else subject, deed)
        return ops.all_of(test, condition_of(d, occurrence["t"]) if "t" in occurrence else t.TRUE)

    return head


@make_rules.means("on_event", "doer")
def _on_event(d: Discourse, node: Node) -> None:
    occurrence = node.get("h") or node
    subject, deeds = _occurrences(occurrence)
    if node.flags & {"layer"} or node.means == "doer":
        only_in_a_layer(d, node)
    if "cause" in node and any("who" in each.parts and each.start == node["e"].start for each in node["e"].walk()):
        raise refusal(node, "A comma is missing.", "Put one after the words that say when.")
    if subject and deeds[0].means == "win" and "lost" in deeds[0]:
        _on_losing(d, node, subject)
        return
    is_before = "before" in node or any(each.means == "cancel" and "card" not in each for each in node["e"].walk())
    for deed in deeds:
        keys = (
            deed["v"].value.trigger_keys if deed.means == "verb" and d.is_card and not (d.home or is_before) else None
        )
        for way in fitting_ways(d, subject or (PLAYER if node.means == "doer" else None), deed, "trigger"):
            with new_rule(
                d, "before" if is_before else "after", way.event, _head(way, subject, deed, occurrence), keys
            ) as inside:
                if "per" in node:
                    _limit(inside, node, way, subject, deed)
                if (node.means == "doer" or "cause" in node) and way.actor:
                    inside.mention(way.actor, "that player")
                effect = (
                    node["e"].remade("step", "for_doer", e=node["e"])
                    if node.means == "doer" or "cause" in node
                    else node["e"]
                )
                _unless_caused_by_itself(inside, node, way.event, then(inside, effect))


@carry_out.means("for_doer")
def _for_doer(d: Discourse, node: Node) -> None:
    carry_out(d.but(subject=d.you), node["e"])


def _limit(inside: Discourse, node: Node, way: Way, subject: Node | None, deed: Node) -> None:
    """ "The first time … each turn" is counted for each player apart."""
    rule, period = rule_of(inside), period_of(inside, node["per"])
    part = subject_part(way, deed, item_of_words(subject)) if subject else None
    if "nth" in node and node["nth"].value > 1:
        if part is None or rule.kind == "instead":
            raise refusal(node["nth"], "Only the first time can be singled out here.")
        cards = group_of(inside, deed["what"]) if "what" in deed else None
        count = times_done(inside, part, deed, period, cards, is_heard=True)
        rule.condition = ops.all_of(rule.condition, ops.EQUAL(count, number(node["nth"].value)))
        return
    rule.once_per = period or inside.words.rules.built_in.game
    if not inside.is_card and part is not None and part.type == PLAYER and YOU not in t.walk(rule.condition):
        inside.gloss(node["per"], "for each player")
        rule.condition = ops.all_of(rule.condition, ops.EQUAL(part, YOU))


def _unless_caused_by_itself(inside: Discourse, node: Node, event: Event, body: t.Block) -> None:
    """ "Whenever a player draws a card, they draw another" must not go on until the deck is empty."""
    rule, direct = rule_of(inside), [each for each in t.mentioned(body) if isinstance(each, t.Statement)]
    statements = [*direct, *(s for each in direct if isinstance(each, t.Invoke) for s in reached(each.event))]
    is_move = event is inside.words.rules.built_in.move
    causes_it = any(
        isinstance(s, t.Move) if is_move else isinstance(s, t.Invoke) and s.event is event for s in statements
    )
    if (
        causes_it
        and not rule.once_per
        and ops.EQUAL(inside.memory.way and inside.memory.way.card or t.NOTHING, THIS) not in t.walk(rule.condition)
    ):
        inside.gloss(node, "what this rule does never sets it off again")
        is_busy = read(
            new_counter(inside, f"{rule.origin.name if rule.origin.name.isidentifier() else 'rule'} at work", BOOLEAN)
        )
        rule.condition = ops.all_of(ops.negated(is_busy), rule.condition)
        rule.body = (t.Assign(inside.span, is_busy, t.TRUE), *rule.body, t.Assign(inside.span, is_busy, t.FALSE))


@make_rules.means("replacement")
def _replacement(d: Discourse, node: Node) -> None:
    subject, (deed,) = _occurrences(node["h"])
    if not ("instead" in node.words.lower().split() or node["e"].mentions("prevent", "cancel")):
        raise refusal(node, "It is not clear whether this happens as well, or in its place.", "Add “instead”.")
    for way in fitting_ways(d, subject, deed, "rule"):
        with new_rule(d, "instead", way.event, _head(way, subject, deed, node["h"])) as inside:
            if "per" in node:
                _limit(inside, node, way, subject, deed)
            inside.memory.sufferer = way.whom or way.card
            body = then(inside, node["e"])
            is_each = (
                "what" in deed
                and way.card is None
                and way.amount is not None
                and not node["e"].mentions("that_many", "twice", "half")
            )
            if is_each and way.amount:  # "a card" is each of those that the event would draw
                (whole := inside.nested()).emit(*body)
                repeatedly(outer := inside.nested(), way.amount, whole)
                rule_of(inside).body = outer.statements


@make_rules.means("diversion")
def _diversion(d: Discourse, node: Node) -> None:
    for way in fitting_ways(d, node["who"], node["other"], "rule"):
        with new_rule(d, "instead", way.event, _head(way, node["who"], node["other"], node)) as inside:
            body = acting(inside).but(subject=inside.subject)
            carry_out(body, node.remade("step", "act", d=node["d"]))
            rule_of(inside).body += body.statements


@make_rules.means("at_moment")
def _at_moment(d: Discourse, node: Node) -> None:
    moment, span = node["m"], node["m"]["s"]
    effect = node.remade("step", "standing", who=node["who"], e=node["e"]) if "who" in node else node["e"]
    if d.is_card and "this" in span:
        raise refusal(span, f"“{span.words}” is one moment, and this rule always holds.", "Say “each”, or “your”.")
    for event in moment_events(d, moment):
        is_start = "start" in moment
        if event is d.words.rules.built_in.game:
            _at_an_end_of_the_game(d, moment, effect)
            continue
        keys = d.words.moments.get(("start" if is_start else "end", event))
        kind: RuleKind = "before" if ("before" in keys if keys else is_start) else "after"
        target = d.host.event(keys.texts(kind)[0]) if keys else event
        with new_rule(d, kind, target, _at(moment, target, event, effect), keys) as inside:
            then(inside, effect)


def _at(moment: Node, target: Event, phase: Event, effect: Node) -> Callable[[Discourse], Expr]:
    def head(d: Discourse) -> Expr:
        span, player = moment["s"], target.variables[0]
        is_someones = is_a_turn(d, phase) and ("p" not in span or span["p"].value.phase is not None)
        is_theirs = "whose" in span and span["whose"].means == "they" and not d.is_card
        if is_someones:
            d.mention(player, "the player whose turn it is")
            d.anyone = player if is_theirs or ("whose" in span and span["whose"].means == "people") else None
            d.everyone_in_turn = (
                next((each["who"] for each in effect.walk() if "who" in each.parts), None) if is_theirs else None
            )
        elif "whose" in span:
            raise refusal(span, f"A {span['p'].words} is not any one player's.", "Say “each”.")
        return at_moment(d, moment, player)

    return head


def _at_an_end_of_the_game(d: Discourse, moment: Node, effect: Node) -> None:
    """The game starts when it has been set up, and ends with its last phase."""
    if "start" in moment:
        with new_rule(d, "before", turn_of(d, moment)) as inside:
            d.gloss(moment, "once it has been set up")
            rule_of(inside).once_per = d.words.rules.built_in.game
            then(inside, effect)
        return
    if (last := _last_step(d)) is None:
        raise refusal(moment, "This game is over as soon as someone wins, with no last step to add to.")
    with new_rule(d, "before", last) as inside:
        d.gloss(moment, "just before the winner is found")
        then(inside, effect)


def _last_step(d: Discourse) -> Event | None:
    phases = [each for each in d.words.rules.built_in.game.phases if not each.schedule.only_when_called]
    return phases[-1] if phases and any(isinstance(each, t.WinBy) for each in reached(phases[-1])) else None


def _has_a_last_step(d: Discourse) -> bool:
    """One that every game comes to, and not only one that has gone on too long."""
    last = _last_step(d)
    return last is not None and not any(isinstance(each, t.WinBy) and each.capped for each in reached(last))


@make_rules.means("each_turn")
def _each_turn(d: Discourse, node: Node) -> None:
    if "p" not in node["per"] or node["e"].mentions("may") and node["per"].start == node.start:
        raise refusal(node["per"], f"“{node['per'].words}” does not say when.", "Say “At the start of each turn”.")
    whose = node["per"].remade("whose", "you" if d.is_card else "they")
    is_turn = node["per"]["p"].value.phase is turn_of(d, node)
    span = node["per"].remade("span", "span", p=node["per"]["p"], **{"whose": whose} if is_turn else {})
    d.gloss(node["per"], f"at the start of {'your' if d.is_card else 'their'} turn" if is_turn else "at its start")
    _at_moment(d, node.remade("trigger", "at_moment", m=span.remade("moment", "moment", "start", s=span), e=node["e"]))


# Rules about how things stand


@carry_out.means("standing")
def _for_those(d: Discourse, node: Node) -> None:
    group = group_of(d, node["who"])
    assert d.anyone is not None or group.item == PLAYER
    things = (
        among(d, group)
        if d.anyone is None
        else d.let(node, ops.IF(holds(d, group, d.anyone), d.anyone, t.Const(None, PLAYER)))
    )
    with d.each(things) as (inner, player):
        d.mention(player, "that player")
        carry_out(inner.but(subject=player), node["e"])


@make_rules.means("standing", "race")
def _standing(d: Discourse, node: Node) -> None:
    only_in_a_layer(d, node)
    who = node.get("who")
    if (
        who
        and who.mentions("best")
        and node["e"].means == "act"
        and node["e"]["d"].means == "win"
        and _has_a_last_step(d)
    ):
        _at_an_end_of_the_game(
            d, node["e"].remade("moment", "moment", "end"), node.remade("step", "act", who=who, d=node["e"]["d"])
        )
        return
    if who is not None and not (who.mentions("such_people") or "which" in who) or (who and who.mentions("best")):
        raise refusal(
            node, "This says what happens, but not when.", "Start with when, as in “At the start of each turn, …”."
        )
    if who and _adjusts_a_score(d, node, who):
        return
    if who and who.mentions("has_done"):
        turn = node.remade("phase", "phase", value=d.words.turn)
        span = node.remade("span", "span", p=turn, whose=node.remade("whose", "they"))
        d.gloss(who, "judged at the end of their turn")
        _at_moment(
            d,
            node.remade("trigger", "at_moment", m=node.remade("moment", "moment", "end", s=span), who=who, e=node["e"]),
        )
        return
    player = Var("player", PLAYER, never_none=True)

    def holds_of(inside: Discourse) -> Expr:
        return (
            holds(inside, group_of(inside, who), player)
            if who
            else true_of(inside.but(subject=player), node["p"], player)
        )

    effect = node.remade("step", "standing", who=bound(who or node, player), e=node["e"])
    _as_soon_as(d, node, t.Pick(player, ops.PLAYERS_LEFT(), d.span), holds_of, effect)


def _adjusts_a_score(d: Discourse, node: Node, who: Node) -> bool:
    """A score that the game works out, and does not store, is simply that much higher for such a player."""
    deed = node["e"].get("d")
    stat = deed["s"].value if deed and deed.means == "gain" and "n" in deed.parts else None
    if deed is None or stat is None or stat.changes is None or (stat.counter and stat.changes is stat.thing):
        return False
    player, sign = stat.changes.parameters[0].var, minus if "loss" in deed else lambda amount: amount
    adjust(
        d,
        node,
        stat.changes,
        "add",
        lambda inside: holds(inside, group_of(inside, who), player),
        lambda inside: sign(amount_of(inside, deed["n"])),
    )
    return True


@make_rules.means("state")
def _state(d: Discourse, node: Node) -> None:
    if "layer" in node:
        only_in_a_layer(d, node)
    condition = node["c"]
    who = next((each["who"] for each in condition.walk() if each.means == "predicated"), None)
    is_any = who is not None and (
        who.flags >= {"some"} or (who.means == "described" and who.words.lower().startswith(("a ", "an ")))
    )
    owner = next((each for each in condition.walk() if each.means == "people" and "some" in each), None)
    each = None
    if is_any or owner:
        item = item_of_words(who) if is_any and who else PLAYER
        each = t.Pick(
            Var(item.kind, item, never_none=True),
            among(d, Group(item, node)) if item == CARD else ops.PLAYERS_LEFT(),
            d.span,
        )
    _as_soon_as(d, node, each, lambda inside: condition_of(inside, condition), node["e"])


def _on_losing(d: Discourse, node: Node, subject: Node) -> None:
    player = Var("player", PLAYER, never_none=True)

    def has_lost(inside: Discourse) -> Expr:
        group = group_of(inside, subject)
        is_out = ops.negated(ops.IN(player, ops.PLAYERS_LEFT()))
        is_rival = ops.IN(player, d.host.side("opponents", YOU, ops.SEATS())) if "side" in group.flags else None
        return ops.all_of(is_out, is_rival or holds(inside, group, player))

    _as_soon_as(d, node, t.Pick(player, ops.SEATS(), d.span), has_lost, node["e"])


def _as_soon_as(
    d: Discourse, node: Node, each: t.Pick | None, condition: Callable[[Discourse], Expr], effect: Node
) -> None:
    """It happens once each time that the condition comes to hold."""
    is_ending = effect.mentions("win", "game_ends")

    def head(inside: Discourse) -> Expr:
        inside.anyone, inside.is_reaching = each.var if each else None, is_ending
        rule_of(inside).each = (each,) if each else ()
        found = condition(inside)
        if each:
            inside.mention(each.var, f"that {each.var.type.noun}")
        return ops.all_of(play_has_begun(inside, node), found)

    with new_rule(d, "whenever", None, head) as inside:
        body, rule = then(inside, effect), rule_of(inside)
        if all(
            isinstance(statement, t.Outcome | t.Assign | t.If)
            for statement in t.mentioned(body)
            if isinstance(statement, t.Statement)
        ) and effect.mentions("win"):
            return
        d.gloss(node, "once, each time that this becomes so")
        index = [each.var] if each else [THIS] if d.is_card else [YOU] * (YOU in rule.code())
        latch = read(counter := new_counter(d, "has happened", BOOLEAN, *(var.type for var in index)), *index)
        field = d.words.area("field")
        counter.kept_in = field.zones if field and index == [THIS] else None
        is_over = ops.all_of(latch, ops.negated(rule.condition))
        rule.condition = ops.all_of(ops.negated(latch), rule.condition)
        rule.body = (t.Assign(d.span, latch, t.TRUE), *rule.body)
    with new_rule(d.but(provisos=()), "whenever", None, lambda _: is_over) as inside:
        reset = rule_of(inside)
        reset.each, reset.body, reset.is_quiet = rule.each, (t.Assign(d.span, latch, t.FALSE),), True
