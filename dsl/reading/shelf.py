"""Finds and reads the files of a game, and keeps all that it read, so that a record can do without them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ..diagnostics import fault, suggestion
from ..files import PACKAGE, check_fence, lies_in, read_bytes
from ..source import Source, decode
from .nodes import Text
from .tables import Rows, read_rows
from .typography import tidy

BUNDLED = PACKAGE / "games"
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
    drafts: Mapping[str, bytes] = field(default_factory=dict)  # what is not saved yet, read in place of the disk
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

    def folder_name(self, name: str) -> str:
        """That of the folder which a file lies in, even if it is the working folder."""
        if Path(name).parent.name:
            return Path(name).parent.name
        return self.links.setdefault(f"the folder of {name}", "" if self.closed else Path.cwd().name)

    def read(self, name: str) -> bytes:
        return self.drafts[_shown(Path(name))] if self._is_draft(Path(name)) else read_bytes(Path(name))

    def source(self, name: str) -> Source:
        if name not in self.texts and not self.closed:
            self.texts[name] = tidy(decode(self.read(name)))
        return Source(name, self.texts.get(name, ""))

    def rows(self, name: str) -> Rows:
        if name not in self.sheets and not self.closed:
            self.sheets[name] = read_rows(name, self.read(name))
        return self.sheets.get(name, [])

    def _search(self, wanted: Wanted, reference: Text, root: str | None) -> Path:
        here = Path(reference.span.file).parent if root else Path()
        named = self._named(wanted)
        path = here / reference.replace("\\", "/").replace("\0", "")
        if reference in named:
            return named[reference]
        for candidate in [*([path / "main.yaml"] if wanted == "game" else []), path, Path(f"{path}.yaml")]:
            check_fence(candidate, reference.span)
            if root and wanted in ("part", "file"):
                confine(candidate, reference, [Path(root).parent, *filter(None, [self._game_folder])])
            if wanted != "file" and root and candidate.suffix.lower() not in (".yaml", ".yml"):
                continue  # an error would quote its lines, and it could be any file of the user's
            if os.path.isfile(candidate) or self._is_draft(candidate):  # noqa: PTH113 (is_file raises on a long name)
                return candidate
        folder = os.path.dirname(reference)  # noqa: PTH120
        beside = [f"{folder}/{other.name}".lstrip("/") for other in path.parent.glob("*.*")][:500]
        otherwise = f"Give a path, or one of: {', '.join(named)}." if named else "Check the path."
        what = "file" if wanted == "part" else wanted
        help = suggestion(reference, [*named, *beside], otherwise)
        raise fault("missing-file", f"There is no {what} called `{reference}`.", reference.span, help)

    def _is_draft(self, path: Path) -> bool:
        return bool(self.drafts) and _shown(path) in self.drafts

    def _named(self, wanted: Wanted) -> dict[str, Path]:
        if wanted == "game":
            return {name: BUNDLED / name / "main.yaml" for name in bundled_games()}
        if wanted == "part":
            return {path.stem: path for path in sorted(BUNDLED.glob("shared/*.yaml"))}
        if wanted == "layer" and self._game_folder:
            return {path.stem: path for path in layer_files(self._game_folder)}
        return {}


def confine(path: Path, reference: Text, folders: Iterable[Path]) -> None:
    if not lies_in(path, [BUNDLED, *(folder.resolve() for folder in folders)]):
        message = f"`{reference}` is outside the folder of the file that names it."
        raise fault("outside-folder", message, reference.span, "Move it into that folder, or one inside it.")


def _shown(path: Path) -> str:
    """One name for one file, and a short one where the file is under the working folder."""
    path, here = Path(os.path.realpath(path)), Path.cwd().resolve()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()
