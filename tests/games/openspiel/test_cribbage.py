"""OpenSpiel is an independent account of Cribbage. Its first dealer is its player 0, who is our seat 1."""

import os
import random
from itertools import combinations

import pytest

import goldenrule

pyspiel = pytest.importorskip("pyspiel", reason="the `dev` extra installs OpenSpiel")
GAMES = int(os.environ.get("GOLDENRULE_ORACLE_GAMES", "10"))


def names(state, zone):
    return [card["name"] for card in state.view(None)["zones"][zone]]


def offered(theirs):
    """Each legal action, by the cards that it names. A pass names none."""
    return {frozenset(theirs.action_to_string(each).split()[1:]): each for each in theirs.legal_actions()}


def take(theirs, *cards):
    theirs.apply_action(offered(theirs)[frozenset(cards)])


def skip_passes(theirs):
    """OpenSpiel has a player with no cards pass, and both players pass to end a series."""
    while not theirs.is_terminal() and list(offered(theirs)) == [frozenset()]:
        take(theirs)


def lay_away(state, theirs, chance):
    hands, starter = [names(state, f"hand[{seat}]") for seat in (0, 1)], names(state, "deck")[-1]
    for card in hands[1] + hands[0]:
        take(theirs, card)
    chosen = [chance.sample(hand, 2) for hand in hands]
    for seat in (0, 1):
        state.apply("lay away")
        for count, card in enumerate(chosen[seat]):
            left = set(hands[seat]) - set(chosen[seat][:count])
            assert (state.to_act, set(state.moves())) == (seat, {f"choose {each}" for each in left})
            state.apply(f"choose {card}")
    for _ in hands:
        seat = 1 - theirs.current_player()
        assert set(offered(theirs)) == set(map(frozenset, combinations(hands[seat], 2)))
        take(theirs, *chosen[seat])
    take(theirs, starter)


@pytest.mark.slow
def test_cribbage_agrees_on_who_acts_the_legal_moves_and_the_scores():
    game = goldenrule.load("cribbage", ["openspiel"])
    oracle = pyspiel.load_game("cribbage", {"winner_bonus_reward": 0.0})
    for seed in range(GAMES):
        state, theirs, chance = game.start(seed=seed), oracle.new_initial_state(), random.Random(seed)
        while state.result is None:
            if state.moves() == ["go"]:
                assert (1 - theirs.current_player(), list(offered(theirs))) == (state.to_act, [frozenset()])
                state.apply("go")
                take(theirs)
                continue
            skip_passes(theirs)
            if theirs.is_chance_node():
                lay_away(state, theirs, chance)
                continue
            assert state.to_act == 1 - theirs.current_player(), seed
            assert {frozenset(move.split()[1:]) for move in state.moves()} == set(offered(theirs)), seed
            move = chance.choice(state.moves())
            state.apply(move)
            take(theirs, move.removeprefix("play "))
        skip_passes(theirs)
        assert theirs.is_terminal(), seed
        assert state.result.scores == theirs.returns()[::-1], seed
