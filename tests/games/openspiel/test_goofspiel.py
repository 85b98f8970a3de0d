"""OpenSpiel plays Goofspiel as the layer `no-carry-over` does."""

import os
import random

import pytest

import goldenrule

pyspiel = pytest.importorskip("pyspiel", reason="the `dev` extra installs OpenSpiel")
GAMES = int(os.environ.get("GOLDENRULE_ORACLE_GAMES", "10"))
RANKS = "A23456789TJQK"


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3])
def test_goofspiel_agrees_on_the_legal_bids_and_the_points(players):
    game = goldenrule.load("goofspiel", ["no-carry-over"])
    oracle = pyspiel.load_game("goofspiel", {"players": players, "returns_type": "total_points"})
    for seed in range(GAMES):
        state, theirs, chance = game.start(players, seed), oracle.new_initial_state(), random.Random(seed)
        while not theirs.is_terminal():
            theirs.apply_action(state.evaluate("only(pot).rank") - 1)
            bids = []
            for seat in range(players):
                offered = {RANKS.index(move.removeprefix("bid ")[0]): move for move in state.moves()}
                assert (state.to_act, sorted(offered)) == (seat, theirs.legal_actions(seat))
                bids.append(chance.choice(sorted(offered)))
                state.apply(offered[bids[-1]])
            theirs.apply_actions(bids)
        for _ in range(players):  # OpenSpiel plays the last cards by itself
            (forced,) = state.moves()
            state.apply(forced)
        assert state.result.scores == theirs.returns()
