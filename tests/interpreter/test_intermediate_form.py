"""Golden listings of the intermediate form. Read a changed one before you accept it with `--snapshot-update`."""

from textwrap import dedent, indent

import goldenrule
from goldenrule.interpreter.api import engine_of
from support import write

GAME = """
players: 2
components:
  attributes: {power: number}
  zones: {field: {visible: everyone, starts: cards}}
  counters: {gold: {}, notes: {type: list of number}}
  active_in: [field]
cards:
  Ant: {power: 1, rules: {RULES}}
phases:
  turn:
    do: |
"""


def listing(code, name="game.play", rules=""):
    game = goldenrule.load(write("main.yaml", GAME.replace("RULES", rules) + indent(dedent(code), " " * 6)))
    return engine_of(game).listing(name)


def test_none_is_checked_once_and_only_where_it_can_be(snapshot):
    code = """
    let c = top(field)
    gold = c.power + count(field) + c.power
    """
    assert listing(code) == snapshot


def test_loops_and_long_lists_are_charged(snapshot):
    code = """
    while sum(notes) < 9:
      notes += 1
    """
    assert listing(code) == snapshot


def test_a_frame_holds_only_what_is_needed_after_the_decision(snapshot):
    code = """
    let spent = gold
    let kept = count(field)
    notes += spent
    player chooses n in 1..3
    gold = kept + n
    """
    assert listing(code) == snapshot


def test_the_fields_of_a_cards_rule_have_names(snapshot):
    rules = "rally: {value: power, if: card != this and card.controller == you, add: 1}"
    assert listing("gold = top(field).power", "Ant", rules) == snapshot
