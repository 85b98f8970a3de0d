"""A person's moves: the one that typed words mean, and a pass that is forced."""

from __future__ import annotations

from ..dsl.reading.folding import folded
from ..interpreter.api import State

PASS = "pass"
DONE = "done"  # it ends a set that is being picked


def can_only_pass(state: State) -> bool:
    """Nobody is asked to make a pass that is their only move."""
    return state.moves() == [PASS]


def moves_on_offer(state: State, most: int | None = None) -> str:
    return f"Seat {state.to_act} may: {'; '.join(state.moves()[:most])}"


def meant_moves(typed: str, moves: list[str]) -> list[str]:
    """The move that is typed in full, or else those that have all the typed words, in order."""

    def has_words(move: str) -> bool:
        words = iter(folded(move).split())
        return all(word in words for word in folded(typed).split())

    exact = [move for move in moves if move == typed] or [move for move in moves if folded(move) == folded(typed)]
    return exact or list(filter(has_words, moves))
