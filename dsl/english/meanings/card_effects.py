"""Rules about the rules on cards: effects that happen twice or not at all, and keywords that are lost."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Counter, Event, Parameter, Rule, RuleSet, Value
from ...tree import THIS, Const, Expr, Op, Read, Var, number
from ...types import BOOLEAN, CARD, NUMBER, PLAYER
from ..amendments import rewritten
from ..discourse import Discourse, refusal
from ..drafts import adjust, only_in_a_layer
from ..groups import filtered
from ..matching import fitting_ways, item_of_words, takes_part
from ..senses import bounds_of, give_property, make_rules
from ..tallies import new_counter, new_origin, read
from .adjustments import about
from .times import period_of
from .triggers import trigger_tag


class _Which(NamedTuple):
    """The keyword that some rules come under, or else what sets them off. With neither, they are all the triggers."""

    keyword: str
    tag: str = ""
    events: tuple[Event, ...] = ()


def _card_value(d: Discourse, words: str, body: Const) -> Value:
    value = Value(new_origin(d, words), (Parameter(Var("card", CARD, never_none=True)),), body.type, body)
    d.words.rules.values.append(value)
    return value


def _meant(rules: RuleSet, which: _Which) -> list[Rule]:
    own = [rule for rule in rules.rules if rule.holder == "card" and rule.body and not rule.is_quiet]
    if which.keyword:
        return [rule for rule in own if which.keyword in rule.keywords]
    triggers = [rule for rule in own if rule.kind in ("before", "after")]
    return [rule for rule in triggers if not which.tag or which.tag in rule.tags or rule.target in which.events]


def _which(d: Discourse, node: Node) -> _Which:
    if "h" not in node and "death" not in node:
        return _Which(node["k"].value if "k" in node else "")
    occurrence = node.get("h") or node.remade("occurrence", "occurrence", d=node.remade("deed", "destroy", "passive"))
    deed, nouns = occurrence.get("d"), [each for each in occurrence.walk() if each.category == "noun"]
    if deed is None or not deed.parts.keys() <= {"v", "what"} or nouns:
        message = "Effects can be picked out only by the kind of thing that sets them off."
        raise refusal(occurrence, message, "Say just “a card”.")
    events = (way.event for way in fitting_ways(d, occurrence.get("who"), deed, "trigger"))
    return _Which("", trigger_tag(deed), tuple(each for each in events if each is not d.words.rules.built_in.move))


@make_rules.means("echo")
def _echo(d: Discourse, node: Node) -> None:
    """How often a card's effects happen is a value, which is put round each of them once all the cards are made."""
    words, which, rules = node["which"], _which(d, node["which"]), d.words.rules
    if "limited" in node:
        _limit(d, node, which)
        return

    def make() -> Value:
        value = _card_value(d, "times an effect happens", number(1))
        d.amendments.last_steps.append(partial(_repeat, rules, which, value))
        return value

    value, count = (
        d.amendments.once(("echo", which), make),
        number(0) if "never" in node else bounds_of(d, node["q"]).exact,
    )
    if count is None:
        raise refusal(node["q"], f"“{node['q'].words}” is not one number of times.", "Add “each turn” to set a limit.")

    def head(inside: Discourse) -> Expr:
        return (
            takes_part(inside, words["whose"], ops.CONTROLLER(value.parameters[0].var)) if "whose" in words else t.TRUE
        )

    adjust(d, node, value, "add" if "q" in node and "more" in node["q"] else "set", head, lambda _: count)


def _repeat(rules: RuleSet, which: _Which, value: Value) -> None:
    for rule in _meant(rules, which):
        count = ops.RANGE(number(1), Read(value, (THIS,), NUMBER))
        rule.body = (t.For(rule.origin.span, Var("time", NUMBER, never_none=True), count, rule.body),)


def _limit(d: Discourse, node: Node, which: _Which) -> None:
    only_in_a_layer(d, node)
    most = bounds_of(d, node["q"]).high
    if most is None or d.provisos or "whose" in node["which"]:
        raise refusal(node, f"“{node.words}” is not a limit that always holds.", "Say “at most 3 times each turn”.")
    d.gloss(node["which"], "counted for each card")
    used = new_counter(d, "effects so far", NUMBER, CARD, resets=period_of(d, node["per"]))
    d.amendments.last_steps.append(partial(_count, d.words.rules, which, used, most))


def _count(rules: RuleSet, which: _Which, counter: Counter, most: Expr) -> None:
    used = read(counter, THIS)
    for rule in _meant(rules, which):
        rule.condition = ops.all_of(ops.LESS(used, most), rule.condition)
        rule.body = (t.Assign(rule.origin.span, used, ops.ADD(used, number(1))), *rule.body)


@give_property.means("untargetable")
def _untargetable(d: Discourse, node: Node, subject: Node) -> None:
    """Every choice of a target asks a value, which knows the card, who is choosing, and for which card."""
    if item_of_words(subject) != CARD:
        raise refusal(subject, "Only a card can be kept from being a target.")

    def make() -> Value:
        value = _card_value(d, "is no target", t.FALSE)
        value.parameters += (Parameter(Var("player", PLAYER)), Parameter(Var("source", CARD)))
        d.amendments.last_steps.append(partial(_spare_from_targeting, d.words.rules, value))
        return value

    value = d.amendments.once("no target", make)
    _, chooser, source = (each.var for each in value.parameters)

    def head(inside: Discourse) -> Expr:
        if "by" not in node:
            return about(subject, value)(inside)
        part = chooser if item_of_words(node["by"]) == PLAYER else source
        return ops.all_of(
            about(subject, value)(inside), ops.is_not_none(part), takes_part(inside.but(subject=None), node["by"], part)
        )

    adjust(d, node, value, "set", head, lambda _: t.TRUE)


def _spare_from_targeting(rules: RuleSet, is_spared: Value) -> None:
    def narrowed(source: Expr, step: object) -> object:
        if not (isinstance(step, t.Choose) and step.verb == "target" and step.pick.source.type.item == CARD):
            return step
        options = filtered(
            step.pick.source, lambda card: ops.negated(Read(is_spared, (card, step.player, source), BOOLEAN))
        )
        return replace(step, pick=replace(step.pick, source=options))

    for rule in rules.rules:
        source = THIS if rule.holder in ("card", "lasting") else Const(None, CARD)
        rule.cost, rule.body = rewritten((rule.cost, rule.body), partial(narrowed, source))


@give_property.means("loses_keyword")
def _loses_keyword(d: Discourse, node: Node, subject: Node) -> None:
    keyword = node["k"].value

    def make() -> Value:
        value = _card_value(d, f"has lost {keyword}", t.FALSE)
        d.amendments.last_steps.append(partial(_without, d.words.rules, keyword, value))
        return value

    value = d.amendments.once(("lost", keyword), make)
    adjust(d, node, value, "set", about(subject, value), lambda _: t.TRUE)


def _without(rules: RuleSet, keyword: str, is_lost: Value) -> None:
    """The keyword's own rules stop, and so does each test for it."""

    def kept(card: Expr) -> Expr:
        return ops.negated(Read(is_lost, (card,), BOOLEAN))

    def tested(expr: object) -> object:
        match expr:
            case Op(ops.HAS, (Read(_, (card,)), Const(word))) if word == keyword:
                assert isinstance(expr, Op)
                return ops.all_of(expr, kept(card))
        return expr

    for rule in (rule for rule in rules.rules if rule.target is not is_lost):
        rule.condition, rule.operand, rule.body = rewritten((rule.condition, rule.operand, rule.body), tested)
        rule.condition = ops.all_of(rule.condition, kept(THIS)) if keyword in rule.keywords else rule.condition
    for value in rules.values:
        value.body = rewritten(value.body, tested)
    for event in rules.events:
        event.condition, event.body = rewritten((event.condition, event.body), tested)
        event.parameters = tuple(
            Parameter(each.var, each.default, rewritten(each.pick, tested)) for each in event.parameters
        )
