"""Files as text, and places in them."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True, eq=False)
class Source:
    """The name and the whole text of one input."""

    name: str
    text: str = field(repr=False)

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def line_span(self, line: int) -> Span:
        """The whole of a line, counted from 1, without its line break."""
        start = self.line_starts[line - 1]
        end = self.text.find("\n", start)
        return Span(self, start, len(self.text) if end < 0 else end)


@dataclass(frozen=True)
class Span:
    """A stretch of a source, by offsets in characters. The end is not part of it."""

    source: Source
    start: int
    end: int

    @property
    def file(self) -> str:
        return self.source.name

    @property
    def line(self) -> int:
        return bisect_right(self.source.line_starts, self.start)

    @property
    def column(self) -> int:
        return self.start - self.source.line_starts[self.line - 1] + 1

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def through(self, other: Span) -> Span:
        return Span(self.source, self.start, other.end)


def span_of(name: str, text: str = "") -> Span:
    """A place for input that is in no file, such as a command-line flag."""
    return Span(Source(name, text), 0, len(text))


def first_line_over(length: int, source: Source) -> Span | None:
    found = re.search(rf"(?m)^.{{{length + 1}}}", source.text)
    return found and Span(source, found.start(), found.start() + 40)
