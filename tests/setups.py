"""Every bundled game, alone and under each of its layers."""

from itertools import combinations

from goldenrule.dsl.reading.file_set import BUNDLED, bundled_games, layer_files

# Layers that are meant to be used together, besides each alone.
TOGETHER = {
    "crazy-eights": [
        mix for size in (2, 3, 4) for mix in combinations(["draw-two", "jump-in", "reverse", "stacking"], size)
    ],
    "hearts": [("omnibus", "passing", "to-100")],
    "tkg-arena": [("battle", "duel")],
}
SETUPS = [
    (game, layers)
    for game in bundled_games()
    for layers in [(), *((file.stem,) for file in layer_files(BUNDLED / game)), *TOGETHER.get(game, [])]
]
