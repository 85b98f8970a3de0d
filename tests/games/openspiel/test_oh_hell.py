"""OpenSpiel plays one hand of Oh Hell, so each hand of a game is compared with a game of its own."""

import os
import random

import pytest

import goldenrule

pyspiel = pytest.importorskip("pyspiel", reason="the `dev` extra installs OpenSpiel")
GAMES = int(os.environ.get("GOLDENRULE_ORACLE_GAMES", "10"))
LARGEST_HANDS = {3: 10, 4: 10, 5: 10, 6: 8, 7: 7}


def card_id(name):
    return 4 * "23456789TJQKA".index(name[0]) + "CDSH".index(name[1])


def action_of(move):
    verb, what = move.split()
    return 52 + int(what) if verb == "bid" else card_id(what)


def dealt_alike(state, players, tricks, dealer):
    theirs, zones = pyspiel.load_game("oh_hell", {"players": players}).new_initial_state(), state.view(None)["zones"]
    theirs.apply_action(tricks)
    theirs.apply_action(dealer)
    for position in range(tricks):
        for seat in range(players):
            theirs.apply_action(card_id(zones[f"hand[{seat}]"][position]["name"]))
    theirs.apply_action(card_id(zones["turned_up"][0]["name"]))
    return theirs


@pytest.mark.slow
def test_oh_hell_agrees_on_who_acts_the_legal_moves_and_the_scores():
    game = goldenrule.load("oh-hell")
    for seed in range(GAMES):
        players = 3 + seed % 5
        state, chance, totals = game.start(players, seed), random.Random(seed), [0] * players
        sizes = [*range(LARGEST_HANDS[players], 1, -1), *range(1, LARGEST_HANDS[players] + 1)]
        for hand, tricks in enumerate(sizes):
            theirs = dealt_alike(state, players, tricks, (hand - 1) % players)
            while not theirs.is_terminal():
                offered = {action_of(move): move for move in state.moves()}
                assert (state.to_act, sorted(offered)) == (theirs.current_player(), theirs.legal_actions())
                action = chance.choice(sorted(offered))
                state.apply(offered[action])
                theirs.apply_action(action)
            totals = [total + won for total, won in zip(totals, theirs.returns(), strict=True)]
            counters = state.view(None)["counters"]
            assert [counters[f"score_so_far[{seat}]"] for seat in range(len(totals))] == totals
        assert state.result.scores == totals
