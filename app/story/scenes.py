"""Cuts a run of happenings into scenes: a heading, a move with all that came of it, or what nobody chose."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from ...interpreter.api import Began, Decided, Happening
from .causes import causes, is_a_response, label_of, move_of
from .habits import Habits, does_nothing, is_long, only_asks
from .verbs import finishes_a_sentence

_IDLE = re.compile(r"(?i)pass|decline|done|stop|continue|wait|(skip|end|finish|no)\b.*|.*\b(nothing|no more)\b.*")
_WHOLE_GO = re.compile(r"(?i)pass|decline|skip|done|end (the |your |my )?turn")


@dataclass
class Scene:
    opening: Decided | Began | None
    happenings: list[Happening] = field(default_factory=list)
    stands_alone: bool = False  # nothing before it bears on how it and the later ones are told


def scenes(happenings: Iterable[Happening], habits: Habits) -> list[Scene]:
    cutter = _Cutter(habits)
    for happening in happenings:
        cutter.take(happening)
    return cutter.scenes


class _Cutter:
    def __init__(self, habits: Habits) -> None:
        self._habits = habits
        self.scenes: list[Scene] = []
        self._open: Scene | None = None
        self._home: Happening | None = None  # the move or the phase that the open scene's happenings belong to
        self._has_moved = False  # in the turn that is under way
        self._dropped: set[int] = set()  # the steps of passes

    def take(self, happening: Happening) -> None:
        if isinstance(happening, Began) and self._is_heading(happening):
            self.scenes.append(Scene(happening, stands_alone=not move_of(happening)))
            self._open, self._has_moved = None, False
        elif isinstance(happening, Decided):
            self._decision(happening)
        else:
            is_told_phase = isinstance(happening, Began) and bool(happening.words or happening.story)
            home = happening if is_told_phase and not move_of(happening) else self._home_of(happening)
            if self._open is None or home is not self._home:
                self._begin(Scene(None), home)
            self.scenes[-1].happenings.append(happening)

    def _begin(self, scene: Scene, home: Happening | None) -> None:
        self.scenes.append(scene)
        self._open, self._home = scene, home

    def _is_heading(self, began: Began) -> bool:
        if began.phase not in self._habits.turns:
            return began.phase in self._habits.rounds
        return is_long(began.phase) or bool(began.story) or any("turn" in str(piece).lower() for piece in began.words)

    def _home_of(self, happening: Happening) -> Happening | None:
        for cause in causes(happening):
            if isinstance(cause, Decided) and cause.step not in self._dropped:
                return cause
            if isinstance(cause, Began) and not cause.phase.schedule.only_when_called:
                return cause
        return None

    def _decision(self, decision: Decided) -> None:
        if self._is_idle(decision):
            self._dropped.add(decision.step)
        elif self._open and self._goes_on(decision, self._open):
            self._open.happenings.append(decision)
        else:
            in_a_turn = any(isinstance(each, Began) and self._is_heading(each) for each in causes(decision))
            alone = decision.action is not None and not in_a_turn and not move_of(decision)
            is_scope = decision.action is not None or not decision.words  # a secret one may be an action
            self._begin(Scene(decision, stands_alone=alone), decision if is_scope else self._home_of(decision))
            self._has_moved = True

    def _goes_on(self, decision: Decided, scene: Scene) -> bool:
        """Whether it is a pick or a choice within the move that the same player has just made."""
        opening = scene.opening
        if not decision.action and finishes_a_sentence(label_of(decision)):
            return True
        if decision.action or not isinstance(opening, Decided) or opening.seat != decision.seat:
            return False
        is_picking = decision.is_pick or not decision.words
        return (is_picking and decision.cause is opening.cause) or self._home_of(decision) is self._home

    def _is_idle(self, decision: Decided) -> bool:
        """Never by whether it was forced, which is a secret. A pass matters when it is a player's whole go."""
        label, action = label_of(decision), decision.action
        if decision.story is not None:
            return not decision.story
        if action and only_asks(action):
            return True
        if not _IDLE.fullmatch(label) or decision.seat is None or (action and not does_nothing(action)):
            return False
        if is_a_response(decision) or decision.is_pick:
            return True
        phases = [cause.phase for cause in causes(decision) if isinstance(cause, Began)]
        turn = next((phase for phase in phases if phase in self._habits.turns), None)
        if turn is None or not is_long(turn):
            return False
        is_in_a_lesser_round = any(phase.schedule.each for phase in phases[: phases.index(turn)])
        return self._has_moved or is_in_a_lesser_round or not _WHOLE_GO.fullmatch(label)
