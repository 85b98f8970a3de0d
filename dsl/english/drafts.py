"""Makes the rules that a sentence stands for."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .. import operations as ops
from .. import tree as t
from ..cardtext.constructs import Node
from ..cardtext.patterns import Match, english_in
from ..reading.nodes import Fields
from ..ruleset import Event, Rule, RuleKind, Value, Zone
from ..tree import THIS, YOU, Expr, Read
from ..types import PLAYER
from .amendments import rewritten
from .discourse import Discourse, Memory, refusal
from .senses import carry_out

Head = Callable[[Discourse], Expr]


@contextmanager
def new_rule(
    d: Discourse, kind: RuleKind, target: Event | Value | None, head: Head | None = None, keys: Fields | None = None
) -> Iterator[Discourse]:
    """`head` gives its condition, to which the sentence's provisos are added. `keys` are more of a rule's, as code."""
    assert d.drafting
    with d.drafting.rule(kind, target, keys) as (rule, scope):
        outer = d.memory
        scope.memory = Memory(outer.sentences, [*outer.referents], outer.settled if d.home else {}, x=outer.x)
        inside = d.but(scope=scope, memory=scope.memory, rule=rule, block=None, subject=None, provisos=(), needs=None)
        own = head(inside) if head else t.TRUE
        if kind in ("forbid", "allow", "value") and not (d.is_card or d.home or YOU in t.walk(own)):
            inside.memory.you = _player_concerned(inside) or YOU
        rule.condition = ops.all_of(rule.condition, own, *(proviso(inside) for proviso in d.provisos))
        if rule.holder == "card":
            rule.works_in = rule.works_in or _where_it_works(inside, own)
        elif not d.is_card and YOU not in t.walk(rule.condition):
            rule.still = t.TRUE  # a game's words may ask after the card or its player, and there is neither
        yield inside


def _player_concerned(d: Discourse) -> Expr | None:
    """In a layer's "Spells can be cast only in your turn", "you" are whoever casts one."""
    if d.memory.way and d.memory.way.actor:
        return d.memory.way.actor
    return d.subject and (d.subject if d.subject.type == PLAYER else ops.CONTROLLER(d.subject))


def _where_it_works(d: Discourse, own: Expr) -> tuple[Zone, ...] | None:
    """A rule about its own card's play follows it from zone to zone. One that names its place works there."""
    way, rule = d.memory.way, rule_of(d)
    is_heard = way and (rule.kind in ("before", "after") or way.event.kind == "action") and not way.is_from_play
    if way and is_heard and way.event.name != "attack" and ops.EQUAL(way.card or t.NOTHING, THIS) in ops.conjuncts(own):
        return d.host.everywhere
    return next(filter(None, (places_of_this(d, node) for node in english_in(d.memory.sentences[0]))), None)


def places_of_this(d: Discourse, words: Node) -> tuple[Zone, ...] | None:
    """Where some words say that this card is, if that is out of play."""
    facts = (each for each in words.walk() if each.means == "predicated")
    for fact in (each for each in facts if each["who"].means == "this" and each["p"].means == "being"):
        places = [each.value for each in fact["p"].walk() if each.category == "place" and "not" not in fact["p"]]
        if places and places[0] is not d.words.area("field"):
            return tuple(places[0].zones)
    return None


def rule_of(d: Discourse) -> Rule:
    assert d.rule
    return d.rule


def acting(inside: Discourse) -> Discourse:
    """For the statements of a rule. In a layer, a bare command is for the player whom the rule has just spoken of."""
    rule, way = rule_of(inside), inside.memory.way
    players = [each.expr for each in inside.memory.referents if each.expr.type == PLAYER and not each.is_object]
    players = players or ([way.actor] if way and isinstance(way.actor, t.Var) else [])
    if players and not inside.is_card and rule.holder != "lasting" and YOU not in t.walk(rule.condition):
        inside.memory.you = inside.scope.names["you"] = players[-1]
    return inside.nested().but(home=None, subject=None, bound=None, factor=None, is_reaching=False, is_about_play=False)


def then(inside: Discourse, effect: Node) -> t.Block:
    """Give a rule its effect, and those of the sentences that carry it on."""
    assert inside.drafting
    body = acting(inside)
    carry_out_all(body, [effect, *inside.drafting.effects])
    rule_of(inside).body += body.statements
    return body.statements


def carry_out_all(d: Discourse, sentences: list[Match | Node]) -> None:
    d.memory.sentences = [*d.memory.sentences, *sentences]
    nodes = [each if isinstance(each, Node) else d.host.as_node(each) for each in sentences]
    for node in linked(_with_loops_carried_on(nodes)):
        carry_out(d, node)


def linked(sentences: list[Node]) -> Iterator[Node]:
    """Each sentence knows the one after it, which may say "instead" or "if you do"."""
    for before, node, after in zip([None, *sentences], sentences, [*sentences[1:], None], strict=False):
        if node.means == "instead" and before is not None:
            continue
        if after is not None and after.means in ("instead", "if_done") and not node.mentions("may", "if_done"):
            yield node.remade("effect", "replaced" if after.means == "instead" else "attempt", e=node, next=after)
        elif after is not None and after.means == "instead":
            raise refusal(after, "It is not clear what this happens in place of.")
        else:
            yield node


def _with_loops_carried_on(sentences: list[Node]) -> list[Node]:
    found: list[Node] = []
    for node in sentences:
        if found and _carries_on(found[-1], node):
            found[-1] = found[-1].remade("effect", "carried_on", loop=found[-1], next=node)
        else:
            found.append(node)
    return found


def _carries_on(loop: Node, node: Node) -> bool:
    """After "For each Ally, flip a coin.", a sentence about the coin is about each flip."""
    has_subject = loop.means == "act" and "who" in loop
    if has_subject and node.means == "if_done":
        return "they" in node.words.lower().split()[:2]
    is_chancy = (has_subject or loop.means in ("for_each", "carried_on")) and loop.mentions("flip", "roll")
    return is_chancy and (node.means == "otherwise" or node.mentions("coin", "on_a_roll", "comparing"))


def adjust(d: Discourse, node: Node, value: Value, how: str, head: Head, operand: Head) -> None:
    """A rule that reads the attribute which it changes reads it as printed, or it would never have an answer."""
    with new_rule(d, "value", value, head) as inside:
        rule = rule_of(inside)
        rule.adjustment, rule.operand = how, operand(inside)

        def as_printed(expr: object) -> object:
            if not (isinstance(expr, Read) and expr.subject is value):
                return expr
            if not value.is_attribute:
                raise refusal(node, f"“{node.words}” changes a number that it depends on.")
            return ops.PRINTED(*expr.args, type=expr.type, about=value)

        reads = (each.subject for each in t.mentioned((rule.condition, rule.operand)) if isinstance(each, Read))
        if value is not d.words.rules.built_in.text and value in reads:
            rule.condition, rule.operand = rewritten((rule.condition, rule.operand), as_printed)


def fixed(d: Discourse, node: Node, amount: Expr) -> Expr:
    """The amount of an effect that lasts is settled when it starts, unless it differs from card to card."""
    own = {each.var for each in d.rule.target.parameters} if d.rule and d.rule.target else set()
    return d.let(node, amount) if d.home and not own & set(t.free_variables(amount)) else amount


def lift(inside: Discourse, *names: str) -> None:
    rule = rule_of(inside)
    rule.despite = t.Lifting(frozenset(names), rule.rank)


def only_in_a_layer(d: Discourse, node: Node) -> None:
    if d.is_card or d.home:
        raise refusal(node, f"“{node.words}” is a rule for a whole event or variant, and not for a card.")
