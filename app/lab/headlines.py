"""The sentences that open the report on how a game plays."""

from __future__ import annotations

import math
from collections.abc import Iterator

from ...dsl.wording import counted
from . import figures, offers, words
from .estimates import FEWEST_GAMES
from .findings import DEAD_PARTS, Headline
from .idle_parts import dead_parts
from .series import Series
from .tally import Key, Tally

_OF_A_COIN = 0.5  # its standard deviation, by which a share is given its size
_OFTEN_DRAWN = 0.1


def headlines(series: Series, tally: Tally, lead: Key | None) -> Iterator[Headline]:
    yield from _failures(tally)
    if tally.counted >= FEWEST_GAMES:
        for part in _seats, _decks, _skill, _endings:
            yield from part(series, tally)
        yield from _course(series, tally, lead)
        yield from offers.most_and_least(series, tally)
    elif tally.counted or not tally.games:
        yield Headline(math.inf, words.too_few(tally.counted, FEWEST_GAMES))
    if series.details and tally.counted:
        yield from (Headline(DEAD_PARTS, each) for each in dead_parts(series, tally))


def _failures(tally: Tally) -> Iterator[Headline]:
    if errors := tally.sums["errors",]:
        many = "Every game" if errors == tally.games else f"{errors:,} of {counted(tally.games, 'game')}"
        yield Headline(math.inf, f"{many} failed on an error in the rules, and no figure counts those.")


def is_even_handed(series: Series) -> bool:
    """Whether nothing but the seat sets one player apart from another."""
    has_like_decks = series.rotates or len(dict(series.decks)) < 2
    return len(series.seats) > 1 and len({*series.seats}) == 1 and has_like_decks


def _seats(series: Series, tally: Tally) -> Iterator[Headline]:
    seats = range(len(series.seats))
    edges = [figures.edge(series, seat).estimate(tally, len(seats) if len(seats) > 2 else 1) for seat in seats]
    told = [figures.wins(series, seat).told(tally.sums["wins", seat] / tally.counted) for seat in seats]
    uneven = [seat for seat in seats if not edges[seat].allows(0)]
    if len(seats) == 1:
        yield Headline(0, f"{told[0]}.")
    elif not uneven:
        reach = words.points(max(max(each.high, -each.low) for each in edges))
        yield Headline(0, f"No seat has a clear edge: each wins within {reach} of a fair share.")
    for seat in uneven[:1] if len(seats) == 2 else uneven:
        lead = edges[seat].value
        yield Headline(
            abs(lead) / _OF_A_COIN, f"{told[seat]}, {_beside_a_fair_share(lead)}{_other_cause(series, seat)}."
        )


def _beside_a_fair_share(lead: float) -> str:
    return f"{words.points(lead)} {'more' if lead > 0 else 'less'} than a fair share"


def _other_cause(series: Series, seat: int) -> str:
    if is_even_handed(series):
        return ""
    if len({*series.seats}) > 1:
        return f", as the {series.seats[seat]} bot"
    return f", with the {words.deck(series.decks[seat][0])}"


def _decks(series: Series, tally: Tally) -> Iterator[Headline]:
    decks = [figure for figure in figures.deck_wins(series) if figure.tries(tally)]
    if len(decks) < 2 or not series.rotates:
        return
    fair = sum(tally.sums[deck.key] for deck in decks) / sum(deck.tries(tally) for deck in decks)
    edges = {deck: deck.estimate(tally, len(decks) if len(decks) > 2 else 1).less(fair) for deck in decks}
    uneven = sorted((deck for deck in decks if not edges[deck].allows(0)), key=lambda deck: -edges[deck].value)
    if not uneven:
        yield Headline(0, "No deck is clearly the best.")
    for deck in uneven[:1] if len(decks) == 2 else uneven:
        lead = edges[deck].value
        yield Headline(abs(lead) / _OF_A_COIN, f"{deck.told(lead + fair)}, {_beside_a_fair_share(lead)}.")


def _skill(series: Series, tally: Tally) -> Iterator[Headline]:
    if not (games := figures.SKILL.tries(tally)):
        return
    won, fair = figures.SKILL.estimate(tally), tally.sums["skill winners",] / games / len(series.seats)
    if len(series.seats) == 1:
        yield Headline(0, f"A skilled bot wins {words.percent(won.value)} of games.")
        return
    verdict = "Skill matters" if won.low > fair else "Skill does not show"
    told = f"{verdict}: {figures.SKILL.told(won.value)}, where a fair share is {words.percent(fair)}."
    yield Headline(max(won.value - fair, 0) / _OF_A_COIN, told)


def _endings(series: Series, tally: Tally) -> Iterator[Headline]:
    if capped := figures.CAPPED.estimate(tally).value:
        yield Headline(capped / _OF_A_COIN, f"{figures.CAPPED.told(capped)}, and never reach an ending of their own.")
    if (drawn := figures.DRAWS.estimate(tally).value) >= _OFTEN_DRAWN:
        yield Headline(drawn, f"{figures.DRAWS.told(drawn)}.")


def _course(series: Series, tally: Tally, lead: Key | None) -> Iterator[Headline]:
    if lead:
        changes, comebacks = (each.told(each.estimate(tally).value) for each in figures.of_the_lead(lead))
        yield Headline(0, f"{changes}, and {comebacks}.")
    yield Headline(0, f"{figures.LENGTH.told(figures.LENGTH.estimate(tally).value)} on average.")
    for figure in figures.designers_own(series, tally):
        if not figure.for_all:
            yield Headline(0, f"{figure.told(figure.estimate(tally).value)}.")
        elif figure.key[-1] == 0:
            total = sum(tally.sums[*figure.key[:-1], seat] for seat in range(len(series.seats)))
            mean = total / len(series.seats) / tally.counted
            yield Headline(0, f"{figure.told(mean, of_all_seats=True)} for a player.")
