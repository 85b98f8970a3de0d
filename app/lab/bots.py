"""Computer players for any game: one that moves at random, one that has learnt, and one that searches."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from random import Random
from typing import Protocol

from ...interpreter.api import Draws, EngineChoice, Inspector, Lessons, Policy, Result, Rollouts, State, chance
from ..moves import PASS, can_only_pass

MOST_DECISIONS = 100_000  # a game that runs longer is counted as capped
ROLLOUTS = 100
HORIZON = 500  # decisions; a rollout that gets no further counts as a draw
_MOST_GUIDED, _LONGEST_ODDS = 4, 20  # the moves that a policy puts forward, and how far behind its best they may be
_FEWEST_TRIES = 3  # of each move that is considered at all


class Bot(Protocol):
    """Anything that can pick a move for the seat that is to act."""

    def choose(self, state: State) -> str: ...


class RandomBot:
    """Picks each legal move with equal chance, from a seeded stream of its own."""

    def __init__(self, seed: int, seat: int) -> None:
        self._stream = chance.Stream(seed, chance.BOT_STREAM, seat)

    def choose(self, state: State) -> str:
        moves = state.moves()
        return moves[chance.below(self._stream, len(moves))] if len(moves) > 1 else moves[0]


class LearnedBot:
    """Picks each move with the odds that its policy gives it. In training, it notes its choices in `lessons`."""

    def __init__(self, seed: int, seat: int, policy: Policy, lessons: Lessons | None = None) -> None:
        self._stream = chance.Stream(seed, chance.BOT_STREAM, seat)
        self._policy = policy
        self._lessons = lessons

    def choose(self, state: State) -> str:
        if len(moves := state.moves()) == 1:
            return moves[0]
        choice = Inspector(state).weighed(self._policy)
        chosen = choice.at(chance.below(self._stream, sum(choice.odds)))
        if self._lessons is not None:
            choice.note(chosen, self._lessons)
        return moves[chosen]


class SearchBot:
    """Plays each move out at random, in sampled games that its seat cannot tell from the real one.

    This is information-set Monte Carlo with successive halving: after each round, the worse half of the moves drop out.
    With a policy, only the moves that it favours are tried, and it plays the rollouts.
    """

    def __init__(
        self,
        seed: int,
        seat: int,
        rollouts: int = ROLLOUTS,
        engine: EngineChoice = "auto",
        policy: Policy | None = None,
    ) -> None:
        self._stream = chance.Stream(seed, chance.BOT_STREAM, seat)
        self._draws = Draws(Random(chance.next_word(self._stream)))  # faster than a stream, and rollouts draw the most
        self._engine, self._policy = engine, policy
        self._seat = seat
        self._rollouts = rollouts
        self._lean = 0  # above 0 if winners have tended to have the higher scores

    def choose(self, state: State) -> str:
        moves = state.moves()
        if len(moves) == 1:
            return moves[0]
        odds = dict(zip(moves, Inspector(state).weighed(self._policy).odds, strict=True)) if self._policy else {}
        chance.shuffle_list(self._stream, moves)  # so that ties favour no move
        if odds:
            moves = sorted(moves, key=odds.__getitem__, reverse=True)[:_MOST_GUIDED]
            moves = [move for move in moves if odds[move] * _LONGEST_ODDS >= odds[moves[0]]]
        moves = moves[: max(2, self._rollouts // _FEWEST_TRIES)]
        results: dict[str, list[Result | None]] = {move: [] for move in moves}
        rounds = math.ceil(math.log2(len(moves)))
        rollouts = Rollouts(state, self._draws, HORIZON, self._engine, self._policy)
        for _ in range(rounds):
            for _ in range(max(1, self._rollouts // (rounds * len(moves)))):
                # Every move is tried in the same imagined game, which cancels most of the luck of the deal.
                for move, result in zip(moves, rollouts.after(moves, chance.next_word(self._stream)), strict=True):
                    results[move].append(result)
                if not any(result for tried in results.values() for result in tried):
                    return moves[0]  # no ending is in sight, so more rollouts would tell nothing
            worth = self._worth({move: results[move] for move in moves})
            moves = sorted(moves, key=worth.__getitem__, reverse=True)[: math.ceil(len(moves) / 2)]
        return moves[0]

    def _worth(self, results: dict[str, list[Result | None]]) -> dict[str, float]:
        """Winning counts, and so does the score, in whichever direction this game's winners show to be good."""
        ended = [result for tried in results.values() for result in tried if result]
        for result in ended:
            lead = sum(result.scores[seat] * len(result.scores) - sum(result.scores) for seat in result.winners)
            self._lean += (lead > 0) - (lead < 0)
        own = [result.scores[self._seat] for result in ended]
        scale = (
            math.copysign(2 / (max(own) - min(own)), self._lean) if own and self._lean and max(own) > min(own) else 0
        )
        usual = sum(own) / len(own) if own else 0

        def value(result: Result | None) -> float:
            if result is None or not result.winners:
                return 0.5 if result is None or len(result.scores) < 3 else 1 / len(result.scores)
            return (self._seat in result.winners) + (result.scores[self._seat] - usual) * scale

        return {move: math.fsum(map(value, tried)) / len(tried) for move, tried in results.items()}


def needs_no_person(state: State, bots: Mapping[int, Bot]) -> bool:
    """Whether the next move is a bot's, or a lone pass. `bots` are keyed by seat."""
    return state.to_act in bots or can_only_pass(state)


def automatic_move(state: State, bots: Mapping[int, Bot]) -> str:
    """The move to make where the game `needs_no_person`."""
    return bots[seat].choose(state) if (seat := state.to_act) is not None and seat in bots else PASS


def play_out(state: State, bots: Sequence[Bot], most: int = MOST_DECISIONS) -> list[int]:
    """Returns how many moves each decision offered."""
    offered: list[int] = []
    while state.to_act is not None and len(offered) < most:
        offered.append(len(state.moves()))
        state.apply(bots[state.to_act].choose(state))
    return offered
