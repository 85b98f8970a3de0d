"""Looks up cards as an event leaves them: with their errata, bans, limits and points, and when each holds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ...dsl.layers.occasions import Occasion, occasion_words
from ...dsl.reading.folding import folded
from ...dsl.wording import counted
from ...interpreter.api import Engine
from .card_faces import CardFace, CardFaces
from .deck_entries import barred_cards
from .differences import Differences

_MOST_FOUND = 40


@dataclass(frozen=True)
class IndexedCard:
    face: CardFace
    notes: list[str]


class CardIndex:
    """Drafts are not in it."""

    def __init__(self, engine: Engine) -> None:
        every, barred = [occasion for occasion, _ in engine.occasions], barred_cards(engine)
        held = defaultdict[tuple[str, str], list[Occasion]](list)
        for occasion, each in engine.occasions:
            for note in dict.fromkeys(_notes(each)):
                held[note].append(occasion)
        self._cards: dict[str, IndexedCard] = {}
        for each in (engine, *(each for _, each in engine.occasions)):
            faces = CardFaces(each.rules)
            for card in (card for card in each.rules.cards if card.name not in self._cards):
                self._cards[card.name] = IndexedCard(faces.printed(card, barred.get(card.name, "")), [])
        for (name, words), occasions in held.items():
            when = occasion_words(occasions, every)
            self._cards[name].notes.append(f"Only {when}: {words}" if when else words)
        self._words = {
            name: folded(" ".join([name, *card.face.kinds, *card.face.flavour, card.face.text, *card.notes]))
            for name, card in sorted(self._cards.items(), key=lambda each: folded(each[0]))
        }

    def search(self, typed: str) -> tuple[list[IndexedCard], int]:
        """The first few, names before texts, and how many more. With nothing typed, those that the event changes."""
        words = folded(typed).split()
        if words:
            found = [name for name, text in self._words.items() if all(word in text for word in words)]
            found.sort(key=lambda name: not all(word in folded(name) for word in words))
        else:
            found = [name for name in self._words if self._cards[name].notes or self._cards[name].face.bar]
        return [self._cards[name] for name in found[:_MOST_FOUND]], max(0, len(found) - _MOST_FOUND)


def _notes(engine: Engine) -> Iterator[tuple[str, str]]:
    for entry in Differences(engine).errata():
        yield entry.name, f"Erratum: {entry.text}" + f" As printed: {entry.was}" * bool(entry.was)
    for card, limit in engine.rules.listings.limits.items():
        yield card, f"At most {limit.most} in a deck."
    for points in engine.rules.listings.points:
        for card, price in points.prices.items():
            yield card, f"It costs {counted(price, 'point')}, of the {points.budget} that a deck may spend."
