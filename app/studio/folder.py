"""The studio's folder: the fence round it, and the games, layers and other files in it."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...dsl.diagnostics import RuleError, fault
from ...dsl.files import FILE_EVENT, check_fence, decode, lies_in, read_bytes, write_whole
from ...dsl.reading.file_set import BUNDLED, FileSet, bundled_games, layer_files
from ...dsl.reading.nodes import Text
from ...dsl.source import span_of
from ..yaml_kinds import kind_of, top_keys

RULE_FILES = (".yaml", ".yml")
TEXT_FILES = (*RULE_FILES, ".csv", ".tsv", ".txt")
_NOT_THE_USERS = ("__snapshots__", "__pycache__", "node_modules", "site-packages")


def fence_in(folder: Path) -> None:
    """For the rest of its life, this process writes only in `folder`, and reads only there and in the bundled games."""
    own, bundled = folder.resolve(), BUNDLED.resolve()

    def refuse_outsiders(event: str, arguments: tuple[Any, ...]) -> None:
        if event == FILE_EVENT:
            path, span, writing = arguments
            if not lies_in(path, [own] if writing else [own, bundled]):
                message = f"`{path}` is outside the folder that the studio works in."
                raise fault("outside-folder", message, span, "Move it into that folder.")

    sys.addaudithook(refuse_outsiders)  # it holds in every thread, and cannot be taken off


def files(*endings: str) -> list[str]:
    found = []
    for folder, inner, names in os.walk("."):
        inner[:] = [name for name in inner if not name.startswith(".") and name not in _NOT_THE_USERS]
        found += [Path(folder, name) for name in names if name.lower().endswith(endings) and not name.startswith(".")]
    return sorted(path.as_posix() for path in found if path.is_file())


def own_name(typed: str, *endings: str) -> str:
    """A file's name from the folder, with the first of the endings if it has none of them."""
    path = Path(typed.strip() + ("" if typed.strip().lower().endswith(endings) else endings[0]))
    check_fence(path, span_of(typed), writing=True)
    parts = Path(os.path.relpath(os.path.realpath(path))).parts
    if any(part.startswith(".") for part in parts):
        raise fault("bad-value", "The studio opens no hidden files.", span_of(typed), "Give a name with no dot first.")
    return "/".join(parts)


class Document:
    """A file, with what it held when it was last read or written."""

    def __init__(self, name: str, is_new: bool = False) -> None:
        self.name = name
        self._seen = None if is_new else read_bytes(Path(name))

    @property
    def text(self) -> str:
        return decode(self._seen or b"", self.name)

    @property
    def is_new(self) -> bool:
        return self._seen is None

    def save(self, text: str) -> None:
        path = Path(self.name)
        if os.path.lexists(path) and read_bytes(path) != self._seen:
            message = "already exists" if self.is_new else "has changed on disk since it was opened"
            help = "Nothing was overwritten. Save your version under another name."
            raise fault("conflict", f"`{self.name}` {message}.", span_of(self.name), help)
        seen = self._seen or b""
        data = text.replace("\n", "\r\n" if b"\r\n" in seen else "\n").encode(errors="replace")
        data = b"\xef\xbb\xbf" + data if self.name.lower().endswith((".csv", ".tsv")) and not data.isascii() else data
        write_whole(path, data)  # Excel needs that mark to read accents rightly
        self._seen = data


@dataclass(frozen=True)
class YamlFile:
    """A YAML file's kind, and the game that it is for. It is read by line, so a faulty file has these too."""

    name: str
    kind: str  # main, auxiliary, event, scenarios or part
    game: str

    @classmethod
    def of(cls, name: str, text: str) -> YamlFile:
        keys = top_keys(text)
        return cls(name, kind_of(name, keys), keys.get("game", ""))

    @property
    def is_top(self) -> bool:
        """Whether a game or a layer starts in it."""
        return self.kind not in ("part", "scenarios")

    @property
    def is_layer(self) -> bool:
        return self.kind in ("auxiliary", "event")

    @property
    def is_playable(self) -> bool:
        return self.kind == "main" or (self.is_layer and bool(self.game))

    @property
    def main_file(self) -> Path | None:
        """That of the game which it is or names, or else which it lies beside."""
        if self.is_layer and self.game:
            with suppress(RuleError):
                return Path(FileSet().find("game", Text.given(self.game, self.name), self.name)).resolve()
            return None
        above = (folder / "main.yaml" for folder in Path(self.name).parents)
        found = Path(self.name) if self.kind == "main" else next(filter(Path.is_file, above), None)
        return found and found.resolve()


def yaml_files() -> list[YamlFile]:
    found = []
    for name in files(*RULE_FILES):
        with suppress(RuleError):  # the editor says why it cannot be read
            found.append(YamlFile.of(name, Document(name).text))
    return found


def games(with_layers: bool = True) -> list[str]:
    own = [each.name for each in yaml_files() if each.kind == "main" or (with_layers and each.is_playable)]
    return [*own, *bundled_games()]


def layers_for(game: str, kinds: tuple[str, ...] = ("auxiliary", "event")) -> list[str]:
    """The game's own layers by name, and then those of the folder that are for it, or for any game."""
    known = yaml_files()
    main = next((each.main_file for each in known if each.name == game), BUNDLED / game / "main.yaml")
    beside = layer_files(main.parent) if main else []
    fitting = [
        each.name
        for each in known
        if each.kind in kinds and each.name != game and Path(each.name).resolve() not in beside
        if each.main_file == main or not (each.game or each.main_file)
    ]
    return [*(file.stem for file in beside if file.parent.name.removesuffix("s") in kinds), *fitting]


def reference(target: str, from_file: str) -> str:
    """How a file names a game, a layer or a deck: a bundled name as it is, and a file by its path from there."""
    return Path(os.path.relpath(target, Path(from_file).parent)).as_posix() if Path(target).is_file() else target
