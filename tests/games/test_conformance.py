"""What must hold of every bundled game, under every layer, however it is played."""

import json
import random
from collections import Counter
from functools import cache

import pytest

import goldenrule
from goldenrule.dsl.reading.file_set import RESERVED_GAMES
from goldenrule.interpreter.api import Inspector
from setups import SETUPS

MOST_DECISIONS = 20_000
PROBES = 8  # positions of each game that are looked at closely


def case(setup):
    """One worker takes all of a setup's tests, since they share its games."""
    name = "+".join([setup[0], *setup[1]])
    slow = [pytest.mark.slow] if setup[1] or setup[0] not in RESERVED_GAMES else []
    return pytest.param(setup, id=name, marks=[pytest.mark.xdist_group(name), *slow])


pytestmark = pytest.mark.parametrize("setup", list(map(case, SETUPS)))


@cache
def load(setup):
    return goldenrule.load(*setup)


@cache
def played(setup, seed):
    """A random game's last state, and some of those on the way. Odd seeds seat more players."""
    game, chance = load(setup), random.Random(seed)
    state = game.start(min(game.players[-1], game.default_players + 3) if seed % 2 else None, seed)
    states, decisions = [state.clone()], 0
    while state.result is None:
        decisions += 1
        assert decisions < MOST_DECISIONS, "the game does not end"
        if decisions > 1 and chance.random() < PROBES / decisions:  # keeps an even spread, however long the game
            if len(states) > PROBES:
                del states[chance.randrange(1, len(states))]
            states.append(state.clone())
        moves = state.moves()
        assert moves and len(set(moves)) == len(moves)
        state.apply(chance.choice(moves))
    return [*states, state]


def positions(setup):
    return [state.clone() for seed in (0, 1) for state in played(setup, seed)]


def everything(state):
    return state.to_act, state.moves(), state.result, [state.view(seat) for seat in (None, *range(state.players))]


def shown_to(state, seat):
    mine = state.to_act == seat
    refusals = [state.why_not(move) for move in Inspector(state).conceivable_moves()[:40]] if mine else []
    return state.view(seat), mine and state.moves(), refusals


def census(state):
    return Counter(card["name"] for cards in state.view(None)["zones"].values() for card in cards)


def test_it_loads_without_warnings(setup):
    assert [str(warning) for warning in load(setup).warnings] == []


def test_games_end_with_a_result(setup):
    for seed in (0, 1):
        last = played(setup, seed)[-1]
        assert (last.to_act, last.moves()) == (None, [])
        assert len(last.result.scores) == last.players
        assert set(last.result.winners) <= set(range(last.players))


def test_cards_are_conserved(setup):
    for seed in (0, 1):
        first, *later = played(setup, seed)
        creates = first._table.program.creates_cards
        for state in later:
            assert census(state) >= census(first) if creates else census(state) == census(first)
            assert census(state).total() == len(state._table.cards)


def test_clones_dumps_and_the_original_play_on_alike(setup):
    for state in positions(setup):
        before = everything(state)
        twins, chance = [state.clone(), load(setup).restore(state.dump())], random.Random(5)
        for _ in range(25):
            if twins[0].result is None:
                move = chance.choice(twins[0].moves())
                for twin in twins:
                    twin.apply(move)
        assert everything(twins[0]) == everything(twins[1])
        assert everything(state) == before


def test_a_record_replays_to_the_same_game(setup):
    """A replay keeps a log, so this also shows that both ways of compiling agree."""
    state = played(setup, 0)[-1]
    assert everything(goldenrule.replay(state.record())) == everything(state)


def test_a_refused_move_changes_nothing_and_has_a_reason(setup):
    for state in positions(setup):
        before, legal = state.dump(), state.moves()
        for move in [
            "no such move",
            *[move for move in Inspector(state).conceivable_moves() if move not in legal][:10],
        ]:
            with pytest.raises(goldenrule.IllegalMove) as refusal:
                state.apply(move)
            assert refusal.value.reasons == state.why_not(move) != []
        assert state.dump() == before
        assert not any(map(state.why_not, legal))


def test_a_redeal_changes_nothing_that_a_seat_is_shown(setup):
    for number, state in enumerate(positions(setup)):
        for seat in {state.to_act or 0, number % state.players}:
            twin = state.sample(seat, seed=number)
            assert json.dumps(twin.view(seat)) == json.dumps(state.view(seat))
            assert shown_to(twin, seat) == shown_to(state, seat)
            assert census(twin) == census(state)


def test_a_redealt_game_differs_and_plays_on(setup):
    states = [state for state in positions(setup) if state.result is None]
    twins = [state.sample(state.to_act, seed=1) for state in states]
    assert any(twin.view(None) != state.view(None) for twin, state in zip(twins, states, strict=True))
    for twin in twins:
        chance = random.Random(2)
        for _ in range(60):
            if twin.result is None:
                twin.apply(chance.choice(twin.moves()))


def test_a_redeal_keeps_the_log_and_survives_a_dump(setup):
    state = played(setup, 0)[1]._traced()
    assert everything(state) == everything(played(setup, 0)[1])
    twin = state.sample(0, seed=3)
    assert twin.log(0) == state.log(0)
    assert everything(load(setup).restore(twin.dump())) == everything(twin)
