"""A card's `text` and `active` are values. Lasting rules and waiting triggers outlive their cards."""

from support import begin, do, in_hand, in_play, play, tiny

BASE = """
components:
  counters:
    charges: {per: card, kept_in: [field, hand]}
    frozen: {per: card, starts: false}
values: {toll: 0}
events: {bell: }
keywords:
  Bell: {after: bell}
  Leaves: {after: move, if: source in field}
phrases:
  note your power: {do: note(this.power)}
  note the charges: {do: note(this.power * 100 + card.power * 10 + card.charges)}
  tolls are {n:amount} higher: {value: toll, add: n}
  "{r:rule} this turn": {do: start r until after turn}
  red cards have {granted:text}: {value: text, if: card.colour == red, add: granted}
  this copies {n:name}: {value: text, if: card == this, set: card(n).text}
  other cards are off: {value: active, if: card != this, set: false}
rules:
  freeze: {value: active, if: card.frozen, set: false}
"""


def game(**texts):
    return tiny(BASE + "cards:\n" + "".join(f"  {name}: {{text: '{text}'}}\n" for name, text in texts.items()))


def test_text_works_only_in_its_zones_and_while_active():
    state = begin(game(Ant="[Bell] Note your power."), in_hand("Ant"), "bell", in_play("Ant"), "bell")
    assert do(state, 'card("Ant").frozen = true', "bell").evaluate("notes") == [1]


def test_granted_text_belongs_to_the_card_that_has_it():
    state = begin(game(Bee='Red cards have "[Bell] Note your power."'), in_play("Dog", "Cat", "Ant", "Bee"), "bell")
    assert state.evaluate("notes") == [4, 1]
    assert do(state, 'move card("Bee") to grave', "bell").evaluate("notes") == [4, 1]


def test_copied_text_takes_the_place_of_a_cards_own():
    state = begin(game(Ant="[Bell] Note your power.", Cat="This copies Ant."), in_play("Cat"), "bell")
    assert state.evaluate("notes") == [3]
    assert state.view(1)["zones"]["field[0]"][0]["text"] == "[Bell] Note your power."


def test_cards_that_switch_each_other_off_do_not_loop():
    rules = game(Ant="Other cards are off.", Bee="Other cards are off.", Cat="[Bell] Note your power.")
    assert begin(rules, in_play("Ant", "Bee", "Cat"), "bell").evaluate("notes") == []


def test_a_counter_survives_only_in_the_zones_that_it_names():
    state = begin(game(Ant=""), in_play("Ant"), 'card("Ant").charges = 2', in_hand("Ant"))
    assert state.evaluate('card("Ant").charges') == 2
    assert do(state, 'move card("Ant") to grave').evaluate('card("Ant").charges') == 0


def test_a_lasting_rule_runs_its_course_without_its_card():
    state = begin(
        game(Ant="[Bell] Tolls are 1d1 higher this turn."), in_play("Ant"), "bell\nbell", 'move card("Ant") to grave'
    )
    assert state.evaluate("toll") == 2
    assert play(state, "pass").evaluate("toll") == 0


def test_a_waiting_trigger_resolves_without_its_card():
    rules = tiny(BASE + "cards: {Ant: {rules: {late: {after: bell, wait: true, do: note(this.power)}}}}")
    assert begin(rules, in_play("Ant"), 'bell\nmove card("Ant") to grave\nnote(0)').evaluate("notes") == [0, 1]


def test_cards_moved_together_see_each_other_leave_as_they_last_were():
    rules = game(Ant="[Leaves] Note the charges.", Bee="[Leaves] Note the charges.")
    state = begin(rules, in_play("Ant", "Bee"), 'card("Bee").charges = 5', "move field[0] to grave")
    assert state.evaluate("notes") == [110, 210, 125, 225]
    assert state.evaluate('card("Bee").charges') == 0


def test_a_named_lasting_rule_keeps_its_arguments_until_it_is_stopped():
    rules = tiny(
        "values: {toll: 0}\nrules: {tax(n): {lasting: true, value: toll, add: n}}\nevents: {levy(n): start tax(n)}"
    )
    state = begin(rules, "levy(1)\nlevy(10)")
    assert state.evaluate("toll") == 11
    assert do(state, "stop tax if n == 1").evaluate("toll") == 10
