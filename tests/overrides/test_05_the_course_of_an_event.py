"""Restrictions, cost, replacement, `before` triggers and windows, `still`, the body, `after` triggers."""

from support import begin, do, in_hand, in_play, layer, play, tiny

BASE = """
events:
  strike(n):
    cost: note(1)
    still: n != 13
    do: note(n)
    otherwise: note(-1)
rules:
  unlucky: {forbid: strike, if: n == 0}
  early: {before: strike, do: note(2)}
  late: {after: strike, do: note(3)}
  veto: {before: strike, if: n == 14, do: cancel}
  second: {before: strike, if: n == 14, do: note(99)}
  dodge: {instead: strike, if: n == 15, do: note(-2)}
  weaken: {instead: strike, if: n == 16, do: strike(10)}
"""


def notes(statement, game=BASE, layers=(), setup="nothing"):
    return begin(tiny(game, layers), setup, statement).evaluate("notes")


def test_the_steps_come_in_order():
    assert notes("strike(10)") == [1, 2, 10, 3]


def test_a_forbidden_event_is_not_even_paid_for():
    assert notes("strike(0)") == []


def test_a_false_still_or_a_cancel_stops_the_body_and_the_cost_stays_paid():
    assert notes("strike(13)") == [1, 2, -1]
    assert notes("strike(14)") == [1, 2, -1]


def test_a_replaced_event_fires_no_trigger():
    assert notes("strike(15)") == [1, -2]


def test_an_event_that_its_replacement_runs_again_is_paid_for_once():
    assert notes("strike(16)") == [1, 2, 10, 3]


def test_cancel_does_nothing_once_the_body_has_begun():
    game = 'events: {strike: "cancel\\nnote(1)"}\nrules: {late: {after: strike, do: note(2)}}'
    assert notes("strike", game) == [1, 2]


DOUBLERS = """
cards:
  Ant: {rules: {double: {instead: damage, do: "damage(target, amount * 2)"}}}
  Bee: {rules: {double: {instead: damage, do: "damage(target, amount * 2)"}}}
  Cat: {rules: {echo: {after: damage, if: target == you, do: "damage(next(you), 1)"}}}
"""


def test_two_doublers_make_two_into_eight():
    assert begin(tiny(DOUBLERS), in_play("Ant", "Bee"), "damage(seat(0), 2)").evaluate("life[0]") == 12


def test_what_a_trigger_causes_is_replaced_afresh():
    state = begin(tiny(DOUBLERS), in_play("Ant", "Cat"), "damage(seat(0), 2)")
    assert state.evaluate("[life[0], life[1]]") == [16, 18]


def test_the_highest_replacement_goes_first_and_then_the_rest_are_looked_at_again():
    plus = layer("e", "event", 'rules: {plus: {instead: damage, do: "damage(target, amount + 1)"}}')
    assert begin(tiny(DOUBLERS, [plus]), in_play("Ant"), "damage(seat(0), 2)").evaluate("life[0]") == 15


def test_a_pending_event_has_its_arguments_and_parent():
    game = """
    events: {strike(n): "damage(active, 1)"}
    rules: {cause: {before: damage, if: event.parent is strike, do: note(current(strike).n + event.amount)}}
    """
    assert notes("strike(5)\ndamage(active, 1)", game) == [6]


WINDOWS = """
actions:
  cast(card in player.hand):
    cost: move card to grave
    do: note(card.power)
  deny(card in player.hand):
    cost: move card to grave
    do: cancel event.parent
phases:
  turn: {actions: [cast, pass]}
rules:
  window: {before: [cast, deny], do: offer deny to player.opponents}
"""


def test_responses_answer_each_other_and_the_newest_resolves_first():
    def start():
        return play(begin(tiny(WINDOWS), in_hand("Ant", "Bee"), in_hand("Cat", seat=1)), "cast Ant")

    assert play(start(), "pass").evaluate("notes") == [1]
    assert play(start(), "deny Cat", "pass").evaluate("notes") == []
    assert play(start(), "deny Cat", "deny Bee", "pass").evaluate("notes") == [1]


def test_a_window_asks_even_a_player_with_nothing_to_play():
    state = play(begin(tiny(WINDOWS), in_hand("Ant")), "cast Ant")
    assert (state.to_act, state.moves()) == (1, ["pass"])


def test_moving_paying_and_resolving_are_events():
    game = """
    rules:
      exile: {instead: move, if: destination == grave and card.colour == red, do: move card to deck}
      watch: {after: move, if: source in hand, do: note(card.power)}
      rebate: {after: pay, if: counter == "life", do: note(amount * 10)}
      fizzle: {forbid: resolve, if: card.colour == blue}
    cards:
      Bee: {rules: {buzz: {do: note(200)}}}
      Cat: {rules: {purr: {do: note(300)}}}
    """
    state = begin(tiny(game), in_hand("Ant", "Bee"), "move hand[0] to grave", "pay 3 from life[0]")
    assert state.evaluate("c in grave by c.name") == ["Bee"]
    assert do(state, "for c in cards: resolve(c, active)").evaluate("notes") == [1, 2, 30, 200]
