"""What a report says, and the measures that every game has."""

import base64
import json
import re
from pathlib import Path

import pytest
from small_games import RACE, duel, market

from engines import needs_a_compiler
from support import layer, run, tiny_file, write

# The first seat leads by 1 to 0, trails by 1 to 2, leads by 4 to 2, and loses by 4 to 6.
SEESAW = """
actions: {pass: "player.life += count(notes) + 1\\nnote(1)"}
phases: {turn: {until: count(notes) == 4}, finish: {do: win by highest player.life}}
"""


def report(*arguments, games=60):
    return json.loads(run(*arguments, "--games", games, "--jobs", 1, "--json").stdout)


def values(found, table):
    return {row["name"]: row["value"] for row in found["estimates"] if row["table"] == table}


def test_a_report_opens_with_its_largest_finding_in_a_designers_words():
    said = run("simulate", tiny_file(RACE), "--set", "head_start=20", "--games", 50, "--jobs", 1).stdout
    assert said.splitlines()[1] == "The first player wins 100% of games, 50 points more than a fair share."
    assert "seat 0" not in said


@pytest.mark.parametrize(
    ("game", "variant", "games", "verdict", "words"),
    [
        (duel, "cards: {Doom: {damage: 100}}", 60, "never came into play", "Doom is in no deck. Put it in a deck list"),
        (
            None,
            "rules: {late-gift: {after: damage, do: note(3)}}",
            60,
            "never came into play",
            "“late gift” never fired",
        ),
        (None, "rules: {crash: {after: pass, do: note(1 / 0)}}", 60, "failed", "every game failed"),
        (None, "", 60, "equals the baseline", "exactly as in the baseline"),
        (None, "settings: {head_start: 20}", 6, "too few games", "6 games are too few"),
    ],
)
def test_what_is_said_in_place_of_a_verdict(game, variant, games, verdict, words):
    found = report(
        "compare", game() if game else tiny_file(RACE), "--variant", layer("my_try", "auxiliary", variant), games=games
    )
    assert found["verdicts"] == {"my_try.yaml": verdict}
    assert {row["verdict"] for row in found["estimates"]} == {verdict}
    (sentence,) = found["findings"]
    assert words in sentence
    assert "yaml" not in sentence


def test_an_idle_part_of_a_variant_is_named_beside_its_verdict():
    both = layer("both", "auxiliary", "cards: {Doom: {damage: 100}}\nerrata: {Spear: {damage: 50}}")
    found = report("compare", duel(), "--variant", both)
    assert "wins of red higher" in found["verdicts"][both]
    assert "Doom is in no deck" in found["findings"][-1]


@pytest.mark.parametrize("games", [1, 2, 6, 30])
def test_no_interval_leaves_its_possible_range(games):
    game, variant = tiny_file(RACE), layer("unfair", "auxiliary", "settings: {head_start: 30}")
    for row in report("simulate", game, games=games)["estimates"]:
        assert row["low"] is None or row["low"] >= (-1 if "edge" in row["name"] else 0)
    for row in report("compare", game, "--set", "unused=2", "--variant", variant, games=games)["estimates"]:
        if row["name"].startswith("wins") and row["low"] is not None:
            assert -1 <= row["low"] <= row["value"] <= row["high"] <= 1


@pytest.mark.slow
def test_the_page_charts_scores_and_length():
    game = tiny_file(RACE, "values: {score(player): player.life}")
    variant = layer("ahead", "auxiliary", "settings: {head_start: 5}")
    run("compare", game, "--variant", variant, "--games", 60, "--jobs", 1, "--report", "r.html")
    (picture,) = re.findall(r"base64,([^\"]+)", Path("r.html").read_text("utf-8"))
    assert all(words in base64.b64decode(picture).decode() for words in ("s score", "decisions in a game", "→"))


def test_lead_changes_and_comebacks():
    found = report("simulate", tiny_file(SEESAW))
    assert found["lead"] == {"figure": "life", "best": "highest"}
    assert {"lead changes": 3, "comebacks": 0}.items() <= values(found, "Results").items()
    longer = report("simulate", tiny_file(SEESAW.replace("== 4", "== 6")))  # the first seat leads after three moves
    assert {"lead changes": 5, "comebacks": 1}.items() <= values(longer, "Results").items()


def test_a_game_may_have_no_lead_to_follow():
    game = tiny_file("phases: {turn: {until: true}, finish: {do: win seat(1d2 - 1)}}")
    assert "There is no lead to follow" in run("simulate", game, "--games", 40, "--jobs", 1).stdout


def test_a_total_that_fails_or_reads_a_rule_changes_nothing():
    extra = """
    values: {bonus: 1}
    rules: {more: {value: bonus, add: 1}}
    layout: {totals: {Odd: 1 / (player.life - 20), Bonus: bonus}}
    """
    found = report("simulate", tiny_file(SEESAW, extra))
    assert (found["errors"], found["never_fired"]) == (0, ["more"])


def test_how_often_a_card_is_taken_when_it_is_on_offer():
    game = tiny_file("""
    components: {zones: {deck: {visible: everyone}}}
    actions: {take(card in deck): move card to player.field}
    phases: {turn: {until: count(deck) == 3, actions: [take]}}
    """)
    taken = values(report("simulate", game), "Cards taken when on offer")
    assert (taken.keys(), sum(taken.values())) == ({"Ant", "Bee", "Cat", "Dog"}, pytest.approx(1))


def test_more_decks_than_seats_all_meet_both_ways_round():
    game, lists = duel(), {"weak": "6 Spark", "middling": "6 Bolt", "strong": "6 Axe"}
    decks = [word for name, cards in lists.items() for word in ("--deck", write(f"{name}.txt", cards))]
    found = report("simulate", game, *decks, "--seats", "learned:32")
    assert (found["wins"], found["deck_wins"]) == ([30, 30], {"weak": 0, "middling": 20, "strong": 40})
    met = values(found, "Decks against decks")
    assert (len(met), met["middling against weak"], met["middling against strong"]) == (6, 1, 0)


@pytest.mark.slow
def test_skill_matters_in_a_market_and_not_in_a_race():
    def told(game):
        return " ".join(report("simulate", game, "--skill", "--quick", games=200)["findings"])

    assert "Skill matters" in told(market())
    assert "Skill does not show" in told(tiny_file(RACE))


@needs_a_compiler
@pytest.mark.slow
@pytest.mark.parametrize("game", ["hedgerow", "last-ferry", "gin-rummy", "euchre"])
def test_both_engines_see_the_same_leads_and_offers(game):
    python, native = (report("simulate", game, "--engine", each, games=30) for each in ("python", "native"))
    assert python == native
    assert values(native, "Cards taken when on offer")
