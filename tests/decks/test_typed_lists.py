"""Deck lists as sites export them. Each line is read, reported or refused."""

import json
import re

import pytest

from pool import event, woods
from support import fault, faults, run, write

MAIN = {"Scout": 3, "Ranger": 2}


def check(text, *layers, more=""):
    return woods(*layers, more=more).check_deck(write("list.txt", text))


def sections(text):
    return {name: cards for name, cards in check(text).sections.items() if cards}


@pytest.mark.parametrize(
    "line",
    [
        "3 Scout (CORE) 12",
        "3 Scout (CORE) 12a *F*",
        "3 Scout (PLST) C21-12 *E*",
        "3x Scout (The Deep Wood)",
        "3x Scout (The Deep Wood) •••• •",
        "3 Scout (Set1 #437)",
        "3 Scout [CORE:*]",
        "3 Scout [CORE] [foil]",
        "3 [CORE:12] Scout",
        "3 Scout**",
        "3 Scout CRE 12",
        "3 Scout CRE 12 PH",
        "3 Scout CR01-012",
        "3 Scout <borderless> [CORE] (F)",
        "3 Scout (core) 12 #Early #!Keep",
        "3x Scout (core) 12 [Early,Unit] ^Have,#37d67a^",
        "3 Scout // quick (and cheap",
        "3 Scout # quick",
        "(3) Scout",
        "Scout (x3)",
        "Scout (3 copies)",
        "Scout [3]",
        "Scout 3",
        "Scout\t3",
        "Scout - 3",
        "Scout (CORE) x3",
        "Scout x3 (CORE)",
        "Scout (CORE) (3)",
        "• 3 Scout",
        "3 - Scout",
        "Scout×3",
        "3 《Scout》",
        "3 Scout|CORE|1",
        "3 CR01-012 Scout",
        "* 3x [Scout](https://example.org/1) _(Core)_ ••",
        "3 Scout https://example.org/1",
        "3x Scout [Early,Tokens]",
        "3 Scout (Commander)",
        "３ Ｓｃｏｕｔ",
    ],
)
def test_a_count_and_a_name_among_suffixes(line):
    assert sections(f"{line}\n2 Ranger") == {"main_deck": MAIN}


@pytest.mark.parametrize(
    ("line", "card"),
    [
        ("Ebb // Flow", "Ebb // Flow"),
        ("Ebb/Flow", "Ebb // Flow"),
        ("Ebb//Flow", "Ebb // Flow"),
        ("Ebb /// Flow (CORE) 7", "Ebb // Flow"),
        ("Ebb // Flow // a note", "Ebb // Flow"),
        ("Ebb", "Ebb // Flow"),
        ("Rise // Fall [CORE:9]", "Rise"),
        ("Ogre 2", "Ogre 2"),
        ("Old Map [5] (The Deep Wood)", "Old Map [5]"),
        ("Ward: Red", "Ward: Red"),
    ],
)
def test_names_that_look_like_something_else(line, card):
    assert check(f"2 {line}").cards == {card: 2}


@pytest.mark.parametrize("line", ["1 Old Map [3]", "Old Map [3]", "Ogre 3", "2 Scout x3", "2 Scout (x3)", "2 Scout 3"])
def test_a_number_that_could_be_part_of_the_name_or_a_second_count_is_refused(line):
    assert fault(check, f"2 Ranger\n{line}\n1 Meadow").line == 2


def test_a_ban_reaches_either_half_of_a_split_card():
    report = check("2 Rise // Fall\n2 Scout", event("e", "ban: [Fall]"))
    assert [each.message for each in report.problems] == ["Fall: It is banned."]


EXPORTS = [
    "Forest folk\nMira, the Bold (Core)\n\nUnit (5)\n3x Scout (Core) ••\n2x Ranger (Core)\n\n6 influence spent (max 9)\n5 cards (min 3)\nCards up to Core",
    "Name: Scout\nHero: Mira, the Bold\nFormat: Open\n\nDeck cards\n3x Scout\n2x Ranger\n\nMade with a site\nSee https://example.org/1",
    "About\nName Forest folk\n\nCommander\n1 Mira, the Bold\n\nDeck\n3 Scout\n2 Ranger",
    "Commander\n1 Mira, the Bold\n\n3 Scout\n2 Ranger",
    "1 Mira, the Bold *CMDR*\n3 Scout\n2 Ranger\n1x Ogre [Maybeboard{noDeck},Unit]",
    "Captain: 1\n1 Mira, the Bold\nDeck: 5\nWood Elves (5)\n3 Scout\n2 Ranger\nTotal Cards: 6",
    "2027 spring deck\n1 Mira, the Bold\n5 CREATURES\n3 Scout\n2 Ranger\n\nTokens\n1 Wolf\n2 Squirrel",
    "// 1 Captain\n1 Mira, the Bold\n// 5 Maindeck\n3 Scout\n2 Ranger\n// Maybeboard\n4 Ogre",
    "Maybeboard (4)\n4 Ogre\n\nUnits (5)\n3 Scout\n2 Ranger\n-----\nCaptains (1)\n1 Mira, the Bold",
    "[metadata]\nName=Folk\n[Captain]\n1 Mira, the Bold|CORE\n[Main]\n3 Scout|CORE\n2 Ranger|CORE\nLAYOUT MAIN:(1,2)(NONE)",
    "Commander\n1x Mira, the Bold\n\nEarly\n3x Scout\n\nLate game\n2x Ranger",
    "1 Mira, the Bold # !Commander\n5 SCOUTS and RANG.\n3 Scout\n2 Ranger",
    "Folk\n\nHero: Mira, the Bold\n\nTokens\n1 Wolf\n\nUnits\n3 Scout\n2 Ranger\n[Planes]",
    "Hero: Mira, the Bold\nUnits: 3 Scout, 2 Ranger",
    "Mira, the Bold\n\n3 Scout\n\n2 Ranger\n\n0 Ogre",
    '<deck><zone name="main"><card number="3" name="Scout"/><card number="2" name="Ranger"/></zone><zone name="tokens"><card number="1" name="Wolf"/></zone><zone name="Captain"><card name="Mira, the Bold"/></zone></deck>',
]


@pytest.mark.parametrize("text", EXPORTS)
def test_whole_exports(text):
    assert sections(text) == {"captain": {"Mira, the Bold": 1}, "main_deck": MAIN}


def test_every_line_is_a_plain_card_or_is_in_the_notes():
    notes = check(EXPORTS[0]).notes
    ranges = (each.split("-") for note in notes for each in re.search(r"\(lines? (.*?)\):", note)[1].split(", "))
    told = {number for ends in ranges for number in range(int(ends[0]), int(ends[-1]) + 1)}
    assert told == {number for number, line in enumerate(EXPORTS[0].split("\n"), 1) if line}


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("3 Scout\nMaybeboard\n4 Ogre", "Left out as no part of the deck (line 3): “4 Ogre”."),
        ("3 Scout\nTotal: 5", "Line 2: The list says “Total: 5”, and has 3 cards."),
        ("Units (4)\n3 Scout", "Line 1: “Units (4)” heads 3 cards."),
        ("3 Scout\n// 2 Ogre", "Skipped as a title, a note or a footer (line 2): “// 2 Ogre”."),
        ("3 Scout\n12 Hours", "Line 2: “12 Hours” is read as one card. For more of “Hours”, write 12x."),
        ("3 Ebb", "Line 1: “Ebb” is read as Ebb // Flow."),
    ],
)
def test_what_is_assumed_is_said(text, note):
    assert note in check(text).notes


def test_a_plain_list_has_no_notes():
    assert check("Deck\n3 scout\nSideboard\n1 Ogre").notes == []


@pytest.mark.parametrize(
    "text",
    [
        "3 Scout\n2 Ranger\n\n1 Ogre",
        "Deck\n3 Scout\n2 Ranger\n\n\n1 Ogre\n",
        "3,Scout\n2,Ranger\n\n1,Ogre",
        "3 Scout\n2 Ranger\nSB: 1 Ogre",
        "3 Scout\n1 Ogre [Sideboard]\n2 Ranger",
        "3 Scout\n2 Ranger\n// 1 Sideboard\n1 Ogre",
        "3 Scout\n2 Ranger\n\n// Sideboard - 15 max\n1 Ogre",
        "3 Scout\n2 Ranger\nSideboard (1 card, 1 distinct)\n1 Ogre",
        "3 Scout\n2 Ranger\nサイドボード:\n1 Ogre",
        "3 Scout\n2 Ranger\nSideboard: 0 Rise\n1 Ogre",
        "3 Scout\n1 Ogre (SB)\n2 Ranger",
        "3 Scout\n1 Ogre // sideboard\n2 Ranger",
        "3 Scout\nSB 1 Ogre\n2 Ranger",
        "3 Scout\n2 Ranger\n!side\n1 Ogre",
        "Sideboard (1)\n1 Ogre\nUnits (5)\n3 Scout\n2 Ranger",
        "Companion\n1 Ogre\n\nDeck\n3 Scout\n2 Ranger\n\nSideboard\n1 Ogre",
    ],
)
def test_a_sideboard(text):
    assert sections(text) == {"main_deck": MAIN, "sideboard": {"Ogre": 1}}


def test_a_blank_line_that_may_start_a_sideboard_is_refused_only_where_the_verdict_hangs_on_it():
    text = "3 Scout\n2 Ranger\n\n3 Meadow\n1 Rise\n\n1 Ogre\n1 Fall"
    assert check(text).legal
    found = fault(check, text, event("e", "settings: {smallest: 10}"))
    assert (found.line, "could be the sideboard" in found.message) == (7, True)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("Mira, the Bolt\n3 Scout", 1, "Did you mean `Mira, the Bold`?"),
        ("Partner: Ogre\n3 Scout", 1, "no card called `Partner: Ogre`"),
        ("One Ogre\n3 Scout", 1, "no card called `One Ogre`"),
        ("3 Scout\n\nplus 1 Ogre", 3, "no card called"),
        ("Wyvern 4\nScout 3", 1, "no card called"),
        ("3 Scout\n\nWyvern\n2 Ranger", 3, "no card called `Wyvern`"),
        ("3 Scout\nTricks: Wyvern, Rise", 2, "no card called `Wyvern`"),
        ("3 Scout\n1 [Wyvern](https://example.org/1)", 2, "no card called `Wyvern`"),
        ("3 Scout\nCommander: Rise / Fall", 2, "could be two cards"),
        ("3 Scout\nWyvern: 2\n2 Ranger", 2, "no card called `Wyvern`"),
        ("3 Scout\n\nSideboard plan:\n1 Ogre", 3, "no section called"),
        ("3 Scout // 2 Ogre", 1, "no card called"),
        ("3 Scout (+1 side)", 1, "no card called"),
        ("Maybeboard\nTricks\n1 Rise\n\nUnits\n3 Scout", 5, "still under `Maybeboard`"),
        ("Hero: Nobody\n3 Scout", 1, "no card called `Nobody`"),
        ("Commander\nNobody\n\n3 Scout", 2, "no card called `Nobody`"),
        ("3 Scout\nWyvern\n2 Ranger", 2, "no card called `Wyvern`"),
        ("3 Scout\n2 Ranger\nWyvern", 3, "no card called `Wyvern`"),
        ("3 Scout\n\n2 Wyvern", 3, "no card called `Wyvern`"),
        ("3 Scout\n\nSideboard\n\nWyvern", 5, "no card called `Wyvern`"),
        ("Wyvern\nScout\nRanger", 1, "no card called `Wyvern`"),
        ("3 Scout\n2 Rnger (CORE) 12", 2, "Did you mean `Ranger`?"),
        ("3 Scout\nSidebord\n1 Ogre", 2, "Did you mean `Sideboard`?"),
        ("3 Scout\nExtra Deck\n1 Ogre", 2, "no section called `Extra Deck`"),
        ("3 Scout\nRune Deck (1)\n1 Ogre", 2, "no section called `Rune Deck`"),
        ("Companion\n1 Ogre\n\nDeck\n3 Scout", 1, "no section called `Companion`"),
        ("Maybeboard\n1 Ogre\n\n3 Scout", 4, "still under `Maybeboard`"),
        ("3 Scout\n-2 Scout", 2, "-2"),
        ("3 Scout\n99999999 Meadow", 2, "cannot hold"),
        ("3 Scout\n30000 Meadow\n30000 Meadow", 3, "cannot hold"),
        ("Deck\nUnits\n3 Scout\n30000 Ogre\n30000 Ranger", 5, "cannot hold"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(text, line, words):
    found = fault(check, text)
    assert (found.line, words in f"{found.message} {found.help}") == (line, True), found


@pytest.mark.parametrize(
    "text",
    [
        "1 Scout\n" * 50_001,
        "no card\n" * 1001,
        "Qty,Name" + ",x" * 400 + "\n1,Scout" * 2000,
        "<d>" + '<card name="Scout"/>' * 100_002 + "</d>",
    ],
    ids=["lines", "unread lines", "cells", "elements"],
)
def test_a_file_that_is_too_large_to_be_a_deck_is_refused(text):
    assert fault(check, text).code == "limit"


def verdicts(*arguments):
    return {deck["file"]: deck for deck in json.loads(run("deck", "woods", *arguments, "--json").stdout)["decks"]}


def test_an_unknown_name_hides_no_other_problem_and_makes_up_none():
    woods()
    layer = event("e", "ban: [Ogre]\nsettings: {smallest: 9}")
    write("lists/short.txt", "5 Scout\n1 Ogre\n2 Rangr")
    write("lists/full.txt", "4 Scout\n3 Meadow\n2 Rangr")
    found = {
        name: [each["message"] for each in deck["problems"]][1:]
        for name, deck in verdicts("lists", "--with", layer).items()
    }
    assert found == {
        "lists/full.txt": [],
        "lists/short.txt": [
            "A deck holds at least 9 cards. It has 8, against 9.",
            "Scout: A deck holds at most 4 copies of a card. It has 5, against 4.",
            "Ogre: It is banned.",
        ],
    }
    assert len(faults(check, "2 Rangr\n1 Scuot")) == 2


def test_a_rule_that_cannot_be_worked_out_fails_that_list_alone():
    woods(more="  budget: {says: No more cards than the captain costs., deck: count(main_deck) <= first(captain).cost}")
    write("lists/a.txt", "1 Mira, the Bold\n3 Scout"), write("lists/b.txt", "5 Scout")
    found = verdicts("lists")
    assert found["lists/a.txt"]["legal"]
    assert [each["rule"] for each in found["lists/b.txt"]["problems"]] == ["budget", "copy-limit"]
    assert "cannot be checked" in found["lists/b.txt"]["problems"][0]["message"]


def test_no_file_stops_the_folder(tmp_path):
    woods()
    odd = {
        "a.pdf": b"%PDF-1.7",
        "b.bin": b"\x81\x8d\xd8",
        "c.json": b'{"Scout": 3}',
        "d.txt": b"",
        "e.xlsx": b"PK\x03\x04",
        "f.csv": b'Qty,Name\n1,"Scout\n2,Ogre\n',
        "g.cod": b"<deck",
    }
    for name, data in odd.items():
        write(f"lists/{name}", data)
    write("lists/z.txt", "3 Scout")
    (tmp_path / "lists/gone.txt").symlink_to("nowhere")
    (tmp_path / "empty").mkdir()
    found = verdicts("empty", "lists")
    assert [name for name, deck in found.items() if deck["readable"]] == ["lists/z.txt"]
    assert len(found) == len(odd) + 3
