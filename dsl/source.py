"""Files as text, and places in them."""

from __future__ import annotations

import codecs
import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True, eq=False)
class Source:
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


def decode(data: bytes) -> str:
    """Read text as any common editor saves it, with LF line ends."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    elif encoding := _unmarked_utf16(data):
        text = data.decode(encoding, errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def first_line_over(length: int, source: Source) -> Span | None:
    found = re.search(rf"(?m)^.{{{length + 1}}}", source.text)
    return found and Span(source, found.start(), found.start() + 40)


def _unmarked_utf16(data: bytes) -> str | None:
    sample = data[:200]
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if high_bytes.count(0) * 2 > len(high_bytes):
            return encoding
    return None
