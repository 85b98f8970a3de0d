"""How cards come to the players in a game that has no deck lists, as a few random games show."""

from __future__ import annotations

from collections import deque
from contextlib import suppress

from ...interpreter.api import GameError, Inspector, State
from .bots import RandomBot
from .series import Series

_GAMES = 4
_DECISIONS = 500  # of each
_SMALLEST_PACK = 3


def starting_cards(series: Series) -> set[str]:
    """Those of which every player begins with the same number, whatever the shuffle."""
    held = []
    for seed in range(_GAMES):
        with suppress(GameError):
            held += Inspector(_opened(series, seed)).cards_held()
    return {card for card in (held[0] if held else ()) if all(each[card] == held[0][card] for each in held)}


def is_draft(series: Series) -> bool:
    """Whether most of the cards that one player could choose from are soon another's to choose from."""
    return all(_passes_packs(series, seed) for seed in range(_GAMES))


def _passes_packs(series: Series, seed: int) -> bool:
    packs, bot = deque[tuple[int, set[int]]](maxlen=3 * len(series.seats)), RandomBot(seed, 0)
    with suppress(GameError):
        state = _opened(series, seed)
        for _ in range(_DECISIONS):
            if state.to_act is None:
                break
            offer = Inspector(state).held_on_offer()
            if any(seat != state.to_act and 2 * len(pack & offer) > len(pack) for seat, pack in packs):
                return True
            packs.extend([(state.to_act, offer)] if len(offer) >= _SMALLEST_PACK else [])
            state.apply(bot.choose(state))
    return False


def _opened(series: Series, seed: int) -> State:
    return State.open(series.game, series.opening(0, seed), traced=False)
