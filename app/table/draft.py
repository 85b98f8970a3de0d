"""A move that is being put together, such as an attack and its cards. Until it is whole, it can be taken apart again.

It is made in imagined games, so that nothing can be learnt by beginning a move and cancelling it.
"""

from __future__ import annotations

from dataclasses import dataclass

from ...interpreter.api import GameError, Spot, State
from ..moves import DONE, PASS
from .foresight import Foresight


@dataclass(frozen=True)
class Step:
    """One move of the engine's, which is a part of what the player thinks of as a move."""

    move: str
    before: Foresight

    @property
    def card(self) -> Spot | None:
        return next(iter(self.before.pointers.moves[self.move]), None)

    @property
    def item(self) -> str:
        """Of a pick: what was picked."""
        return self.before.question.options[self.move].item


class Draft:
    """Of the seat that is to act. `add` and `confirm` give the moves to make in the real game, once it is whole."""

    def __init__(self, state: State, seat: int) -> None:
        self._real = state
        self._steps: list[Step] = []
        self.now = Foresight.of(state, seat)
        self.last_pick: str | None = None  # it fills the set, and so waits to be confirmed

    @property
    def is_begun(self) -> bool:
        return bool(self._steps or self.last_pick)

    @property
    def so_far(self) -> list[str]:
        """The moves that it has, but for those that pick a set."""
        return [step.move for step in self._steps if step.before.question.picks is None]

    @property
    def picks(self) -> list[Step]:
        """Of the set that is being picked, those that can be taken back."""
        made = self._steps[max(len(self._steps) - (self.now.question.picks or 0), 0) :]
        return [*made, Step(self.last_pick, self.now)] if self.last_pick else made

    @property
    def closing_move(self) -> str | None:
        """The one that ends the set as it is, if it will do."""
        question = self.now.question
        return self.last_pick or (DONE if question.picks is not None and DONE in question.options else None)

    @property
    def before_the_set(self) -> Foresight:
        """Where the move began that the set belongs to."""
        question = self.now.question
        steps = self._steps[-(question.picks or 0) - bool(question.completes) :] if question.picks else []
        return steps[0].before if steps else self.now

    def add(self, move: str) -> list[str] | None:
        question, following = self.now.question, self.now.after(move)
        is_same_set = following and following.is_mid_move and following.question.picks == (question.picks or 0) + 1
        if question.options[move].is_pick and not is_same_set:
            self.last_pick = move
            return None
        return self._step(move, following)

    def confirm(self) -> list[str] | None:
        return self._step(move, self.now.after(move)) if (move := self.closing_move) else None

    def unpick(self, index: int) -> None:
        """Of `picks`. The later ones are made again, as far as they still can be."""
        undone, *later = self.picks[index:]
        self._steps = self._steps[: self._steps.index(undone)] if undone in self._steps else self._steps
        self.now, self.last_pick = undone.before, None
        for pick in later:
            offered = self.now.question.options
            same = next((move for move in offered if pick.card and Step(move, self.now).card == pick.card), pick.move)
            if same in offered:
                self.add(same)

    def cancel(self) -> None:
        self.now = self._steps[0].before if self._steps else self.now
        self._steps, self.last_pick = [], None

    def _step(self, move: str, following: Foresight | None) -> list[str] | None:
        self._steps.append(Step(move, self.now))
        if following is None or not following.is_mid_move or move == PASS:
            return self._as_far_as_is_real()
        self.now, self.last_pick = following, None
        only, *others = following.question.options
        return (
            None if others or following.question.picks or following.question.options[only].is_pick else self.add(only)
        )

    def _as_far_as_is_real(self) -> list[str]:
        """A hidden card may have its say midway. What was to follow is then asked again."""
        moves, state = [step.move for step in self._steps], self._real.clone()
        self.cancel()
        for made, move in enumerate(moves[:-1], 1):
            try:
                state.apply(move)
            except GameError:
                return moves[:made]
            if state.to_act != self.now.seat or moves[made] not in state.moves():
                return moves[:made]
        return moves
