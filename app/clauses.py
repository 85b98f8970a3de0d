"""Reads `clauses.yaml`: what a rulebook says, one clause at a time, under the ids that scenarios list in `covers`."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ..dsl.diagnostics import Report
from ..dsl.files import lies_in
from ..dsl.reading.file_set import BUNDLED, FileSet
from ..dsl.reading.nodes import Text, long_form
from ..dsl.reading.schema import validate
from ..dsl.reading.yaml_tree import read_yaml
from ..interpreter.api import Game, engine_of

FILE_NAME = "clauses.yaml"


@dataclass(frozen=True)
class Clause:
    """One thing that a rulebook says."""

    says: str
    rules: tuple[Text, ...]  # the definitions and cards that carry it out
    untested: str  # why no scenario can show it, if none can
    is_bundled: bool


@lru_cache(maxsize=64)
def clauses_of(game: Game) -> dict[str, Clause]:
    """Those beside the game's main file and each of its layers, unless a file of that name holds its rules."""
    engine = engine_of(game)
    beside = dict.fromkeys(Path(layer.root).with_name(FILE_NAME) for layer in engine.rules.merged.layers)
    ours = (file for file in beside if file.is_file() and file not in engine.files())
    return {key: clause for file in ours for key, clause in _read(file).items()}


def _read(path: Path) -> dict[str, Clause]:
    report, clauses = Report(), {}
    with report.catching():
        file = validate(read_yaml(FileSet().source(str(path)), report), "clauses", report)
        for key, node in file.fields("clauses").entries():
            body = long_form(node, "says")
            rules, is_bundled = tuple(body.texts("rules")), lies_in(path, [BUNDLED])
            clauses[str(key)] = Clause(body.prose("says"), rules, body.prose("untested"), is_bundled)
    report.stop_if_failed()
    return clauses
