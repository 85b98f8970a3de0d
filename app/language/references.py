"""The files that a file may name, and the one that a name leads to."""

from __future__ import annotations

from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import cast

from ...dsl.diagnostics import RuleError
from ...dsl.files import check_fence
from ...dsl.reading.file_set import SHARED_PARTS, FileSet, Wanted, bundled_games, layer_files
from ...dsl.reading.nodes import Text
from ...dsl.source import span_of
from ..library_outlines import Option, outline_of
from ..workspace import DECK_FILES, RULE_FILES, title_of
from . import roles
from .cursor import Cursor
from .glossary import Entry, Glossary
from .owners import file_of, is_yaml, text_of
from .roles import Role
from .scalars import scalars

_MOST_FILES = 300  # that are looked at in one folder
_KINDS = {roles.GAME: ("main",), roles.LAYER: ("auxiliary", "event"), roles.PART: ("part",)}


def file_names(cursor: Cursor, role: Role, glossary: Glossary) -> list[str]:
    """The bundled names, and then the paths that go on from the folder that has been typed."""
    main = _main_file(glossary)
    bundled: dict[Role, list[str]] = {
        roles.GAME: bundled_games(),
        roles.LAYER: [file.stem for file in layer_files(Path(main).parent)] if main else [],
        roles.PART: sorted(file.stem for file in SHARED_PARTS.glob("*.yaml")),
    }
    typed, own, paths = "".join(cursor.before.rpartition("/")[:2]), Path(cursor.name), []
    with suppress(RuleError, OSError, ValueError):
        check_fence(folder := own.parent / typed, span_of(typed))
        for path in sorted(islice(folder.glob("[!._]*"), _MOST_FILES)):
            if path.is_dir() or (path != own and _fits(path, role)):
                paths.append(typed + path.name + "/" * path.is_dir())
    return [*bundled.get(role, ()), *paths]


def _fits(path: Path, role: Role) -> bool:
    if role not in _KINDS:
        return path.suffix.lower() in (*DECK_FILES, ".json", ".jsonl")
    return path.suffix.lower() in RULE_FILES and file_of(str(path), {}).kind in _KINDS[role]


def options_at(cursor: Cursor) -> list[Option]:
    """Those of the library whose entry in `include` the cursor is in."""
    steps = cursor.scalar.steps
    if len(steps) < 3 or steps[0] != "include":
        return []
    try:
        return outline_of(Path(FileSet().find("part", Text.given(str(steps[2]), cursor.name), cursor.name))).options
    except RuleError:
        return []


def file_entry(reference: str, cursor: Cursor, role: Role, glossary: Glossary) -> Entry | None:
    file_set = FileSet()
    if main := _main_file(glossary):
        file_set.open_game(main)
    try:
        name = file_set.find(cast(Wanted, role[0]), Text.given(reference, cursor.name), cursor.name)
    except RuleError:
        return None
    if not is_yaml(name):
        return Entry(reference, "file", span=span_of(name))
    text = text_of(name, {})
    said = (each for each in scalars(text) if each.steps == ("says",))
    says = "".join(" ".join(text[each.start : each.end].split()) for each in said)
    return Entry(title_of(name, text), "file" if role == roles.PART else role[0], (says,), span_of(name))


def _main_file(glossary: Glossary) -> str | None:
    return glossary.checked.rules.merged.layers[0].root if glossary.checked else None
