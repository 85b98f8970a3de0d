"""OpenSpiel plays one hand of Euchre, so each hand of a game is compared with a game of its own."""

import os
import random

import pytest

import goldenrule

pyspiel = pytest.importorskip("pyspiel", reason="the `dev` extra installs OpenSpiel")
GAMES = int(os.environ.get("GOLDENRULE_ORACLE_GAMES", "10"))
SUITS = ["clubs", "diamonds", "hearts", "spades"]
CALLS = {"pass": 24, "go alone": 29, "play with partner": 30} | {f"name {s}": 25 + n for n, s in enumerate(SUITS)}


def card_id(name):
    return 4 * "9TJQKA".index(name[0]) + "CDHS".index(name[1])


def dealt_alike(oracle, zones, dealer):
    theirs = oracle.new_initial_state()
    theirs.apply_action(dealer)
    for position in range(5):
        for seat in range(4):
            theirs.apply_action(card_id(zones[f"hand[{(dealer + seat) % 4}]"][position]["name"]))
    theirs.apply_action(card_id(zones["upcard"][0]["name"]))
    return theirs


def play_a_hand(state, oracle, dealer, chance):
    zones = state.view(None)["zones"]
    theirs = dealt_alike(oracle, zones, dealer)
    calls = CALLS | {"order up": 25 + card_id(zones["upcard"][0]["name"]) % 4}
    while not theirs.is_terminal():
        offered = {calls.get(move) or card_id(move[-2:]): move for move in state.moves()}
        assert (state.to_act, sorted(offered)) == (theirs.current_player(), theirs.legal_actions())
        is_passing = 24 in offered and chance.random() < 0.6  # or else the dealer would seldom be stuck
        action = 24 if is_passing else chance.choice(sorted(offered))
        state.apply(offered[action])
        theirs.apply_action(action)
    return theirs.returns()


def test_euchre_agrees_on_who_acts_the_legal_moves_and_the_scores():
    game, oracle = goldenrule.load("euchre"), pyspiel.load_game("euchre")
    for seed in range(GAMES):
        state, chance, totals, dealer = game.start(seed=seed), random.Random(seed), [0] * 4, 3
        while max(totals) < 10:
            returns = play_a_hand(state, oracle, dealer, chance)
            totals = [total + max(0, won) for total, won in zip(totals, returns, strict=True)]  # theirs sum to zero
            counters = state.view(None)["counters"]
            assert [counters[f"score_so_far[{seat}]"] for seat in range(len(totals))] == totals
            dealer = (dealer + 1) % 4
        assert state.result.scores == totals
