"""`forbid` with the name of a rule, state checks that rest, and durations that outlive their players."""

import pytest

from support import begin, do, fault, in_hand, in_play, layer, play, tiny

RULES = """
values: {toll(player): 1}
actions: {shout: {during: turn}}
rules:
  echo: {after: damage, do: note(amount)}
  dread: {before: damage, do: note(-1)}
  padding: {instead: damage, if: amount > 5, do: 'damage(target, 5)'}
  tax: {value: toll, add: 2}
  hush: {forbid: shout}
  knockout: {each: player, whenever: player.life <= 0, do: lose player}
  jailed(victim as player): {lasting: true, forbid: pass, if: player == victim}
"""


def against(rule, condition="", more=""):
    card = f"cards: {{Ant: {{rules: {{own: {{says: Not for me., forbid: {rule}, if: '{condition or 'true'}'}}}}}}}}"
    return tiny(f"{RULES}{card}\n{more}")


@pytest.mark.parametrize(
    ("rule", "condition", "statements", "question", "answer"),
    [
        ("echo", "target == you", "damage(seat(0), 2)\ndamage(seat(1), 3)", "notes", [-1, -1, 3]),
        ("dread", "amount == 2", "damage(seat(0), 2)\ndamage(seat(1), 3)", "notes", [2, -1, 3]),
        ("padding", "target != you", "damage(players, 9)", "[life[0], life[1]]", [15, 11]),
        ("tax", "player == you", "nothing", "[seat(0).toll, seat(1).toll]", [1, 3]),
        ("hush", "player == you", "nothing", "[can seat(0).shout, can seat(1).shout]", [True, False]),
        ("knockout", "player == you", "life[0] = 0", "count(winners)", 0),
        ("knockout", "player == you", "life[1] = 0", "count(winners)", 1),
        ("[echo, dread]", "", "damage(seat(0), 2)", "notes", []),
    ],
)
def test_a_card_sets_aside_each_kind_of_rule(rule, condition, statements, question, answer):
    assert begin(against(rule, condition), in_play("Ant"), statements).evaluate(question) == answer


def test_the_rule_is_back_once_the_card_has_gone():
    state = begin(against("knockout", "player == you"), in_play("Ant"), "life[0] = -3")
    assert do(state, 'move card("Ant") to grave').result.winners == [1]


def test_a_lasting_rule_is_set_aside_by_its_parameters():
    game = against("jailed", "victim == you", "events: {jail(player): start jailed(player)}")
    state = begin(game, in_play("Ant"), "jail(players)")
    assert state.evaluate("[can seat(0).pass, can seat(1).pass]") == [True, False]


def test_a_rule_may_start_what_sets_it_aside_for_a_while():
    game = tiny("""
    rules:
      sting: {after: damage, do: "note(1)\\nstart numb until after turn"}
      numb: {lasting: true, forbid: sting}
    """)
    state = begin(game, "damage(players, 1)")
    assert do(play(state, "pass"), "damage(players, 1)").evaluate("notes") == [1, 1]


def test_a_layer_sets_a_rule_aside_and_a_card_brings_it_back():
    mercy = layer("mercy", "event", "rules: {mercy: {forbid: knockout}}")
    assert begin(tiny(RULES, [mercy]), "life[1] = 0").result is None
    for own in ("{forbid: mercy}", "{allow: knockout, despite: [mercy]}"):
        cruel = layer("cruel", "event", f"with: [mercy.yaml]\ncards: {{Asp: {{rules: {{own: {own}}}}}}}")
        assert begin(tiny(RULES, [cruel]), in_play("Asp"), "life[1] = 0").result.winners == [0]


def test_a_locked_or_higher_rule_resists():
    final = (
        "rules: {knockout: {replaces: true, locked: true, each: player, whenever: player.life <= 0, do: lose player}}"
    )
    card = "cards: {Ant: {rules: {own: {forbid: knockout, works_in: anywhere}}}}"
    game = tiny(RULES + card, [layer("final", "event", final)])
    assert (begin(game, in_play("Ant"), "life[0] = 0").result.winners, game.warnings) == ([1], [])
    high = layer("high", "event", "rules: {fine: {after: pass, do: note(1)}}")
    game = tiny("", [high, layer("low", "auxiliary", "rules: {waive: {forbid: fine}}")])
    assert play(game.start(), "pass").evaluate("notes") == [1]
    assert [each.message for each in game.warnings] == ["`fine` outranks this, and is not lifted."]


def test_a_card_sets_aside_the_rule_that_would_silence_it():
    game = tiny("""
    rules: {silence: {value: active, if: card.colour == red, set: false}}
    cards:
      Ant: {rules: {own: {forbid: silence, if: card == this}, hum: {after: pass, do: note(1)}}}
      Dog: {rules: {bark: {after: pass, do: note(2)}}}
    """)
    assert play(begin(game, in_play("Ant", "Dog")), "pass").evaluate("notes") == [1]


def test_a_rule_in_card_text_is_set_aside_for_one_player():
    game = tiny("""
    phrases: {you bleed: {after: note, do: you.life -= 1}}
    rules: {bleeding: {text: You bleed.}}
    cards: {Ant: {rules: {own: {forbid: bleeding, if: player == you}}}}
    """)
    assert begin(game, in_play("Ant"), "note(1)").evaluate("[life[0], life[1]]") == [20, 19]


def test_a_quoted_value_leaves_out_an_adjustment_that_a_layer_sets_aside():
    main = "values: {fee: 1}\nactions: {buy: {during: turn}}\nrules: {tax: {value: fee, add: 2}, dear: {says: 'It costs {fee}.', forbid: buy}}"
    game = tiny(main, [layer("free", "auxiliary", "rules: {free: {forbid: tax}}")])
    assert game.start().why_not("buy")[0].says == "It costs 1."


def test_a_card_sets_aside_a_deck_rule():
    game = tiny("""
    decks: {sections: {main: {zone: hand}}}
    components: {zones: {deck: {starts: "[]"}}}
    rules: {singles: {each: card, deck: count(c in cards where c.name == card.name) <= 1}}
    cards: {Ant: {rules: {swarm: {forbid: singles, if: card == this}}}}
    """)
    assert [game.check_deck({name: 3}).legal for name in ("Ant", "Bee")] == [True, False]


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("{mine: {forbid: knockuot}}", "Did you mean `knockout`?"),
        ("{mine: {forbid: knockout, if: target == active}}", "`target`"),
        ("{mine: {allow: damage, despite: [knockout]}}", "`forbid: knockout`"),
        ("{mine: {forbid: mine}}", "set each other aside"),
    ],
)
def test_a_slip_is_explained(rules, words):
    assert words in str(fault(tiny, RULES, [layer("mine", "auxiliary", f"rules: {rules}")]))


def test_a_card_may_name_a_rule_that_a_layer_has_disabled():
    game = tiny(
        RULES + "cards: {Ant: {rules: {own: {forbid: knockout}}}}", [layer("off", "event", "disable: [knockout]")]
    )
    assert begin(game, "life[0] = 0").result is None


MEND = "events: {'mend(player, amount)': player.life += amount}\n"


@pytest.mark.parametrize(
    ("work", "obstacle"),
    [
        ("mend(player, 5)", "{forbid: mend}"),
        ("mend(player, 1d6)", "{forbid: mend}"),
        ("mend(player, 5)", "{instead: mend, do: nothing}"),
        ("mend(player, 1d6)", "{before: mend, do: cancel}"),
        ("mend(player, 0)", "{after: pass, do: nothing}"),
        ("move player.hand to grave", "{forbid: move, if: destination == grave}"),
    ],
)
@pytest.mark.parametrize("log", [False, True])
def test_a_state_check_that_can_do_nothing_rests(work, obstacle, log):
    check = f"{{each: player, whenever: player.life < 30, do: '{work}'}}"
    state = tiny(f"{MEND}rules: {{low: {check}, obstacle: {obstacle}}}").start(log=log)
    assert play(state, "pass", "pass").evaluate("life[0]") == 20


def test_a_resting_check_wakes_when_something_changes():
    game = tiny(f"""
    {MEND}
    rules: {{low: {{each: player, whenever: player.life < 10, do: 'mend(player, 20)'}}}}
    cards: {{Ant: {{rules: {{own: {{forbid: mend}}}}}}}}
    """)
    state = begin(game, in_play("Ant"), "life[0] = 1")
    assert state.evaluate("life[0]") == 1
    assert do(state, in_hand("Ant")).evaluate("life[0]") == 21


def test_a_resting_check_wakes_in_a_phase_that_rules_ask_about():
    game = tiny(f"""
    {MEND}
    phases: {{dawn: {{before: turn, actions: [pass]}}, noon: {{after: dawn, do: settle}}}}
    rules:
      low: {{whenever: 'life[0] < 21', do: 'mend(seat(0), 1)'}}
      dark: {{forbid: mend, if: not during noon}}
    """)
    assert play(game.start(), "pass").evaluate("life[0]") == 21


def test_a_check_that_is_declined_is_not_asked_again_until_something_changes():
    state = begin(
        tiny("""rules: {low: {whenever: 'life[0] < 9', do: 'seat(0) may "heal": life[0] = 9'}}"""), "life[0] = 1"
    )
    assert do(play(state, "decline"), "nothing").moves() == state.sample(1).moves() == ["pass"]
    assert do(state, "note(1)").moves() == ["heal", "decline"]


def test_a_check_goes_on_rolling_until_the_dice_change_something():
    game = tiny("rules: {tie: {whenever: 'life[0] == 20', do: 'if 1d20 == 1: life[0] = 1'}}")
    assert {play(game.start(seed=seed), "pass").evaluate("life[0]") for seed in range(5)} == {1}


def test_a_check_runs_again_when_the_table_comes_back_to_how_it_was():
    state = begin(tiny("rules: {cap: {whenever: 'life[0] > 20', do: 'life[0] = 20'}}"), "life[0] = 21", "life[0] = 21")
    assert state.evaluate("life[0]") == 20


SCHEDULES = [
    "turn: {each: player, until: game_over, actions: [pass], phases: {dusk: {do: nothing}}}",
    "turn: {each: player, until: game_over, times: 9, actions: [pass], phases: {dusk: {do: nothing}}}",
    "turn: {each: player in players, until: game_over, actions: [pass], phases: {dusk: {do: nothing}}}",
    "turn: {each: player from seat(0), until: game_over, times: 9, actions: [pass], phases: {dusk: {do: nothing}}}",
]


def jailing(schedule, until):
    return tiny(f"""
    players: 4
    values: {{jailed: false}}
    phases: {{{schedule}}}
    events: {{jail(me as player): start jail-time until {until}}}
    rules: {{jail-time: {{lasting: true, value: jailed, set: true}}}}
    """)


@pytest.mark.parametrize("schedule", SCHEDULES)
@pytest.mark.parametrize(
    "until", ["before turn if player == me", "after turn if active == me", "after dusk if player == me"]
)
@pytest.mark.parametrize("loser", [0, 2, 3])
def test_until_your_next_turn_ends_when_it_would_have_begun(schedule, until, loser):
    state = play(begin(jailing(schedule, until)), *["pass"] * (loser + 1))
    state, held = do(state, f"jail(seat({loser}))", f"lose seat({loser})"), []
    for _ in range(4):
        held.append(state.evaluate("jailed"))
        state.apply("pass")
    assert held == [True, True, True, False]


def test_it_ends_though_the_turn_order_has_been_set_without_the_loser():
    state = begin(
        jailing(SCHEDULES[0], "before turn if player == me"), "jail(seat(2))", "lose seat(2)", "turn_order = players"
    )
    assert [play(state, "pass").evaluate("jailed") for _ in range(2)] == [True, False]


def test_a_losers_turn_does_not_end_what_waits_for_anyones():
    state = begin(jailing(SCHEDULES[0], "after turn if player != me"), "lose seat(1)", "jail(seat(0))")
    assert [play(state, "pass").evaluate("jailed") for _ in range(2)] == [True, False]
