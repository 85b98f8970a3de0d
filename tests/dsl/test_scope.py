"""`applies`: when and where a layer or an entry holds."""

import pytest

from support import begin, fault, layer, tiny

BASE = "values: {toll: 0, handicap(player): 0}"
OPEN = """
stages: [swiss, final]
applies: {from: 2027-01-09 10:00, until: 2027-01-10, site: Main Hall}
settings: {toll: 1}
rules:
  final: {value: toll, add: 10, applies: {stage: final}}
  late: {value: toll, add: 100, applies: {round: [3..5, 7], game_number: 3}}
  second-seat: {value: handicap, add: 5, applies: {seat: 1}}
"""


def load(*others, **scope):
    return tiny(BASE, [layer("open", "event", OPEN), *others], **scope)


@pytest.mark.parametrize(
    ("scope", "toll"),
    [
        ({}, 1),
        ({"at": "2027-01-10 23:30", "site": "main hall"}, 1),
        ({"stage": "final"}, 11),
        ({"stage": "swiss", "round": 4, "game_number": 3}, 101),
        ({"round": 6, "game_number": 3}, 1),
    ],
)
def test_rules_hold_in_their_scope(scope, toll):
    assert begin(load(**scope)).evaluate("toll") == toll


def test_a_rule_can_be_for_one_seat():
    assert begin(load()).evaluate("p in players by p.handicap") == [0, 5]


def test_rules_that_are_left_out_for_want_of_a_scope_are_named():
    assert load(round=3, game_number=3).notices == ["Left out `final` (open.yaml:7), which depends on --stage."]


@pytest.mark.parametrize("scope", [{"at": "2027-01-09 09:59"}, {"at": "2027-01-11"}, {"site": "Man Hall"}])
def test_an_event_named_outside_its_time_or_site_is_an_error(scope):
    assert fault(load, **scope).code == "out-of-scope"


def test_unless_another_named_event_covers_it():
    other = layer("summer", "event", "applies: {from: 2027-06-01}\nsettings: {toll: 7}")
    game = load(other, at="2027-06-02")
    assert (game.layers, begin(game).evaluate("toll")) == (["summer"], 7)


def test_an_undeclared_stage_is_an_error():
    assert fault(load, stage="finals").help == "Did you mean `final`?"
