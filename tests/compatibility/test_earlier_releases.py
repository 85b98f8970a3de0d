"""Each folder here is what users had of one release. It must pass for good, and is never changed."""

import json
import runpy
import shutil
from functools import reduce
from pathlib import Path

import pytest

import goldenrule
from goldenrule.app.cli import main
from support import run, write

HERE = Path(__file__).parent
USERS_COMMANDS = {
    "release-1": [
        "check fair.yaml",
        "test .",
        "deck fair.yaml list.txt",
        "ask orchard --position position.yml plant Vine",
    ],
    "release-2": [
        "check cup.yaml",
        "test .",
        "deck cup.yaml list.txt",
        "ask bakery --position position.yml bake Rye",
        "simulate bakery --seats greedy,random --games 4 --quick --jobs 1",
    ],
}


def each(pattern):
    """There is time for only the first release in the README's run."""
    cases = []
    for path in sorted(HERE.glob(f"release-*/{pattern}")):
        name = path.relative_to(HERE).as_posix()
        cases.append(pytest.param(path, id=name, marks=() if name.startswith("release-1/") else pytest.mark.slow))
    return pytest.mark.parametrize("path", cases)


@each("games/*")
def test_a_bundled_game_keeps_its_names_and_opens_its_record_and_dump(path):
    expected = json.loads((path / "expected.json").read_text("utf-8"))
    replayed = goldenrule.replay((path / "record.json").read_text("utf-8"))
    result = replayed.result
    assert (result.winners, result.scores) == (expected["winners"], expected["scores"])
    game = goldenrule.load(path.name)
    state = game.restore((path / "dump.json").read_text("utf-8"))
    zones = {key: [card["name"] for card in cards] for key, cards in state.view(None)["zones"].items()}
    assert (state.to_act, state.moves(), zones) == (expected["to_act"], expected["moves"], expected["zones"])
    for layer, names in expected["names"].items():
        rules = (goldenrule.load(path.name, [layer]) if layer else game)._rules
        now = {
            *rules.merged.named,
            *rules.merged.absent,
            *(each.name for each in (*rules.merged.patterns, *rules.cards)),
        }
        gone = set(names) - now
        phrases = {each.name for each in replayed.game._rules.merged.patterns if each.kind == "phrase"}
        assert {name for name in gone - phrases if " " not in name} == set()  # only phrases may give way to English


def test_a_layer_may_still_replace_a_phrase_that_the_library_has_taken_over():
    phrases = '{"take {n:amount} damage": {replaces: true, do: "damage(you, 2 * n)"}}'
    own = write("own.yaml", f"layer: event\nphrases: {phrases}\nrules: {{toll: '[Start of Turn] Take 1 damage.'}}")
    state = goldenrule.load("soulless-kingdoms", [own]).start(seed=1)
    state.apply("start with seat 1")
    assert sorted(state.evaluate(f"hp[{seat}]") for seat in (0, 1)) == [48, 50]


def test_a_snapshot_holds_a_games_own_words_and_not_those_of_a_bundled_part():
    game = "layer: main\nplayers: 2\ninclude: [standard-52]\nphases: {finish: {do: win by highest player.seat}}\n"
    write("mine/main.yaml", game + "words: {adjectives: {lucky: card.rank == 7}}")
    write("mine/locked.yaml", "game: main.yaml\nscenarios: {the rules: {snapshot: rules}}")
    assert run("test", "mine/locked.yaml", "--update").exit_code == 0
    stored = Path("mine/__snapshots__/locked/the-rules.txt").read_text("utf-8")
    assert "lucky" in stored
    assert "queen" not in stored


@each("user")
def test_a_users_game_event_scenarios_and_script(path):
    shutil.copytree(path, ".", dirs_exist_ok=True)
    for command in USERS_COMMANDS[path.parent.name]:
        result = run(*command.split())
        assert result.exit_code == 0, result.output
    runpy.run_path("script.py")


@each("commands.json")
def test_commands_keep_their_flags(path):
    for name, flags in json.loads(path.read_text("utf-8")).items():
        command = reduce(lambda group, word: group.get_command(None, word), name.split(), main)
        assert set(flags) <= {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}, name
