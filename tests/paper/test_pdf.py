"""The PDF to cut out, read back."""

from pathlib import Path

import pytest

from goldenrule.dsl.reading.file_set import bundled_games
from paper_support import MM, POOL, placed, pool, reader, words
from support import layer, run, write


@pytest.mark.parametrize(("paper", "width", "height"), [("A4", 210, 297), ("letter", 215.9, 279.4)])
def test_nine_cards_of_true_size_are_centred_on_the_paper(paper, width, height):
    run("cards", pool(), "--paper", paper, "-o", "a.pdf")
    first, second = reader("a.pdf").pages
    assert [float(side) / MM for side in first.mediabox.upper_right] == pytest.approx([width, height], abs=0.01)
    left, top = (width - 3 * 63) / 2, (height - 3 * 88) / 2
    expected = [(left + 63 * column, top + 88 * row, 63, 88) for row in range(3) for column in range(3)]
    assert placed(first) == [pytest.approx(each, abs=0.06) for each in expected]
    assert placed(second) == placed(first)[:2]


def test_every_cut_has_a_mark_in_both_margins():
    run("cards", pool(), "-o", "a.pdf")
    steps = reader("a.pdf").pages[0].get_contents().operations
    ends = {(round(at[0] / MM, 1), round(at[1] / MM, 1)) for at, verb in steps if verb in (b"m", b"l")}
    across, down = {10.5, 73.5, 136.5, 199.5}, {16.5, 104.5, 192.5, 280.5}
    assert {x for x, y in ends if y < 12} == {x for x, y in ends if y > 285} == across
    assert {y for x, y in ends if x < 6} == {y for x, y in ends if x > 204} == down


@pytest.mark.parametrize("size", ["poker", "tarot", "59x86"])
def test_each_back_lies_behind_its_front(size):
    run("cards", pool(), "--backs", "--size", size, "-o", "a.pdf")
    pages = reader("a.pdf").pages
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        mirrored = [(210 - left - width, top, width, height) for left, top, width, height in placed(front)]
        assert placed(back) == [pytest.approx(each, abs=0.11) for each in mirrored]
    assert sum(len(placed(page)) for page in pages) == 22
    assert placed(pages[0])[0][2:] == {"poker": (63, 88), "tarot": (70, 120), "59x86": (59, 86)}[size]


def test_backs_can_be_shifted_for_a_printer():
    run("cards", pool(), "--shift-backs", "1.5", "-1", "-o", "a.pdf")
    assert [placed(page)[0][:2] for page in reader("a.pdf").pages[:2]] == [(10.5, 16.5), (138, 15.5)]


def copies(*options):
    assert run("cards", "g", *options, "-o", "a.pdf").exit_code == 0
    return [words("a.pdf").count(f"{name} Meadow") for name in ("Ant", "Bee", "Cat")]


@pytest.mark.slow
def test_copies_follow_the_pool_or_the_deck_lists():
    pool(more="decks: {sections: {main_deck: {}}}")
    first, second = write("one.txt", "3 Ant\n1 Bee"), write("two.txt", "2 Bee")
    assert copies() == [2, 1, 8]
    assert copies("--deck", first, "--deck", second) == [3, 3, 0]
    assert copies("--copies", "2") == [2, 2, 2]
    assert copies("--deck", first, "--copies", "1") == [1, 1, 0]


def test_counts_that_may_surprise_are_remarked_on():
    assert "no copies: “Bee”" in run("cards", pool(POOL.replace("2,1,", "2,0,")), "-o", "a.pdf").stderr
    run("new", "game", "h", "--from", write("list.csv", "id,name,qty\na-1,Ant,3\n"))
    assert "“qty” is not counted" in run("cards", "h", "-o", "a.pdf").stderr


def test_a_game_made_from_a_designers_sheet_has_its_counts():
    run("new", "game", "h", "--from", write("list.csv", "Name,Qty\nAnt,3\nBee,2\n"))
    assert run("cards", "h", "-o", "a.pdf").stderr == "Wrote a.pdf: 5 cards.\n"


def test_the_text_is_real_text_with_errata_and_bans():
    event = layer("e", "event", "title: Spring\nban: [Bee]\nerrata: {Ant: {text: 'Ça, Ζεύς, Жар (\\) <b>'}}")
    run("cards", pool(), "--with", event, "-o", "a.pdf")
    for expected in ("Ça, Ζεύς, Жар (\\) <b>", "As changed by Spring", "Banned", "[Quick] Gain 3 life.", "3 cost"):
        assert expected in words("a.pdf")
    assert "Draw a card" not in words("a.pdf")


def test_the_same_cards_give_the_same_file():
    run("cards", pool(), "-o", "a.pdf")
    run("cards", "g", "-o", "b.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--backs -o a.html", "--backs needs an output that ends in .pdf"),
        ("--paper letter -o a.zip", "--paper needs an output that ends in .pdf"),
        ("--size tarot", "--size needs an output"),
        ("-o a.docx", "must end in .csv or .html or .pdf"),
        ("--size 10x10 -o a.pdf", "cannot be printed at the size `10x10`"),
        ("--copies 2000 -o a.pdf", "That is 6,000 cards, and at most 5,000"),
        ("--sheets-at here -o a.json", "must start with https://"),
    ],
)
def test_what_cannot_be_done_is_refused(options, said):
    result = run("cards", pool(), *options.split())
    assert (said in result.stderr, result.exit_code != 0, list(Path().glob("a.*"))) == (True, True, [])


@pytest.mark.slow
@pytest.mark.parametrize("game", bundled_games())
def test_every_bundled_game_prints_with_no_fault(game):
    result = run("cards", game, "--backs", "-o", "a.pdf")
    assert result.exit_code == 0, result.output
    assert f": {sum(len(placed(page)) for page in reader('a.pdf').pages) // 2} cards." in result.stderr
