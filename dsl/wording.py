"""The wording that messages share: counts, lists of examples, and text that is safe to print."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Iterator
from fractions import Fraction


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def some(items: Iterable[str], most: int = 8) -> str:
    """The first few in quotation marks, and how many more there are."""
    listed = list(items)
    shown = ", ".join(f"“{item[:60]}{'…' * (len(item) > 60)}”" for item in listed[:most])
    return f"{shown} and {len(listed) - most:,} more" if len(listed) > most else shown


def numbered(name: str, separator: str) -> Iterator[str]:
    """The name, and then the same with 2, 3 and so on, for finding one that is not taken."""
    yield name
    yield from (f"{name}{separator}{number}" for number in itertools.count(2))


def printable(text: str) -> str:
    """An author's text must not steer a terminal, or break a page."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", "?", text)


def spaced(name: str) -> str:
    return name.replace("_", " ").replace("-", " ")


def decimal(number: Fraction) -> str:
    return f"{float(number):.2f}".rstrip("0").rstrip(".")


def points_words(points: Fraction) -> str:
    return f"{decimal(points)} point{'s' * (abs(points) != 1)}"
