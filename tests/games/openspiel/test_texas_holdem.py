"""OpenSpiel's `universal_poker` plays one deal, and splits an odd chip into fractions."""

import os
import random

import pytest

import goldenrule

pyspiel = pytest.importorskip("pyspiel", reason="the `dev` extra installs OpenSpiel")
GAMES = int(os.environ.get("GOLDENRULE_ORACLE_GAMES", "10"))
FOLD, CALL = 0, 1


def oracle(players):
    """It counts seats from 1. Our seat 0 has the button."""
    blinds = [1, 2] if players == 2 else [0, 1, 2, *[0] * (players - 3)]
    first = 1 if players == 2 else 3 % players + 1
    table = {"numPlayers": players, "blind": " ".join(map(str, blinds)), "stack": " ".join(["50"] * players)}
    rounds = {"numRounds": 4, "firstPlayer": f"{first} 2 2 2", "numHoleCards": 2, "numBoardCards": "0 3 1 1"}
    rules = {"betting": "nolimit", "bettingAbstraction": "fullgame", "numSuits": 4, "numRanks": 13}
    return pyspiel.load_game("universal_poker", table | rounds | rules)


def cards_in_the_order_dealt(state):
    zones = state.view(None)["zones"]
    deck = zones["deck"][::-1]
    cards = [*(card for seat in range(state.players) for card in zones[f"hand[{seat}]"]), *deck[1:4], deck[5], deck[7]]
    return iter(4 * (card["rank"] - 2) + "CDHS".index(card["name"][1]) for card in cards)


def action_of(move, earlier_streets):
    """It names a bet by all that the player will have put in."""
    return FOLD if move == "fold" else CALL if move in ("check", "call") else earlier_streets + int(move.split()[-1])


@pytest.mark.slow
def test_texas_holdem_agrees_on_who_acts_the_legal_moves_and_the_chips():
    game = goldenrule.load("texas-holdem", settings={"deals": 1})
    for seed in range(GAMES):
        state, chance = game.start(2 + seed % 3, seed), random.Random(seed)
        theirs, cards = oracle(state.players).new_initial_state(), cards_in_the_order_dealt(state)
        while not theirs.is_terminal():
            if theirs.is_chance_node():
                theirs.apply_action(next(cards))
                continue
            counters, seat = state.view(None)["counters"], state.to_act
            offered = {action_of(m, counters[f"staked[{seat}]"] - counters[f"wager[{seat}]"]): m for m in state.moves()}
            assert (seat, sorted(offered)) == (theirs.current_player(), theirs.legal_actions()), seed
            action = chance.choice([CALL, CALL, *sorted(offered)[:3], chance.choice(sorted(offered))])
            state.apply(offered[action])
            theirs.apply_action(action)
        assert [score - 50 for score in state.result.scores] == pytest.approx(theirs.returns(), abs=0.9), seed
