"""Completion, hover and definitions, as both editors get them. `¦` is the cursor."""

import re
from pathlib import Path

import pytest

from goldenrule.app import starters
from goldenrule.app.language import built_ins
from goldenrule.app.language.scalars import scalars
from goldenrule.app.language.service import Question, Service
from goldenrule.dsl.checked_rules import BUILT_IN_NAMES
from goldenrule.dsl.diagnostics import Report
from goldenrule.dsl.reading.file_set import BUNDLED, FileSet
from goldenrule.dsl.reading.nodes import Fields, Items
from goldenrule.dsl.reading.yaml_tree import read_yaml
from support import write

LAYER = "layer: event\ngame: duel\n"
SCENARIO = "game: ./duel\nscenarios:\n  one:\n"
SHEET = 'Name;Power;Rarity;Text\n"Haymaker; Wild";4;rare;"Draw a card.\nGain 1 life."\nUppercut;2;common;\n'


@pytest.fixture(autouse=True)
def game(own_folder):
    file = starters.new_game(Path("duel"))
    text = file.read_text().replace(
        "  attributes:\n", "  enums:\n    Rarity: [common, rare]\n  attributes:\n    rarity: Rarity\n"
    )
    write(file, text.replace("hand_size: 3", "hand_size: {is: 3, says: Cards dealt.}") + "sheets: cards.csv\n")
    write("duel/cards.csv", SHEET)
    write("duel/auxiliary/quick.yaml", "layer: auxiliary\nvalues: {haste: 1}\n")


def asked(marked, **more):
    return Question(marked.replace("¦", ""), marked.index("¦"), **more)


def labels(marked, name="night.yaml", is_asked=True):
    return [each.label for each in Service(name).complete(asked(marked), is_asked)]


def completed(marked, label, name="night.yaml"):
    question = asked(marked)
    (offer,) = (each for each in Service(name).complete(question) if each.label == label)
    return question.text[: offer.start] + offer.text + question.text[question.at :]


def entry(marked, name="night.yaml"):
    return Service(name).meaning(asked(marked)).entry


def in_main(old, new):
    return Path("duel/main.yaml").read_text().replace(old, new)


@pytest.mark.parametrize(
    ("typed", "label", "ending"),
    [
        ("sett¦", "settings", "settings:"),
        ("applies: {sta¦}", "stage", "{stage: }"),
        ("components:\n  zones:\n    pit:\n      visible: ¦", "owner", "visible: owner"),
        ("tournament:\n  top: {pairing: r¦}", "round robin", "round robin}"),
        ("rules:\n  r:\n    locked: t¦", "true", "locked: true"),
        ("settings:\n  ha¦", "hand_size", "  hand_size: "),
        ("settings:\n  size¦: 4", "hand_size", "  hand_size: 4"),
        ("disable: [def¦", "defeat", "[defeat"),
        ("rules:\n  r:\n    allow: play\n    despite:\n    - de¦", "defeat", "- defeat"),
        ("ban:\n  - second w¦", "Second Wind", "- Second Wind"),
        ("ban: [Jab,\n  Hay¦]", "Haymaker; Wild", '"Haymaker; Wild"]'),
        ('ban: ["Hay¦"]', "Haymaker; Wild", '["Haymaker; Wild"]'),
        ("limit: {Jab: 1, Up¦}", "Uppercut", "Uppercut: }"),
        ("errata:\n  Jab: {po¦}", "power", "{power: }"),
        ("errata:\n  Jab:\n    rarity: r¦", "rare", "rarity: rare"),
        ("stages: [swiss, final]\napplies:\n  stage: f¦", "final", "stage: final"),
        ("with: q¦", "quick", "with: quick"),
        ("with: quick\nsettings:\n  has¦", "haste", "haste: "),
        ("include: st¦", "standard-52", "include: standard-52"),
        ("sheets: duel/¦", "duel/cards.csv", "sheets: duel/cards.csv"),
        ("rules:\n  r:\n    after: pl¦", "play", "after: play"),
        ("actions:\n  rest:\n    during: t¦", "turn", "during: turn"),
        ("rules:\n  r:\n    forbid: play\n    if: card.po¦ > 1", "power", "card.power > 1"),
        ("events:\n  hit(victim as player):\n    do: |\n      shuffle deck\n      vi¦", "victim", "  victim"),
        ("events:\n  hit: |\n    for foe in opp¦", "opponents", "in opponents"),
        ('values:\n  best: card("Sec¦")', "Second Wind", 'card("Second Wind")'),
        ("rules:\n  - At the start of your turn, dr¦", "draw", "turn, draw"),
        ("rules:\n  gift: >\n    At the start of\n    your turn, gain 1 li¦", "life", "gain 1 life"),
        ("cards:\n  Kick: {power: 1, text: dr¦}", "draw", "text: Draw}"),
    ],
)
def test_completion_in_a_layer(typed, label, ending):
    assert completed(LAYER + typed, label).endswith(ending)


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("    giv¦", "given"),
        ("    given: {phase: t¦}", "turn"),
        ("    given:\n      zones:\n        dis¦", "discards"),
        ('    given:\n      zones: {"hand[0]": [Jab, F¦]}', "Feint"),
        ("    steps:\n      - exp¦", "expect"),
        ("    steps:\n      - expect: li¦", "life"),
        ("    steps:\n      - move: play Second W¦", "Second Wind"),
        ("    with: quick\n    settings: {has¦}", "haste"),
    ],
)
def test_completion_in_a_scenario(typed, label):
    assert labels(SCENARIO + typed)[0] == label


def test_a_library_s_options_are_completed_and_explained():
    start = "players: 2\ninclude:\n  - "
    assert labels(start + "standard-52: {aces: low, ¦}") == ["without", "packs", "jokers"]
    assert labels(start + "standard-52: {aces: ¦}") == ["high", "low"]
    assert completed(start + "tricks:\n      rank¦", "rank_of(card)").endswith("rank_of(card): ")
    assert "italian-40" in labels(start + "ita¦")
    assert entry(start + "rounds: {hand_¦size: 3}").lines == ("How many cards each player is dealt. It must be given.",)


def test_completion_in_a_sheet():
    assert labels("name,po¦", "duel/cards.csv") == ["power"]
    assert labels(SHEET + "Hook;1;¦", "duel/cards.csv") == ["common", "rare"]
    assert "life" in labels(SHEET + 'Hook;1;;"Draw a card. Gain 2 ¦', "duel/cards.csv")


def test_only_what_belongs_is_offered():
    assert labels("layer: event\ngame: hea¦") == ["hearts"]
    assert labels(LAYER + "settings:\n  ¦\n  hand_size: 2") == ["starting_life"]
    assert labels(LAYER + "# sett¦") == labels(LAYER + "title: ha¦") == labels(LAYER + "ban: Jab  # F¦") == []


@pytest.mark.parametrize(
    "typed",
    ["¦", "settings:¦", "ban: Jab¦", "rules:\n  - At the start of your turn, draw a card.¦", "values:\n  x: 1 + ¦"],
)
def test_nothing_pops_up_where_enter_means_a_new_line(typed):
    assert labels(LAYER + typed, is_asked=False) == []


def test_a_game_that_has_never_loaded_gives_its_names():
    broken = in_main("starts: cards", "starts: crads").replace("players: 2..4", 'players: "2')
    assert labels(broken.replace("  starting_life: 10", "  fresh: 1\n  starting_life: fre¦"), "other/main.yaml") == [
        "fresh"
    ]


def test_a_file_that_cannot_be_read_keeps_the_last_names():
    service, ruined = Service("night.yaml"), "".join(f'key{number}: "\n\t[\n' for number in range(20))
    service.complete(asked(LAYER + "values: {bonus: 1}\nsettings:\n  ¦"))
    assert [each.label for each in service.complete(asked(LAYER + "settings:\n  bon¦\n" + ruined))] == ["bonus"]
    assert labels(LAYER + "settings:\n  han¦\n" + ruined) == ["hand_size"]


def test_names_follow_the_other_files():
    service, typed = Service("night.yaml"), LAYER + "settings:\n  lu¦"
    assert service.complete(asked(typed)) == []
    write("duel/main.yaml", in_main("values:", "values:\n  luck: 1"))
    assert [each.label for each in service.complete(asked(typed))] == ["luck"]
    unsaved = {"duel/main.yaml": in_main("luck", "lure")}
    assert [each.label for each in service.complete(asked(typed, others=unsaved))] == ["lure"]


def test_hover_says_what_a_thing_is():
    assert entry(LAYER + "dis¦able: defeat").lines == (
        "Rules, values, events, actions, phases, measures or bots to remove.",
    )
    setting = entry(LAYER + "settings: {hand_¦size: 5}")
    assert setting.kind == "setting"
    assert setting.lines == ("Cards dealt.", "value: `3`", "Set to `5` in `night`.", "Defined in `duel`.")
    card = entry(LAYER + "errata:\n  second ¦wind: {power: 2}")
    assert card.lines == ("power: 2 · copies: 4", "Gain 2 life.", "Defined in `duel`, changed in `night`.")
    assert entry(LAYER + "values:\n  x: cou¦nt(deck)").title == "count(list)"


def test_hover_reads_a_sentence_back():
    assert "when this card is played" in entry(SHEET.replace("Gain", "Ga¦in"), "duel/cards.csv").lines[0]
    assert entry(LAYER + "rules:\n  - At the start of your turn, dr¦aw a card.").title == "Understood as"


@pytest.mark.parametrize(
    ("typed", "file", "text"),
    [
        (LAYER + "values:\n  x: hand_s¦ize + 1", "duel/main.yaml", "hand_size"),
        (LAYER + "rules:\n  r: {after: pl¦ay, do: nothing}", "duel/main.yaml", "play"),
        (LAYER + "rules:\n  - At the start of your turn, gain 1 li¦fe.", "duel/main.yaml", "life"),
        (LAYER + "ban: [Fe¦int]", "duel/main.yaml", "Feint"),
        (LAYER + "ban: Upper¦cut", "duel/cards.csv", "Uppercut"),
        (LAYER + "ban: Hay¦maker; Wild", "duel/cards.csv", "Haymaker; Wild"),
        (LAYER + "with: qu¦ick", "duel/auxiliary/quick.yaml", "l"),
        (LAYER + "sheets: duel/car¦ds.csv", "duel/cards.csv", "N"),
        (LAYER + "ban: {list: duel/car¦ds.csv}", "duel/cards.csv", "N"),
        (SCENARIO + "    steps:\n      - move: play Second W¦ind", "duel/main.yaml", "Second Wind"),
        (SCENARIO + '    given: {zones: {"ha¦nd[0]": Jab}}', "duel/main.yaml", "hand"),
    ],
)
def test_a_definition(typed, file, text):
    span = entry(typed).span
    assert (span.file, span.text, span.source.text) == (file, text, Path(file).read_text())


def test_definitions_lead_into_a_bundled_game_and_on_from_there():
    main = BUNDLED / "hearts/main.yaml"
    assert entry("layer: event\ngame: hea¦rts").span.file == main.as_posix()
    part = entry(main.read_text().replace("standard-52", "stand¦ard-52", 1), main.as_posix())
    assert part.span.file == (BUNDLED / "shared/standard-52.yaml").as_posix()


def test_every_built_in_function_is_explained():
    assert {re.split(r"\W", form)[0] for form in built_ins.FUNCTIONS} == BUILT_IN_NAMES


def keys_in(node, steps=()):
    if isinstance(node, Fields):
        for key, value in node.entries():
            yield (*steps, str(key))
            yield from keys_in(value, (*steps, str(key)))
    elif isinstance(node, Items):
        for item in node:
            yield from keys_in(item, steps)


@pytest.mark.slow
def test_the_scanner_finds_the_keys_that_the_reader_does():
    for file in BUNDLED.rglob("*.yaml"):
        source = FileSet().source(str(file))
        if not re.search(r"[:-] [&*]\w", source.text):  # an alias has no keys of its own
            found = (
                (*each.steps, source.text[each.start : each.end]) for each in scalars(source.text) if each.part == "key"
            )
            named = [tuple(step for step in steps if isinstance(step, str)) for steps in found]
            assert named == list(keys_in(read_yaml(source, Report()))), file


@pytest.mark.slow
def test_any_place_in_a_half_typed_file_can_be_asked_about():
    for name in ("duel/main.yaml", "duel/cards.csv"):
        service, text = Service(name), Path(name).read_text()
        for at in range(0, len(text), 7):
            assert all(offer.start <= at for offer in service.complete(Question(text[:at], at)))
            meaning = service.meaning(Question(text[: at + 1], at))
            assert meaning is None or meaning.start <= at <= meaning.end


def test_preferences_and_measures_are_completed_and_explained():
    assert "never" in labels(LAYER + "bots:\n  rash:\n    - nev¦")
    assert "play" in labels(LAYER + "bots:\n  rash:\n    - action: pl¦")
    assert "turn" in labels(LAYER + "measures:\n  turns:\n    count: tu¦")
    assert "(by power)" in entry(LAYER + "bots:\n  rash:\n    - Play your stron¦gest card.").lines[0]
