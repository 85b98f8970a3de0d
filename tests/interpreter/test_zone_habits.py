"""Zones that refill, stay full or hold only so many, and the statements `deal`, `swap` and `pass`."""

import pytest

from goldenrule.app.table.board import Board
from support import begin, do, fault, in_hand, layer, run, tiny, tiny_file

HEARD = "rules: {counting: {after: move, do: note(card.power)}}"


def zones(text, more=""):
    return f"components:\n  zones: {{{text}}}\n{more}"


def names(state, zone, seat=None):
    return "".join(card["name"][0] if card else "?" for card in state.view(seat)["zones"][zone])


def buried(game, count=3):
    return begin(game, f"move bottom(deck, {count}) to grave")


def test_a_draw_carries_on_from_the_refilled_deck():
    state = do(buried(tiny(zones("deck: {refill: {from: grave, keep: 1}}"))), "move top(deck, 4) to hand[0]")
    assert names(state, "hand[0]", 0) in ("DAB", "DBA")
    assert names(state, "grave") == "C"


def test_a_deck_is_not_refilled_until_a_card_is_needed():
    state = do(buried(tiny(zones("deck: {refill: grave}"))), "move top(deck) to hand[0]")
    assert names(state, "grave") == "ABC"
    state = do(state, "let drawn = top(deck)\nmove drawn to hand[0]")
    assert state.evaluate("count(deck) == 2 and count(grave) == 0")
    assert names(state, "deck", 1) == "??"


def test_a_pile_that_is_turned_over_gives_its_oldest_card_first():
    game = tiny(zones("deck: {refill: {from: grave, shuffle: false}}"))
    assert names(do(buried(game, 4), "deal 3 from deck to field[0]"), "field[0]") == "ABC"


def test_each_player_refills_from_their_own_zone():
    game = tiny(zones("stock: {per: player, visible: nobody, refill: player.field}"))
    state = begin(game, "deal 2 from deck to field", "move top(stock[1]) to hand[1]")
    assert state.evaluate("count(field[0]) == 2 and count(stock[1]) == 1 and count(hand[1]) == 1")


@pytest.mark.parametrize("change", ["disable: [refill_deck]", "rules: {no-more: {forbid: refill_deck}}"])
def test_a_layer_can_stop_a_refill(change):
    game = tiny(zones("deck: {refill: grave}"), [layer("dry", "auxiliary", change)])
    assert names(do(buried(game), "move top(deck, 3) to field[0]"), "field[0]") == "D"


def test_a_market_is_kept_full_even_from_a_deck_that_must_be_refilled():
    game = tiny(zones("deck: {refill: grave}, market: {visible: everyone, refill: {from: deck, up_to: 3}}"))
    state = begin(game, "settle")
    assert names(state, "market") == "DCB"
    assert state.evaluate("count(deck)") == 1
    assert do(state, "move market to grave", "settle").evaluate("count(market) == 3 and count(deck) == 1")


def test_a_full_zone_takes_no_more_but_can_swap():
    state = begin(tiny(zones("field: {capacity: 1 + player.seat}")), "move top(deck, 2) to field[0]")
    assert (names(state, "field[0]"), state.evaluate("count(deck)")) == ("D", 3)
    state = do(state, "deal 3 from deck to field[1]", "swap top(field[0]) with bottom(field[1])")
    assert (names(state, "field[0]"), names(state, "field[1]")) == ("C", "DB")


@pytest.mark.parametrize(
    ("habit", "code", "place"),
    [
        ("refill: gravy", "unknown-name", "gravy"),
        ("refill: {from: grave, keep: true}", "type", "true"),
        ("refill: {from: grave, keep: 1, up_to: 2}", "misplaced", "keep"),
        ("capacity: lots", "unknown-name", "lots"),
        ("in_piles: true", "misplaced", "in_piles"),
    ],
)
def test_a_mistake_in_a_habit_is_shown_once_where_it_was_written(habit, code, place):
    found = fault(tiny, zones(f"deck: {{{habit}}}"))
    assert (found.code, found.span.text.strip("'")) == (code, place)


def test_the_rulebook_tells_each_habit():
    habits = "deck: {refill: {from: grave, keep: 1}}, field: {capacity: 3}, hand: {refill: {from: deck, up_to: 2}}"
    book = run("rulebook", tiny_file(zones(habits))).stdout
    assert "the cards in the grave, all but the top card, are shuffled" in book
    assert "Each player's field holds at most 3 cards." in book
    assert "Each player's hand is kept at 2 cards, from the top of the deck." in book


def test_a_supply_is_drawn_as_a_pile_for_each_name():
    game = tiny(zones("grave: {in_piles: true}", "cards: {Ant: {copies: 3}}"))
    rows = Board(begin(game, "move top(deck, 9) to grave"), 0).middle.rows
    ((_, cells),) = next(group for row in rows for group in row if group.label == "grave").rows
    assert {cell.label: len(cell.tiles) for cell in cells} == {"Ant": 3, "Bee": 1, "Cat": 1, "Dog": 1}


@pytest.mark.parametrize("rules", ["", HEARD])
def test_swapped_cards_take_each_others_places(rules):
    state = do(buried(tiny(rules)), 'swap card("Ant") with card("Cat")', 'swap card("Bee") with top(deck)')
    assert (names(state, "grave"), names(state, "deck", 0)) == ("CDA", "B")
    assert names(do(state, "swap top(hand[0]) with top(grave)"), "grave") == "CDA"
    assert state.evaluate("count(notes)") == (7 if rules else 0)


def test_a_swap_of_which_half_is_forbidden_does_not_happen():
    game = tiny("rules: {stuck: {forbid: move, if: source == grave}}")
    assert names(do(buried(game), "swap top(deck) with top(grave)"), "grave") == "ABC"


def test_players_remember_the_hands_that_they_swap():
    state = begin(tiny(), in_hand("Ant", "Bee"), in_hand("Cat", seat=1), "swap hand[0] with hand[1]")
    assert (names(state, "hand[1]", 0), names(state, "hand[0]", 1)) == ("AB", "C")


@pytest.mark.parametrize("rules", ["", HEARD])
def test_a_passer_knows_where_their_own_card_went_and_no_more(rules):
    passing = "for p in players:\n  pass top(p.hand) to next(p).hand"
    state = begin(tiny(f"players: 3\n{rules}"), in_hand("Ant"), in_hand("Bee", "Cat", seat=1), in_hand("Dog", seat=2))
    state = do(state, passing)
    for seen in (state, state.sample(0, 1)):
        assert [sorted(names(seen, f"hand[{seat}]", 0)) for seat in range(3)] == [["D"], ["?", "A"], ["?"]]


def test_a_games_own_events_keep_the_names_of_these_statements():
    game = tiny("events: {deal(n): note(n), swap: note(2)}\nrules: {never: {forbid: pass, if: count(deck) == 0}}")
    assert begin(game, "deal (1)\nswap\npass despite never").evaluate("notes") == [1, 2]


@pytest.mark.parametrize(("code", "error"), [("pass deck to grave", "misplaced"), ("swap deck with top(deck)", "type")])
def test_a_misused_statement_is_refused(code, error):
    assert fault(tiny, f"events: {{slip: {code}}}").code == error
