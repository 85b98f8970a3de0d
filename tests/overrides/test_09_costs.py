"""A cost is paid in full or not at all. Anything else does as much as it can."""

import pytest

from support import begin, in_hand, play, tiny


def offered(cost, *setup):
    indented = cost.replace("\n", "\n      ")
    game = f"""
events:
  mill(n): move top(deck, n) to grave
actions:
  buy:
    cost: |
      {indented}
    do: note(1)
phases:
  turn: {{actions: [buy, pass]}}
rules:
  blue-stays: {{forbid: move, if: card.colour == blue and source in hand}}
"""
    return begin(tiny(game), *setup)


@pytest.mark.parametrize(
    ("cost", "is_offered"),
    [
        ("pay 20 from player.life", True),
        ("pay 21 from player.life", False),
        ("pay 15 from player.life\npay 15 from player.life", False),
        ("player.life += 10\npay 30 from player.life", True),
        ("require player.life > 20", False),
        ("mill(2)", True),
        ("mill(3)", False),
        ("move top(grave) to deck", False),
        ("player chooses c in player.hand\nmove c to grave", True),
        ("player chooses 2 of player.hand as both\nmove both to grave", False),
        ("player chooses 3 of player.hand as three", False),
    ],
)
def test_an_action_is_offered_only_if_its_cost_can_be_paid_in_full(cost, is_offered):
    state = offered(cost, in_hand("Ant", "Cat"))
    assert ("buy" in state.moves()) == is_offered
    assert [reason.says for reason in state.why_not("buy")[:1]] == ([] if is_offered else ["Its cost cannot be paid."])


def test_only_choices_that_can_finish_the_payment_are_offered():
    state = offered(
        "player chooses c in player.hand\nmove c to grave\npay c.power * 6 from player.life",
        in_hand("Ant", "Bee", "Cat", "Dog"),
    )
    assert play(state, "buy").moves() == ["choose Ant", "choose Bee"]
    assert play(state, "choose Bee").evaluate("[life[0], first(notes)]") == [8, 1]


def test_an_event_that_cannot_be_paid_for_leaves_nothing_half_paid():
    game = tiny('events: {buy: {cost: "move top(deck) to grave\\npay 21 from life[0]", do: note(1)}}')
    state = begin(game, "buy")
    assert state.evaluate("[count(grave), life[0], count(notes)]") == [0, 20, 0]
    assert state.evaluate("can buy") is False


def test_outside_a_cost_an_instruction_does_as_much_as_it_can():
    state = begin(
        tiny(),
        "move top(deck, 9) to grave\nmove top(deck) to grave\npay 25 from life[0]\nactive chooses c in deck\nnote(1)",
    )
    assert state.evaluate("[count(grave), life[0], count(notes)]") == [4, 0, 1]
