"""Ban, limit and points lists load from their publishers' files."""

import json

import pytest

import goldenrule
from pool import event, problems, woods, workbook
from support import begin, fault, run, tiny, write

EVERY = {"Scout": 2, "Ranger": 2, "Ogre": 3, "Mira, the Bold": 1}
HISTORY = """\
Card,Status Active,Date Announced,Date In Effect,Article
Scout,Yes,2026-01-01T00:00:00.000Z,2026-02-01T00:00:00.000Z,a
Ogre,Yes,2026-03-01T00:00:00.000Z,2026-04-01T00:00:00.000Z,b
Scout,No,2026-05-01T00:00:00.000Z,2026-06-01T00:00:00.000Z,c
"""


def broken(text, **scope):
    return [(each.reason.rule, each.card) for each in woods(event("e", text), **scope).check_deck(EVERY).problems]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "# Spring\nogre\nMira, the Bold"),
        ("a.txt", "Banned:\n- Ogre\n- Mira, the Bold"),
        ("a.txt", "# Banned\nOgre\nMira, the Bold\n# Unbanned\nScout"),
        ("a.csv", "Card;Banned;Restricted\nOgre;x;\nScout;;\nMira, the Bold;yes;"),
        ("a.csv", "Card;Banned\nOgre;x\nScout;\nMira, the Bold;x"),
        (
            "a.csv",
            "Card;Banned on;Unbanned on\nOgre;2026-01-01;\nScout;2025-01-01;2025-06-01\nMira, the Bold;2026-01-01;",
        ),
        ("a.json", json.dumps({"Ogre": "banned", "Scout": "legal", "Mira, the Bold": 0})),
        ("a.csv", "Ogre\nMira, the Bold"),
        ("a.csv", 'Spring list\nName,Reason\nOgre,Too big\n"Mira, the Bold",Scout'),
        ("a.csv", "Karte;Legality\nOgre;Banned\nScout;Legal\nMira, the Bold;Forbidden"),
        ("a.csv", "Name;Legal\nOgre;no\nScout;yes\nMira, the Bold;no"),
        ("a.csv", "Name;Open\nOgre;Banned\nScout;Legal\nMira, the Bold;Banned"),
        ("a.xlsx", workbook(Bans=[["Card"], ["Ogre"], ["Mira, the Bold"]])),
        ("a.json", json.dumps(["Ogre", "Mira, the Bold"])),
        ("a.json", json.dumps({"name": "Spring", "banned": ["Ogre", "Mira, the Bold"]})),
        ("a.json", json.dumps([{"name": "Ogre", "status": "banned"}, {"name": "Mira, the Bold", "status": "banned"}])),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "workbook",
)
def test_a_ban_list(name, content):
    write(name, content)
    assert broken(f"ban: {{list: {name}}}") == [("ban", "Ogre"), ("ban", "Mira, the Bold")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Scout: 1\n3 Ogre"),
        ("a.txt", "1 point\nScout\n\n3 points:\nOgre"),
        ("a.csv", "Scout,1\nOgre,3"),
        ("a.csv", "Card,Open Points\nScout,1\nOgre,3"),
        ("a.csv", "Points,Card\n1,Scout\n3,Ogre"),
        ("a.json", json.dumps({"Scout": 1, "Ogre": 3})),
        ("a.json", json.dumps({"points": {"1": ["Scout"], "3": ["Ogre"]}, "point_limit": 99})),
    ],
)
def test_a_points_list(name, content):
    write(name, content)
    game = woods(event("e", f"points: {{list: {name}, budget: 10}}"))
    assert problems(game, EVERY) == ["A deck spends at most 10 points. It has 11, against 10."]


def test_one_file_may_give_a_budget_prices_and_bans_and_none_is_passed_over():
    write(
        "a.json",
        json.dumps(
            {
                "banned": ["Ranger"],
                "point_limit": 3,
                "points": {"2": ["Scout", "Ogre"]},
                "subtypes": {"banned": ["Elf"]},
            }
        ),
    )
    points = "points: {list: a.json, per: title}"
    warnings = " ".join(each.message for each in woods(event("e", points)).warnings)
    assert "1 banned card" in warnings and "`subtypes`" in warnings
    assert broken(f"{points}\nban: {{list: a.json}}") == [("points", None), ("ban", "Ranger")]


@pytest.mark.parametrize("content", ["Card,Weight\nOgre,3", "Card,Old Points,New Points\nOgre,3,4"])
def test_numbers_that_may_be_prices_must_be_chosen(content):
    write("a.csv", content)
    assert "columns: {points: " in fault(broken, "points: {list: a.csv, budget: 5}").help


def test_a_list_of_limits():
    write("a.csv", "Name,Status\nScout,Limited\nOgre,Semi-Limited\nRanger,Forbidden")
    assert broken("ban: {list: a.csv}\nlimit: [{list: a.csv}, {Ogre: 3}]") == [("limit", "Scout"), ("ban", "Ranger")]


def test_a_restricted_list_charges_each_title_the_same():
    write("a.json", json.dumps({"restricted": ["Scout", "Ogre"]}))
    assert broken("points: {list: a.json, budget: 1, per: title}") == [("points", None)]


@pytest.mark.parametrize(
    ("at", "banned"),
    [
        (None, ["Ogre"]),
        ("2026-01-31", []),
        ("2026-02-01", ["Scout"]),
        ("2026-05-31 23:59", ["Scout", "Ogre"]),
        ("2026-06-01", ["Ogre"]),
    ],
)
def test_a_history_is_read_for_the_day(at, banned):
    write("a.csv", HISTORY)
    assert [card for _, card in broken("ban: {list: a.csv}", at=at)] == banned


def test_a_history_is_read_for_the_events_own_dates():
    write("a.csv", HISTORY)
    event("league", "applies: {from: 2026-03-01, until: 2026-12-31}\nban: {list: a.csv}")
    assert problems(woods("league.yaml"), EVERY) == [
        "Scout: It is banned. Only until 2026-05-31.",
        "Ogre: It is banned. Only from 2026-04-01.",
    ]
    store = event("store", "with: [league.yaml]\napplies: {from: 2026-03-07, until: 2026-03-07}")
    assert problems(woods(store), EVERY) == ["Scout: It is banned."]


def test_ids_and_other_columns_pick_out_one_of_several_namesakes():
    write("g/cards.csv", "Id,Name,Pitch\nj1,Jab,1\nj2,Jab,2\n")
    write("g/main.yaml", "sheets: [{file: cards.csv, aliases: Id, told_apart_by: Pitch}]")
    for content in ("Id,Card Id,Card Name\nrow1,j2,Jab", "Card Name,Card Pitch\nJab,2"):
        write("a.csv", content)
        assert problems(goldenrule.load("g", [event("e", "ban: {list: a.csv}")]), {"j1": 1, "j2": 1}) == [
            "Jab (2): It is banned."
        ]


def test_a_file_for_several_formats_must_be_narrowed():
    write("a.csv", "Name,Format\nScout,Open\nOgre,Classic")
    assert "rows: {Format: Open}" in fault(broken, "ban: {list: a.csv}").help
    assert broken("ban: {list: a.csv, rows: {format: classic}}") == [("ban", "Ogre")]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Name,Status\nOgre,Watched", "does not say what holds"),
        ("Name,Status\nOgre,", "no status"),
        ("Name\nOgrr", "no card called"),
        ("Name,Date\nOgre,01/02/2026", "day or with the month"),
    ],
)
def test_a_row_that_is_unclear_is_refused(content, words):
    write("a.csv", content)
    found = fault(broken, "ban: {list: a.csv}")
    assert (found.line, words in found.message) == (2, True)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Name,Name\nOgre,Scout", "no heading of its own"),
        ("Units,Tricks\nOgre,Rise\nScout,", "lists other cards"),
        ("Card,Old Status,New Status\nOgre,Forbidden,Unlimited", "not clear what `Old Status`"),
        ("Card,Starts\nOgre,2027-01-01", "not clear what `Starts`"),
        ("Name,Active\nOgre,1\nOgre,0", "no date says which"),
    ],
)
def test_a_table_that_says_two_things_is_refused(content, words):
    write("a.csv", content)
    assert words in fault(broken, "ban: {list: a.csv}").message


def test_cards_that_the_pool_lacks_can_be_skipped_and_are_named():
    write("a.txt", "Ogre\nWyvern")
    assert woods(event("e", "ban: {list: a.txt, skip_unknown: true}")).notices == [
        "Skipped 1 name in `a.txt` that the game lacks: “Wyvern”."
    ]


@pytest.mark.parametrize("content", ["", "Name,Status\n"])
def test_an_empty_list_warns(content):
    write("a.csv", content)
    assert [each.message for each in woods(event("e", "ban: {list: a.csv}")).warnings] == ["`a.csv` names no cards."]


def test_a_record_holds_the_list():
    write("a.csv", "Name,Status\nAnt,banned")
    record = begin(tiny("", [event("e", "ban: {list: a.csv}")])).record()
    write("a.csv", "")
    assert goldenrule.replay(record).evaluate("c in outside by c.name") == ["Ant"]


def test_the_fingerprint_follows_the_list():
    woods()
    layer, sheets = event("e", "ban: {list: a.txt}"), set()
    for name in ("Ogre", "Scout"):
        write("a.txt", name)
        sheets.add(run("rulebook", "woods", "--with", layer).stdout.splitlines()[2])
    assert len(sheets) == 2
