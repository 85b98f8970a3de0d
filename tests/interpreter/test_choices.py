"""The choices that players make, and the moves that offer them."""

from itertools import combinations

import pytest

from support import begin, do, in_hand, in_play, play, tiny

NUMBERS = """
cards:
  "{colour} {power}": {each: {colour: Colour, power: 1..9}}
values:
  weight(cards): sum(c in cards by c.power)
"""
HAND = [("red", 1), ("red", 2), ("red", 3), ("green", 2), ("green", 7), ("blue", 4), ("blue", 9)]


def powers(cards):
    return [power for _, power in cards]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("weight(xs) == 12", lambda xs: sum(powers(xs)) == 12),
        (
            "same(c in xs by c.colour) and weight(xs) > 8",
            lambda xs: len({c for c, _ in xs}) == 1 and sum(powers(xs)) > 8,
        ),
        ("sum(c in xs by c.power - 4) < -5", lambda xs: sum(power - 4 for power in powers(xs)) < -5),
        (
            "count(xs) == 3 and max(c in xs by c.power) - min(c in xs by c.power) == 2",
            lambda xs: len(xs) == 3 and max(powers(xs)) - min(powers(xs)) == 2,
        ),
        (
            "all(c in xs where c.power < 3) or not any(c in xs where c.power < 7)",
            lambda xs: max(powers(xs)) < 3 or min(powers(xs)) >= 7,
        ),
        ("weight(xs) % 13 == 0", lambda xs: sum(powers(xs)) % 13 == 0),
        (
            'weight(xs) >= (20 if card("blue 9") in xs else 17)',
            lambda xs: sum(powers(xs)) >= (20 if ("blue", 9) in xs else 17),
        ),
    ],
)
def test_exactly_the_picks_that_can_be_completed_are_offered(condition, holds):
    good = [set(cards) for size in range(1, 8) for cards in combinations(HAND, size) if holds(cards)]
    start = begin(
        tiny(NUMBERS),
        in_hand(*(f"{c} {n}" for c, n in HAND)),
        f"active chooses some of active.hand as xs such that {condition}",
    )

    def explore(state, picked):
        wanted = {f"choose {c} {n}" for cards in good if picked <= cards for c, n in cards - picked}
        assert set(state.moves()) == wanted | ({"done"} if picked in good else set())
        for colour, power in HAND if len(picked) < 3 else ():
            if f"choose {colour} {power}" in wanted:
                explore(play(state.clone(), f"choose {colour} {power}"), picked | {(colour, power)})

    explore(start, set())


def test_a_hopeless_search_of_a_large_hand_stays_within_its_budget():
    rules = (
        NUMBERS
        + """
actions:
  meld(some of player.hand as cards such that count(distinct(c in cards by c.colour)) <= 2 and weight(cards) > 200):
phases: {turn: {actions: [meld, pass]}}
"""
    )
    assert begin(tiny(rules), "move cards to hand[0]").moves() == ["pass"]


def test_restrictions_shape_the_set_that_an_action_takes():
    rules = """
    actions: {meld(2 of player.hand as cards): move cards to player.field}
    phases: {turn: {actions: [meld, pass]}}
    rules: {one-colour: {forbid: meld, if: not same(c in cards by c.colour)}}
    """
    assert begin(tiny(rules), in_hand("Ant", "Bee")).moves() == ["pass"]
    state = play(begin(tiny(rules), in_hand("Ant", "Bee", "Dog")), "meld", "choose Ant")
    assert (state.moves(), state.view(0)["picked"], state.view(1)["picked"]) == (["choose Dog"], ["Ant"], [])
    assert [reason.rule for reason in state.why_not("choose Bee")] == ["one-colour"]


def test_a_menu_offers_the_options_whose_conditions_hold():
    state = begin(tiny(), 'seat(1) chooses:\n  "left": note(1)\n  "up" if false: note(2)\n  "right": note(3)')
    assert (state.to_act, state.moves()) == (1, ["left", "right"])
    assert play(state, "right").evaluate("notes") == [3]


@pytest.mark.parametrize(
    ("until", "moves", "asked"),
    [
        ("", ["ring", "pass", "pass"], [0, 1, 2]),
        ("until one acts", ["pass", "ring"], [0, 1]),
        ("until all pass", ["pass", "ring", "pass", "pass", "pass"], [0, 1, 2, 0, 1]),
    ],
)
def test_windows(until, moves, asked):
    state, seats = begin(tiny("players: 3\nactions: {ring: }"), f"offer ring to players {until}\nnote(1)"), []
    for move in moves:
        seats.append(state.to_act)
        assert state.evaluate("notes") == []
        state.apply(move)
    assert (seats, state.evaluate("notes")) == (asked, [1])


COPIES = """
components: {counters: {tired: {per: card, starts: false}}}
cards: {Ant: {copies: 3}}
actions: {use(card in player.field): move card to grave}
phases: {turn: {actions: [use, pass]}}
"""


def test_copies_are_one_move_until_they_differ():
    state = begin(tiny(COPIES), 'move c in deck where c.name == "Ant" to field[0]')
    assert state.moves() == ["use Ant", "pass"]
    assert do(state, "top(field[0]).tired = true").moves() == ["use Ant", "use Ant #2", "pass"]
    assert play(state, "use Ant #2").evaluate("top(grave).tired") is True


def test_hidden_cards_are_named_by_position_in_an_order_that_tells_nothing():
    state = begin(
        tiny(), in_hand("Dog", "Ant", seat=1), in_play("Bee"), "active chooses c in cards where c not in deck"
    )
    assert state.moves() == ["choose hand[1] card 1", "choose hand[1] card 2", "choose Bee"]


def test_ending_a_phase_lets_what_is_under_way_finish():
    rules = """
    actions: {stop_now: "end turn\\nnote(1)"}
    phases: {turn: {actions: [stop_now], ends_with: pass, phases: {later: {do: note(9)}}}}
    rules: {wrap: {after: turn, do: note(2)}}
    """
    state = play(begin(tiny(rules)), "stop now")
    assert (state.to_act, state.evaluate("notes")) == (1, [1, 2])


def test_a_label_can_show_more_than_the_choice():
    rules = "actions: {drop(card in player.hand): {during: turn, label: 'drop {card} for {card.power * 2}', do: note(card.power)}}"
    assert play(begin(tiny(rules), in_hand("Bee")), "drop Bee for 4").evaluate("notes") == [2]


def test_takes_can_lift_a_restriction():
    rules = "actions: {drop(card in player.hand): {during: turn}}\nrules: {a: {forbid: drop}, b: {forbid: drop, if: card.power > 1}}"
    state = begin(tiny(rules), in_hand("Ant", "Bee"), "active takes drop despite a")
    assert (state.moves(), [reason.rule for reason in state.why_not("drop Bee")]) == (["drop Ant"], ["b"])


def test_a_call_with_none_reads_no_default_and_a_default_rolls_nothing_twice():
    rules = "events:\n  tap(card, n = card.power): note(n - card.power)"
    assert begin(tiny(rules), "tap(top(grave))\nfor i in 1..9: tap(random(deck))").evaluate("notes") == [0] * 9
