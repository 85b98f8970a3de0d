"""Improves a policy from games that it has played: policy gradient with a critic, and Adam's steps.

Every sum is of whole numbers, and every other step is rounded as IEEE 754 demands. So training gives the same weights
on any machine, and in whatever order an engine notes its lessons.
"""

from __future__ import annotations

import math
import os
from array import array
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....interpreter.api import CUES, DOUBLING, WEIGHTS, Games, Lessons, Policy

Floats = NDArray[np.float64]
_WIN = 1024  # as a reward
_FORESIGHT = float(os.environ.get("LAM", 0.9))  # how far a choice is judged by what really followed
_POLICY_STEP, _CRITIC_STEP = DOUBLING * float(os.environ.get("PS", 0.03)), _WIN * float(os.environ.get("CS", 0.004))
_MEMORY = float(os.environ.get("MEM", 0.99))  # of how large a weight's gradients are
_EPS = float(os.environ.get("EPS", 0.3))


class _Weights:
    """Each moves by a step that is scaled to its own past gradients."""

    def __init__(self, count: int) -> None:
        self.values, self._squares, self._seen = np.zeros(count), np.zeros(count), 0.0

    def climb(self, gradients: NDArray[Any], step: float) -> None:
        at = np.flatnonzero(gradients)
        if not len(at):
            return
        self._seen = self._seen * _MEMORY + 1
        self._squares *= _MEMORY
        self._squares[at] += gradients[at] ** 2
        sizes = np.sqrt(self._squares[at] / self._seen)
        usual = np.sort(sizes)[len(at) * 9 // 10]  # a rare cue must not take strides as long as a common one's
        self.values[at] += step * gradients[at] / (sizes + _EPS * usual)

    def whole(self) -> Floats:
        return np.clip(np.rint(self.values), -30_000, 30_000)


class Learner:
    """The policy so far, and a critic that guesses from a position's cues what reward its seat will get."""

    def __init__(self) -> None:
        self._policy, self._critic = _Weights(WEIGHTS), _Weights(CUES)
        self._lean = 0  # above 0 if winners have tended to have the higher scores

    @property
    def policy(self) -> Policy:
        return Policy(array("h", self._policy.whole().astype(np.int16).tobytes()))

    def learn(self, games: Games, lessons: Sequence[Lessons], done: float) -> None:
        """`done` is the share of training that is over. The steps grow shorter with it."""
        whole, pace = Lessons(), 1 - 0.8 * done
        for each in lessons:
            whole.add(each)
        seats, cue_counts, pull_counts = np.array(whole.decisions).reshape(-1, 3).T
        cues, (weights, pulls) = np.asarray(whole.positions), np.asarray(whole.pulls).reshape(-1, 2).T
        deciding = np.repeat(np.arange(len(seats)), cue_counts)
        guesses = np.bincount(deciding, self._critic.whole()[cues], len(seats))
        surprises = np.rint(_returns(lessons, self._rewards(games), guesses.tolist())) - guesses
        self._critic.climb(np.bincount(cues, surprises[deciding], CUES), _CRITIC_STEP * pace)
        self._policy.climb(
            np.bincount(weights, np.repeat(surprises, pull_counts) * pulls, WEIGHTS), _POLICY_STEP * pace
        )

    def _rewards(self, games: Games) -> list[list[float]]:
        """Winning counts, and so does the score. A game that goes on and on is lost by all."""
        players, rows = len(games.scores), [*zip(games.outcomes, zip(*games.scores, strict=True), strict=True)]
        leads = [[score * players - sum(scores) * (players > 1) for score in scores] for _, scores in rows]
        for (outcome, _), lead in zip(rows, leads, strict=True):
            self._lean += sum((lead[seat] > 0) - (lead[seat] < 0) for seat in (outcome.winners if outcome else ()))
        spread = math.sqrt(sum(each * each for lead in leads for each in lead) / len(rows) / players) or 1
        scale = math.copysign(0.25 / spread, self._lean)
        rewards = []
        for (outcome, _), lead in zip(rows, leads, strict=True):
            winners = outcome.winners if outcome else ()
            share = len(winners) / players if outcome and players > 1 else 0.5
            rewards.append([_WIN * (((seat in winners) - share) / 2 + lead[seat] * scale) for seat in range(players)])
        return rewards


def _returns(lessons: Sequence[Lessons], rewards: list[list[float]], guesses: list[float]) -> list[float]:
    """What each choice led to: a blend of the critic's later guesses for its seat, and of the reward itself."""
    returns, end = guesses[:], 0
    for game, ahead in zip(lessons, rewards, strict=True):
        seats = game.decisions[::3]
        end += len(seats)
        for at, seat in enumerate(reversed(seats), 1):
            returns[end - at] = ahead[seat]
            ahead[seat] = _FORESIGHT * ahead[seat] + (1 - _FORESIGHT) * guesses[end - at]
    return returns
