"""Odd inputs that fuzzing found. Each must work, or get a diagnostic."""

import json

import pytest

import goldenrule
from support import begin, fault, in_play, layer, run, tiny, tiny_file, write


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("settings:\n  toll:", "missing-key"),
        ("settings:\n  toll: {is: 2, applies: {seat: []}}", "bad-value"),
        ("ban:\n  - {name: Ant, applies: {site: }}", "bad-value"),
    ],
)
def test_an_empty_value_in_a_layer(text, code):
    found = fault(tiny, "values: {toll: 1}", [layer("event", "event", text)])
    assert (found.code, found.line) == (code, 3)


@pytest.mark.parametrize(
    "given", ["{turn_order: []}", "{turn_order: [0, 0]}", "{zones: {grave: [{name: Ant, owner: []}]}}"]
)
def test_a_position_of_the_wrong_shape(given):
    result = run(
        "test",
        write(
            "s.yaml",
            f"game: {tiny_file()}\nscenarios: {{a: {{given: {given}, steps: [{{move: pass}}, {{expect: true}}]}}}}",
        ),
    )
    assert "error[bad-value]" in result.output


@pytest.mark.parametrize("change", [{"seed": 1.0}, {"position": {"active": []}}, {"position": {"turn_order": {}}}])
def test_a_record_of_the_wrong_shape(change):
    record = json.loads(tiny().start().record()) | change
    assert fault(goldenrule.replay, json.dumps(record)).file == "the record"


WORDY = "{keywords: {Go: {after: pass}}, phrases: {'note {n:number} {c:Colour}': {do: note(n)}}, cards: {Elk: {text: \"[Go] %s.\"}}}"


def test_a_nul_in_card_text_matches_nothing():
    write("tiny/cards.csv", "name,text\nFox,\0\n")
    assert fault(tiny, "sheets: [cards.csv]").code == "unknown-text"


@pytest.mark.parametrize(("word", "number"), [("ſix", 6), ("fıve", 5), ("TWO", 2)])
def test_letters_that_match_only_when_case_is_ignored(word, number):
    state = begin(tiny(WORDY % f"Note {word} RED"), in_play("Elk"))
    state.apply("pass")
    assert state.evaluate("notes") == [number]
