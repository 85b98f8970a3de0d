"""Games are dealt, shared, kept and taken back."""

import json
import re

import pytest

import goldenrule
from studio_support import MARKUP, PHONE, Studio, deal, expect, from_menu, hand, link_for, make, press

LINK, HERE = "By a private link", "At this screen"
NAMES = ["Ana", "Bea"]


@pytest.fixture(scope="module")
def studio(tmp_path_factory, has_nicegui):
    """Under a name, as for friends on a network."""
    running = Studio(tmp_path_factory.mktemp("outside") / "club", "--host", "localhost")
    yield running
    running.stop()


def banners(page):
    return page.locator(".banners")


def test_two_people_play_on_after_the_studio_is_killed(page, guest, studio):
    studio.write("friday.yaml", "layer: auxiliary\ngame: leduc-poker\ntitle: Friday\n")
    deal(page, "friday.yaml", [(1, LINK)], names=NAMES)
    link = link_for(page, "Bea")
    assert link.startswith(f"http://localhost:{studio.port}/seat/")
    guest.set_viewport_size(PHONE)
    guest.goto(link)
    make(page, "raise")
    expect(guest.locator("[data-move=fold]")).to_be_visible()
    for each in (page, guest):
        assert each.evaluate("document.documentElement.scrollHeight") == each.viewport_size["height"]
    studio.kill()
    expect(guest.get_by_text("No connection")).to_be_visible()
    studio.write("friday.yaml", "layer: auxiliary\ngame: leduc-poker\ntitle: Saturday\nrules: [")
    studio.start(is_given_the_port=False)
    assert link.startswith(studio.address)
    expect(banners(page)).to_contain_text("The rule files have changed")
    expect(guest.get_by_text("No connection")).to_be_hidden()
    expect(guest.locator("h1")).to_contain_text("Friday")
    make(guest, "fold")
    expect(page.locator(".table")).to_contain_text("Ana wins")

    press(guest, "Play again")
    expect(banners(page)).to_contain_text("Bea has dealt a new game.")
    press(page, "Go to the new game")
    make(page, "raise")
    expect(guest.locator("[data-move=fold]")).to_be_visible()
    assert guest.url == link

    page.goto("/table")
    expect(page.locator(".panel", has_text="Finished games")).to_contain_text("Ana, Bea · won by Ana")
    page.locator(".stored-game", has_text="Bea to move").get_by_role("button", name="Put away").click()
    expect(guest.get_by_text("This link opens no seat")).to_be_visible()
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_text("Move 0 of 2")).to_be_visible()


def test_undo_needs_consent_and_a_new_link_ends_the_old(page, guest):
    deal(page, "leduc-poker", [(1, LINK)], names=NAMES)
    link = link_for(page, "Bea")
    guest.goto(link)
    make(page, "raise")
    make(guest, "raise")
    expect(page.locator("[data-move=fold]")).to_be_visible()
    press(page, "Undo")
    expect(banners(guest)).to_contain_text("Ana asks to take back their last move, and what followed.")
    press(guest, "Refuse")
    expect(banners(page)).to_contain_text("Bea did not agree")
    press(guest, "Undo")
    press(page, "Agree")
    expect(banners(page)).to_contain_text("Bea has taken back their last move.")
    expect(guest.locator("[data-move=raise]")).to_be_visible()

    press(page, "Invite")
    expect(page.get_by_role("dialog")).to_contain_text("These links work only on this computer.")
    expect(page.get_by_alt_text("The QR code for Bea")).to_be_visible()
    press(page, "New link")
    press(page, "Make a new link")
    expect(guest.get_by_text("This link opens no seat")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(1)
    press(page, "Copy")
    page.context.grant_permissions(["clipboard-read"])
    guest.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(guest.locator("[data-move=raise]")).to_be_visible()


def test_a_saved_game_is_played_on_with_its_notes_and_shows_no_hand_unasked(page, guest, studio):
    deal(page, "leduc-poker", [(1, LINK)], names=NAMES)
    guest.goto(link_for(page, "Bea"))
    make(page, "raise")
    guest.get_by_role("button", name="Leave a note").last.click()
    guest.get_by_label("Note", exact=True).fill(f"A bluff? {MARKUP}")
    press(guest, "Keep the note")
    expect(guest.locator(".story")).to_contain_text(f"Bea: A bluff? {MARKUP}")
    for name in ("leduc-poker.json", "leduc-poker-2.json"):
        from_menu(page, "Save the record")
        expect(page.get_by_role("dialog")).to_contain_text("gives away every hidden card")
        press(page, "Write the file")
        expect(page.get_by_text(f"Saved {name}")).to_be_visible()
    expect(banners(guest)).to_contain_text("The host has saved the record")
    assert "bluff" not in page.content()

    page.goto("/record?file=leduc-poker-2.json")
    expect(page.get_by_text("Move 1 of 1")).to_be_visible()
    press(page, "Notes")
    expect(page.get_by_role("dialog")).to_contain_text("1 note hidden")
    press(page, "Close")
    expect(page.locator(".card")).to_have_count(0)
    press(page, "Play on")
    expect(page.get_by_label("Name of player 2")).to_have_value("Bea")
    press(page, "Start")
    expect(page.get_by_text("Pass the screen to Bea.")).to_be_visible()
    expect(page.locator(".card")).to_have_count(0)
    press(page, "I am Bea")
    expect(page.locator(".hand .card[data-name]")).to_have_attribute("data-name", hand("leduc-poker", 1)[0])
    expect(page.locator(".story")).to_contain_text("Bea: A bluff?")
    make(page, "raise")
    expect(page.get_by_text("Pass the screen to Ana.")).to_be_visible()
    expect(page.locator(".card")).to_have_count(0)


def test_a_double_click_deals_one_game_with_the_decks_that_were_chosen(page, studio):
    page.goto("/table?game=soulless-kingdoms")
    expect(page.locator(".q-field", has_text="Deck of player 1")).to_contain_text(re.compile("Vanguard|Stormcaller"))
    page.get_by_label("Name of player 2").fill("Cal")
    page.get_by_label("Name of player 1").fill(" cal")
    press(page, "Deal")
    expect(page.locator(".diagnostic.error")).to_contain_text("Two players are called Cal.")
    page.get_by_label("Name of player 1").fill("Dev")
    page.get_by_role("button", name="Deal").dblclick()
    page.wait_for_url("**/table/*")
    page.goto("/table")
    expect(page.locator(".stored-game", has_text="Dev, Cal (bot)")).to_have_count(1)


def test_a_seat_link_gets_no_hidden_card(page, guest):
    deal(page, "tkg-disorder", [(0, LINK), (1, HERE), (2, LINK), (3, LINK)], names=NAMES)
    state, received = goldenrule.load("tkg-disorder").start(seed=1), []
    guest.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(str(frame))))
    received.append(guest.goto(link_for(page, "Ana")).text())
    expect(guest.get_by_text("Bea to move")).to_be_visible()
    move = page.locator("[data-move]").first
    state.apply(move.get_attribute("data-move"))
    move.click()
    expect(guest.get_by_text("Bea to move")).to_be_hidden()
    known = "\n".join([json.dumps(state.view(0)), *state.log(0)])
    hidden = [card["name"] for seat in (1, 2, 3) for card in state.view(None)["zones"][f"hand[{seat}]"]]
    hidden = [name for name in hidden if name not in known]
    assert len(hidden) > 5
    assert all(name in "".join(received) for name in hand("tkg-disorder", 0))
    assert [name for name in hidden if name in "".join(received)] == []
    assert page.url.rpartition("/")[2] not in "".join(received)
    expect(guest.get_by_role("link")).to_have_count(0)


def test_a_taught_bot_is_offered_and_takes_its_seat(page, studio):
    studio.write("timid.yaml", "layer: auxiliary\ngame: leduc-poker\nbots:\n  faint-heart: [Fold.]\n")
    deal(page, "timid.yaml", [(1, "Taught bot: faint heart")], names=NAMES)
    make(page, "raise")
    expect(page.locator(".table")).to_contain_text("Ana wins")


def test_an_easy_bot_learns_the_game_and_then_moves(page):
    deal(page, "leduc-poker", [(0, "Easy bot"), (1, HERE)])
    expect(page.locator("[data-move=call], [data-move=check]")).to_be_visible(timeout=120_000)  # the bot is first
    expect(banners(page)).not_to_contain_text("learning")
