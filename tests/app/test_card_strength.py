"""`strength`: which cards are too strong."""

import json

import pytest
from small_games import auction, deal, dig, draft, duel, market, planted, sets

from engines import needs_a_compiler
from support import layer, run, tiny_file

pytestmark = pytest.mark.slow
PLANTS = [
    (duel, "damage: 100", "in the deck"),
    (deal, "worth: 50", "when dealt"),
    (draft, "worth: 50", "when free to choose"),
    (market, "worth: 50", "when free to take"),
    (sets, "worth: 100", "when nobody else may choose it"),
    (dig, "worth: 50", "when turned up"),
    (auction, "worth: 50", "when won"),
]


def strength(*arguments, bot="learned:3000"):
    result = run("strength", *arguments, "--seats", bot, "--jobs", 1, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@needs_a_compiler
@pytest.mark.parametrize(("game", "change", "way"), PLANTS)
def test_a_planted_card_ranks_first_and_nothing_is_flagged_without_it(game, change, way):
    assert strength(game(), "--engine", "native")["too_strong"] == []
    found = strength(game(), "--with", planted(change), "--engine", "native")
    assert (found["cards"][0]["name"], found["too_strong"]) == ("Relic", ["Relic"])
    assert found["cards"][0]["way"] == way
    assert found["findings"][0].startswith("Relic is too strong")
    assert min(card["games"] for card in found["cards"]) < found["cards"][0]["games"] / 2


def test_a_card_that_is_in_no_deck_is_added_to_one_unless_it_is_banned():
    doom = layer("doom", "auxiliary", "cards: {Doom: {damage: 100}}")
    found = strength(duel(), "--with", doom, bot="random")
    assert (found["too_strong"], found["cards"][0]["way"]) == (["Doom"], "added to a deck")
    banned = strength(
        duel(), "--with", doom, "--with", layer("day", "event", "ban: [Doom]"), "--games", 64, bot="random"
    )
    assert banned["not_tried"] == ["Doom"]


def test_a_card_that_only_a_winner_gets_to_use_is_not_called_strong():
    game = tiny_file("""
    components: {zones: {deck: {visible: everyone}}}
    actions: {pass: player.life += 1d20, boast(card in deck): move card to player.field}
    phases:
      turn: {until: "all(p in players where p.life > 20)"}
      party: {each: player, times: 1, if: player.life > next(player).life, actions: [boast]}
      finish: {do: win by highest player.life then draw}
    """)
    assert strength(game, "--games", 100, bot="random")["no_effect"] == ["Ant", "Bee", "Cat", "Dog"]
    used = json.loads(run("simulate", game, "--games", 40, "--jobs", 1, "--json").stdout)["estimates"]
    assert {row["value"] for row in used if "used a card" in row["table"]} == {1}


def test_few_games_give_no_verdict():
    found = strength(deal(), "--with", planted("worth: 50"), "--games", 8, bot="random")
    assert (found["too_strong"], found["findings"]) == ([], ["8 games are too few to tell. Play at least 64."])


@needs_a_compiler
@pytest.mark.parametrize("game", [game for game, *_ in PLANTS])
def test_the_engine_changes_no_number(game):
    python, native = (
        strength(game(), "--games", 16, "--engine", each, bot="learned:32") for each in ("python", "native")
    )
    assert python == native
    assert any(row["value"] for row in native["estimates"])
