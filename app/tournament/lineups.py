"""The rules that hold across a player's decks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from ...dsl.english.inflection import listed
from ...dsl.ruleset import Card, RuleSet, cards_of
from ...dsl.tournament import Lineup, Trait
from ...dsl.wording import counted
from .day import Deck


def lineup_problems(decks: list[Deck], lineup: Lineup, rules: RuleSet) -> Iterator[str]:
    if len(decks) != lineup.decks:
        yield f"Each player brings {counted(lineup.decks, 'deck')}, and not {len(decks)}."
        return
    if len(decks) == 1:  # so that the pool is not indexed again for each player
        return
    cards = {card.name: card for card in rules.cards}

    def shown(deck: Deck, trait: Trait) -> set[str]:
        names = deck.sections.get(trait.section, {}) if trait.section else cards_of(deck.sections)
        words = (_printed(cards[name], trait.attribute, rules) if trait.attribute else {name} for name in names)
        return set[str]().union(*words) - set(lineup.ignoring)

    first, *others = decks
    for trait in lineup.same:
        for deck in (deck for deck in others if shown(deck, trait) != shown(first, trait)):
            has = [f"{each.name} has {listed(sorted(shown(each, trait))) or 'none'}" for each in (first, deck)]
            yield f"All decks must have the same {trait}, but {listed(has)}."
    for trait in lineup.different:
        for one, other in combinations(decks, 2):
            if both := sorted(shown(one, trait) & shown(other, trait)):
                rule = f"No two decks may have the same {trait}"
                yield f"{rule}, but {one.name} and {other.name} both have {listed(both)}."
    for deck in others:
        if (shared := (cards_of(deck.sections) & cards_of(first.sections)).total()) < lineup.shared_with_first:
            wanted = counted(lineup.shared_with_first, "card")
            yield f"{deck.name} must share {wanted} with {first.name}, and shares {shared}."
    for name, count in sum((cards_of(deck.sections) for deck in decks), Counter[str]()).items():
        words = {name}.union(*(_printed(cards[name], each.origin.name, rules) for each in rules.attributes))
        if lineup.copies and count > lineup.copies and words.isdisjoint(lineup.ignoring):
            yield f"{name}: The decks together may have {lineup.copies}, and they have {count}."


def _printed(card: Card, attribute: str, rules: RuleSet) -> set[str]:
    given = card.attributes.get(attribute)
    kind = next(each.type.item or each.type for each in rules.attributes if each.origin.name == attribute)
    values = [each for each in (given if isinstance(given, tuple) else [given]) if each not in (None, "")]
    return {rules.enums[kind.name].members[int(each or 0)] if kind.kind == "enum" else str(each) for each in values}
