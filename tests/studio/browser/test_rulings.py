"""A judge sets up a position by clicking, and gets the ruling that `goldenrule ask` gives."""

import json
import re
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import pytest

from goldenrule.app.studio.judge.position import Position
from goldenrule.app.yaml_writer import document
from goldenrule.dsl.reading.file_set import bundled_games
from studio_support import PHONE, close_with, expect, pick, press, unfold

WINTER = """
layer: event
title: Winter Open
game: soulless-kingdoms
stages: [swiss, final]
settings: {starting_hp: 30}
rules:
  cold-snap:
    text: At the end of your turn, take 1 damage.
    applies: {stage: final}
  light-arms: No Weapon with a die above 10 may be equipped.
"""
NOTATION = re.compile(r"[Ss]eat \d|\w\[|\w_\w|`|\.yaml|→|--|light-arms|cold-snap")


@pytest.fixture(autouse=True)
def winter_open(studio):
    studio.write("winter.yaml", WINTER)


def open_game(page, studio, game, more=""):
    studio.write("day.yaml", f"layer: event\ntitle: Club Day\ngame: {game}\n{more}")
    page.goto("/event/judge?file=day.yaml")


def put(page, place, *cards):
    press(page, place)
    add(page, *cards)


def add(page, *cards):
    dialog = page.get_by_role("dialog").filter(has=page.get_by_label("Search for a card"))
    for card in cards:
        dialog.get_by_label("Search for a card").fill(card)
        expect(dialog.locator(".judge-found button").first).to_have_accessible_name(f"Add {card}")
        press(dialog, f"Add {card}")
        expect(dialog.get_by_role("status")).to_contain_text(card)
    close_with(page, "Done")


def ruling(page, *texts):
    panel = page.locator(".ruling:not(.stale)")
    expect(panel).to_be_visible()
    for words in texts:
        expect(panel).to_contain_text(words)
    assert not NOTATION.findall(re.sub(r"\w*arrow_\w+", "", page.locator(".judge").inner_text()))  # icons have names
    return panel


def the_manuals_position(page):
    page.goto("/event/judge?file=winter.yaml&stage=swiss")
    put(page, "Player 1's hand", "Greataxe", "Lightning Bolt")
    put(page, "Player 1's field (main hand)", "Iron Sword")
    page.get_by_role("region", name="Player 2").get_by_label("HP").fill("2")
    page.get_by_label("The next dice").fill("1, 3")


def asked(page, studio, *words):
    position = Position.unpacked(parse_qs(urlsplit(page.url).query)["position"][0])
    studio.write("position.yaml", document(position.as_data()))
    command = [sys.executable, "-m", "goldenrule", "ask", *words, "--position", "position.yaml", "--json"]
    return json.loads(subprocess.run(command, cwd=studio.folder, capture_output=True, check=True).stdout)


def test_the_manuals_ruling_is_reached_by_clicking_and_printed(page, studio):
    the_manuals_position(page)
    panel = ruling(page, "Equip Greataxe to main hand", "No Weapon with a die above 10 may be equipped. Winter Open")
    expect(panel.locator(".judge-pick")).to_have_text(["Play Lightning Bolt", "End main phase"])
    assert asked(page, studio, "winter.yaml", "--stage", "swiss")["legal"] == ["play Lightning Bolt", "end main phase"]
    panel.get_by_role("button", name="Play Lightning Bolt").dblclick()
    press(panel, "Target Player 2")
    outcome = "2d4 rolls 4.", "Player 2's HP: 0, down from 2.", "Player 1 wins."
    ruling(page, *outcome)
    press(page, "Print")
    position = "Player 1's field (main hand)", "Greataxe, Lightning Bolt", "Player 1 of 2, in “Main”"
    for words in ("Winter Open (Soulless Kingdoms) · Swiss stage", *position, *outcome):
        expect(page.frame_locator("#printing").locator("main")).to_contain_text(words)
    page.get_by_role("region", name="Player 2").get_by_label("HP").fill("9")
    ruling(page, "Player 2's HP: 5, down from 9.")
    page.get_by_label("The next dice").fill("1")
    ruling(page, "Some dice fell at random")
    page.get_by_label("The next dice").fill("7")
    ruling(page, "A d4 cannot roll the 7")
    page.get_by_role("button", name="Take back").last.click()
    ruling(page, "Target Player 2")
    press(page, "Remove Lightning Bolt")
    ruling(page, "Refused")


def test_the_position_survives_a_restart_and_follows_the_stage_and_the_file(page, studio):
    page.set_viewport_size(PHONE)
    the_manuals_position(page)
    pick(page, "Part of the turn", "End of turn")
    ruling(page, "Player 2 may")
    studio.kill()
    page.get_by_role("region", name="Player 1").get_by_label("HP").fill("7")
    with page.expect_navigation():
        studio.start()
    ruling(page, "Swiss stage")
    pick(page, "Stage", "Final")
    ruling(page, "By a rule of Winter Open: At the end of your turn, take 1 damage.", "HP: 6, down from 7.")
    studio.write("winter.yaml", WINTER.replace("take 1", "take 3"))
    ruling(page, "HP: 4, down from 7.")
    page.reload()
    ruling(page, "Final stage", "HP: 4, down from 7.")
    expect(page.get_by_role("button", name="Iron Sword", exact=True)).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_card_is_marked_and_has_cards_attached(page, studio):
    open_game(page, studio, "dx-monsters")
    put(page, "Player 1's battle zone (column 2)", "Ember Stray")
    put(page, "Player 2's battle zone (column 2)", "Gate Tortoise")
    attack = ruling(page).get_by_role("button", name=re.compile("^Attack"))
    expect(attack).not_to_have_count(0)
    press(page, "Ember Stray")
    page.get_by_role("checkbox", name="Zoned").click()
    put(page, "Ember Stray's equips", "Prism Lens")
    close_with(page, "Done")
    expect(page.get_by_role("region", name="Player 1")).to_contain_text("Zoned; Equips: Prism Lens")
    expect(attack).to_have_count(0)


def test_a_large_grid_is_filled_cell_by_cell(page, studio):
    open_game(page, studio, "colossal-arena")
    press(page, "Pile")
    close_with(page, "Pile (row 1, Amazon)")
    add(page, "Amazon 7")
    unfold(page.get_by_role("region", name="Shared"), "More places and totals")
    press(page, "Slot")
    close_with(page, "Slot (row 1, Amazon)")
    ruling(page).get_by_label("Find a move or a card").fill("bet amazon row 1")
    expect(page.locator(".ruling .judge-pick")).to_have_text(["Bet on Amazon in row 1"])
    pick(page, "Slot (row 1, Amazon)", "Player 2")
    ruling(page, "No move with those words is allowed.", "Player 1 may not")
    pick(page, "Players", "2")
    ruling(page, "Player 1 may not")
    expect(page.get_by_role("button", name="Amazon 7", exact=True)).to_be_visible()


def test_a_section_opens_at_once_and_a_search_keeps_the_buttons_that_it_finds(page, studio):
    open_game(page, studio, "colossal-arena")
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.slides = 0;
        Element.prototype.animate = function (...all) { return slides++, animate.apply(this, all); };
    }""")
    unfold(page.get_by_role("region", name="Shared"), "More places and totals")
    assert page.evaluate("slides") == 0
    move = ruling(page).get_by_role("button", name="Bet on Amazon in row 1", exact=True).element_handle()
    page.get_by_label("Find a move or a card").fill("bet amazon row 1")
    expect(page.locator(".ruling .judge-pick")).to_have_count(1)
    move.click()
    ruling(page, "Allowed")
    press(page, "Player 1's hand")
    card = page.get_by_role("button", name="Add Amazon 7").element_handle()
    page.get_by_label("Search for a card").fill("amazon 7")
    expect(page.locator(".judge-found button")).to_have_count(1)
    card.click()
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("Amazon 7")


def test_a_games_only_copy_moves_and_a_player_with_no_move_is_named(page, studio):
    open_game(page, studio, "hearts")
    press(page, "Player 2's hand")
    press(page, "Empty it")
    close_with(page, "Done")
    press(ruling(page), "Play 2♣")
    ruling(page, "Allowed", "Player 2 is to play, and has no move.")
    press(page, "Player 2's hand")
    page.get_by_label("Search for a card").fill("2c")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Moved 2C here from Player 1's hand.")).to_be_visible()


@pytest.mark.parametrize("game", bundled_games())
def test_every_bundled_game_starts_with_a_move_to_follow(page, studio, game):
    open_game(page, studio, game)
    ruling(page, re.compile(r"Player \d may")).locator(".judge-pick").first.click()
    ruling(page, "Allowed")


def test_a_pool_of_cards_and_a_damaged_link_are_said_plainly(page, studio):
    studio.write("pool/main.yaml", "layer: main\ntitle: My Pool\ncards: {Ant: {}, Bee: {}}\n")
    open_game(page, studio, "./pool")
    expect(page.get_by_text("My Pool is only a pool of cards")).to_be_visible()
    page.goto("/event/judge?file=winter.yaml&position=cut-short")
    expect(page.get_by_text("The position in that link is damaged")).to_be_visible()
    ruling(page, "Left out “cold snap”, which depends on the stage.")
