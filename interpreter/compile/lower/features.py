"""Which parts of the language a game uses. The machine keeps track of nothing else."""

from __future__ import annotations

from ....dsl import operations as ops
from ....dsl import tree as t
from ....dsl.analysis.secrets import Secrets
from ....dsl.ruleset import Event, RuleSet, Value
from ...program.layout import on_card


class Features:
    """What a game's code asks for, so that the compiler can leave out the rest."""

    def __init__(self, rules: RuleSet, traced: bool) -> None:
        """A traced machine takes code from outside, so it is ready for anything that costs it only time."""
        code, built_in = list(rules.code()), rules.built_in
        commands = [node for node in code if isinstance(node, t.Command)]
        words = {command.word for command in commands}
        operations = [node for node in code if isinstance(node, t.Op)]
        assigned = {ops.operation_of(node.target) for node in code if isinstance(node, t.Assign)}

        self.catalogue = any(isinstance(node, t.Read) and node.subject is built_in.catalogue for node in code)
        copied = bool(rules.decks) or self.catalogue or any(card.copies != 1 for card in rules.cards)
        self.creates = "create" in words
        self.copies = copied or self.creates
        self.unique_cards = not (traced or self.copies)
        self.losers = traced or any(isinstance(node, t.Outcome) and node.word == "lose" for node in code)
        self.fixed_order = not (self.losers or ops.TURN_ORDER in assigned)
        self.cancels = traced or "cancel" in words or any(event.still != t.TRUE for event in rules.events)
        self.costs = traced or "require" in words or any(event.cost for event in rules.events)
        self.costs |= any(rule.ability for rule in rules.rules)
        self.replacements = any(rule.kind == "instead" for rule in rules.rules)
        self.checks = any(rule.kind == "whenever" for rule in rules.rules)
        self.settles = self.checks or any(rule.wait for rule in rules.rules)
        ended = {command.about for command in commands if command.word == "end"}
        self.ended = [event for event in rules.events if traced or event in ended]

        # Without these, a move changes only where a card is and who has seen it.
        piles = any(zone.visible == "top" or on_card(zone) for zone in rules.zones)
        self.plain_moves = not (traced or piles or rules.texts or any(counter.kept_in for counter in rules.counters))

        self.asked_for = {node.about for node in operations if node.operation is ops.CURRENT}
        self.recorded = {node.about for node in operations if node.operation in (ops.CURRENT, ops.IS)}
        frequent = {built_in.move, built_in.pay}
        if self.cancels or any(node.operation is ops.PARENT for node in operations):
            self.recorded |= set(rules.events) - (frequent - {rule.target for rule in rules.rules})
        self.recorded |= set(self.ended) - frequent

        # What a seat is shown may be made from what it cannot see. Then the code notes what it reads.
        self.secrets = Secrets(rules)
        self.watched_labels = {event for event in rules.events if self._has_secret_label(event)}
        adjusted = {rule.target for rule in rules.rules}
        self.watched_attributes = {
            value for value in (*rules.attributes, built_in.text) if value in adjusted and self.is_secret(value)
        }
        self.watches = traced or bool(self.watched_labels or self.watched_attributes)

        # Text that can come to be on a card that does not print it.
        changes = [rule.operand for rule in rules.rules if rule.target is built_in.text]
        quoted = [each.value for each in changes if isinstance(each, t.Const) and isinstance(each.value, tuple)]
        copies_text = any(not isinstance(each, t.Const) and not _is_empty_list(each) for each in changes)
        self.granted = frozenset(range(len(rules.texts)) if copies_text else (text for each in quoted for text in each))
        self.wakes_cards = any(rule.target is built_in.active and rule.operand != t.FALSE for rule in rules.rules)

    def _has_secret_label(self, event: Event) -> bool:
        shown = (part for part in event.label if not isinstance(part, str | t.Var))
        return any(self.secrets.unsure.secrets_in(part, event.variables[0]) for part in shown)

    def is_secret(self, value: Value) -> bool:
        """Whether a value can be made from something hidden, other than the cards that it is given."""
        given = tuple(parameter.var for parameter in value.parameters)
        return bool(self.secrets.sure.secrets_in(t.Read(value, given, value.type), seen=given))


def _is_empty_list(expr: t.Expr) -> bool:
    return isinstance(expr, t.Op) and expr.operation is ops.MAKE_LIST and not expr.args
