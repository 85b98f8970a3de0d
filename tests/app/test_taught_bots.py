"""`bots`: lists of preferences, and the moves that they lead to."""

import json

import pytest

import goldenrule
from engines import needs_a_compiler
from goldenrule.app.publish.rulebook import fingerprint
from goldenrule.interpreter.api import Teaching, taught_bots
from support import fault, play, run, write

FAIR = """
players: 2
components:
  enums: {Kind: [Treasure, Land, Spell], Colour: [red, blue]}
  attributes: {type: Kind, cost: number, power: number}
  zones:
    market: {visible: everyone, starts: c in cards where c.cost > 0}
    heap: {visible: nobody, starts: c in cards where c.cost < 0}
    hand: {per: player, visible: owner}
    discards: {visible: everyone}
  counters:
    coins: {per: player, starts: 8}
cards:
  Copper: {type: Treasure, cost: 1}
  Gold: {type: Treasure, cost: 6}
  Ruby: {type: Treasure, cost: 6}
  Province: {type: Land, cost: 8, power: 3}
  Farm: {type: Land, cost: 2, power: 1}
  Purge: {type: Spell, cost: 3, text: You may discard a card.}
  Relic: {type: Treasure, cost: -1}
  Swamp: {type: Land, cost: -1}
actions:
  buy(card in market): move card to player.hand
  cast(card in player.hand where card.type == Spell): resolve(card, player)
  dig(card in heap): move card to player.hand
  sell(1..2 of player.hand as lot): move lot to market
  bid(n in 1..3):
  paint(colour):
  stack(card in player.hand where card.type == Treasure, site in player.hand where site.type == Land):
    label: stack {card} on {site}
  store(card in player.hand, shelf in 1..3, colour):
  end_turn:
phases:
  turn: {each: player, times: 3, actions: [buy, cast, dig, sell, bid, paint, stack, store], ends_with: end_turn}
  finish: {do: win by highest sum(c in player.hand by c.cost)}
"""
HOLDING = ["buy Gold", "buy Copper", "buy Purge"]


def fair(*preferences, name="pupil"):
    return write("fair.yaml", f"{FAIR}bots:\n  {name}:\n" + "".join(f"    - {each}\n" for each in preferences))


def favourites(preferences, moves=()):
    return Teaching("pupil").favourites(play(goldenrule.load(fair(*preferences)).start(), *moves))


@pytest.mark.parametrize(
    ("preferences", "moves", "expected"),
    [
        (["Buy the dearest Treasure."], [], ["buy Gold", "buy Ruby"]),
        (["Buy the cheapest card you can afford."], [], ["buy Copper"]),
        (["Buy a Province if you have at least 8 coins.", "Buy a Farm."], [], ["buy Province"]),
        (["Buy a Province if you have at least 9 coins.", "Buy a Farm."], [], ["buy Farm"]),
        (["Never buy a Province.", "Buy the dearest Land."], [], ["buy Farm"]),
        (["Buy the weakest Land."], [], ["buy Farm"]),
        (["Buy a Land if it costs 2 or less."], [], ["buy Farm"]),
        (["Buy a Farm or a Copper."], [], ["buy Copper", "buy Farm"]),
        (["Buy a Farm if you have 5 coins."], [], ["buy Farm"]),
        (["With 9 coins, buy a Farm.", "Bid 1."], [], ["bid 1"]),
        (["Buy the dearest Land only if you have 9 coins.", "Buy a Land.", "Bid 1."], [], ["bid 1"]),
        (["Buy the dearest Land only if you have 8 coins."], [], ["buy Province"]),
        (["Buy a Land if you don't have one.", "Bid 1."], ["buy Farm"], ["bid 1"]),
        (["Buy a Land if you don't have one."], ["buy Gold"], ["buy Province", "buy Farm"]),
        (["Bid as high as possible."], [], ["bid 3"]),
        (["Never bid more than 1.", "Bid."], [], ["bid 1"]),
        (["Paint blue or end your turn."], [], ["paint blue", "end turn"]),
        (["Buy a Farm after turn 2.", "End your turn."], ["end turn"], ["end turn"]),
        (["Buy a Farm after turn 2.", "End your turn."], ["end turn"] * 2, ["buy Farm"]),
        (["Buy a Land unless you have bought a card this turn.", "Bid 1."], ["buy Gold"], ["bid 1"]),
        (["Discard a Copper."], [*HOLDING, "cast Purge"], ["accept"]),
        (["Discard a Land.", "Decline."], [*HOLDING, "cast Purge"], ["decline"]),
        (["Never discard a card."], [*HOLDING, "cast Purge"], ["decline"]),
        (["Never discard a Gold."], [*HOLDING, "cast Purge", "accept"], ["discard Copper", "discard Purge"]),
        (["Choose the dearest card."], [*HOLDING, "cast Purge", "accept"], ["discard Gold"]),
        (["Sell a Land.", "Bid 2."], HOLDING, ["bid 2"]),
        (["Sell the cheapest Treasure."], HOLDING, ["sell"]),
        (["Sell the cheapest Treasure."], [*HOLDING, "sell"], ["choose Copper"]),
        (["Sell a Gold.", "Stop."], [*HOLDING, "sell", "choose Gold"], ["done"]),
        (["Stack a Copper."], ["buy Copper", "buy Gold", "buy Farm"], ["stack Copper on Farm"]),
        (["Stack your dearest Land."], ["buy Gold", "buy Farm", "buy Province"], ["stack Gold on Province"]),
        (["Store a Gold on shelf 2."], HOLDING, ["store Gold 2 red", "store Gold 2 blue"]),
        (["Never store in red.", "Store a Gold on the highest shelf."], HOLDING, ["store Gold 3 blue"]),
        (["Bid 3 if you have 2 cards of the same cost.", "Bid 1."], HOLDING, ["bid 1"]),
        (["Bid 3 if you have 2 cards of the same cost.", "Bid 1."], [*HOLDING, "buy Ruby"], ["bid 3"]),
        (["Bid 3 if you have 2 cards of the same power.", "Bid 1."], HOLDING, ["bid 1"]),
        (["Bid 3 unless you hold two cards of the same type.", "Bid 1."], HOLDING, ["bid 1"]),
        (["{action: buy, if: card.cost < player.coins, highest: card.cost}"], [], ["buy Gold", "buy Ruby"]),
        (["{action: buy, highest: card.cost / 5, lowest: card.power}"], [], ["buy Province"]),
        (["{action: sell, lowest: choice.cost}"], [*HOLDING, "sell"], ["choose Copper"]),
        (["{choose: card, highest: card.cost}"], [*HOLDING, "cast Purge", "accept"], ["discard Gold"]),
        (["{option: accept, never: true}"], [*HOLDING, "cast Purge"], ["decline"]),
    ],
)
def test_the_first_preference_that_fits_decides(preferences, moves, expected):
    assert favourites(preferences, moves) == expected


def test_a_never_that_would_leave_no_move_is_passed_over():
    assert len(favourites(["{choose: card, never: true}"], [*HOLDING, "cast Purge", "accept"])) == 3


def test_a_hidden_card_is_not_read():
    assert favourites(["Dig a Treasure.", "Dig a Land.", "Bid 1."]) == ["bid 1"]
    assert len(favourites(["Never dig a Land.", "Dig any card."])) == 2


def test_a_bot_follows_a_game_that_is_taken_back():
    game, teaching = goldenrule.load(fair("Buy the dearest Land.")), Teaching("pupil")
    assert teaching.favourites(play(game.start(), "buy Province")) == ["buy Farm"]
    assert teaching.favourites(play(game.start(), "buy Gold")) == ["buy Province"]


@pytest.mark.parametrize(
    ("preferences", "warned"),
    [
        (["Buy a Farm if an opponent has a Gold in hand."], ["secret"]),
        (["{action: buy, if: top(heap).type == Land}"], ["secret"]),
        (["""{action: buy, if: 'card("Relic").zone == heap'}"""], ["secret"]),
        (["Buy a Farm if you have a Gold in hand.", "Buy a Gold if an opponent has 2 or more cards in hand."], []),
        (["Buy the dearest card.", "Never buy a Province."], ["no-effect"]),
        (["Buy a Province if you have 8 coins.", "Never buy a Land."], []),
    ],
)
def test_check_warns_of_cheating_and_of_a_never_that_comes_too_late(preferences, warned):
    warnings = goldenrule.load(fair(*preferences)).warnings
    assert [each.code for each in warnings if each.line > FAIR.count("\n")] == warned


@pytest.mark.parametrize(
    ("preference", "message"),
    [
        ("Shuffle your hand.", "is nothing that a player decides"),
        ("Bid on shelf 2.", "is nothing that a player decides"),
        ("Buy 2 Treasures.", "cannot count"),
        ("{action: turn}", "is nothing that a player decides"),
        ("{if: true}", "A preference is about one kind of move."),
        ("{option: acept}", "There is no option called `acept`."),
        ("{action: buy, highest: card.type}", "number"),
    ],
)
def test_a_faulty_preference_is_refused_at_its_line(preference, message):
    found = fault(goldenrule.load, fair("Bid 1.", preference))
    assert (message in found.message, found.line) == (True, FAIR.count("\n") + 3), found.message


def test_a_preference_that_fails_in_play_is_shown_at_its_line():
    found = fault(favourites, ["Buy a Land if you have 9 coins.", "{action: buy, highest: 6 / (card.cost - 1)}"])
    assert (found.message, found.line) == ("This divides by zero.", FAIR.count("\n") + 3)


def test_a_slip_gets_a_suggestion():
    assert fault(goldenrule.load, fair("Buy the dearest Tresure.")).suggestions[0] == "Buy the dearest Treasure."


@pytest.mark.parametrize(
    ("preference", "fix"),
    [
        ("Buy the best Land.", "Buy the highest cost Land."),
        ("Sell your worst card.", "Sell your lowest power card."),
        ("Bid 3 if you have a pair.", "Bid 3 if you have 2 cards of the same type."),
        ("Bid 3 if you have a pair of Lands.", "Bid 3 if you have at least 2 Lands."),
    ],
)
def test_what_could_only_be_guessed_at_is_refused_with_a_fix(preference, fix):
    assert fix in fault(goldenrule.load, fair(preference)).suggestions


@pytest.mark.slow
def test_the_code_that_is_advised_for_a_combination_is_accepted():
    advice = fault(goldenrule.load("texas-holdem").understand, "Raise if you have a pair.", bot=True).help
    bot = f"layer: auxiliary\nbots:\n  bold:\n    - action: raise\n      {advice.split('`')[1]}"
    assert taught_bots(goldenrule.load("texas-holdem", [write("bold.yaml", bot)])).keys() >= {"bold"}


@pytest.mark.parametrize("name", ["random", "hard", "human", "link", "Big Money", "search:3"])
def test_a_name_that_cannot_take_a_seat_is_refused(name):
    assert fault(goldenrule.load, fair("Bid 1.", name=name)).line == FAIR.count("\n") + 1


def test_bots_leave_the_game_as_it_was():
    plain = goldenrule.load(write("plain/fair.yaml", FAIR))
    layer = write("more.yaml", "layer: auxiliary\nbots: {other: [Bid 2.]}")
    taught = goldenrule.load(fair("Buy a Farm after turn 2.", name="buy"), [layer])
    assert fingerprint(taught) == fingerprint(plain)
    assert taught.start().view(0) == plain.start().view(0)
    assert run("rules", "fair.yaml", "--with", layer).stdout == run("rules", "plain/fair.yaml").stdout


def test_a_layer_replaces_or_disables_a_bot():
    other = write("other.yaml", "layer: auxiliary\nbots: {pupil: {replaces: true, prefers: [Bid 3.]}}")
    assert Teaching("pupil").favourites(goldenrule.load(fair("Bid 1."), [other]).start()) == ["bid 3"]
    without = write("without.yaml", "layer: auxiliary\ndisable: pupil")
    assert "has no bot called `pupil`" in run("compare", "fair.yaml", "--variant", without, "--seats", "pupil").output


def test_play_say_and_explain_know_bots():
    game = fair("Buy the dearest card.", "End your turn.")
    assert "buy Province" in run("play", game, "--seats", "pupil", "--seed", 1).stdout
    assert "(by cost)" in run("say", game, "--bot", "Buy the cheapest Land.").stdout
    assert "pupil" in run("explain", game).stdout
    assert "2. End your turn." in run("explain", game, "pupil").stdout


def simulated(*arguments):
    return json.loads(run("simulate", *arguments, "--jobs", 1, "--json").stdout)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preferences", "idle"),
    [
        (["Never buy a Ruby.", "Buy a Farm only if you have 8 coins.", "End your turn."], None),
        (["Buy a Swamp.", "End your turn."], "“Buy a Swamp”"),
        (["Never buy a Swamp.", "End your turn.", "{action: bid, if: n > 1}"], "Swamp” and “action: bid, if: n > 1”"),
        (["Buy a Farm only if you have 9 coins.", "End your turn."], "“Buy a Farm only if you have 9 coins”"),
    ],
)
def test_a_report_names_the_preferences_that_were_never_used(preferences, idle):
    arguments = fair(*preferences), "--seats", "pupil", "--games", 3
    compared = run("compare", *arguments, "--variant", write("same.yaml", "layer: auxiliary"), "--jobs", 1).stdout
    for told in " ".join(simulated(*arguments)["findings"]), compared:
        assert f"{idle} in the " in told if idle else "never used" not in told


@pytest.mark.slow
@pytest.mark.parametrize(("game", "bot"), [("last-ferry", "ferryman"), ("hedgerow", "gardener")])
def test_our_own_bots_beat_random(game, bot):
    wins = simulated(game, "--players", 2, "--seats", f"random,{bot}", "--games", 40, "--quick", "--engine", "python")
    assert wins["wins"][1] > 2 * wins["wins"][0]


@needs_a_compiler
@pytest.mark.slow
@pytest.mark.parametrize("flags", [["--quick"], []])
def test_both_engines_play_the_same_games(flags, monkeypatch):
    game = fair("Never discard a Gold.", "Dig a Land.", "Buy the dearest Treasure before turn 3.", "Never sell a Ruby.")
    arguments = game, "--seats", "pupil,random", "--games", 60, *flags
    python = simulated(*arguments, "--engine", "python")
    monkeypatch.delattr("goldenrule.app.lab.series._play_in_python")  # so no game can be left to Python
    assert simulated(*arguments, "--engine", "native") == python
