"""Which parts of the language a game uses. The machine keeps track of nothing else."""

from __future__ import annotations

from ....dsl import tree as t
from ....dsl.ruleset import Event, RuleSet
from ...program.layout import on_card


class Features:
    def __init__(self, rules: RuleSet, traced: bool) -> None:
        """A traced machine takes code from outside, so it is ready for anything that costs it only time."""
        code, built_in = list(rules.code()), rules.built_in
        commands = [node for node in code if isinstance(node, t.Command)]
        words = {command.word for command in commands}
        operations = [node for node in code if isinstance(node, t.Op)]
        assigned = {node.target.name for node in code if isinstance(node, t.Assign) and isinstance(node.target, t.Op)}

        self.catalogue = any(isinstance(node, t.Read) and node.subject is built_in.catalogue for node in code)
        copied = bool(rules.decks) or self.catalogue or any(card.copies != 1 for card in rules.cards)
        self.creates = "create" in words
        self.unique_cards = not (traced or copied or self.creates)
        self.losers = traced or any(isinstance(node, t.Outcome) and node.word == "lose" for node in code)
        self.fixed_order = not (self.losers or "turn_order" in assigned)
        self.cancels = traced or "cancel" in words or any(event.still != t.TRUE for event in rules.events)
        self.costs = traced or "require" in words or any(event.cost for event in rules.events)
        self.costs |= any(rule.ability for rule in rules.rules)
        self.replacements = any(rule.kind == "instead" for rule in rules.rules)
        self.settles = any(rule.wait or rule.kind == "whenever" for rule in rules.rules)
        self.ended = [
            event
            for event in rules.events
            if traced or any(each.word == "end" and each.about is event for each in commands)
        ]

        # Without these, a move changes only where a card is and who has seen it.
        piles = any(zone.visible == "top" or on_card(zone) for zone in rules.zones)
        self.plain_moves = not (traced or piles or rules.texts or any(counter.kept_in for counter in rules.counters))

        self.asked_for = {node.about for node in operations if node.name == "current"}
        self.recorded = {node.about for node in operations if isinstance(node.about, Event) and node.name != "can"}
        if self.cancels or any(node.name == "parent" for node in operations):
            heard = {rule.target for rule in rules.rules}
            self.recorded |= {
                event for event in rules.events if event in heard or event not in (built_in.move, built_in.pay)
            }
        self.recorded |= set(self.ended) - {built_in.move, built_in.pay}

        # Text that can come to be on a card that does not print it.
        changes = [rule.operand for rule in rules.rules if rule.target is built_in.text]
        quoted = [
            operand.value for operand in changes if isinstance(operand, t.Const) and isinstance(operand.value, tuple)
        ]
        copies_text = any(not isinstance(operand, t.Const) and not _is_empty_list(operand) for operand in changes)
        self.granted = frozenset(
            range(len(rules.texts)) if copies_text else (text for texts in quoted for text in texts)
        )
        self.wakes_cards = any(rule.target is built_in.active and rule.operand != t.FALSE for rule in rules.rules)


def _is_empty_list(expr: t.Expr) -> bool:
    return isinstance(expr, t.Op) and expr.name == "list" and not expr.args
