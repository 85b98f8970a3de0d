"""Plays one game on both engines, and compares their whole tables after every decision."""

from itertools import compress, count

from goldenrule import GameError
from goldenrule.app.lab.bots import RandomBot
from goldenrule.interpreter.api import chance
from goldenrule.interpreter.native import tables
from goldenrule.interpreter.runtime.trace import Trace


def plain(value):
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


def as_data(table, library):
    parts = {name: getattr(table, name) for name in ("zones", "counters", "stack", "chance")}
    whole = {**tables.registers(table, library.prompts), "of_every_card": tables.of_every_card(table), **parts}
    return {name: plain(value) for name, value in whole.items()}


def play_on_both(state, library, number=0, most=100_000):
    """From the top frame of a state's table, as game `number` of the series with seed 0. Says how it went in C."""
    state, seed = state.clone(), chance.derive(0, chance.SERIES_STREAM, number)
    table, bots, offered = state._table, [RandomBot(seed, seat) for seat in range(state.players)], []
    table.chance, table.trace = chance.derive(seed, chance.GAME_STREAM), table.trace and Trace(is_mute=True)
    library.load(library.pack(table))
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
        ours, theirs = as_data(table, library), library.table_now()
        differences = {name: (ours[name], theirs[name]) for name in ours if ours[name] != theirs[name]}
        assert not differences, f"after {state.history[-3:]}, move {pause} of game {number}: {differences}"
    assert (figures.decisions, figures.choices) == ([len(offered)], [sum(offered)])
    if table.trace:
        (fired, named), seats = library.marks(), range(state.players)
        assert set(compress(count(), fired)) == table.trace.fired
        by_name = zip(table.program.names, named, strict=True)
        assert {(seat, name) for name, users in by_name for seat in seats if users >> seat & 1} == table.trace.used
    return "played"
