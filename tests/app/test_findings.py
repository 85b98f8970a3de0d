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


@pytest.mark.slow
def test_a_card_in_no_deck_has_no_verdict_though_the_bots_train_differently():
    doom = layer("doom", "auxiliary", "cards: {Doom: {damage: 100}}")
    found = report("compare", duel(), "--variant", doom, "--quick", "--seats", "learned:16")
    assert found["verdicts"] == {doom: "never came into play"}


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


@pytest.mark.parametrize("ending", ["end in a draw", "win players"])
def test_an_edge_is_at_most_half_for_two_players(ending):
    found = report("simulate", tiny_file(f"phases: {{turn: {{until: true}}, finish: {{do: {ending}}}}}"), games=1)
    (edge,) = (row for row in found["estimates"] if "edge" in row["name"])
    assert -0.5 <= edge["low"] < edge["high"] <= 0.5


def test_wins_that_add_up_to_more_than_all_are_explained():
    game = tiny_file("phases: {turn: {until: true}, finish: {do: win players}}")
    assert "The win is shared in 100% of games." in run("simulate", game, "--games", 5, "--jobs", 1).stdout


@pytest.mark.slow
def test_a_value_that_fails_costs_the_others_nothing():
    game = tiny_file(RACE, "rules: {toll: {after: pass, do: note(1 / (head_start - 1))}}")
    arguments = "sweep", game, "--games", 60, "--jobs", 1, "--json", "--vary"
    found, alone = (json.loads(run(*arguments, f"head_start={each}").stdout) for each in ("0,1,20", "0,20"))
    assert found["verdicts"]["head_start=1"] == "failed"
    assert "wins of seat 0 (random) higher" in found["verdicts"]["head_start=20"]
    assert values(found, "head_start=20") == values(alone, "head_start=20")
    assert found["runs"]["head_start=0"] == alone["runs"]["head_start=0"]


def test_a_rule_that_never_fired_is_called_by_what_it_says():
    rule = "rules:\n  r7:\n    says: A hit is worth {head_start} notes. Really.\n    after: damage\n    do: note(1)"
    found = report("simulate", tiny_file(RACE, rule), games=2)
    assert "“A hit is worth 0 notes”" in " ".join(found["findings"])
    assert values(found, "Games in which a rule fired")["r7"] == 0


def test_a_card_in_no_deck_is_not_called_dead():
    extra = layer(
        "extra",
        "auxiliary",
        "cards: {Doom: {damage: 1, rules: {boom: {after: turn, do: you.life += 1}}}}\ncomponents: {active_in: [spent]}",
    )
    said = run("simulate", duel(), "--with", extra, "--games", 2, "--jobs", 1).stdout
    assert re.search(r"In no deck, and so not tried: .*Doom", said)
    assert "Never fired: Doom" not in said


@pytest.mark.slow
def test_the_page_charts_scores_and_length():
    game = tiny_file(RACE, "values: {score(player): player.life}")
    variant = layer("ahead", "auxiliary", "settings: {head_start: 5}")
    run("compare", game, "--variant", variant, "--games", 60, "--jobs", 1, "--report", "r.html")
    (picture,) = re.findall(r"base64,([^\"]+)", Path("r.html").read_text("utf-8"))
    assert all(words in base64.b64decode(picture).decode() for words in ("s score", "decisions in a game", "→"))


def test_the_page_shows_the_error_and_no_chart_of_a_variant_that_has_no_verdict():
    idle = layer("idle", "auxiliary", "")
    broken = layer("broken", "auxiliary", "rules: {crash: {after: pass, do: note(1 / 0)}}")
    variants = "--variant", idle, "--variant", broken
    run("compare", tiny_file(RACE), *variants, "--games", 30, "--jobs", 1, "--report", "r.html")
    page = Path("r.html").read_text("utf-8")
    assert ("divides by zero" in page, "<img" in page) == (True, False)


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


@pytest.mark.slow
def test_a_comparison_shows_how_much_more_a_changed_card_is_taken():
    game = tiny_file("""
    components: {attributes: {worth: {type: number, default: 1}}, zones: {deck: {visible: everyone}}}
    actions: {take(card in deck): move card to player.field}
    phases: {turn: {until: count(deck) == 3, actions: [take]}}
    bots: {greedy: [Take the card with the highest worth.]}
    """)
    found = report("sweep", game, "--vary", "Bee.worth=0,2", "--seats", "greedy")
    assert "With Bee's worth at 2, Bee is taken 100% of the times that it is on offer, up from 0%." in found["findings"]
    changes = values(found, "Cards taken when on offer, Bee.worth=2")
    assert (changes["Bee"], sum(changes.values())) == (1, pytest.approx(0))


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
