"""What a library says of itself and of its options, for listing them and for completing them."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ..dsl.diagnostics import Report
from ..dsl.layers.libraries import Library
from ..dsl.reading.file_set import FileSet
from ..dsl.reading.nodes import Fields, Text
from ..dsl.reading.yaml_tree import read_yaml


@dataclass(frozen=True)
class Option:
    """An option, whose `key` includes its parameters."""

    key: str
    says: str
    default: str
    is_required: bool
    choices: list[str]

    @property
    def described(self) -> str:
        usual = "It must be given." if self.is_required else self.default and f"By default: {self.default}"
        return f"{self.says} {usual}".strip()


@dataclass(frozen=True)
class Outline:
    """A file that is no library has no options."""

    name: str
    says: str
    options: list[Option]


def outline_of(path: Path) -> Outline:
    top = read_yaml(FileSet().source(str(path)), Report())
    top = top if isinstance(top, Fields) else Fields(top.span)
    library = Library(top, Text(path.stem, top.span), 0)
    options = []
    for name, (key, body) in library.options.items():
        is_required = "is" not in body and name not in library.blanks
        choices = list(map(str, body.fields("choices")))
        options.append(Option(str(key), body.prose("says"), body.prose("is"), is_required, choices))
    return Outline(path.stem, top.prose("says"), options)
