"""The commands that check, explain and play a game, as they are typed."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from goldenrule.dsl.reading.file_set import BUNDLED
from support import layer, run, tiny_file, write


def test_games_lists_layers():
    assert re.search(r"(?m)^hearts .*\n  --with omnibus", run("games").stdout)
    assert "hearts" in [game["name"] for game in json.loads(run("games", "--json").stdout)["games"]]


def test_check_prints_diagnostics_and_exits_1():
    result = run("check", "hearts", "--with", layer("a", "event", "disable: [folow-suit]"), "--json")
    (found,) = json.loads(result.stdout)["diagnostics"]
    assert result.exit_code == 1
    assert [found[key] for key in ("severity", "code", "file", "line", "column")] == [
        "error",
        "unknown-name",
        "a.yaml",
        2,
        11,
    ]


def test_a_layer_that_names_its_game_can_be_the_game():
    assert "[disabled in a]" in run("explain", layer("a", "event", "game: hearts\ndisable: [follow-suit]")).stdout


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["check", "harts"], 1, "Did you mean `hearts`?"),
        (["play", "hearts", "--with", "pasing"], 1, "Did you mean `passing`?"),
        (["play", "hearts", "--set", "moon_penalty=lots"], 1, "--set moon_penalty"),
        (["play", "hearts", "--players", "3"], 1, "It seats 4."),
        (["play", "hearts", "--deck", "x"], 1, "Players bring no decks"),
        (["play", "hearts", "--at", "someday"], 1, "not a date"),
        (["explain", "hearts", "point"], 1, "Did you mean `points`?"),
        (["replay", "nowhere.json"], 1, "cannot be read"),
        (["test", "."], 1, "no scenario files"),
        (["play", "hearts", "--set", "moon_penalty"], 2, "NAME=VALUE"),
        (["play", "hearts", "--seats", "robot"], 2, "cannot take a seat"),
        (["simulate", "hearts", "--games", "0"], 2, "--games"),
    ],
)
def test_bad_input_and_wrong_usage(arguments, status, words):
    result = run(*arguments)
    assert result.exit_code == status
    assert words in result.output


def test_simulate_repeats_and_adds_up():
    summary, again = (
        json.loads(run("simulate", "tkg-disorder", "--games", 30, "--seed", 2, "--json").stdout) for _ in range(2)
    )
    assert summary == again
    assert (summary["games"], summary["draws"], summary["capped"], summary["errors"]) == (30, 0, 0, 0)
    assert sum(summary["wins"]) == round(30 * sum(summary["mean_scores"])) >= 30


def test_simulate_counts_failures_and_shows_how_to_see_one():
    game = tiny_file("rules: {crash: {after: pass, do: 'note(1 / (1d3 - 1))'}}")
    result = run("simulate", game, "--games", 5, "--json")
    assert (result.exit_code, json.loads(result.stdout)["errors"]) == (1, 5)
    assert "divides by zero" in run("replay", re.search(r"replay (.*)", result.stderr)[1]).stderr


def test_play_explains_a_refusal_and_takes_a_move_back():
    result = run(
        "play",
        "leduc-poker",
        "--seats",
        "human,human",
        "--record",
        "game.json",
        typed="\nfold\nraise\n\nundo\n\n1\n\nquit\n",
    )
    assert "You can fold only when there is a raise to match. (fold-only-to-a-raise" in result.stdout
    assert json.loads(Path("game.json").read_text())["moves"] == ["call"]


def test_hot_seat_shows_each_player_only_their_own_hand():
    game = tiny_file(
        """actions: {wait: }\nphases: {deal: {before: turn, do: "for p in players: move top(deck) to p.hand"}, turn: {actions: [pass, wait]}}"""
    )
    _, first, second = run("play", game, "--seats", "human", typed="\nwait\n\nlog\nquit\n").stdout.split(
        "Pass the keyboard"
    )
    assert ["Dog" in first, "Cat" in first, "Dog" in second, "Cat" in second] == [True, False, False, True]


def test_a_game_is_recorded_shown_and_resumed():
    run("play", "hearts", "--seed", 1, "--record", "game.json", typed="1\n1\n")
    assert "Unfinished: seat 0 is to act" in run("replay", "game.json").stdout
    assert "13 cards: deck → hand[1]" in run("replay", "game.json", "--seat", 0).stdout
    assert "Scores:" in run("replay", "game.json", "--resume", "--record", "game.json", typed="1\n" * 11).stdout
    assert "Scores:" in run("replay", "game.json").stdout


def test_deck_checks_a_folder_past_a_broken_list():
    write("lists/a.txt", "2 Ant"), write("lists/b.txt", "1 Antt"), write("lists/c.txt", "1 Bee")
    result = run("deck", tiny_file(), "lists", "--with", layer("e", "event", "ban: [Bee]"), "--json")
    decks = json.loads(result.stdout)["decks"]
    assert result.exit_code == 1
    assert [(deck["legal"], [problem["rule"] for problem in deck["problems"]]) for deck in decks] == [
        (True, []),
        (False, ["unknown-name"]),
        (False, ["ban"]),
    ]


def test_the_schema_suits_an_editor_that_reads_plain_yaml():
    schema = json.loads(run("schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    jsonschema.validate(json.loads(json.dumps(yaml.safe_load((BUNDLED / "hearts/main.yaml").read_text()))), schema)
