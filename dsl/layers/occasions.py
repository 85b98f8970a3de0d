"""Lists the stages, rounds, sites and dates in which an event's rules differ, and puts them into words."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from itertools import pairwise, product
from math import prod
from typing import Any, TypeAlias

from ..diagnostics import fault
from ..reading.nodes import Fields, Text
from .circumstances import SCOPE_KEYS, Circumstances, numbers, period, scope_words

Period: TypeAlias = tuple[datetime, datetime]
Choice: TypeAlias = str | int | Period | None  # a stage or a site, a number, a stretch of time, or "any other"
_MOST_OCCASIONS = 100
_SECOND = timedelta(seconds=1)


@dataclass(frozen=True, eq=False)
class Occasion:
    """Stages, rounds, sites and times that all have the same rules."""

    scope: dict[str, Text]  # one of them, to load the rules for
    choices: dict[str, tuple[Choice, ...]]  # all of them, for each key that was left open


def occasions(
    scope: Circumstances, undecided: list[Fields], periods: list[Period], sites: list[Text]
) -> list[Occasion]:
    """`periods` and `sites` bound the event, if it has any."""
    classes: dict[str, list[list[tuple[Choice, Text]]]] = {}
    for key in SCOPE_KEYS:
        if any(scope.verdicts(applies).get(key, False) is None for applies in undecided):
            alike = defaultdict(list)
            for choice, sample in _choices(key, scope, undecided, periods, sites):
                tried = Circumstances({key: (text := Text.given(sample, key))}, scope.stages)
                alike[tuple(tried.verdicts(applies).get(key) for applies in undecided)].append((choice, text))
            classes[key] = list(alike.values())
    if prod(map(len, classes.values())) > _MOST_OCCASIONS:
        help = "Name the stage, round or time on the command line."
        raise fault("limit", f"These rules fall in more than {_MOST_OCCASIONS} ways.", undecided[-1].span, help)
    return [
        Occasion(
            {**scope.given, **{key: alike[0][1] for key, alike in zip(classes, way, strict=True)}},
            {key: tuple(choice for choice, _ in alike) for key, alike in zip(classes, way, strict=True)},
        )
        for way in product(*classes.values())
    ]


def _choices(
    key: str, scope: Circumstances, undecided: list[Fields], periods: list[Period], sites: list[Text]
) -> list[tuple[Choice, str]]:
    """Each with a sample of it."""
    if key == "at":
        return [(stretch, str(stretch[1].replace(microsecond=0))) for stretch in _stretches(undecided, periods)]
    if key == "stage":
        return [(str(stage), stage) for stage in dict.fromkeys(scope.stages)]
    if key == "site":
        named = dict.fromkeys(sites or (site for applies in undecided for site in applies.texts("site")))
        return [*((str(site), site) for site in named), *([] if sites else [(None, "elsewhere")])]
    counted = {number for applies in undecided for number in numbers(applies, key)}
    other = min(set(range(1, len(counted) + 2)) - counted)
    return [(number if number in counted else None, str(number)) for number in sorted({*counted, other})]


def _stretches(undecided: list[Fields], periods: list[Period]) -> Iterator[Period]:
    """Time, cut wherever a rule starts or ends."""
    edges = [*map(period, undecided), *periods]
    starts = {datetime.min, *(start for start, _ in edges), *(end + _SECOND for _, end in edges if end.year < 9999)}
    for start, following in pairwise([*sorted(starts), None]):
        assert start
        if not periods or any(first <= start <= last for first, last in periods):
            yield start, following - _SECOND if following else datetime.max


def occasion_words(held: Collection[Occasion], every: Sequence[Occasion]) -> str:
    """When something holds, by only those keys that make a difference. Empty if it always holds."""
    if len(held) == len(every):
        return ""

    def ways(some: Iterable[Occasion], keys: list[str]) -> dict[tuple[tuple[Choice, ...], ...], None]:
        return dict.fromkeys(tuple(each.choices[key] for key in keys) for each in some)

    keys, others = list(every[0].choices), [each for each in every if each not in held]
    for key in keys[:]:
        fewer = [other for other in keys if other != key]
        keys = fewer if ways(held, fewer).keys().isdisjoint(ways(others, fewer)) else keys
    joined: dict[tuple[tuple[Choice, ...], ...], tuple[Choice, ...]] = defaultdict(tuple)
    for *rest, last in ways(held, keys):
        joined[tuple(rest)] += last
    phrases = []
    for first, last in joined.items():
        parts = (_words(key, chosen, every) for key, chosen in zip(keys, (*first, last), strict=True))
        phrases.append(", ".join(filter(None, parts)))
    return " or ".join(phrases)


def _words(key: str, chosen: Sequence[Any], every: Sequence[Occasion]) -> str:
    possible: list[Any] = list(dict.fromkeys(choice for each in every for choice in each.choices[key]))
    if len(chosen) == len(possible):
        return ""
    if key == "at":
        return " or ".join(_period_words(each, min(possible)[0], max(possible)[1]) for each in _runs(chosen, _SECOND))
    named = [each for each in possible if each not in chosen] if None in chosen else chosen
    if key in ("round", "game_number"):
        named = [f"{low}..{high}" if low < high else str(low) for low, high in _runs([(n, n) for n in named], 1)]
    words = scope_words({key: list(named)})
    return f"when not {words}" if None in chosen else words


def _runs(stretches: Iterable[tuple[Any, Any]], step: Any) -> list[tuple[Any, Any]]:
    runs: list[tuple[Any, Any]] = []
    for start, end in sorted(stretches):
        runs.append((runs.pop()[0] if runs and runs[-1][1] + step == start else start, end))
    return runs


def _period_words(stretch: Period, earliest: datetime, latest: datetime) -> str:
    start, end = stretch
    first = f"from {start.date() if start.time() == time.min else f'{start:%Y-%m-%d %H:%M}'}"
    last = f"until {end.date() if end.time() >= time(23, 59) else f'{end + _SECOND:%Y-%m-%d %H:%M}'}"
    return " ".join([first] * (start > earliest) + [last] * (end < latest))
