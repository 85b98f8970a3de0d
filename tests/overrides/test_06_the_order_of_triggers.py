"""Lowest rank first, then from the active player in turn order, then longest in play, then file order."""

from support import begin, in_play, layer, play, tiny

BASE = """
players: 3
events: {bell: }
rules:
  z: {after: bell, do: note(-2)}
  a: {after: bell, do: note(-1)}
cards:
  Ant: {rules: {ring: {after: bell, do: note(1)}, again: {after: bell, do: note(11)}}}
  Bee: {rules: {ring: {after: bell, do: note(2)}}}
  Cat: {rules: {ring: {after: bell, do: note(3)}}}
  Dog: {rules: {ring: {after: bell, do: note(4)}}}
keywords:
  Bell: {after: bell}
phrases:
  note your seat: {do: note(100 + you.seat)}
"""
TABLE = in_play("Dog", "Ant"), in_play("Bee", seat=1), in_play("Cat", seat=2)


def test_rank_comes_first():
    locked = layer("a", "auxiliary", "rules: {last: {after: bell, do: note(9), locked: true}}")
    event = layer("e", "event", "rules: {then: {after: bell, do: note(0)}}")
    assert begin(tiny(BASE, [locked, event]), in_play("Bee"), "bell").evaluate("notes") == [-2, -1, 0, 2, 9]


def test_then_the_players_from_the_active_one_and_their_oldest_cards():
    assert begin(tiny(BASE), *TABLE, "bell").evaluate("notes") == [-2, -1, 4, 1, 11, 2, 3]
    assert begin(tiny(BASE), *TABLE, "active = seat(1)\nbell").evaluate("notes") == [-2, -1, 2, 3, 4, 1, 11]


def test_the_turn_order_can_be_assigned_and_governs_triggers_and_turns():
    state = begin(tiny(BASE), *TABLE, "turn_order = [seat(0), seat(2), seat(1)]\nbell")
    assert state.evaluate("notes") == [-2, -1, 4, 1, 11, 3, 2]
    assert play(state, "pass").to_act == 2


def test_a_layers_text_applies_to_each_player_in_turn():
    event = layer("e", "event", 'rules: {chime: {text: "[Bell] Note your seat."}}')
    assert begin(tiny(BASE, [event]), "active = seat(2)\nbell").evaluate("notes") == [-2, -1, 102, 100, 101]
