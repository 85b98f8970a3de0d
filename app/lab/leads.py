"""Finds the figure that shows who is ahead in a game."""

from __future__ import annotations

from .estimates import share
from .tally import Key, Tally

_SURE_ENOUGH = 0.7  # of the games, that whoever led last must have won
_OFTEN_ENOUGH = 0.25  # of the games, in which someone must lead at the halfway point


def lead_in(tally: Tally) -> Key | None:
    """Of the figures that each player has, and that move as play goes, the one that best foretells the winner.

    They are tried in the game's order, which starts with its score, and a later one must be clearly better.
    """
    best, to_beat = None, _SURE_ENOUGH
    for track in (key[1:] for key in tally.sums if key[0] == "games won"):
        games = tally.sums["games won", *track]
        foretold = share(tally.sums["won by the leader", *track], games)
        if foretold.low > to_beat and tally.sums["led halfway", *track] >= games * _OFTEN_ENOUGH:
            best, to_beat = track, foretold.value
    return best


def lead_words(track: Key) -> str:
    gauge, best = track
    if str(gauge).startswith("cards in "):
        return f"The leader is whoever has the {'most' if best == 'highest' else 'fewest'} {gauge}."
    return f"The leader is whoever has the {best} {gauge}."
