"""State checks, waiting triggers, and winning and losing."""

from support import begin, do, fault, in_hand, in_play, play, tiny

DEFEAT = "rules: {defeat: {each: player, whenever: player.life <= 0, do: lose player}}\n"


def test_a_state_check_waits_for_a_settle_point():
    game = tiny(DEFEAT)
    assert begin(game, "life[0] = 0\nlife[0] = 1").result is None
    assert begin(game, "life[0] = 0\nsettle\nlife[0] = 1").result.winners == [1]


def test_an_action_is_followed_by_a_settle_point():
    assert play(begin(tiny(DEFEAT + "actions: {pass: player.life = 0}")), "pass").result.winners == [1]


def test_outcomes_of_state_checks_are_judged_together():
    result = begin(tiny(DEFEAT), "life[0] = 0\nlife[1] = 0").result
    assert (result.winners, result.ending) == ([], "defeat")


def test_elsewhere_an_outcome_is_immediate():
    state = begin(tiny(), "lose seat(0)\nlose seat(1)\nnote(1)")
    assert (state.result.winners, state.evaluate("notes")) == ([1], [])


def test_all_checks_are_found_before_any_runs_and_waiting_triggers_come_last():
    game = """
    rules:
      echo: {after: damage, wait: true, do: note(3)}
      heal: {whenever: "life[0] < 20", do: "life[0] += 1\\nnote(1)"}
      watch: {whenever: "life[0] == 18", do: note(2)}
    """
    assert begin(tiny(game), "damage(seat(0), 2)\nnote(0)").evaluate("notes") == [0, 1, 2, 1, 3]


def test_a_response_is_followed_by_a_settle_point_however_nested():
    game = DEFEAT + "actions: {stab: 'life[0] = 0', pass: note(1)}\nevents: {window: 'offer stab to seat(1)'}"
    state = play(begin(tiny(game), "window\nlife[0] = 5"), "stab")
    assert state.result.winners == [1]


def test_a_loser_leaves_the_order_and_their_turn_and_choices_end():
    game = """
    players: 3
    actions:
      quit: "lose player\\nplayer chooses c in player.hand\\nnote(1)"
    phases:
      turn:
        actions: [quit, pass]
        phases: {later: {do: note(2)}}
    """
    state = play(begin(tiny(game), in_hand("Ant")), "quit")
    assert (state.to_act, state.evaluate("notes"), state.view(0)["turn_order"]) == (1, [1], [1, 2])
    assert play(state, "pass", "pass").to_act == 1


def test_the_last_side_left_wins_with_its_fallen():
    state = begin(tiny("players: 4\nvalues: {team(player): player.seat % 2}"), "lose seat(0)\nlose seat(1)")
    assert state.result is None
    assert do(state, "lose seat(3)").result.winners == [0, 2]


def test_tie_breaks_go_in_order():
    game, by = tiny("players: 3"), "win by highest player.life then lowest count(player.hand)"
    assert begin(game, in_hand("Ant"), "life[2] = 1", by).result.winners == [1]
    assert begin(game, "life[2] = 1", by).result.winners == [0, 1]
    result = begin(game, "life[2] = 1", by + " then draw, capped").result
    assert (result.winners, result.capped) == ([], True)


def test_after_the_game_its_triggers_see_the_winners_and_change_the_scores():
    rules = "values: {score(player): player.life}\nrules: {prize: {after: game, do: 'for p in winners: p.life += 5'}}"
    assert begin(tiny(rules), "lose seat(0)").result.scores == [20, 25]


def test_a_waiting_trigger_is_dropped_if_its_still_no_longer_holds():
    own = (
        '{rules: {own: {after: pass, wait: true, still: this in field, do: "note(this.power)\\nmove field to grave"}}}'
    )
    state = begin(tiny(f"cards: {{Ant: {own}, Bee: {own}}}"), in_play("Ant", "Bee"))
    assert play(state, "pass").evaluate("notes") == [1]
    assert "`wait: true`" in fault(tiny, "rules: {own: {after: pass, still: false, do: note(1)}}").help
