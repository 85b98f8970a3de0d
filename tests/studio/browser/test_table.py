"""Games are played at the table."""

import json
import re

import goldenrule
from studio_support import deal, expect, press
from support import run


def hand(game, seat, seed=1):
    return [card["name"] for card in goldenrule.load(game).start(seed=seed).view(None)["zones"][f"hand[{seat}]"]]


def test_a_game_is_finished_by_keyboard_and_its_record_stepped_through(page, studio):
    deal(page, "hearts")
    choices, own = page.locator(".choices h2"), page.locator(".near .hand .card[data-card]")
    expect(choices).to_contain_text("Your move")
    page.locator(".near .card.refused").first.press("Enter")
    expect(page.locator(".refusal").first).to_contain_text(re.compile("follow-suit|two-of-clubs-leads"))
    page.locator(".near .card.legal").first.press("Enter")
    expect(own).to_have_count(12)
    press(page, "Undo")
    expect(own).to_have_count(13)
    page.locator(".near .card.legal").first.focus()
    for left in range(13, 0, -1):
        expect(own).to_have_count(left)
        expect(page.locator(".near .card.legal:focus")).to_have_count(1)
        if left == 7:
            page.get_by_role("button", name="Save as a scenario").press("Enter")
            page.get_by_label("File name").fill("middle.yaml")
            page.keyboard.press("Enter")
            expect(page.get_by_role("dialog")).to_have_count(0)
            page.locator(".near .card.legal").first.focus()
        page.keyboard.press("Enter")
    expect(choices).to_contain_text("win")
    assert "1 passed" in run("test", studio.folder / "middle.yaml").output
    press(page, "Save the record")
    press(page, "Write the file")
    expect(page.get_by_text("Saved hearts.json")).to_be_visible()
    assert len(json.loads(studio.read("hearts.json"))["moves"]) == 52
    page.goto("/record?file=hearts.json")
    press(page, "Forward")
    expect(page.get_by_text("Move 1 of 52")).to_be_visible()
    expect(page.locator(".middle .card[aria-label='2C']")).to_be_visible()
