"""Each mistake gets one message, with the smallest span that shows it and a fix."""

import re
from pathlib import Path
from typing import get_args

import pytest

from goldenrule.dsl.diagnostics import ErrorCode
from support import begin, fault, faults, layer, tiny


def with_statements(code):
    indented = code.replace("\n", "\n      ")
    return tiny("", [layer("a", "auxiliary", f"rules:\n  r:\n    after: damage\n    do: |\n      {indented}")])


def marked(text):
    """Split `a «b» c` into the code, and the part that must be underlined."""
    return text.replace("«", "").replace("»", ""), re.search("«(.*)»", text, re.S)[1]


@pytest.mark.parametrize(
    ("written", "code", "help"),
    [
        ("note(target.«lfe»)", "unknown-name", "`life`"),
        ("«notte»(1)", "unknown-name", "`note`"),
        ("note(«amont»)", "unknown-name", "`amount`"),
        ('if first(deck).name == «"Antt"»: nothing', "unknown-name", "`Ant`"),
        ("if first(deck).colour == «gren»: nothing", "unknown-name", "`green`"),
        ('if first(deck).colour == «"red"»: nothing', "type", "without quotes"),
        ("if «target.hand»: nothing", "type", "count(target.hand) > 0"),
        ("if «amount»: nothing", "type", "amount > 0"),
        ("move top(deck) to «hand»", "type", "hand[player]"),
        ("note(«life»)", "type", "`player.life`"),
        ("damage(«1», 2)", "type", "seat(1)"),
        ("«damage(target)»", "type", "damage(target, amount)"),
        ("«amount» = 2", "misplaced", "counters"),
        ("«first(deck).power» += 1", "misplaced", "adjust a value"),
        ("note(«you».life)", "unknown-name", "parameter"),
        ("let x = «none»\nnote(x)", "type", "let x as card"),
        ("for c in «amount»: nothing", "type", "1..amount"),
        ("let x = c in deck where c.power > «1d6»", "misplaced", "Roll"),
        ("«require amount > 1»", "misplaced", "`if`"),
        ("if amount «=» 1: nothing", "syntax", "`==`"),
        ("if amount > 1 «&&» true: nothing", "syntax", "`and`"),
        ("if «!»true: nothing", "syntax", "`not`"),
        ("move «2C» to grave", "syntax", "quotes"),
        ("move top(deck) «into» grave", "syntax", "move CARDS to ZONE"),
        ("shufle «deck»", "syntax", "shuffle ZONE"),
        ("note«(»1 + 2", "syntax", "closing bracket"),
        ("note(1)\n  «n»ote(2)", "syntax", "Line it up"),
        ("if amount > «1»\n  note(1)", "syntax", "if CONDITION:"),
        ("note(«99999999999999999999»)", "limit", "smaller"),
        ("start «r»", "misplaced", "lasting: true"),
    ],
)
def test_a_mistake_in_code(written, code, help):
    text, underlined = marked(written)
    found = fault(with_statements, text)
    assert (found.code, found.span.text, found.file) == (code, underlined, "a.yaml")
    assert help in found.help


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("rules: {r: {forbid: «pas»}}", "unknown-name"),
        ("rules: {r: {forbid: pass, «do»: note(1)}}", "bad-rule"),
        ("rules: {r: {forbid: pass, «after»: pass}}", "bad-rule"),
        ("rules: {r: {allow: pass, despite: [«nope»]}}", "unknown-name"),
        ("rules: {r: {value: «life», add: 1}}", "type"),
        ("rules: {r: {value: colour, «add»: 1}}", "type"),
        ("rules: {r: {forbid: pass, locked: «maybe»}}", "bad-value"),
        ("rules: {r: {forbid: pass, applies: {stage: «final»}}}", "unknown-name"),
        ("values: {«a»: b, b: a}", "cycle"),
        ("values: {f(colour): {«cases»: {red: 1, green: 2}}}", "missing-key"),
        ("values: {f(colour): {cases: {«rde»: 1}, is: 2}}", "unknown-name"),
        ("values: {«my-toll»: 1}", "syntax"),
        ("values: {«life»: 1}", "redefined"),
        ("values: {f(«x»): 1}", "type"),
        ("actions: {drop(«card»): {during: turn}}", "type"),
        ("phases: {extra: {after: «trun», do: nothing}}", "unknown-name"),
        ("components: {zones: {pile: {visible: «evryone»}}}", "bad-value"),
        ("cards: {Elk: {colour: «purple»}}", "unknown-name"),
        ("cards: {Elk: {power: «high»}}", "bad-value"),
        ("language: «2»", "bad-value"),
        ("game: «hearts»", "misplaced"),
        ("with: [«nowhere.yaml»]", "missing-file"),
    ],
)
def test_a_mistake_in_a_definition(written, code):
    text, underlined = marked(written)
    found = fault(tiny, "", [layer("a", "auxiliary", text)])
    assert (found.code, found.span.text) == (code, underlined)


def test_every_error_of_a_run_comes_together_and_none_causes_another():
    text = """
    valeus:
      toll: 1
    ban: [Antt]
    settings: {nope: 1}
    rules:
      a:
        after: pass
        if: toll > 1 and bad1 and bad2
        do: |
          let x = bad3
          note(x)
          note(bad4)
      b: {forbid: pass, if: 1 +}
    """
    found = faults(tiny, "", [layer("a", "event", text)])
    assert [each.span.text for each in found] == ["valeus", "Antt", "nope", "bad1", "bad2", "bad3", "bad4", "+"]


def test_how_a_diagnostic_reads():
    found = fault(
        tiny,
        "",
        [layer("a", "event", 'rules:\n  r:\n    forbid: pass\n    if: "player.life > 1 and\n      player.lif < 9"')],
    )
    assert str(found).splitlines() == [
        "error[unknown-name]: There is no value, zone or counter called `lif`.",
        "  --> a.yaml:6:14",
        '    6 |       player.lif < 9"',
        "      |              ^^^",
        "  help: Did you mean `life`?",
    ]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("note(top(grave).power)", "`none`"),
        ("note(1 / (amount - 1))", "divides by zero"),
        ("note(9223372036854775807 + amount)", "64 bits"),
        ("note(4611686018427387904 * 2 * amount)", "64 bits"),
        ("note(seat(amount + 1).life)", "no `seat` numbered 2"),
        ("notes = 1..(amount * 1000000)", "100,000"),
    ],
)
def test_a_failure_in_play_is_at_the_authors_line(code, message):
    found = fault(begin, with_statements(f"nothing\n{code}"), "damage(active, 1)")
    assert (found.file, found.line) == ("a.yaml", 7)
    assert message in found.message


def test_the_manual_lists_every_code():
    manual = (Path(__file__).parents[2] / "docs/errors.md").read_text("utf-8")
    assert sorted(re.findall(r"(?m)^\| `([a-z-]+)` \|", manual)) == sorted(get_args(ErrorCode))
