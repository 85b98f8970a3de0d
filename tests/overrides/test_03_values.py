"""A value folds upward through the ranks: set, add, multiply, divide, bounds."""

from support import begin, do, in_play, layer, tiny

BASE = """
values:
  toll: 10
  paid: max(0, toll - 2)
cards:
  Ant: {rules: {one: {value: toll, set: 1}}}
  Bee: {rules: {fifty: {value: toll, set: 50}}}
  Cat: {rules: {more: {value: toll, add: 3}}}
  Dog: {rules: {strong: {value: power, if: card.colour == red and card != this, add: 2}}}
"""


def toll(*layers, setup="nothing", settings=None):
    return begin(tiny(BASE, layers, settings), setup).evaluate("toll")


def test_the_order_within_a_rank_is_fixed():
    text = """
    rules:
      cap: {value: toll, at_most: 100, at_least: 2}
      halve: {value: toll, divide: 2}
      triple: {value: toll, multiply: 3}
      more: {value: toll, add: 1}
      four: {value: toll, set: 4}
    """
    assert toll(layer("a", "auxiliary", text)) == 7  # (4 + 1) * 3 / 2, rounded down


def test_a_higher_rank_works_on_the_result_of_a_lower():
    double, more = "rules: {double: {value: toll, multiply: 2}}", "rules: {more: {value: toll, add: 1}}"
    assert toll(layer("a", "auxiliary", double), layer("b", "event", more)) == 21
    assert toll(layer("a", "event", double), layer("b", "auxiliary", more)) == 22


def test_a_flag_ranks_above_an_event_and_below_a_card():
    event = layer("e", "event", "settings: {toll: 30}")
    assert toll(event, settings={"toll": 5}) == 5
    assert toll(event, settings={"toll": 5}, setup=in_play("Cat")) == 8


def test_only_a_locked_bound_limits_a_card():
    cap = "rules: {cap: {value: toll, at_most: 8, locked: %s}}"
    assert toll(layer("e", "event", cap % "false"), setup=in_play("Bee")) == 50
    assert toll(layer("e", "event", cap % "true"), setup=in_play("Bee")) == 8


def test_between_cards_the_newest_set_wins_and_adds_follow_it():
    assert toll(setup=in_play("Cat", "Ant", "Bee")) == 53
    assert toll(setup=in_play("Bee", seat=1) + "\n" + in_play("Ant", "Cat")) == 4


def test_a_second_value_follows_the_cards():
    assert begin(tiny(BASE), in_play("Ant")).evaluate("paid") == 0


def test_an_adjustment_is_never_stored():
    state = begin(tiny(BASE), in_play("Dog", "Ant"))
    assert state.evaluate('[card("Ant").power, printed(card("Ant").power)]') == [3, 1]
    assert state.view(1)["zones"]["field[0]"][1]["power"] == 3
    assert do(state, 'move card("Dog") to grave').evaluate('card("Ant").power') == 1


def test_a_value_is_explained_step_by_step():
    event = layer("e", "event", "rules:\n  cap: {value: toll, at_most: 12, locked: true}")
    steps = begin(tiny(BASE, [event]), in_play("Cat")).explain("toll")
    assert [(why.rule, why.layer, value) for why, value in steps] == [
        ("toll", "tiny", 10),
        ("Cat", "card", 13),
        ("cap", "e", 12),
    ]
    assert (steps[-1][0].file, steps[-1][0].line) == ("e.yaml", 3)
