"""Which steps are taken for a person, and how long the table waits before a step that nobody clicks."""

from __future__ import annotations

import random

from ....interpreter.api import Inspector, Moved, State
from ...moves import PASS

PAUSE = 0.9  # seconds in which to follow a move
PAUSE_AFTER_A_SWEEP = 2.2
_THOUGHT = (0.6, 1.2, 3.5)  # the least, likeliest and most seconds that a person is made to seem to think


def only_way(state: State) -> str | None:
    """The move, if there is just one. A card in a hand is left for its holder to play."""
    moves = state.moves()
    if len(moves) != 1:
        return None
    if moves == [PASS]:
        return PASS
    pointers = Inspector(state).pointers(state.to_act)
    is_from_a_hand = any(pointers.zones[key].private for key, _ in pointers.moves[moves[0]])
    return None if is_from_a_hand else moves[0]


def seeming_thought() -> float:
    """A pass that came at once would tell the others that there was nothing to respond with."""
    least, likeliest, most = _THOUGHT
    return random.triangular(least, most, likeliest)


def pause_after(before: State, after: State) -> float:
    """No time for what shows nothing, and longer if cards that lay face up, such as a trick, have been swept away."""
    happenings = Inspector(after).happenings(None, Inspector(before).log_length)
    moved = [each for each in happenings if isinstance(each, Moved)]
    if not moved:
        deeds = Inspector(after).deeds[len(Inspector(before).deeds) :]
        return 0 if all(deed == PASS for deed in deeds) else PAUSE
    zones = Inspector(after).pointers(None).zones
    sources = (zones.get(each.source) for each in moved if each.source != each.destination)
    swept = sum(1 for zone in sources if zone and zone.family.visible == "everyone")
    return PAUSE_AFTER_A_SWEEP if swept > 1 else PAUSE
