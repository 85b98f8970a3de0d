"""Finds and reads the files of a game, and keeps all that it read, so that a record can do without them."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path
from typing import Literal

from ..diagnostics import fault, suggestion
from ..files import read_bytes
from ..source import Source, decode
from .nodes import Text
from .tables import Rows, read_rows
from .typography import tidy

BUNDLED = Path(str(files("goldenrule"))).resolve() / "games"
LAYER_FOLDERS = ("auxiliary", "events")
Wanted = Literal["game", "layer", "part", "file"]


def bundled_games() -> list[str]:
    return sorted(main.parent.name for main in BUNDLED.glob("*/main.yaml"))


def layer_files(game_folder: Path) -> list[Path]:
    return [path for folder in LAYER_FOLDERS for path in sorted((game_folder / folder).glob("*.yaml"))]


@dataclass
class Shelf:
    """A shelf that is `closed` answers only from what it holds, and never touches the disk."""

    links: dict[str, str] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    sheets: dict[str, Rows] = field(default_factory=dict)
    closed: bool = False
    _game_folder: Path | None = None

    def find(self, wanted: Wanted, reference: Text, root: str | None = None) -> str:
        """The file that `reference` names. `root` is the top file of the layer that names it, if one does."""
        link = f"{wanted} {reference} in {reference.span.file if root else ''}"
        if link not in self.links:
            if self.closed:
                raise fault("bad-record", f"The record lacks `{reference}`.", reference.span, "Use a whole record.")
            self.links[link] = _shown(self._search(wanted, reference, root))
        return self.links[link]

    def open_game(self, name: str) -> None:
        """From here on, the layers beside this main file are known by name."""
        self._game_folder = None if self.closed else Path(name).resolve().parent

    def source(self, name: str) -> Source:
        if name not in self.texts and not self.closed:
            self.texts[name] = tidy(decode(read_bytes(Path(name))))
        return Source(name, self.texts.get(name, ""))

    def rows(self, name: str) -> Rows:
        if name not in self.sheets and not self.closed:
            self.sheets[name] = read_rows(name, read_bytes(Path(name)))
        return self.sheets.get(name, [])

    def _search(self, wanted: Wanted, reference: Text, root: str | None) -> Path:
        here = Path(reference.span.file).parent if root else Path()
        named = self._named(wanted)
        path = here / reference.replace("\\", "/").replace("\0", "")
        candidates = [named[reference]] if reference in named else []
        if wanted == "game":
            candidates += [path / "main.yaml"]
        candidates += [path, Path(f"{path}.yaml")]
        if root and wanted in ("part", "file"):
            self._confine(candidates[0], reference, root)
        for candidate in candidates:
            if os.path.isfile(candidate):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
                return candidate
        folder = os.path.dirname(reference)  # noqa: PTH120
        beside = [f"{folder}/{other.name}".lstrip("/") for other in path.parent.glob("*.*")][:500]
        otherwise = f"Give a path, or one of: {', '.join(named)}." if named else "Check the path."
        what = "file" if wanted == "part" else wanted
        help = suggestion(reference, [*named, *beside], otherwise)
        raise fault("missing-file", f"There is no {what} called `{reference}`.", reference.span, help)

    def _named(self, wanted: Wanted) -> dict[str, Path]:
        if wanted == "game":
            return {name: BUNDLED / name / "main.yaml" for name in bundled_games()}
        if wanted == "part":
            return {path.stem: path for path in sorted(BUNDLED.glob("shared/*.yaml"))}
        if wanted == "layer" and self._game_folder:
            return {path.stem: path for path in layer_files(self._game_folder)}
        return {}

    def _confine(self, path: Path, reference: Text, root: str) -> None:
        folders = [Path(root).resolve().parent, BUNDLED, *filter(None, [self._game_folder])]
        if not any(Path(os.path.realpath(path)).is_relative_to(folder) for folder in folders):
            message = f"`{reference}` is outside the folder of the rule file that reads it."
            raise fault("outside-folder", message, reference.span, "Move it into that folder, or one inside it.")


def _shown(path: Path) -> str:
    """One name for one file, and a short one where the file is under the working folder."""
    path, here = path.resolve(), Path.cwd().resolve()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()
