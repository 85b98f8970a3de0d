"""An endless loop, or a player with no move, stops the game and names the rules. A long chain finishes."""

import pytest

import goldenrule
from goldenrule.dsl import limits
from support import begin, fault, tiny


@pytest.mark.parametrize(
    ("game", "statement", "names"),
    [
        (
            'rules: {ping: {after: damage, do: note(0)}, pong: {after: note, do: "notes = []\\ndamage(active, 0)"}}',
            "note(0)",
            ["ping", "pong"],
        ),
        ("rules: {stuck: {whenever: 'life[0] < 20', do: 'life[0] -= 1'}}", "life[0] = 1", ["stuck"]),
        ("rules: {again: {after: damage, wait: true, do: 'damage(active, 0)'}}", "damage(active, 0)", ["again"]),
        ("events: {spin: 'while true: nothing'}", "spin", ["spin"]),
    ],
)
def test_an_endless_loop_names_its_rules(game, statement, names, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 10_000)
    found = fault(begin, tiny(game), statement)
    assert found.code == "endless-loop"
    assert all(f"`{name}`" in found.message for name in names)
    assert found.file == "tiny/main.yaml"


def test_a_phase_that_repeats_without_a_decision_is_an_endless_loop():
    assert "`idle`" in fault(tiny("phases: {idle: {before: turn, until: game_over, do: nothing}}").start).message


def test_a_value_that_needs_itself_is_an_endless_loop():
    game = tiny("values: {deep(n): {type: number, is: deep(n + 1)}}")
    assert fault(begin, game, "note(deep(0))").code == "endless-loop"


def test_a_long_chain_finishes():
    game = tiny("rules: {chain: {after: damage, if: target.life > -30000, do: 'damage(target, 1)'}}")
    assert begin(game, "damage(seat(0), 1)").evaluate("life[0]") == -30000


def test_a_player_with_no_move_stops_the_game_and_names_the_rules():
    state = tiny("rules: {no-rest: {forbid: pass, if: player.seat == 1}}").start()
    found = fault(state.apply, "pass")
    assert (found.code, found.message) == ("no-move", "Seat 1 has no move in `turn`: `no-rest` ruled out every one.")
    with pytest.raises(goldenrule.GameError):
        state.moves()
    assert fault(goldenrule.replay, state.record()).code == "no-move"
