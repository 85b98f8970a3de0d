"""Under random play, Leduc Poker is worth -5/64 of a chip to the first player."""

import json
from fractions import Fraction
from itertools import count

import goldenrule
from support import run

VALUE = Fraction(-5, 64)


def expected_chips(state):
    if state.result:
        return Fraction(state.result.scores[0])
    twins = {move: state.clone() for move in state.moves()}
    for move, twin in twins.items():
        twin.apply(move)
    return sum(map(expected_chips, twins.values())) / len(twins)


def test_exactly_over_every_deal():
    game, deals = goldenrule.load("leduc-poker"), {}
    for seed in count():
        state = game.start(seed=seed)
        zones = state.view(None)["zones"]
        deals[tuple(zones[zone][-1]["name"] for zone in ("hand[0]", "hand[1]", "deck"))] = state
        if len(deals) == 6 * 5 * 4:
            break
    assert sum(map(expected_chips, deals.values())) / len(deals) == VALUE


def test_within_sampling_error_between_random_bots():
    summary = json.loads(run("simulate", "leduc-poker", "--games", 20_000, "--quick", "--json").stdout)
    chips = next(each for each in summary["estimates"] if each["name"].startswith("score of seat 0"))
    assert abs(chips["value"] - VALUE) < 1.5 * (chips["high"] - chips["value"])  # three standard errors
