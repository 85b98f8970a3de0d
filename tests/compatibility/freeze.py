"""Writes the generated part of a release's folder: `python tests/compatibility/freeze.py release-N`."""

import json
import random
import re
import sys
from contextlib import chdir
from pathlib import Path

import click
from click.testing import CliRunner

import goldenrule
from goldenrule.app.cli import main
from goldenrule.dsl.files import PACKAGE

HERE = Path(__file__).resolve().parent
SEED = 1
LATEST_DUMP = 150  # moves into the game


def compact(data):
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False) + "\n"


def names_in(game):
    """All that a layer could override."""
    rules = game._rules
    return {*rules.merged.named, *rules.merged.absent, *(each.name for each in (*rules.merged.patterns, *rules.cards))}


def names_by_layer(game, layers):
    """The game's own are under "", and each layer has those that it adds."""
    own = names_in(game)
    return {"": sorted(own)} | {layer: sorted(names_in(goldenrule.load(game.name, [layer])) - own) for layer in layers}


def position(state):
    zones = {key: [card["name"] for card in cards] for key, cards in state.view(None)["zones"].items()}
    return {"to_act": state.to_act, "moves": state.moves(), "zones": zones}


def game_files(name, layers):
    game, chance = goldenrule.load(name), random.Random(SEED)
    ended, halfway = game.start(seed=SEED), game.start(seed=SEED)
    while ended.result is None:
        ended.apply(chance.choice(ended.moves()))
    for move in ended.history[: min(len(ended.history) // 2, LATEST_DUMP)]:
        halfway.apply(move)
    result = {"winners": ended.result.winners, "scores": ended.result.scores}
    return {
        f"games/{name}/record.json": json.loads(ended.record()),
        f"games/{name}/dump.json": json.loads(halfway.dump()),
        f"games/{name}/expected.json": result | position(halfway) | {"names": names_by_layer(game, layers)},
    }


def bundled_games():
    listing = json.loads(CliRunner().invoke(main, ["games", "--json"], catch_exceptions=False).stdout)
    return {game["name"]: [layer["name"] for layer in game["layers"]] for game in listing["games"]}


def flags_by_command(group=main, above=()):
    """A subcommand goes by all its words, such as "tournament pair"."""
    found = {}
    for name in group.list_commands(None):
        command, words = group.get_command(None, name), (*above, name)
        options = (each for each in command.params if isinstance(each, click.Option))
        found[" ".join(words)] = [flag for each in options for flag in (*each.opts, *each.secondary_opts)]
        if isinstance(command, click.Group):
            found |= flags_by_command(command, words)
    return found


def freeze(folder):
    """Nothing is written until every game has been played."""
    if taken := [name for name in ("games", "commands.json") if (folder / name).exists()]:
        sys.exit(f"{folder.name} already has {' and '.join(taken)}, and a release's files are never changed.")
    files = {"commands.json": flags_by_command()}
    with chdir(PACKAGE):  # from anywhere else, a record names the bundled files by their whole paths
        for name, layers in bundled_games().items():
            files |= game_files(name, layers)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(compact(data).encode())


if __name__ == "__main__":
    if len(sys.argv) != 2 or not re.fullmatch(r"release-\d+", sys.argv[1]):
        sys.exit("Give the name of the release's folder, such as release-3.")
    freeze(HERE / sys.argv[1])
