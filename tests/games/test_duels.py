"""A scenario cannot begin with a number of players that its game refuses, so these limits are tested here."""

import pytest

import goldenrule


@pytest.mark.parametrize("game", ["soulless-kingdoms", "tkg-arena"])
def test_a_duel_is_for_two_players_only(game):
    duel = goldenrule.load(game, ["duel"])
    assert list(duel.players) == [2]
    with pytest.raises(goldenrule.RuleError, match="3"):
        duel.start(players=3)
