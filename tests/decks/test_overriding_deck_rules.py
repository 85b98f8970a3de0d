"""A store's file overrides its league's, and the sheet says only what is in force."""

import re
from pathlib import Path

import pytest

import goldenrule
from pool import event, problems, woods
from support import fault, run, write


def store(league, own, more=""):
    event("league", f"title: The League\n{league}")
    return woods(event("store_v2", f"title: Corner Store\nwith: [league.yaml]\n{own}"), more=more)


def sheet(*arguments):
    return re.findall(
        r"(?m)^- (.*)", run("rulebook", "woods", "--with", "store_v2.yaml", "--changes", *arguments).stdout
    )


POINTS = "points: {budget: 5, cards: {Scout: 2, Ogre: 3}}"


@pytest.mark.parametrize(
    ("own", "figures"),
    [
        ("points: {budget: 9}", []),
        ("points: {budget: 9, cards: {Scout: 2}}", []),
        ("points: {budget: 8, cards: {Meadow: 1}}", [(9, 8)]),
        ("points: {cards: {Scout: 0}}", []),
        ("points: {per: title}", []),
        ("points: {budget: 2}", [(9, 2)]),
        ("points: {name: rares, budget: 0, cards: {Ogre: 1}}", [(9, 5), (1, 0)]),
        ("points: {budget: 0, per: title, cards: {Ranger: 1}}", [(9, 5), (1, 0)]),
    ],
)
def test_points(own, figures):
    assert [
        each.figures for each in store(POINTS, own).check_deck({"Scout": 3, "Ogre": 1, "Ranger": 1}).problems
    ] == figures


def test_a_budget_is_replaced_however_the_league_counts():
    game = store("points: {budget: 1, per: title, cards: {Scout: 2}}", "points: {budget: 3, cards: {Ogre: 1}}")
    assert game.check_deck({"Scout": 3, "Ogre": 1}).legal


def test_a_newer_published_list_takes_the_place_of_all_prices():
    write("new.txt", "Ogre: 4")
    assert store(POINTS, "points: {list: new.txt}").check_deck({"Scout": 4, "Ogre": 1}).legal


def test_a_budget_for_each_stage():
    game = store(POINTS, "stages: [swiss, final]\npoints: [{budget: 9}, {budget: 6, applies: {stage: final}}]")
    assert problems(game, {"Scout": 4}) == [
        "A deck spends at most 6 points. It has 8, against 6. Only in the final stage."
    ]


def test_a_budget_with_nothing_to_price_is_an_error():
    assert fault(store, "", "points: {budget: 9}").code == "missing-key"


@pytest.mark.parametrize(
    ("league", "own", "copies", "rules"),
    [
        ("limit: {Scout: 1}", "limit: {Scout: 3}", 3, []),
        ("limit: {Scout: 3}", "limit: {Scout: 1}", 3, ["limit"]),
        ("", "limit: {Scout: 6}", 6, []),
        ("", "limit: {Scout: 6}", 7, ["limit"]),
        ("", "limit: {Ogre: 6}", 5, ["copy-limit"]),
        ("settings: {most_copies: 1}", "limit: {Scout: 3}", 3, []),
        ("limit: {Scout: 3}", "settings: {most_copies: 1}", 3, ["copy-limit"]),
        ("rules: {few: {deck: not any(c in cards where 2 < copies(c))}}", "limit: {Scout: 3}", 3, []),
        ("rules: {lots: {each: card, deck: copies(card) >= 4}}", "limit: {Scout: 9}", 3, ["lots"]),
    ],
)
def test_limits(league, own, copies, rules):
    assert [each.reason.rule for each in store(league, own).check_deck({"Scout": copies}).problems] == rules
    assert run("check", "woods", "--with", "store_v2.yaml").exit_code == 0


@pytest.mark.parametrize(
    "rule",
    [
        "{each: card, deck: count(c in cards where c.cost == card.cost) <= 1}",
        "{deck: count(distinct(c in cards by c.name)) == count(cards)}",
        "{each: card, deck: copies(card) <= 1, locked: true}",
    ],
)
def test_a_limit_that_a_rule_would_defeat_is_refused_at_check(rule):
    store(f"rules: {{single: {rule}}}", "limit: {Scout: 2}")
    result = run("check", "woods", "--with", "store_v2.yaml")
    assert (result.exit_code, "`single` does not let a deck hold 2 of `Scout`." in result.stdout) == (1, True)


@pytest.mark.parametrize(
    ("league", "own", "banned"),
    [
        ("ban: [{where: card.cost > 2}]", "unban: [Ogre]", ["Ranger: It is banned."]),
        ("only: [Scout, Ranger]", "unban: [Ogre]", []),
        ("ban: [Ogre]", "ban: [Ogre]", ["Ogre: It is banned."]),
        ("", "ban: [{where: card.cost > 2}]\nunban: [Ogre]", ["Ranger: It is banned."]),
        (
            "ban: [Ogre]",
            "unban: [Ogre]\nban: [{name: Ogre, applies: {round: [4, 5, 7]}}]",
            ["Ogre: It is banned. Only in round 4 to 5 or 7."],
        ),
        (
            "ban: [Ogre]",
            "unban: [{name: Ogre, applies: {round: 1..2}}]",
            ["Ogre: It is banned. Only when not in round 1 to 2."],
        ),
        (
            "",
            "ban: [{name: Ogre, applies: {from: 2027-01-01}}]\nunban: [{name: Ogre, applies: {from: 2027-03-01}}]",
            ["Ogre: It is banned. Only from 2027-01-01 until 2027-02-28."],
        ),
    ],
)
def test_bans(league, own, banned):
    assert problems(store(league, own), {"Scout": 1, "Ranger": 1, "Ogre": 1}) == banned


@pytest.mark.parametrize(
    ("league", "own", "help"),
    [
        ("limit: {Ogre: 1}", "unban: [Ogre]", "`limit`"),
        ("", "unban: [Ogre]", "`with`"),
        ("ban: [Ogre]", "limit: {Ogre: 1}", "`unban`"),
        ("only: [Scout, Rise]", "only: [Scout, Ogre]", "`unban`"),
        ("applies: {until: 2026-06-01}", "applies: {from: 2026-05-30, until: 2026-06-03}", "dates"),
    ],
)
def test_an_override_that_misses_says_so(league, own, help):
    assert [help in each.help for each in store(league, own).warnings] == [True]


def test_the_sheet_has_nothing_superseded():
    store(
        f"ban: [Ogre, {{where: card.cost == 3}}]\nlimit: {{Scout: 1, Rise: 1, Hours: 3}}\n{POINTS}\nerrata: {{Fall: {{cost: 8}}}}\n"
        "rules: {big: {says: Decks are large., value: smallest, set: 9}, quiet: {judge: No talking.}}",
        "unban: [Ogre]\nban: [Rise]\nlimit: {Scout: 2}\npoints: {budget: 7}\nerrata: {Fall: {cost: 2}}\n"
        "settings: {smallest: 4, most_copies: 2}\nrules: {quiet: {replaces: true, judge: Talk softly.}}",
    )
    assert sheet() == [
        "**Smallest**: 4. *(Corner Store; was: 3)*",
        "**Most copies**: 2. *(Corner Store; was: 4)*",
        "**Banned**: Rise. *(Corner Store)*",
        "**Allowed again**: Ogre. *(Corner Store)*",
        "**Limited**: Scout: at most 2 in a deck. *(Corner Store; was: at most 1)*",
        "**Points**: At most 7 in a deck, counting each copy. *(Corner Store; was: at most 5)*",
        "**Banned**: Ranger. *(The League)*",
        "**3 points**: Ogre. *(The League)*",
        "**2 points**: Scout. *(The League)*",
        "**Fall**: Cost: 2. *(Corner Store; was: Cost: 1.)*",
        "**Quiet**: Talk softly. *(Corner Store; was: No talking.)*",
    ]


def test_the_sheet_goes_stage_by_stage_and_date_by_date():
    store(
        "ban: [Ogre, Rise]\nsettings: {smallest: 5}",
        "stages: [swiss, final]\nsettings: {smallest: {is: 6, applies: {stage: final}}}\n"
        "unban: [{name: Ogre, applies: {from: 2027-03-01}}]",
    )
    assert sorted(sheet()) == [
        "**Allowed again**, only from 2027-03-01: Ogre. *(Corner Store)*",
        "**Banned**, only until 2027-02-28: Ogre. *(The League)*",
        "**Banned**: Rise. *(The League)*",
        "**Smallest**, only in the final stage: 6. *(Corner Store; was: 5)*",
        "**Smallest**, only in the swiss stage: 5. *(The League; was: 3)*",
    ]
    whole = run("rulebook", "woods", "--with", "store_v2.yaml").stdout
    assert "**Size**, only in the final stage: A deck holds at least 6 cards." in whole
    assert "at least 3" not in whole and "store_v2" not in whole.replace("\\", "")


@pytest.mark.parametrize(
    "own",
    [
        "settings: {smallest: [5, {is: 3, applies: {stage: final}}]}",
        "settings: {most_copies: 4}",
        "errata: {Ogre: {cost: 6}}",
    ],
)
def test_an_entry_that_matters_in_some_stage_is_not_called_idle(own):
    store(
        "stages: [swiss, final]\nsettings: {most_copies: {is: 1, applies: {stage: swiss}}}\nerrata: {Ogre: {cost: 1, applies: {stage: swiss}}}",
        own,
    )
    assert "0 errors, 0 warnings" in run("check", "woods", "--with", "store_v2.yaml").stdout


def test_a_says_quotes_the_value_in_force():
    assert problems(store("", "settings: {most_copies: 1, smallest: 1}"), {"Scout": 2}) == [
        "Scout: A deck holds at most 1 copy of a card. It has 2, against 1."
    ]
    game = goldenrule.load("soulless-kingdoms", settings={"most_copies": 1})
    assert "Dagger: A deck holds at most 1 card of one name. It has 2, against 1." in problems(game, {"Dagger": 2})


@pytest.mark.parametrize(
    ("says", "now"),
    [
        ("No more than 4 Units.", "No more than 2 Units."),
        ("No more than four Units.", "No more than four Units. (Here, most copies is 2.)"),
        ("Keep {your} Units few.", "Keep {your} Units few."),
    ],
)
def test_a_says_that_spells_out_a_number_is_not_left_stale(says, now):
    game = store(
        "",
        "settings: {most_copies: 2}",
        f"  few:\n    says: {says}\n    deck: count(c in cards where c.type == Unit) <= most_copies",
    )
    assert game.check_deck({"Scout": 2, "Ogre": 1}).problems[0].reason.says == now


def test_a_misspelt_quotation_warns():
    (warning,) = woods(more="  few:\n    says: At most {most_copie}.\n    deck: true").warnings
    assert (warning.span.text, warning.help) == ("most_copie", "Did you mean `most_copies`?")


def test_an_included_files_title_heads_its_rules_and_its_name_does_not():
    write("woods/part_b.yaml", "title: Manners\nrules: {a: {says: One., deck: true}}")
    write("woods/part_c.yaml", "rules: {b: {says: Two., deck: true}}")
    woods(more="include: [part_b.yaml, part_c.yaml]")
    assert re.findall(r"(?m)^## (.*)", run("rulebook", "woods").stdout) == ["Settings", "Manners", "Play"]


def test_printed_cards_mark_those_that_are_banned():
    store(
        "ban: [Ogre, Rise]",
        "stages: [swiss, final]\nunban: [Rise]\nban: [{where: card.cost == 3, applies: {stage: final}}]",
    )
    rows = [row.split(",") for row in run("cards", "woods", "--with", "store_v2.yaml").stdout.splitlines()]
    assert {row[0]: row[-1] for row in rows[1:] if row[-1]} == {"Ranger": "Banned in the final stage", "Ogre": "Banned"}
    run("cards", "woods", "--with", "store_v2.yaml", "-o", "cards.html")
    assert Path("cards.html").read_text().count('class="bar"') == 2
