"""A game that is bundled later takes no name from a user's game."""

import goldenrule
from support import TINY, write


def test_a_users_game_keeps_its_name():
    write("whist/main.yaml", f"title: Our Whist\n{TINY}")
    write("evening.yaml", "layer: event\ngame: whist\n")
    assert goldenrule.load("whist").title == goldenrule.load("evening.yaml").title == "Our Whist"


def test_a_layer_that_is_named_after_its_bundled_game_does_not_mean_itself():
    write("whist.yaml", "layer: event\nname: ours\ngame: whist\n")
    assert goldenrule.load("whist.yaml").title == "Whist"


def test_the_first_games_keep_their_names():
    write("hearts/main.yaml", f"title: Our Hearts\n{TINY}")
    assert goldenrule.load("hearts").title == "Hearts"
