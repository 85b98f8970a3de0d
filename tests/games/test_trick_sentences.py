"""The English that the libraries for tricks and rounds bring, and overriding their rules."""

import pytest

import goldenrule
from support import layer, play, write

GAME = """
players: 2
include:
  - standard-52
  - rounds: {hand_size: 0}
  - tricks: {trump: spades}
components: {active_in: [hand]}
phases:
  round:
    phases:
      deal:
      stack:
        do: |
          move [card("AH"), card("2C"), card("2S")] to hand[0]
          move [card("QH"), card("3C"), card("3S")] to hand[1]
      tricks:
      scoring:
"""
HAND = ["play AH", "play QH", "play 2C", "play 3C", "play 3S", "play 2S"]  # seat 1, the dealer, takes the last two


def start(text, kind="event"):
    return goldenrule.load(write("game.yaml", GAME), [layer("today", kind, text)]).start()


@pytest.mark.parametrize(
    ("sentence", "scores"),
    [
        ("The last trick is worth 10 points.", [0, 10]),
        ("The first trick is worth 3 points.", [3, 0]),
        ("Each trick is worth 2 points.", [2, 4]),
        ("Queens are worth 5 points.", [5, 0]),
        ("Trumps are worth 1 point.", [0, 2]),
        ("The dealer starts with 2 points.", [0, 2]),
        ("Whenever a player wins a trick, they gain 1 point.", [1, 2]),
        ("Whenever the dealer takes a trick, they gain 3 points.", [0, 6]),
        ("At the end of each round, the player with the most tricks gains 4 points.", [0, 4]),
    ],
)
def test_a_sentence_about_points(sentence, scores):
    assert play(start(f"rules: [{sentence!r}]"), *HAND).result.scores == scores


def test_a_sentence_about_leading():
    assert start("rules: [Players cannot lead trumps.]").moves() == ["play AH", "play 2C"]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["agram", "whist", "euchre", "oh-hell", "sueca", "klaverjassen", "pitch", "scarto"])
def test_the_last_trick_is_worth_points_in_every_game_of_tricks(game):
    state = goldenrule.load(game, [layer("today", "event", "rules: [The last trick is worth 7 points.]")]).start()
    assert state.evaluate("last_trick_points") == 7


@pytest.mark.parametrize(
    "text",
    [
        "disable: [follow-suit]",
        "rules: [The follow suit rule does not apply.]",
        "errata: {3C: {text: The follow suit rule does not apply.}}",
    ],
)
def test_a_layer_or_a_card_overrides_a_library_s_rule(text):
    assert play(start("title: Plain"), "play AH").moves() == ["play QH"]
    assert play(start(text), "play AH").moves() == ["play QH", "play 3C", "play 3S"]
