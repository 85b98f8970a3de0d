"""An event file while a form fills it in. Whatever the form does not show stays as it is written."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ....dsl.diagnostics import fault
from ....dsl.reading.file_set import means_a_bundled_game
from ....dsl.reading.folding import folded
from ....dsl.source import span_of
from ....dsl.wording import numbered
from ....interpreter.api import Game
from ... import workspace
from ...yaml_writer import Data, document
from .. import folder
from ..documents import Document
from ..yaml_edits import YamlText
from .places import Place, pruned

OF_ONE_GAME = ("with", "players", "settings", "disable", "ban", "only", "unban", "limit", "points", "errata", "cards")


def start_event(name: str, game: str, title: str = "") -> None:
    top: dict[str, Data] = {"language": "1", "layer": "event", **({"title": title} if title else {})}
    Document(name, is_new=True).save(document({**top, "game": workspace.reference(game, name)}))


class EventDraft:
    """Each change is kept as unsaved work at once, and can be undone."""

    def __init__(self, document: Document) -> None:
        self.document, self.name = document, document.name
        self.top = Place(self)
        self.on_change: Callable[[], object] = lambda: None
        self._earlier: list[tuple[Place | None, str]] = []  # each text, with the place whose change ended it
        self._is_one_step = False
        self._read(document.text)

    def _read(self, text: str) -> None:
        self.yaml = YamlText(self.name, text)
        self.value: dict[str, Any] = self.yaml.get()

    @property
    def text(self) -> str:
        return self.yaml.source.text

    def put(self, value: Any, by: Place | None = None) -> None:
        written = pruned(value)
        self._become(self.yaml.becoming(written if isinstance(written, dict) else {}), by)
        self.value = value

    def _become(self, yaml: YamlText, by: Place | None) -> None:
        if yaml.source.text != self.text:
            self.document.keep(yaml.source.text)
            if not self._is_one_step:
                self._begin_step(by)
            self.yaml = yaml
            self.on_change()

    def _begin_step(self, by: Place | None) -> None:
        """Typing on in one field is a single step."""
        if not (by and self._earlier and self._earlier[-1][0] is by):
            self._earlier.append((by, self.text))

    @contextmanager
    def one_step(self, by: Place | None = None) -> Iterator[None]:
        was, self._is_one_step = self._is_one_step, True
        if not was:
            self._begin_step(by)
        try:
            yield
        finally:
            self._is_one_step = was

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        self._read(self._earlier.pop()[1])
        self.document.keep(self.text)
        self.on_change()

    def rename(self, place: Place, name: str) -> None:
        """Of an entry that goes by its key."""
        holder = place.holder
        assert isinstance(holder, Place)
        if not name or any(folded(name) == folded(key) for key in holder.fields if key != place.step):
            message = "Another has this name already." if name else "This needs a name."
            raise fault("duplicate", message, span_of(self.name), f"It is still called “{place.step}”.")
        with self.one_step(place):
            if place.is_written:
                self._become(self.yaml.renamed(place.path, name), place)
            fields = {name if key == place.step else key: each for key, each in holder.fields.items()}
            holder.put(fields or {name: None})
        place.step = name

    @property
    def stages(self) -> list[str]:
        return self.top["stages"].texts or list(self.top["tournament"].fields)

    def add_stage(self, name: str, body: Data) -> None:
        taken = set(map(folded, self.stages))
        name = next(each for each in numbered(name, " ") if folded(each) not in taken)
        with self.one_step():
            if self.top["stages"].is_written:
                self.top["stages"].next_item().put(name)
            self.top["tournament"][name].put(body)

    def rename_stage(self, stage: Place, name: str) -> None:
        """All that is limited to it follows."""
        old = folded(str(stage.step))
        with self.one_step(stage):
            self.rename(stage, name)
            for place in (self.top["stages"], *(each["stage"] for each in _scopes(self.top))):
                if old in map(folded, place.texts):
                    place.put_texts([name if folded(each) == old else each for each in place.texts])

    def remove_stage(self, stage: Place) -> None:
        with self.one_step():
            self.top["stages"].put([each for each in self.top["stages"].texts if each != stage.step] or None)
            stage.remove()

    def change_game(self, game: str) -> None:
        """What names the old game's cards, settings or rules goes with it. Sentences may fit the new one, and stay."""
        with self.one_step():
            for place in (*map(self.top.entry, OF_ONE_GAME), *(t["then"] for t in self.top["time"].items("", True))):
                place.put(None)
            self.top["game"].put(workspace.reference(game, self.name))

    def from_folder(self, reference: str) -> str:
        """What the file names, as the folder's lists name it."""
        beside = Path(self.name).parent / reference
        found = (each for each in (beside / "main.yaml", beside, Path(f"{beside}.yaml")) if each.is_file())
        file = None if means_a_bundled_game(reference, Path(self.name).parent, self.name) else next(found, None)
        return folder.own_name(str(file), *workspace.RULE_FILES) if file else reference

    @property
    def game(self) -> str:
        return self.from_folder(self.top["game"].words) if self.top["game"].words else ""

    @property
    def layers(self) -> list[str]:
        return [self.from_folder(each) for each in self.top["with"].texts]

    def beneath(self) -> Game:
        """The rules that the event starts from."""
        return workspace.load(self.game, self.layers)


def _scopes(place: Place) -> Iterator[Place]:
    for inner in place.items() if isinstance(place.value, list) else place.entries():
        yield from [inner] if inner.step == "applies" else _scopes(inner)
