"""Cuts a sentence into the words and marks that the parser reads."""

from __future__ import annotations

import re
from typing import NamedTuple

_STRAIGHT = str.maketrans("‘’`´“”‐‑–—−", "''''\"\"-----") | {ord("！") + at: ord("!") + at for at in range(94)}
# A hyphen that joins words counts for a space, so "two-handed" is "Two_handed". Any other is a minus or a dash.
_TOKEN = re.compile(r"""(?<=[^\W\d])-(?!\s)|(?<=\d)-(?=[^\W\d])|("[^"]+"|\d+(?:,\d{3})+\b|[^\W_]+|'[^\W_]+|[^\w\s])""")


class Token(NamedTuple):
    """A word in lower case, a mark, or a whole quotation, with its place in the sentence."""

    word: str
    start: int
    end: int


def tokens_of(sentence: str) -> list[Token]:
    found = _TOKEN.finditer(sentence.translate(_STRAIGHT))
    return [Token(_folded(each[1]), *each.span()) for each in found if each[1]]


def words_of(name: str) -> tuple[str, ...]:
    return tuple(filter(None, map(_folded, _TOKEN.findall(name.translate(_STRAIGHT)))))


def _folded(word: str) -> str:
    """A dotless i has the same capital as the other, and 1,000 is 1000."""
    return word.replace(",", "") if word[:1].isdigit() else word.upper().lower()
