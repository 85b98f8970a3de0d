"""Makes the rules that a sentence stands for."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .. import operations as ops
from .. import tree as t
from ..cardtext.constructs import Node
from ..cardtext.patterns import Match
from ..reading.nodes import Fields
from ..ruleset import Event, Rule, RuleKind, Value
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
        if ops.EQUAL(_card_of(inside), THIS) in ops.conjuncts(own) and kind != "value" and rule.holder == "card":
            rule.works_in = rule.works_in or d.host.everywhere  # such a rule follows its card from zone to zone
        yield inside


def _player_concerned(d: Discourse) -> Expr | None:
    """In a layer's "Spells can be cast only in your turn", "you" are whoever casts one."""
    if d.memory.way and d.memory.way.actor:
        return d.memory.way.actor
    return d.subject and (d.subject if d.subject.type == PLAYER else ops.CONTROLLER(d.subject))


def _card_of(d: Discourse) -> Expr:
    way = d.memory.way
    is_played = way and d.rule and (d.rule.kind in ("before", "after") or way.event.kind == "action")
    return way.card if way and way.card and is_played and way.event.name != "attack" else t.NOTHING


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
    """Each sentence knows the one after it, which may say "instead" or "if you do"."""
    d.memory.sentences = [*d.memory.sentences, *sentences]
    nodes = [each if isinstance(each, Node) else d.host.as_node(each) for each in sentences]
    nodes = _with_loops_carried_on(nodes)
    for before, node, after in zip([None, *nodes], nodes, [*nodes[1:], None], strict=False):
        if node.means == "instead" and before is not None:
            continue
        if after is not None and after.means in ("instead", "if_done") and not node.mentions("may", "if_done"):
            means = "replaced" if after.means == "instead" else "attempt"
            node = node.remade("effect", means, e=node, next=after)
        elif after is not None and after.means == "instead":
            raise refusal(after, "It is not clear what this happens in place of.")
        carry_out(d, node)


def _with_loops_carried_on(sentences: list[Node]) -> list[Node]:
    """After "For each Ally, flip a coin.", a sentence about the coin is about each flip."""
    found: list[Node] = []
    for node in sentences:
        last = found[-1] if found else None
        is_by_each = last and last.means == "act" and "who" in last and last["d"].means in ("flip", "roll")
        is_open = last and (last.means in ("for_each", "carried_on") or is_by_each) and last.mentions("flip", "roll")
        if last and is_open and (node.means == "otherwise" or node.mentions("coin", "on_a_roll", "comparing")):
            found[-1] = last.remade("effect", "carried_on", loop=last, next=node)
        else:
            found.append(node)
    return found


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

        if value is not d.words.rules.built_in.text:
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


def provisos_now(d: Discourse, **changes: object) -> Expr:
    """For what a sentence changes without making a rule."""
    return ops.all_of(*(proviso(d.but(**changes)) for proviso in d.provisos))
