"""The bot that learns a game by playing it against itself."""

import json
import random
from pathlib import Path

import pytest

import goldenrule
from engines import needs_a_compiler
from goldenrule.app.lab.learning import training
from goldenrule.app.lab.learning.training import trained, unpacked
from goldenrule.app.lab.seats import make_bot
from goldenrule.dsl import cache
from goldenrule.interpreter.api import Inspector, engine_of
from support import layer, run, tiny_file

slow = pytest.mark.slow

# Each player picks one card from a shared row, and the most power wins.
PICKING = """
components: {zones: {deck: {visible: everyone}}}
values: {worth(card): card.power}
actions: {pick(card in deck): player.life += card.worth}
phases:
  turn: {until: "all(p in players where p.life != 20)", actions: [pick]}
  finish: {do: win by highest player.life then draw}
"""

# A colour is turned up, and only a card of that colour scores. No card is better than another by itself.
MATCHING = """
components: {zones: {deck: {visible: everyone}}, counters: {wanted: {type: Colour}}}
actions: {pick(card in deck): player.life += 2 if card.colour == wanted else 1}
phases:
  turn: {until: "all(p in players where p.life != 20)", do: wanted = random(Colour), actions: [pick]}
  finish: {do: win by highest player.life then draw}
"""


@pytest.fixture(autouse=True)
def own_cache(monkeypatch):
    """Only for what is learnt, so that compiled games are still shared."""
    usual = cache._path
    monkeypatch.setattr(cache, "_path", lambda name: Path(name).resolve() if "learned" in name else usual(name))


def choices(game, name, seeds=20):
    for seed in range(seeds):
        state = game.start(seed=seed)
        yield state, make_bot(name, seed, 0, "python").choose(state)


def test_it_learns_which_card_is_best_and_a_variant_is_learnt_afresh():
    game, upside_down = (
        tiny_file(PICKING),
        layer("low", "auxiliary", "rules: {low: {value: worth, set: 9 - card.power}}"),
    )
    assert {move for _, move in choices(goldenrule.load(game), "learned:640", 5)} == {"pick Dog"}
    assert {move for _, move in choices(goldenrule.load(game, [upside_down]), "learned:640", 5)} == {"pick Ant"}


@slow
def test_it_learns_that_a_move_depends_on_the_position():
    colours = {"pick Ant": "red", "pick Bee": "green", "pick Cat": "blue", "pick Dog": "red"}
    for state, move in choices(goldenrule.load(tiny_file(MATCHING)), "learned:1920"):
        assert colours[move] == state.evaluate("wanted")


@needs_a_compiler
@slow
def test_it_invests_in_a_deck_though_each_purchase_costs_a_point_at_first():
    arguments = "--seats", "learned:8000,ferryman", "--games", 200, "--engine", "native", "--quick", "--json"
    rows = json.loads(run("simulate", "last-ferry", *arguments).stdout)["estimates"]
    assert rows[0]["low"] > 0.5


def test_training_shows_its_progress_and_is_done_once():
    arguments = "simulate", tiny_file(PICKING), "--seats", "learned:128,random", "--games", 10, "--jobs", 1, "--json"
    first, second = run(*arguments), run(*arguments)
    assert ["The bot is learning the game, by playing it 128 times." in each.stderr for each in (first, second)] == [
        True,
        False,
    ]
    assert first.stdout == second.stdout


@needs_a_compiler
@slow
@pytest.mark.parametrize(
    "name", ["colossal-arena", "dx-monsters", "euchre", "false-papers", "go-fish", "last-ferry", "texas-holdem"]
)
def test_both_engines_train_the_same_bot(name, monkeypatch):
    monkeypatch.setattr(training, "_BATCH", 3)
    game, found = goldenrule.load(name), []
    decks = engine_of(game).opening(None, 0, None).decks
    for engine in "python", "native":
        found.append(trained(game, game.default_players, decks, 12, engine))
        next(Path("learned").iterdir()).unlink()
    assert found[0] == found[1]
    assert any(unpacked(found[0]).weights)


@needs_a_compiler
@slow
@pytest.mark.parametrize("seats", ["learned:256,random", "learned:256"])
def test_it_plays_alike_on_both_engines_and_with_two_workers(seats):
    arguments = "simulate", "hedgerow", "--seats", seats, "--games", 30, "--json"
    runs = [("python", 1), ("native", 1), ("native", 2)]
    assert len({run(*arguments, "--engine", engine, "--jobs", jobs).stdout for engine, jobs in runs}) == 1


@needs_a_compiler
@slow
def test_a_guided_search_plays_alike_on_both_engines():
    arguments = "simulate", "leduc-poker", "--seats", "hard:20,easy", "--games", 40, "--jobs", 1, "--json"
    assert run(*arguments, "--engine", "native").stdout == run(*arguments, "--engine", "python").stdout


@slow
@pytest.mark.parametrize("name", ["false-papers", "go-fish", "golf", "texas-holdem", "tkg-arena"])
def test_it_sees_only_its_seat_and_does_not_mind_a_log(name):
    """Every weight is something, so any cue that differed would change the odds."""
    game, chance = goldenrule.load(name), random.Random(1)
    policy = unpacked(trained(game, game.default_players, engine_of(game).opening(None, 0, None).decks, 1, "python"))
    policy = policy._replace(weights=type(policy.weights)("h", (chance.randint(-40, 40) for _ in policy.weights)))
    state, logged = game.start(seed=2), game.start(seed=2, log=True)
    while state.result is None and len(state.history) < 60:
        odds = [Inspector(each).weighed(policy).odds for each in (state, logged, state.sample(state.to_act, 7))]
        assert odds == odds[:1] * 3
        logged.apply(move := chance.choice(state.moves()))
        state.apply(move)


@needs_a_compiler
@slow
def test_it_beats_random_at_a_large_game():
    found = run("simulate", "tkg-arena", "--seats", "learned:3000,random", "--games", 100, "--quick", "--json")
    assert json.loads(found.stdout)["wins"][0] >= 90
