"""Boards, layout hints, saved positions and stepping, without a browser."""

import random
from pathlib import Path

import pytest

import goldenrule
from goldenrule.app.language import checks
from goldenrule.app.studio.hosting.stepper import Stepper
from goldenrule.app.studio.scenario_writer import as_scenario
from goldenrule.app.table.board import Board
from support import begin, fault, in_hand, play_out, run, tiny, write


def after(state, moves):
    chance = random.Random(1)
    while len(state.history) < moves and len((later := state.clone()).moves()) > 0:
        later.apply(chance.choice(later.moves()))
        if later.result:
            break
        state = later
    return state


@pytest.mark.parametrize("name", ["hearts", "tkg-disorder", "colossal-arena", "soulless-kingdoms"])
def test_a_board_shows_its_view_and_its_position_can_be_saved(name):
    state = after(goldenrule.load(name).start(seed=2, log=True), 60)
    board, zones = Board(state, state.to_act), state.view(state.to_act)["zones"]
    drawn = {spot: tile.face and tile.face.name for spot, tile in board.tiles.items()}
    assert drawn == {
        (key, n): card and card["name"] for key in zones if key != "outside" for n, card in enumerate(zones[key])
    }
    assert all(state.why_not(move) for tile in board.tiles.values() for move in tile.refused[:3])
    write("saved.yaml", as_scenario(state, "here", "saved.yaml", []))
    assert "1 passed" in run("test", "saved.yaml").output


def test_a_position_is_saved_as_its_cards_lie_where_that_is_exact():
    text = as_scenario(after(goldenrule.load("hearts").start(log=True), 8), "here", "saved.yaml", [])
    assert "hand[0]: [" in text
    assert "move:" not in text


def test_hints_arrange_the_rows_and_the_far_side_is_mirrored():
    game = tiny("layout: {player: [[field], [hand]], colours: {red: pink}, symbols: {red: R}}")
    board = Board(begin(game, in_hand("Dog")), 0)
    assert [[block.label for block in row] for row in board.near.rows] == [["field"], ["hand"]]
    assert [[block.label for block in row] for row in board.far[0].rows] == [["hand"], ["field"]]
    assert (board.tiles["hand[0]", 0].face.colour, board.tiles["hand[0]", 0].face.pip) == ("pink", "4R")


def test_the_arena_has_a_column_for_each_of_its_eight_creatures():
    board = Board(goldenrule.load("colossal-arena").start(log=True), 0)
    (grid,) = [block for row in board.middle.rows for block in row if block.is_grid]
    assert [head.tiles[0].face.name for head in grid.heads] == [cell.label for cell in grid.rows[0][1]]
    assert [len(cells) for _, cells in grid.rows] == [8] * 5


@pytest.mark.parametrize(
    ("hint", "help"),
    [
        ("shared: [[dek]]", "Did you mean `deck`?"),
        ("shared: [hand]", "Move it to `player`."),
        ("player: [hand, hand]", "Remove one."),
        ("colours: {rde: red}", "Did you mean `red`?"),
        ("colours: {red: gren}", "Did you mean `green`?"),
        ("heads: {grave: deck}", "The last of its `per`"),
    ],
)
def test_a_faulty_hint_is_an_error(hint, help):
    assert help in fault(tiny, f"layout: {{{hint}}}").help


def test_stepping_reaches_every_position_in_any_order():
    end = play_out(goldenrule.load("hearts", ["passing"]).start())
    stepper = Stepper(end)
    for number in (stepper.last, 3, 50, 0, 51):
        assert stepper.at(number).history == end.history[:number]


def test_a_part_or_a_sheet_is_checked_as_typed_with_the_game_that_reads_it():
    write("g/main.yaml", "include: [parts/values.yaml]\nsheets: [cards.csv]\n")
    write("g/parts/values.yaml", "values: {a: 1}\n")
    write("g/cards.csv", "name\nAnt\n")
    assert [each.code for each in checks.check("g/parts/values.yaml", "values: {a: b}").diagnostics] == ["unknown-name"]
    assert [each.code for each in checks.check("g/cards.csv", "name\nAnt\nAnt\n").diagnostics] == ["duplicate"]
    assert "reads this file" in checks.check(write("g/stray.yaml", "values: {}"), "values: {}").note
    assert Path("g/parts/values.yaml").read_text() == "values: {a: 1}\n"
