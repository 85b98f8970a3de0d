"""Compares the two engines' whole tables after every decision. Run it with `python tests/native/compare_engines.py`.

It plays every bundled game and layer, on from every scenario's first and last position, and generated games.
`--share 0.1` takes a tenth of them, picked by `--seed`. `CFLAGS=-O0` makes it compile sooner.
"""

import argparse
import random
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import goldenrule
from engines import play_on_both, unbegun
from fuzzing import generating
from goldenrule.app.scenarios.runner import Runner, _ScenarioRun
from goldenrule.app.scenarios.scenario_files import find_files, read_scenarios
from goldenrule.dsl import limits
from goldenrule.dsl.reading.file_set import bundled_games
from setups import SETUPS

GENERATED = 500


def bundled(name, layers):
    """Without a log and with one, and with more players than usual."""
    game = goldenrule.load(name, layers)
    more = min(game.players[-1], game.default_players + 3)
    for state in unbegun(game), unbegun(game, more, traced=True):
        yield from (play_on_both(state, number, most=1500) for number in range(3))


@cache
def scenarios_by_rules():
    found = defaultdict(list)
    for scenario in (each for file in find_files(bundled_games()) for each in read_scenarios(file)):
        request = scenario.request
        found[repr((request.game, sorted(request.layers), request.settings, request.scope))].append(scenario)
    return list(found.values())


def scenarios(index):
    runner = Runner()
    for number, scenario in enumerate(scenarios_by_rules()[index]):
        if scenario.steps and all("deck" in step for step in scenario.steps):
            continue  # it has no position
        run, states = _ScenarioRun(scenario, runner.game_of(scenario)), []
        with suppress(goldenrule.GameError):  # which the scenario expects
            states.append(run.state.clone())
            run.steps()
            states.append(run.state)
        yield from (play_on_both(state, number, most=25) for state in states if state._table.options)


def generated(seed):
    """Half of them have hidden counters. Many of them loop, so the limit on steps is lowered."""
    rules = generating.game(random.Random(seed))
    if seed % 4 > 1:
        rules = rules.replace("starts: 9}", "starts: 9, visible: owner}").replace(
            "in: field}", "in: field, visible: owner}"
        )
    usual, limits.STEPS = limits.STEPS, 20_000
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "made.yaml")).write_text(rules)
        state = unbegun(goldenrule.load(file), 2 + seed % 2, traced=seed % 3 == 0)
    try:
        return [play_on_both(state, number, most=200) for number in range(8)]
    finally:
        limits.STEPS = usual


def run(case):
    kind, *arguments = case
    try:
        return Counter((kind.__name__, outcome) for outcome in kind(*arguments))
    except Exception as error:
        error.add_note(f"in {kind.__name__}{tuple(arguments)}")
        raise


def picked(share, seed=0):
    """The quickest kind of case comes first."""
    every = {
        generated: [(seed,) for seed in range(GENERATED)],
        bundled: SETUPS,
        scenarios: [(index,) for index in range(len(scenarios_by_rules()))],
    }
    counts = {kind: max(1, round(share * len(cases))) for kind, cases in every.items()}
    return [(kind, *case) for kind in every for case in random.Random(seed).sample(every[kind], counts[kind])]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--only", choices=["bundled", "scenarios", "generated"])
    options, outcomes = parser.parse_args(), Counter()
    cases = [case for case in picked(options.share, options.seed) if options.only in (None, case[0].__name__)]
    with ProcessPoolExecutor(options.jobs) as pool:
        try:
            for found in pool.map(run, cases):
                outcomes += found
        finally:
            pool.shutdown(cancel_futures=True)
    print(f"The tables are the same under {len(cases)} sets of rules.")
    for (kind, outcome), games in sorted(outcomes.items()):
        print(f"{kind}: {games:,} {outcome}")


if __name__ == "__main__":
    main()
