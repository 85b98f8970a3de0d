"""An organiser writes an event's rules."""

import re

import goldenrule
from studio_support import PHONE, downloaded, expect, pick, press, printed, unfold
from support import run

NOTATION = re.compile(r"error\[|\^\^|[{}`]|--\w|\.yaml")


def opened(page, studio, name, text="", game="soulless-kingdoms"):
    studio.write(f"{name}.yaml", f"layer: event\ngame: {game}\n{text}")
    page.goto(f"/event?file={name}.yaml")
    saved(page)


def saved(page, words=None):
    """With `words`, it waits for them to be on the sheet."""
    if words:
        expect(sheet(page)).to_contain_text(words)
    expect(page.locator(".status")).to_contain_text("Saved")
    expect(page.locator("iframe.printed.stale")).to_have_count(0)


def sheet(page):
    return page.frame_locator("iframe.printed").locator("main")


def box(page, label):
    return page.get_by_label(label, exact=True).last


def in_row(page, text, button):
    page.locator(".row-of-form", has_text=text).get_by_role("button", name=button).last.click()


def test_an_event_is_made_by_its_title_with_the_file_out_of_sight(page, studio):
    page.goto("/event")
    box(page, "Title").fill("Friday 9/1")
    pick(page, "Game", "Soulless Kingdoms")
    press(page, "Start")
    saved(page, "Friday 9/1: Soulless Kingdoms")
    box(page, "From").fill("2027-01-09")
    box(page, "From, time").fill("10:00")
    box(page, "From").fill("2027-09-01")
    unfold(page, "Settings", "Limits on copies", "Errata and new cards", "Rules to switch off", "When time is called")
    box(page, "Starting hp").fill("30")
    box(page, "Ban a card").click()
    expect(page.get_by_role("option").first).to_be_visible()
    cards = page.get_by_role("option").all_inner_texts()
    assert len(cards) > 10 and cards == sorted(cards, key=str.casefold)
    pick(page, "Ban a card", "Rockfall", search=True)
    pick(page, "Limit a card", "Shatter", search=True)
    pick(page, "Change a card", "Iron Sword", search=True)
    box(page, "Text of Iron Sword").fill("[On Hit] Draw 1 card.")
    pick(page, "Switch off a rule", "goes first cannot attack", search=True)
    pick(page, "Then the winner, in order", "Highest hp")
    saved(page, "the highest hp wins; if that ties, the game is a draw")
    for words in ("from 2027-09-01 10:00", "Was: 50", "Rockfall", "[On Hit] Draw 1 card.", "Does not apply"):
        expect(sheet(page)).to_contain_text(words)
    assert not NOTATION.search(page.locator("body").inner_text())
    game = goldenrule.load(studio.folder / "friday-9-1.yaml")
    assert game.start().view(None)["counters"]["hp[0]"] == 30
    problems = game.check_deck({"Rockfall": 1, "Shatter": 2}).problems
    assert {(each.card, each.reason.rule) for each in problems} >= {("Rockfall", "ban"), ("Shatter", "limit")}
    page.goto("/")
    page.get_by_role("link", name="Friday 9/1").click()
    expect(box(page, "From, time")).to_have_value("10:00")


def test_anything_is_given_a_stage_or_a_date_and_previewed_for_it(page, studio):
    text = "stages: [swiss, final]\nban: [Foil, {name: Shatter, applies: {from: 9 Jan 2027}}]\ndisable: [no-first-turn-attack]\n"
    opened(page, studio, "scoped", text)
    expect(page.locator(".row-of-form", has_text="Shatter")).to_contain_text("Only from 9 Jan 2027")
    for row in ("Foil", "first cannot attack"):
        in_row(page, row, "Always")
        expect(page.locator(".row-of-form", has_text=row)).to_contain_text("When it holds")
        pick(page, "Only in these stages", "Final")
    saved(page, re.compile(r"final stage:\s+Foil.*final stage:\s+Does not apply", re.S))
    page.locator(".beside").get_by_label("Stage").click()
    page.get_by_role("option", name="Swiss").click()
    box(page, "Date").fill("2027-01-08")
    saved(page, "Nothing differs")
    box(page, "Date").fill("2027-01-09")
    saved(page, "Shatter")
    name, content = downloaded(page, page.get_by_role("button", name="Download"))
    assert name == "scoped-soulless-kingdoms-what-is-different-today-at-2027-01.html"
    assert b"in the swiss stage" in content and b"Shatter" in content and b"Foil" not in content


def test_what_is_handed_out_is_what_is_on_screen_or_nothing(page, studio):
    opened(page, studio, "prompt", "settings: {starting_hp: 30}\n")
    box(page, "Starting hp").fill("41")
    assert b"41. The HP" in downloaded(page, page.get_by_role("button", name="Download"))[1]
    box(page, "Starting hp").fill("42")
    (paper,) = printed(page, page.get_by_role("button", name="Print"))
    assert "Prompt: Soulless Kingdoms" in paper and "42. The HP" in paper
    box(page, "From").fill("2027-01-09")
    saved(page, "2027-01-09")
    box(page, "Until").fill("2026-01-09")
    press(page, "Download")
    for words in ("Mend them first.", "This ends before it starts.", "This sheet is out of date"):
        expect(page.get_by_text(words)).to_be_visible()
    assert "2026" not in studio.read("prompt.yaml")
    page.get_by_role("link", name="Print").click()
    expect(page.get_by_text("are not in force")).to_be_visible()


def test_each_mistake_is_at_its_field_in_the_forms_words(page, studio):
    written = "settings: {starting_hp: lots}\npoints: {cards: {Foil: 1}}\ntournament: {swiss: {pairing: swiss, best_of: 99}}\n"
    studio.write("slips.yaml", f"layer: event\ngame: soulless-kingdoms\n{written}")
    page.goto("/event?file=slips.yaml")
    for label, words, mended in (
        ("Starting hp", "Type a whole number", "30"),
        ("Points that a deck may spend", "Fill this in too", "7"),
        ("Best of", "“Best of” is from 1 to 25 here. Change the number, or leave it empty.", "3"),
    ):
        expect(page.locator(".asked", has=box(page, label))).to_contain_text(words)
        box(page, label).fill(mended)
    saved(page, "Best of 3")


def test_a_date_that_could_be_read_two_ways_is_asked_about_at_its_field(page, studio):
    studio.write("vague.yaml", "layer: event\ngame: hearts\napplies: {from: 09/01/2027}\n")
    page.goto("/event?file=vague.yaml")
    expect(page.locator(".asked", has=box(page, "From"))).to_contain_text("could start with the day or with the month")
    box(page, "From").fill("2027-01-09")
    saved(page, "from 2027-01-09")


def test_a_sentence_is_helped_along_mended_named_and_tried(page, studio):
    page.set_viewport_size(PHONE)
    opened(page, studio, "worded")
    rule = box(page, "Rule")
    rule.click()
    expect(page.get_by_role("button", name="Each player starts with 30 HP.")).to_be_visible()
    rule.fill("At the start of each turn the ")
    press(page, "player")
    expect(rule).to_have_value("At the start of each turn the player ")
    rule.fill("At the start of each turn the player looses 7 HP")
    mistake = page.locator(".sentence-box .diagnostic")
    expect(mistake).to_contain_text("“looses” is not a word of this game.")
    expect(mistake).to_be_in_viewport()
    expect(page.locator(".q-field--error")).to_have_count(1)
    assert not NOTATION.search(page.locator("body").inner_text())
    mistake.get_by_role("button", name="player loses 7 HP").click()
    expect(page.locator(".understood").first).to_contain_text("the player whose turn it is")
    in_row(page, "Read as", "More")
    box(page, "Its name on the sheet").fill("Cold snap")
    saved(page, re.compile(r"Cold snap\s+At the start of each turn the player loses 7 HP"))
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    press(page, "Try it")
    page.wait_for_url("**/table/*")
    expect(page.locator("h1")).to_contain_text("Worded")


def test_a_sentence_that_no_game_could_enforce_is_left_to_the_judges(page, studio):
    opened(page, studio, "tidy", game="hearts")
    box(page, "Rule").fill("No food on the tables.")
    press(page, "Leave it to the judges to enforce")
    saved(page, re.compile("For judges.*No food on the tables", re.S))


def test_changing_the_game_takes_its_settings_along_and_can_be_undone(page, studio):
    opened(page, studio, "moved", "settings: {starting_hp: 30}\nban: [Foil]\n")
    pick(page, "Game", "Hearts")
    saved(page, "Moved: Hearts")
    expect(page.get_by_text("were taken out")).to_be_visible()
    press(page, "Undo")
    saved(page, "Foil")
    expect(box(page, "Starting hp")).to_have_value("30")


def test_a_limit_above_the_games_own_holds_for_decks_too(page, studio):
    opened(page, studio, "roomy", "limit: {Foil: 1}\n")
    box(page, "Most copies of Foil").fill("4")
    saved(page, "Foil: at most 4")
    game = goldenrule.load(studio.folder / "roomy.yaml")
    refused = {
        copies: [each.card for each in game.check_deck({"Foil": copies}).problems if each.card] for copies in (4, 5)
    }
    assert refused == {4: [], 5: ["Foil"]}


def test_the_form_keeps_what_it_does_not_know_and_follows_the_disk(page, studio):
    written = "title: Old  # for the poster\nrules:\n  cruel:  # why not\n    value: points\n    add: 1\n"
    opened(page, studio, "kept", written, "hearts")
    box(page, "Title").fill("New")
    saved(page, "New: Hearts")
    assert studio.read("kept.yaml").endswith(written.replace("Old", "New"))
    studio.write("kept.yaml", "layer: event\ngame: hearts\ntitle: Theirs\n")
    expect(box(page, "Title")).to_have_value("Theirs")
    box(page, "Rule").fill("The queen of spades is")
    expect(page.locator(".status")).to_contain_text("1 mistake")
    studio.write("kept.yaml", "layer: event\ngame: hearts\ntitle: Theirs again\n")
    box(page, "Rule").fill("The queen of spades is worth 20 points.")
    press(page, "Keep what is here")
    saved(page, "worth 20 points")
    assert "worth 20" in studio.read("kept.yaml")


def test_it_is_locked_in_as_a_test_that_the_command_runs(page, studio):
    opened(page, studio, "fixed", "rules: [The queen of spades is worth 20 points.]\n", "hearts")
    press(page, "Lock it in")
    expect(page.get_by_text("Locked in", exact=True)).to_be_visible()
    assert "1 passed, 0 failed" in run("test", studio.folder / "scenarios/fixed.yaml").output
    box(page, "Rule").fill("The queen of spades is worth 25 points.")
    expect(page.get_by_text("Changed since it was locked in")).to_be_visible()


def test_a_pool_is_imported_and_a_published_list_bans_from_it(page, studio):
    def hand_in(place, name, text):
        place.locator("input[type=file]").first.set_input_files(
            {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
        )

    page.goto("/event")
    press(page, "Import its cards")
    box(page, "The game's title").fill("Fist Fight")
    hand_in(page.get_by_role("dialog"), "cards.csv", 'Name,Cost\n"Jab,1\n')
    expect(page.get_by_role("dialog")).to_contain_text("is not closed")
    hand_in(page.get_by_role("dialog"), "cards.csv", "Name,Cost\nJab,1\nHook,2\nKick,3\n")
    expect(page.get_by_text("Fist Fight is ready, with 3 cards.")).to_be_visible()
    box(page, "Title").fill("Brawl")
    press(page, "Start")
    box(page, "Rule").fill("A deck must contain at least 2 cards.")
    hand_in(page.locator(".section", has_text="Banned cards"), "Spring bans.txt", "Hook\nElbow\n")
    expect(page.locator(".row-of-form", has_text="spring bans")).to_contain_text("Elbow")
    in_row(page, "spring bans", "More")
    page.get_by_role("checkbox", name="Pass over cards").click()
    saved(page, "Hook")
    report = goldenrule.load(studio.folder / "brawl.yaml").check_deck({"Hook": 1})
    assert len(report.problems) == 2
    assert (studio.folder / "fist-fight").is_dir() and not (studio.folder / "fist-fight-2").exists()


def test_an_old_address_starts_an_event(page, studio):
    page.goto("/event?file=old.yaml&game=hearts")
    saved(page, "Old: Hearts")


def test_nothing_typed_is_lost_to_a_dropped_connection_or_a_restart(page, studio):
    opened(page, studio, "sturdy", game="hearts")
    box(page, "Rule").fill("The queen of spades is")
    expect(page.locator(".status")).to_contain_text("1 mistake")
    page.reload()
    expect(box(page, "Rule")).to_have_value("The queen of spades is")
    page.context.set_offline(True)
    expect(page.get_by_text("No connection.")).to_be_visible()
    box(page, "Rule").fill("The queen of spades is worth 21 points.")
    page.context.set_offline(False)
    saved(page, "worth 21 points")
    studio.kill()
    expect(page.get_by_text("No connection.")).to_be_visible()
    box(page, "Title").fill("Typed in the dark")
    studio.start()
    saved(page, "Typed in the dark")
    assert "Typed in the dark" in studio.read("sturdy.yaml") and "worth 21" in studio.read("sturdy.yaml")
    press(page, "Undo")
    saved(page, "Sturdy: Hearts")
    page.reload()
    saved(page, "Sturdy: Hearts")
