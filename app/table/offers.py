"""The moves on offer, each with its words, its price, its effects, and the things on the table that it points at."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from ...dsl.ruleset import Event
from ...interpreter.api import Decided, Fired, Happening, Inspector, Spot, engine_of, worded
from ..story import Narrator
from ..story.words import TableWords
from .aims import Aims, handle
from .foresight import Forecast, Foresight

_MOST_FORESEEN = 200  # moves of one decision


@dataclass(frozen=True)
class Offer:
    """One thing that a player can do now."""

    moves: tuple[str, ...]  # there are two if it begins with a move that only asks for more
    label: str
    kind: str  # its handle, which the other moves of its action share
    action: Event | None
    says: str
    card: Spot | None  # the first that it names
    subject: str  # that card's name, if it is face up
    parts: tuple[frozenset[str], ...]  # each card, cell and player that it points at, by the handles that stand for it
    price: str = ""
    effects: tuple[str, ...] = ()
    presumes_passes: bool = False
    goes_on: bool = False  # it asks for more before it is made

    @property
    def is_shortcut(self) -> bool:
        return len(self.moves) > 1

    @property
    def handles_to_choose(self) -> tuple[str, ...]:
        """They select it, with the other moves of its kind and its card."""
        return (handle("card", *self.card), self.kind) if self.card else (self.kind,)

    def names(self, thing: str) -> bool:
        return thing == self.kind or any(thing in part for part in self.parts)


class Offers:
    """Those of one decision."""

    def __init__(
        self, now: Foresight, words: TableWords, narrator: Narrator, kept: dict[Foresight, Offers] | None = None
    ) -> None:
        """`kept` is shared by all the decisions of one move."""
        self._now, self._words, self._narrator = now, words, narrator
        self._kept = kept or {now: self}
        self._closings: dict[tuple[str, Foresight], Offer] = {}
        self._rules, self._aims = engine_of(now.state.game).rules, Aims(now)
        self._places_of_copies = Inspector(now.state).places_of_copies()

    def at(self, decision: Foresight) -> Offers:
        """Those of another decision of the same move. They are kept, since a player may come back to it."""
        if decision not in self._kept:
            self._kept[decision] = Offers(decision, self._words, self._narrator, self._kept)
        return self._kept[decision]

    @cached_property
    def all(self) -> list[Offer]:
        options = self._now.question.options
        foreseen = [move for move, option in options.items() if not option.is_pick][:_MOST_FORESEEN]
        forecasts = {move: self._now.forecast(move) for move in foreseen}
        return [self._offer(move, forecasts.get(move, Forecast())) for move in options]

    @cached_property
    def shortcuts(self) -> list[Offer]:
        """A move that names no card, but goes on to ask for its cards or for another move, can be begun from a card."""
        return [each for opener, following in self.openings for each in self._through(opener, following)]

    @cached_property
    def openings(self) -> list[tuple[Offer, Foresight]]:
        """Those moves, each with the decision that it leads to."""
        openers = ((each, self._now.after(each.moves[0])) for each in self.all if each.goes_on and not each.card)
        zones = self._now.view["zones"]
        return [(each, then) for each, then in openers if then and then.is_mid_move and then.view["zones"] == zones]

    def _through(self, opener: Offer, following: Foresight) -> Iterator[Offer]:
        question = following.question
        inners = self.at(following).all if question.completes or question.actions else []
        for inner in (each for each in inners if each.card):
            moves = (*opener.moves, *inner.moves)
            if question.completes:
                label = f"{opener.label} with {self._words.phrase(question.options[inner.moves[0]].item)}"
                yield replace(opener, moves=moves, label=label, card=inner.card, parts=inner.parts)
            else:
                yield replace(inner, moves=moves)

    def closing(self, move: str, since: Foresight) -> Offer:
        """The move that ends a set, with all that follows `since` the set was begun."""
        if (move, since) not in self._closings:
            self._closings[move, since] = self._offer(move, self._now.forecast(move, since))
        return self._closings[move, since]

    def _offer(self, move: str, forecast: Forecast) -> Offer:
        option, spot = self._now.question.options[move], next(iter(self._now.pointers.moves[move]), None)
        card, origin = spot and self._now.card_at(spot), option.action and option.action.origin
        label = self._words.offered(move, option.action, self._places_of_copies.get(move, ""))
        price = self._narrator.price(forecast.happenings)
        is_from_hand = origin and spot and self._now.pointers.zones[spot[0]].private
        text = card.get("text", "") if card and is_from_hand else ""
        return Offer(
            moves=(move,),
            label=label,
            kind=handle("kind", origin.name if origin else option.words),
            action=option.action,
            says=self._words.cited(worded(origin, self._rules)).says if origin and origin.says else "",
            card=spot,
            subject=self._words.card(card["name"]) if card else "",
            parts=self._aims.of(move, forecast.happenings),
            price=price,
            effects=tuple(self._effects(forecast) or self._stand_in(forecast, f"{label} {price}", text)),
            presumes_passes=forecast.presumes_passes,
            goes_on=forecast.question is not None,
        )

    def _effects(self, forecast: Forecast) -> list[str]:
        """A card's text is quoted only if what comes of it cannot be foreseen."""
        certain = [each for each in forecast.happenings if not self._is_presumed(each)]
        deeds = [each for each in certain if not (isinstance(each, Fired) and each.words)]
        effects = (forecast.is_whole and self._narrator.effects(deeds)) or self._narrator.effects(certain)
        return [*effects, "The game ends."] if forecast.ends_game else effects

    def _is_presumed(self, happening: Happening) -> bool:
        return isinstance(happening, Decided) and happening.seat != self._now.seat

    def _stand_in(self, forecast: Forecast, shown: str, text: str) -> list[str]:
        """For a move with no effects yet: its own story, if that has a figure that is not `shown`, or a card's text."""
        told = self._narrator.told(forecast.happenings)
        if told and _numbers(told[0].headline) - _numbers(shown):
            return [told[0].headline]
        asker = forecast.question and forecast.question.asker
        text = asker.says if asker and asker.layer == "card" else text
        return [f"“{text}”"] if text else []


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))
