"""`measures`: figures that a designer defines, for the lab to report."""

import json
from pathlib import Path

import pytest

import goldenrule
from engines import needs_a_compiler
from goldenrule.app.publish.rulebook import fingerprint
from support import run, write

# Each player buys two of the four cards, so every card is bought once in every game.
SHOP = """
players: 2
components:
  enums: {Kind: [Treasure, Land]}
  attributes: {type: Kind, cost: number, acres: number}
  zones:
    market: {visible: everyone, starts: cards}
    hoard: {per: player, visible: everyone}
  counters:
    gold: {per: player}
cards:
  Copper: {type: Treasure, cost: 1}
  Silver: {type: Treasure, cost: 3}
  Ruby: {type: Treasure, cost: 6}
  Farm: {type: Land, cost: 4, acres: 2}
actions:
  buy(card in market): |
    move card to player.hoard
    player.gold += 5
phases:
  turn: {each: player, times: 2, actions: [buy]}
  finish: {do: win by highest sum(c in player.hoard by c.cost)}
"""


def shop(measures):
    return write("shop.yaml", f"{SHOP}measures:\n  " + "\n  ".join(measures))


def simulated(*arguments):
    result = run("simulate", *arguments, "--games", 20, "--jobs", 1, "--json")
    assert result.exit_code == 0, result.output
    return {row["name"]: row["value"] for row in json.loads(result.stdout)["estimates"]}


@pytest.mark.parametrize(
    ("measure", "expected"),
    [
        ("spent: sum(c in cards by c.cost)", {"spent": 14}),
        ("gold(player): player.gold", {"gold, seat 0": 10, "gold, seat 1": 10}),
        ("sold_out: count(market) == 0", {"sold out": 1}),
        ("turns: {count: turn, says: Turns in the game.}", {"Turns in the game": 4}),
        ("turns(p as player): {count: turn}", {"turns, seat 0": 2, "turns, seat 1": 2}),
        ("dear: {count: buy, if: card.cost > 3}", {"dear": 2}),
        ("wide: {count: buy, if: card.acres > 1}", {"wide": 1}),
        ("treasures: {count: a Treasure is bought}", {"treasures": 3}),
        ("lands: {count: a player buys a Land}", {"lands": 1}),
        ("buys(player): {count: you buy a card}", {"buys, seat 0": 2, "buys, seat 1": 2}),
        ("windfalls(player): {count: you gain gold}", {"windfalls, seat 1": 2}),
    ],
)
def test_a_measure_is_reported(measure, expected):
    assert expected.items() <= simulated(shop([measure])).items()


def test_measures_leave_the_game_as_it_was():
    plain = goldenrule.load(write("plain/shop.yaml", SHOP))
    measured = goldenrule.load(shop(["buys(player): {count: you gain gold}", "gold: count(market)"]))
    assert fingerprint(measured) == fingerprint(plain)
    assert measured.start().view(0) == plain.start().view(0)
    assert simulated("plain/shop.yaml").items() <= simulated("shop.yaml").items()


@pytest.mark.slow
@pytest.mark.parametrize("seats", ["random", "learned:64"])
def test_counting_a_phase_changes_no_game(seats):
    """Skitgubbe's hands would refill before the deal, if a count made the game stop to check its state."""
    layer = write("deals.yaml", "layer: auxiliary\nmeasures: {deals: {count: deal}}")
    plain = "skitgubbe", "--seats", seats, "--engine", "python"
    assert simulated(*plain, "--with", layer) == {**simulated(*plain), "deals": 1}


def test_a_layer_replaces_and_disables_measures_by_name():
    game = shop(["turns: {count: turn}", "gold: 1", "spent: 2"])
    layer = write(
        "less.yaml", "layer: auxiliary\ndisable: [turns, measures.gold]\nmeasures: {spent: {is: 7, replaces: true}}"
    )
    found = simulated(game, "--with", layer)
    assert (found["spent"], found.keys() & {"turns", "gold"}) == (7, set())


@pytest.mark.parametrize(
    ("figure", "why"), [("first(market).cost", "It is `none`"), ("10 / count(market)", "This divides by zero.")]
)
def test_a_measure_without_a_value_is_named_with_its_place_and_the_games_still_count(figure, why):
    said = run("simulate", shop([f"odd: {figure}"]), "--games", 5, "--jobs", 1).stdout
    assert "0 failed" in said
    assert f"The measure `odd` (shop.yaml:23) has no value in 5 games, so it is left out. {why}" in said


def test_a_count_whose_condition_fails_is_shown_at_its_own_line():
    said = run("simulate", shop(["odd: {count: buy, if: 6 / (card.cost - 1) > 0}"]), "--games", 2, "--jobs", 1).stderr
    assert "This divides by zero.\n  --> shop.yaml:23:" in said


def test_a_measure_that_one_side_lacks_is_given_and_not_compared():
    layer = write("more.yaml", "layer: auxiliary\ndisable: old\nmeasures: {buys: {count: buy}}")
    said = run(
        "compare",
        shop(["old: 3", "turns: {count: turn}"]),
        "--variant",
        layer,
        "--csv",
        "r.csv",
        "--games",
        30,
        "--jobs",
        1,
    ).stdout
    assert "so not compared: buys, 4.00." in said
    assert "so not compared: old, 3.00." in said
    compared = [line.split(",")[1] for line in Path("r.csv").read_text().splitlines()]
    assert {"turns", "buys", "old"} & {*compared} == {"turns"}


@pytest.mark.parametrize(
    ("measure", "message"),
    [
        ("left: market", "A measure is a number, or true or false"),
        ("odd(card): 1", "A measure is of the whole game, or of each player."),
        ("odd: {says: Odd}", "A measure needs either `is` or `count`."),
        ("odd: {is: 1, if: true}", "`if` says what to `count`."),
        ("odd: {count: bye}", "There is no event, action or phase called `bye`."),
        ("odd: {count: a player frobs a card}", "frobs"),
        ("odd(player): {count: an opponent buys a card}", "A measure counts what a player does for that player."),
    ],
)
def test_a_faulty_measure_is_refused_at_its_line(measure, message):
    with pytest.raises(goldenrule.RuleError) as raised:
        goldenrule.load(shop([measure]))
    (found,) = raised.value.diagnostics
    assert (message in found.message, found.line) == (True, 23), found.message


@needs_a_compiler
@pytest.mark.slow
@pytest.mark.parametrize("flags", [["--quick"], []])
def test_both_engines_give_the_same_figures(flags):
    game = shop([
        "worth(player): sum(c in player.hoard by c.cost)",
        "treasures(player): {count: you buy a Treasure}",
        "won(player): player in winners",
        "acres(player): first(player.hoard).acres",
        "ratio(player): 6 / (first(player.hoard).cost - 1)",
    ])  # fmt: skip
    python, native = (
        run("simulate", game, "--games", 60, "--jobs", 1, "--engine", engine, *flags).stdout
        for engine in ("python", "native")
    )
    assert native == python
    assert "treasures, second player" in native and "`acres`" in native and "divides by zero" in native
