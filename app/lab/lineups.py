"""Which decks are played, and in which seats."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import cycle, islice, permutations
from pathlib import Path

from ...dsl.ruleset import Sections
from ...interpreter.api import Engine


def named_decks(engine: Engine, players: int, files: Sequence[str], rotates: bool) -> tuple[tuple[str, Sections], ...]:
    """With no files, the game's own decks."""
    if rotates and len(files) > players:
        decks = [engine.opening(players, 0, [file] * players).decks[0] for file in files]
    else:
        decks = engine.opening(players, 0, files).decks
    paths = [*map(Path, files)] or (engine.rules.decks.default if engine.rules.decks else [])
    return tuple((_name(path, paths), deck) for path, deck in zip(cycle(paths), decks))


def _name(path: Path, paths: Sequence[Path]) -> str:
    """Two lists of one name are told apart by the rest of their paths."""
    has_namesake = any(other.stem == path.stem and other.resolve() != path.resolve() for other in paths)
    return path.as_posix() if has_namesake else path.stem


@cache
def lineups(decks: int, players: int, rotates: bool) -> list[tuple[int, ...]]:
    """Each seat's deck, game after game. With more decks than seats, each pair meets both ways round."""
    if decks > players:
        return [tuple(islice(cycle(pair), players)) for pair in permutations(range(decks), min(players, 2))]
    firsts = range(decks) if rotates and decks else [0]
    return [(*range(first, decks), *range(first)) for first in firsts]
