"""The kinds of line that a deck list of any format is read into, and the notes on what was assumed."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum
from itertools import groupby
from typing import Literal, TypeAlias

from ..reading.nodes import Text
from ..wording import some


@dataclass(frozen=True)
class Heading:
    """A line that heads cards or totals them.

    It starts a `section`, a `group` within one, cards that are `left out` of the deck, or a section that is `missing`
    from this game. A `total` only counts.
    """

    text: Text
    kind: Literal["section", "group", "left out", "missing", "total"]
    section: str = ""  # "" leaves each card to the first section that holds it
    count: int | None = None
    is_leader: bool = False  # of a hero or the like, whose card stands apart at the top


@dataclass(frozen=True)
class CardLine:
    """A line that lists a card, with its count if it gives one."""

    name: Text
    cards: list[str]  # all that the name could mean
    count: int | None = None
    suffix: str = ""  # such as a set and a number
    place: Heading | None = None  # where the line itself says that it goes
    other_halves: tuple[str, ...] = ()

    @property
    def copies(self) -> int:
        return 1 if self.count is None else self.count


@dataclass(frozen=True)
class Gap:
    """A blank line. In a text list it may start the sideboard; in a spreadsheet it is too common to be sure."""

    is_telling: bool = True


@dataclass(frozen=True)
class Comment:
    """A line that is no part of the deck, such as a title or a link."""

    text: Text


Line: TypeAlias = CardLine | Heading | Gap | Comment


class Remark(Enum):
    """The kinds of thing that a reader skips or assumes, each with the words that report it."""

    SKIPPED = "Skipped as a title, a note or a footer"
    HEADINGS = "Read as headings"
    SUFFIXES = "Ignored after a card's name"
    UNCOUNTED = "Read as one copy, having no count"
    NONE_OF = "Left out, having a count of 0"
    LEFT_OUT = "Left out as no part of the deck"
    COLUMNS = "Columns that are not read"


class Notes:
    """Gathers what was skipped or assumed in a list. Remarks of one kind are told together, with their lines."""

    _MOST_QUOTED = 6

    def __init__(self) -> None:
        self._remarks: dict[Remark, list[tuple[str, int]]] = defaultdict(list)
        self._sentences: list[str] = []

    def remark(self, kind: Remark, about: Text, words: str = "") -> None:
        self._remarks[kind].append((words or about, about.span.line))

    def say(self, about: Text, sentence: str) -> None:
        self._sentences.append(f"Line {about.span.line}: {sentence}" if about.span.source.text else sentence)

    def all(self) -> list[str]:
        told = []
        for kind in filter(self._remarks.__contains__, Remark):
            words, lines = zip(*self._remarks[kind], strict=True)
            most = (
                1 if kind is Remark.SUFFIXES else 40 if kind in (Remark.LEFT_OUT, Remark.COLUMNS) else self._MOST_QUOTED
            )
            told.append(f"{kind.value} ({_line_numbers(lines)}): {some(dict.fromkeys(words), most)}.")
        return list(dict.fromkeys([*self._sentences, *told]))


def _line_numbers(lines: tuple[int, ...]) -> str:
    numbers = sorted(set(lines))
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return f"line{'s' * (len(numbers) > 1)} " + ", ".join(
        f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs
    )
