"""Including libraries and decks, with options."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

import goldenrule
from goldenrule.app.cli import main
from goldenrule.interpreter.api import engine_of
from support import fault, faults, layer, write

TAX = """
options:
  rate: {says: What each player pays., type: number}
  is_exempt(player): {type: boolean, is: false}
  coins: "[1]"
components:
  counters:
    gold: {per: player, starts: 10 + sum(coins) - 1}
values:
  due(player): 0 if player.is_exempt else rate
phases:
  levy: {each: player, do: player.gold -= player.due}
rules:
  rebate: {after: levy, do: player.gold += 1}
"""


def taxed(options="{rate: 3}", more="", phases="{levy: }", library=TAX, layers=(), settings=None):
    write("game/tax.yaml", library)
    write("game/main.yaml", f"players: 2\ninclude:\n  - tax: {options}\nphases: {phases}\n{more}")
    return goldenrule.load("./game", layers, settings)


def gold(game):
    return game.start().evaluate("p in seats by p.gold")


def run(*arguments):
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize(
    ("options", "more", "expected"),
    [
        ("{rate: 3}", "", [8, 8]),
        ("{rate: 3, is_exempt: player.seat == 0}", "", [11, 8]),
        ("{rate: 3, is_exempt(p as player): p.seat == 1}", "", [8, 11]),
        ("{rate: 3, coins: [2, 4]}", "", [13, 13]),
        ("{}", "values: {rate: 5, is_exempt: player.seat == 0}", [11, 6]),
        ("{}", "components: {counters: {rate: {starts: 2}}}", [9, 9]),
        ("{rate: 3}", "values: {due: {replaces: true, is: player.seat}}", [11, 10]),
        ("{rate: 3}", "components: {counters: {gold: {replaces: true, per: player}}}", [-2, -2]),
        ("{rate: 3}", "disable: [rebate]", [7, 7]),
    ],
)
def test_a_game_gives_options_and_overrides_the_rest(options, more, expected):
    game = taxed(options, more)
    assert (gold(game), game.warnings) == (expected, [])


def test_a_layer_changes_an_option_and_a_rule():
    assert gold(taxed(settings={"rate": "1"})) == [10, 10]
    assert gold(taxed(layers=[layer("harsh", "event", "settings: {rate: 4}\ndisable: [rebate]")])) == [6, 6]


@pytest.mark.parametrize(
    ("phases", "expected"),
    [
        ("{double: {each: player, do: player.gold += player.gold}, levy: }", 18),
        ("{levy: , double: {each: player, do: player.gold += player.gold}}", 16),
        ("{year: {times: 2, phases: [levy]}}", 6),
        ("{year: {phases: {levy: {times: 3}}}}", 4),
        ("{levy: {replaces: true, each: player, do: player.gold = 0}}", 1),
    ],
)
def test_the_game_places_a_library_s_phase(phases, expected):
    assert gold(taxed(phases=phases)) == [expected] * 2


@pytest.mark.parametrize(
    ("arguments", "code", "at", "words"),
    [
        ({"options": "{rate: 3, exempt: true}"}, "unknown-key", "exempt", "Did you mean `is_exempt`?"),
        ({"options": "{}"}, "missing-key", "tax", "needs the option `rate`"),
        ({"options": "{rate: '\"high\"'}"}, "type", '"high"', "number"),
        ({"options": "{rate: 3, coins: true}"}, "type", "coins", "the library trips over it here"),
        ({"more": "values: {rate: 4}"}, "conflict", "rate", "given twice"),
        ({"more": "values: {due(player): 4}"}, "redefined", "due", "`replaces: true`"),
        ({"more": "values: {gold: 4}"}, "redefined", "gold", "Choose another name."),
        ({"phases": "{other: }"}, "missing-key", "tax", "`levy` of `tax` has no place"),
        ({"phases": "{levy: {do: nothing}}"}, "redefined", "do", "already has `do`"),
        ({"more": "disable: [gold]"}, "misplaced", "gold", "cannot be disabled"),
        ({"options": "{}", "more": "components: {zones: {rate: {visible: top}}}"}, "type", "rate", "trips over it"),
        ({"more": "options: {extra: 1}"}, "misplaced", "options", "Only an included file"),
    ],
)
def test_a_mistake_is_shown_in_the_game(arguments, code, at, words):
    found = fault(taxed, **arguments)
    assert (found.code, found.file, found.span.text) == (code, "game/main.yaml", at)
    assert words in str(found)


def test_a_layer_adds_a_library_and_shares_those_of_the_game():
    text = "include: [bidding: {bids: 1..2}]\nphases: {bidding: {after: deal}}"
    game = goldenrule.load("agram", [layer("bids", "auxiliary", text)])
    assert (game.start().moves(), game.warnings) == (["bid 1", "bid 2", "pass"], [])
    assert game.start().evaluate("count(hand[0])") == 6
    again = layer("again", "auxiliary", "include: [rounds: {hand_size: 3}]")
    assert "has already given" in fault(goldenrule.load, "agram", [again]).message


def recut(name, options, more="", kind="auxiliary"):
    return layer(name, kind, f"{more}\ninclude: [standard-52: {{{options}}}]")


def test_a_layer_changes_the_options_of_a_deck_and_keeps_the_others():
    state = goldenrule.load("agram", [recut("double", "packs: 2, jokers: 1")]).start()
    assert state.evaluate("count(cards)") == 2 * 35 + 1
    assert goldenrule.replay(state.record()).evaluate("count(cards)") == 71
    assert goldenrule.load("agram").start().evaluate("count(cards)") == 35


def test_layers_that_change_a_deck_follow_their_ranks_and_scopes():
    two, three = recut("two", "packs: 2"), recut("three", "packs: 3")
    assert fault(goldenrule.load, "agram", [two, three]).code == "conflict"
    final = recut("final", "packs: 4", "applies: {round: 5}", "event")
    sizes = [goldenrule.load("agram", [final, two], round=n).start().evaluate("count(cards)") for n in (1, 5)]
    assert sizes == [70, 140]


@pytest.mark.parametrize(("options", "code"), [("pack: 2", "unknown-key"), ("aces: middling", "bad-value")])
def test_a_mistake_in_changing_a_deck_is_shown_in_the_layer(options, code):
    found = fault(goldenrule.load, "agram", [recut("slip", options)])
    assert (found.code, Path(found.file).stem) == (code, "slip")


def test_an_error_in_a_bundled_library_is_shown_at_the_include():
    text = "players: 2\ninclude: [tricks, rounds: {hand_size: 1}]\nphases: {round: {phases: [deal, tricks, scoring]}}"
    found = faults(goldenrule.load, write("no-deck.yaml", text))
    assert {(each.file, each.span.text) for each in found} == {("no-deck.yaml", "tricks")}


def test_a_plain_part_takes_no_options():
    assert "takes no options" in fault(taxed, library="values: {x: 1}").message


def test_a_library_includes_another_and_meets_its_option():
    write("game/crown.yaml", "include: [tax]\noptions: {greed: 2}\nvalues: {rate: greed * 2}\ndisable: [rebate]")
    assert gold(taxed("{is_exempt: player.seat == 0}\n  - crown: {greed: 3}")) == [10, 4]


def test_two_libraries_share_a_zone_unless_they_differ():
    def game(visible, own=""):
        write("game/one.yaml", "options:\ncomponents: {zones: {hand: {per: player, visible: owner}}}")
        write("game/two.yaml", f"options:\ncomponents: {{zones: {{hand: {{per: player, visible: {visible}}}}}}}")
        return goldenrule.load(write("game/main.yaml", f"players: 2\ninclude: [one, two]\nphases: {{rest: }}\n{own}"))

    assert game("owner").start().evaluate("count(hand)") == 0
    assert fault(game, "everyone").message == "`one` and `two` disagree about `hand`."
    settled = game("everyone", "components: {zones: {hand: {replaces: true, per: player, visible: nobody}}}")
    assert [zone.visible for zone in engine_of(settled).rules.zones if zone.origin.name == "hand"] == ["nobody"]


def test_a_game_s_own_file_wins_over_a_library_of_its_name():
    write("game/tricks.yaml", "values: {mine: 7}")
    game = goldenrule.load(write("game/main.yaml", "players: 2\ninclude: [tricks]\nphases: {rest: }"))
    assert (game.start().evaluate("mine"), game.warnings) == (7, [])


def test_a_record_holds_its_libraries():
    write("game/extra.yaml", "options: {cards_each: 1}")
    include = "[standard-52: {without: 2..9}, extra, rounds: {hand_size: cards_each}, tricks: {last_trick_points: 1}]"
    write("game/main.yaml", f"players: 2\ninclude: {include}\nphases: {{round: {{phases: [deal, tricks, scoring]}}}}")
    played = run("play", "./game", "--seats", "random", "--record", "record.json")
    shutil.rmtree("game")
    assert "must-overtrump" in Path("record.json").read_text()
    assert run("replay", "record.json").count(played.splitlines()[-1]) == 1


def deck(entry):
    game = goldenrule.load(write("deck.yaml", f"players: 2\nphases: {{rest: }}\ninclude:\n  - {entry}"))
    return game.start().evaluate("c in cards by c.name"), game.start()


@pytest.mark.parametrize(
    ("entry", "size"),
    [
        ("standard-52", 52),
        ("standard-52: {without: 2..5}", 36),
        ("standard-52: {without: 2..6}", 32),
        ("standard-52: {without: [2..8, H, AS]}", 17),
        ("standard-52: {packs: 2, jokers: 4}", 108),
        ("italian-40", 40),
        ("tarot-78", 78),
    ],
)
def test_the_size_of_a_deck(entry, size):
    assert len(deck(entry)[0]) == size


def test_aces_low_and_jokers():
    names, state = deck("standard-52: {aces: low, jokers: 2}")
    assert Counter(names).most_common(1) == [("Joker", 2)]
    assert state.evaluate('card("AS").rank == 1 and card("Joker").suit == none')


@pytest.mark.parametrize(
    ("options", "at"),
    [
        ("{aces: lo}", "lo"),
        ("{without: [2, Z]}", "Z"),
        ("{without: 9..11}", "9..11"),
        ("{packs: many}", "many"),
        ("{packs: [2]}", "[2]"),
        ("{jokers: -1}", "-1"),
        ("{packs: 100000}", "standard-52"),
    ],
)
def test_a_bad_deck_option_is_shown_where_it_is_given(options, at):
    found = fault(deck, f"standard-52: {options}")
    assert (found.file, found.span.text) == ("deck.yaml", at)


def test_the_rulebook_leaves_out_what_a_game_does_not_take_up():
    assert "play a trump" not in run("rulebook", "whist")
    assert "play a trump" in run("rulebook", "whist", "--set", "must_trump=true")
    assert "Bid higher" not in run("rulebook", "oh-hell")


def test_the_libraries_are_listed_with_their_options():
    listed = {each["name"]: each for each in json.loads(run("games", "--libraries", "--json"))["libraries"]}
    assert [each["key"] for each in listed["rounds"]["options"] if each["is_required"]] == ["hand_size"]
    assert all(each["says"] and all(option["says"] for option in each["options"]) for each in listed.values())
    assert "By default: high" in run("games", "--libraries")
