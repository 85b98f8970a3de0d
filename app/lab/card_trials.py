"""The experiments that show what a card is worth. Each changes the game for one player alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from ...dsl.ruleset import Sections
from ...interpreter.api import Bar, Engine, Games, Route, Swap, chance, engine_of
from .card_habits import is_draft
from .idle_parts import cards_present
from .series import Series, play_alike
from .tally import Tally

BLOCK = 8  # games in a row that have the same seat, decks and stand-in. It is blocks that are independent
MOST_ADDED = 500  # cards that are in no deck


class Way(StrEnum):
    """How the player comes to be without the card, or with it."""

    LISTED = "in the deck"
    ADDED = "added to a deck"
    TAKEN = "when free to take"
    USED = "when free to choose"
    DEALT = "when dealt"
    WON = "when won"
    TURNED_UP = "when turned up"
    LEFT = "when nobody else may take it"
    PASSED_ON = "when nobody else may choose it"


ROUTES = {Way.DEALT: Route.DEALT, Way.WON: Route.WON, Way.TURNED_UP: Route.TURNED_UP}
# Players who all want a set spoil it for each other, so that none of them is the worse for being kept from it.
UNCONTESTED = (Way.LEFT, Way.PASSED_ON)
_GIVING = (Way.ADDED, *ROUTES, *UNCONTESTED)  # the others take the card away


@dataclass(frozen=True, eq=False)
class Trial:
    """One experiment on one card."""

    card: str
    way: Way
    face: int
    decks: Mapping[str, Sections] = field(default_factory=dict)  # as they are once changed, by name
    copies: Sequence[int] = ()  # in a hidden pile
    stand_ins: Sequence[int] = ()  # the other cards there


def trials_for(series: Series) -> list[Trial]:
    engine = engine_of(series.game)
    return [*(_in_decks if engine.rules.decks else _in_common)(engine, series)]


def _in_common(engine: Engine, series: Series) -> Iterator[Trial]:
    """A card that has no copies may still be made in play."""
    piles, present = engine.hidden_piles(series.opening(0, 0)), cards_present(series)
    bars = [Way.TAKEN, Way.USED]
    if len(series.seats) > 2:  # with two, to keep a card from one is to leave it to the other
        bars.append(Way.PASSED_ON if is_draft(series) else Way.LEFT)
    for face, card in enumerate(engine.rules.cards):
        if card.name in present or not card.copies:
            yield from (Trial(card.name, way, face) for way in bars)
        pile = next((pile for pile in piles if card.name in pile.values()), {})
        if others := [each for each, name in pile.items() if name != card.name]:
            copies = [each for each, name in pile.items() if name == card.name]
            yield from (Trial(card.name, way, face, copies=copies, stand_ins=others) for way in ROUTES)


def _in_decks(engine: Engine, series: Series) -> Iterator[Trial]:
    present = cards_present(series)
    adds = len(engine.rules.cards) - len(present) <= MOST_ADDED
    for face, card in enumerate(engine.rules.cards):
        way, change = (Way.LISTED, _without) if card.name in present else (Way.ADDED, _with)
        if adds or way == Way.LISTED:
            changed = {name: change(engine, deck, card.name) for name, deck in series.decks}
            if decks := {name: deck for name, deck in changed.items() if deck}:
                yield Trial(card.name, way, face, decks)


def _without(engine: Engine, deck: Sections, card: str) -> Sections | None:
    """A card that is all of its section, as a hero is, cannot be done without."""
    rest = {section: {name: count for name, count in cards.items() if name != card} for section, cards in deck.items()}
    is_needed = any(cards and not rest[section] for section, cards in deck.items())
    return None if is_needed or rest == deck else rest


def _with(engine: Engine, deck: Sections, card: str) -> Sections | None:
    """One copy, if the deck rules have nothing against the card."""
    report = engine.judge.check(engine.judge.reader.of_sections(card, {**deck, "": {card: 1}}))
    return None if any(problem.card == card for problem in report.problems) else report.sections


def play_blocks(series: Series, trials: Sequence[Trial], blocks: range) -> list[Tally]:
    """A tally for the game as it is, and then one for each trial."""
    plain_tally, *tallies = (Tally(len(blocks)) for _ in range(len(trials) + 1))
    for block in blocks:
        numbers = range(block * BLOCK, (block + 1) * BLOCK)
        seated = replace(series, decks=series.decks_in(block), rotates=False)
        plain = play_alike(seated, numbers, plain_tally)
        last, games = seated, plain
        for trial, tally in zip(trials, tallies, strict=True):
            if (seat := _seat_for(trial, seated, block // series.seatings)) is None:
                continue
            if (changed := _changed(trial, seated, seat, numbers.start)) != last:  # one swap serves all its routes
                last, games = changed, play_alike(changed, numbers, Tally())
            copies = abs(_size(changed, seat) - _size(seated, seat)) if trial.decks else 1
            _count(trial, seat, copies, plain, games, tally)
    return [plain_tally, *tallies]


def _seat_for(trial: Trial, series: Series, turn: int) -> int | None:
    """The seats that can be tried take turns."""
    seats = [seat for seat in range(len(series.seats)) if not trial.decks or series.decks[seat][0] in trial.decks]
    return seats[turn % len(seats)] if seats else None


def _changed(trial: Trial, series: Series, seat: int, number: int) -> Series:
    if trial.decks:
        decks = ((name, trial.decks[name] if at == seat else deck) for at, (name, deck) in enumerate(series.decks))
        return replace(series, decks=tuple(decks))
    if trial.way not in ROUTES:
        seats = ~(1 << seat) if trial.way in UNCONTESTED else 1 << seat
        return replace(series, meddling=Bar(seats, trial.face, trial.way in (Way.USED, Way.PASSED_ON)))
    stream = chance.Stream(series.seed, chance.SERIES_STREAM, number, trial.face)
    card, stand_in = (cards[chance.below(stream, len(cards))] for cards in (trial.copies, trial.stand_ins))
    return replace(series, meddling=Swap(card, stand_in))


def _count(trial: Trial, seat: int, copies: int, plain: Games, games: Games, tally: Tally) -> None:
    gain = weight = 0
    for at in {*range(BLOCK)} - {*plain.unplayed, *games.unplayed}:
        route, who = games.arrivals[at] if trial.way in ROUTES else (None, seat)
        if who is not None and route == ROUTES.get(trial.way):
            gain, weight = gain + _has_won(games, at, who) - _has_won(plain, at, who), weight + copies
            tally.sums["games that differ",] += _course(plain, at) != _course(games, at)
            tally.counted += 1
    gain *= 1 if trial.way in _GIVING else -1
    tally.sums.update(
        Counter({("gain",): gain, ("weight",): weight, ("both",): gain * weight, ("blocks",): weight > 0})
    )
    tally.sums["errors",] += len({*games.unplayed} - {*plain.unplayed})
    tally.squares.update({("gain",): gain**2, ("weight",): weight**2})


def _size(series: Series, seat: int) -> int:
    return sum(sum(cards.values()) for cards in series.decks[seat][1].values())


def _has_won(games: Games, at: int, seat: int) -> bool:
    return bool((outcome := games.outcomes[at]) and seat in outcome.winners)


def _course(games: Games, at: int) -> object:
    return games.outcomes[at], games.decisions[at], [column[at] for column in games.scores]
