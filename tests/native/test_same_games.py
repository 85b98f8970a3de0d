"""The native engine plays exactly as Python does, or else gives the game up."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import goldenrule
from engines import imagine_on_both, needs_a_compiler, play_on_both, unbegun
from goldenrule.dsl.reading.file_set import bundled_games
from support import tiny, tiny_file

pytestmark = needs_a_compiler
slow = pytest.mark.slow

# Two copies of each card, dealt out of sight, and a fixed number of turns
DEALT = """
cards: {Ant: {copies: 3}, Bee: {copies: 3}, Cat: {copies: 2}, Dog: {copies: 2}}
phases:
  setup: {before: turn, do: "shuffle deck\\nfor p in players: move top(deck, 4) to p.hand"}
  turn: {until: count(notes) > 11, actions: [pass, use]}
  finish: {do: win by highest player.life}
rules: {count-turns: {after: turn, do: note(0)}}
"""
MOVES = {
    "copies in a hand": "actions: {use(card in player.hand): move card to player.field}",
    "copies that are marked": """
components: {counters: {marks: {per: card}, secrets: {per: card, visible: nobody}}}
actions: {use(card in player.hand): "if roll(2) == 1: card.marks += 1\\nelse: card.secrets += 1"}
""",
    "a copy that is pointed at": """
components: {counters: {favourite: {type: card, per: player, visible: owner}}}
actions: {use(card in player.hand): player.favourite = card}
""",
    "copies with others between them": "actions: {use(card in player.hand + grave): move card to grave}",
    "copies with cards on them": """
components: {zones: {under: {per: card, visible: everyone}}}
actions: {"use(card in player.hand, host in player.hand)": "if card != host: move card to host.under"}
""",
    "the same card twice, or two copies": """
components: {counters: {marks: {per: card}}}
actions: {"use(card in player.hand, other in player.hand)": card.marks += 1}
""",
    "cards that the mover cannot see": "actions: {use(card in reversed(hand)): move card to player.hand}",
    "a card that the label leaves out": """
actions: {use(card in player.hand): {label: "use {card.colour}", do: move card to grave}}
""",
    "a label made from what is hidden": """
actions: {use(card in hand): {label: "use {card.power}", do: move card to player.field}}
""",
    "numbers that repeat": "actions: {'use(n in [1, 1, 2] + notes)': player.life += n}",
    "a set": "actions: {use(1..2 of player.hand as cards such that same(c in cards by c.power)): move cards to grave}",
    "a cost with choices": """
actions:
  use: {cost: "move top(deck) to grave\\nplayer chooses c in player.hand\\nmove c to grave\\nrequire c.power > 1", do: note(1)}
""",
    "a swap": "actions: {'use(card in player.hand, other in next(player).hand)': swap card with other}",
    "created cards": "actions: {use(card in player.hand): create card in player.hand}",
    "a default that is a zone's cards": """
actions: {'use(kept as list of card = player.hand)': "move top(player.hand) to grave\\nplayer.life += count(kept)"}
""",
}


@pytest.mark.parametrize("traced", [False, pytest.param(True, marks=slow)], ids=["plain", "traced"])
@pytest.mark.parametrize("extra", MOVES.values(), ids=MOVES)
def test_random_players_are_offered_the_same_moves(extra, traced):
    state = unbegun(goldenrule.load(tiny_file(DEALT, extra)), traced=traced)
    assert {play_on_both(state, number) for number in range(12)} == {"played"}


@slow
@pytest.mark.parametrize("name", bundled_games())
def test_a_bundled_game_needs_no_help_from_python(name):
    state = unbegun(goldenrule.load(name))
    assert play_on_both(state, most=400) == "played"


@slow
def test_a_sample_of_hidden_cards_is_made_natively():
    state = goldenrule.load("crazy-eights").start(seed=3)
    assert {imagine_on_both(state, seed) for seed in range(5)} == {"played"}


def after_passing(code, extra=""):
    return unbegun(tiny(f"actions: {{pass: {code!r}}}\nphases: {{turn: {{until: count(notes) > 0}}}}\n{extra}"))


@slow
@pytest.mark.parametrize(
    ("code", "extra"),
    [
        ("note(1 / count(grave))", ""),
        ("note(top(grave).power)", ""),
        ("note(player.life * 9223372036854775807)", ""),
        ("note(sum([player.life, 9223372036854775807]))", ""),
        ("note(seat(player.life).life)", ""),
        ("note(count(1..player.life * 100000))", ""),
        ("note(roll(count(grave)))", ""),
        ("while player.life > 0: player.life += 1", ""),
        ("while player.life > 0: notes = notes + notes + [1]", ""),
        ("note(down(5000))", "values: {'down(n)': {type: number, is: 0 if n == 0 else 1 + down(n - 1)}}"),
        ("player takes stuck", "rules: {never: {forbid: stuck}}"),
    ],
)
def test_a_game_that_fails_is_given_up(code, extra):
    state = unbegun(tiny(f"actions: {{pass: {code!r}, stuck: }}\n{extra}"))
    assert play_on_both(state) == "failed"


@slow
@pytest.mark.parametrize(
    "expression",
    [
        "(0 - player.life) / 3 + (0 - player.life) % 3 + player.life / -7 + player.life % -7",
        "9223372036854775807 - player.life",
        "abs(player.life - 4611686018427387904)",
        "count(any of 1..player.life / 2 as part such that sum(part) == 15)",
        "sum(random(1..player.life, 5)) + 3d6",
        "product(1..player.life)",
    ],
)
def test_arithmetic_is_pythons(expression):
    assert play_on_both(after_passing(f"note({expression})")) == "played"


@slow
def test_a_number_that_could_be_taken_for_a_list_is_left_to_python():
    assert play_on_both(after_passing("note(player.life - 9151314442816847872)")) == "given up"


@slow
def test_a_seeded_part_of_the_whole_comparison_passes_under_sanitizers():
    found = subprocess.run(["gcc", "-print-file-name=libasan.so"], capture_output=True, text=True, check=True)
    environment = {
        **os.environ,
        "CC": "gcc",
        "CFLAGS": "-O1 -fsanitize=address,undefined -fno-sanitize-recover=all",
        "LD_PRELOAD": found.stdout.strip(),
        "ASAN_OPTIONS": "detect_leaks=0",  # Python's own
        "GOLDENRULE_CACHE": str(Path("cache").resolve()),
    }
    command = [sys.executable, Path(__file__).with_name("compare_engines.py"), "--share", "0.04", "--jobs", "1"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert all(f"{kind}: " in done.stdout for kind in ("bundled", "scenarios", "generated"))
