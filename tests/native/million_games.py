"""Plays a million random games, shared equally among the bundled games and layers, and fails if any of them does.

Run it with `python tests/native/million_games.py [GAMES]`.
"""

import math
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import goldenrule
from goldenrule.app.lab import series as lab
from goldenrule.app.lab.dispatcher import batches_of
from goldenrule.app.lab.engine_choice import on_engine
from goldenrule.app.lab.run import Run
from setups import SETUPS


def play(games, setup):
    game, counts, in_python = goldenrule.load(*setup), Counter(), lab._play_in_python

    def counted(*arguments):
        counts["left to Python"] += 1
        return in_python(*arguments)

    series = on_engine(lab.series_of(game, ["random"] * game.default_players, [], 0), "native", games, 1)
    lab._play_in_python = counted
    (tally,) = Run().play("", batches_of([series]), 1, range(games))
    lab._play_in_python = in_python
    counts.update(games=tally.games, decisions=tally.sums["decisions",], errors=tally.sums["errors",])
    failure = tally.first_failure
    print(f"{game!r}: {dict(counts)}", f"\ngame {failure.number}: {failure.message}" if failure else "", flush=True)
    return counts


if __name__ == "__main__":
    each = math.ceil(int(sys.argv[1] if sys.argv[1:] else 1_000_000) / len(SETUPS))
    with ProcessPoolExecutor() as pool:
        totals = sum(pool.map(partial(play, each), SETUPS), Counter())
    names = ("games", "decisions", "errors", "left to Python")
    print(f"Under {len(SETUPS)} sets of rules:", ", ".join(f"{totals[name]:,} {name}" for name in names))
    sys.exit(bool(totals["errors"]))
