"""Which files of the folder name which others."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ....dsl.diagnostics import RuleError
from ....dsl.files import read_text
from ....dsl.reading.file_set import (
    RESERVED_PARTS,
    enclosing_game,
    layer_files,
    means_a_bundled_game,
    shown,
)
from ....dsl.reading.nodes import Fields, Items, Node, Text
from ... import workspace
from ...workspace import YamlFile
from ...yaml_kinds import is_scenario_file
from .yaml_splices import top_of

_NAMING_KEYS = ("game", "with", "include", "sheets", "file", "list", "default", "decks", "deck")
_NAME_NO_FILES = ("applies", "cards", "given")


def links(name: str, text: str) -> list[tuple[Text, str]]:
    """Each mention of a file, and that file. Raises `RuleError` if the text is not YAML."""
    top = top_of(name, text)
    game = _file_for("game", top.text("game") or "", name, None)
    main = YamlFile.of(game, read_text(Path(game))).main_file if game else YamlFile.of(name, text).main_file
    found = ((mention, _file_for(key, mention, name, main)) for key, mention in _mentions("", top))
    return [(mention, file) for mention, file in found if file]


def only_subject(name: str, text: str) -> str | None:
    """The one game or layer of the folder that every scenario of a file is for, if there is one."""
    top, files = top_of(name, text), {mention.span.start: file for mention, file in links(name, text)}
    named = [files.get(mention.span.start) for key in ("game", "with") for mention in top.texts(key)]
    if len(named) not in (1, 2) or len(named) != sum(key in ("game", "with") for key, _ in _mentions("", top)):
        return None
    *beneath, subject = named
    return None if any(each and YamlFile.of(each, read_text(Path(each))).is_layer for each in beneath) else subject


def _mentions(key: str, node: Node) -> Iterator[tuple[str, Text]]:
    if isinstance(node, Fields) and key == "include":  # a library, with its options
        yield from ((key, name) for name, _ in node.entries())
    elif isinstance(node, Fields):
        yield from (each for own, part in node.items() if own not in _NAME_NO_FILES for each in _mentions(own, part))
    elif isinstance(node, Items):
        yield from (each for item in node for each in _mentions(key, item))
    elif key in _NAMING_KEYS:
        yield key, node


def _file_for(key: str, mention: str, name: str, main: Path | None) -> str | None:
    """None if there is no such file, or it is bundled."""
    path = Path(name).parent / mention.replace("\\", "/")
    candidates = [path, Path(f"{path}.yaml")]
    if key == "game":
        own = enclosing_game(mention, Path(name))
        candidates = (
            [own]
            if own
            else []
            if means_a_bundled_game(mention, Path(name).parent, name)
            else [path / "main.yaml", *candidates]
        )
    elif key == "with" and main:
        candidates = [each for each in layer_files(main.parent) if each.stem == mention] or candidates
    elif key == "include" and mention in RESERVED_PARTS:
        candidates = []
    found = next((shown(each) for each in candidates if mention and os.path.isfile(each)), None)  # noqa: PTH113
    return None if found is None or Path(found).is_absolute() else found


class FolderLinks:
    """A file that does not parse is taken to name each file whose stem is in its text."""

    def __init__(self) -> None:
        self._targets: dict[str, set[str]] = {}
        self._faulty: dict[str, str] = {}
        for name in workspace.files(*workspace.RULE_FILES):
            with suppress(RuleError):
                self._faulty[name] = read_text(Path(name))
                self._targets[name] = {file for _, file in links(name, self._faulty[name])}
                del self._faulty[name]

    def naming(self, name: str) -> list[str]:
        sure = (other for other, targets in self._targets.items() if name in targets)
        word = Path(name).parent.name if Path(name).stem == "main" else Path(name).stem
        likely = (other for other, text in self._faulty.items() if word in text)
        return sorted({*sure, *likely} - {name})

    def tests_only_of(self, name: str) -> list[str]:
        tests = (each for each in self.naming(name) if each in self._targets and is_scenario_file(Path(each)))
        return [each for each in tests if only_subject(each, read_text(Path(each))) == name]

    def reading(self, name: str) -> list[str]:
        """Those that name it, those that name them, and so on."""
        found = [name]
        for each in found:
            found += [other for other in self.naming(each) if other not in found]
        return sorted(found[1:])
