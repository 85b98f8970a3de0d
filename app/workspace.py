"""The working folder: the games, layers and other files in it, and what people call them."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..dsl.checked_rules import Request
from ..dsl.diagnostics import Report, RuleError
from ..dsl.files import read_text
from ..dsl.reading.file_set import BUNDLED, FileSet, bundled_games, layer_files, means_a_bundled_game, shown
from ..dsl.reading.nodes import Fields, Text
from ..dsl.reading.yaml_tree import read_yaml
from ..dsl.source import Source
from ..dsl.wording import spaced
from ..interpreter.api import Engine, Game, engine_of
from .yaml_kinds import kind_of, top_keys

RULE_FILES = (".yaml", ".yml")
TEXT_FILES = (*RULE_FILES, ".csv", ".tsv", ".txt")
DECK_FILES = (".txt", ".csv", ".tsv", ".xlsx", ".cod", ".dek", ".o8d")
_NOT_THE_USERS = ("__snapshots__", "__pycache__", "node_modules", "site-packages")


def files(*endings: str) -> list[str]:
    found = []
    for folder, inner, names in os.walk("."):
        inner[:] = [name for name in inner if not name.startswith(".") and name not in _NOT_THE_USERS]
        found += [Path(folder, name) for name in names if name.lower().endswith(endings) and not name.startswith(".")]
    return sorted(path.as_posix() for path in found if path.is_file())


def title_of(name: str, text: str) -> str:
    """Only the title's own line is read, so a file with faults elsewhere has one too."""
    with suppress(RuleError):
        line = re.search(r"(?m)^title *:.*", text)
        top = line and read_yaml(Source(name, line[0]), Report())
        if isinstance(top, Fields) and top.prose("title"):
            return top.prose("title")
    path = Path(name)
    return spaced(path.resolve().parent.name if path.stem == "main" else path.stem).capitalize()


@dataclass(frozen=True)
class YamlFile:
    """A YAML file's kind, and the game that it is for. It is read by line, so a faulty file has these too."""

    name: str
    kind: str  # main, auxiliary, event, scenarios or part
    game: str
    title: str

    @classmethod
    def of(cls, name: str, text: str) -> YamlFile:
        keys = top_keys(text)
        return cls(name, kind_of(name, keys), keys.get("game", ""), title_of(name, text))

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
            found.append(YamlFile.of(name, read_text(Path(name))))
    return found


def games(with_layers: bool = True) -> list[str]:
    own = [each.name for each in yaml_files() if each.kind == "main" or (with_layers and each.is_playable)]
    return [*own, *filter(means_a_bundled_game, bundled_games())]


def _main_file(game: str) -> Path | None:
    return next((each.main_file for each in yaml_files() if each.name == game), BUNDLED / game / "main.yaml")


def layers_for(game: str, kinds: tuple[str, ...] = ("auxiliary", "event")) -> list[str]:
    """The game's own layers by name, and then those of the folder that are for it, or for any game."""
    known, main = yaml_files(), _main_file(game)
    beside = layer_files(main.parent) if main else []
    fitting = [
        each.name
        for each in known
        if each.kind in kinds and each.name != game and Path(each.name).resolve() not in beside
        if each.main_file == main or not (each.game or each.main_file)
    ]
    return [*(file.stem for file in beside if file.parent.name.removesuffix("s") in kinds), *fitting]


def deck_files(game: Game) -> list[str]:
    """The game's own lists, and then the folder's, but for its sheets of cards."""
    engine = engine_of(game)
    usual = engine.rules.decks.default if engine.rules.decks else []
    beside = [shown(file) for each in usual for file in sorted(each.parent.glob(f"*{each.suffix}"))]
    of_the_rules = {shown(file) for file in engine.files()}
    others = [name for name in (*beside, *files(*DECK_FILES)) if name not in of_the_rules]
    return list(dict.fromkeys([*map(shown, usual), *others]))


def reference(target: str, from_file: str) -> str:
    """How a file names a game, a layer or a deck: a bundled name as it is, and a file by its path from there."""
    return Path(os.path.relpath(target, Path(from_file).parent)).as_posix() if Path(target).is_file() else target


def titles(names: Iterable[str], game: str = "") -> dict[str, str]:
    """Of games, or of layers for a `game`. Namesakes are numbered."""
    main = _main_file(game) if game else None
    known = {name: BUNDLED / name / "main.yaml" for name in bundled_games()}
    known |= {file.stem: file for file in (layer_files(main.parent) if main else ())}
    found, seen = {}, Counter[str]()
    for name in names:
        file, text = known.get(name, Path(name)), ""
        with suppress(RuleError):
            text = read_text(file)
        seen[title := title_of(str(file), text)] += 1
        found[name] = title if seen[title] == 1 else f"{title} ({seen[title]})"
    return found


def request(game: str, layers: Sequence[str] = (), scope: Mapping[str, str] = {}) -> Request:
    given = {key: Text.given(value, spaced(key)) for key, value in scope.items()}
    return Request(Text.given(game, "Game"), [Text.given(layer, "Layers") for layer in layers], {}, given)


def load(
    game: str, layers: Sequence[str] = (), scope: Mapping[str, str] = {}, drafts: Mapping[str, bytes] = {}
) -> Game:
    """`drafts` are read in place of the files of those names."""
    return Game(Engine(request(game, layers, scope), FileSet(drafts=drafts)))
