"""Improves a policy from games that it has played, by policy gradient with a critic.

Every sum is of whole numbers, and every other step is rounded as IEEE 754 demands. So training gives the same weights
on any machine, and in whatever order an engine notes its lessons.
"""

from __future__ import annotations

import math
from array import array
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....interpreter.api import BEST_ODDS, CUES, DOUBLING, WEIGHTS, Games, Lessons, Policy

_WIN = 1024  # the reward for a win, above that for a loss, is half of this
_USUAL_LEAD = 0.25  # what a lead in the final scores of the usual size is worth, beside that
_LEAD_SO_FAR = 1.5  # times that, for a lead during play, which the critic starts from
# How far a choice is judged by what really followed, and not by the critic's next guess. The critic cannot see what
# an investment will bring, so a bot that trusts it more takes points at once, and never builds a deck or a set.
_FORESIGHT = 0.985
_MEMORY = 0.987  # what is left of the evidence after each batch. A move that a beginner cannot use may become good
_HASTE = 1  # what each choice costs its player and earns the others, so that going round in circles does not pay
_DOUBT = 1.0  # standard errors by which a weight's gradients must lean one way before it leaves 0
_BOLDNESS = 0.25 * DOUBLING  # for each standard error beyond that
_RARE = 0.01  # of a common cue's evidence. A cue with less than that is trusted less
_CRITIC_PACE = 0.2  # the share of its error that it mends after each batch
_WHIM = BEST_ODDS // 800  # every move must be tried, but a plan that slips often never pays
_LARGEST_WEIGHT = 30_000


class Learner:
    """Most cues mean nothing, and a game's result says little of any one move. So a weight does not take a step for
    each batch, which would wander. It stands for how sure the games so far are of its sign (dual averaging).
    """

    def __init__(self) -> None:
        self.policy = Policy(array("h", [0]) * WEIGHTS, whim=_WHIM)
        self._sums, self._squares = np.zeros(WEIGHTS), np.zeros(WEIGHTS)  # of each weight's gradients
        self._critic = np.zeros(CUES)  # what each cue of a position adds to the reward that its seat can expect
        self._lean = 0  # above 0 if winners have tended to have the higher scores
        self._noted, self._times_noted = np.zeros(WEIGHTS, np.int64), 0

    def note_weights(self) -> None:
        self._noted += np.asarray(self.policy.weights)
        self._times_noted += 1

    def settled(self) -> Policy:
        """The mean of the weights that were noted. It plays better than any one of them, whose luck it evens out."""
        return Policy(array("h", np.rint(self._noted / self._times_noted).astype(np.int16).tobytes()))

    def learn(self, games: Games, lessons: Sequence[Lessons]) -> None:
        """Changes the policy in place."""
        whole = Lessons()
        for each in lessons:
            whole.add(each)
        if not whole.decisions:
            return
        seats, leads, cue_counts, pull_counts = np.asarray(whole.decisions).reshape(-1, 4).T
        cues, deciding = np.asarray(whole.positions), np.repeat(np.arange(len(seats)), cue_counts)
        rewards, for_a_point = self._rewards(games)
        guesses = np.bincount(deciding, np.rint(self._critic[cues])) + np.rint(leads * for_a_point * _LEAD_SO_FAR)
        returns, end = guesses.tolist(), 0
        for outcome, game, final in zip(games.outcomes, lessons, rewards, strict=True):
            start, end = end, end + len(movers := game.decisions[::4])
            # The critic has no clock, so it cannot see that a player is stalling.
            returns[start:end] = _returns(movers, returns[start:end], final, _FORESIGHT if outcome else 1)
        surprises = np.rint(returns) - guesses
        errors = np.bincount(cues, surprises[deciding], CUES) / (np.bincount(cues, minlength=CUES) + len(seats) / 50)
        self._critic += errors * (_CRITIC_PACE * len(seats) / len(cues))
        weights, pulls = np.asarray(whole.pulls).reshape(-1, 2).T
        self._follow(np.bincount(weights, np.repeat(surprises, pull_counts) * pulls))

    def _follow(self, gradients: NDArray[Any]) -> None:
        if not len(at := np.flatnonzero(gradients)):
            return
        self._sums *= _MEMORY
        self._squares *= _MEMORY * _MEMORY
        self._sums[at] += gradients[at]
        self._squares[at] += gradients[at] * gradients[at]
        common = np.sort(squares := self._squares[at])[len(at) * 9 // 10]
        sureness = self._sums[at] / np.sqrt(squares + _RARE * common)
        weights = _BOLDNESS * (sureness - np.clip(sureness, -_DOUBT, _DOUBT))
        np.asarray(self.policy.weights)[at] = np.clip(np.rint(weights), -_LARGEST_WEIGHT, _LARGEST_WEIGHT)

    def _rewards(self, games: Games) -> tuple[list[list[float]], float]:
        """By game and seat, and what a point of a lead adds to one. A game that goes on and on is lost by all."""
        players = len(games.scores)
        leads = [[_lead(scores, seat) for seat in range(players)] for scores in zip(*games.scores, strict=True)]
        winners = [outcome.winners if outcome else () for outcome in games.outcomes]
        for seats, lead in zip(winners, leads, strict=True):
            self._lean += sum((lead[seat] > 0) - (lead[seat] < 0) for seat in seats)
        usual = math.sqrt(sum(each * each for lead in leads for each in lead) / len(leads) / players) or 1
        for_a_point, rewards = math.copysign(_WIN * _USUAL_LEAD / usual, self._lean), []
        for outcome, seats, lead in zip(games.outcomes, winners, leads, strict=True):
            fair = len(seats) / players if outcome and players > 1 else 1 - (outcome is not None) / 2
            rewards.append([_WIN * ((seat in seats) - fair) / 2 + lead[seat] * for_a_point for seat in range(players)])
        return rewards, for_a_point


def _lead(scores: Sequence[int], seat: int) -> int:
    return scores[seat] * len(scores) - sum(scores) if len(scores) > 1 else scores[seat]


def _returns(movers: Sequence[int], guesses: list[float], rewards: list[float], foresight: float) -> list[float]:
    """What each choice of a game led to: a blend of the critic's later guesses for its seat, and of the reward."""
    returns, ahead, others = [], rewards, len(rewards) - 1
    for seat, guess in zip(reversed(movers), reversed(guesses), strict=True):
        ahead = [each - _HASTE if at == seat else each + _HASTE / others for at, each in enumerate(ahead)]
        returns.append(ahead[seat])
        ahead[seat] = foresight * ahead[seat] + (1 - foresight) * guess
    return returns[::-1]
