"""Seats, bots and amounts, as a designer would say them."""

from __future__ import annotations

from collections.abc import Sequence

from ...dsl.english.inflection import listed
from ...dsl.wording import counted, spaced
from .series import Series
from .tally import Tally

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_MOST_NAMED = 8
_MOST_QUOTED = 3
SHARED_WINS = "A shared win counts for each winner, so the wins can add up to more than 100%."


def player(seat: int) -> str:
    if seat < len(_ORDINALS):
        return f"{_ORDINALS[seat]} player"
    ending = {1: "st", 2: "nd", 3: "rd"}.get((seat + 1) % 10, "th") if seat >= 20 else "th"
    return f"{seat + 1}{ending} player"


def deck(name: str) -> str:
    return f"{spaced(name).removesuffix(' deck')} deck"


def percent(share: float) -> str:
    """What is nearly none or nearly all is not rounded to that."""
    return f"{share:.1%}" if 0 < abs(share) < 0.01 or 0.99 < share < 1 else f"{share:.0%}"


def points(share: float) -> str:
    return counted(round(abs(share) * 100), "point") if abs(share) >= 0.01 else f"{amount(abs(share) * 100, 0)} points"


def amount(value: float, places: int = 1) -> str:
    text = f"{value:z,.{places + (abs(value) < 1)}f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def several(names: Sequence[str], most: int = _MOST_NAMED) -> str:
    more = len(names) - most
    return listed([*names[:most], f"{more:,} more"] if more > 1 else [*names])


def quoted(sentences: Sequence[str]) -> str:
    return several([f"“{each.rstrip('.')}”" for each in sentences], _MOST_QUOTED)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def bots(series: Series) -> str:
    who = series.seats[0] if len({*series.seats}) == 1 else f"{', '.join(series.seats)}, in seat order"
    return f"Bots: {who}. Seed {series.seed}."


def counts(tally: Tally) -> str:
    sums = tally.sums
    lost = f"{sums['losses',]:,} lost, " if sums["losses",] else ""
    return f"{lost}{sums['draws',]:,} drawn, {sums['capped',]:,} capped, {sums['errors',]:,} failed"


def too_few(games: int, fewest: int) -> str:
    return f"{counted(games, 'game')} {'is' if games == 1 else 'are'} too few to tell. Play at least {fewest}."
