"""The first mistakes that someone makes in the game that `goldenrule new` writes."""

from pathlib import Path

import pytest

import goldenrule
from goldenrule.app import starters
from support import fault, faults, layer, run, write

LONG = "a" * 300


def starter_with(old, new):
    text = starters.new_game(Path("duel")).read_text()
    assert old in text
    return write("duel/main.yaml", text.replace(old, new))


@pytest.mark.parametrize(
    ("right", "slip"), [("hand_size", "hand_sie"), ("discards", "discrds"), ("starting_life", "startng_life")]
)
def test_a_misspelt_definition_is_pointed_at(right, slip):
    found = faults(goldenrule.load, starter_with(f"  {right}:", f"  {slip}:"))
    (pointing,) = (each for each in found if each.notes)
    assert (pointing.span.text, pointing.notes[0][1].text) == (right, slip)
    assert f"correct it to `{right}`" in pointing.help


def test_a_definition_that_is_in_use_or_in_another_layer_is_not_blamed():
    assert fault(goldenrule.load, starter_with("shuffle deck", "shuffle dekc")).notes == ()
    assert fault(goldenrule.load, "hearts", [layer("night", "event", "values: {x: count(hnad)}")]).notes == ()


@pytest.mark.parametrize(
    "sentence", ["Draw a card, then gain 1 life.", "If you have 5 life or less, draw a card, then gain 1 life."]
)
def test_a_comma_in_a_sentence_inside_braces(sentence):
    found = fault(goldenrule.load, starter_with('copies: 4, text: "Gain 2 life."', f"text: {sentence}, copies: 4"))
    assert (found.span.text, found.help) == (sentence, f'Put it in quotes: "{sentence}"')


@pytest.mark.parametrize(
    ("sentence", "place"), [("Destroy target card.", "field"), ("Whenever a card is banished, gain 1 life.", "exile")]
)
def test_a_verb_that_lacks_its_zone_says_how_to_name_one(sentence, place):
    game = starter_with("Gain 2 life.", sentence)
    mend = f"words: {{places: {{{place}: bench}}}}"
    assert mend.replace("bench", "ITS_NAME") in fault(goldenrule.load, game).help

    with_a_bench = Path(game).read_text().replace("  zones:\n", "  zones:\n    bench: {visible: everyone}\n")
    goldenrule.load(write("mended/main.yaml", f"{with_a_bench}\n{mend}\n"))


def test_a_comma_in_another_attribute_inside_braces():
    assert "first comma" in fault(goldenrule.load, starter_with("power: 3,", "power: 3, or so,")).help


def test_the_starters_own_text_can_take_a_comma():
    assert goldenrule.load(starter_with("Gain 2 life.", "Draw a card, then gain 1 life.")).warnings == []


@pytest.mark.parametrize(
    "command",
    ["new game X", "new variant X", "new test X", "new game duel --from X", "check X/main.yaml", "test X"],
)
def test_a_name_that_is_too_long_for_a_file(command):
    assert run(*command.replace("X", LONG).split()).exit_code in (1, 2)


@pytest.mark.parametrize("key", ["game", "with", "include", "sheets"])
def test_such_a_name_in_a_file_is_reported_where_it_stands(key):
    assert fault(goldenrule.load, "hearts", [layer("night", "event", f"{key}: {LONG}/x")]).line == 2


@pytest.mark.parametrize(("slip", "words"), [("starting_life: twenty", "`twenty`"), ("starting_life:20", "a space")])
def test_one_slip_in_a_value_is_one_error_on_its_own_line(slip, words):
    found = fault(goldenrule.load, starter_with("starting_life: 10", slip))
    assert words in f"{found.message} {found.help}" and slip in found.span.source.line_span(found.line).text


@pytest.mark.parametrize(("heading", "help"), [("# rules:  # yours", "before `rules:`"), (" rules:", "the space")])
def test_a_heading_that_is_half_switched_on(heading, help):
    text = f"game: hearts\n\n# disable:\n#   - follow-suit\n\n{heading}\n  - Hearts are worth 2 points.\n"
    assert help in fault(goldenrule.load, layer("night", "event", text)).help
