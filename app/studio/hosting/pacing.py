"""Which steps are taken for a person, and how long the table waits before a step that nobody clicks."""

from __future__ import annotations

import random
from collections.abc import Sequence

from ....interpreter.api import Decided, GameError, Inspector, Moved, State, engine_of
from ...moves import PASS

PAUSE = 0.9  # seconds in which to follow a move
PAUSE_AFTER_A_SWEEP = 2.2
_THOUGHT = (0.5, 1.0, 3.0)  # the least, likeliest and most seconds that a person is made to seem to think
_GUESSES = 40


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


def seems_a_choice(state: State, watchers: Sequence[int]) -> bool:
    """Whether the watchers can imagine that there is more than one move. If not, there is no secret to keep."""
    guesses = (state.sample(watchers[guess % len(watchers)], guess) for guess in range(_GUESSES))
    try:
        return any(len(guess.moves()) > 1 for guess in guesses)
    except GameError:  # it was only imagined
        return True


def seeming_thought() -> float:
    """A pass that came at once would tell the others that there was nothing to respond with."""
    least, likeliest, most = _THOUGHT
    return random.triangular(least, most, likeliest)


def pause_after(before: State, after: State) -> float:
    """No time for what shows nothing, and longer if cards that lay face up, such as a trick, have been swept away."""
    happenings = Inspector(after).happenings(None, Inspector(before).log_length)
    if all(isinstance(each, Decided) for each in happenings):
        is_unfinished = after.to_act == before.to_act  # such as a pick, or a move that has yet to be given its target
        return 0 if is_unfinished or after.history[-1:] == [PASS] else PAUSE
    face_up = {zone.origin.name for zone in engine_of(after.game).rules.zones if zone.visible == "everyone"}
    moved = (each for each in happenings if isinstance(each, Moved) and each.source != each.destination)
    swept = [each for each in moved if each.source.partition("[")[0] in face_up]
    return PAUSE_AFTER_A_SWEEP if len(swept) > 1 else PAUSE
