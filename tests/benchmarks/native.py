"""The native engine's speed. Run it with `python tests/benchmarks/native.py [PART]…`, where a part is a function below.

Each measure takes turns with its yardstick in one process, and is timed by CPU time. A ratio is the median of its rounds.
"""

import contextlib
import io
import os
import random
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from unittest.mock import patch

import pyspiel
from speed import openspiel_games, rate

import goldenrule
from goldenrule.app.cli import main
from goldenrule.app.lab.bots import HORIZON, RandomBot, SearchBot, play_out
from goldenrule.app.lab.engine_choice import on_engine
from goldenrule.app.lab.series import play_batch, series_of
from goldenrule.interpreter.api import Draws, Rollouts, engine_of

LARGE_GAMES = ("tkg-arena", "colossal-arena", "dx-monsters", "soulless-kingdoms", "dragon-tarot")
ONE_HAND = {"match_over": "hands_played == 1"}
# Our layers and settings, and OpenSpiel's name and parameters, under which the two play the same game
SAME_GAMES = {
    "cribbage": (["openspiel"], {}, "cribbage", {}),
    "euchre": ([], ONE_HAND, "euchre", {}),
    "gin-rummy": (["openspiel"], {}, "gin_rummy", {}),
    "oh-hell": ([], ONE_HAND, "oh_hell", {"players": 4, "num_tricks_fixed": 10}),
}


def compare(name, unit, ours, theirs, rounds=5):
    measured = [(rate(ours), rate(theirs)) for _ in range(rounds)]
    own, other = (statistics.median(column) for column in zip(*measured, strict=True))
    ratio = statistics.median(a / b for a, b in measured)
    print(f"{name:<44} {own:>12,.2f} against {other:>10,.2f} {unit:<12} {ratio:6.2f}x", flush=True)


def simulate(game, games):
    with contextlib.redirect_stdout(io.StringIO()):
        main(f"simulate {game} --quick --jobs 1 --games {games}".split(), standalone_mode=False)
    return games


def cpp_bots(name, parameters, count):
    game = pyspiel.load_game(name, parameters)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    for seed in range(count):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return count


def series(game, engine):
    return on_engine(series_of(game, ["random"] * game.default_players, [], 0), engine, 1, 1)


def play(series, games, counted="games"):
    tallies = [play_batch([series], range(start, min(start + 2000, games)))[0] for start in range(0, games, 2000)]
    return games if counted == "games" else sum(tally.sums[counted,] for tally in tallies)


def hearts():
    ours = partial(simulate, "hearts", 300_000)
    ours()
    compare("simulate hearts, and OpenSpiel from Python", "games/s", ours, partial(openspiel_games, 5000))
    theirs = partial(cpp_bots, "hearts", {"pass_cards": False}, 10_000)
    compare("simulate hearts, and OpenSpiel's bots", "games/s", ours, theirs)


def classics():
    for name, (layers, settings, *theirs) in SAME_GAMES.items():
        ours = partial(play, series(goldenrule.load(name, layers, settings), "native"), 4000)
        compare(f"{name}, and OpenSpiel's bots", "games/s", ours, partial(cpp_bots, *theirs, 2000))


def games():
    for name in LARGE_GAMES:
        game = goldenrule.load(name)
        python, native = (partial(play, series(game, engine)) for engine in ("python", "native"))
        compare(
            f"{name}, whole games", "decisions/s", partial(native, 400, "decisions"), partial(python, 20, "decisions")
        )


def rollouts():
    def roll_out(state, engine, samples):
        tries = Rollouts(state, Draws(random.Random(1)), HORIZON, engine)
        return sum(len(tries.after(state.moves()[:1] * 10, seed)) for seed in range(samples))

    for name in LARGE_GAMES:
        state = goldenrule.load(name).start()
        roll_out(state, "native", 1)
        native, python = partial(roll_out, state, "native", 50), partial(roll_out, state, "python", 3)
        compare(f"{name}, rollouts", "rollouts/s", native, python)


def search():
    """One game against `random`. Python takes a quarter of an hour over the five."""

    def one_game(game, engine):
        play_out(game.start(2, seed=1), [SearchBot(1, 0, engine=engine), RandomBot(1, 1)])
        return 60

    for name in LARGE_GAMES:
        one_game(game := goldenrule.load(name), "native")
        native, python = (partial(one_game, game, engine) for engine in ("native", "python"))
        compare(f"{name}, search", "games/minute", native, python, rounds=1)


def compiling():
    """With an empty cache, and then with the runtime in it. Loading includes compiling the game to Python."""

    def seconds(work):
        return 1 / rate(lambda: bool(work()))

    goldenrule.load("tkg-arena").start()
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, GOLDENRULE_CACHE=folder):
        for name in ("dragon-tarot", *reversed(LARGE_GAMES[:-1])):
            loading, engine = seconds(lambda: goldenrule.load(name).start()), engine_of(goldenrule.load(name))  # noqa: B023
            back_end = engine.back_end(engine.machine(engine.rules.default_players, traced=False))
            compiling = seconds(partial(back_end.library, float("inf")))
            print(f"{name}: {compiling:.1f} s to compile, {loading:.1f} s to load, {compiling / loading:.1f}x")


def memory():
    """The command reads its own peak, since what the system reports of a child includes its parent's."""
    program = "import sys, goldenrule.app.cli as c; c.main(sys.argv[1:], standalone_mode=False); print(open('/proc/self/status').read())"
    for name, fewest in ("hearts", 100_000), ("soulless-kingdoms", 1000):
        for count in fewest, fewest, 10 * fewest:  # the first may have to compile
            options = f"simulate {name} --quick --jobs 1 --engine native --games {count}".split()
            status = subprocess.run([sys.executable, "-c", program, *options], capture_output=True, text=True).stdout
            print(f"{name}, {count:,} games: {int(status.partition('VmHWM:')[2].split()[0]) / 1024:.0f} MB")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (hearts, classics, games, rollouts, compiling, memory, search)}
    for name in sys.argv[1:] or parts:
        parts[name]()
