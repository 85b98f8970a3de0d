"""The compiler's shortcuts must never show. Each game here would go wrong if one were taken too far."""

import pytest

from goldenrule.interpreter.api import Inspector
from support import begin, in_hand, play, tiny

both_machines = pytest.mark.parametrize("log", [False, True], ids=["fast", "traced"])


def notes(state):
    return state.view(None)["counters"]["notes"]


@both_machines
def test_a_loop_that_changes_a_counter_reads_it_afresh(log):
    game = tiny("""
        values:
          total: sum(p in players by p.life)
        actions:
          pass: |
            for p in players:
              p.life += total
            notes = p in players by p.life
    """)
    assert notes(play(game.start(log=log), "pass")) == [20 + 40, 20 + 80]


@both_machines
def test_a_loop_that_moves_cards_reads_the_zones_afresh(log):
    game = tiny("""
        values:
          buried: sum(c in grave by c.power)
        actions:
          pass: |
            for c in deck:
              move c to grave
              notes += buried
    """)
    assert notes(play(game.start(log=log), "pass"))[-1] == 1 + 2 + 3 + 4


@both_machines
def test_chance_in_a_query_is_drawn_for_each_item(log):
    game = tiny("actions: {pass: 'notes = n in 1..20 by sum(m in 1..2 by roll(1000))'}")
    assert len(set(notes(play(game.start(log=log), "pass")))) > 10


@both_machines
def test_a_value_that_is_behind_a_condition_stays_behind_it(log):
    game = tiny("""
        components: {zones: {deck: {visible: everyone}}}
        values:
          top_power: sum(c in [top(grave)] by c.power)
        actions:
          pass:
          beat(card in deck): {if: count(grave) == 0 or card.power > top_power, do: move card to grave}
        phases: {turn: {actions: [beat, pass]}}
    """)
    state = game.start(log=log)
    assert len(state.moves()) == 5
    assert play(state, "beat Cat").moves() == ["beat Dog", "pass"]


WALL = """
    cards: {Ant: {text: "[Wall]"}}
    keywords: {Wall: {forbid: rest}}
    actions:
      rest:
      build: move card("Ant") to player.field
      raze: move card("Ant") to grave
      curse: start tired until after raze
    rules: {tired: {lasting: true, forbid: rest}}
    phases: {turn: {actions: [rest, build, raze, curse]}}
"""


@both_machines
@pytest.mark.parametrize("move", ["build", "curse"])
def test_a_rule_is_noticed_each_time_that_it_comes_into_play(log, move):
    state = tiny(WALL).start(log=log)
    for _ in range(2):
        assert "rest" in state.moves()
        assert "rest" not in play(state, move).moves()
        state.apply("raze")


def test_what_a_clone_learns_about_its_rules_stays_with_it():
    state = play(tiny(WALL).start(), "build")
    assert "rest" in play(state.clone(), "raze").moves()
    assert "rest" not in play(state, "build").moves()


@both_machines
def test_a_cost_sees_its_own_event_through_a_value(log):
    game = tiny("""
        values: {is_casting: during cast}
        actions: {cast: {cost: require is_casting}}
        phases: {turn: {actions: [cast, pass]}}
    """)
    assert game.start(log=log).moves() == ["cast", "pass"]


@both_machines
def test_only_choices_that_can_finish_a_cost_are_offered(log):
    game = tiny("""
        components: {zones: {deck: {visible: everyone}}}
        actions:
          cast:
            cost: |
              player chooses weak in deck to offer
              player chooses strong in deck where strong.power > weak.power + 1 to name
          dream: {cost: player chooses c in grave to name}
        phases: {turn: {actions: [cast, dream]}}
    """)
    state = game.start(log=log)
    assert state.moves() == ["cast"]
    assert sorted(play(state, "cast").moves()) == ["offer Ant", "offer Bee"]
    assert play(state, "offer Bee").moves() == ["name Dog"]


@both_machines
def test_the_last_choice_of_an_inner_cost_must_let_the_outer_one_finish(log):
    game = tiny("""
        components: {zones: {deck: {visible: everyone}}}
        cards: {Cat: {text: Bury a card.}}
        phrases:
          bury a card: {cost: you choose c in deck to bury, do: move c to grave}
        actions:
          cast:
            cost: |
              resolve(card("Cat"), player)
              require top(grave).colour == red
        phases: {turn: {actions: [cast]}}
    """)
    assert sorted(play(game.start(log=log), "cast").moves()) == ["bury Ant", "bury Dog"]


def test_a_restriction_that_stops_a_cost_has_fired():
    game = tiny("""
        events: {bury(card): move card to grave}
        actions: {cast(card in player.hand): {cost: bury(card)}}
        rules: {ants-stay: {forbid: bury, if: card.name == "Ant"}}
        phases: {turn: {actions: [cast, pass]}}
    """)
    state = begin(game, in_hand("Ant", "Bee"))
    assert state.moves() == ["cast Bee", "pass"]
    assert "ants-stay" in [rule.origin.name for rule in Inspector(state).take_fired_rules()]


AURAS = """
    components: {counters: {asleep: {per: card, starts: false}}}
    values: {armor(player): 0}
    cards:
      Ant: {copies: 2, rules: {proud: {value: power, if: card == this, add: 10}}}
      Bee: {rules: {rally: {value: power, if: card != this, multiply: 2}}}
      Cat: {rules: {guard: {value: armor, if: player == you, add: 1}}}
    rules:
      blessed(who as card): {lasting: true, value: power, if: card == who, add: 100}
      sleep: {value: active, if: card.asleep, set: false}
    actions:
      ants: move c in cards where c.name == "Ant" to field[0]
      bee: move card("Bee") to field[0]
      cat: move card("Cat") to field[0]
      bury: move top(field[0]) to grave
      steal: card("Cat").controller = seat(1)
      bless: start blessed(card("Dog"))
      unbless: stop blessed
      lull: card("Ant").asleep = not card("Ant").asleep
    phases: {turn: {actions: [ants, bee, cat, bury, steal, bless, unbless, lull]}}
"""


@both_machines
def test_an_adjustment_of_one_card_or_player_follows_every_change(log):
    state = tiny(AURAS).start(log=log)
    for move, powers, armor in [
        ("ants", [11, 11, 2, 3, 4], [0, 0]),
        ("lull", [1, 11, 2, 3, 4], [0, 0]),
        ("lull", [11, 11, 2, 3, 4], [0, 0]),
        ("bless", [11, 11, 2, 3, 104], [0, 0]),
        ("unbless", [11, 11, 2, 3, 4], [0, 0]),
        ("bee", [22, 22, 2, 6, 8], [0, 0]),
        ("bury", [11, 11, 2, 3, 4], [0, 0]),
        ("cat", [11, 11, 2, 3, 4], [1, 0]),
        ("steal", [11, 11, 2, 3, 4], [0, 1]),
        ("bury", [11, 11, 2, 3, 4], [0, 0]),
    ]:
        state.apply(move)
        assert state.evaluate("c in cards by c.power") == powers, move
        assert state.evaluate("p in players by p.armor") == armor, move
