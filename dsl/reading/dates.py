"""Dates as people write them, on the venue's wall clock."""

from __future__ import annotations

import re
from datetime import datetime

from ..diagnostics import fault
from .nodes import Text

_MONTHS = "january february march april may june july august september october november december"
_TIME = re.compile(r"(?:[ ,t]+|\s+at\s+)(\d{1,2})(?:[:.](\d\d)(?::(\d\d))? *([ap]m)?| *([ap]m))$")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b")


def read_moment(text: Text, end_of_day: bool = False) -> datetime:
    written = text.strip().lower()
    clock = (23, 59, 59) if end_of_day else (0, 0, 0)
    if (time := _TIME.search(written)) and re.search(r"\d{4}", written[: time.start()]):
        hour, half = int(time[1]), time[4] or time[5]
        if half and hour <= 12:
            hour = hour % 12 + (12 if half == "pm" else 0)
        clock, written = (hour, int(time[2] or 0), int(time[3] or 0)), written[: time.start()]
    year, month, day = _calendar_day(text, _WEEKDAY.sub("", written))
    try:
        return datetime(year, month, day, *clock)
    except ValueError as error:
        raise fault("bad-date", f"There is no such date as `{text}`.", text.span, f"The {error}.") from None


def _calendar_day(text: Text, written: str) -> tuple[int, int, int]:
    parts = re.findall(r"[a-z]+|\d{1,4}", re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b", "", written))
    numbers = [part for part in parts if part.isdigit()]
    years = [number for number in numbers if len(number) == 4]
    rest = [int(number) for number in numbers if len(number) <= 2]
    named = [
        number
        for number, month in enumerate(_MONTHS.split(), 1)
        if any(len(part) >= 3 and month.startswith(part) for part in parts)
    ]
    if len(parts) != 3 or len(years) != 1 or len(rest) + len(named) != 2 or not rest:
        help = "Write it as 2027-01-09 or 2027-01-09 10:00, in the venue's own time and with no time zone."
        raise fault("bad-date", f"`{text}` is not a date.", text.span, help)
    year = int(years[0])
    if named:
        return year, named[0], rest[0]
    first, second = rest
    if parts[0] == years[0] or second > 12 or first == second:
        return year, first, second
    if first > 12:
        return year, second, first
    help = f"Write {year}-{second:02}-{first:02} or {year}-{first:02}-{second:02}: year, month, day."
    raise fault("ambiguous-date", f"`{text}` could start with the day or with the month.", text.span, help)
