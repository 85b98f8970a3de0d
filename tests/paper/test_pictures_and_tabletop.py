"""PNG files, and the deck for Tabletop Simulator."""

import json
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from paper_support import is_near, picture, pool
from support import run


def test_each_card_has_a_picture_at_300_dots_to_the_inch():
    picture("g/a.png", "lime")
    run("cards", pool("name,art,copies\nA/B,a.png,2\nA?B,,1\nBack,,1\n"), "-o", "out/c.png")
    rows = Path("out/c-copies.csv").read_text("utf-8-sig").splitlines()
    assert rows == ["file,name,copies", "c-a-b.png,A/B,2", "c-a-b-2.png,A?B,1", "c-back-2.png,Back,1"]
    images = {path.name: Image.open(path).convert("RGB") for path in Path("out").glob("*.png")}
    assert (len(images), {each.size for each in images.values()}) == (4, {(744, 1039)})
    assert [name for name, each in images.items() if is_near(each.getpixel((372, 400)), (0, 255, 0))] == ["c-a-b.png"]


def test_a_zip_holds_the_same_files():
    run("cards", pool("name\nAnt\n"), "-o", "c.zip")
    assert zipfile.ZipFile("c.zip").namelist() == ["c-ant.png", "c-back.png", "c-copies.csv"]


def test_art_is_never_overwritten():
    picture("g/art-ant.png")
    before = Path("g/art-ant.png").read_bytes()
    assert "would be overwritten" in run("cards", pool("name,art\nAnt,art-ant.png\n"), "-o", "g/art.png").stderr
    assert Path("g/art-ant.png").read_bytes() == before


def saved_object(*options):
    run("cards", "g", *options, "-o", "my decks/deck.json")
    (found,) = json.loads(Path("my decks/deck.json").read_text())["ObjectStates"]
    return found


def opened(address):
    assert address.startswith("file:///")
    return Image.open(Path("/") / address.removeprefix("file:///"))


def middle_of(place, sheet, image):
    """As the game cuts a sheet: row by row, from the top left."""
    row, column = divmod(place, sheet["NumWidth"])
    across, down = (column + 0.5) / sheet["NumWidth"], (row + 0.5) / sheet["NumHeight"]
    return image.getpixel((across * image.width, down * image.height))


@pytest.mark.slow
def test_every_id_leads_to_its_own_card_and_the_last_place_to_the_back():
    colours = {f"Card {n}": (n % 5 * 60, n // 5 % 5 * 60, n // 25 * 100) for n in range(71)}
    for name, colour in {**colours, "back": (255, 0, 255)}.items():
        picture(f"g/{name}.png", colour)
    rows = "".join(f"{name},{name}.png,{1 + (name == 'Card 1')}\n" for name in colours)
    pool(f"name,art,copies\n{rows}", "layout: {back: back.png}")
    deck = saved_object()
    assert (deck["Name"], deck["DeckIDs"]) == ("DeckCustom", [100, 101, *range(101, 169), 200, 201])
    assert [card["CardID"] for card in deck["ContainedObjects"]] == deck["DeckIDs"]
    sheets = deck["CustomDeck"]
    images = {number: opened(sheet["FaceURL"]) for number, sheet in sheets.items()}
    assert [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in sheets.values()] == [(10, 7), (2, 2)]
    for card in deck["ContainedObjects"]:
        number, place = str(card["CardID"] // 100), card["CardID"] % 100
        assert card["CustomDeck"] == {number: sheets[number]}
        assert is_near(middle_of(place, sheets[number], images[number]), colours[card["Nickname"]])
    for number, sheet in sheets.items():
        assert (images[number].mode, max(images[number].size) <= 4096) == ("RGB", True)
        assert is_near(middle_of(sheet["NumWidth"] * sheet["NumHeight"] - 1, sheet, images[number]), (255, 0, 255))
        assert is_near(opened(sheet["BackURL"]).getpixel((372, 500)), (255, 0, 255))


@pytest.mark.slow
def test_one_card_is_no_deck_and_a_changed_sheet_has_a_new_address():
    pool("name,text\nAnt,[b]Draw[-] [Quick]\n")
    card = saved_object("--sheets-at", "https://example.org/cards/")
    assert (card["Name"], card["CardID"], card["Description"]) == ("Card", 100, "(b)Draw(-) [Quick]")
    folder, _, name = card["CustomDeck"]["1"]["FaceURL"].rpartition("/")
    assert (folder, Path("my decks", name).is_file()) == ("https://example.org/cards", True)
    pool("name,text\nAnt,Pass.\n")
    assert not saved_object()["CustomDeck"]["1"]["FaceURL"].endswith(name)
