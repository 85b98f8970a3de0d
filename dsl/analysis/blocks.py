"""Ways to go through the statements of a whole game."""

from __future__ import annotations

from collections.abc import Iterator

from .. import tree as t
from ..ruleset import Card, Event, Rule, RuleSet, Zone

ASKS = (t.Choose, t.Menu, t.Together, t.Take, t.Offer)


def bodies(rules: RuleSet) -> Iterator[tuple[Event | Rule, t.Block]]:
    """The code of each event and each rule. A cost and a body share their variables, so they count as one block."""
    for event in rules.events:
        if not event.disabled:
            yield event, (*event.cost, *event.body, *event.otherwise)
    for rule in rules.rules:
        yield rule, (*rule.cost, *rule.body)


def inner_blocks(statement: t.Statement) -> tuple[t.Block, ...]:
    match statement:
        case t.If(_, _, then, otherwise):
            return then, otherwise
        case t.For(body=body) | t.While(body=body):
            return (body,)
        case t.Together(choices=choices, body=body):
            return ((*choices, *body),)
        case t.Menu(_, _, options):
            return tuple(body for _, _, body in options)
    return ()


def statements(block: t.Block) -> Iterator[t.Statement]:
    """At any depth, in the order in which they are written."""
    for statement in block:
        yield statement
        for inner in inner_blocks(statement):
            yield from statements(inner)


def variables(code: object) -> set[t.Var]:
    return {node for node in t.mentioned(code) if isinstance(node, t.Var)}


def asks(block: t.Block, entered: set[Event] | None = None) -> bool:
    """Whether a block, or an event that it calls, can put a decision to a player."""
    entered = set() if entered is None else entered
    for statement in statements(block):
        if isinstance(statement, ASKS):
            return True
        if isinstance(statement, t.Invoke) and (event := statement.event) not in entered:
            entered.add(event)
            if event.actions or event.ends_with or asks((*event.cost, *event.body), entered):
                return True
    return False


def working_zones(rules: RuleSet) -> Iterator[tuple[Card, Rule, tuple[Zone, ...]]]:
    """Each standing rule that a card prints, with the zones in which it works."""
    for card in rules.cards:
        for rule in rules.texts[card.text].rules if card.text is not None else ():
            if not rule.ability and rule.target is not rules.built_in.deck:
                yield card, rule, rule.works_in or card.active_in
