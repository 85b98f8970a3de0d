"""A restriction holds unless a permission of at least its rank names it. A lock always holds."""

from support import begin, in_hand, in_play, layer, tiny

BASE = """
actions:
  shout: note(1)
phases:
  turn: {actions: [pass, shout]}
rules:
  quiet: {forbid: shout, tags: [manners]}
cards:
  Ant:
    rules:
      loud: {says: You may shout., allow: shout, if: player == you, despite: [manners]}
"""
LOUD = "rules: {loud: {allow: shout, despite: [%s]}}"
HUSH = "rules: {hush: {forbid: shout, tags: [manners], locked: %s}}"


def may_shout(*layers, setup="nothing"):
    return "shout" in begin(tiny(BASE, layers), setup).moves()


def test_a_permission_lifts_only_what_it_names():
    hush = layer("hush", "auxiliary", HUSH % "false")
    assert may_shout(layer("a", "event", LOUD % "quiet"))
    assert not may_shout(layer("a", "event", LOUD % "quiet"), hush)
    assert may_shout(layer("a", "event", LOUD % "manners"), hush)


def test_a_permission_does_not_lift_a_higher_rule():
    layers = layer("a", "auxiliary", LOUD % "quiet, hush"), layer("hush", "event", HUSH % "false")
    assert not may_shout(*layers)
    assert "outranks" in tiny(BASE, layers).warnings[0].message


def test_a_replaced_rule_keeps_its_first_rank():
    replaced = layer("b", "event", "rules: {quiet: {replaces: true, forbid: shout, if: player.life > 0}}")
    assert not may_shout(replaced)
    assert may_shout(replaced, layer("a", "auxiliary", LOUD % "quiet"))


def test_a_card_beats_an_event_but_not_a_lock():
    assert may_shout(layer("hush", "event", HUSH % "false"), setup=in_play("Ant"))
    assert not may_shout(layer("hush", "event", HUSH % "true"), setup=in_play("Ant"))


def test_a_card_lifts_only_for_whom_it_says_and_only_in_play():
    assert not may_shout(setup=in_play("Ant", seat=1))
    assert not may_shout(setup=in_hand("Ant"))


def test_a_layer_above_may_disable_a_locked_rule():
    assert may_shout(layer("hush", "auxiliary", HUSH % "true"), layer("b", "event", "disable: [hush, quiet]"))


PEACE = """
rules:
  peace: {forbid: damage, locked: %s}
cards:
  Ant: {rules: {sting: {after: pass, do: "damage(player, 1)"}}}
  Bee: {rules: {sting: {after: pass, do: "damage(player, 2) despite peace"}}}
"""


def test_a_restriction_binds_what_cards_cause_unless_the_call_says_despite():
    assert begin(tiny(PEACE % "false"), in_play("Ant", "Bee"), "pass").evaluate("life[0]") == 18
    assert begin(tiny(PEACE % "true"), in_play("Ant", "Bee"), "pass").evaluate("life[0]") == 20


def test_a_card_lifts_a_deck_rule_but_not_a_limit():
    text = """
    rules:
      singleton: {each: card, deck: copies(card) == 1}
    cards:
      Ant: {rules: {swarm: {allow: deck, if: card == this, despite: [singleton]}}}
    """
    problems = tiny(text).check_deck({"Ant": 5, "Bee": 2}).problems
    assert [(each.reason.rule, each.card) for each in problems] == [("singleton", "Bee")]
    problems = tiny(text, [layer("e", "event", "limit: {Ant: 4}")]).check_deck({"Ant": 5}).problems
    assert [(each.reason.rule, each.reason.layer, each.card) for each in problems] == [("limit", "e", "Ant")]


def test_if_able_rules_narrow_in_turn_from_the_highest_rank():
    game = """
    actions: {drop(card in player.hand): move card to grave}
    phases: {turn: {actions: [drop]}, deal: {before: turn, do: "move cards to hand[0]"}}
    rules: {only-red: {forbid: drop, if: card.colour != red, if_able: true}}
    """
    weak = layer(
        "weak", "event", "rules: {only-middling: {forbid: drop, if: 'card.power not in [2, 3]', if_able: true}}"
    )
    assert begin(tiny(game)).moves() == ["drop Ant", "drop Dog"]
    state = begin(tiny(game, [weak]))
    assert state.moves() == ["drop Bee", "drop Cat"]
    assert [reason.rule for reason in state.why_not("drop Ant")] == ["only-middling"]
