"""Scenario files, as `goldenrule test` runs them."""

import json
from pathlib import Path

import pytest

from support import layer, run, tiny_file, write

POSITION = """
game: hearts
with: [variant.yaml]
given:
  phase: follow
  active: 1
  zones: {trick: [2C], "hand[1]": [9C, AD], "hand[2]": [3C]}
scenarios:
  it: %s
"""


def scenario(body, *flags, variant="says: Nothing."):
    layer("variant", "auxiliary", variant)
    return run("test", write("scenarios.yaml", POSITION % body), *flags)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("{steps: [{expect: count(trick) == 2}]}", "`count(trick)` is 1"),
        ("{steps: [{move: play AD}, {expect: true}]}", "Follow the suit led"),
        ("{steps: [{refused: play 9C, by: follow-suit}]}", "`play 9C` is legal"),
        ("{steps: [{refused: play AD, by: no-early-hearts}]}", "`no-early-hearts` does not refuse it"),
        ("{steps: [{refused: play AX, by: follow-suit}]}", "not among the choices"),
        ("{steps: [{refused: play AD}]}", "Add `by`"),
        ("{steps: [{legal: [play AD]}]}", "Seat 1 may: play 9C"),
        ("{steps: [{seat: 0, legal: [play 9C]}]}", "not for seat 0"),
        ("{steps: [{seat: 0, sees: [AD]}]}", "Seat 0 does not see `AD`"),
        ("{steps: [{move: play 9C, error: no-move}]}", "did not stop"),
        ("{steps: [{move: play 9C}]}", "checks nothing"),
        ("{steps: [{move: play 9C, expect: true}]}", "a dash of its own"),
        ("{steps: [{expect: count(trik) == 1}]}", "Did you mean `trick`?"),
        ("{given: {zones: {deck: [2C]}}, steps: [{expect: true}]}", "no more `2C`"),
        ("{snapshot: rules}", "no snapshot"),
    ],
)
def test_a_failure_says_why(body, words):
    result = scenario(body)
    assert result.exit_code == 1
    assert words in result.stdout


def test_an_expected_error_passes():
    assert scenario("{steps: [{move: [play 9C, play 3C], error: no-move}]}").stdout == "1 passed, 0 failed\n"


def test_a_changed_rule_shows_as_a_diff_until_it_is_accepted():
    assert scenario("{snapshot: rules}", "--update").exit_code == 0
    assert b"\r" not in Path("__snapshots__/scenarios/it.txt").read_bytes()
    assert scenario("{snapshot: rules}").exit_code == 0
    changed = scenario("{snapshot: rules}", variant="disable: [follow-suit]")
    assert changed.exit_code == 1
    assert "+  follow-suit  (defined in hearts > disabled in variant)" in changed.stdout


def test_mutating_lists_the_users_rules_that_no_scenario_notices():
    write(
        "ours.yaml",
        "layer: auxiliary\nrules:\n  tested: {forbid: raise, if: raises == 0}\n  half: {value: toll, if: false or turns > 9, add: 1}\nvalues: {toll: 1}",
    )
    write(
        "s.yaml",
        "game: leduc-poker\nwith: [ours.yaml]\nscenarios:\n  a: {steps: [{refused: raise, by: tested}, {expect: toll == 1}]}\n  b: {snapshot: rules}",
    )
    run("test", "s.yaml", "--update")
    for jobs in (1, 2):
        result = run("test", "s.yaml", "--mutate", "--jobs", jobs, "--json")
        found = json.loads(result.stdout)
        assert (result.exit_code, found["mutants"]) == (1, 5)
        assert [(each["name"], each["change"], each["line"]) for each in found["survivors"]] == [
            ("half", "disabled", 4)
        ]


SHOP = """
values: {price: 2, is_open: true}
actions:
  buy: {during: turn, if: is_open, do: "player.life -= price\\nnote(1)"}
"""


def test_mutating_breaks_values_actions_and_phases():
    tiny_file(SHOP)
    write("s.yaml", "game: tiny/main.yaml\nscenarios:\n  a: {steps: [{move: buy}, {expect: 'life[0] == 18'}]}")
    found = json.loads(run("test", "s.yaml", "--mutate", "--jobs", 1, "--json").stdout)
    assert {(each["name"], each["change"]) for each in found["survivors"]} == {
        ("buy", "without its `if`"),
        ("buy", "without this line"),
        ("note", "without this line"),
        ("damage", "without this line"),
        ("pass", "never offered"),
    }


@pytest.mark.slow
def test_mutating_takes_a_swap_as_one_line():
    tiny_file("actions: {trade: {during: turn, do: swap deck with player.hand}}")
    write("s.yaml", "game: tiny/main.yaml\nscenarios:\n  a: {steps: [{move: trade}, {expect: 'life[0] == 20'}]}")
    found = json.loads(run("test", "s.yaml", "--mutate", "--jobs", 1, "--json").stdout)
    assert [each["change"] for each in found["survivors"] if each["name"] == "trade"] == ["without this line"]


def test_mutating_notices_a_game_that_ends_at_the_wrong_time():
    tiny_file("{values: {laps: 1}, phases: {turn: {times: laps}, finish: {do: win by highest player.life}}}")
    write("s.yaml", "game: tiny/main.yaml\nscenarios:\n  a: {steps: [{move: [pass, pass]}, {expect: game_over}]}")
    found = json.loads(run("test", "s.yaml", "--mutate", "--jobs", 1, "--json").stdout)
    assert found["mutants"] > len(found["survivors"])
    assert "laps" not in {each["name"] for each in found["survivors"]}


@pytest.mark.slow
def test_a_rule_whose_words_quote_a_setting_is_one_mutant_under_any_setting():
    tiny_file(
        "{values: {toll: 1}, rules: {tolled: {says: 'Passing costs {toll}.', after: pass, do: player.life -= toll}}}"
    )
    noticing = "a: {steps: [{move: pass}, {expect: 'life[0] == 19'}]}"
    write(
        "s.yaml",
        f"game: tiny/main.yaml\nscenarios:\n  {noticing}\n  b: {{settings: {{toll: 2}}, steps: [{{expect: toll == 2}}]}}",
    )
    survivors = json.loads(run("test", "s.yaml", "--mutate", "--jobs", 1, "--json").stdout)["survivors"]
    assert list(survivors[0]) == ["file", "line", "name", "says", "change"]
    assert "tolled" not in {each["name"] for each in survivors}


def test_clauses_are_reported_and_claims_are_checked():
    tiny_file(SHOP)
    write(
        "tiny/clauses.yaml",
        """
        clauses:
          1: {says: Buying costs 2., rules: [price]}
          2: {says: Buying is noted., rules: [note, recept]}
          3: A player may pass.
          4: {says: Be kind., untested: It is manners.}
        """,
    )
    steps = "steps: [{move: buy}, {expect: 'life[0] == 18'}]"
    write("s.yaml", f"game: tiny/main.yaml\nscenarios:\n  a: {{covers: [1, 2, 9], {steps}}}")
    result = run("test", "s.yaml", "--coverage", "--mutate", "--jobs", 1)
    lines = [line.strip() for line in result.stdout.splitlines() if "not noticed" not in line]
    assert lines[0].endswith("2 of 3 clauses covered")
    assert lines[1:5] == [
        "not covered: 3 A player may pass.",
        "left untested: 4 It is manners.",
        "no such clause: 9",
        "no such rule: recept (2)",
    ]
    assert [line.split(" (")[0] for line in lines if "not shown" in line] == ["not shown: 2"]
    write("tiny/clauses.yaml", "clauses:\n  1: {say: Buying costs 2.}")
    assert "clauses.yaml:2" in run("test", "s.yaml", "--coverage").output
