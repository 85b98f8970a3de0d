"""How strong the bots are, and what they cost. Run it with `python tests/benchmarks/bots.py [PART [GAME]…]`."""

import os
import sys
import tempfile
import time
from dataclasses import replace
from itertools import count
from unittest.mock import patch

import pyspiel
from open_spiel.python.algorithms import exploitability
from open_spiel.python.policy import TabularPolicy

import goldenrule
from goldenrule.app.lab.engine_choice import on_engine
from goldenrule.app.lab.seats import kind_of, weights_for
from goldenrule.app.lab.series import play_batch, series_of
from goldenrule.interpreter.api import Inspector

LARGE_GAMES = ("tkg-arena", "soulless-kingdoms", "dx-monsters", "colossal-arena", "dragon-tarot")


def timed(work, *arguments):
    start = time.process_time()
    return work(*arguments), time.process_time() - start


def duel(game, bot, other, games):
    """The share of games that the first wins, with seats swapped after half, and the seconds that a game takes."""
    wins = seconds = 0
    for seat in 0, 1:
        series = on_engine(series_of(game, [bot, other][:: 1 - 2 * seat], [], seat), "native", games, 1)
        (tally,), took = timed(play_batch, [series], range(games // 2))
        wins, seconds = wins + tally.sums["wins", seat], seconds + took
    return f"{bot} wins {wins / games:.1%} of {games} against {other}, at {seconds / games:.3f} s a game"


def learned(name):
    """Trained afresh. The cost is that of a decision in Python, with `learned` in both seats and with `random`."""
    game = goldenrule.load(name)
    random = series_of(game, ["random"] * 2, [], 0)
    on_engine(random, "native", 1, 1)
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, GOLDENRULE_CACHE=folder):
        trained, seconds = timed(on_engine, replace(random, seats=("learned",) * 2), "native", 1, 1)
        print(f"{name}: trained in {seconds:.0f} s; {duel(game, 'learned', 'random', 400)}", flush=True)
    sides = {"both seats": trained.seats, "one seat": ("learned", "random"), "no seat": random.seats}
    for side, seats in sides.items():
        (tally,), seconds = timed(play_batch, [replace(trained, seats=seats, engine="python")], range(20))
        print(
            f"  in {side}: {seconds / 20 * 1000:.0f} ms a game in Python, of {tally.sums['decisions',] / 20:.0f} decisions"
        )


def ladder(name):
    game = goldenrule.load(name)
    for bot, other, games in (
        ("easy", "random", 400),
        ("medium", "easy", 400),
        ("hard", "medium", 60),
        ("hard:30", "search", 60),
    ):
        print(f"{name}: {duel(game, bot, other, games)}", flush=True)


def leduc(_):
    """OpenSpiel's best response to the odds that the bot gives each move, in chips for each hand."""
    game, oracle, deals = goldenrule.load("leduc-poker"), pyspiel.load_game("leduc_poker"), {}
    cards, actions = ["JS", "JH", "QS", "QH", "KS", "KH"], ["fold", "call", "raise"]
    for seed in count():
        zones = (state := game.start(seed=seed)).view(None)["zones"]
        deals[tuple(cards.index(zones[zone][-1]["name"]) for zone in ("hand[0]", "hand[1]", "deck"))] = state
        if len(deals) == 6 * 5 * 4:
            break
    print(f"random: {exploitability.exploitability(oracle, TabularPolicy(oracle)):.3f}")
    for name in "easy", "learned":
        policy, table = kind_of(name).policy(weights_for(name, state, "native")), TabularPolicy(oracle)
        for theirs in table.states:
            dealt = tuple(each.action for each in theirs.full_history() if each.player < 0)
            ours = next(state for deal, state in deals.items() if deal[: len(dealt)] == dealt).clone()
            for each in (each for each in theirs.full_history() if each.player >= 0):
                ours.apply(actions[each.action])
            odds = dict(zip(ours.moves(), Inspector(ours).weighed(policy).odds, strict=True))
            table.policy_for_key(theirs.information_state_string())[:] = [
                odds.get(each, 0) / sum(odds.values()) for each in actions
            ]
        print(f"{name}: {exploitability.exploitability(oracle, table):.3f}")


if __name__ == "__main__":
    parts = {"learned": (learned, LARGE_GAMES), "ladder": (ladder, LARGE_GAMES[:4]), "leduc": (leduc, [None])}
    for part, games in [parts[sys.argv[1]]] if sys.argv[1:] else parts.values():
        for name in sys.argv[2:] or games:
            part(name)
