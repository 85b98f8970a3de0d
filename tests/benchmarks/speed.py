"""Speed beside OpenSpiel's Hearts, in one process. Run it with `python tests/benchmarks/speed.py`.

Each measure takes turns with its yardstick, and is timed by CPU time. A ratio is the median over the rounds.
"""

import gc
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time

import pyspiel

import goldenrule
from goldenrule.interpreter.api import Inspector

ROUNDS = 9
BYTECODE = tempfile.mkdtemp()
RULEBOOK_GAMES = {"tkg-arena": 10, "soulless-kingdoms": 10, "colossal-arena": 20, "dx-monsters": 10, "dragon-tarot": 2}
OPENSPIEL = pyspiel.load_game("hearts", {"pass_cards": False})


def openspiel_games(count=500):
    choose = random.Random(1).choice
    for _ in range(count):
        state = OPENSPIEL.new_initial_state()
        state.apply_action(0)  # no passing
        while not state.is_terminal():  # its deal is 52 chance moves, all equally likely
            state.apply_action(choose(state.legal_actions()))
        state.returns()
    return count


def through_the_api(game, count):
    """Returns the decisions made."""
    choose, decisions = random.Random(1).choice, 0
    for seed in range(count):
        state = game.start(seed=seed)
        while state.result is None:
            state.apply(choose(state.moves()))
        decisions += len(state._history)
    return decisions


def inside_the_engine(game, count):
    source = random.Random(1)
    for seed in range(count):
        state = game.start(seed=seed)
        Inspector(state).roll_out(state.moves()[0], source.random, 52)
    return count


def clones(state, count=20_000):
    for _ in range(count):
        state.clone()
    return count


def launches(*command):
    warm = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": BYTECODE}
    subprocess.run([sys.executable, *command], input=b"quit\n", capture_output=True, check=True, env=warm)
    return 1


def rate(work):
    def clock():
        return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    start = clock()
    return work() / (clock() - start)


def compare(name, unit, ours, theirs):
    ours(), theirs()  # compiles, and warms the caches
    gc.freeze()
    rounds = [(rate(ours), rate(theirs)) for _ in range(ROUNDS)]
    own, other = (statistics.median(column) for column in zip(*rounds, strict=True))
    print(
        f"{name:<36} {own:>10,.1f} against {other:>11,.1f} {unit:<12} {statistics.median(a / b for a, b in rounds):5.2f}x"
    )


def main():
    hearts = goldenrule.load("hearts")
    compare("Hearts through moves() and apply()", "games/s", lambda: through_the_api(hearts, 500) / 52, openspiel_games)
    compare("Hearts inside the engine", "games/s", lambda: inside_the_engine(hearts, 500), openspiel_games)
    ours, theirs = hearts.start(), OPENSPIEL.new_initial_state()
    for _ in range(26):
        ours.apply(ours.moves()[0])
    for _ in range(1 + 52 + 26):
        theirs.apply_action(theirs.legal_actions()[0])
    compare("a mid-game clone of Hearts", "clones/s", lambda: clones(ours), lambda: clones(theirs))
    for name, count in RULEBOOK_GAMES.items():
        game = goldenrule.load(name)
        compare(name, "decisions/s", lambda: through_the_api(game, count), lambda: 52 * openspiel_games())  # noqa: B023
    compare(
        "start-up of play",
        "launches/s",
        lambda: launches("-m", "goldenrule", "play", "hearts"),
        lambda: launches("-c", "import lark, yaml, click"),
    )


if __name__ == "__main__":
    main()
