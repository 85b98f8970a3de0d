"""OpenSpiel is an independent account of Hearts and Leduc Poker."""

import random

import pytest

import goldenrule

pyspiel = pytest.importorskip("pyspiel", reason="the `dev` extra installs OpenSpiel")


def card_id(name):
    return 4 * "23456789TJQKA".index(name[0]) + "CDHS".index(name[1])


def hearts_dealt_alike(game, state):
    theirs = game.new_initial_state()
    theirs.apply_action(0)  # no passing
    zones = state.view(None)["zones"]
    for position in range(13):
        for seat in range(4):
            theirs.apply_action(card_id(zones[f"hand[{seat}]"][position]["name"]))
    return theirs


@pytest.mark.parametrize(("layers", "options", "games"), [([], {}, 1000), (["omnibus"], {"jd_bonus": True}, 200)])
def test_hearts_agrees_on_who_acts_the_legal_moves_and_the_scores(layers, options, games):
    game, oracle = goldenrule.load("hearts", layers), pyspiel.load_game("hearts", {"pass_cards": False, **options})
    moons = 0
    for seed in range(games):
        state, chance = game.start(seed=seed), random.Random(seed)
        theirs = hearts_dealt_alike(oracle, state)
        while state.result is None:
            assert state.to_act == theirs.current_player()
            assert sorted(card_id(move.removeprefix("play ")) for move in state.moves()) == theirs.legal_actions()
            move = chance.choice(state.moves())
            state.apply(move)
            theirs.apply_action(card_id(move.removeprefix("play ")))
        assert theirs.is_terminal()
        assert state.result.scores == [26 - value for value in theirs.returns()]
        moons += sum(state.result.scores) > 26
    assert moons > 0


def test_leduc_agrees_on_who_acts_the_legal_moves_and_the_chips():
    game, oracle = goldenrule.load("leduc-poker"), pyspiel.load_game("leduc_poker")
    cards, actions = ["JS", "JH", "QS", "QH", "KS", "KH"], ["fold", "call", "raise"]
    for seed in range(1000):
        state, theirs, chance = game.start(seed=seed), oracle.new_initial_state(), random.Random(seed)
        zones = state.view(None)["zones"]
        deal = [cards.index(zones[zone][-1]["name"]) for zone in ("hand[0]", "hand[1]", "deck")]
        while state.result is None:
            while theirs.is_chance_node():
                theirs.apply_action(deal.pop(0))
            assert state.to_act == theirs.current_player()
            assert state.moves() == [actions[action] for action in theirs.legal_actions()]
            move = chance.choice(state.moves())
            state.apply(move)
            theirs.apply_action(actions.index(move))
        assert state.result.scores == theirs.returns()
