"""An ordinary file reads like a clean one, and an ambiguous one gets a message that names the cause."""

import pytest

import goldenrule
from goldenrule.interpreter.api import engine_of
from support import begin, fault, faults, layer, run, tiny, tiny_file, write

CARDS = """
cards:
  "Agent #7": {power: 1}
  "Agent": {power: 1}
  "Jace, the Bold": {power: 1}
  "Ward: Red": {power: 1}
  "no": {power: 1}
  "Null": {power: 1}
  "010": {power: 1}
  "1.10": {power: 1}
  "18:00": {power: 1}
  "on": {power: 1}
  "Café d'Or": {power: 1}
values: {toll: 1, strict: true}
keywords: {On Hit: {after: damage}}
phrases: {"draw {n:number} card(s)": {do: "move top(deck, n) to you.hand"}}
"""


def event(text, **scope):
    return tiny(CARDS, [layer("event", "event", text)], **scope)


def banned(game):
    return set(begin(game).evaluate("c in outside by c.name"))


def says(game, rule):
    return engine_of(game).rules.merged.named[rule].body.prose("judge") or engine_of(game).rules.merged.named[
        rule
    ].body.prose("says")


def test_scalars_stay_as_typed():
    assert banned(event("ban: [on, no, Null, 18:00, 010, 1.10]")) == {"on", "no", "Null", "18:00", "010", "1.10"}


def test_a_scalar_takes_the_type_that_is_wanted():
    assert begin(event("settings: {toll: 010, strict: no}")).evaluate("[toll, 1 if strict else 0]") == [10, 0]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("ban:\n  - Agent #7\n  - Ant # too strong", {"Agent #7", "Ant"}),
        ("ban:\n  - Ward: Red", {"Ward: Red"}),
        ("ban:\n  - Jace, the Bold", {"Jace, the Bold"}),
        ("ban:\n  - cafe d’or", {"Café d'Or"}),
        ("ban:\n  – Ant\n  – Bee", {"Ant", "Bee"}),
        ("ban:\n\t- Ant\n\t- Bee", {"Ant", "Bee"}),
        ("ban:\n\u00a0\u00a0-\u00a0Ant", {"Ant"}),
        ("ban: [“Jace, the Bold”, ‘Ant’]", {"Jace, the Bold", "Ant"}),
        ("ban:\n  - where: card.colour == red and card.power > 1", {"Dog"}),
    ],
)
def test_names_in_lists(text, names):
    assert banned(event(text)) == names


@pytest.mark.parametrize(
    "sentence",
    [
        "Table #1 is streamed.",
        "At time: most life wins.",
        "[Judges] decide, always.",
        '"Sleeves" are required.',
        "- see the sheet",
        "50% of rounds are timed & streamed",
    ],
)
def test_a_sentence_is_kept_whole(sentence):
    assert says(event(f"rules:\n  a:\n    judge: {sentence}  # a comment"), "a") == sentence


def test_a_sentence_may_run_over_lines():
    assert (
        says(event("rules:\n  a:\n    judge: At time, in Room #2,\n      Note: life wins."), "a")
        == "At time, in Room #2, Note: life wins."
    )


def test_card_text_needs_no_quotes():
    state = begin(event("rules:\n  a:\n    text: [On Hit] Draw 1 card."), "damage(active, 1)")
    assert state.evaluate("count(hand)") == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings_and_line_ends(encoding):
    path = write("event.yaml", "layer: event\r\nban:\r\n  - Café d’Or\r\n".encode(encoding))
    assert banned(tiny(CARDS, [path])) == {"Café d'Or"}


@pytest.mark.parametrize(
    ("text", "code", "line", "underlined", "help"),
    [
        ("ban: [Ant]\nban: [Bee]", "duplicate", 3, "ban", "Join"),
        ("rules:\n  a:\n    forbid: pass\n    if: ! strict", "yaml", 5, "!", "`not`"),
        ("ban:\n  - Agent #8", "unknown-name", 3, "Agent #8", "Agent #7"),
        ("ban:\n  - Agent #x", "unknown-name", 3, "Agent #x", "Agent"),
        ("rules:\n  a:\n    judge: Table # 1 is streamed.", "yaml", 4, "#", 'judge: "Table # 1 is streamed."'),
        ("rules:\n  a: {after: pass, do: damage(player, 1)}", "yaml", 3, "damage(player, 1)", '"damage(player, 1)"'),
        ("ban: [Jace, the Bold]", "yaml", 2, "Jace, the Bold", '"Jace, the Bold"'),
        ("ban:\n  - Ant\n   - Bee", "yaml", 4, "-", "Line its dash up"),
        ("rules:\n  a:\n\tjudge: Hello.", "yaml", 4, "\t", "spaces"),
        (
            "rules:\n  a:\n    after: pass\n    do: if strict: note(1)",
            "yaml",
            5,
            "if strict: note(1)",
            'do: "if strict: note(1)"',
        ),
        ("settings:\n  toll:3", "bad-value", 3, "toll:3", "space after the colon"),
        ("title: Open\nban: [Ant, Bee\nlimit: {Cat: 1}", "yaml", 3, "[", "`]`"),
        ("ban: [Ant]\n---\nban: [Bee]", "yaml", 4, "", "`---`"),
        ("ban: Ant, Bee", "unknown-name", 2, "Ant, Bee", "[Ant, Bee]"),
        ("mode: duel", "unknown-key", 2, "mode", "`with`"),
        ("ban: [Ant]\n# settings:\n  toll: 2", "yaml", 4, "toll: 2", "Delete the `#`"),
        ("ban:\n  - Ant\n    applies: {round: 1}", "yaml", 4, "applies: {round: 1}", "- name: Ant"),
        ("settings: {toll: 15 gold}", "syntax", 2, "gold", "number alone"),
        ("settings: {toll: [1, 2]}", "duplicate", 2, "2", "`applies`"),
        ("settings: {toll: {is: 2, applies: {seat: 2}}}", "bad-value", 2, "2", "counted from 0"),
        ("rules:\n  a:\n    text: On hit, draw 1 card.", "unknown-text", 4, "On hit, draw 1 card", "[On Hit]"),
        ("setings: {toll: 2}", "unknown-key", 2, "setings", "`settings`"),
        ("settings: {tol: 2}", "unknown-name", 2, "tol", "`toll`"),
        ("ban: [Dgo, Ant]", "unknown-name", 2, "Dgo", "`Dog`"),
        ("errata: {Ant: {powr: 2}}", "unknown-name", 2, "powr", "`power`"),
        ("applies: {from: 01/09/2027}", "ambiguous-date", 2, "01/09/2027", "2027-09-01 or 2027-01-09"),
        ("applies: {from: 2027-02-30}", "bad-date", 2, "2027-02-30", "out of range"),
        ("applies: {from: 2027-01-09 10:00 UTC}", "bad-date", 2, "2027-01-09 10:00 UTC", "no time zone"),
        ("rules:\n  a:\n    says: Be nice.", "bad-rule", 3, "a", "`judge`"),
    ],
)
def test_a_slip_is_named(text, code, line, underlined, help):
    found = faults(event, text)[0]
    assert (found.code, found.file, found.line, found.span.text) == (code, "event.yaml", line, underlined)
    assert help in found.help


def test_a_repeated_key_shows_both_places():
    assert fault(event, "ban: [Ant]\nban: [Bee]").notes[0][1].line == 2


@pytest.mark.parametrize(
    "day",
    ["9 Jan 2027", "2027/01/09", "January 9th, 2027", "Saturday 9 January 2027", "2027-01-09T08:00", "9 Jan 2027 9am"],
)
def test_dates(day):
    text = f"ban:\n  - name: Ant\n    applies:\n      from: {day}"
    assert banned(event(text, at="2027-01-09 09:30")) == {"Ant"}
    assert banned(event(text, at="2027-01-08 23:59")) == set()


def test_nested_aliases_are_refused():
    lines = ["a0: &a0 [x, x, x, x, x, x, x, x, x]"]
    lines += [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    assert "20,000" in fault(event, "\n".join(lines)).message


@pytest.mark.parametrize("text", ["ban: " + "[" * 600 + "]" * 600, "settings:\n  toll: " + "(" * 600 + "1" + ")" * 600])
def test_deep_brackets_are_refused(text):
    found = fault(event, text)
    assert (found.code, "40" in found.message) == ("limit", True)


def test_an_include_cycle_is_refused():
    write("one.yaml", "include: [two.yaml]"), write("two.yaml", "include: [one.yaml]")
    assert "one.yaml → two.yaml → one.yaml" in fault(event, "include: [one.yaml]").message


@pytest.mark.parametrize(
    "key", ["include: [../secret.yaml]", "sheets: [../secret.yaml]", "ban: [{list: ../secret.yaml}]"]
)
def test_a_file_outside_the_folder_is_refused(key):
    write("secret.yaml", "values: {secret: 1}")
    assert fault(tiny, "", [layer("club/event", "event", key)]).code == "outside-folder"


def test_an_empty_file_is_no_game():
    assert fault(goldenrule.load, write("empty.yaml", "# nothing yet\n")).message == "This file is empty."


def test_a_slip_in_the_word_layer_is_one_error():
    assert (
        fault(goldenrule.load, write("e.yaml", "layer: Event\ngame: hearts\ndisable: [follow-suit]")).help
        == "Did you mean `event`?"
    )


def from_sheet(row):
    write("tiny/cards.csv", f"name,power\n{row}\n")
    return tiny("sheets: [cards.csv]")


@pytest.mark.parametrize(("cell", "power"), [("3.0", 3), ("3E+00", 3), ("1.2E+03", 1200)])
def test_a_number_as_a_spreadsheet_writes_it(cell, power):
    assert begin(from_sheet(f"Elk,{cell}")).evaluate('card("Elk").power') == power


@pytest.mark.parametrize("row", ["Elk,1.25E+00", "Elk,1.200", '"Elk\nStag",1', "Elk\x1b[0m,1"])
def test_a_cell_that_is_not_what_it_seems_is_an_error(row):
    found = fault(from_sheet, row)
    assert (found.code, found.line) == ("bad-value", 2)


def test_the_same_forms_hold_in_a_scenario():
    tiny_file(CARDS)
    text = "game: ./tiny\r\nscenarios:\r\n  no:\r\n    given:\r\n      zones:\r\n        grave:\r\n          – Agent #7\r\n          – Ward: Red\r\n          – Jace, the Bold\r\n          – 010\r\n          – cafe d’or\r\n"
    steps = "    steps:\r\n      - seat: 0\r\n        sees:\r\n          - Agent #7\r\n          - Ward: Red\r\n      - expect: count(grave) == 5\r\n"
    assert "1 passed" in run("test", write("s.yaml", (text + steps).encode("utf-16"))).output
    assert "given twice" in run("test", write("s.yaml", (text + steps + steps).encode("cp1252"))).output


@pytest.mark.parametrize("typed", ["-2", "−2", "–2", "－２"])
def test_a_minus_sign_as_word_processors_and_spreadsheets_write_it(typed):
    write("tiny/cards.csv", f"name,power\nElk,{typed}\n")
    assert begin(tiny("sheets: [cards.csv]")).evaluate('card("Elk").power') == -2


@pytest.mark.parametrize("typed", ["1,200", "1.200", "1 200", "1\u202f200", "1'200"])
def test_a_number_in_thousands_is_not_guessed(typed):
    write("tiny/cards.csv", f'name,power\nElk,"{typed}"\n')
    assert "If it means 1200, write that" in fault(tiny, "sheets: [cards.csv]").help
