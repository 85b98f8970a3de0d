"""An organiser's commands before the day: starter files, deck checks, rule sheets and rulings."""

import csv
import json
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import goldenrule
from goldenrule.dsl.reading.file_set import bundled_games
from support import layer, run, tiny_file, write

EVENT = """
title: Winter Open
stages: [swiss, final]
settings: {toll: 3}
disable: [quiet]
ban: [Ant, {name: Bee, applies: {stage: final}}]
errata: {Cat: {power: 9}}
rules:
  late: {says: The toll doubles., value: toll, multiply: 2, applies: {round: 4..5}}
"""
GAME = "values: {toll: {is: 1, says: What passing costs.}}\nrules: {quiet: {says: Nobody is hurt., forbid: damage}}"
HOSTILE = "<script>alert(1)</script> *bold* [x](y) &amp;"


def fingerprint(*arguments):
    return re.search(r"fingerprint: \*\*(.*)\*\*", run("rulebook", *arguments).stdout)[1]


@pytest.mark.slow
@pytest.mark.parametrize("game", bundled_games())
def test_a_new_event_works_as_it_is_and_with_its_time_rule_switched_on(game):
    run("new", "event", "club/open.yaml", "--game", game)
    text = Path("club/open.yaml").read_text()
    assert Path("club", re.search(r"\$schema=(.*)", text)[1]).exists()
    switched_on = re.sub(
        r"(?m)^# (applies|time|rules):.*\n(#  .*\n)*", lambda found: re.sub(r"(?m)^# ", "", found[0]), text
    )
    loaded = goldenrule.load(write("club/open.yaml", switched_on))
    assert loaded.warnings == []
    state = loaded.start(seed=1)
    state.signal("time")
    for _ in range(2000):
        if state.result is None:
            state.apply(state.moves()[-(game != "tkg-disorder")])
    assert state.result.ending == "time" or game in ("blackjack", "leduc-poker", "texas-holdem")  # over sooner


def test_every_commented_line_of_a_new_file_can_be_switched_on():
    for kind in ("event", "variant"):
        run("new", kind, kind, "--game", "hearts", "--with", "passing")
        write(f"{kind}.yaml", re.sub(r"(?m)^# (?!yaml-|To use)", "", Path(f"{kind}.yaml").read_text()))
        assert "0 errors" in run("check", f"{kind}.yaml").stdout


def test_a_new_game_plays_and_nothing_is_overwritten():
    run("new", "game", "brawl")
    assert json.loads(run("simulate", "brawl", "--games", 20, "--json").stdout)["errors"] == 0
    assert run("new", "game", "brawl").exit_code == 1
    run("new", "variant", "brawl/auxiliary/long.yaml", "--game", "brawl")
    assert run("check", "brawl", "--with", "long").exit_code == 0


def test_check_finds_a_fault_in_a_stage_that_is_not_named():
    event = layer("e", "event", "stages: [swiss, final]\nban: [{name: Antt, applies: {stage: final}}]")
    assert "Did you mean `Ant`?" in run("check", tiny_file(), "--with", event).stdout


def test_500_lists_are_checked_past_a_broken_one():
    for number in range(500):
        write(
            f"lists/{number:03}.txt",
            b"PK\x03\x04 not a workbook" if number == 7 else "2 Bee" if number % 2 else "1 Dog",
        )
    result = run("deck", tiny_file(GAME), "lists", "--with", layer("e", "event", EVENT), "--csv", "out.csv")
    assert result.stdout.endswith("500 decks: 250 legal, 249 not legal, 1 unreadable\n")
    rows = list(csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines()))
    assert [rows[1][key] for key in ("card", "rule", "layer", "message")] == [
        "Bee",
        "ban",
        "e",
        "Bee: It is banned. Only in the final stage.",
    ]
    assert run("deck", "tiny", "lists/001.txt", "--with", "e.yaml", "--stage", "swiss").exit_code == 0


def test_the_changes_are_each_given_with_their_scope_and_what_they_overrode():
    sheet = run("rulebook", tiny_file(GAME), "--with", layer("e", "event", EVENT), "--changes").stdout
    assert re.findall(r"(?m)^- (.*)", sheet) == [
        "**Toll**: 3. What passing costs. *(Winter Open; was: 1)*",
        "**Banned**: Ant. *(Winter Open)*",
        "**Banned**, only in the final stage: Bee. *(Winter Open)*",
        "**Cat**: Power: 9. *(Winter Open; was: Power: 3.)*",
        "**Quiet**: Does not apply. *(Winter Open; was: Nobody is hurt.)*",
        "**Late**, only in round 4 to 5: The toll doubles. *(Winter Open)*",
    ]
    assert "Bee" not in run("rulebook", "tiny", "--with", "e.yaml", "--stage", "swiss").stdout.split("## The order")[1]


def test_the_fingerprint_follows_the_rules_and_nothing_else():
    game, event = tiny_file(GAME), layer("e", "event", EVENT)
    first = fingerprint(game, "--with", event)
    assert fingerprint(game, "--with", event, "--changes") == first
    assert fingerprint(game, "--with", write("elsewhere/e.yaml", f"# Mine.\nlayer:   event\n\n{EVENT}")) == first
    for old, new in (
        ("toll: 3", "toll: 4"),
        ("multiply: 2", "multiply: 3"),
        ("name: Bee", "name: Dog"),
        ("power: 9", "power: 8"),
    ):
        assert fingerprint(game, "--with", layer("e", "event", EVENT.replace(old, new))) != first, new


def test_an_authors_text_stays_text_everywhere():
    game = tiny_file(
        f"title: '{HOSTILE}'\ncards: {{'=SUM(1)': {{power: -2}}, '{HOSTILE}': }}\nrules: {{a: {{judge: '{HOSTILE}'}}}}"
    )
    event = layer("e", "event", f"title: '{HOSTILE}'\nban: ['=SUM(1)']\nrules: {{b: {{judge: '{HOSTILE}'}}}}")
    for command, name in (("rulebook", "rules.html"), ("cards", "cards.html"), ("graph", "graph.svg")):
        run(command, game, "--with", event, "-o", name)
        assert "<script>" not in Path(name).read_text() and "&lt;script&gt;" in Path(name).read_text()
    ElementTree.parse("graph.svg")
    assert r"\<script\>alert(1)\</script\> \*bold\* \[x\](y) \&amp;" in run("rulebook", game, "--with", event).stdout
    assert "'=SUM(1),,-2," in run("cards", game).stdout
    assert ",'=SUM(1),ban," in run("deck", game, write("list", "1 =SUM(1)"), "--with", event, "--csv", "-").stdout


def test_exported_cards_have_their_errata_and_read_back():
    run(
        "cards",
        tiny_file(GAME + "\ncards: {'+1 Sword': }"),
        "--with",
        layer("e", "event", EVENT),
        "-o",
        "again/cards.csv",
    )
    again = write("again/main.yaml", "sheets: [cards.csv]\ncomponents: {attributes: {colour: text, power: number}}")
    assert run("cards", again).stdout.splitlines()[3::2] == ["Cat,blue,9,1,,", "'+1 Sword,,,1,,"]


def test_cut_out_sheets_hold_nine_cards_of_a_deck():
    run("cards", tiny_file(), "--deck", write("list", "9 Ant\n2 Bee"), "-o", "cards.html")
    assert [sheet.count("<article") for sheet in Path("cards.html").read_text().split("<section")[1:]] == [9, 2]


def test_the_graph_shows_order_and_repetition():
    lines = [line.strip() for line in run("graph", "leduc-poker").stdout.splitlines()]
    names = {
        re.search(r'"(\w+)', line)[1]: re.search(r"as (\w+)", line)[1] for line in lines if line.startswith("state ")
    }
    assert {f"{names['deal']} --> {names['round']}", f"{names['flop']} --> {names['betting']}: again"} <= set(lines)


POSITION = (
    "phase: turn\nzones: {pile: [5H], 'hand[0]': [2H, KD], 'hand[1]': [2S, 9H]}\ncounters: {suit_to_match: hearts}\n"
)


def test_a_ruling_lists_what_is_legal_and_cites_what_is_not():
    answer = json.loads(run("ask", "crazy-eights", "--position", write("p.yaml", POSITION), "--json").stdout)
    reason = next(each for each in answer["rulings"] if each["move"] == "play KD")["reasons"][0]
    assert answer["legal"] == ["play 2H"]
    assert Path(reason["file"]).read_text().splitlines()[reason["line"] - 1].strip() == "match-the-pile:"


@pytest.mark.parametrize("phase", ["", "phase:\n"])
def test_a_position_must_say_when_it_is(phase):
    result = run("ask", "crazy-eights", "--position", write("p.yaml", f"{phase}active: 1"))
    assert (result.exit_code, "does not say when it is" in result.output) == (1, True)


def test_a_ruling_says_what_a_move_would_do_and_by_which_rules():
    answer = run(
        "ask", "crazy-eights", "--with", "stacking", "--position", write("p.yaml", POSITION + "moves: [play 2H]"), "2s"
    ).stdout
    assert answer.startswith("`play 2S` is legal.")
    assert all(words in answer for words in ("owed: 2 → 4", "(stack-twos, stacking,", "(twos-attack, draw-two,"))


def test_pytest_runs_an_organisers_scenarios_and_shows_a_changed_rule_as_a_diff():
    def pytest_here(*flags):
        return subprocess.run(
            [sys.executable, "-m", "pytest", "-q", *flags], capture_output=True, text=True, check=False
        )

    layer("open", "event", "settings: {moon_penalty: 30}")
    write("rules.yaml", "game: hearts\nwith: [open.yaml]\nscenarios: {the rules: {snapshot: rules}}")
    assert "1 passed" in pytest_here("--goldenrule-update").stdout
    assert run("test", ".").exit_code == 0
    layer("open", "event", "settings: {moon_penalty: 31}")
    assert re.search(r"-  moon_penalty: 30\n\+  moon_penalty: 31", pytest_here().stdout)


def test_a_ruling_on_a_set_and_on_words_that_are_no_move():
    game = tiny_file("""
    actions: {meld(some of player.hand as cards): {during: turn, do: note(count(cards))}}
    rules: {one-colour: {forbid: meld, if: not same(c in cards by c.colour)}}
    """)
    position = write("p.yaml", "phase: turn\nzones: {'hand[0]': [Ant, Bee, Dog]}")
    assert "notes is now 2" in run("ask", game, "--position", position, "meld with Ant and Dog").stdout
    refusal = "is refused.\n  Players can't meld cards if the colours of the cards are not all the same. (one-colour,"
    assert refusal in run("ask", game, "--position", position, "meld Ant, Bee").stdout
    unknown = run("ask", game, "--position", position, "lay down Ant")
    assert (unknown.exit_code, unknown.stdout) == (1, "")
