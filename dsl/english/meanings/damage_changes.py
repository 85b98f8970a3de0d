"""Standing rules that change how much damage is dealt or taken."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...tree import Expr
from ...types import CARD, PLAYER
from ..discourse import Discourse, refusal, timeless
from ..drafts import Head, adjust, new_rule, rule_of
from ..groups import mapped, several
from ..matching import fitting_ways, item_of_words, matches, reached, takes_part, times_done
from ..senses import give_property, group_of, make_rules
from ..terms import Blow, Way, during
from .adjustments import FOLDS, Change, about, change_of
from .damage import happen_with
from .restrictions import forbid, opposite, standing
from .times import period_of
from .ways import argument


def _folded(change: Change, d: Discourse, amount: Expr) -> Expr:
    how, operand = change
    return operand(d) if how == "set" else FOLDS[how](amount, operand(d))


def replace_damage(d: Discourse, ways: list[Way], head: Callable[[Discourse, Way], Expr], change: Change) -> None:
    for way in ways:
        with new_rule(d, "instead", way.event, lambda inside: head(inside, way)) as inside:
            assert way.amount
            happen_with(body := inside.nested(), way, _folded(change, inside, way.amount))
            rule_of(inside).body += body.statements


def _change_in(node: Node) -> Change:
    return change_of(node.get("c") or node.remade("change", "change", "at_most", n=node["n"]))


@give_property.means("taking")
def _taking(d: Discourse, node: Node, subject: Node) -> None:
    _damage_to(d, node, subject)


@make_rules.means("all_damage")
def _all_damage(d: Discourse, node: Node) -> None:
    _damage_to(d, node, node.get("who"))


def _damage_to(d: Discourse, node: Node, subject: Node | None) -> None:
    deed = node.remade("deed", "damage", "passive", **{"by": node["by"]} if "by" in node else {})
    if "positive" in node:
        raise refusal(node, f"“{node.words}” is not a change to damage.", "Say “can't”.")
    change = change_of(node.remade("change", "change", "set")) if "prevented" in node else _change_in(node)
    if "c" in node and "fixed" in node["c"]:
        raise timeless(node)
    replace_damage(
        d, fitting_ways(d, subject, deed, "rule"), lambda inside, way: matches(inside, way, subject, deed), change
    )


@give_property.means("dealing")
def _dealing(d: Discourse, node: Node, subject: Node) -> None:
    """The cards that attack change what an attack is worth, if the game has a value for that."""
    blow, deed = d.words.blow, node.remade("deed", "damage", **{"whom": node["whom"]} if "whom" in node else {})
    if "positive" in node or ("c" in node and "fixed" in node["c"] and (d.is_card or d.home)):
        raise refusal(node, f"“{node.words}” is not a change to damage.", "Say “more”, “less” or “can't”.")
    if blow and blow.doer and item_of_words(subject) == CARD and _could_attack(d, blow, subject):
        _change_blow(d, node, blow, about(subject, blow.value))
        return
    d.gloss(subject, "by their effects" * bool(blow and item_of_words(subject) == CARD))
    replace_damage(
        d,
        fitting_ways(d, subject, deed, "rule"),
        lambda inside, way: matches(inside, way, subject, deed),
        _change_in(node),
    )


def _could_attack(d: Discourse, blow: Blow, subject: Node) -> bool:
    kinds = [each.value for each in subject.walk() if each.category == "noun" and each.value.is_printed_on]
    if subject.mentions("any_kind", "alternatives", "negated") or not (blow.kind and blow.kind.is_printed_on):
        return True
    return any(all(kind.is_printed_on(card) for kind in (blow.kind, *kinds)) for card in d.words.rules.cards)  # type: ignore[misc]


def _change_blow(d: Discourse, node: Node, blow: Blow, whose: Head) -> None:
    def head(inside: Discourse) -> Expr:
        if "whom" not in node:
            return whose(inside)
        if blow.whom is None or item_of_words(node["whom"]) != PLAYER:
            raise refusal(node["whom"], "Who is attacked is not known where an attack's damage is worked out.")
        return ops.all_of(whose(inside), takes_part(inside, node["whom"], blow.whom, is_object=True))

    adjust(d, node, blow.value, _change_in(node)[0], head, _change_in(node)[1])


@make_rules.means("deeds_have")
def _deeds_have(d: Discourse, node: Node) -> None:
    """ "Your attacks deal 1 more damage" is said of a game event, where others are said of cards."""
    said, verb = opposite(node["p"]) if "none" in node else node["p"], node["v"].value
    if "against" in node:
        said = said.remade(said.category, said.means, *said.flags, **said.parts, whom=node["whom"])
    if "first" in node:
        d = d.but(provisos=(*d.provisos, partial(_is_the_first, node)))
    if "doer" in node and (any(way.doer and way.doer.type == CARD for way in verb.ways) or said.means != "dealing"):
        standing(d, node["doer"], said)
        return
    if said.means == "forbid" and "passive" in said["d"] and not {"other", "whom"} & said.parts.keys():
        _unanswerable(d, node, said["d"])
        return
    if said.means != "dealing":
        raise refusal(said, f"“{said.words}” cannot be said of {node['v'].words}.")
    blow, whose = d.words.blow, node.get("whose")
    if "doer" in node:
        d = d.but(provisos=(*d.provisos, partial(_is_made_with, node)))
    if blow and verb is d.words.verbs.get("attack") and (blow.actor or not whose):
        _change_blow(
            d, said, blow, lambda inside: takes_part(inside, whose, blow.actor) if whose and blow.actor else t.TRUE
        )
        return
    deed = said.remade("deed", "damage", **{"whom": said["whom"]} if "whom" in said else {})

    def head(inside: Discourse, way: Way) -> Expr:
        is_meant = ops.any_of(*(during(each.event) for each in verb.ways))
        return ops.all_of(
            is_meant, ops.negated(during(d.words.rules.built_in.resolve)), matches(inside, way, whose, deed)
        )

    replace_damage(d, fitting_ways(d, whose, deed, "rule"), head, _change_in(said))


def _is_made_with(node: Node, d: Discourse) -> Expr:
    """Where no one card makes an attack, but it takes some."""
    parts = ((way.event, way.doer or way.card) for way in node["v"].value.ways)
    ways = [(event, cards) for event, cards in parts if isinstance(cards, t.Var)]
    if not ways:
        raise refusal(node["doer"], f"No card takes part in {node['v'].words}.")
    return ops.any_of(*(takes_part(d, node["doer"], argument(event, cards)) for event, cards in ways))


@make_rules.means("all_amounts")
def _all_amounts(d: Discourse, node: Node) -> None:
    """As in "Healing is halved"."""
    ways = [way for way in node["v"].value.ways if way.amount and way.event.kind == "event"]
    if not ways:
        raise refusal(node["v"], f"“{node['v'].words}” has no amount to change.")
    replace_damage(d, ways, lambda _, way: way.test, change_of(node["c"]))


def _is_the_first(node: Node, d: Discourse) -> Expr:
    is_queued = bool(node["v"].value.finished)  # several are declared before any lands
    deed, period = node.remade("deed", "verb", *["finished"] * is_queued, v=node["v"]), period_of(d, node["per"])
    player = group_of(d, node["whose"]).single if "whose" in node else None
    counts = mapped(several(player or ops.SEATS()), lambda each: times_done(d, each, deed, period))
    return ops.EQUAL(ops.SUM(counts), t.number(int(not is_queued)))


def _unanswerable(d: Discourse, node: Node, answer: Node) -> None:
    """As in "Your attacks can't be blocked", where the answer is made while the attack is under way."""
    verb, whose = node["v"].value, node.get("whose")
    ways = fitting_ways(d, None, answer, "rule")

    def is_answered(way: Way) -> bool:
        steps = reached(way.event)
        offered = [step.event for step in steps if isinstance(step, t.Invoke)]
        return any(each.event in (*phase.actions, *phase.ends_with) for phase in offered for each in ways)

    if all(way.card and way.card.type == CARD and way.doer for way in ways):  # the answer names the card that attacks
        for way in ways:
            attacker = ops.CONTROLLER(way.card or t.NOTHING)
            forbid(d, node, ways, way, lambda inside: takes_part(inside, whose, attacker) if whose else t.TRUE)
        return
    if not all(way.actor and is_answered(way) for way in verb.ways):
        raise refusal(node, f"It is not clear which {node['v'].words} this is about.", "Name the cards that make it.")

    def head(inside: Discourse) -> Expr:
        tests = []
        for way in verb.ways:
            assert isinstance(way.actor, t.Var)
            is_theirs = takes_part(inside, whose, argument(way.event, way.actor)) if whose else t.TRUE
            tests.append(ops.all_of(during(way.event), is_theirs))
        return ops.any_of(*tests)

    for way in ways:
        forbid(d, node, ways, way, head)
