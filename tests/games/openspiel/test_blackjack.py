"""OpenSpiel plays Blackjack as the layer `hit-or-stand` does."""

import os
import random

import pytest

import goldenrule

pyspiel = pytest.importorskip("pyspiel", reason="the `dev` extra installs OpenSpiel")
GAMES = int(os.environ.get("GOLDENRULE_ORACLE_GAMES", "10"))


def test_blackjack_agrees_on_the_legal_moves_and_the_chips():
    game, oracle = goldenrule.load("blackjack", ["hit-or-stand"]), pyspiel.load_game("blackjack")
    for seed in range(GAMES):
        state, theirs, chance = game.start(seed=seed), oracle.new_initial_state(), random.Random(seed)
        zones = state.view(None)["zones"]
        dealt = [*zones["hand[0]"], *zones["hole"], *zones["dealer_cards"], *reversed(zones["shoe"])]
        cards = (13 * "CDHS".index(card["name"][1]) + card["rank"] - 1 for card in dealt)
        while not theirs.is_terminal():
            if theirs.is_chance_node():
                theirs.apply_action(next(cards))
                continue
            assert state.moves() == [theirs.action_to_string(action).lower() for action in theirs.legal_actions()]
            action = chance.choice(theirs.legal_actions())
            state.apply(state.moves()[action])
            theirs.apply_action(action)
        assert [chips - 15 for chips in state.result.scores] == theirs.returns()
