"""What a card shows, how its text is fitted, and its art and fonts."""

import io
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import goldenrule
from goldenrule.app.publish.card_design import card_markup, design_of
from goldenrule.app.publish.card_faces import CardFaces
from goldenrule.app.publish.drawing.fonts import built_in_path
from goldenrule.app.publish.drawing.shapes import Writing
from goldenrule.dsl import limits
from goldenrule.interpreter.api import engine_of
from paper_support import is_near, picture, pool, words
from support import begin, in_play, layer, run, tiny, write


def face(game, name, layers=()):
    rules = engine_of(goldenrule.load(game, list(layers)) if isinstance(game, str) else game).rules
    return CardFaces(rules).printed(next(card for card in rules.cards if card.name == name))


def writings(card):
    return [shape for shape in design_of(card).drawing.shapes if isinstance(shape, Writing)]


def lines(card):
    return ["".join(run.text for run in each.line.runs) for each in writings(card)]


def test_a_card_in_play_is_the_printed_card():
    game = tiny("cards: {Ant: {text: '(One.)\n\n (Two.)'}}\nlayout: {colours: {red: pink}, symbols: {red: R}}")
    (seen,) = begin(game, in_play("Ant")).view(0)["zones"]["field[0]"]
    assert CardFaces(engine_of(game).rules).of(seen) == (printed := face(game, "Ant"))
    assert (printed.ink, lines(printed)[:2]) == ("#b3347c", ["1R", "Ant"])


def test_every_figure_has_its_label():
    assert lines(face(pool("name,cost\nShield,4\n"), "Shield")) == ["Shield", "Meadow", "4", "cost"]
    attributes = [f"stat_{letter}" for letter in "abcdefghijkl"]
    for count in (3, 7, 12):
        declared, values = dict.fromkeys(attributes[:count], "number"), dict.fromkeys(attributes[:count], 40)
        shown = " ".join(lines(face(tiny(f"components: {{attributes: {declared}}}\ncards: {{Elk: {values}}}"), "Elk")))
        assert (shown.count("40"), shown.count("stat")) == (count, count)


@pytest.mark.parametrize(("game", "name", "rank", "suit", "pips"), [
    ("hearts", "7C", "7", "♣", 7), ("hearts", "TH", "10", "♥", 10), ("hearts", "AS", "A", "♠", 1), ("leduc-poker", "QH", "Q", "♥", 2),
])  # fmt: skip
def test_common_cards_are_drawn_as_playing_cards(game, name, rank, suit, pips):
    shown = lines(face(game, name))
    assert (shown.count(rank), shown.count(suit), {name, "rank"} & {*shown}) == (2, pips + 2, set())


def test_a_playing_card_hides_nothing_that_its_index_does_not_say():
    suited = "components: {enums: {Suit: [hearts]}, attributes: {suit: Suit}}"
    game = tiny(
        f"{suited}\ncards: {{Elf: {{suit: hearts, power: 3}}, Two of Hearts: {{suit: hearts, power: 9, colour: blue}}}}"
    )
    assert "Elf" in lines(face(game, "Elf"))
    assert {"2", "9", "power", "blue"} <= set(lines(face(game, "Two of Hearts")))
    assert {"15", "rank"} <= set(lines(face("hearts", "2C", [layer("high", "event", "errata: {2C: {rank: 15}}")])))
    assert lines(face("hearts", "AS", [layer("low", "auxiliary", "layout: {symbols: {A: 1}}")]))[0] == "1"


def test_a_common_deck_needs_no_layout():
    game = tiny(
        "components: {enums: {Suit: [Hearts]}, attributes: {suit: Suit}}\ncards: {Ace of Hearts: {suit: Hearts, power: 1}}"
    )
    assert (lines(face(game, "Ace of Hearts")), face(game, "Ace of Hearts").colour) == (
        ["A", "A", "♥", "♥", "♥"],
        "red",
    )


@pytest.mark.parametrize(
    "text", ["Draw a card. " * 5, "Draw a card. " * 60, "Draw a card. " * 300, "W" * 400, "a\n" * 30]
)
def test_text_shrinks_and_none_of_it_is_lost_or_off_the_card(text):
    card = face(pool(f'name,cost,text\nAnt,1,"{text}"\n'), "Ant")
    assert "".join(text.split()) in "".join("".join(lines(card)).split())
    for each in writings(card):
        assert 2.8 < each.x < each.x + each.line.width * each.size < 60.2 and 2.8 < each.y < 85.2


def test_text_that_is_too_small_to_read_is_reported_with_its_row():
    result = run("cards", pool(f"name,text\nAnt,Short.\nBee,{'Draw a card. ' * 200}End.\n"), "-o", "a.pdf")
    assert "The text of `Bee` would have to shrink" in result.stderr and "cards.csv:3:5" in result.stderr
    assert (result.exit_code, Path("a.pdf").exists()) == (1, False)
    assert "warning[limit]" in run("cards", "g", "--anyway", "-o", "a.pdf").stderr and "End." in words("a.pdf")
    assert "warning[limit]" in run("cards", "g", "-o", "a.html").stderr and "End." in Path("a.html").read_text("utf-8")


def test_the_markup_is_one_picture_whose_words_stay_words():
    name = '<script>"&'
    svg = ElementTree.fromstring(card_markup(face(pool('name,cost,text\n"<script>""&",2,</text> ♥\n'), name)))
    assert (svg.get("role"), svg.get("aria-label")) == ("img", f"{name}, cost 2. </text> ♥")
    assert name in svg.itertext() and not any("script" in each.tag for each in svg.iter())


def test_what_reads_from_the_right_is_set_from_the_right():
    (line,) = [
        each.line for each in writings(face(pool("name,text\nAnt,אב 12 גד\n"), "Ant")) if len(each.line.runs) > 1
    ]
    assert "".join(run.text for run in line.runs).split() == ["גד", "12", "אב"]


def test_characters_that_the_font_lacks_are_reported_until_a_font_has_them():
    sheet = "name,text\nÉlan,Ærø Ωμέγα Жук ♠♥♦♣ ❤️\nBee,𝒜 and 竜\n"
    assert "The font lacks “𝒜”, “竜”, on `Bee`." in (said := run("cards", pool(sheet), "-o", "a.pdf").stderr)
    assert "Élan" not in said and not Path("a.pdf").exists()
    shutil.copy(built_in_path("STIXGeneral"), "g/script.ttf")
    assert "lacks “竜”, on" in run("cards", "g", "--font", "g/script.ttf", "-o", "a.pdf").stderr
    assert run("cards", pool(sheet.replace("竜", "B"), "layout: {font: script.ttf}"), "-o", "a.pdf").exit_code == 0
    write("g/script.ttf", "not a font")
    assert run("cards", "g", "-o", "a.pdf").stderr.count("is not a font that can be used") == 1


def art(card):
    return Image.open(io.BytesIO(design_of(card).picture.jpeg))


@pytest.mark.parametrize(("name", "mode", "colour", "seen"), [
    ("a.png", "RGBA", (0, 0, 0, 0), (255, 255, 255)), ("a.jpg", "CMYK", (0, 255, 255, 0), (255, 0, 0)),
    ("a.png", "I;16", 32768, (128, 128, 128)), ("a.webp", "RGB", "blue", (0, 0, 255)), ("a.gif", "P", "red", (255, 0, 0)),
])  # fmt: skip
def test_pictures_of_every_common_kind_keep_their_colours(name, mode, colour, seen):
    picture(f"g/my art/{name}", colour, mode=mode)
    assert is_near(art(face(pool(f"name,art\nAnt,my art\\{name}\n"), "Ant")).getpixel((5, 5)), seen)


def test_a_photograph_is_turned_upright_and_loses_its_notes():
    exif = Image.Exif()
    exif.update({274: 6, 270: "at home"})
    picture("g/a.jpg", size=(1500, 1000), exif=exif)
    found = art(face(pool("name,art\nAnt,a.jpg\n"), "Ant"))
    assert (found.size, dict(found.getexif())) == ((900, 1350), {})


def test_art_comes_from_yaml_a_named_column_or_a_layer_and_is_no_erratum():
    for name, colour in {"g/1": "red", "g/pool/b": "lime", "g/pool/c": "lime", "pack/c": "blue"}.items():
        picture(f"{name}.png", colour)
    write("g/pool/cards.csv", "name,Image\nBee,b.png\nCat,c.png\n")
    own = "cards: {'Ant {n}': {each: {n: 1..1}, art: '{n}.png'}}\ncomponents: {attributes: {n: number}}"
    write("g/main.yaml", f"sheets: [{{file: pool/cards.csv, columns: {{art: Image}}}}]\n{own}")
    pack = write("pack/art.yaml", "layer: auxiliary\nerrata: {Cat: {art: c.png}}")
    for name, seen in {"Ant 1": (255, 0, 0), "Bee": (0, 255, 0), "Cat": (0, 0, 255)}.items():
        card = face("g", name, [pack])
        assert (is_near(art(card).getpixel((5, 5)), seen), card.note) == (True, "")


def test_an_attribute_called_art_keeps_its_meaning():
    game = tiny(
        "components: {attributes: {art: text}}\ncards: {Ant: {art: Fencing}}",
        [layer("e", "event", "errata: {Ant: {art: Judo}}")],
    )
    assert (face(game, "Ant").art, face(game, "Ant").kinds) == (None, ("red", "Judo"))


def test_a_new_game_takes_its_pictures_along():
    picture("pictures/ant.png")
    run("new", "game", "g", "--from", write("list.csv", "Name,Picture\nAnt,pictures/ant.png\n"))
    shutil.rmtree("pictures")
    assert (art(face("g", "Ant")).size, face("g", "Ant").kinds) == ((300, 200), ())


@pytest.mark.parametrize(("name", "said"), [
    ("ant.pgn", "Did you mean `ant.png`?"), ("cut.png", "is damaged"), ("main.yaml", "is not a picture"),
    ("wide.png", "million pixels"), ("heavy.bmp", "is larger than"), ("https://example.org/a.png", "not fetched"),
    ("../private.png", "outside the game's folder"), ("link.png", "outside the game's folder"), (".", "There is no picture"),
])  # fmt: skip
def test_a_picture_that_cannot_be_used_is_reported_with_its_row(name, said, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 100_000)
    monkeypatch.setattr(limits, "PICTURE_BYTES", 100_000)
    for each in ("g/ant.png", "g/heavy.bmp", "private.png"):
        picture(each)
    picture("g/wide.png", size=(1000, 101))
    Path("g/cut.png").write_bytes(Path("g/ant.png").read_bytes()[:200])
    Path("g/link.png").symlink_to("../private.png")
    result = run("cards", pool(f"name,art\nAnt,ant.png\nBee,{name}\n"), "-o", "a.pdf")
    assert (said in result.stderr, "cards.csv:3:5" in result.stderr, Path("a.pdf").exists()) == (True, True, False)
    assert ["<image" in card_markup(face("g", each)) for each in ("Ant", "Bee")] == [True, False]
