"""The traditional games of the Valet testbed stay short to write."""

from pathlib import Path
from statistics import median

import pytest

import goldenrule
from goldenrule.dsl.reading.file_set import BUNDLED
from goldenrule.interpreter.api import engine_of

VALET = (
    "agram", "blackjack", "crazy-eights", "cribbage", "cuckoo", "euchre", "go-fish", "golf", "goofspiel", "hearts",
    "klaverjassen", "leduc-poker", "pitch", "president", "rummy", "scarto", "schwimmen", "scopa", "skitgubbe", "sueca",
    "whist",
)  # fmt: skip


def lines_of_rules(game):
    """In all of the game's own files, so that splitting one saves nothing."""
    (main,) = engine_of(goldenrule.load(game)).rules.merged.layers
    sources = (file.span.source for file in main.files)
    own = (source for source in sources if (BUNDLED / game) in Path(source.name).resolve().parents)
    return sum(bool(line.strip()) for source in own for line in source.text.splitlines())


@pytest.mark.slow
def test_the_median_game_is_at_most_65_lines():
    lengths = {game: lines_of_rules(game) for game in VALET}
    assert len(lengths) == 21
    assert all(lengths.values())
    assert median(lengths.values()) <= 65, lengths
