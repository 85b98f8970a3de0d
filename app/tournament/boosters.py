"""Opens sealed pools from a seed, and checks a deck against one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ...dsl.diagnostics import fault
from ...dsl.reading.folding import folded
from ...dsl.tournament import Sealed
from ...interpreter.api import Engine, chance
from ..publish.deck_entries import barred_cards


class BoosterBox:
    """Each booster is filled from a full box, with as many of each card as its `copies`, and none that is banned."""

    def __init__(self, sealed: Sealed, engine: Engine) -> None:
        found = engine.judge.cards_where([kind.test for kind in (*sealed.slots, *sealed.free)])
        barred, copies = barred_cards(engine), {card.name: card.copies for card in engine.rules.cards}
        self._sealed = sealed
        self._stock = [
            sorted((name for name in names if name not in barred for _ in range(copies[name])), key=folded)
            for names in found[: len(sealed.slots)]
        ]
        self.free = {name for names in found[len(sealed.slots) :] for name in names}

    def pool(self, seed: int, player: int) -> dict[str, int]:
        lots = chance.Stream(seed if self._sealed.seed is None else self._sealed.seed, player)
        return dict(sorted(sum((self._booster(lots) for _ in range(self._sealed.boosters)), Counter[str]()).items()))

    def _booster(self, lots: chance.Stream) -> Counter[str]:
        """The slot with the fewest cards to choose from is filled first, so that no other can use them up."""
        booster = Counter[str]()
        for slot, stock in sorted(zip(self._sealed.slots, self._stock, strict=True), key=lambda each: len(each[1])):
            left = list((Counter(stock) - booster).elements())
            if len(left) < slot.count:
                message = f"A booster needs {slot.count} of these, and the box has only {len(left)}."
                raise fault("bad-value", message, slot.words.span, "Ask for fewer, or give the cards more `copies`.")
            booster.update(left.pop(chance.below(lots, len(left))) for _ in range(slot.count))
        return booster

    def problems(self, cards: dict[str, int], pool: dict[str, int]) -> Iterator[str]:
        for name, count in cards.items():
            if count > pool.get(name, 0) and name not in self.free:
                has = f"only {pool[name]}" if name in pool else "none"
                yield f"{name}: The deck has {count}, and the pool has {has}."
