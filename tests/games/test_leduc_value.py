"""Under random play, Leduc Poker is worth -5/64 of a chip to the first player."""

import statistics
from fractions import Fraction
from itertools import count

import goldenrule
from goldenrule.app.lab.simulation import play_games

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
    games = play_games(goldenrule.load("leduc-poker"), 20_000, 0, ["random"] * 2, [])
    chips = [game.result.scores[0] for game in games]
    assert abs(statistics.fmean(chips) - VALUE) < 3 * statistics.stdev(chips) / len(chips) ** 0.5
