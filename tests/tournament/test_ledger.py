"""The day's file, under other processes, kills and damage."""

import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from days import begun, data, desk, event, points, refused
from goldenrule.app.tournament.ledger import Ledger
from support import write

SWISS = "tournament: {swiss: {pairing: swiss, rounds: 3, best_of: 3}}\n"
# Each change adds two players, so half of one would show. A name is printed once its change is confirmed.
WRITER = """
import sys
from pathlib import Path
from goldenrule.app.tournament.day import Player
from goldenrule.app.tournament.ledger import Ledger, Told

def add(day):
    day.players += [Player(name, pool={str(n): n for n in range(500)}), Player(f"{name} too")]
    return Told(name)

for number in range(int(sys.argv[2])):
    name = f"{sys.argv[1]} {number}"
    Ledger(Path("day.sqlite")).change(add)
    print(name, flush=True)
"""


def writer(label, changes):
    return subprocess.Popen([sys.executable, "-c", WRITER, label, str(changes)], stdout=subprocess.PIPE, text=True)


def stored():
    names = [player.name for player in Ledger(Path("day.sqlite")).read().players]
    assert names[1::2] == [f"{name} too" for name in names[::2]]
    return names[::2]


def test_two_processes_lose_none_of_each_others_changes():
    confirmed = [name for each in [writer("a", 25), writer("b", 25)] for name in each.communicate()[0].splitlines()]
    assert len(confirmed) == 50
    assert sorted(stored()) == sorted(confirmed)


@pytest.mark.parametrize("kills", [3, pytest.param(30, marks=pytest.mark.slow)])
def test_a_process_that_is_killed_loses_nothing_that_it_confirmed(kills):
    chance, confirmed = random.Random(0), []
    for number in range(kills):
        process = writer(str(number), 10_000)
        confirmed.append(process.stdout.readline().strip())
        time.sleep(chance.random() / 20)
        process.kill()
        confirmed += process.communicate()[0].splitlines()
        assert set(confirmed) <= set(stored())


@pytest.mark.parametrize("statement", range(1, 16))
def test_a_change_that_stops_at_any_statement_is_whole_or_absent(statement, monkeypatch):
    """The file and its journal are copied as they stand, which is what a kill would leave."""
    event(SWISS)
    connect, seen, left = sqlite3.connect, [], {}

    def watched(*arguments, **options):
        def note(sql):
            seen.append(sql)
            if len(seen) == statement:
                left.update({file: file.read_bytes() for file in Path().glob("cup.sqlite*")})

        db = connect(*arguments, **options)
        db.execute("PRAGMA cache_size = 1")
        db.set_trace_callback(note)
        return db

    with monkeypatch.context() as patched:
        patched.setattr(sqlite3, "connect", watched)
        desk("add", "--from", write("names.txt", "Ana\nBea"))
    assert left
    for file, content in left.items():
        file.write_bytes(content)
    assert points() == {}
    desk("add", "Cal")
    assert points() == {"Cal": 0}


def test_a_file_that_is_damaged_foreign_or_from_a_later_release_is_left_alone():
    begun(SWISS)
    with closing(sqlite3.connect("cup.sqlite", isolation_level=None)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
        db.execute("UPDATE versions SET json = '{\"round\": \"one\"}' WHERE part = 'matches'")
        assert "damaged" in refused("standings")
        db.execute("PRAGMA user_version = 2")
        assert "Upgrade goldenrule" in refused("add", "Cal")
        db.execute("PRAGMA application_id = 7")
        assert "something other than a tournament" in refused("add", "Cal")
    write("cup.sqlite", "my notes, which are long enough to be taken for a header")
    assert "holds no tournament" in refused("add", "Cal")


def test_a_day_in_format_1_opens():
    event(SWISS + "standings: {awards: {Good sport: 1}}")
    with closing(sqlite3.connect("cup.sqlite")) as db:
        db.executescript(Path(__file__).with_name("format-1.sql").read_text("utf-8"))
    assert points() == {"Ana": 4, "Bea": 0, "Cal": 3}
    assert [each["dropped"] for each in data("players")["players"]] == [False, True, False]
    assert "Bea has dropped" in desk("undo")
