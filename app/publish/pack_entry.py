"""Says which cards a game is played with."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from math import prod

from ...dsl.english.inflection import listed
from ...dsl.ruleset import Card, RuleSet
from ...dsl.wording import counted, spaced
from .entries import RuleEntry

_MOST_NAMED = 60


def pack_entries(rules: RuleSet) -> list[RuleEntry]:
    """None for a game whose players bring their own decks."""
    cards = [card for card in rules.cards if card.copies]
    if rules.decks or not cards:
        return []
    alike = defaultdict[tuple[int, tuple[str, ...]], list[Card]](list)
    for card in cards:
        alike[card.copies, tuple(card.entry.in_name)].append(card)
    parts = [_part(copies, group, rules) for (copies, _), group in alike.items()]
    total = counted(sum(card.copies for card in cards), "card")
    if any(rule.target is rules.built_in.deck for rule in rules.rules):
        total += ", before any bans and limits"
    return [RuleEntry("cards", f"The pack has {total}: {'; '.join(parts)}.", "")]


def _part(copies: int, cards: list[Card], rules: RuleSet) -> str:
    series = {name: list(dict.fromkeys(_labels(name, cards, rules))) for name in cards[0].entry.in_name}
    if len(series) > 1 and prod(map(len, series.values())) == len(cards):
        ranges = (f"the {spaced(name)} is {listed(labels, 'or')}" for name, labels in series.items())
        return f"{copies} of each {listed(list(map(spaced, series)))}, where {', and '.join(ranges)}"
    if len(cards) > _MOST_NAMED:
        return f"{copies} each of {len(cards):,} different cards"
    return f"{copies} {'each ' * (len(cards) > 1)}of {listed([card.name for card in cards])}"


def _labels(attribute: str, cards: list[Card], rules: RuleSet) -> Iterator[str]:
    """A word of an enum is spelt out, where the card's name may have only its letter."""
    kind = next((each.type for each in rules.values if each.is_attribute and each.origin.name == attribute), None)
    enum = rules.enums.get(kind.name) if kind and kind.kind == "enum" else None
    for card in cards:
        label, value = card.entry.in_name[attribute], card.attributes.get(attribute)
        yield spaced(enum.members[value]) if enum and isinstance(value, int) else rules.hints.symbols.get(label, label)
