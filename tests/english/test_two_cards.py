"""Which card a sentence means, where one card is played against another."""

import pytest

import goldenrule
from support import fault, layer, write

GAME = """
players: 2
components:
  enums: {Suit: [clubs, spades]}
  attributes: {suit: Suit, rank: number}
  zones:
    hand: {per: player, visible: owner}
    table: {visible: everyone}
    stock: {visible: nobody, starts: cards}
cards:
  "{suit} {rank}": {each: {suit: [clubs, spades], rank: 1..2}}
phases:
  deal:
    do: |
      move (c in stock where c.rank == 1) to hand[0]
      move stock to table
  turn: {each: player, actions: [beat]}
actions:
  beat(%s): move card to table
"""
SIGNATURES = [
    "card in player.hand, other in table",
    "card in player.hand, target in table",
    "lying in table, card in player.hand",
    "card in table, answer in player.hand",
]


def game(signature, sentence=None):
    layers = [layer("club", "event", f"rules: [{sentence}]")] if sentence else []
    return goldenrule.load(write("fool/main.yaml", GAME % signature), layers)


@pytest.mark.parametrize("signature", SIGNATURES)
@pytest.mark.parametrize(
    ("sentence", "barred"),
    [("Players can't beat spades.", "spades 2"), ("Players can't beat with spades.", "spades 1")],
)
def test_what_is_beaten_is_not_what_beats_it(signature, sentence, barred):
    moves = game(signature, sentence).start().moves()
    assert len(moves) == 2 and not any(barred in move for move in moves)


def test_a_move_that_names_only_the_card_that_beats_cannot_tell_what_is_beaten():
    assert "“beat with spades”" in fault(game("card in player.hand").understand, "Players can't beat spades.").help


def test_the_read_back_says_which_of_two_cards_is_meant():
    assert "spades (the one from the table" in game(SIGNATURES[0]).understand("Players can't beat spades.")
    assert "aces (the one from the hand" in goldenrule.load("schwimmen").understand("Players can't exchange aces.")


@pytest.mark.slow
def test_what_is_captured_is_not_what_captures_it():
    rule = "Whenever a player captures a seven, they win."
    game, decided = goldenrule.load("scopa", [layer("club", "event", f"rules:\n  sevens: {rule}")]), 0
    for seed in range(30):
        state = game.start(seed=seed)
        while state.result is None:
            lying = [card["name"] for card in state.view(None)["zones"]["table"] if card["rank"] == 7]
            state.apply(state.moves()[0])
        if state.result.ending == "sevens":
            decided += 1
            assert set(lying) - {card["name"] for card in state.view(None)["zones"]["table"]}
    assert decided
