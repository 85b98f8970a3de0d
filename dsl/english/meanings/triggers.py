"""Rules that do something when a game event happens."""

from __future__ import annotations

from collections.abc import Callable

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import RuleKind
from ...tree import THIS, YOU, Expr, number
from ...types import BOOLEAN, CARD, PLAYER
from ..discourse import Discourse, refusal, timeless
from ..drafts import new_rule, only_in_a_layer, rule_of, then
from ..matching import bound, fitting_ways, item_of_words, matches, reached, subject_part, times_done
from ..senses import carry_out, condition_of, group_of, make_rules
from ..tallies import new_counter, read
from ..terms import Way
from .state_checks import on_losing, on_ousting
from .times import period_of

_MOVEMENTS = {"arriving", "entering", "leaving"}


def occurrences(node: Node) -> tuple[Node | None, list[Node]]:
    """The subject, and each deed."""
    if "damage" in node:
        return node.get("who"), [node.remade("deed", "damage", "passive")]
    return node.get("who"), [node[name] for name in ("d", "other") if name in node.parts]


def _may_be_nobodys(d: Discourse, subject: Node | None, deed: Node) -> bool:
    """A card in a shared pile has no player yet, so in "When you buy this" it is whoever buys it."""
    if subject is None or not d.is_card or d.home or d.words.rules.decks or deed.means not in ("verb", "draw"):
        return False
    cards = subject if "passive" in deed else deed.get("what") if subject.means in ("you", "bound") else None
    return cards is not None and cards.means == "this"


def trigger_head(way: Way, subject: Node | None, deed: Node, occurrence: Node) -> Callable[[Discourse], Expr]:
    def head(d: Discourse) -> Expr:
        is_own = subject is None and d.is_card and "damage" not in occurrence and way.actor is not None
        who = bound(deed, YOU) if is_own else subject
        if way.actor and _may_be_nobodys(d, who, deed):
            is_passive = "passive" in deed
            d.memory.you = ops.IF(ops.is_none(YOU), way.actor, YOU) if is_passive else way.actor
            who = who if is_passive else bound(deed, way.actor)
        test = matches(d, way, who, deed)
        is_a_play = "v" in deed and deed["v"].value is d.words.verb("play") and d.is_card
        if is_a_play and way.card and way.card.type == CARD and THIS not in t.walk(test):
            test = ops.all_of(test, ops.UNEQUAL(way.card, THIS))  # a card does not hear of its own play
        return ops.all_of(test, condition_of(d, occurrence["t"]) if "t" in occurrence else t.TRUE)

    return head


@make_rules.means("on_event", "doer")
def _on_event(d: Discourse, node: Node) -> None:
    node = _with_its_count(node)
    occurrence, effect = node.get("h") or node, node["e"]
    subject, deeds = occurrences(occurrence)
    if "layer" in node or node.means == "doer":
        only_in_a_layer(d, node)
    is_by_doer = node.means == "doer" or "cause" in node  # the effect has no subject of its own
    if is_by_doer and any(each["who"].start == effect.start for each in effect.walk() if "who" in each.parts):
        raise refusal(node, "A comma is missing.", "Put one after the words that say when.")
    if subject and deeds[0].means == "oust":
        on_ousting(d, node, subject)
        return
    if subject and deeds[0].means == "win" and "lost" in deeds[0]:
        on_losing(d, node, subject)
        return
    is_before = "before" in node or any(each.means == "cancel" and "card" not in each for each in effect.walk())
    for deed in deeds:
        verb = deed["v"].value if deed.means == "verb" else None
        if verb and verb.finished and _says_after(node) and deed.parts.keys() == {"v"} and "passive" not in deed:
            deed = deed.remade("deed", "verb", "finished", v=deed["v"])
        kind: RuleKind = "before" if is_before or _is_declared(node, deed) else "after"
        is_usual = d.is_card and not d.home and kind == "after"
        keys = (verb and verb.trigger_keys) or d.words.trigger_keys if is_usual else None
        d.gloss(deed, "as it is declared" * _is_declared(node, deed))
        for way in fitting_ways(d, subject or (PLAYER if node.means == "doer" else None), deed, "trigger"):
            with new_rule(d, kind, way.event, trigger_head(way, subject, deed, occurrence), keys) as inside:
                rule_of(inside).tags |= {trigger_tag(deed)}
                if "per" in node:
                    limit_per(inside, node, way, subject, deed)
                elif "first" in node:
                    rule_of(inside).once_per = d.words.rules.built_in.game
                if subject is None and not d.is_card and isinstance(way.actor, t.Var):
                    inside.anyone = way.actor  # "After playing a Spell, a player draws"
                if is_by_doer and way.actor:
                    inside.mention(way.actor, "that player")
                body = then(inside, effect.remade("step", "for_doer", e=effect) if is_by_doer else effect)
                _unless_caused_by_itself(inside, node, way, body)


def trigger_tag(deed: Node) -> str:
    """By which a rule about such triggers finds them."""
    return " ".join(["on", deed["v"].value.name if "v" in deed else deed.means, *sorted(deed.flags & _MOVEMENTS)])


def _is_declared(trigger: Node, deed: Node) -> bool:
    """What happens "when this attacks" is in time for the fight."""
    verb = deed["v"].value if deed.means == "verb" else None
    return bool(verb and verb.name == "attack" and not verb.heard and not _says_after(trigger))


def _says_after(trigger: Node) -> bool:
    return "after" in trigger.words.lower().split()


def _with_its_count(trigger: Node) -> Node:
    """To "play your second card each turn" is to play a card for the second time in it."""
    occurrence = trigger.get("h")
    deed = occurrence and occurrence.get("d")
    cards = deed and deed.get("what")
    if not (occurrence and deed and cards and "opening" in cards):
        return trigger
    one = cards.remade("cards", "described", kind=cards["kind"])
    plain = deed.remade("deed", deed.means, *deed.flags, **deed.parts | {"what": one})
    occurrence = occurrence.remade("occurrence", "occurrence", **occurrence.parts | {"d": plain})
    return trigger.remade("trigger", "on_event", h=occurrence, e=trigger["e"], nth=cards["nth"], per=cards["per"])


@make_rules.means("when_played")
def _when_played(d: Discourse, node: Node) -> None:
    """As in "Kings reverse the direction of play"."""
    only_in_a_layer(d, node)
    first, play = next(each for each in node["e"].walk() if each.means == "act"), d.words.verb("play")
    is_about_turns = first["d"].means == "reverse" or "other" in first["d"]
    if play is None or not (is_about_turns or "caused" in first):
        raise timeless(node)
    d.gloss(node["what"], "when played")
    deed = node.remade("deed", "verb", v=node.remade("verb", "verb", value=play), what=node["what"])
    _on_event(d, node.remade("trigger", "doer", d=deed, e=node["e"]))


@make_rules.means("each_taken")
def _each_taken(d: Discourse, node: Node) -> None:
    """As in "Each king you take adds 2 points to your score"."""
    taking = node.remade("deed", "take", what=node.remade("cards", "described", kind=node["kind"]))
    occurrence = node.remade("occurrence", "occurrence", who=node["who"], d=taking)
    _on_event(d, node.remade("trigger", "on_event", "cause", h=occurrence, e=node["e"]))


@make_rules.means("card_doer")
def _card_doer(d: Discourse, node: Node) -> None:
    """As in "An Ally that attacks is destroyed"."""
    only_in_a_layer(d, node)
    cards, deed = node["who"].remade("cards", "described", kind=node["who"]), node["d"]
    if any(each["who"].start == node["e"].start for each in node["e"].walk() if "who" in each.parts):
        raise refusal(node, "A comma is missing.", "Put one after the words that say when.")
    effect = node["e"].remade("step", "for_card", e=node["e"])
    _on_event(
        d, node.remade("trigger", "on_event", h=deed.remade("occurrence", "occurrence", who=cards, d=deed), e=effect)
    )


@carry_out.means("for_card")
def _for_card(d: Discourse, node: Node) -> None:
    carry_out(d.but(subject=d.memory.referents[0].expr), node["e"])


@carry_out.means("for_doer")
def _for_doer(d: Discourse, node: Node) -> None:
    carry_out(d.but(subject=d.you), node["e"])


def limit_per(inside: Discourse, node: Node, way: Way, subject: Node | None, deed: Node) -> None:
    """ "The first time … each turn" is counted for each player apart."""
    rule, period = rule_of(inside), period_of(inside, node["per"])
    part = subject_part(way, deed, item_of_words(subject)) if subject else None
    is_plain = part is not None and rule.kind != "instead" and "passive" not in deed and part.type == PLAYER
    is_countable = is_plain and deed.means == "verb" and deed.parts.keys() <= {"v", "what"} and inside.is_card
    if "nth" in node and (node["nth"].value > 1 or is_countable):  # a card may have come after the first time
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


def _unless_caused_by_itself(inside: Discourse, node: Node, way: Way, body: t.Block) -> None:
    """A rule such as "Whenever a player draws a card, they draw another" must not go on until the deck is empty."""
    rule, direct = rule_of(inside), [each for each in t.mentioned(body) if isinstance(each, t.Statement)]
    statements = [*direct, *(s for each in direct if isinstance(each, t.Invoke) for s in reached(each.event))]
    move = inside.words.rules.built_in.move
    caused = {
        each.event if isinstance(each, t.Invoke) else move for each in statements if type(each) in (t.Invoke, t.Move)
    }
    if way.event not in caused or rule.once_per or ops.EQUAL(way.card or t.NOTHING, THIS) in t.walk(rule.condition):
        return
    inside.gloss(node, "what this rule does never sets it off again")
    is_busy = read(new_counter(inside, "rule at work", BOOLEAN))
    rule.condition = ops.all_of(ops.negated(is_busy), rule.condition)
    rule.body = (t.Assign(inside.span, is_busy, t.TRUE), *rule.body, t.Assign(inside.span, is_busy, t.FALSE))
