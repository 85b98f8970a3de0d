"""What a seat is shown of its moves, and what its gestures come to, without a browser."""

import random

import pytest

import goldenrule
from goldenrule.app.publish.players_rules import players_rules
from goldenrule.app.story.words import TableWords
from goldenrule.app.studio import table_markup
from goldenrule.app.table.sitting import Sitting
from goldenrule.interpreter.api import Trial
from support import begin, in_hand, in_play, play, tiny

NAMES = ["Red", "Blue", "Green", "Pink"]
GAMES = ["hearts", "leduc-poker", "crazy-eights", "tkg-disorder", "colossal-arena", "dragon-tarot", "dx-monsters"]
GAMES += ["soulless-kingdoms", "tkg-arena"]
GAMES += ["texas-holdem", "president", "last-ferry", "hedgerow", "false-papers"]
MELDS = """
values:
  strength(cards): sum(c in cards by c.power)
actions:
  meld(some of player.hand as cards):
    says: Lay cards that are strong enough.
    do: move cards to player.field
rules:
  strong-enough: {says: A meld has a strength of 5 or more., forbid: meld, if: strength(cards) < 5}
phases: {turn: {actions: [meld, pass]}}
"""


def sit(state, seat=None, before=None):
    return Sitting(state.clone(), state.to_act if seat is None else seat, NAMES, can_move=True, before=before)


def with_action(action, *statements, more=""):
    game = tiny(f"{{actions: {{{action}}}, phases: {{turn: {{actions: [act, pass]}}}}, {more}}}")
    return begin(game, *statements)


def offer(sitting, move):
    return next(each for each in sitting.selection.offers if each.moves == (move,))


def card(sitting, name):
    return next(
        "card {} {}".format(*spot) for spot, tile in sitting.board.tiles.items() if tile.face and tile.face.name == name
    )


def test_a_move_shows_its_rule_its_price_and_its_effects():
    state = with_action("act: {says: Strike hard., cost: player.life -= 2, do: 'damage(next(player), 3)'}")
    shown = offer(sit(state), "act")
    assert (shown.says, shown.price) == ("Strike hard.", "2 life")
    assert "Blue" in shown.effects[0] and "3" in shown.effects[0]
    assert shown.names("seat 1")


@pytest.mark.parametrize(
    "test",
    [
        "any(c in next(player).hand where c.power == 9)",  # false in every deal, which only the cards can tell
        "top(deck).power > 0",
        "roll(6) > 0",
        "random([1, 1]) == 1",
    ],
)
def test_nothing_is_foretold_past_a_hidden_card_or_chance(test):
    do = f'"if {test}: note(1)\\nnext(player).life -= 7"'
    state = with_action(f"act: {{do: {do}}}", in_hand("Bee", seat=1))
    assert offer(sit(state), "act").effects == ()


def test_a_draw_is_foretold_without_its_card():
    state = with_action("act: {do: move top(deck) to player.hand}", in_play("Ant", "Bee", "Cat"))
    assert offer(sit(state), "act").effects == ("Red draws a card.",)


def test_a_draw_is_not_named_after_a_known_copy_lower_down():
    known = [in_play("Bee", "Cat", "Dog"), "move top(deck) to grave", "move grave to bottom of deck"]
    state = with_action("act: {do: move top(deck) to player.hand}", *known, more="cards: {Ant: {copies: 3}}")
    assert offer(sit(state), "act").effects == ("Red draws a card.",)


def test_the_stock_can_be_clicked_to_draw():
    sitting = sit(with_action("act: {do: move top(deck) to player.hand}"))
    assert sitting.click(["cell deck"]) is None
    assert [each.moves for each in sitting.selection.at_hand] == [("act",)]
    assert sitting.click(["cell grave"]) is None
    assert len(sitting.selection.offers) == 2


def test_a_move_ends_before_the_choice_of_a_later_phase():
    phases = "{turn: {each: player, times: 1, until: 'false', actions: [pass, wait]}, auction: {do: player chooses n in 1..3}}"
    state = tiny(f"{{actions: {{wait: }}, phases: {phases}, players: 1}}").start(log=True)
    assert sit(state).press(["wait"]) == ["wait"]


def test_cards_on_a_shared_grid_show_whose_they_are_if_the_rules_ask():
    grid = "components: {zones: {plot: {per: Colour, visible: everyone}}}"
    placed = [in_hand("Ant", seat=1), 'move card("Ant") to plot[red]']
    assert sit(begin(tiny(grid), *placed)).board.owners == {}
    scored = tiny(f"{grid}\nvalues: {{score(player): count(c in plot where c.controller == player)}}")
    assert sit(begin(scored, *placed)).board.owners == {("plot[red]", 0): 1}


def test_the_rules_for_players_begin_with_the_play_and_have_every_move():
    book = players_rules(tiny(MELDS))
    assert [each.heading for each in book.sections][:2] == ["The order of play", "Moves"]
    assert {each.name for each in book.sections[1].entries} == {"meld", "pass"}
    assert book.sections[-1].heading == "Settings"


def test_a_move_that_ends_the_game_says_so():
    assert offer(sit(with_action("act: {do: win player}")), "act").effects[-1] == "The game ends."


def test_a_move_whose_rules_fail_is_still_offered():
    sitting = sit(with_action("act: {do: player.life = 1 / (player.life - 20)}"))
    assert sitting.press(["act"]) == ["act"]


def test_a_set_shows_what_it_makes_and_can_be_unpicked_and_cancelled():
    sitting = sit(begin(tiny(MELDS), in_hand("Ant", "Bee", "Cat", "Dog")))
    sitting.click([card(sitting, "Bee")])
    (shortcut,) = sitting.selection.offers
    assert shortcut.label == "Meld with Bee"
    assert sitting.press(shortcut.moves) is None
    assert sitting.briefing.so_far(None) == [("Strength", "2")]
    assert [rule.says for rule in sitting.shortcomings()] == ["A meld has a strength of 5 or more."]
    for name in ("Ant", "Dog", "Bee"):
        assert sitting.click([card(sitting, name)]) is None
    assert [pick.item for pick in sitting.draft.picks] == ["Ant", "Dog"]
    assert sitting.briefing.so_far(None) == [("Strength", "5")]
    sitting.cancel()
    assert [each.label for each in sitting.selection.offers] == ["Meld", "Pass"]
    for move in ("meld", "choose Cat", "choose Dog"):
        sitting.press([move])
    assert sitting.confirm() == ["meld", "choose Cat", "choose Dog", "done"]


def test_looking_about_and_cancelling_work_nothing_out_again(monkeypatch):
    sitting = sit(begin(tiny(MELDS), in_hand("Ant", "Bee", "Dog")))
    board = sitting.board
    monkeypatch.setattr(Trial, "after", lambda _, move: pytest.fail(f"{move} was made again"))
    sitting.spread(frozenset({"deck"}))
    sitting.spread(frozenset())
    sitting.click([card(sitting, "Bee")])
    sitting.cancel()
    sitting.press(["meld"])
    assert sitting.is_picking
    sitting.cancel()
    assert sitting.board is board


def test_the_pick_that_fills_a_set_waits_and_can_be_changed():
    sitting = sit(with_action("'act(2 of player.hand as cards)': move cards to grave", in_hand("Ant", "Bee", "Cat")))
    sitting.press(["act"])
    for name in ("Ant", "Bee", "Cat"):
        assert sitting.click([card(sitting, name)]) is None
    assert sitting.confirm() == ["act", "choose Ant", "choose Cat"]


def test_a_move_that_shows_a_new_card_cannot_be_taken_back():
    do = '"move top(deck) to player.hand\\nplayer chooses c in player.hand\\nmove c to grave"'
    assert sit(with_action(f"act: {{do: {do}}}", in_hand("Ant"))).press(["act"]) == ["act"]


def test_a_choice_within_a_move_can_be_cancelled_and_a_lone_one_is_made():
    do = '"player chooses c in player.hand\\nplayer chooses d in player.field\\nmove [c, d] to grave"'
    sitting = sit(with_action(f"act: {{do: {do}}}", in_hand("Ant", "Bee"), in_play("Cat")))
    assert sitting.press(["act"]) is None
    sitting.cancel()
    assert sitting.press(["act"]) is None
    assert sitting.press(["choose Bee"]) == ["act", "choose Bee", "choose Cat"]


@pytest.fixture
def lanes():
    zones = "components: {zones: {lane: {per: [player, Colour], visible: everyone}}}"
    action = "'act(card in player.hand, colour as Colour)': 'move card to player.lane[colour]'"
    return sit(with_action(action, in_hand("Ant", "Bee"), 'move card("Cat") to lane[0, blue]', more=zones))


def test_a_card_goes_to_the_cell_that_is_clicked_or_that_it_is_dropped_on(lanes):
    assert lanes.click([card(lanes, "Ant")]) is None
    assert lanes.selection.targets == {f"cell lane[0, {colour}]" for colour in ("red", "green", "blue")}
    assert lanes.click(["cell lane[0, green]"]) == ["act Ant green"]
    assert lanes.drop(card(lanes, "Bee"), [card(lanes, "Cat"), "cell lane[0, blue]"]) == ["act Bee blue"]
    assert lanes.drop(card(lanes, "Bee"), ["cell grave"]) is None


def test_no_click_on_a_face_makes_a_move(lanes):
    for things in [[card(lanes, "Ant")]] * 3 + [[card(lanes, "Cat"), "cell lane[0, blue]"]]:
        assert lanes.click(things) is None
    assert lanes.reading.name == "Cat"
    assert [each.moves for each in lanes.selection.at_hand] == [("act Ant blue",)]


def test_any_copy_of_a_card_finds_its_move():
    state = with_action("'act(card in player.hand)': ", "move deck to hand[0]", more="cards: {Ant: {copies: 2}}")
    sitting = sit(state)
    for spot in (spot for spot, tile in sitting.board.tiles.items() if tile.face.name == "Ant"):
        sitting.click(["card {} {}".format(*spot)])
        assert [each.moves for each in sitting.selection.offers] == [("act Ant",)]
        assert sitting.selection.targets == set()


def test_copies_are_told_apart_by_where_they_lie_and_a_name_is_left_whole():
    zones = "components: {zones: {lane: {per: Colour, visible: everyone}, pit: {per: card, visible: everyone}}}"
    words = TableWords(tiny(zones + "\ncards: {'Ant (copy 2)': {}}"))
    assert words.offered("act Bee #2", None, " (lane[red] card 1)") == "Act Bee (the lane (red))"
    assert words.offered("act Bee #2", None, " (lane[red] card 2)") == "Act Bee (card 2 of the lane (red))"
    assert words.offered("act Bee", None, " (pit[Cat #2] card 1)") == "Act Bee (card 1 of Cat's pit)"
    assert words.offered("act Ant (copy 2)", None) == "Act Ant (copy 2)"


def test_a_card_that_a_counter_holds_is_marked_unless_that_is_secret():
    counters = "components: {counters: {target: {type: card}, plan: {type: card, per: player, visible: owner}}}"
    state = begin(tiny(counters), in_play("Ant", "Bee"), 'target = card("Ant")', 'plan[1] = card("Bee")')
    assert [tile.roles for tile in sit(state, 0).board.tiles.values() if tile.face] == [["target"], []]
    assert [tile.roles for tile in sit(state, 1).board.tiles.values() if tile.face] == [["target"], ["plan"]]


def test_a_trick_lingers_with_its_players_and_its_cards_fly():
    state, players = goldenrule.load("hearts").start(seed=1, log=True), []
    for _ in range(4):
        before = sit(state, 0)
        players.append(state.to_act)
        state.apply(state.moves()[0])
    sitting, winner = sit(state, 0, before), state.to_act
    assert [(each.source, each.destination) for each in sitting.flights] == [
        (f"hand[{players[-1]}]", "trick"),
        *[("trick", f"taken[{winner}]")] * 4,
    ]
    traffic = sit(play(state, state.moves()[0]), 0).traffic
    trick = traffic.sweeps["trick"]
    assert [f"play {face.name}" for face in trick.faces] == state.history[:4]
    assert (trick.bringers, trick.taker, traffic.bringers["trick"]) == (players, winner, [winner])


def gesture(sitting, chance):
    selection, luck = sitting.selection, chance.random()
    if luck < 0.3 and selection.starts:
        return sitting.click([chance.choice(sorted(selection.targets or selection.starts))])
    if luck < 0.4:
        return sitting.cancel() if luck < 0.35 else sitting.unpick(0)
    return (
        sitting.press(chance.choice(selection.offers).moves) if selection.offers and luck < 0.8 else sitting.confirm()
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_gestures_make_legal_moves_and_show_the_same_whatever_is_hidden(name):
    state, chance = goldenrule.load(name, ["battle"] * (name == "tkg-arena")).start(seed=4, log=True), random.Random(4)
    while not state.result and len(state.history) < 50:
        sittings, made = [sit(state), sit(state.sample(state.to_act, seed=9))], None
        while not made:
            real, imagined = (table_markup.felt(each, 0, True) + table_markup.prompt(each, True) for each in sittings)
            assert real == imagined
            seed = chance.random()
            made, _ = (gesture(each, random.Random(seed)) for each in sittings)
        play(state, *made)
    assert len(state.history) > 1
