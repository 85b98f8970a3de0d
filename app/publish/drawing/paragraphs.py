"""Breaks text into lines, in the largest type at which all of it fits."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ....dsl.wording import printable
from .typefaces import Line, Phrase, Typeface, letters, reads_from_right

LEADING = 1.22
_PARAGRAPH_GAP = 0.35
_STEP = 0.96
_LONGEST_WORD = 30  # letters; a longer one may be broken anywhere
# Chinese and Japanese have no spaces. A line may end after any of their characters, but not before a stop.
_IDEOGRAPH = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_ONE_IDEOGRAPH = f"[「『（【]?[{_IDEOGRAPH}][、。，．！？：；」』）】ー]*"
_TO_A_HYPHEN_OR_SPACE = rf"[^ {_IDEOGRAPH}]+?(?:(?<=\w\w)-(?=\w\w)|(?![^ {_IDEOGRAPH}]))"
_WORD = re.compile(f"(?:{_ONE_IDEOGRAPH}|{_TO_A_HYPHEN_OR_SPACE}) *| +")

Paragraph = Sequence[Phrase]


class SetLine(NamedTuple):
    line: Line
    top: float  # in sizes of the type
    from_right: bool


@dataclass(frozen=True)
class Block:
    size: float
    lines: tuple[SetLine, ...]

    @property
    def height(self) -> float:
        return (self.lines[-1].top + LEADING) * self.size if self.lines else 0


class _Word(NamedTuple):
    phrases: tuple[Phrase, ...]
    width: float
    advance: float  # with the space after it


def fitted(paragraphs: Sequence[Paragraph], typeface: Typeface, size: float, width: float, height: float) -> Block:
    """Nothing is ever left out, however small that makes it. `size` is the most that is wanted."""
    worded = [words for paragraph in paragraphs if (words := _words(paragraph, typeface))]
    size = min([size, *(width / word.width for words in worded for word in words if word.width)])
    while True:
        broken = [list(_broken(words, width / size)) for words in worded]
        needed = (sum(map(len, broken)) * LEADING + (len(broken) - 1) * _PARAGRAPH_GAP) * size
        if needed <= height + 1e-9:
            return Block(size, tuple(_set(broken, typeface)))
        size *= min(_STEP, (2 * height / needed) ** 0.5)  # a far longer text gets there in a few steps


def _words(paragraph: Paragraph, typeface: Typeface) -> list[_Word]:
    groups: list[list[Phrase]] = []
    for text, style in paragraph:
        for index, piece in enumerate(_pieces(text)):
            if groups and (piece.isspace() or (index == 0 and not groups[-1][-1].text.endswith(" "))):
                groups[-1].append(Phrase(piece, style))  # the style changes within a word
            elif not piece.isspace():
                groups.append([Phrase(piece, style)])
    return [
        _Word(tuple(group), typeface.line(_trimmed(group)).width, typeface.line(tuple(group)).width) for group in groups
    ]


def _pieces(text: str) -> Iterator[str]:
    tidy = re.sub(r"[ \t\n\u2028\u2029]+", " ", unicodedata.normalize("NFC", printable(text)).replace("\u00ad", ""))
    for word in _WORD.findall(tidy):
        yield from letters(word) if len(word) > _LONGEST_WORD else [word]


def _trimmed(phrases: Sequence[Phrase]) -> tuple[Phrase, ...]:
    return (*phrases[:-1], Phrase(phrases[-1].text.rstrip(" "), phrases[-1].style))


def _broken(words: list[_Word], width: float) -> Iterator[list[Phrase]]:
    line: list[Phrase] = []
    used = 0.0
    for word in words:
        if line and used + word.width > width:
            yield line
            line, used = [], 0.0
        line += word.phrases
        used += word.advance
    yield line


def _set(paragraphs: list[list[list[Phrase]]], typeface: Typeface) -> Iterator[SetLine]:
    top = 0.0
    for lines in paragraphs:
        from_right = reads_from_right("".join(phrase.text for line in lines for phrase in line))
        for phrases in lines:
            yield SetLine(typeface.line(_trimmed(phrases), from_right), top, from_right)
            top += LEADING
        top += _PARAGRAPH_GAP
