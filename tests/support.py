"""The tiny game that most tests build on, and the ways to load it, play it and run commands."""

import random
from functools import reduce
from pathlib import Path
from textwrap import dedent

import pytest
import yaml
from click.testing import CliRunner

import goldenrule
from goldenrule.app.cli import main
from goldenrule.interpreter.api import Inspector

# The smallest game that waits for a move. Tests add to it.
TINY = """
players: 2
components:
  enums:
    Colour: [red, green, blue]
  attributes:
    colour: Colour
    power: number
  zones:
    deck: {visible: nobody, starts: cards}
    hand: {per: player, visible: owner}
    field: {per: player, visible: everyone}
    grave: {visible: everyone}
  counters:
    life: {per: player, starts: 20}
    notes: {type: list of number}
  active_in: [field]
cards:
  Ant: {colour: red, power: 1}
  Bee: {colour: green, power: 2}
  Cat: {colour: blue, power: 3}
  Dog: {colour: red, power: 4}
events:
  note(n): notes += n
  damage(target as player, amount): target.life -= amount
actions:
  pass:
phases:
  turn:
    each: player
    until: game_over
    actions: [pass]
"""


def write(name, text):
    """Write a file into the test's own folder, which is the working folder."""
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
    return str(path)


def _merged(base, extra):
    if isinstance(base, dict) and isinstance(extra, dict):
        return base | {key: _merged(base.get(key), value) for key, value in extra.items()}
    return extra


def tiny_file(*extras):
    main_layer = reduce(_merged, (yaml.load(dedent(each), yaml.BaseLoader) or {} for each in (TINY, *extras)))
    return write("tiny/main.yaml", yaml.dump(main_layer, sort_keys=False, width=1000))


def layer(name, kind, text=""):
    return write(f"{name}.yaml", f"layer: {kind}\n{dedent(text)}")


def tiny(extra="", layers=(), settings=None, **scope):
    """The tiny game, with `extra` merged into its main layer."""
    return goldenrule.load(tiny_file(extra), layers, settings, **scope)


def do(state, *statements):
    """Run statements on a game in play, as a scenario's `do` does."""
    for text in statements:
        state = Inspector(state).take({"do": dedent(text)})
    return state


def begin(game, *statements, **options):
    return do(game.start(log=True, **options), *statements)


def in_play(*names, seat=0):
    return "\n".join(f'move card("{name}") to field[{seat}]' for name in names)


def in_hand(*names, seat=0):
    return "\n".join(f'move card("{name}") to hand[{seat}]' for name in names)


def play(state, *moves):
    for move in moves:
        state.apply(move)
    return state


def play_out(state, seed=0):
    chance = random.Random(seed)
    while state.result is None:
        state.apply(chance.choice(state.moves()))
    return state


def faults(load, *arguments, **options):
    with pytest.raises(goldenrule.RuleError) as caught:
        load(*arguments, **options)
    return caught.value.diagnostics


def fault(load, *arguments, **options):
    (only,) = faults(load, *arguments, **options)
    return only


def run(*arguments, typed=None):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], input=typed, catch_exceptions=False)
    assert result.exit_code != 3, result.output
    return result
