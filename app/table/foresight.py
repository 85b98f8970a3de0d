"""What a move would do, found by making it in imagined games. It is cut short where the seat could not know."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import Any

from ...interpreter.api import (
    Began,
    GameError,
    Happening,
    Inspector,
    Moved,
    Pointers,
    Question,
    Rolled,
    Shuffled,
    Spot,
    State,
    Trial,
)
from ..moves import PASS
from ..view_words import SeenCard

_WORLDS = 2  # a second one shows up what a hidden card does unasked
_MOST_STEPS = 16  # that a forecast looks past its move


@dataclass(frozen=True)
class Forecast:
    """What is certain to follow from a move."""

    happenings: list[Happening] = field(default_factory=list)
    is_whole: bool = False  # neither chance nor anything hidden cut it short
    presumes_passes: bool = False  # another player will be asked to respond, and is taken to pass
    ends_game: bool = False
    question: Question | None = None  # if the seat will be asked for more of the move


class Foresight:
    """One position, in each of the games that a seat imagines."""

    def __init__(self, trials: Sequence[Trial], root: Foresight | None = None) -> None:
        self.trials, self._root = trials, root or self
        self.state, self.seat = trials[0].state, trials[0].seat
        self._begun: dict[str, Foresight] = {}  # after each move that was foreseen to ask for more

    @classmethod
    def of(cls, state: State, seat: int) -> Foresight:
        return cls([Trial.of(state, seat, seed) for seed in range(_WORLDS)])

    @cached_property
    def question(self) -> Question:
        return Question(self.state)

    @cached_property
    def pointers(self) -> Pointers:
        return Inspector(self.state).pointers(self.seat)

    @cached_property
    def view(self) -> dict[str, Any]:
        return self.state.view(self.seat)

    def card_at(self, spot: Spot) -> SeenCard | None:
        key, index = spot
        card: SeenCard | None = self.view["zones"][key][index]
        return card

    def after(self, move: str) -> Foresight | None:
        """None if the rules fail, or if the move is not on offer in every game."""
        if move in self._begun:
            return self._begun[move]
        try:
            is_offered = all(move in trial.state.moves() for trial in self.trials)
            return Foresight([trial.after(move) for trial in self.trials], self._root) if is_offered else None
        except GameError:
            return None

    @cached_property
    def is_mid_move(self) -> bool:
        """Whether the seat is asked for a further part of its move, and has learnt nothing by getting here."""
        menus = {(trial.state.to_act, *trial.state.moves()) for trial in self.trials}
        if self.state.to_act != self.seat or len(menus) > 1 or not all(trial.is_sure for trial in self.trials):
            return False
        return not (self.question.is_the_phases or self.question.is_a_response or self._has_moved_on)

    @property
    def _has_moved_on(self) -> bool:
        """Whether a new turn or round has begun, or a later phase asks for a choice of its own."""
        root, question = self._root, self.question
        happenings = Inspector(self.state).happenings(self.seat, Inspector(root.state).log_length)
        begun = [each.phase for each in happenings if isinstance(each, Began)]
        if question.phase and question.phase is not root.question.phase and question.asker == question.phase.origin:
            begun.append(question.phase)
        return any(not phase.schedule.only_when_called for phase in begun)

    def forecast(self, move: str, since: Foresight | None = None) -> Forecast:
        """`since` is where the player began the move that this one completes."""
        start, made = Inspector((since or self).state).log_length, self.after(move)
        if made is None:
            return Forecast()
        end, presumes_passes = made, False
        for _ in range(_MOST_STEPS):
            step = end.step_for_granted(self.question)
            if (following := end.after(step) if step else None) is None:
                break
            presumes_passes |= end.state.to_act != self.seat
            end = following
        tellings = [_certain(trial, start, self._face_up) for trial in end.trials]
        agreed = _common_start([happenings for happenings, _ in tellings])
        is_whole = all(is_all and len(happenings) == len(agreed) for happenings, is_all in tellings)
        ends_game = all(each.state.result and each.doubt is None and not each.has_used_chance for each in end.trials)
        if goes_on := end.is_mid_move and move != PASS:
            self._begun[move] = made
        return Forecast(agreed, is_whole, presumes_passes, ends_game, end.question if goes_on else None)

    def step_for_granted(self, first: Question) -> str | None:
        """A pass in a response window, or the seat's own only move. The seat may have more to say to the `first`."""
        if self.state.to_act is None:
            return None
        if self.question.is_a_response and (self.question.seat, self.question.asker) != (first.seat, first.asker):
            return PASS
        moves = self.state.moves()
        is_forced = self.state.to_act == self.seat and len(moves) == 1 and self.question.picks is None
        return moves[0] if is_forced and self.question.interrupts else None

    @cached_property
    def _face_up(self) -> set[tuple[str, str]]:
        """Of a zone with hidden cards, only the top one counts: a copy of any other may be among those."""
        zones = ((key, cards if all(cards) else cards[-1:]) for key, cards in self.view["zones"].items())
        return {(key, card["name"]) for key, cards in zones for card in cards if card}


def _certain(trial: Trial, start: int, face_up: set[tuple[str, str]]) -> tuple[list[Happening], bool]:
    """The happenings until chance or something hidden has a say, and whether that is all of them."""
    happenings, certain, face_up = Inspector(trial.state).happenings(trial.seat, start), list[Happening](), {*face_up}
    if trial.has_used_chance and not any(isinstance(each, Rolled | Shuffled) for each in happenings):
        return happenings[:1], False  # the log does not show where
    for happening in happenings:
        if isinstance(happening, Rolled | Shuffled) or (trial.doubt is not None and happening.at >= trial.doubt):
            return certain, False
        if isinstance(happening, Began) and happening.phase.schedule.each and happening.seat != trial.seat:
            return certain, True  # what follows belongs to the next player
        if isinstance(happening, Moved) and happening.card:
            if not happening.source or (happening.source, happening.card) in face_up:
                face_up.add((happening.destination, happening.card))
            else:  # which card it is was only imagined
                happening.card, happening.words = None, ((None,),)
        certain.append(happening)
    return certain, True


def _common_start(lists: list[list[Happening]]) -> list[Happening]:
    alike = (all(each == row[0] for each in row) for row in zip(*lists, strict=False))
    return lists[0][: sum(1 for _ in takewhile(bool, alike))]
