"""What each recipe of the cookbook's page on matches and leagues must do."""

import re
from pathlib import Path

import pytest

import goldenrule
from days import data, desk, points, refused, tables
from support import do, play, write

DOCS = Path(__file__).parents[2] / "docs"
FILES = {
    title: text
    for page in ("cookbook-games.md", "cookbook-matches.md")
    for title, text in re.findall(r'(?ms)^```\w+ title="([^"]+)"\n(.*?)^```$', (DOCS / page).read_text("utf-8"))
}


def recipe(name):
    for title, text in {**FILES, "cup.yaml": FILES[name]}.items():
        write(title, text)


def decks(**lists):
    return [word for name, cards in lists.items() for word in ("--deck", write(f"{name}.txt", cards))]


def test_one_faction_with_two_variations():
    recipe("specialist.yaml")
    first, near = "1 Aldra\n30 Camp", "1 Aldra\n24 Camp\n3 Archer\n3 Ranger"
    assert "3 legal decks" in desk("add", "Ana", *decks(a=first, b=near, c=near))
    far = "1 Aldra\n23 Camp\n3 Archer\n3 Ranger\n1 Rat"
    assert "c must share 25 cards with a, and shares 24." in refused("add", "Bea", *decks(a=first, b=near, c=far))
    assert "a has Forest and b has Mountain" in refused("add", "Bea", *decks(a=first, b="1 Borin\n30 Camp", c=near))


def test_win_once_with_each_deck():
    recipe("conquest.yaml")
    assert "both have Forest" in refused("add", "Ana", *decks(a="1 Aldra", b="1 Aldra", c="1 Borin"))
    for name in ("Ana", "Bea"):
        desk("add", name, *decks(forest="1 Aldra", mountain="1 Borin", sea="1 Coral"))
    ((first, second),) = tables(data("pair"))
    desk("ban", 1, first, "forest")
    assert "at most 1 deck banned" in refused("ban", 1, first, "sea")
    assert "may not play forest" in refused("game", 1, first, "--deck", "forest", "--deck", "sea")
    assert "Which deck" in refused("game", 1, first)
    said = desk("game", 1, first, "--deck", "sea", "--deck", "sea")
    assert f"{first} may play mountain. {second} may play forest, mountain or sea." in said
    assert "may not play sea" in refused("game", 1, first, "--deck", "sea", "--deck", "sea")
    assert f"{first} beats {second} 2-0" in desk("game", 1, first, "--deck", "2", "--deck", "sea")


def four_at_a_table():
    recipe("knockouts.yaml")
    desk("add", "--from", write("names.txt", "Ana\nBea\nCal\nDev"))
    (table,) = tables(data("pair"))
    return table


@pytest.mark.parametrize(("rounds_first", "expected"), [(5, 3), (6, 5)])
def test_points_for_knockouts_and_none_for_rushing(rounds_first, expected):
    four_at_a_table()
    state = goldenrule.load("cup.yaml").start(4, log=True)
    play(state, *["end turn"] * 4 * rounds_first)
    state = do(state, "life[1] = 0", "life[2] = 0", "life[3] = 0")
    counters = state.view(None)["counters"]
    assert 2 + counters["award 1[0]"] - 2 * counters["award 2[0]"] == expected


def test_a_judge_counts_knockouts_at_a_real_table():
    table = four_at_a_table()
    desk("result", 1, table[0])
    desk("award", table[0], "Knockout", "--times", 2)
    desk("award", table[0], "Too quick")
    desk("award", table[1], "Knockout")
    assert points() == dict(zip(table, [2, 1, 0, 0], strict=True))


@pytest.mark.parametrize("left", [4, 2])
def test_overtime_is_a_turn_for_each_player_who_is_left(left):
    recipe("knockouts.yaml")
    state = do(goldenrule.load("cup.yaml").start(4, log=True), *(f"life[{seat}] = 0" for seat in range(left, 4)))
    state.signal("time")
    assert play(state, *["end turn"] * left).result is None
    assert play(state, "end turn").result.winners == []


def test_weekly_achievements_and_drawbacks():
    recipe("achievements.yaml")
    desk("add", "--from", write("names.txt", "Ana\nBea"))
    weeks = []
    for _ in range(6):
        weeks.append(data("pair", "--seed", 1)["awards"])
        desk("result", 1, "draw")
    assert {len(week) for week in weeks} == {2} and len(set(map(tuple, weeks))) > 1
    missing = next(each for each in ("Stampede", "Scholar", "Well dressed") if each not in weeks[-1])
    assert "was not drawn" in refused("award", "Ana", missing)
    desk("award", "Ana", "Frail")
    assert points() == {"Ana": 8, "Bea": 6}
