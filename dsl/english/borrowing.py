"""The ways into the library: a whole rule, the effects of a rule, and English in a hole of a game's own phrase."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import operations as ops
from .. import tree as t
from ..cardtext.constructs import Node
from ..cardtext.patterns import Borrowed, Match
from ..ruleset import Event, Rule
from ..tree import THIS, YOU, Expr
from ..types import CARD, PLAYER
from ..wording import spaced
from .discourse import Discourse, Memory, Referent, refusal
from .drafts import Head, carry_out_all
from .meanings import lasting
from .meanings.deck_demands import in_a_deck, whole_kind
from .meanings.times import ending_of
from .selection import among, holds, one_zone, pick
from .senses import amount_of, condition_of, group_of, make_rules, place_of
from .terms import way_of

if TYPE_CHECKING:
    from ..check.english_host import Drafting, Host
    from ..check.scope import Scope


def standing(host: Host, sentence: Node, drafting: Drafting, provisos: tuple[Head, ...]) -> None:
    memory = Memory([sentence, *drafting.effects])
    make_rules(Discourse(host, drafting.scope, memory, sentence.span, drafting, provisos=provisos), sentence)


def _within(host: Host, scope: Scope) -> Discourse:
    """Inside a rule that a keyword or a phrase has made."""
    own = scope.rule_scope or scope
    if own.memory is None:
        own.memory = _memory_of(own.rule)
    d = Discourse(host, scope, own.memory, scope.origin.span, rule=own.rule)
    note_choices(d)
    return d


def _memory_of(rule: Rule | None) -> Memory:
    """The parameters of a trigger can be spoken of, unless its condition makes them "you" or "this"."""
    if rule is None or not isinstance(rule.target, Event):
        return Memory()
    way = way_of(rule.target)
    known = {
        each.args[0]
        for each in ops.conjuncts(rule.condition)
        if isinstance(each, t.Op) and each.args[1:] in ((YOU,), (THIS,))
    }
    parts = (way.doer, way.card, way.actor, way.whom, way.amount)
    referents = [
        Referent(var, f"the {spaced(var.name)}") for var in parts if isinstance(var, t.Var) and var not in known
    ]
    return Memory(referents=referents, way=way)


def note_choices(d: Discourse) -> None:
    """What a game's own phrase has chosen can be spoken of too."""
    for choice in d.scope.pronouns:
        if all(each.expr is not choice.target for each in d.memory.referents):
            d.memory.referents.append(Referent(choice.target, f"the chosen {choice.target.type.noun}", is_target=True))


def effects(host: Host, sentences: list[Match | Node], scope: Scope) -> t.Block:
    d = _within(host, scope).nested()
    carry_out_all(d, sentences)
    return d.statements


def value(host: Host, filler: Borrowed, scope: Scope, may_choose: bool) -> tuple[t.Block, Expr]:
    d, node = _within(host, scope), filler.node
    d = d.nested() if may_choose else d
    match filler.fills:
        case "amount":
            found = amount_of(d, node)
        case "condition":
            found = condition_of(d, node)
        case "zone":
            found = one_zone(d, node, place_of(d, node), d.you)
        case _:
            group = group_of(d, node)
            if filler.fills == "card" and len(group.names) == 1 and group.how == "all" and not group.place:
                return (), ops.FIRST(among(d, group.but(flags=group.flags | {"anywhere"})))
            is_picked = may_choose or group.how in ("target", "random")
            found = pick(d, group) if is_picked else group.single or among(d, group)
            if filler.fills in ("card", "player") and found.type not in (CARD, PLAYER):
                raise refusal(node, f"“{node.words}” may be more than one, and one {filler.fills} is needed here.")
            if group.how == "none" or group.flags & {"following", "opening"}:
                raise refusal(node, f"“{node.words}” cannot be used here.")
    return d.statements, found


def card_test(host: Host, kind: Node, scope: Scope) -> Expr:
    """Whether the deck event's `card` is of a kind."""
    d = in_a_deck(Discourse(host, scope, Memory([kind]), kind.span))
    card = d.words.rules.built_in.deck.variables[1]
    test = holds(d, whole_kind(d, kind), card)
    if set(t.free_variables(test)) - {card}:
        raise refusal(kind, f"“{kind.words}” depends on more than what a card has printed.")
    return ops.WHERE_KNOWN(test)


def lasting_rules(host: Host, filler: Borrowed, scope: Scope) -> tuple[t.Block, list[Rule]]:
    d = _within(host, scope).nested()
    made = lasting.started(d, lambda inner: make_rules(inner, filler.node), ())
    return d.statements, made


def expiry(host: Host, filler: Borrowed, scope: Scope) -> tuple[t.Block, Rule | None]:
    d = _within(host, scope).nested()
    ending = ending_of(d, filler.node)
    if ending and ending.proviso != t.TRUE:
        raise refusal(filler.node, f"“{filler.node.words}” starts later, which this phrase cannot wait for.")
    return d.statements, ending and lasting.expiry_at(d, ending)
