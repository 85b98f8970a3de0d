"""OpenSpiel plays Go Fish as the layer `all-books` does."""

import os
import random

import pytest

import goldenrule

pyspiel = pytest.importorskip("pyspiel", reason="the `dev` extra installs OpenSpiel")
GAMES = int(os.environ.get("GOLDENRULE_ORACLE_GAMES", "10"))
KINDS = [
    "aces",
    "twos",
    "threes",
    "fours",
    "fives",
    "sixes",
    "sevens",
    "eights",
    "nines",
    "tens",
    "jacks",
    "queens",
    "kings",
]


def action_of(move):
    _, _, seat, _, kind = move.split()
    return len(KINDS) * int(seat) + KINDS.index(kind)


def draw_alike(theirs, ranks):
    while theirs.is_chance_node():
        letter = chr(ord("a") + next(ranks) - 1)
        theirs.apply_action(next(each for each in theirs.legal_actions() if theirs.action_to_string(each) == letter))


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4])
def test_go_fish_agrees_on_who_asks_the_legal_moves_and_the_books(players):
    game, oracle = goldenrule.load("go-fish", ["all-books"]), pyspiel.load_game("go_fish", {"players": players})
    for seed in range(GAMES):
        state, theirs, chance = game.start(players, seed), oracle.new_initial_state(), random.Random(seed)
        zones = state.view(None)["zones"]
        hands = [card for seat in range(players) for card in zones[f"books[{seat}]"] + zones[f"hand[{seat}]"]]
        ranks = (card["rank"] for card in [*hands, *reversed(zones["deck"])])
        draw_alike(theirs, ranks)
        while state.result is None:
            assert state.to_act == theirs.current_player()
            assert sorted(map(action_of, state.moves())) == theirs.legal_actions()
            move = chance.choice(state.moves())
            state.apply(move)
            theirs.apply_action(action_of(move))
            draw_alike(theirs, ranks)
        assert theirs.is_terminal()
        assert state.result.scores == [int(line.rpartition(":")[2]) for line in str(theirs).splitlines()[2:][:players]]
