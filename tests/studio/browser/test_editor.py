"""A designer works on rule files."""

import re

import pytest

import goldenrule
from studio_support import MARKUP, PHONE, deal, expect, from_menu, pick, press, type_at_the_end

SMALL = """\
layer: main
players: 2
components:
  attributes: {power: number}
  zones: {deck: {visible: nobody, starts: cards}}
  counters: {life: {per: player, starts: starting_life}}
cards:
  Jab: {power: 1}  # the weakest
actions: {pass: }
phases: {turn: {each: player, actions: [pass]}}
values:
  starting_life: 20"""


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def sees(page, text):
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()


def is_open(page, name):
    expect(page.get_by_label("File", exact=True)).to_have_value(name)
    expect(page.locator(".cm-content")).to_have_attribute("aria-label", re.compile(re.escape(name)))


def retype_the_end(page, old, new):
    type_at_the_end(page, "")
    for _ in old:
        page.keyboard.press("Backspace")
    page.keyboard.insert_text(new)


def name_it(page, name, answer="Write the file"):
    page.get_by_label("File name").fill(name)
    press(page, answer)


def call_it(page, title, answer="Make it"):
    """What is offered is selected, so typing replaces it."""
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    page.keyboard.type(title)
    press(page, answer)


def test_a_designers_whole_work_from_an_empty_folder(page, studio):
    page.goto("/editor")
    press(page, "New game")
    call_it(page, "Brawl")
    sees(page, "No problems.")

    tab(page, "Card grid")
    press(page, "Add a card")
    expect(page.get_by_label("name of card 5")).to_be_focused()
    page.keyboard.type("Big Hug")
    page.get_by_label("power of card 5").fill("0")
    page.get_by_label("copies of card 5").fill("200")
    page.get_by_label("text of card 5").fill("Gain 3 lfe, then draw a card.")
    expect(page.locator("tbody").last).to_contain_text("“lfe” is not a word of this game.")
    page.get_by_label("text of card 5").fill("Gain 3 life, then draw a card.")
    expect(page.locator("tbody").last).to_contain_text("Read as: Gain 3 life")
    press(page, "Play")
    expect(page.locator("[data-move]", has_text="play Big Hug").first).to_be_visible()
    assert "Big Hug" not in studio.read("brawl/main.yaml")

    page.goto("/editor?file=brawl/main.yaml")
    press(page, "New variant")
    call_it(page, "Long")
    is_open(page, "long.yaml")
    assert "Big Hug" in studio.read("brawl/main.yaml")
    type_at_the_end(page, "settings:\n  starting_life: 15")
    for kind, file in (
        ("Steps to fill in", "long-steps"),
        ("A whole game", "long-transcript"),
        ("Lock in the rules", "long"),
    ):
        press(page, "New test")
        press(page, kind)
        is_open(page, f"scenarios/{file}.yaml")
        sees(page, "1 passed, 0 failed")
        press(page, "Open its rules")
        is_open(page, "long.yaml")

    retype_the_end(page, "15", "16")
    tab(page, "Tests")
    press(page, "Run the tests")
    sees(page, "0 passed, 3 failed")
    press(page, "Save and accept all 2")
    sees(page, "2 passed, 1 failed")
    page.locator(".problem .place", has_text="This does not hold").click()
    expect(page.locator(".cm-activeLine")).to_contain_text("expect: ")

    page.goto("/editor?file=long.yaml")
    press(page, "Rename")
    call_it(page, "Longer", "Rename it")
    expect(page.get_by_role("dialog").last).to_contain_text("scenarios/longer-steps.yaml")
    page.keyboard.press("Control+s")
    page.wait_for_timeout(2500)  # the page looks at the disk every two seconds
    expect(page.locator(".state")).to_have_text("Saved")
    assert not (studio.folder / "long.yaml").exists()
    press(page, "Go on")
    is_open(page, "longer.yaml")
    tab(page, "Tests")
    press(page, "Run the tests")
    sees(page, "2 passed, 1 failed")
    sees(page, "Locked in")

    press(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("scenarios/longer-transcript.yaml")
    press(page, "Delete it")
    sees(page, "longer.yaml was deleted.")
    assert not [*studio.folder.glob("scenarios/long*")]
    press(page, "Bring it back: longer.yaml")
    expect(page.locator(".cm-content")).to_contain_text("layer: auxiliary")
    assert studio.read("longer.yaml").endswith("starting_life: 16")


def test_a_problem_shows_as_it_is_typed_and_leads_to_its_line(page, studio):
    padding = "# a comment\n" * 200
    studio.write("edited.yaml", f"layer: auxiliary\ngame: hearts\n{padding}")
    page.goto("/editor?file=edited.yaml&line=2")
    expect(page.locator(".cm-activeLine")).to_have_text("game: hearts")
    type_at_the_end(page, "rules:\n  dearer:\n    value: points\n    add: 1\n    if: card.rnak")
    page.keyboard.press("Control+Home")
    expect(page.locator(".diagnostic")).to_contain_text("Did you mean `rank`?")
    page.locator(".problem .place").click()
    expect(page.locator(".cm-activeLine")).to_contain_text("card.rnak")
    expect(page.locator(".cm-activeLine")).to_be_in_viewport()
    retype_the_end(page, "nak", "ank == 12\n")
    sees(page, "No problems.")
    assert "dearer" not in studio.read("edited.yaml")


def test_rules_and_cards_are_beside_the_text_and_lead_into_the_bundled_game(page, studio):
    studio.write("own.yaml", f"layer: auxiliary\ngame: soulless-kingdoms\nerrata: {{Dagger: {{text: '({MARKUP})'}}}}\n")
    page.goto("/editor?file=own.yaml&tab=Cards")
    page.get_by_label("Search the cards").fill("dagger")
    expect(page.locator(".printed-card").get_by_role("img", name=f"({MARKUP})")).to_be_visible()
    page.get_by_label("Search the cards").fill("viper")
    expect(page.locator(".printed-cards")).to_contain_text("Read as: [On Hit] The defender gets 1 poison counter")
    assert page.evaluate("window.ran") is None
    type_at_the_end(page, "nonsense: 1\n")
    sees(page, "Out of date: this is from before the mistake")
    tab(page, "Rules")
    pick(page, "Show", "Examples of card text")
    expect(page.locator(".index-heading")).to_have_text(["Examples of card text"])
    pick(page, "Show", "Settings")
    page.get_by_label("Search the rules").fill("starting hp")
    expect(page.locator(".index-entry")).to_have_count(1)
    page.locator(".index-entry", has_text="starting_hp: 50").click()
    expect(page.locator(".cm-activeLine")).to_contain_text("starting_hp")
    sees(page, "Bundled, so it can only be read")
    page.keyboard.type("zzz")
    expect(page.locator(".cm-content")).not_to_contain_text("zzz")


def test_a_copy_of_a_bundled_game_passes_its_own_tests(page, studio):
    page.goto("/editor")
    page.get_by_role("link", name="Leduc Poker").click()
    press(page, "Make my own copy")
    press(page, "Make it")
    is_open(page, "my-leduc-poker/main.yaml")
    press(page, "Rename")
    call_it(page, "Pirate's Bluff", "Rename it")
    is_open(page, "pirate-s-bluff/main.yaml")
    expect(page.locator(".cm-content")).to_contain_text("title: Pirate's Bluff")
    tab(page, "Tests")
    press(page, "Run the tests")
    sees(page, re.compile(r"[1-9]\d* passed, 0 failed"))


def test_a_sheet_is_edited_as_a_grid(page, studio):
    studio.write("sheeted/main.yaml", f"{SMALL}\nsheets: [cards.csv]\n")
    rows = "".join(f"Card {number};{number}\n" for number in range(50))
    studio.write("sheeted/cards.csv", f'name;power\n"Ant";1\n{rows}')
    page.goto("/editor?file=sheeted/main.yaml&view=grid")
    page.get_by_role("link", name="sheeted/cards.csv").click()
    page.get_by_label("Search these cards").fill("card 49")
    sees(page, "1 found")
    page.get_by_label("power of card 51").fill("lots")
    expect(page.locator(".row-notes .error")).to_contain_text("“lots”")
    press(page, "Remove card 51")
    press(page, "Put back Card 49")
    page.get_by_label("power of card 51").fill("7")
    page.keyboard.press("Control+s")
    sees(page, "Saved sheeted/cards.csv")
    assert studio.read("sheeted/cards.csv") == f'name;power\n"Ant";1\n{rows}'.replace("49;49", "49;7")


def test_results_go_out_of_date_and_accept_stores_only_what_was_shown(page, studio):
    studio.write("shown/main.yaml", SMALL)
    page.goto("/editor?file=shown/main.yaml&tab=Tests")
    press(page, "Lock it in")
    sees(page, "Locked in")
    press(page, "Run the tests")
    sees(page, "1 passed, 0 failed")
    retype_the_end(page, "20", "25")
    sees(page, "Out of date: the rules or tests have changed")
    expect(page.get_by_text("1 passed, 0 failed")).to_have_css("text-decoration-line", "line-through")
    press(page, "Run the tests")
    expect(page.locator(".changes del mark")).to_have_text("20")
    expect(page.locator(".changes ins mark")).to_have_text("25")
    expect(page.locator(".changes ins")).to_have_css("background-color", "rgb(228, 246, 233)")
    expect(page.locator(".workbench")).not_to_contain_text(re.compile("pytest|--update"))
    retype_the_end(page, "25", "99")
    expect(page.get_by_role("button", name="Save and accept")).to_be_disabled()
    retype_the_end(page, "99", "25")
    expect(page.locator(".cm-content")).to_contain_text("starting_life: 25")
    press(page, "Save and accept")
    sees(page, "1 passed, 0 failed")
    assert "is: 25" in studio.read("shown/scenarios/__snapshots__/shown/the-rules.txt")
    assert studio.read("shown/main.yaml").endswith("25")
    studio.write("shown/main.yaml", SMALL)
    sees(page, "Out of date: the rules or tests have changed")
    expect(page.locator(".cm-content")).to_contain_text("starting_life: 20")


def test_a_lock_tells_what_changed_in_the_rule_sheets_words(page, studio):
    studio.write("locked/main.yaml", SMALL)
    page.goto("/editor?file=locked/main.yaml&tab=Tests")
    press(page, "Lock it in")
    sees(page, "Locked in")
    retype_the_end(page, "20", "30")
    press(page, "Save")
    press(page, "See what changed")
    expect(page.locator(".changes.prose ins")).to_have_text("Settings · Starting life: 30.")
    press(page, "Lock it in again")
    expect(page.locator(".lock [role=status]")).to_have_text("Locked in")


@pytest.mark.parametrize(
    ("game", "zones", "meant"),
    [("haerts", "{}", "hearts"), ("hearts", "{trick: [QSS]}", "QS"), ("hearts", "{trik: [QS]}", "trick")],
)
def test_a_slip_in_a_scenario_is_a_problem(page, studio, game, zones, meant):
    scenario = f"{{given: {{zones: {zones}}}, steps: [{{expect: 'true'}}]}}"
    studio.write("slip.yaml", f"game: {game}\nscenarios: {{one: {scenario}}}\n")
    page.goto("/editor?file=slip.yaml")
    expect(page.locator(".problem")).to_contain_text(f"`{meant}`")


def test_a_position_is_saved_from_a_variant_and_from_a_record_with_decks(page, studio):
    studio.write("fresh/cruel-queen.yaml", "layer: auxiliary\ngame: hearts\n")
    deal(page, "fresh/cruel-queen.yaml")
    from_menu(page, "Save as a scenario")
    name_it(page, "fresh/scenarios/queen.yaml")
    sees(page, "Saved fresh/scenarios/queen.yaml")
    studio.write(
        "pile/main.yaml",
        SMALL.replace("{visible: nobody, starts: cards}", "{per: player, visible: nobody}")
        + "\ndecks: {sections: {deck: {zone: deck}}}\n",
    )
    state = goldenrule.load(studio.folder / "pile").start(decks=[{"Jab": 3}, {"Jab": 5}])
    studio.write("pile.json", state.record())
    page.goto("/record?file=pile.json")
    from_menu(page, "Save as a scenario")
    name_it(page, "pile/scenarios/start.yaml")
    sees(page, "start-seat-1.txt")
    assert "5 Jab" in studio.read("pile/scenarios/decks/start-seat-1.txt")
    for name in ("fresh/scenarios/queen.yaml", "pile/scenarios/start.yaml"):
        page.goto(f"/editor?file={name}&tab=Tests")
        sees(page, "1 passed, 0 failed")


def test_leaving_unsaved_text_asks_nothing_and_loses_nothing(page, studio):
    studio.write("left.yaml", "layer: auxiliary\ngame: hearts\n")
    studio.write("other.yaml", "layer: auxiliary\ngame: hearts\n")
    page.on("dialog", lambda dialog: pytest.fail(dialog.type))
    page.goto("/editor?file=left.yaml")
    type_at_the_end(page, "says: half done")
    sees(page, "Not saved")
    pick(page, "File", "other.yaml", search=True)
    is_open(page, "other.yaml")
    page.go_back()
    is_open(page, "left.yaml")
    page.reload()
    sees(page, "This is the text that you left")
    expect(page.locator(".cm-content")).to_contain_text("half done")
    page.get_by_role("link", name="All files").click()
    expect(page.locator(".line.grow", has_text="left.yaml")).to_contain_text("unsaved work")
    page.get_by_role("link", name="Left", exact=True).click()
    press(page, "Discard")
    press(page, "Discard it")
    expect(page.locator(".cm-content")).not_to_contain_text("half done")
    page.reload()
    expect(page.locator(".state")).to_have_text("Saved")


@pytest.mark.parametrize("view", ["text", "grid"])
@pytest.mark.parametrize("outage", ["offline", "restart"])
def test_what_is_typed_outlives_an_outage(page, studio, outage, view):
    name = f"{outage}-{view}/main.yaml"
    studio.write(name, SMALL)
    page.goto(f"/editor?file={name}&view={view}")
    sees(page, "No problems.")
    cell = page.get_by_label("power of card 1")
    cell.fill("4") if view == "grid" else type_at_the_end(page, "4")
    sees(page, "Not saved")
    page.context.set_offline(True) if outage == "offline" else studio.kill()
    sees(page, "No connection.")
    page.keyboard.type("77")
    page.context.set_offline(False) if outage == "offline" else studio.start()
    expect(page.get_by_text("No connection.")).to_be_hidden()
    tab(page, "Cards" if view == "grid" else "Rules")
    expect(page.locator(".printed-card" if view == "grid" else ".index-entry").first).to_contain_text("477")
    press(page, "Save")
    sees(page, f"Saved {name}")
    assert studio.read(name) == (SMALL.replace("power: 1", "power: 477") if view == "grid" else f"{SMALL}477")


@pytest.mark.parametrize(("answer", "mine"), [("Save mine as the copy", 1), ("Save mine here", 0)])
def test_a_file_that_changed_on_disk_keeps_both_versions(page, studio, answer, mine):
    names = f"shared{mine}.yaml", f"shared{mine}-2.yaml"
    studio.write(names[0], "layer: auxiliary\n")
    page.goto(f"/editor?file={names[0]}")
    type_at_the_end(page, "says: mine\n")
    sees(page, "Not saved")
    studio.write(names[0], "layer: auxiliary\nsays: theirs\n")
    page.keyboard.press("Control+s")
    expect(page.get_by_role("dialog")).to_contain_text("has changed on disk")
    press(page, answer)
    is_open(page, names[mine])
    expect(page.locator(".state")).to_have_text("Saved")
    assert studio.read(names[mine]).endswith("says: mine\n")
    assert studio.read(names[1 - mine]).endswith("says: theirs\n")


def test_the_save_key_works_wherever_the_focus_is(page, studio):
    studio.write("keyed/main.yaml", SMALL)
    page.goto("/editor?file=keyed/main.yaml&tab=Rules")
    for digit, place in enumerate((page.get_by_label("Search the rules"), page.locator(".state"))):
        type_at_the_end(page, str(digit))
        sees(page, "Not saved")
        place.click()
        page.keyboard.press("Control+s")
        expect(page.locator(".state")).to_have_text("Saved")
    assert studio.read("keyed/main.yaml") == f"{SMALL}01"


def test_a_part_is_renamed_within_its_folder(page, studio):
    studio.write("parted/main.yaml", f"{SMALL}\nsheets: [cards.csv]\n")
    studio.write("parted/cards.csv", "name,power\nAnt,1\n")
    page.goto("/editor?file=parted/cards.csv")
    press(page, "Rename")
    name_it(page, "ants", "Rename it")
    press(page, "Go on")
    is_open(page, "parted/ants.csv")


def test_it_fits_a_phone(page, studio):
    studio.write("phone/main.yaml", SMALL)
    page.set_viewport_size(PHONE)
    page.goto("/editor?file=phone/main.yaml&view=grid&tab=Cards")
    expect(page.locator(".printed-card")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.get_by_label("power of card 1").fill("4")
    sees(page, "Not saved")
    page.reload()
    sees(page, "This is the text that you left")
    assert page.locator(".state").bounding_box()["height"] < 30
    page.goto("/editor")
    expect(page.locator(".bundled .q-btn").last).to_be_visible()
    places = page.locator(".bundled .q-btn").evaluate_all("all => all.map((each) => each.offsetLeft)")
    assert len(set(places)) == 2


def test_a_rule_that_is_pressed_as_the_list_is_renewed_is_clicked(page, studio):
    text = "layer: auxiliary\ngame: hearts\nrules:\n  zebra: Hearts may be led at any time.\n"
    studio.write("renewed.yaml", text)
    page.goto("/editor?file=renewed.yaml&tab=Rules")
    page.get_by_label("Search the rules").fill("zebra")
    expect(page.locator(".index-entry")).to_have_count(1)
    page.locator(".index-entry").hover()
    page.mouse.down()
    studio.write("renewed.yaml", text + "  zebra-too: The queen of spades is worth 20 points.\n")
    expect(page.locator(".index-entry", has_text="zebra-too")).to_be_visible()
    page.mouse.up()
    expect(page.locator(".cm-activeLine")).to_contain_text("zebra: Hearts")
