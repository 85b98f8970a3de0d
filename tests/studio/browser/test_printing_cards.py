"""A designer takes their cards away from the editor."""

import io
import json
import zipfile
from pathlib import Path

from paper_support import MM, POOL, picture, placed, reader, words
from studio_support import downloaded, expect, pick, press

GAME = "title: Meadow\nsheets: [cards.csv]\ncomponents: {attributes: {cost: number}}\n"


def open_cards(page, studio, folder, sheet=POOL):
    studio.write(f"{folder}/main.yaml", GAME)
    studio.write(f"{folder}/cards.csv", sheet)
    page.goto(f"/editor?file={folder}/main.yaml&tab=Cards")
    expect(page.locator(".printed-card")).to_have_count(3)


def take(page, name):
    return downloaded(page, page.get_by_role("button", name=name, exact=True))


def test_a_pdf_and_then_only_what_changed(page, studio):
    open_cards(page, studio, "twice")
    press(page, "Print or export")
    pick(page, "Paper", "Letter")
    page.get_by_text("Backs, to print on both sides").click()
    name, first = take(page, "PDF")
    pages = reader(first).pages
    assert (name, [len(placed(each)) for each in pages]) == ("meadow-cards.pdf", [9, 9, 2, 2])
    assert round(float(pages[0].mediabox.width) / MM) == 216
    open_cards(page, studio, "twice", POOL.replace("Draw a card", "Draw two cards"))
    press(page, "Print or export")
    upload = {"name": name, "mimeType": "application/pdf", "buffer": first}
    page.get_by_role("dialog").locator("input[type=file]").set_input_files(upload)
    expect(page.get_by_role("dialog")).to_contain_text("Take out: 2 × Ant (old)")
    second = words(take(page, "PDF")[1])
    assert (second.count("Draw two cards."), "Cat" in second) == (2, False)
    press(page, f"Remove {name}")
    expect(page.get_by_role("dialog")).not_to_contain_text(name)  # the buttons move up as it goes
    assert "Cat" in words(take(page, "PDF")[1])


def test_pictures_of_a_search_and_a_tabletop_deck_of_a_list(page, studio):
    studio.write("swarm.txt", "3 Bee\n1 Ant\n")
    open_cards(page, studio, "export")
    page.get_by_label("Search the cards").fill("quick")
    expect(page.locator(".printed-card")).to_have_count(1)
    press(page, "Print or export")
    assert zipfile.ZipFile(io.BytesIO(take(page, "Pictures")[1])).namelist() == ["cat.png", "back.png", "copies.csv"]
    page.get_by_text("Only the 1 card that your search found").click()
    page.get_by_label("Only these decks").click()
    page.get_by_role("option", name="swarm").click()
    page.get_by_role("heading", name="Print the cards").click()
    (deck,) = json.loads(take(page, "Tabletop Simulator")[1])["ObjectStates"]
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == ["Ant", "Bee", "Bee", "Bee"]
    sheet = Path(deck["CustomDeck"]["1"]["FaceURL"].removeprefix("file://"))
    assert (sheet.is_file(), sheet.parent) == (True, studio.folder.resolve() / "tabletop-sheets")


def test_art_is_shown_and_a_missing_picture_is_told_of(page, studio):
    picture(studio.folder / "art/ant.png")
    open_cards(page, studio, "art", POOL.replace("Ant,1,2,", "Ant,1,2,ant.png").replace("Bee,2,1,", "Bee,2,1,bee.png"))
    expect(page.locator(".printed-card image")).to_have_count(1)
    expect(page.locator(".printed-cards")).to_contain_text("There is no picture called “bee.png”")
    press(page, "Print or export")
    press(page, "PDF")
    expect(page.get_by_role("dialog")).to_contain_text("Line 3: There is no picture called “bee.png”")
    assert "Bee" in words(take(page, "Go on anyway")[1])
    expect(page.get_by_role("dialog")).to_contain_text("The PDF has 11 cards.")
    picture(studio.folder / "art/bee.png")
    expect(page.locator(".printed-card image")).to_have_count(2)
