"""What release 2 stored for a user opens whole, and they can go on from it. Each test has a copy of their folder."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest

import goldenrule
from days import data, desk, points, tables
from goldenrule.app.lab import report
from goldenrule.app.lab.run import Run
from goldenrule.app.scenarios.locks import Lock
from goldenrule.app.studio import memory
from goldenrule.app.studio.decks import deck_tray
from goldenrule.app.studio.documents import Document
from goldenrule.app.studio.hosting import undo
from goldenrule.app.studio.hosting.hall import Hall
from goldenrule.app.studio.hosting.shelf import Shelf
from goldenrule.app.studio.lab.bench import Bench
from goldenrule.app.studio.workbench import file_moves
from support import play, run, write

RELEASE = Path(__file__).parent / "release-2"
STATE = Path("state")  # stands for the user's state folder
MOVES = ["bake Rye", "bake Bun", "bake Rye"]  # Ana's deck is all Ryes, and Bea's all Buns


@pytest.fixture(autouse=True)
def users_folder(own_folder):
    for part in ("user", "stored"):
        shutil.copytree(RELEASE / part, ".", dirs_exist_ok=True)


def edit(name, old, new):
    write(name, Path(name).read_text("utf-8").replace(old, new))


def dropped():
    return {row["player"] for row in data("standings")["standings"] if row["dropped"]}


@pytest.mark.slow
def test_a_tournament_goes_on_to_its_final():
    """Cal beat Dev and won an award, Ana beat Bea, and Eli had the bye."""
    assert (points(), dropped()) == ({"Cal": 4, "Eli": 3, "Ana": 3, "Dev": 0, "Bea": 0}, {"Dev"})
    assert "30:00" in desk("clock")
    paired = tables(data("pair"))
    assert sorted(map(sorted, paired)) == [["Ana", "Eli"], ["Bea", "Cal"]]
    for number, players in enumerate(paired, 1):
        desk("result", number, "Cal" if "Cal" in players else "Ana", "2-0")
    assert tables(data("pair")) == [["Cal", "Ana"]]


@pytest.mark.slow
def test_a_tournament_keeps_what_can_be_undone_and_redone():
    """Dev dropped. Then Bea did, and that was undone."""
    assert "Ana beats Bea 2-1" in desk("history")
    desk("redo")
    assert dropped() == {"Bea", "Dev"}
    desk("undo")
    desk("undo")
    assert dropped() == set()


@pytest.mark.slow
def test_a_game_at_the_table_goes_on_under_its_own_rules():
    shutil.rmtree("bakery")
    hall = Hall(Shelf(STATE))
    (saved,) = hall.under_way
    assert (hall.faults, saved.title, saved.names) == ([], "Bakery", ["Ana", "Bea"])
    assert [note.text for note in saved.notes] == ["Rye first"]
    assert hall.seat_of("a-guests-link") == (saved, 1)
    hosted = asyncio.run(hall.open(saved.token))
    assert hosted.state.history == MOVES
    undo.agree(hosted, [1])  # Ana had asked to take her move back
    hosted.play(0, ["rest"])
    again = asyncio.run(Hall(Shelf(STATE)).open(saved.token))
    assert (again.state.history, again.state.to_act) == (["bake Rye", "bake Bun", "rest"], 1)


@pytest.mark.slow
def test_a_record_from_the_table_is_played_out_with_its_names_and_notes():
    state = goldenrule.replay(Path("playtest.json").read_text("utf-8"))
    assert state.history == MOVES
    play(state, "bake Bun", "bake Rye", "rest")
    assert (state.result.winners, state.result.scores) == ([0], [6, 2])
    record = json.loads(state.record())
    assert (record["names"], [note["text"] for note in record["notes"]]) == (["Ana", "Bea"], ["Rye first"])


@pytest.mark.slow
def test_a_lab_report_keeps_its_findings_and_its_question_can_be_asked_again():
    bench = Bench(STATE)
    (study,) = bench.studies.values()
    assert (bench.unreadable, study.title, study.faults) == ({}, "Bakery", [])
    assert (study.question.seats, study.question.games) == (["greedy", "random"], 20)
    figures = {row.name: row.figure for table in study.findings.tables for row in table.rows}
    assert [figures[name] for name in ("first player wins", "second player wins", "draws")] == [
        "55.0%",
        "20.0%",
        "25.0%",
    ]
    assert (figures["decisions in a game"], figures["Loaves baked"]) == ("6.00", "3.65")
    assert "Loaves baked" in report.as_page(study.findings)
    with Run(1) as lab:
        assert study.question.plan().study(lab).facts[0].startswith("20 games")


@pytest.mark.slow
def test_a_print_is_brought_up_to_date():
    assert run("cards", "bakery", "--changed-since", "cards.pdf").stdout == "No card has changed.\n"
    edit("bakery/cards.csv", "Rye,Bread,,2,4", "Rye,Bread,,5,4")
    result = run("cards", "bakery", "--changed-since", "cards.pdf", "-o", "second.pdf")
    assert result.stdout.splitlines() == ["Changed: 4 × Rye", "Take out: 4 × Rye (old)"]


@pytest.mark.slow
def test_rules_that_were_locked_in_hold_until_they_are_changed():
    assert not Lock("cup.yaml").has_changed
    edit("cup.yaml", "at most 8 cards", "at most 9 cards")
    lock = Lock("cup.yaml")
    assert lock.has_changed
    assert "at most 8 cards" in lock.in_words.stored


def test_the_lists_that_were_handed_in_keep_their_earlier_versions():
    ana, from_the_folder = deck_tray.entries()
    assert (ana.player, ana.copy.text, [each.text for each in ana.earlier]) == ("Ana", "5 Rye\n", ["5 Bun\n"])
    assert from_the_folder.copy.text == Path("list.txt").read_text("utf-8")


def test_unsaved_work_can_be_saved():
    meant = Path("cup.yaml").read_text("utf-8").replace("minutes: 30", "minutes: 40")
    document = Document("cup.yaml")
    document.save(document.unsaved)
    assert Path("cup.yaml").read_text("utf-8") == meant


def test_a_deleted_file_can_be_brought_back():
    ((place, name),) = file_moves.deleted().items()
    file_moves.bring_back(place)
    assert (name, Path(name).read_text("utf-8")) == ("old-list.txt", "6 Bun\n")


def test_the_studio_remembers_its_browser_and_its_links(monkeypatch):
    monkeypatch.setattr(memory, "_file", lambda: STATE / "memory.json")
    kept = memory.memory.__wrapped__()
    assert (kept.cookie, kept.shared_events) == ("a-browser", {"a-players-page": "cup.yaml"})
    assert (kept.port, kept.players_port) == (8765, 8766)
