"""Games are played at the table, from what is on the screen."""

import json
import re

import pytest

from studio_support import MARKUP, PHONE, deal, expect, from_menu, link_for, make, press
from support import run

BATTLE = "tkg-arena&with=battle"
WITHIN_THE_WINDOW = """selector => [...document.querySelectorAll(selector)].every(each => {
  const at = each.getBoundingClientRect(), clip = each.closest(".scrolling")?.getBoundingClientRect().bottom ?? innerHeight;
  return at.top >= 0 && at.left >= 0 && at.bottom <= Math.min(innerHeight, clip) + 1 && at.right <= innerWidth + 1;
})"""
SMALLEST_TYPE = """() => Math.min(...[...document.querySelectorAll(".table .card > *, .table .card i")]
  .filter(each => each.checkVisibility({visibilityProperty: true})).map(each => parseFloat(getComputedStyle(each).fontSize)))"""
DUEL = """
title: Duel
players: 2
components:
  zones:
    deck: {visible: nobody, starts: cards}
    hand: {per: player, visible: owner}
    grave: {visible: everyone}
cards:
  Axe: {copies: 20}
actions:
  wield(card in player.hand): move card to grave
  wait:
phases:
  deal:
    each: player
    do: move top(deck, 5) to player.hand
  turn: {each: player, until: game_over, actions: [wield, wait]}
"""


def card(page, name):
    return page.locator(f'.felt .card[data-name="{name}"]').first


def test_a_game_is_finished_by_keyboard_and_its_record_stepped_through(page, studio):
    deal(page, "hearts")
    own, story = page.locator(".held .card[data-name]"), page.locator(".story")
    page.locator(".held .card.refused").first.press("Enter")
    expect(page.locator(".refusal").first).to_contain_text("two of clubs")
    page.locator(".held .card.legal").first.focus()
    for left in range(13, 0, -1):
        expect(own).to_have_count(left)
        expect(page.locator(".held .card.legal:focus")).to_have_count(1)
        if left == 7:
            expect(page.locator(".swept .card")).to_have_count(4)
            expect(page.locator(".swept")).to_contain_text(re.compile("(?=.*Red)(?=.*Blue).*taken by", re.S))
            expect(page.locator(".plate", has_text=re.compile(r"Points taken\s+[1-9]")).first).to_be_visible()
            from_menu(page, "Save as a scenario")
            page.get_by_label("File name").fill("middle.yaml")
            page.keyboard.press("Enter")
            expect(page.get_by_role("dialog")).to_have_count(0)
            page.locator(".held .card.legal").first.focus()
        page.keyboard.press("Enter")
        expect(page.locator("[data-move]:focus")).to_have_count(1)
        page.keyboard.press("Enter")
    expect(story).to_contain_text("takes the trick with")
    expect(page.locator(".ending")).to_contain_text(re.compile("wins?.*Play again", re.S))
    assert not re.search(r"(?i)seat \d|\[\d|→|_", story.inner_text())
    assert "1 passed" in run("test", studio.folder / "middle.yaml").output
    from_menu(page, "Save the record")
    press(page, "Write the file")
    expect(page.get_by_text("Saved hearts.json")).to_be_visible()
    assert len(json.loads(studio.read("hearts.json"))["moves"]) == 52
    page.goto("/record?file=hearts.json")
    press(page, "Red")
    press(page, "Forward")
    expect(page.locator(".middle .card[aria-label='2♣']")).to_be_visible()


def test_reading_plays_nothing_and_a_double_click_is_one_move(page, studio):
    studio.write("duel/main.yaml", DUEL.replace("Axe", json.dumps(MARKUP)))
    deal(page, "duel/main.yaml")
    own = page.locator(".held .card[data-name]")
    own.last.dblclick()
    expect(page.locator(".reader")).to_be_visible()
    own.last.click()
    expect(page.locator(".reader")).to_have_count(0)
    expect(own).to_have_count(5)
    wield = page.locator(".moves button").first.bounding_box()
    for count in (1, 2):  # the next decision is drawn between the two clicks
        page.mouse.move(wield["x"] + 9, wield["y"] + 9)
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        expect(own).to_have_count(4)
        expect(page.locator(".choices h2")).to_contain_text("Your move")
    make(page, "wait")
    expect(page.locator(".story")).to_contain_text("Red waits")
    expect(own).to_have_count(4)
    own.last.drag_to(page.locator('[data-zone="grave"]'), steps=4)
    expect(own).to_have_count(3)
    assert page.evaluate("window.ran") is None


def test_tkg_arena_explains_itself(page):
    deal(page, BATTLE)
    choices, story = page.locator(".choices"), page.locator(".story")
    make(page, "decline")
    summon = choices.get_by_role("button", name=re.compile("^Summon"))
    expect(summon).to_have_count(1)
    expect(summon.locator(".price")).to_have_text(re.compile(r"\d LIFE"))
    expect(choices.get_by_role("button", name="Dismiss")).to_be_visible()
    page.locator('[data-zone="next_monster[0]"] .card').click()
    expect(page.locator(".cell.target")).to_have_count(9)
    page.locator('[data-zone="cell[0, FRONT, 1]"]').click()
    expect(story).to_contain_text(re.compile(r"Red summons .+, for \d LIFE"))
    make(page, "attack")
    expect(page.locator(".bearing table")).to_contain_text(re.compile(r"TWINS\s*Two cards of the same value.\s*2\s*2"))
    first = page.locator(".held .card.legal").first
    name = first.get_attribute("data-name")
    first.click()
    expect(page.locator(".so-far")).to_have_text("Shape: SOLO")
    card(page, name).click()
    expect(choices).to_contain_text("Nothing is picked yet")
    press(page, "Cancel")
    expect(choices.locator("h2")).to_contain_text("Your move")
    expect(story).not_to_contain_text("Red attacks")
    press(page, "Rules")
    expect(page.frame_locator("iframe").locator("main")).to_contain_text("MONSTER DECK")


def test_a_card_stays_open_while_the_other_player_moves_and_their_target_is_marked(page, guest, studio):
    aimed = "  aim(card in grave): target = card\n  wait:"
    rules = DUEL.replace("  wait:", aimed).replace("[wield, wait]", "[wield, aim, wait]")
    studio.write("aim/main.yaml", rules.replace("cards:\n", "  counters:\n    target: {type: card}\ncards:\n"))
    deal(page, "aim/main.yaml", [(1, "By a private link")])
    guest.goto(link_for(page, "Blue"))
    make(page, "wield Axe")
    expect(page.locator(".choices h2")).to_contain_text("Blue to move")
    page.locator(".held .card").last.click()
    expect(page.locator(".reader")).to_be_visible()
    make(guest, "aim Axe")
    expect(page.locator('[data-zone="grave"] .role')).to_have_text("target")
    expect(page.locator(".reader")).to_be_visible()


def test_a_card_that_is_pressed_as_the_table_is_redrawn_is_clicked(page, guest, studio):
    studio.write("slow/main.yaml", DUEL)
    deal(page, "slow/main.yaml", [(1, "By a private link")])
    guest.goto(link_for(page, "Blue"))
    make(page, "wait")
    expect(page.locator(".choices h2")).to_contain_text("Blue to move")
    page.locator(".held .card").last.hover()
    page.mouse.down()
    make(guest, "wait")
    expect(page.locator(".choices h2")).to_contain_text("Your move")
    page.mouse.up()
    expect(page.locator(".held .card.chosen")).to_have_count(1)


def test_a_move_that_is_pressed_as_its_button_is_redrawn_is_made(page, studio):
    studio.write("slow/main.yaml", DUEL)
    deal(page, "slow/main.yaml", [(1, "By a private link")])
    page.locator('.choices [data-move="wait"]').hover()
    page.mouse.down()
    page.evaluate("document.querySelector('.table .asking').innerHTML += ''")
    page.mouse.up()
    expect(page.locator(".choices h2")).to_contain_text("Blue to move")


def test_a_hopeless_defence_is_called_so_before_it_is_made_and_after(page):
    deal(page, "tkg-arena", [(1, "At this screen")], seed=2)
    confirm = page.get_by_role("button", name="Confirm")
    for name, move, laid, foretold in (
        ("Red", "attack", "ESBNER 7", "1 damage"),
        ("Blue", "defend", "ASHW 4", "fails"),
    ):
        press(page, f"I am {name}")
        make(page, move)
        card(page, laid).click()
        expect(confirm).to_contain_text(foretold)
        confirm.click()
    page.get_by_role("button", name="I am").click()
    expect(page.locator(".story")).to_contain_text("The defence fails: its rank of 4 is lower than 7.")


@pytest.mark.parametrize(
    "game", [BATTLE, "colossal-arena", "dragon-tarot", "dx-monsters", "soulless-kingdoms", "tkg-disorder"]
)
def test_the_hand_the_totals_and_the_moves_are_on_one_screen(page, game):
    deal(page, game)
    for _ in range(5):
        drawn = page.locator(".table").inner_html()
        page.locator(".choices .moves button").first.click()
        page.wait_for_function("was => document.querySelector('.table').innerHTML !== was", arg=drawn)
    expect(page.locator(".choices .moves button").first).to_be_visible()
    page.keyboard.press("Escape")  # the moves of a selection are told in full, even if they must scroll
    expect(page.locator("[data-chosen]")).to_have_count(0)
    for size in ({"width": 1280, "height": 800}, PHONE):
        expect(page.locator(".choices .moves button").first).to_be_visible()
        page.set_viewport_size(size)
        page.wait_for_function(WITHIN_THE_WINDOW, arg=".held .card, .plate, .moves button")
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        assert page.evaluate(SMALLEST_TYPE) >= 10
