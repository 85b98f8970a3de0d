"""`new game --from GAME` starts a game of one's own from a bundled one."""

import json
from pathlib import Path

import pytest

import goldenrule
from goldenrule.dsl.reading.file_set import BUNDLED, bundled_games, layer_files
from support import play_out, run, write


@pytest.mark.slow
@pytest.mark.parametrize("game", bundled_games())
def test_a_copy_checks_plays_and_passes_its_scenarios_under_its_new_name(game):
    assert "Wrote mine/our-game/main.yaml" in run("new", "game", "mine/our-game", "--from", game).stdout
    copy = goldenrule.load("mine/our-game")
    assert (copy.name, copy.title, copy.warnings) == ("our-game", "Our Game", [])
    assert play_out(copy.start(seed=1)).result == play_out(goldenrule.load(game).start(seed=1)).result
    tested = run("test", "mine/our-game", "--coverage", "--json")
    assert tested.exit_code == 0, tested.output
    assert list(json.loads(tested.stdout)["coverage"]) == ["our-game"]
    assert len(layer_files(Path("mine/our-game"))) == len(layer_files(BUNDLED / game))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["leduc-poker", "hearts", "Friday night: #1"])
def test_the_scenarios_of_a_copy_test_the_copy_whatever_it_is_called(name):
    run("new", "game", name, "--from", "leduc-poker")
    assert run("test", f"./{name}").exit_code == 0
    main = Path(name, "main.yaml")
    main.write_text(main.read_text().replace("most_raises: 2", "most_raises: 3"))
    assert "FAILED" in run("test", f"./{name}").output


@pytest.mark.parametrize(
    ("path", "game", "complaint"),
    [
        ("taken", "hearts", "`taken` already exists"),
        ("one.yaml", "hearts", "Name a folder, such as `one`"),
        ("fresh", "haerts", "Did you mean `hearts`?"),
    ],
)
def test_a_copy_that_cannot_be_made_writes_nothing(path, game, complaint):
    write("taken/notes.txt", "mine")
    result = run("new", "game", path, "--from", game)
    assert (result.exit_code, complaint in result.stderr) == (1, True)
    assert sorted(map(str, Path().rglob("*"))) == ["taken", "taken/notes.txt"]


def test_a_folder_of_cards_wins_over_a_bundled_game_of_its_name():
    write("hearts/set.json", json.dumps([{"name": "Ant"}, {"name": "Bee"}]))
    assert "The game has 2 cards" in run("new", "game", "duel", "--from", "hearts").stdout
