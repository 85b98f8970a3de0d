"""Rules that make something happen in the place of a game event."""

from __future__ import annotations

from functools import partial

from ... import operations as ops
from ... import tree as t
from ...cardtext.constructs import Node
from ...tree import Expr, number
from ...types import CARD
from ..calls import repeatedly
from ..discourse import Discourse, refusal
from ..drafts import acting, new_rule, rule_of, then
from ..matching import fitting_ways, subject_part
from ..senses import carry_out, make_rules
from .triggers import limit_per, occurrences, trigger_head
from .ways import argument


@make_rules.means("replacement")
def _replacement(d: Discourse, node: Node) -> None:
    (subject, (deed,)), effect = occurrences(node["h"]), node["e"]
    if not ("instead" in node.words.lower().split() or effect.mentions("prevent", "cancel")):
        raise refusal(node, "It is not clear whether this happens as well, or in its place.", "Add “instead”.")
    ways = fitting_ways(d, subject, deed, "rule")
    if effect.means == "may" and subject is None and not d.is_card and any(w.event.kind == "action" for w in ways):
        make_rules(d, node.remade("rule", "alternative", who=effect["who"], e=effect["e"], other=deed))
        return
    is_of_each_card = "what" in deed and not effect.mentions("that_many", "twice", "half")
    for way in ways:
        with new_rule(d, "instead", way.event, trigger_head(way, subject, deed, node["h"])) as inside:
            if "per" in node:
                limit_per(inside, node, way, subject, deed)
            inside.memory.sufferer = way.whom or way.card
            count = way.amount if is_of_each_card and way.card is None else None  # as each card of a draw
            usual = t.Invoke(
                d.span, way.event, tuple(number(1) if var is count else var for var in way.event.variables)
            )
            body = then(inside, effect.remade("effect", "or_as_usual", e=effect, value=usual))
            if count:
                (once := inside.nested()).emit(*body)
                repeatedly(outer := inside.nested(), count, once)
                rule_of(inside).body = outer.statements


@carry_out.means("or_as_usual")
def _or_as_usual(d: Discourse, node: Node) -> None:
    """A replacement that a player declines leaves the game event to happen."""
    carry_out(d, node["e"])
    if node["e"].means == "may":
        if d.memory.held is None or node.value.event is d.words.rules.built_in.move:
            raise refusal(node, "This cannot be left for a player to decide.", "Leave out “may”.")
        d.emit(t.If(d.span, ops.negated(d.memory.held), (node.value,)))


def _is_caused_by(cause: Node, d: Discourse) -> Expr:
    """Whether the subject is in the midst of doing something."""
    parts = [(way.event, subject_part(way, cause, CARD)) for way in fitting_ways(d, CARD, cause, "rule")]
    own = [argument(event, part) for event, part in parts if isinstance(part, t.Var) and part.type == CARD]
    if not own or d.subject is None or len(cause.parts) > 1:
        raise refusal(cause, f"It cannot be told whether a card “{cause.words}” just then.")
    return ops.any_of(*(ops.EQUAL(each, d.subject) for each in own))


@make_rules.means("rerouting")
def _rerouting(d: Discourse, node: Node) -> None:
    if node["v"].value not in ("discard", "destroy", "banish"):
        raise refusal(node["v"], f"Cards that are {node['v'].words} cannot be sent elsewhere in this way.")
    cards = node.remade("cards", "described", kind=node["kind"])
    usual, instead = (
        node.remade("doing", node["v"].value, "passive"),
        node.remade("deed", "move", "passive", to=node["to"]),
    )
    _diversion(d, node.remade("trigger", "diversion", who=cards, other=usual, d=instead))


@make_rules.means("diversion")
def _diversion(d: Discourse, node: Node) -> None:
    usual = node.get("other") or node["v"].remade("doing", "verb", "passive", v=node["v"])
    if "relative" in node:
        cards = node["who"].remade("cards", "described", kind=node["who"])
        node = node.remade("trigger", "diversion", **node.parts | {"who": cards})
        d = d.but(provisos=(*d.provisos, partial(_is_caused_by, node["cause"])))
    for way in fitting_ways(d, node["who"], usual, "rule"):
        with new_rule(d, "instead", way.event, trigger_head(way, node["who"], usual, node)) as inside:
            body = acting(inside).but(subject=inside.subject)
            carry_out(body, node.remade("step", "act", d=node["d"]))
            rule_of(inside).body += body.statements
