"""`tune`, and the names, ranges and aims that it reads."""

import json

import pytest
from small_games import RACE, duel, market, planted

import goldenrule
from goldenrule.app.lab.aims import aim_of
from goldenrule.app.lab.knobs import knob_of
from goldenrule.app.lab.run import Run
from goldenrule.app.lab.series import series_of
from goldenrule.app.lab.setup import Setup
from goldenrule.app.lab.tuning import tune
from support import fault, layer, run, tiny, tiny_file, write

# The first seat has 7 points for nothing, which a head start of -7 takes away.
UNFAIR = RACE.replace("(head_start if", "(7 + head_start if").replace("p.life > 20", "count(notes) > 1")


def tuned(game, vary, aim, *others, games=300):
    return json.loads(
        run("tune", game, "--vary", vary, "--aim", aim, "--games", games, "--jobs", 1, "--json", *others).stdout
    )


@pytest.mark.slow
def test_tuning_removes_a_planted_advantage_of_the_first_seat():
    game = tiny_file(UNFAIR)
    found = tuned(game, "head_start=-20..20", "the seats are fair", games=2000)
    assert (found["value"], found["apply"]) == (-7, "--set head_start=-7")
    assert found["interval"][0] < -7 < found["interval"][1]
    assert len(found["estimates"]) <= 8
    before, after = (
        run("simulate", game, "--quick", "--seed", 5, "--jobs", 1, *more).stdout
        for more in ([], found["apply"].split())
    )
    assert "more than a fair share" in before
    assert "No seat has a clear edge" in after


def coin(otherwise):
    """The first seat wins if a roll of 1 to 100 is no more than its `odds`."""
    return write(
        "coin.yaml",
        f"players: 2\nvalues: {{odds: 0}}\nphases:\n  toss:\n    do: |\n      if 1d100 <= odds:\n        win seat(0)\n"
        f"      else:\n        {otherwise}\n",
    )


def test_it_says_when_half_the_wins_is_no_fair_share():
    told = " ".join(tuned(coin("end in a draw"), "odds=50,51", "the first seat wins half", games=100)["findings"])
    assert "since some games have no winner" in told


@pytest.mark.slow
def test_the_layer_that_is_shown_applies_a_cards_number():
    arguments = duel(), "--with", layer("huge", "event", "errata: {Spear: {damage: 9}}")
    found = tuned(arguments[0], "Spear.damage=1..9", "the red deck wins 45%", *arguments[1:])
    assert found["value"] == 4  # at which the two decks are alike
    assert "Spear,4" in run("cards", *arguments, "--with", write("tuned.yaml", found["apply"])).stdout


@pytest.mark.parametrize(
    ("vary", "aim", "games", "verdict"),
    [
        ("head_start=0..10", "the first seat wins 5%", 100, "out of range"),
        ("unused=0..10", "the first seat wins half", 100, "no effect"),
        ("head_start=0..10", "the first seat wins half", 6, "too few games"),
    ],
)
def test_it_says_why_it_has_no_value(vary, aim, games, verdict):
    found = tuned(tiny_file(RACE), vary, aim, games=games)
    assert (found["verdict"], found["value"]) == (verdict, None)


def test_a_designers_measure_can_be_aimed_at():
    game = tiny_file(RACE + "measures: {doubled_start: 2 * head_start}")
    assert tuned(game, "head_start=0..100", "doubled_start is 34", games=30)["value"] == 17


def test_a_search_that_is_stopped_gives_the_nearest_so_far():
    knob = knob_of(tiny(RACE), "head_start=0..10")
    with Run(on_progress=lambda progress: progress.step.endswith("at 10") and stopping.stop()) as stopping:
        findings = tune(knob, "the first seat wins 70%", Setup(["random"] * 2, games=40), stopping)
    assert (findings.data["verdict"], [row.name for row in findings.tables[0].rows]) == ("stopped", ["head_start=0"])


@pytest.mark.parametrize(
    ("aim", "name", "target"),
    [
        ("the first seat wins half", "wins of seat 0 (random)", 0.5),
        ("The second player wins 40% of games.", "wins of seat 1 (random)", 0.4),
        ("seat 0 wins 0.6", "wins of seat 0 (random)", 0.6),
        ("games last 40 decisions", "decisions", 40),
        ("game length is 12.5", "decisions", 12.5),
        ("the red deck wins 50%", "wins of red", 0.5),
        ("blue wins a third of the time", "wins of blue", 1 / 3),
        ("no draws", "draws", 0),
        ("10% of games are drawn", "draws", 0.1),
        ("the first player has no edge", "edge of seat 0", 0),
        ("the first player scores -3", "score of seat 0 (random)", -3),
        ("the lead changes 3 times", "lead changes", 3),
        ("comebacks are 25%", "comebacks", 0.25),
    ],
)
def test_the_wordings_of_an_aim(aim, name, target):
    found = aim_of(aim, series_of(goldenrule.load(duel()), ["random"] * 2, [], 0))
    assert (found.figure.name, found.target) == (name, target)


def test_a_game_can_last_so_many_of_a_measure():
    game = goldenrule.load(tiny_file(RACE, "measures: {turns: {count: turn}}"))
    aims = [aim_of(f"games last 30 {unit}", series_of(game, ["random"] * 2, [], 0)) for unit in ("turns", "decisions")]
    assert [each.figure.name for each in aims] == ["turns", "decisions"]


@pytest.mark.parametrize(
    ("aim", "words"),
    [
        ("it is fun", "first player wins; second player wins; red deck wins"),
        ("the third player wins half", "not understood"),
        ("draws are 150%", "between 0% and 100%"),
        ("games last 50%", "not a share"),
    ],
)
def test_a_faulty_aim_is_refused(aim, words):
    assert words in str(fault(aim_of, aim, series_of(goldenrule.load(duel()), ["random"] * 2, [], 0)))


@pytest.mark.parametrize(
    ("vary", "words"),
    [("Spere.damage=1..3", "Spear"), ("Spear.damge=1..3", "`damage`"), ("Spear.damage=1..99", "At most 50")],
)
def test_a_faulty_card_number_is_refused(vary, words):
    result = run("sweep", duel(), "--vary", vary)
    assert (result.exit_code, words in result.stderr) == (1, True)


def test_a_number_in_a_cards_text_goes_by_the_word_after_it():
    knob = knob_of(goldenrule.load(market(), [planted("worth: 9")]), "Purse.coins=1..5")
    assert knob.way_to_apply(5)[1] == 'layer: auxiliary\nerrata:\n  Purse: {text: "Gain 5 coins."}'
    assert len(knob.game_at(5).layers) == 2


@pytest.mark.slow
def test_sweep_takes_a_cards_number_and_a_range():
    found = json.loads(
        run("sweep", duel(), "--vary", "Spear.damage=4..5,9", "--games", 60, "--jobs", 1, "--json").stdout
    )
    assert list(found["runs"]) == ["Spear.damage=4", "Spear.damage=5", "Spear.damage=9"]
    assert "wins of red higher" in found["verdicts"]["Spear.damage=9"]
