"""A form's changes to an event's file, whichever shorthand the file uses."""

from pathlib import Path

import pytest

from goldenrule.app.plain_words import plainly
from goldenrule.app.studio.documents import Document
from goldenrule.app.studio.events.event_draft import EventDraft
from goldenrule.app.studio.folder import unused_name
from goldenrule.app.studio.sentence_help import mended
from goldenrule.dsl.diagnostics import Diagnostic
from goldenrule.dsl.source import Span, span_of
from support import fault, write

FINAL = {"stage": "final"}


def draft_of(text):
    return EventDraft(Document(str(write("e.yaml", f"layer: event\n{text}"))))


def test_a_scope_spells_a_shorthand_out_and_its_removal_brings_it_back():
    draft = draft_of("ban: Foil  # too strong\nsettings: {life: 5}\n")
    places = draft.top["ban"].item(0, "name"), draft.top["settings"]["life"].item(0, "is", is_bare=True)
    for place in places:
        place["applies"]["stage"].put("final")
    assert draft.yaml.get("ban") == [{"name": "Foil", "applies": FINAL}]
    assert draft.yaml.get("settings") == {"life": {"is": "5", "applies": FINAL}}
    for place in places:
        place["applies"]["stage"].put(None)
    assert (draft.yaml.get("ban"), draft.yaml.get("settings")) == (["Foil"], {"life": "5"})
    assert "# too strong" in draft.text


def test_a_row_that_is_emptied_keeps_its_place_and_leaves_the_file():
    draft = draft_of("rules:\n  - One.\n  - Two.  # kept\n  - Three.\n")
    first, _, third = (each["text"] for each in draft.top["rules"].items("text"))
    first.put(None)
    third.put("Four.")
    assert draft.text == "layer: event\nrules:\n  - Two.  # kept\n  - Four.\n"
    at = draft.text.index("Four")
    assert draft.yaml.path_at(Span(draft.yaml.source, at, at + 4)) == third.path == ("rules", 1)
    first.put("Five.")
    assert draft.yaml.get("rules") == ["Five.", "Two.", "Four."]


def test_what_is_limited_to_a_stage_follows_its_name_and_one_undo_takes_all_back():
    text = "stages: [a, b]\ntournament:\n  a: {pairing: swiss}\n  b: {pairing: pods}\nban: [{name: Foil, applies: {stage: [A, b]}}]\n"
    draft = draft_of(text)
    stage = draft.top["tournament"]["a"]
    for typed in ("H", "He", "Heats"):
        draft.rename_stage(stage, typed)
    assert draft.yaml.get("stages") == list(draft.yaml.get("tournament")) == ["Heats", "b"]
    assert draft.yaml.get("ban")[0]["applies"] == {"stage": ["Heats", "b"]}
    assert "still called “Heats”" in fault(draft.rename_stage, stage, "B").help
    draft.undo()
    assert (draft.text, draft.can_undo) == (f"layer: event\n{text}", False)


def test_unsaved_work_is_found_again_and_never_overwrites_a_newer_file():
    draft_of("title: Old\n").top["title"].put("Mine")
    assert Path("e.yaml").read_text() == "layer: event\ntitle: Old\n"
    Path("e.yaml").write_text("layer: event\ntitle: Theirs\n")
    again = Document("e.yaml")
    assert again.text == "layer: event\ntitle: Mine\n"
    assert fault(again.save, again.text).code == "conflict"


def test_a_page_may_save_the_work_that_the_next_one_has_taken_over():
    first = draft_of("title: Old\n")
    first.top["title"].put("New")
    second = Document("e.yaml")
    first.document.save(first.text)
    second.save("title: Newer\n")
    assert Path("e.yaml").read_text() == "title: Newer\n"


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Friday 9/1", "friday-9-1-2.yaml"),
        ("../..", "untitled.yaml"),
        ("Hearts", "hearts-2.yaml"),
        ("x" * 300, "x" * 60 + ".yaml"),
    ],
)
def test_any_title_makes_a_file_of_its_own(title, name):
    write("friday-9-1.sqlite", "")
    assert unused_name(title, ".yaml") == name


def test_a_suggestion_replaces_only_its_own_sentence():
    assert mended("[On Hit] Draw 1 crad. Gain 2 life.", "Draw 1 card.") == "[On Hit] Draw 1 card. Gain 2 life."


@pytest.mark.parametrize(
    ("message", "help", "words"),
    [
        (
            "`best_of` is too large.",
            "Write `best_of: 3`. Or add `x: 1`.",
            "“Best of” is too large. Write “Best of: 3”.",
        ),
        ("No `starting_hp`.", "Correct `--at`, or leave it out.", "No “starting hp”."),
        ("No `Foyl`.", "Did you mean `Foil`?", "No “Foyl”. Did you mean “Foil”?"),
    ],
)
def test_plain_words_have_no_notation(message, help, words):
    assert plainly(Diagnostic("bad-value", message, span_of("e.yaml"), help), {"best_of": "Best of"}) == words


def test_a_stage_that_is_added_twice_is_numbered():
    draft = draft_of("")
    for _ in range(2):
        draft.add_stage("Swiss", {"pairing": "swiss"})
    assert draft.stages == ["Swiss", "Swiss 2"]
