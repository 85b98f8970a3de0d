"""Deck lists are checked, and every verdict is for the lists and the rules that are on screen."""

import csv
import io

import openpyxl
import pytest

from goldenrule.dsl.reading.file_set import BUNDLED
from studio_support import MARKUP, expect, pick, press, unfold

LEGAL = (BUNDLED / "soulless-kingdoms/decks/vanguard.txt").read_text()
EVENT = "layer: event\ngame: soulless-kingdoms\ntitle: {}\n"
CUP = (
    EVENT.format("Winter Cup")
    + """
stages: [swiss, final]
applies: {from: 2027-01-09 10:00, until: 2027-01-10}
ban: [{name: Iron Sword, applies: {stage: final}}]
rules:
  cold-snap: {text: Hit damage is capped at 8., applies: {stage: final}}
"""
)


@pytest.fixture(autouse=True)
def events_and_no_lists(studio):
    (studio.folder / ".deck-lists.json").unlink(missing_ok=True)
    studio.write("open.yaml", EVENT.format("Open Day"))
    studio.write("cup.yaml", CUP)


def paste(page, text, player=""):
    page.get_by_label("Whose list is it?").fill(player)
    page.get_by_label("Paste a list").fill(text)
    press(page, "Check")
    expect(page.get_by_label("Paste a list")).to_have_value("")


def drop(place, name, *texts):
    files = [{"name": name, "mimeType": "text/plain", "buffer": t.encode() if isinstance(t, str) else t} for t in texts]
    place.locator("input[type=file]").first.set_input_files(files)


def see(page, *texts):
    for words in texts:
        expect(page.get_by_text(words).first).to_be_visible()


def spreadsheet(page):
    with page.expect_download() as download:
        press(page, "Download as a spreadsheet")
    text = download.value.path().read_text("utf-8-sig")
    return download.value.suggested_filename, list(csv.DictReader(io.StringIO(text)))


def test_pasted_dropped_and_folder_lists_are_checked(page, studio):
    studio.write("lists/cal.txt", LEGAL)
    page.goto("/decks?game=soulless-kingdoms")
    paste(page, "4 Iron Sword", MARKUP)
    drop(page, "a.txt", "3 Iron Swrod".encode("utf-16"))
    pick(page, "Or a file of the folder", "lists/cal.txt")
    see(page, "1 of 3 decks legal", "It has 4, against 3.", "Did you mean “Iron Sword”?")
    studio.write("lists/cal.txt", "1 Iron Sword")
    see(page, "0 of 3 decks legal")
    paste(page, LEGAL, "Dev")
    see(page, f"To look at: {MARKUP}, a, cal.")
    assert page.evaluate("window.ran") is None


def test_it_opens_on_no_event_and_verdicts_follow_the_one_that_is_chosen(page, studio):
    page.goto("/decks")
    paste(page, LEGAL, "Ana")
    see(page, "Choose the game or event", "Not checked")
    pick(page, "Game or event", "Open Day")
    see(page, "Legal, 50 cards", "Open Day (Soulless Kingdoms)", "Any date")
    link = page.get_by_role("link", name="Register players and their decks for Open Day")
    expect(link).to_have_attribute("href", "/event/players?file=open.yaml")
    pick(page, "Game or event", "Winter Cup")
    see(page, "Not legal, 50 cards", "Only in the final stage.", "All stages · from 2027-01-09 10:00")
    assert [row["Verdict"] for row in spreadsheet(page)[1]] == ["Not legal, 50 cards"]
    pick(page, "Stage", "Swiss")
    see(page, "1 of 1 deck legal")
    page.reload()
    see(page, "1 of 1 deck legal", "Swiss stage")
    studio.write("cup.yaml", CUP.replace("Sword, applies: {stage: final}", "Sword"))
    see(page, "0 of 1 deck legal")
    studio.write("cup.yaml", CUP.replace("Iron Sword", "Iron Swrod").replace("d, applies: {stage: final}", "d"))
    see(page, "Mend it in Winter Cup", "Not checked")
    expect(page.get_by_role("button", name="Print")).to_be_disabled()
    studio.write("cup.yaml", CUP)
    see(page, "1 of 1 deck legal")


def test_the_spreadsheet_and_the_printed_page_name_the_event_stage_and_date(page):
    page.goto("/decks?game=cup.yaml&stage=final&round=4&at=2027-01-09")
    paste(page, LEGAL, "=Ana")
    see(page, "0 of 1 deck legal")
    name, (row,) = spreadsheet(page)
    assert all(part in name for part in ("winter-cup", "final", "round-4", "2027-01-09"))
    assert (row["Player"], row["Whose rule"]) == ("'=Ana", "Winter Cup")
    caption = ["Winter Cup (Soulless Kingdoms)", "Final stage, round 4", "2027-01-09 10:00"]
    assert [row["Event"], row["Stage"], row["Date"]] == caption
    press(page, "Print")
    for words in (" · ".join(caption), "=Ana", "Iron Sword: It is banned."):
        expect(page.frame_locator("#printing").locator("main")).to_contain_text(words)
    page.get_by_label("Date").fill("2027-02-01")
    see(page, "This event is held only from 2027-01-09 10:00, until 2027-01-10.", "Not checked")


def test_a_corrected_file_counts_once_and_namesakes_can_both_be_kept(page):
    page.goto("/decks?game=open.yaml")
    drop(page, "deck.txt", LEGAL + "\n4 Rockfall")
    see(page, "0 of 1 deck legal")
    drop(page, "deck.txt", LEGAL)
    see(page, "1 of 1 deck legal", "Replaced the list of deck")
    press(page, "Keep both")
    see(page, "1 of 2 decks legal", "the new one under deck (2)")
    page.locator(".deck").first.get_by_label("Remove this list").click()
    see(page, "1 of 1 deck legal")
    press(page, "Undo")
    see(page, "1 of 2 decks legal")
    press(page, "Remove all")
    see(page, "Add a list, and its verdict appears here.")
    drop(page, "deck.txt", LEGAL, LEGAL + "\n")
    see(page, "2 of 2 decks legal")


def test_a_list_is_read_corrected_and_replaced_in_its_row(page):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for cells in (["Count", "Name"], [3, "Iron Swrod"]):
        book.active.append(cells)
    book.save(saved)
    page.goto("/decks?game=open.yaml")
    drop(page, "Bea.xlsx", saved.getvalue())
    see(page, "Unreadable")
    unfold(page, "Read or correct the list")
    text = page.get_by_label("The list", exact=True)
    expect(text).to_have_value("Count\tName\n3\tIron Swrod")
    text.press("Control+End")
    for _ in "rod":
        text.press("Backspace")
    text.press_sequentially("ord")
    see(page, "Not legal, 3 cards", "Bea.xlsx, corrected here")
    drop(page.locator(".deck"), "second try.txt", LEGAL)
    see(page, "1 of 1 deck legal")
    expect(text).to_have_value(LEGAL)
    expect(page.get_by_label("Player", exact=True)).to_have_value("Bea")


def test_lists_and_typing_survive_a_restart(page, studio):
    page.goto("/decks?game=open.yaml")
    paste(page, LEGAL, "Ana")
    see(page, "1 of 1 deck legal")
    unfold(page, "Read or correct the list")
    page.get_by_label("Paste a list").fill("3 Shatter")
    studio.kill()
    page.get_by_label("The list", exact=True).fill("2 Rockfall")
    studio.start()
    see(page, "Not legal, 2 cards")
    page.reload()
    see(page, "Not legal, 2 cards")
    expect(page.get_by_label("Paste a list")).to_have_value("3 Shatter")


@pytest.mark.parametrize("route", ["/table", "/lab"])
def test_the_table_and_the_lab_take_a_stage_and_say_plainly_what_is_left_out(page, route):
    page.goto(f"{route}?game=cup.yaml")
    see(page, "Winter Cup", "Left out “cold snap”, which depends on the stage.")
    expect(page.locator(".panel").first).not_to_contain_text(".yaml")
    page.goto(f"{route}?game=cup.yaml&stage=final&round=3&at=2027-01-10")
    expect(page.locator(".q-field", has_text="Players")).to_contain_text("2")
    expect(page.locator(".q-field", has_text="Stage")).to_contain_text("Final")
    expect(page.get_by_label("Round")).to_have_value("3")
    expect(page.get_by_text("Left out")).to_have_count(0)


def test_a_game_with_one_shared_deck_finds_no_list_legal(page):
    page.goto("/decks?game=hearts")
    expect(page.get_by_text("Players bring no decks to Hearts.")).to_be_visible()
    paste(page, "99 QS")
    expect(page.get_by_text("Legal, 99")).to_have_count(0)


def test_a_button_that_is_pressed_as_the_summary_changes_is_clicked(page, studio):
    page.goto("/decks?game=open.yaml")
    paste(page, LEGAL)
    see(page, "1 of 1 deck legal")
    page.get_by_role("button", name="Remove all").hover()
    page.mouse.down()
    studio.write("open.yaml", EVENT.format("Open Day") + "ban: [Iron Sword]\n")
    see(page, "0 of 1 deck legal")
    page.mouse.up()
    see(page, "Add a list, and its verdict appears here.")
