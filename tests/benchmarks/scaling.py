"""What ten times the input costs: `python tests/benchmarks/scaling.py`. Times are the least CPU time of several tries."""

import csv
import gc
import os
import random
import shutil
import tempfile
import time
from functools import partial
from pathlib import Path

import goldenrule
from goldenrule.dsl import parser
from goldenrule.dsl.reading.file_set import BUNDLED

GAME = "soulless-kingdoms"


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def more_cards(times):
    """Copies of every card under other names, text and all. No deck has them."""
    header, *rows = csv.reader((BUNDLED / GAME / "cards.csv").read_text("utf-8").splitlines())
    with Path(f"cards-{times}.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *([f"{name} {n}", *rest] for n in range(1, times) for name, *rest in rows)])
    Path(f"cards-{times}.yaml").write_text(f"layer: auxiliary\nsheets: [cards-{times}.csv]\n")
    return f"cards-{times}.yaml"


def more_rules(times):
    """For each time, a layer as long as the whole game's rule files."""
    length = sum(
        len(file.read_text("utf-8"))
        for file in (BUNDLED / "tkg-arena").rglob("*.yaml")
        if "scenarios" not in file.parts
    )
    parts = {
        "values": "  bonus#(player): count(c in player.hand where c.type == Weapon and player.hp > #)\n",
        "events": "  omen#(player):\n    do: |\n      if player.bonus# > 3:\n        player.hp += 1\n",
        "rules": "  watch#: {after: turn, if: player.hp == #, do: omen#(player)}\n  bar#: {forbid: play, if: player.hp == -#}\n",
    }
    count = times * length // len("".join(parts.values()))
    text = "".join(
        f"{key}:\n" + "".join(part.replace("#", str(n)) for n in range(count)) for key, part in parts.items()
    )
    Path(f"rules-{times}.yaml").write_text(f"layer: auxiliary\n{text}")
    return f"rules-{times}.yaml"


def auras(count, condition):
    """A game in which each decision reads the power of so many cards in play, of which each adjusts some."""
    Path("auras.yaml").write_text(
        f"""
players: 2
components:
  attributes: {{power: number}}
  zones: {{field: {{visible: everyone, starts: cards}}}}
  active_in: [field]
cards:
  Banner: {{power: 1, copies: {count}, rules: {{rally: {{value: power, if: {condition}, add: 1}}}}}}
actions:
  march: {{if: sum(c in field by c.power) > 0, do: move top(field) to bottom of field}}
phases:
  turn: {{each: player, times: 20, actions: [march]}}
"""
    )
    return goldenrule.load("auras.yaml")


def compiled(layer):
    parser._tree.cache_clear()
    shutil.rmtree("cache", ignore_errors=True)
    return goldenrule.load(GAME, [layer]).start().game


def play(game):
    for seed in range(8):
        state, choose = game.start(seed=seed), random.Random(seed).choice
        while state.result is None:
            state.apply(choose(state.moves()))


def compare(name, small, large, tries):
    one, ten = map(min, zip(*((seconds(small), seconds(large)) for _ in range(tries)), strict=True))
    print(f"{name:<46} {one:7.2f} s, and {ten:7.2f} s at ten times: {ten / one:5.2f}x")


def main():
    os.chdir(tempfile.mkdtemp())
    os.environ["GOLDENRULE_CACHE"] = "cache"
    pools, rules = [more_cards(1), more_cards(10)], [more_rules(1), more_rules(10)]
    games = list(map(compiled, pools))
    gc.freeze()
    compare("the same games, by cards in the pool", lambda: play(games[0]), lambda: play(games[1]), 9)
    for whom, condition in ("itself", "card == this"), ("all the others", "card != this"):
        few, many = (partial(play, auras(count, condition)) for count in (20, 200))
        compare(f"cards in play, each adjusting {whom}", few, many, 2)
    compare("load and compile, by cards in the pool", lambda: compiled(pools[0]), lambda: compiled(pools[1]), 2)
    compare("load and compile, by length of the rules", lambda: compiled(rules[0]), lambda: compiled(rules[1]), 1)


if __name__ == "__main__":
    main()
