"""`ask` and `why_not` name every rule that decided an outcome."""

from goldenrule.app.rulings import ruling
from support import begin, in_hand, in_play, tiny

GAME = """
values: {limit(player): 1}
events:
  smash(card): move card to grave
actions:
  hit: {during: turn, do: 'damage(next(player), 1)'}
  aim(card in field where can smash(card)): {during: turn, do: smash(card)}
  pick:
    during: turn
    do: "player chooses c in field where can smash(c) to smash\\nsmash(c)"
  cast(card in player.hand): {during: turn, if: 'can resolve(card, player)', do: 'resolve(card, player)'}
rules:
  truce: {forbid: damage, if: target.life < 5}
  tired: {forbid: hit, if: player.limit < 1}
  silent: {forbid: pass, if: 'life[1] == 19'}
cards:
  Ant: {rules: {own: {says: Damage pierces., allow: damage, despite: [truce]}}}
  Bee: {rules: {own: {says: I cannot be smashed., forbid: smash, if: card == this}}}
  Cat: {rules: {own: {says: Nobody hits., value: limit, set: 0}}}
  Dog: {rules: {own: {says: Smash a card., cost: you choose c in field where can smash(c), do: smash(c)}}}
"""


def names(reasons):
    return [reason.rule for reason in reasons]


def test_a_ruling_names_what_stopped_or_allowed_an_event_and_not_what_shapes_the_next_moves():
    game = tiny(GAME)
    assert names(ruling(begin(game), "hit").reasons) == []
    assert names(ruling(begin(game, "life[1] = 4"), "hit").reasons) == ["truce"]
    assert names(ruling(begin(game, "life[1] = 4", in_play("Ant")), "hit").reasons) == ["Ant"]


def test_a_refusal_names_the_adjustment_behind_its_rule():
    assert names(begin(tiny(GAME), in_play("Cat")).why_not("hit")) == ["tired", "Cat"]


def test_a_refusal_names_what_kept_a_target_off_the_list():
    state = begin(tiny(GAME), in_play("Ant", "Bee", "Dog"))
    assert names(state.why_not("aim Bee")) == ["aim", "Bee"]
    assert names(state.why_not("aim Cat")) == ["aim"]
    state.apply("pick")
    assert names(state.why_not("smash Bee")) == ["pick", "Bee"]


def test_an_ability_with_no_target_says_so_and_leaves_the_log_alone():
    state = begin(tiny(GAME), in_play("Bee"), in_hand("Dog"))
    assert [(each.rule, each.says) for each in state.why_not("cast Dog")][1:] == [
        ("Bee", "I cannot be smashed."),
        ("Dog", "This found no target: Smash a card."),
    ]
    answer = ruling(state, "pick")
    assert [each.says for each in answer.reasons] == ["I cannot be smashed.", "This found no target."]
    assert not any("target" in line for line in answer.log)


def test_a_game_that_keeps_no_log_gives_the_same_reasons():
    game = tiny(GAME + "phases: {setup: {before: turn, do: 'move card(\"Cat\") to field[0]'}}")
    state = game.start()
    for _ in range(2):
        assert names(state.why_not("hit")) == ["tired", "Cat"]
        state.apply("pass")


def test_a_rule_is_named_though_its_action_chooses_a_set():
    game = tiny("actions: {'dump(1..2 of player.hand as some)': {during: turn}}\nrules: {never: {forbid: dump}}")
    assert names(begin(game, in_hand("Ant")).why_not("dump")) == ["never"]


def test_questions_about_restrictions_alone_and_despite_some():
    state = begin(tiny(GAME), in_play("Bee", "Cat"), "life[1] = 4")
    for question, answer in {
        "can hit": False,
        "can hit despite [tired]": True,
        "rules allow damage(seat(1), 1)": False,
        "rules allow damage(seat(1), 1) despite [truce] and rules allow damage(seat(0), 1)": True,
        'can aim(card("Bee"))': False,
        'rules allow aim(card("Bee"))': True,
        'can move(card("Bee"), grave)': True,
    }.items():
        assert state.evaluate(question) is answer, question
