"""The bans, limits and points that are in force, for a rule sheet and for printed cards."""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.checked_rules import picks
from ...dsl.layers.occasions import occasion_words
from ...dsl.listings import Ban
from ...dsl.wording import counted
from ...interpreter.api import Engine
from .entries import RuleEntry, label

_MOST_NAMED = 300  # cards that one condition or one pool picks out


class _Bars:
    """Which cards each entry of `ban`, `only` and `unban` has the last word on."""

    def __init__(self, engine: Engine) -> None:
        rules = engine.rules
        self.bans, self.names = rules.listings.bans, [card.name for card in rules.cards]
        tested = [ban for ban in self.bans if ban.where]
        found = engine.judge.cards_where([picks(ban, rules) for ban in tested]) if tested else []
        self._picked = {ban: ban.cards for ban in self.bans} | dict(zip(tested, map(frozenset, found), strict=True))
        self.barred: dict[str, Ban] = {}
        self.freed: dict[str, Ban] = {}
        for ban in (ban for ban in self.bans if ban.kind != "unban"):
            lifting = [other for other in self.bans if ban.is_lifted_by(other)]
            for card in self._touched(ban):
                unban = next((other for other in lifting if card in self._picked[other]), None)
                (self.freed if unban else self.barred)[card] = unban or ban

    def _touched(self, ban: Ban) -> Iterator[str]:
        if ban.kind == "ban":
            return iter(self._picked[ban])
        pool = frozenset[str]().union(
            *(self._picked[each] for each in self.bans if each.kind == "only" and each.layer is ban.layer)
        )
        return (card for card in self.names if card not in pool and card not in self.barred)


def barred_cards(engine: Engine) -> dict[str, str]:
    """What to print on each card that may not be played, with when that is so."""
    every = [occasion for occasion, _ in engine.occasions]
    bars = {occasion: _Bars(each).barred for occasion, each in engine.occasions}
    marks = {}
    for card, ban in {card: ban for barred in bars.values() for card, ban in barred.items()}.items():
        when = occasion_words([occasion for occasion in every if card in bars[occasion]], every)
        marks[card] = f"{'Banned' if ban.kind == 'ban' else 'Not legal'} {when}".strip()
    return marks


def deck_entries(engine: Engine) -> Iterator[RuleEntry]:
    listings, bars = engine.rules.listings, _Bars(engine)
    for heading, kind, cards in (("Banned", "ban", bars.barred), ("Allowed again", "unban", bars.freed)):
        for ban in (ban for ban in bars.bans if ban.kind == kind):
            own = sorted(
                card for card, last in cards.items() if last is ban and (kind == "ban" or card not in bars.barred)
            )
            yield from _naming(heading, own, ban, engine)
    for pool in [ban for ban in bars.bans if ban.kind == "only"][-1:]:
        yield from _naming("Legal cards", sorted(set(bars.names) - bars.barred.keys()), pool, engine)
    for card, limit in sorted(listings.limits.items()):
        if card not in bars.barred and not engine.judge.caps_beneath(card):
            was = "" if limit.was in (None, limit.most) else f"at most {limit.was}"
            yield RuleEntry("Limited", f"{card}: at most {limit.most} in a deck.", label(limit.layer), was=was)
    for points in listings.points:
        name, layer = f"Points ({points.name})" if points.name else "Points", label(points.layer)
        each = "each title once" if points.per == "title" else "each copy"
        was = "" if points.was is None else f"at most {points.was}"
        yield RuleEntry(name, f"At most {points.budget} in a deck, counting {each}.", layer, was=was)
        for card, price in sorted(points.prices.items(), key=lambda item: (-item[1], item[0])):
            if price and card not in bars.barred:
                heading = counted(price, "point") + name.removeprefix("Points")
                yield RuleEntry(heading, card, label(points.priced_by[card]), is_item=True)


def _naming(heading: str, cards: list[str], ban: Ban, engine: Engine) -> Iterator[RuleEntry]:
    says, layer = engine.says.worded(ban.body.prose("says")), label(ban.layer)
    if len(cards) > _MOST_NAMED and (ban.where or ban.kind == "only"):
        yield RuleEntry(heading, f"{says} {counted(len(cards), 'card')}: see the printed card list.".strip(), layer)
    elif says and cards:
        yield RuleEntry(heading, f"{says} {'; '.join(cards)}.", layer)
    else:
        yield from (RuleEntry(heading, card, layer, is_item=True) for card in cards)
