"""Values as the C runtime holds them. `c/values.h` describes the encoding."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from typing import Any

from . import GivenUp

NONE = -(2**63)
EMPTY = NONE + 2**56
FIRST_OFFSET = 2
_LAST_LIST = EMPTY + 2**56 - 1


def is_list(word: int) -> bool:
    return EMPTY <= word <= _LAST_LIST


def span(word: int) -> slice:
    """Where a list lies in the heap."""
    length, offset = divmod(word - EMPTY, 2**32)
    return slice(offset, offset + length)


class Image:
    """Words that are to be put in the heap at `start`."""

    def __init__(self, start: int = FIRST_OFFSET) -> None:
        self.start = start
        self.words = array("q")
        self._lists: dict[bytes, int] = {}
        self._records: dict[int, tuple[object, int]] = {}  # by `id`. Holding the record keeps its `id` its own

    @property
    def end(self) -> int:
        return self.start + len(self.words)

    def word(self, value: Any) -> int:
        """A number, None, or a list or record of such values."""
        if value is None:
            return NONE
        if isinstance(value, int):
            if not NONE < value < -NONE or is_list(value):
                raise GivenUp
            return int(value)
        if not isinstance(value, tuple):
            return self.of_values(value)
        if id(value) not in self._records:  # events share their parents
            self._records[id(value)] = value, self.of_values(value)
        return self._records[id(value)][1]

    def of_values(self, values: Sequence[Any]) -> int:
        if not values:
            return EMPTY
        word = self.word
        return self.of_words([value if value.__class__ is int and value >= 0 else word(value) for value in values])

    def of_words(self, words: Iterable[int]) -> int:
        """Equal lists are kept once."""
        items = array("q", words)
        if (key := items.tobytes()) not in self._lists:
            self._lists[key] = EMPTY + len(items) * 2**32 + self.end
            self.words += items
        return self._lists[key]


def value_of(word: int, heap: Any) -> Any:
    """The value that a word stands for. Records come back as lists."""
    if is_list(word):
        return [value_of(each, heap) for each in heap[span(word)]]
    return None if word == NONE else word
