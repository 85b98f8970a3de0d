"""Nothing of the user's is overwritten or passed over, and our files suit other tools."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

import goldenrule
from goldenrule.dsl.files import decode
from goldenrule.dsl.reading.file_set import BUNDLED
from pool import event, woods
from support import run, tiny_file, write


@pytest.mark.parametrize(
    "command",
    [
        "deck woods list.csv --csv list.csv",
        "deck woods . --csv list.csv",
        "deck woods list.csv --csv woods/cards.csv",
        "deck woods list.csv --csv link.csv",
        "deck woods --with final.yaml list.csv --csv bans.csv",
        "cards woods -o woods/../woods/cards.csv",
        "cards woods --deck list.csv -o list.csv",
        "play night.yaml --seats random --record night.yaml",
        "simulate night.yaml --games 1 --csv night.yaml",
        "compare hearts --variant night.yaml --games 1 --report night.yaml",
        "simulate hearts --games 1 --csv out.csv --report ./out.csv",
    ],
)
def test_no_output_overwrites_an_input(command):
    woods()
    write("list.csv", "Qty,Name\n3,Scout"), write("bans.csv", "Name\nOgre"), event("night", "game: hearts")
    event("final", "stages: [swiss, final]\nban: {list: bans.csv, applies: {stage: final}}")
    os.link("list.csv", "link.csv")
    before = {file: file.read_bytes() for file in Path().rglob("*.*")}
    result = run(*command.split())
    assert (result.exit_code, "Nothing was written" in result.stderr) == (1, True)
    assert {file: file.read_bytes() for file in Path().rglob("*.*")} == before


def test_results_in_the_folder_of_lists_are_not_taken_for_a_list():
    woods()
    write("lists/a.txt", "3 Scout")
    assert [run("deck", "woods", "lists", "--csv", "lists/results.csv").exit_code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    "command",
    [
        "simulate hearts --games 99999999 --csv",
        "sweep hearts --vary moon_penalty=1,2 --games 99999999 --report",
        "play hearts --record",
    ],
)
def test_an_output_that_cannot_be_written_is_found_before_the_work(command):
    result = run(*command.split(), write("plain", "") + "/out.csv")
    assert (result.exit_code, result.stdout, "`plain` is a file" in result.stderr) == (1, "", True)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
def test_a_full_disk_is_no_fault_of_ours():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            [sys.executable, "-m", "goldenrule", "rulebook", "hearts"],
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            check=False,
        )
    assert (result.returncode, result.stderr.startswith("The output cannot be written")) == (1, True)


def test_a_control_character_reaches_no_page():
    game = tiny_file('title: "Night \\e[1m \\uffff"')
    for command, name in (("graph", "a.svg"), ("graph", "a.mmd"), ("rulebook", "a.md"), ("cards", "a.html")):
        run(command, game, "-o", name)
        assert "\x1b" not in Path(name).read_text()
    assert ElementTree.parse("a.svg").getroot().tag.endswith("svg")


@pytest.mark.parametrize(
    ("own", "arguments", "fix"),
    [("hearts/main.yaml", ["hearts"], "./hearts"), ("omnibus.yaml", ["hearts", "--with", "omnibus"], "./omnibus.yaml")],
)
def test_a_bundled_name_that_hides_the_users_own_says_so(own, arguments, fix):
    write(own, "layer: main")
    assert f"For your own, write `{fix}`." in run("check", *arguments).stdout


def test_a_new_event_for_the_users_own_folder_names_that_folder():
    run("new", "game", "hearts"), run("new", "event", "night.yaml", "--game", "./hearts")
    assert goldenrule.load("night.yaml").players == range(2, 5)


@pytest.mark.parametrize("folder", ["hearts", "my-copy"])
def test_a_copy_of_a_bundled_game_uses_itself(folder):
    shutil.copytree(BUNDLED / "hearts", folder)
    main = Path(folder, "main.yaml")
    main.write_text(main.read_text().replace("title: Hearts", "title: Mine").replace("== hearts", "== clubs"))
    assert goldenrule.load(f"{folder}/events/spring-social.yaml").title == "Mine"
    assert run("test", f"./{folder}").exit_code == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "1 Café",
        "1 Sauté\n",
        "1 Ant",
        "2 Bär – “Öl”…\n" * 300,
        (BUNDLED / "colossal-arena/README.md").read_text("utf-8"),
    ],
    ids=len,
)
def test_short_and_long_text_in_each_encoding(text, encoding):
    data = text.encode(encoding, errors="ignore")
    assert decode(data, "file") == data.decode(encoding)


def test_any_editor_can_read_the_bundled_files():
    files = sorted(BUNDLED.rglob("*.yaml"))
    assert files and all(
        yaml.load(file.read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader)) for file in files
    )


def pytest_here(*flags):
    alone = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST_XDIST")}
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-q", *flags], env=alone, capture_output=True, text=True, check=False
    )


def test_syrupy_leaves_our_snapshots_alone_and_still_minds_its_own():
    write("rules.yaml", "game: leduc-poker\nscenarios: {the rules: {snapshot: rules}}")
    write("test_mine.py", "def test_mine(snapshot):\n    assert 1 == snapshot")
    stale = Path(write("__snapshots__/test_gone/old.txt", "old"))
    run("test", "rules.yaml", "--update")
    assert pytest_here("--snapshot-update").returncode == 0
    assert (Path("__snapshots__/rules/the-rules.txt").exists(), stale.exists()) == (True, False)
    assert pytest_here().returncode == 0


def test_the_plugin_imports_no_engine_until_it_meets_a_scenario():
    write("other.yaml", "game: chess")
    write(
        "test_mine.py",
        "import sys\ndef test_it():\n    assert not {'lark', 'goldenrule.interpreter', 'goldenrule.dsl.checked_rules'} & set(sys.modules)",
    )
    assert "1 passed" in pytest_here().stdout


def test_a_command_that_is_suggested_can_be_typed_as_it_stands():
    suggested = run("new", "event", "Pub Night.yaml", "--game", "leduc-poker").stdout.partition("try: goldenrule ")[2]
    assert run(*shlex.split(suggested)).exit_code == 0
