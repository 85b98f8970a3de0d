"""The story, the table and the moves, in the terminal."""

import json
from pathlib import Path

import pytest

from support import run, tiny_file

BOTS = "play", "leduc-poker", "--seats", "random", "--seed", 3


def test_bots_that_play_into_a_pipe_print_the_log_unless_the_story_is_asked_for():
    assert "seat 0: fold" in run(*BOTS).stdout
    told = run(*BOTS, "--story", "--names", "Ana").stdout
    assert told.endswith("Blue wins.\nAna folds.\nScores: Blue 3, Ana -3\n")
    assert "seat" not in told


def test_a_person_gets_the_story_unless_the_log_is_asked_for():
    assert "Red draws " in run("play", "leduc-poker", typed="quit\n").stdout
    assert "deck → hand[0]" in run("play", "leduc-poker", "--log", typed="quit\n").stdout


def test_a_record_keeps_its_names_and_shows_its_notes():
    run(*BOTS, "--names", "Ana,Bo", "--record", "hand.json")
    record = json.loads(Path("hand.json").read_text())
    Path("hand.json").write_text(json.dumps(record | {"notes": [{"step": 1, "seat": 0, "text": "[b]Bold[/b] play"}]}))
    assert (
        "Bo raises the stake to 5 chips.\n  ✎ Ana: [b]Bold[/b] play\n" in run("replay", "hand.json", "--story").stdout
    )
    assert "Note on move 2. Ana: [b]Bold[/b] play" in run("replay", "hand.json").stdout


@pytest.mark.parametrize(
    ("names", "said"),
    [("Ana,Bo,Cy", "3 names for 2 players"), ("Ana,ana", "two players are called ana"), ("A" * 31, "at most 30")],
)
def test_names_that_do_not_fit_are_refused(names, said):
    result = run(*BOTS, "--names", names)
    assert (result.exit_code, said in result.stderr) == (2, True)


def test_a_seat_with_no_name_does_not_take_a_colour_that_a_player_has():
    assert "Scores: Green 3, Blue -3" in run(*BOTS, "--story", "--names", "Blue").stdout


LANES = """
components:
  enums: {Row: [front, back], Lane: 1..2}
  zones: {cell: {per: [player, Row, Lane], visible: everyone}}
actions:
  begin:
  summon(card in player.hand, row as Row, lane as Lane):
    says: Put a card in a cell.
    cost: pay card.power from player.life
    do: |
      move card to player.cell[row, lane]
      damage(next(player), lane)
rules:
  front-only: {says: Cards enter at the front., forbid: summon, if: row == back}
phases:
  setup: {before: turn, do: "move top(deck, 2) to hand[0]", actions: [begin]}
  turn: {actions: [summon, pass]}
"""


def test_a_prompt_has_a_grid_prices_effects_and_rules_and_a_lone_step_is_taken():
    first, second, _ = run("play", tiny_file(LANES), "--story", typed="summon dog front, lane 2\nquit\n").stdout.split(
        "Red> "
    )
    assert "Red begins." in first and "• Cards enter at the front." in first and "Put a card in a cell." in first
    assert "Summon Dog front, lane 2  Costs 4 life. Blue loses 2 life (now 18)." in first
    assert "│ front │   │ Dog │" in second
