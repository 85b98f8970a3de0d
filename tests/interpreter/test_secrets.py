"""Whatever is made from a hidden thing is hidden, and a sample is what a seat could believe."""

import json
from collections import Counter

import pytest

import goldenrule
from support import begin, do, in_hand, in_play, layer, play, tiny

SECRETS = """
components:
  counters:
    cup: {visible: nobody}
    purse: {per: player, visible: owner, starts: 4242}
"""
SEEDS = range(30)


def acting(action, more="", setup="nothing", **options):
    """A game in which `action` is on offer, once `setup` has run."""
    rules = f"{SECRETS}actions: {{{action}}}\nphases: {{setup: {{before: turn, do: {json.dumps(setup)}}}}}\n{more}"
    return tiny(rules).start(**options)


def imagined(state, seat, question):
    return Counter(json.dumps(state.sample(seat, seed).evaluate(question)) for seed in SEEDS)


@pytest.mark.parametrize(
    ("part", "own", "other"),
    [
        ("player.purse", "4242", "(hidden)"),
        ("player.purse + 1 > 2", "true", "(hidden)"),
        ("wealth(player)", "4243", "(hidden)"),
        ("cup", "(hidden)", "(hidden)"),
        ("sum(c in player.hand by c.power)", "4", "(hidden)"),
        ("first(player.hand).name", "Dog", "(hidden)"),
        ("top(deck).colour", "(hidden)", "(hidden)"),
        ('card("Dog").zone', "hand[0]", "(hidden)"),
        ("count(player.hand)", "1", "1"),
        ("first(player.field).power", "1", "1"),
    ],
)
def test_a_log_line_shows_each_seat_what_it_could_work_out(part, own, other):
    action = f"tell: {{during: turn, log: 'it is {{{part}}}'}}"
    state = play(
        acting(action, "values: {wealth(player): player.purse + 1}", f"{in_hand('Dog')}\n{in_play('Ant')}"), "tell"
    )
    assert [state.log(seat)[-1] for seat in (0, 1)] == [f"  it is {own}", f"  it is {other}"]
    assert "hidden" not in state.log(None)[-1]


def test_a_secret_stays_one_through_variables_and_arguments():
    events = "events: {'announce(player, n)': {log: 'it is {n}'}}"
    state = acting(
        'tell: {during: turn, do: "let x = player.purse\\nannounce(player, x + 1)\\nannounce(player, 7)"}', events
    )
    play(state, "tell")
    assert state.log(0)[-2:] == ["  it is 4243", "  it is 7"]
    assert state.log(1)[-2:] == ["  it is (hidden)", "  it is 7"]


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize(
    ("label", "moves"),
    [
        ("steal {card.name}", ["steal hand[1] card 1", "steal hand[1] card 2"]),
        ("steal {card} for {card.power}", ["steal hand[1] card 1 for (hidden)", "steal hand[1] card 2 for (hidden)"]),
        ("steal {card} with {player.purse}", ["steal hand[1] card 1 with 4242", "steal hand[1] card 2 with 4242"]),
    ],
)
def test_a_label_is_masked_for_the_mover(label, moves, log):
    action = f"'steal(card in next(player).hand)': {{during: turn, label: '{label}', do: move card to player.hand}}"
    state = acting(action, setup=in_hand("Cat", "Dog", seat=1), log=log)
    assert state.moves() == ["pass", *moves]
    assert "Cat" not in str(state.why_not("steal Cat")).replace("steal Cat", "")


def test_a_label_in_the_log_is_read_once_its_card_is_seen():
    action = "'use(card in player.hand)': {during: turn, label: 'use {card.power}', do: 'move card to grave if card.power > 3 else deck'}"
    state = play(acting(action, setup=in_hand("Cat", "Dog")), "use 3", "pass", "use 4")
    assert [line for line in state.log(1) if "use" in line] == ["seat 0: use (hidden)", "seat 0: use 4"]


@pytest.mark.parametrize(
    "rules",
    [
        "rules: {rich: {value: power, if: card in field, add: 'purse[0]'}}",
        "cards: {Dog: {rules: {own: {value: power, add: 4242, works_in: hand}}}}",
    ],
)
def test_an_attribute_that_a_secret_changes_is_shown_as_printed(rules):
    state = acting("idle: {during: turn}", rules, f"{in_hand('Dog')}\n{in_play('Ant')}")
    assert [state.view(seat)["zones"]["field[0]"][0]["power"] for seat in (0, 1, None)] == [4243, 1, 4243]


def test_a_question_does_not_name_the_hidden_card_that_asks_it():
    snare = "cards: {Dog: {rules: {own: {says: Snap., after: pass, works_in: hand, do: player chooses n in 1..2}}}}"
    state = play(begin(tiny(snare), in_hand("Dog", seat=1)), "pass")
    assert [state.view(seat)["asked_by"] for seat in (0, None)] == ["a hidden card", "Dog: Snap."]
    assert "Dog" not in str(state.why_not("choose 9"))


CHOICES = [
    ('seal: {during: turn, do: "player chooses n in 41..43\\nplayer.purse = n"}', ["seal", "choose 42"]),
    ("'seal(n in 41..43)': {during: turn, log: 'sealed {n}', do: player.purse = n}", ["seal 42"]),
    ("'seal(n in 41..43)': {during: turn, label: 'seal {n * 1}', do: 'keep(player, n)'}", ["seal 42"]),
    (
        'seal: {during: turn, do: "player chooses n in 41..43\\nplayer chooses m in 1..2\\nplayer.purse = n"}',
        ["seal", "choose 42", "choose 1"],
    ),
    (
        'seal: {during: turn, do: "together for p in players:\\n  p chooses n in 41..43\\n  p.purse = n"}',
        ["seal", "choose 42", "choose 41"],
    ),
    (
        'seal: {during: turn, do: "player chooses:\\n  \\"a41\\": purse[0] = 41\\n  \\"a42\\": purse[0] = 42\\n  \\"a43\\": purse[0] = 43"}',
        ["seal", "a42"],
    ),
    (", ".join(f"a{n}: {{during: turn, do: player.purse = {n}}}" for n in (41, 42, 43)), ["a42"]),
    ("'seal(n in 41..43)': {during: turn, do: \"player.purse = 41\\nif n > 41: player.purse = n\"}", ["seal 42"]),
]


@pytest.mark.parametrize(("action", "moves"), CHOICES)
def test_a_choice_that_goes_into_a_hidden_counter_is_hidden_and_imagined(action, moves):
    state = play(acting(action, "events: {'keep(player, n)': {log: 'kept {n}', do: player.purse = n}}"), *moves)
    assert "42" not in str(state.log(1)).replace("4242", "")
    assert "42" in next(line for line in state.log(0) if line.startswith("seat 0") and "4" in line)
    assert set(imagined(state, 1, "purse[0]")) == {"41", "42", "43"}
    assert set(imagined(state, 0, "purse[0]")) == {"42"}


def test_a_choice_that_everyone_sees_at_work_is_no_secret():
    state = play(acting("'buy(n in 1..3)': {during: turn, do: \"player.purse -= n\\nplayer.life += n\"}"), "buy 2")
    assert "seat 0: buy 2" in state.log(1)
    assert set(imagined(state, 1, "purse[0]")) == {"4240"}


@pytest.mark.parametrize(
    "setup",
    [
        "cup = 1d6",
        "let roll = 1d6\ncup = roll",
        "cup = random(1..6)\nshuffle deck\nmove top(deck) to field[0]",
        "cup = 1\nfor n in 1..5:\n  if 1d2 == 1: cup += 1",
    ],
)
def test_a_roll_into_a_hidden_counter_is_hidden_and_imagined(setup):
    state = acting("idle: {during: turn}", setup=setup, seed=3)
    assert " rolls " in " ".join(state.log(None)) or "random" in setup
    assert " rolls " not in " ".join(state.log(0))
    assert len(imagined(state, 0, "cup")) >= 4
    assert all(state.sample(0, seed).view(0) == state.view(0) for seed in SEEDS)


def test_a_sample_keeps_what_play_has_shown_of_a_hidden_counter():
    action = "'probe(n in 1..20)': {during: turn, do: 'note(1 if cup > n else 0)'}"
    games = (acting(action, setup="cup = 1d20", seed=seed) for seed in range(99))
    state = play(next(each for each in games if each.evaluate("cup") == 9), "probe 6", "probe 12")
    assert set(imagined(state, 0, "cup")) == {"7", "8", "9", "10", "11", "12"}


def test_a_secret_that_is_shown_outright_is_kept_and_the_others_are_not():
    state = acting("show: {during: turn, do: note(cup)}", setup="cup = 1d100000\npurse[1] = 1d6")
    play(state, "show")
    assert set(imagined(state, 0, "cup")) == {str(state.evaluate("cup"))}
    assert len(imagined(state, 0, "purse[1]")) >= 4


def test_a_counter_that_is_made_from_hidden_cards_agrees_with_the_sample():
    state = acting(
        "idle: {during: turn}", setup="shuffle deck\nmove top(deck) to hand[1]\npurse[1] = first(hand[1]).power"
    )
    pairs = imagined(state, 0, "[purse[1], first(hand[1]).power]")
    assert set(pairs) == {f"[{power}, {power}]" for power in (1, 2, 3, 4)}


def test_a_value_that_is_kept_over_a_decision_is_imagined():
    state = acting("idle: {during: turn}", setup="let answer = random(1..6)\nactive chooses n in 1..6\nnote(answer)")
    assert len({play(state.sample(0, seed), "choose 1").evaluate("notes")[0] for seed in SEEDS}) >= 5


def test_a_card_that_is_created_out_of_sight_is_imagined_until_it_is_seen():
    action = "'use(card in player.hand)': {during: turn, do: move card to grave}"
    state = acting(
        action,
        setup='create random(catalogue) in hand[0]\ncreate random(catalogue) in hand[0]\ncreate "Cat" in hand[0]',
    )
    assert len(imagined(state, 1, "first(hand[0])")) == 4
    assert set(imagined(state, 1, "last(hand[0])")) == {'"Cat"'}
    assert len(imagined(state, 0, "first(hand[0], 3)")) == 1
    state.apply(state.moves()[1])
    assert len(imagined(state, 1, "top(grave)")) == 1


def test_a_position_does_not_hand_its_secrets_to_a_sample():
    state = begin(tiny(SECRETS), "purse[1] = 7")
    assert "7" not in imagined(state, 0, "purse[1]")


MARKET = """
components: {zones: {supply: {visible: everyone, starts: c in cards where c.name == "Gold"}, deck: {starts: c in cards where c.name != "Gold"}}}
cards: {Gold: {copies: 2}}
"""


def test_a_card_that_went_into_a_deck_in_plain_sight_is_somewhere_in_that_deck():
    state = begin(tiny(MARKET), "shuffle deck\nmove top(deck, 2) to hand[1]\nmove top(supply) to deck\nshuffle deck")
    assert set(imagined(state, 0, 'count(c in deck where c.name == "Gold")')) == {"1"}
    assert set(imagined(state, 0, 'position((c in deck by c.name), "Gold")')) == {"1", "2", "3"}
    assert len(imagined(state, 0, "first(hand[1])")) == 4
    do(state, "move top(deck) to hand[1]")
    assert set(imagined(state, 0, 'count(c in first(hand[1], 2) where c.name == "Gold")')) == {"0"}
    assert set(imagined(state.sample(0, 1), 0, 'count(c in deck where c.name == "Gold")')) == {"0", "1"}


@pytest.mark.parametrize("log", [False, True])
def test_a_twin_that_leaves_a_hand_may_have_been_the_known_one(log):
    setup = 'let two = c in deck where c.name == "Ant"\nshuffle deck\nmove first(two) to hand[0]\nreveal hand[0]\nmove last(two) to hand[0]\nmove random(hand[0]) to grave'
    states = [
        acting("idle: {during: turn}", "cards: {Ant: {copies: 2}}", setup, seed=seed, log=log) for seed in range(8)
    ]
    assert {json.dumps(state.view(1)["zones"]["hand[0]"]) for state in states} == {"[null]"}
    assert len({json.dumps(state.sample(1, 5).view(None)) for state in states}) == 1


def test_a_sample_with_secrets_is_the_same_after_a_dump_and_in_a_replay():
    state = play(acting(CHOICES[0][0], setup="cup = 1d6"), "seal", "choose 42")
    twin = state.sample(1, 4)
    assert state.game.restore(state.dump()).sample(1, 4).view(None) == twin.view(None)
    assert goldenrule.replay(play(twin, "pass").record()).view(None) == twin.view(None)


def test_a_game_that_began_in_format_1_goes_on_as_it_did():
    action = (
        "'steal(card in next(player).hand)': {during: turn, label: 'steal {card.name}', do: move card to player.hand}"
    )
    check = """rules: {low: {whenever: 'count(hand[0]) == 1', do: 'seat(0) may "drop": move hand[0] to grave'}}"""
    record = json.loads(acting(action, check, in_hand("Cat", seat=1)).record())
    state = goldenrule.replay(json.dumps(record | {"format": 1, "moves": ["steal Cat", "decline", "drop"]}))
    assert (state.evaluate("top(grave)"), json.loads(state.record())["format"]) == ("Cat", 1)


def test_dice_that_are_rolled_together_are_imagined_apart():
    shake = "for p in players:\n  p.purse = 1d100\ncup = 1d6"
    state = play(
        acting("shake: {during: turn, do: " + json.dumps(f"note(cup % 2)\n{shake}") + "}", setup=shake), *["shake"] * 5
    )
    assert set(imagined(state, 0, "purse[0]")) == {str(state.evaluate("purse[0]"))}
    assert len(imagined(state, 0, "purse[1]")) > 20
    assert len(imagined(state, 0, "cup")) == 6


def test_nothing_shows_that_a_secret_has_set_off_another():
    rule = layer("cap", "auxiliary", "rules: {cap: {after: pass, if: 'purse[1] > 9', do: cup = 1d6}}")
    game = tiny(SECRETS, [rule])
    logs = [play(begin(game, f"purse[1] = {purse}"), "pass").log(0) for purse in (1, 10)]
    assert logs == [["seat 0: pass"]] * 2


def test_a_line_is_read_once_the_same_move_shows_its_card():
    action = "'use(card in player.hand)': {during: turn, log: 'worth {card.power}', do: move card to grave}"
    assert "  worth 4" in play(acting(action, setup=in_hand("Dog")), "use Dog").log(1)


def test_what_a_lasting_rule_drew_in_secret_is_imagined():
    rules = "values: {luck: 0}\nrules: {'lucky(n)': {lasting: true, value: luck, add: n}}"
    assert len(imagined(acting("idle: {during: turn}", rules, "start lucky(random(1..6))"), 0, "luck")) == 6


def test_a_card_that_is_moved_twice_at_once_is_lost_track_of_once():
    state = begin(
        tiny(), in_hand("Ant", "Bee", "Cat"), "reveal hand[0]", "move first(hand[0], 1) + first(hand[0], 1) to deck"
    )
    assert set(imagined(state, 1, "top(deck)")) == {'"Ant"', '"Bee"', '"Cat"'}
