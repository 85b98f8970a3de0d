"""Plays one game on both engines, and compares their whole tables after every decision."""

import math
from itertools import compress, count
from random import Random

import pytest

from goldenrule import GameError, State
from goldenrule.app.lab.bots import RandomBot
from goldenrule.interpreter.api import Draws, Rollouts, chance, engine_of
from goldenrule.interpreter.native import GivenUp, tables, toolchain
from goldenrule.interpreter.runtime.deals import Dealer
from goldenrule.interpreter.runtime.trace import Trace

needs_a_compiler = pytest.mark.skipif(not toolchain.compilers(), reason="there is no C compiler")
_BETWEEN_SAMPLES = 17  # decisions


def unbegun(game, players=None, traced=False):
    state = State._laid_out(game, engine_of(game).opening(players, 0, None), traced)
    state._table.stack.append((state._table.program.entries["play"],))
    return state


def library_for(state):
    library = engine_of(state.game).back_end(state._table.machine).library(math.inf)
    assert library, state.game.notices
    return library


def plain(value):
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


def assert_same_table(table, library, where):
    parts = {name: getattr(table, name) for name in ("zones", "counters", "stack", "chance")}
    ours = {**tables.registers(table, library.prompts), "of_every_card": tables.of_every_card(table), **parts}
    theirs = library.table_now()
    differences = {name: (value, theirs[name]) for name, value in ours.items() if plain(value) != theirs[name]}
    assert not differences, f"{where}, in Python and in C: {differences}"


def play_on_both(state, number=0, most=100_000):
    """From the top frame of a state's table, as game `number` of the series with seed 0. Says how it went in C."""
    state, library, seed = state.clone(), library_for(state), chance.derive(0, chance.SERIES_STREAM, number)
    table, bots, offered = state._table, [RandomBot(seed, seat) for seat in range(state.players)], []
    table.chance, table.trace = chance.derive(seed, chance.GAME_STREAM), table.trace and Trace(is_mute=True)
    try:
        library.load(library.pack(table))
    except GivenUp:
        return "given up"
    on_the_way = []
    for pause, rows in enumerate(library.play(0, range(number, number + 1), most, patience=1)):
        figures = library.columns(rows)
        try:
            if pause:
                offered.append(len(state.moves()))
                state.apply(bots[state.to_act].choose(state))
            else:
                state._run(table.stack.pop())
        except GameError:
            assert figures.given_up, f"only Python fails, after {state.history[-3:]} in game {number}"
            return "failed"
        if figures.given_up:
            return "given up"
        assert_same_table(table, library, f"after {state.history[-3:]}, at move {pause} of game {number}")
        on_the_way += [state.clone()] if state.result is None and (pause + number) % _BETWEEN_SAMPLES == 0 else []
    assert (figures.decisions, figures.choices) == ([len(offered)], [sum(offered)])
    if table.trace:
        (fired, named), seats = library.marks(), range(state.players)
        assert set(compress(count(), fired)) == table.trace.fired
        by_name = zip(table.program.names, named, strict=True)
        assert {(seat, name) for name, users in by_name for seat in seats if users >> seat & 1} == table.trace.used
    for earlier in () if table.program.secrets.exist else on_the_way[:4]:  # its history is not that of its table
        imagine_on_both(earlier, number)
    return "played"


def imagine_on_both(state, seed):
    """A sample is the same table, and rollouts from it end alike and use up the same draws."""
    library, table, found = library_for(state), state._table, []
    for engine in "python", "native":
        draws = Draws(Random(seed))
        found.append((Rollouts(state, draws, 30, engine).after(state.moves()[:2], seed), draws.ahead(1)[0]))
    assert found[0] == found[1]
    try:
        library.imagine(library.pack(table, (), Dealer(table, table.seat).pools), seed)
    except GivenUp:
        return "given up"
    assert_same_table(state.sample(table.seat, seed)._table, library, f"in a sample after {state.history[-3:]}")
    return "played"
