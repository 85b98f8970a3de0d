import csv
import json
import signal
from pathlib import Path

import pytest
from small_games import RACE

import goldenrule
from goldenrule.app.lab import dispatcher, estimates
from goldenrule.app.lab.seats import make_bot
from support import begin, layer, run, tiny, tiny_file, write


def report(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def test_wilsons_interval_matches_the_published_example():
    estimate = estimates.share(81, 263)  # Newcombe, 1998
    assert (round(estimate.low, 4), round(estimate.high, 4)) == (0.2553, 0.3662)


def test_the_interval_of_a_mean():
    estimate = estimates.mean(total=50, squares=50, count=100)  # the standard error is 0.05025, and t is 1.984
    assert (estimate.value, round(estimate.high - estimate.value, 4)) == (0.5, 0.0997)


def test_compare_finds_a_planted_advantage_and_nothing_in_a_variant_that_changes_nothing():
    planted, idle = (
        layer("planted", "auxiliary", "settings: {head_start: 4}"),
        layer("idle", "auxiliary", "settings: {unused: 2}"),
    )
    verdicts = report("compare", tiny_file(RACE), "--variant", planted, "--variant", idle, "--games", 300, "--jobs", 1)[
        "verdicts"
    ]
    assert verdicts[planted].startswith("wins of seat 0 (random) higher; wins of seat 1 (random) lower")
    assert verdicts[idle] == "equals the baseline"


def test_compare_finds_nothing_when_only_the_luck_differs():
    reshuffled = layer("a", "auxiliary", "phases: {mix: {before: turn, do: shuffle deck}}")
    assert (
        report("compare", tiny_file(RACE), "--variant", reshuffled, "--jobs", 1)["verdicts"][reshuffled]
        == "no detectable difference"
    )


def test_sweep_compares_each_value_with_the_first():
    found = report("sweep", tiny_file(RACE), "--vary", "head_start=0,5,20", "--games", 100, "--jobs", 1)
    wins = [each["wins"][0] for each in found["runs"].values()]
    assert list(found["runs"]) == ["head_start=0", "head_start=5", "head_start=20"]
    assert wins[0] < wins[1] < wins[2] == 100


def test_the_numbers_are_the_same_with_any_number_of_workers():
    one, two = (report("simulate", "crazy-eights", "--games", 40, "--jobs", jobs) for jobs in (1, 2))
    assert one == two


def test_it_says_what_never_fired():
    assert report("simulate", tiny_file(RACE), "--games", 5, "--jobs", 1)["never_fired"] == ["never"]


def test_decks_take_turns_in_the_seats():
    game = tiny_file("""
    components: {zones: {deck: {starts: "[]"}}}
    decks: {sections: {main: {zone: hand}}}
    actions: {show(card in player.hand): player.life += card.power}
    phases: {turn: {until: "all(p in players where p.life > 20)", actions: [show]}, finish: {do: win by highest player.life}}
    """)
    arguments = (
        "simulate",
        game,
        "--deck",
        write("weak.txt", "Ant"),
        "--deck",
        write("strong.txt", "Dog"),
        "--games",
        10,
        "--jobs",
        1,
    )
    found = report(*arguments)
    assert (found["wins"], found["deck_wins"]) == ([5, 5], {"strong": 10, "weak": 0})
    assert {each["name"]: each["value"] for each in found["estimates"] if "used a card" in each["table"]} == {
        "Dog": 1,
        "Ant": 0,
    }
    assert report(*arguments, "--fixed-decks")["wins"] == [0, 10]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_keeps_what_was_played(monkeypatch, stop):
    real, played = dispatcher.play_batch, []

    def interrupted(series, numbers):
        if numbers.start >= 50:
            signal.raise_signal(stop)
        played.extend(numbers)
        return real(series, numbers)

    monkeypatch.setattr(dispatcher, "play_batch", interrupted)
    assert report("simulate", "leduc-poker", "--jobs", 1)["games"] == len(played) < 1000


def test_a_report_is_self_contained_and_names_its_bots():
    game = tiny_file(RACE + "title: '<b>$x$</b>'")
    run(
        "simulate",
        game,
        "--seats",
        "search:5,random",
        "--games",
        4,
        "--jobs",
        1,
        "--report",
        "r.html",
        "--csv",
        "r.csv",
    )
    page = Path("r.html").read_text()
    assert all(
        words in page for words in ("search:5, random, in seat order", "&lt;b&gt;$x$", 'src="data:image/svg+xml')
    )
    assert "http" not in page.replace("http-equiv", "")
    assert (
        next(csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines()))["name"] == "wins of seat 0 (search:5)"
    )


@pytest.mark.slow
def test_search_takes_far_fewer_points_than_random_players_at_hearts():
    own, *others = report(
        "simulate", "hearts", "--players", 4, "--seats", "search:40,random", "--games", 150, "--quick"
    )["mean_scores"]
    assert own < 0.6 * sum(others) / 3


@pytest.mark.parametrize("seed", range(3))
def test_search_chooses_alike_in_games_that_its_seat_cannot_tell_apart(seed):
    state = goldenrule.load("tkg-disorder").start(seed=seed)
    twin = state.sample(state.to_act, seed=9)
    assert len({make_bot("search:30", 1, state.to_act).choose(each) for each in (state, twin)}) == 1


def test_search_finds_the_one_move_that_wins():
    state = begin(tiny(), "active chooses n in 1..8\nwin seat(0) if n == 6 else seat(1)")
    assert make_bot("search", 0, 0).choose(state) == "choose 6"


def test_a_seed_that_fails_on_one_side_is_left_out_of_both():
    crashing = layer("crashing", "auxiliary", "rules: {crash: {after: pass, if: player.life == 21, do: note(1 / 0)}}")
    found = report("compare", tiny_file(RACE), "--variant", crashing, "--games", 200, "--jobs", 1)
    assert found["runs"][crashing]["errors"] > 0
    assert {each["value"] for each in found["estimates"]} == {0}
