"""The commonest house rules of games with a pack: the deal, the draw, the target and what a card is worth."""

import pytest

import goldenrule
from support import fault, layer, write

GAME = """
players: 2
include: [standard-52, rounds: {hand_size: 5, target_score: 50%(options)s}]
components:
  zones:
    red_threes: {per: player, visible: everyone}
values:
  cards_drawn: 2
  is_red_three(card): card.rank == 3 and card.suit in [hearts, diamonds]
  points(card): 5
events:
  draw_one(player): |
    move top(deck) to player.hand
    make_up(player)
  make_up(player): |
    while count(player.hand) == 0: move top(deck) to player.hand
actions:
  draw: |
    for n in 1..cards_drawn: draw_one(player)
  rest:
phases:
  round:
    phases:
      deal:
      making_up:
        do: |
          for p in players: make_up(p)
      turn: {each: player, times: 2, actions: [%(action)s]}
      scoring:
"""
NO_TURNS = """
players: 2
include: [standard-52]
components:
  zones:
    shoe: {visible: nobody, starts: cards}
    hand: {per: player, visible: owner}
actions:
  rest:
phases:
  setup: {do: "%s"}
  bout:
    until: game_over
    do: |
      seat(0) takes rest
      deal 1 from shoe to hand
"""


def on_rounds(options="", action="draw"):
    text = GAME % {"options": options, "action": action}
    return write("game.yaml", text if action == "draw" else text.replace("  draw: |", "  fish: |"))


def with_rule(game, sentence):
    return goldenrule.load(game, layers=[layer("ours", "auxiliary", f"rules: [{sentence}]")])


def held(state):
    return [state.evaluate(f"count(hand[{seat}])") for seat in (0, 1)]


@pytest.mark.parametrize("sentence", ["Each player starts with 13 cards.", "Each player is dealt 13 cards."])
def test_the_deal_is_changed_and_no_later_draw(sentence):
    state = with_rule(on_rounds(), sentence).start()
    assert held(state) == [13, 13]
    state.apply("draw")
    assert sorted(held(state)) == [13, 15]


def test_a_game_without_turns_has_an_opening_deal():
    game = write("game.yaml", NO_TURNS % "deal 6 from shoe to hand")
    state = with_rule(game, "Each player is dealt 7 cards.").start()
    assert held(state) == [7, 7]
    state.apply("rest")
    assert held(state) == [8, 8]


def test_dealing_out_the_whole_pack_has_no_number_to_change():
    game = write("game.yaml", NO_TURNS % "while count(shoe) > 0: deal 1 from shoe to hand")
    assert "in a set number" in fault(with_rule, game, "Each player is dealt 7 cards.").message


def test_a_draw_of_one_card_at_a_time_is_changed():
    state = with_rule(on_rounds(), "Each player draws 1 card per turn.").start()
    state.apply("draw")
    assert sorted(held(state)) == [5, 6]


def test_a_draw_that_changes_none_is_read_back_as_extra():
    assert "(extra," in goldenrule.load(on_rounds(action="rest")).understand("Each player draws 1 card per turn.")


def test_playing_to_a_score_sets_the_target():
    assert with_rule(on_rounds(), "Play to 100 points.").start().evaluate("target_score") == 100


def test_a_target_that_nothing_reads_is_refused():
    game = on_rounds(", match_over: hands_played == 3")
    assert fault(with_rule, game, "Play to 100 points.").message == "This game is not played to a target score."


def test_a_word_with_two_meanings_is_given_a_wording_for_each():
    found = fault(with_rule, on_rounds(), "Each red three is worth 200 points.")
    assert "lies in the zone “red threes”" in found.message and "“is red three” holds" in found.message
    for source, points in (("definition", 200), ("place", 5)):
        sentence = f"Each red three by {source} is worth 200 points."
        assert f"“{sentence}”" in found.help
        assert with_rule(on_rounds(), sentence).start().evaluate('points(card("3H"))') == points
