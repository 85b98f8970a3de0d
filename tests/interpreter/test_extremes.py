"""Rules at and past the limits end soon, with the right error."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

import goldenrule
from support import begin, fault, play, tiny


def before_the_turn(code):
    return f"rules:\n  r:\n    before: turn\n    do: |\n      {code}"


@pytest.mark.parametrize(
    "text",
    [
        "players: 61",
        "players: {min: 2, max: 61}",
        "cards: {'X {power}': {each: {power: 1..1001}}}",
        "components: {enums: {A: 1..1001}, zones: {z: {per: A, visible: nobody}}}",
        before_the_turn("note(100001d6)"),
    ],
)
def test_past_a_limit_the_code_is_limit(text):
    assert fault(lambda: tiny(text).start()).code == "limit"


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize(
    ("code", "value"),
    [
        (" + ".join(["life[0]"] * 75), 1500),
        (" - ".join(["player.life"] * 75), -1460),
        ("first(cards).power" + " * 1 + life[1]" * 38, 761),
    ],
    ids=["sum", "difference", "mixture"],
)
def test_operators_as_deep_as_the_limit_allows_are_worked_out(code, value, log):
    assert tiny(before_the_turn(f"note({code})")).start(log=log).view(0)["counters"]["notes"] == [value]


def test_a_state_check_that_starts_rules_for_ever_is_an_endless_loop():
    text = """
    values: {armor(player): 0}
    rules:
      rally: {each: player, whenever: player.armor >= 0, do: start braced(player)}
      braced(who as player): {lasting: true, value: armor, if: player == who, add: 1}
    """
    found = fault(lambda: play(tiny(text).start(), "pass"))
    assert (found.code, "`rally`" in found.message) == ("endless-loop", True)


def test_the_log_of_an_endless_loop_is_short():
    state = begin(tiny('rules: {r: {after: pass, do: "while true: life[0] = 1 - life[0]"}}'))
    with pytest.raises(goldenrule.GameError):
        state.apply("pass")
    lines = state.log(None)
    assert (len(lines) < 120, lines[-1].strip()) == (True, "… and so on")


def test_a_long_loop_that_ends_is_logged_whole():
    state = play(begin(tiny('rules: {r: {after: pass, do: "for n in 1..6000: life[0] += 1"}}')), "pass")
    assert (len(state.log(None)), state.evaluate("life[0]")) == (6001, 6020)


@pytest.mark.parametrize("test", ["destination in grave", "destination not in deck and destination not in hand[0]"])
def test_a_zone_is_in_itself(test):
    state = begin(
        tiny(f"rules: {{r: {{after: move, if: '{test}', do: note(card.power)}}}}"),
        'move card("Ant") to hand[0]',
        'move card("Bee") to grave',
    )
    assert state.evaluate("notes") == [2]


def test_a_console_without_arrows_gets_plain_ones():
    command = [sys.executable, "-m", "goldenrule", "play", "leduc-poker", "--seats", "random", "--seed", "1"]
    shown = subprocess.run(
        command, env={**os.environ, "PYTHONIOENCODING": "cp1252"}, capture_output=True, check=True
    ).stdout
    assert (b"deck -> hand[0]" in shown, b"?" in shown) == (True, False)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_workers_end_when_the_command_is_killed():
    command = [sys.executable, "-m", "goldenrule", "simulate", "hearts", "--games", "9999999", "--jobs", "2"]
    parent = subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True)
    try:
        children = Path(f"/proc/{parent.pid}/task/{parent.pid}/children")
        while parent.poll() is None and len(children.read_text().split()) < 2:
            time.sleep(0.1)
        parent.kill()
        assert parent.communicate(timeout=120) == (b"", None)  # the pipe stays open while any worker lives
    finally:
        with suppress(ProcessLookupError):
            os.killpg(parent.pid, signal.SIGKILL)
