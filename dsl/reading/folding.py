"""Normalises case, accents and punctuation, so that different spellings of a name compare equal."""

from __future__ import annotations

import re
import unicodedata

_LOOK_ALIKES = str.maketrans("‘’‚`´ʼ′“”„«»‐‑‒–—−ς", "'''''''\"\"\"\"\"------σ")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"})

# The marks that writers leave out at will. Any other makes a different letter, as in й, パ or the vowels of Hindi.
_OPTIONAL_MARKS = re.compile(
    "(?<=[a-z\u0250-\u02af\u0370-\u03ff])[\u0300-\u036f]+"  # Latin and Greek accents
    "|(?<=\u0435)\u0308"  # Russian ё
    "|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]+"  # Hebrew and Arabic vowel points
)


def spelling(words: str) -> str:
    """Without case, fancy punctuation or extra spaces, but with every accent."""
    if not words.isascii() or "`" in words:
        words = unicodedata.normalize("NFKD", _INVISIBLE.sub("", words).lower().translate(_LOOK_ALIKES))
    return " ".join(words.lower().split())


def folded(words: str) -> str:
    """The `spelling`, without the accents that people leave out."""
    spelt = spelling(words)
    return spelt if spelt.isascii() else _OPTIONAL_MARKS.sub("", spelt).casefold().translate(_PLAIN_LETTERS)


def accents_agree(one: str, other: str) -> bool:
    """Of two spellings that fold alike: `ma` may stand for `má`, but `mà` is another word."""
    first, second = (
        {(spelt[marks.start() - 1], mark) for marks in _OPTIONAL_MARKS.finditer(spelt) for mark in marks[0]}
        for spelt in (one, other)
    )
    return first <= second or second <= first
