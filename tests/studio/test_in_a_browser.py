"""The studio as its users meet it, in Chromium."""

import json
import re

import pytest

import goldenrule
from support import run

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
pytestmark = pytest.mark.xdist_group("studio")
MARKUP = "<img src=x onerror=window.ran=1>"


def pick(page, label, option, search=False):
    field = page.get_by_label(label, exact=True).last
    field.click()
    if search:
        field.fill(option)
    page.get_by_role("option", name=option).first.click()
    page.locator(".bar").click(position={"x": 1, "y": 1})
    expect(page.get_by_role("listbox")).to_have_count(0)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def deal(page, game, seats=(), seed=1):
    page.goto(f"/table?game={game}")
    expect(page.get_by_role("button", name="Deal")).to_be_enabled()
    page.get_by_label("Seed").fill(str(seed))
    pick(page, "Bots move", "At once")
    for seat, who in seats:
        pick(page, f"Seat {seat}", who)
    press(page, "Deal")
    page.wait_for_url("**/table/*")


def hand(game, seat, seed=1):
    return [card["name"] for card in goldenrule.load(game).start(seed=seed).view(None)["zones"][f"hand[{seat}]"]]


def type_at_the_end(page, text):
    page.locator(".cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(text)


def test_an_event_is_built_and_saved(page, studio):
    page.goto("/event")
    pick(page, "Game", "soulless-kingdoms")
    page.get_by_label("File name").fill("winter")
    press(page, "Start")
    page.get_by_label("Title").fill("Winter Open")
    page.get_by_label("From").fill("9 Jan 2027")
    page.get_by_label("Starting hp").fill("30")
    pick(page, "Banned cards", "Rockfall", search=True)
    pick(page, "Limit a card", "Shatter", search=True)
    pick(page, "Switched off", "no-first-turn-attack", search=True)
    pick(page, "Change a card", "Iron Sword", search=True)
    page.get_by_label("Text of Iron Sword").fill("[On Hit] Draw 1 card.")
    press(page, "Add a rule in English")
    pick(page, "Add a sentence or a phrase", "[End of Turn]", search=True)
    expect(page.get_by_label("house-rule-1:")).to_have_value("[End of Turn]")
    page.get_by_label("house-rule-1:").fill("[End of Turn] Take 1 damage.")
    sheet = page.frame_locator("iframe")
    for words in ("Winter Open", "Was: 50", "Rockfall", "[End of Turn] Take 1 damage."):
        expect(sheet.locator("main")).to_contain_text(words)
    press(page, "Save")
    expect(page.get_by_text("Saved winter.yaml")).to_be_visible()
    assert studio.read("winter.yaml") == page.get_by_label("YAML").text_content()
    game = goldenrule.load(studio.folder / "winter.yaml")
    assert game.start().view(None)["counters"]["hp[0]"] == 30
    problems = game.check_deck({"Rockfall": 1, "Shatter": 2}).problems
    assert {(each.card, each.reason.rule) for each in problems} >= {("Rockfall", "ban"), ("Shatter", "limit")}


def test_the_form_keeps_what_it_does_not_know(page, studio):
    written = "# Ours\nlayer: event\ngame: hearts\ntitle: Old  # for the poster\nrules:\n  cruel:  # why not\n    value: points\n    add: 1\n"
    studio.write("kept.yaml", written)
    page.goto("/event?file=kept.yaml")
    page.get_by_label("Title").fill("New")
    expect(page.get_by_label("YAML")).to_contain_text("New")
    press(page, "Save")
    expect(page.get_by_text("Saved kept.yaml")).to_be_visible()
    assert studio.read("kept.yaml") == written.replace("Old", "New")


def test_the_editor_shows_a_diagnostic_as_it_is_typed_and_runs_scenarios(page, studio):
    studio.write("edited.yaml", "layer: auxiliary\ngame: hearts\n")
    studio.write(
        "edited-test.yaml",
        "game: edited.yaml\nscenarios:\n  one:\n    steps: [{expect: 'points(card(\"QS\")) == 14'}]\n",
    )
    page.goto("/editor?file=edited.yaml")
    expect(page.get_by_text("No problems.")).to_be_visible()
    type_at_the_end(page, "rules:\n  dearer:\n    value: points\n    add: 1\n    if: card.rnak")
    expect(page.locator(".diagnostic")).to_contain_text("Did you mean `rank`?")
    expect(page.locator(".at-error")).to_contain_text("card.rnak")
    for _ in "nak":
        page.keyboard.press("Backspace")
    page.keyboard.insert_text("ank == 12\n")
    expect(page.get_by_text("No problems.")).to_be_visible()
    press(page, "Run scenarios")
    expect(page.get_by_text("1 passed, 0 failed")).to_be_visible()
    assert "dearer" not in studio.read("edited.yaml")


def test_pasted_and_dropped_decks_are_checked(page):
    page.goto("/decks?game=soulless-kingdoms")
    page.get_by_label("Paste a list").fill("4 Iron Sword")
    page.locator("input[type=file]").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": "3 Iron Swrod".encode("utf-16")}
    )
    for words in ("0 of 2 decks legal", "It has 4, against 3.", "Did you mean `Iron Sword`?"):
        expect(page.get_by_text(words)).to_be_visible()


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


def test_hot_seat_shows_no_hand_until_its_player_asks(page):
    deal(page, "leduc-poker", [(1, "At this screen")])
    press(page, "I am seat 0")
    page.get_by_role("button", name="call").press("Enter")
    expect(page.get_by_text("Pass the screen to seat 1.")).to_be_visible()
    expect(page.locator(".card")).to_have_count(0)
    expect(page.get_by_role("button", name="I am seat 1")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".card[data-card]")).to_have_attribute("aria-label", hand("leduc-poker", 1)[0])


def test_a_seat_link_opens_that_seat_alone_and_gets_no_hidden_card(page, guest, studio):
    deal(
        page,
        "tkg-disorder",
        [(0, "By a private link"), (1, "At this screen"), (2, "By a private link"), (3, "By a private link")],
    )
    state, received = goldenrule.load("tkg-disorder").start(seed=1), []
    seat = next(each for each in (state.to_act, 0) if each != 1)
    guest.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(str(frame))))
    link = page.get_by_label(f"Link for seat {seat}").input_value()
    received.append(guest.goto(link).text())
    mover = guest if state.to_act == seat else page
    move = mover.locator("[data-move]").first
    state.apply(move.get_attribute("data-move"))
    move.click()
    expect(guest.locator(".log .decision").last).to_contain_text(state.history[0])
    known = "\n".join([json.dumps(state.view(seat)), *state.log(seat)])
    hidden = [
        card["name"] for cards in state.view(None)["zones"].values() for card in cards if card["name"] not in known
    ]
    assert len(hidden) > 15
    assert all(name in "".join(received) for name in hand("tkg-disorder", seat))
    assert [name for name in hidden if name in "".join(received)] == []
    assert page.url.rpartition("/")[2] not in "".join(received)
    expect(guest.get_by_role("link")).to_have_count(0)
    for other in (
        page.url,
        studio.address,
        f"{studio.address}/editor",
        f"{link}/../../editor",
        f"{studio.address}/?key=guess",
    ):
        assert guest.request.get(other).status == 403
    guest.goto(link[:-1])
    expect(guest.get_by_text("There is no such game")).to_be_visible()


def test_the_lab_reports_and_can_be_cancelled(page, studio):
    studio.write("idle.yaml", "layer: auxiliary\ngame: leduc-poker\n")
    page.goto("/lab?game=leduc-poker")
    expect(page.locator(".q-field", has_text="Players")).to_contain_text("2")
    pick(page, "Variants", "idle.yaml")
    page.get_by_label("Games").fill("90000000")
    press(page, "Compare")
    expect(page.get_by_text(re.compile(r"^[1-9][\d,]* of 90,000,000 games"))).to_be_visible()
    press(page, "Cancel")
    expect(page.frame_locator("iframe").locator("main")).to_contain_text(
        "idle.yaml, against the baseline: no detectable difference."
    )
    expect(page.get_by_text("Stopped after")).to_be_visible()


def test_it_listens_on_loopback_and_checks_host_and_origin(page, studio):
    assert studio.address.startswith("http://127.0.0.1:")
    handshake = "/_nicegui_ws/socket.io/?EIO=4&transport=polling"
    for path in ("/", handshake):
        assert page.request.get(path).status == 200
        assert page.request.get(path, headers={"Host": "rebound.example"}).status == 400
        assert page.request.get(path, headers={"Origin": "http://stranger.example"}).status == 403
    page.goto("data:text/html,a page of no origin")
    address = studio.address.replace("http", "ws") + handshake.replace("polling", "websocket")
    opens = "url => new Promise(done => Object.assign(new WebSocket(url), {onopen: () => done(true), onerror: () => done(false)}))"
    assert page.evaluate(opens, address) is False
    page.goto("/")
    assert page.evaluate(opens, address) is True


def test_it_reads_and_writes_only_in_its_folder(page, studio):
    secret = studio.folder.parent / "secret.yaml"
    secret.write_text("layer: auxiliary\nsays: the password\n")
    (studio.folder / "link.yaml").symlink_to(secret)
    studio.write("reaching.yaml", "layer: event\ngame: hearts\nwith: [../secret.yaml]\n")
    for name in ("../secret.yaml", secret, "link.yaml", "reaching.yaml"):
        page.goto(f"/editor?file={name}")
        expect(page.locator(".diagnostic")).to_contain_text("outside-folder")
        assert "the password" not in page.content()
    press(page, "New game")
    page.get_by_label("File name").fill("../escaped.yaml")
    press(page, "Write the file")
    expect(page.get_by_role("dialog")).to_contain_text("outside-folder")
    assert not (studio.folder.parent / "escaped.yaml").exists()


def test_a_file_that_changed_on_disk_is_not_overwritten(page, studio):
    studio.write("shared.yaml", "layer: auxiliary\n")
    page.goto("/editor?file=shared.yaml")
    type_at_the_end(page, "says: mine\n")
    studio.write("shared.yaml", "layer: auxiliary\nsays: theirs\n")
    page.keyboard.press("Control+s")
    expect(page.get_by_role("dialog")).to_contain_text("has changed on disk")
    press(page, "Write the file")
    page.wait_for_url("**shared-2.yaml")
    assert studio.read("shared.yaml").endswith("says: theirs\n")
    assert studio.read("shared-2.yaml").endswith("says: mine\n")


def test_an_authors_text_is_shown_as_text(page, studio):
    studio.write(
        "marked/main.yaml",
        f"title: '{MARKUP}'\nplayers: 1\ncomponents: {{zones: {{hand: {{visible: everyone, starts: cards}}}}}}\ncards: {{'{MARKUP}': }}\n"
        f"actions: {{show(card in hand): }}\nphases: {{turn: {{says: '{MARKUP}', log: '{MARKUP}', actions: [show]}}}}\n",
    )
    studio.write(
        "marked-day.yaml", f"layer: event\ngame: marked\ntitle: '{MARKUP}'\nrules: {{note: {{judge: '{MARKUP}'}}}}\n"
    )
    deal(page, "marked/main.yaml")
    for place in ("h1", ".card .name", "[data-move]", ".log"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    assert (page.locator("img").count(), page.evaluate("window.ran")) == (0, None)
    page.goto("/event?file=marked-day.yaml")
    expect(page.frame_locator("iframe").locator("h1")).to_contain_text(MARKUP)
    assert (page.locator("img").count(), page.evaluate("window.ran")) == (0, None)


def test_a_faulty_file_shows_its_error_and_the_studio_runs_on(page, studio):
    studio.write("broken.yaml", "layer: event\ngame: hearts\nban: [QS\n")
    studio.write(
        "failing.yaml",
        "layer: event\ngame: leduc-poker\nrules: {oops: {after: call, do: raises = 1 / (turns - turns)}}\n",
    )
    for route in ("/event?file=broken.yaml", "/table?game=broken.yaml", "/record?file=nothing.json"):
        page.goto(route)
        expect(page.locator(".diagnostic")).to_contain_text(re.compile("is not closed|cannot be read"))
    deal(page, "failing.yaml")
    press(page, "call")
    expect(page.locator(".diagnostic")).to_contain_text("This divides by zero.")
    press(page, "Undo")
    expect(page.locator(".diagnostic")).to_have_count(0)
    press(page, "raise")
    expect(page.locator(".log")).to_contain_text("seat 0: raise")
