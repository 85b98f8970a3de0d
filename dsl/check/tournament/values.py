"""The counts, points and choices of words that a tournament's keys take."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

from ...diagnostics import fault, suggestion
from ...reading.folding import folded
from ...reading.nodes import Fields, Text
from ...wording import spaced

T = TypeVar("T")
_POINTS = re.compile(r"[-+]?\d{1,6}(?:[.,]\d{1,2})?")


def count(body: Fields, key: str, least: int, most: int) -> int | None:
    text = body.text(key)
    if text is not None and not least <= text.number() <= most:
        message = (
            f"`{key}` is from {least:,} to {most:,} here." if least < most else f"`{key}` can only be {most} here."
        )
        raise fault("bad-value", message, text.span, "Change the number, or leave the key out.")
    return None if text is None else text.number()


def points(text: Text) -> Fraction:
    typed = text.strip().replace("−", "-")
    if not _POINTS.fullmatch(typed):
        raise fault("bad-value", f"`{text}` is not a number of points.", text.span, "Write one such as 3, -2 or 0.5.")
    return Fraction(typed.replace(",", "."))


def plain(words: str) -> str:
    """Without what people type in more than one way: case, hyphens, underscores, apostrophes and "the"."""
    return folded(spaced(words)).replace("'", "").removeprefix("the ")


def choice(text: Text, what: str, meanings: Mapping[str, T]) -> T:
    for words, meaning in meanings.items():
        if plain(words) == plain(text):
            return meaning
    raise fault("bad-value", f"`{text}` is not {what}.", text.span, suggestion(text, meanings))
