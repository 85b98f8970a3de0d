"""The moves on offer, each with its words, its price, its effects, and the things on the table that it points at."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from ...dsl.ruleset import Event
from ...interpreter.api import Changed, Fired, Inspector, Moved, Option, Spot, engine_of, worded
from ..story import Narrator
from .foresight import Forecast, Foresight
from .words import TableWords

_MOST_FORESEEN = 200  # moves of one decision


def handle(kind: Literal["card", "swept", "cell", "seat", "kind"], *which: object) -> str:
    """The name of something that can be clicked."""
    return " ".join(map(str, (kind, *which)))


@dataclass(frozen=True)
class Offer:
    """One thing that a player can do now."""

    moves: tuple[str, ...]  # there are two if it begins with a move that only asks for more
    label: str
    kind: str  # its handle, which the other moves of its action share
    action: Event | None
    says: str
    card: Spot | None  # the first that it names
    parts: tuple[frozenset[str], ...]  # each card, cell and player that it points at, by the handles that stand for it
    price: str = ""
    effects: tuple[str, ...] = ()
    presumes_passes: bool = False
    goes_on: bool = False  # it asks for more before it is made

    @property
    def is_shortcut(self) -> bool:
        return len(self.moves) > 1

    def names(self, thing: str) -> bool:
        return thing == self.kind or any(thing in part for part in self.parts)


class Offers:
    """Those of one decision."""

    def __init__(self, now: Foresight, words: TableWords, narrator: Narrator) -> None:
        self._now, self._words, self._narrator = now, words, narrator
        self._rules = engine_of(now.state.game).rules

    @cached_property
    def all(self) -> list[Offer]:
        options = self._now.question.options
        foreseen = [move for move, option in options.items() if not option.is_pick][:_MOST_FORESEEN]
        forecasts = {move: self._now.forecast(move) for move in foreseen}
        return [self.of(move, forecasts.get(move, Forecast())) for move in options]

    @cached_property
    def shortcuts(self) -> list[Offer]:
        """A move that names no card, but goes on to ask for its cards or for another move, can be begun from a card."""
        return [each for opener in self.all if opener.goes_on and not opener.card for each in self._through(opener)]

    def _through(self, opener: Offer) -> Iterator[Offer]:
        following = self._now.after(opener.moves[0])
        if following is None or not following.is_mid_move or following.view["zones"] != self._now.view["zones"]:
            return
        question = following.question
        inners = Offers(following, self._words, self._narrator).all if question.completes or question.actions else []
        for inner in (each for each in inners if each.card):
            moves = (*opener.moves, *inner.moves)
            if question.completes:
                label = f"{opener.label} with {self._words.phrase(question.options[inner.moves[0]].item)}"
                yield replace(opener, moves=moves, label=label, card=inner.card, parts=inner.parts)
            else:
                yield replace(inner, moves=moves)

    def of(self, move: str, forecast: Forecast) -> Offer:
        option, cards = self._now.question.options[move], self._now.pointers.moves[move]
        parts = [frozenset(handle("card", *each) for each in self._alike(spot)) for spot in cards]
        parts += [frozenset([handle("seat", seat)]) for seat in option.seats or self._harmed(forecast, cards)]
        if cells := frozenset(handle("cell", key) for key in self._cells(forecast, cards)):
            parts.append(cells)
        label = self._words.text(move + self._places_of_copies.get(move, ""))
        price = self._narrator.price(forecast.happenings)
        return Offer(
            (move,),
            label,
            handle("kind", option.action.name if option.action else option.words),
            option.action,
            self._says(option),
            next(iter(cards), None),
            tuple(parts),
            price,
            self._effects(forecast, label, price) or self._text_in_hand(cards if option.action else []),
            forecast.presumes_passes,
            forecast.question is not None,
        )

    @cached_property
    def _places_of_copies(self) -> dict[str, str]:
        return Inspector(self._now.state).places_of_copies()

    def _effects(self, forecast: Forecast, label: str, price: str) -> tuple[str, ...]:
        """A card's text is quoted only if its outcome cannot be foreseen, and the move's own story if it has news."""
        deeds = [each for each in forecast.happenings if not (isinstance(each, Fired) and each.words)]
        effects = (forecast.is_whole and self._narrator.effects(deeds)) or self._narrator.effects(forecast.happenings)
        if not effects and (told := self._narrator.told(forecast.happenings)):
            effects = [told[0].headline] if _numbers(told[0].headline) - _numbers(f"{label} {price}") else []
        if not effects and forecast.question and (asker := forecast.question.asker) and asker.layer == "card":
            return (f"“{asker.says}”",)
        return (*effects, "The game ends.") if forecast.ends_game else tuple(effects)

    def _text_in_hand(self, cards: list[Spot]) -> tuple[str, ...]:
        """What a card will do once it is in play."""
        held = (
            self._now.view["zones"][key][index] for key, index in cards[:1] if self._now.pointers.zones[key].private
        )
        return tuple(f"“{card['text']}”" for card in held if card and card.get("text"))

    def _says(self, option: Option) -> str:
        origin = option.action and option.action.origin
        return self._words.cited(worded(origin, self._rules)).says if origin and origin.says else ""

    def _alike(self, spot: Spot) -> list[Spot]:
        """Copies that do not differ make one move, which a click on any of them should find."""
        key, index = spot
        cards = self._now.view["zones"][key]
        twins = ((key, other) for other, card in enumerate(cards) if card and card == cards[index])
        return [spot, *(twin for twin in twins if twin not in self._spoken_for)]

    @cached_property
    def _spoken_for(self) -> set[Spot]:
        pointers = self._now.pointers
        return {*pointers.picked, *(spot for move in self._now.question.options for spot in pointers.moves[move])}

    def _cells(self, forecast: Forecast, cards: list[Spot]) -> list[str]:
        """Where its card goes first, and any cell of a grid that it goes on to. Else, a cell whose counter changes."""
        zones, counters = self._now.pointers.zones, self._now.pointers.counters
        grid = {key: place for key, place in zones.items() if set(place.indices) - {"player", "card"}}
        if route := [key for key in self._route(forecast, cards[0]) if key in zones] if cards else []:
            return [route[0], *(key for key in route if key in grid)]
        changed = (counters.get(each.key) for each in forecast.happenings if isinstance(each, Changed))
        indices = [place.indices for place in changed if place]
        return [key for key, place in grid.items() if place.indices in indices]

    def _route(self, forecast: Forecast, spot: Spot) -> Iterator[str]:
        key, index = spot
        card = self._now.view["zones"][key][index]
        for each in forecast.happenings:
            if isinstance(each, Moved) and card and (each.card, each.source) == (card["name"], key):
                yield (key := each.destination)

    def _harmed(self, forecast: Forecast, cards: list[Spot]) -> list[int]:
        """A move that names nothing is aimed at the one other player, if any, whose total it lowers."""
        counters, changes = (
            self._now.pointers.counters,
            (each for each in forecast.happenings if isinstance(each, Changed)),
        )
        lowered = (
            each.key
            for each in changes
            if each.before is not None and isinstance(each.after, int) and each.after < each.before
        )
        seats = {counters[key].player for key in lowered if key in counters} - {None, self._now.seat}
        return [seat for seat in seats if seat is not None] if len(seats) == 1 and not cards else []


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))
