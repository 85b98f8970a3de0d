"""What must hold of the story of every bundled game, and what their rulebooks say should be told."""

import random
import re
from functools import cache

import pytest

import goldenrule
from goldenrule.app.story import Narrator
from goldenrule.app.story.words import TableWords, default_names
from goldenrule.dsl.analysis.blocks import ASKS, bodies, statements
from goldenrule.dsl.reading.file_set import bundled_games
from goldenrule.dsl.ruleset import Event
from goldenrule.interpreter.api import Inspector, engine_of
from support import begin, play

pytestmark = pytest.mark.slow
SETUPS = [
    *bundled_games(),
    "tkg-arena+battle+duel",
    "hearts+passing",
    "crazy-eights+jump-in",
    "colossal-arena+stalemate",
]
NOTATION = re.compile(r"[Ss]eat \d|\w\[|\w_\w|[`{}→#]|\(hidden\)|\bis now (true|false|none)\b|None|window")


@cache
def load(setup):
    game, *layers = setup.split("+")
    return goldenrule.load(game, layers)


def positions(setup, seed, most=160):
    state, chance = load(setup).start(seed=seed, log=True), random.Random(seed)
    yield state
    while state.result is None and len(state.history) < most:
        state.apply(chance.choice(state.moves()))
        yield state


def narrator(state):
    return Narrator(state.game, default_names(state.players, state.game))


def lines(passages):
    return [line for passage in passages for line in (passage.headline, *passage.details)]


@pytest.mark.parametrize("setup", SETUPS)
def test_a_whole_game_is_told_without_notation_and_ends_with_a_reason(setup):
    *_, state = positions(setup, 1, most=20_000)
    ending = narrator(state).ending(state, 0)
    assert ending.reason
    assert not list(filter(NOTATION.search, [*lines(narrator(state).passages(state, 0)), ending.reason]))


@pytest.mark.parametrize("setup", SETUPS)
def test_only_the_last_passage_changes_and_a_narrator_that_remembers_tells_the_same(setup):
    remembering, before, earlier = None, [], []
    for state in positions(setup, 2):
        remembering = remembering or narrator(state)
        passages = remembering.passages(state, 1)
        assert passages[: max(len(before) - 1, 0)] == before[:-1]
        before = passages
        if len(state.history) % 20 == 3:
            earlier.append((state.clone(), narrator(state).passages(state, 1)))
            assert passages == earlier[-1][1]
    for state, passages in reversed(earlier):  # as after an undo
        assert remembering.passages(state, 1) == passages


@pytest.mark.parametrize("setup", SETUPS)
def test_a_seat_is_told_of_no_card_that_its_log_does_not_name(setup):
    game = load(setup)
    words, names = TableWords(game), [card.name for card in engine_of(game).rules.cards]
    for state in (each for each in positions(setup, 3) if len(each.history) % 16 == 0):
        for seat in range(state.players):
            passages = narrator(state).passages(state, seat)
            story, log = "\n".join(lines(passages)), "\n".join(state.log(seat))
            unnamed = (name for name in names if name not in log)
            assert not [name for name in unnamed if re.search(rf"\b{re.escape(words.card(name))}(?!\w)", story)]
        assert narrator(state).passages(state.sample(seat), seat) == passages
        assert Inspector(state.sample(seat)).totals(seat) == Inspector(state).totals(seat)


@pytest.mark.parametrize("setup", SETUPS)
def test_every_move_and_choice_has_words_for_its_player(setup):
    for owner, code in bodies(engine_of(load(setup)).rules):
        is_asked = isinstance(owner, Event) and (owner.kind == "action" or owner.actions or owner.ends_with)
        assert owner.origin.says or not (is_asked or any(isinstance(each, ASKS) for each in statements(code))), (
            owner.origin.name
        )


@pytest.mark.parametrize(
    ("defence", "outcome"),
    [
        (["OHIF 3", "ESBNER 3"], "The defence fails: its rank of 3 is lower than 7."),
        (["OHIF 9"], "The defence fails: SOLO does not match TWINS."),
        (["OHIF 9", "OHIF 3"], "The defence fails, as its cards make no hand."),
        (["OHIF 9", "ESBNER 9"], "The defence holds: TWINS of rank 9 stops TWINS of rank 7."),
    ],
)
def test_tkg_arena_says_why_a_defence_fails_or_holds(defence, outcome):
    game = load("tkg-arena")
    attacker = game.start().to_act
    hands = {attacker: ["ASHW 7", "OHIF 7"], 1 - attacker: defence}
    made = [
        f'create first(c in cards where c.name == "{name}") in hand[{seat}]' for seat in hands for name in hands[seat]
    ]
    state = play(
        begin(game, "move hand to outside", *made), "attack", "choose ASHW 7", "choose OHIF 7", "done", "defend"
    )
    while any(move.startswith("choose") for move in state.moves()) and defence:
        state.apply(f"choose {defence.pop()}")
    state = play(state, "done") if "done" in state.moves() else state
    assert outcome in lines(narrator(state).passages(state, 0))


def test_hearts_says_who_takes_each_trick_and_keeps_a_running_score():
    *_, state = positions("hearts", 4, most=48)
    takers = re.findall(r"(\w+) takes the trick with", " ".join(lines(narrator(state).passages(state, 0))))
    taken = [state.view(0)["zones"][f"taken[{seat}]"] for seat in range(4)]
    assert [takers.count(name) * 4 for name in default_names(4)] == list(map(len, taken))
    points = [sum(13 if card["name"] == "QS" else card["suit"] == "hearts" for card in cards) for cards in taken]
    assert Inspector(state).totals(0) == [{"Points taken": each} for each in points]
