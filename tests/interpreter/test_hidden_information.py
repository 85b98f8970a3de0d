"""What a seat can and cannot learn of hidden cards."""

import goldenrule
from support import begin, do, in_hand, play, tiny


def names(state, seat, zone):
    return [card and card["name"] for card in state.view(seat)["zones"][zone]]


def test_each_seat_sees_its_own_hand_and_the_judge_sees_all():
    state = begin(tiny(), in_hand("Ant"), in_hand("Bee", seat=1))
    assert [names(state, seat, "hand[0]") for seat in (0, 1, None)] == [["Ant"], [None], ["Ant"]]
    assert state.view(0)["zones"]["hand[0]"] == [{"name": "Ant", "colour": "red", "power": 1}]
    assert names(state, 0, "deck") == [None, None]


def test_a_card_that_was_seen_is_known_until_track_of_it_is_lost():
    state = begin(tiny("players: 3"), in_hand("Ant", "Bee"), 'reveal card("Ant") to seat(1)')
    assert [names(state, seat, "hand[0]") for seat in (1, 2)] == [["Ant", None], [None, None]]
    assert names(do(state, 'move card("Bee") to hand[2]'), 1, "hand[0]") == [None]


def test_a_shuffle_hides_again():
    state = begin(tiny(), "reveal deck")
    assert None not in names(state, 0, "deck")
    assert set(names(do(state, "shuffle deck"), 0, "deck")) == {None}


def test_top_team_and_private_counters():
    rules = """
    players: 4
    components:
      zones: {pile: {visible: top}, plans: {per: team, visible: owner}}
      counters: {bid: {per: player, visible: owner, starts: 3}}
    values: {team(player): player.seat % 2}
    """
    state = begin(tiny(rules), "move top(deck, 2) to pile", "move top(deck) to plans[0]", "bid[0] = 7")
    assert names(state, 0, "pile") == [None, "Cat"]
    assert [names(state, seat, "plans[0]") for seat in range(4)] == [["Bee"], [None], ["Bee"], [None]]
    assert [state.view(seat)["counters"]["bid[0]"] for seat in (0, 1)] == [7, None]
    assert not any("7" in line or "Bee" in line for line in state.log(1))


def test_a_refusal_does_not_name_a_hidden_card():
    rules = "actions: {shout: }\nphases: {turn: {actions: [pass, shout]}}\ncards: {Ant: {rules: {hush: {forbid: shout, works_in: hand}}}}"
    (reason,) = begin(tiny(rules), in_hand("Ant", seat=1)).why_not("shout")
    assert (reason.rule, reason.file) == ("a hidden card", "")
    assert begin(tiny(rules), in_hand("Ant")).why_not("shout")[0].rule == "Ant"


def test_a_sample_depends_only_on_what_the_seat_knows():
    state = goldenrule.load("hearts").start(seed=1)
    other = state.sample(0, seed=5)
    assert other.view(None) != state.view(None)
    assert other.sample(0, seed=2).view(None) == state.sample(0, seed=2).view(None)


def test_a_sample_has_new_chance():
    state = begin(tiny(), "reveal deck")
    assert len({do(state.sample(0, seed), "note(1d1000)").evaluate("notes")[0] for seed in range(5)}) > 1


def test_a_sample_makes_the_others_secret_choices_again_and_keeps_the_seats_own():
    state = play(
        begin(tiny("players: 3"), "together for p in players:\n  p chooses n in 1..50\n  note(n)"),
        "choose 7",
        "choose 8",
    )
    assert state.evaluate("notes") == []
    assert state.log(2) == ["seat 0 chooses in secret", "seat 1 chooses in secret"]
    results = [play(state.sample(1, seed), "choose 9").evaluate("notes") for seed in range(6)]
    assert {tuple(result[1:]) for result in results} == {(8, 9)}
    assert len({result[0] for result in results}) > 1


def test_a_sample_respects_what_a_zone_holds():
    rules = "components: {zones: {bet: {visible: nobody, holds: card.colour == red}}}"
    state = begin(tiny(rules), 'move card("Ant") to bet')
    assert {names(state.sample(0, seed), None, "bet")[0] for seed in range(20)} == {"Ant", "Dog"}


def test_a_card_played_face_up_onto_a_pile_loses_nobody_their_track():
    state = begin(tiny("components: {zones: {pile: {visible: top}}}"), in_hand("Ant", "Bee"), "reveal hand[0]")
    assert names(do(state, 'move card("Ant") to pile'), 1, "hand[0]") == ["Bee"]


def test_the_log_does_not_say_that_a_remembered_card_is_the_one_that_left_a_hand():
    rules = "actions: {bury(card in player.hand): {during: turn, do: move card to deck}}"
    state = play(begin(tiny(rules), in_hand("Ant", "Bee"), 'reveal card("Ant")'), "bury Ant")
    assert state.log(1)[-2:] == ["seat 0: bury a card", "  a card: hand[0] → deck"]
