"""Decides whether an `applies` covers the game that is about to be played."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from ..diagnostics import fault, unknown
from ..reading.dates import read_moment
from ..reading.folding import folded
from ..reading.nodes import Fields, Text

SCOPE_KEYS = ("at", "site", "stage", "round", "game_number")
_LONGEST_RANGE = 1000


def number_range(text: Text) -> range:
    """`3`, `2..6`, `2-6` or `2 to 6`."""
    ends = re.fullmatch(r"(\d{1,9}) *(?:\.\.|-|–|to) *(\d{1,9})", text.strip())
    low, high = (int(ends[1]), int(ends[2])) if ends else (text.number(), text.number())
    if not 0 <= high - low < _LONGEST_RANGE:
        help = f"Put the lower number first, and span at most {_LONGEST_RANGE:,} numbers."
        raise fault("limit" if high > low else "bad-value", f"`{text}` is not a usable range.", text.span, help)
    return range(low, high + 1)


def count_words(counts: range) -> str:
    return f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else str(counts[0])


def numbers(applies: Fields, key: str) -> list[int]:
    return [number for text in applies.texts(key) for number in number_range(text)]


@dataclass
class Circumstances:
    """The time, site, stage, round and game number of play, as far as they are given."""

    given: dict[str, Text]
    stages: list[Text]

    def check_stages(self, named: list[Text]) -> None:
        for stage in named:
            if folded(stage) not in map(folded, self.stages):
                raise unknown("stage", stage, stage.span, self.stages, "Declare it in the event file's `stages`.")

    def verdicts(self, applies: Fields) -> dict[str, bool | None]:
        """For each part of the scope that `applies` limits: whether it is covered, or None if it is not given."""
        for empty in (key for key, _ in applies.entries() if not applies.texts(key)):
            help = "Give one, or remove the key."
            raise fault("bad-value", f"With no `{empty}`, this would never apply.", empty.span, help)
        self.check_stages(applies.texts("stage"))
        verdicts: dict[str, bool | None] = {}
        if is_dated(applies):
            start, end = period(applies)
            verdicts["at"] = start <= read_moment(self.given["at"]) <= end if "at" in self.given else None
        for key in ("site", "stage"):
            if key in applies:
                covered = [folded(text) for text in applies.texts(key)]
                verdicts[key] = folded(self.given[key]) in covered if key in self.given else None
        for key in ("round", "game_number"):
            if key in applies:
                listed = numbers(applies, key)
                verdicts[key] = self.given[key].number() in listed if key in self.given else None
        return verdicts


def is_dated(applies: Fields) -> bool:
    return "from" in applies or "until" in applies


def period(applies: Fields) -> tuple[datetime, datetime]:
    first, last = applies.text("from"), applies.text("until")
    start = datetime.min if first is None else read_moment(first)
    end = datetime.max if last is None else read_moment(last, end_of_day=True)
    if last is not None and end < start:
        raise fault("bad-date", "This ends before it starts.", last.span, "Check `from` and `until`.")
    return start, end


def always_within(inner: Fields, outer: Fields, key: str) -> bool:
    """Whether a rule's time or site holds wherever and whenever its file does."""
    if key == "at":
        (start, end), (outer_start, outer_end) = period(inner), period(outer)
        return start <= outer_start and outer_end <= end
    sites = set(map(folded, outer.texts("site")))
    return key == "site" and bool(sites) and sites <= set(map(folded, inner.texts("site")))


def scope_words(applies: Mapping[str, object]) -> str:
    """An `applies`, or a scope that is given, in words."""
    forms = {"from": "from {}", "until": "until {}", "at": "at {}", "site": "at {}", "stage": "in the {} stage"}
    forms |= {
        "round": "in round {}",
        "game_number": "in game {}",
        "seat": "for seat {} (the first is seat 0)",
        "with": "with {}",
    }
    values = {key: " or ".join(value) if isinstance(value, list) else str(value) for key, value in applies.items()}
    return ", ".join(form.format(values[key].replace("..", " to ")) for key, form in forms.items() if key in values)
