"""The rules that make a deck legal."""

import pytest

from support import begin, fault, faults, layer, tiny, write

DECKS = """
components:
  zones: {library: {per: player, visible: nobody}, deck: {starts: "[]"}}
cards:
  "3 Wishes": {colour: blue, power: 0}
  "Main Deck Hand": {colour: blue, power: 0}
  "Café d'Or": {colour: blue, power: 0}
decks:
  sections:
    main: {zone: library}
    side: {}
rules:
  size: {says: A deck holds at least 3 cards., deck: count(main) >= 3}
  copies-limit: {says: At most 3 copies., each: card, deck: copies(card) <= 3}
"""


def check(text, *layers):
    return tiny(DECKS, layers).check_deck(write("list", text))


@pytest.mark.parametrize(
    "text",
    [
        "2 Ant\n1 Bee",
        "2x Ant\nBee",
        "Ant x2\nbee",
        "1. Ant\n2. Ant\n3. Bee",
        "Ant\n\n// note\n# note\nAnt\n1 Bee (ABC) 123",
        "Main Deck\nRed (2)\n2 ANT\nGreen:\n1 Bee\nTotal: 3",
        "Name,Qty\nAnt,2\nBee,1",
        "My deck;\ncount;card name\n2.0;Ant\n1;Bee\n",
        "2\tAnt\r\n1\tBee\r\n".encode("utf-16"),
        '<cockatrice_deck><zone name="main"><card number="2" name="Ant"/><card number="1" name="Bee"/></zone></cockatrice_deck>',
        '<?xml version="1.0"?><Deck><Cards Quantity="2" Sideboard="false" Name="Ant"/><Cards Quantity="1" Name="Bee"/></Deck>',
        '<deck><section name="Main"><card qty="2" id="x">Ant</card><card qty="1" id="y">Bee</card></section></deck>',
    ],
)
def test_the_forms_of_a_list(text):
    report = check(text)
    assert (report.sections, report.legal) == ({"main": {"Ant": 2, "Bee": 1}, "side": {}}, True)


def test_a_known_name_wins_over_any_other_reading():
    assert check("3 Wishes\n2 3 Wishes\nMain Deck Hand\ncafe d’or").cards == {
        "3 Wishes": 3,
        "Main Deck Hand": 1,
        "Café d'Or": 1,
    }


def test_every_near_miss_is_an_error_with_its_line():
    assert [(each.line, each.help) for each in faults(check, "2 Antt\n1 Bee\nDgo x2")] == [
        (1, "Did you mean `Ant`?"),
        (3, "Did you mean `Dog`?"),
    ]


def test_copies_are_summed_over_lines_and_sections():
    report = check("2 Ant\n1 Ant\nSideboard\n1 Ant")
    assert report.sections == {"main": {"Ant": 3}, "side": {"Ant": 1}}
    assert [each.message for each in report.problems] == ["Ant: At most 3 copies. It has 4, against 3."]


@pytest.mark.parametrize(
    ("text", "problems"),
    [
        ("ban: [Ant]", [("ban", "Ant")]),
        ("only: [{where: card.colour == red}]", [("only", "Bee")]),
        ("limit: {Ant: 1}", [("limit", "Ant")]),
        ("points: {budget: 6, cards: {Ant: 3, Bee: 1}}", [("points", None)]),
        ("points: {budget: 6, per: title, cards: {Ant: 3, Bee: 1}}", []),
    ],
)
def test_an_events_limits(text, problems):
    assert [
        (each.reason.rule, each.card) for each in check("2 Ant\nBee", layer("e", "event", text)).problems
    ] == problems


def test_unban_lifts_a_ban_from_beneath():
    layer("league", "event", "ban: [Ant, Bee]")
    store = layer("store", "event", "with: [league.yaml]\nunban: [Ant]")
    assert [each.card for each in check("2 Ant\nBee", store).problems] == ["Bee"]


def test_each_seat_plays_its_own_deck_and_an_illegal_one_is_refused():
    game = tiny(DECKS)
    state = begin(game, decks=[{"Ant": 3}, {"Bee": 3, "Cat": 1}])
    assert state.evaluate("c in library by c.owner") == [0, 0, 0, 1, 1, 1, 1]
    assert (
        fault(game.start, decks=[{"Ant": 3}, {"Bee": 1}]).message
        == "A deck holds at least 3 cards. It has 1, against 3."
    )


@pytest.mark.parametrize("text", ["", "Name,Qty\n", "<deck/>"])
def test_a_list_with_no_cards_is_a_failed_export(text):
    assert fault(check, text).message == "This list has no cards."
