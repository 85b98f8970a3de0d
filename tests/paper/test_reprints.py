"""A second print holds only what the first lacks."""

from pathlib import Path

import pytest
from pypdf import PdfWriter

from paper_support import POOL, picture, placed, pool, reader, words
from support import run


def again(since="first.pdf", output="second.pdf"):
    return run("cards", "g", "--changed-since", since, "-o", output)


def test_new_changed_and_surplus_cards_are_told_apart():
    run("cards", pool(POOL + "Dog,4,1,,\nElk,5,1,,\nFox,6,1,,\n"), "-o", "first.pdf")
    pool(POOL.replace("Draw a card", "Draw two cards").replace("3,8", "3,5") + "Dog,4,3,,\nFox,6,1,,\nGnu,7,1,,\n")
    assert again().stdout.splitlines() == [
        "New: 1 × Gnu",
        "Changed: 2 × Ant",
        "More copies: 2 × Dog",
        "Take out: 2 × Ant (old); 3 × Cat; 1 × Elk",
    ]
    printed = {name: words("second.pdf").count(name) for name in ("Ant", "Bee", "Cat", "Dog", "Elk", "Fox", "Gnu")}
    assert printed == {"Ant": 2, "Bee": 0, "Cat": 0, "Dog": 2, "Elk": 0, "Fox": 0, "Gnu": 1}


def test_a_third_print_follows_the_second():
    run("cards", pool(), "--size", "tarot", "-o", "first.pdf")
    pool(POOL.replace("Bee,2", "Bee,9"))
    again()
    assert [each[2:] for each in placed(reader("second.pdf").pages[0])] == [(70, 120)]
    assert (again("second.pdf", "third.pdf").stdout, Path("third.pdf").exists()) == ("No card has changed.\n", False)
    pool()
    assert again("second.pdf", "third.pdf").stdout.startswith("Changed: 1 × Bee\n")


def test_a_picture_counts_by_what_it_shows():
    picture("g/a.png")
    run("cards", pool(POOL.replace("Bee,2,1,", "Bee,2,1,a.png")), "-o", "first.pdf")
    Path("g/a.png").rename("g/b.png")
    pool(POOL.replace("Bee,2,1,", "Bee,2,1,b.png"))
    assert again().stdout == "No card has changed.\n"
    picture("g/b.png", "blue")
    assert again().stdout.startswith("Changed: 1 × Bee\n")


def test_colours_count_and_a_new_back_is_mentioned():
    run("cards", pool(POOL + "<&>Ж,1,1,,\n"), "-o", "first.pdf")
    picture("g/back.png")
    pool(POOL + "<&>Ж,1,1,,\n", "layout: {colours: {Cat: red}, back: back.png}")
    changed, _, back = run("cards", "g", "--changed-since", "first.pdf").stdout.splitlines()
    assert (changed, back.startswith("The back has changed.")) == ("Changed: 8 × Cat", True)


def test_the_first_print_is_never_overwritten():
    run("cards", pool(), "-o", "first.pdf")
    assert "would be overwritten" in again(output="first.pdf").stderr


def with_metadata(old, new):
    writer = PdfWriter(clone_from="first.pdf")
    writer.xmp_metadata = old and writer.xmp_metadata.stream.get_data().replace(old, new)
    writer.write("first.pdf")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda: Path("first.pdf").write_text("name\nAnt"), "is damaged, or is not a PDF"),
        (lambda: with_metadata(None, None), "does not say which cards it holds"),
        (lambda: with_metadata(b'"format":1', b'"format":2'), "is from a newer goldenrule"),
        (lambda: with_metadata(b'"copies":2', b'"copies":-2'), "has a damaged list"),
        (lambda: with_metadata(b"[63,88]", b"[0,88]"), "has a damaged list"),
        (lambda: run("cards", "leduc-poker", "-o", "first.pdf"), "holds the cards of another game"),
    ],
)
def test_a_pdf_that_cannot_be_compared_is_refused(spoil, said):
    run("cards", pool(), "-o", "first.pdf")
    spoil()
    assert (said in again().stderr, Path("second.pdf").exists()) == (True, False)
