"""`Game` and `State`, as a program uses them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import goldenrule
from goldenrule.interpreter.api import engine_of
from goldenrule.interpreter.api.recordings import Recording
from support import begin, fault, layer, play, play_out, tiny, write


def resumed(game, state):
    """From the snapshot in its dump, and not by playing its moves again."""
    assert Recording.read(state.dump(), "dump").table(engine_of(game))
    return game.restore(state.dump())


@pytest.fixture(scope="module")
def hearts():
    return goldenrule.load("hearts")


def test_an_illegal_move_raises_with_its_reasons():
    state = goldenrule.load("hearts").start(players=4, seed=1)
    held = next(
        card["name"] for card in state.view(state.to_act)["zones"][f"hand[{state.to_act}]"] if card["name"] != "2C"
    )
    with pytest.raises(goldenrule.IllegalMove) as refusal:
        state.apply(f"play {held}")
    reason = refusal.value.reasons[0]
    assert (reason.rule, reason.layer) == ("two-of-clubs-leads", "hearts")
    assert reason.rule in Path(reason.file).read_text().splitlines()[reason.line - 1]


def test_a_finished_game_takes_no_move(hearts):
    state = play_out(hearts.start())
    assert (state.to_act, state.moves()) == (None, [])
    assert state.why_not("play 2C")[0].says == "The game is over."


def test_changing_what_is_returned_changes_no_game(hearts):
    state = hearts.start()
    state.moves().clear(), state.view(0)["turn_order"].clear(), state.history.append("x")
    assert (state.moves(), state.view(0)["turn_order"], state.history) == (["play 2C"], [0, 1, 2, 3], [])


def test_a_wrong_number_of_players_is_refused(hearts):
    assert fault(hearts.start, players=3).help == "It seats 4."


def test_settings_take_python_values():
    game = tiny(
        "values: {toll: 1, strict: true, lucky: '[1]'}", settings={"toll": -3, "strict": False, "lucky": [4, 5]}
    )
    assert [begin(game).evaluate(name) for name in ("toll", "strict", "lucky")] == [-3, False, [4, 5]]


def test_an_authors_names_hide_the_built_in_ones():
    rules = "values: {count(n): n + 100}\ncomponents: {counters: {start: , end: }}\nevents: {reveal(n): note(n), move(n): note(n)}"
    assert begin(tiny(rules), "start = 1\nend += 2\nreveal(count(start))\nmove(end)\nmove deck to grave").evaluate(
        "notes"
    ) == [101, 2]


def test_no_word_of_an_author_reaches_the_generated_source():
    game = tiny("""cards: {"x'); import os #": {power: 1}}\nactions: {secret_word: {during: turn, log: hush}}""")
    source = "\n".join(engine_of(game).machine(2, traced=True).program.modules[0].lines)
    assert not any(word in source for word in ("import", "secret_word", "hush", "life", '"', "'"))


def test_a_judge_can_signal_in_the_middle_of_a_game():
    rules = """
    components: {counters: {called: {starts: false}}}
    actions:
      time: {by: judge, if: not called, do: called = true}
      concede: {during: turn, if: called, do: lose player}
    """
    state = tiny(rules).start()
    state.signal("time")
    assert (state.to_act, state.moves()) == (0, ["pass", "concede"])
    for name in ("time", "tim"):
        with pytest.raises(goldenrule.IllegalMove):
            state.signal(name)
    assert goldenrule.replay(play(state, "concede").record()).result.winners == [1]


def test_the_same_seed_gives_the_same_game_under_any_hash_seed():
    command = [
        sys.executable,
        "-m",
        "goldenrule",
        "play",
        "crazy-eights",
        "--with",
        "jump-in",
        "--seats",
        "random",
        "--seed",
        "4",
    ]
    runs = [
        subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": seed}, capture_output=True, check=True)
        for seed in "12"
    ]
    assert runs[0].stdout == runs[1].stdout != b""


def test_a_record_outlives_its_files():
    write("tiny/more.csv", "name,power\nElk,5")
    variant = layer(
        "variant", "auxiliary", "rules: {end: {after: pass, do: 'win by highest player.seat * card(\"Elk\").power'}}"
    )
    record = play(tiny("sheets: [more.csv]", [variant]).start(), "pass").record()
    for file in ("tiny/main.yaml", "tiny/more.csv", variant):
        Path(file).unlink()
    assert goldenrule.replay(record).result.winners == [1]


def test_a_dump_opens_from_its_snapshot_or_else_by_replaying(hearts):
    state = play(hearts.start(seed=3), "play 2C")
    dump = json.loads(state.dump())
    assert resumed(hearts, state).view(None) == state.view(None)
    dump["snapshot"]["table"]["zones"].reverse()
    assert hearts.restore(json.dumps(dump)).view(None) == state.view(None)


def test_a_dump_of_another_game_is_refused(hearts):
    assert fault(goldenrule.load("hearts", ["omnibus"]).restore, hearts.start().dump()).code == "bad-record"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:500], "not a whole record"),
        (lambda text: "[]", "not a sound record"),
        (lambda text: text.replace('"format": 2', '"format": 3'), "format 3"),
        (lambda text: text.replace('["play 2C"', '["play 2C", "play 2C"'), "diverges at move 2"),
        (lambda text: text.replace('"scores": [', '"scores": [1, '), "diverges at its end"),
        (lambda text: text.replace('"players": 4', '"players": 5'), "do not fit"),
    ],
)
def test_a_damaged_record_says_what_is_wrong(hearts, damage, message):
    assert message in fault(goldenrule.replay, damage(play_out(hearts.start()).record())).message


def test_a_counter_may_start_from_a_later_one_and_may_be_quiet():
    state = begin(
        tiny("components: {counters: {early: {starts: late + 1, quiet: true}, late: {starts: 4}}}"), "early += 1"
    )
    assert (state.view(0)["counters"]["early"], state.log(0)) == (6, [])


def test_a_rule_about_any_action_takes_in_those_of_later_layers():
    variant = layer("a", "auxiliary", "actions: {wave: {during: turn}}")
    state = begin(tiny("rules: {tally: {after: any action, do: note(player.seat)}}", [variant]))
    assert play(state, "wave", "pass").evaluate("notes") == [0, 1]


def test_a_value_can_be_a_table_and_a_call_can_go_through_a_list():
    rules = (
        "values: {worth(colour): {cases: {red: 1, blue: 3}, is: 9}}\nevents: {weigh(card): note(worth(card.colour))}"
    )
    assert begin(tiny(rules), "weigh(deck)\ndamage(players, 2)").evaluate("notes + life[1]") == [1, 9, 3, 1, 18]


@pytest.mark.parametrize("depth", [60, 1500])
def test_a_long_chain_of_responses_can_be_sampled_and_dumped(depth):
    """Each event here holds the one before it twice: as its parent, and as an argument."""
    game = tiny("""
        events:
          window(player, about as event): player takes respond, pass
        actions:
          respond: window(next(player), event)
        rules:
          count-responses: {after: window, if: about is respond, do: "life[0] += 1"}
        phases: {turn: {actions: [respond]}}
    """)
    state = play(game.start(), *["respond"] * depth)
    restored = resumed(game, state)
    for copy in (state.sample(0), restored, restored.sample(1)):
        assert play(copy, "pass").view(None)["counters"]["life[0]"] == 20 + depth


def test_the_log_says_when_a_card_stays_in_its_zone():
    state = begin(tiny(), "move top(deck) to bottom of deck")
    assert state.log(0)[-1] == "  a card: moved within deck"
