"""Declaring combinations: mistakes, layers, and what a player is told of them."""

import pytest

import goldenrule
from goldenrule.app.story.words import TableWords
from goldenrule.app.table.briefing import Briefing
from goldenrule.interpreter.api import Question, engine_of
from support import begin, fault, in_hand, in_play, layer, play, run, tiny, tiny_file, write

FAMILY = """
values:
  is_wild(card): false
  shortest: 3
combinations:
  Hand:
    ranked_by: power
    wild: is_wild
    PAIR: {size: 2, same: colour, worth: 4}
    RUN: {size: shortest+, run: power}
actions:
  lay(some of player.hand as cards such that Hand.kind(cards) != none): {during: turn, do: move cards to grave}
"""


def kind(state, *names):
    return state.evaluate(f"Hand.kind([{', '.join(f'card({name!r})' for name in names)}])")


@pytest.mark.parametrize(
    ("written", "code", "words"),
    [
        ("{PAIR: {same: colour}}", "missing-key", "needs a `size`"),
        ("{PAIR: {size: 0}}", "bad-value", "at least one card"),
        ("{PAIR: {size: 3..2}}", "bad-value", "not a usable range"),
        ("{PAIR: {size: 2, sme: colour}}", "unknown-key", "`sme` is not a key"),
        ("{PAIR: {size: 2, same: color}}", "unknown-name", "`color`"),
        ("{PAIR: {size: 2, run: name}}", "type", "a number or a word of an enum"),
        ("{PAIR: {size: 2, where: power}}", "type", "true or false"),
        ("{PAIR: {size: 2, aces: [1, 14]}}", "misplaced", "is for a run"),
        ("{PAIR: {size: 2, above: PEAR}}", "unknown-name", "`PEAR`"),
        ("{PAIR: {parts: [{same: colour}]}}", "missing-key", "needs a `size`"),
        ("{PAIR: {size: 2, worth: Hand.worth(cards)}}", "cycle", "defined by each other"),
        ("{TWO PAIR: {size: 4}}", "syntax", "cannot be the name of a combination"),
        ("{ranked_by: power}", "missing-key", "from 1 to 60 kinds"),
        ("{rank_by: power, PAIR: {size: 2}}", "bad-value", "`rank_by` takes"),
        ("{" + ", ".join(f"K{n}: {{size: 1}}" for n in range(61)) + "}", "limit", "from 1 to 60 kinds"),
    ],
    ids=lambda each: each[:40],
)
def test_a_mistake_is_reported_once(written, code, words):
    found = fault(tiny, f"combinations: {{Hand: {written}}}")
    assert (found.code, words in found.message) == (code, True), found.message


def test_a_misspelt_question_is_corrected():
    assert "`best`" in fault(tiny, FAMILY + "events: {try: note(count(Hand.bset(deck)))}").help


def test_kinds_cannot_be_added_to_a_plain_enum():
    assert fault(tiny, "combinations: {Colour: {PAIR: {size: 2}}}").code == "redefined"


def test_a_layer_adds_replaces_and_disables_kinds_and_sets_their_sizes():
    changes = """
    combinations:
      Hand:
        SOLO: {size: 1, above: PAIR}
        PAIR: {replaces: true, size: 2, run: power}
    """
    state = tiny(FAMILY, [layer("house", "auxiliary", changes)], {"shortest": 4}).start()
    assert state.evaluate("Hand") == ["PAIR", "SOLO", "RUN"]
    assert [kind(state, "Ant"), kind(state, "Ant", "Bee"), kind(state, "Ant", "Dog")] == ["SOLO", "PAIR", None]
    assert [kind(state, "Ant", "Bee", "Cat"), kind(state, "Ant", "Bee", "Cat", "Dog")] == [None, "RUN"]
    assert kind(tiny(FAMILY, [layer("strict", "event", "disable: [Hand.PAIR]")]).start(), "Ant", "Dog") is None
    assert fault(tiny, FAMILY, [layer("again", "event", "combinations: {Hand: {PAIR: {size: 3}}}")]).code == "redefined"


@pytest.mark.slow
def test_a_layer_may_still_list_the_shapes_of_tkg_arena_and_change_their_sizes():
    changes = """
    components:
      enums:
        Shape: {replaces: true, is: [SUPER_HAND, POWER_HAND, FLUSH, RUN, TRIPLETS, TWINS, SOLO]}
    rules:
      short-runs: {value: shape_size, if: shape == RUN, set: 3}
    """
    state = goldenrule.load("tkg-arena", [layer("short", "event", changes)]).start()
    assert state.evaluate("first(Shape)") == "SUPER_HAND"
    assert [state.evaluate(f"best_shape({faces}, false)") for faces in ([3, 5, 4], [3, 6, 4])] == ["RUN", None]


@pytest.mark.slow
def test_a_new_player_of_tkg_arena_reads_what_each_hand_is_made_of():
    game = goldenrule.load("tkg-arena")
    state = game.start(seed=1)
    while "attack" not in state.moves():
        state.apply(state.moves()[0])
    chart = Briefing(Question(play(state, "attack")), engine_of(game).rules, TableWords(game)).chart()
    assert chart.heads == ["Shape", "Made of", "Damage", "Size"]
    assert ["FLUSH", "Five cards of the same element.", "5", "5"] in chart.rows


def test_a_card_makes_another_wild_or_changes_what_it_counts_as():
    cards = """
    cards:
      Fox: {rules: {sly: {value: is_wild, if: card.name == "Dog", set: true}}}
      Gnu: {rules: {big: {value: power, if: card.name == "Ant", set: 5}}}
    """
    game = tiny(FAMILY, [layer("more", "auxiliary", cards)])
    assert [kind(game.start(), "Bee", "Dog"), kind(game.start(), "Cat", "Dog", "Ant")] == [None, None]
    assert kind(begin(game, in_play("Fox")), "Bee", "Dog") == "PAIR"
    assert kind(begin(game, in_play("Gnu")), "Cat", "Dog", "Ant") == "RUN"
    assert kind(game.start(), "Fox", "Gnu") is None  # neither has a colour


def test_a_family_may_combine_numbers_and_take_parameters():
    dice = """
    combinations:
      Throw(faces as list of number, is_lucky as boolean):
        HOUSE: {parts: [{size: 3, same: face}, {size: 2, same: face}]}
        LUCK: {size: 5, if: is_lucky}
    """
    state = tiny(dice).start()
    assert state.evaluate("Throw.kind([2, 5, 2, 5, 2], false)") == "HOUSE"
    assert state.evaluate("Throw.kind([2, 5, 2, 5, 3], false)") is None
    assert state.evaluate("Throw.left_over([2, 5, 2, 5, 2, 2], false)") == [2]
    assert state.evaluate("Throw.possible([2, 5], true)") == ["HOUSE", "LUCK"]


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("{size: 2..3, same: [colour, power]}", "2 or 3 cards of the same colour and power."),
        ("{size: 3+, run: power, aces: [1, 4]}", "3 or more cards in sequence of power, with the ace high or low."),
        ("{size: 1, where: card.colour == red, worth: 3}", "1 card with colour red. It is worth 3."),
        ("{size: 4, parts: [{size: 2, same: colour}]}", "4 cards, which include 2 cards of the same colour."),
        (
            "{same: colour, parts: [{size: 1}, {size: 2, total: {power: 5}}]}",
            "1 card, plus 2 cards adding up to 5 in power, all of the same colour.",
        ),
    ],
)
def test_the_rulebook_says_what_a_kind_is_made_of(written, words):
    assert f"**KIND**: {words}" in run("rulebook", tiny_file(f"combinations: {{Hand: {{KIND: {written}}}}}")).output


def test_the_table_charts_the_kinds_and_says_what_a_set_makes():
    game = tiny(FAMILY)
    state, rules = play(begin(game, in_hand("Ant", "Bee", "Dog")), "lay", "choose Ant"), engine_of(game).rules
    briefing = Briefing(Question(state), rules, TableWords(game, ["Ana", "Bo"]))
    assert (briefing.so_far(None), briefing.so_far("choose Dog")) == ([], [("Hand", "PAIR")])
    assert briefing.chart().heads == ["Hand", "Made of"]
    assert briefing.chart().rows[0] == ["PAIR", "2 cards of the same colour. It is worth 4."]


def test_a_label_made_from_a_hidden_hand_is_not_shown_to_others():
    game = tiny(FAMILY + "  boast: {during: turn, label: 'boast of {Hand.kind(player.hand)}'}")
    state = play(begin(game, in_hand("Ant", "Dog")), "boast of PAIR")
    assert "PAIR" in str(state.log(0))
    assert "PAIR" not in str(state.log(1))


@pytest.mark.slow
def test_mutants_break_each_kind_and_its_worth():
    check = '{steps: [{expect: \'Hand.kind([card("Ant"), card("Dog")]) == PAIR\'}]}'
    tiny_file(FAMILY)
    write("tiny/scenarios/pairs.yaml", f"game: ../main.yaml\nscenarios: {{a pair: {check}}}")
    survivors = [line for line in run("test", "tiny", "--mutate").output.splitlines() if "Hand." in line]
    assert any("Hand.RUN" in line and "always false" in line for line in survivors)
    assert any("Hand.PAIR" in line and "one higher" in line for line in survivors)
    assert not any("Hand.PAIR" in line and "always false" in line for line in survivors)
