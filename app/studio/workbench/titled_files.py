"""Starts, copies and renames games and layers by the names that people see. The files' names are made from those."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from ....dsl.diagnostics import RuleError, fault
from ....dsl.files import read_text, write_whole
from ....dsl.reading.typography import tidy
from ....dsl.source import span_of
from ....interpreter.api import Game
from ... import starters, workspace
from ...game_copies import copy_files
from ...yaml_writer import scalar
from ..documents import Document
from ..folder import stem_for, unused_name
from ..yaml_edits import YamlText
from . import file_moves
from .open_file import bundled_folder

_TITLE = re.compile(r"(?m)^title *:.*(\n +[^\s#].*)*")
_FIRST_KEY = re.compile(r"(?m)^(?=\w+ *:)")


def new_game(title: str) -> str:
    return starters.new_game(Path(unused_name(title)), tidy(title)).as_posix()


def new_variant(title: str, game: str, loaded: Game) -> str:
    """`game` is a bundled name or a main file."""
    name = unused_name(title, ".yaml")
    starters.new_layer("variant", Path(name), loaded, workspace.reference(game, name), [], tidy(title))
    return name


def bundled_title(name: str) -> str:
    """That of the game which a bundled file is part of. Empty for a part that several games share."""
    main = bundled_folder(name) / "main.yaml"
    return workspace.title_of(str(main), read_text(main)) if main.exists() else ""


def copy_game(name: str, title: str) -> str:
    """Copies the whole game that a bundled file is part of, with its tests. Returns the name of that file's copy."""
    source, target = bundled_folder(name), Path(unused_name(title))
    copy_files(source, target)
    write_whole(target / "main.yaml", _titled("main.yaml", read_text(source / "main.yaml"), title))
    return (target / Path(name).resolve().relative_to(source)).as_posix()


def retitle(name: str, title: str) -> file_moves.Renaming:
    """Changes the saved text and any unsaved text, and renames the file or the game's folder to match."""
    document = Document(name)
    if document.has_changed_on_disk:
        raise fault("conflict", "This file has two versions.", span_of(name), "Save it first, which keeps both.")
    _titled(name, document.text, title)  # if it can take no title, nothing moves
    is_new = stem_for(title) != stem_for(workspace.title_of(name, document.saved))
    done = file_moves.rename(name, _name_for(name, title) if is_new else name)
    document = Document(done.name)
    saved, text = (_titled(done.name, each, title) for each in (document.saved, document.text))
    document.save(saved)
    document.keep(text)
    return done


def _name_for(name: str, title: str) -> str:
    """A `main.yaml` goes by its folder, and the folder that the studio works in cannot be renamed."""
    folder = file_moves.game_folder(name)
    own = folder or Path(name)
    if name == "main.yaml" or stem_for(title) == (own.name if folder else own.stem).lower():
        return name
    new = own.with_name(unused_name(title, "" if folder else own.suffix, own.parent))
    return (new / "main.yaml" if folder else new).as_posix()


def _titled(name: str, text: str, title: str) -> str:
    """Only the title's own lines are read, so a file with a mistake elsewhere can be renamed too."""
    title = tidy(title)
    if not (place := _TITLE.search(text) or _FIRST_KEY.search(text)):
        return YamlText(name, text).changed(["title"], title).source.text
    entry = f"title: {scalar(title, in_brackets=False)}" + "\n" * (not place[0])
    with suppress(RuleError):  # this keeps a comment on the line
        entry = YamlText(name, place[0]).changed(["title"], title).source.text if place[0] else entry
    return text[: place.start()] + entry + text[place.end() :]
