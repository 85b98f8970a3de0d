"""A designer fills in cards in the grid."""

import subprocess
import sys

import pytest

from studio_support import PHONE, close_with, expect, press

LONG = "Gain 2 life. Draw a card. " * 22 + "Gain 7 life."


@pytest.fixture
def saved(page, studio):
    """Opens a new game's grid, with a fifth card added. It saves, and gives the file's text."""
    folder = f"game{len(list(studio.folder.iterdir()))}"
    command = [sys.executable, "-m", "goldenrule", "new", "game", folder]
    subprocess.run(command, cwd=studio.folder, check=True, capture_output=True)
    page.goto(f"/editor?file={folder}/main.yaml&view=grid&tab=Cards")
    press(page, "Add a card")
    expect(cell(page, "name")).to_be_focused()

    def save(by_key=False):
        page.keyboard.press("Control+s") if by_key else press(page, "Save")
        expect(page.locator(".workbench .state")).to_have_text("Saved")
        return studio.read(f"{folder}/main.yaml")

    return save


def cell(page, heading, card=5):
    return page.get_by_label(f"{heading} of card {card}", exact=True)


def last_row(page):
    return page.locator(".card-grid tbody").last


def test_fast_typing_is_all_saved_and_is_not_sent_key_by_key(page, saved):
    page.evaluate("window.sent = 0; socket.onAnyOutgoing((kind) => (sent += kind === 'event')); null")
    cell(page, "text").press_sequentially(LONG, delay=15, timeout=120_000)
    assert LONG in saved(by_key=True)
    assert page.evaluate("sent") < len(LONG) / 10


def test_what_was_lost_with_the_connection_is_sent_again(page, saved):
    page.evaluate("socket.emit = () => {}; null")
    cell(page, "text").fill("Gain 9 life.")
    cell(page, "text").blur()
    page.evaluate("delete socket.emit; socket.io.engine.close(); null")
    expect(last_row(page)).to_contain_text("Read as: Gain 9 life")
    assert "Gain 9 life." in saved()


@pytest.mark.parametrize("refused", ["Jab", ""])
def test_a_refused_name_leaves_the_one_from_before_the_edit(page, saved, refused):
    cell(page, "name").fill("Kraken")
    assert "Kraken:" in saved()
    cell(page, "name").fill("Ja")
    expect(page.locator(".workbench .state")).to_have_text("Not saved")
    cell(page, "name").fill(refused)
    page.keyboard.press("Tab")
    expect(last_row(page)).to_contain_text("This one is still called “Kraken”.")
    assert "Kraken:" in (text := saved())
    assert "Ja:" not in text


def test_a_row_says_what_its_card_lacks_and_the_columns_keep_their_order(page, saved):
    headings = ["name", "text", "power", "copies", ""]
    cell(page, "text").fill("Gain 1 life.")
    expect(last_row(page)).to_contain_text("It has no power, which the other cards have.")
    expect(page.locator(".card-grid .warning")).to_have_count(1)
    expect(page.locator(".card-grid th")).to_have_text(headings)
    cell(page, "power").fill("2")
    expect(page.locator(".card-grid .warning")).to_have_count(0)
    saved()
    page.reload()
    expect(page.locator(".card-grid th")).to_have_text(headings)


def test_on_a_phone_a_suggested_sentence_is_used_and_the_card_is_removed(page, saved):
    page.set_viewport_size(PHONE)
    cell(page, "text").fill("Draw a card. Gain 3 lfe.")
    last_row(page).get_by_role("button", name="Gain 3 life.", exact=True).click()
    expect(cell(page, "text")).to_have_value("Draw a card. Gain 3 life.")
    assert "Draw a card. Gain 3 life." in saved()
    assert cell(page, "text").bounding_box()["width"] > 280
    assert page.locator(".card-grid").evaluate("(grid) => grid.scrollWidth <= grid.clientWidth")
    press(page, "Remove card 5")
    expect(cell(page, "text")).to_have_count(0)


def test_a_column_is_added(page, saved):
    press(page, "Add a column")
    for heading, refusal in (("Power", "already a column"), ("2?", "starts with a letter")):
        page.get_by_label("Column name").fill(heading)
        press(page, "Add it")
        expect(page.get_by_role("dialog")).to_contain_text(refusal)
    page.get_by_label("Column name").fill("Mana cost")
    close_with(page, "Add it")
    cell(page, "mana_cost").fill("4")
    assert "    power: number\n    mana_cost: number\n" in (text := saved())
    assert "New card: {mana_cost: 4}" in text


def test_a_file_with_no_cards_links_to_those_that_have_them(page):
    page.goto("/editor")
    page.get_by_role("link", name="TKG ARENA", exact=True).click()
    page.get_by_role("tab", name="Card grid").click()
    expect(page.get_by_text("This game's cards are in")).to_be_visible()
    expect(page.get_by_text("no cards of its own")).to_have_count(0)
    page.get_by_role("link", name="tkg-arena/cards.csv").click()
    expect(cell(page, "name", 1)).to_have_value("Sticky Trap")
