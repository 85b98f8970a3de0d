"""What someone who has only read the manual runs into."""

import pytest

import goldenrule
from support import begin, do, fault, faults, in_hand, layer, run, tiny, tiny_file, write


def test_a_games_name_is_the_same_from_any_folder(monkeypatch):
    tiny_file()
    monkeypatch.chdir("tiny")
    state = goldenrule.load(".").start()
    monkeypatch.chdir("..")
    assert state.game.name == goldenrule.replay(state.record()).game.name == goldenrule.load("tiny").name == "tiny"


NOBODY = """
values: {held(player): count(player.hand)}
actions:
  pass: |
    note(7)
    player chooses p in players where p.life > 99
    note(p.held)
"""


@pytest.mark.parametrize("log", [False, True])
def test_using_none_names_the_variable_at_the_same_line_in_every_mode(log):
    found = fault(tiny(NOBODY).start(log=log).apply, "pass")
    assert (found.message, found.span.text) == ("This uses `p`, which is `none`.", "note(p.held)")


def test_the_replay_of_a_failed_game_shows_its_log():
    assert "Never fired" not in run("simulate", tiny_file(NOBODY), "--games", 1, "--jobs", 1).output
    result = run("replay", "failed-game-0-0.json")
    assert (result.exit_code, result.stdout) == (1, "seat 0: pass\n  notes is now 7\n")


@pytest.mark.parametrize(
    ("step", "help"),
    [
        ("expect: [life[0] == 1, life[1] == 2]", "round each item"),
        ('expect: "[life[0] == 1, life[1] == 2]"', "Join the conditions with `and`"),
    ],
)
def test_following_the_help_leads_to_a_scenario_that_checks(step, help):
    assert (
        help
        in run("test", write("s.yaml", f"game: {tiny_file()}\nscenarios:\n  a:\n    steps:\n      - {step}")).output
    )


def test_a_swap_through_a_zones_name_is_warned_of():
    swap = "events: {swap: 'let mine%s = hand[0]\n\n  move hand[1] to hand[0]\n\n  move mine to hand[1]'}"
    (warning,) = tiny(swap % "").warnings
    assert "as list of card" in warning.help
    game = tiny(swap % " as list of card")
    state = do(begin(game, in_hand("Ant"), in_hand("Bee", seat=1)), "swap")
    assert (game.warnings, state.evaluate("hand")) == ([], ["Bee", "Ant"])


def test_an_attribute_whose_column_has_another_name_is_warned_of():
    write("tiny/cards.csv", "name,value\nElk,3\n")
    (warning,) = tiny("{sheets: [cards.csv], components: {attributes: {rank: number}}}").warnings
    assert (warning.message, "`value`" in warning.help) == ("No card has a `rank`.", True)


WORDY = "{phrases: {'fetch {n:name}': {do: note(1)}}, keywords: {Go: {after: pass}}, cards: {Elk: {text: '[Go] Fetch %s.'}}, phases: {turn: {until: true}}}"


def test_a_misspelt_name_in_card_text():
    assert fault(tiny, WORDY % "Beee").help.startswith(
        "It could go on with a card's name. You could write “Fetch Bee.”"
    )


def test_a_banned_card_is_not_called_dead():
    game = tiny_file(WORDY % "Bee")
    assert "Never fired: Elk" in run("simulate", game, "--games", 1).output
    assert (
        "Never fired" not in run("simulate", game, "--games", 1, "--with", layer("day", "event", "ban: [Elk]")).output
    )


def test_the_rulebook_tells_a_replaced_phase_and_the_cards():
    variant = layer("ours", "auxiliary", "phases: {turn: {replaces: true, do: note(42)}}")
    book = run("rulebook", tiny_file(WORDY % "Bee"), "--with", variant).output
    assert "**Turn**: “Note” happens with amount 42." in book
    assert "Fetch Bee." in book


def test_one_name_for_two_kinds_of_thing_is_one_error():
    assert [each.code for each in faults(tiny, "events: {grave: nothing}")] == ["redefined"]


@pytest.mark.parametrize("path", ["duel", "duel/main.yaml", "duel.yaml"])
def test_a_new_game_is_named_for_its_folder_or_file(path):
    run("new", "game", path)
    assert goldenrule.load(path).name == "duel"


PACK = """
players: 2
include: [standard-52: {packs: 2, jokers: 4, without: 2..8}]
components: {zones: {hand: {per: player, visible: owner}, pile: {visible: everyone, starts: cards}}}
values:
  points(card): {by: card.rank, cases: {14: 20, 9..13: 10}, is: 50}
actions:
  take_pile: move (c in pile where c.points > 10) to player.hand
phases:
  turn: {each: player, until: game_over, actions: [take_pile]}
"""


def test_the_rulebook_names_the_pack_and_words_every_action():
    book = run("rulebook", write("game.yaml", PACK)).output
    assert "52 cards: 2 of each suit and rank, where the suit is clubs, diamonds, hearts or spades, and" in book
    assert "the rank is 9, 10, J, Q, K or A; 4 of" in book
    assert "**Take pile**: " in book
    assert "20 for the ace; 10 for 9 to the king" in book
    assert (
        "52 cards, before any bans" in run("rulebook", "game.yaml", "--with", layer("e", "event", "ban: [AS]")).output
    )


def test_a_typed_choice_with_a_condition_is_shown_its_form():
    found = fault(tiny, 'actions: {"paint(hue as Colour where hue != red)": nothing}')
    assert "`hue in Colour where …`" in found.help


def test_a_scenario_sees_whether_the_game_is_over():
    steps = "[expect: not game_over, do: win seat(0), expect: game_over]"
    assert (
        "1 passed, 0 failed"
        in run("test", write("s.yaml", f"game: {tiny_file()}\nscenarios: {{a: {{steps: {steps}}}}}")).output
    )


def test_a_phase_that_only_decides_the_game_is_told_in_its_own_words():
    game = tiny_file("phases: {turn: {until: true}, finish: {says: The other is the fool., do: win seat(0)}}")
    assert "The other is the fool." in run("play", game, "--seats", "random", "--story").output


@pytest.mark.parametrize(("outcome", "counts"), [("lose player", "2 lost, 0 drawn"), ("end in a draw", ": 2 drawn")])
def test_a_solo_loss_is_no_draw(outcome, counts):
    game = tiny_file(f"players: 1\nactions: {{pass: {outcome}}}")
    assert counts in run("simulate", game, "--games", 2, "--jobs", 1).output


def test_a_total_can_start_at_a_figure_of_the_players_own():
    dealt = "phases: {setup: {before: turn, do: 'move top(deck, 3) to hand[0]'}}"
    sentence = layer("ours", "event", "rules: ['Life total starts at 2 times your hand size, rather than 20.']")
    counters = tiny(dealt, [sentence]).start().view(None)["counters"]
    assert (counters["life[0]"], counters["life[1]"]) == (6, 0)
