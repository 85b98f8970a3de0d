"""Tells whether the files that a game was dealt from have changed since."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from ....dsl import limits
from ....dsl.diagnostics import RuleError
from ....dsl.files import read_bytes
from ....interpreter.api import Game, engine_of


def files_of(game: Game, decks: Sequence[str]) -> dict[str, str]:
    """Each with its digest. A game from a record has none."""
    engine = engine_of(game)
    return {} if engine.file_set.closed else _digests([*map(str, engine.files()), *decks])


def have_changed(files: Mapping[str, str]) -> bool:
    return _digests(files) != files


def _digests(names: Iterable[str]) -> dict[str, str]:
    return {name: _digest(Path(name)) for name in names}


def _digest(path: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(path.rglob("*.*")) if path.is_dir() else [path]:  # cards may come in a folder
        with suppress(RuleError):
            digest.update(read_bytes(file, limits.POOL_BYTES))
    return digest.hexdigest()
