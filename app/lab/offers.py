"""How often each card is taken when it is on offer."""

from __future__ import annotations

from collections.abc import Iterator

from . import words
from .estimates import Estimate, share
from .figures import Figure
from .findings import Headline
from .series import Series
from .tally import Tally

TITLE = "Cards taken when on offer"
HOW_TO_READ = (
    "Of the decisions at which a player could choose the card or something else, those at which they chose it."
)
_FEWEST_OFFERS = 100  # for a card to be called the most or the least taken


class _Taken(Figure):
    def estimate(self, tally: Tally, tests: int = 1) -> Estimate:
        """The offers in one game are much alike, so they count for no more than that one game."""
        offers = self.tries(tally)
        worth = min(offers, tally.counted)
        return share(tally.sums[self.key] / max(offers, 1) * worth, worth, tests)


def taken(card: str) -> Figure:
    label, says = f"{card} taken when on offer", (f"{card} is taken ", " of the times that it is on offer")
    return _Taken(label, label, ("card taken", card), says, out_of=("card offered", card))


def cards_offered(tally: Tally) -> list[str]:
    return tally.names("card offered")


def times_taken(tally: Tally) -> dict[str, int]:
    return {card: tally.sums["card taken", card] for card in cards_offered(tally)}


def is_telling(series: Series) -> bool:
    """What random bots take says nothing of the cards."""
    return {*series.seats} != {"random"}


def most_and_least(series: Series, tally: Tally) -> Iterator[Headline]:
    often_offered = (card for card in cards_offered(tally) if taken(card).tries(tally) >= _FEWEST_OFFERS)
    rates = {card: taken(card).estimate(tally) for card in often_offered}
    if len(rates) < 2 or not is_telling(series):
        return
    least, *_, most = sorted(rates, key=lambda card: rates[card].value)
    if rates[most].low > rates[least].high:
        often, seldom = words.percent(rates[most].value), words.percent(rates[least].value)
        yield Headline(
            0, f"When it is on offer, {most} is taken most ({often} of the time), and {least} least ({seldom})."
        )
