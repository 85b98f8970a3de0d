"""The log as typed data, and the running totals of a layout."""

import pytest

from goldenrule.interpreter.api import Changed, Decided, Inspector, Moved, Rolled, Shown, Shuffled, Told
from support import begin, do, fault, in_hand, play, tiny


def after(state, seat, *statements):
    start = Inspector(state).log_length
    return Inspector(do(state.clone(), *statements)).happenings(seat, start)


def test_each_kind_of_entry_has_its_data():
    game = tiny('events: {cheer(player): {log: "{player} cheers"}}')
    statements = 'move card("Ant") to grave', "life[1] -= 3", "shuffle deck", 'reveal card("Bee")', "cheer(seat(1))"
    moved, changed, shuffled, shown, told = after(begin(game), 0, *statements)
    assert isinstance(moved, Moved) and (moved.card, moved.source, moved.destination) == ("Ant", "deck", "grave")
    assert isinstance(changed, Changed) and (changed.key, changed.before, changed.after) == ("life[1]", 20, 17)
    assert isinstance(shuffled, Shuffled) and shuffled.zone == "deck"
    assert isinstance(shown, Shown) and (shown.words, shown.audience) == ((("Bee",),), None)
    assert isinstance(told, Told) and told.words == ("seat 1", " cheers")


def test_a_roll_has_its_dice():
    rolled, changed = after(begin(tiny()), 0, "life[0] += 2d6")
    assert isinstance(rolled, Rolled) and (rolled.count, rolled.sides, changed.after) == (2, 6, 20 + rolled.total)


@pytest.mark.parametrize(("seat", "card"), [(0, "Ant"), (1, None), (None, "Ant")])
def test_a_card_is_named_only_to_those_who_see_it(seat, card):
    assert [each.card for each in after(begin(tiny()), seat, in_hand("Ant"))] == [card]


@pytest.mark.parametrize("log", [True, False])
def test_a_decision_has_its_place_among_the_deeds(log):
    state = play(do(play(tiny().start(log=log), "pass"), "life[0] = 1"), "pass")
    decisions = [each for each in Inspector(state).happenings(0) if isinstance(each, Decided)]
    assert [(each.step, each.seat, each.words) for each in decisions] == [(0, 0, ("pass",)), (2, 1, ("pass",))]


def test_totals_are_counters_values_or_labelled_expressions():
    extra = "values: {strength(player): sum(c in player.field by c.power)}\nlayout: {totals: [life, strength]}"
    state = begin(tiny(extra), 'move card("Cat") to field[1]')
    assert Inspector(state).totals(0) == [{"Life": 20, "Strength": 0}, {"Life": 20, "Strength": 3}]


def test_a_total_is_shown_only_to_a_seat_that_could_work_it_out():
    game = tiny("layout: {totals: {In hand: sum(c in player.hand by c.power)}}")
    state = begin(game, in_hand("Ant"), in_hand("Dog", seat=1))
    assert Inspector(state).totals(0) == [{"In hand": 1}, {}]
    assert Inspector(state).totals(None) == [{"In hand": 1}, {"In hand": 4}]


def test_a_total_that_cannot_be_worked_out_yet_is_left_out():
    state = begin(tiny("layout: {totals: {Best: first(player.field).power}}"), 'move card("Cat") to field[1]')
    assert Inspector(state).totals(0) == [{}, {"Best": 3}]


@pytest.mark.parametrize(
    ("totals", "said"),
    [("[lfie]", "Did you mean `life`?"), ("[life + 1]", "Give it a label"), ("{Mine: player.hand}", "number")],
)
def test_a_faulty_total_is_refused(totals, said):
    found = fault(tiny, f"layout: {{totals: {totals}}}")
    assert said in found.message + found.help


def test_causes_may_nest_deeper_than_pythons_calls():
    extra = "events: {echo(n): note(0) }\nrules: {again: {after: echo, if: n > 0, do: echo(n - 1)}}"
    state = begin(tiny(extra), "echo(900)")
    (last,) = Inspector(state).happenings(0, Inspector(state).log_length - 1)
    assert (last.key, last.cause.origin.name) == ("notes", "again")
