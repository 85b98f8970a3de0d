"""Finds and reads the files of a game, and keeps all that it read, so that a record can do without them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from .. import limits
from ..diagnostics import Diagnostic, RuleError, fault, suggestion
from ..files import PACKAGE, check_fence, decode, lies_in, read_bytes, read_text
from ..source import Source
from .card_files import CardFile, read_card_file
from .nodes import Text
from .tables import NAME_COLUMNS, Rows
from .typography import tidy

BUNDLED = PACKAGE / "games"
SHARED_PARTS = BUNDLED / "shared"
LAYER_FOLDERS = ("auxiliary", "events")
Wanted = Literal["game", "layer", "part", "file", "cards"]
RESERVED_PARTS = ("standard-52", "tkg-cards")  # any other bundled part gives way to a file of the game's own
RESERVED_GAMES = (  # and any other bundled game to one of the user's, which may be older
    "colossal-arena", "crazy-eights", "dragon-tarot", "dx-monsters", "hearts", "leduc-poker", "soulless-kingdoms",
    "tkg-arena", "tkg-disorder",
)  # fmt: skip
_DEEPEST_IN_A_GAME = 3  # folders


def bundled_games() -> list[str]:
    return sorted(main.parent.name for main in BUNDLED.glob("*/main.yaml"))


def layer_files(game_folder: Path) -> list[Path]:
    return [path for folder in LAYER_FOLDERS for path in sorted((game_folder / folder).glob("*.yaml"))]


def means_a_bundled_game(name: str, folder: Path = Path(), named_in: str = "") -> bool:
    """As it is written in a file of that folder, or typed there."""
    own = (folder / name / "main.yaml", folder / f"{name}.yaml")
    return name in RESERVED_GAMES or (
        name in bundled_games() and not any(each.is_file() and shown(each) != named_in for each in own)
    )


def enclosing_game(name: str, file: Path) -> Path | None:
    """The main file of the game that `file` is part of, if that game goes by this name."""
    for folder in Path(os.path.abspath(file)).parents[:_DEEPEST_IN_A_GAME]:  # noqa: PTH100 (where it is, not where it leads)
        with suppress(RuleError):
            named = re.search(r"""(?m)^name *: *["']?([^\s#"']+)""", read_text(folder / "main.yaml"))
            return folder / "main.yaml" if name == (named[1] if named else folder.name) else None
    return None


@dataclass
class FileSet:
    """The files that a game is read from. A `closed` set answers only from what it holds, and never from the disk."""

    links: dict[str, str] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    sheets: dict[str, Rows] = field(default_factory=dict)
    closed: bool = False
    drafts: Mapping[str, bytes] = field(default_factory=dict)  # what is not saved yet, read in place of the disk
    warnings: list[Diagnostic] = field(default_factory=list)
    _card_files: dict[tuple[str, ...], CardFile] = field(default_factory=dict)
    _game_folder: Path | None = None

    def for_another_scope(self, drafts: Mapping[str, bytes] = {}) -> FileSet:
        """It keeps its own account of what is read, and parses no card file a second time."""
        return self if self.closed else FileSet(drafts={**self.drafts, **drafts}, _card_files=self._card_files)

    def find(self, wanted: Wanted, reference: Text, root: str | None = None) -> str:
        """The file that `reference` names. `root` is the top file of the layer that names it, if one does."""
        link = f"{'file' if wanted == 'cards' else wanted} {reference} in {reference.span.file if root else ''}"
        if link not in self.links:
            if self.closed:
                raise fault("bad-record", f"The record lacks `{reference}`.", reference.span, "Use a whole record.")
            self.links[link] = shown(self._search(wanted, reference, root))
        return self.links[link]

    def files(self) -> list[str]:
        """All that references have led to."""
        return [name for link, name in self.links.items() if not link.startswith("the folder of ")]

    def open_game(self, name: str) -> None:
        """From here on, the layers beside this main file are known by name."""
        self._game_folder = None if self.closed else Path(name).resolve().parent

    def folder_name(self, name: str) -> str:
        """That of the folder which a file lies in, even if it is the working folder."""
        if Path(name).parent.name:
            return Path(name).parent.name
        return self.links.setdefault(f"the folder of {name}", "" if self.closed else Path.cwd().name)

    def read(self, name: str, limit: int = limits.FILE_BYTES) -> bytes:
        return self.drafts[shown(Path(name))] if self._is_draft(Path(name)) else read_bytes(Path(name), limit)

    def source(self, name: str) -> Source:
        if name not in self.texts and not self.closed:
            self.texts[name] = tidy(decode(self.read(name), name))
        return Source(name, self.texts.get(name, ""))

    def card_file(self, name: str, headings: Sequence[str] = NAME_COLUMNS) -> CardFile:
        if self.closed:
            return CardFile(self.sheets.get(name, []))
        if (key := (name, *headings)) not in self._card_files:
            self._card_files[key] = read_card_file(name, lambda file: self.read(file, limits.POOL_BYTES), headings)
        self.sheets[name] = self._card_files[key].rows
        return self._card_files[key]

    def _search(self, wanted: Wanted, reference: Text, root: str | None) -> Path:
        here = Path(reference.span.file).parent if root else Path()
        named = self._named(wanted)
        path = here / reference.replace("\\", "/").replace("\0", "")
        is_own_game = wanted == "game" and not means_a_bundled_game(reference, here, root or "")
        if reference in named and not (is_own_game or (wanted == "part" and self._is_own_part(reference, path))):
            own = enclosing_game(reference, Path(root)) if root and wanted == "game" else None
            if own is None:
                self._warn_of_namesake(reference, path, named[reference], root)
            return own or named[reference]
        for candidate in [*([path / "main.yaml"] if wanted == "game" else []), path, Path(f"{path}.yaml")]:
            check_fence(candidate, reference.span)
            if root and wanted in ("part", "file", "cards"):
                confine(candidate, reference, [Path(root).parent, *filter(None, [self._game_folder])])
            if wanted not in ("file", "cards") and root and candidate.suffix.lower() not in (".yaml", ".yml"):
                continue  # an error would quote its lines, and it could be any file of the user's
            if os.path.isfile(candidate) or self._is_draft(candidate):  # noqa: PTH113 (is_file raises on a long name)
                return candidate
            if wanted == "cards" and os.path.isdir(candidate):  # noqa: PTH112
                return candidate
        folder = os.path.dirname(reference)  # noqa: PTH120
        others = path.parent.glob("*.*") if os.path.isdir(path.parent) else ()  # noqa: PTH112
        beside = [f"{folder}/{other.name}".lstrip("/") for other in others][:500]
        otherwise = f"Give a path, or one of: {', '.join(named)}." if named else "Check the path."
        what = "file" if wanted in ("part", "cards") else wanted
        help = suggestion(reference, [*named, *beside], otherwise)
        raise fault("missing-file", f"There is no {what} called `{reference}`.", reference.span, help)

    def _is_own_part(self, reference: Text, path: Path) -> bool:
        own = Path(f"{path}.yaml")
        is_there = os.path.isfile(own) or self._is_draft(own)  # noqa: PTH113
        return is_there and reference not in RESERVED_PARTS and shown(own) != reference.span.file

    def _warn_of_namesake(self, reference: Text, path: Path, taken: Path, root: str | None) -> None:
        meant = [shown(each) for each in (taken, Path(root or taken))]
        for own in (path / "main.yaml", Path(f"{path}.yaml")):
            if os.path.isfile(own) and shown(own) not in meant:  # noqa: PTH113
                whose = "bundled with goldenrule" if taken.is_relative_to(BUNDLED) else "that comes with the game"
                message = f"`{reference}` means the one {whose}, and not your own `{shown(own)}`."
                help = f"For your own, write `./{reference}{'' if own.name == 'main.yaml' else '.yaml'}`."
                self.warnings.append(Diagnostic("ambiguous-name", message, reference.span, help, severity="warning"))

    def _is_draft(self, path: Path) -> bool:
        return bool(self.drafts) and shown(path) in self.drafts

    def _named(self, wanted: Wanted) -> dict[str, Path]:
        if wanted == "game":
            return {name: BUNDLED / name / "main.yaml" for name in bundled_games()}
        if wanted == "part":
            return {path.stem: path for path in sorted(SHARED_PARTS.glob("*.yaml"))}
        if wanted == "layer" and self._game_folder:
            return {path.stem: path for path in layer_files(self._game_folder)}
        return {}


def confine(path: Path, reference: Text, folders: Iterable[Path]) -> None:
    if not lies_in(path, [BUNDLED, *(folder.resolve() for folder in folders)]):
        message = f"`{reference}` is outside the folder of the file that names it."
        raise fault("outside-folder", message, reference.span, "Move it into that folder, or one inside it.")


def shown(path: Path) -> str:
    """One name for one file, and a short one where the file is under the working folder."""
    path, here = Path(os.path.realpath(path)), Path.cwd().resolve()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()
