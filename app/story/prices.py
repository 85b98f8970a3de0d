"""Finds what a move cost the player who made it."""

from __future__ import annotations

from collections.abc import Sequence

from ...dsl.english.inflection import listed
from ...interpreter.api import Changed, Decided, Happening, Moved
from .causes import cards_named, causes, is_printed
from .habits import Habits, is_discard_pile
from .phrases import Phrases

_MOST_NAMED = 2


class Prices:
    def __init__(self, phrases: Phrases, habits: Habits) -> None:
        self._phrases, self._words, self._habits = phrases, phrases.words, habits

    def paid(self, move: Decided, happenings: Sequence[Happening]) -> list[Changed | Moved]:
        """What the mover gave up for it: from their counters, or cards that a cost threw away."""
        named = [card for each in (move, *happenings) if isinstance(each, Decided) for card in cards_named(each)]
        return [
            each
            for each in happenings
            if isinstance(each, Changed | Moved) and self._is_paid(each, move, named) and _is_for(each, move)
        ]

    def _is_paid(self, each: Changed | Moved, move: Decided, named: list[str | None]) -> bool:
        words = self._words
        if isinstance(each, Moved):
            is_thrown_away = each.is_cost and bool(each.source) and is_discard_pile(words.family(each.destination))
            return is_thrown_away and words.seat_of(each.source) == move.seat and each.card not in named
        if each.before is None or each.after is None or each.after >= each.before:
            return False
        is_spent = each.is_direct and each.cause is move and self._habits.spends(move.action, words.counter(each.key))
        return (each.is_cost or is_spent) and words.seat_of(each.key) == move.seat

    def in_words(self, paid: Sequence[Changed | Moved]) -> str:
        amounts: dict[str, int] = {}
        for change in (each for each in paid if isinstance(each, Changed)):
            amounts[change.key] = amounts.get(change.key, 0) + (change.before or 0) - change.after
        cards = [each.card for each in paid if isinstance(each, Moved)]
        thrown = self._phrases.cards(cards if len(cards) <= _MOST_NAMED else [None] * len(cards))
        return listed([*(self._phrases.amount(count, key) for key, count in amounts.items()), *[thrown] * bool(cards)])


def _is_for(happening: Happening, move: Decided) -> bool:
    """What a card's text or a response takes is no part of a price."""
    return next((each for each in causes(happening) if isinstance(each, Decided) or is_printed(each)), None) is move
