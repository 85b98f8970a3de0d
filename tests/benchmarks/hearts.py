"""Random games of Hearts through `moves()` and `apply()`, beside OpenSpiel's in the same process.

Run it with `python tests/benchmarks/hearts.py`. The two take turns, and are timed by CPU time.
"""

import random
import statistics
import time

import pyspiel

import goldenrule

ROUNDS, GAMES = 21, 500


def ours(game, choose):
    for seed in range(GAMES):
        state = game.start(seed=seed)
        while state.result is None:
            state.apply(choose(state.moves()))


def theirs(game, choose):
    for _ in range(GAMES):
        state = game.new_initial_state()
        state.apply_action(0)  # no passing
        while not state.is_terminal():  # its deal is 52 chance moves, all equally likely
            state.apply_action(choose(state.legal_actions()))
        state.returns()


def games_per_second(play, game):
    start = time.process_time()
    play(game, random.Random(1).choice)
    return GAMES / (time.process_time() - start)


if __name__ == "__main__":
    rivals = (ours, goldenrule.load("hearts")), (theirs, pyspiel.load_game("hearts", {"pass_cards": False}))
    rounds = [[games_per_second(*rival) for rival in rivals] for _ in range(ROUNDS)]
    ratios = sorted(own / other for own, other in rounds)
    print(f"goldenrule {statistics.median(own for own, _ in rounds):8,.0f} games/s")
    print(f"OpenSpiel  {statistics.median(other for _, other in rounds):8,.0f} games/s")
    print(f"ratio      {statistics.median(ratios):8.2f} (median; from {ratios[0]:.2f} to {ratios[-1]:.2f})")
